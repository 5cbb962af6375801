# An application's surroundings. The official provider takes this configuration as it is.

resource "google_compute_network" "main" {
  name                    = "main"
  auto_create_subnetworks = false
  routing_mode            = "GLOBAL"
}

resource "google_compute_subnetwork" "apps" {
  name                     = "apps"
  network                  = google_compute_network.main.id
  ip_cidr_range            = "10.2.0.0/24"
  private_ip_google_access = true

  secondary_ip_range {
    range_name    = "pods"
    ip_cidr_range = "10.4.0.0/20"
  }

  log_config {
    flow_sampling = 0.25
  }
}

resource "google_compute_firewall" "web" {
  name          = "web"
  network       = google_compute_network.main.name
  source_ranges = ["192.0.2.0/24", "198.51.100.0/24"]

  allow {
    protocol = "tcp"
    ports    = ["80", "443"]
  }
}

resource "google_compute_global_address" "peering" {
  name          = "peering"
  network       = google_compute_network.main.self_link
  purpose       = "VPC_PEERING"
  address_type  = "INTERNAL"
  prefix_length = 16
  labels        = { team = "network" }
}

resource "google_pubsub_schema" "order" {
  name       = "order"
  type       = "AVRO"
  definition = jsonencode({ type = "record", name = "Order", fields = [{ name = "id", type = "string" }] })
}

resource "google_pubsub_topic" "orders" {
  name                       = "orders"
  labels                     = { team = "shop" }
  message_retention_duration = "86600s"

  schema_settings {
    schema   = google_pubsub_schema.order.id
    encoding = "JSON"
  }
}

resource "google_pubsub_topic" "failures" {
  name = "failures"
}

resource "google_pubsub_subscription" "billing" {
  name                 = "billing"
  topic                = google_pubsub_topic.orders.name
  ack_deadline_seconds = 20

  dead_letter_policy {
    dead_letter_topic     = google_pubsub_topic.failures.id
    max_delivery_attempts = 5
  }
}

resource "google_pubsub_topic_iam_member" "publisher" {
  topic  = google_pubsub_topic.orders.name
  role   = "roles/pubsub.publisher"
  member = "user:first@example.com"
}

resource "google_pubsub_topic_iam_binding" "viewers" {
  topic   = google_pubsub_topic.failures.id
  role    = "roles/viewer"
  members = ["user:first@example.com", "group:all@example.com"]
}

resource "google_secret_manager_secret" "password" {
  secret_id   = "password"
  annotations = { owner = "shop" }

  replication {
    auto {}
  }
}

resource "google_secret_manager_secret_version" "password" {
  secret      = google_secret_manager_secret.password.id
  secret_data = "not a real password"
}

data "google_iam_policy" "readers" {
  binding {
    role    = "roles/secretmanager.secretAccessor"
    members = ["user:first@example.com"]

    condition {
      title      = "by day"
      expression = "request.time.getHours() > 8"
    }
  }
}

resource "google_secret_manager_secret_iam_policy" "password" {
  secret_id   = google_secret_manager_secret.password.secret_id
  policy_data = data.google_iam_policy.readers.policy_data
}

resource "google_artifact_registry_repository" "images" {
  repository_id = "images"
  location      = "us-central1"
  format        = "DOCKER"
  description   = "The shop's images"

  cleanup_policies {
    id     = "old"
    action = "DELETE"

    condition {
      tag_state  = "UNTAGGED"
      older_than = "2592000s"
    }
  }
}

resource "google_cloud_scheduler_job" "nightly" {
  name     = "nightly"
  schedule = "0 3 * * *"

  pubsub_target {
    topic_name = google_pubsub_topic.orders.id
    data       = base64encode("report")
  }
}

resource "google_cloud_run_v2_service" "shop" {
  name                = "shop"
  location            = "us-central1"
  ingress             = "INGRESS_TRAFFIC_ALL"
  deletion_protection = false

  template {
    containers {
      image = "gcr.io/cloudrun/hello"

      env {
        name  = "MODE"
        value = "live"
      }

      env {
        name = "PASSWORD"

        value_source {
          secret_key_ref {
            secret  = google_secret_manager_secret.password.secret_id
            version = google_secret_manager_secret_version.password.version
          }
        }
      }
    }
  }
}

resource "google_cloud_run_v2_job" "report" {
  name                = "report"
  location            = "us-central1"
  deletion_protection = false

  template {
    template {
      containers {
        image = "gcr.io/cloudrun/placeholder"
        args  = ["--daily"]
      }
    }
  }
}
