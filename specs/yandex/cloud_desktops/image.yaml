api: yandex.cloud.clouddesktop.v1.api.DesktopImageService
query: List
one_by: [name]
fields:
  filter: { omit: true }
  order_by: { omit: true }
