api: compute/Subnetwork
iam: [policy, binding, member]
fields:
  network: { mode: required }
  description: { replace: always }
  ipCidrRange: { update: ExpandIpCidrRangeSubnetwork, sample: [10.2.0.0/24, 10.2.0.0/20] }
  privateIpGoogleAccess: { update: SetPrivateIpGoogleAccessSubnetwork }
  reservedInternalRange: { replace: always }
  purpose: { replace: always }
  resolveSubnetMask: { replace: always }
  enableFlowLogs: { omit: true }
  secondaryIpRanges: { name: secondary_ip_range, key: range_name }
  secondaryIpRanges.rangeName: { mode: required }
  logConfig: { by_flag: enable, mode: owned }
  logConfig.aggregationInterval: { default: INTERVAL_5_SEC }
  logConfig.flowSampling: { default: 0.5 }
  logConfig.metadata: { default: INCLUDE_ALL_METADATA }
  logConfig.filterExpr: { default: "true" }
  logConfig.metadataFields: { set: true }
