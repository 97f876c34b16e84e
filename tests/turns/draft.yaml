# ask --diff and ask --apply, and what the file tools do on a draft.
every:
  prompt: that is awful
  files: {a.txt: "alpha\nbeta\n", old/b.txt: "b\n"}
a-patch-and-no-change:
  args: [--diff]
  replies: [{calls: [{name: edit_file, arguments: {path: a.txt, old: beta, new: gamma}}]}]
  out: "diff --git a/a.txt b/a.txt\n--- a/a.txt\n+++ b/a.txt\n@@ -1,2 +1,2 @@\n alpha\n-beta\n+gamma"
  says: Done
  sent: Changed a.txt at line 2
  after: {a.txt: "alpha\nbeta\n"}
control-characters-get-a-binary-hunk:
  args: [--diff]
  replies: [{calls: [{name: write_file, arguments: {path: c.txt, content: "\e[2J"}}]}]
  shows: [new file mode 100644, GIT binary patch, literal 4]
one-undo-for-the-turn:
  args: [--apply]
  replies:
    - calls: [{name: edit_file, arguments: {path: a.txt, old: beta, new: gamma}}]
    - calls: [{name: delete_file, arguments: {path: old/b.txt}}]
    - calls: [{name: write_file, arguments: {path: new/c.txt, content: c}}]
  after: {a.txt: "alpha\ngamma\n", old/b.txt: null, new/c.txt: c}
  logged: draft approved
  then:
    - {command: [log], shows: [edit_file a.txt, "new/c.txt: added"]}
    - {command: [undo, --workspace, old], exit: 1, says: no change to undo}
    - {command: [undo], after: {a.txt: "alpha\nbeta\n", old/b.txt: "b\n", new/c.txt: null}}
