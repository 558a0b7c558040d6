# Generated. Change kind.yaml, then generate this file again.
plural: computerouternats
versions: [v1beta1]
spec:
  drainNatIps: {type: list}
  drainNatIps[]: {type: reference, ref: ComputeAddress}
  enableDynamicPortAllocation: {type: boolean}
  enableEndpointIndependentMapping: {type: boolean}
  endpointTypes: {type: list, immutable: true}
  icmpIdleTimeoutSec: {type: integer, schemaFormat: int64}
  logConfig: {type: object}
  logConfig.enable: {type: boolean, required: true}
  logConfig.filter: {type: string, required: true}
  maxPortsPerVm: {type: integer, schemaFormat: int64}
  minPortsPerVm: {type: integer, schemaFormat: int64}
  natIpAllocateOption: {type: string}
  natIps: {type: list}
  natIps[]: {type: reference, ref: ComputeAddress}
  region: {type: string, immutable: true, required: true}
  resourceID: {type: string, immutable: true}
  routerRef: {type: reference, ref: ComputeRouter, required: true}
  rules: {type: list}
  rules[]: {type: object}
  rules[].action: {type: object}
  rules[].action.sourceNatActiveIpsRefs: {type: list, api: {to: sourceNatActiveIps}}
  rules[].action.sourceNatActiveIpsRefs[]: {type: reference, ref: ComputeAddress}
  rules[].action.sourceNatActiveRangesRefs: {type: list, api: {to: sourceNatActiveRanges}}
  rules[].action.sourceNatActiveRangesRefs[]: {type: reference, ref: ComputeSubnetwork}
  rules[].action.sourceNatDrainIpsRefs: {type: list, api: {to: sourceNatDrainIps}}
  rules[].action.sourceNatDrainIpsRefs[]: {type: reference, ref: ComputeAddress}
  rules[].action.sourceNatDrainRangesRefs: {type: list, api: {to: sourceNatDrainRanges}}
  rules[].action.sourceNatDrainRangesRefs[]: {type: reference, ref: ComputeSubnetwork}
  rules[].description: {type: string}
  rules[].match: {type: string, required: true}
  rules[].ruleNumber: {type: integer, required: true, schemaFormat: int64}
  sourceSubnetworkIpRangesToNat: {type: string, required: true}
  subnetwork: {type: list, api: {to: subnetworks}}
  subnetwork[]: {type: object}
  subnetwork[].secondaryIpRangeNames: {type: list}
  subnetwork[].sourceIpRangesToNat: {type: list, required: true}
  subnetwork[].subnetworkRef: {type: reference, ref: ComputeSubnetwork, required: true}
  tcpEstablishedIdleTimeoutSec: {type: integer, schemaFormat: int64}
  tcpTimeWaitTimeoutSec: {type: integer, schemaFormat: int64}
  tcpTransitoryIdleTimeoutSec: {type: integer, schemaFormat: int64}
  type: {type: string, immutable: true}
  udpIdleTimeoutSec: {type: integer, schemaFormat: int64}
assumed:
  icmpIdleTimeoutSec: 30
  tcpEstablishedIdleTimeoutSec: 1200
  tcpTimeWaitTimeoutSec: 120
  tcpTransitoryIdleTimeoutSec: 30
  udpIdleTimeoutSec: 30
facts:
  spec:
    enableDynamicPortAllocation: {letGo: true}
    enableEndpointIndependentMapping: {letGo: true}
    minPortsPerVm: {letGo: true}
  assumed:
    type: PUBLIC
