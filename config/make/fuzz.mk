# Each C file in tests/fuzz is a libFuzzer target, with its seeds in tests/fuzz/seeds/NAME.
# `make fuzz` runs them all, and `make fuzz-NAME` one.
FUZZ_SECONDS ?= 600
FUZZ_FLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZERS := $(basename $(notdir $(wildcard tests/fuzz/*.c)))

.PHONY: fuzz fuzz-library
fuzz: $(FUZZERS:%=fuzz-%)

fuzz-library:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)' \
	    $(BUILD)/fuzz/libprogram.a

fuzz-%: fuzz-library
	@mkdir -p $(BUILD)/fuzz/corpus/$*
	@clang -std=c11 $(PREPROCESS) $(FUZZ_FLAGS) -fsanitize=fuzzer -o $(BUILD)/fuzz/$* \
	    tests/fuzz/$*.c $(BUILD)/fuzz/libprogram.a $(LDLIBS)
	$(BUILD)/fuzz/$* -max_total_time=$(FUZZ_SECONDS) -timeout=20 -print_final_stats=1 \
	    -artifact_prefix=$(BUILD)/fuzz/$*- $(BUILD)/fuzz/corpus/$* tests/fuzz/seeds/$*
