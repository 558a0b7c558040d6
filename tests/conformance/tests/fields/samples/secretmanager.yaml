SecretManagerSecret:
  replication.auto: {with: {replication: {userManaged: ~}}}
SecretManagerSecretVersion:
  enabled: {values: [true, false], holds: DISABLED}
