api: yandex.cloud.cdn.v1.ResourceService
uses: [OriginGroupService, ShieldingService]
timeouts: { all: 5m }
find_by: { cname: {} }
fields:
  cname: { sample: [cdn.example.com, static.example.com] }
  labels: { mode: owned }
  remove_labels: &by_hook { by_hook: true }
  active: { default: true }
  origin: *by_hook
  origin_group_id: { as: text, mode: kept, resets: false, follows: [origin_group_name], sample: ["${yandex_cdn_origin_group}"] }
  origin_group_name: { omit: true }
  origin_protocol: { case: lower, default: http }
  secondary_hostnames: { flatten: true }
  secondary_hostnames.values: { name: secondary_hostnames, set: true, mode: owned, read: hook }
  observed_secondary_hostnames: { omit: true }
  tls: { resets: false }
  tls.profile: { resets: false }
  ssl_certificate: { set: true, resets: false }
  ssl_certificate.type: { mode: required, values: { DONT_USE: not_used, LETS_ENCRYPT_GCORE: lets_encrypt_gcore, CM: certificate_manager } }
  ssl_certificate.status: { case: lower }
  ssl_certificate.data: { flatten: true }
  ssl_certificate.data.cm: { flatten: true }
  ssl_certificate.data.cm.id: { name: certificate_manager_id, mode: owned }

  # Each option is a message with a switch, which the hooks set where the option has a value.
  "*.enabled": &unread { omit: true, read: never }
  "*.observed_enabled": { omit: true }
  options.allowed_http_methods: &flat { flatten: true }
  options.allowed_http_methods.value: { name: allowed_http_methods, sample: [null, [GET], [GET, HEAD]] }
  options.browser_cache_settings: *flat
  options.browser_cache_settings.value: { name: browser_cache_settings, mode: owned }
  options.cache_http_headers: *flat
  options.cache_http_headers.value: { name: cache_http_headers, deprecated: true }
  options.compression_options: *flat
  options.compression_options.fetch_compressed: *flat
  options.compression_options.fetch_compressed.value: { name: fetched_compressed }
  options.compression_options.gzip_on: *flat
  options.compression_options.gzip_on.value: { name: gzip_on }
  options.compression_options.brotli_compression: *flat
  options.compression_options.brotli_compression.value: { name: brotli_compression }
  options.cors: *flat
  options.cors.value: { name: cors, mode: owned }
  options.custom_server_name: *flat
  options.custom_server_name.value: { name: custom_server_name }
  options.disable_cache: *flat
  options.disable_cache.value: { name: disable_cache, deprecated: true }
  options.disable_proxy_force_ranges: *flat
  options.disable_proxy_force_ranges.value: { name: disable_proxy_force_ranges, mode: owned }
  options.edge_cache_settings: *flat
  options.edge_cache_settings.default_value: { name: edge_cache_settings, default: 86400, nullable: false }
  options.edge_cache_settings.value: { name: edge_cache_settings_codes, mode: owned }
  options.edge_cache_settings.value.simple_value: { name: value }
  options.host_options: *flat
  options.host_options.host: *flat
  options.host_options.host.value: { name: custom_host_header, mode: owned }
  options.host_options.forward_host_header: *flat
  options.host_options.forward_host_header.value: { name: forward_host_header, default: true }
  options.ignore_cookie: *flat
  options.ignore_cookie.value: { name: ignore_cookie, default: true }
  options.ip_address_acl.policy_type: { default: allow, values: { POLICY_TYPE_ALLOW: allow, POLICY_TYPE_DENY: deny } }
  options.ip_address_acl.excepted_values: { sample: [null, [192.0.2.0/24], [198.51.100.0/24]] }
  options.proxy_cache_methods_set: *flat
  options.proxy_cache_methods_set.value: { name: proxy_cache_methods_set, mode: owned }
  options.query_params_options: *flat
  options.query_params_options.ignore_query_string: *flat
  options.query_params_options.ignore_query_string.value: { name: ignore_query_params, default: true }
  options.query_params_options.query_params_whitelist: *flat
  options.query_params_options.query_params_whitelist.value: { name: query_params_whitelist, mode: owned }
  options.query_params_options.query_params_blacklist: *flat
  options.query_params_options.query_params_blacklist.value: { name: query_params_blacklist, mode: owned }
  options.redirect_options: *flat
  options.redirect_options.redirect_http_to_https: *flat
  options.redirect_options.redirect_http_to_https.value: { name: redirect_http_to_https }
  options.redirect_options.redirect_https_to_http: *flat
  options.redirect_options.redirect_https_to_http.value: { name: redirect_https_to_http }
  options.rewrite: *flat
  options.rewrite.body: { name: rewrite_pattern, mode: owned, sample: [null, /a/(.*) /b/$1, /a/(.*) /c/$1] }
  options.rewrite.flag: { name: rewrite_flag, follows: [rewrite_pattern], description: "What follows a rewrite: `BREAK`, the default, `LAST`, `REDIRECT` or `PERMANENT`." }
  options.secure_key: *flat
  options.secure_key.key: { name: secure_key, sensitive: true }
  options.secure_key.type: *unread
  options.secure_key.observed_type: { omit: true }
  options.slice: *flat
  options.slice.value: { name: slice, mode: owned }
  options.stale: *flat
  options.stale.value: { name: stale, mode: owned, sample: [null, [error], [error, updating]] }
  options.static_headers: *flat
  options.static_headers.value: { name: static_response_headers, mode: owned }
  options.static_request_headers: *flat
  options.static_request_headers.value: { name: static_request_headers, mode: owned }
  options.follow_redirects: { omit: true }
  options.geo_acl: { omit: true }
  options.header_filter: { omit: true }
  options.referrer_acl: { omit: true }
  options.static_response: { omit: true }
  options.websockets: { omit: true }
extra:
  origin_group_name: { mode: kept, read: hook, update: hook, follows: [origin_group_id], description: "The name of the origin group, in place of `origin_group_id`.", sample: [null, "${yandex_cdn_origin_group.name}"] }
  shielding: { read: hook, update: hook, description: The id of the location that shields the origins., sample: [null, "1", "130"] }
  options.enable_ip_url_signing: { type: bool, read: hook, description: Binds a link signed with `secure_key` to an address. }
