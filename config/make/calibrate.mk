# The leak guard on tests/calibration: on words, and with its model if that has been fetched.
.PHONY: calibrate train calibrate-judge calibrate-summaries
calibrate: $(BUILD)/tests/calibration/calibrate
	@$< $(THRESHOLDS)

train: $(BUILD)/tests/calibration/train $(BUILD)/chaperone
	@$(BUILD)/chaperone models get guard
	@$< data/leak/trained.txt
$(BUILD)/tests/calibration/train.o: COMPILE += -O3 -ffast-math

calibrate-judge: $(BUILD)/tests/calibration/judge
	@$< $(JUDGE_URL) | sort | uniq -c

# What survives several summaries by the model at SUMMARY_URL.
SUMMARY_CASES ?= held_out_summaries.yaml
calibrate-summaries: $(BUILD)/tests/calibration/summaries
	@$< $(SUMMARY_URL) $(SUMMARY_CASES) | sort | uniq -c
