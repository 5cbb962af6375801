api: /repos/{owner}/{repo}/labels/{id}
fields:
  owner: { sample: ["${gitea_org}"] }
  repo: { sample: ["${gitea_repo.name}"] }
  color: { sample: [00aabb, ee0701] }
