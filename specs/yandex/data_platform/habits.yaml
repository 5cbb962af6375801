timeouts: { create: 30m, update: 60m, delete: 15m, syntax: single_block }
owned: [labels, security_group_ids]
fields:
  service_account_id: { mode: required }
  deletion_protection: { default: false }
  health: { volatile: true }
  monitoring: { omit: true }
  planned_operation: { omit: true }
  network: { flatten: true }
  network.subnet_ids: { mode: required, set: true, replace: always }
  network.security_group_ids: { set: true }
  config.dependencies.pip_packages: { set: true, mode: owned }
  config.dependencies.deb_packages: { set: true, mode: owned }
  "*.resources": { flatten: true }
  "*.resource_preset_id": { mode: required, sample: [c2-m8, c4-m16] }
  logging: { mode: owned, whole: true }
  logging.enabled: { mode: required }

  maintenance_windows: { omit: true }
  maintenance_window:
    description: When the cluster may be restarted for maintenance.
    variant: { name: type, of: { anytime: ANYTIME, weekly_maintenance_window: WEEKLY }, default: ANYTIME }
    deprecated: false
    sample: [null, { type: WEEKLY, day: SAT, hour: 12 }, { type: ANYTIME }]
  maintenance_window.weekly_maintenance_window: { flatten: true, mode: owned }
