- reason: The spec has one schema for both requests, but an update needs no name.
  message: UpdateProjectRequest
  field: name
  required: false
