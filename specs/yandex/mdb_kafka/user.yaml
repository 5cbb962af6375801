api: yandex.cloud.mdb.kafka.v1.UserService
lock: cluster_id
