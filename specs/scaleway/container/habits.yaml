wait: { on: status, pending: [creating, updating, upgrading, locking, deleting], failed: [error], message: error_message }
owned: [environment_variables, secret_environment_variables]
fields:
  # Replies have only hashes of the values.
  secret_environment_variables: { sensitive: true, read: never }
