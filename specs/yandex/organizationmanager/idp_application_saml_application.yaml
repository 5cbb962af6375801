api: yandex.cloud.organizationmanager.v1.idp.application.saml.ApplicationService
id_alias: application_id
fields:
  security_settings.signature_certificate_id: { mode: kept }
  attribute_mapping.name_id.value: { follows: [format] }
