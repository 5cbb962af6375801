api: /k8s/v1/regions/{region}/clusters/{cluster_id}
description: All the addresses that may reach a cluster's API server. Deleting it allows every address again.
get: ListClusterAclRules
list: none
create: SetClusterAclRules
update: SetClusterAclRules
delete: reset
fields:
  cluster_id: { sample: ["${scaleway_k8s_cluster}"] }
  acls: { name: acl_rules, read: rules, set: true, mode: owned, sample: [[{ ip: 192.0.2.0/24 }], [{ ip: 198.51.100.7/32 }, { scaleway_ranges: true }]] }
  acls.ip: { mode: owned }
  acls.scaleway_ranges: { mode: owned, nullable: false }
extra:
  no_ip_allowed: { type: bool, default: false, read: hook, follows: [acl_rules], sample: [null, true], description: "Allows no address at all, in place of `acl_rules`." }
