kind: BigtableGCPolicy
core: true
crate: davit-plugin-bigtablegcpolicy
name: projects/{project}/instances/{instance}/tables/{table}/columnFamilies/{columnFamily}
resource: ColumnFamily
serial: projects/{project}/instances/{instance}/tables/{table}

# The policy is a field of a column family. The hooks pick it from the table, and add it to each write.
get: GET {parent}
create: {call: "POST {parent}:modifyColumnFamilies", body: {modifications: [{id: "{columnFamily}"}]}}
update: {call: "POST {parent}:modifyColumnFamilies", body: {modifications: [{id: "{columnFamily}"}]}}
delete:
  call: POST {parent}:modifyColumnFamilies
  when: {$spec.deletionPolicy: {not: ABANDON}}
  body: {modifications: [{id: "{columnFamily}"}]}

checks:
  - when: {$spec.deletionPolicy: {not: [ABANDON, ""]}}
    fail: spec.deletionPolicy must be ABANDON, or be left out

mutable: [maxAge, "maxAge[].duration", maxVersion, "maxVersion[].number", mode]
fields:
  instanceRef: {ref: BigtableInstance}
  tableRef: {ref: BigtableTable}
  deletionPolicy: {skip: true}
  gcRules: {skip: true, to: gcRule}
  maxAge: {skip: true, to: gcRule}
  maxVersion: {skip: true, to: gcRule}
  mode: {skip: true, to: gcRule}
