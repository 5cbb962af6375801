api: /cloudapi/v6/locations/{regionId}
name: location
description: Finds one location.
query: LocationsGet
one_by: [name, feature in features]
fields:
  type: { omit: true }
  name: { sample: [frankfurt] }
