api: scheduler/Job
fields:
  jobId: { name: name, mode: required }
  name: { omit: true }
  location: { name: region, fallback: region }
  schedule: { sample: ["*/5 * * * *", "0 3 * * *"] }
  timeZone: { default: Etc/UTC, sample: [null, Europe/Paris] }
  httpTarget: { mode: owned, sample: [{ uri: "https://example.com/one" }] }
  httpTarget.httpMethod: { mode: kept }
  httpTarget.headers: { mode: kept }
  pubsubTarget.topicName: { names: "projects/{project}/topics/{topic}" }
  state: { follows: [paused] }
  userUpdateTime: { volatile: true }
  scheduleTime: { volatile: true }
extra:
  paused:
    type: bool
    mode: kept
    switch: { on: PauseJob, off: ResumeJob, when: [state, PAUSED] }
    description: Whether the job is paused.
