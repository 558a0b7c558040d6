kind: ComputeOrganizationSecurityPolicy
api: compute.googleapis.com/compute/beta
name: locations/global/securityPolicies/{id}
generatedId: targetId
vars: {id: "$spec.resourceID | $status.policyId"}
serial: "{name}"

list: {call: "GET {collection}", select: items, fromResource: {parentId: parent}}
find:
  call: GET locations/global/securityPolicies
  params: &parent {parentId: $spec.parent}
  select: items
  match: {$item.displayName: $spec.displayName}
create: {call: POST locations/global/securityPolicies, params: *parent}
update: {call: "PATCH {name}", fields: [description], keep: [fingerprint]}
operation: {call: "GET locations/global/operations/{operation}", params: *parent}

fields:
  displayName: {unreadable: false}
  type: {default: FIREWALL}
status:
  policyId: id
