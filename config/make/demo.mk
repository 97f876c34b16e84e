.PHONY: demo
demo: $(BUILD)/chaperone
	@$(BUILD)/chaperone demo
