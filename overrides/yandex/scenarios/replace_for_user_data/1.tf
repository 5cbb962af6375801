resource "yandex_vpc_network" "main" {}

resource "yandex_vpc_subnet" "main" {
  network_id     = yandex_vpc_network.main.id
  v4_cidr_blocks = ["10.1.0.0/24"]
}

data "yandex_compute_image" "debian" {
  family = "debian-12"
}

resource "terraform_data" "user_data" {
  input = "#cloud-config\npackages: [nginx]\n"
}

resource "yandex_compute_instance" "web" {
  metadata = { user-data = terraform_data.user_data.output }

  resources {
    cores  = 2
    memory = 2
  }

  boot_disk {
    initialize_params {
      image_id = data.yandex_compute_image.debian.id
    }
  }

  network_interface {
    subnet_id = yandex_vpc_subnet.main.id
  }

  lifecycle {
    replace_triggered_by = [terraform_data.user_data]
  }
}
