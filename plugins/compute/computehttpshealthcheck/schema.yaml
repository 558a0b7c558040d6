# Generated. Change kind.yaml, then generate this file again.
plural: computehttpshealthchecks
versions: [v1beta1]
spec:
  checkIntervalSec: {type: integer, schemaFormat: int32}
  description: {type: string}
  healthyThreshold: {type: integer, schemaFormat: int32}
  host: {type: string}
  port: {type: integer, schemaFormat: int32}
  requestPath: {type: string}
  resourceID: {type: string, immutable: true}
  timeoutSec: {type: integer, schemaFormat: int32}
  unhealthyThreshold: {type: integer, schemaFormat: int32}
status:
  creationTimestamp: {type: string}
  selfLink: {type: string}
assumed:
  checkIntervalSec: 5
  healthyThreshold: 2
  port: 443
  requestPath: "/"
  timeoutSec: 5
  unhealthyThreshold: 2
