- reason: The wire cannot tell `false` from absent, and the official examples send `false`.
  messages: [yandex.cloud.smartwebsecurity.v1.CreateSecurityProfileRequest, yandex.cloud.smartwebsecurity.v1.UpdateSecurityProfileRequest]
  field: disallow_data_processing
  required: false
