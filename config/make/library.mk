# libchaperone: the folders from src/api down, with only the names of chaperone.h exported.
SOVERSION := 0
CORE_LIBRARIES := libcjson libpcre2-8 libutf8proc yaml-0.1
CORE_LDLIBS = $(shell $(PKG_CONFIG) --libs $(CORE_LIBRARIES)) $(SYSTEM_LIBRARIES)
CORE_OBJECTS := $(filter $(addprefix $(BUILD)/src/,api/% guard/% settings/% schema/% json/% base/%), \
    $(OBJECTS)) $(BUILD)/assets.o

ifeq ($(shell uname),Darwin)
SHARED_LINK := libchaperone.dylib
SHARED_NAME := libchaperone.$(SOVERSION).dylib
SHARED_FLAGS = -dynamiclib -install_name @rpath/$(SHARED_NAME)
LOCALIZE := true
else
SHARED_LINK := libchaperone.so
SHARED_NAME := $(SHARED_LINK).$(SOVERSION)
SHARED_FLAGS = -shared -Wl,-soname,$(SHARED_NAME),-z,relro,-z,now,-z,noexecstack,--exclude-libs,ALL
LOCALIZE := objcopy --localize-hidden
endif

.PHONY: library test-examples test-threads
library: $(BUILD)/$(SHARED_LINK) $(BUILD)/libchaperone.a

$(BUILD)/$(SHARED_LINK): $(CORE_OBJECTS)
	@echo "  LD  $@"
	@$(CC) $(CFLAGS) $(SHARED_FLAGS) $(LDFLAGS) -o $(BUILD)/$(SHARED_NAME) $^ $(CORE_LDLIBS)
	@ln -sf $(SHARED_NAME) $@

# One object with its own names made local, so that they cannot clash with a program's.
$(BUILD)/libchaperone.a: $(CORE_OBJECTS)
	@$(LD) -r -o $(BUILD)/libchaperone.o $^
	@$(LOCALIZE) $(BUILD)/libchaperone.o
	@rm -f $@
	@$(AR) qcs $@ $(BUILD)/libchaperone.o

define PKG_CONFIG_FILE
printf '%s\n' 'prefix=$(PREFIX)' 'includedir=$${prefix}/include' 'libdir=$${prefix}/$(LIBRARY_FOLDER)' '' \
    'Name: chaperone' 'Description: Guards for the output of language models' 'Version: $(VERSION)' \
    'Cflags: -I$${includedir}' 'Libs: -L$${libdir} -lchaperone' 'Libs.private: $(CORE_LDLIBS)'
endef

# The examples are built as a user would build them, and each fails if it sees a wrong result.
EXAMPLES := $(patsubst %.c,$(BUILD)/%,$(wildcard docs/examples/*.c))

$(BUILD)/docs/examples/%: docs/examples/%.c $(BUILD)/libchaperone.a
	@mkdir -p $(@D)
	@$(LINK) -std=c11 $(WARNINGS) -Werror -Isrc/api -o $@ $^ $(CORE_LDLIBS)

# Python cannot load a library that was built with a sanitizer.
test-examples: $(EXAMPLES) $(BUILD)/$(SHARED_LINK)
	@for example in $(EXAMPLES); do $$example >/dev/null || { echo "FAIL  $$example"; exit 1; }; done
	@$(if $(filter -fsanitize%,$(CFLAGS)),,LD_LIBRARY_PATH=$(BUILD) python3 docs/examples/check.py >/dev/null)
	@echo "ok    docs/examples"

ifeq ($(ONLY),)
test: test-examples
endif

$(BUILD)/tests/unit/library: $(BUILD)/tests/unit/library.o $(CORE_OBJECTS)
	@$(LINK) -o $@ $^ $(CORE_LDLIBS) -pthread $(shell pkg-config --libs cmocka)

test-threads:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread' \
	    $(BUILD)/threads/tests/unit/library
	@setarch -R $(BUILD)/threads/tests/unit/library
