api: yandex.cloud.compute.v1.PlacementGroupService
lookup_id: group_id
iam: [binding]
timeouts: { all: 1m }
fields:
  spread_placement_strategy: { presence: placement_strategy_spread }
  partition_placement_strategy: { flatten: true }
  partition_placement_strategy.partitions: { name: placement_strategy_partitions }
