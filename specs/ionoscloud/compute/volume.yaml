api: /cloudapi/v6/datacenters/{datacenterId}/volumes/{volumeId}
name: volume
description: Manages a volume that is attached to a server.
create: DatacentersServersVolumesPost
uses: [DatacentersFindById, ImagesGet, SnapshotsGet, DatacentersServersVolumesDelete]
fields:
  serverId: { read: bootServer, update: hook, description: The id of the server that it is attached to. }
  id: { omit: true }
  name: { mode: owned }
  type: { name: disk_type, mode: required, replace_if: allow_replace, sample: [SSD Standard, HDD] }
  size: { mode: required, replace: when_smaller, replace_if: allow_replace, sample: [10, 20] }
  availabilityZone: { replace_if: allow_replace }
  bus: { default: VIRTIO }
  licenceType: { sample: [LINUX, OTHER] }
  image: { mode: output }
  imageAlias: { omit: true }
  imagePassword: { replace_if: allow_replace, sample: [K3tTj8G14a3EgKyNeeiY] }
  sshKeys:
    description: Public SSH keys for a public Linux image, or the paths of files that hold them.
    replace_if: allow_replace
    sample: &keys [null, [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDmhU5cVQ0yGdYk1oXbq7R2uJw8nT4eLsF6aZpH9iKxB]]
  userData: { read: never, replace_if: allow_replace, sample: [null, I2Nsb3VkLWNvbmZpZwo=] }
  backupunitId:
    { name: backup_unit_id, read: never, replace_if: allow_replace, sample: [null, 7a9d3e52-1f84-4c6b-b3a0-8e2c5f7d1b49] }
  observed_userData: { omit: true }
  observed_backupunitId: { omit: true }
  applicationType: { omit: true }
  bootOrder: { omit: true }
  cpuHotPlug: { mode: output }
  ramHotPlug: { mode: output }
  nicHotPlug: { mode: output }
  nicHotUnplug: { mode: output }
  discVirtioHotPlug: { mode: output }
  discVirtioHotUnplug: { mode: output }
  deviceNumber: { follows: [server_id] }
  pciSlot: { follows: [server_id] }
  bootServer: { follows: [server_id] }
extra:
  allow_replace:
    type: bool
    default: false
    description: Lets a change that the API cannot make replace the volume, and lose its data. Otherwise it is refused.
  image_name:
    description: The id, exact name or alias of the image to make it from, or the id or name of a snapshot.
    mode: kept
    replace_if: allow_replace
    sample: ["ubuntu:latest", "debian:latest"]
  image_id: { read: image, description: The same as `image`. }
  ssh_key_path:
    { type: strings, description: More keys like `ssh_keys`., mode: kept, replace_if: allow_replace, sample: *keys }
