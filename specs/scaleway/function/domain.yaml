api: /functions/v1beta1/regions/{region}/domains/{domain_id}
data_source: false
fields:
  function_id: { mode: required }
  hostname: { mode: required, sample: [api.example.com, hooks.example.com] }
