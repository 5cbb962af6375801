blocks: true
timeouts: { all: 10m }
fields:
  cluster_id: { sample: ["${yandex_mdb_kafka_cluster}"] }
  health: { volatile: true }

  # Users and topics, as resources and as blocks.
  "*.password": { mode: required, sample: [first-password, second-password] }
  "*.permissions": { set: true, mode: owned }
  "*.permissions.topic_name": { mode: required, sample: [events, "*"] }
  "*.permissions.role": { mode: required, sample: [ACCESS_ROLE_PRODUCER, ACCESS_ROLE_CONSUMER] }
  "*.permissions.allow_hosts": { set: true, sample: [null, [10.0.0.1], [10.0.0.2, 10.0.0.3]] }
  "*.partitions": { mode: required }
  "*.replication_factor": { mode: required }

  # The hooks put these settings in the field for the cluster's version.
  "*.topic_config_2_8": { omit: true }
  "*.topic_config_4": { omit: true }
  "*.topic_config_3": { name: topic_config, mode: owned, nullable: false, description: The topic's settings. }
  "*.delete_retention_ms": { as: text }
  "*.file_delete_delay_ms": { as: text }
  "*.flush_messages": { as: text }
  "*.flush_ms": { as: text }
  "*.min_compaction_lag_ms": { as: text }
  "*.retention_bytes": { as: text }
  "*.retention_ms": { as: text }
  "*.max_message_bytes": { as: text }
  "*.min_insync_replicas": { as: text }
  "*.segment_bytes": { as: text }
  "*.kafka_config_2_8": { omit: true }
  "*.kafka_config_4": { omit: true }
  "*.kafka_config_3": { name: kafka_config, mode: owned, nullable: false, description: The brokers' settings. }
  "*.sasl_enabled_mechanisms": { set: true }
  "*.ssl_cipher_suites": { set: true }
  "*.log_flush_interval_messages": { as: text }
  "*.log_flush_interval_ms": { as: text }
  "*.log_flush_scheduler_interval_ms": { as: text }
  "*.log_retention_bytes": { as: text }
  "*.log_retention_hours": { as: text }
  "*.log_retention_minutes": { as: text }
  "*.log_retention_ms": { as: text }
  "*.log_segment_bytes": { as: text }
  "*.socket_send_buffer_bytes": { as: text }
  "*.socket_receive_buffer_bytes": { as: text }
  "*.num_partitions": { as: text }
  "*.default_replication_factor": { as: text }
  "*.message_max_bytes": { as: text }
  "*.replica_fetch_max_bytes": { as: text }
  "*.offsets_retention_minutes": { as: text }
  "*.transactional_id_expiration_ms": { as: text }
