api: none
description: An object in a bucket, of up to 5 GiB.
id: [bucket, key]
id_separator: /
short_id: true
data_source: false
extra:
  bucket: { mode: required, read: hook, replace: always, description: The name of the bucket., sample: ["${yandex_storage_bucket}"] }
  key: { mode: required, read: hook, replace: always, description: The object's name., sample: [docs/a & b.txt, other.txt] }
  content: { update: hook, nullable: true, excludes: [content_base64, source], description: The content as text., sample: [first, second] }
  content_base64: { update: hook, excludes: [source], description: The content in Base64., sample: [null, Zmlyc3Q=, c2Vjb25k] }
  source: { update: hook, description: The path of a file with the content., sample: [] }
  source_hash: { update: hook, description: "Any text whose change uploads the content again, such as `filemd5(…)`." }
  content_type: { <<: &stored { mode: kept, read: hook, update: hook }, description: Its media type., sample: [null, text/plain, text/html] }
  acl: { update: hook, default: private, description: "A predefined ACL, such as `public-read`.", sample: [null, public-read, authenticated-read] }
  tags: { <<: *stored, mode: owned, type: map, description: Its tags. }
  object_lock_legal_hold_status: { <<: *stored, mode: owned, description: "`ON` keeps it from deletion until it is `OFF`.", sample: [null, "OFF"] }
  object_lock_mode:
    <<: *stored
    description: "`GOVERNANCE` or `COMPLIANCE`: how it is kept until `object_lock_retain_until_date`."
    sample: [null, GOVERNANCE]
    sample_with: [object_lock_retain_until_date]
  object_lock_retain_until_date:
    <<: *stored
    description: When that lock ends, in RFC 3339.
    sample: [null, "2001-01-01T00:00:00Z", "2002-01-01T03:00:00+03:00"]
    sample_with: [object_lock_mode]
