resource "example_hosting_project" "shop" {
  name = "shop"
  tier = "paid"

  lifecycle {
    postcondition {
      condition     = self.backups
      error_message = "Backups stay on."
    }
  }
}
