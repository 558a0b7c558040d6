kind: MonitoringNotificationChannel
core: true
name: projects/{project}/notificationChannels/{id}
list: {call: "GET {collection}", select: notificationChannels}
generatedId: name
labels: userLabels
# Google aborts concurrent changes to one project's alerting.
serial: projects/{project}/alerting
sensitive: [labels.auth_token, labels.password, labels.service_key]

get: GET {name}
find:
  call: GET {collection}
  select: notificationChannels
  match: {$item.displayName: $objectName, $item.type: $spec.type, $item.userLabels.managed-by-cnrm: "true"}
create: POST {collection}
update: {call: "PATCH {name}", mask: query.updateMask, keep: [type]}
delete: {call: "DELETE {name}", params: {force: $spec.forceDelete | false}}

desired: {displayName: $objectName}
immutable: [type]
fields:
  enabled: {default: true}
  forceDelete: {skip: true}
  # Google returns these three labels masked, whichever field gives them.
  labels: {serverKeys: [auth_token, password, service_key]}
  labels.auth_token: {type: string, unreadable: true}
  labels.password: {type: string, unreadable: true}
  labels.service_key: {type: string, unreadable: true}
  sensitiveLabels: .
  sensitiveLabels.authToken: labels.auth_token
  sensitiveLabels.password: labels.password
  sensitiveLabels.serviceKey: labels.service_key
