api: yandex.cloud.trino.v1.CatalogService
short_id: true
lock: cluster_id
timeouts: { all: 10m, delete: 5m, syntax: single_block }
fields:
  cluster_id: { sample: ["${yandex_trino_cluster}"] }
  connector: { flatten: true }
  connector.tpch: { sample: [{}] }
  "*.connection": { flatten: true }
  "*.filesystem": { name: file_system }
  "*.aws_access_key": { sensitive: true, read: never }
  "*.aws_secret_key": { read: never }
  "*.password": { read: never }
  "*.metastore": { sample: [{ uri: "thrift://10.1.0.100:9083" }, { managed_cluster_id: "${yandex_metastore_cluster}" }] }
  connector.iceberg.metastore:
    sample: [{ uri: "thrift://10.1.0.100:9083", protocol: thrift }, { managed_cluster_id: "${yandex_metastore_cluster}", protocol: rest }, { rest_uri: "https://example.com/iceberg" }]
  "*.metastore.hive": { flatten: true }
  "*.metastore.hive.protocol": { omit: true }
  "*.metastore.rest": { omit: true }
  connector.iceberg.metastore.rest: { omit: false, flatten: true }
  connector.iceberg.metastore.rest.uri: { name: rest_uri }
  connector.iceberg.metastore.rest.authorization: { omit: true }
extra:
  connector.iceberg.metastore.protocol:
    description: "`thrift` or `rest`: how to talk to the Hive Metastore."
    mode: kept
    update: hook
    read: hook
    excludes: [rest_uri]
