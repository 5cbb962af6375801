api: /iam/v1alpha1/ssh-keys/{ssh_key_id}
fields:
  public_key: { sample: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHByb3ZnZW4gc2FtcGxlIGtleSwgbm90IGluIHVzZSEh me@example.com] }
  disabled: { default: false }
