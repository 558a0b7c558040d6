# Rendered from deploy/chart by ./dev manifest. See docs/install.md.
---
# Source: davit/templates/disruption-budget.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: davit
  namespace: "cnrm-system"
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: davit

---
# Source: davit/templates/account.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: davit
  namespace: "cnrm-system"
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"

---
# Source: davit/templates/cluster-role.yaml
# What no RoleBinding can give. own-rights.yaml narrows the writes further.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: davit-cnrm-system
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
rules:
  # Settings, plugins and other installations.
  - apiGroups: [core.cnrm.cloud.google.com]
    resources: [configconnectors, configconnectorcontexts]
    verbs: [list, watch]
  - apiGroups: [core.cnrm.cloud.google.com]
    resources: [configconnectors, configconnectors/status]
    verbs: [create, patch]
  - apiGroups: [davit.dev]
    resources: [plugins, plugins/status]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [davit.dev]
    resources: [installations]
    verbs: [list, watch]
  - apiGroups: [davit.dev]
    resources: [installations]
    resourceNames: ["cnrm-system"]
    verbs: [create, patch]
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, list, watch]
  # The kinds' definitions. Deleting a CRD would delete its objects, so Davit cannot.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list, create, patch]
  # Its own admission policies, by name, because no admission policy can guard another.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
    verbs: [list]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
    resourceNames: ["davit.cnrm-system.mistakes","davit.cnrm-system.author-rights","davit.cnrm-system.require-abandon","davit.cnrm-system.plugins.davit.dev","davit.cnrm-system.configconnectorcontexts.core.cnrm.cloud.google.com"]
    verbs: [create, patch, delete]
  # Those that it had for each kind before an upgrade.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
    resourceNames: ["davit.cnrm-system.workloadidentities.davit.dev","davit.cnrm-system.accesscontextmanageraccesslevelconditions.accesscontextmanager.cnrm.cloud.google.com","davit.cnrm-system.accesscontextmanageraccesslevels.accesscontextmanager.cnrm.cloud.google.com","davit.cnrm-system.accesscontextmanageraccesspolicies.accesscontextmanager.cnrm.cloud.google.com","davit.cnrm-system.accesscontextmanagergcpuseraccessbindings.accesscontextmanager.cnrm.cloud.google.com","davit.cnrm-system.accesscontextmanagerserviceperimeterresources.accesscontextmanager.cnrm.cloud.google.com","davit.cnrm-system.accesscontextmanagerserviceperimeters.accesscontextmanager.cnrm.cloud.google.com","davit.cnrm-system.alloydbbackups.alloydb.cnrm.cloud.google.com","davit.cnrm-system.alloydbclusters.alloydb.cnrm.cloud.google.com","davit.cnrm-system.alloydbinstances.alloydb.cnrm.cloud.google.com","davit.cnrm-system.alloydbusers.alloydb.cnrm.cloud.google.com","davit.cnrm-system.apigatewayapiconfigs.apigateway.cnrm.cloud.google.com","davit.cnrm-system.apigatewayapis.apigateway.cnrm.cloud.google.com","davit.cnrm-system.apigatewaygateways.apigateway.cnrm.cloud.google.com","davit.cnrm-system.apigeeaddonsconfigs.apigee.cnrm.cloud.google.com","davit.cnrm-system.apigeeendpointattachments.apigee.cnrm.cloud.google.com","davit.cnrm-system.apigeeenvgroupattachments.apigee.cnrm.cloud.google.com","davit.cnrm-system.apigeeenvgroups.apigee.cnrm.cloud.google.com","davit.cnrm-system.apigeeenvironments.apigee.cnrm.cloud.google.com","davit.cnrm-system.apigeeinstanceattachments.apigee.cnrm.cloud.google.com","davit.cnrm-system.apigeeinstances.apigee.cnrm.cloud.google.com","davit.cnrm-system.apigeenataddresses.apigee.cnrm.cloud.google.com","davit.cnrm-system.apigeeorganizations.apigee.cnrm.cloud.google.com","davit.cnrm-system.apigeeregistryinstances.apigeeregistry.cnrm.cloud.google.com","davit.cnrm-system.apigeesyncauthorizations.apigee.cnrm.cloud.google.com","davit.cnrm-system.apihubapis.apihub.cnrm.cloud.google.com","davit.cnrm-system.apihubdeployments.apihub.cnrm.cloud.google.com","davit.cnrm-system.apihubplugins.apihub.cnrm.cloud.google.com","davit.cnrm-system.apihubruntimeprojectattachments.apihub.cnrm.cloud.google.com","davit.cnrm-system.apikeyskeys.apikeys.cnrm.cloud.google.com","davit.cnrm-system.apiquotaadjustersettings.cloudquota.cnrm.cloud.google.com","davit.cnrm-system.apiquotapreferences.cloudquota.cnrm.cloud.google.com","davit.cnrm-system.appenginedomainmappings.appengine.cnrm.cloud.google.com","davit.cnrm-system.appenginefirewallrules.appengine.cnrm.cloud.google.com","davit.cnrm-system.appengineflexibleappversions.appengine.cnrm.cloud.google.com","davit.cnrm-system.appengineservicesplittraffics.appengine.cnrm.cloud.google.com","davit.cnrm-system.appenginestandardappversions.appengine.cnrm.cloud.google.com","davit.cnrm-system.apphubapplications.apphub.cnrm.cloud.google.com","davit.cnrm-system.apphubserviceprojectattachments.apphub.cnrm.cloud.google.com","davit.cnrm-system.artifactregistryrepositories.artifactregistry.cnrm.cloud.google.com","davit.cnrm-system.artifactregistryvpcscconfigs.artifactregistry.cnrm.cloud.google.com","davit.cnrm-system.assetfeeds.asset.cnrm.cloud.google.com","davit.cnrm-system.assetsavedqueries.asset.cnrm.cloud.google.com","davit.cnrm-system.backupdrbackupplanassociations.backupdr.cnrm.cloud.google.com","davit.cnrm-system.backupdrbackupplans.backupdr.cnrm.cloud.google.com","davit.cnrm-system.backupdrbackupvaults.backupdr.cnrm.cloud.google.com","davit.cnrm-system.backupdrmanagementservers.backupdr.cnrm.cloud.google.com","davit.cnrm-system.batchjobs.batch.cnrm.cloud.google.com","davit.cnrm-system.biglakecatalogs.bigquerybiglake.cnrm.cloud.google.com","davit.cnrm-system.biglakedatabases.bigquerybiglake.cnrm.cloud.google.com","davit.cnrm-system.biglaketables.bigquerybiglake.cnrm.cloud.google.com","davit.cnrm-system.bigqueryanalyticshubdataexchanges.bigqueryanalyticshub.cnrm.cloud.google.com","davit.cnrm-system.bigqueryanalyticshublistings.bigqueryanalyticshub.cnrm.cloud.google.com","davit.cnrm-system.bigqueryconnectionconnections.bigqueryconnection.cnrm.cloud.google.com","davit.cnrm-system.bigquerydatapolicydatapolicies.bigquerydatapolicy.cnrm.cloud.google.com","davit.cnrm-system.bigquerydatasetaccesses.bigquery.cnrm.cloud.google.com","davit.cnrm-system.bigquerydatasets.bigquery.cnrm.cloud.google.com","davit.cnrm-system.bigquerydatatransferconfigs.bigquerydatatransfer.cnrm.cloud.google.com","davit.cnrm-system.bigqueryjobs.bigquery.cnrm.cloud.google.com","davit.cnrm-system.bigqueryreservationassignments.bigqueryreservation.cnrm.cloud.google.com","davit.cnrm-system.bigqueryreservationcapacitycommitments.bigqueryreservation.cnrm.cloud.google.com","davit.cnrm-system.bigqueryreservationreservations.bigqueryreservation.cnrm.cloud.google.com","davit.cnrm-system.bigqueryroutines.bigquery.cnrm.cloud.google.com","davit.cnrm-system.bigquerytables.bigquery.cnrm.cloud.google.com","davit.cnrm-system.bigtableappprofiles.bigtable.cnrm.cloud.google.com","davit.cnrm-system.bigtableauthorizedviews.bigtable.cnrm.cloud.google.com","davit.cnrm-system.bigtablebackups.bigtable.cnrm.cloud.google.com","davit.cnrm-system.bigtablegcpolicies.bigtable.cnrm.cloud.google.com","davit.cnrm-system.bigtableinstances.bigtable.cnrm.cloud.google.com","davit.cnrm-system.bigtablelogicalviews.bigtable.cnrm.cloud.google.com","davit.cnrm-system.bigtablematerializedviews.bigtable.cnrm.cloud.google.com","davit.cnrm-system.bigtabletables.bigtable.cnrm.cloud.google.com","davit.cnrm-system.billingaccounts.billing.cnrm.cloud.google.com","davit.cnrm-system.billingbudgetsbudgets.billingbudgets.cnrm.cloud.google.com","davit.cnrm-system.binaryauthorizationattestors.binaryauthorization.cnrm.cloud.google.com","davit.cnrm-system.binaryauthorizationplatformpolicies.binaryauthorization.cnrm.cloud.google.com","davit.cnrm-system.binaryauthorizationpolicies.binaryauthorization.cnrm.cloud.google.com","davit.cnrm-system.ccinsightsphrasematchers.contactcenterinsights.cnrm.cloud.google.com","davit.cnrm-system.ccinsightsqascorecards.contactcenterinsights.cnrm.cloud.google.com","davit.cnrm-system.ccinsightsviews.contactcenterinsights.cnrm.cloud.google.com","davit.cnrm-system.certificatemanagercertificateissuanceconfigs.certificatemanager.cnrm.cloud.google.com","davit.cnrm-system.certificatemanagercertificatemapentries.certificatemanager.cnrm.cloud.google.com","davit.cnrm-system.certificatemanagercertificatemaps.certificatemanager.cnrm.cloud.google.com","davit.cnrm-system.certificatemanagercertificates.certificatemanager.cnrm.cloud.google.com","davit.cnrm-system.certificatemanagerdnsauthorizations.certificatemanager.cnrm.cloud.google.com","davit.cnrm-system.cloudassetfolderfeeds.cloudasset.cnrm.cloud.google.com","davit.cnrm-system.cloudassetorganizationfeeds.cloudasset.cnrm.cloud.google.com","davit.cnrm-system.cloudassetprojectfeeds.cloudasset.cnrm.cloud.google.com","davit.cnrm-system.cloudbatchresourceallowances.batch.cnrm.cloud.google.com","davit.cnrm-system.cloudbuildtriggers.cloudbuild.cnrm.cloud.google.com","davit.cnrm-system.cloudbuildworkerpools.cloudbuild.cnrm.cloud.google.com","davit.cnrm-system.clouddeployautomations.clouddeploy.cnrm.cloud.google.com","davit.cnrm-system.clouddeploydeliverypipelines.clouddeploy.cnrm.cloud.google.com","davit.cnrm-system.clouddeploydeploypolicies.clouddeploy.cnrm.cloud.google.com","davit.cnrm-system.clouddeploytargets.clouddeploy.cnrm.cloud.google.com","davit.cnrm-system.cloudfunctions2functions.cloudfunctions2.cnrm.cloud.google.com","davit.cnrm-system.cloudfunctionsfunctions.cloudfunctions.cnrm.cloud.google.com","davit.cnrm-system.cloudidentitygroups.cloudidentity.cnrm.cloud.google.com","davit.cnrm-system.cloudidentitymemberships.cloudidentity.cnrm.cloud.google.com","davit.cnrm-system.cloudidsendpoints.cloudids.cnrm.cloud.google.com","davit.cnrm-system.cloudschedulerjobs.cloudscheduler.cnrm.cloud.google.com","davit.cnrm-system.cloudsecuritycompliancecloudcontrols.cloudsecuritycompliance.cnrm.cloud.google.com","davit.cnrm-system.cloudsecuritycomplianceframeworks.cloudsecuritycompliance.cnrm.cloud.google.com","davit.cnrm-system.cloudtalentsolutioncompanies.cloudtalentsolution.cnrm.cloud.google.com","davit.cnrm-system.colabruntimes.colab.cnrm.cloud.google.com","davit.cnrm-system.colabruntimetemplates.colab.cnrm.cloud.google.com","davit.cnrm-system.composerenvironments.composer.cnrm.cloud.google.com","davit.cnrm-system.computeaddresses.compute.cnrm.cloud.google.com","davit.cnrm-system.computeautoscalers.compute.cnrm.cloud.google.com","davit.cnrm-system.computebackendbuckets.compute.cnrm.cloud.google.com","davit.cnrm-system.computebackendbucketsignedurlkeys.compute.cnrm.cloud.google.com","davit.cnrm-system.computebackendservices.compute.cnrm.cloud.google.com","davit.cnrm-system.computebackendservicesignedurlkeys.compute.cnrm.cloud.google.com","davit.cnrm-system.computediskresourcepolicyattachments.compute.cnrm.cloud.google.com","davit.cnrm-system.computedisks.compute.cnrm.cloud.google.com","davit.cnrm-system.computeexternalvpngateways.compute.cnrm.cloud.google.com","davit.cnrm-system.computefirewallpolicies.compute.cnrm.cloud.google.com","davit.cnrm-system.computefirewallpolicyassociations.compute.cnrm.cloud.google.com","davit.cnrm-system.computefirewallpolicyrules.compute.cnrm.cloud.google.com","davit.cnrm-system.computefirewalls.compute.cnrm.cloud.google.com","davit.cnrm-system.computeforwardingrules.compute.cnrm.cloud.google.com","davit.cnrm-system.computefuturereservations.compute.cnrm.cloud.google.com","davit.cnrm-system.computeglobalnetworkendpointgroups.compute.cnrm.cloud.google.com","davit.cnrm-system.computeglobalnetworkendpoints.compute.cnrm.cloud.google.com","davit.cnrm-system.computehealthchecks.compute.cnrm.cloud.google.com","davit.cnrm-system.computehttphealthchecks.compute.cnrm.cloud.google.com","davit.cnrm-system.computehttpshealthchecks.compute.cnrm.cloud.google.com","davit.cnrm-system.computeimages.compute.cnrm.cloud.google.com","davit.cnrm-system.computeinstancegroupmanagers.compute.cnrm.cloud.google.com","davit.cnrm-system.computeinstancegroupnamedports.compute.cnrm.cloud.google.com","davit.cnrm-system.computeinstancegroups.compute.cnrm.cloud.google.com","davit.cnrm-system.computeinstances.compute.cnrm.cloud.google.com","davit.cnrm-system.computeinstancetemplates.compute.cnrm.cloud.google.com","davit.cnrm-system.computeinterconnectattachments.compute.cnrm.cloud.google.com","davit.cnrm-system.computemachineimages.compute.cnrm.cloud.google.com","davit.cnrm-system.computemanagedsslcertificates.compute.cnrm.cloud.google.com","davit.cnrm-system.computenetworkattachments.compute.cnrm.cloud.google.com","davit.cnrm-system.computenetworkedgesecurityservices.compute.cnrm.cloud.google.com","davit.cnrm-system.computenetworkendpointgroups.compute.cnrm.cloud.google.com","davit.cnrm-system.computenetworkendpoints.compute.cnrm.cloud.google.com","davit.cnrm-system.computenetworkfirewallpolicies.compute.cnrm.cloud.google.com","davit.cnrm-system.computenetworkfirewallpolicyassociations.compute.cnrm.cloud.google.com","davit.cnrm-system.computenetworkfirewallpolicyrules.compute.cnrm.cloud.google.com","davit.cnrm-system.computenetworkpeeringroutesconfigs.compute.cnrm.cloud.google.com","davit.cnrm-system.computenetworkpeerings.compute.cnrm.cloud.google.com","davit.cnrm-system.computenetworks.compute.cnrm.cloud.google.com","davit.cnrm-system.computenodegroups.compute.cnrm.cloud.google.com","davit.cnrm-system.computenodetemplates.compute.cnrm.cloud.google.com","davit.cnrm-system.computeorganizationsecuritypolicies.compute.cnrm.cloud.google.com","davit.cnrm-system.computeorganizationsecuritypolicyassociations.compute.cnrm.cloud.google.com","davit.cnrm-system.computeorganizationsecuritypolicyrules.compute.cnrm.cloud.google.com","davit.cnrm-system.computepacketmirrorings.compute.cnrm.cloud.google.com","davit.cnrm-system.computeperinstanceconfigs.compute.cnrm.cloud.google.com","davit.cnrm-system.computeprojectmetadatas.compute.cnrm.cloud.google.com","davit.cnrm-system.computeregionautoscalers.compute.cnrm.cloud.google.com","davit.cnrm-system.computeregiondiskresourcepolicyattachments.compute.cnrm.cloud.google.com","davit.cnrm-system.computeregionnetworkendpointgroups.compute.cnrm.cloud.google.com","davit.cnrm-system.computeregionperinstanceconfigs.compute.cnrm.cloud.google.com","davit.cnrm-system.computeregionsslpolicies.compute.cnrm.cloud.google.com","davit.cnrm-system.computereservations.compute.cnrm.cloud.google.com","davit.cnrm-system.computeresourcepolicies.compute.cnrm.cloud.google.com","davit.cnrm-system.computerouterinterfaces.compute.cnrm.cloud.google.com","davit.cnrm-system.computerouternats.compute.cnrm.cloud.google.com","davit.cnrm-system.computerouterpeers.compute.cnrm.cloud.google.com","davit.cnrm-system.computerouters.compute.cnrm.cloud.google.com","davit.cnrm-system.computeroutes.compute.cnrm.cloud.google.com","davit.cnrm-system.computesecuritypolicies.compute.cnrm.cloud.google.com","davit.cnrm-system.computeserviceattachments.compute.cnrm.cloud.google.com","davit.cnrm-system.computesharedvpchostprojects.compute.cnrm.cloud.google.com","davit.cnrm-system.computesharedvpcserviceprojects.compute.cnrm.cloud.google.com","davit.cnrm-system.computesnapshots.compute.cnrm.cloud.google.com","davit.cnrm-system.computesslcertificates.compute.cnrm.cloud.google.com","davit.cnrm-system.computesslpolicies.compute.cnrm.cloud.google.com","davit.cnrm-system.computesubnetworks.compute.cnrm.cloud.google.com","davit.cnrm-system.computetargetgrpcproxies.compute.cnrm.cloud.google.com","davit.cnrm-system.computetargethttpproxies.compute.cnrm.cloud.google.com","davit.cnrm-system.computetargethttpsproxies.compute.cnrm.cloud.google.com","davit.cnrm-system.computetargetinstances.compute.cnrm.cloud.google.com","davit.cnrm-system.computetargetpools.compute.cnrm.cloud.google.com","davit.cnrm-system.computetargetsslproxies.compute.cnrm.cloud.google.com","davit.cnrm-system.computetargettcpproxies.compute.cnrm.cloud.google.com","davit.cnrm-system.computetargetvpngateways.compute.cnrm.cloud.google.com","davit.cnrm-system.computeurlmaps.compute.cnrm.cloud.google.com","davit.cnrm-system.computevpngateways.compute.cnrm.cloud.google.com","davit.cnrm-system.computevpntunnels.compute.cnrm.cloud.google.com","davit.cnrm-system.configdeliveryfleetpackages.configdelivery.cnrm.cloud.google.com","davit.cnrm-system.configdeploymentgroups.configdeployment.cnrm.cloud.google.com","davit.cnrm-system.containeranalysisnotes.containeranalysis.cnrm.cloud.google.com","davit.cnrm-system.containeranalysisoccurrences.containeranalysis.cnrm.cloud.google.com","davit.cnrm-system.containerattachedclusters.containerattached.cnrm.cloud.google.com","davit.cnrm-system.containerclusters.container.cnrm.cloud.google.com","davit.cnrm-system.containernodepools.container.cnrm.cloud.google.com","davit.cnrm-system.contentwarehousesynonymsets.contentwarehouse.cnrm.cloud.google.com","davit.cnrm-system.databasemigrationconversionworkspaces.datamigration.cnrm.cloud.google.com","davit.cnrm-system.databasemigrationmigrationjobs.datamigration.cnrm.cloud.google.com","davit.cnrm-system.datacatalogpolicytags.datacatalog.cnrm.cloud.google.com","davit.cnrm-system.datacatalogtaxonomies.datacatalog.cnrm.cloud.google.com","davit.cnrm-system.dataflowflextemplatejobs.dataflow.cnrm.cloud.google.com","davit.cnrm-system.dataflowjobs.dataflow.cnrm.cloud.google.com","davit.cnrm-system.dataformrepositories.dataform.cnrm.cloud.google.com","davit.cnrm-system.dataformteamfolders.dataform.cnrm.cloud.google.com","davit.cnrm-system.datafusioninstances.datafusion.cnrm.cloud.google.com","davit.cnrm-system.datalabelinginstructions.datalabeling.cnrm.cloud.google.com","davit.cnrm-system.dataplexentrygroups.dataplex.cnrm.cloud.google.com","davit.cnrm-system.dataplexentrytypes.dataplex.cnrm.cloud.google.com","davit.cnrm-system.dataplexlakes.dataplex.cnrm.cloud.google.com","davit.cnrm-system.dataplexmetadatajobs.dataplex.cnrm.cloud.google.com","davit.cnrm-system.dataplextasks.dataplex.cnrm.cloud.google.com","davit.cnrm-system.dataplexzones.dataplex.cnrm.cloud.google.com","davit.cnrm-system.dataprocautoscalingpolicies.dataproc.cnrm.cloud.google.com","davit.cnrm-system.dataprocbatches.dataproc.cnrm.cloud.google.com","davit.cnrm-system.dataprocclusters.dataproc.cnrm.cloud.google.com","davit.cnrm-system.dataprocjobs.dataproc.cnrm.cloud.google.com","davit.cnrm-system.dataprocsessions.dataproc.cnrm.cloud.google.com","davit.cnrm-system.dataprocsessiontemplates.dataproc.cnrm.cloud.google.com","davit.cnrm-system.dataprocworkflowtemplates.dataproc.cnrm.cloud.google.com","davit.cnrm-system.datastoreindexes.datastore.cnrm.cloud.google.com","davit.cnrm-system.datastreamconnectionprofiles.datastream.cnrm.cloud.google.com","davit.cnrm-system.datastreamprivateconnections.datastream.cnrm.cloud.google.com","davit.cnrm-system.datastreamroutes.datastream.cnrm.cloud.google.com","davit.cnrm-system.datastreamstreams.datastream.cnrm.cloud.google.com","davit.cnrm-system.deploymentmanagerdeployments.deploymentmanager.cnrm.cloud.google.com","davit.cnrm-system.devconnectaccountconnectors.developerconnect.cnrm.cloud.google.com","davit.cnrm-system.devconnectinsightsconfigs.developerconnect.cnrm.cloud.google.com","davit.cnrm-system.devicestreamingsessions.devicestreaming.cnrm.cloud.google.com","davit.cnrm-system.dialogflowagents.dialogflow.cnrm.cloud.google.com","davit.cnrm-system.dialogflowcxagents.dialogflowcx.cnrm.cloud.google.com","davit.cnrm-system.dialogflowcxentitytypes.dialogflowcx.cnrm.cloud.google.com","davit.cnrm-system.dialogflowcxflows.dialogflowcx.cnrm.cloud.google.com","davit.cnrm-system.dialogflowcxintents.dialogflowcx.cnrm.cloud.google.com","davit.cnrm-system.dialogflowcxpages.dialogflowcx.cnrm.cloud.google.com","davit.cnrm-system.dialogflowcxwebhooks.dialogflowcx.cnrm.cloud.google.com","davit.cnrm-system.dialogflowentitytypes.dialogflow.cnrm.cloud.google.com","davit.cnrm-system.dialogflowfulfillments.dialogflow.cnrm.cloud.google.com","davit.cnrm-system.dialogflowintents.dialogflow.cnrm.cloud.google.com","davit.cnrm-system.dialogflowsiptrunks.dialogflow.cnrm.cloud.google.com","davit.cnrm-system.discoveryengineconversations.discoveryengine.cnrm.cloud.google.com","davit.cnrm-system.discoveryenginedatastores.discoveryengine.cnrm.cloud.google.com","davit.cnrm-system.discoveryengineengines.discoveryengine.cnrm.cloud.google.com","davit.cnrm-system.discoveryenginelicenseconfigs.discoveryengine.cnrm.cloud.google.com","davit.cnrm-system.discoveryengineservingconfigs.discoveryengine.cnrm.cloud.google.com","davit.cnrm-system.discoveryenginesessions.discoveryengine.cnrm.cloud.google.com","davit.cnrm-system.discoveryengineuserstores.discoveryengine.cnrm.cloud.google.com","davit.cnrm-system.dlpconnections.dlp.cnrm.cloud.google.com","davit.cnrm-system.dlpdeidentifytemplates.dlp.cnrm.cloud.google.com","davit.cnrm-system.dlpdiscoveryconfigs.dlp.cnrm.cloud.google.com","davit.cnrm-system.dlpinspecttemplates.dlp.cnrm.cloud.google.com","davit.cnrm-system.dlpjobtriggers.dlp.cnrm.cloud.google.com","davit.cnrm-system.dlpstoredinfotypes.dlp.cnrm.cloud.google.com","davit.cnrm-system.dnsmanagedzones.dns.cnrm.cloud.google.com","davit.cnrm-system.dnspolicies.dns.cnrm.cloud.google.com","davit.cnrm-system.dnsrecordsets.dns.cnrm.cloud.google.com","davit.cnrm-system.dnsresponsepolicies.dns.cnrm.cloud.google.com","davit.cnrm-system.dnsresponsepolicyrules.dns.cnrm.cloud.google.com","davit.cnrm-system.documentaiprocessordefaultversions.documentai.cnrm.cloud.google.com","davit.cnrm-system.documentaiprocessors.documentai.cnrm.cloud.google.com","davit.cnrm-system.documentaiprocessorversions.documentai.cnrm.cloud.google.com","davit.cnrm-system.edgecontainerclusters.edgecontainer.cnrm.cloud.google.com","davit.cnrm-system.edgecontainernodepools.edgecontainer.cnrm.cloud.google.com","davit.cnrm-system.edgecontainervpnconnections.edgecontainer.cnrm.cloud.google.com","davit.cnrm-system.edgenetworknetworks.edgenetwork.cnrm.cloud.google.com","davit.cnrm-system.edgenetworksubnets.edgenetwork.cnrm.cloud.google.com","davit.cnrm-system.essentialcontactscontacts.essentialcontacts.cnrm.cloud.google.com","davit.cnrm-system.eventarcchannelconnections.eventarc.cnrm.cloud.google.com","davit.cnrm-system.eventarcchannels.eventarc.cnrm.cloud.google.com","davit.cnrm-system.eventarcenrollments.eventarc.cnrm.cloud.google.com","davit.cnrm-system.eventarcgoogleapisources.eventarc.cnrm.cloud.google.com","davit.cnrm-system.eventarcgooglechannelconfigs.eventarc.cnrm.cloud.google.com","davit.cnrm-system.eventarctriggers.eventarc.cnrm.cloud.google.com","davit.cnrm-system.filestorebackups.filestore.cnrm.cloud.google.com","davit.cnrm-system.filestoreinstances.filestore.cnrm.cloud.google.com","davit.cnrm-system.filestoresnapshots.filestore.cnrm.cloud.google.com","davit.cnrm-system.firebaseandroidapps.firebase.cnrm.cloud.google.com","davit.cnrm-system.firebasedatabaseinstances.firebasedatabase.cnrm.cloud.google.com","davit.cnrm-system.firebasehostingchannels.firebasehosting.cnrm.cloud.google.com","davit.cnrm-system.firebasehostingsites.firebasehosting.cnrm.cloud.google.com","davit.cnrm-system.firebaseprojects.firebase.cnrm.cloud.google.com","davit.cnrm-system.firebasestoragebuckets.firebasestorage.cnrm.cloud.google.com","davit.cnrm-system.firebasewebapps.firebase.cnrm.cloud.google.com","davit.cnrm-system.firestorebackupschedules.firestore.cnrm.cloud.google.com","davit.cnrm-system.firestoredatabases.firestore.cnrm.cloud.google.com","davit.cnrm-system.firestoredocuments.firestore.cnrm.cloud.google.com","davit.cnrm-system.firestorefields.firestore.cnrm.cloud.google.com","davit.cnrm-system.firestoreindexes.firestore.cnrm.cloud.google.com","davit.cnrm-system.folders.resourcemanager.cnrm.cloud.google.com","davit.cnrm-system.geminidataanalyticsconversations.geminidataanalytics.cnrm.cloud.google.com","davit.cnrm-system.gkebackupbackupchannels.gkebackup.cnrm.cloud.google.com","davit.cnrm-system.gkebackupbackupplans.gkebackup.cnrm.cloud.google.com","davit.cnrm-system.gkebackupbackups.gkebackup.cnrm.cloud.google.com","davit.cnrm-system.gkebackuprestoreplans.gkebackup.cnrm.cloud.google.com","davit.cnrm-system.gkebackuprestores.gkebackup.cnrm.cloud.google.com","davit.cnrm-system.gkehubfeaturememberships.gkehub.cnrm.cloud.google.com","davit.cnrm-system.gkehubfeatures.gkehub.cnrm.cloud.google.com","davit.cnrm-system.gkehubfleets.gkehub.cnrm.cloud.google.com","davit.cnrm-system.gkehubmembershipbindings.gkehub.cnrm.cloud.google.com","davit.cnrm-system.gkehubmemberships.gkehub.cnrm.cloud.google.com","davit.cnrm-system.gkehubnamespaces.gkehub.cnrm.cloud.google.com","davit.cnrm-system.gkehubscoperbacrolebindings.gkehub.cnrm.cloud.google.com","davit.cnrm-system.gkehubscopes.gkehub.cnrm.cloud.google.com","davit.cnrm-system.gkemulticloudattachedclusters.gkemulticloud.cnrm.cloud.google.com","davit.cnrm-system.grafeasnotes.grafeas.cnrm.cloud.google.com","davit.cnrm-system.healthcareconsentstores.healthcare.cnrm.cloud.google.com","davit.cnrm-system.healthcaredatasets.healthcare.cnrm.cloud.google.com","davit.cnrm-system.healthcaredicomstores.healthcare.cnrm.cloud.google.com","davit.cnrm-system.healthcarefhirstores.healthcare.cnrm.cloud.google.com","davit.cnrm-system.healthcarehl7v2stores.healthcare.cnrm.cloud.google.com","davit.cnrm-system.hypercomputeclusterclusters.hypercomputecluster.cnrm.cloud.google.com","davit.cnrm-system.iamauditconfigs.iam.cnrm.cloud.google.com","davit.cnrm-system.iamcustomroles.iam.cnrm.cloud.google.com","davit.cnrm-system.iamdenypolicies.iam.cnrm.cloud.google.com","davit.cnrm-system.iampartialpolicies.iam.cnrm.cloud.google.com","davit.cnrm-system.iampolicies.iam.cnrm.cloud.google.com","davit.cnrm-system.iampolicymembers.iam.cnrm.cloud.google.com","davit.cnrm-system.iamserviceaccountkeys.iam.cnrm.cloud.google.com","davit.cnrm-system.iamserviceaccounts.iam.cnrm.cloud.google.com","davit.cnrm-system.iamworkforcepoolproviders.iam.cnrm.cloud.google.com","davit.cnrm-system.iamworkforcepools.iam.cnrm.cloud.google.com","davit.cnrm-system.iamworkloadidentitypoolproviders.iam.cnrm.cloud.google.com","davit.cnrm-system.iamworkloadidentitypools.iam.cnrm.cloud.google.com","davit.cnrm-system.iapbrands.iap.cnrm.cloud.google.com","davit.cnrm-system.iapidentityawareproxyclients.iap.cnrm.cloud.google.com","davit.cnrm-system.iapsettings.iap.cnrm.cloud.google.com","davit.cnrm-system.identityplatformconfigs.identityplatform.cnrm.cloud.google.com","davit.cnrm-system.identityplatformdefaultsupportedidpconfigs.identityplatform.cnrm.cloud.google.com","davit.cnrm-system.identityplatforminboundsamlconfigs.identityplatform.cnrm.cloud.google.com","davit.cnrm-system.identityplatformoauthidpconfigs.identityplatform.cnrm.cloud.google.com","davit.cnrm-system.identityplatformprojectdefaultconfigs.identityplatform.cnrm.cloud.google.com","davit.cnrm-system.identityplatformtenantdefaultsupportedidpconfigs.identityplatform.cnrm.cloud.google.com","davit.cnrm-system.identityplatformtenantinboundsamlconfigs.identityplatform.cnrm.cloud.google.com","davit.cnrm-system.identityplatformtenantoauthidpconfigs.identityplatform.cnrm.cloud.google.com","davit.cnrm-system.identityplatformtenants.identityplatform.cnrm.cloud.google.com","davit.cnrm-system.kmsautokeyconfigs.kms.cnrm.cloud.google.com","davit.cnrm-system.kmscryptokeys.kms.cnrm.cloud.google.com","davit.cnrm-system.kmscryptokeyversions.kms.cnrm.cloud.google.com","davit.cnrm-system.kmsimportjobs.kms.cnrm.cloud.google.com","davit.cnrm-system.kmskeyhandles.kms.cnrm.cloud.google.com","davit.cnrm-system.kmskeyringimportjobs.kms.cnrm.cloud.google.com","davit.cnrm-system.kmskeyrings.kms.cnrm.cloud.google.com","davit.cnrm-system.kmssecretciphertexts.kms.cnrm.cloud.google.com","davit.cnrm-system.licensemanagerconfigurations.licensemanager.cnrm.cloud.google.com","davit.cnrm-system.logginglinks.logging.cnrm.cloud.google.com","davit.cnrm-system.logginglogbuckets.logging.cnrm.cloud.google.com","davit.cnrm-system.logginglogexclusions.logging.cnrm.cloud.google.com","davit.cnrm-system.logginglogmetrics.logging.cnrm.cloud.google.com","davit.cnrm-system.logginglogsinks.logging.cnrm.cloud.google.com","davit.cnrm-system.logginglogviews.logging.cnrm.cloud.google.com","davit.cnrm-system.managedkafkaclusters.managedkafka.cnrm.cloud.google.com","davit.cnrm-system.managedkafkatopics.managedkafka.cnrm.cloud.google.com","davit.cnrm-system.memcacheinstances.memcache.cnrm.cloud.google.com","davit.cnrm-system.memorystoreinstanceendpoints.memorystore.cnrm.cloud.google.com","davit.cnrm-system.memorystoreinstances.memorystore.cnrm.cloud.google.com","davit.cnrm-system.metastorebackups.metastore.cnrm.cloud.google.com","davit.cnrm-system.metastorefederations.metastore.cnrm.cloud.google.com","davit.cnrm-system.metastoreservices.metastore.cnrm.cloud.google.com","davit.cnrm-system.migrationcentergroups.migrationcenter.cnrm.cloud.google.com","davit.cnrm-system.modelarmortemplates.modelarmor.cnrm.cloud.google.com","davit.cnrm-system.monitoringalertpolicies.monitoring.cnrm.cloud.google.com","davit.cnrm-system.monitoringdashboards.monitoring.cnrm.cloud.google.com","davit.cnrm-system.monitoringgroups.monitoring.cnrm.cloud.google.com","davit.cnrm-system.monitoringmetricdescriptors.monitoring.cnrm.cloud.google.com","davit.cnrm-system.monitoringmonitoredprojects.monitoring.cnrm.cloud.google.com","davit.cnrm-system.monitoringnotificationchannels.monitoring.cnrm.cloud.google.com","davit.cnrm-system.monitoringservicelevelobjectives.monitoring.cnrm.cloud.google.com","davit.cnrm-system.monitoringservices.monitoring.cnrm.cloud.google.com","davit.cnrm-system.monitoringuptimecheckconfigs.monitoring.cnrm.cloud.google.com","davit.cnrm-system.netappbackuppolicies.netapp.cnrm.cloud.google.com","davit.cnrm-system.networkconnectivityhubs.networkconnectivity.cnrm.cloud.google.com","davit.cnrm-system.networkconnectivityinternalranges.networkconnectivity.cnrm.cloud.google.com","davit.cnrm-system.networkconnectivityregionalendpoints.networkconnectivity.cnrm.cloud.google.com","davit.cnrm-system.networkconnectivityserviceconnectionpolicies.networkconnectivity.cnrm.cloud.google.com","davit.cnrm-system.networkconnectivityspokes.networkconnectivity.cnrm.cloud.google.com","davit.cnrm-system.networkmanagementconnectivitytests.networkmanagement.cnrm.cloud.google.com","davit.cnrm-system.networkmanagementvpcflowlogsconfigs.networkmanagement.cnrm.cloud.google.com","davit.cnrm-system.networksecurityauthorizationpolicies.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecurityauthzpolicies.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecuritybackendauthenticationconfigs.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecurityclienttlspolicies.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecuritydnsthreatdetectors.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecurityfirewallendpointassociations.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecurityfirewallendpoints.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecuritygatewaysecuritypolicies.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecurityinterceptendpointgroups.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecuritymirroringdeployments.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecuritymirroringendpointgroups.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecuritysacrealms.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecuritysecurityprofilegroups.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecuritysecurityprofiles.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecurityservertlspolicies.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecuritytlsinspectionpolicies.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networksecurityurllists.networksecurity.cnrm.cloud.google.com","davit.cnrm-system.networkservicesauthzextensions.networkservices.cnrm.cloud.google.com","davit.cnrm-system.networkservicesendpointpolicies.networkservices.cnrm.cloud.google.com","davit.cnrm-system.networkservicesgateways.networkservices.cnrm.cloud.google.com","davit.cnrm-system.networkservicesgrpcroutes.networkservices.cnrm.cloud.google.com","davit.cnrm-system.networkserviceshttproutes.networkservices.cnrm.cloud.google.com","davit.cnrm-system.networkserviceslbrouteextensions.networkservices.cnrm.cloud.google.com","davit.cnrm-system.networkservicesmeshes.networkservices.cnrm.cloud.google.com","davit.cnrm-system.networkservicesservicebindings.networkservices.cnrm.cloud.google.com","davit.cnrm-system.networkservicestcproutes.networkservices.cnrm.cloud.google.com","davit.cnrm-system.networkservicestlsroutes.networkservices.cnrm.cloud.google.com","davit.cnrm-system.networkserviceswasmplugins.networkservices.cnrm.cloud.google.com","davit.cnrm-system.notebookinstances.notebooks.cnrm.cloud.google.com","davit.cnrm-system.notebookinstancev2s.notebooks.cnrm.cloud.google.com","davit.cnrm-system.notebooksenvironments.notebooks.cnrm.cloud.google.com","davit.cnrm-system.notebooksexecutions.notebooks.cnrm.cloud.google.com","davit.cnrm-system.notebooksschedules.notebooks.cnrm.cloud.google.com","davit.cnrm-system.orgpolicycustomconstraints.orgpolicy.cnrm.cloud.google.com","davit.cnrm-system.orgpolicypolicies.orgpolicy.cnrm.cloud.google.com","davit.cnrm-system.osconfigguestpolicies.osconfig.cnrm.cloud.google.com","davit.cnrm-system.osconfigospolicyassignments.osconfig.cnrm.cloud.google.com","davit.cnrm-system.osconfigpatchdeployments.osconfig.cnrm.cloud.google.com","davit.cnrm-system.osloginsshpublickeys.oslogin.cnrm.cloud.google.com","davit.cnrm-system.parametermanagerparameters.parametermanager.cnrm.cloud.google.com","davit.cnrm-system.parametermanagerparameterversions.parametermanager.cnrm.cloud.google.com","davit.cnrm-system.privatecacapools.privateca.cnrm.cloud.google.com","davit.cnrm-system.privatecacertificateauthorities.privateca.cnrm.cloud.google.com","davit.cnrm-system.privatecacertificates.privateca.cnrm.cloud.google.com","davit.cnrm-system.privatecacertificatetemplates.privateca.cnrm.cloud.google.com","davit.cnrm-system.privilegedaccessmanagerentitlements.privilegedaccessmanager.cnrm.cloud.google.com","davit.cnrm-system.projects.resourcemanager.cnrm.cloud.google.com","davit.cnrm-system.pubsublitereservations.pubsublite.cnrm.cloud.google.com","davit.cnrm-system.pubsublitesubscriptions.pubsublite.cnrm.cloud.google.com","davit.cnrm-system.pubsublitetopics.pubsublite.cnrm.cloud.google.com","davit.cnrm-system.pubsubschemas.pubsub.cnrm.cloud.google.com","davit.cnrm-system.pubsubsnapshots.pubsub.cnrm.cloud.google.com","davit.cnrm-system.pubsubsubscriptions.pubsub.cnrm.cloud.google.com","davit.cnrm-system.pubsubtopics.pubsub.cnrm.cloud.google.com","davit.cnrm-system.rapidmigrationassessmentcollectors.rapidmigrationassessment.cnrm.cloud.google.com","davit.cnrm-system.recaptchaenterprisefirewallpolicies.recaptchaenterprise.cnrm.cloud.google.com","davit.cnrm-system.recaptchaenterprisekeys.recaptchaenterprise.cnrm.cloud.google.com","davit.cnrm-system.redisclusters.redis.cnrm.cloud.google.com","davit.cnrm-system.redisinstances.redis.cnrm.cloud.google.com","davit.cnrm-system.resourcemanagerliens.resourcemanager.cnrm.cloud.google.com","davit.cnrm-system.resourcemanagerpolicies.resourcemanager.cnrm.cloud.google.com","davit.cnrm-system.runjobs.run.cnrm.cloud.google.com","davit.cnrm-system.runservices.run.cnrm.cloud.google.com","davit.cnrm-system.saasservicemgmtreleases.saasservicemgmt.cnrm.cloud.google.com","davit.cnrm-system.secretmanagersecrets.secretmanager.cnrm.cloud.google.com","davit.cnrm-system.secretmanagersecretversions.secretmanager.cnrm.cloud.google.com","davit.cnrm-system.securesourcemanagerinstances.securesourcemanager.cnrm.cloud.google.com","davit.cnrm-system.securesourcemanagerrepositories.securesourcemanager.cnrm.cloud.google.com","davit.cnrm-system.securitycenterbigqueryexports.securitycenter.cnrm.cloud.google.com","davit.cnrm-system.securitycentermanagementeventthreatdetectioncustommodules.securitycentermanagement.cnrm.cloud.google.com","davit.cnrm-system.securitycentermuteconfigs.securitycenter.cnrm.cloud.google.com","davit.cnrm-system.securitycenternotificationconfigs.securitycenter.cnrm.cloud.google.com","davit.cnrm-system.securitycentersources.securitycenter.cnrm.cloud.google.com","davit.cnrm-system.servicedirectoryendpoints.servicedirectory.cnrm.cloud.google.com","davit.cnrm-system.servicedirectorynamespaces.servicedirectory.cnrm.cloud.google.com","davit.cnrm-system.servicedirectoryservices.servicedirectory.cnrm.cloud.google.com","davit.cnrm-system.serviceidentities.serviceusage.cnrm.cloud.google.com","davit.cnrm-system.servicenetworkingconnections.servicenetworking.cnrm.cloud.google.com","davit.cnrm-system.servicenetworkingpeereddnsdomains.servicenetworking.cnrm.cloud.google.com","davit.cnrm-system.services.serviceusage.cnrm.cloud.google.com","davit.cnrm-system.serviceusageconsumerquotaoverrides.serviceusage.cnrm.cloud.google.com","davit.cnrm-system.sourcereporepositories.sourcerepo.cnrm.cloud.google.com","davit.cnrm-system.spannerbackupschedules.spanner.cnrm.cloud.google.com","davit.cnrm-system.spannerdatabases.spanner.cnrm.cloud.google.com","davit.cnrm-system.spannerinstanceconfigs.spanner.cnrm.cloud.google.com","davit.cnrm-system.spannerinstances.spanner.cnrm.cloud.google.com","davit.cnrm-system.speechcustomclasses.speech.cnrm.cloud.google.com","davit.cnrm-system.speechphrasesets.speech.cnrm.cloud.google.com","davit.cnrm-system.speechrecognizers.speech.cnrm.cloud.google.com","davit.cnrm-system.sqldatabases.sql.cnrm.cloud.google.com","davit.cnrm-system.sqlinstances.sql.cnrm.cloud.google.com","davit.cnrm-system.sqlsslcerts.sql.cnrm.cloud.google.com","davit.cnrm-system.sqlusers.sql.cnrm.cloud.google.com","davit.cnrm-system.storageanywherecaches.storage.cnrm.cloud.google.com","davit.cnrm-system.storagebucketaccesscontrols.storage.cnrm.cloud.google.com","davit.cnrm-system.storagebuckets.storage.cnrm.cloud.google.com","davit.cnrm-system.storagedefaultobjectaccesscontrols.storage.cnrm.cloud.google.com","davit.cnrm-system.storagefolders.storage.cnrm.cloud.google.com","davit.cnrm-system.storagehmackeys.storage.cnrm.cloud.google.com","davit.cnrm-system.storageinsightsdatasetconfigs.storageinsights.cnrm.cloud.google.com","davit.cnrm-system.storagemanagedfolders.storage.cnrm.cloud.google.com","davit.cnrm-system.storagenotifications.storage.cnrm.cloud.google.com","davit.cnrm-system.storagetransferagentpools.storagetransfer.cnrm.cloud.google.com","davit.cnrm-system.storagetransferjobs.storagetransfer.cnrm.cloud.google.com","davit.cnrm-system.tagslocationtagbindings.tags.cnrm.cloud.google.com","davit.cnrm-system.tagstagbindings.tags.cnrm.cloud.google.com","davit.cnrm-system.tagstagkeys.tags.cnrm.cloud.google.com","davit.cnrm-system.tagstagvalues.tags.cnrm.cloud.google.com","davit.cnrm-system.tasksqueues.cloudtasks.cnrm.cloud.google.com","davit.cnrm-system.tpunodes.tpu.cnrm.cloud.google.com","davit.cnrm-system.vectorsearchcollections.vectorsearch.cnrm.cloud.google.com","davit.cnrm-system.vertexaidatasets.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaideploymentresourcepools.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaiendpoints.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaiexamplestores.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaifeaturegroups.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaifeatureonlinestores.aiplatform.cnrm.cloud.google.com","davit.cnrm-system.vertexaifeaturestoreentitytypefeatures.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaifeaturestoreentitytypes.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaifeaturestores.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaiindexendpoints.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaiindexes.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaimetadatastores.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaipipelinejobs.aiplatform.cnrm.cloud.google.com","davit.cnrm-system.vertexaitensorboardexperiments.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaitensorboards.vertexai.cnrm.cloud.google.com","davit.cnrm-system.vertexaitrainingpipelines.aiplatform.cnrm.cloud.google.com","davit.cnrm-system.videostitchercdnkeys.videostitcher.cnrm.cloud.google.com","davit.cnrm-system.visionproducts.vision.cnrm.cloud.google.com","davit.cnrm-system.vmwareengineexternalaccessrules.vmwareengine.cnrm.cloud.google.com","davit.cnrm-system.vmwareengineexternaladdresses.vmwareengine.cnrm.cloud.google.com","davit.cnrm-system.vmwareenginenetworkpeerings.vmwareengine.cnrm.cloud.google.com","davit.cnrm-system.vmwareenginenetworkpolicies.vmwareengine.cnrm.cloud.google.com","davit.cnrm-system.vmwareenginenetworks.vmwareengine.cnrm.cloud.google.com","davit.cnrm-system.vmwareengineprivateclouds.vmwareengine.cnrm.cloud.google.com","davit.cnrm-system.vmwareengineprivateconnections.vmwareengine.cnrm.cloud.google.com","davit.cnrm-system.vpcaccessconnectors.vpcaccess.cnrm.cloud.google.com","davit.cnrm-system.workflowsexecutions.workflowexecutions.cnrm.cloud.google.com","davit.cnrm-system.workflowsworkflows.workflows.cnrm.cloud.google.com","davit.cnrm-system.workloadmanagerevaluations.workloadmanager.cnrm.cloud.google.com","davit.cnrm-system.workstationclusters.workstations.cnrm.cloud.google.com","davit.cnrm-system.workstationconfigs.workstations.cnrm.cloud.google.com","davit.cnrm-system.workstations.workstations.cnrm.cloud.google.com","davit.cnrm-system.plugin-0","davit.cnrm-system.plugin-1","davit.cnrm-system.plugin-2","davit.cnrm-system.plugin-3","davit.cnrm-system.plugin-4","davit.cnrm-system.plugin-5","davit.cnrm-system.plugin-6","davit.cnrm-system.plugin-7","davit.cnrm-system.plugin-8","davit.cnrm-system.plugin-9","davit.cnrm-system.plugin-10","davit.cnrm-system.plugin-11","davit.cnrm-system.plugin-12","davit.cnrm-system.plugin-13","davit.cnrm-system.plugin-14","davit.cnrm-system.plugin-15","davit.cnrm-system.plugin-16","davit.cnrm-system.plugin-17","davit.cnrm-system.plugin-18","davit.cnrm-system.plugin-19","davit.cnrm-system.plugin-20","davit.cnrm-system.plugin-21","davit.cnrm-system.plugin-22","davit.cnrm-system.plugin-23","davit.cnrm-system.plugin-24","davit.cnrm-system.plugin-25","davit.cnrm-system.plugin-26","davit.cnrm-system.plugin-27","davit.cnrm-system.plugin-28","davit.cnrm-system.plugin-29","davit.cnrm-system.plugin-30","davit.cnrm-system.plugin-31","davit.cnrm-system.plugin-32","davit.cnrm-system.plugin-33","davit.cnrm-system.plugin-34","davit.cnrm-system.plugin-35","davit.cnrm-system.plugin-36","davit.cnrm-system.plugin-37","davit.cnrm-system.plugin-38","davit.cnrm-system.plugin-39","davit.cnrm-system.plugin-40","davit.cnrm-system.plugin-41","davit.cnrm-system.plugin-42","davit.cnrm-system.plugin-43","davit.cnrm-system.plugin-44","davit.cnrm-system.plugin-45","davit.cnrm-system.plugin-46","davit.cnrm-system.plugin-47","davit.cnrm-system.plugin-48","davit.cnrm-system.plugin-49","davit.cnrm-system.plugin-50","davit.cnrm-system.plugin-51","davit.cnrm-system.plugin-52","davit.cnrm-system.plugin-53","davit.cnrm-system.plugin-54","davit.cnrm-system.plugin-55","davit.cnrm-system.plugin-56","davit.cnrm-system.plugin-57","davit.cnrm-system.plugin-58","davit.cnrm-system.plugin-59","davit.cnrm-system.plugin-60","davit.cnrm-system.plugin-61","davit.cnrm-system.plugin-62","davit.cnrm-system.plugin-63","davit.cnrm-system.plugin-64","davit.cnrm-system.plugin-65","davit.cnrm-system.plugin-66","davit.cnrm-system.plugin-67","davit.cnrm-system.plugin-68","davit.cnrm-system.plugin-69","davit.cnrm-system.plugin-70","davit.cnrm-system.plugin-71","davit.cnrm-system.plugin-72","davit.cnrm-system.plugin-73","davit.cnrm-system.plugin-74","davit.cnrm-system.plugin-75","davit.cnrm-system.plugin-76","davit.cnrm-system.plugin-77","davit.cnrm-system.plugin-78","davit.cnrm-system.plugin-79","davit.cnrm-system.plugin-80","davit.cnrm-system.plugin-81","davit.cnrm-system.plugin-82","davit.cnrm-system.plugin-83","davit.cnrm-system.plugin-84","davit.cnrm-system.plugin-85","davit.cnrm-system.plugin-86","davit.cnrm-system.plugin-87","davit.cnrm-system.plugin-88","davit.cnrm-system.plugin-89","davit.cnrm-system.plugin-90","davit.cnrm-system.plugin-91","davit.cnrm-system.plugin-92","davit.cnrm-system.plugin-93","davit.cnrm-system.plugin-94","davit.cnrm-system.plugin-95","davit.cnrm-system.plugin-96","davit.cnrm-system.plugin-97","davit.cnrm-system.plugin-98","davit.cnrm-system.plugin-99","davit.cnrm-system.plugin-100","davit.cnrm-system.plugin-101","davit.cnrm-system.plugin-102","davit.cnrm-system.plugin-103","davit.cnrm-system.plugin-104","davit.cnrm-system.plugin-105","davit.cnrm-system.plugin-106","davit.cnrm-system.plugin-107","davit.cnrm-system.plugin-108","davit.cnrm-system.plugin-109","davit.cnrm-system.plugin-110","davit.cnrm-system.plugin-111","davit.cnrm-system.plugin-112","davit.cnrm-system.plugin-113","davit.cnrm-system.plugin-114","davit.cnrm-system.plugin-115","davit.cnrm-system.plugin-116","davit.cnrm-system.plugin-117","davit.cnrm-system.plugin-118","davit.cnrm-system.plugin-119","davit.cnrm-system.plugin-120","davit.cnrm-system.plugin-121","davit.cnrm-system.plugin-122","davit.cnrm-system.plugin-123","davit.cnrm-system.plugin-124","davit.cnrm-system.plugin-125","davit.cnrm-system.plugin-126","davit.cnrm-system.plugin-127","davit.cnrm-system.plugin-128","davit.cnrm-system.plugin-129","davit.cnrm-system.plugin-130","davit.cnrm-system.plugin-131","davit.cnrm-system.plugin-132","davit.cnrm-system.plugin-133","davit.cnrm-system.plugin-134","davit.cnrm-system.plugin-135","davit.cnrm-system.plugin-136","davit.cnrm-system.plugin-137","davit.cnrm-system.plugin-138","davit.cnrm-system.plugin-139","davit.cnrm-system.plugin-140","davit.cnrm-system.plugin-141","davit.cnrm-system.plugin-142","davit.cnrm-system.plugin-143","davit.cnrm-system.plugin-144","davit.cnrm-system.plugin-145","davit.cnrm-system.plugin-146","davit.cnrm-system.plugin-147","davit.cnrm-system.plugin-148","davit.cnrm-system.plugin-149","davit.cnrm-system.plugin-150","davit.cnrm-system.plugin-151","davit.cnrm-system.plugin-152","davit.cnrm-system.plugin-153","davit.cnrm-system.plugin-154","davit.cnrm-system.plugin-155","davit.cnrm-system.plugin-156","davit.cnrm-system.plugin-157","davit.cnrm-system.plugin-158","davit.cnrm-system.plugin-159","davit.cnrm-system.plugin-160","davit.cnrm-system.plugin-161","davit.cnrm-system.plugin-162","davit.cnrm-system.plugin-163","davit.cnrm-system.plugin-164","davit.cnrm-system.plugin-165","davit.cnrm-system.plugin-166","davit.cnrm-system.plugin-167","davit.cnrm-system.plugin-168","davit.cnrm-system.plugin-169","davit.cnrm-system.plugin-170","davit.cnrm-system.plugin-171","davit.cnrm-system.plugin-172","davit.cnrm-system.plugin-173","davit.cnrm-system.plugin-174","davit.cnrm-system.plugin-175","davit.cnrm-system.plugin-176","davit.cnrm-system.plugin-177","davit.cnrm-system.plugin-178","davit.cnrm-system.plugin-179","davit.cnrm-system.plugin-180","davit.cnrm-system.plugin-181","davit.cnrm-system.plugin-182","davit.cnrm-system.plugin-183","davit.cnrm-system.plugin-184","davit.cnrm-system.plugin-185","davit.cnrm-system.plugin-186","davit.cnrm-system.plugin-187","davit.cnrm-system.plugin-188","davit.cnrm-system.plugin-189","davit.cnrm-system.plugin-190","davit.cnrm-system.plugin-191","davit.cnrm-system.plugin-192","davit.cnrm-system.plugin-193","davit.cnrm-system.plugin-194","davit.cnrm-system.plugin-195","davit.cnrm-system.plugin-196","davit.cnrm-system.plugin-197","davit.cnrm-system.plugin-198","davit.cnrm-system.plugin-199","davit.cnrm-system.plugin-200","davit.cnrm-system.plugin-201","davit.cnrm-system.plugin-202","davit.cnrm-system.plugin-203","davit.cnrm-system.plugin-204","davit.cnrm-system.plugin-205","davit.cnrm-system.plugin-206","davit.cnrm-system.plugin-207","davit.cnrm-system.plugin-208","davit.cnrm-system.plugin-209","davit.cnrm-system.plugin-210","davit.cnrm-system.plugin-211","davit.cnrm-system.plugin-212","davit.cnrm-system.plugin-213","davit.cnrm-system.plugin-214","davit.cnrm-system.plugin-215","davit.cnrm-system.plugin-216","davit.cnrm-system.plugin-217","davit.cnrm-system.plugin-218","davit.cnrm-system.plugin-219","davit.cnrm-system.plugin-220","davit.cnrm-system.plugin-221","davit.cnrm-system.plugin-222","davit.cnrm-system.plugin-223","davit.cnrm-system.plugin-224","davit.cnrm-system.plugin-225","davit.cnrm-system.plugin-226","davit.cnrm-system.plugin-227","davit.cnrm-system.plugin-228","davit.cnrm-system.plugin-229","davit.cnrm-system.plugin-230","davit.cnrm-system.plugin-231","davit.cnrm-system.plugin-232","davit.cnrm-system.plugin-233","davit.cnrm-system.plugin-234","davit.cnrm-system.plugin-235","davit.cnrm-system.plugin-236","davit.cnrm-system.plugin-237","davit.cnrm-system.plugin-238","davit.cnrm-system.plugin-239","davit.cnrm-system.plugin-240","davit.cnrm-system.plugin-241","davit.cnrm-system.plugin-242","davit.cnrm-system.plugin-243","davit.cnrm-system.plugin-244","davit.cnrm-system.plugin-245","davit.cnrm-system.plugin-246","davit.cnrm-system.plugin-247","davit.cnrm-system.plugin-248","davit.cnrm-system.plugin-249","davit.cnrm-system.plugin-250","davit.cnrm-system.plugin-251","davit.cnrm-system.plugin-252","davit.cnrm-system.plugin-253","davit.cnrm-system.plugin-254","davit.cnrm-system.plugin-255"]
    verbs: [delete]
  # Whether a tenant may refer to another namespace.
  - apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
    verbs: [create]
  # Whether Config Connector still runs, in any namespace, and which of its webhooks are left.
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [statefulsets]
    verbs: [list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list]
  # Taking the ConfigConnector off the owners of what must outlive it.
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: ["cnrm-system"]
    verbs: [patch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    resourceNames: [cnrm-admin, cnrm-viewer]
    verbs: [get, patch]
---
# Source: davit/templates/manager-role.yaml
# Config Connector's webhook lets only a name like its managers' pin a project or record an id.
# Davit acts under this one for a write that the webhook has refused. No such account exists.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: davit.cnrm-system.as-manager
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
rules:
  - apiGroups:
      - accesscontextmanager.cnrm.cloud.google.com
      - aiplatform.cnrm.cloud.google.com
      - alloydb.cnrm.cloud.google.com
      - analytics.cnrm.cloud.google.com
      - apigateway.cnrm.cloud.google.com
      - apigee.cnrm.cloud.google.com
      - apigeeregistry.cnrm.cloud.google.com
      - apihub.cnrm.cloud.google.com
      - apikeys.cnrm.cloud.google.com
      - appengine.cnrm.cloud.google.com
      - apphub.cnrm.cloud.google.com
      - appoptimize.cnrm.cloud.google.com
      - artifactregistry.cnrm.cloud.google.com
      - asset.cnrm.cloud.google.com
      - assuredworkloads.cnrm.cloud.google.com
      - automl.cnrm.cloud.google.com
      - backupdr.cnrm.cloud.google.com
      - batch.cnrm.cloud.google.com
      - beyondcorp.cnrm.cloud.google.com
      - bigquery.cnrm.cloud.google.com
      - bigqueryanalyticshub.cnrm.cloud.google.com
      - bigquerybiglake.cnrm.cloud.google.com
      - bigqueryconnection.cnrm.cloud.google.com
      - bigquerydatapolicy.cnrm.cloud.google.com
      - bigquerydatatransfer.cnrm.cloud.google.com
      - bigquerymigration.cnrm.cloud.google.com
      - bigqueryreservation.cnrm.cloud.google.com
      - bigtable.cnrm.cloud.google.com
      - billing.cnrm.cloud.google.com
      - billingbudgets.cnrm.cloud.google.com
      - binaryauthorization.cnrm.cloud.google.com
      - blockchainnodeengine.cnrm.cloud.google.com
      - certificatemanager.cnrm.cloud.google.com
      - ces.cnrm.cloud.google.com
      - cloudasset.cnrm.cloud.google.com
      - cloudbuild.cnrm.cloud.google.com
      - clouddeploy.cnrm.cloud.google.com
      - clouddms.cnrm.cloud.google.com
      - cloudfunctions.cnrm.cloud.google.com
      - cloudfunctions2.cnrm.cloud.google.com
      - cloudidentity.cnrm.cloud.google.com
      - cloudids.cnrm.cloud.google.com
      - cloudiot.cnrm.cloud.google.com
      - cloudquota.cnrm.cloud.google.com
      - cloudscheduler.cnrm.cloud.google.com
      - cloudsecuritycompliance.cnrm.cloud.google.com
      - cloudtalentsolution.cnrm.cloud.google.com
      - cloudtasks.cnrm.cloud.google.com
      - colab.cnrm.cloud.google.com
      - composer.cnrm.cloud.google.com
      - compute.cnrm.cloud.google.com
      - configcontroller.cnrm.cloud.google.com
      - configdelivery.cnrm.cloud.google.com
      - configdeployment.cnrm.cloud.google.com
      - connectors.cnrm.cloud.google.com
      - contactcenterinsights.cnrm.cloud.google.com
      - container.cnrm.cloud.google.com
      - containeranalysis.cnrm.cloud.google.com
      - containerattached.cnrm.cloud.google.com
      - contentwarehouse.cnrm.cloud.google.com
      - datacatalog.cnrm.cloud.google.com
      - dataflow.cnrm.cloud.google.com
      - dataform.cnrm.cloud.google.com
      - datafusion.cnrm.cloud.google.com
      - datalabeling.cnrm.cloud.google.com
      - datalineage.cnrm.cloud.google.com
      - datamigration.cnrm.cloud.google.com
      - dataplex.cnrm.cloud.google.com
      - dataproc.cnrm.cloud.google.com
      - datastore.cnrm.cloud.google.com
      - datastream.cnrm.cloud.google.com
      - deploymentmanager.cnrm.cloud.google.com
      - developerconnect.cnrm.cloud.google.com
      - devicestreaming.cnrm.cloud.google.com
      - dialogflow.cnrm.cloud.google.com
      - dialogflowcx.cnrm.cloud.google.com
      - discoveryengine.cnrm.cloud.google.com
      - dlp.cnrm.cloud.google.com
      - dns.cnrm.cloud.google.com
      - documentai.cnrm.cloud.google.com
      - edgecontainer.cnrm.cloud.google.com
      - edgenetwork.cnrm.cloud.google.com
      - essentialcontacts.cnrm.cloud.google.com
      - eventarc.cnrm.cloud.google.com
      - filestore.cnrm.cloud.google.com
      - firebase.cnrm.cloud.google.com
      - firebasedatabase.cnrm.cloud.google.com
      - firebasehosting.cnrm.cloud.google.com
      - firebasestorage.cnrm.cloud.google.com
      - firestore.cnrm.cloud.google.com
      - geminidataanalytics.cnrm.cloud.google.com
      - gkebackup.cnrm.cloud.google.com
      - gkehub.cnrm.cloud.google.com
      - gkemulticloud.cnrm.cloud.google.com
      - grafeas.cnrm.cloud.google.com
      - healthcare.cnrm.cloud.google.com
      - hypercomputecluster.cnrm.cloud.google.com
      - iam.cnrm.cloud.google.com
      - iap.cnrm.cloud.google.com
      - identityplatform.cnrm.cloud.google.com
      - kms.cnrm.cloud.google.com
      - licensemanager.cnrm.cloud.google.com
      - livestream.cnrm.cloud.google.com
      - logging.cnrm.cloud.google.com
      - managedkafka.cnrm.cloud.google.com
      - mapmanagement.cnrm.cloud.google.com
      - memcache.cnrm.cloud.google.com
      - memorystore.cnrm.cloud.google.com
      - metastore.cnrm.cloud.google.com
      - migrationcenter.cnrm.cloud.google.com
      - mlengine.cnrm.cloud.google.com
      - modelarmor.cnrm.cloud.google.com
      - monitoring.cnrm.cloud.google.com
      - netapp.cnrm.cloud.google.com
      - networkconnectivity.cnrm.cloud.google.com
      - networkmanagement.cnrm.cloud.google.com
      - networksecurity.cnrm.cloud.google.com
      - networkservices.cnrm.cloud.google.com
      - notebooks.cnrm.cloud.google.com
      - orgpolicy.cnrm.cloud.google.com
      - osconfig.cnrm.cloud.google.com
      - oslogin.cnrm.cloud.google.com
      - parametermanager.cnrm.cloud.google.com
      - privateca.cnrm.cloud.google.com
      - privilegedaccessmanager.cnrm.cloud.google.com
      - pubsub.cnrm.cloud.google.com
      - pubsublite.cnrm.cloud.google.com
      - rapidmigrationassessment.cnrm.cloud.google.com
      - recaptchaenterprise.cnrm.cloud.google.com
      - redis.cnrm.cloud.google.com
      - resourcemanager.cnrm.cloud.google.com
      - run.cnrm.cloud.google.com
      - saasservicemgmt.cnrm.cloud.google.com
      - secretmanager.cnrm.cloud.google.com
      - securesourcemanager.cnrm.cloud.google.com
      - securitycenter.cnrm.cloud.google.com
      - securitycentermanagement.cnrm.cloud.google.com
      - servicedirectory.cnrm.cloud.google.com
      - servicenetworking.cnrm.cloud.google.com
      - serviceusage.cnrm.cloud.google.com
      - sourcerepo.cnrm.cloud.google.com
      - spanner.cnrm.cloud.google.com
      - speech.cnrm.cloud.google.com
      - sql.cnrm.cloud.google.com
      - sqladmin.cnrm.cloud.google.com
      - storage.cnrm.cloud.google.com
      - storageinsights.cnrm.cloud.google.com
      - storagetransfer.cnrm.cloud.google.com
      - tags.cnrm.cloud.google.com
      - testing.cnrm.cloud.google.com
      - tpu.cnrm.cloud.google.com
      - transcoder.cnrm.cloud.google.com
      - translate.cnrm.cloud.google.com
      - vectorsearch.cnrm.cloud.google.com
      - vertexai.cnrm.cloud.google.com
      - videostitcher.cnrm.cloud.google.com
      - vision.cnrm.cloud.google.com
      - visionai.cnrm.cloud.google.com
      - vmwareengine.cnrm.cloud.google.com
      - vpcaccess.cnrm.cloud.google.com
      - workflowexecutions.cnrm.cloud.google.com
      - workflows.cnrm.cloud.google.com
      - workloadmanager.cnrm.cloud.google.com
      - workstations.cnrm.cloud.google.com
    resources: ["*"]
    verbs: [patch]
---
# Source: davit/templates/objects-role.yaml
# What Davit needs where it serves: in each of `namespaces`, or else in the whole cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: davit.cnrm-system.objects
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
rules:
  # Users' objects and their status. Davit neither makes nor deletes them.
  - apiGroups:
      - accesscontextmanager.cnrm.cloud.google.com
      - aiplatform.cnrm.cloud.google.com
      - alloydb.cnrm.cloud.google.com
      - analytics.cnrm.cloud.google.com
      - apigateway.cnrm.cloud.google.com
      - apigee.cnrm.cloud.google.com
      - apigeeregistry.cnrm.cloud.google.com
      - apihub.cnrm.cloud.google.com
      - apikeys.cnrm.cloud.google.com
      - appengine.cnrm.cloud.google.com
      - apphub.cnrm.cloud.google.com
      - appoptimize.cnrm.cloud.google.com
      - artifactregistry.cnrm.cloud.google.com
      - asset.cnrm.cloud.google.com
      - assuredworkloads.cnrm.cloud.google.com
      - automl.cnrm.cloud.google.com
      - backupdr.cnrm.cloud.google.com
      - batch.cnrm.cloud.google.com
      - beyondcorp.cnrm.cloud.google.com
      - bigquery.cnrm.cloud.google.com
      - bigqueryanalyticshub.cnrm.cloud.google.com
      - bigquerybiglake.cnrm.cloud.google.com
      - bigqueryconnection.cnrm.cloud.google.com
      - bigquerydatapolicy.cnrm.cloud.google.com
      - bigquerydatatransfer.cnrm.cloud.google.com
      - bigquerymigration.cnrm.cloud.google.com
      - bigqueryreservation.cnrm.cloud.google.com
      - bigtable.cnrm.cloud.google.com
      - billing.cnrm.cloud.google.com
      - billingbudgets.cnrm.cloud.google.com
      - binaryauthorization.cnrm.cloud.google.com
      - blockchainnodeengine.cnrm.cloud.google.com
      - certificatemanager.cnrm.cloud.google.com
      - ces.cnrm.cloud.google.com
      - cloudasset.cnrm.cloud.google.com
      - cloudbuild.cnrm.cloud.google.com
      - clouddeploy.cnrm.cloud.google.com
      - clouddms.cnrm.cloud.google.com
      - cloudfunctions.cnrm.cloud.google.com
      - cloudfunctions2.cnrm.cloud.google.com
      - cloudidentity.cnrm.cloud.google.com
      - cloudids.cnrm.cloud.google.com
      - cloudiot.cnrm.cloud.google.com
      - cloudquota.cnrm.cloud.google.com
      - cloudscheduler.cnrm.cloud.google.com
      - cloudsecuritycompliance.cnrm.cloud.google.com
      - cloudtalentsolution.cnrm.cloud.google.com
      - cloudtasks.cnrm.cloud.google.com
      - colab.cnrm.cloud.google.com
      - composer.cnrm.cloud.google.com
      - compute.cnrm.cloud.google.com
      - configcontroller.cnrm.cloud.google.com
      - configdelivery.cnrm.cloud.google.com
      - configdeployment.cnrm.cloud.google.com
      - connectors.cnrm.cloud.google.com
      - contactcenterinsights.cnrm.cloud.google.com
      - container.cnrm.cloud.google.com
      - containeranalysis.cnrm.cloud.google.com
      - containerattached.cnrm.cloud.google.com
      - contentwarehouse.cnrm.cloud.google.com
      - datacatalog.cnrm.cloud.google.com
      - dataflow.cnrm.cloud.google.com
      - dataform.cnrm.cloud.google.com
      - datafusion.cnrm.cloud.google.com
      - datalabeling.cnrm.cloud.google.com
      - datalineage.cnrm.cloud.google.com
      - datamigration.cnrm.cloud.google.com
      - dataplex.cnrm.cloud.google.com
      - dataproc.cnrm.cloud.google.com
      - datastore.cnrm.cloud.google.com
      - datastream.cnrm.cloud.google.com
      - deploymentmanager.cnrm.cloud.google.com
      - developerconnect.cnrm.cloud.google.com
      - devicestreaming.cnrm.cloud.google.com
      - dialogflow.cnrm.cloud.google.com
      - dialogflowcx.cnrm.cloud.google.com
      - discoveryengine.cnrm.cloud.google.com
      - dlp.cnrm.cloud.google.com
      - dns.cnrm.cloud.google.com
      - documentai.cnrm.cloud.google.com
      - edgecontainer.cnrm.cloud.google.com
      - edgenetwork.cnrm.cloud.google.com
      - essentialcontacts.cnrm.cloud.google.com
      - eventarc.cnrm.cloud.google.com
      - filestore.cnrm.cloud.google.com
      - firebase.cnrm.cloud.google.com
      - firebasedatabase.cnrm.cloud.google.com
      - firebasehosting.cnrm.cloud.google.com
      - firebasestorage.cnrm.cloud.google.com
      - firestore.cnrm.cloud.google.com
      - geminidataanalytics.cnrm.cloud.google.com
      - gkebackup.cnrm.cloud.google.com
      - gkehub.cnrm.cloud.google.com
      - gkemulticloud.cnrm.cloud.google.com
      - grafeas.cnrm.cloud.google.com
      - healthcare.cnrm.cloud.google.com
      - hypercomputecluster.cnrm.cloud.google.com
      - iam.cnrm.cloud.google.com
      - iap.cnrm.cloud.google.com
      - identityplatform.cnrm.cloud.google.com
      - kms.cnrm.cloud.google.com
      - licensemanager.cnrm.cloud.google.com
      - livestream.cnrm.cloud.google.com
      - logging.cnrm.cloud.google.com
      - managedkafka.cnrm.cloud.google.com
      - mapmanagement.cnrm.cloud.google.com
      - memcache.cnrm.cloud.google.com
      - memorystore.cnrm.cloud.google.com
      - metastore.cnrm.cloud.google.com
      - migrationcenter.cnrm.cloud.google.com
      - mlengine.cnrm.cloud.google.com
      - modelarmor.cnrm.cloud.google.com
      - monitoring.cnrm.cloud.google.com
      - netapp.cnrm.cloud.google.com
      - networkconnectivity.cnrm.cloud.google.com
      - networkmanagement.cnrm.cloud.google.com
      - networksecurity.cnrm.cloud.google.com
      - networkservices.cnrm.cloud.google.com
      - notebooks.cnrm.cloud.google.com
      - orgpolicy.cnrm.cloud.google.com
      - osconfig.cnrm.cloud.google.com
      - oslogin.cnrm.cloud.google.com
      - parametermanager.cnrm.cloud.google.com
      - privateca.cnrm.cloud.google.com
      - privilegedaccessmanager.cnrm.cloud.google.com
      - pubsub.cnrm.cloud.google.com
      - pubsublite.cnrm.cloud.google.com
      - rapidmigrationassessment.cnrm.cloud.google.com
      - recaptchaenterprise.cnrm.cloud.google.com
      - redis.cnrm.cloud.google.com
      - resourcemanager.cnrm.cloud.google.com
      - run.cnrm.cloud.google.com
      - saasservicemgmt.cnrm.cloud.google.com
      - secretmanager.cnrm.cloud.google.com
      - securesourcemanager.cnrm.cloud.google.com
      - securitycenter.cnrm.cloud.google.com
      - securitycentermanagement.cnrm.cloud.google.com
      - servicedirectory.cnrm.cloud.google.com
      - servicenetworking.cnrm.cloud.google.com
      - serviceusage.cnrm.cloud.google.com
      - sourcerepo.cnrm.cloud.google.com
      - spanner.cnrm.cloud.google.com
      - speech.cnrm.cloud.google.com
      - sql.cnrm.cloud.google.com
      - sqladmin.cnrm.cloud.google.com
      - storage.cnrm.cloud.google.com
      - storageinsights.cnrm.cloud.google.com
      - storagetransfer.cnrm.cloud.google.com
      - tags.cnrm.cloud.google.com
      - testing.cnrm.cloud.google.com
      - tpu.cnrm.cloud.google.com
      - transcoder.cnrm.cloud.google.com
      - translate.cnrm.cloud.google.com
      - vectorsearch.cnrm.cloud.google.com
      - vertexai.cnrm.cloud.google.com
      - videostitcher.cnrm.cloud.google.com
      - vision.cnrm.cloud.google.com
      - visionai.cnrm.cloud.google.com
      - vmwareengine.cnrm.cloud.google.com
      - vpcaccess.cnrm.cloud.google.com
      - workflowexecutions.cnrm.cloud.google.com
      - workflows.cnrm.cloud.google.com
      - workloadmanager.cnrm.cloud.google.com
      - workstations.cnrm.cloud.google.com
    resources: ["*"]
    verbs: [get, list, watch, patch]
  - apiGroups: [davit.dev]
    resources: [workloadidentities, workloadidentities/status]
    verbs: [get, list, watch, patch]
  # What a WorkloadIdentity is made of.
  - apiGroups: [iam.cnrm.cloud.google.com]
    resources: [iamserviceaccounts, iampolicymembers]
    verbs: [create, delete]
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [get, create, patch, delete]
  - apiGroups: [core.cnrm.cloud.google.com]
    resources: [configconnectorcontexts, configconnectorcontexts/status]
    verbs: [create, patch]
  # Values that objects refer to, keys that Google makes, and copies of status fields.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, watch, create, update, patch]
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, list, watch, create, patch]
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  # Taking the finalizer of Config Connector's operator off them.
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings]
    verbs: [get, patch]
