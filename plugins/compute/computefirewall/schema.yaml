# Generated. Change kind.yaml, then generate this file again.
plural: computefirewalls
versions: [v1beta1]
spec:
  allow: {type: list}
  allow[]: {type: object}
  allow[].ports: {type: list}
  allow[].protocol: {type: string, required: true}
  deny: {type: list}
  deny[]: {type: object}
  deny[].ports: {type: list}
  deny[].protocol: {type: string, required: true}
  description: {type: string}
  destinationRanges: {type: list}
  direction: {type: string, immutable: true}
  disabled: {type: boolean}
  enableLogging: {type: boolean}
  logConfig: {type: object}
  logConfig.metadata: {type: string, required: true}
  networkRef: {type: reference, api: {to: network}, ref: ComputeNetwork, required: true}
  priority: {type: integer, schemaFormat: int64}
  resourceID: {type: string, immutable: true}
  sourceRanges: {type: list}
  sourceServiceAccounts: {type: list}
  sourceServiceAccounts[]: {type: reference, ref: "IAMServiceAccount {status.email}"}
  sourceTags: {type: list}
  targetServiceAccounts: {type: list}
  targetServiceAccounts[]: {type: reference, ref: "IAMServiceAccount {status.email}"}
  targetTags: {type: list}
status:
  creationTimestamp: {type: string}
  selfLink: {type: string}
compare:
  destinationRanges[]: addressRange
  sourceRanges[]: addressRange
  sourceServiceAccounts[]: addressRange
assumed:
  priority: 1000
