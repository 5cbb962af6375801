- reason: Object storage speaks S3, with XML and signed requests.
  resources: [object, object_bucket, object_bucket_acl, object_bucket_lock_configuration, object_bucket_policy,
    object_bucket_server_side_encryption_configuration, object_bucket_website_configuration]
  data_sources: [object, object_bucket, object_bucket_policy, object_bucket_server_side_encryption_configuration]

- reason: Messaging speaks SQS, SNS and NATS, and no spec of its own API is pinned.
  resources: [mnq_nats_account, mnq_nats_credentials, mnq_sns, mnq_sns_credentials, mnq_sns_topic,
    mnq_sns_topic_subscription, mnq_sqs, mnq_sqs_credentials, mnq_sqs_queue]
  data_sources: [mnq_sns, mnq_sqs]

- reason: The pinned spec of this product lacks these methods.
  resources: [container_token, domain_registration, iam_scim, iam_scim_token, vpc_ingress_rule]
  data_sources: [domain_registration, iam_scim, iam_scim_token, vpc_ingress_rule, vpc_routes]

- reason: The spec has the methods, but installing a server takes hooks that are not written.
  resources: [baremetal_server]
  data_sources: [baremetal_offer, baremetal_option, baremetal_os, baremetal_partition_schema, baremetal_server]

- reason: The spec has the methods, but the official arguments and outputs need hooks that are not written.
  data_sources: [instance_server_type, ipam_ips, tem_offer_subscription]

- reason: "It calls no API: it reports the provider's own settings, or a built-in list."
  data_sources: [availability_zones, config]

- reason: No spec of this product is pinned.
  resources: [annotations_binding, annotations_key, annotations_value, apple_silicon_runner, apple_silicon_server,
    autoscaling_instance_group, autoscaling_instance_policy, autoscaling_instance_template, billing_budget,
    billing_budget_alert, billing_budget_alert_notification, cockpit, cockpit_alert_manager, cockpit_exporter,
    cockpit_grafana_user, cockpit_source, cockpit_token, datalab, datawarehouse_database, datawarehouse_deployment,
    datawarehouse_user, edge_services_backend_stage, edge_services_cache_stage, edge_services_dns_stage,
    edge_services_head_stage, edge_services_pipeline, edge_services_plan, edge_services_route_stage,
    edge_services_tls_stage, edge_services_waf_stage, file_filesystem, inference_deployment, inference_model,
    interlink_link, interlink_routing_policy, iot_device, iot_hub, iot_network, iot_route, job_definition,
    kafka_cluster, key_manager_key, key_manager_key_material, mongodb_instance, mongodb_snapshot, mongodb_user,
    opensearch_deployment, s2s_vpn_connection, s2s_vpn_customer_gateway, s2s_vpn_gateway, s2s_vpn_routing_policy,
    sdb_sql_database, vpc_gateway_network, vpc_public_gateway, vpc_public_gateway_dhcp,
    vpc_public_gateway_dhcp_reservation, vpc_public_gateway_ip, vpc_public_gateway_ip_reverse_dns,
    vpc_public_gateway_pat_rule, webhosting]
  data_sources: [annotations_binding, annotations_key, annotations_value, apple_silicon_os, audit_trail_event,
    autoscaling_instance_group, autoscaling_instance_policy, billing_budget, billing_budget_alert,
    billing_budget_alert_notification, billing_consumptions, billing_invoices, cockpit, cockpit_config,
    cockpit_exporter, cockpit_grafana, cockpit_preconfigured_alert, cockpit_products, cockpit_source, cockpit_sources,
    datalab, datalabs, edge_services_backend_stage, edge_services_cache_stage, edge_services_dns_stage,
    edge_services_pipeline, edge_services_route_stage, edge_services_tls_stage, edge_services_waf_stage,
    inference_model, interlink_dedicated_connection, interlink_link, interlink_partner, interlink_partners,
    interlink_pop, interlink_pops, interlink_routing_policy, iot_device, iot_hub, kafka_cluster, key_manager_key,
    key_manager_verify, mongodb_databases, mongodb_instance, opensearch_deployment, s2s_vpn_connection,
    s2s_vpn_customer_gateway, s2s_vpn_gateway, s2s_vpn_routing_policy, vpc_gateway_network, vpc_public_gateway,
    vpc_public_gateway_dhcp, vpc_public_gateway_dhcp_reservation, vpc_public_gateway_ip, vpc_public_gateway_pat_rule,
    webhosting, webhosting_offer]