---
# Source: davit/templates/plugin-roles.yaml
# Rights on the kinds of third-party plugins. It is empty until an administrator labels a role for it.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: davit.cnrm-system.plugins-controller
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
aggregationRule:
  clusterRoleSelectors:
    - matchLabels:
        davit.dev/aggregate-to-controller: "cnrm-system"
---
# Source: davit/templates/status-role.yaml
# What `davit status` reads to find every kind, and to tell whether Davit manages an object.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: davit-status
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [davit.dev]
    resources: [installations, plugins]
    verbs: [list]
  - apiGroups: [core.cnrm.cloud.google.com]
    resources: [configconnectors, configconnectorcontexts]
    verbs: [list]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list]
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [davit-allowed-projects, davit-configconnector-seen]
    verbs: [get, list]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [davit]
    verbs: [get]

---
# Source: davit/templates/user-roles.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: davit-admin
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
rules:
  - apiGroups:
      - accesscontextmanager.cnrm.cloud.google.com
      - aiplatform.cnrm.cloud.google.com
      - alloydb.cnrm.cloud.google.com
      - analytics.cnrm.cloud.google.com
      - apigateway.cnrm.cloud.google.com
      - apigee.cnrm.cloud.google.com
      - apigeeregistry.cnrm.cloud.google.com
      - apihub.cnrm.cloud.google.com
      - apikeys.cnrm.cloud.google.com
      - appengine.cnrm.cloud.google.com
      - apphub.cnrm.cloud.google.com
      - appoptimize.cnrm.cloud.google.com
      - artifactregistry.cnrm.cloud.google.com
      - asset.cnrm.cloud.google.com
      - assuredworkloads.cnrm.cloud.google.com
      - automl.cnrm.cloud.google.com
      - backupdr.cnrm.cloud.google.com
      - batch.cnrm.cloud.google.com
      - beyondcorp.cnrm.cloud.google.com
      - bigquery.cnrm.cloud.google.com
      - bigqueryanalyticshub.cnrm.cloud.google.com
      - bigquerybiglake.cnrm.cloud.google.com
      - bigqueryconnection.cnrm.cloud.google.com
      - bigquerydatapolicy.cnrm.cloud.google.com
      - bigquerydatatransfer.cnrm.cloud.google.com
      - bigquerymigration.cnrm.cloud.google.com
      - bigqueryreservation.cnrm.cloud.google.com
      - bigtable.cnrm.cloud.google.com
      - billing.cnrm.cloud.google.com
      - billingbudgets.cnrm.cloud.google.com
      - binaryauthorization.cnrm.cloud.google.com
      - blockchainnodeengine.cnrm.cloud.google.com
      - certificatemanager.cnrm.cloud.google.com
      - ces.cnrm.cloud.google.com
      - cloudasset.cnrm.cloud.google.com
      - cloudbuild.cnrm.cloud.google.com
      - clouddeploy.cnrm.cloud.google.com
      - clouddms.cnrm.cloud.google.com
      - cloudfunctions.cnrm.cloud.google.com
      - cloudfunctions2.cnrm.cloud.google.com
      - cloudidentity.cnrm.cloud.google.com
      - cloudids.cnrm.cloud.google.com
      - cloudiot.cnrm.cloud.google.com
      - cloudquota.cnrm.cloud.google.com
      - cloudscheduler.cnrm.cloud.google.com
      - cloudsecuritycompliance.cnrm.cloud.google.com
      - cloudtalentsolution.cnrm.cloud.google.com
      - cloudtasks.cnrm.cloud.google.com
      - colab.cnrm.cloud.google.com
      - composer.cnrm.cloud.google.com
      - compute.cnrm.cloud.google.com
      - configcontroller.cnrm.cloud.google.com
      - configdelivery.cnrm.cloud.google.com
      - configdeployment.cnrm.cloud.google.com
      - connectors.cnrm.cloud.google.com
      - contactcenterinsights.cnrm.cloud.google.com
      - container.cnrm.cloud.google.com
      - containeranalysis.cnrm.cloud.google.com
      - containerattached.cnrm.cloud.google.com
      - contentwarehouse.cnrm.cloud.google.com
      - datacatalog.cnrm.cloud.google.com
      - dataflow.cnrm.cloud.google.com
      - dataform.cnrm.cloud.google.com
      - datafusion.cnrm.cloud.google.com
      - datalabeling.cnrm.cloud.google.com
      - datalineage.cnrm.cloud.google.com
      - datamigration.cnrm.cloud.google.com
      - dataplex.cnrm.cloud.google.com
      - dataproc.cnrm.cloud.google.com
      - datastore.cnrm.cloud.google.com
      - datastream.cnrm.cloud.google.com
      - deploymentmanager.cnrm.cloud.google.com
      - developerconnect.cnrm.cloud.google.com
      - devicestreaming.cnrm.cloud.google.com
      - dialogflow.cnrm.cloud.google.com
      - dialogflowcx.cnrm.cloud.google.com
      - discoveryengine.cnrm.cloud.google.com
      - dlp.cnrm.cloud.google.com
      - dns.cnrm.cloud.google.com
      - documentai.cnrm.cloud.google.com
      - edgecontainer.cnrm.cloud.google.com
      - edgenetwork.cnrm.cloud.google.com
      - essentialcontacts.cnrm.cloud.google.com
      - eventarc.cnrm.cloud.google.com
      - filestore.cnrm.cloud.google.com
      - firebase.cnrm.cloud.google.com
      - firebasedatabase.cnrm.cloud.google.com
      - firebasehosting.cnrm.cloud.google.com
      - firebasestorage.cnrm.cloud.google.com
      - firestore.cnrm.cloud.google.com
      - geminidataanalytics.cnrm.cloud.google.com
      - gkebackup.cnrm.cloud.google.com
      - gkehub.cnrm.cloud.google.com
      - gkemulticloud.cnrm.cloud.google.com
      - grafeas.cnrm.cloud.google.com
      - healthcare.cnrm.cloud.google.com
      - hypercomputecluster.cnrm.cloud.google.com
      - iam.cnrm.cloud.google.com
      - iap.cnrm.cloud.google.com
      - identityplatform.cnrm.cloud.google.com
      - kms.cnrm.cloud.google.com
      - licensemanager.cnrm.cloud.google.com
      - livestream.cnrm.cloud.google.com
      - logging.cnrm.cloud.google.com
      - managedkafka.cnrm.cloud.google.com
      - mapmanagement.cnrm.cloud.google.com
      - memcache.cnrm.cloud.google.com
      - memorystore.cnrm.cloud.google.com
      - metastore.cnrm.cloud.google.com
      - migrationcenter.cnrm.cloud.google.com
      - mlengine.cnrm.cloud.google.com
      - modelarmor.cnrm.cloud.google.com
      - monitoring.cnrm.cloud.google.com
      - netapp.cnrm.cloud.google.com
      - networkconnectivity.cnrm.cloud.google.com
      - networkmanagement.cnrm.cloud.google.com
      - networksecurity.cnrm.cloud.google.com
      - networkservices.cnrm.cloud.google.com
      - notebooks.cnrm.cloud.google.com
      - orgpolicy.cnrm.cloud.google.com
      - osconfig.cnrm.cloud.google.com
      - oslogin.cnrm.cloud.google.com
      - parametermanager.cnrm.cloud.google.com
      - privateca.cnrm.cloud.google.com
      - privilegedaccessmanager.cnrm.cloud.google.com
      - pubsub.cnrm.cloud.google.com
      - pubsublite.cnrm.cloud.google.com
      - rapidmigrationassessment.cnrm.cloud.google.com
      - recaptchaenterprise.cnrm.cloud.google.com
      - redis.cnrm.cloud.google.com
      - resourcemanager.cnrm.cloud.google.com
      - run.cnrm.cloud.google.com
      - saasservicemgmt.cnrm.cloud.google.com
      - secretmanager.cnrm.cloud.google.com
      - securesourcemanager.cnrm.cloud.google.com
      - securitycenter.cnrm.cloud.google.com
      - securitycentermanagement.cnrm.cloud.google.com
      - servicedirectory.cnrm.cloud.google.com
      - servicenetworking.cnrm.cloud.google.com
      - serviceusage.cnrm.cloud.google.com
      - sourcerepo.cnrm.cloud.google.com
      - spanner.cnrm.cloud.google.com
      - speech.cnrm.cloud.google.com
      - sql.cnrm.cloud.google.com
      - sqladmin.cnrm.cloud.google.com
      - storage.cnrm.cloud.google.com
      - storageinsights.cnrm.cloud.google.com
      - storagetransfer.cnrm.cloud.google.com
      - tags.cnrm.cloud.google.com
      - testing.cnrm.cloud.google.com
      - tpu.cnrm.cloud.google.com
      - transcoder.cnrm.cloud.google.com
      - translate.cnrm.cloud.google.com
      - vectorsearch.cnrm.cloud.google.com
      - vertexai.cnrm.cloud.google.com
      - videostitcher.cnrm.cloud.google.com
      - vision.cnrm.cloud.google.com
      - visionai.cnrm.cloud.google.com
      - vmwareengine.cnrm.cloud.google.com
      - vpcaccess.cnrm.cloud.google.com
      - workflowexecutions.cnrm.cloud.google.com
      - workflows.cnrm.cloud.google.com
      - workloadmanager.cnrm.cloud.google.com
      - workstations.cnrm.cloud.google.com
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [davit.dev]
    resources: [workloadidentities]
    verbs: [get, list, watch]
  # By name, because "*" would take in the status.
  - apiGroups:
      - accesscontextmanager.cnrm.cloud.google.com
      - aiplatform.cnrm.cloud.google.com
      - alloydb.cnrm.cloud.google.com
      - analytics.cnrm.cloud.google.com
      - apigateway.cnrm.cloud.google.com
      - apigee.cnrm.cloud.google.com
      - apigeeregistry.cnrm.cloud.google.com
      - apihub.cnrm.cloud.google.com
      - apikeys.cnrm.cloud.google.com
      - appengine.cnrm.cloud.google.com
      - apphub.cnrm.cloud.google.com
      - appoptimize.cnrm.cloud.google.com
      - artifactregistry.cnrm.cloud.google.com
      - asset.cnrm.cloud.google.com
      - assuredworkloads.cnrm.cloud.google.com
      - automl.cnrm.cloud.google.com
      - backupdr.cnrm.cloud.google.com
      - batch.cnrm.cloud.google.com
      - beyondcorp.cnrm.cloud.google.com
      - bigquery.cnrm.cloud.google.com
      - bigqueryanalyticshub.cnrm.cloud.google.com
      - bigquerybiglake.cnrm.cloud.google.com
      - bigqueryconnection.cnrm.cloud.google.com
      - bigquerydatapolicy.cnrm.cloud.google.com
      - bigquerydatatransfer.cnrm.cloud.google.com
      - bigquerymigration.cnrm.cloud.google.com
      - bigqueryreservation.cnrm.cloud.google.com
      - bigtable.cnrm.cloud.google.com
      - billing.cnrm.cloud.google.com
      - billingbudgets.cnrm.cloud.google.com
      - binaryauthorization.cnrm.cloud.google.com
      - blockchainnodeengine.cnrm.cloud.google.com
      - certificatemanager.cnrm.cloud.google.com
      - ces.cnrm.cloud.google.com
      - cloudasset.cnrm.cloud.google.com
      - cloudbuild.cnrm.cloud.google.com
      - clouddeploy.cnrm.cloud.google.com
      - clouddms.cnrm.cloud.google.com
      - cloudfunctions.cnrm.cloud.google.com
      - cloudfunctions2.cnrm.cloud.google.com
      - cloudidentity.cnrm.cloud.google.com
      - cloudids.cnrm.cloud.google.com
      - cloudiot.cnrm.cloud.google.com
      - cloudquota.cnrm.cloud.google.com
      - cloudscheduler.cnrm.cloud.google.com
      - cloudsecuritycompliance.cnrm.cloud.google.com
      - cloudtalentsolution.cnrm.cloud.google.com
      - cloudtasks.cnrm.cloud.google.com
      - colab.cnrm.cloud.google.com
      - composer.cnrm.cloud.google.com
      - compute.cnrm.cloud.google.com
      - configcontroller.cnrm.cloud.google.com
      - configdelivery.cnrm.cloud.google.com
      - configdeployment.cnrm.cloud.google.com
      - connectors.cnrm.cloud.google.com
      - contactcenterinsights.cnrm.cloud.google.com
      - container.cnrm.cloud.google.com
      - containeranalysis.cnrm.cloud.google.com
      - containerattached.cnrm.cloud.google.com
      - contentwarehouse.cnrm.cloud.google.com
      - datacatalog.cnrm.cloud.google.com
      - dataflow.cnrm.cloud.google.com
      - dataform.cnrm.cloud.google.com
      - datafusion.cnrm.cloud.google.com
      - datalabeling.cnrm.cloud.google.com
      - datalineage.cnrm.cloud.google.com
      - datamigration.cnrm.cloud.google.com
      - dataplex.cnrm.cloud.google.com
      - dataproc.cnrm.cloud.google.com
      - datastore.cnrm.cloud.google.com
      - datastream.cnrm.cloud.google.com
      - deploymentmanager.cnrm.cloud.google.com
      - developerconnect.cnrm.cloud.google.com
      - devicestreaming.cnrm.cloud.google.com
      - dialogflow.cnrm.cloud.google.com
      - dialogflowcx.cnrm.cloud.google.com
      - discoveryengine.cnrm.cloud.google.com
      - dlp.cnrm.cloud.google.com
      - dns.cnrm.cloud.google.com
      - documentai.cnrm.cloud.google.com
      - edgecontainer.cnrm.cloud.google.com
      - edgenetwork.cnrm.cloud.google.com
      - essentialcontacts.cnrm.cloud.google.com
      - eventarc.cnrm.cloud.google.com
      - filestore.cnrm.cloud.google.com
      - firebase.cnrm.cloud.google.com
      - firebasedatabase.cnrm.cloud.google.com
      - firebasehosting.cnrm.cloud.google.com
      - firebasestorage.cnrm.cloud.google.com
      - firestore.cnrm.cloud.google.com
      - geminidataanalytics.cnrm.cloud.google.com
      - gkebackup.cnrm.cloud.google.com
      - gkehub.cnrm.cloud.google.com
      - gkemulticloud.cnrm.cloud.google.com
      - grafeas.cnrm.cloud.google.com
      - healthcare.cnrm.cloud.google.com
      - hypercomputecluster.cnrm.cloud.google.com
      - iam.cnrm.cloud.google.com
      - iap.cnrm.cloud.google.com
      - identityplatform.cnrm.cloud.google.com
      - kms.cnrm.cloud.google.com
      - licensemanager.cnrm.cloud.google.com
      - livestream.cnrm.cloud.google.com
      - logging.cnrm.cloud.google.com
      - managedkafka.cnrm.cloud.google.com
      - mapmanagement.cnrm.cloud.google.com
      - memcache.cnrm.cloud.google.com
      - memorystore.cnrm.cloud.google.com
      - metastore.cnrm.cloud.google.com
      - migrationcenter.cnrm.cloud.google.com
      - mlengine.cnrm.cloud.google.com
      - modelarmor.cnrm.cloud.google.com
      - monitoring.cnrm.cloud.google.com
      - netapp.cnrm.cloud.google.com
      - networkconnectivity.cnrm.cloud.google.com
      - networkmanagement.cnrm.cloud.google.com
      - networksecurity.cnrm.cloud.google.com
      - networkservices.cnrm.cloud.google.com
      - notebooks.cnrm.cloud.google.com
      - orgpolicy.cnrm.cloud.google.com
      - osconfig.cnrm.cloud.google.com
      - oslogin.cnrm.cloud.google.com
      - parametermanager.cnrm.cloud.google.com
      - privateca.cnrm.cloud.google.com
      - privilegedaccessmanager.cnrm.cloud.google.com
      - pubsub.cnrm.cloud.google.com
      - pubsublite.cnrm.cloud.google.com
      - rapidmigrationassessment.cnrm.cloud.google.com
      - recaptchaenterprise.cnrm.cloud.google.com
      - redis.cnrm.cloud.google.com
      - resourcemanager.cnrm.cloud.google.com
      - run.cnrm.cloud.google.com
      - saasservicemgmt.cnrm.cloud.google.com
      - secretmanager.cnrm.cloud.google.com
      - securesourcemanager.cnrm.cloud.google.com
      - securitycenter.cnrm.cloud.google.com
      - securitycentermanagement.cnrm.cloud.google.com
      - servicedirectory.cnrm.cloud.google.com
      - servicenetworking.cnrm.cloud.google.com
      - serviceusage.cnrm.cloud.google.com
      - sourcerepo.cnrm.cloud.google.com
      - spanner.cnrm.cloud.google.com
      - speech.cnrm.cloud.google.com
      - sql.cnrm.cloud.google.com
      - sqladmin.cnrm.cloud.google.com
      - storage.cnrm.cloud.google.com
      - storageinsights.cnrm.cloud.google.com
      - storagetransfer.cnrm.cloud.google.com
      - tags.cnrm.cloud.google.com
      - testing.cnrm.cloud.google.com
      - tpu.cnrm.cloud.google.com
      - transcoder.cnrm.cloud.google.com
      - translate.cnrm.cloud.google.com
      - vectorsearch.cnrm.cloud.google.com
      - vertexai.cnrm.cloud.google.com
      - videostitcher.cnrm.cloud.google.com
      - vision.cnrm.cloud.google.com
      - visionai.cnrm.cloud.google.com
      - vmwareengine.cnrm.cloud.google.com
      - vpcaccess.cnrm.cloud.google.com
      - workflowexecutions.cnrm.cloud.google.com
      - workflows.cnrm.cloud.google.com
      - workloadmanager.cnrm.cloud.google.com
      - workstations.cnrm.cloud.google.com
    resources: ["accesscontextmanageraccesslevelconditions","accesscontextmanageraccesslevels","accesscontextmanageraccesspolicies","accesscontextmanagergcpuseraccessbindings","accesscontextmanagerserviceperimeterresources","accesscontextmanagerserviceperimeters","alloydbbackups","alloydbclusters","alloydbinstances","alloydbusers","apigatewayapiconfigs","apigatewayapis","apigatewaygateways","apigeeaddonsconfigs","apigeeendpointattachments","apigeeenvgroupattachments","apigeeenvgroups","apigeeenvironments","apigeeinstanceattachments","apigeeinstances","apigeenataddresses","apigeeorganizations","apigeeregistryinstances","apigeesyncauthorizations","apihubapis","apihubdeployments","apihubplugins","apihubruntimeprojectattachments","apikeyskeys","apiquotaadjustersettings","apiquotapreferences","appenginedomainmappings","appenginefirewallrules","appengineflexibleappversions","appengineservicesplittraffics","appenginestandardappversions","apphubapplications","apphubserviceprojectattachments","artifactregistryrepositories","artifactregistryvpcscconfigs","assetfeeds","assetsavedqueries","backupdrbackupplanassociations","backupdrbackupplans","backupdrbackupvaults","backupdrmanagementservers","batchjobs","biglakecatalogs","biglakedatabases","biglaketables","bigqueryanalyticshubdataexchanges","bigqueryanalyticshublistings","bigqueryconnectionconnections","bigquerydatapolicydatapolicies","bigquerydatasetaccesses","bigquerydatasets","bigquerydatatransferconfigs","bigqueryjobs","bigqueryreservationassignments","bigqueryreservationcapacitycommitments","bigqueryreservationreservations","bigqueryroutines","bigquerytables","bigtableappprofiles","bigtableauthorizedviews","bigtablebackups","bigtablegcpolicies","bigtableinstances","bigtablelogicalviews","bigtablematerializedviews","bigtabletables","billingaccounts","billingbudgetsbudgets","binaryauthorizationattestors","binaryauthorizationplatformpolicies","binaryauthorizationpolicies","ccinsightsphrasematchers","ccinsightsqascorecards","ccinsightsviews","certificatemanagercertificateissuanceconfigs","certificatemanagercertificatemapentries","certificatemanagercertificatemaps","certificatemanagercertificates","certificatemanagerdnsauthorizations","cloudassetfolderfeeds","cloudassetorganizationfeeds","cloudassetprojectfeeds","cloudbatchresourceallowances","cloudbuildtriggers","cloudbuildworkerpools","clouddeployautomations","clouddeploydeliverypipelines","clouddeploydeploypolicies","clouddeploytargets","cloudfunctions2functions","cloudfunctionsfunctions","cloudidentitygroups","cloudidentitymemberships","cloudidsendpoints","cloudschedulerjobs","cloudsecuritycompliancecloudcontrols","cloudsecuritycomplianceframeworks","cloudtalentsolutioncompanies","colabruntimes","colabruntimetemplates","composerenvironments","computeaddresses","computeautoscalers","computebackendbuckets","computebackendbucketsignedurlkeys","computebackendservices","computebackendservicesignedurlkeys","computediskresourcepolicyattachments","computedisks","computeexternalvpngateways","computefirewallpolicies","computefirewallpolicyassociations","computefirewallpolicyrules","computefirewalls","computeforwardingrules","computefuturereservations","computeglobalnetworkendpointgroups","computeglobalnetworkendpoints","computehealthchecks","computehttphealthchecks","computehttpshealthchecks","computeimages","computeinstancegroupmanagers","computeinstancegroupnamedports","computeinstancegroups","computeinstances","computeinstancetemplates","computeinterconnectattachments","computemachineimages","computemanagedsslcertificates","computenetworkattachments","computenetworkedgesecurityservices","computenetworkendpointgroups","computenetworkendpoints","computenetworkfirewallpolicies","computenetworkfirewallpolicyassociations","computenetworkfirewallpolicyrules","computenetworkpeeringroutesconfigs","computenetworkpeerings","computenetworks","computenodegroups","computenodetemplates","computeorganizationsecuritypolicies","computeorganizationsecuritypolicyassociations","computeorganizationsecuritypolicyrules","computepacketmirrorings","computeperinstanceconfigs","computeprojectmetadatas","computeregionautoscalers","computeregiondiskresourcepolicyattachments","computeregionnetworkendpointgroups","computeregionperinstanceconfigs","computeregionsslpolicies","computereservations","computeresourcepolicies","computerouterinterfaces","computerouternats","computerouterpeers","computerouters","computeroutes","computesecuritypolicies","computeserviceattachments","computesharedvpchostprojects","computesharedvpcserviceprojects","computesnapshots","computesslcertificates","computesslpolicies","computesubnetworks","computetargetgrpcproxies","computetargethttpproxies","computetargethttpsproxies","computetargetinstances","computetargetpools","computetargetsslproxies","computetargettcpproxies","computetargetvpngateways","computeurlmaps","computevpngateways","computevpntunnels","configdeliveryfleetpackages","configdeploymentgroups","containeranalysisnotes","containeranalysisoccurrences","containerattachedclusters","containerclusters","containernodepools","contentwarehousesynonymsets","databasemigrationconversionworkspaces","databasemigrationmigrationjobs","datacatalogpolicytags","datacatalogtaxonomies","dataflowflextemplatejobs","dataflowjobs","dataformrepositories","dataformteamfolders","datafusioninstances","datalabelinginstructions","dataplexentrygroups","dataplexentrytypes","dataplexlakes","dataplexmetadatajobs","dataplextasks","dataplexzones","dataprocautoscalingpolicies","dataprocbatches","dataprocclusters","dataprocjobs","dataprocsessions","dataprocsessiontemplates","dataprocworkflowtemplates","datastoreindexes","datastreamconnectionprofiles","datastreamprivateconnections","datastreamroutes","datastreamstreams","deploymentmanagerdeployments","devconnectaccountconnectors","devconnectinsightsconfigs","devicestreamingsessions","dialogflowagents","dialogflowcxagents","dialogflowcxentitytypes","dialogflowcxflows","dialogflowcxintents","dialogflowcxpages","dialogflowcxwebhooks","dialogflowentitytypes","dialogflowfulfillments","dialogflowintents","dialogflowsiptrunks","discoveryengineconversations","discoveryenginedatastores","discoveryengineengines","discoveryenginelicenseconfigs","discoveryengineservingconfigs","discoveryenginesessions","discoveryengineuserstores","dlpconnections","dlpdeidentifytemplates","dlpdiscoveryconfigs","dlpinspecttemplates","dlpjobtriggers","dlpstoredinfotypes","dnsmanagedzones","dnspolicies","dnsrecordsets","dnsresponsepolicies","dnsresponsepolicyrules","documentaiprocessordefaultversions","documentaiprocessors","documentaiprocessorversions","edgecontainerclusters","edgecontainernodepools","edgecontainervpnconnections","edgenetworknetworks","edgenetworksubnets","essentialcontactscontacts","eventarcchannelconnections","eventarcchannels","eventarcenrollments","eventarcgoogleapisources","eventarcgooglechannelconfigs","eventarctriggers","filestorebackups","filestoreinstances","filestoresnapshots","firebaseandroidapps","firebasedatabaseinstances","firebasehostingchannels","firebasehostingsites","firebaseprojects","firebasestoragebuckets","firebasewebapps","firestorebackupschedules","firestoredatabases","firestoredocuments","firestorefields","firestoreindexes","folders","geminidataanalyticsconversations","gkebackupbackupchannels","gkebackupbackupplans","gkebackupbackups","gkebackuprestoreplans","gkebackuprestores","gkehubfeaturememberships","gkehubfeatures","gkehubfleets","gkehubmembershipbindings","gkehubmemberships","gkehubnamespaces","gkehubscoperbacrolebindings","gkehubscopes","gkemulticloudattachedclusters","grafeasnotes","healthcareconsentstores","healthcaredatasets","healthcaredicomstores","healthcarefhirstores","healthcarehl7v2stores","hypercomputeclusterclusters","iamauditconfigs","iamcustomroles","iamdenypolicies","iampartialpolicies","iampolicies","iampolicymembers","iamserviceaccountkeys","iamserviceaccounts","iamworkforcepoolproviders","iamworkforcepools","iamworkloadidentitypoolproviders","iamworkloadidentitypools","iapbrands","iapidentityawareproxyclients","iapsettings","identityplatformconfigs","identityplatformdefaultsupportedidpconfigs","identityplatforminboundsamlconfigs","identityplatformoauthidpconfigs","identityplatformprojectdefaultconfigs","identityplatformtenantdefaultsupportedidpconfigs","identityplatformtenantinboundsamlconfigs","identityplatformtenantoauthidpconfigs","identityplatformtenants","kmsautokeyconfigs","kmscryptokeys","kmscryptokeyversions","kmsimportjobs","kmskeyhandles","kmskeyringimportjobs","kmskeyrings","kmssecretciphertexts","licensemanagerconfigurations","logginglinks","logginglogbuckets","logginglogexclusions","logginglogmetrics","logginglogsinks","logginglogviews","managedkafkaclusters","managedkafkatopics","memcacheinstances","memorystoreinstanceendpoints","memorystoreinstances","metastorebackups","metastorefederations","metastoreservices","migrationcentergroups","modelarmortemplates","monitoringalertpolicies","monitoringdashboards","monitoringgroups","monitoringmetricdescriptors","monitoringmonitoredprojects","monitoringnotificationchannels","monitoringservicelevelobjectives","monitoringservices","monitoringuptimecheckconfigs","netappbackuppolicies","networkconnectivityhubs","networkconnectivityinternalranges","networkconnectivityregionalendpoints","networkconnectivityserviceconnectionpolicies","networkconnectivityspokes","networkmanagementconnectivitytests","networkmanagementvpcflowlogsconfigs","networksecurityauthorizationpolicies","networksecurityauthzpolicies","networksecuritybackendauthenticationconfigs","networksecurityclienttlspolicies","networksecuritydnsthreatdetectors","networksecurityfirewallendpointassociations","networksecurityfirewallendpoints","networksecuritygatewaysecuritypolicies","networksecurityinterceptendpointgroups","networksecuritymirroringdeployments","networksecuritymirroringendpointgroups","networksecuritysacrealms","networksecuritysecurityprofilegroups","networksecuritysecurityprofiles","networksecurityservertlspolicies","networksecuritytlsinspectionpolicies","networksecurityurllists","networkservicesauthzextensions","networkservicesendpointpolicies","networkservicesgateways","networkservicesgrpcroutes","networkserviceshttproutes","networkserviceslbrouteextensions","networkservicesmeshes","networkservicesservicebindings","networkservicestcproutes","networkservicestlsroutes","networkserviceswasmplugins","notebookinstances","notebookinstancev2s","notebooksenvironments","notebooksexecutions","notebooksschedules","orgpolicycustomconstraints","orgpolicypolicies","osconfigguestpolicies","osconfigospolicyassignments","osconfigpatchdeployments","osloginsshpublickeys","parametermanagerparameters","parametermanagerparameterversions","privatecacapools","privatecacertificateauthorities","privatecacertificates","privatecacertificatetemplates","privilegedaccessmanagerentitlements","projects","pubsublitereservations","pubsublitesubscriptions","pubsublitetopics","pubsubschemas","pubsubsnapshots","pubsubsubscriptions","pubsubtopics","rapidmigrationassessmentcollectors","recaptchaenterprisefirewallpolicies","recaptchaenterprisekeys","redisclusters","redisinstances","resourcemanagerliens","resourcemanagerpolicies","runjobs","runservices","saasservicemgmtreleases","secretmanagersecrets","secretmanagersecretversions","securesourcemanagerinstances","securesourcemanagerrepositories","securitycenterbigqueryexports","securitycentermanagementeventthreatdetectioncustommodules","securitycentermuteconfigs","securitycenternotificationconfigs","securitycentersources","servicedirectoryendpoints","servicedirectorynamespaces","servicedirectoryservices","serviceidentities","servicenetworkingconnections","servicenetworkingpeereddnsdomains","services","serviceusageconsumerquotaoverrides","sourcereporepositories","spannerbackupschedules","spannerdatabases","spannerinstanceconfigs","spannerinstances","speechcustomclasses","speechphrasesets","speechrecognizers","sqldatabases","sqlinstances","sqlsslcerts","sqlusers","storageanywherecaches","storagebucketaccesscontrols","storagebuckets","storagedefaultobjectaccesscontrols","storagefolders","storagehmackeys","storageinsightsdatasetconfigs","storagemanagedfolders","storagenotifications","storagetransferagentpools","storagetransferjobs","tagslocationtagbindings","tagstagbindings","tagstagkeys","tagstagvalues","tasksqueues","tpunodes","vectorsearchcollections","vertexaidatasets","vertexaideploymentresourcepools","vertexaiendpoints","vertexaiexamplestores","vertexaifeaturegroups","vertexaifeatureonlinestores","vertexaifeaturestoreentitytypefeatures","vertexaifeaturestoreentitytypes","vertexaifeaturestores","vertexaiindexendpoints","vertexaiindexes","vertexaimetadatastores","vertexaipipelinejobs","vertexaitensorboardexperiments","vertexaitensorboards","vertexaitrainingpipelines","videostitchercdnkeys","visionproducts","vmwareengineexternalaccessrules","vmwareengineexternaladdresses","vmwareenginenetworkpeerings","vmwareenginenetworkpolicies","vmwareenginenetworks","vmwareengineprivateclouds","vmwareengineprivateconnections","vpcaccessconnectors","workflowsexecutions","workflowsworkflows","workloadmanagerevaluations","workstationclusters","workstationconfigs","workstations"]
    verbs: [create, update, patch, delete, deletecollection]
  - apiGroups: [davit.dev]
    resources: [workloadidentities]
    verbs: [create, update, patch, delete, deletecollection]
  # A context says why its namespace is not served. Only the cluster's administrators write it.
  - apiGroups: [core.cnrm.cloud.google.com]
    resources: [configconnectorcontexts]
    verbs: [get, list, watch]
