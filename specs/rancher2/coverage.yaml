- reason: It acts through Steve's own actions, or on a kind whose CRD each server makes for itself.
  resources: [app_v2, machine_config_v2]

- reason: It needs Norman, the older API, as Rancher publishes no CRD for it.
  resources: [auth_config_activedirectory, auth_config_adfs, auth_config_azuread, auth_config_freeipa,
    auth_config_generic_oidc, auth_config_github, auth_config_githubapp, auth_config_keycloak,
    auth_config_okta, auth_config_openldap, auth_config_ping, bootstrap, certificate, cloud_credential,
    cluster, cluster_driver, cluster_sync, custom_user_token, feature, namespace, node_pool,
    pod_security_admission_configuration_template, registry, secret, setting, token]
  data_sources: [certificate, cloud_credential, cluster, cluster_driver, namespace, node_pool,
    pod_security_admission_configuration_template, principal, registry, secret, setting]
