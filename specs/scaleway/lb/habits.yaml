fields:
  organization_id: { mode: output }
