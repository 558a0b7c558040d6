# Generated. Change kind.yaml, then generate this file again.
plural: sqlusers
versions: [v1beta1]
spec:
  host: {type: string, immutable: true}
  instanceRef: {type: reference, ref: "SQLInstance {id}", required: true}
  password: {type: secret}
  passwordPolicy: {type: object}
  passwordPolicy.allowedFailedAttempts: {type: integer}
  passwordPolicy.enableFailedAttemptsCheck: {type: boolean}
  passwordPolicy.enablePasswordVerification: {type: boolean}
  passwordPolicy.passwordExpirationDuration: {type: string}
  passwordPolicy.status: {type: list}
  passwordPolicy.status[]: {type: object}
  passwordPolicy.status[].locked: {type: boolean}
  passwordPolicy.status[].passwordExpirationTime: {type: string}
  resourceID: {type: string, immutable: true}
  type: {type: string, immutable: true}
status:
  sqlServerUserDetails: {type: list, api: {as: single}}
  sqlServerUserDetails[]: {type: object}
  sqlServerUserDetails[].disabled: {type: boolean}
  sqlServerUserDetails[].serverRoles: {type: list}
compare:
  passwordPolicy.passwordExpirationDuration: duration
assumed:
  type: "BUILT_IN"
