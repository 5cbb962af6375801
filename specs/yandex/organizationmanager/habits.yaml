fields:
  description: { mode: kept }
  subject_id: { mode: required, sample: [first-user] }
