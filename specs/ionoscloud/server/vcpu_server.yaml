api: /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}
name: vcpu_server
description: Manages a server with shared cores, with the volume, NIC and firewall rules that are declared in it.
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
  templateUuid: { omit: true }
  cores: { mode: required }
  ram: { mode: required, sample: [1024, 2048] }
  entities.volumes.items:
    mode: required
    sample:
      - [{ disk_type: SSD Standard, size: 10 }]
      - [{ disk_type: SSD Standard, size: 20, name: system, bus: IDE, expose_serial: true }]
extra:
  vm_state: { sample: [null, SHUTOFF, RUNNING] }
  allow_replace: { default: true }
