# Generated. Change kind.yaml, then generate this file again.
plural: computebackendservices
versions: [v1beta1]
spec:
  affinityCookieTtlSec: {type: integer, schemaFormat: int32}
  backend: {type: list, api: {to: backends}}
  backend[]: {type: object}
  backend[].balancingMode: {type: string}
  backend[].capacityScaler: {type: number}
  backend[].description: {type: string}
  backend[].failover: {type: boolean}
  backend[].group: {type: object, api: {to: "."}, required: true}
  backend[].group.instanceGroupRef: {type: reference, ref: ComputeInstanceGroup}
  backend[].group.networkEndpointGroupRef: {type: reference, ref: ComputeNetworkEndpointGroup}
  backend[].maxConnections: {type: integer, schemaFormat: int32}
  backend[].maxConnectionsPerEndpoint: {type: integer, schemaFormat: int32}
  backend[].maxConnectionsPerInstance: {type: integer, schemaFormat: int32}
  backend[].maxRate: {type: integer, schemaFormat: int32}
  backend[].maxRatePerEndpoint: {type: number}
  backend[].maxRatePerInstance: {type: number}
  backend[].maxUtilization: {type: number}
  cdnPolicy: {type: object}
  cdnPolicy.bypassCacheOnRequestHeaders: {type: list}
  cdnPolicy.bypassCacheOnRequestHeaders[]: {type: object}
  cdnPolicy.bypassCacheOnRequestHeaders[].headerName: {type: string, required: true}
  cdnPolicy.cacheKeyPolicy: {type: object}
  cdnPolicy.cacheKeyPolicy.includeHost: {type: boolean}
  cdnPolicy.cacheKeyPolicy.includeHttpHeaders: {type: list}
  cdnPolicy.cacheKeyPolicy.includeNamedCookies: {type: list}
  cdnPolicy.cacheKeyPolicy.includeProtocol: {type: boolean}
  cdnPolicy.cacheKeyPolicy.includeQueryString: {type: boolean}
  cdnPolicy.cacheKeyPolicy.queryStringBlacklist: {type: list}
  cdnPolicy.cacheKeyPolicy.queryStringWhitelist: {type: list}
  cdnPolicy.cacheMode: {type: string}
  cdnPolicy.clientTtl: {type: integer, schemaFormat: int32}
  cdnPolicy.defaultTtl: {type: integer, schemaFormat: int32}
  cdnPolicy.maxTtl: {type: integer, schemaFormat: int32}
  cdnPolicy.negativeCaching: {type: boolean}
  cdnPolicy.negativeCachingPolicy: {type: list}
  cdnPolicy.negativeCachingPolicy[]: {type: object}
  cdnPolicy.negativeCachingPolicy[].code: {type: integer, schemaFormat: int32}
  cdnPolicy.negativeCachingPolicy[].ttl: {type: integer, schemaFormat: int32}
  cdnPolicy.serveWhileStale: {type: integer, schemaFormat: int32}
  cdnPolicy.signedUrlCacheMaxAgeSec: {type: integer, api: {as: string}, schemaFormat: int64}
  circuitBreakers: {type: object}
  circuitBreakers.connectTimeout: {type: object}
  circuitBreakers.connectTimeout.nanos: {type: integer, schemaFormat: int32}
  circuitBreakers.connectTimeout.seconds: {type: integer, api: {as: string}, required: true, schemaFormat: int64}
  circuitBreakers.maxConnections: {type: integer, schemaFormat: int32}
  circuitBreakers.maxPendingRequests: {type: integer, schemaFormat: int32}
  circuitBreakers.maxRequests: {type: integer, schemaFormat: int32}
  circuitBreakers.maxRequestsPerConnection: {type: integer, schemaFormat: int32}
  circuitBreakers.maxRetries: {type: integer, schemaFormat: int32}
  compressionMode: {type: string}
  connectionDrainingTimeoutSec: {type: integer, schemaFormat: int32}
  connectionTrackingPolicy: {type: object}
  connectionTrackingPolicy.connectionPersistenceOnUnhealthyBackends: {type: string}
  connectionTrackingPolicy.enableStrongAffinity: {type: boolean}
  connectionTrackingPolicy.idleTimeoutSec: {type: integer, schemaFormat: int32}
  connectionTrackingPolicy.trackingMode: {type: string}
  consistentHash: {type: object}
  consistentHash.httpCookie: {type: object}
  consistentHash.httpCookie.name: {type: string}
  consistentHash.httpCookie.path: {type: string}
  consistentHash.httpCookie.ttl: {type: object}
  consistentHash.httpCookie.ttl.nanos: {type: integer, schemaFormat: int32}
  consistentHash.httpCookie.ttl.seconds: {type: integer, api: {as: string}, required: true, schemaFormat: int64}
  consistentHash.httpHeaderName: {type: string}
  consistentHash.minimumRingSize: {type: integer, api: {as: string}, schemaFormat: int64}
  customRequestHeaders: {type: list}
  customResponseHeaders: {type: list}
  description: {type: string}
  edgeSecurityPolicyRef: {type: reference, api: {to: edgeSecurityPolicy}, ref: ComputeSecurityPolicy}
  enableCdn: {type: boolean, api: {to: enableCDN}}
  failoverPolicy: {type: object}
  failoverPolicy.disableConnectionDrainOnFailover: {type: boolean}
  failoverPolicy.dropTrafficIfUnhealthy: {type: boolean}
  failoverPolicy.failoverRatio: {type: number}
  healthChecks: {type: list}
  healthChecks[]: {type: object, api: {to: "."}}
  healthChecks[].healthCheckRef: {type: reference, ref: "ComputeHealthCheck {status.selfLink} | {name}"}
  healthChecks[].httpHealthCheckRef: {type: reference, ref: ComputeHTTPHealthCheck}
  iap: {type: object}
  iap.oauth2ClientId: {type: string}
  iap.oauth2ClientIdRef: {type: reference, api: {to: oauth2ClientId}}
  iap.oauth2ClientSecret: {type: secret}
  iap.oauth2ClientSecretSha256: {type: string, api: {immutable: true}}
  loadBalancingScheme: {type: string}
  localityLbPolicies: {type: list}
  localityLbPolicies[]: {type: object}
  localityLbPolicies[].customPolicy: {type: object}
  localityLbPolicies[].customPolicy.data: {type: string}
  localityLbPolicies[].customPolicy.name: {type: string, required: true}
  localityLbPolicies[].policy: {type: object}
  localityLbPolicies[].policy.name: {type: string, required: true}
  localityLbPolicy: {type: string}
  location: {type: string, required: true}
  logConfig: {type: object}
  logConfig.enable: {type: boolean}
  logConfig.sampleRate: {type: number}
  networkRef: {type: reference, api: {to: network}, ref: ComputeNetwork}
  outlierDetection: {type: object}
  outlierDetection.baseEjectionTime: {type: object}
  outlierDetection.baseEjectionTime.nanos: {type: integer, schemaFormat: int32}
  outlierDetection.baseEjectionTime.seconds: {type: integer, api: {as: string}, required: true, schemaFormat: int64}
  outlierDetection.consecutiveErrors: {type: integer, schemaFormat: int32}
  outlierDetection.consecutiveGatewayFailure: {type: integer, schemaFormat: int32}
  outlierDetection.enforcingConsecutiveErrors: {type: integer, schemaFormat: int32}
  outlierDetection.enforcingConsecutiveGatewayFailure: {type: integer, schemaFormat: int32}
  outlierDetection.enforcingSuccessRate: {type: integer, schemaFormat: int32}
  outlierDetection.interval: {type: object}
  outlierDetection.interval.nanos: {type: integer, schemaFormat: int32}
  outlierDetection.interval.seconds: {type: integer, api: {as: string}, required: true, schemaFormat: int64}
  outlierDetection.maxEjectionPercent: {type: integer, schemaFormat: int32}
  outlierDetection.successRateMinimumHosts: {type: integer, schemaFormat: int32}
  outlierDetection.successRateRequestVolume: {type: integer, schemaFormat: int32}
  outlierDetection.successRateStdevFactor: {type: integer, schemaFormat: int32}
  portName: {type: string}
  protocol: {type: string}
  resourceID: {type: string}
  securityPolicy: {type: string}
  securityPolicyRef: {type: reference, api: {to: securityPolicy}, ref: ComputeSecurityPolicy}
  securitySettings: {type: object}
  securitySettings.clientTLSPolicyRef: {type: reference, api: {to: clientTlsPolicy}, ref: NetworkSecurityClientTLSPolicy, required: true}
  securitySettings.subjectAltNames: {type: list, required: true}
  sessionAffinity: {type: string}
  subsetting: {type: object}
  subsetting.policy: {type: string, required: true}
  timeoutSec: {type: integer, schemaFormat: int32}
