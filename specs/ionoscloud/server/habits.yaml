constants:
  # Deep enough for the properties of a NIC's firewall rules.
  DatacentersServersFindById: { depth: 4 }
uses:
  - DatacentersFindById
  - ImagesGet
  - SnapshotsGet
  - /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}
  - /cloudapi/v6/datacenters/{datacenterId}/volumes/{volumeId}
  - /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}/cdroms/{cdromId}
  - /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}/labels/{key}
  - /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}/nics/{nicId}
  - /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}/nics/{nicId}/firewallrules/{firewallruleId}

fields:
  name: { mode: required }
  hostname: { resets: false, sample: [null, web-1, web-2] }
  availabilityZone: { replace_if: allow_replace }
  templateUuid: { replace_if: allow_replace }
  type: { mode: output }
  cpuFamily: { mode: output }
  cores: { resets: false }
  ram: { resets: false }
  nicMultiQueue: { mode: owned }
  placementGroupId: { omit: true }
  vmState: { omit: true }
  bootVolume: { omit: true }
  bootCdrom: { flatten: true }
  bootCdrom.id:
    name: boot_cdrom
    description: The id of a CD-ROM image to boot from.
    update: hook
    sample: [null, 5f2b1c7e-8d34-4a69-b0e1-3c9a7d6e4f10, 9c4e7a21-6b58-4d03-a7f2-1e8b5c3d9a64]
  bootCdrom.type: { omit: true }
  bootCdrom.href: { omit: true }
  ids:
    name: security_groups_ids
    description: The ids of the security groups that apply to the server.
    set: true
    mode: owned
    read: entities.securitygroups.items.id
    sample: [null, ["${ionoscloud_nsg}"]]
  entities: { flatten: true }
  entities.cdroms: { omit: true }
  entities.gpus: { omit: true }
  entities.securitygroups: { omit: true }

  entities.volumes: { flatten: true }
  entities.volumes.id: { omit: true }
  entities.volumes.type: { omit: true }
  entities.volumes.href: { omit: true }
  entities.volumes.offset: { omit: true }
  entities.volumes.limit: { omit: true }
  entities.volumes._links: { omit: true }
  entities.volumes.items:
    name: volume
    description: The volume that is made and deleted with the server. There is at most one.
    update: hook
  entities.volumes.items.properties: { flatten: true }
  entities.volumes.items.type: { omit: true }
  entities.volumes.items.href: { omit: true }
  entities.volumes.items.metadata: { omit: true }
  entities.volumes.items.properties.name: { mode: owned }
  entities.volumes.items.properties.type: { name: disk_type, mode: required, replace_if: allow_replace }
  entities.volumes.items.properties.size: { replace: when_smaller, replace_if: allow_replace }
  entities.volumes.items.properties.availabilityZone: { replace_if: allow_replace }
  entities.volumes.items.properties.imagePassword: { replace_if: allow_replace, sample: [null, K3tTj8G14a3EgKyNeeiY] }
  entities.volumes.items.properties.sshKeys:
    replace_if: allow_replace
    sample: &keys [null, [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDmhU5cVQ0yGdYk1oXbq7R2uJw8nT4eLsF6aZpH9iKxB]]
  entities.volumes.items.properties.licenceType: { resets: false }
  entities.volumes.items.properties.requireLegacyBios: { resets: false }
  entities.volumes.items.properties.bus: { default: VIRTIO }
  entities.volumes.items.properties.image: { mode: output }
  entities.volumes.items.properties.imageAlias: { omit: true }
  entities.volumes.items.properties.userData: { read: never, replace_if: allow_replace }
  entities.volumes.items.properties.backupunitId: { name: backup_unit_id, read: never, replace_if: allow_replace }
  entities.volumes.items.properties.observed_userData: { omit: true }
  entities.volumes.items.properties.observed_backupunitId: { omit: true }
  entities.volumes.items.properties.applicationType: { omit: true }
  entities.volumes.items.properties.bootOrder: { omit: true }
  entities.volumes.items.properties.cpuHotPlug: { mode: output }
  entities.volumes.items.properties.ramHotPlug: { mode: output }
  entities.volumes.items.properties.nicHotPlug: { mode: output }
  entities.volumes.items.properties.nicHotUnplug: { mode: output }
  entities.volumes.items.properties.discVirtioHotPlug: { mode: output }
  entities.volumes.items.properties.discVirtioHotUnplug: { mode: output }

  entities.nics: { flatten: true }
  entities.nics.id: { omit: true }
  entities.nics.type: { omit: true }
  entities.nics.href: { omit: true }
  entities.nics.offset: { omit: true }
  entities.nics.limit: { omit: true }
  entities.nics._links: { omit: true }
  entities.nics.items:
    name: nic
    description: The server's primary NIC. There is at most one; `ionoscloud_nic` adds others.
    update: hook
    sample:
      - [{ lan: "${ionoscloud_lan}", dhcp: true }]
      - - lan: ${ionoscloud_lan}
          name: public
          ips: [203.0.113.10]
          firewall_active: true
          firewall: [{ protocol: TCP, port_range_start: 22, port_range_end: 22, source_ip: 198.51.100.7 }]
      - - lan: ${ionoscloud_lan}
          security_groups_ids: ["${ionoscloud_nsg}"]
          firewall: [{ protocol: TCP }, { protocol: ICMP, icmp_type: "8", icmp_code: "0" }]
  entities.nics.items.properties: { flatten: true }
  entities.nics.items.type: { omit: true }
  entities.nics.items.href: { omit: true }
  entities.nics.items.metadata: { omit: true }
  entities.nics.items.properties.name: { mode: owned }
  entities.nics.items.properties.dhcp: { default: false }
  entities.nics.items.properties.dhcpv6: { clear_with_null: true }
  entities.nics.items.properties.ips: { set: true, follows: [lan] }
  entities.nics.items.properties.ipv6Ips: { set: true, follows: [lan, ipv6_cidr_block] }
  entities.nics.items.properties.ipv6CidrBlock: { clear_with_null: true, follows: [lan] }
  entities.nics.items.properties.firewallActive: { mode: owned }
  entities.nics.items.properties.firewallType: { default: INGRESS }
  entities.nics.items.properties.vnet: { omit: true }
  entities.nics.items.entities: { flatten: true }
  entities.nics.items.entities.flowlogs: { omit: true }
  entities.nics.items.entities.securitygroups: { omit: true }

  entities.nics.items.entities.firewallrules: { flatten: true }
  entities.nics.items.entities.firewallrules.id: { omit: true }
  entities.nics.items.entities.firewallrules.type: { omit: true }
  entities.nics.items.entities.firewallrules.href: { omit: true }
  entities.nics.items.entities.firewallrules.offset: { omit: true }
  entities.nics.items.entities.firewallrules.limit: { omit: true }
  entities.nics.items.entities.firewallrules._links: { omit: true }
  entities.nics.items.entities.firewallrules.items:
    name: firewall
    description: The NIC's firewall rules, apart from those that `ionoscloud_firewall` manages.
  entities.nics.items.entities.firewallrules.items.id: { follows: [protocol] }
  entities.nics.items.entities.firewallrules.items.properties: { flatten: true }
  entities.nics.items.entities.firewallrules.items.type: { omit: true }
  entities.nics.items.entities.firewallrules.items.href: { omit: true }
  entities.nics.items.entities.firewallrules.items.metadata: { omit: true }
  entities.nics.items.entities.firewallrules.items.properties.name: { mode: owned }
  entities.nics.items.entities.firewallrules.items.properties.protocol: { mode: required }
  entities.nics.items.entities.firewallrules.items.properties.type: { default: INGRESS }
  entities.nics.items.entities.firewallrules.items.properties.ipVersion: { omit: true }
  entities.nics.items.entities.firewallrules.items.properties.sourceMac: { mode: owned, clear_with_null: true }
  entities.nics.items.entities.firewallrules.items.properties.sourceIp: { clear_with_null: true }
  entities.nics.items.entities.firewallrules.items.properties.targetIp: { clear_with_null: true }
  entities.nics.items.entities.firewallrules.items.properties.icmpCode: { mode: owned, as: text, clear_with_null: true }
  entities.nics.items.entities.firewallrules.items.properties.icmpType: { mode: owned, as: text, clear_with_null: true }
  entities.nics.items.entities.firewallrules.items.properties.portRangeStart: { mode: owned, clear_with_null: true }
  entities.nics.items.entities.firewallrules.items.properties.portRangeEnd: { mode: owned, clear_with_null: true }

