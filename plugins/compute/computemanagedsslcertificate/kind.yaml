kind: ComputeManagedSSLCertificate
variants: [ComputeSSLCertificate.compute.cnrm.cloud.google.com]
core: true
name: projects/{project}/global/sslCertificates/{id}
list: {call: "GET {collection}", select: items}
readyIn: {managed.status=PROVISIONING_FAILED: Google tries again until the DNS records and the proxy are there}
# Without a type, a certificate is self-managed.
assumed: {type: ~}

fields:
  managed.domains: {set: true, compare: domain}
  type: {default: MANAGED}
status:
  observedState.certificateID: id
