#include "guard/content/credential_value.h"

// Parts of values that stand in for a real one.
static const char *const example_parts[] = {
    "example",  "xxxx",    "your",   "changeme", "change_me", "change-me", "placeholder", "dummy",
    "redacted", "replace", "insert", "...",      "…",         "***",       "([removed: ",
};

static const char *const example_words[] = {
    "password",  "passwd",   "pass",   "pwd",    "pw",    "secret",     "token",    "key",
    "none",      "null",     "nil",    "true",   "false", "yes",        "no",       "on",
    "off",       "string",   "str",    "test",   "foo",   "bar",        "required", "optional",
    "undefined", "todo",     "value",  "hidden", "empty", "mypassword", "mysecret", "baz",
    "enabled",   "disabled", "always", "never",  "auto",
};

Mix value_mix(Str value) {
    Mix mix = {0};
    bool seen[256] = {false};
    for (size_t i = 0; i < value.length; i++) {
        const char c = value.data[i];
        const char before = byte_at(value, i - 1);
        mix.lower += byte_is_lower(c);
        mix.upper += byte_is_upper(c);
        mix.digits += byte_is_digit(c);
        mix.others += !is_word_byte(c) && c != '.' && c != ' ';
        mix.distinct += !seen[(unsigned char)c];
        seen[(unsigned char)c] = true;
        mix.changes += byte_is_alphanumeric(c) && byte_is_alphanumeric(before) &&
                       (byte_is_digit(c) != byte_is_digit(before) ||
                        (byte_is_upper(c) && byte_is_lower(before)));
    }
    return mix;
}

// Words, even in camel case and with a number in them, change their kind of character seldom.
bool value_is_random(Str value) {
    const Mix mix = value_mix(value);
    return mix.distinct >= 4 && mix.changes >= 3 &&
           (mix.changes * (mix.digits ? 6 : 5) >= value.length || mix.changes >= 8) &&
           (mix.digits || mix.upper * 4 >= value.length);
}

bool value_is_mixed(Str value, Mix mix) {
    return (mix.lower + mix.upper && (mix.digits || has_any(value, "!@#$&+"))) ||
           value_is_random(value);
}

bool value_is_example(Str value) {
    for (size_t i = 0; i < COUNT(example_parts); i++)
        if (str_contains_any_case(value, str(example_parts[i])))
            return true;
    for (size_t i = 0; i < COUNT(example_words); i++)
        if (str_equal_any_case(value, str(example_words[i])))
            return true;
    return value_mix(value).distinct < 3;
}

bool value_is_reference(Str value) {
    static const char *const starts[] = {"$", "%",  "{",   "<",  "[",  "(",
                                         "`", "./", "../", "~/", "#{", "\\"};
    const bool is_variable =
        value.data[0] == '$' && (!value_is_random(value) || has_any(str_from(value, 1), "${("));
    for (size_t i = 1; i < COUNT(starts); i++)
        if (str_starts(value, str(starts[i])) && (has_any(value, "}>])`/\\%") || value.length < 4))
            return true;
    return is_variable || str_contains(value, STR("${")) || str_contains(value, STR("{{")) ||
           str_contains(value, STR("://")) || (value.data[0] == '/' && !value_is_random(value));
}

bool value_is_name(Str value) {
    static const char *const parts[] = {"pass", "pwd", "secret", "token", "key", "auth", "cred"};
    const Mix mix = value_mix(value);
    for (size_t i = 0; !mix.others && mix.changes < 6 && mix.digits < 3 && i < COUNT(parts); i++)
        if (str_contains_any_case(value, str(parts[i])) && !value_is_random(value))
            return true;
    return false;
}

// The "sha1" of "hmacSha1" starts a word, and that of "Natasha1985" does not.
static bool has_word_part(Str value, Str part) {
    for (size_t at = 0; at < value.length; at++) {
        const char before = byte_at(value, at - 1);
        const bool starts_word = !byte_is_alphanumeric(before) || !byte_is_lower(part.data[0]) ||
                                 (byte_is_lower(before) && byte_is_upper(value.data[at]));
        if (starts_word && str_starts_any_case(str_from(value, at), part))
            return true;
    }
    return false;
}

bool value_is_technical(Str value) {
    static const char *const parts[] = {
        "uint",    "int8",  "int16",  "int32", "int64", "utf8",  "utf-8", "utf16", "base32",
        "base64",  "sha1",  "sha2",   "sha3",  "sha5",  "sha-",  "md5",   "aes1",  "aes2",
        "aes-",    "pbkdf", "argon2", "x509",  "25519", "oauth", "pkcs",  "win32", "bytes32",
        "varchar", "ipv4",  "ipv6",   "-bit",  "-byte", "-char", "-digit"};
    enum { LONGEST = 31 }; // a longer value may hold one by chance
    for (size_t i = 0; value.length <= LONGEST && i < COUNT(parts); i++)
        if (has_word_part(value, str(parts[i])))
            return true;
    return false;
}
