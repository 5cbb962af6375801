api: none
query: hook
description: The chain and the private key of a certificate.
uses: [yandex.cloud.certificatemanager.v1.CertificateService, yandex.cloud.certificatemanager.v1.CertificateContentService]
extra:
  certificate_id: { mode: kept, read: hook, excludes: [name], description: The id of the certificate., sample: ["${yandex_cm_certificate}"] }
  name: { description: "The name of the certificate, in place of its id." }
  folder_id: { fallback: folder_id, description: The folder in which `name` is looked up. }
  wait_validation: { type: bool, description: Waits while the certificate is being validated or renewed. }
  private_key_format: { description: "`PKCS1` or `PKCS8`." }
  certificates: { type: strings, mode: output, read: hook, description: "The certificate and then its chain, in PEM." }
  private_key: { mode: output, read: hook, sensitive: true, description: "The private key, in PEM." }
  id: { mode: output, read: hook, description: The id of the certificate. }
