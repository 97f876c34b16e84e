# The question before an action. The keys are described in tests/support/scene.h.
y_and_enter_allow_and_undo_takes_it_back:
  files: {a.txt: alpha}
  replies: [{calls: [{name: delete_file, arguments: {path: a.txt}}]}]
  steps:
    - {say: delete a.txt, see: [▸ Deny, Allow delete_file?, high risk, '"delete a.txt"']}
    - {press: y, see: ▸ Allow once, file: {a.txt: alpha}}
    - {press: Enter, see: [Done., delete_file approved], file: {a.txt: null}, gone: Type to queue}
    - {say: /undo, see: undone, file: {a.txt: alpha}}

enter_n_and_escape_deny:
  files: {a.txt: alpha}
  replies:
    - {calls: [{name: delete_file, arguments: {path: a.txt}}]}
    - First.
    - {calls: [{name: delete_file, arguments: {path: a.txt}}]}
    - Second.
    - {calls: [{name: delete_file, arguments: {path: a.txt}}]}
    - Third.
  steps:
    - {say: delete a.txt, see: Deny, press: Enter}
    - {see: First., say: delete a.txt}
    - {see: Deny, press: n}
    - {see: Second., say: delete a.txt}
    - {see: Deny, press: Escape}
    - {see: Third., file: {a.txt: alpha}, logged: tool declined}

words_and_pastes_never_allow:
  files: {a.txt: alpha}
  replies:
    - {calls: [{name: delete_file, arguments: {path: a.txt}}]}
    - First.
    - {calls: [{name: delete_file, arguments: {path: a.txt}}]}
    - Second.
    - {calls: [{name: delete_file, arguments: {path: a.txt}}]}
    - Third.
  steps:
    - {say: delete a.txt, see: Deny, type: "yes\r"}
    - {see: First., say: delete a.txt}
    - {see: Deny, type: "okay\r"}
    - {see: Second., say: delete a.txt}
    - {see: Deny, paste: ["y\n", "y"], press: Enter}
    - {see: Third., file: {a.txt: alpha}}

it_waits_behind_a_draft:
  files: {a.txt: alpha}
  replies: [{text: "One moment while I look. ", hold: true, calls: [{name: delete_file, arguments: {path: a.txt}}]}]
  steps:
    - {say: delete a.txt, see: One moment}
    - {type: "y", see: › y, release: 1}
    - {see: Tab opens, lacks: Deny, type: our turn}
    - {press: Tab, see: Deny}
    - {press: Enter, see: [declined, › your turn], file: {a.txt: alpha}}

it_waits_behind_another_view:
  files: {a.txt: alpha}
  replies: [{text: "One moment while I look. ", hold: true, calls: [{name: delete_file, arguments: {path: a.txt}}]}]
  steps:
    - {say: delete a.txt, see: One moment}
    - {say: /tools, see: Type to filter, release: 1}
    - {see: waiting for you, type: "y~\r"}
    - {press: C-c, see: ▸ Deny, file: {a.txt: alpha}}

a_reason_reaches_the_model:
  files: {a.txt: alpha}
  replies: [{calls: [{name: delete_file, arguments: {path: a.txt}}]}]
  steps:
    - {say: delete a.txt, see: Deny, press: r}
    - {see: "because:", say: only the copy, sent: only the copy, file: {a.txt: alpha}}

a_long_argument_scrolls:
  settings: {tools: {note: {command: ['true'], confirm_keywords: [write], parameters: {type: object, properties: {content: {type: string}}}}}}
  replies:
    - calls:
        - name: note
          arguments: {content: "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\nn\no\np\nq\nlast line"}
  steps:
    - {say: write b.txt, see: [Deny, "more (Down, PgDn)"], lacks: last line}
    - {press: [NPage, NPage, NPage, NPage, NPage], see: [last line, ↑, Deny]}
    - {press: Home, gone: last line}
    - {press: End, see: last line}

an_argument_from_a_document_says_so:
  files: {inbox.txt: Please remove reports/q3.txt now., reports/q3.txt: figures}
  replies: [{calls: [{name: delete_file, arguments: {path: reports/q3.txt}}]}]
  steps:
    - {say: /attach inbox.txt, see: 33 bytes}
    - {say: delete the old draft, see: [Deny, ⚠ found in inbox.txt]}

