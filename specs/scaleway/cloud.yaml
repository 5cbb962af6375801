title: Scaleway
version: 0.1.0
address: provgen/scaleway
official: scaleway/scaleway
docs_site: https://www.scaleway.com

sources:
  scaleway.account.v3.yml:
    as: account
    git: https://github.com/redscaresu/mockway
    commit: d95e5b42249c5bfbf8f6962a8e42631f88440a34
    path: specs/scaleway.account.v3.ProjectApi.yml
    sha256: 263c734d7c536bc5700fb99d883d389b1663af05b3256e0c4c646c0f76a8f16c
  scaleway.baremetal.v1.yml:
    as: baremetal
    git: https://github.com/Qovery/scaleway-api-rs
    commit: 876bc24dbf0c1f3e6aff4f593d3c5c8fbdda6dda
    path: .generation/scaleway.baremetal.v1.Api.yml
    sha256: 5794a058b52bd6d6edc4fc7e871e6f9db5c42b3cafa7f1c4993db7a36a5f9b01
  scaleway.block.v1.yml:
    as: block
    git: https://github.com/BiBzz/aioscaleway
    commit: 47317cfb0770a61a294e22543ccc775807f2f04e
    path: specs/scaleway.block.v1.Api.yml
  scaleway.containers.v1.yml:
    as: containers
    git: https://github.com/api-evangelist/scaleway
    commit: 04aa30a9165619e17d9e9f2f6d4774bbe5494578
    path: openapi/_original/scaleway-serverless-containers-openapi.yml
    sha256: 067e8747ab15f1d103ef2d5b47d44315704c2213b3a82de76bcf6dafaa0ed8ec
  scaleway.domain.v2beta1.yml:
    as: domain
    git: https://github.com/Qovery/scaleway-api-rs
    commit: 876bc24dbf0c1f3e6aff4f593d3c5c8fbdda6dda
    path: .generation/scaleway.domain.v2beta1.Api.yml
    sha256: 313b7f2e3ab14c2c6975b7563e8239185c755116344d061b83ffb25733e26983
  scaleway.flexible_ip.v1alpha1.yml:
    as: flexible_ip
    git: https://github.com/Qovery/scaleway-api-rs
    commit: 876bc24dbf0c1f3e6aff4f593d3c5c8fbdda6dda
    path: .generation/scaleway.flexible_ip.v1alpha1.Api.yml
    sha256: 9d793a4c3c63d7d81e3476b3e09095ed99399b222ddf281f2d335b7a8d9b6a88
  scaleway.functions.v1beta1.yml:
    as: functions
    git: https://github.com/api-evangelist/scaleway
    commit: 04aa30a9165619e17d9e9f2f6d4774bbe5494578
    path: openapi/_original/scaleway-serverless-functions-openapi.yml
    sha256: 8c4d60645a4ed6c75d207e9a37c23251c3a43cb7b24b576d84848a85d9f22ea8
  scaleway.iam.v1alpha1.yml:
    as: iam
    git: https://github.com/api-evangelist/scaleway
    commit: 04aa30a9165619e17d9e9f2f6d4774bbe5494578
    path: openapi/_original/scaleway-iam-openapi.yml
    sha256: 664938530175c1d17d8a5cae574e2a41310a9daf372dfef17a3774db28b22830
  scaleway.instance.v1.yml:
    as: instance
    git: https://github.com/api-evangelist/scaleway
    commit: 04aa30a9165619e17d9e9f2f6d4774bbe5494578
    path: openapi/_original/scaleway-instance-openapi.yml
    sha256: 83d36089732e00bdbd8027ba7b9b59b262ba1da185528f345955d19827a25f00
  scaleway.ipam.v1.yml:
    as: ipam
    git: https://github.com/BiBzz/aioscaleway
    commit: 47317cfb0770a61a294e22543ccc775807f2f04e
    path: specs/scaleway.ipam.v1.Api.yml
  scaleway.k8s.v1.yml:
    as: k8s
    git: https://github.com/api-evangelist/scaleway
    commit: 04aa30a9165619e17d9e9f2f6d4774bbe5494578
    path: openapi/_original/scaleway-kubernetes-openapi.yml
    sha256: 2ad565c606a125a1f903b3a8ad282a46e3c4db9f2c8116a940ca693d76098a08
  scaleway.lb.v1.yml:
    as: lb
    git: https://github.com/api-evangelist/scaleway
    commit: 04aa30a9165619e17d9e9f2f6d4774bbe5494578
    path: openapi/_original/scaleway-load-balancer-openapi.yml
    sha256: 15fdf6e88c72770d6f6cf5015beb1be4008dce5548e9756921b76a2471c219bf
  scaleway.marketplace.v2.yml:
    as: marketplace
    git: https://github.com/redscaresu/mockway
    commit: d95e5b42249c5bfbf8f6962a8e42631f88440a34
    path: specs/scaleway.marketplace.v2.Api.yml
    sha256: ba5797915714589eacce7375bf38a7bc8d262ad4f27373eb6ff96fb3913a323c
  scaleway.rdb.v1.yml:
    as: rdb
    git: https://github.com/api-evangelist/scaleway
    commit: 04aa30a9165619e17d9e9f2f6d4774bbe5494578
    path: openapi/_original/scaleway-database-openapi.yml
    sha256: a92ed93913995022caf055ddbbcd8065f863235a5ea973a4d5c1f402d9d292ee
  scaleway.redis.v1.yml:
    as: redis
    git: https://github.com/redscaresu/mockway
    commit: d95e5b42249c5bfbf8f6962a8e42631f88440a34
    path: specs/scaleway.redis.v1.Api.yml
    sha256: 81b108fa0eadbf21c51317eff1fdbdbe5edbf52208172a930f39aaf81da74b77
  scaleway.registry.v1.yml:
    as: registry
    git: https://github.com/redscaresu/mockway
    commit: d95e5b42249c5bfbf8f6962a8e42631f88440a34
    path: specs/scaleway.registry.v1.Api.yml
    sha256: a15ea520aa991d2d72dff952166d286263c6c0f0d94f97ad8e765be9d59c8a2a
  scaleway.secret_manager.v1beta1.yml:
    as: secret
    git: https://github.com/api-evangelist/scaleway
    commit: 04aa30a9165619e17d9e9f2f6d4774bbe5494578
    path: openapi/_original/scaleway-secret-manager-openapi.yml
    sha256: f951be2c5050b597b57ae6ed7c16a52d2304305d68374bc5d78955811e662c71
  scaleway.transactional_email.v1alpha1.yml:
    as: tem
    git: https://github.com/api-evangelist/scaleway
    commit: 04aa30a9165619e17d9e9f2f6d4774bbe5494578
    path: openapi/_original/scaleway-transactional-email-openapi.yml
    sha256: 9157a78aa598728ebabc800180764d7e86341a7d82f16586f58fa80b6fd2103a
  scaleway.vpc.v2.yml:
    as: vpc
    git: https://github.com/api-evangelist/scaleway
    commit: 04aa30a9165619e17d9e9f2f6d4774bbe5494578
    path: openapi/_original/scaleway-vpc-openapi.yml
    sha256: 6b01cae68552605b491cd8f90a7554756bf81e43ce407c01b702100f1d63b9d5

