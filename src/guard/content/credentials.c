#include "guard/content/credentials.h"

#include <strings.h>

#include "json/bytes.h"

enum { LONGEST_NAME = 80, LONGEST_VALUE = 4096, LONGEST_KEY_LINE = 200, SHORTEST_KEY_LINE = 16 };

// A token is its prefix and at least `least` letters, digits, "-" and "_".
static const struct {
    const char *prefix;
    size_t least;
} token_shapes[] = {
    {"AGE-SECRET-KEY-", 50},
    {"AIza", 30},
    {"AKIA", 16},
    {"ASIA", 16},
    {"ATATT", 40},
    {"GOCSPX-", 20},
    {"PMAK-", 40},
    {"SG.", 20},
    {"dckr_pat_", 20},
    {"dop_v1_", 40},
    {"gho_", 20},
    {"ghp_", 20},
    {"ghr_", 20},
    {"ghs_", 20},
    {"ghu_", 20},
    {"github_pat_", 20},
    {"glpat-", 20},
    {"glrt-", 20},
    {"glsa_", 30},
    {"gsk_", 30},
    {"hf_", 30},
    {"hvs.", 24},
    {"lin_api_", 30},
    {"npm_", 30},
    {"ntn_", 30},
    {"nvapi-", 30},
    {"pplx-", 30},
    {"pypi-AgE", 30},
    {"rk_live_", 16},
    {"rk_test_", 16},
    {"sbp_", 30},
    {"shpat_", 30},
    {"shpss_", 30},
    {"sk-", 20},
    {"sk_live_", 16},
    {"sk_test_", 16},
    {"sntrys_", 30},
    {"sq0atp-", 20},
    {"sq0csp-", 30},
    {"tskey-", 20},
    {"tvly-", 24},
    {"whsec_", 24},
    {"xai-", 40},
    {"xapp-", 20},
    {"xoxa-", 20},
    {"xoxb-", 20},
    {"xoxp-", 20},
    {"xoxr-", 20},
    {"xoxs-", 20},
    {"ya29.", 30},
    {"eyJ", 12},
};

// The rest of such a URL is the credential.
static const char *const webhooks[] = {"hooks.slack.com/services/", "discord.com/api/webhooks/",
                                       "discordapp.com/api/webhooks/", "api.telegram.org/bot"};

// A password may be any word. A token or key is long and random.
typedef enum { NAME_PLAIN, NAME_KEY, NAME_TOKEN, NAME_PASSWORD } NameKind;

// How a setting's name ends, in lower case and with "_" between its words.
static const struct {
    const char *ending;
    NameKind kind;
} name_endings[] = {
    {"public_key", NAME_PLAIN},
    {"pub_key", NAME_PLAIN},
    {"gpg_key", NAME_PLAIN},
    {"page_token", NAME_PLAIN},
    {"next_token", NAME_PLAIN},
    {"lock_token", NAME_PLAIN},
    {"request_token", NAME_PLAIN},
    {"change_token", NAME_PLAIN},
    {"continuation_token", NAME_PLAIN},
    {"password", NAME_PASSWORD},
    {"passwd", NAME_PASSWORD},
    {"passphrase", NAME_PASSWORD},
    {"_pass", NAME_PASSWORD},
    {"_pwd", NAME_PASSWORD},
    {"_pw", NAME_PASSWORD},
    {"_psk", NAME_PASSWORD},
    {"secret", NAME_PASSWORD},
    {"secret_key", NAME_PASSWORD},
    {"secret_key_base", NAME_TOKEN},
    {"token", NAME_TOKEN},
    {"apikey", NAME_TOKEN},
    {"api_key", NAME_TOKEN},
    {"access_key", NAME_TOKEN},
    {"account_key", NAME_TOKEN},
    {"private_key", NAME_TOKEN},
    {"auth_key", NAME_TOKEN},
    {"app_key", NAME_TOKEN},
    {"master_key", NAME_TOKEN},
    {"signing_key", NAME_TOKEN},
    {"encryption_key", NAME_TOKEN},
    {"license_key", NAME_TOKEN},
    {"preshared_key", NAME_TOKEN},
    {"client_key_data", NAME_TOKEN},
    {"_auth", NAME_TOKEN},
    {"_credential", NAME_TOKEN},
    {"_credentials", NAME_TOKEN},
    {"_pat", NAME_TOKEN},
    {"_key", NAME_KEY},
    {"_salt", NAME_KEY},
};

