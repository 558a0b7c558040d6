kind: AppEngineFlexibleAppVersion
variants: [AppEngineStandardAppVersion.appengine.cnrm.cloud.google.com]
name: apps/{project}/services/{service}/versions/{id}
list: {call: "GET {collection}?view=FULL", select: versions}

get: GET {name}?view=FULL
reads:
  - call: GET {collection}
    phase: delete
    when: {$spec.deleteServiceOnDestroy: true}
    select: versions
    match: {$item.id: {not: "{id}"}}
    into: otherVersions
create: {call: "POST {collection}", with: {id: "{id}", env: flex}}
update:
  # Deploying a version again replaces it.
  - call: POST {collection}
    style: replace
    with: {id: "{id}"}
    omit: [createTime, createdBy, diskUsageBytes, name, versionUrl]
  - {call: "PATCH {name}", fields: [servingStatus], mask: query.updateMask}
delete:
  - call: DELETE {parent}
    when: {$spec.noopOnDestroy: false, $spec.deleteServiceOnDestroy: true, $live.otherVersions: null}
  - {call: "DELETE {name}", when: {$spec.noopOnDestroy: false}}

checks:
  - {when: {$live.env: {not: [flex, flexible]}}, fail: "{name} is in the standard environment; manage it as an AppEngineStandardAppVersion"}
oneOf: [[automaticScaling, manualScaling]]
include: {"": ../version.yaml}
fields:
  # Google adds settings of its own.
  betaSettings: {unreadable: true}
  deployment.container.image: {unreadable: true}
  network.subnetwork: subnetworkName
  servingStatus: {assumed: SERVING}
  automaticScaling.coolDownPeriod: {default: 120s, assumed: 120s}
  automaticScaling.maxTotalInstances: {default: 20}
  automaticScaling.minTotalInstances: {default: 2}
  endpointsApiService.rolloutStrategy: {default: FIXED, assumed: FIXED}
  livenessCheck.checkInterval: {default: 30s, assumed: 30s}
  livenessCheck.failureThreshold: {default: 4}
  livenessCheck.initialDelay: {default: 300s, assumed: 300s}
  livenessCheck.successThreshold: {default: 2}
  livenessCheck.timeout: {default: 4s, assumed: 4s}
  readinessCheck.appStartTimeout: {default: 300s, assumed: 300s}
  readinessCheck.checkInterval: {default: 5s, assumed: 5s}
  readinessCheck.failureThreshold: {default: 2}
  readinessCheck.successThreshold: {default: 2}
  readinessCheck.timeout: {default: 4s, assumed: 4s}

export:
  skip: [{unless: {env: flex.*}, because: it is an AppEngineStandardAppVersion}]
