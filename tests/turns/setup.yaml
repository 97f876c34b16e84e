# `models` and `doctor`.
models-table:
  models: [{name: chat, context: 4096}, {name: spare, loaded: false, tools: false}, {name: vectors, embedding: true}]
  command: [models]
  shows:
    - "* chat     chat       yes     yes    4096 of 1048576"
    - "  spare    chat       no      no     up to 1048576"
    - "  vectors  embedding"
models-json:
  server: llama
  context: 2048
  command: [models, --json]
  json: {name: chat, kind: chat, chosen: true, loaded: true, tools: true, context: 2048, max_context: null}
models-names-stay-text:
  models: [{name: "one\e]0;x\a\ntwo"}]
  command: [models]
  shows: "<U+0007> two"
models-none-downloaded:
  models: []
  command: [models]
  out: ""
  says: download one
models-unknown-name:
  command: [models, --model, chta]
  exit: 1
  says: chta
models-bad-url:
  command: [models, --url, "ftp://ann:sesame@{host}"]
  exit: 2
  says: --url
  hides: sesame
doctor-all-well:
  command: [doctor]
  shows: ["LM Studio at {url}", 131072 tokens, chaperone.db, config.yaml]
  hides: WRONG
doctor-small-context-and-no-tools:
  models: [{name: chat, context: 4096, tools: false}]
  command: [doctor]
  shows: [only 4096 tokens, no support]
doctor-nothing-loaded:
  models: [{name: one, loaded: false}, {name: two, loaded: false}]
  command: [doctor]
  exit: 1
  shows: [WRONG  model, "one, two"]
doctor-token:
  token: sesame
  env: {LM_API_TOKEN: barley}
  command: [doctor]
  exit: 1
  shows: [WRONG  server, LM_API_TOKEN]
  hides: barley
doctor-bad-settings:
  settings: "server:\n  ulr: x\n"
  command: [doctor]
  exit: 2
  shows: ["config.yaml:2", ulr]
doctor-damaged-log:
  files: {../log.db: {text: "not a database ", repeat: 100}}
  command: [doctor, --db, ../log.db]
  exit: 1
  shows: WRONG  log
doctor-bare-machine:
  env: {PATH: "{home}", LANG: C}
  command: [doctor]
  shows: [install poppler-utils, not UTF-8]
