api: /containerregistries/locations
query: LocationsGet
extra:
  locations: { read: items.id, description: Where a registry can be. }
