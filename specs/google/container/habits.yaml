timeouts: { all: 90m }
fields:
  location: { fallback: zone }
  locations: { name: node_locations, set: true }
  status: { volatile: true }
  "*.oauthScopes": { set: true }
  "*.accelerators": { name: guest_accelerator }
  "*.accelerators.acceleratorCount": { name: count }
  "*.accelerators.acceleratorType": { name: type }
  "*.taints": { name: taint }
  "*.resourceManagerTags": { flatten: true }
  "*.resourceManagerTags.tags": { name: resource_manager_tags }
  "*.loggingConfig.variantConfig": { flatten: true }
  "*.variantConfig.variant": { name: logging_variant }
  "*.linuxNodeConfig.hugepages": { name: hugepages_config }
  "*.hugepages.hugepageSize1g": { name: hugepage_size_1g }
  "*.hugepages.hugepageSize2m": { name: hugepage_size_2m }
  "*.reservationAffinity.values": { set: true }
  "*.soleTenantConfig.nodeAffinities": { name: node_affinity, set: true }
  "*.windowsNodeConfig.osVersion": { name: osversion }
  "*.podCidrOverprovisionConfig.disable": { name: disabled }
  "*.maxPodsConstraint": { flatten: true }
  
  "*.additionalPodNetworkConfigs.maxPodsPerNode": { flatten: true }
  "*.config": { name: node_config }
  "*.config.loggingConfig": { flatten: true }
  "*.nodeConfig.loggingConfig": { flatten: true }
  "*.nodeConfigDefaults.loggingConfig": { flatten: true }
