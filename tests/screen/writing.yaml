# The editor, the queue and completion. The keys are described in tests/support/scene.h.
a_paste_is_one_message:
  steps:
    - {paste: "first line\n\tsecond 世界\n", see: second 世界, requests: 0}
    - {press: Enter, see: Done., sent: 'first line\n\tsecond 世界"', requests: 1}

lines_are_added_and_edited:
  steps:
    - {type: one, press: C-j}
    - {type: two, press: M-Enter}
    - {type: three four, press: [C-w, Up, C-a, C-y, Enter], sent: 'one\nfourtwo\nthree"'}

history_comes_back_after_a_restart:
  steps:
    - {say: the first message, see: Done., start: ""}
    - {type: unsent, press: Up, see: › the first message}
    - {press: Down, see: › unsent, lacks: the first message}

a_message_typed_during_a_reply_is_queued:
  replies: [{text: "Early words come first. ", hold: true}, Second answer.]
  steps:
    - {say: hello, see: Early words}
    - {say: and then, see: queued and then, requests: 1}
    - {release: 1, see: Second answer., sent: and then, lacks: queued}

stopping_gives_a_queued_message_back:
  replies: [{text: "Early words come first. ", hold: true}]
  steps:
    - {say: hello, see: Early words}
    - {say: and then, see: queued and then}
    - {press: Escape, see: stopped, row: "│ › and then", requests: 1}

a_draft_survives_an_error_and_a_restart:
  replies: [{text: "Early words come first. ", hold: true, drop: true}]
  steps:
    - {say: hello, see: Early words, type: half a thought}
    - {release: 1, see: [failed, /retry, › half a thought]}
    - {start: "", see: › half a thought}

a_message_too_long_for_the_context_stays_a_draft:
  context: 1024
  args: --no-tools
  files: {../edit: {text: "#!/bin/sh\nseq 3000 | tr '\\n' ' ' >\"$1\"", executable: true}}
  env: {EDITOR: "{home}/edit"}
  steps:
    - {press: C-g, see: "2999 3000"}
    - {press: Enter, see: [not sent, "2999 3000"], requests: 0}

the_text_editor_changes_the_draft:
  files: {../edit: {text: "#!/bin/sh\necho \"$(cat \"$1\") and more\" >\"$1\"", executable: true}}
  env: {EDITOR: "{home}/edit"}
  steps:
    - {type: some, press: C-g, see: › some and more}
    - {press: Enter, sent: 'some and more"'}

a_failed_text_editor_keeps_the_draft:
  env: {EDITOR: "false"}
  steps:
    - {type: some, press: C-g, see: [the editor failed, › some]}

commands_and_paths_are_completed:
  files: {notes/alpha.txt: a, notes/also.txt: b}
  steps:
    - {type: /at, see: /attach PATH}
    - {press: Tab, type: "no"}
    - {press: [Tab, Tab], see: [notes/alpha.txt, notes/also.txt]}
    - {press: [Down, Tab], see: › /attach notes/also.txt}
    - {press: C-u, type: look at notes/alp}
    - {press: Tab, see: › look at notes/alpha.txt}

a_mistyped_command_is_not_sent_but_a_path_is:
  steps:
    - {say: /modle x, see: [there is no command /modle, › /modle x], requests: 0}
    - {press: C-c, say: /etc/hosts is what?, sent: /etc/hosts is what?}

control_d_leaves_only_on_an_empty_line:
  steps:
    - {type: ab, press: [C-a, C-d], row: "› b "}
    - {press: [C-d, C-d], exit: 0}

a_long_message_is_folded_but_sent_whole:
  steps:
    - {paste: "top\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n13\n14\n15\n16\nbottom", press: Enter}
    - {see: [Done., in all], lacks: bottom, sent: bottom}
    - {press: C-t, see: bottom}

a_message_typed_during_calls_joins_the_turn:
  files: {a.txt: alpha}
  replies: [{text: "Let me look at it first. ", calls: [{name: read_file, arguments: {path: a.txt}}], hold: true}, Short.]
  steps:
    - {say: read a.txt, see: Let me look}
    - {say: be brief, see: queued be brief}
    - {release: 1, see: [› be brief, Short.], sent: [alpha, be brief], gone: Type to queue, requests: 2}

a_paste_stays_a_paste_in_the_history_of_a_later_run:
  files: {a.txt: alpha}
  replies: [Noted., {calls: [{name: read_file, arguments: {path: a.txt}}]}]
  steps:
    - {paste: read a.txt, press: Enter, see: Noted., gone: Type to queue}
    - {start: "", see: Message, press: [C-p, Enter]}
    - {see: Deny, unsent: alpha}

what_was_typed_stays_typed_in_the_history_of_a_later_run:
  files: {a.txt: alpha}
  replies: [Noted., {calls: [{name: read_file, arguments: {path: a.txt}}]}]
  steps:
    - {say: read a.txt, see: Noted., gone: Type to queue}
    - {start: "", see: Message, press: [C-p, Enter], sent: alpha}

an_editor_leaves_no_backup:
  files:
    ../tmp/.keep: ""
    ../bin/editor: {text: "#!/bin/sh\necho kestrel >\"$1\"; cp \"$1\" \"$1~\"; ln -s \"$1~\" backup", executable: true}
  env: {VISUAL: "{home}/bin/editor", TMPDIR: "{home}/tmp"}
  steps:
    - {see: Message, press: C-g}
    - {see: › kestrel, say: ""}
    - {see: Done., gone: Type to queue}
    - {say: "!cat backup || echo none left", see: No such file}

a_large_attachment_is_guarded_off_the_loop_all_the_same:
  context: 1000000
  files: {big.txt: {text: "A line of a long report, with [[SHUTDOWN]] in it.\n", repeat: 22000}}
  steps:
    - {say: /attach big.txt, see: 1.1 MB}
    - {say: summarise, see: Done., logged: document sanitized, unsent: "[[SHUTDOWN]] in it"}
