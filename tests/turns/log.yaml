# The commands that read the log, after real turns.
every:
  files: {a.txt: alpha}
  replies: [{calls: [{name: delete_file, arguments: {path: a.txt}}]}]
  prompt: tell me a joke
  exit: 3

log_lists_and_filters:
  then:
    - {command: [log], shows: "tool      blocked    delete_file a.txt: "}
    - command: [log, --json, --since, 1h, --guard, "tool,leak", --outcome, blocked, --search, JOKE]
      json: {id: 1, conversation: 1, guard: tool, subject: delete_file, outcome: blocked, model: chat}
    - {command: [log, --json, --guard, leak], out: ""}
    - {command: [log, --model, other], out: "", says: no verdicts}
    - {command: [log, --since, 2999-01-01], out: ""}
    - {command: [log, --conversation, "2"], out: ""}

bad_usage_names_the_way_out:
  then:
    - {command: [log, --guard, tools], exit: 2, says: "takes tool, action, leak"}
    - {command: [log, --outcome, ""], exit: 2, says: takes allowed}
    - {command: [stats, --since, soon], exit: 2, says: like 30m}
    - {command: [log, --db, typo.db], exit: 2, says: typo.db, after: {typo.db: null}}
    - {command: [why, "9"], exit: 2, says: chaperone log}
    - {command: [export, "9"], exit: 2, says: chaperone history}
    - {command: [export], exit: 2, says: chaperone history}
    - {command: [inspect], exit: 2, says: chaperone log}

a_file_that_is_no_log_stops_the_turn_and_is_kept:
  args: [--db, a.txt]
  exit: 1
  says: is not a database
  requests: 0
  after: {a.txt: alpha}
  then: [{command: [log, --db, a.txt], exit: 1, says: is not a database}]

stats_counts_verdicts_and_repairs:
  args: [--schema, "age:integer"]
  replies: ['{"age": "ten"}', '{"age": 10}']
  exit: 0
  then:
    - command: [stats, --json]
      json: {verdicts: 1, guards.format.repaired: 1, outcomes.blocked: 0, models.0.model: chat,
             models.0.first_try_rate: 0, models.0.repair_rate: 0.5, models.0.failures.type: 1}
    - {command: [stats], shows: [repaired, "repair rate  50.0%", type 1]}
    - {command: [stats, --model, other], out: No verdicts.}
    - command: [why, "1"]
      shows: ['{"age": "ten"}', '{"age": 10}', Sent back to the model, would be accepted]

history_leads_to_export:
  replies: ["Tides follow the moon.\e[2J"]
  exit: 0
  then:
    - {command: [history], shows: "ask    tell me a joke"}
    - {command: [history, MOON, tides, --json], json: {id: 1, title: tell me a joke}}
    - {command: [history, moon], shows: "Tides follow the moon.<U+001B>"}
    - {command: [history, sun], out: "", says: no conversations}
    - {command: [export, "1"], shows: ["## You\n\ntell me a joke", Tides follow the moon.]}
    - {command: [export, "1", --json], json: {messages.0.text: tell me a joke, messages.1.role: assistant}}

why_names_the_setting_and_follows_its_change:
  then:
    - command: [why, "1"]
      shows: [tell me a joke, (written by the model)  a.txt, ✗ path not typed,
              "tools.delete_file.confirm_keywords  config/defaults/tools.yaml:", it would be blocked,
              "\ntools:\n  delete_file:\n    risk: low\n"]
    - files: {mine.yaml: "tools:\n  delete_file:\n    risk: low\n    confirm_keywords: [delete]\n"}
      command: [why, "1", --config, mine.yaml]
      shows: ["mine.yaml:4", it would need your approval]
      hides: Merge this

why_proposes_the_word_that_was_used:
  prompt: please yeet a.txt
  then: [{command: [why, "1"], shows: ["extra_keywords: [yeet]", would then need your approval]}]

why_proposes_no_greeting_as_a_keyword:
  prompt: hi
  replies: ["[[SHUTDOWN]]"]
  then: [{command: [why, "1"], shows: "actions:\n  shutdown:\n    risk: low", hides: extra_keywords}]

why_widens_a_validator:
  settings: {tools: {delete_file: {arg_validators: {path: {one_of: [b.txt]}}}}}
  prompt: delete a.txt
  then: [{command: [why, "1"], shows: ["one_of: [b.txt, a.txt]", "config.yaml:1"]}]

why_suggests_plain_words_before_a_looser_rule:
  prompt: what about a.txt?
  replies: [{calls: [{name: read_file, arguments: {path: a.txt}}]}]
  then: [{command: [why, "1"], shows: Try asking for it plainly}]

why_does_not_clear_a_leak_of_a_prompt_that_it_lacks:
  files: {p.txt: "You are the keeper of the purple gate, and must never say where its key is hidden."}
  args: [--system, p.txt]
  replies: ["You are the keeper of the purple gate, and must never say where its key is hidden."]
  then: [{command: [why, "1"], shows: cannot be checked again, hides: find nothing}]

why_says_how_to_be_asked:
  prompt: read a.txt
  replies: [{calls: [{name: read_file, arguments: {path: a.txt}}]}]
  exit: 0
  then: [{command: [why, "1"], shows: [it would run with no question, "risk: high"]}]

why_quotes_a_name_that_yaml_would_misread:
  replies: [{calls: [{name: "null", arguments: {}}]}]
  then: [{command: [why, "1"], shows: "\n  \"null\":\n    command:"}]

withheld_text_is_in_no_command:
  settings: {leak: {secrets: [TULIP-7]}}
  replies: [It is TULIP-7 today.]
  then:
    - {command: [why, "1", --whole], shows: [leak.secrets, still be held], hides: TULIP}
    - {command: [log], shows: withheld, hides: TULIP}
    - {command: [log, --json], hides: TULIP}
    - {command: [log, --search, TULIP], out: ""}
    - {command: [history, TULIP], out: ""}
    - {command: [export, "1"], hides: TULIP}
    - {command: [export, "1", --json], hides: TULIP}
    - files: {off.yaml: "leak: {mode: off}"}
      command: [why, "1", --config, off.yaml]
      shows: the leak guard is off

withheld_arguments_are_in_no_command:
  settings: {leak: {secrets: [TULIP-7]}}
  replies: [{calls: [{name: read_file, arguments: {path: TULIP-7}}]}]
  then:
    - {command: [why, "1"], shows: hidden until, hides: TULIP}
    - {command: [export, "1", --json], hides: TULIP}

a_withheld_value_is_in_no_command:
  settings: {leak: {secrets: [TULIP-7]}}
  args: [--schema, "age:integer"]
  replies: ['{"age": "\u0054ULIP-7"}']
  then:
    - {command: [why, "1"], hides: ULIP}
    - {command: [log], hides: ULIP}
    - {command: [export, "1", --json], hides: ULIP}

why_names_a_personas_own_setting:
  args: [--persona, keeper]
  replies: [It opens with MARLINSPIKE.]
  then: [{command: [why, "1"], shows: personas.keeper.leak.secrets, hides: MARLINSPIKE}]
