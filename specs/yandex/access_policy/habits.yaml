timeouts: { all: 5m }
fields:
  resource_id: { mode: required }
  access_policy_template_id: { sample: [iam.denyServiceAccountCreation] }
  parameters: { mode: owned }
extra:
  sleep_after: { type: integer, description: "Seconds to wait after a change, for it to spread.", sample: [null, 0] }
