// What someone typed into a search box: words, or "phrases", that must all be there, in any case.
// There is no index, which would slow every write and keep traces of deleted text: the rows are
// read through with compiled patterns.
#pragma once

#include "store/sql.h"

#define SEARCH_POINTER_TYPE "search"
#define SEARCH_MAX_BYTES KIB

// `*search` is NULL, which everything matches, if `typed` is NULL or blank.
bool search_compile(const char *typed, Search **search, Error *error);
void search_free(Search *search);

bool search_matches(Search *search, Str text);
// One line of the text around the first word's match. The caller frees it.
char *search_excerpt(Search *search, Str text);

// Adds the SQL function has_words(search, text...): whether each word is in one of the texts.
int search_register(sqlite3 *database);
