fields:
  entities: { omit: true }
