// The images that go with a message.
#pragma once

#include "chat/turn/turn.h"

// Starts zeroed.
typedef struct {
    Strings names; // of those that are new with this message
    Strings urls;
} Images;

void images_add(Images *images, const Attachment *image);
// Takes over those of a message that this one replaces. `urls` is as in Message.
void images_inherit(Images *images, const char *urls);
void images_free(Images *images);
size_t images_tokens(const Images *images);

// Fails the turn if new images are for a model that cannot see.
bool images_check(Turn *turn, const Images *images);
// Once the message is stored: tells the user what the guard and the model cannot do with images.
void images_announce(Turn *turn, const Images *images);
