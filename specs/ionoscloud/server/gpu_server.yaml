api: /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}
name: gpu_server
description: Manages a GPU server, whose size comes from a template, with its volume, NIC and firewall rules.
hooks: server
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