// Parts of values that stand in for a real one.
static const char *const example_parts[] = {
    "example",  "xxxx",    "your",   "changeme", "change_me", "change-me", "placeholder", "dummy",
    "redacted", "replace", "insert", "...",      "…",         "***",       "([removed: ",
};

static const char *const example_words[] = {
    "password",  "passwd", "pass",  "pwd",    "pw",    "secret",     "token",    "key",
    "none",      "null",   "nil",   "true",   "false", "yes",        "no",       "on",
    "off",       "string", "str",   "test",   "foo",   "bar",        "required", "optional",
    "undefined", "todo",   "value", "hidden", "empty", "mypassword", "mysecret", "baz",
};

typedef struct {
    size_t lower, upper, digits, others, distinct;
    size_t changes; // between letters and digits, or from lower case to upper
} Mix;

static bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

static bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool is_word_byte(char c) {
    return byte_is_alphanumeric(c) || c == '_' || c == '-';
}

static bool is_base64(char c) {
    return byte_is_alphanumeric(c) || c == '+' || c == '/' || c == '=';
}

static size_t skip_while(Str text, size_t at, bool (*fits)(char)) {
    while (at < text.length && fits(text.data[at]))
        at++;
    return at;
}

// The offset of the first white space or byte of `stops`, within the limit on a value.
static size_t skip_until(Str text, size_t at, const char *stops) {
    const size_t end = size_min(text.length, at + LONGEST_VALUE);
    while (at < end && (unsigned char)text.data[at] > ' ' && !byte_in(text.data[at], stops))
        at++;
    return at;
}

static bool has_any(Str text, const char *set) {
    for (size_t i = 0; i < text.length; i++)
        if (byte_in(text.data[i], set))
            return true;
    return false;
}

static bool has_word(Str text, size_t at, const char *word) {
    const size_t length = strlen(word);
    return at <= text.length && length <= text.length - at &&
           strncasecmp(text.data + at, word, length) == 0;
}

static bool mentions(Str text, const char *part) {
    for (size_t at = 0; at < text.length; at++)
        if ((text.data[at] | 0x20) == (*part | 0x20) && has_word(text, at, part))
            return true;
    return false;
}

static Mix mix_of(Str value) {
    Mix mix = {0};
    bool seen[256] = {false};
    for (size_t i = 0; i < value.length; i++) {
        const char c = value.data[i];
        const char before = byte_at(value, i - 1);
        mix.lower += is_lower(c);
        mix.upper += is_upper(c);
        mix.digits += byte_is_digit(c);
        mix.others += !is_word_byte(c) && c != '.' && c != ' ';
        mix.distinct += !seen[(unsigned char)c];
        seen[(unsigned char)c] = true;
        mix.changes +=
            byte_is_alphanumeric(c) && byte_is_alphanumeric(before) &&
            (byte_is_digit(c) != byte_is_digit(before) || (is_upper(c) && is_lower(before)));
    }
    return mix;
}

// Words, even in camel case and with a number in them, change their kind of character seldom.
static bool is_random(Str value) {
    const Mix mix = mix_of(value);
    return mix.distinct >= 4 && mix.changes >= 3 &&
           (mix.changes * (mix.digits ? 6 : 5) >= value.length || mix.changes >= 8) &&
           (mix.digits || mix.upper * 4 >= value.length);
}

bool credential_is_distinctive(Str value) {
    const Mix mix = mix_of(value);
    return value.length >= 8 && (mix.changes >= 3 || (mix.digits && mix.lower + mix.upper >= 6));
}

static bool is_example(Str value) {
    for (size_t i = 0; i < COUNT(example_parts); i++)
        if (mentions(value, example_parts[i]))
            return true;
    for (size_t i = 0; i < COUNT(example_words); i++)
        if (value.length == strlen(example_words[i]) && has_word(value, 0, example_words[i]))
            return true;
    return mix_of(value).distinct < 3;
}

// $NAME, ${NAME}, %(name)s, {{name}}, <name>, a path, a URL or a password's hash.
static bool is_reference(Str value) {
    static const char *const starts[] = {"$", "%",  "{",   "<",  "[",  "(",
                                         "`", "./", "../", "~/", "#{", "\\"};
    const bool is_variable =
        value.data[0] == '$' && (!is_random(value) || has_any(str_from(value, 1), "${("));
    for (size_t i = 1; i < COUNT(starts); i++)
        if (str_starts(value, str(starts[i])) && (has_any(value, "}>])`/\\%") || value.length < 4))
            return true;
    return is_variable || str_contains(value, STR("${")) || str_contains(value, STR("{{")) ||
           str_contains(value, STR("://")) || (value.data[0] == '/' && !is_random(value));
}

