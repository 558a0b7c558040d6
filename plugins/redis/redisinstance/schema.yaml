# Generated. Change kind.yaml, then generate this file again.
plural: redisinstances
versions: [v1beta1]
spec:
  alternativeLocationId: {type: string, immutable: true}
  authEnabled: {type: boolean}
  authString: {type: string}
  authorizedNetworkRef: {type: reference, api: {to: authorizedNetwork}, ref: "ComputeNetwork {status.selfLink} | {name}"}
  connectMode: {type: string, immutable: true}
  customerManagedKeyRef: {type: reference, api: {to: customerManagedKey}, immutable: true, ref: "KMSCryptoKey {status.selfLink} | {name}"}
  displayName: {type: string}
  locationId: {type: string, immutable: true}
  maintenancePolicy: {type: object}
  maintenancePolicy.createTime: {type: string}
  maintenancePolicy.description: {type: string}
  maintenancePolicy.updateTime: {type: string}
  maintenancePolicy.weeklyMaintenanceWindow: {type: list}
  maintenancePolicy.weeklyMaintenanceWindow[]: {type: object}
  maintenancePolicy.weeklyMaintenanceWindow[].day: {type: string, required: true}
  maintenancePolicy.weeklyMaintenanceWindow[].duration: {type: string}
  maintenancePolicy.weeklyMaintenanceWindow[].startTime: {type: object, required: true}
  maintenancePolicy.weeklyMaintenanceWindow[].startTime.hours: {type: integer, schemaFormat: int32}
  maintenancePolicy.weeklyMaintenanceWindow[].startTime.minutes: {type: integer, schemaFormat: int32}
  maintenancePolicy.weeklyMaintenanceWindow[].startTime.nanos: {type: integer, schemaFormat: int32}
  maintenancePolicy.weeklyMaintenanceWindow[].startTime.seconds: {type: integer, schemaFormat: int32}
  maintenanceSchedule: {type: list}
  maintenanceSchedule[]: {type: object}
  maintenanceSchedule[].endTime: {type: string}
  maintenanceSchedule[].scheduleDeadlineTime: {type: string}
  maintenanceSchedule[].startTime: {type: string}
  memorySizeGb: {type: integer, required: true, schemaFormat: int64}
  persistenceConfig: {type: object, api: {keptOnDrop: true}}
  persistenceConfig.persistenceMode: {type: string}
  persistenceConfig.rdbNextSnapshotTime: {type: string}
  persistenceConfig.rdbSnapshotPeriod: {type: string}
  persistenceConfig.rdbSnapshotStartTime: {type: string}
  readReplicasMode: {type: string}
  redisConfigs: {type: map}
  redisVersion: {type: string, api: {letGo: true}}
  region: {type: string, immutable: true, required: true}
  replicaCount: {type: integer, api: {letGo: true}, schemaFormat: int64}
  reservedIpRange: {type: string, immutable: true}
  resourceID: {type: string, immutable: true}
  secondaryIpRange: {type: string}
  tier: {type: string, immutable: true}
  transitEncryptionMode: {type: string, immutable: true}
status:
  createTime: {type: string}
  currentLocationId: {type: string}
  host: {type: string}
  maintenanceSchedule: {type: list, api: {as: single}}
  maintenanceSchedule[]: {type: object}
  maintenanceSchedule[].endTime: {type: string}
  maintenanceSchedule[].scheduleDeadlineTime: {type: string}
  maintenanceSchedule[].startTime: {type: string}
  nodes: {type: list}
  nodes[]: {type: object}
  nodes[].id: {type: string}
  nodes[].zone: {type: string}
  observedState: {type: object, api: {to: "."}}
  observedState.authString: {type: string}
  persistenceIamIdentity: {type: string}
  port: {type: integer, schemaFormat: int64}
  readEndpoint: {type: string}
  readEndpointPort: {type: integer, schemaFormat: int64}
  serverCaCerts: {type: list}
  serverCaCerts[]: {type: object}
  serverCaCerts[].cert: {type: string}
  serverCaCerts[].createTime: {type: string}
  serverCaCerts[].expireTime: {type: string}
  serverCaCerts[].serialNumber: {type: string}
  serverCaCerts[].sha1Fingerprint: {type: string}
compare:
  connectMode: enum
  maintenancePolicy.weeklyMaintenanceWindow[].day: enum
  persistenceConfig.persistenceMode: enum
  persistenceConfig.rdbSnapshotPeriod: enum
  persistenceConfig.rdbSnapshotStartTime: time
  readReplicasMode: enum
  reservedIpRange: addressRange
  secondaryIpRange: addressRange
  tier: enum
  transitEncryptionMode: enum
assumed:
  connectMode: "DIRECT_PEERING"
  tier: BASIC
  transitEncryptionMode: DISABLED
checks:
  - {phase: settled, wait: "Google reports state {$live.state} for {name}; waiting for that to end", when: {$live.state: [DELETING]}}
facts:
  spec:
    readReplicasMode: {letGo: true}
    secondaryIpRange: {letGo: true}
