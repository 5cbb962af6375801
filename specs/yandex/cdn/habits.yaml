blocks: true
fields:
  provider_type: { default: ourcdn, sample: [null, ourcdn] }
