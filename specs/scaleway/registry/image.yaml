api: /registry/v1/regions/{region}/images/{image_id}
query: ListImages
description: An image that was pushed to a namespace.
one_by: [image_id, name, namespace_id]
fields:
  id: { name: image_id }
  order_by: { omit: true }
extra:
  id: { read: id, locality: region }
