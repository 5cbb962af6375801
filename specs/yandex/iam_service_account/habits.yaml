blocks: true
uses: [yandex.cloud.lockbox.v1.SecretService, yandex.cloud.lockbox.v1.PayloadService]
fields:
  service_account_id: { mode: required, sample: ["${yandex_iam_service_account}"] }
  # It would show as drift after every use.
  last_used_at: { omit: true }
extra:
  pgp_key:
    replace: always
    excludes: [output_to_lockbox]
    description: An OpenPGP public key, in Base64 or ASCII armour. With it, the state holds the secret only encrypted.
    sample:
      - null
      - >-
        mDMEazj10hYJKwYBBAHaRw8BAQdAPtP9N79wc1OwqCauhLLlDRgRM5hgMBIxGnFg5rvvZCi0B0V4YW1wbGWIkAQTFggAOBYhBH/qo3T3
        zugz5BY4XAUYFnMVqk16BQJrOPXSAhsDBQsJCAcCBhUKCQgLAgQWAgMBAh4BAheAAAoJEAUYFnMVqk167acA/RDDIjlSaEhK+TXf7sPr
        RgcGxgWkNxOdosplJYKq5BtZAPwLYHdwHyrNpql/erSScrLXiV+ief6fIz7Km22Q/xmEALg4BGs49dISCisGAQQBl1UBBQEBB0D4H3A0
        Yz0Ef2z81PXsnaCGh3VrqOE39cbqOfnrX6jHNAMBCAeIeAQYFggAIBYhBH/qo3T3zugz5BY4XAUYFnMVqk16BQJrOPXSAhsMAAoJEAUY
        FnMVqk16rlUA/3rwVXRS9URXrKB1cLw+7aWTSg5mnEUlbZA+D3FcLZIVAP91JxuxHc4qXrbfLZ2wQekBTX9gVUZqOWjkWigJCSwADQ==
  key_fingerprint: { mode: output, read: hook, remembered: true, description: The fingerprint of `pgp_key`. }
  output_to_lockbox:
    type: block
    update: hook
    description: Keeps the secret in a new version of a Lockbox secret, instead of in the state.
  output_to_lockbox.secret_id: { mode: required, description: The id of the Lockbox secret., sample: [first-secret, second-secret] }
  output_to_lockbox_version_id:
    mode: output
    read: hook
    follows: [output_to_lockbox]
    description: The Lockbox version that holds the secret. It is destroyed with the key.
