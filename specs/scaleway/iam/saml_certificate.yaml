api: /iam/v1alpha1/saml-certificates/{certificate_id}
create: AddSamlCertificate
list: none
uses: [iam.GetOrganizationSaml]
fields:
  saml_id: { mode: kept, replace: always, sample: ["${scaleway_iam_saml}"] }
  type: { sample: [signing] }
extra:
  organization_id:
    fallback: organization_id
    replace: always
    sample: []
    description: The organization whose single sign-on takes the certificate, unless `saml_id` is set.
