// Character cards: whatever the file holds, its text is UTF-8 that the document guard leaves alone.
#include "engine/card/card.h"

#include "base/text.h"
#include "engine/card/card_file.h"
#include "guard/content/document.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_guarded(const Settings *settings, const char *text) {
    Buffer again = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    document_sanitize(settings, str(text), &again, &removed);
    if (!text_is_valid(str(text)) || removed.count)
        abort();
    buffer_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Settings *settings;
    if (!settings)
        settings = settings_parse(STR(""), "fuzz", NULL);
    Buffer text = buffer_make(BUFFER_DERIVED);
    Card *card = card_unpack((Str){(const char *)data, size}, &text, NULL)
                     ? card_new(buffer_str(&text), settings, size, NULL)
                     : NULL;
    if (card) {
        check_guarded(settings, card->definition);
        for (size_t i = 0; i < card->greetings.count; i++)
            check_guarded(settings, card->greetings.items[i]);
        card_add_prompt(card, size / 8, &text);
        lorebook_add_matching(&card->lorebook, str(card->definition), size / 8, &text);
    }
    card_free(card);
    buffer_free(&text);
    return 0;
}
