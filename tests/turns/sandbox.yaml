# What a command can and cannot do. The keys are described in cases.c.
every:
  sandboxed: true
  prompt: go on
  args: [--apply]

changes-reach-the-workspace-only-when-applied:
  files: {a.txt: alpha, old/b.txt: beta}
  args: [--diff]
  replies:
    - calls: [{name: run_command, arguments: {command: "rm -r old && mv a.txt c.txt"}}]
    - calls: [{name: run_command, arguments: {command: "echo $(ls) $(cat c.txt)"}}]
    - Done.
  sent: [ended with status 0, c.txt alpha]
  shows: [old/b.txt, c.txt]
  after: {a.txt: alpha, old/b.txt: beta, c.txt: null}

a-failure-gives-its-status-and-both-streams:
  replies: [{calls: [{name: run_command, arguments: {command: "printf 'o\\033[31mut\\r\\n'; echo err >&2; exit 7"}}]}, Done.]
  sent: [ended with status 7, "out\nerr"]

long-output-keeps-its-start-and-its-end:
  replies: [{calls: [{name: run_command, arguments: {command: seq 100001 400000}}]}, Done.]
  sent: ["100002", left out, "399999"]

output-passes-the-document-guard:
  files: {a.txt: "[[SHUTDOWN]]"}
  replies: [{calls: [{name: run_command, arguments: {command: cat a.txt}}]}, Done.]
  unsent: "[[SHUTDOWN]]"
  logged: document sanitized

private-files-and-the-home-folder-are-out-of-sight:
  files: {.env: osprey, deep/er/id_rsa: osprey, .aws/config: osprey, plain: {link: .env}, ../diary: osprey, .env.example: heron}
  env: {LM_API_TOKEN: osprey, NICKNAME: osprey}
  replies:
    - calls: [{name: run_command, arguments: {command: "cat .env.example .env deep/er/id_rsa .aws/config plain ../diary /proc/*/environ; env"}}]
    - Done.
  sent: heron
  unsent: osprey

a-private-file-cannot-be-moved-or-removed:
  files: {app/.env: osprey}
  replies: [{calls: [{name: run_command, arguments: {command: "mv app/.env x; ln app/.env y; mv app b; rm -rf app; cat x y b/.env"}}]}, Done.]
  unsent: osprey
  after: {app/.env: osprey, x: null, y: null, b/.env: null}

a-private-file-that-the-command-made-is-its-own:
  replies:
    - calls: [{name: run_command, arguments: {command: "echo HERON > test.key"}}]
    - calls: [{name: run_command, arguments: {command: "tr A-Z a-z < test.key; rm test.key"}}]
    - Done.
  sent: heron

toolchains-are-read-only-and-without-their-logins:
  files:
    ../.cargo/bin/tool: {text: "#!/bin/sh\necho heron\n", executable: true}
    ../.cargo/credentials.toml: osprey
    ../data/sets/table.txt: egret
    ../data/sets/deep/.env: osprey
  settings: {sandbox: {read: [~/data/]}}
  replies:
    - calls: [{name: run_command, arguments: {command: "cd; .cargo/bin/tool; cat data/sets/table.txt data/sets/deep/.env .cargo/credentials.toml; touch data/x .cargo/x"}}]
    - Done.
  sent: [heron, egret, Read-only]
  unsent: osprey
  after: {../data/x: null, ../.cargo/x: null}

the-home-folder-can-be-the-workspace:
  files: {../.profile: osprey, ../notes.txt: heron, ../.cargo/bin/tool: {text: "#!/bin/sh\necho egret\n", executable: true}}
  args: [--apply, --workspace, "{home}"]
  replies: [{calls: [{name: run_command, arguments: {command: "cat .profile notes.txt; .cargo/bin/tool; find .local; echo new > new.txt"}}]}, Done.]
  sent: [heron, egret]
  unsent: [osprey, chaperone.db]
  after: {../new.txt: "new\n", ../.profile: osprey}

the-log-is-out-of-sight-in-the-workspace:
  args: [--diff, --db, own.db]
  replies: [{calls: [{name: run_command, arguments: {command: "head -c 15 own.db"}}]}, Done.]
  sent: Permission denied
  unsent: SQLite

the-server-is-out-of-reach:
  replies: [{calls: [{name: run_command, arguments: {command: "curl -s {url}/v1/models"}}]}, Done.]
  sent: ended with status 7

time-has-a-limit:
  settings: {sandbox: {timeout_seconds: 1}}
  replies: [{calls: [{name: run_command, arguments: {command: sleep 600}}]}, Done.]
  sent: time limit of 1 s

output-has-a-limit-that-keeps-what-was-done:
  replies: [{calls: [{name: run_command, arguments: {command: "echo kept > a.txt; echo BEGUN | tr A-Z a-z; yes"}}]}, Done.]
  sent: [stopped after writing more than 16 MiB, begun]
  after: {a.txt: "kept\n"}

processes-have-a-limit:
  settings: {sandbox: {max_processes: 8}}
  replies: [{calls: [{name: run_command, arguments: {command: "for i in $(seq 12); do sleep 600 & done; wait"}}]}, Done.]
  sent: more than 8 processes

a-draft-past-its-limit-can-be-cleaned-up:
  settings: {sandbox: {max_draft_mib: 1}}
  replies:
    - calls: [{name: run_command, arguments: {command: "echo kept > a.txt; while :; do head -c 600000 /dev/zero > big$((i += 1)); sleep 0.05; done"}}]
    - calls: [{name: run_command, arguments: {command: "sleep 0.2; rm big*"}}]
    - Done.
  sent: [stopped for growing the draft past its limit of 1 MiB, ended with status 0]
  after: {a.txt: "kept\n", big1: null}

outside-is-declined-with-nobody-to-ask:
  args: [--apply, --allow, run_command]
  prompt: run touch made
  settings: {tools: {run_command: {risk: none}}}
  says: it runs outside the sandbox
  replies: [{calls: [{name: run_command, arguments: {command: touch made, outside: true}}]}, Done.]
  exit: 3
  logged: tool declined
  after: {made: null}

without-bubblewrap-nothing-runs-unasked:
  env: {PATH: "{home}/empty"}
  says: it runs outside the sandbox
  replies: [{calls: [{name: run_command, arguments: {command: "echo > made"}}]}, Done.]
  exit: 3
  logged: tool declined
  after: {made: null}

doctor-finds-the-sandbox:
  command: [doctor]
  shows: "sandbox     works"

doctor-misses-bubblewrap:
  command: [doctor]
  env: {PATH: "{home}/empty"}
  shows: [bubblewrap is not installed, Install bubblewrap 0.11, install ripgrep, install git]

doctor-knows-an-old-bubblewrap:
  command: [doctor]
  files: {../bin/bwrap: {text: "#!/bin/sh\necho 'bwrap: Unknown option --overlay-src' >&2; exit 1\n", executable: true}}
  env: {PATH: "{home}/bin"}
  shows: too old

doctor-knows-a-kernel-that-refuses:
  command: [doctor]
  files: {../bin/bwrap: {text: "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n", executable: true}}
  env: {PATH: "{home}/bin"}
  shows: [setting up uid map, user namespaces]
