api: yandex.cloud.iam.v1.RoleService
query: Get
description: A role, by its id.
fields:
  role_id: { sample: [viewer] }
