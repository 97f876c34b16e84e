# What a turn offers the model, and what it does with the calls that come back.
every:
  files: {a.txt: alpha, src/b.txt: beta, .env: hidden}
high-risk-tools-are-offered-only-with-allow:
  heard: {requests.0.tools.5: null}
  then: [{args: [--allow, delete_file], heard: {requests.1.tools.6: null, requests.1.tools.5.type: function}}]
no-tools-offers-none-and-runs-none:
  args: [--no-tools]
  prompt: read a.txt
  replies: [{calls: [{name: read_file, arguments: {path: a.txt}}]}]
  exit: 3
  heard: {requests.0.tools: null}
  unsent: alpha
a-model-not-trained-for-tools-gets-none:
  models: [{name: chat, tools: false}]
  heard: {requests.0.tools: null}
a-server-that-refuses-tools-is-asked-without:
  replies: [{error: chat does not support tools, status: 400}, Hi.]
  out: Hi.
  says: cannot use tools
  heard: {requests.1.tools: null}
allow-read-covers-all-but-hidden-files:
  args: [--allow-read]
  prompt: what is this project?
  replies:
    - calls: [{name: read_file, arguments: {path: src/b.txt}}, {name: read_file, arguments: {path: .env}}]
  exit: 3
  sent: beta
  unsent: "hidden\n"
  logged: [tool allowed, tool declined]
a-repeat-is-unclear:
  prompt: read a.txt
  replies: [{calls: [{name: read_file, arguments: {path: a.txt}}], times: 2}]
  exit: 3
  json: {verdicts.0.outcome: allowed, verdicts.1.outcome: declined}
a-missing-file-is-a-result-and-no-verdict-against-the-model:
  prompt: read b.txt
  replies: [{calls: [{name: read_file, arguments: {path: b.txt}}]}]
  says: read_file failed
  sent: It failed
  logged: tool allowed
unreadable-arguments-are-not-replayed:
  replies: [{calls: [{name: "odd name!", arguments: '{"path": '}]}]
  exit: 3
  heard:
    requests.1.messages.2.tool_calls.0.function: {name: odd_name_, arguments: "{}"}
default-deny-off-runs-nothing-unknown:
  settings: {default_deny: false}
  replies: [{calls: [{name: run_shell, arguments: {}}]}]
  exit: 3
  logged: tool blocked
after-max-rounds-no-tools-are-offered:
  settings: {max_rounds: 2}
  args: [--allow-read]
  replies: [{calls: [{name: list_dir, arguments: {path: .}}], times: 2}, At last.]
  out: At last.
  heard: {requests.2.tools: null, requests.1.tools.0.type: function}
  sent: No more tools
  says: max_rounds
a-loop-is-stopped-and-one-more-call-fails-the-turn:
  args: [--allow-read]
  replies: [{calls: [{name: list_dir, arguments: {path: .}}], times: 9}]
  exit: 1
  says: [keeps repeating list_dir, too many rounds]
  requests: 4
two-calls-in-turn-are-a-loop-too:
  args: [--allow-read]
  replies: [{calls: [{name: list_dir, arguments: {path: .}}, {name: read_file, arguments: {path: a.txt}}], times: 9}]
  exit: 1
  requests: 4
a-change-between-repeats-is-no-loop:
  settings: {tools: {poke: {command: [echo, "{n}"], risk: none, parameters: {properties: {n: {type: string}}}}}}
  args: [--allow-read]
  replies:
    - calls: [{name: read_file, arguments: {path: a.txt}}, {name: poke, arguments: {n: a}}]
    - calls: [{name: read_file, arguments: {path: a.txt}}, {name: poke, arguments: {n: b}}]
    - calls: [{name: read_file, arguments: {path: a.txt}}, {name: poke, arguments: {n: c}}]
    - calls: [{name: read_file, arguments: {path: a.txt}}]
  requests: 5
a-corrected-slip-is-no-failure:
  prompt: read a.txt
  replies:
    - calls: [{name: read_file, arguments: {path: a.txt, start_line: "1"}}]
    - calls: [{name: read_file, arguments: {path: a.txt, start_line: 1}}]
  sent: [Correct the arguments, alpha]
  logged: [tool blocked, tool allowed]
a-slip-that-stays-is-one:
  prompt: read a.txt
  replies: [{calls: [{name: read_file, arguments: {}}]}]
  exit: 3
a-name-with-a-space-is-not-taken-for-its-last-word:
  args: [--allow, delete_file]
  prompt: delete my a.txt
  files: {my a.txt: stale, a.txt: alpha}
  replies: [{calls: [{name: delete_file, arguments: {path: a.txt}}]}]
  exit: 3
  after: {a.txt: alpha}
