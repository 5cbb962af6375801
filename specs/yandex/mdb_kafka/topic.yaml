api: yandex.cloud.mdb.kafka.v1.TopicService
uses: [ClusterService]
lock: cluster_id
fields:
  name: { mode: required }
