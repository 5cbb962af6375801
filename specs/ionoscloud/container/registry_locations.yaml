api: /containerregistries/locations
query: LocationsGet
extra:
  locations: { read: items.id }
