title: IONOS Cloud
version: 0.1.0
address: provgen/ionoscloud
official: ionos-cloud/ionoscloud

sources:
  ionoscloud.cdn.v1.yml:
    as: cdn
    git: https://github.com/ionos-cloud/n8n-nodes-ionos-cloud
    commit: 1815858a3f1d7449d4c205998a13747bfbbc3320
    path: cdn-api-spec.yml
    sha256: 333b6aa5924f2e37c606c726247d1d0a53a3b6abe64848038a22306a8f8a0209
  ionoscloud.certificate_manager.v1.yml:
    as: cert
    git: https://github.com/ionos-cloud/sdk-go-bundle
    commit: 22f4e03a1376e233b71f67d15f42da6d147552aa
    path: products/cert/api/openapi.yaml
    sha256: 58e1bceb3337d813715effad417c761aa36b61a56d73b5147e9f1baf4e37ffbf
  ionoscloud.cloud.v6.yml:
    as: cloud
    git: https://github.com/ionos-cloud/terraform-provider-ionoscloud
    commit: 37570ca281c85329fee7540cdb3a5c3834b999a1
    path: vendor/github.com/ionos-cloud/sdk-go/v6/spec.yml
    sha256: a4b73a7b622222a840a9d93b3e3cbf502fa3e14367c4143ac6d630f1efc932cd
  ionoscloud.container_registry.v1.yml:
    as: registry
    git: https://github.com/ionos-cloud/sdk-go-bundle
    commit: 4182521a7968acce0085394a840dc1ed228398fb
    path: products/containerregistry/api/openapi.yaml
    sha256: 5cfa7bb4f5bfe9d81d0c41a0ba41a7a784e1b29512f71db8e62d83cf6dea0236
  ionoscloud.dbaas_mongo.v1.yml:
    as: mongo
    git: https://github.com/ionos-cloud/sdk-go-dbaas-mongo
    commit: fdc2e6121d85dc6eff0e431f9ab3710adf402626
    path: api/openapi.yaml
    sha256: da89c099dbda37d12c269b5038824afc935b557509b46cf3ad8d8661d7da5580
  ionoscloud.dbaas_postgres.v1.yml:
    as: pg
    git: https://github.com/ionos-cloud/sdk-go-dbaas-postgres
    commit: 1778dc6d0af77dc43e9e71938fa4e831a79274db
    path: api/openapi.yaml
    sha256: 7df30718a62c07b2ad135678cd4ff48b40c9ab5581942c0c8bcfc050fcd77790
  ionoscloud.dns.v1.yml:
    as: dns
    git: https://github.com/ionos-cloud/n8n-nodes-ionos-cloud
    commit: 1815858a3f1d7449d4c205998a13747bfbbc3320
    path: dns-api-spec.yml
    sha256: 7394f7aa9836c11343867b02173d7ee754cf55d658138f34fca91d565dec8e59
  ionoscloud.vm_autoscaling.v1.yml:
    as: autoscaling
    git: https://github.com/ionos-cloud/sdk-go-vm-autoscaling
    commit: d6b86b6f49af1d4dac776ad61cabfaa3c2fe2560
    path: api/openapi.yaml
    sha256: d82f17af12322c548e11da7ed07f1b0727c6e3bf50239b16454dd9cce0cbbd39

arguments:
  token:
    description: A bearer token. It is used in place of a username and password.
    variable: IONOS_TOKEN
    sensitive: true
  username:
    description: The user to sign in as.
    variable: IONOS_USERNAME
  password:
    description: That user's password.
    variable: IONOS_PASSWORD
    sensitive: true
  contract_number:
    description: The contract to act for, if the user has several.
    variable: IONOS_CONTRACT_NUMBER
  endpoint:
    description: One address for all products, in place of the address that each has.
    variable: IONOS_API_URL
  insecure:
    description: Keeps TLS, but accepts any certificate.
    type: bool

api:
  envelope: properties
  short_ids: true
  # At the default depth, the items of a list are mere links.
  read_parameters: { depth: "1" }
  request_status: { field: metadata.status, done: DONE, failed: FAILED, message: metadata.message }
  headers:
    arguments: { x-contract-number: contract_number }
  auth:
    - bearer: { token: token }
    - basic: { username: username, password: password }

habits:
  blocks: true
  timeouts: { all: 1h, with_default: true }
  wait:
    on: metadata.state
    pending: [BUSY, DEPLOYING, UPDATING, DESTROYING, PROVISIONING]
    failed: [FAILED]
  fields:
    metadata: { mode: output, volatile: true }
    href: { omit: true }

emulator:
  token: emulated
  environment:
    IONOS_API_URL: http://{address}
    IONOS_TOKEN: emulated
  uuids: true
  cascades: true
  real_ids: "[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
