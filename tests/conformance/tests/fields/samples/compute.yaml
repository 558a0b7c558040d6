ComputeFirewall:
  sourceRanges: {with: {sourceTags: [bastion], targetServiceAccounts: null, sourceServiceAccounts: null}}
  sourceServiceAccounts: {with: {sourceRanges: [10.0.0.0/8]}}
  sourceTags: {with: {sourceRanges: [10.0.0.0/8]}}
ComputeHealthCheck:
  tcpHealthCheck.portSpecification: {with: {tcpHealthCheck: {port: null}}}
ComputeInstance:
  desiredStatus: {values: [RUNNING, TERMINATED]}
  metadataStartupScript: {at: metadata.items}
ComputeRouterPeer:
  advertisedGroups: {values: [~, [ALL_SUBNETS]]}
