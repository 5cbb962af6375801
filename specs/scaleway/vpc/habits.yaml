fields:
  srn: { description: Its Scaleway resource name. }
