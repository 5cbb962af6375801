api: /iam/v1alpha1/organizations/{organization_id}/saml
description: Turns on single sign-on for an organization.
get: GetOrganizationSaml
create: EnableOrganizationSaml
delete: hook
uses: [iam.DeleteSaml]
fields:
  # The API reads by organization, so only those of the default one can be imported by their own id.
  organization_id: { fallback: organization_id }
  service_provider: { syntax: nested }
