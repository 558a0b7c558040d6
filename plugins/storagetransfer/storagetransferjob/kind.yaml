kind: StorageTransferJob
# Google's own name lacks the project, which every call needs.
name: projects/{project}/transferJobs/{id}
generatedId: name
# A job that was made again would run again, and a run can overwrite and delete objects.
holdsData: true

get: GET transferJobs/{id}?projectId={project}
list: {call: 'GET transferJobs?filter={"projectId":"{project}"}', select: transferJobs}
gone: [{$live.status: DELETED}]
find:
  call: GET transferJobs
  params: {filter: {projectId: "{project}"}}
  select: transferJobs
  match:
    $item.description: $spec.description
    $item.status: {not: DELETED}
    $item.transferSpec.gcsDataSink.bucketName: "$spec.transferSpec.gcsDataSink.bucketRef:lastSegment"
    $item.transferSpec.gcsDataSource.bucketName: "$spec.transferSpec.gcsDataSource.bucketRef:lastSegment"
create: {call: POST transferJobs, with: {projectId: "{project}"}}
update:
  call: PATCH transferJobs/{id}
  wrap: transferJob
  body: {projectId: "{project}"}
  mask: body.updateTransferJobFieldMask
delete: DELETE transferJobs/{id}?projectId={project}

checks:
  - phase: create
    when: {$spec.status: DELETED}
    fail: &deleted spec.status must be ENABLED or DISABLED; to delete the job, delete its object
  - {when: {$spec.status: DELETED}, fail: *deleted}

oneOf:
  - - transferSpec.awsS3DataSource
    - transferSpec.azureBlobStorageDataSource
    - transferSpec.gcsDataSource
    - transferSpec.httpDataSource
    - transferSpec.posixDataSource
  - [transferSpec.gcsDataSink, transferSpec.posixDataSink]
neverEmpty:
  - fields: [transferSpec.objectConditions.includePrefixes]
    because: Google would transfer every object, and delete them all if the options say so
# An option that deletes must not reach a source, a sink or objects for which it was not meant.
together: [[transferSpec]]
sets: [notificationConfig.eventTypes]
fields:
  notificationConfig.topicRef: {ref: PubSubTopic, to: pubsubTopic, format: "projects/{project}/topics/{value}"}
  schedule.repeatInterval: {assumed: 86400s}
  status: {default: ENABLED, allowed: [ENABLED, DISABLED]}
  transferSpec.gcsDataSink.bucketRef: &bucket {ref: StorageBucket, to: bucketName, as: lastSegment}
  transferSpec.gcsDataSource.bucketRef: *bucket
  transferSpec.sinkAgentPoolName: &pool {format: "projects/{project}/agentPools/{value}"}
  transferSpec.sourceAgentPoolName: *pool
