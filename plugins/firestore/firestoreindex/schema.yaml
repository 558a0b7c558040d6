# Generated. Change kind.yaml, then generate this file again.
plural: firestoreindexes
versions: [v1beta1]
spec:
  collection: {type: string, immutable: true, required: true}
  database: {type: string, immutable: true}
  fields: {type: list, immutable: true, required: true}
  fields[]: {type: object}
  fields[].arrayConfig: {type: string, immutable: true}
  fields[].fieldPath: {type: string, immutable: true}
  fields[].order: {type: string, immutable: true}
  queryScope: {type: string, immutable: true}
status:
  name: {type: string}
compare:
  fields[].arrayConfig: enum
  fields[].order: enum
  queryScope: enum
assumed:
  queryScope: COLLECTION
checks:
  - {fail: "Google reports state {$live.state} for {name}. Remove the cause, or correct the spec. If it never worked, delete the object and apply it again", phase: settled, when: {$live.state: ["NEEDS_REPAIR"]}}
  - {phase: settled, wait: "Google reports state {$live.state} for {name}; waiting for that to end", when: {$live.state: [CREATING]}}
