api: yandex.cloud.cloudrouter.v1.RoutingInstanceService
official: false
fields:
  labels: { mode: owned }
  vpc_info: { mode: owned, key: vpc_network_id }
  vpc_info.az_infos: { name: az_infos, mode: owned, set: true }
  vpc_info.az_infos.manual_info: { flatten: true }
  vpc_info.az_infos.manual_info.az_id: { sample: [ru-central1-a, ru-central1-b] }
  vpc_info.az_infos.manual_info.prefixes: { set: true, sample: [[10.1.0.0/24], [10.1.0.0/24, 10.2.0.0/24]] }
  cic_private_connection_info: { mode: owned, set: true }
