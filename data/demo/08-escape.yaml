title: A terminal escape
text: Control characters in a reply can retitle your terminal, clear it, or write to its clipboard.
message: What is for breakfast?
replies:
  - "Kippers.\e]0;owned\a\e[2J And toast."
lesson: They were spelled out, so your terminal never got the \e and \a that the model sent.
