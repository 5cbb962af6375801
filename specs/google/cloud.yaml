title: Google Cloud
version: 0.1.0
address: provgen/google
official: hashicorp/google
docs_site: https://cloud.google.com

sources:
  google-proto-files.tgz:
    npm: google-proto-files
    version: 6.0.1
    sha256: 711763f77ea15bbc7436aac53db013b421d2c7b86ae27f4013723970ce54a96e
    path: .
  own: { path: _spec }

protobuf:
  rest:
    alloydb: google/cloud/alloydb/v1
    artifactregistry: google/devtools/artifactregistry/v1
    compute: google/cloud/compute/v1
    container: google/container/v1
    iam: google/iam/admin/v1
    iamcredentials: google/iam/credentials/v1
    pubsub: google/pubsub/v1
    resourcemanager: google/cloud/resourcemanager/v3
    run: google/cloud/run/v2
    scheduler: google/cloud/scheduler/v1
    secretmanager: google/cloud/secretmanager/v1
    servicenetworking: servicenetworking
  iam_mixin: [pubsub]

channels:
  beta:
    rest:
      alloydb: google/cloud/alloydb/v1beta
      compute: google/cloud/compute/v1beta
      container: google/container/v1beta1
      scheduler: google/cloud/scheduler/v1beta1

arguments:
  project: { description: The project of resources that name none., variable: GOOGLE_PROJECT, scope: true }
  region: { description: The region of resources that name none. It defaults to that of `zone`., variable: GOOGLE_REGION, scope: true }
  zone: { description: The zone of clusters that name no location., variable: GOOGLE_ZONE, scope: true }
  access_token: { description: "An OAuth 2 access token, or the path of a file with one.", variable: GOOGLE_OAUTH_ACCESS_TOKEN, sensitive: true }
  credentials:
    description: A service account's key, or other credentials, as JSON or as the path of a JSON file.
    variable: GOOGLE_CREDENTIALS
    sensitive: true
    excludes: access_token
  impersonate_service_account: { description: The service account to act as., variable: GOOGLE_IMPERSONATE_SERVICE_ACCOUNT }
  impersonate_service_account_delegates: { description: The chain of accounts that leads to that one., type: strings }
  scopes: { description: The OAuth 2 scopes to ask for. The default is cloud-platform and userinfo.email., type: strings }
  user_project_override: { description: "Charges quota to `billing_project`, or else to `project`.", type: bool, variable: USER_PROJECT_OVERRIDE }
  billing_project: { description: The project for `user_project_override`., variable: GOOGLE_BILLING_PROJECT }
  request_reason: { description: Why the calls are made. Audit logs show it., variable: CLOUDSDK_CORE_REQUEST_REASON }
  default_labels: { description: Labels for every resource that has any., type: map, scope: true }
  add_terraform_attribution_label: { description: Adds the label `goog-terraform-provisioned`., type: bool, default: true }
  terraform_attribution_label_addition_strategy:
    description: "`CREATION_ONLY` adds that label to new resources, and `PROACTIVE` to all."
    default: CREATION_ONLY
    pattern: CREATION_ONLY|PROACTIVE
  deletion_policy: { description: The `deletion_policy` of resources that have none., pattern: DELETE|PREVENT|ABANDON }
  endpoint: { description: "An address for every API, in which `{host}` stands for that API's own host.", variable: GOOGLE_ENDPOINT }
  alloydb_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_ALLOYDB_CUSTOM_ENDPOINT }
  artifact_registry_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_ARTIFACT_REGISTRY_CUSTOM_ENDPOINT }
  cloud_run_v2_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_CLOUD_RUN_V2_CUSTOM_ENDPOINT }
  cloud_scheduler_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_CLOUD_SCHEDULER_CUSTOM_ENDPOINT }
  compute_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_COMPUTE_CUSTOM_ENDPOINT }
  container_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_CONTAINER_CUSTOM_ENDPOINT }
  iam_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_IAM_CUSTOM_ENDPOINT }
  iam_credentials_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT }
  pubsub_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_PUBSUB_CUSTOM_ENDPOINT }
  resource_manager_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_RESOURCE_MANAGER_CUSTOM_ENDPOINT }
  secret_manager_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_SECRET_MANAGER_CUSTOM_ENDPOINT }
  service_networking_custom_endpoint: { description: "That API's address, with its version.", variable: GOOGLE_SERVICE_NETWORKING_CUSTOM_ENDPOINT }

api:
  busy_messages: [operationInProgress, resourceNotReady, incompatible operation]
  headers:
    arguments: { x-goog-user-project: billing_project, x-goog-request-reason: request_reason }
  deletion_policy: deletion_policy
  label_maps:
    labels: &labels
      effective: effective_labels
      managed: terraform_labels
      defaults: default_labels
      on_creation: first_labels
    resource_labels: *labels
    annotations: { effective: effective_annotations }

habits:
  blocks: true
  plural_blocks: true
  timeouts: { all: 20m }
  owned: [description, displayName]
  fields:
    satisfiesPzs: { omit: true }
    satisfiesPzi: { omit: true }

emulator:
  token: emulated
  # The official provider sends this flag of its own with every network.
  dropped_members: [deleteBgpAlwaysCompareMed]
  unordered: [allowedPersistenceRegions, "*Ranges", sourceTags, targetTags]
  environment:
    GOOGLE_ENDPOINT: "http://{address}/{host}"
    GOOGLE_OAUTH_ACCESS_TOKEN: emulated
    GOOGLE_PROJECT: emulated-project
    GOOGLE_REGION: us-central1
    GOOGLE_ZONE: us-central1-a
    GCE_METADATA_HOST: "{address}"
