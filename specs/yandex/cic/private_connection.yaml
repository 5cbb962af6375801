api: yandex.cloud.cic.v1.PrivateConnectionService
official: false
fields:
  labels: { mode: owned }
  trunk_connection_id: { mode: required }
  ipv4_peering.peer_bgp_md5_key: { sensitive: true }
  ipv4_static_routes: { name: ipv4_static_routes, mode: owned, set: true }
  ipv4_static_routes.prefix: { mode: required, sample: [10.8.0.0/16, 10.9.0.0/16] }