---
# Source: davit/templates/user-roles.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: davit-viewer
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups:
      - accesscontextmanager.cnrm.cloud.google.com
      - aiplatform.cnrm.cloud.google.com
      - alloydb.cnrm.cloud.google.com
      - analytics.cnrm.cloud.google.com
      - apigateway.cnrm.cloud.google.com
      - apigee.cnrm.cloud.google.com
      - apigeeregistry.cnrm.cloud.google.com
      - apihub.cnrm.cloud.google.com
      - apikeys.cnrm.cloud.google.com
      - appengine.cnrm.cloud.google.com
      - apphub.cnrm.cloud.google.com
      - appoptimize.cnrm.cloud.google.com
      - artifactregistry.cnrm.cloud.google.com
      - asset.cnrm.cloud.google.com
      - assuredworkloads.cnrm.cloud.google.com
      - automl.cnrm.cloud.google.com
      - backupdr.cnrm.cloud.google.com
      - batch.cnrm.cloud.google.com
      - beyondcorp.cnrm.cloud.google.com
      - bigquery.cnrm.cloud.google.com
      - bigqueryanalyticshub.cnrm.cloud.google.com
      - bigquerybiglake.cnrm.cloud.google.com
      - bigqueryconnection.cnrm.cloud.google.com
      - bigquerydatapolicy.cnrm.cloud.google.com
      - bigquerydatatransfer.cnrm.cloud.google.com
      - bigquerymigration.cnrm.cloud.google.com
      - bigqueryreservation.cnrm.cloud.google.com
      - bigtable.cnrm.cloud.google.com
      - billing.cnrm.cloud.google.com
      - billingbudgets.cnrm.cloud.google.com
      - binaryauthorization.cnrm.cloud.google.com
      - blockchainnodeengine.cnrm.cloud.google.com
      - certificatemanager.cnrm.cloud.google.com
      - ces.cnrm.cloud.google.com
      - cloudasset.cnrm.cloud.google.com
      - cloudbuild.cnrm.cloud.google.com
      - clouddeploy.cnrm.cloud.google.com
      - clouddms.cnrm.cloud.google.com
      - cloudfunctions.cnrm.cloud.google.com
      - cloudfunctions2.cnrm.cloud.google.com
      - cloudidentity.cnrm.cloud.google.com
      - cloudids.cnrm.cloud.google.com
      - cloudiot.cnrm.cloud.google.com
      - cloudquota.cnrm.cloud.google.com
      - cloudscheduler.cnrm.cloud.google.com
      - cloudsecuritycompliance.cnrm.cloud.google.com
      - cloudtalentsolution.cnrm.cloud.google.com
      - cloudtasks.cnrm.cloud.google.com
      - colab.cnrm.cloud.google.com
      - composer.cnrm.cloud.google.com
      - compute.cnrm.cloud.google.com
      - configcontroller.cnrm.cloud.google.com
      - configdelivery.cnrm.cloud.google.com
      - configdeployment.cnrm.cloud.google.com
      - connectors.cnrm.cloud.google.com
      - contactcenterinsights.cnrm.cloud.google.com
      - container.cnrm.cloud.google.com
      - containeranalysis.cnrm.cloud.google.com
      - containerattached.cnrm.cloud.google.com
      - contentwarehouse.cnrm.cloud.google.com
      - datacatalog.cnrm.cloud.google.com
      - dataflow.cnrm.cloud.google.com
      - dataform.cnrm.cloud.google.com
      - datafusion.cnrm.cloud.google.com
      - datalabeling.cnrm.cloud.google.com
      - datalineage.cnrm.cloud.google.com
      - datamigration.cnrm.cloud.google.com
      - dataplex.cnrm.cloud.google.com
      - dataproc.cnrm.cloud.google.com
      - datastore.cnrm.cloud.google.com
      - datastream.cnrm.cloud.google.com
      - deploymentmanager.cnrm.cloud.google.com
      - developerconnect.cnrm.cloud.google.com
      - devicestreaming.cnrm.cloud.google.com
      - dialogflow.cnrm.cloud.google.com
      - dialogflowcx.cnrm.cloud.google.com
      - discoveryengine.cnrm.cloud.google.com
      - dlp.cnrm.cloud.google.com
      - dns.cnrm.cloud.google.com
      - documentai.cnrm.cloud.google.com
      - edgecontainer.cnrm.cloud.google.com
      - edgenetwork.cnrm.cloud.google.com
      - essentialcontacts.cnrm.cloud.google.com
      - eventarc.cnrm.cloud.google.com
      - filestore.cnrm.cloud.google.com
      - firebase.cnrm.cloud.google.com
      - firebasedatabase.cnrm.cloud.google.com
      - firebasehosting.cnrm.cloud.google.com
      - firebasestorage.cnrm.cloud.google.com
      - firestore.cnrm.cloud.google.com
      - geminidataanalytics.cnrm.cloud.google.com
      - gkebackup.cnrm.cloud.google.com
      - gkehub.cnrm.cloud.google.com
      - gkemulticloud.cnrm.cloud.google.com
      - grafeas.cnrm.cloud.google.com
      - healthcare.cnrm.cloud.google.com
      - hypercomputecluster.cnrm.cloud.google.com
      - iam.cnrm.cloud.google.com
      - iap.cnrm.cloud.google.com
      - identityplatform.cnrm.cloud.google.com
      - kms.cnrm.cloud.google.com
      - licensemanager.cnrm.cloud.google.com
      - livestream.cnrm.cloud.google.com
      - logging.cnrm.cloud.google.com
      - managedkafka.cnrm.cloud.google.com
      - mapmanagement.cnrm.cloud.google.com
      - memcache.cnrm.cloud.google.com
      - memorystore.cnrm.cloud.google.com
      - metastore.cnrm.cloud.google.com
      - migrationcenter.cnrm.cloud.google.com
      - mlengine.cnrm.cloud.google.com
      - modelarmor.cnrm.cloud.google.com
      - monitoring.cnrm.cloud.google.com
      - netapp.cnrm.cloud.google.com
      - networkconnectivity.cnrm.cloud.google.com
      - networkmanagement.cnrm.cloud.google.com
      - networksecurity.cnrm.cloud.google.com
      - networkservices.cnrm.cloud.google.com
      - notebooks.cnrm.cloud.google.com
      - orgpolicy.cnrm.cloud.google.com
      - osconfig.cnrm.cloud.google.com
      - oslogin.cnrm.cloud.google.com
      - parametermanager.cnrm.cloud.google.com
      - privateca.cnrm.cloud.google.com
      - privilegedaccessmanager.cnrm.cloud.google.com
      - pubsub.cnrm.cloud.google.com
      - pubsublite.cnrm.cloud.google.com
      - rapidmigrationassessment.cnrm.cloud.google.com
      - recaptchaenterprise.cnrm.cloud.google.com
      - redis.cnrm.cloud.google.com
      - resourcemanager.cnrm.cloud.google.com
      - run.cnrm.cloud.google.com
      - saasservicemgmt.cnrm.cloud.google.com
      - secretmanager.cnrm.cloud.google.com
      - securesourcemanager.cnrm.cloud.google.com
      - securitycenter.cnrm.cloud.google.com
      - securitycentermanagement.cnrm.cloud.google.com
      - servicedirectory.cnrm.cloud.google.com
      - servicenetworking.cnrm.cloud.google.com
      - serviceusage.cnrm.cloud.google.com
      - sourcerepo.cnrm.cloud.google.com
      - spanner.cnrm.cloud.google.com
      - speech.cnrm.cloud.google.com
      - sql.cnrm.cloud.google.com
      - sqladmin.cnrm.cloud.google.com
      - storage.cnrm.cloud.google.com
      - storageinsights.cnrm.cloud.google.com
      - storagetransfer.cnrm.cloud.google.com
      - tags.cnrm.cloud.google.com
      - testing.cnrm.cloud.google.com
      - tpu.cnrm.cloud.google.com
      - transcoder.cnrm.cloud.google.com
      - translate.cnrm.cloud.google.com
      - vectorsearch.cnrm.cloud.google.com
      - vertexai.cnrm.cloud.google.com
      - videostitcher.cnrm.cloud.google.com
      - vision.cnrm.cloud.google.com
      - visionai.cnrm.cloud.google.com
      - vmwareengine.cnrm.cloud.google.com
      - vpcaccess.cnrm.cloud.google.com
      - workflowexecutions.cnrm.cloud.google.com
      - workflows.cnrm.cloud.google.com
      - workloadmanager.cnrm.cloud.google.com
      - workstations.cnrm.cloud.google.com
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [davit.dev]
    resources: [workloadidentities]
    verbs: [get, list, watch]
  # A context says why its namespace is not served. Only the cluster's administrators write it.
  - apiGroups: [core.cnrm.cloud.google.com]
    resources: [configconnectorcontexts]
    verbs: [get, list, watch]

