# Generated. Change kind.yaml, then generate this file again.
plural: computetargetvpngateways
versions: [v1beta1]
spec:
  description: {type: string, immutable: true}
  networkRef: {type: reference, api: {to: network}, ref: ComputeNetwork, required: true}
  region: {type: string, immutable: true, required: true}
  resourceID: {type: string, immutable: true}
status:
  creationTimestamp: {type: string}
  gatewayId: {type: integer, schemaFormat: int64}
  selfLink: {type: string}
checks:
  - {fail: "Google reports status {$live.status} for {name}. Remove the cause, or correct the spec. If it never worked, delete the object and apply it again", phase: settled, when: {$live.status: [FAILED]}}
  - {phase: settled, wait: "Google reports status {$live.status} for {name}; waiting for that to end", when: {$live.status: [CREATING, DELETING]}}
