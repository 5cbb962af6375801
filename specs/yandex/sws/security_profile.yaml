api: yandex.cloud.smartwebsecurity.v1.SecurityProfileService
id_alias: security_profile_id
fields:
  default_action: { mode: required }
  security_rules: { key: name }
  # An attachment may set it.
  advanced_rate_limiter_profile_id: { mode: kept }
