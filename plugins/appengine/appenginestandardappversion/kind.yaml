kind: AppEngineStandardAppVersion
variants: [AppEngineFlexibleAppVersion.appengine.cnrm.cloud.google.com]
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
create: {call: "POST {collection}", with: {id: "{id}", env: standard}}
update:
  # Deploying a version again replaces it.
  - call: POST {collection}
    style: replace
    with: {id: "{id}"}
    omit: [createTime, createdBy, diskUsageBytes, name, versionUrl]
delete:
  - call: DELETE {parent}
    when: {$spec.noopOnDestroy: false, $spec.deleteServiceOnDestroy: true, $live.otherVersions: null}
  - {call: "DELETE {name}", when: {$spec.noopOnDestroy: false}}

checks:
  - {when: {$live.env: [flex, flexible]}, fail: "{name} is in the flexible environment; manage it as an AppEngineFlexibleAppVersion"}
oneOf: [[automaticScaling, basicScaling, manualScaling]]
immutable: [appEngineApis]
include: {"": ../version.yaml}
fields:
  basicScaling.idleTimeout: {default: 900s, assumed: 900s}
  threadsafe: {unreadable: true}

export:
  skip: [{when: {name: .+}, because: "Google does not return the source and entry point, which the object needs"}]
