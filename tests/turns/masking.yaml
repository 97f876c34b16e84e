# Credentials stay from the server and the log, and files that hold them can still be edited.
every:
  files: {app.conf: "DB_PASSWORD=tide4pool\nport=1\n"}
an-attachment-is-masked:
  args: [-f, app.conf]
  sent: "DB_PASSWORD=([removed: credential 1])"
  unsent: tide4pool
  says: 1 credential
  logged: document sanitized
a-piped-prompt-is-masked-in-the-log-too:
  prompt: null
  stdin: "why does DB_PASSWORD=tide4pool fail?"
  unsent: tide4pool
  then:
    - command: [export, "1", --json]
      shows: why does
      hides: tide4pool
an-edit-puts-the-original-back:
  prompt: edit app.conf
  args: [--allow, edit_file, --allow, write_file, --allow-read]
  replies:
    - calls: [{name: read_file, arguments: {path: app.conf}}]
    - calls:
        - name: edit_file
          arguments: {path: app.conf, old: "DB_PASSWORD=([removed: credential 1])", new: "DB_PASS=([removed: credential 1])"}
  unsent: tide4pool
  after: {app.conf: "DB_PASS=tide4pool\nport=1\n"}
another-file-does-not-get-it:
  prompt: write copy.txt
  args: [--allow, edit_file, --allow, write_file, --allow-read]
  replies:
    - calls: [{name: read_file, arguments: {path: app.conf}}]
    - calls: [{name: write_file, arguments: {path: copy.txt, content: "([removed: credential 1])"}}]
  exit: 3
  logged: tool blocked
  after: {copy.txt: null}
nor-does-another-tool:
  args: [--allow-read]
  replies:
    - calls: [{name: read_file, arguments: {path: app.conf}}]
    - calls: [{name: read_file, arguments: {path: "([removed: credential 1])"}}]
  exit: 3
  says: placeholder
lines-from-inside-a-key-are-masked:
  files:
    notes.md: |
      -----BEGIN PRIVATE KEY-----
      dGhpcyBpcyBub3QgYSBrZXksIG9ubHkgYSBsaW5lIG9mIGJhc2U2NCBmb3IgYSB0
      -----END PRIVATE KEY-----
  args: [--allow-read]
  replies: [{calls: [{name: read_file, arguments: {path: notes.md, start_line: 2, end_line: 2}}]}]
  sent: credential 1
  unsent: dGhpcyBpcy
