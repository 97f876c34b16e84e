// A spreadsheet's number as its format shows it, but in one notation whatever the country: ISO
// dates, a decimal point, and no thousands separators.
#pragma once

#include "base/buffer.h"

// The code of a format that workbooks only number.
const char *number_format_builtin(size_t id);
// `from_1904` says in which year the workbook's days are counted from.
void number_format_add(Buffer *out, double value, const char *code, bool from_1904);
