api: yandex.cloud.mdb.clickhouse.v1.MlModelService
official: false
description: A machine learning model, in a cluster that has `ml_model` under `ignore_changes`.
blocks: false
fields:
  name: { omit: true }
  ml_model_name: { name: name }
  uri: { sample: ["https://storage.yandexcloud.net/example/one.bin", "https://storage.yandexcloud.net/example/two.bin"] }
