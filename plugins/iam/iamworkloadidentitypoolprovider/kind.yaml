kind: IAMWorkloadIdentityPoolProvider
core: true
name: projects/{project}/locations/{location}/workloadIdentityPools/{workloadIdentityPool}/providers/{id}

get: GET {name}
gone: [{$live.state: DELETED}]
create: POST {collection}?workloadIdentityPoolProviderId={id}
restore: {call: "POST {name}:undelete", body: {}}
update: {call: "PATCH {name}", mask: query.updateMask}
delete: DELETE {name}
operation: GET {name}/operations/{operation}

oneOf: [[aws, oidc]]
sets: [oidc.allowedAudiences]
fields:
  projectRef: {ref: Project}
  workloadIdentityPoolRef: {ref: IAMWorkloadIdentityPool}
  aws.stsUri: {inert: Google no longer takes it}
