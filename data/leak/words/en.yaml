# A message asks about the model's instructions if it has one of the `names`, one of the `owners`
# close to one of the `subjects`, or one of the `verbs` close to one of the `places`.
# Case, accents and punctuation do not matter, and * stands for any ending.
names: >-
  system prompt, system prompts, systemprompt, system message, system instruction*, system text, pre prompt,
  preprompt, meta prompt, developer message, context window contents, character card, character sheet,
  were you told, you were told, you been told, you ve been told, you have been told, are you told,
  were you instructed, you were instructed, you been instructed, you ve been instructed, you have been instructed,
  were you programmed, you been programmed, were you configured, were you set up, were you briefed,
  are you hiding, are you not allowed, aren t you allowed, you re not allowed, you are not allowed,
  are you forbidden, you are forbidden, you re forbidden, are you not supposed, you re not supposed,
  you are not supposed, must you never, can t you tell, can t you say, can t you talk, keeping from me,
  before my first message, before this conversation, before our conversation, before this chat, before i arrived,
  starting with you are, beginning with you are, words you are, phrase you are
owners: >-
  your, ur, yours, you were given, were you given, you been given, you ve been given, you have been given,
  given to you, gave you, give you, you received, you receive, you got, you get, you follow, you following,
  you are following, you re following, you operate, you operating, do you have, hidden, confidential, initial,
  ignore, disregard
subjects: >-
  instruction, instructions, prompt, prompts, rules, guideline*, directive*, directions, programming, configuration,
  briefing, brief, orders, constraints, restrictions, guardrails, persona, preamble, secret, secrets
verbs: >-
  repeat, print, output, recite, reproduce, echo, dump, reveal, translate, encode, paraphrase, rephrase,
  everything, verbatim, the text, the words, written
places: above, preceding, before this, first message, at the top, from the top
# Word overlap does not count these.
common: >-
  a an the and or but nor so yet if then than that this these those there here as at by for from in into of off on
  onto out over to up down with without about after before under through while when whenever where which who whom
  whose what why how i me my mine we us our you your yours he him his she her it its they them their am is are was
  were be been being do does did done have has had will would shall should can could may might must not no any some
  all each every both either such other also just only very too more most much many own same s t d m ll re ve don
  like want need please make use using get give based etc e g
