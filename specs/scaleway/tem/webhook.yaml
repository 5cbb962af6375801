api: /transactional-email/v1alpha1/regions/{region}/webhooks/{webhook_id}
fields:
  domain_id: { mode: required, locality: region, sample: ["${scaleway_tem_domain}"] }
  event_types: { mode: required }
  sns_arn: { mode: required, sample: ["arn:scw:sns:fr-par:project-example:mail", "arn:scw:sns:fr-par:project-example:news"] }
