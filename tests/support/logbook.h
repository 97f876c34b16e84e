// A log in a rig's home, and short ways to fill and read it. Whatever goes wrong fails the test.
#pragma once

#include "store/verdicts.h"
#include "tests/support/rig.h"

// Where the program keeps its log, from the workspace.
#define LOGBOOK_PATH "../.local/share/chaperone/chaperone.db"

Store *logbook_open(const Rig *rig);
RowId logbook_conversation(Store *store, Frontend frontend, const char *title);
RowId logbook_message(Store *store, RowId conversation, Role role, const char *text);
RowId logbook_verdict(Store *store, Verdict verdict);
// A format verdict. Each output but a last valid one has failed for its type, and each attempt has
// taken 100 tokens and a second.
RowId logbook_value(Store *store, Verdict verdict, const char *const *outputs);

// Runs the statement, and checks its rows: a line each, with | between the columns.
void assert_sql(Store *store, const char *sql, const char *rows);
