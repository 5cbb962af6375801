fields:
  entities: { omit: true }
  serverId: { sample: ["${ionoscloud_server}"] }

  # The firewall rules of NICs and of security groups.
  protocol: { mode: required, replace: always, sample: [TCP, UDP] }
  sourceMac: { mode: owned, clear_with_null: true, sample: [null, "02:01:5e:10:00:01"] }
  sourceIp: { clear_with_null: true, sample: [null, 198.51.100.7, 198.51.100.0/24] }
  targetIp: { clear_with_null: true, sample: [null, 203.0.113.10] }
  ipVersion: { clear_with_null: true, follows: [source_ip, target_ip] }
  icmpCode: { mode: owned, as: text, clear_with_null: true, sample: [null, "0", "3"] }
  icmpType: { mode: owned, as: text, clear_with_null: true, sample: [null, "0", "8"] }
  portRangeStart: { mode: owned, clear_with_null: true, sample: [null, 22] }
  portRangeEnd: { mode: owned, clear_with_null: true, sample: [null, 25] }
