kind: TagsTagKey
name: tagKeys/{id}
generatedId: name
iam: {style: post, conditions: true}

get: GET {name}
list: {call: GET tagKeys, select: tagKeys, fromResource: {parent: parent}}
# Google answers 403 for a key that is gone.
confirm: {call: GET tagKeys, params: {parent: $spec.parent}, select: tagKeys, match: {$item.name: "{name}"}}
# A short name is unique among a parent's keys.
find: {call: GET tagKeys, params: {parent: $spec.parent}, adopt: true, select: tagKeys, match: {$item.shortName: $spec.shortName}}
create: POST tagKeys
update: {call: "PATCH {name}", mask: query.updateMask, fields: [description]}
delete: DELETE {name}

fields:
  # Google answers with a project's number where it was given the id.
  parent: {unreadable: true}
  # Google answers with a link that has the network's id.
  purposeData: {unreadable: true}
status:
  name: {value: "{id}"}
