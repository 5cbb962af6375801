api: /secret-manager/v1beta1/regions/{region}/secrets/{secret_id}
name: secret
fields:
  name: { mode: required }
  path: { default: /, sample: [null, /production] }
  type: { default: opaque }
  protected: { update: hook, default: false, sample: [null, false] }
  ephemeral_policy: { resets: false, sample: [null, { ttl: 30m, action: disable }] }
  ephemeral_policy.time_to_live: { name: ttl, as: duration }
  ephemeral_policy.action: { mode: required }
  key_id: { locality: region, sample: [null, 3f6c1d52-8a47-4b09-9e15-7d2a6c4b8e30] }
  srn: { description: The secret's Scaleway Resource Name. }
  versions: { read_with: ListSecretVersions }
  versions.revision: { as: text }
extra:
  name: { lookup_only: true, description: "The secret's name, in place of `secret_id`." }
  path: { lookup_only: true, description: The folder in which to look for the name. }
  project_id: { lookup_only: true, description: The project in which to look for the name. }
  organization_id: { lookup_only: true, description: The organization in which to look for the name. }
