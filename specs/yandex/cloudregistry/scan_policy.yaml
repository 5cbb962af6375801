api: yandex.cloud.cloudregistry.v1.ScanPolicyService
id_alias: scan_policy_id
fields:
  registry_id: { sample: ["${yandex_cloudregistry_registry}"] }
  scan_lang_packages: { read: scan_policy_options.scan_lang_packages }
  scan_policy_options: { mode: output, follows: [scan_lang_packages] }
