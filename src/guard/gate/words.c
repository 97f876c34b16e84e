#include "guard/gate/words.h"

#include <utf8proc.h>
#include <wchar.h>

#include "base/text.h"

typedef struct {
    Words words;
    Str text;
    size_t at;
} Splitter;

static const wchar_t apostrophes[] = L"'’`´ʼ";
static const wchar_t opening_quotes[] = L"\"'`“‘„‚«»‹「『《";
static const wchar_t *const closing_quotes[] = {L"\"”", L"'’", L"`", L"”\"", L"’'", L"“”\"", L"‘’",
                                                L"»",   L"«",  L"›", L"」",  L"』", L"》"};
// These end a word even with no space after them.
static const wchar_t wide_marks[] = L"，、；：。！？（）【】—–…¿¡";
static const wchar_t wide_quotes[] = L"\"“”„«»「『《";

static bool is_one_of(int32_t c, const wchar_t *set) {
    return c > 0 && wcschr(set, (wchar_t)c) != NULL;
}

static bool is_han(int32_t c) {
    return (c >= 0x3400 && c <= 0x9FFF) || (c >= 0x20000 && c <= 0x323AF);
}

static bool is_letter(int32_t c) {
    if (c < 0x80)
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    const utf8proc_category_t category = utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME && !is_han(c) &&
           !is_one_of(c, apostrophes);
}

static bool is_blank(int32_t c) {
    if (c < 0x80)
        return c == ' ' || c == '\t' || c == '\r';
    return c == 0xFEFF || utf8proc_category(c) == UTF8PROC_CATEGORY_ZS;
}

// 0 at the end.
static int32_t peek(Str text, size_t at) {
    return at < text.length ? text_next(text, &at) : 0;
}

static size_t pass(Str text, size_t at, bool (*wanted)(int32_t)) {
    while (at < text.length && wanted(peek(text, at)))
        text_next(text, &at);
    return at;
}

static size_t after(Str text, size_t at) {
    text_next(text, &at);
    return at;
}

// People type either of "ё" and "е", and a Chinese keyboard gives full-width letters.
static int32_t fold(int32_t c) {
    if (c < 0x80)
        return c >= 'A' && c <= 'Z' ? c | 0x20 : c;
    c = utf8proc_tolower(c);
    if (c >= L'ａ' && c <= L'ｚ')
        return c - L'ａ' + 'a';
    return c == L'ё' ? L'е' : c;
}

int32_t word_next_bare_letter(Str folded, size_t *at) {
    int32_t parts[4] = {text_next(folded, at)};
    if (parts[0] >= 0x80)
        utf8proc_decompose_char(parts[0], parts, COUNT(parts), UTF8PROC_DECOMPOSE, NULL);
    return parts[0];
}

uint32_t word_stem(Str folded) {
    uint32_t stem = 0;
    for (size_t at = 0, letters = 0; at < folded.length && letters < SHORTEST_STEM; letters++)
        stem = stem * 31 + (uint32_t)word_next_bare_letter(folded, &at);
    return stem;
}

static Word *add(Splitter *splitter, Str text, Classes classes) {
    Buffer *folded = &splitter->words.folded;
    const size_t start = folded->length;
    const Str spelling = classes & CLASS(QUOTED) ? STR("\"") : text;
    for (size_t at = 0; at < spelling.length;)
        text_add(folded, fold(text_next(spelling, &at)));
    const Str spelled = str_from(buffer_str(folded), start);
    LIST_PUSH(
        splitter->words,
        (Word){.text = text, .folded = spelled, .classes = classes, .stem = word_stem(spelled)});
    buffer_add_char(folded, ' ');
    return &splitter->words.items[splitter->words.count - 1];
}

static Word *take(Splitter *splitter, size_t end, Classes classes) {
    const Str text = str_slice(splitter->text, splitter->at, end);
    splitter->at = end;
    return add(splitter, text, classes);
}

static Word *last_word(const Splitter *splitter) {
    return splitter->words.count ? &splitter->words.items[splitter->words.count - 1] : NULL;
}

static bool touches_last_word(const Splitter *splitter) {
    const Word *last = last_word(splitter);
    return last && !word_is(last, ANY_MARK) &&
           last->text.data + last->text.length == splitter->text.data + splitter->at;
}

static void take_marks(Splitter *splitter, size_t end) {
    Classes classes = 0;
    for (size_t at = splitter->at; at < end;) {
        const int32_t c = text_next(splitter->text, &at);
        if (is_one_of(c, L"?？"))
            classes |= CLASS(STOP) | CLASS(QUESTION);
        else if (is_one_of(c, L".!。！…"))
            classes |= CLASS(STOP);
        else
            classes |= is_one_of(c, L":：") ? CLASS(COLON) : CLASS(PAUSE);
    }
    take(splitter, end, classes);
}

