# Where a kind differs from Discovery or the API facts on purpose, as `CHECK FIELD: evidence`.
# docs/conformance.md explains the checks. A recording is named by its fixture, and "the CRD" is Config Connector's.
AccessContextManagerGCPUserAccessBinding:
  updatable groupKey: Discovery marks the group immutable, and leaves it out of the fields that a patch's mask may name.
AlloyDBCluster:
  readable displayName: In fullalloydbcluster it is sent, and no read shows it.
APIGatewayAPIConfig:
  unswept list: The list has no view, and only the full one has the source files.
ApigeeInstance:
  chosen consumerAcceptList: Letting it go would leave the listed projects able to connect.
  mutable accessLoggingConfig: apigeeinstance-full edits it in place.
  readable consumerAcceptList: In apigeeinstance-full an empty list comes back holding the organization's project.
AppEngineFlexibleAppVersion:
  chosen deployment.container: An image that the object named must not be deployed again once it names a source in its place.
  default handlers[].staticFiles.expiration: By Discovery a handler without one has the version's defaultExpiration, which 0s would override.
  readable handlers: "Unconfirmed: the provider lets Google add handlers. A list that never matched would be deployed again on every pass."
AppEngineServiceSplitTraffic:
  unreadable split: Discovery has it as a plain member of the service.
AppEngineStandardAppVersion:
  readable handlers: "Unconfirmed: the provider lets Google add handlers. A list that never matched would be deployed again on every pass."
AppHubApplication:
  immutable scope: Discovery marks the scope immutable.
AppHubServiceProjectAttachment:
  readable serviceProjectRef: In apphubserviceprojectattachment-minimal it comes back with the number that the host project has.
ArtifactRegistryRepository:
  respelt mavenConfig: The provider takes an empty block for none. So does Davit, with `enum` on versionPolicy.
BackupDRBackupPlan:
  immutable resourceType: Discovery's update mask allows only the description and the rules.
BackupDRBackupPlanAssociation:
  immutable resource.computeInstanceRef: Discovery marks the resource immutable.
  immutable resourceType: Discovery's update mask allows only the plan.
BackupDRManagementServer:
  default networks[].peeringMode: backupdrmanagementserver is created without one, and shows none.
  default type: Discovery has the type as optional, and the CRD gives it no default.
BigQueryDataTransferConfig:
  unswept list: By Discovery only a get has ownerInfo, which the status shows.
BigQueryJob:
  leftOut load.writeDisposition: By Discovery a load without one appends, so it does differ from WRITE_EMPTY.
BigQueryRoutine:
  unswept list: By Discovery a listed routine has no body or arguments, unless a mask names every member that is wanted.
BigtableTable:
  unswept list: By Discovery the list supports no view that has the column families.
BillingBudgetsBudget:
  immutable amount.specifiedAmount.currencyCode: By Discovery, an update must repeat the budget's present currency.
CertificateManagerCertificateIssuanceConfig:
  mutable description: Discovery has a patch method with a mask, and the CRD admits the edit.
CloudBuildTrigger:
  immutable build.artifacts.objects.timing[].endTime: Discovery has the timing as an output.
  immutable build.artifacts.objects.timing[].startTime: Discovery has the timing as an output.
  leftOut build.timeout: By Discovery a build without one has 60 minutes, so it does differ from 600s.
CloudFunctions2Function:
  chosen serviceConfig.environmentVariables: Google adds only its own key, which stays. A dropped variable must go.
  readable buildConfig.source.storageSource: The provider replaces what it reads of the bucket, object and generation.
CloudFunctionsFunction:
  immutable eventTrigger: The facts are of second-generation functions. The CRD, of the first, marks it immutable.
APIQuotaPreference:
  immutable dimensions: Discovery and the CRD both mark the dimensions immutable.
