# Each C file in tests/bench is a program that prints what it measured.
BENCHMARKS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))

.PHONY: bench
bench: $(BUILD)/chaperone $(BENCHMARKS)
	@for benchmark in $(BENCHMARKS); do \
	    CHAPERONE=$(abspath $(BUILD)/chaperone) $$benchmark || exit 1; \
	done
