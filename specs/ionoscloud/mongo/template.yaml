api: /databases/mongodb/templates
query: TemplatesGet
one_by: [id, name]
fields:
  name: { sample: [MongoDB Playground] }
