api: /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}
name: server_boot_device_selection
description: Chooses what a server boots from. Destroying it returns the server to its default volume.
create: DatacentersServersPatch
delete: reset
data_source: false
uses: [DatacentersVolumesPatch, DatacentersServersCdromsPost, DatacentersServersCdromsDelete]
extra:
  boot_device_id:
    description: The id of an attached volume, or of a CD-ROM image. Without it, the server boots from the network.
    read: hook
    update: hook
    sample: ["${ionoscloud_volume}", 5f2b1c7e-8d34-4a69-b0e1-3c9a7d6e4f10]
  default_boot_volume_id: { mode: output, read: hook, description: The id of the server's first volume. }
constants:
  DatacentersServersFindById: { depth: 2 }
fields:
  name: { omit: true }
  hostname: { omit: true }
  templateUuid: { omit: true }
  cores: { omit: true }
  ram: { omit: true }
  availabilityZone: { omit: true }
  vmState: { omit: true }
  bootCdrom: { omit: true }
  bootVolume: { omit: true }
  cpuFamily: { omit: true }
  type: { omit: true }
  placementGroupId: { omit: true }
  nicMultiQueue: { omit: true }