---
# Source: davit/templates/cluster-role.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: davit-cnrm-system
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: davit-cnrm-system}
subjects:
  - {kind: ServiceAccount, name: davit, namespace: "cnrm-system"}

---
# Source: davit/templates/manager-role.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: davit.cnrm-system.as-manager
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: davit.cnrm-system.as-manager}
subjects:
  - {kind: ServiceAccount, name: cnrm-controller-manager.davit, namespace: "cnrm-system"}

---
# Source: davit/templates/objects-role.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: davit.cnrm-system.objects
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: davit.cnrm-system.objects}
subjects:
  - {kind: ServiceAccount, name: davit, namespace: "cnrm-system"}

---
# Source: davit/templates/plugin-roles.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: davit.cnrm-system.plugins-controller
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: davit.cnrm-system.plugins-controller}
subjects:
  - {kind: ServiceAccount, name: davit, namespace: "cnrm-system"}

---
# Source: davit/templates/roles.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: davit
  namespace: "cnrm-system"
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [davit]
    verbs: [get, list, watch, update]
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, list, watch, create, update, patch]
  # The journal key, a stored Google key and plugins' pull secrets.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, create]
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [list]
  - apiGroups: [""]
    resources: [serviceaccounts]
    resourceNames: [cnrm-controller-manager.davit]
    verbs: [impersonate]