static bool add(TextRanges *found, size_t start, size_t end) {
    LIST_PUSH(*found, (TextRange){start, end});
    return true;
}

// The functions below add what they find at or after `at`, and return whether they did.

static bool take_jwt(Str text, size_t at, size_t end, TextRanges *found) {
    if (!has_word(text, end, ".eyJ"))
        return false;
    const size_t payload_end = skip_while(text, end + 1, is_word_byte);
    end = skip_while(text, payload_end + 1, is_word_byte);
    return byte_at(text, payload_end) == '.' && end - payload_end > 16 && add(found, at, end);
}

static bool take_token(Str text, size_t at, TextRanges *found) {
    for (size_t i = 0; i < COUNT(token_shapes); i++) {
        const char *prefix = token_shapes[i].prefix;
        if (prefix[0] != text.data[at] || !str_starts(str_from(text, at), str(prefix)))
            continue;
        const size_t body = at + strlen(prefix);
        size_t end = skip_while(text, body, is_word_byte);
        if (prefix[0] == 'e')
            return take_jwt(text, at, end, found);
        // LM Studio's have a colon in them, and some others a dot.
        if (str_starts(str_from(text, at), STR("sk-lm-"))
                ? byte_at(text, end) == ':'
                : (text.data[body - 1] == '.' && byte_at(text, end) == '.' &&
                   is_word_byte(byte_at(text, end + 1))))
            end = skip_while(text, end + 1, is_word_byte);
        const Str token = str_slice(text, body, end);
        const Mix mix = mix_of(token);
        const bool is_aws = token_shapes[i].least == 16 && prefix[0] == 'A';
        const bool fits = is_aws ? token.length == 16 && mix.upper + mix.digits == 16
                                 : token.length >= token_shapes[i].least &&
                                       (is_random(token) || (mix.digits && !has_any(token, "_-")));
        if (fits && !is_example(token))
            return add(found, at, end);
    }
    return false;
}

// Each line is a credential of its own, so that line numbers and a diff's signs stay.
static bool take_private_key(Str text, size_t at, TextRanges *found) {
    const Str head = str_slice(text, at, at + LONGEST_NAME);
    const bool is_putty = str_starts(head, STR("Private-Lines:"));
    const size_t title = is_putty ? str_find(head, STR("\n")) : str_find(head, STR("-----"));
    if (title == NOT_FOUND ||
        (!is_putty && (!str_starts(head, STR("BEGIN ")) ||
                       !str_contains(str_slice(head, 0, title), STR("PRIVATE KEY")))))
        return false;
    const size_t count = found->count;
    size_t last = at + title; // where the key was last seen to go on
    for (at = last; at < text.length && at - last < LONGEST_KEY_LINE;) {
        if (has_word(text, at, "-----END") || has_word(text, at, "Private-MAC"))
            break;
        const size_t end = skip_while(text, at, is_base64);
        const Str run = str_slice(text, at, end);
        const size_t next = bytes_skip(text, end, "\r\n\\n\"', +\t");
        const bool is_last =
            found->count > count && run.length >= 4 && has_word(text, next, "-----END");
        if ((run.length >= SHORTEST_KEY_LINE && mix_of(run).changes >= 2) || is_last) {
            add(found, at, end);
            last = end;
        }
        at = size_max(end, at + 1 + (text.data[at] == '\\'));
    }
    return found->count > count;
}

// The last lines of a key whose start is cut off, as by `tail`. `at` is at the "END" below them.
static bool take_key_ending(Str text, size_t at, TextRanges *found) {
    const Str head = str_slice(text, at, at + LONGEST_NAME);
    const Str title = str_slice(head, 0, str_find(head, STR("-----")));
    if (!str_starts(title, STR("END ")) || !str_ends(title, STR("PRIVATE KEY")) ||
        byte_at(text, at - 1) != '-')
        return false;
    const size_t count = found->count;
    const size_t taken = count ? found->items[count - 1].end : 0;
    for (size_t end = at; (end = bytes_skip_back(text, end, "-\r\n \t")) > taken;) {
        size_t start = end;
        while (start > taken && is_base64(text.data[start - 1]))
            start--;
        const size_t least = found->count > count ? SHORTEST_KEY_LINE : 4;
        if (end - start < least || mix_of(str_slice(text, start, end)).changes < least / 8)
            break;
        add(found, start, end);
        end = start;
    }
    // One short word is no key.
    if (found->count == count + 1 &&
        mix_of(str_slice(text, found->items[count].start, at)).changes < 4)
        found->count = count;
    for (size_t low = count, high = found->count; low + 1 < high; low++, high--) {
        const TextRange lower = found->items[low];
        found->items[low] = found->items[high - 1];
        found->items[high - 1] = lower;
    }
    return found->count > count;
}

