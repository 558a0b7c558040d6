# Generated. Change kind.yaml, then generate this file again.
plural: computehealthchecks
versions: [v1beta1]
spec:
  checkIntervalSec: {type: integer}
  description: {type: string}
  grpcHealthCheck: {type: object}
  grpcHealthCheck.grpcServiceName: {type: string}
  grpcHealthCheck.port: {type: integer}
  grpcHealthCheck.portName: {type: string}
  grpcHealthCheck.portSpecification: {type: string}
  healthyThreshold: {type: integer}
  http2HealthCheck: {type: object}
  http2HealthCheck.host: {type: string}
  http2HealthCheck.port: {type: integer}
  http2HealthCheck.portName: {type: string}
  http2HealthCheck.portSpecification: {type: string}
  http2HealthCheck.proxyHeader: {type: string}
  http2HealthCheck.requestPath: {type: string}
  http2HealthCheck.response: {type: string}
  httpHealthCheck: {type: object}
  httpHealthCheck.host: {type: string}
  httpHealthCheck.port: {type: integer}
  httpHealthCheck.portName: {type: string}
  httpHealthCheck.portSpecification: {type: string}
  httpHealthCheck.proxyHeader: {type: string}
  httpHealthCheck.requestPath: {type: string}
  httpHealthCheck.response: {type: string}
  httpsHealthCheck: {type: object}
  httpsHealthCheck.host: {type: string}
  httpsHealthCheck.port: {type: integer}
  httpsHealthCheck.portName: {type: string}
  httpsHealthCheck.portSpecification: {type: string}
  httpsHealthCheck.proxyHeader: {type: string}
  httpsHealthCheck.requestPath: {type: string}
  httpsHealthCheck.response: {type: string}
  location: {type: string, required: true}
  logConfig: {type: object}
  logConfig.enable: {type: boolean}
  resourceID: {type: string, immutable: true}
  sourceRegions: {type: list}
  sslHealthCheck: {type: object}
  sslHealthCheck.port: {type: integer}
  sslHealthCheck.portName: {type: string}
  sslHealthCheck.portSpecification: {type: string}
  sslHealthCheck.proxyHeader: {type: string}
  sslHealthCheck.request: {type: string}
  sslHealthCheck.response: {type: string}
  tcpHealthCheck: {type: object}
  tcpHealthCheck.port: {type: integer}
  tcpHealthCheck.portName: {type: string}
  tcpHealthCheck.portSpecification: {type: string}
  tcpHealthCheck.proxyHeader: {type: string}
  tcpHealthCheck.request: {type: string}
  tcpHealthCheck.response: {type: string}
  timeoutSec: {type: integer}
  unhealthyThreshold: {type: integer}
status:
  creationTimestamp: {type: string}
  selfLink: {type: string}
  type: {type: string}
assumed:
  checkIntervalSec: 5
  healthyThreshold: 2
  http2HealthCheck.proxyHeader: NONE
  http2HealthCheck.requestPath: "/"
  httpHealthCheck.proxyHeader: NONE
  httpHealthCheck.requestPath: "/"
  httpsHealthCheck.proxyHeader: NONE
  httpsHealthCheck.requestPath: "/"
  sslHealthCheck.proxyHeader: NONE
  tcpHealthCheck.proxyHeader: NONE
  timeoutSec: 5
  unhealthyThreshold: 2
facts:
  spec:
    logConfig: {letGo: true}
