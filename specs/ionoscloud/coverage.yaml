- reason: No spec of this product, or of this version of it, is published where it can be pinned.
  resources: [auto_certificate, auto_certificate_provider, inmemorydb_cluster_v2, inmemorydb_replicaset, kafka_cluster,
    kafka_cluster_topic, logging_pipeline, mariadb_cluster, monitoring_pipeline, nfs_cluster, nfs_share,
    object_storage_accesskey, pg_cluster_v2, vpn_ipsec_gateway, vpn_ipsec_tunnel, vpn_wireguard_gateway,
    vpn_wireguard_peer]
  data_sources: [auto_certificate, auto_certificate_provider, inmemorydb_cluster_v2, inmemorydb_clusters_v2,
    inmemorydb_replicaset, inmemorydb_snapshot, inmemorydb_snapshot_locations_v2, inmemorydb_snapshots_v2,
    inmemorydb_versions_v2, kafka_cluster, kafka_cluster_topic, kafka_user_credentials, kafka_users, logging_pipeline,
    mariadb_backups, mariadb_cluster, monitoring_pipeline, nfs_cluster, nfs_share, object_storage_accesskey,
    object_storage_region, pg_backup_location_v2, pg_backups_v2, pg_cluster_v2, pg_clusters_v2, pg_versions_v2,
    vpn_ipsec_gateway, vpn_ipsec_tunnel, vpn_wireguard_gateway, vpn_wireguard_peer]

- reason: The pinned PostgreSQL spec is older than its users and databases.
  resources: [pg_database, pg_user]
  data_sources: [pg_database, pg_databases, pg_user]

- reason: Object storage speaks S3, with XML and signed requests.
  resources: [s3_bucket, s3_bucket_cors_configuration, s3_bucket_lifecycle_configuration,
    s3_bucket_object_lock_configuration, s3_bucket_policy, s3_bucket_public_access_block,
    s3_bucket_server_side_encryption_configuration, s3_bucket_versioning, s3_bucket_website_configuration, s3_object,
    s3_object_copy, user_object_storage_bucket]
  data_sources: [s3_bucket, s3_bucket_policy, s3_object, s3_objects, user_object_storage_bucket]

- reason: The spec has the methods, but the official arguments and outputs need hooks that are not written.
  data_sources: [contracts, dns_reverse_records, gpu, gpus, ipfailover, k8s_clusters, resource, servers]
