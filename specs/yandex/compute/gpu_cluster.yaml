api: yandex.cloud.compute.v1.GpuClusterService
id_alias: gpu_cluster_id
iam: [binding]
timeouts: { all: 30m }
fields:
  name: { mode: kept }
  description: { mode: kept }
  labels: { mode: kept }
  interconnect_type: { default: INFINIBAND }
  status: { case: upper }