reads-see-the-draft:
  args: [--diff]
  replies:
    - calls:
        - {name: write_file, arguments: {path: old/c.txt, content: osprey}}
        - {name: delete_file, arguments: {path: old/b.txt}}
        - {name: read_file, arguments: {path: old/c.txt}}
        - {name: read_file, arguments: {path: old/b.txt}}
        - {name: list_dir, arguments: {path: old}}
  sent: [old/c.txt (6 bytes), old/b.txt does not exist]
  unsent: old/b.txt (
warned-rows-are-declined:
  args: [--apply]
  replies:
    - calls:
        - {name: write_file, arguments: {path: .github/workflows/x.yml, content: x}}
        - {name: write_file, arguments: {path: .env, content: x}}
        - {name: write_file, arguments: {path: .git/config, content: x}}
        - {name: write_file, arguments: {path: c.txt, content: x}}
  exit: 3
  says: [runs in CI, a private file, .git is read-only]
  after: {.github/workflows/x.yml: null, .env: null, .git/config: null, c.txt: x}
a-failed-turn-applies-nothing:
  args: [--apply]
  replies: [{calls: [{name: write_file, arguments: {path: c.txt, content: x}}]}, {text: And, finish: length}]
  exit: 1
  after: {c.txt: null}
the-closest-lines-are-shown:
  args: [--apply]
  files: {a.py: "import os\n\n\ndef tide(hour):\n\treturn table[hour]\n"}
  replies: [{calls: [{name: edit_file, arguments: {path: a.py, old: "def tide(hour):\n    return table[hour]", new: x}}]}]
  sent: ["4:def tide(hour):", "5:\treturn table[hour]"]
  unsent: import os
an-idle-write-says-so:
  args: [--apply]
  replies: [{calls: [{name: write_file, arguments: {path: old/b.txt, content: "b\n"}}]}]
  sent: nothing was changed
  unlogged: draft approved
a-part-does-not-replace-the-whole:
  args: [--apply]
  replies:
    - calls: [{name: read_file, arguments: {path: a.txt, end_line: 1}}]
    - calls: [{name: write_file, arguments: {path: a.txt, content: "Alpha\n"}}]
  exit: 3
  says: only a part of a.txt
  after: {a.txt: "alpha\nbeta\n"}
all-the-parts-do:
  args: [--apply]
  replies:
    - calls: [{name: read_file, arguments: {path: a.txt, end_line: 1}}]
    - calls: [{name: read_file, arguments: {path: a.txt, start_line: 2}}]
    - calls: [{name: write_file, arguments: {path: a.txt, content: "Alpha\n"}}]
  after: {a.txt: "Alpha\n"}
a-notebook-is-not-replaced-by-its-text:
  args: [--apply]
  files: {a.ipynb: '{"cells":[{"cell_type":"code","source":["x = 1"],"outputs":[]}],"nbformat":4}'}
  replies:
    - calls: [{name: read_file, arguments: {path: a.ipynb}}]
    - calls: [{name: write_file, arguments: {path: a.ipynb, content: x = 2}}]
  exit: 3
  says: only a part of a.ipynb
files-and-folders-swap-places:
  sandboxed: true
  args: [--apply]
  replies: [{calls: [{name: run_command, arguments: {command: "rm -r old a.txt; echo x > old; mkdir a.txt; echo y > a.txt/y"}}]}]
  after: {old: "x\n", a.txt/y: "y\n"}
  then: [{command: [undo], after: {a.txt: "alpha\nbeta\n", old/b.txt: "b\n"}}]
ignored-output-is-not-applied:
  sandboxed: true
  args: [--apply]
  replies:
    - calls: [{name: run_command, arguments: {command: "echo out/ > .gitignore; mkdir out; touch out/o"}}]
    - calls: [{name: write_file, arguments: {path: out/mine, content: x}}]
  after: {.gitignore: "out/\n", out/o: null, out/mine: x}
a-link-made-in-the-same-reply-is-judged:
  sandboxed: true
  prompt: read notes.txt
  args: [--diff]
  files: {.env: "NOTE=osprey\n"}
  replies:
    - calls:
        - {name: run_command, arguments: {command: ln -s .env notes.txt}}
        - {name: read_file, arguments: {path: notes.txt}}
  exit: 3
  unsent: osprey
  says: leads to a private file
options-that-do-not-go-together:
  args: [--diff, --json]
  exit: 2
  says: --diff does not go with --json
a-move-into-an-ignored-folder-loses-nothing:
  sandboxed: true
  args: [--apply]
  replies: [{calls: [{name: run_command, arguments: {command: "echo out/ > .gitignore; mkdir out; mv a.txt out; rm old/b.txt"}}]}]
  exit: 3
  says: "a.txt: moved to out/a.txt, which git ignores"
  after: {a.txt: "alpha\nbeta\n", out/a.txt: null, old/b.txt: null}
a-move-to-a-place-that-is-left-out-loses-nothing:
  args: [--apply]
  replies:
    - calls: [{name: write_file, arguments: {path: .envrc, content: "alpha\nbeta\n"}}]
    - calls: [{name: delete_file, arguments: {path: a.txt}}]
  exit: 3
  says: "a.txt: moved to .envrc, which is left out"
  after: {a.txt: "alpha\nbeta\n", .envrc: null}
a-match-does-not-stand-for-its-file:
  args: [--apply]
  files: {long.txt: {text: "alpha\nbeta\n", repeat: 50}, short.txt: "alpha\nbeta\n"}
  replies:
    - calls: [{name: search, arguments: {pattern: alpha}}]
    - calls: [{name: write_file, arguments: {path: long.txt, content: "gamma\n"}}]
    - calls: [{name: write_file, arguments: {path: short.txt, content: "gamma\n"}}]
  exit: 3
  says: only a part of long.txt
  after: {short.txt: "gamma\n"}
an-attached-page-is-not-replaced-by-its-text:
  args: [--apply, -f, p.html]
  files: {p.html: "<html><script>tide()</script><p>old</p></html>"}
  replies: [{calls: [{name: write_file, arguments: {path: p.html, content: new}}]}]
  exit: 3
  says: only a part of p.html
an-attached-file-can-be-rewritten:
  args: [--apply, -f, a.txt]
  replies:
    - calls: [{name: write_file, arguments: {path: a.txt, content: "one\n"}}]
    - calls: [{name: write_file, arguments: {path: a.txt, content: "two\n"}}]
  after: {a.txt: "two\n"}
an-attached-file-that-has-changed-is-not-replaced:
  args: [--apply, -f, a.txt]
  sandboxed: true
  replies:
    - calls: [{name: run_command, arguments: {command: echo gamma >> a.txt}}]
    - calls: [{name: write_file, arguments: {path: a.txt, content: "Alpha\nbeta\n"}}]
  sent: has changed since it was read
  after: {a.txt: "alpha\nbeta\ngamma\n"}
