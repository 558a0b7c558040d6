kind: ComputeHealthCheck
core: true
name:
  - projects/{project}/regions/{region}/healthChecks/{id}
  - projects/{project}/global/healthChecks/{id}
list: {call: "GET {collection}", select: items}

# Google fills in a port, and refuses it back unless the port is fixed.
update:
  - call: PUT {name}
    when:
      ? &portSpecification >-
        $want.grpcHealthCheck.portSpecification | $want.http2HealthCheck.portSpecification |
        $want.httpHealthCheck.portSpecification | $want.httpsHealthCheck.portSpecification |
        $want.sslHealthCheck.portSpecification | $want.tcpHealthCheck.portSpecification
      : {not: &unfixed [USE_NAMED_PORT, USE_SERVING_PORT]}
    style: replace
  - call: PUT {name}
    when: {*portSpecification : *unfixed}
    style: replace
    omit: [grpcHealthCheck.port, http2HealthCheck.port, httpHealthCheck.port, httpsHealthCheck.port, sslHealthCheck.port, tcpHealthCheck.port]

checks:
  - when:
      *portSpecification : *unfixed
      ? >-
        $want.grpcHealthCheck.port | $want.http2HealthCheck.port | $want.httpHealthCheck.port |
        $want.httpsHealthCheck.port | $want.sslHealthCheck.port | $want.tcpHealthCheck.port
      : {not: 0}
    fail: a port goes only with the portSpecification USE_FIXED_PORT; remove one of the two

oneOf: [[grpcHealthCheck, http2HealthCheck, httpHealthCheck, httpsHealthCheck, sslHealthCheck, tcpHealthCheck]]
sets: [sourceRegions]
fields:
  checkIntervalSec: {default: 5}
  healthyThreshold: {default: 2}
  timeoutSec: {default: 5}
  unhealthyThreshold: {default: 2}
  grpcHealthCheck: {implies: {/type: GRPC}}
  http2HealthCheck: {implies: {/type: HTTP2}}
  http2HealthCheck.proxyHeader: {default: NONE}
  http2HealthCheck.requestPath: {default: /}
  httpHealthCheck: {implies: {/type: HTTP}}
  httpHealthCheck.proxyHeader: {default: NONE}
  httpHealthCheck.requestPath: {default: /}
  httpsHealthCheck: {implies: {/type: HTTPS}}
  httpsHealthCheck.proxyHeader: {default: NONE}
  httpsHealthCheck.requestPath: {default: /}
  sslHealthCheck: {implies: {/type: SSL}}
  sslHealthCheck.proxyHeader: {default: NONE}
  tcpHealthCheck: {implies: {/type: TCP}}
  tcpHealthCheck.proxyHeader: {default: NONE}
