api: yandex.cloud.organizationmanager.v1.saml.FederationService
lookup_id: federation_id
blocks: true
timeouts: { all: 1m }
fields:
  description: { mode: owned }
  labels: { mode: owned }
