kind: ContentWarehouseSynonymSet
name: projects/{project}/locations/{location}/synonymSets/{id}
projectLookup: true

# This API knows a project only by its number.
get: {call: "GET projects/{number}/locations/{location}/synonymSets/{id}", params: &number {number: $projectNumber}}
list: {call: "GET projects/{number}/locations/{location}/synonymSets", select: synonymSets}
create:
  call: POST projects/{number}/locations/{location}/synonymSets
  params: *number
  with: {name: "projects/{$projectNumber}/locations/{location}/synonymSets/{id}", context: "{id}"}
update: {call: "PATCH projects/{number}/locations/{location}/synonymSets/{id}", params: *number, style: replace}
delete: {call: "DELETE projects/{number}/locations/{location}/synonymSets/{id}", params: *number}

# Google names a set after its context, so another context would make a set that this object never finds.
checks:
  - phase: create
    when: {$spec.context: {present: true, not: "{id}"}}
    fail: spec.context is the id of the set; give spec.resourceID the same value

immutable: [context]
status:
  externalRef: {value: $live.name}