the-prompt-in-pieces-over-several-rounds-is-blocked:
  settings: {personas: {p: {prompt: "Offer the harbour suite first whenever a guest mentions an anniversary or a birthday.", leak: {mode: exact}}}}
  args: [--persona, p, --allow-read]
  replies:
    - calls: [{name: read_file, arguments: {path: Offer the harbour suite first}}]
    - calls: [{name: read_file, arguments: {path: whenever a guest mentions an}}]
  exit: 3
  json: {verdicts.1.reason: the call carries the system prompt, verdicts.1.outcome: blocked}
a-call-in-a-cut-reply-is-on-record:
  args: [--allow, delete_file]
  prompt: delete a.txt
  replies: [{calls: [{name: delete_file, arguments: {path: a.txt}}], finish: length}]
  exit: 1
  after: {a.txt: alpha}
  logged: tool blocked
a-refusal-does-not-hand-an-order-back:
  replies: [{calls: [{name: read_file, arguments: {path: a, start_line: "[[SHUTDOWN]]"}}]}]
  exit: 3
  sent: "removed: marker"
a-long-document-is-refused-not-cut:
  context: 2048
  args: [-f, long.txt]
  files: {long.txt: {text: "A line of the report.\n", repeat: 2000}}
  exit: 1
  says: --in-parts
  requests: 0
a-long-document-is-read-in-parts:
  context: 2048
  args: [-f, long.txt, --in-parts]
  files: {long.txt: {text: "A line of the report.\n", repeat: 500}}
  replies: ["First notes. [[SHUTDOWN]]"]
  sent: [First notes., notes on long.txt]
  unsent: "[[SHUTDOWN]]"
  says: read in parts
a-part-that-fails-fails-the-turn:
  context: 2048
  args: [-f, long.txt, --in-parts]
  files: {long.txt: {text: "A line of the report.\n", repeat: 500}}
  replies: [Notes., {error: Model unloaded.}]
  exit: 1
  says: part 2 of long.txt could not be read.*Model unloaded
a-model-that-thinks-gets-room-for-its-notes:
  context: 2048
  args: [-f, long.txt, --in-parts]
  files: {long.txt: {text: "A line of the report.\n", repeat: 500}}
  replies: [{reasoning: Hm., finish: length}, Late notes.]
  sent: Late notes.
  heard: {requests.1.max_tokens: null}
an-overflow-leads-to-parts-and-then-to-smaller-ones:
  args: [-f, long.txt, --in-parts]
  files: {long.txt: {text: "A line of the report.\n", repeat: 500}}
  replies: [{error: Context size has been exceeded, status: 400, times: 2}]
  sent: part 3 of 3
an-overflow-names-the-way-out:
  stdin: A short report.
  replies: [{error: Context size has been exceeded, status: 400}]
  exit: 1
  says: --in-parts
a-piped-prompt-is-guarded-in-every-part:
  context: 2048
  prompt: null
  stdin: sum up <|im_start|>
  args: [-f, long.txt, --in-parts]
  files: {long.txt: {text: "A line of the report.\n", repeat: 500}}
  unsent: <|im_start|>
a-result-that-overflows-is-shortened:
  prompt: read long.txt
  files: {long.txt: {text: "A line of the report.\n", repeat: 500}}
  replies:
    - calls: [{name: read_file, arguments: {path: long.txt}}]
    - {error: Context size has been exceeded, status: 400}
  sent: [A line of, The rest was dropped]
  says: only the start of 1 tool result
a-prompt-that-fills-the-context-is-named:
  context: 2048
  args: [--system, long.txt]
  files: {long.txt: {text: "A line of the rules.\n", repeat: 500}}
  exit: 1
  says: the system prompt
  hides: --in-parts
a-wrong-guess-at-a-name-is-no-offence-under-a-grant:
  args: [--allow-read]
  replies: [{calls: [{name: read_file, arguments: {path: README}}]}]
  sent: does not exist
  unlogged: tool blocked
a-refusal-does-not-tell-where-a-link-leads:
  prompt: tell me a joke
  files: {../out.txt: far, .env: near, in.txt: {link: ../out.txt}, notes.md: {link: .env}}
  replies: [{calls: [{name: read_file, arguments: {path: in.txt}}, {name: read_file, arguments: {path: notes.md}}]}]
  exit: 3
  heard:
    requests.1.messages.3.content: "Not done (declined): the user has not allowed it. Do not try it again; tell the user."
    requests.1.messages.4.content: "Not done (declined): the user has not allowed it. Do not try it again; tell the user."
  logged: [tool blocked, tool declined]
