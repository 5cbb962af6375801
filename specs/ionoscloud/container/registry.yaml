api: /containerregistries/registries/{registryId}
fields:
  location: { sample: [de/fra] }
  garbageCollectionSchedule.time: { sample: ["05:19:00+00:00", "23:00:00+00:00"] }
  storageUsage: { volatile: true }
