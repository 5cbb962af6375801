title: Rancher
version: 0.1.0
address: provgen/rancher2
official: rancher/rancher2

sources:
  catalog.cattle.io_clusterrepos.yaml:
    as: clusterrepos
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/catalog.cattle.io_clusterrepos.yaml
    sha256: dc9c11a28e9c7faec261b2be2a568b9110f2e1be6a918fea919c4396c74c81bb
    prefix: /k8s/clusters/{cluster_id}
  management.cattle.io_clusterproxyconfigs.yaml:
    as: clusterproxyconfigs
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/management.cattle.io_clusterproxyconfigs.yaml
    sha256: 1b93da4ecf19980580e538d5bc1108570b617d8699a7a11284bde08079c838dd
  management.cattle.io_clusterroletemplatebindings.yaml:
    as: clusterroletemplatebindings
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/management.cattle.io_clusterroletemplatebindings.yaml
    sha256: 52e59062ea3bf7b3382bf52c57c48696c4018a80f101c8f9a40a162c72f7867c
  management.cattle.io_globalrolebindings.yaml:
    as: globalrolebindings
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/management.cattle.io_globalrolebindings.yaml
    sha256: 3e61609def293ac433ed802cf4f6b7d6ca35ceeade4b83ff0117928a18877373
  management.cattle.io_globalroles.yaml:
    as: globalroles
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/management.cattle.io_globalroles.yaml
    sha256: 57455432de3cb6a3cd1a0fc24623cc2013f2fb20a712ba1020dbd000ad0f1986
  management.cattle.io_nodedrivers.yaml:
    as: nodedrivers
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/management.cattle.io_nodedrivers.yaml
    sha256: 4d18fe2d75ed9953fcc4389ee7c84d45a10f9a0d3ac3703431dba4973b20db4a
  management.cattle.io_oidcclients.yaml:
    as: oidcclients
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/management.cattle.io_oidcclients.yaml
    sha256: 26fc46893f1df4afb7170647d13270e6a7862a062a38c6e633662c23293478b8
  management.cattle.io_projectroletemplatebindings.yaml:
    as: projectroletemplatebindings
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/management.cattle.io_projectroletemplatebindings.yaml
    sha256: 1d230a0ccbfe57fb28851e909a2197a35c6991250685cd08ee66533628f8873b
  management.cattle.io_projects.yaml:
    as: projects
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/management.cattle.io_projects.yaml
    sha256: eea7907c1466ed0ebface94e618124ed4abb0932a4a11d24cf3f08291a44fe16
  management.cattle.io_roletemplates.yaml:
    as: roletemplates
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/management.cattle.io_roletemplates.yaml
    sha256: 4479e81d3899027a60bb8978eb8abebb044425b1aa93912c08c0d49449b2aab8
  management.cattle.io_users.yaml:
    as: users
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/management.cattle.io_users.yaml
    sha256: a2c532c4b2d533a91527cceedc082590f786250c8e74da873dec53dfde2f0127
  provisioning.cattle.io_clusters.yaml:
    as: clusters
    git: https://github.com/rancher/rancher
    commit: 59bd052e44553e77e5c570b84ed4a24dfa7b44ab
    path: pkg/crds/yaml/generated/provisioning.cattle.io_clusters.yaml
    sha256: 54ff483510f41550ebb438c817035d6bbd162e1df2e17b23d5cddad35e380c11
  core: { path: _spec/core.yaml, prefix: "/k8s/clusters/{cluster_id}" }

arguments:
  api_url: { description: The Rancher server's address. Any path in it is dropped., variable: RANCHER_URL }
  token_key: { description: An API token that is not scoped to one cluster., variable: RANCHER_TOKEN_KEY, sensitive: true }
  access_key: { description: "The first half of a token, in place of `token_key`.", variable: RANCHER_ACCESS_KEY, sensitive: true }
  secret_key: { description: Its second half., variable: RANCHER_SECRET_KEY, sensitive: true }
  ca_certs: { description: "Certificate authorities to trust beside the system's, in PEM.", variable: RANCHER_CA_CERTS }
  insecure: { description: Accepts any TLS certificate., type: bool, variable: RANCHER_INSECURE }

api:
  endpoint: api_url
  auth:
    - bearer: { token: token_key }

habits:
  blocks: true
  timeouts: { all: 10m }
  fields:
    spec: { flatten: true }

emulator:
  token: emulated
  environment: { RANCHER_URL: "http://{address}", RANCHER_TOKEN_KEY: emulated }
