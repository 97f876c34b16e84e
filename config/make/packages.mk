# Checks for the system packages that the goals need. The goals in INSTALLING install what is
# missing; the others print the command. Each stamp is an included makefile, so make starts afresh
# once it is made, and pkg-config then sees what is new. PACKAGES=no skips all this.
INSTALLING := run demo deps test test-real
GOALS := $(or $(MAKECMDGOALS),all)
NEEDS := $(if $(filter-out clean uninstall,$(GOALS)),build) \
         $(if $(filter deps test test-real bench lint,$(GOALS)),test) \
         $(if $(filter $(INSTALLING) bench,$(GOALS)),run) \
         $(if $(filter deps lint format,$(GOALS)),lint) \
         $(if $(filter fuzz fuzz-%,$(GOALS)),fuzz)
DRY_RUN := $(findstring n,$(filter-out --%,$(firstword -$(MAKEFLAGS))))

ifeq ($(DRY_RUN)$(filter no,$(PACKAGES)),)
EMPTY :=
STAMP := $(BUILD)/has$(subst $(EMPTY) ,,$(NEEDS:%=-%)).mk
ifneq ($(strip $(NEEDS)),)
include $(STAMP)
endif

$(STAMP): config/make/packages.sh
	@sh $< $(if $(filter $(INSTALLING),$(GOALS)),,--print) $(NEEDS)
	@mkdir -p $(@D)
	@touch $@
endif

.PHONY: deps
deps:
	@echo "All that building, testing and linting need is installed."

# Every core is used unless -j says otherwise. Cleaning must not run beside building.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
ifeq ($(MAKELEVEL)$(filter clean,$(GOALS)),0)
MAKEFLAGS += -j$(JOBS)
endif
