#include "guard/content/named_secrets.h"

#include "guard/content/credential_value.h"

// How a setting's name ends, in lower case and with "_" between its words.
static const struct {
    const char *ending;
    SecretName kind;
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
    {"requirepass", NAME_PASSWORD},
    {"storepass", NAME_PASSWORD},
    {"bindpw", NAME_PASSWORD},
    {"rootpw", NAME_PASSWORD},
    {"keypass", NAME_PASSWORD},
    {"masterauth", NAME_PASSWORD},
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
    {"_totp", NAME_TOKEN},
    {"_pat", NAME_TOKEN},
    {"_key", NAME_KEY},
    {"_salt", NAME_KEY},
    {"_sig", NAME_KEY},
    {"signature", NAME_KEY},
};

bool secret_name_ends_in_phrase(Str text) {
    static const char *const phrases[] = {
        "passwort",
        "kennwort",
        "mot de passe",
        "contraseña",
        "пароль",
        "Пароль",
        "密码",
        "密码：",
        "identified by",
        "ConvertTo-SecureString",
        "snmp-server community",
        "password 0",
        "secret 0",
    };
    for (size_t i = 0; i < COUNT(phrases); i++)
        if (str_equal_any_case(
                str_from(text, text.length - size_min(text.length, strlen(phrases[i]))),
                str(phrases[i])))
            return true;
    return false;
}

SecretName secret_name_kind(Str name) {
    // Most names end in none of the endings' last letters.
    const size_t last = bytes_skip_back(name, name.length, "0123456789_- ") - 1;
    if (byte_is_alphanumeric(byte_at(name, last)) &&
        !byte_in((char)(name.data[last] | 0x20), "adeghklnpstwy"))
        return NAME_PLAIN;
    char words[2 * LONGEST_NAME + 1] = "_";
    size_t length = 1;
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.data[i];
        if (byte_is_upper(c) && byte_is_lower(byte_at(name, i - 1)))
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
    SecretName kind;
    bool is_quoted;
    bool is_spaced;    // there is white space before the sign, as in code
    bool is_variable;  // as in an .env file: the name is in capitals
    bool is_in_query;  // of a URL
    bool stands_alone; // the name starts its line, with no indent
} Assignment;

// As in `token = next_token`, or "access_token" as the value of ACCESS_TOKEN.
static bool is_a_name(Str value) {
    static const char *const parts[] = {"pass", "pwd", "secret", "token", "key", "auth", "cred"};
    const Mix mix = value_mix(value);
    for (size_t i = 0; !mix.others && mix.changes < 6 && mix.digits < 3 && i < COUNT(parts); i++)
        if (str_contains_any_case(value, str(parts[i])) && !value_is_random(value))
            return true;
    return false;
}

// As in Uint8Array, argon2id and scram-sha-256.
static bool is_technical(Str value) {
    static const char *const parts[] = {
        "int8",  "int16",  "int32", "int64", "utf8",  "utf-8", "utf16", "base32",  "base64",
        "sha1",  "sha2",   "sha3",  "sha5",  "sha-",  "md5",   "aes1",  "aes2",    "aes-",
        "pbkdf", "argon2", "x509",  "25519", "oauth", "pkcs",  "win32", "bytes32", "varchar",
        "ipv4",  "ipv6",   "-bit",  "-byte", "-char", "-digit"};
    enum { LONGEST = 31 }; // a longer value may hold one by chance
    for (size_t i = 0; value.length <= LONGEST && i < COUNT(parts); i++)
        if (str_contains_any_case(value, str(parts[i])))
            return true;
    return false;
}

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
    if (is_a_name(value) || !is_one_word)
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
           (setting.is_quoted || setting.is_variable || !is_technical(setting.value)) &&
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
    if (is_technical(value))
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
    return mix.lower + mix.upper >= 4 && !is_identifier && !is_a_name(value) &&
           !is_technical(value);
}

bool named_secret_in_value(Str text, size_t at, TextRanges *found) {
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
