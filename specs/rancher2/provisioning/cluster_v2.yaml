api: provisioning.cattle.io/Cluster
name: cluster_v2
timeouts: { all: 30m }
conditions:
  - any_of: [Created]
  - { any_of: [Updated], if_set: rke_config.machine_pools }
fields:
  namespace: { name: fleet_namespace, default: fleet-default }
  spec.agentEnvVars: { name: agent_env_vars }
  spec.localClusterAuthEndpoint: { name: local_auth_endpoint }
  "*.appendTolerations": { name: append_tolerations }
  "*.taints": { name: taints }
  spec.rkeConfig.etcd.s3: { name: s3_config }
  spec.rkeConfig.machinePools: { name: machine_pools, key: name }
  spec.rkeConfig.machinePools.machineConfigRef: { name: machine_config }
extra:
  cluster_v1_id: { read: status.clusterName, description: The id by which projects and bindings name the cluster. }
