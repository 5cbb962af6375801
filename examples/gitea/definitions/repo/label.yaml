api: /repos/{owner}/{repo}/labels/{id}
fields:
  color: { sample: [00aabb, ee0701] }
