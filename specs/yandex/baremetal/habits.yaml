owned: [labels]
fields:
  name: { mode: required }
