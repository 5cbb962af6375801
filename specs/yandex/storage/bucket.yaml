api: yandex.cloud.storage.v1.BucketService
description: A bucket of Object Storage, managed with the provider's own credentials.
iam: [binding]
data_source: false
constants:
  Get: { view: VIEW_FULL }
fields:
  id: { omit: true }
  name: { name: bucket, mode: kept, description: "The name of the bucket, which is unique across Object Storage. One is made up if it is left out." }
  default_storage_class: { default: STANDARD, sample: [null, COLD, ICE] }
  max_size: { mode: owned }
  anonymous_access_flags: { set: true }
  disabled_statickey_auth: { mode: owned }
  tags: { pairs: [key, value], mode: owned }
  policy: { sample: [null, '{"Version":"2012-10-17","Statement":[]}'] }
  cors: { name: cors_rule, mode: owned }
  cors.allowed_methods:
    mode: required
    values: { METHOD_GET: GET, METHOD_HEAD: HEAD, METHOD_POST: POST, METHOD_PUT: PUT, METHOD_DELETE: DELETE }
  cors.allowed_origins: { mode: required }
  lifecycle_rules: { mode: owned }
  lifecycle_rules.id: { mode: kept }
  lifecycle_rules.enabled: { mode: required }
  lifecycle_rules.filter.tag.key: { mode: required }
  lifecycle_rules.filter.tag.value: { mode: required }
  lifecycle_rules.filter.and_operator: { name: and }
  lifecycle_rules.filter.and_operator.tag: { name: tags, pairs: [key, value] }
  lifecycle_rules.expiration.date: &date { description: "The day, such as `2030-12-31`.", sample: [null, "2030-12-31", "2031-12-31"] }
  lifecycle_rules.transitions: { set: true }
  lifecycle_rules.transitions.date: *date
  lifecycle_rules.transitions.storage_class: &class { sample: [COLD, ICE] }
  lifecycle_rules.abort_incomplete_multipart_upload: { flatten: true }
  lifecycle_rules.abort_incomplete_multipart_upload.days_after_expiration: { name: abort_incomplete_multipart_upload_days }
  lifecycle_rules.noncurrent_expiration: { name: noncurrent_version_expiration }
  lifecycle_rules.noncurrent_expiration.noncurrent_days: { name: days }
  lifecycle_rules.noncurrent_transitions: { name: noncurrent_version_transition, set: true }
  lifecycle_rules.noncurrent_transitions.noncurrent_days: { name: days }
  lifecycle_rules.noncurrent_transitions.storage_class: *class
  lifecycle_rules.noncurrent_delete_markers.noncurrent_days: { name: days }
  # The hooks give these the shapes of S3, which configurations use.
  logging: { omit: true }
  acl: { omit: true }
  encryption: { omit: true }
  object_lock: { omit: true }
  versioning: { omit: true }
  website_settings: { omit: true }
