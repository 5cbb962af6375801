api: yandex.cloud.smartcaptcha.v1.CaptchaService
query: GetKeys
fields:
  captcha_id: { sample: ["${yandex_smartcaptcha_captcha}"] }
  server_key: { sensitive: true }
