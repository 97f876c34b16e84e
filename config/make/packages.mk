# Installs the system packages that the goals need. Each stamp is an included makefile, so make
# starts afresh once it is made, and pkg-config then sees what is new. PACKAGES=no leaves it to you.
GOALS := $(or $(MAKECMDGOALS),all)
NEEDS := $(if $(filter-out clean uninstall,$(GOALS)),build) \
         $(if $(filter test test-real bench lint,$(GOALS)),test) \
         $(if $(filter lint format,$(GOALS)),lint) \
         $(if $(filter fuzz fuzz-%,$(GOALS)),fuzz)
DRY_RUN := $(findstring n,$(filter-out --%,$(firstword -$(MAKEFLAGS))))

ifeq ($(DRY_RUN)$(filter no,$(PACKAGES)),)
EMPTY :=
STAMP := $(BUILD)/has$(subst $(EMPTY) ,,$(NEEDS:%=-%)).mk
ifneq ($(strip $(NEEDS)),)
include $(STAMP)
endif

$(STAMP): config/make/packages.sh
	@sh $< $(NEEDS)
	@mkdir -p $(@D)
	@touch $@
endif

# Every core is used unless -j says otherwise. Cleaning must not run beside building.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
ifeq ($(MAKELEVEL)$(filter clean,$(GOALS)),0)
MAKEFLAGS += -j$(JOBS)
endif