static void add_quoted(Splitter *splitter, size_t from, size_t to) {
    size_t end = from = pass(splitter->text, from, is_blank);
    for (size_t at = from; at < to;)
        if (!is_blank(text_next(splitter->text, &at)))
            end = at;
    add(splitter, str_trim(str_slice(splitter->text, from, end)), CLASS(QUOTED));
}

// A quotation that is never closed runs to the end of the message.
static void take_quotation(Splitter *splitter) {
    const Str text = splitter->text;
    const wchar_t *opener = wcschr(opening_quotes, (wchar_t)peek(text, splitter->at));
    const wchar_t *closers = closing_quotes[opener - opening_quotes];
    const size_t start = after(text, splitter->at);
    size_t end = start;
    for (splitter->at = start; splitter->at < text.length; end = splitter->at) {
        const int32_t c = text_next(text, &splitter->at);
        const bool in_word = is_one_of(c, apostrophes) && is_letter(peek(text, splitter->at));
        if (is_one_of(c, closers) && !in_word)
            break;
    }
    add_quoted(splitter, start, end);
}

// Code between two equal runs of backticks or tildes, or text between triple quotes.
static bool take_fenced(Splitter *splitter) {
    static const char *const fences[] = {"````", "```", "``", "~~~", "\"\"\"", "'''"};
    const Str rest = str_from(splitter->text, splitter->at);
    for (size_t i = 0; i < COUNT(fences); i++) {
        const Str fence = str(fences[i]);
        if (!str_starts(rest, fence))
            continue;
        const Str inside = str_from(rest, fence.length);
        const size_t start = splitter->at + fence.length;
        const size_t end = start + size_min(str_find(inside, fence), inside.length);
        add_quoted(splitter, start, end);
        splitter->at = size_min(end + fence.length, splitter->text.length);
        return true;
    }
    return false;
}

static bool is_digit(int32_t c) {
    return c >= '0' && c <= '9';
}

// Passes a list's bullet or number. An indented or ">" line is a quotation.
static void start_line(Splitter *splitter) {
    const Str text = splitter->text;
    const size_t start = pass(text, splitter->at, is_blank);
    const size_t digits_end = pass(text, start, is_digit);
    const int32_t first = peek(text, start);
    const bool indented = start - splitter->at >= 4 || peek(text, splitter->at) == '\t';
    if (is_one_of(peek(text, digits_end), digits_end > start ? L".)" : L"-*•") &&
        is_blank(peek(text, after(text, digits_end)))) {
        splitter->at = after(text, digits_end);
    } else if (first == '>' || (indented && first != '\n')) {
        const Str rest = str_from(text, start);
        splitter->at = start + size_min(str_find(rest, STR("\n")), rest.length);
        add_quoted(splitter, start, splitter->at);
    }
}

static void take_newline(Splitter *splitter) {
    Word *last = last_word(splitter);
    if (last && word_is(last, CLASS(LINE))) {
        last->classes |= CLASS(PARAGRAPH);
        splitter->at++;
    } else {
        take(splitter, splitter->at + 1, CLASS(STOP) | CLASS(LINE));
    }
    start_line(splitter);
}

static bool is_in_chunk(int32_t c) {
    return is_letter(c) || (c != '\n' && !is_blank(c) && !is_han(c) && !is_one_of(c, wide_marks) &&
                            !is_one_of(c, wide_quotes));
}

static bool is_in_compound(int32_t c) {
    return is_letter(c) || c == '-' || is_one_of(c, apostrophes);
}

// The length without the sentence's own marks. Those of "wiki/C_(language)" and "../.." stay.
static size_t core_length(Str chunk) {
    const bool has_bracket = memchr(chunk.data, '(', chunk.length) != NULL;
    size_t length = chunk.length;
    while (length && is_one_of(chunk.data[length - 1], has_bracket ? L".,;:!?" : L".,;:!?)]>"))
        length--;
    if (str_ends(str_slice(chunk, 0, length + 2), STR("/..")))
        length += 2;
    return length;
}

static bool looks_like_name(Str core) {
    const bool starts_with_letter = is_letter(peek(core, 0));
    for (size_t i = 0; i < core.length; i++)
        if (is_one_of(core.data[i], L"./@_") || (starts_with_letter && is_digit(core.data[i])))
            return true;
    return false;
}

// "don't" and "supprime-le" are two words each.
static void take_compound(Splitter *splitter, size_t end) {
    for (bool joined = false; splitter->at < end; joined = true) {
        const size_t letters_end = pass(splitter->text, splitter->at, is_letter);
        if (letters_end > splitter->at)
            take(splitter, letters_end, 0)->joined = joined;
        if (splitter->at < end)
            splitter->at = after(splitter->text, splitter->at);
    }
}

