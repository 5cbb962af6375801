api: /transactional-email/v1alpha1/regions/{region}/domains/{domain_id}
description: Waits until a domain's DNS records have been checked. Deleting it changes nothing.
create: CheckDomain
update: none
delete: none
data_source: false
fields:
  domain_id: { sample: ["${scaleway_tem_domain}"] }
  body: { omit: true }
  organization_id: { omit: true }
  project_id: { omit: true }
  name: { omit: true }
  created_at: { omit: true }
  next_check_at: { omit: true }
  last_valid_at: { omit: true }
  revoked_at: { omit: true }
  last_error: { omit: true }
  spf_config: { omit: true }
  dkim_config: { omit: true }
  statistics: { omit: true }
  reputation: { omit: true }
  records: { omit: true }
  autoconfig: { omit: true }
extra:
  timeout: { type: integer, default: 300, description: How many seconds to wait for the records. }
  validated: { type: bool, mode: output, read: hook, description: Whether the records are right. }
