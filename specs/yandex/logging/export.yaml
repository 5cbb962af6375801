api: yandex.cloud.logging.v1.ExportService
official: false
blocks: false
iam: [binding, member]
fields:
  sink_id: { sample: ["${yandex_logging_sink}"] }
  group_id: { sample: ["${yandex_logging_group}"] }
