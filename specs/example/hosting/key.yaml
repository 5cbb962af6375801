api: /keys/{key_id}
