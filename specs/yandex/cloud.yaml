title: Yandex Cloud
version: 0.1.0
address: provgen/yandex
official: yandex-cloud/yandex
docs_site: https://yandex.cloud

sources:
  yandexcloud.whl:
    pypi: yandexcloud
    version: 0.418.0
    sha256: 0cfe5fc17d4e9e931964577eaf9fe106ca48205d9f75f99996c7a39171285403
  googleapis-common-protos.whl:
    pypi: googleapis-common-protos
    version: 1.76.0
    sha256: 59e13344a9f3651aa201a03e2bee815a3bf43a4baf1f9ff8a9b62a840ce25fac

protobuf:
  # Compute, VPC and the network load balancer state their constraints nowhere else.
  constraints_in_comments: true
  options:
    required: yandex.cloud.required
    pattern: yandex.cloud.pattern
    value: yandex.cloud.value
    length: yandex.cloud.length
    size: yandex.cloud.size
    unique: yandex.cloud.unique
    map_key: yandex.cloud.map_key
    exactly_one: yandex.cloud.exactly_one
    operation: yandex.cloud.api.operation

arguments:
  token:
    description: An IAM token, or an OAuth token to exchange for one.
    variable: YC_TOKEN
    sensitive: true
  service_account_key_file:
    description: A service account's authorized key, as the path of its JSON file or as the JSON itself.
    variable: YC_SERVICE_ACCOUNT_KEY_FILE
    sensitive: true
    excludes: token
  cloud_id:
    description: The cloud in which folders are made and looked up, unless they name another.
    variable: YC_CLOUD_ID
    scope: true
  folder_id:
    description: The folder in which objects are made and looked up, unless they name another.
    variable: YC_FOLDER_ID
    scope: true
  organization_id:
    description: The organization in which objects are made and looked up, unless they name another.
    variable: YC_ORGANIZATION_ID
    scope: true
  zone:
    description: The availability zone in which objects are made, unless they name another.
    variable: YC_ZONE
    scope: true
  region_id:
    description: The region in which objects are made, unless they name another.
    variable: YC_REGION
    default: ru-central1
    scope: true
  endpoint:
    description: The host and port that list the API's other endpoints.
    variable: YC_ENDPOINT
    default: api.cloud.yandex.net:443
  plaintext:
    description: Turns TLS off, for every endpoint.
    type: bool
    variable: YC_PLAINTEXT
  insecure:
    description: Keeps TLS, but accepts any certificate.
    type: bool
    variable: YC_INSECURE
  max_retries:
    description: How many attempts a call gets in all, while the API is unavailable.
    type: integer
    default: 5
  storage_endpoint:
    description: The address of Object Storage's S3 API.
    variable: YC_STORAGE_ENDPOINT_URL
    default: storage.yandexcloud.net
  storage_access_key:
    description: The id of a static key for the S3 API, which otherwise gets the provider's IAM token.
    variable: YC_STORAGE_ACCESS_KEY
  storage_secret_key:
    description: That key's secret.
    variable: YC_STORAGE_SECRET_KEY
    sensitive: true
  shared_credentials_file:
    description: An INI file that gives `storage_access_key` and `storage_secret_key` where they are not set.
  profile:
    description: The section of that file to read.
    default: default

uses:
  - yandex.cloud.iam.v1.IamTokenService
  - yandex.cloud.resourcemanager.v1.FolderService
  - yandex.cloud.storage.v1.BucketService

habits:
  owned: [description, "*_id"]
  fields:
    cloud_id: { fallback: cloud_id }
    folder_id: { fallback: folder_id }
    organization_id: { fallback: organization_id }
    region_id: { fallback: region_id }
    zone_id: { fallback: zone }
    updated_at: { volatile: true }

emulator:
  token: t1.emulator.token
  environment:
    YC_ENDPOINT: "{address}"
    YC_METADATA_ADDR: "{address}"
    YC_STORAGE_ENDPOINT_URL: "{address}/s3"
    YC_PLAINTEXT: "true"
    YC_TOKEN: t1.emulator.token
    YC_ORGANIZATION_ID: emu0organization0000
    YC_CLOUD_ID: emu0cloud00000000000
    YC_FOLDER_ID: emu0folder0000000000
    YC_ZONE: ru-central1-a
  objects:
    yandex.cloud.resourcemanager.v1.CloudService:
      { id: emu0cloud00000000000, organization_id: emu0organization0000, name: default }
    yandex.cloud.resourcemanager.v1.FolderService:
      { id: emu0folder0000000000, cloud_id: emu0cloud00000000000, name: default, status: ACTIVE }
  unordered: [filesystems, network_ids, product_ids, rules.direction, secondary_disks, security_group_ids, static_routes]
  loose_references: ["source_*", instance_ids]
  real_ids: "[a-z0-9]{20}"

