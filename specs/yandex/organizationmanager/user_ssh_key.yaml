api: yandex.cloud.organizationmanager.v1.UserSshKeyService
id_alias: user_ssh_key_id
timeouts: { syntax: single_block }
fields:
  data: { sample: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl] }