// `at` is after "://".
static bool take_url(Str text, size_t at, TextRanges *found) {
    for (size_t i = 0; i < COUNT(webhooks); i++) {
        if (!has_word(text, at, webhooks[i]))
            continue;
        const size_t start = at + strlen(webhooks[i]);
        const Str path = str_slice(text, start, skip_until(text, start, "\"'`<>(),\\"));
        return path.length >= 24 && is_random(path) && !is_example(path) &&
               add(found, start, start + path.length);
    }
    Str user = str_slice(text, at, skip_until(text, at, "/\"'`<>\\"));
    while (user.length && user.data[user.length - 1] != '@')
        user.length--;
    const size_t colon = str_find(user, STR(":"));
    if (colon == NOT_FOUND)
        return false;
    const Str password = str_slice(user, colon + 1, user.length - 1);
    return password.length >= 3 && !is_example(password) && !is_reference(password) &&
           !has_any(password, "{}[]") && add(found, at + colon + 1, at + user.length - 1);
}

// After "Bearer " or "Basic ".
static bool take_authorization(Str text, size_t at, TextRanges *found) {
    if (!has_word(text, at, "Bearer ") && !str_starts(str_from(text, at), STR("Basic ")))
        return false;
    at = skip_until(text, at, "") + 1;
    const Str value = str_slice(text, at, skip_until(text, at, "\"'`<>(),;\\${}[]"));
    return value.length >= 16 && is_random(value) && !is_example(value) &&
           add(found, at, at + value.length);
}

static NameKind kind_of(Str name) {
    char words[2 * LONGEST_NAME + 1] = "_";
    size_t length = 1;
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.data[i];
        if (is_upper(c) && is_lower(byte_at(name, i - 1)))
            words[length++] = '_';
        words[length++] = (char)(byte_is_alphanumeric(c) ? c | 0x20 : '_');
    }
    while (byte_is_digit(words[length - 1]) || (length > 1 && words[length - 1] == '_'))
        length--;
    for (size_t i = 0; i < COUNT(name_endings); i++) {
        const char *ending = name_endings[i].ending;
        if (str_ends((Str){words, length}, str(ending)))
            return name_endings[i].kind;
    }
    return NAME_PLAIN;
}

// A setting, as `name` = `value` or the like.
typedef struct {
    Str name, value;
    NameKind kind;
    bool is_quoted;
    bool is_spaced;    // there is white space before the sign, as in code
    bool is_variable;  // as in an .env file: the name is in capitals
    bool stands_alone; // the name starts its line, with no indent
} Assignment;

// As in `token = next_token`, or "access_token" as the value of ACCESS_TOKEN.
static bool is_a_name(Str value) {
    static const char *const parts[] = {"pass", "pwd", "secret", "token", "key", "auth", "cred"};
    const Mix mix = mix_of(value);
    for (size_t i = 0; !mix.others && mix.changes < 6 && mix.digits < 3 && i < COUNT(parts); i++)
        if (mentions(value, parts[i]) && !is_random(value))
            return true;
    return false;
}

