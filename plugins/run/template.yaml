# The fields that a service's revision template and a job's task template share.
containers[].env[].valueSource.secretKeyRef.secretRef: {ref: "SecretManagerSecret {status.name} | {name}"}
containers[].env[].valueSource.secretKeyRef.versionRef: {ref: "SecretManagerSecretVersion {status.version} | {id}", as: lastSegment}
containers[].livenessProbe.httpGet: {compare: exact}
containers[].livenessProbe.failureThreshold: {default: 3, assumed: 3}
containers[].livenessProbe.periodSeconds: {default: 10, assumed: 10}
containers[].livenessProbe.timeoutSeconds: {default: 1, assumed: 1}
containers[].startupProbe.failureThreshold: {default: 3, assumed: 3}
containers[].startupProbe.periodSeconds: {default: 10, assumed: 10}
containers[].startupProbe.timeoutSeconds: {default: 1, assumed: 1}
containers[].resources.limits: {serverKeys: [cpu, memory]}
containers[].startupProbe.httpGet: {compare: exact}
containers[].startupProbe.tcpSocket: {compare: exact}
encryptionKeyRef: {ref: KMSCryptoKey}
serviceAccountRef: {ref: "IAMServiceAccount {status.email}"}
volumes[].emptyDir: {compare: exact}
volumes[].secret.items[].versionRef: {ref: "SecretManagerSecretVersion {status.version} | {id}", as: lastSegment}
volumes[].secret.secretRef: {ref: "SecretManagerSecret {status.name} | {name}"}
vpcAccess.connectorRef: {ref: VPCAccessConnector, format: "projects/{project}/locations/{location}/connectors/{value}"}
vpcAccess.networkInterfaces[].networkRef: {ref: ComputeNetwork, as: relativeName}
vpcAccess.networkInterfaces[].subnetworkRef: {ref: ComputeSubnetwork, as: relativeName}
vpcAccess.networkInterfaces[].tags: {set: true}