extra:
  allow_replace:
    type: bool
    default: false
    description: Lets a change that the API cannot make replace the server and its volume. Otherwise it is refused.
  image_name:
    description: The id, exact name or alias of the image to make the volume from, or the id or name of a snapshot.
    mode: kept
    replace_if: allow_replace
    sample: ["ubuntu:latest", "debian:latest"]
  boot_image:
    description: The id of the image that the volume was made from. It can be set in place of `image_name`.
    mode: kept
    read: hook
    replace_if: allow_replace
    sample: [null, 9c1e4b7a-3d52-4f08-8a6c-2b7d5e0f1a34]
  image_password:
    description: The first password of a public image's administrator.
    mode: kept
    sensitive: true
    replace_if: allow_replace
    sample: [K3tTj8G14a3EgKyNeeiY]
  ssh_keys:
    type: strings
    description: Public SSH keys for a public Linux image, or the paths of files that hold them.
    mode: kept
    replace_if: allow_replace
    sample: *keys
  ssh_key_path:
    { type: strings, description: More keys like `ssh_keys`., mode: kept, replace_if: allow_replace, sample: *keys }
  vm_state:
    description: The power state. It is `RUNNING`, or else `SHUTOFF`, or `SUSPENDED` for a Cube or GPU server.
    mode: kept
    read: hook
    update: hook
  boot_volume: { read: bootVolume.id, description: The id of the volume that it boots from., follows: [boot_cdrom] }
  inline_volume_ids: { type: strings, mode: output, read: hook, description: The id of the `volume`. }
  primary_nic: { mode: output, read: hook, description: The id of the `nic`., follows: [nic.id] }
  primary_ip: { mode: output, read: hook, description: The first address of the `nic`., follows: [nic.ips, vm_state] }
  firewallrule_id:
    { mode: output, read: hook, description: The id of the first `firewall` rule., follows: [nic.firewall.id] }
  firewallrule_ids:
    { type: strings, mode: output, read: hook, description: The ids of the `firewall` rules., follows: [nic.firewall.id] }
  label:
    type: blocks
    description: The server's labels.
    set: true
    read: hook
    update: hook
    sample: [null, [{ key: tier, value: web }], [{ key: tier, value: api }, { key: team, value: shop }]]
  label.key: { mode: required, description: The label's key. }
  label.value: { mode: required, description: The label's value. }
  entities.volumes.items.ssh_key_path:
    { type: strings, description: More keys like `ssh_keys`., mode: kept, replace_if: allow_replace, sample: *keys }
  entities.nics.items.security_groups_ids:
    description: The ids of the security groups that apply to the NIC.
    set: true
    mode: owned
    read: entities.securitygroups.items.id
