kind: DataflowJob
variants: [DataflowFlexTemplateJob.dataflow.cnrm.cloud.google.com]
resource: LaunchTemplateParameters

create:
  call: POST {parent}/templates
  with: {jobName: "{id}", gcsPath: $spec.templateGcsPath}
  omit: [launch, transformNameMapping]
update:
  call: POST {parent}/templates:launch
  style: desired
  params: {gcsPath: $spec.templateGcsPath}
  with: {jobName: "{id}", update: true}
  omit: [launch, gcsPath]

# An update launches a new job, from the spec alone.
clearOnDrop: [machineType]
fields:
  additionalExperiments: {to: environment.additionalExperiments, unreadable: true}
  enableStreamingEngine: {to: environment.enableStreamingEngine, unreadable: true}
  ipConfiguration: {to: environment.ipConfiguration, unreadable: true}
  kmsKeyRef: {ref: KMSCryptoKey, to: environment.kmsKeyName, unreadable: true}
  machineType: {to: environment.machineType, unreadable: true}
  maxWorkers: {to: environment.maxWorkers, unreadable: true}
  networkRef: {ref: ComputeNetwork, to: environment.network, as: selfLink, unreadable: true}
  parameters: {unreadable: true}
  serviceAccountRef: {to: environment.serviceAccountEmail, unreadable: true}
  subnetworkRef: {ref: ComputeSubnetwork, to: environment.subnetwork, as: selfLink, unreadable: true}
  tempGcsLocation: {to: environment.tempLocation, unreadable: true}
  templateGcsPath: {skip: true, to: gcsPath, unreadable: true}
  transformNameMapping: {unreadable: true}
  zone: {to: environment.zone, unreadable: true}
