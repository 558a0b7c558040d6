kind: AppHubServiceProjectAttachment
name: projects/{project}/locations/{location}/serviceProjectAttachments/{id}

create: {call: "POST {collection}?serviceProjectAttachmentId={id}", requestId: requestId}

fields:
  serviceProjectRef: {ref: Project, format: "projects/{value}"}
