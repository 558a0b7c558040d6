kind: MonitoringUptimeCheckConfig
core: true
name: projects/{project}/uptimeCheckConfigs/{id}
list: {call: "GET {collection}", select: uptimeCheckConfigs}
generatedId: name
serial: projects/{project}/groups

get: GET {name}
find: {call: "GET {collection}", select: uptimeCheckConfigs, match: {$item.displayName: $spec.displayName}}
create: POST {collection}
update: {call: "PATCH {name}", mask: query.updateMask, maskDepth: 3}
delete: DELETE {name}

oneOf: [[httpCheck, tcpCheck]]
immutable: [monitoredResource, resourceGroup]
mutable: [httpCheck.contentType, httpCheck.maskHeaders]
sets: [selectedRegions]
fields:
  projectRef: {ref: Project}
  period: {default: 60s}
  # Google adds headers of its own, and with `maskHeaders` hides every value.
  httpCheck.headers: {unreadable: true}
  monitoredResource.filterLabels: {to: labels, serverKeys: [project_id]}
  resourceGroup.groupRef: {ref: "MonitoringGroup {spec.resourceID} | {name}", to: groupId, as: lastSegment}
  httpCheck.path: {as: rooted, values: {"": /}}
  httpCheck.port: {zeroIsUnset: true}
