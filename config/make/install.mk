# `make install`, `make uninstall` and `make deb`.
PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
MANUAL := $(ROOT)/share/man/man1/chaperone.1
DOCUMENTS := $(ROOT)/share/doc/chaperone
# What the manual links to.
DOCUMENTED_DATA := data/private-files.txt data/run-unasked.txt data/words/en.yaml \
    $(wildcard data/schemas/*)
BASH_COMPLETIONS := $(ROOT)/share/bash-completion/completions/chaperone
FISH_COMPLETIONS := $(ROOT)/share/fish/vendor_completions.d/chaperone.fish
LIBRARY_FOLDER ?= lib
LIBRARY_ROOT := $(ROOT)/$(LIBRARY_FOLDER)
ZSH_FOLDER ?= site-functions
ZSH_COMPLETIONS := $(ROOT)/share/zsh/$(ZSH_FOLDER)/_chaperone

# Copies file $(2) to $(3) with mode $(1). macOS has no `install -D`.
PLACE = install -d "$$(dirname "$(3)")" && install -m $(1) $(2) "$(3)"

$(BUILD)/chaperone.1: config/make/manual.sh $(BUILD)/chaperone
	@sh $^ > $@

$(BUILD)/completions.%: $(BUILD)/chaperone
	@$< completions $* > $@

.PHONY: install uninstall deb
install: $(BUILD)/chaperone library $(BUILD)/chaperone.1 $(addprefix $(BUILD)/completions.,bash zsh fish)
	@$(call PLACE,755,$(BUILD)/chaperone,$(ROOT)/bin/chaperone)
	@$(call PLACE,644,$(BUILD)/chaperone.1,$(MANUAL))
	@$(call PLACE,644,$(BUILD)/completions.bash,$(BASH_COMPLETIONS))
	@$(call PLACE,644,$(BUILD)/completions.zsh,$(ZSH_COMPLETIONS))
	@$(call PLACE,644,$(BUILD)/completions.fish,$(FISH_COMPLETIONS))
	@$(call PLACE,644,src/api/chaperone.h,$(ROOT)/include/chaperone.h)
	@install -d "$(LIBRARY_ROOT)/pkgconfig"
	@install -m 644 $(BUILD)/libchaperone.a $(BUILD)/$(SHARED_NAME) "$(LIBRARY_ROOT)"
	@ln -sf $(SHARED_NAME) "$(LIBRARY_ROOT)/$(SHARED_LINK)"
	@$(PKG_CONFIG_FILE) > "$(LIBRARY_ROOT)/pkgconfig/chaperone.pc"
	@install -d "$(DOCUMENTS)/docs/examples" "$(DOCUMENTS)/config/defaults"
	@install -m 644 README.md LICENSE "$(DOCUMENTS)"
	@install -m 644 $(wildcard docs/*.*) "$(DOCUMENTS)/docs"
	@install -m 644 docs/examples/* "$(DOCUMENTS)/docs/examples"
	@install -m 644 config/schema.json "$(DOCUMENTS)/config"
	@install -m 644 config/defaults/* "$(DOCUMENTS)/config/defaults"
	@for file in $(DOCUMENTED_DATA); do $(call PLACE,644,$$file,$(DOCUMENTS)/$$file); done
	@$(if $(DESTDIR)$(filter-out /usr /usr/local,$(PREFIX)),,ldconfig 2>/dev/null || true)
	@echo "Installed $(ROOT)/bin/chaperone"

# Settings and the log belong to their users, and stay.
uninstall:
	rm -f "$(ROOT)/bin/chaperone" "$(MANUAL)" "$(BASH_COMPLETIONS)" "$(ZSH_COMPLETIONS)" \
	    "$(FISH_COMPLETIONS)" "$(ROOT)/include/chaperone.h" "$(LIBRARY_ROOT)/libchaperone.a" \
	    "$(LIBRARY_ROOT)/$(SHARED_NAME)" "$(LIBRARY_ROOT)/$(SHARED_LINK)" \
	    "$(LIBRARY_ROOT)/pkgconfig/chaperone.pc"
	rm -rf "$(DOCUMENTS)"

deb: $(BUILD)/chaperone
	@rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory install DESTDIR=$(BUILD)/deb/debian/chaperone PREFIX=/usr \
	    ZSH_FOLDER=vendor-completions
	@sh config/make/deb.sh $(BUILD)/deb $(VERSION)
