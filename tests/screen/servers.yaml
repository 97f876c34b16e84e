# Choosing a server, and getting and loading models. The keys are described in tests/support/scene.h.
with_no_server_others_are_offered:
  prefix: /mine
  server: hosted
  models: [{name: chat}]
  settings: {servers: {mine: {url: "{url}/mine"}}}
  steps:
    - {see: [/server local, /server mine], say: /server nobody}
    - {see: name no server, say: /server}
    - {see: [Servers, on this machine], type: mine, press: Enter}
    - {see: ● chat, say: hello, sent: hello}

a_local_model_outlasts_a_reload:
  server: llama
  models: [{name: m}]
  pages: {/health: ok}
  env: {PATH: "{root}/tests/support:/usr/bin:/bin", HF_ENDPOINT: "{url}"}
  files: {../.cache/chaperone/models/o/r/m.gguf: weights, ../.cache/chaperone/models/bad.gguf: broken}
  steps:
    - {see: ● m, say: /server local}
    - {see: connected · m, write: {../arguments: untouched}, say: /reload}
    - {see: reloaded, say: hello, sent: hello}
    - {see: Done., gone: Type to queue, file: {../arguments: untouched}, say: /model bad}
    - {see: [invalid magic, not connected], say: /model m}
    - {see: ● m}

the_picker_downloads_a_model:
  pages:
    /api/v1/models/download: '{"status": "downloading", "job_id": "j"}'
    /api/v1/models/download/status/j: '{"status": "downloading", "downloaded_bytes": 1e9, "total_size_bytes": 4e9}'
  steps:
    - {see: ● chat, say: /model}
    - {see: [Download a model, Unload a model], type: Downl, press: Enter}
    - {see: /model get, say: maker/small}
    - {see: 25% of 4.0 GB, say: /model stop}
    - {see: [stopped waiting, ● chat]}

a_model_is_loaded_and_used:
  pages: {/api/v1/models/load: "{}"}
  steps:
    - {see: ● chat, say: /model load judge}
    - {see: [judge is loaded, ● judge], say: /model unload nobody}
    - {see: no model called}
