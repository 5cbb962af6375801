fields:
  kind: { omit: true }
  params: { replace: always, read: never }
  network: { names: "projects/{project}/global/networks/{network}", replace: always }
