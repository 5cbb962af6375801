api: /lb/v1/zones/{zone}/frontends/{frontend_id}
query: ListFrontends
fields:
  lb_id: { sample: ["${scaleway_lb}"] }
  frontends.id: { locality: zone }
  frontends.updated_at: { name: update_at }
  frontends.timeout_client: { as: milliseconds }
  frontends.lb: { omit: true }
  frontends.backend: { omit: true }
  frontends.certificate: { omit: true }
extra:
  frontends.lb_id: { read: lb.id }
  frontends.backend_id: { read: backend.id }
