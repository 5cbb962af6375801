api: yandex.cloud.baremetal.v1alpha.ImageService
official: false
fields:
  uri: { sample: ["https://storage.yandexcloud.net/example/boot.iso"] }
