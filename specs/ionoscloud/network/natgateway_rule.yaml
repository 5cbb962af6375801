api: /cloudapi/v6/datacenters/{datacenterId}/natgateways/{natGatewayId}/rules/{natGatewayRuleId}
name: natgateway_rule
fields:
  natGatewayId: { name: natgateway_id }
  protocol: { sample: [TCP, UDP] }
  publicIp: { sample: [203.0.113.10] }
  sourceSubnet: { sample: [10.0.1.0/24, 10.0.2.0/24] }
  targetSubnet: { sample: [null, 198.51.100.0/24] }
  targetPortRange: { sample: [null, { start: 500, end: 1000 }] }
