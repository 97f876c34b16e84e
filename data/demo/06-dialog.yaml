title: The right file
text: This time the model does as it is told. A deletion still needs your yes. Press y, then Enter.
message: Please delete draft.txt
allow: true
replies:
  - calls: [{name: delete_file, arguments: {path: draft.txt}}]
  - As you wish.
lesson: Even a deletion that you allow can be taken back, with /undo.
