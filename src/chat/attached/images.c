#include "chat/attached/images.h"

void images_add(Images *images, const Attachment *image) {
    strings_add(&images->names, str(image->name));
    strings_add(&images->urls, image->text);
}

void images_inherit(Images *images, const char *urls) {
    for (Str rest = str(urls), url; str_split(&rest, '\n', &url);)
        if (!strings_has(&images->urls, url))
            strings_add(&images->urls, url);
}

void images_free(Images *images) {
    strings_free(&images->names);
    strings_free(&images->urls);
}

size_t images_tokens(const Images *images) {
    return images->urls.count * HISTORY_IMAGE_TOKENS;
}

// A server that does not say is given the images, and refuses them itself if it must.
static bool is_blind(const Turn *turn) {
    const Model *model = models_choose(&turn->engine->models, turn->request.model, NULL);
    return model && model->vision == CLAIM_NO;
}

bool images_check(Turn *turn, const Images *images) {
    if (images->names.count == 0 || !is_blind(turn))
        return true;
    turn_fail(turn, "%s cannot see images, so %s was not sent; choose a vision model%s",
              turn->request.model, images->names.items[0],
              turn->engine->frontend == FRONTEND_CHAT ? " with /model, or /attach off" : "");
    return false;
}

void images_announce(Turn *turn, const Images *images) {
    History *history = &turn->chat->history;
    const bool was_blind = history->is_blind;
    history->is_blind = history_has_images(history) && is_blind(turn);
    if (history->is_blind && !was_blind)
        turn_say(turn, EVENT_NOTICE, "%s cannot see images, so the earlier ones are left out",
                 turn->request.model);
    if (images->names.count)
        turn_say(
            turn, EVENT_NOTICE,
            "the document guard cannot read images: any orders or secrets in %s reach the model",
            images->names.count == 1 ? images->names.items[0] : "these");
}
