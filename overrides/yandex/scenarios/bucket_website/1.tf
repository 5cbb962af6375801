resource "yandex_storage_bucket" "site" {
  bucket = "www.example.com"

  anonymous_access_flags {
    read = true
  }
  website {
    index_document = "index.html"
  }
  https {
    certificate_id = "id-of-the-certificate"
  }
}

resource "yandex_dns_zone" "example" {
  zone   = "example.com."
  public = true
}

resource "yandex_dns_recordset" "www" {
  zone_id = yandex_dns_zone.example.id
  name    = "www"
  type    = "CNAME"
  ttl     = 600
  data    = ["${yandex_storage_bucket.site.website_endpoint}."]
}
