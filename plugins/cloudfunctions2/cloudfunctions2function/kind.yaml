kind: CloudFunctions2Function
variants: [CloudFunctionsFunction.cloudfunctions.cnrm.cloud.google.com]
group: cloudfunctions2.cnrm.cloud.google.com
api: cloudfunctions.googleapis.com/v2
name: projects/{project}/locations/{location}/functions/{id}
labels: labels
iam: {style: get, conditions: true}
list: {call: "GET {collection}", select: functions}

get: GET {name}
create: {call: "POST {collection}?functionId={id}", with: {name: "{name}"}}
update: {call: "PATCH {name}", mask: query.updateMask, maskDepth: 2}
delete: DELETE {name}
operation: GET {+operation}

checks:
  - {when: {$live.environment: GEN_1}, fail: "{name} is a first-generation function; manage it as a CloudFunctionsFunction"}
  - {when: {$live.state: DEPLOYING}, wait: "{name} is still being deployed"}
  - {phase: settled, when: {$live.state: UNKNOWN}, fail: "Google cannot tell the state of {name}; deploy it again"}
oneOf:
  - [buildConfig.source.repoSource, buildConfig.source.storageSource]
  - [buildConfig.source.repoSource.branchName, buildConfig.source.repoSource.commitSha, buildConfig.source.repoSource.tagName]
sets: [eventTrigger.eventFilters]
keptOnDrop: [buildConfig.runtime, buildConfig.source]
fields:
  buildConfig.build: &output {inert: Google sets it}
  buildConfig.dockerRepository: {compare: link}
  # Google answers with its own copy of the archive, whose generation must not be sent back.
  buildConfig.source.storageSource: {unreadable: true, whole: true}
  buildConfig.source.storageSource.bucket: {unreadable: true}
  buildConfig.source.storageSource.generation: {unreadable: true}
  buildConfig.source.storageSource.object: {unreadable: true}
  buildConfig.workerPool: {compare: link}
  eventTrigger.pubsubTopic: {format: "projects/{project}/topics/{value}"}
  eventTrigger.trigger: *output
  serviceConfig.allTrafficOnLatestRevision: {default: true}
  serviceConfig.environmentVariables: {serverKeys: [LOG_EXECUTION_ID], letGo: false}
  serviceConfig.gcfUri: *output
  serviceConfig.ingressSettings: {assumed: ALLOW_ALL}
  serviceConfig.service: *output
  serviceConfig.uri: *output
  serviceConfig.vpcConnector: {format: "{parent}/connectors/{value}"}

export:
  skip: [{when: {environment: GEN_1}, because: it is a CloudFunctionsFunction}]
