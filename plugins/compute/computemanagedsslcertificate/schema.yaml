# Generated. Change kind.yaml, then generate this file again.
plural: computemanagedsslcertificates
versions: [v1alpha1, v1beta1]
spec:
  description: {type: string, immutable: true}
  managed: {type: object, immutable: true}
  managed.domains: {type: list, immutable: true, required: true}
  projectRef: {type: reference, ref: "Project {id}", required: true}
  resourceID: {type: string, immutable: true}
  type: {type: string, immutable: true}
status:
  observedState: {type: object, api: {to: "."}}
  observedState.certificateID: {type: integer}
  observedState.creationTimestamp: {type: string}
  observedState.expireTime: {type: string}
  observedState.selfLink: {type: string}
  observedState.subjectAlternativeNames: {type: list}
compare:
  type: enum
assumed:
  type: MANAGED
checks:
  - {fail: "Google reports managed.status {$live.managed.status} for {name}. Remove the cause, or correct the spec. If it never worked, delete the object and apply it again", phase: settled, when: {$live.managed.status: ["PROVISIONING_FAILED_PERMANENTLY", "RENEWAL_FAILED"]}}
