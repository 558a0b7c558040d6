kind: GrafeasNote
twins: [ContainerAnalysisNote.containeranalysis.cnrm.cloud.google.com]
group: grafeas.cnrm.cloud.google.com
api: containeranalysis.googleapis.com/v1
name: projects/{project}/notes/{id}
list: {call: "GET {collection}", select: notes}
iam: {style: post}

get: GET {name}
create: POST {collection}?noteId={id}
update: {call: "PATCH {name}", mask: query.updateMask}
delete: DELETE {name}

fields:
  deployment.resourceURI: {compare: text}

export:
  skip:
    - unless: {kind: COMPLIANCE|DSSE_ATTESTATION|SBOM_REFERENCE|UPGRADE|VULNERABILITY_ASSESSMENT}
      because: a ContainerAnalysisNote stands for it
