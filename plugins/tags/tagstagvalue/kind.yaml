kind: TagsTagValue
name: tagValues/{id}
generatedId: name
iam: {style: post, conditions: true}

get: GET {name}
list: {call: GET tagValues, select: tagValues, fromResource: {parent: parent}}
# Google answers 403 for a value that is gone.
confirm: {call: GET tagValues, params: {parent: $spec.parentRef}, select: tagValues, match: {$item.name: "{name}"}}
# A short name is unique among a key's values.
find: {call: GET tagValues, params: {parent: $spec.parentRef}, adopt: true, select: tagValues, match: {$item.shortName: $spec.shortName}}
create: POST tagValues
update: {call: "PATCH {name}", mask: query.updateMask, fields: [description]}
delete: DELETE {name}

fields:
  parentRef: {ref: TagsTagKey, format: "tagKeys/{value}"}
status:
  name: {value: "{id}"}
