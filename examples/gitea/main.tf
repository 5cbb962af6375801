# An organisation with a repository, a team, a label and a webhook. README.md says how to run it.

terraform {
  required_providers {
    gitea = {
      source = "example/gitea"
    }
  }
}

variable "repository" {
  description = "The repository's name."
  type        = string
  default     = "site"
}

variable "topic" {
  description = "What everything is about."
  type        = string
  default     = "web"
}

resource "gitea_org" "acme" {
  username    = "acme"
  description = "All about ${var.topic}"
  visibility  = "limited"
}

resource "gitea_repo" "site" {
  owner       = gitea_org.acme.username
  name        = var.repository
  description = "Sources of ${var.topic}"
  private     = true
  auto_init   = true
  has_wiki    = false
}

resource "gitea_team" "writers" {
  org         = gitea_org.acme.username
  name        = "writers"
  description = "They write ${var.topic}"
  units_map   = { "repo.code" = "write", "repo.issues" = "read" }
}

resource "gitea_repo_label" "topic" {
  owner = gitea_repo.site.owner
  repo  = gitea_repo.site.name
  name  = var.topic
  color = "00aabb"
}

resource "gitea_repo_hook" "deploy" {
  owner         = gitea_repo.site.owner
  repo          = gitea_repo.site.name
  type          = "gitea"
  active        = false
  events        = ["push", "release", "create"]
  branch_filter = "${var.topic}-*"

  config = {
    url          = "http://127.0.0.1:9/deploy"
    content_type = "json"
  }
}
