// What the commands that read the log share.
#pragma once

#include "cli/command.h"
#include "ui/term/line.h"

// Opens the log. A file named with --db must exist. On failure it prints the error, and sets
// `*status`.
Store *records_open(const Arguments *arguments, ExitStatus *status);
// Closes the log, prints the error unless `ok`, and gives the exit status. An error that is not
// the file's fault, such as an unknown id, is bad usage.
ExitStatus records_close(Store *store, bool ok, Error *error);

// Leaves `*since` alone if --since was not given.
bool records_since(const Arguments *arguments, int64_t *since, Error *error);

// The columns of the terminal on standard output, or `otherwise` if it is not one.
size_t records_width(size_t otherwise);
// Prints the rows without their styles, and frees them.
void records_print(Lines *lines);
