# Generated. Change kind.yaml, then generate this file again.
plural: bigtabletables
versions: [v1beta1]
spec:
  automatedBackupPolicy: {type: object, api: {keptOnDrop: true}}
  automatedBackupPolicy.frequency: {type: string}
  automatedBackupPolicy.locations: {type: list}
  automatedBackupPolicy.retentionPeriod: {type: string}
  changeStreamRetention: {type: string, api: {keptOnDrop: true}}
  columnFamily: {type: list}
  columnFamily[]: {type: object}
  columnFamily[].family: {type: string, required: true}
  deletionProtection: {type: string, api: {keptOnDrop: true}}
  instanceRef: {type: reference, immutable: true, ref: BigtableInstance, required: true}
  resourceID: {type: string}
  splitKeys: {type: list}
status:
  externalRef: {type: string, api: {value: "{name}"}}
compare:
  initialSplits[].key: bytes
