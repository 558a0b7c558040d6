kind: RunJob
core: true
name: projects/{project}/locations/{location}/jobs/{id}
list: {call: "GET {collection}", select: jobs}
# Config Connector's default controller leaves a job's labels alone.
sparesLabels: true

create: POST {collection}?jobId={id}
update: {call: "PATCH {name}", style: replace}

oneOf: [[template.template.vpcAccess.connector, template.template.vpcAccess.networkInterfaces]]
clearOnDrop: [annotations, binaryAuthorization, client, clientVersion, template]
include: {template.template: ../template.yaml}
fields:
  launchStage: {compare: stage}
  template.template.containers[].livenessProbe.tcpSocket: {compare: exact}
  template.template.encryptionKeyRef: {ref: KMSCryptoKey, clearOnDrop: false, keptOnDrop: true}
  template.template.maxRetries: {compare: exact, default: 3}
  template.template.volumes[].cloudSqlInstance.instanceRefs: {ref: "SQLInstance {status.connectionName}", to: instances, set: true}
  template.template.volumes[].gcs.bucketRef: {ref: "StorageBucket {id}", as: lastSegment}
status:
  lastModifiedCookie: etag
