api: /ipam/v1/regions/{region}/ips/{ip_id}
lookup_id: ipam_ip_id
uses: [AttachIp, DetachIp, MoveIp, vpc.ListSubnets]
fields:
  address: { replace: always, sample: [null, 172.16.0.77] }
  is_ipv6: { default: false }
  source: { replace: always, sample: [{ private_network_id: "${scaleway_vpc_private_network}" }] }
  source.subnet_id: { locality: region }
  resource: { omit: true, read: never }
  observed_resource: { name: resource, follows: [custom_resource] }
  reverses: { mode: output, name: reverses }
extra:
  custom_resource:
    type: block
    mode: kept
    read: hook
    update: hook
    sample: [null, { mac_address: "bc:24:11:74:d0:5a" }, { mac_address: "bc:24:11:74:d0:6a", name: printer }]
    description: Something that Scaleway does not manage, such as a virtual machine of your own, to attach it to.
  custom_resource.mac_address: { mode: required, description: Its MAC address. }
  custom_resource.name: { description: Its name in the private network's DNS. }
  address_cidr: { read: address, description: The address with its subnet's prefix length. }
  type: { lookup_only: true, description: "Finds it by its version: `ipv4` or `ipv6`." }
  mac_address: { lookup_only: true, description: Finds it by the MAC address of the resource that has it. }
  private_network_id: { lookup_only: true, description: Finds it by its private network. }
  zonal: { lookup_only: true, description: Finds a public address by its zone. }
  attached: { lookup_only: true, type: bool, description: Finds it by whether a resource has it. }
  project_id: { lookup_only: true, description: Where to look. }
  tags: { lookup_only: true, type: strings, description: Finds it by tags that it has. }
  resource: { lookup_only: true, type: block, description: Finds it by the resource that has it. }
  resource.type: { mode: required, description: "The kind of resource, such as `instance_private_nic`." }
  resource.id: { description: The resource's id. }
  resource.name: { description: The resource's name. }
