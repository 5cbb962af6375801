api: /containers/v1/regions/{region}/domains/{domain_id}
data_source: false
fields:
  hostname: { sample: [app.example.com, www.example.com] }
extra:
  url: { mode: output, read: hook, description: The address at which the container answers. }
