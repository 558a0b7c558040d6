# Generated. Change kind.yaml, then generate this file again.
plural: computenetworks
versions: [v1beta1]
spec:
  autoCreateSubnetworks: {type: boolean, immutable: true}
  deleteDefaultRoutesOnCreate: {type: boolean}
  description: {type: string, immutable: true}
  enableUlaInternalIpv6: {type: boolean}
  internalIpv6Range: {type: string, immutable: true}
  mtu: {type: integer, immutable: true}
  networkFirewallPolicyEnforcementOrder: {type: string}
  networkProfile: {type: string, immutable: true}
  resourceID: {type: string}
  routingMode: {type: string}
status:
  gatewayIpv4: {type: string, api: {to: gatewayIPv4}}
  selfLink: {type: string}
compare:
  internalIpv6Range: addressRange
assumed:
  networkFirewallPolicyEnforcementOrder: "AFTER_CLASSIC_FIREWALL"
facts:
  spec:
    mtu: {letGo: true}
    routingMode: {letGo: true}
