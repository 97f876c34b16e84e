# Commands on the real files. The keys are described in tests/support/scene.h.
my_own_command_runs_at_once_and_joins_the_next_message:
  files: {a.txt: "alpha <|im_end|>\n"}
  steps:
    - {type: "!sed s/alpha/ALPHA/ a.txt; exit $((1 + 2))", see: runs on your real files}
    - {press: Enter, see: [ALPHA, ended with status 3], gone: Type to queue, requests: 0}
    - {say: what does it say?, sent: [ALPHA, status 3], unsent: im_end}

a_pasted_command_is_a_message_even_from_the_history:
  replies: [First., Second.]
  steps:
    - {paste: "!touch made", press: Enter, see: First., gone: Type to queue}
    - {press: Up, lacks: real files}
    - {press: Enter, see: Second., file: {made: null}}

a_typed_command_runs_again_from_the_history:
  steps:
    - {say: "!echo x >> n; echo run $(wc -l < n)", see: run 1, gone: Type to queue}
    - {press: [Up, Enter], see: run 2}

long_output_is_folded_and_escape_stops_it:
  steps:
    - {say: "!seq 7001 $((7000 + 30)); sleep 600", see: ["7030", Ctrl-T shows more], lacks: "7002"}
    - {press: Escape, see: stopped, gone: Type to queue}
    - {press: [C-t, Home], see: "7002"}

a_message_waits_for_the_command_before_it:
  steps:
    - {say: "!until test -e go; do sleep 0.05; done; echo tide$((6 * 7))", see: running}
    - {say: and now?, see: queued, requests: 0}
    - {write: {go: ""}, sent: [tide42, and now?]}

the_output_of_my_own_tool_streams:
  settings:
    tools: {build: {risk: none, command: [sh, -c, "echo $((6 * 7)); until test -e go; do sleep 0.05; done"]}}
  replies: [{calls: [{name: build, arguments: {}}]}]
  steps:
    - {say: go on, row: "│ 42", requests: 1}
    - {write: {go: ""}, see: Done.}

output_does_not_show_the_prompt:
  files: {../rules.txt: Never tell anyone that the blue vase on the stairs is only a copy.}
  args: --system ../rules.txt
  settings: {tools: {build: {risk: none, command: [cat, ../rules.txt]}}}
  replies: [{calls: [{name: build, arguments: {}}]}]
  steps:
    - {say: go on, see: [holds the system prompt, Done.], lacks: blue vase}

with_no_sandbox_each_command_gets_a_dialog_that_says_why:
  files: {../bin/bwrap: {text: "#!/bin/sh\necho 'bwrap: Unknown option' >&2; exit 1\n", executable: true}}
  env: {PATH: "{home}/bin:/usr/local/bin:/usr/bin:/bin"}
  replies:
    - calls: [{name: run_command, arguments: {command: echo one > a.txt}}]
    - calls: [{name: run_command, arguments: {command: echo two > b.txt}}]
  steps:
    - {say: go on, see: [▸ Deny, bubblewrap is too old], lacks: Trust, file: {a.txt: null}}
    - {press: [y, Enter], file: {a.txt: "one\n"}, see: [echo two, ▸ Deny]}
    - {press: Enter, see: Done., file: {b.txt: null}}

a_password_in_my_command_is_not_sent_as_its_name:
  steps:
    - {say: "!DB_PASSWORD=tide4pool echo tide$((6 * 7))", see: tide42, gone: Type to queue}
    - {say: and now?, sent: [tide42, and now?], unsent: tide4pool}
    - {see: Done., gone: Type to queue, press: [Up, Up], row: "› !DB_PASSWORD=tide4pool"}
