kind: BigQueryTable
core: true
crate: davit-plugin-bigquerytable
name: projects/{project}/datasets/{dataset}/tables/{id}
iam: {style: post}
# What makes the table what it is stays, and is named when its block goes. The options in a block are cleared.
keptOnDrop:
  - externalDataConfiguration.schema
  - externalDataConfiguration.sourceFormat
  - externalDataConfiguration.sourceUris
  - schema
  - view.query
  - view.useLegacySql
letGo: [externalDataConfiguration, materializedView, view]

get: GET {name}
create:
  call: POST {collection}
  with:
    tableReference.projectId: "{project}"
    tableReference.datasetId: "{dataset}"
    tableReference.tableId: "{id}"
update: {call: "PUT {name}", style: replace}
delete: DELETE {name}

immutable:
  - materializedView.allowNonIncrementalDefinition
  - materializedView.query
  - rangePartitioning
  - timePartitioning.field
  - timePartitioning.type
fields:
  datasetRef: {ref: BigQueryDataset}
  clustering: clustering.fields
  encryptionConfiguration.kmsKeyRef: {ref: KMSCryptoKey, to: kmsKeyName, compare: versioned}
  encryptionConfiguration.kmsKeyVersion: {inert: Google sets it}
  expirationTime: {values: {"0": null}, as: string}
  externalDataConfiguration.compression: {default: NONE}
  externalDataConfiguration.csvOptions.encoding: {default: UTF-8}
  externalDataConfiguration.csvOptions.fieldDelimiter: {default: ","}
  externalDataConfiguration.jsonOptions.encoding: {default: UTF-8}
  externalDataConfiguration.schema: {to: schema.fields, as: json}
  materializedView.enableRefresh: {default: true}
  materializedView.query: {compare: trimmed}
  materializedView.refreshIntervalMs: {default: 1800000}
  schema: {to: schema.fields, as: json}
  timePartitioning.expirationMs: {values: {"0": null}, as: string}
  view.query: {compare: trimmed}
  view.useLegacySql: {default: true}
