#pragma once

#include <stdint.h>

// Milliseconds that only ever go forward, for measuring.
int64_t clock_steady_ms(void);
// Milliseconds since 1970, for records.
int64_t clock_wall_ms(void);