CloudSchedulerJob:
  chosen retryConfig.maxRetryDuration: By Discovery the default is zero, which is what clearing gives.
  chosen retryConfig.retryCount: By Discovery the default is zero, which is what clearing gives.
  respelt httpTarget.oauthToken: Google fills in the scope, and a field that was never set is left alone.
  respelt httpTarget.oidcToken: Google fills in the audience, which the kind's code keeps in step with the URI.
  respelt httpTarget.uri: The kind's code allows for the slash that Google adds.
CloudSecurityComplianceCloudControl:
  mutable categories: The CRD admits the edit, and Discovery marks the categories only as optional.
  mutable findingCategory: The CRD admits the edit, and Discovery marks the category only as optional.
  mutable supportedCloudProviders: The CRD admits the edit, and Discovery marks the providers only as optional.
ComputeAutoscaler:
  default autoscalingPolicy.metric[].filter: By Discovery, Google takes the type gce_instance when none is given.
ComputeBackendService:
  default backend[].balancingMode: In globalcomputebackendservice it is UTILIZATION, which Davit's hook sends too.
  default connectionDrainingTimeoutSec: In globalcomputebackendservice it is 300, which Davit's hook sends too.
  default loadBalancingScheme: globalcomputebackendservice sends EXTERNAL, as Davit's hook does.
  immutable loadBalancingScheme: By Discovery, a service made for one type of load balancer cannot serve another.
  leftOut circuitBreakers.maxConnections: By Discovery, a missing limit on connections is no limit.
  leftOut circuitBreakers.maxPendingRequests: By Discovery, a missing limit on pending requests is no limit.
  leftOut circuitBreakers.maxRequests: By Discovery, a missing limit on requests is no limit.
  leftOut circuitBreakers.maxRetries: Discovery's default is 1, so a missing value does differ from 3.
  leftOut outlierDetection.consecutiveGatewayFailure: Discovery's default is 3, and computebackendservice-kompanion sends 5.
  leftOut outlierDetection.enforcingConsecutiveErrors: Discovery's default is 0, and computebackendservice-kompanion sends 100.
  leftOut outlierDetection.maxEjectionPercent: Discovery's default is 50, so a missing value does differ from 10.
  respelt iap.oauth2ClientId: The provider takes one space for no id. The CRD describes no such value.
  secret iap.oauth2ClientId: The CRD has the client's id as plain text, and only its secret with `valueFrom`.
  secret iap.oauth2ClientIdRef: In the CRD it names an object, and holds no secret.
  unreadable iap.oauth2ClientId: Discovery marks the client's secret as input only, and not its id.
  unreadable iap.oauth2ClientIdRef: It gives that same id, which Discovery does not mark as input only.
ComputeDisk:
  mutable resourcePolicies: Discovery has addResourcePolicies and removeResourcePolicies for it.
  readable guestOsFeatures: Google adds the image's own features. The CRD marks it immutable, so it cannot drift.
  readable imageRef: By Discovery a family stands for its latest image, so a read shows another name.
  readable licenses: Google adds the image's own licences. The CRD marks it immutable, so it cannot drift.
  readable sourceImageEncryptionKey.kmsKeyRef: The provider does not read the block around it.
  readable sourceImageEncryptionKey.kmsKeyServiceAccountRef: The provider does not read the block around it.
  readable sourceSnapshotEncryptionKey.kmsKeyRef: It only opens the snapshot, and the CRD marks it immutable.
  readable sourceSnapshotEncryptionKey.kmsKeyServiceAccountRef: It only opens the snapshot, and the CRD marks it immutable.
  respelt asyncPrimaryDisk: Its one member is a reference, which is compared as a link.
  unreadable sourceImageEncryptionKey: Only its sha256 is compared, which the provider too has as an output.
ComputeFirewall:
  chosen destinationRanges: Letting them go would leave an allow rule open to ranges that the object has dropped.
  immutable networkRef: "Unconfirmed: Discovery speaks of the network only for a create, but the CRD admits the edit."
  respelt logConfig: The provider reconciles it with enableLogging. Here that field yields to the block.
