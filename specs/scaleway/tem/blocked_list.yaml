api: /transactional-email/v1alpha1/regions/{region}/blocklists/{blocklist_id}
description: Keeps a domain from sending to one address.
create: BulkCreateBlocklists
uses: [tem.ListDomains, tem.GetDomain]
data_source: false
# The hook puts the domain's id here.
constants: { ListBlocklists: { domain_id: "" } }
fields:
  domain_id: { mode: required, locality: region, sample: ["${scaleway_tem_domain}"] }
  type: { mode: required }
  reason: { default: manual_block }
  email: { omit: true }
  emails: { omit: true }
extra:
  email:
    mode: required
    read: hook
    replace: always
    sample: [gone@example.com, left@example.com]
    description: The address to block.
  project_id: { mode: kept, read: hook, replace: always, sample: [null, "${scaleway_tem_domain.project_id}"], description: "The project, which must be that of the domain." }
