api: /repos/{owner}/{repo}
name: repo
create: CreateOrgRepo
# Gitea ignores the settings of issues, pull requests and the wiki unless their `has_` flag comes too.
sends: all
fields:
  owner: { sample: ["${gitea_org}"] }
  observed_owner: { omit: true }
  parent: { omit: true }
  updated_at: { volatile: true }
  full_name: { follows: [name] }
