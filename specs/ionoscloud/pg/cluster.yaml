api: /databases/postgresql/clusters/{clusterId}
fields:
  postgresVersion: { sample: ["15", "16"] }
  ram: { sample: [4096, 8192] }
  storageSize: { sample: [10240, 20480] }
  connections: { name: connections, mode: kept, sample: [[{ datacenter_id: "${ionoscloud_datacenter}", lan_id: "${ionoscloud_lan}", cidr: 192.168.100.1/24 }]] }
  maintenanceWindow.time: { sample: ["09:00:00", "03:30:00"] }
  fromBackup.backupId: { sample: [5d7f3a10-2c4e-4b86-9f01-7a3b6c8d9e20] }
extra:
  allow_replace: { type: bool, default: false, description: Lets a change that cannot be made in place destroy it and make a new one. }