ComputeForwardingRule:
  default loadBalancingScheme: The hook takes Google's EXTERNAL for an empty one, which Private Service Connect needs.
  immutable loadBalancingScheme: The CRD marks the scheme immutable.
  mutable networkTier: Discovery's patch method names the tier as what it changes.
  mutable sourceIpRanges: "Unconfirmed: the CRD marks them immutable, and Discovery does not. Google judges the patch."
  respelt portRange: In globalcomputeforwardingrule-direct, 80 comes back as 80-80. The hook takes them for one.
ComputeFutureReservation:
  chosen shareSettings.shareType: sharefuturereservation-disable ends the sharing by an edit, so it is put back to LOCAL.
  mutable aggregateReservation: Discovery's update takes any mask, and the CRD admits the edit.
  mutable shareSettings.shareType: sharefuturereservation-disable edits it in place.
  readable autoCreatedReservationsDuration: In fullreservation-duration it is sent, and no read shows it.
  readable timeWindow.duration: In basicreservation-duration it is sent, and no read shows it.
ComputeHealthCheck:
  respelt grpcHealthCheck: &port The provider ignores a port that Google fills in. Davit compares a port only if it is set.
  respelt http2HealthCheck: *port
  respelt httpHealthCheck: *port
  respelt httpsHealthCheck: *port
  respelt sslHealthCheck: *port
  respelt tcpHealthCheck: *port
ComputeImage:
  mutable description: Discovery has images.patch, which the provider does not use for the description.
  mutable family: Discovery has images.patch, which the provider does not use for the family.
  readable guestOsFeatures: Google adds the source's features. The CRD marks it immutable, so it cannot drift.
  readable licenses: Google adds the source's licences. The CRD marks it immutable, so it cannot drift.
  readable sourceImageRef: It can name a family, and a read then shows that family's image.
ComputeInstance:
  leftOut bootDisk.autoDelete: Discovery gives an attached disk's autoDelete no default, so a missing one may be false.
ComputeManagedSSLCertificate:
  leftOut type: By Discovery, a certificate without a type is self-managed.
ComputeNetwork:
  leftOut autoCreateSubnetworks: By Discovery, a network without it is a legacy network.
ComputeNetworkAttachment:
  mutable connectionPreference: Discovery's patch is a merge patch of the whole attachment, and the CRD admits the edit.
ComputeNodeGroup:
  immutable shareSettings: The CRD marks the share settings immutable.
ComputeOrganizationSecurityPolicy:
  unreadable displayName: Discovery does not call it input only, and it is the only name of a FIREWALL policy, which is the CRD's one type.
ComputePacketMirroring:
  mutable description: computepacketmirroring edits it in place.
ComputeRegionNetworkEndpointGroup:
  leftOut networkEndpointType: Discovery names no default, and its first type is not SERVERLESS.
ComputeReservation:
  respelt shareSettings.projectMap: The provider takes a project's id for its number. Davit sends the number.
ComputeResourcePolicy:
  immutable groupPlacementPolicy.availabilityDomainCount: &placement The CRD marks the whole placement policy immutable.
  immutable groupPlacementPolicy.collocation: *placement
  immutable groupPlacementPolicy.maxDistance: *placement
  immutable groupPlacementPolicy.vmCount: *placement
ComputeRouterNAT:
  chosen drainNatIps: A NAT that moves to automatic addresses cannot go on draining manual ones.
  chosen natIps: Letting them go would leave manual addresses on a NAT that moves to automatic ones.
  leftOut enableEndpointIndependentMapping: The default is the CRD's. Discovery gives none, so a missing value may be false.
ComputeSecurityPolicy:
  chosen rule: Google adds only the default rule, which stays. Letting the others go would leave them in force.
