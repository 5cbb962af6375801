api: /cloudapi/v6/templates/{templateId}
name: template
description: Finds one template of Cube or GPU servers.
query: TemplatesGet
one_by: [name, category, cores, ram, storage_size]
fields:
  type: { omit: true }
  name: { sample: [Basic Cube XS] }
