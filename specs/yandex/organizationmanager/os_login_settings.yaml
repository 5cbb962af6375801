api: yandex.cloud.organizationmanager.v1.OsLoginService
description: How an organization's users may sign in to its VMs.
get: GetSettings
create: UpdateSettings
update: UpdateSettings
delete: leave
blocks: true
timeouts: { all: 1m }
constants:
  UpdateSettings: { update_mask: [user_ssh_key_settings, ssh_certificate_settings] }
fields:
  update_mask: { omit: true }
  "*.enabled": { mode: owned }
  "*.allow_manage_own_keys": { mode: owned }
  user_ssh_key_settings: { mode: owned, sample: [{ enabled: true }, { enabled: true, allow_manage_own_keys: true }] }
  ssh_certificate_settings: { mode: owned }
