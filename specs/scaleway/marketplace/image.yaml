api: /marketplace/v2/local-images/{local_image_id}
query: ListLocalImages
description: Finds the newest image with a label, for one zone, type of server and kind of root volume.
one_by: [instance_type in compatible_commercial_types]
fields:
  image_label: { name: label, mode: required, description: "The label, such as `ubuntu_jammy`.", sample: [ubuntu_jammy] }
  label: { omit: true }
  type: { name: image_type, default: instance_local }
  order_by: { omit: true }
  id: { locality: zone }
extra:
  instance_type: { default: DEV1-S, description: The type of server that is to run it. }
