ContainerCluster:
  masterAuthorizedNetworksConfig.cidrBlocks[].cidrBlock:
    at: controlPlaneEndpointsConfig.ipEndpointsConfig.authorizedNetworksConfig.cidrBlocks[].cidrBlock
  masterAuthorizedNetworksConfig.cidrBlocks[].displayName:
    at: controlPlaneEndpointsConfig.ipEndpointsConfig.authorizedNetworksConfig.cidrBlocks[].displayName
  masterAuthorizedNetworksConfig.gcpPublicCidrsAccessEnabled:
    at: controlPlaneEndpointsConfig.ipEndpointsConfig.authorizedNetworksConfig.gcpPublicCidrsAccessEnabled
  minMasterVersion: {values: [1.40.1-gke.1, 1.42.1-gke.1], at: currentMasterVersion}
  networkPolicy.provider: {with: {networkPolicy: {enabled: true}}}
  nodeVersion: &versions {values: [1.31.1-gke.1, 1.32.1-gke.1]}
  notificationConfig.pubsub.filter: &notified {with: {notificationConfig: {pubsub: {enabled: true}}}}
  notificationConfig.pubsub.topicRef: *notified
  privateClusterConfig.enablePrivateEndpoint: {values: [false, true], at: controlPlaneEndpointsConfig.ipEndpointsConfig.enablePublicEndpoint}
  privateClusterConfig.enablePrivateNodes: {at: networkConfig.defaultEnablePrivateNodes}
  privateClusterConfig.masterGlobalAccessConfig.enabled: {at: controlPlaneEndpointsConfig.ipEndpointsConfig.globalAccess}
  workloadIdentityConfig.identityNamespace: {at: workloadIdentityConfig.workloadPool}
ContainerNodePool:
  nodeCount: {at: targetSize}
  version: *versions
