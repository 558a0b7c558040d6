# Generated. Change kind.yaml, then generate this file again.
plural: computesslpolicies
versions: [v1beta1]
spec:
  customFeatures: {type: list}
  description: {type: string, immutable: true}
  minTlsVersion: {type: string}
  profile: {type: string}
  resourceID: {type: string, immutable: true}
status:
  creationTimestamp: {type: string}
  enabledFeatures: {type: list}
  fingerprint: {type: string}
  selfLink: {type: string}
assumed:
  minTlsVersion: "TLS_1_0"
  profile: COMPATIBLE
