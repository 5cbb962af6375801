api: yandex.cloud.organizationmanager.v1.idp.UserService
id_alias: user_id
fields:
  userpool_id: { sample: ["${yandex_organizationmanager_idp_userpool}"] }
  username: { sample: [ann@example.com, anna@example.com] }
  employee_id: { mode: kept }
  external_id: { mode: kept, update: ConvertToExternal, resets: false }
  is_active: { read: hook, update: hook, default: true }
  password: { name: password_spec, update: SetOthersPassword, resets: false }
  password.generation_proof: { sensitive: true }
  password_hash: { update: SetPasswordHash, update_field: hash, resets: false }
  password_hash.password_hash: { sensitive: true }
  # Only a create takes it, and no user should be replaced for it.
  password_change_required: { omit: true }
  status: { follows: [is_active] }
