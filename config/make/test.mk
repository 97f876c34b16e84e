# Each C file in these folders is one cmocka program.
TEST_SOURCES := $(wildcard tests/unit/*.c tests/turns/*.c tests/screen/*.c)
TESTS := $(TEST_SOURCES:%.c=$(BUILD)/%)
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))

$(BUILD)/libsupport.a: $(SUPPORT)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(BUILD)/libsupport.a $(BUILD)/libchaperone.a
	@$(LINK) -o $@ $^ $(LDLIBS) $(shell pkg-config --libs cmocka)

.PHONY: test
test: $(BUILD)/chaperone $(TESTS)
	@for test in $(TESTS); do CHAPERONE=$(abspath $(BUILD)/chaperone) $$test || exit 1; done
