api: management.cattle.io/OIDCClient
name: oidc_client
fields:
  spec.redirectURIs: { name: redirect_uris }
  spec.refreshTokenExpirationSeconds: { default: 86400 }
  spec.tokenExpirationSeconds: { default: 3600 }
