VERSION := 0.2.0
BUILD ?= build

LIBRARIES := ncursesw libcjson libpcre2-8 sqlite3 libutf8proc yaml-0.1 md4c
# These are loaded on first use, so the build takes only their headers.
LOADED_LIBRARIES := libcurl libmicrohttpd libxml-2.0 libzip
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
            -Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wvla -Wundef

CFLAGS ?= -O2 -g
# _FORTIFY_SOURCE needs the optimiser, and hides faults from the sanitizers.
FORTIFY = $(if $(filter -O0 -fsanitize%,$(CFLAGS)),,$(if $(filter -O%,$(CFLAGS)),-D_FORTIFY_SOURCE=2))
HARDENING = -fPIC -fvisibility=hidden -fstack-protector-strong -U_FORTIFY_SOURCE $(FORTIFY)
PKG_CONFIG := pkg-config

ifeq ($(shell uname),Darwin)
# Homebrew keeps its ncurses out of the usual search path.
PKG_CONFIG := PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:$$(brew --prefix ncurses)/lib/pkgconfig" pkg-config
SYSTEM_LIBRARIES := -liconv
else
HARDENING += -fstack-clash-protection
LINK_HARDENING := -pie -Wl,-z,relro,-z,now,-z,noexecstack
SYSTEM_LIBRARIES := -lm
EXPORTS := -Wl,--export-dynamic-symbol=_gnutls_global_init_skip
endif

# Library headers count as system headers, so that the warnings are about our code alone.
PREPROCESS = -Isrc -I. -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
             -DCHAPERONE_VERSION='"$(VERSION)"' $(LIBRARY_FLAGS) $(CPPFLAGS)
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I $(LIBRARIES) $(LOADED_LIBRARIES) 2>/dev/null))
COMPILE = $(CC) -std=c11 $(PREPROCESS) $(WARNINGS) $(if $(WERROR),-Werror) $(HARDENING) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LINK_HARDENING) $(LDFLAGS)
# Loading these as shared libraries takes a sixth of a short run. STATIC= links them so anyway.
STATIC ?= ncursesw tinfo pcre2-8 sqlite3 utf8proc yaml
ARCHIVE = $(if $(filter $(STATIC:%=-l%),$(1)),$(wildcard $(shell $(CC) -print-file-name=$(1:-l%=lib%.a))))
LDLIBS := $(foreach flag,$(shell $(PKG_CONFIG) --libs $(LIBRARIES) 2>/dev/null),$(or $(call ARCHIVE,$(flag)),$(flag))) \
          $(SYSTEM_LIBRARIES) -pthread

SOURCES := $(sort $(shell find src ui -name '*.c'))
ASSETS := $(sort $(shell find config data -type f ! -path 'config/make/*'))
# The YAML that is read at start-up is also compiled in as JSON.
PARSED := $(patsubst %,$(BUILD)/json/%,$(filter config/defaults/% data/words/% data/leak/words/% \
    data/statements.yaml,$(ASSETS)))
OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out src/cli/main.c,$(SOURCES))) $(BUILD)/assets.o

.PHONY: all clean
all: $(BUILD)/chaperone

$(BUILD)/chaperone: $(BUILD)/src/cli/main.o $(OBJECTS)
	@echo "  LD  $@"
	@$(LINK) $(EXPORTS) -o $@ $^ $(LDLIBS)

# All of the program but main, for the tests.
$(BUILD)/libprogram.a: $(OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(COMPILE) -MMD -MP -c -o $@ $<

# The folders are listed too, so that removing a file rebuilds the table.
$(BUILD)/assets.c: config/make/embed.sh $(ASSETS) $(sort $(dir $(ASSETS))) $(PARSED)
	@sh $< $(BUILD) $(ASSETS) $(PARSED) > $@

$(BUILD)/yaml_to_json: $(addprefix $(BUILD)/,config/make/yaml_to_json.o src/settings/yaml.o \
    $(addprefix src/json/,parse.o json.o decimal.o write.o) \
    $(addprefix src/base/,buffer.o error.o memory.o printable.o str.o text.o))
	@$(LINK) -o $@ $^ $(CORE_LDLIBS)

$(BUILD)/json/%: % $(BUILD)/yaml_to_json
	@mkdir -p $(@D)
	@$(BUILD)/yaml_to_json $< < $< > $@

$(BUILD)/assets.o: $(BUILD)/assets.c Makefile
	@$(COMPILE) -c -o $@ $<

clean:
	rm -rf $(BUILD)

.DELETE_ON_ERROR:
.SECONDARY:
include $(wildcard config/make/*.mk)
-include $(shell find $(BUILD) -type f -name '*.d' 2>/dev/null)
