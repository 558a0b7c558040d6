image:
  # No image is published: build one, push it, and name it here. See docs/install.md.
  repository: davit
  # By default, the chart's appVersion.
  tag: ""
  # sha256:…, in place of the tag.
  digest: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# One leads, and the others stand by.
replicas: 2
# How long a standby waits for a leader that has gone silent.
leaderLeaseSeconds: 15

# The built-in kinds that get CRDs and are managed, core or not. Empty means the core kinds.
# Each is a kind, a service as in compute.*, or all.
kinds: []
# Built-in kinds to add to those.
extraKinds: []
# The API groups of third-party plugins, such as tasks.example.com.
pluginGroups: []
# Cosign public keys, each as `key` (PEM) and an optional `prefix` (HOST or HOST/PATH). With any, a plugin from a
# registry must be signed by a key of the longest prefix that it lies under.
pluginKeys: []

# The namespaces to serve. They must exist, and Davit has rights on objects and Secrets only there. Empty means all.
namespaces: []
# With `namespaces`: others whose objects Davit may read, so that references to them work.
readNamespaces: []
# The namespaces to serve, by label (matchLabels, matchExpressions). It does not narrow Davit's rights.
namespaceSelector: {}
# The namespaces that ConfigConnectorContexts name in spec.managerNamespace. They must exist.
managerNamespaces: []

logFormat: json

# Past `limit` deletes in a namespace within `windowSeconds`, of resources that cannot be made again,
# further ones wait for approval.
deleteBrake:
  enabled: true
  limit: 10
  windowSeconds: 3600

policies:
  # Every StorageBucket has uniform bucket-level access.
  requireUniformBucketAccess: false
  # Nothing is granted to allUsers or allAuthenticatedUsers.
  forbidPublicAccess: false
  # Every object of a kind that holds data has deletion-policy: abandon, or its namespace has.
  requireAbandon: false

rbac:
  # The roles PREFIX-admin and PREFIX-viewer. Turn this off where another release has made them.
  userRoles: true
  # By default cnrm, or davit where Helm cannot see that cnrm-admin is free.
  userRolePrefix: ""
  # More rules for Davit where it serves, such as create and delete on a third-party composite's children.
  extraRules: []

serviceAccount:
  annotations: {}

# The request holds about 30,000 objects. The limit leaves room for 100,000 and a Python plugin.
resources:
  requests: {cpu: 100m, memory: 128Mi}
  limits: {memory: 1Gi}

# These two need the Prometheus Operator's CRDs. `labels` are those that your Prometheus selects.
podMonitor:
  enabled: false
  labels: {}
  interval: 30s
prometheusRule:
  enabled: false
  labels: {}

# Lets in only scrapes, and lets out only DNS, HTTPS, the API server and GKE's metadata server.
networkPolicy:
  enabled: false
  # The peers that may scrape, as in a rule's `from`. Empty means any.
  metricsFrom: []
  # More egress rules, such as for a proxy or a registry on another port.
  extraEgress: []

# With DoNotSchedule, a replica waits rather than leave the zones uneven. Every node then needs a zone.
zoneSpread: ScheduleAnyway

# Keeps compiled and downloaded plugins in a volume that outlives the pods. All of them mount it.
persistentCache:
  enabled: false
  # A claim of your own, in place of the one that the next three describe.
  existingClaim: ""
  # By default, the cluster's.
  storageClassName: ""
  # ReadWriteOnce does only if all the pods are on one node.
  accessMode: ReadWriteMany
  size: 2Gi

extraArgs: []
extraEnv: []
extraVolumes: []
extraVolumeMounts: []
podAnnotations: {}
podLabels: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
