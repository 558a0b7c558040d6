kind: FirestoreDocument
crate: davit-plugin-firestoredocument
name: projects/{project}/databases/{database}/documents/{collectionId}/{id}
vars: {collectionId: $spec.collection}
resource: Document
holdsData: true
keptOnDrop: [fields]

get: GET {name}
create: POST {collection}?documentId={id}
# Without a mask, the body replaces the whole document.
update: PATCH {name}
delete: DELETE {name}
operation: ~

fields:
  databaseRef: {ref: FirestoreDatabase}
  fields: {skip: true, to: fields}
