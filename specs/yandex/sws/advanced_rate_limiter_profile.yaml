api: yandex.cloud.smartwebsecurity.v1.advanced_rate_limiter.AdvancedRateLimiterProfileService
id_alias: advanced_rate_limiter_profile_id
fields:
  advanced_rate_limiter_rules: { key: name }
