fields:
  resource_id: { name: cluster_id, read: resource_path.0.id, description: The id of the cluster. }
  resource_path: { omit: true }
  start_at: { sample: ["2035-12-24T00:00:00Z"] }
  end_at: { sample: ["2035-12-27T00:00:00Z"] }
