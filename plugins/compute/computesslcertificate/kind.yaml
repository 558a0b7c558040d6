kind: ComputeSSLCertificate
variants: [ComputeManagedSSLCertificate.compute.cnrm.cloud.google.com]
name:
  - projects/{project}/regions/{region}/sslCertificates/{id}
  - projects/{project}/global/sslCertificates/{id}
interval: 0
list: {call: "GET {collection}", select: items}
secrets: {response: {selfManaged.certificate: text, selfManaged.privateKey: text}}
readyIn: {managed.status=PROVISIONING_FAILED: Google tries again until the DNS records and the proxy are there}

checks:
  - {phase: create, when: {$spec.location: {not: [global, "{region}"]}}, fail: spec.location must be a region or global}

status:
  certificateId: id
