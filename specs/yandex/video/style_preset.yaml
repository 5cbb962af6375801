api: yandex.cloud.video.v1.StylePresetService
official: false
fields:
  right_widgets: { name: right_widgets }
  bottom_widgets: { name: bottom_widgets }
