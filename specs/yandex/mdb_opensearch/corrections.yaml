- reason: An update takes the password only to change it.
  message: yandex.cloud.mdb.opensearch.v1.ConfigUpdateSpec
  field: admin_password
  required: false
