api: /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}
name: cube_server
description: Manages a Cube server, whose size comes from a template, with its volume, NIC and firewall rules.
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
