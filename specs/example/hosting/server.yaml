api: /projects/{project_id}/servers/{server_id}
wait: { on: status, pending: [creating], failed: [error] }
fields:
  diskBytes: { name: disk_size, unit: GB }
