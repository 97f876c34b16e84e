# Getting, loading and unloading models, which key goes where, and doctor's trial request.
load-makes-room-first:
  models: [{name: a}, {name: b, loaded: false}, {name: judge}, {name: e, embedding: true}]
  pages: {/api/v1/models/load: "{}", /api/v1/models/unload: "{}"}
  command: [models, load, b]
  out: b is loaded.
  heard: {paths: [/api/v1/models, /api/v1/models/unload, /api/v1/models/load]}
load-with-keep:
  models: [{name: a}, {name: b, loaded: false}]
  pages: {/api/v1/models/load: "{}"}
  command: [models, load, b, --keep]
  heard: {paths: [/api/v1/models, /api/v1/models/load]}
load-of-what-is-loaded:
  command: [models, load, chat]
  heard: {paths: [/api/v1/models]}
load-fails:
  pages: {/api/v1/models/load: {status: 400, error: Failed to load model}}
  command: [models, load, judge]
  exit: 1
  says: "cannot load judge: .*free some memory"
load-of-an-unknown-model:
  command: [models, load, nobody]
  exit: 1
  says: no model called
old-lm-studio:
  server: lm-studio-v0
  command: [models, unload, chat]
  exit: 1
  says: 0\.4 or later
hosted-servers-load-nothing:
  server: hosted
  command: [models, load, chat]
  exit: 1
  says: by itself
get-from-lm-studio:
  pages:
    /api/v1/models/download: '{"status": "downloading", "job_id": "job_1", "total_size_bytes": 2500000000}'
    /api/v1/models/download/status/job_1: '{"status": "completed"}'
  command: [models, get, maker/small]
  out: maker/small is downloaded.
  says: 0% of 2\.5 GB
get-that-lm-studio-gives-up:
  pages: {/api/v1/models/download: '{"status": "failed"}'}
  command: [models, get, maker/small]
  exit: 1
  says: gave it up
get-from-ollama:
  server: ollama
  pages:
    /api/pull:
      step: 7
      raw: |
        {"status": "pulling a", "total": 2000000, "completed": 1000000}
        {"status": "success"}
  command: [models, get, small]
  out: small is downloaded.
get-that-ollama-refuses:
  server: ollama
  pages: {/api/pull: "{\"error\": \"file does not exist\\u001b[2J\"}\n"}
  command: [models, get, small]
  exit: 1
  says: file does not exist
get-that-ollama-breaks-off:
  server: ollama
  pages: {/api/pull: "{\"status\": \"pulling manifest\"}\n"}
  command: [models, get, small]
  exit: 1
  says: stopped before the end
get-from-the-hub:
  env: {HF_ENDPOINT: "{url}"}
  pages:
    /api/models/o/r/tree/main: '[{"type": "file", "path": "r-Q4_K_M.gguf", "size": 6, "oid": "ce013625030ba8dba906f756967f9e9ca394464a"}]'
    /o/r/resolve/main/r-Q4_K_M.gguf: "hello\n"
  command: [models, get, o/r, --local]
  after: {../.cache/chaperone/models/o/r/r-Q4_K_M.gguf: "hello\n"}
  then:
    - command: [models, --local]
      shows: "* r-Q4_K_M"
    - command: [models, get, "o/r:Q8_0", --local]
      exit: 1
      says: no Q8_0; among its files are r-Q4_K_M
get-with-a-name-that-leaves-the-folder:
  env: {HF_ENDPOINT: "{url}"}
  command: [models, get, ../r, --local]
  exit: 1
  heard: {paths: []}
unknown-verb:
  command: [models, fetch, a]
  exit: 2
local-and-url:
  args: [--local, --url, "{url}"]
  exit: 2
  says: either --local or --url
tools-for-an-untrained-model:
  models: [{name: chat, tools: false}]
  heard: {requests.0.tools: null}
  then:
    - args: [--tools]
      heard: {requests.1.tools.0.type: function}
key-stays-with-its-server:
  settings: {server: {url: "https://cloud.example", api_key_env: CLOUD_KEY}}
  env: {CLOUD_KEY: made-up-key, OWN_KEY: made-up-own}
  token: made-up-own
  exit: 1
  says: CLOUD_KEY goes only to https://cloud\.example
  heard: {tokens.0: "", tokens.-1: ""}
  then:
    - args: [--api-key-env, OWN_KEY]
      heard: {tokens.-1: Bearer made-up-own}
key-of-a-named-server:
  settings:
    server: {url: "https://cloud.example"}
    servers: {mine: {url: "{url}/v1", api_key_env: OWN_KEY}}
  env: {OWN_KEY: made-up-own, LM_API_TOKEN: made-up-key}
  heard: {tokens.0: Bearer made-up-own}
  then:
    - args: [--url, mine]
      heard: {tokens.-1: Bearer made-up-own}
doctor-tries-a-request:
  replies: [{status: 401, error: Invalid API Key}]
  command: [doctor]
  exit: 1
  shows: WRONG  reply
  then:
    - command: [doctor]
      shows: ok     reply
