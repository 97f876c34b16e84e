# The review of a draft, and going back from it.
the_review_shows_the_diff_and_applies_it:
  files: {a.txt: "one\ntwo\n"}
  replies: [{calls: [{name: edit_file, arguments: {path: a.txt, old: two, new: "t\u200Bree"}}]}]
  steps:
    - {say: fix a.txt, see: [Apply 1 change?, "[x] M a.txt", "- two", + t<U+200B>ree, ▸ Later]}
    - {file: {a.txt: "one\ntwo\n"}, say: y, see: applied}
    - {file: {a.txt: "one\nt\u200Bree\n"}, logged: draft approved}
    - {say: /undo, see: Restored a.txt, file: {a.txt: "one\ntwo\n"}}
    - {say: thanks, sent: The user undid your changes to a.txt}

a_warned_file_is_left_out_and_space_chooses:
  replies:
    - calls:
        - {name: write_file, arguments: {path: .envrc, content: "make\n"}}
        - {name: write_file, arguments: {path: a.txt, content: "a\n"}}
        - {name: write_file, arguments: {path: b.txt, content: "b\n"}}
  steps:
    - {say: go on, see: [Apply 2 of 3 changes?, "[ ] A .envrc", runs when you enter, ▸ Later]}
    - {press: [Down, Space], see: [Apply 1 of 3 changes?, "[ ] A a.txt"]}
    - {say: y, see: left out, file: {b.txt: "b\n", a.txt: null, .envrc: null}}
    - {logged: draft declined, say: thanks, sent: did not accept your changes to .envrc and a.txt}

a_word_is_no_answer_and_later_outlasts_a_kill:
  replies: [{calls: [{name: write_file, arguments: {path: a.txt, content: new}}]}]
  steps:
    - {say: go on, see: ▸ Later}
    - {say: okay, see: "draft of 1: /diff", file: {a.txt: null}}
    - {kill: 9, start: --continue, see: "draft: /diff"}
    - {say: /diff, see: ▸ Later}
    - {say: d, see: left out, gone: "draft: /diff", file: {a.txt: null}}

edits_made_meanwhile_are_merged_or_kept:
  files: {a.txt: "1\n2\n3\n4\n"}
  replies:
    - calls:
        - {name: write_file, arguments: {path: a.txt, content: "one\n2\n3\n4\n"}}
        - {name: write_file, arguments: {path: b.txt, content: "theirs\n"}}
  steps:
    - {say: go on, see: ▸ Later, write: {a.txt: "1\n2\n3\nfour\n", b.txt: "mine\n"}}
    - {say: y, see: [Apply 1 of 2 changes?, "[-] M b.txt", ▸ Later]}
    - {say: y, see: applied, file: {a.txt: "one\n2\n3\nfour\n", b.txt: "mine\n"}}

rewind_takes_the_files_back:
  replies: [{calls: [{name: write_file, arguments: {path: new/a.txt, content: new}}]}]
  steps:
    - {say: jot it down, see: ▸ Later}
    - {say: y, see: /undo takes back, gone: Esc stops, file: {new/a.txt: new}}
    - {say: /rewind, see: Go back to before, press: Enter}
    - {see: The conversation and the files, press: Enter}
    - {see: [rewound, Removed new/a.txt, jot it down], file: {new/a.txt: null}, lacks: Done.}

rewind_keeps_the_trust_of_the_conversation:
  files: {a.txt: alpha}
  replies: [One., Two., {calls: [{name: read_file, arguments: {path: a.txt}}]}, Three.]
  steps:
    - {say: first, see: One., gone: Esc stops}
    - {say: /trust on, see: trusted}
    - {say: second, see: Two., gone: Esc stops}
    - {say: /rewind, see: Go back to before, press: Enter}
    - {see: rewound, press: Enter, sent: alpha}

retry_says_what_stays_on_disk:
  replies: [{calls: [{name: write_file, arguments: {path: a.txt, content: new}}]}]
  steps:
    - {say: jot it down, see: ▸ Later}
    - {say: y, see: /undo takes back, gone: Esc stops}
    - {say: /retry, see: change to a.txt stays on disk, sent: already changed a.txt}

the_review_comes_before_a_command_on_the_real_files:
  replies:
    - calls:
        - {name: write_file, arguments: {path: a.txt, content: new}}
        - {name: run_command, arguments: {command: cp a.txt b.txt, outside: true}}
  steps:
    - {say: write it and run the copy, see: ▸ Later}
    - {say: y, see: [cp a.txt b.txt, ▸ Deny], file: {a.txt: new}}
    - {say: y, see: Done., file: {b.txt: new}}

a_conflict_is_dropped_before_the_next_turn:
  replies: [{calls: [{name: write_file, arguments: {path: a.txt, content: theirs}}]}]
  steps:
    - {say: go on, see: ▸ Later}
    - {press: Enter, see: "draft of 1", gone: Esc stops, write: {a.txt: mine}}
    - {say: and now, see: your version stands, gone: "draft of 1", file: {a.txt: mine}}
    - {sent: own edits have replaced your changes to a.txt}
