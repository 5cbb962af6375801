api: management.cattle.io/User
name: user
lookup_id: user_id
uses: [core/Secret]
find_by:
  username: {}
constants:
  CreateUser: { generateName: u- }
fields:
  name: { omit: true }
  generateName: { omit: true }
  displayName: { name: name }
  username: { mode: required, replace: always }
  enabled: { default: true }
  principalIds: { mode: output }
  me: { omit: true }
  password: { omit: true }
extra:
  password: { update: hook, mode: kept, resets: false, description: The password with which the user signs in. }
