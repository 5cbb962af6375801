api: compute/Firewall
fields:
  network: { mode: required }
  direction: { replace: always }
  priority: { default: 1000 }
  allowed: { name: allow, set: true, mode: owned, excludes: [deny], sample: [[{ protocol: tcp, ports: ["22"] }], [{ protocol: icmp }]] }
  denied: { name: deny, set: true, mode: owned }
  "*.IPProtocol": { name: protocol, mode: required, same_but_for: [case] }
  sourceRanges: { set: true, mode: owned, sample: [[192.0.2.0/24], [192.0.2.0/24, 198.51.100.0/24]] }
  destinationRanges: { set: true }
  sourceTags: { set: true, mode: owned }
  targetTags: { set: true, mode: owned }
  sourceServiceAccounts: { set: true, mode: owned }
  targetServiceAccounts: { set: true, mode: owned }
  disabled: { mode: owned }
  logConfig: { by_flag: enable, mode: owned }
  logConfig.metadata: { mode: required }
