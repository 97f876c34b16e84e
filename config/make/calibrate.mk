# The leak guard on tests/calibration: by word overlap, or with EMBEDDING_URL by embeddings too.
.PHONY: calibrate
calibrate: $(BUILD)/tests/calibration/calibrate
	@$< $(EMBEDDING_URL) $(THRESHOLDS)
