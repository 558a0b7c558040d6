# Generated. Change kind.yaml, then generate this file again.
plural: firestoredatabases
versions: [v1beta1, v1alpha1]
spec:
  concurrencyMode: {type: string}
  deleteProtectionState: {type: string, api: {keptOnDrop: true}}
  locationID: {type: string, api: {to: locationId}}
  pointInTimeRecoveryEnablement: {type: string, api: {keptOnDrop: true}}
  projectRef: {type: reference, immutable: true, keys: [external, kind, name, namespace], ref: "Project {id}", required: true}
  resourceID: {type: string}
status:
  externalRef: {type: string, api: {value: "{name}"}}
  observedState: {type: object, api: {to: "."}}
  observedState.createTime: {type: string}
  observedState.earliestVersionTime: {type: string}
  observedState.etag: {type: string}
  observedState.keyPrefix: {type: string}
  observedState.uid: {type: string}
  observedState.updateTime: {type: string}
  observedState.versionRetentionPeriod: {type: string}
compare:
  concurrencyMode: enum
  deleteProtectionState: enum
  pointInTimeRecoveryEnablement: enum
facts:
  spec:
    concurrencyMode: {letGo: true}
