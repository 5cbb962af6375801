api: yandex.cloud.video.v1.StreamLineService
official: false
