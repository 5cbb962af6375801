api: /reverserecords/{reverserecordId}
fields:
  name: { sample: [mail.example.com, smtp.example.com] }
  ip: { sample: [203.0.113.10, 203.0.113.11] }
