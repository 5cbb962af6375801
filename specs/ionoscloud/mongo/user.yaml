api: /databases/mongodb/clusters/{clusterId}/users/{username}
fields:
  clusterId: { sample: ["${ionoscloud_mongo_cluster}"] }
  roles: { name: roles, mode: owned, sample: [[{ role: read, database: shop }], [{ role: readWrite, database: shop }]] }
