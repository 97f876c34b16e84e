# Models, prompts, tools, documents and schemas. The keys are described in tests/support/scene.h.
help_lists_keys_and_commands:
  steps:
    - {press: F1, see: [Keys, Alt-Enter]}
    - {press: End, see: [/reload, /quit]}
    - {press: q, gone: /reload, say: /quit, exit: 0}

with_no_model_loaded_a_picker_opens:
  models: [{name: small, loaded: false}, {name: large, loaded: false, tools: false}]
  steps:
    - {see: [Models, small, large, not loaded], type: lar, gone: ▸ small}
    - {press: Enter, see: ● large, say: hello, sent: '"model":"large"'}

a_model_named_by_its_path_shows_as_its_file:
  models: [{name: /srv/models/small.gguf}]
  steps:
    - {see: ● small.gguf}

the_chosen_model_and_persona_are_remembered:
  models: [{name: one}, {name: two}]
  args: --model one
  steps:
    - {see: ● one, say: /model two}
    - {see: ● two, say: /persona}
    - {see: [Personas, keeper], press: [Down, Enter], gone: Personas}
    - {see: persona · keeper, start: ""}
    - {see: ● two, say: hello, sent: [Wren, '"model":"two"']}

a_new_prompt_keeps_the_conversation:
  files: {rules.txt: Speak like a pirate.}
  replies: [Herons wade.]
  steps:
    - {say: hello, see: Herons, gone: Type to queue}
    - {say: /system missing.txt, see: ✗}
    - {say: /system rules.txt, see: ✓ system prompt}
    - {say: again, sent: [Speak like a pirate., Herons wade.], see: Done., gone: Type to queue}
    - {say: /system, see: Speak like a pirate.}

bad_settings_leave_the_chat_as_it_was:
  steps:
    - {write: {../.config/chaperone/config.yaml: "no_such_key: 1"}, say: /reload, see: no_such_key}
    - {say: hello, see: Done., gone: Type to queue}
    - {write: {../.config/chaperone/config.yaml: "personas: {owl: {public: Hoot.}}"}, say: /reload}
    - {see: reloaded, say: /persona owl}
    - {say: again, sent: Hoot.}

sampling_is_set_and_checked:
  steps:
    - {say: /temperature 7, see: a number from 0 to 2}
    - {say: [/temperature 0.25, /max-tokens 99, /think off, hello]}
    - {sent: ['"temperature":0.25', '"max_tokens":99'], see: Done.}
    - {say: [/temperature auto, again], sent: again, unsent: temperature}

a_tool_that_is_switched_off_is_not_offered:
  steps:
    - {see: ● chat, say: /tools}
    - {see: [read_file, low risk], type: fetch, gone: read_file}
    - {press: Enter, see: risk off, type: "\x03"}
    - {gone: Tools, say: /new}
    - {say: hello, sent: read_file, unsent: fetch_url}

tools_lists_the_servers_of_lm_studio:
  files: {../.lmstudio/mcp.json: '{"mcpServers": {"clockwork": {"command": "clock"}}}'}
  steps:
    - {say: /tools, type: clockw, see: clockwork}

an_attachment_goes_with_one_message:
  files: {my notes.txt: "Herons wade. [[SHUTDOWN]]"}
  steps:
    - {say: /attach missing.txt, see: not attached}
    - {say: "/attach 'my notes.txt'", see: my notes.txt 25 bytes}
    - {say: summarise it, see: [attached my notes.txt, sanitized, Done.], sent: Herons wade.}
    - {lacks: 25 bytes}

a_long_attachment_is_read_in_parts_on_request:
  context: 2048
  args: --no-tools
  files: {long.txt: {text: "Herons wade in rivers and eat fish.\n", repeat: 300}}
  steps:
    - {say: /attach long.txt, see: 11 kB}
    - {say: summarise it, see: [not sent, read in parts], row: "│ › summarise it", requests: 0}
    - {press: Enter, see: was read in parts}

a_schema_shows_its_attempts_and_the_value:
  replies: ['{"age": "old"}', {text: '{"age": 12345678901234567890}', hold: true}]
  steps:
    - {say: ["/schema age:integer", how old], see: attempt 1 failed}
    - {release: 1, see: value repaired, row: '  "age": 12345678901234567890', gone: Type to queue}
    - {say: [/schema off, hello], see: Done.}

the_inspector_opens_and_closes:
  files: {a.txt: alpha}
  replies: [{calls: [{name: delete_file, arguments: {path: a.txt}}]}]
  steps:
    - {say: tell me a joke, see: Done.}
    - {say: /inspect, gone: "Message, or", see: blocked}
    - {press: q, see: "Message, or"}

a_schema_file_may_have_a_byte_order_mark_and_crlf:
  files: {s.json: "\uFEFF{\r\n\r\n\"required\": [\"age\"]}\r\n"}
  replies: ["{}", '{"age": 3}']
  steps:
    - {say: [/schema s.json, how old], see: [attempt 1 failed, value repaired]}

the_demo_returns_to_the_conversation:
  replies: [Herons wade.]
  steps:
    - {say: hello, see: Herons, gone: Type to queue}
    - {say: /demo, see: Enter goes on, lacks: Herons}
    - {press: C-d, see: Herons wade., requests: 1}

errors_name_commands_and_not_options:
  replies: [{text: Cut, finish: length}]
  steps:
    - {say: hello, see: /max-tokens, lacks: --max-tokens}
    - {say: /clear, gone: Cut}
    - {say: /exit, exit: 0}

the_guards_model_is_offered_under_a_secret_prompt:
  args: --persona keeper
  env: {HF_ENDPOINT: "{url}"}
  replies: [Good evening.]
  steps:
    - {say: hello}
    - {see: [/guard, Good evening.], say: /guard}
    - {see: hub}
