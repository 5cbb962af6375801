api: /lb/v1/zones/{zone}/frontends/{frontend_id}
uses: [ListAcls, SetAcls]
fields:
  lb_id: { read: lb.id }
  backend_id: { read: backend.id }
  inbound_port: { sample: [80, 443] }
  timeout_client: { as: milliseconds }
  certificate_id: { mode: output }
  certificate_ids: { mode: owned, nullable: false, sample: [null, ["${scaleway_lb_certificate}"]] }
  certificate: { omit: true }
  connection_rate_limit: { mode: owned, nullable: false }
  enable_http3: { default: false }
  enable_access_logs: { default: false }
  acls:
    name: acl
    read_with: ListAcls
    update: SetAcls
    description: An ACL. They apply in the order written.
    sample:
      - null
      - [{ action: { type: deny }, match: { ip_subnet: [192.0.2.0/24] } }]
      - [{ name: admin, action: { type: allow }, match: { http_filter: path_begin, http_filter_value: [/admin] } }]
  acls.name: { mode: kept }
  acls.index: { mode: output }
  acls.frontend: { omit: true }
  acls.action: { mode: required }
  acls.action.type: { mode: required }
  acls.action.redirect: { mode: owned }
  acls.match: { mode: required }
  acls.match.ip_subnet: { mode: owned }
  acls.match.ips_edge_services: { mode: owned }
  acls.match.http_filter: { default: acl_http_filter_none }
  acls.match.http_filter_value: { mode: owned }
  acls.match.http_filter_option: { mode: owned }
  acls.match.invert: { mode: owned }
extra:
  certificate_id: { read: certificate.id, follows: [certificate_ids], description: The first of its certificates. }
  external_acls: { type: bool, default: false, description: Leaves its ACLs to `scaleway_lb_acl` resources. }
