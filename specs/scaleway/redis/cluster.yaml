api: /redis/v1/zones/{zone}/clusters/{cluster_id}
uses: [GetClusterCertificate, MigrateCluster, SetEndpoints, ipam.ListIPs]
wait: { on: status, pending: [provisioning, configuring, initializing, autohealing, deleting], failed: [error, locked, suspended] }
fields:
  version: { update: hook, sample: [7.0.5, 7.2.7] }
  node_type: { update: hook, sample: [RED1-MICRO, RED1-XS] }
  cluster_size: { update: hook, replace: when_smaller, sample: [3, 4] }
  # An imported cluster can be managed without it.
  password: { mode: kept, resets: false, sample: [Correct-horse-1, Correct-horse-2] }
  tls_enabled: { replace: always }
  acl_rules: { name: acl, set: true, mode: owned, update: SetAclRules }
  acl_rules.ip_cidr: { name: ip, mode: required, sample: [192.0.2.0/24, 198.51.100.7/32] }
  acl_rules.description: { mode: kept }
  cluster_settings: { name: settings, pairs: [name, value], mode: owned, update: SetClusterSettings, update_field: settings }
  endpoints: { omit: true }
extra:
  certificate: { mode: output, read: hook, follows: [private_network], description: "Its TLS certificate, in PEM, if `tls_enabled`." }
  connection_string:
    mode: output
    read: hook
    sensitive: true
    follows: [user_name, password, private_network]
    description: A `redis://` or `rediss://` URL of its public endpoint, or else of a private one, with the credentials if the password is known.

  private_network:
    { type: blocks, set: true, key: id, read: hook, update: hook, description: "Its endpoints in Private Networks. With none, it has a public one." }
  private_network.id: { mode: required, locality: region, sample: ["${scaleway_vpc_private_network}"], description: The network. }
  private_network.service_ips:
    { type: strings, mode: kept, sample: [null, [192.168.1.10/24, 192.168.1.11/24, 192.168.1.12/24]], description: "An address for each node, with its prefix length. By default IPAM chooses them." }
  private_network.endpoint_id: { mode: output, locality: none, follows: [service_ips], description: The endpoint's id. }
  private_network.ips: { type: strings, mode: output, follows: [service_ips], description: Its addresses. }
  private_network.port: { type: integer, mode: output, description: Its port. }
  private_network.zone: { mode: output, description: Its zone. }

  public_network: { type: blocks, mode: output, read: hook, follows: [private_network, cluster_size], description: Its public endpoint. }
  public_network.id: { description: The endpoint's id. }
  public_network.ips: { type: strings, description: Its addresses. }
  public_network.port: { type: integer, description: Its port. }

  private_ips: { type: blocks, mode: output, read: hook, follows: [private_network, cluster_size], description: Its addresses in IPAM. }
  private_ips.id: { description: The address's id. }
  private_ips.address: { description: The address. }
