BigQueryRoutine:
  arguments[].dataType: &type {values: ['{"typeKind": "INT64"}', '{"typeKind": "STRING"}']}
  returnType: *type
  returnTableType: {values: ['{"columns": [{"name": "sample-21"}]}', '{"columns": [{"name": "sample-42"}]}']}
