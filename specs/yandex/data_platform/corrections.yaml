- reason: A Metastore can do without a warehouse.
  message: yandex.cloud.metastore.v1.ConfigSpec
  field: warehouse
  required: false
