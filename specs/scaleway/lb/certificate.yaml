api: /lb/v1/zones/{zone}/certificates/{certificate_id}
wait: { on: status, pending: [pending], failed: [error] }
fields:
  lb_id: { read: lb.id }
  letsencrypt: { sample: [{ common_name: example.com }] }
  custom_certificate.certificate_chain: { sensitive: true }
