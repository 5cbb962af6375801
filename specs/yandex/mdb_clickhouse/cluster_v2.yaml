api: yandex.cloud.mdb.clickhouse.v1.ClusterService
uses: [FormatSchemaService, MlModelService, ClusterExtensionService]
blocks: true
id_alias: cluster_id
timeouts: { syntax: nested }
protected_by: deletion_protection
fields:
  labels: { mode: owned }
  security_group_ids: { mode: owned }
  monitoring: { syntax: nested }
  is_ha: { follows: [hosts] }
  users: { omit: true }
  databases: { omit: true }
  maintenance_window: { syntax: single_block }
  config.access: { syntax: nested }
  config.backup_window_start: { syntax: nested }
  config.cloud_storage: { syntax: nested }
  config.performance_diagnostics: { syntax: nested }
  config.zookeeper: { syntax: nested }
  config.clickhouse: { syntax: nested }
  config.clickhouse.config.kafka_topics: { omit: true }
  config.clickhouse.default_user_settings.join_algorithm: { set: true }
  "*.config.compression": { mode: owned }
  "*.config.custom_macros": { mode: owned }
  "*.config.graphite_rollup": { mode: owned }
  "*.config.query_masking_rules": { mode: owned }
  hosts:
    labelled: true
    sample:
      - data: { type: CLICKHOUSE, zone: ru-central1-a }
        coordinator: { type: ZOOKEEPER, zone: ru-central1-a }
  shards:
    labelled: true
    follows: [hosts, clickhouse.resources, clickhouse.disk_size_autoscaling]
    sample: [null, { shard1: { weight: 50 } }]
  shards.name: { mode: output }
  shards.config.clickhouse.resources: { mode: owned }
  shards.config.clickhouse.disk_size_autoscaling: { mode: owned }
  extensions:
    { name: extension, set: true, key: name, mode: owned, read_with: ClusterExtensionService.List, update: ClusterExtensionService.SetExtensions }
  extensions.name: { mode: required }
  extensions.version: { mode: kept, resets: false }
  extensions.cluster_id: { omit: true }
