api: yandex.cloud.audittrails.v1.TrailService
blocks: true
id_alias: trail_id
timeouts: { all: 5m, with_default: true }
fields:
  name: { mode: required }
  labels: { mode: owned }
  filter: { omit: true }
  destination: { flatten: true }
  destination.object_storage: { name: storage_destination, whole: true }
  destination.object_storage.bucket_id: { name: bucket_name, mode: required }
  destination.object_storage.object_prefix: { mode: owned }
  destination.cloud_logging: { name: logging_destination, whole: true }
  destination.cloud_logging.log_group_id: { mode: required }
  destination.data_stream: { name: data_stream_destination, whole: true }
  destination.data_stream.database_id: { mode: required }
  destination.data_stream.stream_name: { mode: required }
  destination.data_stream.codec: { default: RAW }
  destination.eventrouter: { name: eventrouter_destination, whole: true }
  destination.monium: { name: monium_destination, whole: true }
  filtering_policy: { mode: owned, whole: true }
  "*.included_events": { flatten: true }
  "*.included_events.event_types": { name: included_events }
  "*.excluded_events": { flatten: true }
  "*.excluded_events.event_types": { name: excluded_events }
  "*.dns_filter.include_nonrecursive_queries": { mode: required }
  "*.resource_scopes": { mode: required }
  "*.resource_scopes.id": { name: resource_id }
  "*.resource_scopes.type": { name: resource_type }
