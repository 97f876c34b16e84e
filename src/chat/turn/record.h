// Putting a turn on record. A write that fails also fails the turn.
#pragma once

#include "chat/turn/turn.h"

// Stores the message, and adds it to the history.
bool record_message(Turn *turn, Message *message);

// Fills in what all of a turn's verdicts share.
void record_prepare(const Turn *turn, Verdict *verdict);
// Tells the frontend of a verdict that is committed.
void record_announce(Turn *turn, const Verdict *verdict);
// Does both, and commits the verdict between them. Takes `evidence`, which may be NULL.
bool record_verdict(Turn *turn, Verdict verdict, cJSON *evidence);
// What the document guard removed from a text, if anything.
void record_removals(Turn *turn, const char *name, const Strings *removed);
// The verdict that the report calls for, if any.
void record_leak(Turn *turn, const char *subject, const LeakReport *report);

// The assistant's message for a reply, with the fallback if it is withheld.
Message record_reply_message(const Turn *turn, const GuardedResult *result);
// Logs the leak guard's findings. Call it after the message is stored.
void record_reply_leaks(Turn *turn, const GuardedResult *result);
// Replaces the reply on the screen, and logs that.
void record_withheld(Turn *turn, const LeakReport *report);
