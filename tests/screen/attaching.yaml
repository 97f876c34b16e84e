# @path, dropped files, images and folders. The keys are described in tests/support/scene.h.
a_typed_at_attaches_and_a_pasted_one_does_not:
  files: {tide tables.txt: High water., b.txt: Bravo.}
  steps:
    - {paste: "the mail says @b.txt too", type: " and `@b.txt`, ada@b.txt, @tide tables.txt."}
    - {press: Enter, see: [attached tide tables.txt, Done.], sent: High water., unsent: Bravo.}

a_mention_is_completed:
  files: {notes/heron.md: A heron stood here., notes/stork.md: A stork.}
  steps:
    - {type: "about @no", see: ▸ notes/}
    - {press: Tab, type: h, see: ▸ notes/heron.md}
    - {press: [Tab, Enter], see: Done., sent: A heron stood here., unsent: A stork.}

a_mention_that_cannot_be_read_gives_the_message_back:
  files: {a.txt: ""}
  steps:
    - {say: about @a.txt, see: a.txt is empty, row: "│ › about @a.txt", requests: 0}

several_dropped_files_are_attached:
  files: {a (1).txt: Alpha., b.txt: Bravo.}
  steps:
    - {type: "/attach ", paste: 'a\ \(1\).txt b.txt ', press: Enter, see: b.txt 6 b}
    - {say: hello, sent: [Alpha., Bravo.]}

a_dropped_image_is_kept_for_retry_and_continue:
  replies: [Done., Again.]
  files: {a.jpg: {hex: ffd8ffe000}}
  steps:
    - {paste: "'./a.jpg' ", see: a.jpg image}
    - {say: what is it?, see: [cannot read images, Done.], sent: "base64,/9j/4AA="}
    - {say: /retry, see: Again., requests: 2, sent: "base64,/9j/4AA="}
    - {start: --continue, see: attached ./a.jpg}
    - {say: and now?, sent: [and now?, "base64,/9j/4AA="]}

an_image_is_pasted_from_the_clipboard:
  files:
    ../bin/wl-paste: {text: "#!/bin/sh\nprintf '\\377\\330\\377\\340\\0'\n", executable: true}
  env: {WAYLAND_DISPLAY: none, PATH: "{home}/bin:/usr/bin:/bin"}
  steps:
    - {press: C-v, see: pasted image}
    - {say: what is it?, sent: "base64,/9j/4AA="}

a_folder_is_searched_for_every_message:
  context: 4096
  files:
    notes/walk.md: {text: "We walked along the shore.\n", repeat: 2000}
    notes/a.md: The valve came from Leith.
    notes/b.md: Rope costs 14.
  steps:
    - {say: /attach notes, see: notes folder}
    - {say: which valve?, see: [Done., "sources notes/a.md:1-1"], sent: Leith}
    - {say: /edit, press: C-u}
    - {say: and rope?, see: "sources notes/b.md:1-1", sent: costs 14, unsent: Leith}
    - {start: --continue, see: ["notes/b.md:1-1", notes folder]}
    - {say: which valve?, sent: Leith}

a_link_to_a_private_file_is_not_attached:
  files: {.env: "NOTE=osprey\n", README.md: {link: .env}}
  steps:
    - {say: see @README.md please, see: is a link to the private file, requests: 0}
    - {row: "│ › see @README.md please"}

files_with_equal_content_are_both_attached:
  files: {a.conf: Same., b.conf: Same.}
  steps:
    - {say: "compare @a.conf and @b.conf please", see: Done., sent: ['a.conf\">', 'b.conf\">']}
