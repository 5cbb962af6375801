api: yandex.cloud.mdb.clickhouse.v1.FormatSchemaService
official: false
description: A schema for a binary format, in a cluster that has `format_schema` under `ignore_changes`.
blocks: false
fields:
  name: { omit: true }
  format_schema_name: { name: name }
  uri: { sample: ["https://storage.yandexcloud.net/example/one.proto", "https://storage.yandexcloud.net/example/two.proto"] }
