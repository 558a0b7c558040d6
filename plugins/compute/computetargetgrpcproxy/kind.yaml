kind: ComputeTargetGRPCProxy
name: projects/{project}/global/targetGrpcProxies/{id}

update: {call: "PATCH {name}", fields: [description, urlMap], keep: [fingerprint]}

mutable: [description]
fields:
  urlMapRef: {ref: ComputeURLMap, format: "{parent}/urlMaps/{value}", as: selfLink}
