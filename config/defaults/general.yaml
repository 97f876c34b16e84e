server:
  url: http://127.0.0.1:1234
  api_key_env: LM_API_TOKEN
  # Loading a model or reading a long prompt can keep a server silent for minutes.
  stall_seconds: 900
default_deny: true
max_rounds: 50
