api: management.cattle.io/NodeDriver
name: node_driver
lookup_id: node_driver_id
constants:
  CreateNodeDriver: { generateName: nd- }
fields:
  name: { omit: true }
  generateName: { omit: true }
  spec.displayName: { name: name, mode: required }
