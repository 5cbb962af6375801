api: /instance/v1/zones/{zone}/images/{image_id}
timeouts: { all: 1h }
wait: { on: state, pending: [creating], failed: [error] }
fields:
  root_volume:
    name: root_volume_id
    read: root_volume.id
    locality: zone
    sample: ["${scaleway_instance_snapshot}"]
  arch: { name: architecture, default: x86_64 }
  public: { default: false }
  extra_volumes: { omit: true }
  from_server: { name: from_server_id }
  default_bootscript: { omit: true }
extra:
  architecture: { lookup_only: true, description: "With `name`, the architecture to look for. The default is `x86_64`." }
  latest: { type: bool, lookup_only: true, description: "Whether to take the newest of several with the `name`. The default is true." }
  additional_volume_ids:
    type: strings
    read: hook
    update: hook
    description: The snapshots of its other volumes.
    sample: [null, ["${scaleway_block_snapshot}"]]
  root_volume: { type: blocks, mode: output, read: hook, description: The snapshot of its root volume. }
  root_volume.id: &id { locality: zone, description: The snapshot's id. }
  root_volume.name: &name { description: The snapshot's name. }
  root_volume.size: &size { type: integer, description: Its size in bytes. }
  root_volume.volume_type: &type { description: Its type. }
  additional_volumes:
    type: blocks
    mode: output
    read: hook
    follows: [additional_volume_ids]
    description: The snapshots of its other volumes.
  additional_volumes.id: *id
  additional_volumes.name: *name
  additional_volumes.size: *size
  additional_volumes.volume_type: *type
  additional_volumes.tags: { type: strings, description: Its tags. }
  additional_volumes.server: { type: map, description: The `id` and `name` of the server that has the volume. }
