# Generated. Change kind.yaml, then generate this file again.
plural: bigqueryanalyticshubdataexchanges
versions: [v1beta1, v1alpha1]
spec:
  description: {type: string}
  discoveryType: {type: string}
  displayName: {type: string}
  documentation: {type: string}
  location: {type: string, immutable: true, required: true}
  primaryContact: {type: string}
  projectRef: {type: reference, keys: [external, kind, name, namespace], ref: "Project {id}", required: true}
  resourceID: {type: string, immutable: true}
status:
  externalRef: {type: string, api: {value: "{name}"}}
  observedState: {type: object, api: {to: "."}}
  observedState.listingCount: {type: integer, schemaFormat: int64}
compare:
  discoveryType: enum
facts:
  spec:
    discoveryType: {letGo: true}
