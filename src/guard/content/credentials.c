#include "guard/content/credentials.h"

#include "guard/content/credential_value.h"
#include "guard/content/labelled_secrets.h"
#include "guard/content/named_secrets.h"
#include "guard/content/secret_columns.h"

enum { LONGEST_KEY_LINE = 200, SHORTEST_KEY_LINE = 16, SHORTEST_URL_TOKEN = 20 };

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

static bool is_base64(char c) {
    return byte_is_alphanumeric(c) || c == '+' || c == '/' || c == '=';
}

static size_t skip_while(Str text, size_t at, bool (*fits)(char)) {
    while (at < text.length && fits(text.data[at]))
        at++;
    return at;
}

bool credential_is_distinctive(Str value) {
    const Mix mix = value_mix(value);
    return value.length >= 8 && (mix.changes >= 3 || (mix.digits && mix.lower + mix.upper >= 6));
}

// The functions below add what they find at or after `at`, and return whether they did.

static bool take_jwt(Str text, size_t at, size_t end, TextRanges *found) {
    if (!has_word(text, end, ".eyJ"))
        return false;
    const size_t payload_end = skip_while(text, end + 1, is_word_byte);
    end = skip_while(text, payload_end + 1, is_word_byte);
    return byte_at(text, payload_end) == '.' && end - payload_end > 16 && add_range(found, at, end);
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
        const Mix mix = value_mix(token);
        const bool is_aws = token_shapes[i].least == 16 && prefix[0] == 'A';
        const bool fits =
            is_aws ? token.length == 16 && mix.upper + mix.digits == 16
                   : token.length >= token_shapes[i].least &&
                         (value_is_random(token) || (mix.digits && !has_any(token, "_-")));
        if (fits && !value_is_example(token))
            return add_range(found, at, end);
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
        if ((run.length >= SHORTEST_KEY_LINE && value_mix(run).changes >= 2) || is_last) {
            add_range(found, at, end);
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
        if (end - start < least || value_mix(str_slice(text, start, end)).changes < least / 8)
            break;
        add_range(found, start, end);
        end = start;
    }
    // One short word is no key.
    if (found->count == count + 1 &&
        value_mix(str_slice(text, found->items[count].start, at)).changes < 4)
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
        return path.length >= 24 && value_is_random(path) && !value_is_example(path) &&
               add_range(found, start, start + path.length);
    }
    Str user = str_slice(text, at, skip_until(text, at, "/\"'`<>\\"));
    while (user.length && user.data[user.length - 1] != '@')
        user.length--;
    const size_t colon = str_find(user, STR(":"));
    // A token may stand in for the user's name.
    if (colon == NOT_FOUND)
        return user.length > SHORTEST_URL_TOKEN && !has_any(user, ".%${") &&
               value_is_random(user) && !value_is_example(user) &&
               add_range(found, at, at + user.length - 1);
    const Str password = str_slice(user, colon + 1, user.length - 1);
    return password.length >= 3 && !value_is_example(password) && !value_is_reference(password) &&
           !has_any(password, "{}[]") && add_range(found, at + colon + 1, at + user.length - 1);
}

// After "Bearer ", "Basic " or "Authorization: Token ".
static bool take_authorization(Str text, size_t at, TextRanges *found) {
    const bool is_token = str_starts(str_from(text, at), STR("Token ")) &&
                          byte_in(byte_at(text, bytes_skip_back(text, at, " ") - 1), ":\"'");
    if (!is_token && !has_word(text, at, "Bearer ") &&
        !str_starts(str_from(text, at), STR("Basic ")))
        return false;
    at = skip_until(text, at, "") + 1;
    const Str value = str_slice(text, at, skip_until(text, at, "\"'`<>(),;\\${}[]"));
    return value.length >= 16 && value_is_random(value) && !value_is_example(value) &&
           add_range(found, at, at + value.length);
}

// The values of a Cookie or Set-Cookie header that are random, as sessions are.
static bool take_cookies(Str text, size_t at, TextRanges *found) {
    if (!has_word(text, at, "Cookie: "))
        return false;
    const size_t count = found->count;
    for (at += strlen("Cookie:"); byte_at(text, at) == ' ';) {
        const size_t sign = skip_until(text, at + 1, "=;");
        const Str value = str_slice(text, sign + 1, skip_until(text, sign, "\"'`;\\"));
        if (byte_at(text, sign) != '=')
            break;
        if (value.length >= 16 && value_is_random(value) && !value_is_example(value))
            add_range(found, sign + 1, sign + 1 + value.length);
        at = sign + 1 + value.length;
        if (byte_at(text, at++) != ';')
            break;
    }
    return found->count > count;
}

// Whether `program` starts a word of the last command on the line.
static bool runs_program(Str line, Str program) {
    bool runs = false;
    bool is_quoted = false;
    for (size_t at = 0; at < line.length; at++) {
        const char before = byte_at(line, at - 1);
        is_quoted ^= runs && byte_in(line.data[at], "\"'");
        if (line.data[at] == ' ' && byte_in(before, "&|;") && !is_quoted)
            runs = false;
        else if (!byte_is_alphanumeric(before) && before != '.')
            runs |= str_starts(str_from(line, at), program);
    }
    return runs;
}

