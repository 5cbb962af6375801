api: yandex.cloud.ydb.v1.DatabaseService
create: none
iam: [binding]
id_alias: database_id
fields:
  database_id: { sample: ["${yandex_ydb_database_serverless}"] }
