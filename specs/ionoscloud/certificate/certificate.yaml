api: /certificatemanager/certificates/{certificateId}
name: certificate
fields:
  certificateChain: { default: "" }
