api: yandex.cloud.serverless.eventrouter.v1.BusService
id_alias: bus_id
timeouts: { all: 30m }
