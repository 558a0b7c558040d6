kind: ApigeeEndpointAttachment
name: organizations/{organization}/endpointAttachments/{id}
containers: []
readyIn: {connectionState=UNAVAILABLE: Google has not yet looked at the connection}

create: POST {collection}?endpointAttachmentId={id}

fields:
  organizationRef: {ref: ApigeeOrganization}
  serviceAttachmentRef: {ref: ComputeServiceAttachment, as: relativeName}