extra:
  copy_schema_on_new_hosts: { type: bool, default: true, description: Gives new hosts the tables that the others have. }
  format_schema: { type: blocks, set: true, key: name, read: hook, update: hook, description: A schema for input and output in a binary format. }
  format_schema.name: { mode: required, description: The schema's name. }
  format_schema.type:
    { mode: required, sample: [FORMAT_SCHEMA_TYPE_PROTOBUF, FORMAT_SCHEMA_TYPE_CAPNPROTO], description: "`FORMAT_SCHEMA_TYPE_PROTOBUF` or `FORMAT_SCHEMA_TYPE_CAPNPROTO`." }
  format_schema.uri: { mode: required, description: The address of its file in Object Storage. }
  ml_model: { type: blocks, set: true, key: name, read: hook, update: hook, description: A machine learning model that queries can apply. }
  ml_model.name: { mode: required, description: The model's name. }
  ml_model.type: { mode: required, sample: [ML_MODEL_TYPE_CATBOOST], description: "`ML_MODEL_TYPE_CATBOOST`." }
  ml_model.uri: { mode: required, description: The address of its file in Object Storage. }
  shard_group: { type: blocks, key: name, read: hook, update: hook, description: Shards that a distributed table can span. }
  shard_group.name: { mode: required, description: The group's name. }
  shard_group.description: { description: What the group is for. }
  shard_group.shard_names: { type: strings, sample: [[shard1]], description: The names of its shards. }
  shard_group.external_shard: { type: blocks, key: name, description: A shard of another cluster. }
  shard_group.external_shard.name: { mode: required, description: The shard's name. }
  shard_group.external_shard.weight: { type: integer, mode: kept, description: Its share of the inserted data. }
  shard_group.external_shard.replica: { type: blocks, description: One of its hosts. }
  shard_group.external_shard.replica.host: &host { mode: required, description: The host's name or address. }
  shard_group.external_shard.replica.port: &port { type: integer, mode: kept, description: The port to connect to. }
  shard_group.external_shard.replica.secure: &secure { type: bool, mode: kept, description: Connects over TLS. }
  shard_group.external_shard.replica.user: { description: The user to connect as. }
  shard_group.external_shard.replica.password: &password { sensitive: true, description: The user's password. }
  shard_group.external_shard.replica.priority: { type: integer, mode: kept, description: Hosts with lower numbers are preferred. }
  allow_host_recreation: { type: bool, description: Lets a change such as a new disk type make hosts anew. Only replicated tables survive that. }
  allow_degradation_to_read_only:
    { type: bool, description: "Lets the `ZOOKEEPER` hosts become `KEEPER` hosts, during which the cluster takes no writes." }
  restore: { type: block, syntax: nested, replace: always, description: Makes the cluster from a backup. }
  restore.backup_id: { mode: required, description: The id of the backup. }
  restore.include_patterns: { type: strings, description: "Restores only the tables that match one of these, such as `shop.*`." }
  restore.exclude_patterns: { type: strings, description: Leaves out the tables that match one of these. }

  external_dictionary: { type: blocks, labelled: true, syntax: nested, read: hook, update: hook, description: "Dictionaries, by name." }
  external_dictionary.lifetime: { type: block, syntax: nested, mode: required, description: How often the dictionary is loaded anew. }
  external_dictionary.lifetime.fixed_lifetime: { type: integer, nullable: true, excludes: [range], description: The seconds between loads. }
  external_dictionary.lifetime.range: { type: block, syntax: nested, description: "Bounds on the seconds between loads, within which each is chosen at random." }
  external_dictionary.lifetime.range.min: { type: integer, mode: required, description: The lower bound. }
  external_dictionary.lifetime.range.max: { type: integer, mode: required, description: The upper bound. }
  external_dictionary.layout: { type: block, syntax: nested, mode: required, description: How the dictionary is stored. }
  external_dictionary.layout.type: { mode: required, sample: [FLAT, HASHED], description: "Such as `FLAT`, `HASHED` or `CACHE`." }
  external_dictionary.layout.size_in_cells: { type: integer, mode: kept, description: How many cells a cache has. }
  external_dictionary.layout.allow_read_expired_keys: { type: bool, mode: kept, description: Lets a cache answer with expired keys. }
  external_dictionary.layout.max_update_queue_size: { type: integer, mode: kept, description: The most updates that a cache queues. }
  external_dictionary.layout.update_queue_push_timeout_milliseconds: { type: integer, mode: kept, description: How long a cache may take to queue an update. }
  external_dictionary.layout.query_wait_timeout_milliseconds: { type: integer, mode: kept, description: How long a query waits for a cache's update. }
  external_dictionary.layout.max_threads_for_updates: { type: integer, mode: kept, description: The most threads that update a cache. }
  external_dictionary.layout.initial_array_size: { type: integer, mode: kept, description: How many keys a flat layout has room for at first. }
  external_dictionary.layout.max_array_size: { type: integer, mode: kept, description: The most keys that a flat layout holds. }
  external_dictionary.layout.access_to_key_from_attributes: { type: bool, mode: kept, description: Lets `dictGetString` give the key of an `IP_TRIE` layout. }
  external_dictionary.layout.block_size: { type: integer, mode: kept, description: "The size of a block of a cache on disk, in bytes." }
  external_dictionary.layout.file_size: { type: integer, mode: kept, description: "The largest size of that cache's file, in bytes." }
  external_dictionary.layout.read_buffer_size: { type: integer, mode: kept, description: "The memory for reading that file, in bytes." }
  external_dictionary.layout.write_buffer_size: { type: integer, mode: kept, description: "The memory for writing that file, in bytes." }
  external_dictionary.structure: { type: block, syntax: nested, mode: required, description: The dictionary's key and columns. }
  external_dictionary.structure.id: { type: block, syntax: nested, description: A key that is one number. }
  external_dictionary.structure.id.name: &name { mode: required, description: Its name. }
  external_dictionary.structure.key: { type: block, syntax: nested, description: A key of several columns. }
  external_dictionary.structure.attributes: { type: blocks, syntax: nested, description: The columns beside the key. }
  external_dictionary.structure.attributes.name: *name
  external_dictionary.structure.attributes.type: &type { mode: required, description: Its type in ClickHouse. }
  external_dictionary.structure.attributes.null_value: &null_value { description: Its value for a missing key. }
  external_dictionary.structure.attributes.expression: &expression { description: The expression that gives its value. }
  external_dictionary.structure.attributes.hierarchical: &hierarchical { type: bool, description: Whether it holds the parent's key. }
  external_dictionary.structure.attributes.injective: &injective { type: bool, description: Whether no two keys have the same value. }
  external_dictionary.structure.key.attributes: { type: blocks, syntax: nested, mode: required, description: The key's columns. }
  external_dictionary.structure.key.attributes.name: *name
  external_dictionary.structure.key.attributes.type: *type
  external_dictionary.structure.key.attributes.null_value: *null_value
  external_dictionary.structure.key.attributes.expression: *expression
  external_dictionary.structure.key.attributes.hierarchical: *hierarchical
  external_dictionary.structure.key.attributes.injective: *injective
  external_dictionary.structure.range_min: { type: block, syntax: nested, description: The column with which a range starts. }
  external_dictionary.structure.range_min.name: *name
  external_dictionary.structure.range_min.type: *type
  external_dictionary.structure.range_min.null_value: *null_value
  external_dictionary.structure.range_min.expression: *expression
  external_dictionary.structure.range_min.hierarchical: *hierarchical
  external_dictionary.structure.range_min.injective: *injective
  external_dictionary.structure.range_max: { type: block, syntax: nested, description: The column with which a range ends. }
  external_dictionary.structure.range_max.name: *name
  external_dictionary.structure.range_max.type: *type
  external_dictionary.structure.range_max.null_value: *null_value
  external_dictionary.structure.range_max.expression: *expression
  external_dictionary.structure.range_max.hierarchical: *hierarchical
  external_dictionary.structure.range_max.injective: *injective
  external_dictionary.source: { type: block, syntax: nested, mode: required, description: "Where the data comes from, in exactly one member." }
  external_dictionary.source.http_source: { type: block, syntax: nested, excludes: [clickhouse_source, mongodb_source, mysql_source, postgresql_source], description: A web address. }
  external_dictionary.source.http_source.url: { mode: required, description: The address. }
  external_dictionary.source.http_source.format: { mode: required, description: "The format of the data, such as `CSV`." }
  external_dictionary.source.http_source.headers: { type: blocks, syntax: nested, description: Headers for the request. }
  external_dictionary.source.http_source.headers.name: *name
  external_dictionary.source.http_source.headers.value: { mode: required, description: Its value. }
  external_dictionary.source.clickhouse_source: { type: block, syntax: nested, excludes: [mongodb_source, mysql_source, postgresql_source], description: A table of ClickHouse. }
  external_dictionary.source.clickhouse_source.db: &db { mode: required, description: The database. }
  external_dictionary.source.clickhouse_source.table: &table { mode: required, description: The table. }
  external_dictionary.source.clickhouse_source.host: { default: localhost, description: The host's name or address. }
  external_dictionary.source.clickhouse_source.port: { type: integer, default: 8123, description: The port to connect to. }
  external_dictionary.source.clickhouse_source.secure: *secure
  external_dictionary.source.clickhouse_source.user: &user { mode: required, description: The user to connect as. }
  external_dictionary.source.clickhouse_source.password: *password
  external_dictionary.source.clickhouse_source.where: &where { description: A condition that picks the rows. }
  external_dictionary.source.mongodb_source: { type: block, syntax: nested, excludes: [mysql_source, postgresql_source], description: A collection of MongoDB. }
  external_dictionary.source.mongodb_source.db: *db
  external_dictionary.source.mongodb_source.collection: { mode: required, description: The collection. }
  external_dictionary.source.mongodb_source.host: *host
  external_dictionary.source.mongodb_source.port: { type: integer, default: 27017, description: The port to connect to. }
  external_dictionary.source.mongodb_source.user: *user
  external_dictionary.source.mongodb_source.password: *password
  external_dictionary.source.mongodb_source.options: { description: Options for the connection string. }
  external_dictionary.source.mysql_source: { type: block, syntax: nested, excludes: [postgresql_source], description: A table of MySQL. }
  external_dictionary.source.mysql_source.db: *db
  external_dictionary.source.mysql_source.table: *table
  external_dictionary.source.mysql_source.port: *port
  external_dictionary.source.mysql_source.user: *user
  external_dictionary.source.mysql_source.password: *password
  external_dictionary.source.mysql_source.where: *where
  external_dictionary.source.mysql_source.invalidate_query: &invalidate { description: A query whose result changes whenever the data does. }
  external_dictionary.source.mysql_source.close_connection: { type: bool, mode: kept, description: Closes the connection after each query. }
  external_dictionary.source.mysql_source.share_connection: { type: bool, mode: kept, description: Shares the connection with other dictionaries. }
  external_dictionary.source.mysql_source.replicas: { type: blocks, syntax: nested, mode: required, description: The hosts to read from. }
  external_dictionary.source.mysql_source.replicas.host: *host
  external_dictionary.source.mysql_source.replicas.priority: { type: integer, mode: required, description: Hosts with lower numbers are preferred. }
  external_dictionary.source.mysql_source.replicas.port: *port
  external_dictionary.source.mysql_source.replicas.user: { mode: kept, description: The user for this host. }
  external_dictionary.source.mysql_source.replicas.password: *password
  external_dictionary.source.postgresql_source: { type: block, syntax: nested, description: A table of PostgreSQL. }
  external_dictionary.source.postgresql_source.db: *db
  external_dictionary.source.postgresql_source.table: *table
  external_dictionary.source.postgresql_source.user: *user
  external_dictionary.source.postgresql_source.password: *password
  external_dictionary.source.postgresql_source.hosts: { type: strings, mode: required, description: The hosts to read from. }
  external_dictionary.source.postgresql_source.port: { type: integer, default: 5432, description: The port to connect to. }
  external_dictionary.source.postgresql_source.invalidate_query: *invalidate
  external_dictionary.source.postgresql_source.ssl_mode: { mode: kept, sample: [null, PREFER, VERIFY_FULL], description: "`DISABLE`, `ALLOW`, `PREFER`, `VERIFY_CA` or `VERIFY_FULL`." }
