api: yandex.cloud.serverless.mdbproxy.v1.ProxyService
blocks: false
iam: [binding, member]
fields:
  name: { mode: required }
