title: Example Hosting
version: 0.1.0
address: provgen/example

sources:
  hosting: { path: _spec/hosting.yaml }
  protos: { path: _spec/protos }

protobuf:
  constraints_in_comments: true

arguments:
  endpoint: { description: The API's address., variable: EXAMPLE_ENDPOINT }
  token: { description: A bearer token., variable: EXAMPLE_TOKEN, sensitive: true }
  api_key: { description: An API key., variable: EXAMPLE_API_KEY, sensitive: true }
  username: { description: The user to sign in as., variable: EXAMPLE_USERNAME }
  password: { description: That user's password., variable: EXAMPLE_PASSWORD, sensitive: true }
  token_url: { description: Where a client gets its token., variable: EXAMPLE_TOKEN_URL }
  client_id: { description: An OAuth 2 client's id., variable: EXAMPLE_CLIENT_ID }
  client_secret: { description: That client's secret., variable: EXAMPLE_CLIENT_SECRET, sensitive: true }

api:
  auth:
    - header: { name: x-api-key, key: api_key }
    - basic: { username: username, password: password }
    - client_credentials: { url: token_url, id: client_id, secret: client_secret }
    - bearer: { token: token }

habits:
  owned: [description]

emulator:
  token: emulated
  environment:
    EXAMPLE_ENDPOINT: http://{address}
    EXAMPLE_TOKEN: emulated
    EXAMPLE_TOKEN_URL: http://{address}/emulator/token
