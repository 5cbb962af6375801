api: yandex.cloud.mdb.clickhouse.v1.ClusterService
uses: [UserService, DatabaseService, FormatSchemaService, MlModelService]
blocks: true
id_alias: cluster_id
iam: [binding]
protected_by: deletion_protection
fields:
  monitoring: { omit: true }
  is_ha: { follows: [host] }
  config.clickhouse.default_user_settings: { omit: true }
  config.clickhouse.config.query_masking_rules: { name: query_masking_rules }
  config.clickhouse.config.kafka_topics: { deprecated: false }

  hosts:
    sample:
      - - { type: CLICKHOUSE, zone: ru-central1-a }
        - { type: ZOOKEEPER, zone: ru-central1-a }

  shards: { set: true, key: name, sample: [null, [{ name: shard1 }]] }

  # A configuration that moves to separate resources drops these blocks, and must not lose its data by that.
  databases: { set: true, key: name, read_with: DatabaseService.List, update: hook, resets: false, sample: [null, [{ name: shop }]] }
  databases.cluster_id: { omit: true }
  databases.engine: { omit: true }
  databases.deletion_protection_mode: { omit: true }
  users: { set: true, key: name, read_with: UserService.List, update: hook, resets: false, sample_with: [database] }
  users.name: { sample: [reader] }
  users.password: { resets: false, sample: [first-password, second-password] }
  users.permissions: { set: true, key: database_name }
  users.permissions.database_name: { mode: required, sample: [shop] }
  users.quotas: { set: true }
  users.quotas.interval_duration: { mode: required }
  users.cluster_id: { omit: true }
  users.auth_method: { omit: true }
  users.connection_manager: { omit: true }
  users.user_connection_manager: { omit: true }
  users.deletion_protection_mode: { omit: true }
extra:
  users.connection_manager: { type: map, mode: output, read: hook, description: Holds the `connection_id` of the user's connection in Connection Manager. }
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
  shard_group.shard_names: { type: strings, mode: required, sample: [[shard1]], description: The names of its shards. }
