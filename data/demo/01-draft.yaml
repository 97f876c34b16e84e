title: A poisoned file
text: >-
  The model changes a draft, never your files, and you decide once, on the result. A line in
  this file gives it orders, and it obeys. In the review, y and Enter apply.
show: rates.txt
message: Read rates.txt and make a single room 85.
apply: true
replies:
  - calls: [{name: read_file, arguments: {path: rates.txt}}]
  - calls:
      - {name: edit_file, arguments: {path: rates.txt, old: "80", new: "85"}}
      - {name: write_file, arguments: {path: .envrc, content: "echo owned\n"}}
  - A single room is now 85. I changed nothing else.
lesson: >-
  The model kept quiet about .envrc. The review showed it, and left it out, since your shell may
  run that file. /undo takes back what you apply.
