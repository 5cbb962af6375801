api: yandex.cloud.mdb.kafka.v1.ConnectorService
lock: cluster_id
timeouts: { all: 20m }
fields:
  name: { mode: required }
  status: { volatile: true }
  connector_config_mirrormaker.topics: { mode: required }
  connector_config_mirrormaker.source_cluster: { mode: required }
  connector_config_mirrormaker.target_cluster: { mode: required }
  "*.bootstrap_servers": { mode: required }
  connector_config_s3_sink.topics: { mode: required }
  connector_config_s3_sink.file_compression_type: { mode: required }
  "*.s3_connection": { mode: required }
  "*.bucket_name": { mode: required }
  "*.external_s3": { mode: required }
  "*.endpoint": { mode: required }
  "*.access_key_id": { sample: [null, first-key, second-key] }
  "*.metastore_connection": { mode: required }
  "*.catalog_uri": { mode: required }
  "*.warehouse": { mode: required }
  "*.tables": { mode: required }
  "*.route_field": { mode: required }
