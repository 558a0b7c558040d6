# Generated. Change kind.yaml, then generate this file again.
plural: edgecontainernodepools
versions: [v1beta1]
spec:
  clusterRef: {type: reference, ref: "EdgeContainerCluster {id}", required: true}
  localDiskEncryption: {type: object, api: {keptOnDrop: true}}
  localDiskEncryption.kmsKeyActiveVersion: {type: string}
  localDiskEncryption.kmsKeyRef: {type: reference, api: {to: kmsKey}, ref: "KMSCryptoKey {status.selfLink} | {name}"}
  localDiskEncryption.kmsKeyState: {type: string}
  location: {type: string, immutable: true, required: true}
  machineFilter: {type: string}
  nodeConfig: {type: object}
  nodeConfig.labels: {type: map}
  nodeCount: {type: integer, required: true}
  nodeLocation: {type: string, immutable: true, required: true}
  projectRef: {type: reference, ref: "Project {id}", required: true}
  resourceID: {type: string, immutable: true}
status:
  createTime: {type: string}
  nodeVersion: {type: string}
  updateTime: {type: string}
facts:
  spec:
    machineFilter: {letGo: true}
    nodeConfig: {letGo: true}
    nodeConfig.labels: {letGo: true}
