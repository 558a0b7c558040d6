# Generated. Change kind.yaml, then generate this file again.
plural: networkservicesgateways
versions: [v1beta1]
spec:
  addresses: {type: list}
  description: {type: string}
  location: {type: string, immutable: true, required: true}
  ports: {type: list, required: true}
  ports[]: {type: integer, schemaFormat: int64}
  projectRef: {type: reference, immutable: true, ref: "Project {id}", required: true}
  resourceID: {type: string, immutable: true}
  scope: {type: string, immutable: true, required: true}
  serverTlsPolicyRef: {type: reference, api: {to: serverTlsPolicy}, ref: NetworkSecurityServerTLSPolicy}
  type: {type: string, immutable: true}
status:
  createTime: {type: string, schemaFormat: "date-time"}
  selfLink: {type: string}
  updateTime: {type: string, schemaFormat: "date-time"}
compare:
  addresses[]: addressRange
  type: enum
facts:
  spec:
    addresses: {letGo: true}
