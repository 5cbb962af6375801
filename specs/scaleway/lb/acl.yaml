api: /lb/v1/zones/{zone}/acls/{acl_id}
fields:
  frontend_id: { read: frontend.id }
  action: { sample: [{ type: deny }, { type: redirect, redirect: { type: scheme, target: https, code: 301 } }] }
  action.type: { mode: required }
  action.redirect: { mode: owned }
  match: { mode: owned, sample: [{ ip_subnet: [192.0.2.0/24] }, { http_filter: path_begin, http_filter_value: [/admin] }] }
  match.http_filter: { default: acl_http_filter_none }
