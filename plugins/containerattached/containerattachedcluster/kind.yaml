kind: ContainerAttachedCluster
twins: [GKEMulticloudAttachedCluster.gkemulticloud.cnrm.cloud.google.com]
group: containerattached.cnrm.cloud.google.com
api: "{location}-gkemulticloud.googleapis.com/v1"
name: projects/{project}/locations/{location}/attachedClusters/{id}

get: GET {name}
list: {call: "GET {collection}", select: attachedClusters}
create: POST {collection}?attachedClusterId={id}
update: {call: "PATCH {name}", mask: query.updateMask, maskDepth: 3}
delete:
  - {call: "DELETE {name}?ignoreErrors=true", when: {$spec.deletionPolicy: DELETE_IGNORE_ERRORS}}
  - DELETE {name}
operation: GET {+operation}

checks:
  - when: {$spec.deletionPolicy: {not: [null, DELETE, DELETE_IGNORE_ERRORS]}}
    fail: spec.deletionPolicy must be DELETE or DELETE_IGNORE_ERRORS

immutable: [fleet.projectRef]
fields:
  annotations: {mask: annotations}
  authorization.adminUsers[]: {type: string, to: username}
  deletionPolicy: {skip: true}
  fleet.membership: {inert: Google sets it}
  fleet.projectRef: {ref: "Project projects/{status.number}", format: "projects/{value}"}
status:
  observedState.fleetMembership: fleet.membership