ComputeSubnetwork:
  leftOut logConfig.metadata: Discovery's default is EXCLUDE_ALL_METADATA, so a missing value does differ.
ComputeTargetGRPCProxy:
  mutable urlMapRef: Discovery's patch is a merge patch of the whole proxy, and the CRD admits the edit.
ComputeTargetHTTPProxy:
  mutable description: Discovery has targetHttpProxies.patch, which the provider does not use for the description.
  mutable httpKeepAliveTimeoutSec: Discovery has targetHttpProxies.patch, and does not call the timeout immutable.
ComputeTargetHTTPSProxy:
  mutable description: Discovery has targetHttpsProxies.patch, which the provider does not use for the description.
  mutable httpKeepAliveTimeoutSec: Discovery has targetHttpsProxies.patch, and does not call the timeout immutable.
ContainerAnalysisNote:
  serial writes: The provider's lock is the note's own name, and one object at a time writes to a resource.
ContainerAnalysisOccurrence:
  unswept list: The list also holds every finding of the project's image scans, so a sweep would rarely reach the object's own.
ContainerCluster:
  leftOut clusterAutoscaling.autoProvisioningDefaults.imageType: In containercluster, GKE shows COS_CONTAINERD unasked.
  updatable nodeConfig.hostMaintenancePolicy: The CRD marks it immutable. It is the default pool's, and the request's member is the cluster's.
DataprocAutoscalingPolicy:
  default secondaryWorkerConfig.weight: dataprocautoscalingpolicy sends no secondary weight, and shows none.
  default workerConfig.weight: dataprocautoscalingpolicy sends none. By Discovery, groups without weights count alike.
DataprocBatch:
  readable runtimeConfig.properties: Google adds properties and prefixes the keys. Discovery has no update of a batch.
DatastreamConnectionProfile:
  mutable forwardSSHConnectivity.secretRef: The CRD admits another Secret, and Discovery's patch takes any mask.
  mutable mySQLProfile.sslConfig.caCertificate: &input The CRD admits the edit, and Discovery marks it only as an input.
  mutable mySQLProfile.sslConfig.clientCertificate: *input
  mutable mySQLProfile.sslConfig.clientKey: *input
DatastreamStream:
  immutable sourceConfig.postgresqlSourceConfig.replicationSlot: Discovery marks the slot immutable.
  respelt destinationConfig.bigqueryDestinationConfig.singleTargetDataset.datasetId: The provider also takes a relative name. Davit refuses that, and asks for PROJECT:DATASET.
DevConnectAccountConnector:
  immutable providerOauthConfig.systemProviderID: Discovery and the CRD both mark the provider's id immutable.
DevConnectInsightsConfig:
  mutable artifactConfigs[].googleArtifactRegistry.artifactRegistryPackage: devconnectinsightsconfig-maximal edits it in place.
  mutable artifactConfigs[].uri: devconnectinsightsconfig-maximal edits it in place.
DiscoveryEngineDataStore:
  mutable solutionTypes: The CRD admits the edit. By Discovery, a mask with a field that cannot change is refused.
DLPDeidentifyTemplate:
  default deidentifyConfig.recordTransformations.fieldTransformations[].condition.expressions.logicalOperator: The CRD gives it no default, and by Discovery AND is the only operator.
  default deidentifyConfig.recordTransformations.recordSuppressions[].condition.expressions.logicalOperator: The CRD gives it no default, and by Discovery AND is the only operator.
DLPInspectTemplate:
  mutable inspectConfig.customInfoTypes[].dictionary: The CRD admits the edit, and a patch sends the whole of inspectConfig.
  mutable inspectConfig.customInfoTypes[].regex: The CRD admits the edit, and a patch sends the whole of inspectConfig.
  mutable inspectConfig.customInfoTypes[].storedType: The CRD admits the edit, and a patch sends the whole of inspectConfig.
  mutable inspectConfig.customInfoTypes[].surrogateType: The CRD admits the edit, and a patch sends the whole of inspectConfig.
