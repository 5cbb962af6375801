api: yandex.cloud.serverless.mdbproxy.v1.ProxyService
official: false
blocks: false
iam: [binding, member]
fields:
  name: { mode: required }
