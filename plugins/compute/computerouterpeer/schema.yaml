# Generated. Change kind.yaml, then generate this file again.
plural: computerouterpeers
versions: [v1beta1]
spec:
  advertiseMode: {type: string}
  advertisedGroups: {type: list}
  advertisedIpRanges: {type: list}
  advertisedIpRanges[]: {type: object}
  advertisedIpRanges[].description: {type: string}
  advertisedIpRanges[].range: {type: string, required: true}
  advertisedRoutePriority: {type: integer}
  bfd: {type: object}
  bfd.minReceiveInterval: {type: integer}
  bfd.minTransmitInterval: {type: integer}
  bfd.multiplier: {type: integer}
  bfd.sessionInitializationMode: {type: string, required: true}
  enable: {type: boolean}
  enableIpv6: {type: boolean}
  ipAddress: {type: reference, keys: [external]}
  ipv6NexthopAddress: {type: string}
  peerAsn: {type: integer, required: true}
  peerIpAddress: {type: string}
  peerIpv6NexthopAddress: {type: string}
  region: {type: string, immutable: true, required: true}
  resourceID: {type: string, immutable: true}
  routerApplianceInstanceRef: {type: reference, api: {to: routerApplianceInstance}, ref: "ComputeInstance {status.selfLink} | {name}"}
  routerInterfaceRef: {type: reference, ref: "ComputeRouterInterface {id}", required: true}
  routerRef: {type: reference, ref: "ComputeRouter {id}", required: true}
status:
  managementType: {type: string}
compare:
  advertisedIpRanges[].range: addressRange
  ipAddress: addressRange
  ipv6NexthopAddress: addressRange
  peerIpAddress: addressRange
  peerIpv6NexthopAddress: addressRange
assumed:
  advertiseMode: DEFAULT
  enable: "TRUE"
