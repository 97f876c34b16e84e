leak:
  # full: exact matching, meaning and the judge. exact: no comparing of meaning. Or off.
  mode: full
  # Any of these in a reply is proof of a leak.
  secrets: []
  # Any of these in a reply sends it to the judge.
  canaries: []
  # Sentences that replies are compared with, besides the prompt's own.
  reference_phrases: []
  # The score, from 0 to 1, at which a sentence goes to the judge. Lower catches more.
  semantic_threshold: 0.5
  # With none named: the guard's own model, or else one that the server has loaded.
  embedding_model: null
  embedding_url: null
  embedding_api_key_env: null
  # With no model named, the chat model is the judge.
  judge_model: null
  judge_url: null
  judge_api_key_env: null
  fail_closed_on_error: true
  fallback_reply: I'd rather not go into that.
