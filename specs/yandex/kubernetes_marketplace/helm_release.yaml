api: yandex.cloud.k8s.marketplace.v1.HelmReleaseService
blocks: true
create: Install
delete: Uninstall
data_source: false
timeouts: { all: 10m }
fields:
  cluster_id: { sample: ["${yandex_kubernetes_cluster}"] }
  product_version_id: { name: product_version, mode: required, read: product_version, update: hook }
  product_version: { omit: true }
  federation_id: { update: hook, nullable: false }
  user_values: { by_hook: true }
  app_name: { by_hook: true }
  app_namespace: { by_hook: true }
  product_id: { follows: [product_version] }
  product_name: { follows: [product_version] }
  status: { volatile: true }
extra:
  name: { mode: required, read: hook, replace: always, description: The name of the application. }
  namespace: { mode: required, read: hook, replace: always, description: The Kubernetes namespace to install it in. }
  user_values: { type: map, sensitive: true, update: hook, description: The values for the product's Helm chart. }