---
# Source: davit/templates/roles.yaml
# The accounts that stand for tenants, and their tokens.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: davit-tokens-cnrm-system
  namespace: "cnrm-system"
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
rules:
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [get, create, patch, delete]
  - apiGroups: [""]
    resources: [serviceaccounts/token]
    verbs: [create]
---
# Source: davit/templates/roles.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: davit
  namespace: "cnrm-system"
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: davit}
subjects:
  - {kind: ServiceAccount, name: davit, namespace: "cnrm-system"}
---
# Source: davit/templates/roles.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: davit-tokens-cnrm-system
  namespace: "cnrm-system"
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: davit-tokens-cnrm-system}
subjects:
  - {kind: ServiceAccount, name: davit, namespace: "cnrm-system"}

---
# Source: davit/templates/service.yaml
# For scraping: headless, so that each replica is a target.
apiVersion: v1
kind: Service
metadata:
  name: davit
  namespace: "cnrm-system"
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  ports:
    - {name: metrics, port: 8888, targetPort: metrics}
  selector:
    app.kubernetes.io/name: davit

---
# Source: davit/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: davit
  namespace: "cnrm-system"
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
spec:
  replicas: 2
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      app.kubernetes.io/name: davit
  template:
    metadata:
      labels:
        app.kubernetes.io/name: davit
        app.kubernetes.io/version: 0.2.0
      annotations:
        prometheus.io/port: "8888"
        prometheus.io/scrape: "true"
    spec:
      serviceAccountName: davit
      enableServiceLinks: false
      # Davit drains for up to 20 s, and then releases its Lease.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: davit
          image: "davit:0.2.0"
          imagePullPolicy: IfNotPresent
          args:
            - run
            - --manager-namespace=cnrm-system
            - --replica=$(POD_NAME)
            - --leader-lease=15
            - --require-config-connector
            - --metrics-addr=:8888
            - --cache-dir=/cache/davit
            - --log-format=json
            - --delete-limit=10
            - --delete-window=3600
          env:
            - name: POD_NAME
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
          ports:
            - {name: metrics, containerPort: 8888}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
            failureThreshold: 12
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 100m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: cache, mountPath: /cache}
      volumes:
        - {name: cache, emptyDir: {}}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          # Without this, the pods that an upgrade is about to remove count too.
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: davit
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          # Without this, the pods that an upgrade is about to remove count too.
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: davit

