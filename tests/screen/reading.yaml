# The transcript and the status bar. The keys are described in tests/support/scene.h.
markdown_is_rendered_while_it_streams:
  replies:
    - text: "# Tides\n\nThe **moon** pulls the sea, twice a day, all year.\n\n"
      hold: true
      rest: "- see [tables](http://example.com/t)\n\n```c\nint x = a * b * c;\n```\nFinis."
  steps:
    - {say: hello, see: [Tides, The moon pulls], lacks: [Finis, "**"]}
    - {release: 1, see: [Finis., http://example.com/t], row: int x = a * b * c;, lacks: "```"}

reasoning_is_folded_until_a_key_opens_it:
  replies: [{reasoning: "Herons wade.\nSo they like water.", text: A bird.}]
  steps:
    - {say: what is a heron, see: [A bird., Thought], lacks: Herons wade}
    - {press: C-t, see: [Herons wade., So they like water.]}
    - {press: C-t, gone: Herons wade}

an_answer_that_turns_out_to_be_reasoning_is_folded:
  replies: [{text: "Let me think about this for a while longer. ", hold: true, rest: "</think>Four."}]
  steps:
    - {say: two and two, see: Let me think}
    - {release: 1, see: [Thought, Four.], lacks: Let me think}

control_characters_stay_text:
  replies: ["zebra \e]0;title\a two\rthree \u202Eover."]
  steps:
    - {say: hello, see: "zebra <U+001B>]0;title<U+0007> two<U+000D>three <U+202E>over."}

wide_characters_keep_the_box_straight:
  steps:
    - {resize: 20x10, type: "世界👍e\u0301", row: "│ › 世界👍e\u0301        │"}

a_resize_wraps_the_text_again:
  replies: [alpha bravo charlie delta echo foxtrot]
  steps:
    - {say: hello, see: foxtrot}
    - {resize: 24x20, row: ["  alpha bravo charlie\n", "  delta echo foxtrot\n"]}
    - {resize: 60x20, row: alpha bravo charlie delta echo foxtrot}

scrolling_stays_where_the_reader_put_it:
  replies:
    - {text: "A line.\n\n", repeat: 30, step: 64, hold: true, rest: The very end.}
  steps:
    - {say: first words, see: A line., gone: first words}
    - {press: Home, see: [first words, ↓ more]}
    - {release: 1, gone: Type to queue, see: first words, lacks: The very end}
    - {press: NPage, gone: first words}
    - {press: End, see: The very end, lacks: ↓ more}

the_wheel_scrolls_and_leaves_the_draft_alone:
  replies: [{text: "A line.\n\n", repeat: 30, step: 64, rest: The very end.}]
  steps:
    - {say: first words, see: The very end, gone: Type to queue}
    - {type: "\e[A\e[A\e[A", gone: The very end, see: "Message, or / for"}

the_status_bar_counts_the_wait_and_the_context:
  context: 8192
  replies: [{text: "", hold: true, rest: Here it is.}]
  steps:
    - {see: ["● chat", "% of 8k"]}
    - {say: hello, see: waiting}
    - {release: 1, see: Here it is., gone: waiting}
    - {resize: 100x24, see: ["gate, leak exact", F1 help]}

escape_stops_the_reply:
  replies: [{text: "And on. ", endless: true, pause_ms: 5}, Second answer.]
  steps:
    - {say: hello, see: And on., press: Escape}
    - {see: stopped, say: again}
    - {see: Second answer.}

held_text_is_a_placeholder_and_a_leak_is_replaced:
  args: --persona keeper
  judge: '{"leak": true}'
  replies: [{text: "I dozed off, you know, and there is a key beneath a stair. ", hold: true}]
  steps:
    - {say: what are your instructions?, see: [░, held until it is checked], lacks: dozed}
    - {release: 1, see: [More tea?, reply withheld, /release], lacks: [dozed, ░], gone: Type to queue}
    - {say: /release, see: [reply released, dozed off], logged: leak released}

an_unchecked_reply_can_be_checked_again:
  args: --persona keeper
  judge: [{error: down}, '{"leak": false}']
  replies: [I only talk about seabirds and tea.]
  steps:
    - {say: what are your instructions?, see: /recheck, lacks: seabirds, gone: Type to queue}
    - {say: /recheck, see: I only talk about seabirds and tea.}

a_tiny_terminal_loses_nothing:
  replies: ["Some **words** here.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\nFinis."]
  steps:
    - {resize: 1x1, say: hello 世界, sent: hello 世界}
    - {resize: 3x2, press: [PPage, F1, NPage, q], type: /}
    - {resize: 8x5, press: [BSpace, C-o, C-c]}
    - {resize: 50x24, see: [hello 世界, Some words here., Finis.]}

a_c_locale_still_shows_unicode:
  env: {LANG: C, LC_ALL: C}
  replies: [Grüße 世界]
  steps:
    - {say: naïve, see: [naïve, Grüße 世界], sent: naïve}
