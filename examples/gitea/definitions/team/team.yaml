api: /teams/{id}
name: team
fields:
  organization: { omit: true }
  units: { set: true, sample: [[repo.code]] }
