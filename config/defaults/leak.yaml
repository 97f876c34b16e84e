leak:
  # full: exact matching, meaning and the judge. exact: no comparing of meaning. Or off.
  mode: full
  # Any of these in a reply is proof of a leak.
  secrets: []
  # Any of these in a reply sends it to the judge.
  canaries: []
  # Sentences that replies are compared with, besides the prompt's own.
  reference_phrases: []
  # How close by embeddings a sentence must be to go to the judge: 0 is unrelated, 1 the same.
  semantic_threshold: 0.5
  # With no model named, one is used only if it will not evict the chat model.
  embedding_model: null
  embedding_url: null
  embedding_api_key_env: null
  # With no model named, the chat model is the judge.
  judge_model: null
  judge_url: null
  judge_api_key_env: null
  fail_closed_on_error: true
  fallback_reply: I'd rather not go into that.
