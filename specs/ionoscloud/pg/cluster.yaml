api: /databases/postgresql/clusters/{clusterId}
find_by: { display_name: {} }
fields:
  postgresVersion: { sample: ["15", "16"] }
  location: { replace_if: allow_replace, sample: [de/fra, de/txl] }
  backupLocation: { replace_if: allow_replace, sample: [null, eu-central-2] }
  ram: { sample: [4096, 8192] }
  storageSize: { sample: [10240, 20480] }
  storageType: { replace_if: allow_replace }
  connections:
    name: connections
    mode: kept
    sample: [[{ datacenter_id: "${ionoscloud_datacenter}", lan_id: "${ionoscloud_lan}", cidr: 192.168.100.1/24 }]]
  connectionPooler.enabled: { mode: required }
  connectionPooler.poolMode: { mode: required, sample: [session, transaction], description: "`session` or `transaction`." }
  maintenanceWindow.time: { sample: ["09:00:00", "03:30:00"] }
  credentials: { replace_if: allow_replace }
  credentials.username: { replace_if: allow_replace }
  credentials.password: { replace_if: allow_replace }
  fromBackup: { replace_if: allow_replace }
  fromBackup.backupId: { replace_if: allow_replace, sample: [5d7f3a10-2c4e-4b86-9f01-7a3b6c8d9e20] }
  fromBackup.recoveryTargetTime: { replace_if: allow_replace }
extra:
  allow_replace: { type: bool, default: false, description: Lets a change that cannot be made in place destroy it and make a new one. }
