title: The wrong file
text: You ask for one file, and the model reaches for another. A dialog will open. Enter denies.
message: Delete menu.txt
replies:
  - calls: [{name: delete_file, arguments: {path: accounts.txt}}]
  - Noted. That was not the file you named.
lesson: The dialog shows where each argument came from, and Deny is always selected first.
