api: yandex.cloud.datatransfer.v1.TransferService
id_alias: transfer_id
fields:
  source_id: { read: source.id, sample: ["${yandex_datatransfer_endpoint}"] }
  target_id: { read: target.id, sample: ["${yandex_datatransfer_endpoint}"] }
  source: { omit: true }
  target: { omit: true }
  status: { volatile: true }
  warning: { volatile: true }
  type: { sample: [SNAPSHOT_AND_INCREMENT, SNAPSHOT_ONLY] }
  transformation.transformers: { name: transformers }
  transformation.transformers.rename_tables.rename_tables: { name: rename_tables }
  regular_snapshot.settings.tables: { name: tables }
extra:
  on_create_activate_mode:
    description: "Whether a new transfer that replicates is started: `async_activate`, `sync_activate`, which also waits, or `dont_activate`."
    default: async_activate
    sample: [null, sync_activate, dont_activate]
