api: container/Cluster
updates_by: [UpdateCluster, SetLabels, SetNetworkPolicy, SetMaintenancePolicy]
protected_by: deletion_protection
uses: [DeleteNodePool]
fields:
  id: { omit: true }
  initialNodeCount: { replace: always, read: never, deprecated: false, sample: [1] }
  nodeConfig: { replace: never, read: never, deprecated: false }
  nodePools: { name: node_pool, replace: never, key: name }
  nodePools.locations: { name: node_locations, set: true }
  nodePools.autoscaling: { by_flag: enabled }
  nodePools.etag: { omit: true }
  network: { names: "projects/{project}/global/networks/{network}", replace: always }
  subnetwork: { names: "projects/{project}/regions/{region}/subnetworks/{subnetwork}", replace: always }
  initialClusterVersion: { name: min_master_version, read: never, update: UpdateCluster, update_field: desiredMasterVersion }
  currentMasterVersion: { name: master_version, follows: [min_master_version] }
  currentNodeVersion: { name: node_version, deprecated: false }
  masterAuth: { replace: always }
  masterAuth.username: { omit: true }
  masterAuth.password: { omit: true }
  masterAuth.clientKey: { sensitive: true }
  addonsConfig.cloudRunConfig: { name: cloudrun_config }
  autoscaling: { name: cluster_autoscaling, update: UpdateCluster, update_field: desiredClusterAutoscaling }
  autoscaling.enableNodeAutoprovisioning: { name: enabled }
  autoscaling.autoprovisioningLocations: { name: auto_provisioning_locations }
  autoscaling.autoprovisioningNodePoolDefaults: { name: auto_provisioning_defaults }
  autoscaling.autoprovisioningNodePoolDefaults.diskSizeGb: { name: disk_size }
  autoscaling.autoprovisioningNodePoolDefaults.oauthScopes: { set: false }
  autoscaling.defaultComputeClassConfig: { flatten: true }
  autoscaling.defaultComputeClassConfig.enabled: { name: default_compute_class_enabled }
  autopilot: { flatten: true }
  autopilot.enabled: { name: enable_autopilot, replace: always }
  autopilot.workloadPolicyConfig: { flatten: true }
  autopilot.workloadPolicyConfig.allowNetAdmin: { update: UpdateCluster, update_field: desiredAutopilotWorkloadPolicyConfig.allowNetAdmin }
  autopilot.workloadPolicyConfig.autopilotCompatibilityAuditingEnabled: { omit: true }
  autopilot.clusterPolicyConfig: { name: autopilot_cluster_policy_config }
  autopilot.privilegedAdmissionConfig: { flatten: true }
  autopilot.privilegedAdmissionConfig.allowlistPaths:
    { name: autopilot_privileged_admission, update: UpdateCluster, update_field: desiredPrivilegedAdmissionConfig.allowlistPaths }
  legacyAbac: { flatten: true }
  legacyAbac.enabled: { name: enable_legacy_abac, update: SetLegacyAbac }
  shieldedNodes: { flatten: true }
  shieldedNodes.enabled: { name: enable_shielded_nodes, default: true, update: UpdateCluster, update_field: desiredShieldedNodes.enabled }
  defaultMaxPodsConstraint: { flatten: true }
  defaultMaxPodsConstraint.maxPodsPerNode: { name: default_max_pods_per_node }
  networkConfig: { flatten: true }
  networkConfig.network: { omit: true }
  networkConfig.subnetwork: { omit: true }
  networkConfig.enableIntraNodeVisibility: { name: enable_intranode_visibility, update: UpdateCluster, update_field: desiredIntraNodeVisibilityConfig.enabled }
  networkConfig.enableL4ilbSubsetting: { name: enable_l4_ilb_subsetting, update: UpdateCluster, update_field: desiredL4ilbSubsettingConfig.enabled }
  networkConfig.inTransitEncryptionConfig: { resets: false }
  databaseEncryption.state: { mode: required, sample: [ENCRYPTED, DECRYPTED] }
  ipAllocationPolicy: { by_flag: useIpAliases, replace: never, remembered: true }
  ipAllocationPolicy.additionalIpRangesConfigs: { name: additional_ip_ranges_config }
  ipAllocationPolicy.additionalPodRangesConfig.podRangeNames: { set: true }
  privateCluster: { channel: beta, omit: true }
  privateClusterConfig: { replace: never }
  privateClusterConfig.enablePrivateNodes: { deprecated: false }
  privateClusterConfig.enablePrivateEndpoint: { deprecated: false }
  masterAuthorizedNetworksConfig: { by_flag: enabled, mode: owned, deprecated: false }
  masterAuthorizedNetworksConfig.cidrBlocks: { set: true }
  loggingConfig.componentConfig: { flatten: true }
  monitoringConfig.componentConfig: { flatten: true }
  monitoringConfig.managedPrometheusConfig: { name: managed_prometheus }
  maintenancePolicy.resourceVersion: { omit: true }
  maintenancePolicy.window: { flatten: true }
  maintenancePolicy.window.recurringWindow.window: { flatten: true }
  enableK8sBetaApis: { update: UpdateCluster, update_field: desiredK8sBetaApis }
  enableK8sBetaApis.enabledApis: { set: true }
  enterpriseConfig: { replace: never }
  userManagedKeysConfig: { update: UpdateCluster, update_field: desiredUserManagedKeysConfig }
  userManagedKeysConfig.serviceAccountSigningKeys: { set: true }
  userManagedKeysConfig.serviceAccountVerificationKeys: { set: true }
  userManagedKeysConfig.controlPlaneDiskEncryptionKeyVersions: { set: true }
  resourceUsageExportConfig.consumptionMeteringConfig: { flatten: true }
  resourceUsageExportConfig.consumptionMeteringConfig.enabled: { name: enable_resource_consumption_metering }
  nodePoolAutoConfig: { replace: never }
  nodePoolDefaults: { replace: never }
extra:
  deletion_protection: { type: bool, default: true, description: Refuses to delete the cluster while it is true., sample: [false] }
  remove_default_node_pool: { type: bool, description: Deletes the pool that a new cluster comes with., sample: [null, true] }
