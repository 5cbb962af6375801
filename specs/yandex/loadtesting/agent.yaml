api: yandex.cloud.loadtesting.api.v1.AgentService
official: false
fields:
  labels: { mode: owned }
  agent_version: { read: agent_version_id }
  compute_instance_params: { name: compute_instance }
  compute_instance_params.resources.memory: { unit: GiB, sample: [2, 4] }
  compute_instance_params.boot_disk.disk.size: { unit: GiB, sample: [15, 20] }
