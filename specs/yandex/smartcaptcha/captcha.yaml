api: yandex.cloud.smartcaptcha.v1.CaptchaService
id_alias: captcha_id
blocks: true
fields:
  style_json: { same_but_for: [json_layout], sample: [null, '{"focus-color":"red"}', '{"focus-color":"blue"}'] }
  security_rules: { key: name }
  "*.queries": { name: queries }
  "*.hosts": { name: hosts }
  "*.headers": { name: headers }
