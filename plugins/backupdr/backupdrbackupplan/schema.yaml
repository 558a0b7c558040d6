# Generated. Change kind.yaml, then generate this file again.
plural: backupdrbackupplans
versions: [v1beta1, v1alpha1]
spec:
  backupRules: {type: list, api: {keptOnDrop: true}}
  backupRules[]: {type: object}
  backupRules[].backupRetentionDays: {type: integer, schemaFormat: int32}
  backupRules[].ruleID: {type: string, api: {to: ruleId}}
  backupRules[].standardSchedule: {type: object}
  backupRules[].standardSchedule.backupWindow: {type: object}
  backupRules[].standardSchedule.backupWindow.endHourOfDay: {type: integer, schemaFormat: int32}
  backupRules[].standardSchedule.backupWindow.startHourOfDay: {type: integer, schemaFormat: int32}
  backupRules[].standardSchedule.daysOfMonth: {type: list}
  backupRules[].standardSchedule.daysOfMonth[]: {type: integer, schemaFormat: int32}
  backupRules[].standardSchedule.daysOfWeek: {type: list}
  backupRules[].standardSchedule.hourlyFrequency: {type: integer, schemaFormat: int32}
  backupRules[].standardSchedule.months: {type: list}
  backupRules[].standardSchedule.recurrenceType: {type: string}
  backupRules[].standardSchedule.timeZone: {type: string}
  backupRules[].standardSchedule.weekDayOfMonth: {type: object}
  backupRules[].standardSchedule.weekDayOfMonth.dayOfWeek: {type: string}
  backupRules[].standardSchedule.weekDayOfMonth.weekOfMonth: {type: string}
  backupVaultRef: {type: reference, api: {to: backupVault}, ref: BackupDRBackupVault, required: true}
  description: {type: string}
  location: {type: string, immutable: true, required: true}
  projectRef: {type: reference, keys: [external, kind, name, namespace], ref: "Project {id}", required: true}
  resourceID: {type: string}
  resourceType: {type: string}
status:
  externalRef: {type: string, api: {value: "{name}"}}
  observedState: {type: object, api: {to: "."}}
  observedState.backupVaultServiceAccount: {type: string}
  observedState.createTime: {type: string}
  observedState.state: {type: string}
  observedState.updateTime: {type: string}
compare:
  backupRules[].standardSchedule.daysOfWeek[]: enum
  backupRules[].standardSchedule.months[]: enum
  backupRules[].standardSchedule.recurrenceType: enum
  backupRules[].standardSchedule.weekDayOfMonth.dayOfWeek: enum
  backupRules[].standardSchedule.weekDayOfMonth.weekOfMonth: enum
checks:
  - {phase: settled, wait: "Google reports state {$live.state} for {name}; waiting for that to end", when: {$live.state: [CREATING, DELETING]}}
