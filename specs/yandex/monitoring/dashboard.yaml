api: yandex.cloud.monitoring.v3.DashboardService
blocks: true
id_alias: dashboard_id
timeouts: { all: 2m }
# No etag is checked, so that an update overwrites what was changed elsewhere.
constants: { Update: { etag: "-1" }, Delete: { etag: "-1" } }
fields:
  name: { mode: required }
  title: { mode: owned }
  etag: { omit: true }
  comment: { omit: true }
  modified_at: { volatile: true }
  modified_by: { volatile: true }
  parametrization: { mode: owned }
  parametrization.parameters: { name: parameters }
  parametrization.parameters.name: { name: id, mode: required }
  parametrization.parameters.label_values.label_key: { mode: required }
  widgets: { name: widgets, mode: owned }
  widgets.title.text: { mode: required }
  widgets.chart.id: { name: chart_id }
  "*.series_overrides": { name: series_overrides }
