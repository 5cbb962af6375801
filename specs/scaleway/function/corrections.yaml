- reason: Newer runtimes are in use.
  messages: [functions.Function, functions.CreateFunctionRequest, functions.UpdateFunctionRequest]
  field: runtime
  values: [go126, node26]
- reason: The arguments are any JSON object.
  messages: [functions.Cron, functions.CreateCronRequest, functions.UpdateCronRequest]
  field: args
  type: json
