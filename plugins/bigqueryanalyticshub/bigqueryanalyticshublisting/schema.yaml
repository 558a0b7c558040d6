# Generated. Change kind.yaml, then generate this file again.
plural: bigqueryanalyticshublistings
versions: [v1beta1, v1alpha1]
spec:
  categories: {type: list}
  dataExchangeRef: {type: reference, ref: BigQueryAnalyticsHubDataExchange, required: true}
  dataProvider: {type: object}
  dataProvider.name: {type: string}
  dataProvider.primaryContact: {type: string}
  description: {type: string}
  discoveryType: {type: string}
  displayName: {type: string, required: true}
  documentation: {type: string}
  location: {type: string, immutable: true, required: true}
  primaryContact: {type: string}
  projectRef: {type: reference, keys: [external, kind, name, namespace], ref: "Project {id}", required: true}
  publisher: {type: object}
  publisher.name: {type: string}
  publisher.primaryContact: {type: string}
  requestAccess: {type: string}
  resourceID: {type: string, immutable: true}
  source: {type: object, required: true}
  source.bigQueryDatasetSource: {type: object}
  source.bigQueryDatasetSource.datasetRef: {type: reference, api: {to: dataset}, ref: BigQueryDataset, required: true}
  source.bigQueryDatasetSource.restrictedExportPolicy: {type: object}
  source.bigQueryDatasetSource.restrictedExportPolicy.enabled: {type: boolean}
  source.bigQueryDatasetSource.restrictedExportPolicy.restrictDirectTableAccess: {type: boolean}
  source.bigQueryDatasetSource.restrictedExportPolicy.restrictQueryResult: {type: boolean}
  source.bigQueryDatasetSource.selectedResources: {type: list}
  source.bigQueryDatasetSource.selectedResources[]: {type: object}
  source.bigQueryDatasetSource.selectedResources[].tableRef: {type: reference, api: {to: table}, ref: BigQueryTable}
status:
  externalRef: {type: string, api: {value: "{name}"}}
  observedState: {type: object, api: {to: "."}}
  observedState.state: {type: string}
compare:
  categories[]: enum
  discoveryType: enum
facts:
  spec:
    discoveryType: {letGo: true}
