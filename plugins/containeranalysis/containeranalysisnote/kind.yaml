kind: ContainerAnalysisNote
twins: [GrafeasNote.grafeas.cnrm.cloud.google.com]
name: projects/{project}/notes/{id}
iam: {style: post}

get: GET {name}
list: {call: "GET {collection}", select: notes}
create: POST {collection}?noteId={id}
update: {call: "PATCH {name}", mask: query.updateMask}
delete: DELETE {name}

fields:
  relatedNoteNames: {ref: ContainerAnalysisNote, format: "projects/{project}/notes/{value}"}
  deployment.resourceUri: {compare: text}
