api: /transactional-email/v1alpha1/regions/{region}/domains/{domain_id}
delete: RevokeDomain
wait: { on: status, pending: [pending, autoconfiguring], gone: [revoked] }
# Automatic configuration can take an hour.
timeouts: { all: 15m, create: 90m, update: 90m, with_default: true }
fields:
  name: { omit: true }
  domain_name: { name: name, read: name, mode: required, sample: [mail.example.com, news.example.com] }
  accept_tos: { mode: required, read: hook, sample: [true] }
  autoconfig: { default: false }
  status: { volatile: true }
  records: { omit: true }
extra:
  dkim_name: { read: records.dkim.name, description: The name of the DKIM record. }
  dmarc_name: { read: records.dmarc.name, description: The name of the DMARC record. }
  dmarc_config: { read: records.dmarc.value, description: The value of the DMARC record. }
  spf_value: { read: records.spf.value, description: The whole value of the SPF record. }
  mx_config: { read: records.mx.value, description: The value of the MX record. }
  smtps_auth_user: { read: project_id, description: The user name for SMTP. }
  mx_blackhole: { mode: output, read: hook, description: A mail server that discards what it gets. }
  smtp_host: { mode: output, read: hook, description: The SMTP server. }
  smtp_port_unsecure: { type: integer, mode: output, read: hook, description: The port for plain SMTP. }
  smtp_port: { type: integer, mode: output, read: hook, description: The port for SMTP with STARTTLS. }
  smtp_port_alternative: { type: integer, mode: output, read: hook, description: Another port for SMTP with STARTTLS. }
  smtps_port: { type: integer, mode: output, read: hook, description: The port for SMTP over TLS. }
  smtps_port_alternative: { type: integer, mode: output, read: hook, description: Another port for SMTP over TLS. }
