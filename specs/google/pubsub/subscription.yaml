api: pubsub/Subscription
iam: [policy, binding, member]
fields:
  subscriptionId: { name: name }
  name: { omit: true }
  topic: { names: "projects/{project}/topics/{topic}", replace: always }
  filter: { replace: always }
  enableMessageOrdering: { replace: always }
  messageRetentionDuration: { default: 604800s }
  detached: { mode: output }
  pushConfig: { mode: owned }
  pushConfig.attributes: { mode: kept }
  deadLetterPolicy.deadLetterTopic: { names: "projects/{project}/topics/{topic}" }
