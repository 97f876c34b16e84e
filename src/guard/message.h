// The grammar of a whole message that asks for a call. Every clause must be of a known form, so
// wording that nobody foresaw makes the message unclear, never a request.
//
//   message = lead-in* opener* request sequel*
//   lead-in = step | contrast | reason | remark about a name | anything plain before "so"
//   sequel  = step | contrast | reason | cause | content
//
// A step is another order ("and tell me"), a contrast spares something else ("but keep b.txt"),
// and content is what to write or send ("saying I'm late").
#pragma once

#include "guard/request.h"

// NULL if the classified words ask for what is wanted. Otherwise why not, in a few words.
const char *message_read(const Wanted *wanted, const Words *words, Request *request);
