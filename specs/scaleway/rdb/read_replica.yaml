api: /rdb/v1/regions/{region}/read-replicas/{read_replica_id}
uses: [DeleteEndpoint]
timeouts: { all: 30m, with_default: true }
wait: { on: status, pending: [provisioning, initializing, configuring, promoting, deleting], failed: [error, locked] }
fields:
  instance_id: { sample: ["${scaleway_rdb_instance}"] }
  same_zone: { default: true }
  endpoint_spec: { omit: true }
  endpoints: { omit: true }
extra:
  direct_access: { type: block, nullable: true, read: hook, update: hook, description: Its public endpoint. }
  direct_access.endpoint_id: { mode: output, locality: none, description: The endpoint's id. }
  direct_access.name: { mode: output, description: The endpoint's name. }
  direct_access.hostname: { mode: output, description: "Its host name, if it has no address." }
  direct_access.ip: { mode: output, description: Its address. }
  direct_access.port: { type: integer, mode: output, description: Its port. }

  private_network: { type: block, read: hook, update: hook, description: Its endpoint in a Private Network. }
  private_network.private_network_id: { mode: required, description: The network. }
  private_network.service_ip:
    { mode: kept, follows: [private_network_id, enable_ipam], sample: [null, 192.168.1.10/24], description: "A fixed address, with its prefix length." }
  private_network.enable_ipam:
    { type: bool, mode: kept, follows: [service_ip], sample: [], description: "Whether IPAM chooses the address, as it does without `service_ip`." }
  private_network.endpoint_id: { mode: output, locality: none, follows: &remade [private_network_id, service_ip, enable_ipam], description: The endpoint's id. }
  private_network.name: { mode: output, follows: *remade, description: The endpoint's name. }
  private_network.hostname: { mode: output, follows: *remade, description: "Its host name, if it has no address." }
  private_network.ip: { mode: output, follows: *remade, description: Its address. }
  private_network.port: { type: integer, mode: output, follows: *remade, description: Its port. }
  private_network.zone: { mode: output, follows: *remade, description: Its zone. }
