- reason: An insert ignores labels, which only SetLabels takes.
  message: compute.InsertGlobalAddressRequest
  field: labels
  output_only: true
