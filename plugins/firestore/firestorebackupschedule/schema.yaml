# Generated. Change kind.yaml, then generate this file again.
plural: firestorebackupschedules
versions: [v1alpha1]
spec:
  dailyRecurrence: {type: object}
  databaseRef: {type: reference, ref: FirestoreDatabase, required: true}
  retention: {type: string, api: {keptOnDrop: true}}
  weeklyRecurrence: {type: object}
  weeklyRecurrence.day: {type: string}
status:
  externalRef: {type: string, api: {value: "{name}"}}
  observedState: {type: object, api: {to: "."}}
  observedState.createTime: {type: string}
  observedState.name: {type: string}
  observedState.updateTime: {type: string}
compare:
  retention: duration
  weeklyRecurrence.day: enum
