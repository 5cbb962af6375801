api: /databases/mongodb/clusters/{clusterId}
find_by: { display_name: {} }
fields:
  mongoDBVersion: { name: mongodb_version, mode: required, sample: ["5.0", "6.0"] }
  location: { sample: [de/fra, de/txl] }
  instances: { sample: [1, 3] }
  connections: { name: connections }
  connections.lanId: { sample: ["${ionoscloud_lan}"] }
  connections.cidrList: { sample: [[192.168.1.108/24], [192.168.1.109/24]] }
  maintenanceWindow.time: { sample: ["09:00:00", "03:30:00"] }
  templateID: { resets: false, sample: [6b78ea06-ee0e-4689-998c-fc9c46e781f6, 33457e53-1f8b-4ed2-8a12-2d42355aa759] }
  edition: { resets: false, follows: [template_id], sample: [null, enterprise], description: "`playground`, `business` or `enterprise`." }
  type: { resets: false, sample: [null, sharded-cluster], description: "`replicaset` or `sharded-cluster`." }
  shards: { resets: false, sample: [null, 2], description: The number of shards of a sharded cluster. }
  cores: { resets: false, follows: [template_id], description: The cores of each instance. }
  ram: { resets: false, follows: [template_id], sample: [null, 4096], description: "The memory of each instance, in MB." }
  storageSize: { replace: when_smaller, follows: [template_id], sample: [null, 20480], description: "The storage of each instance, in MB." }
  storageType: { resets: false, sample: [null, SSD Premium], description: "`HDD`, `SSD Standard` or `SSD Premium`." }
  backup: { description: How it is backed up. }
  backup.location: { sample: [de, eu-central-2], description: The Object Storage location of the backups. }
  biConnector: { description: The connector for business intelligence tools. }
  biConnector.enabled: { default: false, description: Whether the connector runs. }
  biConnector.host: { follows: [enabled], description: The connector's host. }
  biConnector.port: { follows: [enabled], description: The connector's port. }
