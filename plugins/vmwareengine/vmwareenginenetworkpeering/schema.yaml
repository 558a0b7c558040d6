# Generated. Change kind.yaml, then generate this file again.
plural: vmwareenginenetworkpeerings
versions: [v1alpha1]
spec:
  description: {type: string}
  exchangeSubnetRoutes: {type: boolean}
  exportCustomRoutes: {type: boolean}
  exportCustomRoutesWithPublicIP: {type: boolean, api: {to: exportCustomRoutesWithPublicIp}}
  importCustomRoutes: {type: boolean}
  importCustomRoutesWithPublicIP: {type: boolean, api: {to: importCustomRoutesWithPublicIp}}
  location: {type: string, immutable: true, required: true}
  peerMTU: {type: integer, api: {to: peerMtu}, schemaFormat: int32}
  peerNetwork: {type: object, required: true}
  peerNetwork.computeNetworkRef: {type: reference, ref: ComputeNetwork}
  peerNetwork.vmwareEngineNetworkRef: {type: reference, ref: VMwareEngineNetwork}
  peerNetworkType: {type: string, required: true}
  projectRef: {type: reference, keys: [external, kind, name, namespace], ref: "Project {id}", required: true}
  resourceID: {type: string}
  vmwareEngineNetworkRef: {type: reference, api: {to: vmwareEngineNetwork}, ref: VMwareEngineNetwork, required: true}
status:
  externalRef: {type: string, api: {value: "{name}"}}
  observedState: {type: object, api: {to: "."}}
  observedState.createTime: {type: string}
  observedState.state: {type: string}
  observedState.stateDetails: {type: string}
  observedState.uid: {type: string}
  observedState.updateTime: {type: string}
compare:
  peerNetworkType: enum
checks:
  - {phase: settled, wait: "Google reports state {$live.state} for {name}; waiting for that to end", when: {$live.state: [CREATING, DELETING]}}
