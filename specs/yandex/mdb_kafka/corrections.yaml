- reason: A user's name may have hyphens, as the request that creates it says.
  messages: [yandex.cloud.mdb.kafka.v1.GetUserRequest, yandex.cloud.mdb.kafka.v1.UpdateUserRequest, yandex.cloud.mdb.kafka.v1.DeleteUserRequest]
  field: user_name
  unconstrained: true
