api: yandex.cloud.logging.v1.LogGroupService
id_alias: log_group_id
lookup_id: group_id
timeouts: { syntax: single_block }
fields:
  description: { mode: kept }
  retention_period: { sample: [null, 1h, 72h] }
