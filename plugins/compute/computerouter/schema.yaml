# Generated. Change kind.yaml, then generate this file again.
plural: computerouters
versions: [v1beta1]
spec:
  bgp: {type: object}
  bgp.advertiseMode: {type: string}
  bgp.advertisedGroups: {type: list}
  bgp.advertisedIpRanges: {type: list}
  bgp.advertisedIpRanges[]: {type: object}
  bgp.advertisedIpRanges[].description: {type: string}
  bgp.advertisedIpRanges[].range: {type: string, required: true}
  bgp.asn: {type: integer, required: true, schemaFormat: int64}
  bgp.keepaliveInterval: {type: integer, schemaFormat: int64}
  description: {type: string}
  encryptedInterconnectRouter: {type: boolean, immutable: true}
  networkRef: {type: reference, api: {to: network}, ref: ComputeNetwork, required: true}
  region: {type: string, immutable: true, required: true}
  resourceID: {type: string, immutable: true}
status:
  creationTimestamp: {type: string}
  selfLink: {type: string}
compare:
  bgp.advertisedIpRanges[].range: addressRange
assumed:
  bgp.advertiseMode: DEFAULT
  bgp.keepaliveInterval: 20
