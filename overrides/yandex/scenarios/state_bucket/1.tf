resource "yandex_storage_bucket" "state" {
  bucket = "example-terraform-state"

  versioning {
    enabled = true
  }
}

resource "yandex_iam_service_account" "state" {
  name = "terraform-state"
}

resource "yandex_storage_bucket_iam_binding" "state" {
  bucket  = yandex_storage_bucket.state.bucket
  role    = "storage.editor"
  members = ["serviceAccount:${yandex_iam_service_account.state.id}"]
}

resource "yandex_iam_service_account_static_access_key" "state" {
  service_account_id = yandex_iam_service_account.state.id
}

output "access_key" {
  value = yandex_iam_service_account_static_access_key.state.access_key
}

output "secret_key" {
  value     = yandex_iam_service_account_static_access_key.state.secret_key
  sensitive = true
}
