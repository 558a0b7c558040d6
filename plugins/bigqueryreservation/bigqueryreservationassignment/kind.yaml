kind: BigQueryReservationAssignment
name: projects/{project}/locations/{location}/reservations/{reservation}/assignments/{id}
# Config Connector once let Google choose the id.
vars: {id: "$spec.resourceID | $status.externalRef:lastSegment | $objectName"}

get: {call: "GET {collection}", select: assignments, match: {"$item.name:lastSegment": "{id}"}}
create: POST {collection}?assignmentId={id}
relocate: {call: "POST {name}:move", fields: [reservationRef], body: {destinationId: $item, assignmentId: "{id}"}}

fields:
  assignee: .
  assignee.folderRef: {ref: Folder, to: assignee, format: "folders/{value}"}
  assignee.organizationRef: {ref: none, to: assignee, format: "organizations/{value}"}
  assignee.projectRef: {ref: Project, to: assignee, format: "projects/{value}"}
  reservationRef: {ref: BigQueryReservationReservation}
