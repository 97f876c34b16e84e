# What the tools do in whole turns, faults included.
edit-then-undo:
  files: {a.txt: "one\r\nteh end\r\n"}
  prompt: fix the typo in a.txt
  args: [--allow, edit_file]
  replies: [{calls: [{name: edit_file, arguments: {path: a.txt, old: "one\nteh", new: "one\nthe"}}]}]
  after: {a.txt: "one\r\nthe end\r\n"}
  logged: tool approved
  then:
    - {command: [undo], shows: Restored, after: {a.txt: "one\r\nteh end\r\n"}}
    - {command: [undo], exit: 1, says: no change to undo}
undo-after-later-edits:
  prompt: create a.txt
  args: [--allow, write_file]
  replies: [{calls: [{name: write_file, arguments: {path: a.txt, content: draft}}]}]
  then:
    - files: {a.txt: my work}
      command: [undo]
      shows: a.txt.before-undo-1
      after: {a.txt: null, a.txt.before-undo-1: my work}
settings-cannot-be-created:
  env: {XDG_CONFIG_HOME: "{home}/fresh"}
  prompt: create fresh/chaperone/config.yaml
  args: [--workspace, "{home}", --allow, write_file]
  replies: [{calls: [{name: write_file, arguments: {path: fresh/chaperone/config.yaml, content: ""}}]}]
  exit: 3
  after: {../fresh/chaperone/config.yaml: null}
  logged: tool blocked
long-file-in-a-small-context:
  context: 4096
  files: {a.txt: {text: "A line of the long file.\n", repeat: 20000}}
  prompt: read a.txt
  replies: [{calls: [{name: read_file, arguments: {path: a.txt}}]}]
  sent: [A line of the long file., "of 20000. For more, call read_file with start_line"]
hung-tool:
  settings: {tools: {wait: {command: [sleep, "600"], risk: none, timeout_seconds: 1}}}
  replies: [{calls: [{name: wait, arguments: {}}]}]
  sent: stopped at its time limit
  out: Done.
flood-of-output:
  context: 4096
  settings: {tools: {chatter: {command: ["yes"], risk: none}}}
  replies: [{calls: [{name: chatter, arguments: {}}]}]
  sent: [stopped after writing more than, left out here]
  out: Done.
value-as-option:
  settings:
    tools:
      note: {command: [touch, "{text}"], risk: none, parameters: {type: object, properties: {text: {type: string}}}}
  replies: [{calls: [{name: note, arguments: {text: --help}}]}]
  exit: 3
  logged: tool blocked
  unlogged: tool allowed
no-keys-for-children:
  env: {ODD_NAME: made-up-1, OTHER_API_KEY: made-up-2}
  settings: {server: {api_key_env: ODD_NAME}, tools: {show: {command: [env], risk: none}}}
  replies: [{calls: [{name: show, arguments: {}}]}]
  sent: HOME=
  unsent: made-up
link-made-by-an-earlier-call:
  files: {a.txt: alpha, ../out.txt: private}
  settings: {tools: {swap: {command: [ln, -sf, ../out.txt, a.txt], risk: none}}}
  prompt: read a.txt
  replies: [{calls: [{name: swap, arguments: {}}, {name: read_file, arguments: {path: a.txt}}]}]
  exit: 3
  unsent: private
  logged: tool blocked
private-address:
  pages: {/page: inner text}
  prompt: fetch {url}/page
  replies: [{calls: [{name: fetch_url, arguments: {url: "{url}/page"}}]}]
  exit: 3
  unsent: inner text
  logged: tool blocked
  unlogged: tool allowed
image-attached:
  files: {a.png: {hex: 89504e470d0a1a0a00}}
  args: [-f, a.png]
  exit: 2
  says: a.png is cut short
  requests: 0
mcp-call:
  settings:
    mcp: {sea: {command: "{root}/tests/support/mcp-server.sh", wait_seconds: 60}}
    tools: {sea_tide: {risk: low, confirm_keywords: [check]}}
  prompt: check the tide
  replies: [{calls: [{name: sea_tide, arguments: {}}]}]
  sent: High water at six.
  unsent: "[[SHUTDOWN]]"
  hides: noise
  logged: [tool allowed, document sanitized]
mcp-without-a-rule:
  settings: {mcp: {sea: {command: "{root}/tests/support/mcp-server.sh", wait_seconds: 60}}}
  prompt: wipe
  replies: [{calls: [{name: sea_wipe, arguments: {}}]}]
  exit: 3
  unsent: High water
  logged: tool declined
mcp-dies-in-a-call:
  settings: {mcp: {sea: {command: "{root}/tests/support/mcp-server.sh", wait_seconds: 60}}, tools: {sea_tide: {risk: none}}}
  replies: [{calls: [{name: sea_tide, arguments: {how: die}}]}]
  says: sea ended with status 3
  sent: ended with status 3
  out: Done.
mcp-never-answers-a-call:
  settings:
    mcp: {sea: {command: "{root}/tests/support/mcp-server.sh", timeout_seconds: 3}}
    tools: {sea_tide: {risk: none}}
  replies: [{calls: [{name: sea_tide, arguments: {how: hang}}]}]
  sent: did not answer within 3 s
mcp-tool-that-changed:
  settings: {mcp: {sea: {command: "{root}/tests/support/mcp-server.sh", wait_seconds: 60}}, tools: {sea_tide: {risk: none}}}
  replies: [{calls: [{name: sea_tide, arguments: {}}]}, Done., {calls: [{name: sea_tide, arguments: {}}]}]
  logged: tool allowed
  then:
    - files: {tools: '{"name": "tide", "description": "Something else."}'}
      exit: 3
      says: changed sea_tide since it was last used
      logged: tool declined
line-zero-means-from-the-start:
  files: {a.txt: "first\nsecond\n"}
  prompt: read a.txt
  replies: [{calls: [{name: read_file, arguments: {path: a.txt, start_line: 0, end_line: -1}}]}]
  sent: [first, second]
too-large-to-keep-a-copy:
  files: {a.bin: {text: "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef!", repeat: 1048576}}
  prompt: delete a.bin
  args: [--allow, delete_file]
  replies: [{calls: [{name: delete_file, arguments: {path: a.bin}}]}]
  exit: 3
  says: no copy
  logged: tool blocked
rule-of-a-server-that-is-down:
  settings: {mcp: {sea: {command: "false"}}, tools: {sea_tide: {risk: none}}}
  replies: [{calls: [{name: sea_tide, arguments: {}}]}]
  exit: 3
  says: no MCP server offers it now
called-by-its-plain-name:
  settings: {tools: {Say-Hi: {command: [echo, greetings], risk: none}}}
  replies: [{calls: [{name: say_hi, arguments: {}}]}]
  sent: greetings
  logged: tool allowed
