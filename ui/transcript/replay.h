// A stored conversation, back in a transcript.
#pragma once

#include "store/store.h"
#include "ui/transcript/transcript.h"

// Adds its messages, each followed by the notes of its verdicts.
bool replay_conversation(Transcript *transcript, Store *store, RowId conversation, Error *error);
