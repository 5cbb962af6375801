resource "yandex_vpc_network" "main" {}

resource "yandex_vpc_subnet" "main" {
  network_id     = yandex_vpc_network.main.id
  zone           = "ru-central1-a"
  v4_cidr_blocks = ["10.1.0.0/24"]
}

resource "yandex_mdb_postgresql_cluster" "main" {
  name        = "shop"
  environment = "PRODUCTION"
  network_id  = yandex_vpc_network.main.id

  config {
    version = "17"
    resources {
      resource_preset_id = "s2.micro"
      disk_size          = 16
    }
    postgresql_config = {
      max_connections = 200
    }
  }

  host {
    name      = "first"
    zone      = "ru-central1-a"
    subnet_id = yandex_vpc_subnet.main.id
  }
}

resource "yandex_mdb_postgresql_user" "owner" {
  cluster_id        = yandex_mdb_postgresql_cluster.main.id
  name              = "shop"
  generate_password = true
}

resource "yandex_mdb_postgresql_database" "shop" {
  cluster_id = yandex_mdb_postgresql_cluster.main.id
  name       = "shop"
  owner      = yandex_mdb_postgresql_user.owner.name
}