status:
  creationTimestamp: {type: string}
  fingerprint: {type: string}
  generatedId: {type: integer, schemaFormat: int64}
  selfLink: {type: string}
compare:
  backends[].capacityScaler: float
  backends[].customMetrics[].maxUtilization: float
  backends[].maxRatePerEndpoint: float
  backends[].maxRatePerInstance: float
  backends[].maxUtilization: float
  backends[].orchestrationInfo.resourceUri: link
  backends[].preference: enum
  backends[].service: link
  backends[].trafficDuration: enum
  externalManagedMigrationTestingPercentage: float
  failoverPolicy.failoverRatio: float
  fingerprint: bytes
  ipAddressSelectionPolicy: enum
  logConfig.sampleRate: float
  maxStreamDuration.seconds: integer
  networkPassThroughLbTrafficPolicy.zonalAffinity.spilloverRatio: float
  orchestrationInfo.resourceUri: link
  serviceBindings[]: link
  serviceLbPolicy: link
  strongSessionAffinityCookie.ttl.seconds: integer
  tlsSettings.sni: addressRange
assumed:
  consistentHash.minimumRingSize: 1024
  outlierDetection.consecutiveErrors: 5
  outlierDetection.enforcingSuccessRate: 100
  outlierDetection.successRateMinimumHosts: 5
  outlierDetection.successRateRequestVolume: 100
  outlierDetection.successRateStdevFactor: 1900
facts:
  spec:
    cdnPolicy.cacheMode: {letGo: true}
    cdnPolicy.clientTtl: {letGo: true}
    cdnPolicy.defaultTtl: {letGo: true}
    cdnPolicy.maxTtl: {letGo: true}
    cdnPolicy.negativeCaching: {letGo: true}
    cdnPolicy.serveWhileStale: {letGo: true}
    connectionTrackingPolicy.idleTimeoutSec: {letGo: true}
    failoverPolicy.disableConnectionDrainOnFailover: {letGo: true}
    failoverPolicy.dropTrafficIfUnhealthy: {letGo: true}
    logConfig: {letGo: true}
    portName: {letGo: true}
    protocol: {letGo: true}
    sessionAffinity: {letGo: true}
    timeoutSec: {letGo: true}
  assumed:
    connectionTrackingPolicy.connectionPersistenceOnUnhealthyBackends: "DEFAULT_FOR_PROTOCOL"
    connectionTrackingPolicy.trackingMode: "PER_CONNECTION"
    logConfig.sampleRate: 1.0
