# Commands in the sandbox. The keys are described in tests/support/scene.h.
trust_covers_the_sandbox_but_not_outside:
  replies:
    - calls: [{name: run_command, arguments: {command: "echo tide$((6 * 7))"}}]
    - calls: [{name: run_command, arguments: {command: "echo tide$((6 * 9))"}}]
    - calls: [{name: run_command, arguments: {command: echo x > made, outside: true}}]
  steps:
    - {say: go on, see: [▸ Deny, runs in the sandbox]}
    - {press: [a, Enter], sent: [tide42, tide54], see: [x > made, outside the sandbox, ▸ Deny], file: {made: null}}
    - {press: [y, Enter], see: Done., file: {made: "x\n"}}

escape_ends_a_command_and_keeps_its_changes_for_review:
  replies: [{calls: [{name: run_command, arguments: {command: "echo x > made; echo $((6 * 7)); sleep 600"}}]}]
  steps:
    - {say: go on, see: ▸ Deny}
    - {press: [y, Enter], row: "│ 42"}
    - {press: Escape, see: [stopped, /diff shows them], gone: Type to queue, file: {made: null}}
    - {say: /diff, see: [Apply, made]}

a_command_outside_waits_for_the_review:
  replies:
    - calls: [{name: write_file, arguments: {path: a.txt, content: heron}}]
    - calls: [{name: run_command, arguments: {command: cp a.txt b.txt, outside: true}}]
  steps:
    - {say: go on, see: ▸ Later}
    - {press: [y, Enter], see: [outside the sandbox, ▸ Deny], file: {a.txt: heron}}
    - {press: [y, Enter], see: Done., file: {b.txt: heron}}

build_output_stays_until_the_conversation_is_left:
  files: {.gitignore: "built\n"}
  replies:
    - calls: [{name: run_command, arguments: {command: "echo tide$((6 * 7)) > built"}}]
    - Built.
    - calls: [{name: run_command, arguments: {command: "echo kept-$(cat built)"}}]
    - Looked.
    - calls: [{name: run_command, arguments: {command: "echo left-$(cat built 2>/dev/null)-out"}}]
  steps:
    - {say: /trust always, see: trusted}
    - {say: build it, see: Built., gone: Type to queue}
    - {say: /reload, see: reloaded}
    - {say: /system Be brief., see: system prompt}
    - {say: look, sent: kept-tide42, see: Looked., gone: Type to queue}
    - {say: [/reload, /new], gone: Looked.}
    - {say: /open 1, see: Looked.}
    - {say: look again, sent: left--out}
