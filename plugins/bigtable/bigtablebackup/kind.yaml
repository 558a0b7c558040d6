kind: BigtableBackup
blocksParent: true
name: projects/{project}/instances/{instance}/clusters/{cluster}/backups/{id}
# One that has expired is not taken again, since it would hold other data.
holdsData: true
iam: {style: post, conditions: true}
list: {call: "GET {collection}", select: backups}

get: GET {name}
create: POST {collection}?backupId={id}
update: {call: "PATCH {name}", fields: [expireTime, hotToStandardTime], mask: query.updateMask, snakeCase: true}
delete: DELETE {name}

keptOnDrop: [expireTime]
fields:
  clusterRef: {ref: BigtableCluster}
  sourceTableRef: {ref: BigtableTable, format: "projects/{project}/instances/{instance}/tables/{value}"}