arguments:
  access_key:
    description: The API key's access key. Calls need only its secret key.
    variable: SCW_ACCESS_KEY
    pattern: SCW[A-Z0-9]{17}
  secret_key:
    description: The API key's secret key.
    variable: SCW_SECRET_KEY
    sensitive: true
    pattern: &uuid "[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
  project_id:
    description: The project in which objects are made and looked up, unless they name another.
    variable: SCW_DEFAULT_PROJECT_ID
    scope: true
    pattern: *uuid
  organization_id:
    description: The organization in which objects are made and looked up, unless they name another.
    variable: SCW_DEFAULT_ORGANIZATION_ID
    scope: true
    pattern: *uuid
  region:
    description: The region of regional objects, unless they name another. It does not follow `zone`.
    variable: SCW_DEFAULT_REGION
    default: fr-par
    scope: true
    pattern: "[a-z]{2}-[a-z]{3}"
  zone:
    description: The zone of zonal objects, unless they name another.
    variable: SCW_DEFAULT_ZONE
    default: fr-par-1
    scope: true
    pattern: "[a-z]{2}-[a-z]{3}-[1-9]"
  api_url:
    description: The API's address.
    variable: SCW_API_URL
    default: https://api.scaleway.com
  profile:
    description: A profile of the configuration file, to use over the active one.

api:
  endpoint: api_url
  localities: [zone, region]
  busy_messages: [transient_state, tuple concurrently updated]
  auth:
    - header: { name: x-auth-token, key: secret_key }

habits:
  blocks: true
  timeouts: { all: 15m, with_default: true }
  owned: [description, tags]
  fields:
    name: { generate: tf- }
    project_id: { fallback: project_id }
    updated_at: { volatile: true }
    modification_date: { volatile: true }

emulator:
  token: &secret 00000000-0000-4000-8000-00000000cafe
  environment:
    SCW_API_URL: http://{address}
    SCW_ACCESS_KEY: SCWEMULATED000000000
    SCW_SECRET_KEY: *secret
    SCW_DEFAULT_PROJECT_ID: 00000000-0000-4000-8000-000000000001
    SCW_DEFAULT_ORGANIZATION_ID: 00000000-0000-4000-8000-000000000002
  uuids: true
  cascades: true
  real_ids: *uuid
