kind: NotebookInstanceV2
twins: [NotebookInstance.notebooks.cnrm.cloud.google.com]
crate: davit-plugin-notebookinstance
api: notebooks.googleapis.com/v2
name: projects/{project}/locations/{location}/instances/{id}
list: {call: "GET {collection}", select: instances}
holdsData: true
directives: {allow-stopping-for-update: true}
iam: {style: get}
readyIn: {state=SUSPENDED: a notebook is suspended by its user}

create: {call: "POST {collection}?instanceId={id}", requestId: requestId}
# The hooks put the call that needs a stopped instance between a stop and a start.
update:
  - {call: "PATCH {name}", mask: query.updateMask, maskDepth: 2, fields: [gceSetup.metadata, labels]}
  - call: POST {name}:resizeDisk
    fields: [gceSetup.bootDisk.diskSizeGb]
    body: {bootDisk: {diskSizeGb: $want.gceSetup.bootDisk.diskSizeGb}}
  - call: POST {name}:resizeDisk
    fields: ["gceSetup.dataDisks[].diskSizeGb"]
    body: {dataDisk: {diskSizeGb: "$want.gceSetup.dataDisks[0].diskSizeGb"}}
  - name: offlinePatch
    call: PATCH {name}
    mask: query.updateMask
    maskDepth: 2
    fields:
      - disableProxyAccess
      - gceSetup.acceleratorConfigs
      - gceSetup.containerImage
      - gceSetup.disablePublicIp
      - gceSetup.gpuDriverConfig
      - gceSetup.machineType
      - gceSetup.shieldedInstanceConfig
      - gceSetup.tags
methods:
  start: POST {name}:start
  stop: POST {name}:stop

gone: [{$live.state: DELETED}]
checks:
  - {phase: settled, when: {$live.state: INITIALIZING}, wait: the instance is still being set up}
  - when: {$live.disableProxyAccess: true, $changed.disableProxyAccess: true}
    fail: Google cannot turn the proxy on again; set spec.disableProxyAccess to true
  - when: {$live.gceSetup.disablePublicIp: true, $changed.gceSetup.disablePublicIp: true}
    fail: Google cannot give the instance a public address again; set spec.gceSetup.disablePublicIP to true
  - {phase: settled, when: {$live.state: ORPHANED}, fail: the instance's VM was deleted; delete the object and create it again}

unreadable:
  - gceSetup.bootDisk.diskType
  - gceSetup.dataDisks[].diskType
  - gceSetup.vmImage.family
  - gceSetup.vmImage.name
  - gceSetup.vmImage.project
  - instanceOwners
immutable: ["gceSetup.dataDisks[].diskEncryption", "gceSetup.dataDisks[].diskType", "gceSetup.dataDisks[].kmsKeyRef"]
letGo:
  - gceSetup.bootDisk.diskSizeGB
  - gceSetup.dataDisks
  - gceSetup.dataDisks[].diskSizeGB
  - gceSetup.machineType
  - gceSetup.metadata
  - gceSetup.shieldedInstanceConfig
keptOnDrop: [disableProxyAccess, gceSetup.containerImage, gceSetup.disablePublicIP]
sets: [gceSetup.tags]
fields:
  gceSetup.bootDisk.kmsKeyRef: {ref: KMSCryptoKey, compare: versioned}
  gceSetup.dataDisks[].kmsKeyRef: {ref: KMSCryptoKey, compare: versioned}
  gceSetup.machineType: {compare: link}
  gceSetup.metadata: {serverKeys: [""]}
  gceSetup.networkInterfaces[].networkRef: {ref: ComputeNetwork, format: "projects/{project}/global/networks/{value}"}
  gceSetup.networkInterfaces[].subnetRef: {ref: ComputeSubnetwork, format: "projects/{project}/regions/{$spec.location:region}/subnetworks/{value}"}
  gceSetup.serviceAccounts[].serviceAccountRef: {ref: "IAMServiceAccount {status.email}", to: email}
  labels: {serverKeys: [consumer-project-, notebooks-product, resource-name]}
status:
  observedState.gcpID: id
