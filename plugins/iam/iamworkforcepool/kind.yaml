kind: IAMWorkforcePool
name: locations/{location}/workforcePools/{id}
idRule:
  pattern: "[a-z][-a-z0-9]{4,61}[a-z0-9]"
  rule: 6 to 63 lower-case letters, digits and `-`, beginning with a letter and not ending with `-`
iam: {style: post, conditions: true}
braked: true

get: GET {name}
list: {call: "GET {collection}", select: workforcePools, fromResource: {parent: parent}}
gone: [{$live.state: DELETED}]
create: POST {collection}?workforcePoolId={id}
restore: {call: "POST {name}:undelete", body: {}}
update: {call: "PATCH {name}", mask: query.updateMask}
delete: DELETE {name}
operation: GET {name}/operations/{operation}

fields:
  organizationRef: {to: parent, ref: "Organization {id}", format: "organizations/{value}"}
  sessionDuration: {assumed: 3600s}
status:
  selfLink: {value: "{name}"}
