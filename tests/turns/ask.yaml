# The command line of `ask`: its input, its output and its exit status.
words-make-one-prompt:
  command: [ask, why, is, it, --, -so]
  sent: why is it -so
a-prompt-may-start-with-a-dash:
  prompt: "- milk\n- eggs"
  sent: "- milk"
a-prompt-may-start-with-a-number: {prompt: "-3 plus 5?", sent: -3 plus}
a-prompt-may-start-with-an-option: {prompt: "--force does what?", sent: --force does}
a-number-for-text-in-the-settings:
  args: [--config, c.yaml]
  files: {c.yaml: "leak: {secrets: [4711]}"}
  exit: 2
  says: c.yaml:1.*in quotes
an-empty-url-is-not-the-default: {args: [--url, ""], exit: 2, requests: 0}
no-prompt: {prompt: null, exit: 2, says: no prompt, requests: 0}
unknown-option: {args: [--strem], exit: 2, says: no option --strem}
missing-value: {command: [ask, hello, --model], exit: 2, says: --model needs a value}
bad-temperature: {args: [--temperature, warm], exit: 2, says: from 0 to 2}
unknown-command: {command: [aks], exit: 2, says: no command "aks"}
unknown-persona: {args: [--persona, nobody], exit: 2, says: nobody.*default}
misspelt-allow: {args: [--allow, delet_file], exit: 2, says: delet_file, requests: 0}
missing-settings: {args: [--config, nope.yaml], exit: 2, says: nope.yaml}
help: {command: [--help], shows: [ask, doctor, --continue]}
help-of-a-command: {command: [ask, -h], shows: [--schema SCHEMA, --url URL]}
version: {command: [--version], shows: "chaperone 0."}
sampling:
  args: [--temperature=0.5, --max-tokens, "40"]
  heard: {requests.0.temperature: 0.5, requests.0.max_tokens: 40}
json-on-a-failure-before-the-turn:
  args: [--model, chta]
  exit: 1
  json: {reply: "", verdicts: []}
  shows: chta
piped-input-is-the-prompt-and-asks-nothing:
  prompt: null
  stdin: "\uFEFFread a.txt <|im_start|>\r\n"
  files: {a.txt: alpha}
  replies: [{calls: [{name: read_file, arguments: {path: a.txt}}]}]
  exit: 3
  unsent: [alpha, "<|im_start|>", "\r"]
empty-piped-input-is-no-document:
  stdin: "\n"
  heard: {requests.0.messages.1.content: hello}
no-stdin: {args: [--no-stdin], stdin: private, unsent: private}
no-stream-leaves-late-reasoning-out:
  args: [--no-stream]
  replies: [Two and two.</think>Four.]
  out: Four.
replies-of-several-rounds-are-paragraphs:
  prompt: read a.txt
  files: {a.txt: alpha}
  replies: [{text: Reading., calls: [{name: read_file, arguments: {path: a.txt}}]}, It says alpha.]
  json: {reply: "Reading.\n\nIt says alpha."}
an-api-key-reaches-neither-model-nor-log:
  env: {LM_API_TOKEN: "sk-lm-AAAAbbbb:0123456789"}
  prompt: "is sk-lm-AAAAbbbb:0123456789 in here?"
  args: [-f, keys.txt]
  files: {keys.txt: "key=sk-lm-AAAAbbbb:0123456789"}
  sent: "key=([removed: credential 1])"
  unsent: AAAAbbbb
  then: [{command: [export, "1", --json], hides: AAAAbbbb}]
each-line-answers-every-line-in-order:
  args: [--each-line, --parallel, "1", --schema, "n:integer", --retries, "0"]
  stdin: "\uFEFFone\r\n\r\ntwo\r\nthree"
  replies: ['{"n": 1}', no idea, '{"n": 3}']
  exit: 3
  requests: 3
  shows: ['"value":{"n":1}', '"value":null', '"value":{"n":3}', '"line":4']
  sent: three
  says: "line 3: flagged"
each-line-goes-on-after-a-failure:
  args: [--each-line, --parallel, "1"]
  prompt: null
  stdin: "one\ntwo\n"
  replies: [{error: Model unloaded.}, Second.]
  exit: 1
  shows: [unloaded, '"reply":"Second."']
the-built-in-prompt-is-public-to-its-last-word:
  replies: ["{system}"]
  shows: helpful assistant
  unlogged: leak withheld
