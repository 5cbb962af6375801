fields:
  entities: { omit: true }
  listenerIp: { sample: [203.0.113.20, 203.0.113.21] }
  listenerPort: { sample: [8080, 8081] }
  listenerLan: { sample: [1, 3] }
  targetLan: { sample: [2, 4] }
  ips: { sample: [null, [203.0.113.20]] }
  lbPrivateIps: { sample: [null, [10.13.72.225/24]] }
  centralLogging: { default: false }
  targets: { name: targets }
  targets.ip: { sample: [10.13.72.2, 10.13.72.3] }
  targets.proxyProtocol: { default: none }
