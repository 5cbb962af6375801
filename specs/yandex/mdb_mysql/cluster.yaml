api: yandex.cloud.mdb.mysql.v1.ClusterService
uses: [UserService, DatabaseService]
iam: [binding]
timeouts: { create: 30m, update: 60m, delete: 30m }
protected_by: deletion_protection
fields:
  labels: { mode: owned }
  hosts.name: { name: fqdn, follows: [name, zone, subnet_id] }
  # A configuration that moves to separate resources drops these blocks, and must not lose its data by that.
  users: { key: name, read_with: UserService.List, update: hook, resets: false, sample_with: [database] }
  users.password: { mode: required, sample: [first-password, second-password] }
  users.permissions.database_name: { mode: required, sample: [shop] }
  users.global_permissions: { set: true }
  users.cluster_id: { omit: true }
  users.connection_manager: { omit: true }
  users.user_connection_manager: { omit: true }
  users.deletion_protection_mode: { omit: true }
  users.generate_password: { omit: true }
  databases: { set: true, key: name, read_with: DatabaseService.List, update: hook, resets: false, sample: [null, [{ name: shop }]] }
  databases.cluster_id: { omit: true }
  databases.deletion_protection_mode: { omit: true }
extra:
  mysql_config:
    type: map
    description: >-
      MySQL's settings, by their names in the API's configuration for this `version`, such as `max_connections`.
      A list, such as `sql_mode`, has commas between its values.
    mode: kept
    read: hook
    update: hook
    sample: [null, { max_connections: "200", innodb_print_all_deadlocks: "true" }, { sql_mode: "ANSI_QUOTES,NO_ZERO_DATE" }]
  maintenance_window.type: { mode: required, read: hook, description: "`ANYTIME`, or `WEEKLY` with a `day` and an `hour`." }
  hosts.name: { read: hook, sample: [null, first], description: A label that `replication_source_name` can refer to. The server never sees it. }
  hosts.replication_source_name: { read: hook, sample: [], description: "The `name` of the host to replicate from, which makes this one a cascading replica." }
  restore: { type: block, replace: always, description: Makes the cluster from a backup. }
  restore.backup_id: { mode: required, description: The id of the backup. }
  restore.time:
    description: The moment to restore to, as `2006-01-02T15:04:05` in UTC or as Unix seconds. By default it is now.
    sample: [null, "2026-01-02T15:04:05", "1767366000"]
