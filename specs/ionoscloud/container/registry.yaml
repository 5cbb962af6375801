api: /containerregistries/registries/{registryId}
fields:
  location: { sample: [de/fra] }
  garbageCollectionSchedule.time: { sample: ["05:19:00+00:00", "23:00:00+00:00"] }
  storageUsage: { volatile: true }
  apiSubnetAllowList: { mode: owned, sample: [null, [198.51.100.0/24]], description: The only networks that may reach it. }
  features: { description: Features that are billed apart. }
  features.vulnerabilityScanning: { flatten: true }
  features.vulnerabilityScanning.enabled:
    name: vulnerability_scanning
    description: Whether images are scanned. Once it is on, it cannot be turned off.