---
# Source: davit/templates/own-rights.yaml
# RBAC can say which kinds Davit may write, but not which objects or fields. This says the rest.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: davit.cnrm-system.own-rights
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: ["*"]
        resources: [configmaps, namespaces, secrets, serviceaccounts, serviceaccounts/token]
        operations: [CREATE, UPDATE, DELETE]
      - apiGroups: ["apiextensions.k8s.io"]
        apiVersions: ["*"]
        resources: [customresourcedefinitions]
        operations: [CREATE, UPDATE, DELETE]
      - apiGroups: ["core.cnrm.cloud.google.com"]
        apiVersions: ["*"]
        resources: [configconnectors, configconnectorcontexts]
        operations: [CREATE, UPDATE, DELETE]
      - apiGroups: ["davit.dev"]
        apiVersions: ["*"]
        resources: [plugins, plugins/status]
        operations: [CREATE, UPDATE, DELETE]
      - apiGroups: ["rbac.authorization.k8s.io"]
        apiVersions: ["*"]
        resources: [clusterroles, rolebindings]
        operations: [CREATE, UPDATE, DELETE]
  matchConditions:
    - name: davits-account
      expression: request.userInfo.username == 'system:serviceaccount:cnrm-system:davit'
  variables:
    - {name: kind, expression: request.kind.kind}
    - {name: isUpdate, expression: request.operation == 'UPDATE'}
    - {name: new, expression: "dyn(object == null ? oldObject : object)"}
    # For a create, the new object.
    - {name: old, expression: "dyn(oldObject == null ? object : oldObject)"}
    - name: isManagersAccount
      expression: >-
        request.namespace in ["cnrm-system"]
        && request.name.startsWith('cnrm-controller-manager')
    - name: isComposed
      expression: "'davit.dev/composed-by' in variables.old.metadata.?annotations.orValue({})"
    - name: isCopy
      expression: "'davit.dev/status-copy' in variables.old.metadata.?labels.orValue({})"
    - name: keepsLabels
      expression: variables.new.metadata.?labels.orValue({}) == variables.old.metadata.?labels.orValue({})
  validations:
    # A right in another namespace would not do, since a tenant can grant it.
    - expression: >-
        variables.kind != 'CustomResourceDefinition'
        || variables.new.spec.group.endsWith('.cnrm.cloud.google.com')
        || variables.new.spec.group in ["davit.dev"]
        || authorizer.group(variables.new.spec.group).resource(variables.new.spec.names.plural)
        .subresource('status').namespace('cnrm-system').check('patch').allowed()
      message: Davit may write only the CRDs of its own API groups; grant the roles in its Plugin's status.missingRoles
      reason: Forbidden
    - expression: >-
        variables.kind != 'CustomResourceDefinition' || variables.new.spec.?conversion.?strategy.orValue('') != 'Webhook'
        || (variables.isUpdate && variables.new.spec.conversion == variables.old.spec.conversion)
      message: Davit may not set a conversion webhook
      reason: Forbidden
    # Kubernetes deletes an object whose owner does not exist.
    - expression: >-
        variables.kind in ['Secret', 'ConfigMap'] || variables.new.metadata.?ownerReferences.orValue([])
        .all(owner, owner in variables.old.metadata.?ownerReferences.orValue([]))
      message: Davit may not give this object an owner
      reason: Forbidden
    # A Secret of another type can be filled with any service account's token, or be a login itself.
    - expression: variables.kind != 'Secret' || variables.isUpdate || variables.new.type == 'Opaque'
      message: Davit may create only Opaque Secrets
      reason: Forbidden
    - expression: >-
        variables.kind != 'Secret' || !variables.isUpdate || variables.isCopy
        || variables.old.metadata.?ownerReferences.orValue([]).exists(owner,
        owner.apiVersion.contains('.cnrm.cloud.google.com/') || (owner.apiVersion.contains('/')
        && authorizer.group(owner.apiVersion.split('/')[0]).resource('*').namespace(request.namespace).check('patch').allowed()))
      message: Davit may change only a Secret that one of its objects owns
      reason: Forbidden
    - expression: >-
        variables.kind != 'ConfigMap' || !variables.isUpdate || variables.isCopy || request.namespace == 'cnrm-system'
      message: outside its namespace, Davit may change only a ConfigMap that is a copy of a status
      reason: Forbidden
    - expression: variables.kind != 'TokenRequest' || variables.isManagersAccount
      message: Davit may ask only for the tokens of the accounts that stand for its identities
      reason: Forbidden
    - expression: >-
        variables.kind != 'ServiceAccount' || variables.isComposed || (variables.isUpdate
        ? !('davit.dev/composed-by' in variables.new.metadata.?annotations.orValue({})) : variables.isManagersAccount)
      message: Davit may create and delete only its identities' ServiceAccounts, and those that its objects are made of
      reason: Forbidden
    - expression: >-
        !(variables.kind in ['ServiceAccount', 'ClusterRole', 'RoleBinding', 'Namespace']
        || variables.kind.startsWith('ConfigConnector'))
        || (variables.keepsLabels
        && variables.new.?spec == variables.old.?spec
        && variables.new.?rules == variables.old.?rules
        && variables.new.?aggregationRule == variables.old.?aggregationRule
        && variables.new.?subjects == variables.old.?subjects
        && variables.new.?secrets == variables.old.?secrets
        && variables.new.?imagePullSecrets == variables.old.?imagePullSecrets
        && variables.new.?automountServiceAccountToken == variables.old.?automountServiceAccountToken
        && (variables.kind == 'ServiceAccount'
        || variables.new.metadata.?annotations.orValue({}) == variables.old.metadata.?annotations.orValue({})))
      message: Davit may change only this object's owners and finalizers, and a ServiceAccount's annotations
      reason: Forbidden
    - expression: >-
        variables.kind != 'Plugin' || (variables.new.metadata.?labels[?'davit.dev/installation'].orValue('') == 'cnrm-system'
        && variables.old.metadata.?labels[?'davit.dev/installation'].orValue('cnrm-system') == 'cnrm-system')
      message: Davit may write only its own installation's Plugins
      reason: Forbidden
