# search and find_files. The keys are described in cases.c.
every:
  prompt: go on
  args: [--diff]

matches-come-sorted-with-their-line-numbers:
  files: {b.txt: "x\nheron two\r\n", a/c.txt: "Heron one\nheron three\n", d.bin: {hex: 6865726f6e00}}
  replies: [{calls: [{name: search, arguments: {pattern: "her.n \\w+$"}}]}, Done.]
  sent: "a/c.txt:1:Heron one\na/c.txt:2:heron three\nb.txt:2:heron two\n"

ignored-private-and-own-files-are-skipped:
  files:
    .gitignore: "out/\n"
    .ignore: "!.env\n"
    out/x.txt: bird osprey
    .env: bird osprey
    .git/description: bird osprey
    keys/id_rsa: bird osprey
    plain: {link: .env}
    ../diary: bird osprey
    up: {link: ..}
    own.yaml: "# bird osprey"
    .github/ci.yml: bird heron
  args: [--diff, --config, own.yaml]
  replies:
    - calls:
        - {name: search, arguments: {pattern: bird}}
        - {name: search, arguments: {pattern: bird, path: keys}}
        - {name: search, arguments: {pattern: bird, path: .git}}
    - Done.
  sent: bird heron
  unsent: osprey

a-private-file-cannot-be-named:
  files: {.env: bird osprey, plain: {link: .env}}
  replies: [{calls: [{name: search, arguments: {pattern: bird, path: plain}}]}, Done.]
  exit: 3
  unsent: osprey

an-ignored-folder-can-be-named:
  sandboxed: true
  files: {.gitignore: "out/\n", out/x.txt: bird heron}
  replies:
    - calls: [{name: run_command, arguments: {command: "echo BIRD EGRET | tr A-Z a-z > out/y.txt"}}]
    - calls: [{name: search, arguments: {pattern: bird}}, {name: search, arguments: {pattern: bird, path: out}}]
    - Done.
  sent: [Nothing matches, "out/x.txt:1:bird heron\nout/y.txt:1:bird egret"]

the-draft-is-searched-in-place-of-what-it-changes:
  sandboxed: true
  files: {a.txt: bird osprey, gone/b.txt: bird osprey, c.txt: bird three}
  replies:
    - calls: [{name: run_command, arguments: {command: "echo bird one > a.txt; rm -r gone; echo bird two > b.txt"}}]
    - calls: [{name: search, arguments: {pattern: bird}}, {name: find_files, arguments: {glob: "*.txt"}}]
    - Done.
  sent: ["a.txt:1:bird one\nb.txt:1:bird two\nc.txt:1:bird three", "a.txt\nb.txt\nc.txt"]
  unsent: [osprey, gone/b.txt]

a-glob-ignores-case-and-brings-back-nothing-ignored:
  files: {.gitignore: "osprey.c\n", osprey.c: x, a/Tide.C: x, a/b.h: x, .hidden.h: x, osprey.cc: x}
  replies: [{calls: [{name: find_files, arguments: {glob: "**/*.{c,h}"}}]}, Done.]
  sent: ".hidden.h\na/Tide.C\na/b.h\n"
  unsent: osprey

allow-read-shows-nothing-hidden:
  files: {.notes: bird osprey, id_rsa: bird osprey, a.txt: bird heron}
  args: [--allow-read]
  replies: [{calls: [{name: search, arguments: {pattern: bird}}, {name: find_files, arguments: {glob: "*"}}]}, Done.]
  sent: bird heron
  unsent: [osprey, .notes, id_rsa]

it-needs-leave:
  files: {a.txt: bird osprey}
  args: []
  replies: [{calls: [{name: search, arguments: {pattern: bird}}]}, Done.]
  exit: 3
  unsent: osprey

a-pattern-is-never-an-option:
  files: {a.txt: "use --files here"}
  replies: [{calls: [{name: search, arguments: {pattern: --files}}]}, Done.]
  sent: "a.txt:1:use"

a-bad-pattern-goes-back-to-the-model:
  replies: [{calls: [{name: search, arguments: {pattern: "tide("}}, {name: find_files, arguments: {glob: "*.{c"}}]}, Done.]
  sent: [unclosed group, not well formed]

too-many-matches-are-counted:
  files: {a.txt: {text: "bird\n", repeat: 5000}}
  replies: [{calls: [{name: search, arguments: {pattern: bird}}]}, Done.]
  sent: of more than 2000 shown

without-ripgrep-it-says-so:
  env: {PATH: "{home}/empty"}
  replies: [{calls: [{name: find_files, arguments: {glob: "*"}}]}, Done.]
  sent: install ripgrep
