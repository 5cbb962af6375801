api: yandex.cloud.mdb.opensearch.v1.ExtensionService
official: false
description: A dictionary of synonyms or of stop words.
fields:
  cluster_id: { sample: ["${yandex_mdb_opensearch_cluster}"] }
  uri: { sample: ["https://storage.yandexcloud.net/example/synonyms.zip"] }
  disabled: { omit: true }
  active: { default: true }
