api: /instance/v1/zones/{zone}/servers/{server_id}/user_data/{key}
description: One key of a server's user data.
create: SetServerUserData
id: [zone, key, server_id]
data_source: false
fields:
  key: { sample: [motd] }
  content: { name: value, mode: required, description: The value. }
