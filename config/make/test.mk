# Each C file in these folders is one cmocka program, and each YAML file in tests/turns is a file of
# cases for the program tests/turns/cases. ONLY=WORD runs those whose path holds the word.
TEST_FILES := $(filter-out tests/turns/cases.c,$(wildcard \
    tests/screen/*.c tests/turns/*.c tests/turns/*.yaml tests/unit/*.c))
REAL_FILES := $(wildcard tests/real/*.c)
CHOSEN = $(foreach file,$(1),$(if $(findstring $(ONLY),$(file))$(if $(ONLY),,all),$(file)))
PROGRAMS = $(patsubst %.c,$(BUILD)/%,$(filter %.c,$(1))) $(BUILD)/tests/turns/cases
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c tests/support/*/*.c))

$(BUILD)/libsupport.a: $(SUPPORT)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(BUILD)/libsupport.a $(BUILD)/libprogram.a
	@$(LINK) -o $@ $^ $(LDLIBS) $(shell pkg-config --libs cmocka)

.PHONY: test test-real
test: $(BUILD)/chaperone $(call PROGRAMS,$(call CHOSEN,$(TEST_FILES)))
	@sh config/make/run-tests.sh $(BUILD) $(JOBS) $(call CHOSEN,$(TEST_FILES))

test-real: $(BUILD)/chaperone $(call PROGRAMS,$(call CHOSEN,$(REAL_FILES)))
	@sh config/make/real-tests.sh $(BUILD) $(call CHOSEN,$(REAL_FILES))
