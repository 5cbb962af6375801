- reason: A TCP probe is an object with no members.
  messages: [containers.Container.liveness_probe, containers.Container.startup_probe, containers.CreateContainerRequest.liveness_probe, containers.CreateContainerRequest.startup_probe, containers.UpdateContainerRequest.liveness_probe, containers.UpdateContainerRequest.startup_probe]
  field: tcp
  type: block
