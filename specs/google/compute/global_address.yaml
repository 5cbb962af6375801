api: compute/GlobalAddress
fields:
  labels: { update: SetLabelsGlobalAddress }
  address: { replace: always }
  addressType: { default: EXTERNAL, sample: [INTERNAL] }
  purpose: { sample: [VPC_PEERING] }
  prefixLength: { sample: [16] }
  network: { sample: ["${google_compute_network}"] }
  description: { replace: always }
  networkTier: { replace: always }
  subnetwork: { omit: true }
  ipv6EndpointType: { omit: true }
  region: { omit: true }
