api: /rdb/v1/regions/{region}/instances/{instance_id}
description: A managed PostgreSQL or MySQL server.
uses: [CreateInstanceFromSnapshot, GetInstanceCertificate, UpgradeInstance, CreateEndpoint, DeleteEndpoint, ListUsers, CreateUser, UpdateUser, ipam.ListIPs]
timeouts: { all: 30m, with_default: true }
wait:
  on: status
  pending: [provisioning, configuring, initializing, autohealing, backuping, snapshotting, restarting, deleting]
  failed: [error, locked]
fields:
  organization_id: { mode: output }
  engine: { mode: kept, update: hook, resets: false, sample: [PostgreSQL-16] }
  node_type: { update: hook, sample: [db-dev-s, DB-DEV-M] }
  is_ha_cluster: { default: false, update: hook }
  user_name: { read: hook, update: hook, sample: [admin] }
  password: { update: hook, resets: false, sample: [Correct-horse-1, Correct-horse-2] }
  volume_type: { default: lssd, read: volume.type, update: hook, sample: [sbs_5k, sbs_15k] }
  volume_size:
    { name: volume_size_in_gb, unit: GB, read: volume.size, update: hook, resets: false, follows: [node_type, volume_type], sample: [10, 20] }
  encryption: { flatten: true }
  encryption.enabled: { name: encryption_at_rest, update: hook, resets: false, description: Whether its volume is encrypted. This cannot be undone. }
  disable_backup: { default: false, read: backup_schedule.disabled, update_field: is_backup_schedule_disabled }
  backup_schedule_frequency: { default: 24, read: backup_schedule.frequency }
  backup_schedule_retention: { default: 7, read: backup_schedule.retention }
  backup_schedule_start_hour: { omit: true }
  logs_policy: { resets: false }
  logs_policy.max_age_retention: { resets: false }
  logs_policy.total_disk_retention: { resets: false }
  init_settings: { pairs: [name, value], replace: always }
  settings: { pairs: [name, value], update: SetInstanceSettings }
  upgradable_version: { name: upgradable_versions }
  init_endpoints: { omit: true }
  endpoint: { omit: true }
  endpoints: { omit: true }
  read_replicas: { omit: true }
extra:
  snapshot_id: { replace: always, sample: [], description: "The snapshot to restore, in place of an `engine`." }
  certificate: { mode: output, read: hook, follows: [load_balancer, private_network], description: "Its TLS certificate, in PEM." }
  endpoint_ip: { mode: output, read: hook, follows: [load_balancer], description: The address of its public endpoint. }
  endpoint_port: { type: integer, mode: output, read: hook, follows: [load_balancer], description: The port of its public endpoint. }

  load_balancer:
    type: block
    mode: kept
    nullable: true
    read: hook
    update: hook
    description: Its public endpoint. An instance that is made with no `private_network` has one anyway.
  load_balancer.endpoint_id: { mode: output, locality: none, description: The endpoint's id. }
  load_balancer.name: { mode: output, description: The endpoint's name. }
  load_balancer.hostname: { mode: output, description: "Its host name, if it has no address." }
  load_balancer.ip: { mode: output, description: Its address. }
  load_balancer.port: { type: integer, mode: output, description: Its port. }

  private_network: { type: block, read: hook, update: hook, description: Its endpoint in a Private Network. }
  private_network.pn_id: { mode: required, locality: region, sample: ["${scaleway_vpc_private_network}"], description: The network. }
  private_network.ip_net:
    { mode: kept, follows: [pn_id, enable_ipam], sample: [null, 192.168.1.10/24], description: "A fixed address, with its prefix length." }
  private_network.enable_ipam:
    { type: bool, mode: kept, follows: [ip_net], sample: [], description: "Whether IPAM chooses the address, as it does without `ip_net`." }
  private_network.endpoint_id: { mode: output, locality: none, follows: &remade [pn_id, ip_net, enable_ipam], description: The endpoint's id. }
  private_network.name: { mode: output, follows: *remade, description: The endpoint's name. }
  private_network.hostname: { mode: output, follows: *remade, description: "Its host name, if it has no address." }
  private_network.ip: { mode: output, follows: *remade, description: Its address. }
  private_network.port: { type: integer, mode: output, follows: *remade, description: Its port. }
  private_network.zone: { mode: output, follows: *remade, description: Its zone. }

  private_ip: { type: blocks, mode: output, read: hook, follows: [private_network], description: The addresses that IPAM gave it. }
  private_ip.id: { description: The address's id. }
  private_ip.address: { description: The address. }

  read_replicas: { type: blocks, mode: output, read: hook, description: The endpoints of its read replicas. }
  read_replicas.name: { description: The endpoint's name. }
  read_replicas.ip: { description: Its address. }
  read_replicas.port: { type: integer, description: Its port. }
