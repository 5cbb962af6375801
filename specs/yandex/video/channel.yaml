api: yandex.cloud.video.v1.ChannelService
official: false
iam: [binding, member]
fields:
  default_style_preset_id: { mode: kept, sample: [null, example-preset, other-preset] }
