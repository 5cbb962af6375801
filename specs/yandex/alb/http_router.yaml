api: yandex.cloud.apploadbalancer.v1.HttpRouterService
fields:
  # They are resources of their own.
  virtual_hosts: { omit: true }
