api: none
query: hook
description: Writes roles and their members as the text that an `_iam_policy` resource takes.
extra:
  id: { mode: output, read: hook, description: The same as `policy_data`. }
  policy_data: { mode: output, read: hook, description: "The policy, as JSON." }
  binding: { type: blocks, set: true, mode: required, description: A role and its members. }
  binding.role: { mode: required, description: The role to give., sample: [viewer] }
  binding.members: { type: strings, set: true, mode: required, description: "Who gets it, each as `type:id`.", sample: [["userAccount:first-user"]] }
