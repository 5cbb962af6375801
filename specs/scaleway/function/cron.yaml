api: /functions/v1beta1/regions/{region}/crons/{cron_id}
data_source: false
fields:
  function_id: { mode: required }
  schedule: { mode: required, sample: [5 4 * * *, 0 0 * * *] }
  args: { mode: required, sample: ['{"size":1}', '{"size":2}'] }
