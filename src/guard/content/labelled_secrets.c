#include "guard/content/labelled_secrets.h"

#include "guard/content/credential_value.h"
#include "guard/content/secret_name.h"

// The word that ends before `*at` and the bytes of `gap`. Moves `at` to its start.
static Str word_before(Str text, size_t *at, const char *gap) {
    const size_t least = *at - size_min(*at, LONGEST_NAME);
    const size_t end = least + bytes_skip_back(str_from(text, least), *at - least, gap);
    for (*at = end; end - *at < LONGEST_NAME && is_word_byte(byte_at(text, *at - 1));)
        --*at;
    return str_slice(text, *at, end);
}

// Also as in API_KEY_PROD and DBPASS.
static SecretName loose_name_kind(Str name) {
    const size_t last = bytes_skip_back(name, name.length, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (byte_at(name, last - 1) == '_' &&
        str_is_one_of_any_case(str_from(name, last),
                               STR("prod production live staging dev db admin root value")))
        name.length = last - 1;
    return str_ends(name, STR("PASS")) ? NAME_PASSWORD : secret_name_kind(name);
}

// What stands before a value and names it.
typedef struct {
    SecretName kind;
    Str name;
    Str gap;        // from the name to the value
    bool is_linked; // by a word such as "value" or "is"
} Label;

// The second argument in login("ada", "…"). `at` is after the first.
static bool follows_user_name(Str text, size_t at) {
    const size_t least = at - size_min(at, LONGEST_NAME);
    while (at > least && !byte_in(text.data[at - 1], "(),\n"))
        at--;
    if (byte_at(text, at - 1) != '(')
        return false;
    const Str called = word_before(text, &at, "(= ");
    return str_is_one_of_any_case(called, STR("login auth HTTPBasicAuth NetworkCredential"));
}

static Label read_label(Str text, size_t at) {
    const size_t gap = bytes_skip_back(text, at, " \t\"'`=:*");
    const bool is_argument = byte_at(text, gap - 1) == ',' && follows_user_name(text, gap - 1);
    if (is_argument || secret_name_ends_in_phrase(str_slice(text, 0, gap)))
        return (Label){NAME_PASSWORD, str_slice(text, gap, gap), str_slice(text, gap, at),
                       !is_argument};
    size_t start = at;
    Label label = {.name = word_before(text, &start, " \t\"'`=:,|*>(")};
    label.is_linked =
        str_is_one_of_any_case(label.name, STR("value default str string is ist lautet est es"));
    if (label.is_linked && secret_name_ends_in_phrase(str_trim(
                               str_slice(text, start - size_min(start, LONGEST_NAME), start))))
        return (Label){NAME_PASSWORD, label.name, STR(" "), true};
    if (label.is_linked)
        label.name = word_before(text, &start, " \t\r\n\"':,{<>");
    // As in a property list's <key>name</key><string>.
    if (label.is_linked && byte_at(text, start - 1) == '/')
        label.name = word_before(text, &start, "</");
    label.kind = label.name.length ? loose_name_kind(label.name) : NAME_PLAIN;
    label.gap = str_slice(text, start + label.name.length, at);
    return label;
}

// In code, what is not quoted is a variable, so a bare value needs the form of a setting or a note.
static bool takes_bare_value(Str text, const Label *label, Str value) {
    const Str gap = label->gap;
    const Str name = label->name;
    if (value_is_technical(value))
        return false;
    if (label->is_linked || str_starts(gap, STR(":**")) || str_is(str_trim(gap), ":"))
        return !str_contains(gap, STR(" = "));
    const size_t start = (size_t)(name.data - text.data);
    if (str_is(str_trim(gap), "|"))
        return byte_at(text, start - 2) == '|';
    const size_t end = (size_t)(value.data - text.data) + value.length;
    if (str_is(gap, ">"))
        return has_word(text, end, "</");
    const bool is_setting = str_starts(name, STR("-")) || value_mix(name).lower == 0;
    // Prose has words such as "step2" after "password", and commit ids after "token".
    const Mix mix = value_mix(value);
    const bool stands_out =
        label->kind == NAME_PASSWORD && (mix.upper || mix.others || mix.digits > 1);
    if (str_is(gap, " "))
        return is_setting || stands_out || has_any(name, "_");
    if (str_is(gap, "=") && (is_setting || byte_at(text, start - 1) == '='))
        return true;
    return str_is(str_trim(gap), "=") && stands_out && !byte_in(byte_at(text, end), ",;");
}

// A word with a number in it, and no name that code might have.
static bool is_like_password(Str value, bool is_quoted) {
    const Mix mix = value_mix(value);
    const bool is_camel_case = !is_quoted && mix.upper && byte_is_lower(value.data[0]);
    const bool is_identifier = !mix.others && (has_any(value, "_") || is_camel_case);
    return mix.lower + mix.upper >= 4 && !is_identifier && !value_is_name(value) &&
           !value_is_technical(value);
}

bool labelled_secret_at(Str text, size_t at, TextRanges *found) {
    enum { SHORTEST = 8, SHORTEST_RANDOM = 10, LONGEST = 200 };
    const Str ahead = str_slice(text, at, at + LONGEST);
    const size_t length = skip_until(ahead, 0, text.data[at - 1] == '=' ? "\"'`<>|&" : "\"'`<>|");
    const Str value = str_slice(ahead, 0, bytes_skip_back(ahead, length, ",;."));
    if (length == LONGEST || value.length < SHORTEST || !has_any(value, "0123456789") ||
        has_any(value, "()[]{}\\.:/,"))
        return false;
    const Label label = read_label(text, at);
    const bool is_quoted = byte_in(text.data[at - 1], "\"'`");
    if (label.kind < NAME_TOKEN || value_is_example(value) || value_is_reference(value) ||
        (!is_quoted && !takes_bare_value(text, &label, value)))
        return false;
    // These are everyday words too, unless they are set to something. A comparison sets nothing.
    const bool is_password =
        !str_contains(label.gap, STR("==")) && label.kind == NAME_PASSWORD &&
        (has_any(label.gap, "=") || !str_is_one_of_any_case(label.name, STR("pass secret pw pwd")));
    return ((value.length >= SHORTEST_RANDOM && value_is_random(value)) ||
            (is_password && is_like_password(value, is_quoted))) &&
           add_range(found, at, at + value.length);
}
