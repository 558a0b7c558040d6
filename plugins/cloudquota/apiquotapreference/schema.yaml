# Generated. Change kind.yaml, then generate this file again.
plural: apiquotapreferences
versions: [v1beta1]
spec:
  contactEmail: {type: string, api: {unreadable: true}}
  dimensions: {type: map, immutable: true}
  folderRef: {type: reference, ref: "Folder {id}"}
  justification: {type: string}
  organizationRef: {type: reference, keys: [external], ref: none}
  projectRef: {type: reference, keys: [external, kind, name, namespace], ref: "Project {id}"}
  quotaConfig: {type: object, required: true}
  quotaConfig.annotations: {type: map}
  quotaConfig.preferredValue: {type: integer, api: {as: string}, schemaFormat: int64}
  quotaID: {type: string, api: {to: quotaId}, required: true}
  resourceID: {type: string}
  service: {type: string, required: true}
status:
  externalRef: {type: string, api: {value: "{name}"}}
  observedState: {type: object, api: {to: "."}}
  observedState.createTime: {type: string}
  observedState.etag: {type: string}
  observedState.quotaConfig: {type: object}
  observedState.quotaConfig.grantedValue: {type: integer, schemaFormat: int64}
  observedState.quotaConfig.requestOrigin: {type: string}
  observedState.quotaConfig.stateDetail: {type: string}
  observedState.quotaConfig.traceID: {type: string, api: {to: traceId}}
  observedState.reconciling: {type: boolean}
  observedState.updateTime: {type: string}
facts:
  spec:
    justification: {unreadable: true}
