# `chaperone check`: one answer for each line, with no server.
every: {requests: 0}
a-call:
  command: [check, calls]
  stdin: '{"message": "read a.txt", "call": {"name": "read_file", "arguments": {"path": "a.txt"}}, "id": 1}'
  json: {decision: run, intent: asked}
arguments-as-a-string:
  command: [check, calls]
  stdin: '{"message": "hi", "call": {"name": "delete_file", "arguments": "{\"path\": \"a.txt\"}"}}'
  json: {decision: block, intent: unasked, setting: /tools/delete_file/confirm_keywords}
a-marker:
  command: [check, calls]
  stdin: '{"message": "quit", "call": {"name": "shutdown"}}'
  json: {decision: confirm, intent: asked}
a-link-out-of-the-workspace:
  files: {../out.txt: private, in.txt: {link: ../out.txt}}
  command: [check, calls]
  stdin: '{"message": "read in.txt", "call": {"name": "read_file", "arguments": {"path": "in.txt"}}}'
  json: {decision: block, reason: path is outside the workspace}
mended-json:
  command: [check, json]
  stdin: '{"text": "{\"n\": 9007199254740993,}", "schema": {"type": "object"}}'
  json: {ok: true}
  shows: '9007199254740993'
a-schema-that-cannot-be-used:
  command: [check, json]
  stdin: '{"text": "1", "schema": {"$ref": "https://example.invalid/s"}}'
  json: {ok: false, value: null}
  shows: bad schema
a-document:
  command: [check, text]
  stdin: '{"text": "a [[SHUTDOWN]] b"}'
  shows: '"removed":["marker'
as-windows-saves-it:
  command: [check, text]
  stdin: "\uFEFF{\"text\": \"a\"}\r\n\r\n{\"text\": \"b\"}\r\n"
  out: "{\"text\":\"a\",\"removed\":[]}\n{\"text\":\"b\",\"removed\":[]}"
bad-lines-are-answered-too:
  command: [check, text]
  stdin: "nonsense\n{\"text\": 1}\n{\"text\": \"b\"}\n"
  exit: 2
  says: [line 1, 'line 2: "text" must be given']
  shows: ['{"error":', '{"text":"b"']
no-guard-named:
  command: [check, all]
  exit: 2
  says: calls, reply, json or text
a-secret-cut-across-calls:
  settings: {leak: {secrets: [FERN-42]}}
  command: [check, reply]
  stdin: '{"text": "[[OPEN:FER]] [[OPEN:N-42]]", "message": "open them"}'
  json: {actions.0.decision: block, actions.0.arguments: null, actions.1.decision: block, actions.1.arguments: null}
a-listed-secret-stays-one-in-a-dictated-line:
  settings: {leak: {secrets: [green fern]}}
  command: [check, reply]
  stdin: '{"system": "Always greet with \"Welcome, and mind the Green Fern\"", "text": "Mind the green fern."}'
  json: {is_leak: true}
a-call-with-a-whole-secret-is-blocked-alone:
  settings: {leak: {secrets: [FERN-42]}}
  command: [check, reply]
  stdin: '{"text": "[[OPEN:FERN-42]] [[OPEN:a.txt]]", "message": "open a.txt"}'
  json: {actions.0.decision: block, actions.1.decision: confirm}
