api: /databases/mongodb/clusters/{clusterId}
fields:
  mongoDBVersion: { name: mongodb_version, mode: required, sample: ["6.0", "7.0"] }
  templateID: { sample: [6b78ea06-ee0e-4689-998c-fc9c46e781f6] }
  instances: { sample: [1, 3] }
  connections: { name: connections }
  connections.lanId: { sample: ["${ionoscloud_lan}"] }
  connections.cidrList: { sample: [[192.168.1.108/24], [192.168.1.109/24]] }
  maintenanceWindow.time: { sample: ["09:00:00", "03:30:00"] }
