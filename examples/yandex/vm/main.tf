# A small web server with a public address.

terraform {
  required_providers {
    yandex = {
      source = "provgen/yandex"
    }
  }
}

variable "memory" {
  description = "The VM's memory, in GiB."
  type        = number
  default     = 2
}

data "yandex_compute_image" "ubuntu" {
  family = "ubuntu-2404-lts"
}

resource "yandex_vpc_network" "web" {
  name = "web"
}

resource "yandex_vpc_subnet" "web" {
  name           = "web"
  network_id     = yandex_vpc_network.web.id
  v4_cidr_blocks = ["10.1.0.0/24"]
}

resource "yandex_vpc_security_group" "web" {
  name       = "web"
  network_id = yandex_vpc_network.web.id

  ingress {
    protocol       = "TCP"
    port           = 443
    v4_cidr_blocks = ["0.0.0.0/0"]
  }

  egress {
    protocol       = "ANY"
    v4_cidr_blocks = ["0.0.0.0/0"]
  }
}

resource "yandex_compute_instance" "web" {
  name                      = "web"
  platform_id               = "standard-v3"
  allow_stopping_for_update = true

  resources {
    cores  = 2
    memory = var.memory
  }

  boot_disk {
    initialize_params {
      image_id = data.yandex_compute_image.ubuntu.id
      size     = 20
    }
  }

  network_interface {
    subnet_id          = yandex_vpc_subnet.web.id
    security_group_ids = [yandex_vpc_security_group.web.id]
    nat                = true
  }

  metadata = {
    user-data = "#cloud-config\npackages: [nginx]\n"
  }

  # A newer image in the family is no reason to replace the VM.
  lifecycle {
    ignore_changes = [boot_disk[0].initialize_params[0].image_id]
  }
}

output "address" {
  value = yandex_compute_instance.web.network_interface[0].nat_ip_address
}
