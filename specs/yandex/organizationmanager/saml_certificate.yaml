api: yandex.cloud.organizationmanager.v1.saml.CertificateService
official: false
fields:
  federation_id: { sample: ["${yandex_organizationmanager_saml_federation}"] }
  data: { same_but_for: [whitespace] }