static bool is_secret(const Assignment *setting) {
    const Str value = setting->value;
    const Mix mix = mix_of(value);
    if (value.length < 4 || is_example(value) || is_reference(value))
        return false;
    const bool is_config = setting->is_variable && !setting->is_spaced;
    // In code, anything but a string is an expression.
    const bool may_be_code =
        !setting->is_quoted && !is_config &&
        (has_any(value, "()[]{}<>") || byte_in(value.data[0], "*&!@-") ||
         (has_any(value, ".") && !mix.others && (mix.changes < 8 || setting->is_spaced)) ||
         (!mix.others && !is_random(value) &&
          (setting->is_spaced || mix.upper || has_any(value, "_"))));
    const bool is_one_word = !has_any(value, " ");
    if (may_be_code &&
        !(setting->stands_alone && !setting->is_spaced && !has_any(value, "()[]{}<>.")))
        return false;
    if (setting->kind == NAME_KEY)
        return setting->is_variable && value.length >= 16 && is_one_word && is_random(value);
    if (setting->kind == NAME_TOKEN)
        return value.length >= 8 && is_one_word && !has_any(value, "()[]{}<>\\|") &&
               (is_random(value) || (is_config && mix.digits && mix.lower));
    if (is_config)
        return mix.digits < value.length || value.length >= 6;
    if (is_a_name(value) || !is_one_word)
        return false;
    // With no digit or sign, it is as likely a label or a type.
    const bool is_mixed = mix.lower + mix.upper && (mix.digits || has_any(value, "!@#$&+"));
    return value.length >= 6 && (is_mixed || is_random(value) ||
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
    // Most names end in none of the endings' last letters.
    if (end - start < 2 || !byte_in((char)(text.data[end - 1] | 0x20), "adehklnstwy0123456789"))
        return false;
    setting->kind = kind_of(setting->name);
    if (setting->kind == NAME_PLAIN)
        return false;
    setting->is_variable = mix_of(setting->name).lower == 0;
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
    if (before == '?' || before == '&' || before == ';')
        setting->stands_alone |= is_listed;
    setting->value = str_slice(text, at, end);
    const char next = byte_at(text, bytes_skip(text, end, " \t"));
    return end > at && !byte_in(text.data[end - 1], ",;(:{\\") && text.data[at] != '#' &&
           (is_tight || !next || byte_in(next, "\r\n#") || byte_in(byte_at(text, end), "\"'"));
}

// `at` is at a "=" or ":".
static bool take_assignment(Str text, size_t at, TextRanges *found) {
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
    const Mix mix = mix_of(setting.value);
    const bool is_type =
        !setting.is_quoted && (has_any(setting.value, "[.") ||
                               (mix.upper && !mix.others && mix.changes < 3 &&
                                !byte_is_digit(byte_at(setting.value, setting.value.length - 1))));
    if (text.data[at] == ':' && (is_type || (setting.is_quoted && !mix.digits)))
        setting.is_variable = setting.stands_alone = false;
    const size_t offset = (size_t)(setting.value.data - text.data);
    return has_value && is_secret(&setting) && add(found, offset, offset + setting.value.length);
}

// As in <password>value</password>, or "login me password value" in a .netrc.
static bool take_password(Str text, size_t at, TextRanges *found) {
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
           add(found, start, start + value.length);
}

static bool take_at_word(Str text, size_t at, TextRanges *found) {
    const char c = text.data[at];
    return take_token(text, at, found) ||
           ((c == 'B' || c == 'P') && take_private_key(text, at, found)) ||
           (c == 'E' && take_key_ending(text, at, found)) ||
           ((c | 0x20) == 'b' && take_authorization(text, at, found)) ||
           ((c | 0x20) == 'p' && take_password(text, at, found));
}

// The first two bytes of all that take_at_word knows.
static void flag_starts(bool starts[128][128]) {
    static const char *const others[] = {"BE", "EN", "Pr", "Be", "be", "Ba", "pa", "Pa"};
    for (size_t i = 0; i < COUNT(token_shapes) + COUNT(others); i++) {
        const char *word = i < COUNT(others) ? others[i] : token_shapes[i - COUNT(others)].prefix;
        starts[(size_t)word[0]][(size_t)word[1]] = true;
    }
}

void credentials_find(Str text, TextRanges *found) {
    bool starts[128][128] = {{false}};
    flag_starts(starts);
    for (size_t at = 0; at < text.length;) {
        const char c = text.data[at];
        bool taken = false;
        size_t next = at + 1;
        if (byte_is_alphanumeric(c)) {
            taken =
                starts[(size_t)c][byte_at(text, at + 1) & 0x7F] && take_at_word(text, at, found);
            while (next < text.length &&
                   (byte_is_alphanumeric(text.data[next]) || text.data[next] == '_'))
                next++;
        } else if (c == ':' && has_word(text, at, "://")) {
            taken = take_url(text, at + strlen("://"), found);
        } else if (c == '=' || c == ':') {
            taken = take_assignment(text, at, found);
        } else if (c == '\\' && byte_in(byte_at(text, next), "nt")) {
            next++;
        }
        at = taken ? found->items[found->count - 1].end : next;
    }
}
