api: /repos/{owner}/{repo}/hooks/{id}
# Gitea resets the events and the filter that an update leaves out.
sends: all
fields:
  events: { set: true }
  updated_at: { volatile: true }
  owner: { sample: ["${gitea_org}"] }
  repo: { sample: ["${gitea_repo.name}"] }
  type: { sample: [gitea] }
  config: { sample: [{ url: "http://127.0.0.1:9/hook", content_type: json }] }
