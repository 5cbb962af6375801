api: /ipam/v1/regions/{region}/ips/{ip_id}
id_alias: ipam_ip_id
uses: [AttachIp, DetachIp, MoveIp, vpc.ListSubnets]
fields:
  address: { replace: always, sample: [null, 172.16.0.77] }
  is_ipv6: { default: false }
  source: { replace: always, sample: [{ private_network_id: "${scaleway_vpc_private_network}" }] }
  source.subnet_id: { locality: region }
  resource:
    name: custom_resource
    read: hook
    update: hook
    sample: [null, { mac_address: "bc:24:11:74:d0:5a" }, { mac_address: "bc:24:11:74:d0:6a", name: printer }]
  resource.mac_address: { mode: required }
  resource.name: { mode: owned }
  observed_resource: { name: resource, volatile: true }
  reverses: { mode: output, name: reverses }
extra:
  address_cidr: { read: address, description: The address with its subnet's prefix length. }
constants: { ReleaseIp: { body: "{}" } }
