api: yandex.cloud.mdb.mysql.v1.DatabaseService
lock: cluster_id
timeouts: { syntax: nested }
fields:
  name: { sample: [orders, invoices] }
  deletion_protection_mode: { default: DELETION_PROTECTION_MODE_DISABLED }