---
# Source: davit/templates/status-writers.yaml
# Other objects take values from a status, and Config Connector's cnrm-admin lets tenants write it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: davit.cnrm-system.status-writers
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups:
          - accesscontextmanager.cnrm.cloud.google.com
          - aiplatform.cnrm.cloud.google.com
          - alloydb.cnrm.cloud.google.com
          - analytics.cnrm.cloud.google.com
          - apigateway.cnrm.cloud.google.com
          - apigee.cnrm.cloud.google.com
          - apigeeregistry.cnrm.cloud.google.com
          - apihub.cnrm.cloud.google.com
          - apikeys.cnrm.cloud.google.com
          - appengine.cnrm.cloud.google.com
          - apphub.cnrm.cloud.google.com
          - appoptimize.cnrm.cloud.google.com
          - artifactregistry.cnrm.cloud.google.com
          - asset.cnrm.cloud.google.com
          - assuredworkloads.cnrm.cloud.google.com
          - automl.cnrm.cloud.google.com
          - backupdr.cnrm.cloud.google.com
          - batch.cnrm.cloud.google.com
          - beyondcorp.cnrm.cloud.google.com
          - bigquery.cnrm.cloud.google.com
          - bigqueryanalyticshub.cnrm.cloud.google.com
          - bigquerybiglake.cnrm.cloud.google.com
          - bigqueryconnection.cnrm.cloud.google.com
          - bigquerydatapolicy.cnrm.cloud.google.com
          - bigquerydatatransfer.cnrm.cloud.google.com
          - bigquerymigration.cnrm.cloud.google.com
          - bigqueryreservation.cnrm.cloud.google.com
          - bigtable.cnrm.cloud.google.com
          - billing.cnrm.cloud.google.com
          - billingbudgets.cnrm.cloud.google.com
          - binaryauthorization.cnrm.cloud.google.com
          - blockchainnodeengine.cnrm.cloud.google.com
          - certificatemanager.cnrm.cloud.google.com
          - ces.cnrm.cloud.google.com
          - cloudasset.cnrm.cloud.google.com
          - cloudbuild.cnrm.cloud.google.com
          - clouddeploy.cnrm.cloud.google.com
          - clouddms.cnrm.cloud.google.com
          - cloudfunctions.cnrm.cloud.google.com
          - cloudfunctions2.cnrm.cloud.google.com
          - cloudidentity.cnrm.cloud.google.com
          - cloudids.cnrm.cloud.google.com
          - cloudiot.cnrm.cloud.google.com
          - cloudquota.cnrm.cloud.google.com
          - cloudscheduler.cnrm.cloud.google.com
          - cloudsecuritycompliance.cnrm.cloud.google.com
          - cloudtalentsolution.cnrm.cloud.google.com
          - cloudtasks.cnrm.cloud.google.com
          - colab.cnrm.cloud.google.com
          - composer.cnrm.cloud.google.com
          - compute.cnrm.cloud.google.com
          - configcontroller.cnrm.cloud.google.com
          - configdelivery.cnrm.cloud.google.com
          - configdeployment.cnrm.cloud.google.com
          - connectors.cnrm.cloud.google.com
          - contactcenterinsights.cnrm.cloud.google.com
          - container.cnrm.cloud.google.com
          - containeranalysis.cnrm.cloud.google.com
          - containerattached.cnrm.cloud.google.com
          - contentwarehouse.cnrm.cloud.google.com
          - datacatalog.cnrm.cloud.google.com
          - dataflow.cnrm.cloud.google.com
          - dataform.cnrm.cloud.google.com
          - datafusion.cnrm.cloud.google.com
          - datalabeling.cnrm.cloud.google.com
          - datalineage.cnrm.cloud.google.com
          - datamigration.cnrm.cloud.google.com
          - dataplex.cnrm.cloud.google.com
          - dataproc.cnrm.cloud.google.com
          - datastore.cnrm.cloud.google.com
          - datastream.cnrm.cloud.google.com
          - deploymentmanager.cnrm.cloud.google.com
          - developerconnect.cnrm.cloud.google.com
          - devicestreaming.cnrm.cloud.google.com
          - dialogflow.cnrm.cloud.google.com
          - dialogflowcx.cnrm.cloud.google.com
          - discoveryengine.cnrm.cloud.google.com
          - dlp.cnrm.cloud.google.com
          - dns.cnrm.cloud.google.com
          - documentai.cnrm.cloud.google.com
          - edgecontainer.cnrm.cloud.google.com
          - edgenetwork.cnrm.cloud.google.com
          - essentialcontacts.cnrm.cloud.google.com
          - eventarc.cnrm.cloud.google.com
          - filestore.cnrm.cloud.google.com
          - firebase.cnrm.cloud.google.com
          - firebasedatabase.cnrm.cloud.google.com
          - firebasehosting.cnrm.cloud.google.com
          - firebasestorage.cnrm.cloud.google.com
          - firestore.cnrm.cloud.google.com
          - geminidataanalytics.cnrm.cloud.google.com
          - gkebackup.cnrm.cloud.google.com
          - gkehub.cnrm.cloud.google.com
          - gkemulticloud.cnrm.cloud.google.com
          - grafeas.cnrm.cloud.google.com
          - healthcare.cnrm.cloud.google.com
          - hypercomputecluster.cnrm.cloud.google.com
          - iam.cnrm.cloud.google.com
          - iap.cnrm.cloud.google.com
          - identityplatform.cnrm.cloud.google.com
          - kms.cnrm.cloud.google.com
          - licensemanager.cnrm.cloud.google.com
          - livestream.cnrm.cloud.google.com
          - logging.cnrm.cloud.google.com
          - managedkafka.cnrm.cloud.google.com
          - mapmanagement.cnrm.cloud.google.com
          - memcache.cnrm.cloud.google.com
          - memorystore.cnrm.cloud.google.com
          - metastore.cnrm.cloud.google.com
          - migrationcenter.cnrm.cloud.google.com
          - mlengine.cnrm.cloud.google.com
          - modelarmor.cnrm.cloud.google.com
          - monitoring.cnrm.cloud.google.com
          - netapp.cnrm.cloud.google.com
          - networkconnectivity.cnrm.cloud.google.com
          - networkmanagement.cnrm.cloud.google.com
          - networksecurity.cnrm.cloud.google.com
          - networkservices.cnrm.cloud.google.com
          - notebooks.cnrm.cloud.google.com
          - orgpolicy.cnrm.cloud.google.com
          - osconfig.cnrm.cloud.google.com
          - oslogin.cnrm.cloud.google.com
          - parametermanager.cnrm.cloud.google.com
          - privateca.cnrm.cloud.google.com
          - privilegedaccessmanager.cnrm.cloud.google.com
          - pubsub.cnrm.cloud.google.com
          - pubsublite.cnrm.cloud.google.com
          - rapidmigrationassessment.cnrm.cloud.google.com
          - recaptchaenterprise.cnrm.cloud.google.com
          - redis.cnrm.cloud.google.com
          - resourcemanager.cnrm.cloud.google.com
          - run.cnrm.cloud.google.com
          - saasservicemgmt.cnrm.cloud.google.com
          - secretmanager.cnrm.cloud.google.com
          - securesourcemanager.cnrm.cloud.google.com
          - securitycenter.cnrm.cloud.google.com
          - securitycentermanagement.cnrm.cloud.google.com
          - servicedirectory.cnrm.cloud.google.com
          - servicenetworking.cnrm.cloud.google.com
          - serviceusage.cnrm.cloud.google.com
          - sourcerepo.cnrm.cloud.google.com
          - spanner.cnrm.cloud.google.com
          - speech.cnrm.cloud.google.com
          - sql.cnrm.cloud.google.com
          - sqladmin.cnrm.cloud.google.com
          - storage.cnrm.cloud.google.com
          - storageinsights.cnrm.cloud.google.com
          - storagetransfer.cnrm.cloud.google.com
          - tags.cnrm.cloud.google.com
          - testing.cnrm.cloud.google.com
          - tpu.cnrm.cloud.google.com
          - transcoder.cnrm.cloud.google.com
          - translate.cnrm.cloud.google.com
          - vectorsearch.cnrm.cloud.google.com
          - vertexai.cnrm.cloud.google.com
          - videostitcher.cnrm.cloud.google.com
          - vision.cnrm.cloud.google.com
          - visionai.cnrm.cloud.google.com
          - vmwareengine.cnrm.cloud.google.com
          - vpcaccess.cnrm.cloud.google.com
          - workflowexecutions.cnrm.cloud.google.com
          - workflows.cnrm.cloud.google.com
          - workloadmanager.cnrm.cloud.google.com
          - workstations.cnrm.cloud.google.com
        apiVersions: ["*"]
        resources: ["*/status"]
        operations: [UPDATE]
      - apiGroups: [davit.dev]
        apiVersions: ["*"]
        resources: [workloadidentities/status]
        operations: [UPDATE]
  matchConditions:
    - name: not-a-controller
      expression: >-
        request.userInfo.username != 'system:serviceaccount:cnrm-system:davit'
        && !request.userInfo.username.matches('^system:serviceaccount:(cnrm-system):cnrm-')
  validations:
    # Administrators, restore tools and other installations of Davit have this right.
    - expression: authorizer.group('apiextensions.k8s.io').resource('customresourcedefinitions').check('create').allowed()
      message: only the controller writes an object's status
      reason: Forbidden
---
# Source: davit/templates/own-rights.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: davit.cnrm-system.own-rights
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
spec:
  policyName: davit.cnrm-system.own-rights
  validationActions: [Deny]

---
# Source: davit/templates/status-writers.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: davit.cnrm-system.status-writers
  labels:
    app.kubernetes.io/name: davit
    app.kubernetes.io/version: "0.2.0"
spec:
  policyName: davit.cnrm-system.status-writers
  validationActions: [Deny]
