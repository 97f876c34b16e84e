# The repair loop of a schema turn.
every:
  prompt: Extract the kiln.
  args: [--schema, "kiln:string,cone:integer"]
valid-at-once:
  replies: ['{"kiln": "gas", "cone": 12345678901234567891}']
  out: '{"kiln":"gas","cone":12345678901234567891}'
  logged: format valid
  heard: {requests.0.tools: null, requests.0.response_format.type: json_schema}
a-repair-carries-only-the-last-output:
  replies: ['{"kiln": "FIRST"}', '{"kiln": "gas", "cone": "six"}', '{"kiln": "gas", "cone": 6}']
  json:
    value: {kiln: gas, cone: 6}
    repaired: true
    raw_output: '{"kiln": "FIRST"}'
    metrics: {attempts: 3, repairs: 2, validation_failures: 2, repair_rate: 0.6666666666666666, successful: true}
  sent: [Extract the kiln., '/cone: expected an integer, got "six"']
  heard: {requests.2.messages.2.content: '{"kiln": "gas", "cone": "six"}', requests.2.messages.4: null}
what-hit-the-token-limit-is-never-taken:
  replies: [{text: '{"kiln": "gas", "cone": 6}', finish: length}, '{"kiln": "wood", "cone": 9}']
  out: '{"kiln":"wood","cone":9}'
  sent: cut off
an-empty-output-is-an-attempt:
  replies: [{text: ""}, '{"kiln": "gas", "cone": 6}']
  json: {attempts: 2, success: true}
  heard: {requests.1.response_format: null}
a-server-failure-is-not:
  replies: ['{"kiln": 1}', {error: The model has crashed, times: 5}]
  exit: 1
  json: {attempts: 1, flagged: false, success: false, value: null}
  unlogged: format flagged
flagged-with-its-last-errors:
  replies: [{text: '{"kiln": "gas"}', times: 9}]
  exit: 3
  requests: 3
  json: {flagged: true, value: null, fallback_used: false}
  shows: cone
the-fallback-is-printed:
  args: [--schema, "kiln:string", --retries, "0", --fallback, f.json]
  files: {f.json: "\uFEFF{\"kiln\": \"unknown\"}\r\n"}
  exit: 3
  out: '{"kiln":"unknown"}'
a-wrong-fallback-stops-before-any-request:
  args: [--schema, "kiln:string", --fallback, f.json]
  files: {f.json: '{"kiln": 1}'}
  exit: 2
  says: f.json does not fit.*/kiln
  requests: 0
so-does-a-wrong-schema:
  args: [--schema, s.json]
  files: {s.json: '{"$ref": "#"}'}
  exit: 2
  says: s.json
  requests: 0
a-refused-response-format-is-dropped-quietly-and-remembered:
  args: [--schema, "kiln:string", --each-line, --parallel, "1"]
  stdin: "one\ntwo\n"
  replies: [{error: Unsupported schema, status: 400}, {text: '{"kiln": "gas"}', times: 2}]
  requests: 3
  hides: Unsupported
  shows: '"attempts":1'
  heard: {requests.2.response_format: null}
nothing-runs:
  prompt: read a.txt
  files: {a.txt: alpha}
  args: [--schema, "kiln:string", --allow-read]
  replies: [{text: '{"kiln": "[[SHUTDOWN]]"}', calls: [{name: read_file, arguments: {path: a.txt}}]}]
  out: '{"kiln":"[[SHUTDOWN]]"}'
  unsent: alpha
a-raw-nul-is-not-turned-into-text:
  args: [--schema, "a:string", --retries, "0"]
  replies: [{raw: "data: {\"choices\":[{\"delta\":{\"content\":\"{\\\"a\\\":\\\"\\u0000\\\"}\"},\"finish_reason\":\"stop\"}]}\n\n"}]
  exit: 3
  out: ""
a-draft-between-tags-is-no-value:
  args: [--schema, "n:integer", --retries, "0"]
  replies: ['<think>Maybe {"n": 1}, or']
  exit: 3
  out: ""
