api: /instance/v1/zones/{zone}/servers/{server_id}
uses:
  - ServerAction
  - AttachServerFileSystem
  - DetachServerFileSystem
  - ListServerUserData
  - GetServerUserData
  - SetServerUserData
  - DeleteServerUserData
  - CreatePrivateNic
  - DeletePrivateNic
  - ListSecurityGroups
  - ListServersTypes
  - UpdateIp
  - GetVolume
  - UpdateVolume
  - DeleteVolume
  - block.GetVolume
  - block.UpdateVolume
  - block.DeleteVolume
  - ipam.ListIPs
  - marketplace.ListLocalImages
  - marketplace.GetLocalImage
timeouts: { all: 20m }
fields:
  commercial_type: { name: type, sample: [DEV1-S, DEV1-M] }
  image:
    read: hook
    update: hook
    locality: zone
    description: An image's id, or its label in the marketplace, such as `ubuntu_jammy`. Another image takes a new server.
    sample: [ubuntu_jammy]
  observed_image: { omit: true }
  boot_type: { default: local, sample: [null, rescue] }
  protected: { default: false }
  dynamic_ip_required: { name: enable_dynamic_ip, default: false }
  security_group:
    name: security_group_id
    read: security_group.id
    update: hook
    sample: [null, "${scaleway_instance_security_group}"]
  placement_group:
    name: placement_group_id
    read: placement_group.id
    mode: owned
    clear_with_null: true
    sample: [null, "${scaleway_instance_placement_group}"]
  public_ips:
    name: ip_ids
    read: hook
    update: hook
    locality: zone
    follows: [ip_id]
    sample: [null, ["${scaleway_instance_ip}"]]
  admin_password_encryption_ssh_key_id: { mode: owned, sample: [null, 3f6c1d52-8a47-4b09-9e15-7d2a6c4b8e30] }
  admin_password_encrypted_value: { follows: [admin_password_encryption_ssh_key_id] }
  observed_public_ips: { name: public_ips, follows: [ip_id, ip_ids, enable_dynamic_ip, state, type] }
  observed_public_ips.id: { locality: zone }
  hostname: { follows: [name] }
  end_of_service: { follows: [type] }
  state: { omit: true }
  state_detail: { omit: true }
  allowed_actions: { omit: true }
  location: { omit: true }
  volumes: { omit: true }
  filesystems: { omit: true }
  private_nics: { omit: true }
  observed_private_nics: { omit: true }
  public_ip: { omit: true }
  observed_public_ip: { omit: true }
  private_ip: { omit: true }
  ipv6: { omit: true }
  enable_ipv6: { omit: true }
  routed_ip_enabled: { omit: true }
extra:
  state:
    default: started
    read: hook
    update: hook
    description: "`started`, `stopped` or `standby`. A server on standby keeps its place on its host, and is billed."
    sample: [null, stopped, standby]
  replace_on_type_change:
    type: bool
    default: false
    description: Makes a new `type` replace the server. Otherwise it is stopped, changed and started again.
  image_id: { read: image.id, locality: zone, description: The id of the image that it was made from. }
  image_label:
    mode: output
    read: hook
    description: That image's label in the marketplace, if the server was made from a label or imported.
  placement_group_policy_respected: { read: placement_group.policy_respected, follows: [placement_group_id, state] }
  ip_id:
    mode: kept
    read: hook
    update: hook
    locality: zone
    follows: [ip_ids]
    description: Its one reserved IP. For several, use `ip_ids`.
    sample: [null, "${scaleway_instance_ip}"]

  user_data:
    type: map
    mode: kept
    read: hook
    update: hook
    follows: [cloud_init]
    description: Values that the server can read. cloud-init reads the key `cloud-init` when the server boots.
  cloud_init:
    mode: kept
    read: hook
    update: hook
    follows: [user_data]
    description: The key `cloud-init` of the user data.

  root_volume:
    type: block
    mode: kept
    read: hook
    update: hook
    description: The volume that holds the system.
    resets: false
    sample:
      - null
      - { size_in_gb: 20 }
      - { size_in_gb: 30, name: system, sbs_iops: 15000 }
      - { volume_id: "${scaleway_instance_volume}" }
  root_volume.volume_id: { mode: kept, description: "An existing volume to use, in place of an `image`." }
  root_volume.volume_type: { mode: kept, replace: always, sample: [null, sbs_volume], description: "`sbs_volume`, or `l_ssd` for a local one." }
  root_volume.name: { mode: kept, resets: false, follows: [volume_id], description: The volume's name. }
  root_volume.size_in_gb:
    type: integer
    mode: kept
    replace: when_smaller
    follows: [volume_id]
    description: Its size. A local volume takes all that the `type` allows by default, and cannot grow in place.
  root_volume.sbs_iops: { type: integer, mode: kept, resets: false, follows: [volume_id], sample: [null, 5000, 15000], description: "5000 or 15000, for a block volume." }
  root_volume.boot: { type: bool, default: false, description: "Boots from this volume, whatever the others hold." }
  root_volume.delete_on_termination: { type: bool, default: true, description: Deletes the volume with the server. }
  additional_volume_ids:
    type: strings
    read: hook
    update: hook
    description: Its other volumes, local or block, in order. Local ones change only while it is stopped.
    sample: [null, ["${scaleway_block_volume}"]]

  filesystems:
    type: blocks
    key: filesystem_id
    read: hook
    update: hook
    description: The file systems that are attached.
    sample: [null, [{ filesystem_id: example-filesystem }]]
  filesystems.filesystem_id: { locality: region, description: The file system. }
  filesystems.status: { mode: output, description: The attachment's state. }

  private_network:
    type: blocks
    key: pn_id
    mode: kept
    read: hook
    update: hook
    description: The private networks to join. Those joined by `scaleway_instance_private_nic` are left alone.
    sample: [null, [{ pn_id: "${scaleway_vpc_private_network}" }]]
  private_network.pn_id: { mode: required, locality: region, description: The private network. }
  private_network.pnic_id: { mode: output, locality: zone, description: The interface's id. }
  private_network.mac_address: { mode: output, description: The interface's MAC address. }
  private_network.status: { mode: output, description: The interface's state. }
  private_network.zone: { mode: output, description: The interface's zone. }
  private_ips:
    type: blocks
    mode: output
    read: hook
    follows: [private_network]
    description: Its addresses in all private networks.
  private_ips.id: { locality: region, description: The address's id in IPAM. }
  private_ips.address: { description: The address. }
