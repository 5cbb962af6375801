api: none
description: The whole ACL of a bucket that sets no `acl` or `grant` itself. Destroying it makes the bucket private.
id: [bucket]
delete: reset
data_source: false
extra:
  bucket: { mode: required, read: hook, replace: always, description: The name of the bucket., sample: ["${yandex_storage_bucket}"] }
  acl: { read: hook, update: hook, excludes: [grant], description: "A predefined ACL, such as `public-read`.", sample: [public-read, authenticated-read] }
  grant:
    { type: blocks, set: true, read: hook, update: hook, description: What one account or group may do.,
      sample: [null, [{ type: CanonicalUser, id: someone, permissions: [READ] }], [{ type: Group, uri: "http://acs.amazonaws.com/groups/global/AllUsers", permissions: [READ_ACP] }]] }
  grant.type: { mode: required, description: "`CanonicalUser` with an `id`, or `Group` with a `uri`." }
  grant.id: { description: "The id of a user, a service account or a user group." }
  grant.uri: { excludes: [id], description: "`http://acs.amazonaws.com/groups/global/` and then `AllUsers` or `AuthenticatedUsers`." }
  grant.permissions: { type: strings, set: true, mode: required, description: "Any of `READ`, `WRITE`, `READ_ACP`, `WRITE_ACP` and `FULL_CONTROL`.", sample: [[READ_ACP], [READ, WRITE_ACP]] }
