- reason: An instance can be made with no first user.
  message: rdb.CreateInstanceRequest
  field: user_name
  required: false
- reason: An instance can be made with no first user.
  message: rdb.CreateInstanceRequest
  field: password
  required: false
