api: /lb/v1/zones/{zone}/acls/{acl_id}
query: ListAcls
fields:
  frontend_id: { sample: ["${scaleway_lb_frontend}"] }
  acls.id: { locality: zone }
  acls.updated_at: { name: update_at }
  acls.frontend: { omit: true }
extra:
  acls.frontend_id: { read: frontend.id }
