api: /repos/{owner}/{repo}
name: repo
create: CreateOrgRepo
fields:
  owner: { sample: ["${gitea_org}"] }
  observed_owner: { omit: true }
  parent: { omit: true }
  updated_at: { volatile: true }
  full_name: { follows: [name] }
