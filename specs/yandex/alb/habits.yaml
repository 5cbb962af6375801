blocks: true
timeouts: { all: 5m }
owned: ["*"]
fields:
  "*.exact_match": { name: exact }
  "*.prefix_match": { name: prefix }
  "*.regex_match": { name: regex }
  "*.rbac.action": { case: lower, default: allow }
  "*.rbac.principals": { name: principals, mode: required }
  "*.and_principals": { name: and_principals, mode: required }
  "*.remote_ip": { sample: [null, 192.0.2.0/24, 198.51.100.0/24] }
  "*.route_options.modify_request_headers": { omit: true }
  "*.route_options.modify_response_headers": { omit: true }
  route_options.modify_request_headers: { omit: true }
  route_options.modify_response_headers: { omit: true }
  # Modules pass `false` or 0 for the alternative that they don't want.
  "*.and_principals.any": { nullable: false }
