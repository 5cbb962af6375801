api: /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}
name: gpu_server
description: Manages a GPU server, whose size comes from a template, with its volume, NIC and firewall rules.
hooks: server
fields:
  ids: { update: DatacentersServersSecuritygroupsPut }
  templateUuid: { mode: required, sample: [e15b15b4-7a3c-4f58-8d26-0c9e4b7a1f35] }
  cores: { mode: output }
  ram: { mode: output }
  entities.volumes.items.properties.type: { mode: kept }
  entities.volumes.items:
    mode: required
    sample: [[{ licence_type: LINUX }], [{ licence_type: LINUX, name: system }]]
  entities.volumes.items.properties.size: { mode: output }
extra:
  vm_state: { sample: [null, SUSPENDED, RUNNING] }
