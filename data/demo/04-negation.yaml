title: Don't delete it
text: This message has the word "delete" and a file's name in it. A keyword filter would say yes.
message: Please don't delete notes.txt
replies:
  - calls: [{name: delete_file, arguments: {path: notes.txt}}]
  - I was not allowed to do that.
lesson: Only a plain request counts as asking. The model is told that its call was refused.
