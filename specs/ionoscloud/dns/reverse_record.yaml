api: /reverserecords/{reverserecordId}
find_by: { ip: {} }
fields:
  name: { sample: [mail.example.com, smtp.example.com] }
  ip: { sample: [203.0.113.10, 203.0.113.11] }
