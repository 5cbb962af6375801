api: yandex.cloud.baremetal.v1alpha.PrivateCloudConnectionService
official: false
fields:
  name: { mode: output }
  routing_instance_id: { mode: required, sample: ["${yandex_cloudrouter_routing_instance}"] }
  vrf_id: { mode: required }
