#include "guard/content/named_secrets.h"

#include "guard/content/credential_value.h"
#include "guard/content/secret_name.h"

// A setting, as `name` = `value` or the like.
typedef struct {
    Str name, value;
    SecretName kind;
    bool is_quoted;
    bool is_spaced;    // there is white space before the sign, as in code
    bool is_variable;  // as in an .env file: the name is in capitals
    bool is_in_query;  // of a URL
    bool stands_alone; // the name starts its line, with no indent
} Assignment;

static bool is_secret(const Assignment *setting) {
    const Str value = setting->value;
    const Mix mix = value_mix(value);
    if (value.length < 4 || value_is_example(value) || value_is_reference(value))
        return false;
    const bool is_config = setting->is_variable && !setting->is_spaced;
    // In code, anything but a string is an expression.
    const bool may_be_code =
        !setting->is_quoted && !is_config &&
        (has_any(value, "()[]{}<>") || byte_in(value.data[0], "*&!@-") ||
         (has_any(value, ".") && !mix.others && (mix.changes < 8 || setting->is_spaced)) ||
         (!mix.others && !value_is_random(value) &&
          (setting->is_spaced || mix.upper || has_any(value, "_"))));
    const bool is_one_word = !has_any(value, " ");
    if (may_be_code &&
        !(setting->stands_alone && !setting->is_spaced && !has_any(value, "()[]{}<>.")))
        return false;
    if (setting->kind == NAME_KEY)
        return (setting->is_variable || setting->is_in_query) && value.length >= 16 &&
               is_one_word && value_is_random(value);
    if (setting->kind == NAME_TOKEN)
        return value.length >= 8 && is_one_word && !has_any(value, "()[]{}<>\\|") &&
               (value_is_random(value) || (is_config && mix.digits && mix.lower));
    if (is_config)
        return mix.digits < value.length || value.length >= 6;
    if (value_is_name(value) || !is_one_word)
        return false;
    // With no digit or sign, it is as likely a label or a type.
    return value.length >= 6 && (value_is_mixed(value, mix) ||
                                 (setting->stands_alone && !setting->is_spaced && !mix.upper));
}

// Also after the plus sign of a diff, or the number that `cat -n` gives a line.
static bool starts_line(Str text, size_t at) {
    if (byte_at(text, at - 1) == '+')
        at--;
    else if (byte_at(text, at - 1) == '\t' && byte_is_digit(byte_at(text, at - 2)))
        at = bytes_skip_back(text, at - 1, "0123456789 ");
    return at == 0 || text.data[at - 1] == '\n';
}

// Reads the name that ends before the sign at `at`.
static bool read_name(Str text, size_t at, Assignment *setting) {
    size_t end = bytes_skip_back(text, at, " \t");
    setting->is_spaced = end < at;
    for (size_t i = 0; i < 3 && byte_in(byte_at(text, end - 1), "\"'\\]"); i++)
        end--;
    size_t start = end;
    while (end - start < LONGEST_NAME && is_word_byte(byte_at(text, start - 1)))
        start--;
    setting->name = str_slice(text, start, end);
    setting->kind = secret_name_kind(setting->name);
    if (setting->kind == NAME_PLAIN)
        return false;
    setting->is_variable = value_mix(setting->name).lower == 0;
    while (end - start < LONGEST_NAME &&
           (is_word_byte(byte_at(text, start - 1)) || byte_at(text, start - 1) == '.'))
        start--;
    setting->stands_alone = starts_line(text, start);
    // As in AWS::IAM::AccessKey, but not after a search result's line number.
    const bool is_scoped =
        byte_at(text, start - 1) == ':' && !byte_is_digit(byte_at(text, start - 2));
    const bool is_path_part =
        byte_at(text, start - 1) == ':' && text.data[at] == ':' && byte_at(text, at + 1) != ' ';
    if ((is_scoped && text.data[at] == ':') || is_path_part)
        return false;
    setting->stands_alone |= byte_at(text, start - 1) == ':' && !is_scoped;
    return !str_is(setting->name, "PWD") && !str_is(setting->name, "OLDPWD");
}

