fields:
  location: { fallback: region }
  name: { omit: true }
  generation: { as: text, volatile: true }
  observedGeneration: { as: text, volatile: true }
  conditions: { volatile: true }
  terminalCondition: { volatile: true }
  reconciling: { volatile: true }
  lastModifier: { volatile: true }
  "*.containers.env": { set: true, key: name, mode: owned }
  "*.containers.image": { sample: [gcr.io/cloudrun/hello, gcr.io/cloudrun/placeholder] }
  "*.secretKeyRef.secret": { sensitive: false }
  "*.volumes.secret.secret": { sensitive: false }
extra:
  deletion_protection: { type: bool, default: true, description: Refuses to delete it while it is true., sample: [false] }
