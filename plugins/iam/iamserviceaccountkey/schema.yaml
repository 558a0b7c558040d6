# Generated. Change kind.yaml, then generate this file again.
plural: iamserviceaccountkeys
versions: [v1beta1]
spec:
  keyAlgorithm: {type: string, immutable: true}
  privateKeyType: {type: string, immutable: true}
  publicKeyData: {type: string, immutable: true}
  publicKeyType: {type: string, immutable: true}
  serviceAccountRef: {type: reference, immutable: true, ref: "IAMServiceAccount {status.email}", required: true}
status:
  name: {type: string}
  privateKey: {type: string}
  publicKey: {type: string}
  validAfter: {type: string}
  validBefore: {type: string}
compare:
  keyAlgorithm: enum
assumed:
  keyAlgorithm: "KEY_ALG_RSA_2048"