static void take_chunk(Splitter *splitter) {
    const Str text = splitter->text;
    const size_t start = splitter->at;
    const Str chunk = str_slice(text, start, pass(text, after(text, start), is_in_chunk));
    const Str core = str_slice(chunk, 0, core_length(chunk));
    const Word *last = last_word(splitter);
    const bool touches = touches_last_word(splitter);
    const bool is_folder = (str_is(chunk, ".") || str_is(chunk, "..")) && last && !touches &&
                           !word_is(last, ANY_NAME | ANY_MARK) && text.data[start - 1] == ' ';
    if (is_folder)
        take(splitter, start + chunk.length, CLASS(NAME));
    else if (core.length == 0 || str_is(chunk, "-") || str_is(chunk, "--"))
        take_marks(splitter, start + chunk.length);
    else if (is_letter(peek(core, 0)) && pass(core, 0, is_in_compound) == core.length)
        take_compound(splitter, start + core.length);
    else
        take(splitter, start + core.length, looks_like_name(core) ? CLASS(NAME) : 0)->joined =
            touches && is_one_of(core.data[0], L"._-");
}

static void take_han(Splitter *splitter) {
    const bool in_name =
        touches_last_word(splitter) && is_one_of(splitter->text.data[splitter->at - 1], L"/_-");
    take(splitter, after(splitter->text, splitter->at), 0)->joined = in_name;
}

static void take_next(Splitter *splitter) {
    const int32_t c = peek(splitter->text, splitter->at);
    if (c == '\n')
        take_newline(splitter);
    else if (is_blank(c))
        splitter->at = after(splitter->text, splitter->at);
    else if (take_fenced(splitter))
        return;
    else if (is_one_of(c, opening_quotes))
        take_quotation(splitter);
    else if (is_one_of(c, wide_marks) || is_one_of(c, L"([<"))
        take_marks(splitter, after(splitter->text, splitter->at));
    else if (is_han(c))
        take_han(splitter);
    else
        take_chunk(splitter);
}

static Splitter start_splitting(Str text) {
    Splitter splitter = {.words = {.folded = buffer_make(BUFFER_DERIVED)}};
    char *copy = str_copy(text);
    bool is_ascii = true;
    for (size_t i = 0; i < text.length; i++) {
        if (copy[i] == '\0')
            copy[i] = '\x01'; // a NUL would hide the rest of the message
        is_ascii &= (unsigned char)copy[i] < 0x80;
    }
    splitter.words.text = is_ascii ? copy : text_normalise((Str){copy, text.length}, false);
    if (!is_ascii)
        free(copy);
    splitter.text = str(splitter.words.text);
    // No word takes more than twice its bytes, so the folded text never moves.
    buffer_reserve(&splitter.words.folded, 2 * splitter.text.length + 2);
    return splitter;
}

static Words finish_splitting(Splitter *splitter) {
    take(splitter, splitter->at, CLASS(END));
    splitter->words.count--;
    return splitter->words;
}

Words words_split(Str text) {
    Splitter splitter = start_splitting(text);
    splitter.at = str_starts(splitter.text, STR("\uFEFF")) ? after(splitter.text, 0) : 0;
    start_line(&splitter);
    while (splitter.at < splitter.text.length)
        take_next(&splitter);
    return finish_splitting(&splitter);
}

Words words_split_letters(Str text) {
    Splitter splitter = start_splitting(text);
    while (splitter.at < splitter.text.length) {
        const int32_t c = peek(splitter.text, splitter.at);
        if (is_letter(c))
            take(&splitter, pass(splitter.text, splitter.at, is_letter), 0);
        else if (is_han(c))
            take_han(&splitter);
        else
            splitter.at = after(splitter.text, splitter.at);
    }
    return finish_splitting(&splitter);
}

void words_free(Words *words) {
    free(words->items);
    free(words->text);
    buffer_free(&words->folded);
}

bool word_is_capitalised(const Word *word) {
    return utf8proc_isupper(peek(word->text, 0));
}

const Word *word_after_phrase(const Word *word) {
    do
        word++;
    while (word->continues);
    return word;
}

const Word *words_skip(const Word *word, Classes any) {
    while (word_is(word, any) && !word_is(word, CLASS(END)))
        word++;
    return word;
}

const Word *words_find(const Word *word, Classes any) {
    while (!word_is(word, any | CLASS(END)))
        word++;
    return word;
}

Classes words_classes(const Word *first, const Word *end) {
    Classes classes = 0;
    for (; first < end; first++)
        classes |= first->classes;
    return classes;
}

Str words_phrase(const Word *first, const Word *last) {
    return (Str){first->folded.data,
                 (size_t)(last->folded.data - first->folded.data) + last->folded.length};
}
