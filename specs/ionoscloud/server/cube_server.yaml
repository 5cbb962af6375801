api: /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}
name: cube_server
description: Manages a Cube server, whose size comes from a template, with its volume, NIC and firewall rules.
hooks: server
fields:
  ids: { update: DatacentersServersSecuritygroupsPut }
  templateUuid: { mode: required, sample: [15c6dd2f-02d2-4987-b439-9a58dd59ecc3] }
  cores: { mode: output }
  ram: { mode: output }
  nicMultiQueue: { omit: true }
  entities.nics.items: { mode: required }
  entities.volumes.items:
    mode: required
    sample: [[{ disk_type: DAS }], [{ disk_type: DAS, name: system }]]
  entities.volumes.items.properties.size: { mode: output }
extra:
  vm_state: { sample: [null, SUSPENDED, RUNNING] }
