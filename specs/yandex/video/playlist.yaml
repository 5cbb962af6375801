api: yandex.cloud.video.v1.PlaylistService
official: false
fields:
  items: { name: items, mode: owned }
  style_preset_id: { mode: kept }
