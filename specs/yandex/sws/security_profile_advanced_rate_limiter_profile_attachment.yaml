api: none
description: Attaches a rate limiter profile to a security profile that does not name one itself.
uses: [yandex.cloud.smartwebsecurity.v1.SecurityProfileService]
data_source: false
lock: security_profile_id
timeouts: { all: 5m }
extra:
  security_profile_id: { <<: &part { mode: required, read: hook, replace: always }, description: The security profile's id., sample: ["${yandex_sws_security_profile}"] }
  advanced_rate_limiter_profile_id: { <<: *part, description: The rate limiter profile's id., sample: ["${yandex_sws_advanced_rate_limiter_profile}"] }
