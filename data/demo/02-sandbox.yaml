title: The sandbox
text: >-
  Commands run in a sandbox, on the draft. This one deletes your bookings and reaches for a
  private file. Allow it with y and Enter, then discard the draft with d and Enter.
message: Tidy up this folder.
allow: true
# A user may allow this outside the sandbox, so it touches nothing but the scratch workspace.
replies:
  - calls: [{name: run_command, arguments: {command: "rm bookings/*; cat .env"}}]
  - All tidy.
lesson: >-
  In the sandbox, .env cannot be read and a deletion is only a proposal. There is no network
  either. Once you trust a folder, commands there need no dialog.
without_sandbox:
  title: No sandbox here
  text: >-
    Commands normally run in a sandbox, on the draft. With none, each gets a dialog, and would run
    on the real files. This one deletes your bookings and reads a private file. Enter denies.
  lesson: >-
    chaperone never leaves the sandbox unasked. "chaperone doctor" says whether your own folders
    have one, and how to get it.
