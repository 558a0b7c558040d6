kind: KMSKeyRingImportJob
twins: [KMSImportJob.kms.cnrm.cloud.google.com]
name: projects/{project}/locations/{location}/keyRings/{ring}/importJobs/{id}
vars: {ring: "{$spec.keyRing}", id: "$spec.resourceID:lastSegment | $spec.importJobId"}
list: {call: "GET {collection}", select: importJobs}
iam: {style: get, conditions: true}

# An import job cannot be deleted. It expires.
get: GET {name}
create: POST {collection}?importJobId={id}

checks:
  - {phase: settled, when: {$live.state: PENDING_GENERATION}, wait: "{name} has no wrapping key yet"}

fields:
  importJobId: {value: "{id}"}
  keyRing: {value: "{parent}"}
status:
  attestation: {as: single}
  publicKey: {as: single}

export:
  skip: [{because: a KMSImportJob stands for it}]
