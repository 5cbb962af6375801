- reason: YDB's tables and topics have an API of their own, of which no spec is pinned.
  resources: [ydb_table, ydb_table_changefeed, ydb_table_index, ydb_topic]

- reason: Yandex Query has an API of its own, of which no spec is pinned.
  resources: [yq_monitoring_connection, yq_object_storage_binding, yq_object_storage_connection, yq_ydb_connection,
    yq_yds_binding, yq_yds_connection]

- reason: Message queues speak SQS, of which no spec is pinned.
  resources: [message_queue]
  data_sources: [message_queue]

- reason: DataLens has an API of its own, of which no spec is pinned.
  resources: [datalens_connection]
  data_sources: [datalens_connection]

- reason: It exists to keep values out of the state, which `text_value_wo` of `yandex_lockbox_secret_version` does.
  resources: [lockbox_secret_version_hashed]

- reason: It rewrites rules that the security profile's own resource manages. Name the WAF profile in those rules.
  resources: [sws_security_profile_waf_profile_attachment]
