kind: SQLDatabase
core: true
name: projects/{project}/instances/{instance}/databases/{id}
list: {call: "GET {collection}", select: items}
holdsData: true

get:
  call: GET {name}
  waitOn:
    - status: 400
      mentions: instance is not running
      wait: the Cloud SQL instance is stopped; to go on, set its spec.settings.activationPolicy to ALWAYS
create: {call: "POST {collection}", with: {name: "{id}", instance: "{instance}"}}
update: {call: "PUT {name}", style: desired, with: {name: "{id}", instance: "{instance}"}}
delete: {call: "DELETE {name}", when: {$spec.deletionPolicy: [DELETE, ""]}}

checks:
  - when: {$spec.deletionPolicy: {not: [ABANDON, DELETE, ""]}}
    fail: spec.deletionPolicy must be ABANDON or DELETE

fields:
  instanceRef: {ref: SQLInstance}
  charset: {compare: caseless}
  collation: {compare: caseless}
  deletionPolicy: {skip: true}
