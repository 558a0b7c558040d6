accessLevels: {ref: AccessContextManagerAccessLevel, format: "accessPolicies/{accessPolicy}/accessLevels/{value}", set: true}
resources: {set: true}
resources[].projectRef: &project {to: ., ref: "Project projects/{status.number}", format: "projects/{value}", as: numberedName, values: {"*": "*"}}
restrictedServices: {set: true}
vpcAccessibleServices.allowedServices: {set: true}

egressPolicies[].egressFrom.identities: {set: true}
egressPolicies[].egressFrom.identities[].serviceAccountRef: &account {to: ., ref: "IAMServiceAccount {status.email}", format: "serviceAccount:{value}"}
egressPolicies[].egressFrom.identities[].user: .
egressPolicies[].egressTo.externalResources: {set: true}
egressPolicies[].egressTo.resources: {set: true}
egressPolicies[].egressTo.resources[].projectRef: *project

ingressPolicies[].ingressFrom.identities: {set: true}
ingressPolicies[].ingressFrom.identities[].serviceAccountRef: *account
ingressPolicies[].ingressFrom.identities[].user: .
ingressPolicies[].ingressFrom.sources[].accessLevelRef:
  ref: AccessContextManagerAccessLevel
  format: "accessPolicies/{accessPolicy}/accessLevels/{value}"
  values: {"*": "*"}
ingressPolicies[].ingressFrom.sources[].projectRef: {to: resource, ref: "Project projects/{status.number}", format: "projects/{value}", as: numberedName}
ingressPolicies[].ingressTo.resources: {set: true}
ingressPolicies[].ingressTo.resources[].projectRef: *project