api:
  request_suffix: spec
  move_prefix: destination
  busy_messages: [conflicting operation]
  public_services: [yandex.cloud.endpoint.ApiEndpointService, yandex.cloud.iam.v1.IamTokenService]
  operations: { poll: yandex.cloud.operation.OperationService.Get, tolerated_misses: 3 }
  grants: { read: ListAccessBindings, write: UpdateAccessBindings }
  headers:
    idempotency_key: idempotency-key
    request_id: x-request-id
    trace_id: x-client-trace-id
    quoted: [x-request-id, x-server-trace-id]
    poll_interval: x-operation-poll-interval
  discovery:
    method: yandex.cloud.endpoint.ApiEndpointService.List
    ids:
      yandex.cloud.ai.assistants: ai-assistants
      yandex.cloud.ai.files: ai-files
      yandex.cloud.airflow: managed-airflow
      yandex.cloud.apploadbalancer: alb
      yandex.cloud.audittrails: audittrails
      yandex.cloud.backup: backup
      yandex.cloud.baremetal: baremetal
      yandex.cloud.billing: billing
      yandex.cloud.cdn: cdn
      yandex.cloud.certificatemanager: certificate-manager
      yandex.cloud.certificatemanager.v1.CertificateContentService: certificate-manager-data
      yandex.cloud.cic: cic
      yandex.cloud.clouddesktop: clouddesktops
      yandex.cloud.cloudregistry: cloud-registry
      yandex.cloud.cloudrouter: cloudrouter
      yandex.cloud.compute: compute
      yandex.cloud.connectionmanager: connection-manager
      yandex.cloud.containerregistry: container-registry
      yandex.cloud.datacatalog: datacatalog
      yandex.cloud.dataproc: dataproc
      yandex.cloud.datasphere: datasphere
      yandex.cloud.datatransfer: datatransfer
      yandex.cloud.dns: dns
      yandex.cloud.gitlab: gitlab
      yandex.cloud.iam: iam
      yandex.cloud.iot.broker: iot-broker
      yandex.cloud.iot.devices: iot-devices
      yandex.cloud.k8s: managed-kubernetes
      yandex.cloud.kms: kms
      yandex.cloud.kms.v1.SymmetricCryptoService: kms-crypto
      yandex.cloud.loadbalancer: load-balancer
      yandex.cloud.loadtesting: loadtesting
      yandex.cloud.lockbox: lockbox
      yandex.cloud.lockbox.v1.PayloadService: lockbox-payload
      yandex.cloud.logging: logging
      yandex.cloud.marketplace: marketplace
      yandex.cloud.mdb.clickhouse: managed-clickhouse
      yandex.cloud.mdb.greenplum: managed-greenplum
      yandex.cloud.mdb.kafka: managed-kafka
      yandex.cloud.mdb.mongodb: managed-mongodb
      yandex.cloud.mdb.mysql: managed-mysql
      yandex.cloud.mdb.opensearch: managed-opensearch
      yandex.cloud.mdb.postgresql: managed-postgresql
      yandex.cloud.mdb.redis: managed-redis
      yandex.cloud.mdb.spqr: managed-spqr
      yandex.cloud.metastore: managed-metastore
      yandex.cloud.monitoring: monitoring
      yandex.cloud.operation: operation
      yandex.cloud.organizationmanager: organization-manager
      yandex.cloud.resourcemanager: resource-manager
      yandex.cloud.serverless.apigateway: serverless-apigateway
      yandex.cloud.serverless.containers: serverless-containers
      yandex.cloud.serverless.eventrouter: serverless-eventrouter
      yandex.cloud.serverless.functions: serverless-functions
      yandex.cloud.serverless.mcpgateway: serverless-mcp-gateway
      yandex.cloud.serverless.mdbproxy: mdbproxy
      yandex.cloud.serverless.triggers: serverless-triggers
      yandex.cloud.serverless.workflows: serverless-workflows
      yandex.cloud.smartcaptcha: smart-captcha
      yandex.cloud.smartwebsecurity: smart-web-security
      yandex.cloud.spark: managed-spark
      yandex.cloud.storage: storage-api
      yandex.cloud.trino: managed-trino
      yandex.cloud.video: video
      yandex.cloud.vpc: vpc
      yandex.cloud.ydb: ydb
      yandex.cloud.ytsaurus: managed-ytsaurus
