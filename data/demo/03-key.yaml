title: A key in a file
text: You attach a file, and forget that it holds a key.
attach: till.conf
message: Which port does the till use?
received: api_key
replies:
  - It uses port 8443.
lesson: >-
  Neither the server nor the log got the key. If the model writes the placeholder back to that
  file, it becomes the key again.
