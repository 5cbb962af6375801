api: /lb/v1/zones/{zone}/routes/{route_id}
fields:
  frontend_id: { mode: required }
  backend_id: { mode: required }
  match: { flatten: true }
  match.sni: { name: match_sni, mode: owned }
  match.host_header: { name: match_host_header, mode: owned, sample: [a.example.com, b.example.com] }
  match.path_begin: { name: match_path_begin, mode: owned }
  match.match_subdomains: { default: false }
