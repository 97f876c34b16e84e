# `make run` opens the chat. LOCAL=1 or MODEL=... runs a model here; ARGS=... goes to the program.
.PHONY: run
run: $(BUILD)/chaperone
	@sh config/make/run.sh $(BUILD)/chaperone $(ARGS)
