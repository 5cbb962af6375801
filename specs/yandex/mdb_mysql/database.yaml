api: yandex.cloud.mdb.mysql.v1.DatabaseService
lock: cluster_id
