api: yandex.cloud.certificatemanager.v1.CertificateService
create: RequestNew
uses: [yandex.cloud.lockbox.v1.PayloadService]
iam: [member, binding]
blocks: true
timeouts: { all: 1m, read: 20m }
constants:
  Get: { view: FULL }
fields:
  name: { mode: required }
  labels: { mode: owned }
  deletion_protection: { mode: owned }
  domains: { follows: [self_managed], sample: [null, [example.com], [example.com, www.example.com]], sample_with: [managed] }
  provider: { name: authority, sample_with: [managed] }
  challenge_type: &by_hook { by_hook: true }
  certificate: *by_hook
  chain: *by_hook
  private_key: *by_hook
  challenges: *by_hook
  status: &renewed { follows: [self_managed] }
  issuer: *renewed
  subject: *renewed
  serial: *renewed
  issued_at: *renewed
  not_before: *renewed
  not_after: *renewed
  incomplete_chain: *renewed
extra:
  managed: { type: block, read: hook, update: hook, description: Has the certificate issued and renewed for `domains`., sample: [null, { challenge_type: DNS_CNAME }], sample_with: [domains] }
  managed.challenge_type: { mode: required, description: "How the domains are proved: `DNS_CNAME`, `DNS_TXT` or `HTTP`.", sample: [DNS_CNAME, HTTP] }
  managed.challenge_count: { type: integer, description: "How many `challenges` to expect, for a `count` that must be known in the plan." }
  self_managed: { type: block, update: hook, excludes: [managed, domains, authority], description: Uploads a certificate that was issued elsewhere., sample: [{ certificate: first-certificate, private_key: first-private-key }, { certificate: second-certificate, private_key: second-private-key }] }
  self_managed.certificate: { mode: required, description: "The certificate and its chain, in PEM." }
  self_managed.private_key: { sensitive: true, excludes: [private_key_lockbox_secret], description: "Its private key, in PEM." }
  self_managed.private_key_lockbox_secret: { type: block, description: Where Lockbox has its private key. }
  self_managed.private_key_lockbox_secret.id: { mode: required, description: The id of the secret., sample: ["${yandex_lockbox_secret_version.secret_id}"] }
  self_managed.private_key_lockbox_secret.key: { mode: required, description: The key of the entry., sample: [password] }
  challenges: { type: blocks, mode: output, read: hook, follows: [managed], description: What to publish to prove the domains. }
  challenges.domain: { description: The domain that it proves. }
  challenges.type: { description: "`DNS` or `HTTP`." }
  challenges.message: { description: What the server says of its status. }
  challenges.created_at: { description: When it was made. }
  challenges.updated_at: { description: When it last changed. }
  challenges.dns_name: { description: The name of the DNS record. }
  challenges.dns_type: { description: The type of the DNS record. }
  challenges.dns_value: { description: The value of the DNS record. }
  challenges.http_url: { description: The address of the file. }
  challenges.http_content: { description: The text of the file. }
  wait_validation: { type: bool, lookup_only: true, description: Waits while the certificate is being validated or renewed. }
