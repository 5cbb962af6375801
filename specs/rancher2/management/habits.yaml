fields:
  rules: { name: rules, mode: owned }
  "*.nonResourceURLs": { name: non_resource_urls }

  # The server refuses to change whom a binding is about, or what it gives.
  roleTemplateName: { name: role_template_id, replace: always, sample: ["${rancher2_role_template}"] }
  userName: { name: user_id, replace: always }
  userPrincipalName: { name: user_principal_id, replace: always }
  groupName: { name: group_id, replace: always }
  groupPrincipalName: { name: group_principal_id, replace: always }
