api: /containerregistries/registries/{registryId}/tokens/{tokenId}
fields:
  expiryDate: { mode: owned }
  scopes: { name: scopes, sample: [null, [{ name: shop, type: repository, actions: [pull, push] }]] }
