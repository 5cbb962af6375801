timeouts: { create: 60m, update: 90m, delete: 30m }
owned: [assign_public_ip, data_lens, data_transfer, metrika, serverless, web_sql, yandex_query, hours, minutes]
fields:
  cluster_id: { sample: ["${yandex_mdb_clickhouse_cluster}"] }
  security_group_ids: { set: true }
  network_id: { mode: required }
  health: { volatile: true }
  planned_operation: { omit: true }
  shard_name: { omit: true }
  allow_host_recreation: { omit: true }
  maintenance_windows: { omit: true }
  maintenance_window:
    description: When the cluster may be restarted for maintenance.
    variant: { name: type, of: { anytime: ANYTIME, weekly_maintenance_window: WEEKLY } }
    deprecated: false
    sample: [null, { type: WEEKLY, day: SAT, hour: 12 }, { type: ANYTIME }]
  maintenance_window.weekly_maintenance_window: { flatten: true, mode: owned }

  config: { flatten: true }
  config.version: { update: hook, resets: false, sample: [null, "25.3", "25.8"] }
  config.full_version: { follows: [version] }
  config.admin_password: { resets: false }
  config.sql_user_management: { resets: false }
  config.sql_database_management: { resets: false }
  config.embedded_keeper: { replace: always }
  config.connection_manager: { omit: true }
  config.backup_retain_period_days: { default: 7 }
  config.backup_window_start: { whole: true }
  config.backup_window_start.hours: { sample: [null, 3, 22] }
  config.backup_window_start.minutes: { sample: [null, 30, 45] }
  config.backup_window_start.seconds: { omit: true }
  config.backup_window_start.nanos: { omit: true }
  config.cloud_storage.enabled: { mode: required }
  config.zookeeper: { update: hook, resets: false }
  config.clickhouse: { resets: false }
  config.clickhouse.config: { read: config.effective_config }
  config.clickhouse.config.dictionaries: { omit: true }
  "*.compression.min_part_size": { mode: required }
  "*.compression.min_part_size_ratio": { mode: required }
  "*.graphite_rollup.patterns.function": { mode: required }
  "*.retention.age": { mode: required }
  "*.retention.precision": { mode: required }
  "*.jdbc_bridge.host": { mode: required }
  "*.resources": { resets: false }
  "*.resources.resource_preset_id": { mode: kept, resets: false, sample: [s2.micro, s2.small] }
  # One size, as under autoscaling a larger disk is no drift.
  "*.resources.disk_size": { mode: kept, unit: GiB, resets: false, sample: [16] }
  "*.resources.disk_type_id": { mode: kept, resets: false, sample: [network-ssd, network-hdd] }
  "*.planned_usage_threshold": { mode: kept, sample: [null, 70, 75] }
  "*.emergency_usage_threshold": { mode: kept, sample: [null, 85, 90] }
  "*.disk_size_autoscaling.disk_size_limit": { mode: required, unit: GiB, sample: [64, 128] }

  hosts: { mode: required, read_with: ListHosts, update: hook }
  shards: { read_with: ListShards, update: hook, resets: false }
  hosts.name: { name: fqdn, follows: [zone, type, subnet_id, shard_name] }
  hosts.zone_id: { name: zone, mode: required, sample: [ru-central1-a, ru-central1-b] }
  hosts.type: { mode: required }
  hosts.subnet_id: { mode: kept, resets: false, follows: [zone] }
  hosts.shard_name: { resets: false, follows: [type], sample: [null, shard1] }
  hosts.cluster_id: { omit: true }
  hosts.health: { omit: true }
  hosts.resources: { omit: true }
  hosts.services: { omit: true }
  shards.cluster_id: { omit: true }
  shards.is_ha: { omit: true }
  shards.shard_group_names: { omit: true }
  shards.config: { flatten: true }
  shards.config.clickhouse: { flatten: true }
  shards.config.clickhouse.weight: { resets: false }
  shards.config.clickhouse.config: { omit: true }

  # A user's settings name each value without the start that its enum's values share.
  "*.distributed_product_mode":
    values:
      { DISTRIBUTED_PRODUCT_MODE_DENY: deny, DISTRIBUTED_PRODUCT_MODE_LOCAL: local, DISTRIBUTED_PRODUCT_MODE_GLOBAL: global,
        DISTRIBUTED_PRODUCT_MODE_ALLOW: allow }
  "*.distributed_ddl_output_mode":
    values:
      { DISTRIBUTED_DDL_OUTPUT_MODE_THROW: throw, DISTRIBUTED_DDL_OUTPUT_MODE_NONE: none,
        DISTRIBUTED_DDL_OUTPUT_MODE_NULL_STATUS_ON_TIMEOUT: null_status_on_timeout,
        DISTRIBUTED_DDL_OUTPUT_MODE_NEVER_THROW: never_throw, DISTRIBUTED_DDL_OUTPUT_MODE_NONE_ONLY_ACTIVE: none_only_active,
        DISTRIBUTED_DDL_OUTPUT_MODE_NULL_STATUS_ON_TIMEOUT_ONLY_ACTIVE: null_status_on_timeout_only_active,
        DISTRIBUTED_DDL_OUTPUT_MODE_THROW_ONLY_ACTIVE: throw_only_active }
  "*.load_balancing":
    values:
      { LOAD_BALANCING_RANDOM: random, LOAD_BALANCING_NEAREST_HOSTNAME: nearest_hostname, LOAD_BALANCING_IN_ORDER: in_order,
        LOAD_BALANCING_FIRST_OR_RANDOM: first_or_random, LOAD_BALANCING_ROUND_ROBIN: round_robin,
        LOAD_BALANCING_HOSTNAME_LONGEST_COMMON_PREFIX: hostname_longest_common_prefix,
        LOAD_BALANCING_HOSTNAME_LONGEST_COMMON_SUFFIX: hostname_longest_common_suffix }
  "*.local_filesystem_read_method":
    values:
      { LOCAL_FILESYSTEM_READ_METHOD_READ: read, LOCAL_FILESYSTEM_READ_METHOD_PREAD_THREADPOOL: pread_threadpool,
        LOCAL_FILESYSTEM_READ_METHOD_PREAD: pread, LOCAL_FILESYSTEM_READ_METHOD_NMAP: nmap,
        LOCAL_FILESYSTEM_READ_METHOD_IO_URING: io_uring }
  "*.remote_filesystem_read_method":
    values:
      { REMOTE_FILESYSTEM_READ_METHOD_READ: read, REMOTE_FILESYSTEM_READ_METHOD_THREADPOOL: threadpool }
  "*.read_overflow_mode": &overflow
    values: { OVERFLOW_MODE_THROW: throw, OVERFLOW_MODE_BREAK: break }
  "*.sort_overflow_mode": *overflow
  "*.result_overflow_mode": *overflow
  "*.distinct_overflow_mode": *overflow
  "*.transfer_overflow_mode": *overflow
  "*.timeout_overflow_mode": *overflow
  "*.set_overflow_mode": *overflow
  "*.join_overflow_mode": *overflow
  "*.group_by_overflow_mode":
    values:
      { GROUP_BY_OVERFLOW_MODE_THROW: throw, GROUP_BY_OVERFLOW_MODE_BREAK: break, GROUP_BY_OVERFLOW_MODE_ANY: any }
  "*.date_time_input_format":
    values:
      { DATE_TIME_INPUT_FORMAT_BEST_EFFORT: best_effort, DATE_TIME_INPUT_FORMAT_BASIC: basic,
        DATE_TIME_INPUT_FORMAT_BEST_EFFORT_US: best_effort_us }
  "*.date_time_output_format":
    values:
      { DATE_TIME_OUTPUT_FORMAT_SIMPLE: simple, DATE_TIME_OUTPUT_FORMAT_ISO: iso,
        DATE_TIME_OUTPUT_FORMAT_UNIX_TIMESTAMP: unix_timestamp }
  "*.format_regexp_escaping_rule":
    values:
      { FORMAT_REGEXP_ESCAPING_RULE_ESCAPED: escaped, FORMAT_REGEXP_ESCAPING_RULE_QUOTED: quoted, FORMAT_REGEXP_ESCAPING_RULE_CSV: csv,
        FORMAT_REGEXP_ESCAPING_RULE_JSON: json, FORMAT_REGEXP_ESCAPING_RULE_XML: xml, FORMAT_REGEXP_ESCAPING_RULE_RAW: raw }
  "*.quota_mode":
    values:
      { QUOTA_MODE_DEFAULT: default, QUOTA_MODE_KEYED: keyed, QUOTA_MODE_KEYED_BY_IP: keyed_by_ip }
  "*.query_cache_nondeterministic_function_handling":
    values:
      { QUERY_CACHE_NONDETERMINISTIC_FUNCTION_HANDLING_THROW: throw, QUERY_CACHE_NONDETERMINISTIC_FUNCTION_HANDLING_SAVE: save,
        QUERY_CACHE_NONDETERMINISTIC_FUNCTION_HANDLING_IGNORE: ignore }
  "*.query_cache_system_table_handling":
    values:
      { QUERY_CACHE_SYSTEM_TABLE_HANDLING_THROW: throw, QUERY_CACHE_SYSTEM_TABLE_HANDLING_SAVE: save,
        QUERY_CACHE_SYSTEM_TABLE_HANDLING_IGNORE: ignore }
  "*.count_distinct_implementation":
    values:
      { COUNT_DISTINCT_IMPLEMENTATION_UNIQ: uniq, COUNT_DISTINCT_IMPLEMENTATION_UNIQ_COMBINED: uniq_combined,
        COUNT_DISTINCT_IMPLEMENTATION_UNIQ_COMBINED_64: uniq_combined_64, COUNT_DISTINCT_IMPLEMENTATION_UNIQ_HLL_12: uniq_hll_12,
        COUNT_DISTINCT_IMPLEMENTATION_UNIQ_EXACT: uniq_exact }
  "*.join_algorithm":
    values:
      { JOIN_ALGORITHM_HASH: hash, JOIN_ALGORITHM_PARALLEL_HASH: parallel_hash, JOIN_ALGORITHM_PARTIAL_MERGE: partial_merge,
        JOIN_ALGORITHM_DIRECT: direct, JOIN_ALGORITHM_AUTO: auto, JOIN_ALGORITHM_FULL_SORTING_MERGE: full_sorting_merge,
        JOIN_ALGORITHM_PREFER_PARTIAL_MERGE: prefer_partial_merge }
