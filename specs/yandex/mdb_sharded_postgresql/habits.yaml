timeouts: { create: 15m, update: 30m, delete: 10m }
owned: [assign_public_ip, security_group_ids, labels, grants]
