api: /iam/v1alpha1/applications/{application_id}
fields:
  organization_id: { fallback: organization_id }
