api: none
description: Peers a network with a service's producer, for private access to that service.
data_source: false
uses: [servicenetworking/Connections, resourcemanager.GetProject]
timeouts: { all: 10m }
lock: network
extra:
  network:
    mode: required
    replace: always
    read: hook
    names: "projects/{project}/global/networks/{network}"
    description: The network's id or whole name.
  service: { mode: required, replace: always, read: hook, description: The service's host., sample: [servicenetworking.googleapis.com] }
  reserved_peering_ranges:
    type: strings
    any_order: true
    mode: required
    update: hook
    read: hook
    description: The names of the global addresses that the producer may use.
    sample: [["${google_compute_global_address.name}"], ["${google_compute_global_address.name}", another-range]]
  update_on_creation_fail: { type: bool, description: Takes over a connection that the network has already., sample: [null, false] }
  peering: { mode: output, read: hook, description: The name of the network's peering. }
