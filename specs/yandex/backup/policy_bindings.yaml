api: none
description: Applies a backup policy to an instance.
uses: [yandex.cloud.backup.v1.PolicyService]
data_source: false
extra:
  policy_id: { mode: required, read: hook, replace: always, description: The id of the policy., sample: ["${yandex_backup_policy}"] }
  instance_id: { mode: required, read: hook, replace: always, description: The id of the instance., sample: ["${yandex_compute_instance}"] }
  enabled: { type: bool, mode: output, read: hook, description: Whether the policy is in force for the instance. }
  processing: { type: bool, mode: output, read: hook, description: Whether the policy is still being applied. }
  created_at: { mode: output, read: hook, description: When the policy was applied. }
