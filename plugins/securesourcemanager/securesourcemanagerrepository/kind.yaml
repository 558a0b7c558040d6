kind: SecureSourceManagerRepository
name: projects/{project}/locations/{location}/repositories/{id}

list: {call: "GET {collection}", select: repositories, fromResource: {instance: instance}}
create: POST {collection}?repositoryId={id}

fields:
  instanceRef:
    ref: SecureSourceManagerInstance
    format: projects/{project}/locations/{location}/instances/{value}
    as: numberedName
