# Generated. Change kind.yaml, then generate this file again.
plural: bigtableappprofiles
versions: [v1beta1]
spec:
  dataBoostIsolationReadOnly: {type: object}
  dataBoostIsolationReadOnly.computeBillingOwner: {type: string}
  description: {type: string}
  instanceRef: {type: reference, ref: BigtableInstance, required: true}
  multiClusterRoutingClusterIds: {type: list}
  multiClusterRoutingUseAny: {type: boolean}
  resourceID: {type: string}
  singleClusterRouting: {type: object}
  singleClusterRouting.allowTransactionalWrites: {type: boolean}
  singleClusterRouting.clusterId: {type: string}
  standardIsolation: {type: object}
  standardIsolation.priority: {type: string}
status:
  externalRef: {type: string, api: {value: "{name}"}}
  name: {type: string}
compare:
  dataBoostIsolationReadOnly.computeBillingOwner: enum
  standardIsolation.priority: enum
facts:
  spec:
    standardIsolation: {letGo: true}