extra:
  force_destroy: { type: bool, description: "Deletes every version of every object with the bucket, which must otherwise be empty." }
  bucket_prefix: { replace: always, excludes: [bucket], description: "The start of a made-up name, in place of `bucket`." }
  bucket_domain_name: { mode: output, read: hook, description: The bucket's domain name. }
  website_domain: { mode: output, read: hook, follows: [website], description: "The domain of all websites, if the bucket is one." }
  website_endpoint: { mode: output, read: hook, follows: [website], description: "The website's domain name, if the bucket is one." }
  lifecycle_rules.prefix: { read: hook, deprecated: true, excludes: [filter], description: An older way to write a `filter` that has only a `prefix`. }
  https: { <<: &by_hook { read: hook, update: hook }, type: block, set: true, description: The certificate for the bucket's own domain name. }
  https.certificate_id: { mode: required, description: The id of a certificate in Certificate Manager., sample: [first-certificate, second-certificate] }
  logging: { <<: *by_hook, type: block, set: true, description: Logs each request to the bucket in another bucket. }
  logging.target_bucket: { mode: required, description: The bucket for the logs., sample: [first-logs, second-logs] }
  logging.target_prefix: { description: The start of each log's key. }
  acl:
    <<: *by_hook
    mode: kept
    excludes: [grant]
    follows: [grant]
    description: "A predefined ACL, in place of `grant`: `private`, `public-read`, `public-read-write` or `authenticated-read`."
    sample: [null, public-read, authenticated-read]
  grant:
    <<: *by_hook
    type: blocks
    set: true
    mode: kept
    description: What one account or group may do.
    sample:
      - null
      - [{ type: CanonicalUser, id: someone, permissions: [READ] }]
      - [{ type: Group, uri: "http://acs.amazonaws.com/groups/global/AllUsers", permissions: [READ] }]
  grant.type: { mode: required, description: "`CanonicalUser` with an `id`, or `Group` with a `uri`.", sample: [CanonicalUser, Group] }
  grant.id: { mode: owned, description: "The id of a user, a service account or a user group." }
  grant.uri:
    mode: owned
    description: "`http://acs.amazonaws.com/groups/global/` and then `AllUsers` or `AuthenticatedUsers`."
    excludes: [id]
    sample: [null, "http://acs.amazonaws.com/groups/global/AllUsers", "http://acs.amazonaws.com/groups/global/AuthenticatedUsers"]
  grant.permissions: { type: strings, set: true, mode: required, description: "Any of `READ`, `WRITE`, `READ_ACP`, `WRITE_ACP` and `FULL_CONTROL`.", sample: [[READ], [READ, WRITE]] }
  versioning: { <<: *by_hook, type: block, mode: kept, description: Whether old versions of objects are kept. }
  versioning.enabled: { type: bool, description: "Once it has been on, `false` only suspends it." }
  object_lock_configuration: { <<: *by_hook, type: block, description: Keeps versions of objects from deletion. It needs `versioning`. }
  object_lock_configuration.object_lock_enabled: { default: Enabled, description: There is only `Enabled`., sample: [Enabled] }
  object_lock_configuration.rule: { type: block, description: The lock that new objects get. }
  object_lock_configuration.rule.default_retention: { type: block, mode: required, description: How they are locked and for how long., sample: [{ mode: GOVERNANCE, days: 1 }, { mode: COMPLIANCE, years: 1 }] }
  object_lock_configuration.rule.default_retention.mode: { mode: required, description: "`GOVERNANCE` or `COMPLIANCE`.", sample: [GOVERNANCE, COMPLIANCE] }
  object_lock_configuration.rule.default_retention.days: { type: integer, description: The period in days. }
  object_lock_configuration.rule.default_retention.years: { type: integer, excludes: [days], description: "The period in years, in place of `days`." }
  server_side_encryption_configuration: { <<: *by_hook, type: block, description: Encrypts new objects. }
  server_side_encryption_configuration.rule: { type: block, mode: required, description: How they are encrypted. }
  server_side_encryption_configuration.rule.apply_server_side_encryption_by_default:
    { type: block, mode: required, description: The key for objects that name none. }
  server_side_encryption_configuration.rule.apply_server_side_encryption_by_default.kms_master_key_id:
    { mode: required, description: The id of a symmetric key in KMS., sample: ["${yandex_kms_symmetric_key}"] }
  server_side_encryption_configuration.rule.apply_server_side_encryption_by_default.sse_algorithm:
    { mode: required, description: There is only `aws:kms`., sample: ["aws:kms"] }
  website: { <<: *by_hook, type: block, description: Serves the bucket as a website., sample: [null, { index_document: index.html }, { redirect_all_requests_to: "https://example.com" }] }
  website.index_document: { description: The object to serve for a folder. }
  website.error_document: { description: The object to serve for an error. }
  website.redirect_all_requests_to:
    excludes: [index_document, error_document, routing_rules]
    description: The host to send every request to, with or without `http://` or `https://`.
    sample: [null, "https://example.com", example.org]
  website.routing_rules:
    type: json
    description: Redirects, as a JSON array of S3's routing rules.
    sample: [null, '[{"Condition":{"KeyPrefixEquals":"docs/"},"Redirect":{"ReplaceKeyPrefixWith":"documents/"}}]']
