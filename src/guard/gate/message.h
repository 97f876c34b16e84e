// The grammar of a whole message that asks for a call. Every clause must be of a known form, so
// wording that nobody foresaw makes the message unclear, never a request.
//
//   message = (opener* lead-in)* opener* request trailing* see request.h, trailing_clause.h
//   lead-in = step                  compare a.txt with b.txt, then ...
//           | contrast              keep b.txt and ...; don't read it, ...
//           | remark                a.txt is stale, ...; a statement with no hedge
//           | grounds               anything plain before "so", "but" or ". Please"
//           | question restart      how do I free space? Never mind, ...
#pragma once

#include "guard/gate/request.h"

// NULL if the classified words ask for what is wanted. Otherwise why not, in a few words.
const char *message_read(const Wanted *wanted, const Words *words, Request *request);
