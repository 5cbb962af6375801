- reason: A cluster can start with no users or databases, as when they are separate resources.
  message: yandex.cloud.mdb.postgresql.v1.CreateClusterRequest
  fields: [database_specs, user_specs]
  required: false
- reason: A user needs none if the server generates it, or if the user signs in through IAM.
  message: yandex.cloud.mdb.postgresql.v1.UserSpec
  field: password
  required: false
- reason: The server fails on a permission with no database, after it has made the user.
  messages: [yandex.cloud.mdb.postgresql.v1.Permission, yandex.cloud.mdb.mongodb.v1.Permission]
  field: database_name
  required: true
- reason: An extension is nothing but its name.
  message: yandex.cloud.mdb.postgresql.v1.Extension
  field: name
  required: true
