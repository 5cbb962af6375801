api: /instance/v1/zones/{zone}/servers/{server_id}
query: ListServers
fields:
  servers: { omit: true }
  observed_servers: { name: servers }
  observed_servers.id: { locality: zone }
  observed_servers.commercial_type: { name: type }
  observed_servers.dynamic_ip_required: { name: enable_dynamic_ip }
  observed_servers.project: { name: project_id }
  observed_servers.organization: { name: organization_id }
  observed_servers.state: { values: { running: started, stopped in place: standby } }
  observed_servers.public_ips.id: { locality: zone }
  observed_servers.image: { omit: true }
  observed_servers.security_group: { omit: true }
  observed_servers.placement_group: { omit: true }
extra:
  observed_servers.image: { read: image.id, locality: zone, description: The image that it was made from. }
  observed_servers.security_group_id: { read: security_group.id, description: Its security group. }
  observed_servers.placement_group_id: { read: placement_group.id, description: Its placement group. }
  observed_servers.placement_group_policy_respected: { read: placement_group.policy_respected }
