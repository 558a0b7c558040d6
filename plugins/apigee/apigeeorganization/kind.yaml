kind: ApigeeOrganization
name: organizations/{id}
containers: [project]
# An organization is named after its project.
vars: {id: "$spec.resourceID:lastSegment | $spec.projectRef:lastSegment"}
holdsData: true

confirm: {call: GET organizations, select: organizations, match: {$item.organization: "{id}"}}
privateConnection: {network: $spec.authorizedNetworkRef}
create: POST organizations?parent=projects/{project}
update:
  - {call: "PUT {name}", style: replace, fields: [authorizedNetwork, description, displayName, properties]}
  - {call: "POST {name}:setAddons", fields: [addonsConfig], body: {addonsConfig: $merged.addonsConfig}}

checks:
  - phase: create
    when: {"{id}": {not: "{project}"}}
    fail: "{name} does not exist, and a new organization is named after its project; remove spec.resourceID"

fields:
  authorizedNetworkRef: {ref: ComputeNetwork, as: relativeName}
  properties: {to: properties.property, as: namedEntries, set: true}
  runtimeDatabaseEncryptionKeyRef: {ref: KMSCryptoKey}
