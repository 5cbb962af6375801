api: /cloudapi/v6/locations/{regionId}
name: location
description: Finds one location.
query: LocationsGet
one_by: [name, feature in features]
fields:
  name: { sample: [frankfurt] }
