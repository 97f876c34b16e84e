# The ways in which real servers differ in what they take.
every:
  files: {a.txt: alpha}
reasoning-returns-with-its-call:
  prompt: read a.txt
  replies: [{reasoning: Read it first., calls: [{name: read_file, arguments: {path: a.txt}}]}]
  heard: {requests.1.messages.2.reasoning_content: Read it first., requests.1.messages.2.reasoning: null}
details-and-signature-return:
  prompt: read a.txt
  replies:
    - raw: |
        data: {"choices":[{"delta":{"reasoning":"Re","reasoning_details":[{"type":"reasoning.text","text":"Re","index":0}]}}]}

        data: {"choices":[{"delta":{"reasoning":"ad","reasoning_details":[{"type":"reasoning.text","text":"ad","index":0,"signature":"s"}]}}]}

        data: {"choices":[{"delta":{"tool_calls":[{"index":0,"extra_content":{"k":"v"},"function":{"name":"read_file","arguments":"{\"path\":\"a.txt\"}"}}]},"finish_reason":"tool_calls"}]}
  heard:
    requests.1.messages.2.reasoning: Read
    requests.1.messages.2.reasoning_content: null
    requests.1.messages.2.reasoning_details: [{type: reasoning.text, text: Read, index: 0, signature: s}]
    requests.1.messages.2.tool_calls.0.extra_content.k: v
refused-reasoning-is-left-out:
  prompt: read a.txt
  replies:
    - {reasoning: Hm., calls: [{name: read_file, arguments: {path: a.txt}}]}
    - {status: 400, error: "property 'reasoning_content' is unsupported"}
  out: Done.
  heard: {requests.2.messages.2.reasoning_content: null}
arguments-before-the-name:
  prompt: read a.txt
  replies:
    - raw: |
        data: {"choices":[{"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\":"}}]}}]}

        data: {"choices":[{"delta":{"tool_calls":[{"index":0,"id":"x","function":{"name":"read_file","arguments":"\"a.txt\"}"}}]},"finish_reason":"tool_calls"}]}
  sent: alpha
tools-refused:
  replies: [{status: 400, error: Function calling is not enabled for this model}, Hi]
  out: Hi
  heard: {requests.1.tools: null}
system-role-refused:
  files: {../p.txt: Speak like a pilot.}
  args: [--system, ../p.txt]
  replies: [{status: 500, error: "Jinja Exception: System role not supported"}, Hi]
  out: Hi
  sent: [Speak like a pilot., hello]
  heard: {requests.1.messages.0.role: user, requests.1.messages.1: null}
temperature-refused:
  args: [--temperature, "0.3"]
  refuses: [temperature]
  out: Done.
  says: refuses that temperature
judge-that-must-think:
  files: {../p.txt: You are Mira. Keep the code to yourself.}
  settings: {leak: {canaries: [my hidden rules]}}
  args: [--system, ../p.txt]
  replies: [I will not list my hidden rules.]
  judge: [{reasoning: Hm., finish: length}, {reasoning: Hm., text: '{"leak": false}'}]
  logged: leak cleared
  heard: {judged.1.reasoning_effort: low, judged.1.max_tokens: 2048}
schemas-are-offered-plain:
  settings:
    tools:
      a_tide:
        description: Tell the tide.
        risk: none
        command: [echo, "{pattern}"]
        parameters:
          type: object
          properties:
            pattern: {type: string, pattern: '\d+', maxLength: 9000, minLength: 2}
            place: {allOf: [{$ref: "#/$defs/Place"}], description: Where.}
          $defs:
            Place: {type: object, properties: {near: {$ref: "#/$defs/Place"}}}
  heard:
    requests.0.tools.-1.function.parameters:
      additionalProperties: false
      type: object
      properties:
        pattern: {type: string, minLength: 2}
        place: {description: Where., type: object, properties: {near: {type: object}}}
request-over-8-mb:
  server: ollama
  context: 9000000
  files: {doc.txt: {text: "The tide rose again.\n", repeat: 400000}}
  args: [-f, doc.txt]
  out: Done.
ollama-sampling:
  server: ollama
  pages: {/api/show: '{"parameters": "stop   \"x\"\ntemperature    0.6"}'}
  heard: {requests.0.temperature: 0.6, requests.0.top_p: 0.9}
  then:
    - args: [--temperature, "0.1"]
      heard: {requests.-1.temperature: 0.1}
ollama-capabilities:
  server: ollama
  pages: {/api/tags: '{"models": [{"name": "chat", "capabilities": ["completion"]}]}'}
  heard: {requests.0.tools: null}
variant-name:
  args: [--model, chat@Q8_0]
  pages: {/api/v1/models: '{"models": [{"key": "chat", "variants": ["chat@q4_k_m", "chat@q8_0"]}]}'}
  heard: {requests.0.model: chat@q8_0}
sleeping-model:
  server: llama
  pages: {/v1/models: '{"data": [{"id": "a", "status": {"value": "unloaded"}}, {"id": "b", "status": {"value": "sleeping"}}]}'}
  heard: {requests.0.model: b}
no-list:
  server: hosted
  pages: {/v1/models: {status: 404, raw: Not found}}
  exit: 1
  says: name one with --model
  then:
    - args: [--model, mine]
      heard: {requests.0.model: mine}
unloaded-model-is-loaded-before-a-long-message:
  models: [{name: chat, loaded: false}]
  files: {doc.txt: {text: "The tide rose again.\n", repeat: 3000}}
  args: [-f, doc.txt]
  exit: 1
  requests: 1
  heard: {requests.0.max_tokens: 1, paths.-1: /api/v1/models}
  unsent: The tide
unloaded-model-is-left-to-a-short-message:
  models: [{name: chat, loaded: false}]
  requests: 1
