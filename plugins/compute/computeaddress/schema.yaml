# Generated. Change kind.yaml, then generate this file again.
plural: computeaddresses
versions: [v1beta1]
spec:
  address: {type: string, immutable: true}
  addressType: {type: string, immutable: true}
  description: {type: string, immutable: true}
  ipCollectionRef: {type: reference, api: {to: ipCollection}, immutable: true}
  ipVersion: {type: string, immutable: true}
  ipv6EndpointType: {type: string, immutable: true}
  location: {type: string, required: true}
  networkRef: {type: reference, api: {to: network}, ref: ComputeNetwork}
  networkTier: {type: string, immutable: true}
  prefixLength: {type: integer, immutable: true, schemaFormat: int32}
  purpose: {type: string, immutable: true}
  resourceID: {type: string, immutable: true}
  subnetworkRef: {type: reference, api: {to: subnetwork}, ref: ComputeSubnetwork}
status:
  creationTimestamp: {type: string}
  labelFingerprint: {type: string}
  observedState: {type: object, api: {to: "."}}
  observedState.address: {type: string}
  selfLink: {type: string}
  users: {type: list}
compare:
  address: addressRange
assumed:
  addressType: EXTERNAL
checks:
  - {phase: settled, wait: "Google reports status {$live.status} for {name}; waiting for that to end", when: {$live.status: [RESERVING]}}
