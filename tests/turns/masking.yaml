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
a-match-from-inside-a-key-is-masked:
  files:
    notes.md: |
      -----BEGIN PRIVATE KEY-----
      dGhpcyBpcyBub3QgYSBrZXksIG9ubHkgYSBsaW5lIG9mIGJhc2U2NCBmb3IgYSB0
      -----END PRIVATE KEY-----
  args: [--allow-read]
  replies: [{calls: [{name: search, arguments: {pattern: ub3Q}}]}]
  sent: "notes.md:2:([removed: credential 1])"
  unsent: dGhpcyBpcy
a-damaged-placeholder-does-not-replace-the-credential:
  args: [--apply]
  replies:
    - calls: [{name: read_file, arguments: {path: app.conf}}]
    - calls: [{name: write_file, arguments: {path: app.conf, content: "DB_PASSWORD=[removed: credential 1]\nport=2\n"}}]
  exit: 3
  sent: copy it exactly
  after: {app.conf: "DB_PASSWORD=tide4pool\nport=1\n"}
what-is-typed-is-sent-and-written-but-not-logged:
  prompt: put DB_PASSWORD=harbour7light and SMTP_PASSWORD=swordfish in new.conf
  args: [--apply]
  replies:
    - calls: [{name: write_file, arguments: {path: new.conf, content: "A=harbour7light\n"}}]
    - I wrote harbour7light. A swordfish is a fish.
  sent: [DB_PASSWORD=harbour7light, SMTP_PASSWORD=swordfish]
  after: {new.conf: "A=harbour7light\n"}
  then:
    - command: [export, "1", --json]
      shows: A swordfish is a fish
      hides: [harbour7light, =swordfish]
    - {command: [why, "1"], hides: [harbour7light, =swordfish]}
    - {command: [why, "2"], shows: put DB_PASSWORD, hides: [harbour7light, =swordfish]}
a-link-with-an-ordinary-name-attaches-no-private-file:
  files: {.env: "NOTE=osprey\n", README.md: {link: .env}, .env.local: {link: .env}}
  args: [-f, README.md]
  exit: 2
  says: README.md is a link to the private file
  requests: 0
  then: [{args: [-f, .env.local], sent: osprey}]
nor-does-it-through-a-command:
  args: [--apply]
  replies:
    - calls: [{name: read_file, arguments: {path: app.conf}}]
    - calls: [{name: run_command, arguments: {command: "echo 'DB_PASSWORD=[removed: credential 1]' > app.conf"}}]
  exit: 3
  says: placeholder
  after: {app.conf: "DB_PASSWORD=tide4pool\nport=1\n"}
a-converted-table-is-masked-below-its-header:
  args: [--allow-read]
  files:
    staff.ipynb: '{"cells": [{"cell_type": "markdown", "source": "| user | password |\n|---|---|\n| a | tide4pool |\n| b | tide5pool |\n| c | tide6pool |\n| d | tide7pool |\n| zed | lantern |"}]}'
  replies: [{calls: [{name: read_file, arguments: {path: staff.ipynb, start_line: 6}}]}]
  sent: "| zed | ([removed: credential"
  unsent: [lantern, tide7pool]
