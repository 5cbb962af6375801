api: yandex.cloud.datasphere.v2.ProjectService
iam: [binding]
fields:
  settings.security_group_ids: { set: true, mode: owned }
  settings.data_proc_cluster_id: { mode: kept }
  settings.default_folder_id: { mode: kept }
  settings.service_account_id: { mode: kept }
  settings.subnet_id: { mode: kept }
extra:
  limits.balance: { type: integer, mode: kept, nullable: true, read: hook, description: The units that the project may still spend. }