DNSManagedZone:
  default description: &managed The default is the one that Config Connector sends, as in dnspolicy.
  leftOut description: &described The default is Config Connector's text. Google adds none, so a missing one is empty.
DNSPolicy:
  default description: *managed
  leftOut description: *described
DNSResponsePolicy:
  default description: *managed
  leftOut description: *described
DocumentAIProcessorDefaultVersion:
  mutable version: The provider's replacement is the same setDefaultProcessorVersion call, with no delete.
EdgeContainerCluster:
  mutable controlPlane.local: Config Connector admits edits of its node count, filter and policy, and Discovery does not mark them.
  mutable controlPlaneEncryption.kmsKeyRef: The CRD admits another key, and Discovery marks it only as optional.
EdgeContainerNodePool:
  mutable localDiskEncryption.kmsKeyRef: The CRD admits another key, and Discovery marks it only as optional.
EdgeContainerVpnConnection:
  immutable router: The API has no method that updates a connection.
EdgeNetworkSubnet:
  mutable networkRef: The CRD admits the edit, and Discovery marks the network only as required.
EventarcTrigger:
  mutable matchingCriteria[].attribute: The CRD admits the edit, and Discovery does not mark the filters immutable.
  mutable matchingCriteria[].value: The CRD admits the edit, and Discovery does not mark the filters immutable.
FilestoreBackup:
  immutable sourceInstanceRef: The CRD marks it immutable, and a backup that exists cannot be of another instance.
FirebaseAndroidApp:
  updatable packageName: The mask's description names it among the immutable fields.
FirebaseProject:
  unswept list: The list is of every project that the caller can see, and by Discovery it lags behind changes.
FirestoreBackupSchedule:
  mutable dailyRecurrence: &recurrence firestorebackupschedule-maximal changes from one recurrence to the other in place.
  mutable weeklyRecurrence: *recurrence
FirestoreDatabase:
  default pointInTimeRecoveryEnablement: firestoredatabase-minimal sends none, and shows it disabled.
FirestoreDocument:
  respelt fields: The provider has them as JSON text. The CRD has them as values, which the hook compares.
  unswept list: Firestore bills each listed document as a read, and the collection also holds the application's own.
FirestoreField:
  default indexConfig.indexes[].queryScope: By Discovery an index needs a scope, and the CRD gives it no default.
  unswept list: By Discovery the list needs a filter, and has only the fields with an override.
FirestoreIndex:
  readable fields: By Discovery, Google appends `__name__`. The CRD marks the list immutable, so it cannot drift.
GKEHubMembership:
  mutable authority.issuer: By Discovery it can be cleared and then set anew.
  mutable endpoint: The CRD admits the edit, and Discovery marks the endpoint only as optional.
GrafeasNote:
  serial writes: The provider's lock is the note's own name, and one object at a time writes to a resource.
HypercomputeClusterCluster:
  mutable orchestrator.slurm.loginNodes.zone: The CRD admits the edit, and Discovery marks the zone only as required.
IAMDenyPolicy:
  unswept list: By Discovery a listed policy has no rules.
IAMServiceAccountKey:
  unswept list: By Discovery only a get has the public key, which the status shows.
LicenseManagerConfiguration:
  mutable product: The CRD admits the edit, and Discovery marks the product only as required.
LoggingLogMetric:
  default metricDescriptor.unit: explicitlogmetric sends none, and shows "1".
  immutable metricDescriptor.metricKind: &descriptor By Discovery, neither the kind nor the value type can be updated.
  immutable metricDescriptor.valueType: *descriptor
MemorystoreInstance:
  default deletionProtectionEnabled: basicmemorystoreinstance sends none, and shows false.
  immutable endpoints[].connections[].pscAutoConnection: Discovery marks the connection immutable.
