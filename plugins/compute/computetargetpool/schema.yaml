# Generated. Change kind.yaml, then generate this file again.
plural: computetargetpools
versions: [v1beta1]
spec:
  backupTargetPoolRef: {type: reference}
  description: {type: string, immutable: true}
  failoverRatio: {type: number, immutable: true}
  healthChecks: {type: list}
  healthChecks[]: {type: object, api: {to: "."}}
  healthChecks[].httpHealthCheckRef: {type: reference, ref: ComputeHTTPHealthCheck}
  instances: {type: list}
  instances[]: {type: reference}
  region: {type: string, immutable: true, required: true}
  resourceID: {type: string, immutable: true}
  securityPolicyRef: {type: reference, api: {to: securityPolicy}}
  sessionAffinity: {type: string, immutable: true}
status:
  selfLink: {type: string}
compare:
  failoverRatio: float
  healthChecks[]: link
assumed:
  sessionAffinity: NONE
