kind: MonitoringAlertPolicy
core: true
name: projects/{project}/alertPolicies/{id}
list: {call: "GET {collection}", select: alertPolicies}
generatedId: name
labels: userLabels
# Google aborts concurrent changes to one project's alerting.
serial: projects/{project}/alerting

get: GET {name}
find:
  call: GET {collection}
  select: alertPolicies
  match: {$item.displayName: $spec.displayName, $item.userLabels.managed-by-cnrm: "true"}
create: POST {collection}
update: {call: "PATCH {name}", mask: query.updateMask}
delete: DELETE {name}

oneOf:
  - - conditions[].conditionAbsent
    - conditions[].conditionMatchedLog
    - conditions[].conditionMonitoringQueryLanguage
    - conditions[].conditionPrometheusQueryLanguage
    - conditions[].conditionSql
    - conditions[].conditionThreshold
  - ["conditions[].conditionSql.daily", "conditions[].conditionSql.hourly", "conditions[].conditionSql.minutes"]
  - ["conditions[].conditionSql.booleanTest", "conditions[].conditionSql.rowCountTest"]
fields:
  enabled: {default: true}
  # A condition that keeps its name keeps its open incidents.
  conditions: {key: [displayName]}
  documentation.mimeType: {default: text/markdown, assumed: text/markdown}
  notificationChannels:
    ref: MonitoringNotificationChannel
    format: projects/{project}/notificationChannels/{value}
    set: true
