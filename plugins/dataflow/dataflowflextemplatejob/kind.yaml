kind: DataflowFlexTemplateJob
variants: [DataflowJob.dataflow.cnrm.cloud.google.com]
resource: LaunchFlexTemplateParameter

create:
  call: POST {parent}/flexTemplates:launch
  wrap: launchParameter
  with: {jobName: "{id}"}
  omit: [launch, transformNameMappings]
update:
  call: POST {parent}/flexTemplates:launch
  style: desired
  wrap: launchParameter
  with: {jobName: "{id}", update: true}
  omit: [launch]

# An update launches a new job, from the spec alone.
clearOnDrop: [machineType]
fields:
  additionalExperiments: {to: environment.additionalExperiments, unreadable: true}
  autoscalingAlgorithm: {to: environment.autoscalingAlgorithm, unreadable: true}
  containerSpecGcsPath: {unreadable: true}
  enableStreamingEngine: {to: environment.enableStreamingEngine, unreadable: true}
  ipConfiguration: {to: environment.ipConfiguration, unreadable: true}
  kmsKeyNameRef: {ref: KMSCryptoKey, to: environment.kmsKeyName, unreadable: true}
  launcherMachineType: {to: environment.launcherMachineType, unreadable: true}
  machineType: {to: environment.machineType, unreadable: true}
  maxWorkers: {to: environment.maxWorkers, unreadable: true}
  networkRef: {ref: ComputeNetwork, to: environment.network, as: selfLink, unreadable: true}
  numWorkers: {to: environment.numWorkers, unreadable: true}
  parameters: {unreadable: true}
  sdkContainerImage: {to: environment.sdkContainerImage, unreadable: true}
  serviceAccountEmailRef: {to: environment.serviceAccountEmail, unreadable: true}
  stagingLocation: {to: environment.stagingLocation, unreadable: true}
  subnetworkRef: {ref: ComputeSubnetwork, to: environment.subnetwork, as: selfLink, unreadable: true}
  tempLocation: {to: environment.tempLocation, unreadable: true}
  transformNameMapping: {to: transformNameMappings, unreadable: true}
