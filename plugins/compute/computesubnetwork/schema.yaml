# Generated. Change kind.yaml, then generate this file again.
plural: computesubnetworks
versions: [v1beta1]
spec:
  description: {type: string, immutable: true}
  ipCidrRange: {type: string}
  ipv6AccessType: {type: string}
  logConfig: {type: object}
  logConfig.aggregationInterval: {type: string}
  logConfig.filterExpr: {type: string}
  logConfig.flowSampling: {type: number}
  logConfig.metadata: {type: string}
  logConfig.metadataFields: {type: list}
  networkRef: {type: reference, api: {to: network}, ref: ComputeNetwork, required: true}
  privateIpGoogleAccess: {type: boolean}
  privateIpv6GoogleAccess: {type: string}
  purpose: {type: string, immutable: true}
  region: {type: string, immutable: true, required: true}
  reservedInternalRangeRef: {type: reference, api: {to: reservedInternalRange}, immutable: true, ref: NetworkConnectivityInternalRange}
  resourceID: {type: string, immutable: true}
  role: {type: string}
  secondaryIpRange: {type: list, api: {to: secondaryIpRanges}}
  secondaryIpRange[]: {type: object}
  secondaryIpRange[].ipCidrRange: {type: string}
  secondaryIpRange[].rangeName: {type: string, required: true}
  secondaryIpRange[].reservedInternalRangeRef: {type: reference, api: {to: reservedInternalRange}, ref: NetworkConnectivityInternalRange}
  stackType: {type: string}
status:
  creationTimestamp: {type: string}
  externalIpv6Prefix: {type: string}
  fingerprint: {type: string}
  gatewayAddress: {type: string}
  internalIpv6Prefix: {type: string}
  ipv6CidrRange: {type: string}
  selfLink: {type: string}
compare:
  logConfig.flowSampling: float
  secondaryIpRanges[].ipCidrRange: addressRange
assumed:
  logConfig.aggregationInterval: "INTERVAL_5_SEC"
  logConfig.flowSampling: 0.5
facts:
  spec:
    ipCidrRange: {letGo: true}
    privateIpGoogleAccess: {letGo: true}
    privateIpv6GoogleAccess: {letGo: true}
    purpose: {letGo: true}
    stackType: {letGo: true}
