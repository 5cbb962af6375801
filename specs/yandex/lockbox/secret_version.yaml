api: yandex.cloud.lockbox.v1.SecretService
description: One version of a secret, which holds exactly the given entries. Deleting it schedules its destruction.
get: ListVersions
item_of: versions
id: [secret_id, id]
short_id: true
create: hook
update: none
delete: hook
lock: secret_id
data_source: false
wait: { on: status, pending: [], gone: [SCHEDULED_FOR_DESTRUCTION, DESTROYED] }
fields:
  secret_id: { mode: required, sample: ["${yandex_lockbox_secret}"] }
  description: { replace: always }
  destroy_at: { omit: true }
  password_payload_specification: { omit: true }
  created_at: { mode: output }
  status: { mode: output }
  payload_entry_keys: { mode: output }
extra:
  entries:
    type: blocks
    replace: always
    description: The keys and their values. A secret with a `password_payload_specification` takes none.
    sample:
      - [{ key: password, text_value: first-value }]
      - [{ key: password, command: { path: echo, args: [second-value], env: { LANG: C } } }]
  entries.key: { mode: required, description: The entry's key. }
  entries.text_value: { sensitive: true, excludes: [command], description: The entry's value. }
  entries.command: { type: block, description: "A program that prints the value, which then stays out of the state." }
  entries.command.path: { mode: required, description: The program to run. }
  entries.command.args: { type: strings, description: Its arguments. }
  entries.command.env: { type: map, description: "Its whole environment. With none, it gets the provider's." }
