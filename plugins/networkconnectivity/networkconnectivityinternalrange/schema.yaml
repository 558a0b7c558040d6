# Generated. Change kind.yaml, then generate this file again.
plural: networkconnectivityinternalranges
versions: [v1alpha1]
spec:
  allocationOptions: {type: object}
  allocationOptions.allocationStrategy: {type: string}
  allocationOptions.firstAvailableRangesLookupSize: {type: integer, schemaFormat: int32}
  description: {type: string}
  ipCIDRRange: {type: string, api: {to: ipCidrRange}}
  labels: {type: map}
  location: {type: string}
  migration: {type: object}
  migration.source: {type: string, immutable: true}
  migration.target: {type: string, immutable: true}
  networkRef: {type: reference, api: {to: network}, ref: ComputeNetwork}
  overlaps: {type: list}
  peering: {type: string}
  prefixLength: {type: integer, schemaFormat: int32}
  projectRef: {type: reference, keys: [external, kind, name, namespace], ref: "Project {id}"}
  resourceID: {type: string}
  targetCIDRRange: {type: list, api: {to: targetCidrRange}}
  usage: {type: string}
status:
  externalRef: {type: string, api: {value: "{name}"}}
  observedState: {type: object, api: {to: "."}}
  observedState.createTime: {type: string}
  observedState.updateTime: {type: string}
  observedState.users: {type: list}
compare:
  allocationOptions.allocationStrategy: enum
  ipCidrRange: addressRange
  migration.source: link
  migration.target: link
  overlaps[]: enum
  peering: enum
  usage: enum
facts:
  spec:
    ipCIDRRange: {letGo: true}
