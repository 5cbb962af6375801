api: none
description: A free project for trying out one branch.
uses: ["/projects/{project_id}"]
data_source: false
extra:
  branch: { mode: required, read: hook, replace: always, description: The branch to try. }
