kind: CloudFunctionsFunction
variants: [CloudFunctions2Function.cloudfunctions2.cnrm.cloud.google.com]
group: cloudfunctions.cnrm.cloud.google.com
api: cloudfunctions.googleapis.com/v1
name: projects/{project}/locations/{region}/functions/{id}
labels: labels
iam: {style: get, conditions: true}

get: GET {name}
list: {call: "GET {collection}", select: functions}
create: {call: "POST {collection}", with: {name: "{name}"}}
update: {call: "PATCH {name}", mask: query.updateMask}
delete: DELETE {name}
operation: GET {+operation}

oneOf: [[eventTrigger, httpsTrigger], [sourceArchiveUrl, sourceRepository, sourceUploadUrl]]
letGo: [entryPoint, serviceAccountRef]
mutable: [entryPoint, serviceAccountRef, sourceArchiveUrl, sourceRepository, sourceRepository.url]
fields:
  eventTrigger.failurePolicy: {to: failurePolicy.retry, as: presence}
  eventTrigger.resourceRef: {ref: ["StorageBucket projects/{project}/buckets/{id}", PubSubTopic]}
  timeout: {as: duration}
  vpcConnectorRef: {ref: VPCAccessConnector}
  sourceRepository.url: {compare: text}
