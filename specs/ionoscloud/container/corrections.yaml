- reason: The spec predates the allow list.
  messages: [registry.RegistryProperties, registry.PostRegistryProperties, registry.RegistriesPatchRequest]
  field: apiSubnetAllowList
  add: true
  type: strings

- { reason: The spec predates vulnerability scanning., message: registry.RegistryProperties, field: features, add: true, type: block }
- { reason: The spec predates vulnerability scanning., message: registry.RegistryProperties.features, field: vulnerabilityScanning, add: true, type: block }
- reason: The spec predates vulnerability scanning.
  message: registry.RegistryProperties.features.vulnerabilityScanning
  field: enabled
  add: true
  type: bool
- reason: The spec predates vulnerability scanning.
  messages: [registry.PostRegistryProperties, registry.RegistriesPatchRequest]
  field: features
  add: true
  like: registry.RegistryProperties.features
