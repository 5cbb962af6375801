api: /containerregistries/registries/{registryId}/tokens/{tokenId}
fields:
  expiryDate: { mode: owned }
  scopes: { name: scopes, sample: [null, [{ name: shop, type: repository, actions: [pull, push] }]] }
extra:
  save_password_to_file: { sample: [], description: "A file that gets the password, when the token is created and never later." }
