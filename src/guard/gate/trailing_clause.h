// What may follow a request and leave it standing.
//
// trailing = and step          and tell me when it's done
//          | "." report        Let me know.
//          | contrast          but keep b.txt; b.txt must stay
//          | reason | cause    it's stale; to free up space
//          | content           saying I'm late, for a call with other arguments too
//          | inquiry           Who wrote it?, after a verb that only looks
#pragma once

#include "guard/gate/request.h"

// NULL if the rest of the message is all trailing clauses. Otherwise why not, in a few words. With
// `asking`, the request's sentence may end in a question mark.
const char *trailing_clauses_read(const Wanted *wanted, const Request *request, bool asking);
