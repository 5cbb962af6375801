- reason: Guests can no longer be invited by their address. Every new user is a member.
  message: iam.CreateUserRequest
  field: email
  remove: true
- { reason: The server chooses the secret key., message: iam.APIKey, field: secret_key, output_only: true, secret: true }