MetastoreService:
  default databaseType: metastoreservice-minimal sends none, and shows MySQL.
  default telemetryConfig.logFormat: Discovery has the format as optional, and the CRD gives it no default.
  mutable hiveMetastoreConfig.endpointProtocol: The CRD admits the edit. Discovery marks the database type immutable, and not this.
MonitoringMetricDescriptor:
  immutable metadata: The CRD marks the metadata immutable.
  unswept list: The list also holds the thousands of descriptors that Google defines.
MonitoringNotificationChannel:
  immutable type: "Unconfirmed: by Discovery the type decides which labels are valid, but the CRD admits the edit."
MonitoringUptimeCheckConfig:
  default period: tcpuptimecheckconfig sends 60s, which is Discovery's default too.
  readable httpCheck.headers: In httpuptimecheckconfig the values come back masked.
NetworkConnectivityInternalRange:
  immutable networkRef: Discovery marks the network immutable.
  mutable allocationOptions: networkconnectivityinternalrange-allocationoptions edits them.
NetworkConnectivityServiceConnectionPolicy:
  readable description: In serviceconnectionpolicybasic, reads go on showing the first description after an edit.
NetworkManagementConnectivityTest:
  mutable source.appEngineVersion: &source The CRD admits another source, and by Discovery a patch runs the test again.
  mutable source.cloudFunction: *source
  mutable source.cloudRunRevision: *source
NetworkSecuritySecurityProfile:
  immutable customMirroringProfile: Discovery marks its endpoint group immutable, and the CRD has no other field in it.
NetworkServicesAuthzExtension:
  chosen failOpen: Letting it go would leave requests passing while the extension is down.
NetworkServicesGateway:
  mutable addresses: The CRD admits the edit, and Discovery marks the addresses only as optional.
NetworkServicesServiceBinding:
  mutable description: &binding Discovery has a patch method, which the provider does not use.
  mutable labels: *binding
  mutable serviceRef: *binding
NetworkServicesWasmPlugin:
  readable versions: In wasmplugin-basic they are sent, and a plain read leaves them out.
OrgPolicyPolicy:
  respelt dryRunSpec.rules: &rules "Unconfirmed: the provider tolerates some difference in the rules. No recording shows one."
  respelt spec.rules: *rules
ParameterManagerParameterVersion:
  unswept list: The list has no view, and only the full one has the payload.
PrivilegedAccessManagerEntitlement:
  mutable approvalWorkflow: privilegedaccessmanagerentitlementfullfolder edits it in place.
Project:
  unswept list: The list is of every project that the caller can see, and by Discovery it lags behind changes.
PubSubSchema:
  immutable type: "Unconfirmed: Discovery's only update commits a revision of the same schema, but the CRD admits the edit."
PubSubSubscription:
  default cloudStorageConfig.maxDuration: Discovery's own default is five minutes.
  readable pushConfig.attributes: In pubsubsubscription-push they are sent, and no read shows them.
RapidMigrationAssessmentCollector:
  leftOut expectedAssetCount: rapidmigrationassessmentcollector-minimal sends 100 and is shown it. A missing count is 0.
RedisCluster:
  default deletionProtectionEnabled: basicrediscluster sends none, and shows false.
  immutable kmsKeyRef: The key is not among the fields that Discovery's update mask allows.
  immutable pscConfigs: They are not among the fields that Discovery's update mask allows.
RunJob:
  chosen template.parallelism: By Discovery, a job without it runs as many tasks at once as it can.
  chosen template.taskCount: By Discovery, a job without it has one task.
  chosen template.template.containers: &template The template is written whole, so that a dropped setting leaves the next execution.
  chosen template.template.executionEnvironment: *template
  chosen template.template.serviceAccountRef: *template
  chosen template.template.timeout: *template
  chosen template.template.vpcAccess.egress: *template
  default template.template.volumes[].emptyDir.medium: &medium By Discovery, a volume without a medium is in memory.
