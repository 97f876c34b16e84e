# Saving, finding and changing conversations. The keys are described in tests/support/scene.h.
kill_9_loses_no_sent_message_and_no_finished_reply:
  replies: [Remember the heron., {text: "Early words come first. ", hold: true}]
  steps:
    - {say: first question, see: heron, gone: Type to queue}
    - {say: second question, see: Early words}
    - {say: third question, see: queued, kill: 9}
    - {start: --continue, see: [first question, Remember the heron., second question]}
    - {row: "│ › third question", press: Enter, sent: [heron, third question]}

a_resumed_conversation_has_its_notes:
  files: {a.txt: alpha}
  replies: [{reasoning: Hmm., calls: [{name: delete_file, arguments: {path: a.txt}}]}, A joke.]
  steps:
    - {say: tell me a joke, see: A joke., gone: Type to queue}
    - {start: --resume 1, see: [tell me a joke, Thought, delete_file blocked, A joke.]}

an_unknown_conversation_is_an_error:
  args: --resume 7
  steps:
    - {exit: 2}

conversations_are_listed_and_searched:
  replies: [Herons wade in rivers., Owls hunt at night.]
  steps:
    - {say: first topic, see: Herons, gone: Type to queue}
    - {say: /new, gone: Herons}
    - {say: second topic, see: Owls, unsent: Herons, gone: Type to queue}
    - {press: C-o, see: [Conversations, "#1", "#2"]}
    - {type: wade, gone: "#2", see: Herons wade}
    - {press: Enter, gone: Conversations, see: [first topic, Herons], lacks: Owls}
    - {say: /search nothing-like-it, see: Nothing matches}

retry_and_edit_replace_the_last_turn:
  replies: [First try., Second try., Third try.]
  steps:
    - {say: a question, see: First try., gone: Type to queue}
    - {say: /retry, see: Second try., lacks: First try., unsent: First try, gone: Type to queue}
    - {say: /edit, see: editing, row: "│ › a question"}
    - {say: " again", see: Third try., lacks: Second try., sent: a question again, unsent: Second try}

export_writes_a_new_file_only:
  files: {taken.md: mine}
  replies: [Herons wade.]
  steps:
    - {say: hello, see: Herons, gone: Type to queue}
    - {say: /export, see: exported, file: {chaperone-1.md: Herons wade.}}
    - {say: /export out.json, file: {out.json: '"Herons wade."'}}
    - {say: /export taken.md, see: is already there, file: {taken.md: mine}}

delete_asks_first_and_clears_the_input_history:
  replies: [Herons wade.]
  steps:
    - {say: a private matter, see: Herons, gone: Type to queue}
    - {say: /delete, see: "No, keep it", press: Enter, gone: keep it}
    - {see: Herons, say: /delete}
    - {see: keep it, press: [Down, Enter], gone: Herons}
    - {see: deleted, press: [C-p, C-p, C-p, C-e], type: .}
    - {row: "│ › . ", start: --continue, see: no conversation to continue}

copy_takes_the_reply_or_a_code_block:
  files: {../bin/pbcopy: {text: "#!/bin/sh\ncat >\"$HOME/copied\"; echo END >>\"$HOME/copied\"", executable: true}}
  env: {PATH: "{home}/bin:/usr/local/bin:/opt/homebrew/bin:/usr/bin:/bin"}
  replies: ["Try \e**this**:\n\n```sh\nls -l\n```\n\n```sh\npwd\n```\nFinis."]
  steps:
    - {say: hello, see: Finis., gone: Type to queue}
    - {say: /copy, see: copied, file: {../copied: "Try <U+001B>**this**"}}
    - {say: /copy code, see: Code blocks, press: [Down, Enter], file: {../copied: pwdEND}}
    - {say: /copy 3, see: a number from 1 to 2}

a_conversation_goes_on_under_its_last_prompt:
  steps:
    - {say: hello, see: Done., gone: Type to queue}
    - {say: /system Speak as a pirate., see: system prompt}
    - {say: /quit, exit: 0}
    - {start: --continue, see: Done.}
    - {say: again, sent: [again, Speak as a pirate.], gone: Type to queue}
    - {say: /persona keeper, see: persona · keeper}
    - {say: /quit, exit: 0}
    - {start: --continue, see: Done., lacks: another prompt}
    - {say: /system, gone: Done., lacks: helpful assistant}

a_search_opens_at_the_match:
  replies: [Herons wade., "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n13\n14\n15\n16\n17\n18\n19\n20\nOwls hunt."]
  steps:
    - {say: first, see: Herons, gone: Type to queue}
    - {say: second, see: Owls, gone: Type to queue}
    - {say: /new, gone: Owls}
    - {press: C-r, type: "wade\r", see: [Herons wade., more · End], lacks: Owls}

a_shortcut_that_must_wait_leaves_no_draft:
  replies: [{text: "Early words come first. ", hold: true}]
  steps:
    - {say: hello, see: Early words}
    - {press: C-r, see: [must wait, Type to queue]}

a_clipboard_program_that_hangs_stops_nothing:
  files: {../bin/pbcopy: {text: "#!/bin/sh\nwhile [ -e \"$HOME/bin\" ]; do sleep 0.2; done", executable: true}}
  env: {PATH: "{home}/bin:/usr/local/bin:/opt/homebrew/bin:/usr/bin:/bin"}
  replies: [Herons wade., Still here.]
  steps:
    - {say: hello, see: Herons, gone: Type to queue}
    - {say: [/copy, and then], see: Still here., lacks: copied}
