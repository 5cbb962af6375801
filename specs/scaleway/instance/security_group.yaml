api: /instance/v1/zones/{zone}/security_groups/{security_group_id}
uses: [ListSecurityGroupRules, SetSecurityGroupRules]
wait: { on: state, pending: [syncing], failed: [syncing_error] }
fields:
  stateful: { default: true }
  enable_default_security: { default: true }
  inbound_default_policy: { default: accept }
  outbound_default_policy: { default: accept }
  organization_default: { omit: true }
  project_default: { mode: output }
  servers: { omit: true }
extra:
  external_rules:
    type: bool
    default: false
    read: hook
    update: hook
    description: Leaves the rules to `scaleway_instance_security_group_rules`.
    sample: [true]
  inbound_rule: &rules
    type: blocks
    read: hook
    update: hook
    description: The rules for this direction. The first that matches a packet decides.
    # The example leaves its rules to that of `security_group_rules`.
    sample: [null, [{ action: accept, port: 22, ip: 192.0.2.7 }], [{ action: drop, protocol: UDP, port_range: 53-54, ip_range: 10.0.0.0/8 }]]
  inbound_rule.action: &action { mode: required, description: "`accept` or `drop`." }
  inbound_rule.protocol: &protocol { default: TCP, description: "`TCP`, `UDP`, `ICMP` or `ANY`." }
  inbound_rule.port: &port { type: integer, description: "The port. With no port or range, all of them." }
  inbound_rule.port_range: &port_range { description: "The first and the last port, as in `8000-8080`. It overrides `port`." }
  inbound_rule.ip: &ip { description: One address. Prefer `ip_range`. }
  inbound_rule.ip_range: &ip_range { description: "The addresses, in CIDR notation. The default is `0.0.0.0/0`." }
  outbound_rule: *rules
  outbound_rule.action: *action
  outbound_rule.protocol: *protocol
  outbound_rule.port: *port
  outbound_rule.port_range: *port_range
  outbound_rule.ip: *ip
  outbound_rule.ip_range: *ip_range
