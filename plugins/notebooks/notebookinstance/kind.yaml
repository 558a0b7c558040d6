kind: NotebookInstance
twins: [NotebookInstanceV2.notebooks.cnrm.cloud.google.com]
crate: davit-plugin-notebookinstance
name: projects/{project}/locations/{zone}/instances/{id}
list: {call: "GET {collection}", select: instances}
holdsData: true
directives: {allow-stopping-for-update: true}
iam: {style: get}
readyIn: {state=SUSPENDED: a notebook is suspended by its user}

create: POST {collection}?instanceId={id}
# The hooks put the calls that need a stopped instance between a stop and a start.
update:
  - {call: "PATCH {name}:setLabels", fields: [labels], body: {labels: $merged.labels}}
  - {call: "PATCH {name}:updateMetadataItems", fields: [metadata], body: {items: $want.metadata}}
  - {name: offlineMachineType, call: "PATCH {name}:setMachineType", fields: [machineType]}
  - {name: offlineAccelerator, call: "PATCH {name}:setAccelerator", fields: [acceleratorConfig], body: $merged.acceleratorConfig}
  - name: offlineShield
    call: PATCH {name}:updateShieldedInstanceConfig
    fields: [shieldedInstanceConfig]
    body: {shieldedInstanceConfig: $merged.shieldedInstanceConfig}
methods:
  start: POST {name}:start
  stop: POST {name}:stop

gone: [{$live.state: DELETED}]
checks:
  - {phase: settled, when: {$live.state: INITIALIZING}, wait: the instance is still being set up}

unreadable: [containerImage.repository, containerImage.tag, vmImage.imageFamily, vmImage.imageName, vmImage.project]
letGo: [machineType, metadata, shieldedInstanceConfig]
keptOnDrop: [acceleratorConfig]
sets: [serviceAccountScopes, tags]
fields:
  kmsKeyRef: {ref: KMSCryptoKey}
  machineType: {compare: link}
  metadata: {serverKeys: [""]}
  networkRef: {ref: ComputeNetwork, format: "projects/{project}/global/networks/{value}"}
  serviceAccountRef: {ref: "IAMServiceAccount {status.email}"}
  subnetRef: {ref: ComputeSubnetwork, format: "projects/{project}/regions/{$spec.zone:region}/subnetworks/{value}"}
  upgradeHistory: {inert: Google sets it}
