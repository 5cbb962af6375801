api: yandex.cloud.gitlab.v1.InstanceService
timeouts: { all: 60m, syntax: single_block }
protected_by: deletion_protection
fields:
  labels: { mode: owned }
  resource_preset_id: { sample: [s2.micro, s2.small] }
  disk_size: { mode: required, unit: GiB, sample: [30, 40] }
  backup_retain_period_days: { mode: required, sample: [7, 14] }
  approval_rules_id: { mode: kept, sample: [null, BASIC, STANDARD] }
  deletion_protection: { default: false }
  maintenance_delete_untagged: { default: false }
  planned_operation: { omit: true }
  domain: { omit: true }
  domain_prefix:
    name: domain
    read: domain
    description: The instance's domain, as `<name>.gitlab.yandexcloud.net`.
    sample: [first.gitlab.yandexcloud.net, second.gitlab.yandexcloud.net]
    update: hook
  admin_login: { update: hook }
  admin_email: { update: hook }
  subnet_id: { update: hook }
