fields:
  entities: { omit: true }
owned: [access*, create*, manage*, reserveIp, "*Privilege"]
