kind: MonitoringMetricDescriptor
name: projects/{project}/metricDescriptors/{type}
# The metric's time series go with it.
holdsData: true

get: GET {name}
create: POST {collection}
# Creating a descriptor that exists updates it.
update: {call: "POST {collection}", fields: [description, displayName, unit], style: replace}
delete: DELETE {name}

unreadable: [launchStage, metadata]
mutable: [description, displayName, unit]
fields:
  projectRef: {required: false}
  type: {to: type, compare: exact}
  labels: {key: [key]}
  # STRING is the API's zero value, which it never returns.
  labels[].valueType: {assumed: STRING, default: STRING}
status:
  selfLink: name
