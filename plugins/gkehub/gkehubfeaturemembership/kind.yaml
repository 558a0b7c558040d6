kind: GKEHubFeatureMembership
group: gkehub.cnrm.cloud.google.com
api: gkehub.googleapis.com/v1beta
core: true
crate: davit-plugin-gkehubfeaturemembership
# One entry of a feature's `membershipSpecs`. A patch leaves the other entries alone.
resource: MembershipFeatureSpec
name: projects/{project}/locations/{location}/features/{feature}/locations/{membershipLocation}/memberships/{membership}
projectLookup: true
nameDefaults: {membershipLocation: global}
serial: projects/{project}/locations/{location}/features/{feature}

get: {call: "GET projects/{project}/locations/{location}/features/{feature}", select: membershipSpecs}
create:
  call: PATCH projects/{project}/locations/{location}/features/{feature}?updateMask=membershipSpecs
  body: {membershipSpecs: {"projects/{project}/locations/{membershipLocation}/memberships/{membership}": $body}}
update:
  call: PATCH projects/{project}/locations/{location}/features/{feature}?updateMask=membershipSpecs
  style: replace
  omit: [origin, configmanagement.policyController.updateTime]
  body: {membershipSpecs: {"projects/{project}/locations/{membershipLocation}/memberships/{membership}": $body}}
delete:
  call: PATCH projects/{project}/locations/{location}/features/{feature}?updateMask=membershipSpecs
  body: {membershipSpecs: {"projects/{project}/locations/{membershipLocation}/memberships/{membership}": {}}}
operation: GET {+operation}

checks:
  - phase: create
    when: {$spec.configmanagement: {present: false}, $spec.mesh: {present: false}, $spec.policycontroller: {present: false}}
    fail: give one of spec.configmanagement, spec.mesh and spec.policycontroller

oneOf: [[configmanagement.configSync.git, configmanagement.configSync.oci]]
clearOnDrop: [configmanagement, mesh, policycontroller]
sets: [configmanagement.policyController.monitoring.backends, policycontroller.policyControllerHubConfig.monitoring.backends]
fields:
  featureRef: {ref: GKEHubFeature}
  membershipRef: {ref: GKEHubMembership}
  configmanagement: {compare: exact}
  configmanagement.configSync.git.gcpServiceAccountRef: {ref: "IAMServiceAccount {status.email}"}
  configmanagement.configSync.metricsGcpServiceAccountRef: {ref: "IAMServiceAccount {status.email}"}
  configmanagement.configSync.oci.gcpServiceAccountRef: {ref: "IAMServiceAccount {status.email}"}
  mesh: {compare: exact}
  policycontroller: {compare: exact}
