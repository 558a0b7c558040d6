kind: SecureSourceManagerRepository
name: projects/{project}/locations/{location}/repositories/{id}

create: POST {collection}?repositoryId={id}

fields:
  instanceRef:
    ref: SecureSourceManagerInstance
    format: projects/{project}/locations/{location}/instances/{value}
    as: numberedName
