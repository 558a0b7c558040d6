# Generated. Change kind.yaml, then generate this file again.
plural: cloudfunctionsfunctions
versions: [v1beta1]
spec:
  availableMemoryMb: {type: integer, schemaFormat: int64}
  description: {type: string}
  entryPoint: {type: string, immutable: true}
  environmentVariables: {type: map}
  eventTrigger: {type: object, immutable: true}
  eventTrigger.eventType: {type: string, immutable: true, required: true}
  eventTrigger.failurePolicy: {type: boolean, immutable: true}
  eventTrigger.resourceRef: {type: reference, api: {to: resource}, immutable: true, keys: [external, kind, name, namespace], ref: PubSubTopic, required: true}
  eventTrigger.service: {type: string, immutable: true}
  httpsTrigger: {type: object, immutable: true}
  httpsTrigger.securityLevel: {type: string, immutable: true}
  ingressSettings: {type: string}
  maxInstances: {type: integer, schemaFormat: int64}
  projectRef: {type: reference, immutable: true, ref: "Project {id}", required: true}
  region: {type: string, immutable: true, required: true}
  resourceID: {type: string, immutable: true}
  runtime: {type: string, required: true}
  serviceAccountRef: {type: reference, api: {to: serviceAccountEmail}, immutable: true, ref: "IAMServiceAccount {status.email}"}
  sourceArchiveUrl: {type: string, immutable: true}
  sourceRepository: {type: object, immutable: true}
  sourceRepository.url: {type: string, immutable: true, required: true}
  timeout: {type: string}
  vpcConnectorEgressSettings: {type: string}
  vpcConnectorRef: {type: reference, api: {to: vpcConnector}, ref: VPCAccessConnector}
status:
  httpsTrigger: {type: object}
  httpsTrigger.url: {type: string}
  sourceRepository: {type: object}
  sourceRepository.deployedUrl: {type: string}
  status: {type: string}
  updateTime: {type: string}
  versionId: {type: integer, schemaFormat: int64}
compare:
  httpsTrigger.securityLevel: enum
  ingressSettings: enum
  vpcConnectorEgressSettings: enum
checks:
  - {fail: "Google reports status {$live.status} for {name}. Remove the cause, or correct the spec. If it never worked, delete the object and apply it again", phase: settled, when: {$live.status: [OFFLINE]}}
  - {phase: settled, wait: "Google reports status {$live.status} for {name}; waiting for that to end", when: {$live.status: ["DEPLOY_IN_PROGRESS", "DELETE_IN_PROGRESS"]}}
