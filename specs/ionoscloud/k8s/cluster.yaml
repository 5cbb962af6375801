api: /cloudapi/v6/k8s/{k8sClusterId}
fields:
  public: { default: true }
  location: { sample: [null, de/fra] }
  natGatewayIp: { sample: [null, 203.0.113.10] }
  nodeSubnet: { sample: [null, 192.168.0.0/16] }
  apiSubnetAllowList: { mode: owned, sample: [null, [198.51.100.0/24]] }
  s3Buckets: { name: s3_buckets, mode: owned }
  s3Buckets.name: { mode: owned }
  viableNodePoolVersions: { follows: [k8s_version] }
