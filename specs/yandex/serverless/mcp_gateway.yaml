api: yandex.cloud.serverless.mcpgateway.v1.McpGatewayService
official: false
blocks: false
iam: [binding, member]
fields:
  tools: { name: tools, mode: owned, key: name }
  resources: { name: resources, mode: owned, key: uri }
  public: { mode: owned }
  "*.header.header_value": { sensitive: true }
