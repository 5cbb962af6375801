api: none
description: A user or a group that an MFA enforcement spares.
uses: [yandex.cloud.organizationmanager.v1.MfaEnforcementService]
hooks: mfa_enforcement_audience
data_source: false
extra:
  mfa_enforcement_id:
    mode: required
    read: hook
    replace: always
    description: The id of the enforcement.
    sample: ["${yandex_organizationmanager_mfa_enforcement}"]
  subject_id: { mode: required, read: hook, replace: always, description: The id of the user or the group., sample: [second-user] }
