BigQueryDataset:
  access[].role: {values: [OWNER, roles/bigquery.dataEditor], holds: WRITER}
BigQueryTable:
  schema:
    values: &columns
      - '[{"name": "ship", "description": "sample-21", "type": "STRING"}]'
      - '[{"name": "ship", "description": "sample-42", "type": "STRING"}]'
    holds: sample-42
    at: schema
  externalDataConfiguration.schema: {values: *columns, holds: sample-42, at: externalDataConfiguration.schema}
