api: yandex.cloud.organizationmanager.v1.MfaEnforcementService
id_alias: mfa_enforcement_id
fields:
  acr_id: { sample: [any-mfa, phr] }
  # Requests and replies spell it differently, and users write it as replies do.
  status:
    values: { STATUS_ACTIVE: MFA_ENFORCEMENT_STATUS_ACTIVE, STATUS_INACTIVE: MFA_ENFORCEMENT_STATUS_INACTIVE }
