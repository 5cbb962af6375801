api: yandex.cloud.serverless.apigateway.v1.ApiGatewayService
name: api_gateway
iam: [member, binding]
blocks: true
timeouts: { all: 5m }
fields:
  name: { mode: required }
  labels: { mode: owned }
  status: { case: lower }
  # The server gives it back in a layout of its own, so it is not read.
  openapi: { name: spec, mode: required, sample: ['{"openapi":"3.0.0","paths":{}}', '{"openapi":"3.0.1","paths":{}}'] }
  execution_timeout: { as: text, description: "The most that one call may take, in seconds.", sample: [null, "10", "30"] }
  connectivity: { mode: owned }
  connectivity.network_id: { mode: required }
  connectivity.subnet_id: { omit: true }
  log_options.folder_id: { mode: kept }
  canary: { mode: owned }
  canary.variables: { omit: true, read: never }
  canary.observed_variables: { omit: true }
  variables: &by_hook { by_hook: true }
  attached_domains: *by_hook
extra:
  variables: { type: map, read: hook, update: hook, description: Values for the variables of `spec`., sample: [null, { stage: test }, { stage: live, size: "2" }] }
  canary.variables: { type: map, mode: required, read: hook, description: The values that the canary release has instead. }
  custom_domains: { type: blocks, set: true, key: fqdn, read: hook, update: hook, description: Domains that lead to the gateway. }
  custom_domains.fqdn: { mode: required, description: The domain's name., sample: [api.example.com, app.example.com] }
  custom_domains.certificate_id: { mode: required, description: The id of its certificate in Certificate Manager. }
  custom_domains.domain_id: { mode: output, follows: [fqdn, certificate_id], description: The id that the server gives the domain. }
  user_domains: { read: attached_domains.domain_id, set: true, follows: [custom_domains], deprecated: Use `custom_domains`. }
