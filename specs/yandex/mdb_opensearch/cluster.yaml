api: yandex.cloud.mdb.opensearch.v1.ClusterService
blocks: true
id_alias: cluster_id
iam: [binding]
timeouts: { create: 30m, update: 60m, delete: 15m }
protected_by: deletion_protection
fields:
  labels: { mode: owned }
  security_group_ids: { set: true, mode: owned }
  health: { volatile: true }
  is_ha: { follows: [config] }
  monitoring: { omit: true }
  planned_operation: { omit: true }
  maintenance_windows: { omit: true }
  maintenance_window:
    description: When the cluster may be restarted for maintenance.
    syntax: single_block
    variant: { name: type, of: { anytime: ANYTIME, weekly_maintenance_window: WEEKLY } }
    deprecated: false
    sample: [null, { type: WEEKLY, day: SAT, hour: 12 }, { type: ANYTIME }]
  maintenance_window.weekly_maintenance_window: { flatten: true, mode: owned }

  hosts: { read_with: ListHosts, syntax: nested, follows: [config] }
  hosts.name: { name: fqdn }
  hosts.zone_id: { name: zone }
  hosts.roles: { set: true }
  hosts.cluster_id: { omit: true }
  hosts.health: { omit: true }
  hosts.resources: { omit: true }
  hosts.system: { omit: true }

  settings: { name: auth_settings, syntax: nested, mode: owned, read_with: GetAuthSettings, update: UpdateAuthSettings }
  settings.saml.enabled: { mode: required }
  settings.saml.idp_entity_id: { mode: required }
  settings.saml.idp_metadata_file: { name: idp_metadata_file_content, mode: required, as: plain_text }
  settings.saml.sp_entity_id: { mode: required }
  settings.saml.dashboards_url: { mode: required }
  settings.saml.jwt_default_expiration_timeout: { mode: kept }

  config:
    syntax: single_block
    mode: kept
    sample:
      - admin_password: first-password
        opensearch:
          node_groups:
            - name: hot
              hosts_count: 1
              zone_ids: [ru-central1-a]
              roles: [DATA, MANAGER]
              resources: { resource_preset_id: s2.micro, disk_type_id: network-ssd, disk_size: 10737418240 }
  config.version: { resets: false, sample: [null, "2.12", "2.19"] }
  config.full_version: { follows: [version] }
  config.admin_password: { sample: [first-password, second-password] }
  config.access: { syntax: single_block, whole: true, mode: owned }
  config.audit_log: { syntax: nested }
  config.cloud_storage: { syntax: nested }
  config.snapshot_management: { syntax: nested }
  config.dashboards: { syntax: single_block, mode: owned, update: hook }
  config.opensearch: { syntax: single_block }
  config.opensearch.plugins: { set: true }
  config.opensearch.opensearch_config_2: { name: config, syntax: nested, read: opensearch_config_set_2.user_config }
  config.opensearch.keystore_settings: { omit: true }
  config.opensearch.observed_keystore_settings: { omit: true }
  config.opensearch.set_keystore_settings: { omit: true }
  config.opensearch.remove_keystore_settings: { omit: true }
  config.opensearch.node_groups.roles: { mode: required, set: true, sample: [[DATA, MANAGER], [DATA]] }
  config.dashboards.node_groups: { mode: owned }
  config.dashboards.node_groups.disk_size_autoscaling: { omit: true }
  "*.node_groups": { name: node_groups, key: name, update: hook }
  "*.node_groups.hosts_count": { mode: required, sample: [1, 2] }
  "*.node_groups.zone_ids": { mode: required, set: true, sample: [[ru-central1-a], [ru-central1-a, ru-central1-b]] }
  "*.node_groups.subnet_ids": { mode: kept, resets: false, follows: [zone_ids] }
  "*.node_groups.assign_public_ip": { mode: kept }
  "*.node_groups.resources": { syntax: single_block }
  config.dashboards.node_groups.resources:
    sample:
      - { resource_preset_id: s2.micro, disk_type_id: network-ssd, disk_size_gb: 10 }
      - { resource_preset_id: s2.small, disk_type_id: network-hdd, disk_size_gb: 20 }
  "*.resources.resource_preset_id": { sample: [s2.micro, s2.small] }
  "*.resources.disk_type_id": { sample: [network-ssd, network-hdd] }
  # One size, as under autoscaling a larger disk is no drift.
  config.opensearch.node_groups.resources.disk_size: { sample: [10737418240] }
  config.dashboards.node_groups.resources.disk_size: { sample: [] }
  "*.resources.disk_size": { mode: kept, follows: [disk_size_gb] }
  "*.disk_size_autoscaling":
    syntax: nested
    sample:
      - null
      - { disk_size_limit: 68719476736, planned_usage_threshold: 70, emergency_usage_threshold: 85 }
      - { disk_size_gb_limit: 128, planned_usage_threshold: 75, emergency_usage_threshold: 90 }
  "*.disk_size_limit": { follows: [disk_size_gb_limit] }
extra:
  config.opensearch.node_groups.resources.disk_size_gb: &size
    { type: integer, mode: kept, read: hook, sample: [null, 10], excludes: [disk_size], follows: [disk_size], description: "`disk_size`, in GiB." }
  config.dashboards.node_groups.resources.disk_size_gb: *size
  config.opensearch.node_groups.disk_size_autoscaling.disk_size_gb_limit:
    { type: integer, mode: kept, read: hook, excludes: [disk_size_limit], follows: [disk_size_limit], description: "`disk_size_limit`, in GiB." }
