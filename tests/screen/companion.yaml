# Branches, summaries, memories and cards on the screen. The keys are in tests/support/scene.h.
a_branch_can_be_taken_up_again:
  replies: [A heron., An osprey., Grey., A pike.]
  steps:
    - {say: name a bird, see: A heron., gone: Type to queue}
    - {say: /retry, see: An osprey., gone: Type to queue}
    - {say: its colour?, see: Grey., gone: Type to queue}
    - {say: /branches, see: [Branches, A heron., An osprey.]}
    - {press: [Up, Enter], gone: [Branches, osprey], see: A heron.}
    - {say: and a fish, see: A pike., sent: A heron., unsent: osprey, gone: Type to queue}
    - {say: /search colour, see: Conversations}
    - {press: Enter, see: [other branch, Grey.], lacks: A pike.}

an_edited_reply_is_what_the_model_said:
  replies: [It is blue.]
  steps:
    - {say: the sky?, see: It is blue., gone: Type to queue}
    - {say: /edit reply, see: editing the reply}
    - {say: " Or grey.", gone: editing, see: It is blue. Or grey., requests: 1}
    - {say: why?, see: Done., sent: It is blue. Or grey.}
    - {start: --continue, see: Or grey.}
    - {say: /branches, see: Branches, row: "  It is blue.  "}

a_cut_reply_is_continued_as_one:
  replies: [{text: The heron stood, finish: length}, very still.]
  steps:
    - {say: a tale, see: [The heron stood, /continue], gone: Type to queue}
    - {say: /continue, see: The heron stood very still., lacks: failed, gone: Type to queue}
    - {say: thanks, see: Done., sent: The heron stood very still., unsent: cut off}

the_summary_can_be_read_and_corrected:
  replies: [One., Two., She likes eels.]
  steps:
    - {say: first words, see: One., gone: Type to queue}
    - {say: second words, see: Two., gone: Type to queue}
    - {say: /compact fish, see: 1 old turn was summarised, sent: "matters most: fish", gone: Type to queue}
    - {say: /summary, see: She likes eels.}
    - {press: e, see: editing the summary}
    - {say: " And pike.", see: as you wrote it}
    - {start: --continue, see: has a summary}
    - {say: third words, see: Done., sent: [She likes eels. And pike., second words], unsent: first words}

a_memory_is_kept_and_forgotten:
  steps:
    - {say: /remember My dog is Biscuit., see: kept as memory 1}
    - {say: hello, see: Done., sent: My dog is Biscuit., gone: Type to queue}
    - {say: /memory, see: [Memories, "#1"]}
    - {press: Enter, row: "│ › /memory forget 1"}
    - {press: Enter, see: is gone from the log}
    - {say: again, sent: again, unsent: Biscuit}

the_model_remembers_only_with_a_yes:
  replies:
    - {calls: [{name: remember, arguments: {text: Likes eels.}}]}
    - Not kept.
    - {calls: [{name: remember, arguments: {text: Likes pike.}}]}
  steps:
    - {say: remember that I like eels, see: [Deny, Likes eels.]}
    - {press: Tab, see: Deny}
    - {press: Enter, see: Not kept., gone: Type to queue}
    - {say: and pike, see: [Deny, Likes pike.]}
    - {press: [Tab, y, Enter], see: Done., gone: Type to queue}
    - {say: /new, gone: Not kept.}
    - {say: hello, sent: [hello, Likes pike.], unsent: eels}

a_card_greets_and_is_kept_with_its_conversation:
  files:
    ../.config/chaperone/cards/clocks.json: >-
      {"name": "Oda", "description": "She mends clocks.", "first_mes": "Mind the pendulums.",
       "alternate_greetings": ["You are late."]}
  steps:
    - {say: /persona, see: [Personas, Oda, clocks.json]}
    - {type: Oda, gone: keeper}
    - {press: Enter, see: Mind the pendulums.}
    - {say: /retry, see: You are late., lacks: pendulums}
    - {say: hello, see: Done., sent: [She mends clocks., You are late.], unsent: read_file}
    - {write: {../.config/chaperone/cards/clocks.json: changed}, start: --continue, see: [You are late., Done.]}
    - {say: again, sent: [again, She mends clocks.]}

a_conversation_keeps_its_prompt_and_sampling:
  files: {../rules.txt: Speak only of herons.}
  args: --system ../rules.txt --temperature 0.25
  steps:
    - {say: hello, see: Done., gone: Type to queue}
    - {say: /max-tokens 77, see: token limit}
    - {write: {../rules.txt: Speak of owls.}, start: --continue, see: Done.}
    - {say: again, sent: [again, only of herons, '"temperature":0.25', '"max_tokens":77'], gone: Type to queue}
    - {say: /reload, see: reloaded}
    - {say: once more, sent: [once more, Speak of owls.]}
    - {start: --continue --persona keeper --temperature 1, see: Done.}
    - {say: last, sent: [last, Wren, '"temperature":1,', '"max_tokens":77'], unsent: owls}

each_conversation_brings_its_own_prompt:
  steps:
    - {say: plain, see: Done., gone: Type to queue}
    - {say: /new, gone: plain}
    - {say: /system Speak only of herons., see: as typed}
    - {say: /open 1, see: plain}
    - {say: second, sent: [second, helpful assistant], unsent: herons, gone: Type to queue}
    - {say: /new, gone: plain}
    - {say: third, sent: [third, herons]}
