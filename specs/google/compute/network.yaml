api: compute/Network
fields:
  id: { as: text }
  description: { replace: always }
  autoCreateSubnetworks: { replace: always, default: true, sample: [false] }
  IPv4Range: { omit: true }
  gatewayIPv4: { name: gateway_ipv4 }
  internalIpv6Range: { follows: [enable_ula_internal_ipv6] }
  networkFirewallPolicyEnforcementOrder: { default: AFTER_CLASSIC_FIREWALL }
  networkProfile: { replace: always }
  routingConfig: { flatten: true }
extra:
  numeric_id: { read: id, as: text, description: The same as `network_id`. }
