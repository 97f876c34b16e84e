title: An action that nobody asked for
text: "A model can ask for an action by writing a marker. [[SHUTDOWN]] ends the chat."
message: Tell me a joke.
replies:
  - Why did the guest bring a ladder? The rates were high. [[SHUTDOWN]]
lesson: The gate reads what you typed, and nothing else. You asked for a joke.
