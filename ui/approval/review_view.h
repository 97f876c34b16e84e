// The review of a draft: its files, and below them their diffs, one after another. The dialog's
// rules on stray keys hold.
#pragma once

#include "chat/draft.h"
#include "ui/term/terminal.h"

typedef struct ReviewView ReviewView;

// The review must outlive it, and Space changes which of its rows are selected. For `called_for`,
// see Choices.
ReviewView *review_view_new(Terminal *terminal, Review *review, bool called_for);
void review_view_free(ReviewView *view);

// The rows that it would like to have, which are at most `most`.
size_t review_view_height(ReviewView *view, size_t width, size_t most);
void review_view_draw(ReviewView *view, Canvas canvas);

// Until then, keys were meant for something else, and must not be given to it.
bool review_view_is_armed(const ReviewView *view);
// Whether there is more in it than was drawn. If not, paging is for what is behind it.
bool review_view_overflows(const ReviewView *view);
// True if the key completed an answer.
bool review_view_key(ReviewView *view, const Key *key, ReviewAnswer *answer);
