api: /cloudapi/v6/datacenters/{datacenterId}/lans/{lanId}
name: lan
fields:
  name: { mode: owned }
  public: { mode: owned }
  pcc: { mode: owned, sample: [] }
  ipFailover: { mode: output }
  ipv6CidrBlock: { clear_with_null: true, sample: [] }
