api: yandex.cloud.baremetal.v1alpha.ImageService
fields:
  uri: { sample: ["https://storage.yandexcloud.net/example/boot.iso"] }
