api: yandex.cloud.datatransfer.v1.EndpointService
id_alias: endpoint_id
fields:
  settings.postgres_source.slot_byte_lag_limit: { name: slot_gigabyte_lag_limit, unit: GiB }
  settings.metrika_source.streams: { name: streams }
  settings.clickhouse_target.alt_names: { name: alt_names }
  settings.mongo_source.collections: { name: collections }
  settings.mongo_source.excluded_collections: { name: excluded_collections }
  "*.fields.fields": { name: fields }
  "*.serializer_parameters": { name: serializer_parameters }
  "*.shards": { name: shards }
  "*.raw": { sensitive: true }
  "*.sa_key_content": { sensitive: true }
