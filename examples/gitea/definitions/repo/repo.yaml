api: /repos/{owner}/{repo}
name: repo
create: CreateOrgRepo
fields:
  observed_owner: { omit: true }
  parent: { omit: true }
  updated_at: { volatile: true }
  full_name: { follows: [name] }
