kind: CloudIdentityGroup
name: groups/{id}
holdsData: true
takesContents: true

confirm: {call: GET groups, params: {parent: $spec.parent}, select: groups, match: {$item.name: "{name}"}}
list: {call: "GET groups?view=FULL", select: groups, fromResource: {parent: parent}}
find:
  call: GET groups?view=FULL
  params: {parent: $spec.parent}
  select: groups
  match: {$item.groupKey.id:lower: "$spec.groupKey.id:lower"}
create: {call: POST groups, params: {initialGroupConfig: $spec.initialGroupConfig | EMPTY}}
update: {call: "PATCH {name}", mask: query.updateMask, snakeCase: true, fields: [description, displayName, labels]}

fields:
  groupKey.id: {compare: caseless}
  initialGroupConfig: {skip: true, to: initialGroupConfig, unreadable: true}
