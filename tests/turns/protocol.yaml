# What `ask` makes of the ways in which servers answer.
plain:
  replies: ["Good morning.\n\nA second paragraph."]
  out: "Good morning.\n\nA second paragraph."
  requests: 1
  heard: {requests.0.model: chat, requests.0.stream: true, tokens.-1: ""}
reasoning-field:
  replies: [{text: Four., reasoning: Two and two.}]
  json: {reply: Four., reasoning: Two and two., error: null}
whole-body-for-a-stream:
  replies: [{type: application/json, raw: '{"choices":[{"message":{"content":"Hi"},"finish_reason":"stop"}]}'}]
  out: Hi
nul-in-a-delta:
  replies: [{raw: 'data: {"choices":[{"delta":{"content":"one\u0000two"},"finish_reason":"stop"}]}'}]
  shows: [one, two]
no-finish-reason:
  replies: [{text: The first half. And, finish: ""}]
  exit: 1
  shows: The first
  says: cut off
dropped-socket:
  replies: [{text: The first half. And, drop: true}]
  exit: 1
  shows: The first
  says: cut off
token-limit:
  replies: [{text: The first half. And, finish: length}]
  exit: 1
  says: token limit
stall:
  replies: [{text: The first half. And, hold: true}]
  settings: {server: {stall_seconds: 1}}
  exit: 1
  says: stall_seconds
never-stops:
  replies: [{text: "On and on it goes. ", repeat: 3000, step: 60000, endless: true}]
  exit: 1
  says: passed the limit
error-with-status-200:
  replies: [{error: Model unloaded., status: 200}]
  exit: 1
  says: unloaded
escape-in-an-error:
  replies: [{error: "bad\e[2J thing", status: 400, times: 4}]
  exit: 1
  says: thing
token-missing:
  token: sk-lm-abcd1234:secret
  exit: 1
  says: put it in LM_API_TOKEN
token-wrong-and-quoted-back:
  token: sk-lm-abcd1234:secret
  env: {LM_API_TOKEN: "sk-lm-abcd1234:mistaken"}
  exit: 1
  says: check LM_API_TOKEN
  hides: [mistaken, abcd1234]
token-from-a-file-with-crlf:
  token: sk-lm-abcd1234:secret
  env: {LM_API_TOKEN: "sk-lm-abcd1234:secret\r\n"}
  out: Done.
token-cannot-add-a-header:
  env: {LM_API_TOKEN: "abc\r\nX-Extra: 1"}
  exit: 2
  says: LM_API_TOKEN
  hides: X-Extra
  heard: {paths: []}
redirect-is-not-followed:
  replies: [{status: 307, raw: moved, headers: {Location: "{url}/elsewhere"}}]
  exit: 1
  says: redirects
  heard: {paths.-1: /v1/chat/completions}
loopback-takes-no-proxy:
  env: {http_proxy: "{url}", ALL_PROXY: "{url}"}
  out: Done.
  heard: {paths.-1: /v1/chat/completions}
hosted-provider-that-is-busy:
  server: hosted
  prefix: /openai
  refuses: [stream_options]
  replies: [{error: Slow down., status: 429, headers: {Retry-After: 1}}, Hi]
  args: [--url, "{url}/openai/v1", --model, chat]
  out: Hi
  requests: 3
ollama:
  server: ollama
  models: [{name: "tiny:latest", loaded: false}, {name: "big:latest", loaded: false}]
  args: [--model, tiny]
  heard: {requests.0.model: "tiny:latest"}
unknown-model:
  args: [--model, chta]
  exit: 1
  says: chta.*chat
  requests: 0
another-model-answers:
  replies: [{text: Hi, model: stranger}]
  out: Hi
  says: another model is answering in place of
a-call-that-the-server-dropped:
  replies: [{text: Let me look., finish: tool_calls}]
  out: Let me look.
  says: did not pass on
lm-studio-with-only-the-plain-list:
  pages:
    /api/v1/models: &unknown {raw: '{"error": "Unexpected endpoint or method."}'}
    /api/v0/models: *unknown
  replies: [Hi]
  out: Hi
capabilities-left-out-mean-none:
  command: [models, --json]
  pages:
    /api/v1/models: *unknown
    /api/v0/models:
      raw: '{"data": [{"id": "a", "state": "loaded"}, {"id": "b", "state": "not-loaded", "capabilities": ["tool_use"]}]}'
  shows: '"loaded":true,"tools":false'
not-a-model-server:
  server: hosted
  pages: {/v1/models: {raw: "<html>Welcome</html>", type: text/html}}
  exit: 1
  says: not that of an OpenAI-compatible server
an-error-that-never-ends:
  replies: [{status: 500, raw: "Something broke. ", repeat: 4000, endless: true}]
  exit: 1
  says: status 500