// `at` is at an option such as the -u of `curl -u name:password`.
static bool take_option(Str text, size_t at, TextRanges *found) {
    static const struct {
        const char *program, *option;
        bool has_name; // before a colon
    } options[] = {
        {"curl ", "-u ", true},
        {"curl ", "--user ", true},
        {"mysql", "-p", false},
        {"mariadb", "-p", false},
        {"sshpass ", "-p ", false},
        {"redis-cli ", "-a ", false},
        {"docker login ", "-p ", false},
        {"podman login ", "-p ", false},
        {"registry login ", "-p ", false},
        {"az login ", "-p ", false},
        {"oc login ", "-p ", false},
        {"mongo", "-p ", false},
        {"ldapsearch ", "-w ", false},
        {"ldapadd ", "-w ", false},
        {"ldapmodify ", "-w ", false},
        {"sqlcmd ", "-P ", false},
        {"mosquitto_", "-P ", false},
        {"zip ", "-P ", false},
        {"unzip ", "-P ", false},
        {"openssl ", "-passin pass:", false},
        {"openssl ", "-passout pass:", false},
        {"openssl ", "-pass pass:", false},
    };
    for (size_t i = 0; i < COUNT(options); i++) {
        if (!str_starts(str_from(text, at), str(options[i].option)))
            continue;
        size_t line = at;
        while (line && at - line < LONGEST_KEY_LINE && text.data[line - 1] != '\n')
            line--;
        size_t start = at + strlen(options[i].option);
        start += byte_in(byte_at(text, start), "\"'");
        const size_t end = skip_until(text, start, "\"'`");
        const size_t colon = str_find(str_slice(text, start, end), STR(":"));
        if (!runs_program(str_slice(text, line, at), str(options[i].program)) ||
            options[i].has_name != (colon != NOT_FOUND))
            continue;
        start += options[i].has_name ? colon + 1 : 0;
        const Str value = str_slice(text, start, end);
        return value.length >= 4 && !value_is_example(value) && !value_is_reference(value) &&
               add_range(found, start, end);
    }
    return false;
}

static bool take_at_word(Str text, size_t at, TextRanges *found) {
    const char c = text.data[at];
    return take_token(text, at, found) ||
           ((c == 'B' || c == 'P') && take_private_key(text, at, found)) ||
           (c == 'E' && take_key_ending(text, at, found)) ||
           (byte_in(c, "BbT") && take_authorization(text, at, found)) ||
           ((c | 0x20) == 'c' && take_cookies(text, at, found)) ||
           ((c | 0x20) == 'p' && named_secret_after_word(text, at, found));
}

// The first two bytes of all that take_at_word knows.
static void flag_starts(bool starts[128][128]) {
    static const char *const others[] = {"BE", "EN", "Pr", "Be", "be", "Ba",
                                         "pa", "Pa", "Co", "co", "To"};
    for (size_t i = 0; i < COUNT(token_shapes) + COUNT(others); i++) {
        const char *word = i < COUNT(others) ? others[i] : token_shapes[i - COUNT(others)].prefix;
        starts[(size_t)word[0]][(size_t)word[1]] = true;
    }
}

// Rules out most words at little cost. This one spans `at` to `end`.
static bool may_start_value(Str text, size_t at, size_t end, bool has_digit) {
    static const bool is_sign[256] = {
        ['-'] = true, ['!'] = true, ['@'] = true, ['#'] = true, ['$'] = true, ['%'] = true,
        ['^'] = true, ['&'] = true, ['*'] = true, ['+'] = true, ['?'] = true};
    return ((end - at >= 8 && has_digit) || is_sign[(uint8_t)byte_at(text, end)]) &&
           (byte_in(byte_at(text, at - 1), " \"'`=:>") ||
            str_ends(str_slice(text, 0, at), STR("：")));
}

static void find_in_lines(Str text, TextRanges *found) {
    bool starts[128][128] = {{false}};
    flag_starts(starts);
    for (size_t at = 0; at < text.length;) {
        const char c = text.data[at];
        bool taken = false;
        size_t next = at + 1;
        if (byte_is_alphanumeric(c)) {
            taken =
                starts[(size_t)c][byte_at(text, at + 1) & 0x7F] && take_at_word(text, at, found);
            bool has_digit = byte_is_digit(c);
            while (next < text.length &&
                   (byte_is_alphanumeric(text.data[next]) || text.data[next] == '_'))
                has_digit |= byte_is_digit(text.data[next++]);
            if (!taken && may_start_value(text, at, next, has_digit))
                taken = labelled_secret_at(text, at, found);
        } else if (c == ':' && has_word(text, at, "://")) {
            taken = take_url(text, at + strlen("://"), found);
        } else if (c == '=' || c == ':') {
            taken = named_secret_in_assignment(text, at, found);
        } else if (c == '-' && byte_at(text, at - 1) == ' ') {
            taken = take_option(text, at, found);
        } else if (c == '\\' && byte_in(byte_at(text, next), "nt")) {
            next++;
        }
        at = taken ? found->items[found->count - 1].end : next;
    }
}

// Where two overlap, they become one.
static void add_merged(TextRanges *found, size_t first, TextRange range) {
    TextRange *last = found->count > first ? &found->items[found->count - 1] : NULL;
    if (last && range.start < last->end)
        last->end = size_max(last->end, range.end);
    else
        LIST_PUSH(*found, range);
}

void credentials_find(Str text, TextRanges *found) {
    TextRanges lines = {0};
    TextRanges cells = {0};
    find_in_lines(text, &lines);
    secret_columns_find(text, &cells);
    const size_t first = found->count;
    for (size_t line = 0, cell = 0; line < lines.count || cell < cells.count;) {
        const bool is_line =
            cell == cells.count ||
            (line < lines.count && lines.items[line].start < cells.items[cell].start);
        add_merged(found, first, is_line ? lines.items[line++] : cells.items[cell++]);
    }
    free(lines.items);
    free(cells.items);
}
