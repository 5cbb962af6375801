api: /cloudapi/v6/datacenters/{datacenterId}/natgateways/{natGatewayId}
name: natgateway
fields:
  entities: { omit: true }
  publicIps: { set: true, sample: [[203.0.113.10], [203.0.113.10, 203.0.113.11]] }
  lans: { name: lans, mode: required, key: id }
  lans.gatewayIps: { sample: [[10.11.2.5/24], [10.11.2.6]] }
