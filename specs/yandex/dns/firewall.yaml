api: yandex.cloud.dns.v1.DnsFirewallService
id_alias: dns_firewall_id
iam: [binding]
fields:
  blacklist_fqdns: &domains { set: true, sample: [null, [one.example.com.], [one.example.com., two.example.com.]] }
  whitelist_fqdns: *domains
  resource_config.resource_ids: { set: true }
  resource_config.locking_policy_enabled: { name: lock_resources }
