api: core/ConfigMap
name: config_map_v2
hooks: catalog_v2
fields:
  namespace: { default: default }
  data: { mode: owned }
