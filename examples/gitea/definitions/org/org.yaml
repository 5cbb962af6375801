api: /orgs/{org}
name: org
# Gitea empties the texts that an update leaves out.
sends: all
