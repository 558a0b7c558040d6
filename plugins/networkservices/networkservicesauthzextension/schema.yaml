# Generated. Change kind.yaml, then generate this file again.
plural: networkservicesauthzextensions
versions: [v1alpha1]
spec:
  authority: {type: string, required: true}
  backendServiceRef: {type: reference, ref: ComputeBackendService, required: true}
  description: {type: string}
  failOpen: {type: boolean}
  forwardHeaders: {type: list}
  labels: {type: map}
  loadBalancingScheme: {type: string, required: true}
  location: {type: string, immutable: true, required: true}
  metadata: {type: any, untyped: true}
  projectRef: {type: reference, keys: [external, kind, name, namespace], ref: "Project {id}", required: true}
  resourceID: {type: string}
  timeout: {type: string, required: true}
  wireFormat: {type: string}
status:
  externalRef: {type: string, api: {value: "{name}"}}
  observedState: {type: object, api: {to: "."}}
  observedState.createTime: {type: string}
  observedState.updateTime: {type: string}
compare:
  loadBalancingScheme: enum
  timeout: duration
  wireFormat: enum
facts:
  spec:
    wireFormat: {letGo: true}
