api: /cloudapi/v6/datacenters/{datacenterId}/lans/{lanId}
name: lan
fields:
  type: { omit: true }
  name: { mode: owned }
  public: { mode: owned }
  pcc: { mode: owned, sample: [null, "${ionoscloud_private_crossconnect}"] }
  ipFailover: { mode: output }
  ipv4CidrBlock: { follows: [public] }
  ipv6CidrBlock: { clear_with_null: true, sample: [null, AUTO, "2001:db8:0:a::/64"] }
# A managed service keeps its LAN protected for a while after it is deleted itself.
retry_on: [is delete-protected by]
