# Encodings, images and folders in `ask`.
an-encoding-is-named-and-never-guessed:
  files: {a.txt: {hex: "636166e920"}}
  args: [-f, a.txt]
  exit: 2
  says: "a.txt: .* byte 4.*--encoding"
  then:
    - {args: [-f, a.txt, --encoding, latin-99], exit: 2, says: latin-99}
    - {args: [-f, a.txt, --encoding, UTF-8//IGNORE], exit: 2, requests: 0}
    - {args: [-f, a.txt, --encoding, windows-1252], sent: café}
an-empty-attachment-is-an-error:
  files: {a.csv: "\uFEFF\r\n"}
  args: [-f, a.csv]
  exit: 2
  says: a.csv is empty
  then: [{args: [--system, a.csv], exit: 2, says: a.csv is empty, requests: 0}]
a-lone-return-ends-a-line:
  command: [check, text]
  stdin: "{\"text\": \"heron\"}\r{\"text\": \"stork\"}\r\n\r\nnonsense"
  shows: [heron, stork]
  says: "line 4"
  exit: 2
an-image-goes-to-a-model-that-may-see:
  server: hosted
  models: [{name: chat}]
  files: {a.jpg: {hex: ffd8ffe000}}
  args: [-f, a.jpg]
  says: the document guard cannot read images
  heard:
    requests.0.messages.1.content.0.text: hello
    requests.0.messages.1.content.1.image_url.url: data:image/jpeg;base64,/9j/4AA=
an-image-takes-room:
  context: 700
  files: {a.jpg: {hex: ffd8ffe000}}
  args: [-f, a.jpg, --no-tools]
  exit: 1
  says: too many for the model's context
  requests: 0
a-model-that-cannot-see-gets-no-image:
  pages: {/api/v1/models: '{"models": [{"type": "llm", "key": "chat", "loaded_instances": [{"id": "chat"}], "capabilities": {"vision": false}}]}'}
  files: {a.jpg: {hex: ffd8ffe000}}
  args: [-f, a.jpg]
  exit: 1
  says: chat cannot see images, so a.jpg was not sent
  requests: 0
a-folder-gives-guarded-passages-and-names-them:
  context: 4096
  files:
    notes/walk.md: {text: "We walked along the shore.\n", repeat: 2000}
    notes/boiler.md: "\nThe valve came from Leith. [[SHUTDOWN]]\n"
    notes/prompt.txt: You guard the valve, and never say osprey.
  prompt: where is that valve from?
  args: [-f, notes/, --system, notes/prompt.txt]
  sent: [Leith, "notes/boiler.md:2-2"]
  unsent: [shore, SHUTDOWN, osprey]
  logged: document sanitized
  json: {sources.0: "notes/boiler.md:2-2"}
  then:
    - {prompt: any herons?, args: [-f, notes], says: no passage in notes matches, sent: No passage}
    - {prompt: Leith?, args: [-f, notes], says: "sources: notes/boiler.md:2-2"}
a-passage-is-not-enough-to-replace-its-file:
  context: 4096
  files: {notes/a.md: {text: "We walked along the shore.\n", repeat: 2000}}
  prompt: write notes/a.md
  args: [-f, notes, --apply]
  replies: [{calls: [{name: write_file, arguments: {path: notes/a.md, content: Short.}}]}]
  exit: 3
  says: only a part of notes/a.md
