kind: KMSImportJob
twins: [KMSKeyRingImportJob.kms.cnrm.cloud.google.com]
name: projects/{project}/locations/{location}/keyRings/{kmsKeyRing}/importJobs/{id}
iam: {style: get, conditions: true}

# An import job cannot be deleted. It expires.
get: GET {name}
list: {call: "GET {collection}", select: importJobs}
create: POST {collection}?importJobId={id}

fields:
  kmsKeyRingRef: {ref: KMSKeyRing}
  importMethod: {as: upper}
  protectionLevel: {as: upper}
