api: yandex.cloud.iot.broker.v1.BrokerService
lookup_id: broker_id
hooks: registry
