kind: GKEMulticloudAttachedCluster
twins: [ContainerAttachedCluster.containerattached.cnrm.cloud.google.com]
group: gkemulticloud.cnrm.cloud.google.com
api: "{location}-gkemulticloud.googleapis.com/v1"
name: projects/{project}/locations/{location}/attachedClusters/{id}

get: GET {name}
list: {call: "GET {collection}", select: attachedClusters}
create: POST {collection}?attachedClusterId={id}
update: {call: "PATCH {name}", mask: query.updateMask, maskDepth: 3}
delete: DELETE {name}
operation: GET {+operation}

checks:
  - {phase: settled, when: {$live.state: STOPPING}, wait: "Google is deleting {name}"}

immutable: [distribution, fleet.projectRef, oidcConfig, tags]
sets: [authorization.adminGroups, authorization.adminUsers, loggingConfig.componentConfig.enableComponents]
fields:
  annotations: {mask: annotations}
  fleet.projectRef: {ref: "Project projects/{status.number}", format: "projects/{value}", as: numberedName}

export:
  skip: [{because: a ContainerAttachedCluster stands for it}]
