kind: ResourceManagerLien
name: liens/{id}
generatedId: name
# It is what stands between a wrong prune and its project.
braked: true

get: GET {name}
list: {call: GET liens, select: liens, fromResource: {parent: parent}}
confirm:
  call: GET liens
  when: {$spec.parent.projectRef: {not: ""}}
  params: &project {parent: "projects/{$spec.parent.projectRef:lastSegment}"}
  select: liens
  match: {$item.name: "{name}"}
find:
  call: GET liens
  params: *project
  select: liens
  match: {$item.origin: $spec.origin, $item.reason: $spec.reason}
create: POST liens
delete: DELETE {name}

sets: [restrictions]
fields:
  parent: {to: .}
  parent.projectRef: {to: parent, ref: "Project projects/{status.number}", format: "projects/{value}", as: numberedName}
status:
  name: {value: "{id}"}

export:
  skip: [{when: {origin: '.+\.googleapis\.com'}, because: one of Google's services placed it}]
