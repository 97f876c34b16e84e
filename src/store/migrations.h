// Bringing a file's tables up to date. A file's user_version says how many steps it has had.
#pragma once

#include "store/sql.h"

// Each step is an SQL script.
typedef LIST(const char *) Migrations;

// The files of config/migrations, in the order of their names. The caller frees `items`.
Migrations migrations_shipped(void);
// Applies the steps that the file lacks, all or none. A file of another program, or one with more
// steps than these, is an error and is left as it is.
bool migrations_apply(Store *store, const Migrations *steps, Error *error);
