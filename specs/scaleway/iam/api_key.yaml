api: /iam/v1alpha1/api-keys/{access_key}
fields:
  application_id: { sample: ["${scaleway_iam_application}"] }
  user_id: { sample: [null, "${scaleway_iam_user}"] }
  default_project_id: { resets: false, sample: [null, "${scaleway_account_project}"] }
  expires_at: { resets: false, sample: [null, "2099-01-01T00:00:00Z"] }
