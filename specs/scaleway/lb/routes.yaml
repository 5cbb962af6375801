api: /lb/v1/zones/{zone}/routes/{route_id}
query: ListRoutes
fields:
  routes.id: { locality: zone }
  routes.updated_at: { name: update_at }
  routes.match: { flatten: true }
  routes.match.sni: { name: match_sni }
  routes.match.host_header: { name: match_host_header }
  routes.match.path_begin: { name: match_path_begin }
