fields:
  description: { mode: kept }
  modified_at: { volatile: true }
  modified_by: { volatile: true }
