AccessContextManagerServicePerimeter:
  spec.resources[].projectRef: &numbered {holds: projects/286733676554}
  spec.egressPolicies[].egressTo.resources[].projectRef: *numbered
  spec.ingressPolicies[].ingressFrom.sources[].projectRef: *numbered
  spec.ingressPolicies[].ingressTo.resources[].projectRef: *numbered
  status.resources[].projectRef: *numbered
  status.egressPolicies[].egressTo.resources[].projectRef: *numbered
  status.ingressPolicies[].ingressFrom.sources[].projectRef: *numbered
  status.ingressPolicies[].ingressTo.resources[].projectRef: *numbered
