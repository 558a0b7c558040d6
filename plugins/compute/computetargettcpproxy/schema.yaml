# Generated. Change kind.yaml, then generate this file again.
plural: computetargettcpproxies
versions: [v1beta1]
spec:
  backendServiceRef: {type: reference, ref: ComputeBackendService, required: true}
  description: {type: string, immutable: true}
  location: {type: string}
  proxyBind: {type: boolean, immutable: true}
  proxyHeader: {type: string}
  resourceID: {type: string}
status:
  creationTimestamp: {type: string}
  externalRef: {type: string, api: {value: "{name}"}}
  proxyId: {type: integer, schemaFormat: int64}
  selfLink: {type: string}
assumed:
  proxyHeader: NONE
