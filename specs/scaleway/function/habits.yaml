wait: { on: status, pending: [creating, pending, deleting], failed: [error] }
owned: [environment_variables, secret_environment_variables]
fields:
  # Replies have only hashes of the values.
  secret_environment_variables: { pairs: [key, value], sensitive: true, read: never }
  function_id: { sample: ["${scaleway_function}"] }
