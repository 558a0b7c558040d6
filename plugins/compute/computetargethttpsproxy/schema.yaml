# Generated. Change kind.yaml, then generate this file again.
plural: computetargethttpsproxies
versions: [v1beta1]
spec:
  certificateManagerCertificates: {type: list}
  certificateManagerCertificates[]: {type: reference, ref: CertificateManagerCertificate}
  certificateMapRef: {type: reference, api: {to: certificateMap}, ref: CertificateManagerCertificateMap}
  description: {type: string, immutable: true}
  httpKeepAliveTimeoutSec: {type: integer, immutable: true}
  location: {type: string, required: true}
  proxyBind: {type: boolean, immutable: true}
  quicOverride: {type: string}
  resourceID: {type: string, immutable: true}
  serverTlsPolicyRef: {type: reference, api: {to: serverTlsPolicy}, immutable: true, ref: NetworkSecurityServerTLSPolicy}
  sslCertificates: {type: list}
  sslCertificates[]: {type: reference, ref: ComputeSSLCertificate}
  sslPolicyRef: {type: reference, api: {to: sslPolicy}, ref: ComputeSSLPolicy}
  urlMapRef: {type: reference, api: {to: urlMap}, ref: ComputeURLMap, required: true}
status:
  creationTimestamp: {type: string}
  externalRef: {type: string, api: {value: "{name}"}}
  observedState: {type: object, api: {to: "."}}
  observedState.fingerprint: {type: string}
  proxyId: {type: integer}
  selfLink: {type: string}
assumed:
  quicOverride: NONE
