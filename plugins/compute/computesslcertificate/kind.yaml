kind: ComputeSSLCertificate
name:
  - projects/{project}/regions/{region}/sslCertificates/{id}
  - projects/{project}/global/sslCertificates/{id}
interval: 0
secrets: {response: {selfManaged.certificate: text, selfManaged.privateKey: text}}

checks:
  - {phase: create, when: {$spec.location: {not: [global, "{region}"]}}, fail: spec.location must be a region or global}

status:
  certificateId: id