RunService:
  chosen traffic: By Discovery, no traffic means all to the latest revision. Letting it go would pin the old one.
  default template.volumes[].emptyDir.medium: *medium
SaasServiceMgmtRelease:
  mutable inputVariableDefaults[].type: The list is written whole, and Discovery does not mark the list immutable.
  mutable inputVariableDefaults[].variable: The list is written whole, and another name is another item.
SecretManagerSecret:
  chosen expireTime: Letting it go would leave the secret to be deleted at that time.
  mutable replication: By Discovery its encryption can be updated. The locations are refused.
SecretManagerSecretVersion:
  mutable secretData: A new value adds a version, and the old one is not changed.
SecurityCenterMuteConfig:
  default type: By the CRD and Google's Python client, a config without a type is STATIC.
  immutable type: The CRD and Google's Python client both say that it is fixed once created.
SourceRepoRepository:
  unswept list: By Discovery only a get has the size, which the status shows.
SpannerBackupSchedule:
  mutable fullBackupSpec: &spec spannerbackupschedules-fully changes from one sort of backup to the other.
  mutable incrementalBackupSpec: *spec
StorageInsightsDatasetConfig:
  mutable identity: The CRD admits the edit, and Discovery does not mark the identity immutable.
  mutable organizationNumber: The CRD admits the edit, and Discovery marks the number only as optional.
TagsTagKey:
  readable parent: Google answers with a project's number. Discovery marks it immutable, so it cannot drift.
  serial writes: The provider locks the parent, which a key's name lacks. One lock for all would hold up other tenants.
TagsTagValue:
  serial writes: The provider locks the key, which a value's name lacks. One lock for all would hold up other tenants.
VertexAIDeploymentResourcePool:
  mutable dedicatedResources: vertexaideploymentresourcepool-maximal edits them in place.
VertexAIFeatureOnlineStore:
  immutable dedicatedServingEndpoint: Discovery's update mask allows only the labels and the Bigtable settings.
  immutable encryptionSpec: Discovery's update mask allows only the labels and the Bigtable settings.
  immutable optimized: Discovery's update mask allows only the labels and the Bigtable settings.
VertexAIFeaturestore:
  immutable encryptionSpec: The key is not among the fields that Discovery's update mask allows.
VertexAIPipelineJob:
  unswept list: By Discovery the list lacks jobDetail, which the status shows.
VMwareEngineNetworkPeering:
  immutable exportCustomRoutes: &peering By Discovery, a patch changes only the description.
  immutable exportCustomRoutesWithPublicIP: *peering
  immutable importCustomRoutes: *peering
  immutable importCustomRoutesWithPublicIP: *peering
  immutable peerNetwork.computeNetworkRef: *peering
  immutable peerNetwork.vmwareEngineNetworkRef: *peering
  immutable peerNetworkType: *peering
  immutable vmwareEngineNetworkRef: *peering
VMwareEngineNetworkPolicy:
  chosen externalIP: Letting it go would leave workloads with public addresses.
  chosen internetAccess: Letting it go would leave workloads able to reach the internet.
VMwareEnginePrivateCloud:
  immutable managementCluster: By Discovery, a patch changes only the description and the encryption.
VertexAIIndex:
  readable metadata.contentsDeltaUri: The provider's read goes through vertex_ai_index_ignore_contents_delta_uri, which by its name ignores it.
WorkstationCluster:
  chosen privateClusterConfig.allowedProjects: Letting it go would leave the listed projects able to attach.
WorkstationConfig:
  mutable host.gceInstance.bootDiskSizeGB: workstationconfig-full edits the size in place.
  mutable host.gceInstance.serviceAccountRef: workstationconfig-full edits the account in place.
  mutable persistentDirectories[].gcePD.fsType: The CRD admits the edit, and Discovery does not mark the file system immutable.
  mutable persistentDirectories[].mountPath: The CRD admits the edit, and Discovery does not mark the path immutable.
