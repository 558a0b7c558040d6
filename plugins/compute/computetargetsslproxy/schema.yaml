# Generated. Change kind.yaml, then generate this file again.
plural: computetargetsslproxies
versions: [v1beta1]
spec:
  backendServiceRef: {type: reference, ref: ComputeBackendService, required: true}
  certificateMapRef: {type: reference, api: {to: certificateMap}, ref: CertificateManagerCertificateMap}
  description: {type: string, immutable: true}
  proxyHeader: {type: string}
  resourceID: {type: string, immutable: true}
  sslCertificates: {type: list}
  sslCertificates[]: {type: reference, ref: ComputeSSLCertificate}
  sslPolicyRef: {type: reference, api: {to: sslPolicy}, ref: ComputeSSLPolicy}
status:
  creationTimestamp: {type: string}
  proxyId: {type: integer, schemaFormat: int64}
  selfLink: {type: string}
assumed:
  proxyHeader: NONE
