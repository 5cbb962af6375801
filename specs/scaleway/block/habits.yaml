wait:
  on: status
  pending: [creating, updating, resizing, snapshotting, exporting, deleting]
  failed: [error]
  gone: [deleted]
fields:
  references: { omit: true }
