api: yandex.cloud.backup.v1.PolicyService
lookup_id: policy_id
fields:
  settings: { flatten: true }
  settings.compression: { default: NORMAL }
  settings.format: { default: AUTO }
  settings.cbt: { default: DO_NOT_USE }
  settings.multi_volume_snapshotting_enabled: { default: true }
  settings.silent_mode_enabled: { default: true }
  settings.fast_backup_enabled: { default: true }
  settings.sector_by_sector: { default: false }
  settings.validation_enabled: { default: false }
  settings.lvm_snapshotting_enabled: { default: false }
  settings.file_filters: { mode: owned }
  settings.splitting: { flatten: true }
  settings.splitting.size: { name: splitting_bytes, as: text, default: "9223372036854775807" }
  settings.vss: { flatten: true }
  settings.vss.enabled: { name: vss_enabled, default: true }
  settings.vss.provider: { name: vss_provider, default: NATIVE }
  settings.archive: { flatten: true }
  settings.archive.name: { name: archive_name, default: "[Machine Name]-[Plan ID]-[Unique ID]a" }
  settings.performance_window: { flatten: true }
  settings.performance_window.enabled: { name: performance_window_enabled, default: false }

  settings.reattempts: { set: true }
  settings.reattempts.enabled: { default: true }
  settings.reattempts.max_attempts: { default: 5 }
  settings.reattempts.interval: { by_hook: true }
  settings.vm_snapshot_reattempts: { set: true }
  settings.vm_snapshot_reattempts.enabled: { default: true }
  settings.vm_snapshot_reattempts.max_attempts: { default: 5 }
  settings.vm_snapshot_reattempts.interval: { by_hook: true }

  settings.retention: { set: true }
  settings.retention.before_backup: { name: after_backup, default: true, description: "Whether the rules apply after a backup, and not before it." }
  settings.retention.rules: { name: rules, set: true, sample: [[{ max_age: 365d }], [{ max_count: 7 }]] }
  settings.retention.rules.max_age: { by_hook: true }
  settings.retention.rules.backup_set: { name: repeat_period }

  settings.scheduling:
    set: true
    sample:
      - { backup_sets: [{ execute_by_time: { type: DAILY, repeat_at: ["04:10"] } }] }
      - { backup_sets: [{ execute_by_interval: 86400 }] }
      - backup_sets:
          - execute_by_time: { type: MONTHLY, monthdays: [1], months: [6], include_last_day_of_month: true, run_later: true, weekdays: [MONDAY], repeat_every: 6h }
      - { execute_by_interval: 3600 }
      - { execute_by_time: { type: HOURLY, repeat_every: 6h } }
  settings.scheduling.enabled: { default: true }
  settings.scheduling.scheme: { default: ALWAYS_INCREMENTAL }
  settings.scheduling.weekly_backup_day: { default: MONDAY }
  settings.scheduling.rand_max_delay: { by_hook: true }
  settings.scheduling.task_failure: { omit: true }
  settings.scheduling.backup_sets: { name: backup_sets, set: true }
  settings.scheduling.backup_sets.type: { default: TYPE_AUTO }
  "*.since_last_exec_time": { by_hook: true }
  "*.backup_sets.time": { name: execute_by_time, set: true }
  "*.time.repeat_at": { by_hook: true }
  "*.time.repeat_every": { by_hook: true }
  "*.time.time_from": { omit: true }
  "*.time.time_to": { omit: true }
extra:
  settings.reattempts.interval: &pause
    description: "The pause between attempts: a count and one of `s`, `m`, `h`, `d`, `w` and `M`."
    default: 5m
    read: hook
    sample: [null, 1m, 2h]
  settings.vm_snapshot_reattempts.interval: *pause
  settings.scheduling.random_max_delay: { read: hook, default: 30m, sample: [null, 1h], description: The longest random delay of a backup. }
  settings.retention.rules.max_age: { read: hook, description: "How long a backup is kept, such as `365d`." }
  settings.scheduling.backup_sets.execute_by_interval: { type: integer, read: hook, description: The seconds from one backup to the next. }
  settings.scheduling.backup_sets.time.repeat_at: &at { type: strings, read: hook, sample: [["04:10"], ["04:10", "23:00"]], description: "Times of day, such as `04:10`." }
  settings.scheduling.backup_sets.time.repeat_every: &every { read: hook, sample: [null, 30m, 6h], description: "The time between backups, such as `6h`." }

  settings.scheduling.execute_by_interval: { type: integer, read: hook, deprecated: Use `backup_sets`., description: The seconds from one backup to the next. }
  settings.scheduling.execute_by_time: { type: block, set: true, read: hook, deprecated: Use `backup_sets`., description: When to make backups. }
  settings.scheduling.execute_by_time.type: { mode: required, sample: [DAILY, WEEKLY], description: "`HOURLY`, `DAILY`, `WEEKLY` or `MONTHLY`." }
  settings.scheduling.execute_by_time.weekdays: { type: strings, sample: [[MONDAY], [MONDAY, FRIDAY]], description: The days of the week. }
  settings.scheduling.execute_by_time.monthdays: { type: integers, sample: [[1], [1, 6]], description: The days of the month. }
  settings.scheduling.execute_by_time.months: { type: integers, sample: [[1], [1, 6]], description: "The months, from 1." }
  settings.scheduling.execute_by_time.include_last_day_of_month: { type: bool, description: Adds the last day of each month. }
  settings.scheduling.execute_by_time.run_later: { type: bool, description: Makes up for a backup that was missed. }
  settings.scheduling.execute_by_time.repeat_at: *at
  settings.scheduling.execute_by_time.repeat_every: *every
