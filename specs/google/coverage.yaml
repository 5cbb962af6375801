- reason: >-
    Only these ten products have definitions so far, and of them only the main resources. Most others are in the
    protos, and `gen discover` drafts them.
  resources: [alloydb_backup, alloydb_user, cloud_run_v2_worker_pool, compute_address, compute_route,
    compute_router, compute_router_nat, service_account_key]

- reason: Each needs a second set of paths for a kind, and a kind has one here.
  resources: [secret_manager_regional_secret, secret_manager_regional_secret_version]
