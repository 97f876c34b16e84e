#include "guard/gate/keyword.h"

#include "base/text.h"

static uint64_t stem_bit(uint32_t stem) {
    return (uint64_t)1 << stem % 64;
}

static void add_keyword(Keywords *keywords, Str text) {
    const Str gap = STR(" ...");
    const size_t head_end = size_min(str_find(text, gap), text.length);
    Keyword keyword = {.head = words_split(str_slice(text, 0, head_end)),
                       .tail = words_split(str_from(text, head_end + gap.length)),
                       .is_hint = str_ends(text, gap)};
    keyword.stem = keyword.head.items[0].stem;
    keywords->stem_bits[keyword.stem / 64 % COUNT(keywords->stem_bits)] |= stem_bit(keyword.stem);
    LIST_PUSH(*keywords, keyword);
}

// As people write who have no keys for "ä", "ö" and "ü".
static void spell_out_umlauts(Str text, Buffer *out) {
    for (size_t at = 0; at < text.length;) {
        const int32_t c = text_next(text, &at);
        const char *pair = c == L'ä' ? "ae" : c == L'ö' ? "oe" : c == L'ü' ? "ue" : NULL;
        if (pair)
            buffer_add(out, str(pair));
        else
            text_add(out, c);
    }
}

Keywords keywords_make(const Lexicon *lexicon, const Strings *texts) {
    Keywords keywords = {.lexicon = lexicon};
    for (size_t i = 0; i < texts->count; i++) {
        const Str text = str(texts->items[i]);
        add_keyword(&keywords, text);
        Buffer plain = buffer_make(BUFFER_DERIVED);
        spell_out_umlauts(text, &plain);
        if (!str_equal(buffer_str(&plain), text))
            add_keyword(&keywords, buffer_str(&plain));
        buffer_free(&plain);
    }
    return keywords;
}

void keywords_free(Keywords *keywords) {
    for (size_t i = 0; i < keywords->count; i++) {
        words_free(&keywords->items[i].head);
        words_free(&keywords->items[i].tail);
    }
    free(keywords->items);
}

const Word *keyword_match(const Lexicon *lexicon, const Words *phrase, const Word *word,
                          WordForm least) {
    if (phrase->count == 0 || word->stem != phrase->items[0].stem ||
        lexicon_form(lexicon, word->folded, phrase->items[0].folded) < least)
        return NULL;
    if (least == FORM_INFLECTED && phrase->count == 2 && word[1].folded.length &&
        lexicon_is_ending(lexicon, word[1].folded))
        return word + 2; // a Chinese ending is a word of its own
    for (size_t i = 1; i < phrase->count; i++)
        if (!str_equal(word[i].folded, phrase->items[i].folded))
            return NULL;
    return word + phrase->count;
}

bool keywords_may_start_at(const Keywords *keywords, const Word *word) {
    return keywords->stem_bits[word->stem / 64 % COUNT(keywords->stem_bits)] & stem_bit(word->stem);
}

bool keywords_start_at(const Keywords *keywords, const Word *word, WordForm least) {
    if (!keywords_may_start_at(keywords, word))
        return false;
    for (size_t i = 0; i < keywords->count; i++)
        if (keywords->items[i].stem == word->stem &&
            keyword_match(keywords->lexicon, &keywords->items[i].head, word, least))
            return true;
    return false;
}

size_t keywords_count(const Keywords *keywords, Str text) {
    Words words = words_split_letters(text);
    size_t count = 0;
    for (Word *word = words.items; !word_is(word, CLASS(END)); word++) {
        bool found = keywords_start_at(keywords, word, FORM_INFLECTED);
        const size_t prefix = lexicon_prefix_length(keywords->lexicon, word->folded);
        if (!found && prefix) {
            word->folded = str_from(word->folded, prefix);
            word->stem = word_stem(word->folded);
            found = keywords_start_at(keywords, word, FORM_INFLECTED);
        }
        count += found;
    }
    words_free(&words);
    // A keyword such as "s3" is no run of letters.
    for (size_t i = 0; i < keywords->count; i++) {
        const Word *first = keywords->items[i].head.items;
        count += word_is(first, CLASS(NAME)) && str_contains(text, first->text);
    }
    return count;
}
