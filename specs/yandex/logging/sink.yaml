api: yandex.cloud.logging.v1.SinkService
official: false
blocks: false
iam: [binding, member]
