api: iam/ServiceAccount
name: service_account
iam: [policy, binding, member]
iam_target: service_account_id
fields:
  accountId: { sample: [example-account] }
  projectId: { omit: true }
  disabled: { omit: true }
  etag: { omit: true }
extra:
  disabled:
    type: bool
    switch: { on: DisableServiceAccount, off: EnableServiceAccount, when: [disabled, "true"] }
    description: Whether nobody can sign in as the account.
  member: { mode: output, read: hook, description: The account as a member in an IAM policy. }