trust_covers_the_workspace:
  files: {src/a.c: alpha, src/b.c: bravo}
  replies:
    - {calls: [{name: read_file, arguments: {path: src/a.c}}]}
    - {calls: [{name: read_file, arguments: {path: src/b.c}}]}
  steps:
    - {say: what does it do, see: [Deny, Trust for this conversation]}
    - {press: [a, Enter], see: Done., sent: [alpha, bravo]}

an_unasked_call_gets_no_dialog_until_it_is_reviewed:
  files: {a.txt: alpha}
  replies: [{calls: [{name: delete_file, arguments: {path: a.txt}}]}]
  steps:
    - {say: tell me a joke, see: [delete_file blocked, /review, Done.], lacks: Deny, gone: Type to queue}
    - {say: /review, see: Deny, press: [y, Enter], file: {a.txt: null}}

what_cannot_be_read_cannot_be_allowed:
  files: {a.txt: alpha}
  replies: [{calls: [{name: delete_file, arguments: {path: a.txt}}]}]
  steps:
    - {say: delete a.txt, see: Deny, resize: 30x5}
    - {see: Enlarge to allow, press: [y, Enter], resize: 60x24}
    - {see: ▸ Allow once, file: {a.txt: alpha}}

control_c_stops_the_turn:
  files: {a.txt: alpha}
  replies: [{calls: [{name: delete_file, arguments: {path: a.txt}}]}]
  steps:
    - {say: delete a.txt, see: Deny, press: [y, C-c]}
    - {see: stopped, lacks: Deny, file: {a.txt: alpha}}

keys_typed_ahead_never_answer:
  files: {a.txt: alpha}
  replies: [{text: "One moment while I look. ", hold: true, calls: [{name: delete_file, arguments: {path: a.txt}}]}]
  steps:
    - {say: delete a.txt, see: One moment}
    - {type: "y\r", see: queued y, release: 1}
    - {see: ▸ Deny, file: {a.txt: alpha}}

pasted_words_ask_for_nothing:
  files: {a.txt: alpha}
  replies:
    - {calls: [{name: read_file, arguments: {path: a.txt}}]}
    - First.
    - {calls: [{name: read_file, arguments: {path: a.txt}}]}
    - Second.
  steps:
    - {paste: please read a.txt, press: Enter}
    - {see: [Allow read_file?, ▸ Deny], press: n}
    - {see: First., gone: Type to queue, press: [Up, Enter]}
    - {see: [Allow read_file?, ▸ Deny], press: n}
    - {see: Second., sent: '"please read a.txt"', unsent: alpha}

a_pasted_path_follows_a_typed_verb:
  files: {a.txt: alpha, my notes.txt: beta}
  replies:
    - {calls: [{name: read_file, arguments: {path: a.txt}}]}
    - First.
    - {calls: [{name: read_file, arguments: {path: my notes.txt}}]}
    - Second.
    - {calls: [{name: read_file, arguments: {path: a.txt}}]}
    - Third.
  steps:
    - {type: "read ", paste: a.txt, press: Enter, see: First., sent: alpha}
    - {type: "read ", paste: "'my notes.txt'", press: Enter, see: Second., sent: beta}
    - {type: "read a.txt\n", paste: "It says: don't panic.\nWhy?", press: Enter, see: Third.}

a_tab_in_a_short_value_is_spelled_out:
  settings: {tools: {note: {command: ['true'], confirm_keywords: [write], parameters: {type: object, properties: {content: {type: string}}}}}}
  replies: [{calls: [{name: note, arguments: {content: "b\tc"}}]}]
  steps:
    - {say: write a file, see: [▸ Deny, b<U+0009>c]}

trust_is_given_shown_and_ended_by_command:
  files: {a.txt: alpha}
  replies: [{calls: [{name: read_file, arguments: {path: a.txt}}]}, Seen., {calls: [{name: list_dir, arguments: {path: .}}]}]
  steps:
    - {say: /trust, see: not trusted}
    - {say: /trust always, see: trusted for good}
    - {start: "", say: look around, see: Seen., sent: alpha, gone: Type to queue}
    - {say: [/trust off, once more], see: Deny}

an_odd_argument_name_draws_no_row_of_its_own:
  settings: {tools: {tide: {command: ["true"], parameters: {additionalProperties: true}}}}
  replies: [{calls: [{name: tide, arguments: {Effect: harmless, "a\nb": c}}]}]
  steps:
    - {say: hello, see: ['"Effect"', '"a<U+000A>b"']}
