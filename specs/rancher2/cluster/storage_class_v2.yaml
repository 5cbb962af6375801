api: storage.k8s.io/StorageClass
name: storage_class_v2
hooks: catalog_v2
fields:
  provisioner: { name: k8s_provisioner }
