kind: TagsTagBinding
name: tagBindings/{parentRef}/tagValues/{tagValue}
serial: tagBindings/{parentRef}

get:
  call: GET tagBindings?parent={parentRef}
  select: tagBindings
  match: {$item.tagValue: "tagValues/{tagValue}"}
create: {call: POST tagBindings, with: {parent: "{parentRef}", tagValue: "tagValues/{tagValue}"}}
# Google's own name for the parent can have a project's number in place of its id.
delete: {call: "DELETE tagBindings/{holder}/tagValues/{tagValue}", params: {holder: $live.parent}}

include: {"": ../binding.yaml}
