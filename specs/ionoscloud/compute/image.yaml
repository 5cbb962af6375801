api: /cloudapi/v6/images/{imageId}
name: image
description: Finds one image.
query: ImagesGet
one_by: [name, description, type, location, cloud_init, image_alias in image_aliases]
fields:
  name: { sample: [Ubuntu-20.04] }
  location: { sample: [de/fra] }
  imageType: { name: type }
  type: { omit: true }
