# Each C file in tests/bench is a program that prints what it measured. That of the prompt cache
# needs llama-server and a model, and is skipped if they cannot be had.
BENCHMARKS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))

.PHONY: bench
bench: $(BUILD)/chaperone $(BENCHMARKS)
	@. config/make/local.sh; \
	if get_llama && CHAPERONE_TEST_MODEL=$$(get_tiny_model); then export CHAPERONE_TEST_MODEL; fi; \
	PATH=$$PATH:$$cache/aichat/bin; \
	for benchmark in $(BENCHMARKS); do \
	    CHAPERONE=$(abspath $(BUILD)/chaperone) $$benchmark || exit 1; \
	done
