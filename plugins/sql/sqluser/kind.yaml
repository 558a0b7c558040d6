kind: SQLUser
core: true
# In MySQL, users of one name and different hosts are different accounts.
name:
  - projects/{project}/instances/{instance}/hosts/{host}/users/{id}
  - projects/{project}/instances/{instance}/users/{id}
implied: {host: "%"}

# MySQL lists an IAM user under the part of its address before the @. Other engines have no hosts.
get:
  call: GET projects/{project}/instances/{instance}/users
  select: items
  match: {"{id}": [$item.name, $item.iamEmail], $item.host: ["{host} | %", ""]}
  waitOn:
    - status: 400
      mentions: instance is not running
      wait: the Cloud SQL instance is stopped; to go on, set its spec.settings.activationPolicy to ALWAYS
create:
  call: POST projects/{project}/instances/{instance}/users
  with: {name: "{id}", instance: "{instance}", host: $spec.host}
update:
  call: PUT projects/{project}/instances/{instance}/users?name={id}
  params: {host: "{host} | $live.host"}
  with: {name: "{id}", instance: "{instance}"}
delete:
  call: DELETE projects/{project}/instances/{instance}/users?name={id}
  params: {host: "{host} | $live.host"}

fields:
  instanceRef: {ref: SQLInstance}
  host: {compare: exact}
  passwordPolicy.status: {inert: Google sets it}
  type: {immutable: true, values: {BUILT_IN: null, "": null}}
status:
  sqlServerUserDetails: sqlserverUserDetails
