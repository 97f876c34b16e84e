#include "ui/markdown/lexer.h"

#include "base/bytes.h"

enum { LONGEST_WORD = 24 };

static bool is_word_byte(char c) {
    return byte_is_alphanumeric(c) || c == '_' || (c & 0x80);
}

static bool is_listed(const char *words, Str word, bool any_case) {
    if (!words || word.length == 0 || word.length > LONGEST_WORD)
        return false;
    char wanted[LONGEST_WORD + 1] = "";
    for (size_t i = 0; i < word.length; i++) {
        const char c = word.data[i];
        wanted[i] = (char)(any_case && byte_is_upper(c) ? c | 0x20 : c);
    }
    for (const char *at = words; *at && (at = strstr(at, wanted)) != NULL; at++)
        if ((at == words || at[-1] == ' ') && strcspn(at, " ") == word.length)
            return true;
    return false;
}

Lexer lexer_make(Str info) {
    const Str name = str_slice(info, 0, str_find(info, STR(" ")));
    for (const Language *language = languages; language->names; language++)
        if (is_listed(language->names, name, true))
            return (Lexer){.language = language};
    return (Lexer){0};
}

static bool starts_with(Str code, const char *mark) {
    return mark && code.data[0] == mark[0] && str_starts(code, str(mark));
}

// The offset after `closer`, or NOT_FOUND.
static size_t find_closer(Str code, size_t at, Str closer, bool escapes) {
    for (; at < code.length; at++) {
        if (str_starts(str_from(code, at), closer))
            return at + closer.length;
        at += escapes && code.data[at] == '\\';
    }
    return NOT_FOUND;
}

// A comment or string that may go on in later lines.
static Span take_open(Lexer *lexer, Str code, size_t from) {
    const size_t end = find_closer(code, from, str(lexer->closer), lexer->style == STYLE_STRING);
    if (end != NOT_FOUND)
        lexer->closer = NULL;
    return (Span){lexer->style, str_slice(code, 0, end)};
}

static Span take_string(const Language *language, Str code) {
    const size_t end = find_closer(code, 1, str_slice(code, 0, 1), true);
    const size_t longest_character = strlen("'\\x00'");
    // An apostrophe may be a lifetime or part of a word.
    if (end == NOT_FOUND ||
        (language->characters && code.data[0] == '\'' && end > longest_character))
        return (Span){STYLE_PLAIN, str_slice(code, 0, 1)};
    const bool is_key = language->keys && str_starts(str_from(code, end), STR(":"));
    return (Span){is_key ? STYLE_TYPE : STYLE_STRING, str_slice(code, 0, end)};
}

static Span take_word(const Language *language, Str code, char before) {
    const bool is_number = byte_is_digit(code.data[0]);
    size_t end = 1;
    while (end < code.length &&
           (is_word_byte(code.data[end]) || (is_number && code.data[end] == '.') ||
            (language->keys && code.data[end] == '-')))
        end++;
    const Str word = str_slice(code, 0, end);
    const Str after = str_from(code, end);
    Style style = STYLE_PLAIN;
    if (is_number)
        style = STYLE_NUMBER;
    else if (code.data[0] == '#' || is_listed(language->keywords, word, language->any_case) ||
             (language->tags && (before == '<' || before == '/')))
        style = before == '.' ? STYLE_PLAIN : STYLE_KEYWORD;
    else if (is_listed(language->types, word, language->any_case) ||
             (language->keys && (str_starts(after, STR(": ")) || str_is(after, ":"))) ||
             (language->tags && str_starts(after, STR("="))))
        style = STYLE_TYPE;
    return (Span){style, word};
}

static Span take_token(Lexer *lexer, Str code, char before) {
    const Language *language = lexer->language;
    if (lexer->closer)
        return take_open(lexer, code, 0);
    const char first = code.data[0];
    if (is_word_byte(first) || (first == '#' && language->directives))
        return take_word(language, code, before);
    if (starts_with(code, language->comment_open)) {
        *lexer = (Lexer){language, language->comment_close, STYLE_COMMENT};
        return take_open(lexer, code, strlen(language->comment_open));
    }
    if (starts_with(code, language->comment) && (first != '#' || before == ' ' || before == '\t'))
        return (Span){STYLE_COMMENT, code};
    if (starts_with(code, language->long_quote)) {
        *lexer = (Lexer){language, language->long_quote, STYLE_STRING};
        return take_open(lexer, code, strlen(language->long_quote));
    }
    if (first == '"' || (first == '\'' && !is_word_byte(before)) ||
        (first == '\'' && language->long_quote))
        return take_string(language, code);
    return (Span){STYLE_PLAIN, str_slice(code, 0, 1)};
}

static Style diff_style(Str code) {
    if (str_starts(code, STR("@@")))
        return STYLE_ACCENT;
    if (str_starts(code, STR("+")))
        return STYLE_GOOD;
    return str_starts(code, STR("-")) ? STYLE_DANGER : STYLE_PLAIN;
}

void lexer_add(Lexer *lexer, Line *line, Str code) {
    if (!lexer->language || lexer->language->diff) {
        line_add(line, lexer->language ? diff_style(code) : STYLE_PLAIN, code);
        return;
    }
    size_t plain_from = 0;
    for (size_t at = 0; at < code.length;) {
        const Span token =
            take_token(lexer, str_from(code, at), (char)(at ? code.data[at - 1] : ' '));
        if (token.style != STYLE_PLAIN) {
            line_add(line, STYLE_PLAIN, str_slice(code, plain_from, at));
            line_add(line, token.style, token.text);
            plain_from = at + token.text.length;
        }
        at += token.text.length;
    }
    line_add(line, STYLE_PLAIN, str_from(code, plain_from));
}
