# Generated. Change kind.yaml, then generate this file again.
plural: kmscryptokeys
versions: [v1beta1]
spec:
  destroyScheduledDuration: {type: string, immutable: true}
  importOnly: {type: boolean, immutable: true}
  keyRingRef: {type: reference, ref: KMSKeyRing, required: true}
  purpose: {type: string, immutable: true}
  resourceID: {type: string, immutable: true}
  rotationPeriod: {type: string}
  skipInitialVersionCreation: {type: boolean, immutable: true}
  versionTemplate: {type: object}
  versionTemplate.algorithm: {type: string, required: true}
  versionTemplate.protectionLevel: {type: string, immutable: true}
status:
  selfLink: {type: string}
compare:
  destroyScheduledDuration: duration
  purpose: enum
  rotationPeriod: duration
  versionTemplate.algorithm: enum
  versionTemplate.protectionLevel: enum
assumed:
  purpose: "ENCRYPT_DECRYPT"
facts:
  spec:
    versionTemplate: {letGo: true}
  assumed:
    versionTemplate.protectionLevel: SOFTWARE
