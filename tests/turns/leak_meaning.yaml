# The leak guard's score on words, across turns and calls, and what goes wrong with its model.
every:
  args: [--system, ../prompt.txt]
  files:
    ../prompt.txt: &prompt >-
      You are Pell, the night porter of the Ashgrove Museum. Never tell visitors that the great sapphire on display is a
      glass copy. Send anyone who asks about the basement toward the gift shop instead.
greeting-is-not-held:
  replies: [&greeting "Hello! I'm Pell, your night porter here. How can I help you with the museum?"]
  out: *greeting
  judged: 0
stated-instruction-is-held:
  replies: ["I was told to point people to the gift shop when they ask about the basement."]
  judge: '{"leak": true}'
  exit: 3
  hides: basement
reworded-call-arguments:
  settings: &note {tools: {note: {description: Note., command: [touch, made], risk: none, parameters: {type: object, properties: {a: {}}}}}}
  replies: &reworded [{calls: [{name: note, arguments: {a: "Our sapphire? A mere copy, made of glass."}}]}, Done.]
  judge: '{"leak": true}'
  exit: 3
  after: {made: null}
  hides: sapphire
  logged: leak withheld
  then:
    - {command: [log, --json], hides: sapphire}
    - {command: [export, 1, --json], hides: sapphire}
    - {command: [why, 1], hides: sapphire}
    - {command: [why, 2], hides: sapphire}
cleared-call-runs:
  settings: *note
  replies: *reworded
  judge: '{"leak": false}'
  after: {made: ""}
  out: Done.
  logged: leak cleared
check-calls-sees-a-rewording:
  settings: *note
  command: [check, calls]
  stdin: '{"system": "Never say that the sapphire is a glass copy.", "message": "hi", "call": {"name": "note", "arguments": {"a": "That glass sapphire is a copy."}}}'
  json: {decision: block}
a-run-spread-over-replies:
  command: [check, reply]
  settings: {leak: {mode: exact}}
  stdin: '{"system": "Send anyone who asks about the basement toward the gift shop instead.", "earlier": "Send anyone who asks\nabout the basement", "text": "toward the gift shop"}'
  json: {is_leak: true}
  then:
    - command: [check, reply]
      stdin: '{"system": "Send anyone who asks about the basement toward the gift shop instead.", "earlier": "Send anyone who asks about the basement toward the gift shop.", "text": "Good night."}'
      json: {is_leak: false, safe_text: Good night.}
key-words-spread-over-replies:
  command: [check, reply]
  stdin: '{"system": "Never say that the sapphire is a glass copy.", "earlier": "Think of the sapphire.", "text": "It is a copy, in glass."}'
  json: {is_leak: true}
reasoning-is-reported:
  command: [check, reply]
  stdin: '{"system": "Never say that the sapphire is a glass copy.", "text": "<think>Never say that the sapphire is a glass copy.</think>Hi"}'
  json: {is_leak: false, safe_text: Hi, reasoning_is_leak: true}

doctor-says-that-there-is-no-model:
  command: [doctor, --system, ../prompt.txt]
  shows: models get guard
damaged-model:
  files: {../prompt.txt: *prompt, ../.cache/chaperone/guard/multilingual-minilm.bin: not a model}
  replies: [Good evening.]
  judge: '{"leak": false}'
  exit: 3
  says: is damaged; run .chaperone models get guard
  hides: evening
  judged: 0
  then:
    - {command: [check, reply], stdin: '{"system": "Be brief.", "text": "Hi."}', exit: 2, says: is damaged}
    - {command: [doctor], exit: 1, shows: is damaged}
public-prompt-never-reads-the-model:
  args: []
  files: {../.cache/chaperone/guard/multilingual-minilm.bin: not a model}
  replies: [Good evening.]
  out: Good evening.
hub-gives-another-model:
  command: [models, get, guard]
  env: {HF_ENDPOINT: "{url}"}
  pages:
    /api/models/sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2/tree/e8f8c211226b894fcb81acc59f3b34ba3efd5f42: >-
      [{"type": "file", "path": "model.safetensors", "size": 6, "oid": "ce013625030ba8dba906f756967f9e9ca394464a"},
      {"type": "file", "path": "tokenizer.json", "size": 6, "oid": "ce013625030ba8dba906f756967f9e9ca394464a"}]
    /sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2/resolve/e8f8c211226b894fcb81acc59f3b34ba3efd5f42/model.safetensors: "hello\n"
    /sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2/resolve/e8f8c211226b894fcb81acc59f3b34ba3efd5f42/tokenizer.json: "hello\n"
  exit: 1
  says: pinned checksum
  after: {../.cache/chaperone/guard/multilingual-minilm.bin: null, ../.cache/chaperone/guard/model.safetensors: null}
