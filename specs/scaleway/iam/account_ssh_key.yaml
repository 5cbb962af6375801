api: /iam/v1alpha1/ssh-keys/{ssh_key_id}
name: account_ssh_key
description: The older name of `scaleway_iam_ssh_key`.
hooks: ssh_key
fields:
  public_key: { sample: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHByb3ZnZW4gc2FtcGxlIGtleSwgbm90IGluIHVzZSEh me@example.com] }
  disabled: { default: false }
