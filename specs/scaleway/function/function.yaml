api: /functions/v1beta1/regions/{region}/functions/{function_id}
name: function
uses: [functions.GetFunctionUploadUrl, functions.GetNamespace]
# A function with no code yet goes into `error` at any update.
wait: { on: status, pending: [creating, pending, deleting], doubtful: [error], message: error_message }
fields:
  namespace_id: { mode: required, sample: ["${scaleway_function_namespace}"] }
  runtime: { mode: required, sample: [node22, node26] }
  handler: { mode: required, sample: [handler.handle, index.handle] }
  privacy: { mode: required }
  min_scale: { default: 0, sample: [null, 1] }
  max_scale: { default: 20, sample: [null, 5] }
  memory_limit: { default: 256, sample: [null, 512] }
  timeout: { as: seconds, default: 300, sample: [null, 60] }
  http_option: { default: enabled }
  sandbox: { resets: false }
  private_network_id: { mode: owned }
  redeploy: { omit: true }
  cpu_limit: { follows: [memory_limit] }
  status: { volatile: true }
  ready_at: { volatile: true }
  build_message: { volatile: true }
  error_message: { volatile: true }
  runtime_message: { volatile: true }
extra:
  zip_file: { update: hook, sample: [], description: The path of a zip archive with the function's code. }
  zip_hash: { update: hook, description: "Any text that changes with the archive, such as its `filesha256`. A change uploads it anew." }
  deploy: { type: bool, default: false, update: hook, sample: [], description: Builds and deploys the code after each upload. }
  project_id: { mode: kept, read: hook, replace: always, sample: [null, "${scaleway_function_namespace.project_id}"], description: "The function's project, which must be that of its namespace." }
  organization_id: { mode: output, read: hook, description: The organization of its namespace. }
