#include "guard/leak/match/sentences.h"

#include "guard/leak/match/fold.h"

enum {
    FEWEST_LETTERS = 16,
    CUT_AT_SPACE = 320,   // bytes
    SHORTEST_CLAUSE = 20, // bytes
};

enum {
    IN_SENTENCE,
    AFTER_STOP,     // a space would end the sentence
    AFTER_LINE,     // anything but a small letter starts another; lines may be wrapped
    AFTER_SENTENCE, // anything but a space starts another
};

static bool ends_in_wide_stop(Str text) {
    return str_ends(text, STR("。")) || str_ends(text, STR("！")) || str_ends(text, STR("？"));
}

static uint8_t state_after(uint8_t state, Str read) {
    switch (read.data[read.length - 1]) {
    case '.':
    case '!':
    case '?':
        return AFTER_STOP;
    case '"':
    case '\'':
    case ')':
    case '*':
        return state == AFTER_STOP ? AFTER_STOP : IN_SENTENCE;
    case '\n':
        return state == IN_SENTENCE ? AFTER_LINE : AFTER_SENTENCE;
    case ' ':
    case '\t':
    case '\r':
        return state == AFTER_STOP ? AFTER_SENTENCE : state;
    case '\x81':
    case '\x82':
    case '\x9F':
        return ends_in_wide_stop(read) ? AFTER_SENTENCE : IN_SENTENCE;
    default:
        return IN_SENTENCE;
    }
}

static bool starts_sentence(const SentenceCutter *cutter, Str text) {
    const uint8_t byte = (uint8_t)text.data[cutter->at];
    const size_t length = cutter->at - cutter->start;
    if (length >= CUT_AT_SPACE && text.data[cutter->at - 1] == ' ')
        return true;
    if (length > SENTENCE_LONGEST - 4)
        return (byte & 0xC0) != 0x80 || length == SENTENCE_LONGEST;
    if (cutter->state < AFTER_LINE || cutter->letters < FEWEST_LETTERS || byte <= ' ')
        return false;
    return cutter->state == AFTER_SENTENCE || byte < 'a' || byte > 'z';
}

static bool is_letter(uint8_t byte) {
    return byte >= 0x80 || LEAK_ASCII_SYMBOLS[byte];
}

// Passes the bytes that can change nothing, which are most.
static void skim(SentenceCutter *cutter, Str text) {
    static const bool may_stop[256] = {['.'] = true,  ['!'] = true,  ['?'] = true, ['\n'] = true,
                                       [0x81] = true, [0x82] = true, [0x9F] = true};
    if (cutter->state != IN_SENTENCE || cutter->letters < FEWEST_LETTERS)
        return;
    const size_t end = size_min(text.length, cutter->start + CUT_AT_SPACE);
    size_t at = cutter->at;
    while (at < end && !may_stop[(uint8_t)text.data[at]])
        at++;
    cutter->at = at;
}

bool sentence_cutter_next(SentenceCutter *cutter, Str text) {
    for (skim(cutter, text); cutter->at < text.length; skim(cutter, text)) {
        if (starts_sentence(cutter, text)) {
            *cutter = (SentenceCutter){.start = cutter->at, .at = cutter->at};
            return true;
        }
        cutter->letters += is_letter((uint8_t)text.data[cutter->at++]);
        cutter->state = state_after(cutter->state, (Str){text.data, cutter->at});
    }
    return false;
}

void sentences_add(Strings *sentences, Str text) {
    SentenceCutter cutter = {0};
    for (size_t start = 0; start < text.length;) {
        const size_t end = sentence_cutter_next(&cutter, text) ? cutter.start : text.length;
        const Str sentence = str_trim(str_slice(text, start, end));
        if (sentence.length)
            strings_add(sentences, sentence);
        start = end;
    }
}

static bool ends_clause(Str text) {
    static const char *const marks[] = {", ", "; ", ": ", "\n", "，", "；", "："};
    for (size_t i = 0; i < COUNT(marks); i++)
        if (str_ends(text, str(marks[i])))
            return true;
    return false;
}

Str sentence_first_clause(Str sentence) {
    for (size_t end = SHORTEST_CLAUSE; end + SHORTEST_CLAUSE <= sentence.length; end++)
        if (ends_clause(str_slice(sentence, 0, end)))
            return str_slice(sentence, 0, end);
    return sentence;
}
