//! The built-in kinds, as one component. Nearly all of each one's code is the SDK's, which is then
//! loaded once.

use davit_sdk::{
    Cloud, Declarative, Mapped, Observation, Outcome, Plugin, Proposal, Request, Response, Result, Subject,
    Value,
};

/// `None` for a declarative kind.
pub fn code_of(kind: &str) -> Option<&'static dyn Plugin> {
    Some(match kind {
        "AccessContextManagerAccessLevelCondition" => davit_plugin_accesslevelcondition::PLUGIN,
        "AccessContextManagerServicePerimeterResource" => davit_plugin_serviceperimeterresource::PLUGIN,
        "BigQueryDatasetAccess" => davit_plugin_bigquerydatasetaccess::PLUGIN,
        "BigQueryJob" => davit_plugin_bigqueryjob::PLUGIN,
        "BigQueryTable" => davit_plugin_bigquerytable::PLUGIN,
        "BigtableGCPolicy" => davit_plugin_bigtablegcpolicy::PLUGIN,
        "BigtableInstance" => davit_plugin_bigtableinstance::PLUGIN,
        "BinaryAuthorizationPlatformPolicy" => davit_plugin_binaryauthorizationplatformpolicy::PLUGIN,
        "CloudSchedulerJob" => davit_plugin_cloudschedulerjob::PLUGIN,
        "ComputeBackendService" => davit_plugin_computebackendservice::PLUGIN,
        "ComputeForwardingRule" => davit_plugin_computeforwardingrule::PLUGIN,
        "ComputeInstance" => davit_plugin_computeinstance::PLUGIN,
        "ComputeInstanceTemplate" => davit_plugin_computeinstancetemplate::PLUGIN,
        "ComputeSecurityPolicy" => davit_plugin_computesecuritypolicy::PLUGIN,
        "ContainerCluster" => davit_plugin_containercluster::PLUGIN,
        "ContainerNodePool" => davit_plugin_containernodepool::PLUGIN,
        "DLPStoredInfoType" => davit_plugin_dlpstoredinfotype::PLUGIN,
        "DNSRecordSet" => davit_plugin_dnsrecordset::PLUGIN,
        "DataflowFlexTemplateJob" | "DataflowJob" => davit_plugin_dataflowjob::PLUGIN,
        "DeploymentManagerDeployment" => davit_plugin_deploymentmanagerdeployment::PLUGIN,
        "EventarcTrigger" => davit_plugin_eventarctrigger::PLUGIN,
        "FirestoreDocument" => davit_plugin_firestoredocument::PLUGIN,
        "GKEHubFeatureMembership" => davit_plugin_gkehubfeaturemembership::PLUGIN,
        "IAMAuditConfig" | "IAMPartialPolicy" | "IAMPolicy" | "IAMPolicyMember" => davit_plugin_iam::PLUGIN,
        "MemorystoreInstance" => davit_plugin_memorystore::INSTANCE,
        "MemorystoreInstanceEndpoint" => davit_plugin_memorystore::ENDPOINT,
        "MonitoringMonitoredProject" => davit_plugin_monitoredproject::PLUGIN,
        "NetworkSecuritySecurityProfile" => davit_plugin_networksecuritysecurityprofile::PLUGIN,
        "NotebookInstance" | "NotebookInstanceV2" => davit_plugin_notebookinstance::PLUGIN,
        "Project" => davit_plugin_project::PLUGIN,
        "SQLInstance" => davit_plugin_sqlinstance::PLUGIN,
        "SecretManagerSecretVersion" => davit_plugin_secretmanagersecretversion::PLUGIN,
        "ServiceNetworkingConnection" => davit_plugin_servicenetworkingconnection::PLUGIN,
        "ServiceNetworkingPeeredDNSDomain" => davit_plugin_servicenetworkingpeereddnsdomain::PLUGIN,
        "SpannerDatabase" => davit_plugin_spannerdatabase::PLUGIN,
        "StorageBucket" => davit_plugin_storagebucket::PLUGIN,
        _ => return None,
    })
}

fn plugin(subject: &Subject) -> &'static dyn Plugin {
    code_of(&subject.desired.kind).unwrap_or(&Mapped(Declarative))
}

pub struct Bundle;

impl Plugin for Bundle {
    fn identify(&self, mapping: &str, subject: &Subject) -> Result<String> {
        plugin(subject).identify(mapping, subject)
    }

    fn observe(&self, mapping: &str, subject: &Subject, cloud: &mut dyn Cloud) -> Result<Observation> {
        plugin(subject).observe(mapping, subject, cloud)
    }

    fn plan(&self, mapping: &str, subject: &Subject, observation: Observation) -> Result<Proposal> {
        plugin(subject).plan(mapping, subject, observation)
    }

    fn interpret(
        &self,
        mapping: &str,
        subject: &Subject,
        request: &Request,
        response: &Response,
    ) -> Result<Outcome> {
        plugin(subject).interpret(mapping, subject, request, response)
    }

    fn export(&self, mapping: &str, subject: &Subject, live: &Value) -> Result<Value> {
        plugin(subject).export(mapping, subject, live)
    }
}

davit_sdk::export!(Bundle);

/// Unlike the standard library's copy, this dlmalloc uses the heap that the build script asks for.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: davit_sdk::heap::Recycling<dlmalloc::GlobalDlmalloc> =
    davit_sdk::heap::Recycling::new(dlmalloc::GlobalDlmalloc);
