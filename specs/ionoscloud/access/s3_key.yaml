api: /cloudapi/v6/um/users/{userId}/s3keys/{keyId}
name: s3_key
fields:
  active: { default: true }
