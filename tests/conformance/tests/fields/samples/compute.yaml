ComputeBackendService:
  backend[].group.networkEndpointGroupRef: {with: {backend: null}}
  logConfig.sampleRate: {with: {logConfig: {enable: true}}}
ComputeFirewall:
  sourceRanges: {with: {sourceTags: [bastion], targetServiceAccounts: null, sourceServiceAccounts: null}}
  sourceServiceAccounts: {with: {sourceRanges: [10.0.0.0/8]}}
  sourceTags: {with: {sourceRanges: [10.0.0.0/8]}}
ComputeFutureReservation:
  shareSettings.projectMap[].keyRef: &projectNumbers {values: [{external: "2121"}, {external: "4242"}]}
  shareSettings.projectMap[].value.projectIDRef: *projectNumbers
ComputeHealthCheck:
  tcpHealthCheck.portSpecification: {with: {tcpHealthCheck: {port: null}}}
ComputeInstance:
  desiredStatus: {values: [RUNNING, TERMINATED]}
  metadataStartupScript: {at: metadata.items}
ComputeReservation:
  shareSettings.projectMap[].keyRef: *projectNumbers
ComputeRouter:
  bgp.advertisedGroups: {values: [~, [ALL_SUBNETS]]}
ComputeRouterPeer:
  advertisedGroups: {values: [~, [ALL_SUBNETS]]}
ComputeSecurityPolicy:
  # Not the default rule, which cannot be removed.
  rule[].action: {with: {rule: [{priority: 1, action: allow, match: {expr: {expression: "true"}}}]}}
