api: /vpc/v2/regions/{region}/vpcs/{vpc_id}
name: vpcs
query: ListVpCs
fields:
  vpcs.id: { locality: region }
  vpcs.updated_at: { name: update_at }
