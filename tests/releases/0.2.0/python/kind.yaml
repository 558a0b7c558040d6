# yaml-language-server: $schema=.davit/kind.schema.json
# A workflow of Google's Workflows.
kind: Workflow
group: workflows.example.com
version: 0.1.0
api: workflows.googleapis.com/v1
name: projects/{project}/locations/{location}/workflows/{id}
labels: labels

get: GET {name}
create: POST {collection}?workflowId={id}
update: {call: "PATCH {name}", mask: query.updateMask}
delete: DELETE {name}
operation: GET {+operation}

fields:
  projectRef: {type: reference, ref: "Project {id}"}
  location: {type: string, required: true}
  resourceID: {type: string}
  description: {type: string}
  userEnvVars: {type: map}
  sourceContents: {type: string, description: The definition as text.}
  # plugin.py turns this into text.
  definition: {type: any, skip: true}

status:
  externalRef: {type: string, value: "{name}"}
  state: {type: string}
  revisionId: {type: string}
