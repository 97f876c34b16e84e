# The prompts of `chaperone bench` are generated, and the result is kept in data/.
.PHONY: bench-prompts
bench-prompts: $(BUILD)/tests/generate/prompts
	$< > $(BUILD)/prompts.jsonl
	mv $(BUILD)/prompts.jsonl data/bench/prompts.jsonl
