// Credentials that are known by their column's heading, in CSV, TSV and tables drawn with "|",
// which is also what spreadsheets and pages become.
#pragma once

#include "guard/content/credentials.h"

// Appends them in order.
void secret_columns_find(Str text, TextRanges *found);
