api: /registry/v1/regions/{region}/tags/{tag_id}
query: ListTags
description: A tag of an image.
one_by: [tag_id, name]
fields:
  id: { name: tag_id }
  order_by: { omit: true }
extra:
  id: { read: id, locality: region }
