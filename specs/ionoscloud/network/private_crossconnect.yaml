api: /cloudapi/v6/pccs/{pccId}
name: private_crossconnect
fields:
  name: { mode: required }
  description: { mode: owned }
  peers.id: { name: lan_id }
  peers.name: { name: lan_name }
