api: /repos/{owner}/{repo}/hooks/{id}
# Gitea resets the events and the filter that an update leaves out.
sends: all
fields:
  events: { set: true }
  updated_at: { volatile: true }
