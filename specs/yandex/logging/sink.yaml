api: yandex.cloud.logging.v1.SinkService
blocks: false
iam: [binding, member]
