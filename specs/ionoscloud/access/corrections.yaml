- reason: A group's users and resources change only by calls of their own.
  message: cloud.UmGroupsPutRequest
  field: entities
  output_only: true
