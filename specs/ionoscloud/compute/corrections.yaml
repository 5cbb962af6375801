- { reason: A new NIC may be given its MAC address., message: cloud.NicProperties, field: mac, output_only: false }
- reason: A new NIC may bring its firewall rules and flow logs.
  messages: [cloud.FirewallRules, cloud.FlowLogs]
  field: items
  output_only: false
- reason: A volume or a CD-ROM is attached by its id.
  messages: [cloud.DatacentersServersVolumesPostRequest, cloud.DatacentersServersCdromsPostRequest]
  field: id
  output_only: false
- reason: A CD-ROM is attached by its id alone.
  message: cloud.DatacentersServersCdromsPostRequest
  field: properties
  required: false
- reason: Null allows all ports, as their descriptions say.
  messages:
    - cloud.FirewallruleProperties
    - cloud.DatacentersServersNicsFirewallrulesPatchRequest
    - cloud.DatacentersSecuritygroupsRulesPatchRequest
  fields: [portRangeStart, portRangeEnd]
  nullable: true
- { reason: They are never returned., message: cloud.VolumeProperties, fields: [imagePassword, sshKeys], input_only: true }
