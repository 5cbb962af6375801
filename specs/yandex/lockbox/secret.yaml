api: yandex.cloud.lockbox.v1.SecretService
iam: [member, binding]
constants:
  Create: { create_version: false }
fields:
  name: { mode: owned }
  labels: { mode: owned }
  deletion_protection: { mode: owned }
  kms_key_id: { sample: [null, "${yandex_kms_symmetric_key}"] }
  current_version: { lookup_only: true }
  create_version: { omit: true }
  version_description: { omit: true }
  version_payload_entries: { omit: true }
  password_payload_specification: { mode: owned }
  password_payload_specification.length: { default: 36 }
  password_payload_specification.include_uppercase: { default: true }
  password_payload_specification.include_lowercase: { default: true }
  password_payload_specification.include_digits: { default: true }
  password_payload_specification.include_punctuation: { default: true }
  password_payload_specification.included_punctuation: { excludes: [excluded_punctuation], sample: [null, "-_", "!"] }
  password_payload_specification.excluded_punctuation: { sample: [null, "@/", "#"] }