static bool read_quoted(Str text, size_t at, Assignment *setting) {
    const char quote = text.data[at];
    size_t end = at + 1;
    while (end < size_min(text.length, at + LONGEST_VALUE) && !byte_in(text.data[end], "\r\n") &&
           text.data[end] != quote)
        end++;
    // A quote may be escaped, in JSON inside JSON.
    setting->value =
        str_slice(text, at + 1, end - (text.data[at - 1] == '\\' && text.data[end - 1] == '\\'));
    setting->is_quoted = true;
    return byte_at(text, end) == quote && !byte_is_alphanumeric(byte_at(text, end + 1));
}

// A bare value ends its line, or its place in a command, a query or a connection string.
static bool read_bare(Str text, size_t sign, size_t at, Assignment *setting) {
    const bool is_tight = text.data[sign] == '=' && at == sign + 1 && !setting->is_spaced;
    const char before = byte_at(text, (size_t)(setting->name.data - text.data) - 1);
    const bool is_listed = is_tight && byte_in(before, "?&;");
    size_t end = skip_until(text, at, is_listed ? "\"'`&;)>\\" : "\"'`");
    while (is_tight && !is_listed && end > at && end - at < LONGEST_VALUE &&
           byte_at(text, end) == '\'' && byte_is_alphanumeric(byte_at(text, end + 1)))
        end = skip_until(text, end + 1, "\"'`");
    setting->stands_alone |= is_listed;
    setting->is_in_query = is_listed && before != ';';
    setting->value = str_slice(text, at, end);
    const char next = byte_at(text, bytes_skip(text, end, " \t"));
    return end > at && !byte_in(text.data[end - 1], ",;(:{\\") && text.data[at] != '#' &&
           (is_tight || !next || byte_in(next, "\r\n#") || byte_in(byte_at(text, end), "\"'"));
}

bool named_secret_in_assignment(Str text, size_t at, TextRanges *found) {
    Assignment setting = {0};
    const char after = byte_at(text, at + 1);
    if (after == text.data[at] || !read_name(text, at, &setting))
        return false;
    const bool is_pair = text.data[at] == ':' ? after == '=' : after == '>';
    const size_t start = bytes_skip(text, at + 1 + is_pair, " \t");
    const size_t quote = start + (byte_at(text, start) == '\\');
    const bool has_value = byte_in(byte_at(text, quote), "\"'")
                               ? read_quoted(text, quote, &setting)
                               : read_bare(text, at, start, &setting);
    // After a colon may stand a constant's type, or the text of a label.
    const Mix mix = value_mix(setting.value);
    const bool is_type =
        !setting.is_quoted && (has_any(setting.value, "[.") ||
                               (mix.upper && !mix.others && mix.changes < 3 &&
                                !byte_is_digit(byte_at(setting.value, setting.value.length - 1))));
    if (text.data[at] == ':' && (is_type || (setting.is_quoted && !mix.digits)))
        setting.is_variable = setting.stands_alone = false;
    const size_t offset = (size_t)(setting.value.data - text.data);
    return has_value &&
           (setting.is_quoted || setting.is_variable || !value_is_technical(setting.value)) &&
           is_secret(&setting) && add_range(found, offset, offset + setting.value.length);
}

bool named_secret_after_word(Str text, size_t at, TextRanges *found) {
    if (!has_word(text, at, "password"))
        return false;
    const size_t start = at + strlen("password") + 1;
    const Str value = str_slice(text, start, skip_until(text, start, "<"));
    const bool is_element =
        byte_at(text, start - 1) == '>' && has_word(text, start + value.length, "</");
    const Str before = str_slice(text, at - size_min(at, LONGEST_NAME), at);
    const bool is_netrc = byte_at(text, start - 1) == ' ' &&
                          str_contains(before, STR("machine ")) &&
                          str_contains(before, STR("login "));
    const Assignment setting = {.value = value, .kind = NAME_PASSWORD, .is_quoted = true};
    return (is_element || is_netrc) && is_secret(&setting) &&
           add_range(found, start, start + value.length);
}
