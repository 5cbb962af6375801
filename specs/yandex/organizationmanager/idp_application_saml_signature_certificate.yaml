api: yandex.cloud.organizationmanager.v1.idp.application.saml.SignatureCertificateService
id_alias: signature_certificate_id
fields:
  application_id: { sample: ["${yandex_organizationmanager_idp_application_saml_application}"] }
