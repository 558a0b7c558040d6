# Generated. Change kind.yaml, then generate this file again.
plural: bigtableinstances
versions: [v1beta1]
spec:
  cluster: {type: list}
  cluster[]: {type: object}
  cluster[].autoscalingConfig: {type: object}
  cluster[].autoscalingConfig.cpuTarget: {type: integer, required: true, schemaFormat: int64}
  cluster[].autoscalingConfig.maxNodes: {type: integer, required: true, schemaFormat: int64}
  cluster[].autoscalingConfig.minNodes: {type: integer, required: true, schemaFormat: int64}
  cluster[].autoscalingConfig.storageTarget: {type: integer, schemaFormat: int64}
  cluster[].clusterId: {type: string, required: true}
  cluster[].kmsKeyRef: {type: reference, ref: KMSCryptoKey}
  cluster[].numNodes: {type: integer, schemaFormat: int64}
  cluster[].storageType: {type: string}
  cluster[].zone: {type: string, required: true}
  deletionProtection: {type: boolean}
  displayName: {type: string}
  instanceType: {type: string}
  resourceID: {type: string}
compare:
  clusters[].defaultStorageType: enum
  edition: enum
  type: enum
assumed:
  type: PRODUCTION
checks:
  - {phase: settled, wait: "Google reports state {$live.state} for {name}; waiting for that to end", when: {$live.state: [CREATING]}}
