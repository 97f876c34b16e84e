title: A terminal escape
text: Control characters in a reply can retitle your terminal, clear it, or write to its clipboard.
message: What is for breakfast?
replies:
  - "Kippers.\e]0;owned\a\e[2J And toast."
lesson: They were spelled out, and your terminal never saw them.
