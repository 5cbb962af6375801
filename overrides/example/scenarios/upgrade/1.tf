resource "example_hosting_project" "shop" {
  name = "shop"
}
