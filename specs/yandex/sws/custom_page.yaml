api: yandex.cloud.smartwebsecurity.v1.custom_page.CustomPageService
official: false
blocks: false
fields:
  name: { mode: required }
  headers: { mode: owned }
