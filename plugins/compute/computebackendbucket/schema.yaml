# Generated. Change kind.yaml, then generate this file again.
plural: computebackendbuckets
versions: [v1beta1]
spec:
  bucketRef: {type: reference, api: {to: bucketName}, ref: StorageBucket, required: true}
  cdnPolicy: {type: object}
  cdnPolicy.bypassCacheOnRequestHeaders: {type: list}
  cdnPolicy.bypassCacheOnRequestHeaders[]: {type: object}
  cdnPolicy.bypassCacheOnRequestHeaders[].headerName: {type: string}
  cdnPolicy.cacheKeyPolicy: {type: object}
  cdnPolicy.cacheKeyPolicy.includeHttpHeaders: {type: list}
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
  cdnPolicy.requestCoalescing: {type: boolean}
  cdnPolicy.serveWhileStale: {type: integer, schemaFormat: int32}
  cdnPolicy.signedUrlCacheMaxAgeSec: {type: integer, api: {as: string}, schemaFormat: int64}
  compressionMode: {type: string}
  customResponseHeaders: {type: list}
  description: {type: string}
  edgeSecurityPolicy: {type: string}
  enableCdn: {type: boolean}
  resourceID: {type: string, immutable: true}
status:
  creationTimestamp: {type: string}
  selfLink: {type: string}
facts:
  spec:
    cdnPolicy: {letGo: true}
    cdnPolicy.cacheMode: {letGo: true}
    cdnPolicy.clientTtl: {letGo: true}
    cdnPolicy.defaultTtl: {letGo: true}
    cdnPolicy.maxTtl: {letGo: true}
    cdnPolicy.negativeCaching: {letGo: true}
    cdnPolicy.serveWhileStale: {letGo: true}
