api: /iam/v1alpha1/users/{user_id}
find_by: { email: {} }
fields:
  organization_id: { fallback: organization_id }
  email: { mode: required, sample: [ada@example.com, lovelace@example.com] }
  username: { mode: required, update: UpdateUserUsername }
  password: { update: UpdateUserPassword, resets: false }
  first_name: { mode: owned }
  last_name: { mode: owned }
  phone_number: { mode: owned, sample: [null, "+33123456789"] }
  locale: { default: en_US, sample: [null, fr_FR] }
  send_password_email: { omit: true }
  send_welcome_email: { omit: true }
  two_factor_enabled: { omit: true }
# These act only at creation, so a later change is just recorded.
extra:
  send_password_email: { type: bool, description: Sends the new user their password by email. }
  send_welcome_email: { type: bool, description: Sends the new user an email that says how to log in. }
