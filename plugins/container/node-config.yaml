# The fields of `nodeConfig`, in a cluster and in a node pool.
bootDiskKMSCryptoKeyRef: {ref: KMSCryptoKey, to: bootDiskKmsKey}
containerdConfig.privateRegistryAccessConfig.certificateAuthorityDomainConfig[].gcpSecretManagerCertificateConfig.secretRef:
  {ref: SecretManagerSecretVersion, to: secretUri}
containerdConfig.registryHosts[].hosts[].ca[].secretRef: {ref: SecretManagerSecretVersion, to: gcpSecretManagerSecretUri}
containerdConfig.registryHosts[].hosts[].client[].cert.secretRef: {ref: SecretManagerSecretVersion, to: gcpSecretManagerSecretUri}
containerdConfig.registryHosts[].hosts[].client[].key.secretRef: {ref: SecretManagerSecretVersion, to: gcpSecretManagerSecretUri}
guestAccelerator: {to: accelerators, set: true, immutable: false, keptOnDrop: true}
guestAccelerator[].count: {to: acceleratorCount, immutable: false}
guestAccelerator[].type: {to: acceleratorType, immutable: false}
imageType: {compare: caseless, letGo: true, zeroIsUnset: true}
kubeletConfig.cpuCfsQuota: {compare: exact}
labels: {serverKeys: [sandbox.gke.io/], immutable: false}
linuxNodeConfig.swapConfig: {whole: true}
loggingVariant: {to: loggingConfig.variantConfig.variant, default: DEFAULT}
metadata: {serverKeys: [disable-legacy-endpoints]}
nodeGroupRef: {ref: "ComputeNodeGroup {id}", as: lastSegment}
oauthScopes: {set: true}
reservationAffinity.values: {set: true}
resourceManagerTags: resourceManagerTags.tags
sandboxConfig.sandboxType: {compare: caseless}
serviceAccountRef: {ref: "IAMServiceAccount {status.email}"}
shieldedInstanceConfig.enableIntegrityMonitoring: {default: true}
soleTenantConfig.nodeAffinity: {to: nodeAffinities, set: true}
tags: {set: true}
taint: {to: taints, set: true}
linuxNodeConfig.cgroupMode: {letGo: true}
workloadMetadataConfig.mode: {letGo: true}
workloadMetadataConfig.nodeMetadata: {letGo: true}

# Config Connector calls these immutable, and GKE changes them in place.
confidentialNodes: {immutable: false, keptOnDrop: true}
confidentialNodes.confidentialInstanceType: {immutable: false}
confidentialNodes.enabled: {immutable: false}
diskSizeGb: {immutable: false, letGo: true, zeroIsUnset: true}
diskType: {immutable: false, letGo: true, zeroIsUnset: true}
gcfsConfig: {immutable: false, letGo: true}
guestAccelerator[].gpuDriverInstallationConfig: {immutable: false}
guestAccelerator[].gpuDriverInstallationConfig.gpuDriverVersion: {immutable: false}
guestAccelerator[].gpuPartitionSize: {immutable: false}
guestAccelerator[].gpuSharingConfig: {immutable: false}
guestAccelerator[].gpuSharingConfig.gpuSharingStrategy: {immutable: false}
guestAccelerator[].gpuSharingConfig.maxSharedClientsPerGpu: {immutable: false}
gvnic: {immutable: false}
gvnic.enabled: {immutable: false}
machineType: {immutable: false, letGo: true, zeroIsUnset: true}
workloadMetadataConfig: {immutable: false, letGo: true}
