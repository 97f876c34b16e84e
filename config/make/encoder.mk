# The encoder's loops are written to be vectorised, which reorders their sums.
$(BUILD)/src/guard/encoder/%.o: COMPILE += -O3 -ffast-math
