- reason: The patch shares the block's own schema, but only the name may be in an update.
  message: cloud.IpblocksPatchRequest
  fields: [location, size]
  remove: true
