api: /instance/v1/zones/{zone}/ips/{ip}
denied_means_gone: true
lookup_id: id
find_by: { address: {} }
fields:
  type: { replace: always, sample: [null, routed_ipv6] }
  reverse: { mode: output }
  server: { omit: true }
  observed_server: { omit: true }
extra:
  server_id: { read: server.id, description: The server that it is attached to. }
