// A conversation as the model gets it: no reasoning, the oldest turns summarised or left out when
// the context is full, and an order of roles that the strictest chat templates accept.
#pragma once

#include <cJSON.h>

#include "base/str.h"
#include "store/conversations.h"
#include "json/message_list.h"

typedef struct {
    RowId id;
    Role role;
    MessageStatus status;
    char *content;
    char *typed;     // of a user's message, else NULL
    char *own_words; // if the gate reads other than `typed`
    char *sources, *calls, *call_id;
    char *images;  // as in Message
    size_t tokens; // estimated
} HistoryEntry;

// Starts zeroed.
typedef struct {
    LIST(HistoryEntry) entries;
    size_t first;  // the entries before it are left out
    size_t tokens; // of the rest
    bool is_blind; // the model cannot see, so it only hears that there were images

    size_t summarised;    // the entries before it, up to `first`, are those of the summary
    char *summary;        // or NULL
    char *fenced_summary; // as it is sent
} History;

// Models take from 64 tokens to several thousand for an image, and no server says in advance.
enum { HISTORY_IMAGE_TOKENS = 768 };

void history_push(History *history, const Message *message);
void history_set_content(History *history, size_t index, const char *content);
// Takes both texts, which stand for the entries before `end` from now on.
void history_set_summary(History *history, size_t end, char *summary, char *fenced);
// Forgets the entries from `count` on, and a summary that covers any of them.
void history_truncate(History *history, size_t count);
void history_free(History *history);

// The index of the last user's message before `end`, or NOT_FOUND.
size_t history_last_turn(const History *history, size_t end);
// Where the turn after the one at `index` starts, or the end. A greeting is part of the first turn.
size_t history_next_turn(const History *history, size_t index);
size_t history_tokens_between(const History *history, size_t from, size_t end);
// Brings back the turns that were left out with no summary.
void history_rewind(History *history);
// Leaves out the oldest turns that end by `end`, until at most `tokens` remain. Returns how many.
size_t history_drop_turns(History *history, size_t end, size_t tokens);
// Cuts the longest tool results before `end` to one length, to the same aim. Returns how many.
size_t history_shorten_results(History *history, size_t end, size_t tokens);

// Whether a message that is not left out has images.
bool history_has_images(const History *history);

// The request's `messages`, for the caller to delete.
cJSON *history_render(const History *history, const char *system);
