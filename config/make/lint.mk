# `make lint` checks the layout of the code, its layering and clang-tidy's rules; `make format` runs
# clang-format. clang-tidy runs again only on files that have changed, or whose headers have.
CODE := $(sort $(shell find src ui tests docs config -name '*.[ch]'))
TIDIED := $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(CODE)))
# Homebrew keeps LLVM off the PATH.
CLANG_TIDY ?= $(firstword $(shell command -v clang-tidy) $(wildcard /opt/homebrew/opt/llvm/bin/clang-tidy /usr/local/opt/llvm/bin/clang-tidy))

.PHONY: lint lint-format lint-layers format
lint: lint-format lint-layers $(TIDIED)

lint-format:
	@clang-format --dry-run --Werror $(CODE)

lint-layers:
	@awk -f config/make/layers.awk $(filter src/% ui/%,$(CODE))

$(BUILD)/tidy/%.ok: %.c .clang-tidy
	@mkdir -p $(@D)
	@echo "TIDY  $<"
	@$(CLANG_TIDY) --quiet $< -- -std=c11 $(PREPROCESS) -Isrc/api >$@.log 2>&1 || { cat $@.log; exit 1; }
	@$(CC) $(PREPROCESS) -Isrc/api -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	@touch $@

format:
	@clang-format -i $(CODE)

# No file calls one that calls it back. tsort names the files of each cycle.
.PHONY: lint-cycles
lint: lint-cycles
lint-cycles: $(filter $(BUILD)/src/chat/% $(BUILD)/src/engine/% $(BUILD)/src/completion/% $(BUILD)/ui/chat/%,$(OBJECTS))
	@nm -gPA $^ | awk '$$3 == "U" { used[$$1 " " $$2] } $$3 == "T" { home[$$2] = $$1 } \
	    END { for (use in used) { split(use, u, " "); if (u[2] in home) print u[1], home[u[2]] } }' \
	    | tsort >/dev/null
