# Generated. Change kind.yaml, then generate this file again.
plural: pubsublitetopics
versions: [v1alpha1]
spec:
  partitionConfig: {type: object}
  partitionConfig.capacity: {type: object}
  partitionConfig.capacity.publishMibPerSec: {type: integer, required: true}
  partitionConfig.capacity.subscribeMibPerSec: {type: integer, required: true}
  partitionConfig.count: {type: integer, api: {as: string}, required: true}
  projectRef: {type: reference, ref: "Project {id}", required: true}
  region: {type: string}
  reservationConfig: {type: object}
  reservationConfig.throughputReservation: {type: string}
  resourceID: {type: string, immutable: true}
  retentionConfig: {type: object, api: {keptOnDrop: true}}
  retentionConfig.perPartitionBytes: {type: string, required: true}
  retentionConfig.period: {type: string}
  zone: {type: string, required: true}
compare:
  retentionConfig.perPartitionBytes: integer
  retentionConfig.period: duration
