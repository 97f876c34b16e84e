#include "schema/string_format.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <utf8proc.h>

#include "base/text.h"
#include "schema/pattern.h"
#include "schema/uri.h"

// The take_ functions move past what they find at the start of `*rest`.
static bool take_one_of(Str *rest, const char *choices) {
    const bool found = rest->length && *rest->data && strchr(choices, *rest->data);
    *rest = str_from(*rest, found);
    return found;
}

// Letters, digits and `others`. Returns how many.
static size_t take_word(Str *rest, const char *others) {
    size_t length = 0;
    for (; length < rest->length; length++) {
        const int c = (unsigned char)rest->data[length];
        if (c == 0 || c >= 0x80 || !(isalnum(c) || strchr(others, c)))
            break;
    }
    *rest = str_from(*rest, length);
    return length;
}

static size_t take_digits(Str *rest) {
    size_t count = 0;
    while (take_one_of(rest, "0123456789"))
        count++;
    return count;
}

static bool take_number(Str *rest, size_t digits, int most, int *number) {
    const char *start = rest->data;
    if (take_digits(rest) != digits)
        return false;
    *number = 0;
    for (size_t i = 0; i < digits; i++)
        *number = 10 * *number + (start[i] - '0');
    return *number <= most;
}

// Takes what comes before the first `stop`, or else everything.
static Str take_until(Str *rest, const char *stops) {
    size_t length = 0;
    while (length < rest->length && !(rest->data[length] && strchr(stops, rest->data[length])))
        length++;
    const Str part = str_slice(*rest, 0, length);
    *rest = str_from(*rest, length);
    return part;
}

static bool is_date(Str text) {
    static const int days[] = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int year = 0;
    int month = 0;
    int day = 0;
    if (!take_number(&text, 4, 9999, &year) || !take_one_of(&text, "-") ||
        !take_number(&text, 2, 12, &month) || !take_one_of(&text, "-") ||
        !take_number(&text, 2, 31, &day) || text.length)
        return false;
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return day >= 1 && day <= days[month] + (month == 2 && is_leap);
}

static bool take_hours_and_minutes(Str *rest, int *minutes) {
    int hours = 0;
    const bool found = take_number(rest, 2, 23, &hours) && take_one_of(rest, ":") &&
                       take_number(rest, 2, 59, minutes);
    *minutes += 60 * hours;
    return found;
}

static bool is_clock_time(Str text, bool needs_zone) {
    enum { DAY = 24 * 60 };
    int minutes = 0;
    int seconds = 0;
    int offset = 0;
    if (!take_hours_and_minutes(&text, &minutes) || !take_one_of(&text, ":") ||
        !take_number(&text, 2, 60, &seconds) || (take_one_of(&text, ".") && !take_digits(&text)))
        return false;
    const int sign = str_starts(text, STR("-")) ? -1 : 1;
    if ((needs_zone || text.length) && !take_one_of(&text, "Zz") &&
        !(take_one_of(&text, "+-") && take_hours_and_minutes(&text, &offset)))
        return false;
    const bool is_last_minute_in_utc = (minutes - sign * offset + DAY) % DAY == DAY - 1;
    return !text.length && (seconds < 60 || is_last_minute_in_utc);
}

static bool is_time(Str text) {
    return is_clock_time(text, true);
}

static bool is_iso_time(Str text) {
    return is_clock_time(text, false);
}

static bool is_iso_date_time(Str text) {
    return is_date(take_until(&text, "Tt ")) && is_iso_time(str_from(text, 1));
}

// Numbers, each with one of `units`, in their order. False if there is none.
static bool take_units(Str *rest, const char *units) {
    const size_t length = rest->length;
    while (take_digits(rest)) {
        const char *unit = rest->length && *rest->data ? strchr(units, *rest->data) : NULL;
        if (!unit)
            return false;
        units = unit + 1;
        *rest = str_from(*rest, 1);
    }
    return rest->length < length;
}

static bool is_duration(Str text) {
    if (!take_one_of(&text, "P"))
        return false;
    Str days = take_until(&text, "T");
    const bool is_weeks = str_ends(days, STR("W")) && !text.length;
    const bool days_fit =
        days.length ? take_units(&days, is_weeks ? "W" : "YMD") && !days.length : text.length > 0;
    return days_fit && (!take_one_of(&text, "T") || take_units(&text, "HMS")) && !text.length;
}

static bool is_date_time(Str text) {
    return is_date(take_until(&text, "Tt")) && is_time(str_from(text, 1));
}

static bool is_uuid(Str text) {
    static const char shape[] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    for (const char *c = shape; *c; c++)
        if (!take_one_of(&text, *c == '-' ? "-" : "0123456789abcdefABCDEF"))
            return false;
    return !text.length;
}

static bool is_ipv4(Str text) {
    for (int i = 0; i < 4; i++) {
        if (i && !take_one_of(&text, "."))
            return false;
        Str part = take_until(&text, ".");
        int number = 0;
        if (part.length < 1 || part.length > 3 || (part.length > 1 && *part.data == '0') ||
            !take_number(&part, part.length, 255, &number))
            return false;
    }
    return !text.length;
}

static bool is_ipv6(Str text) {
    char address[INET6_ADDRSTRLEN] = "";
    Str rest = text;
    if (text.length >= sizeof address || take_word(&rest, ":.") != text.length)
        return false;
    memcpy(address, text.data, text.length);
    struct in6_addr parsed;
    return inet_pton(AF_INET6, address, &parsed) == 1;
}

static bool is_hostname(Str text) {
    enum { LONGEST_HOST = 253, LONGEST_LABEL = 63 };
    if (text.length > LONGEST_HOST)
        return false;
    do {
        const char *label = text.data;
        const size_t length = take_word(&text, "-");
        if (!length || length > LONGEST_LABEL || label[0] == '-' || label[length - 1] == '-')
            return false;
    } while (take_one_of(&text, "."));
    return !text.length;
}

static bool take_mailbox(Str *rest) {
    if (!take_one_of(rest, "\"")) {
        do {
            if (!take_word(rest, "!#$%&'*+-/=?^_`{|}~"))
                return false;
        } while (take_one_of(rest, "."));
        return true;
    }
    while (!take_one_of(rest, "\"")) {
        take_one_of(rest, "\\");
        if (!rest->length || *rest->data < ' ' || *rest->data > '~')
            return false;
        *rest = str_from(*rest, 1);
    }
    return true;
}

static bool is_email(Str text) {
    if (!take_mailbox(&text) || !take_one_of(&text, "@"))
        return false;
    if (take_one_of(&text, "[")) {
        Str address = take_until(&text, "]");
        return str_is(text, "]") &&
               (str_take_prefix(&address, STR("IPv6:")) ? is_ipv6(address) : is_ipv4(address));
    }
    return is_hostname(text);
}

static bool is_uri_part(Str text, const char *also_allowed) {
    while (text.length) {
        if (uri_escape(text) >= 0)
            text = str_from(text, 3);
        else if (!take_word(&text, "-._~!$&'()*+,;=") && !take_one_of(&text, also_allowed))
            return false;
    }
    return true;
}

static bool is_authority(Str text) {
    if (str_contains(text, STR("@")) &&
        !(is_uri_part(take_until(&text, "@"), ":") && take_one_of(&text, "@")))
        return false;
    const bool has_host = take_one_of(&text, "[")
                              ? is_ipv6(take_until(&text, "]")) && take_one_of(&text, "]")
                              : is_uri_part(take_until(&text, ":"), "");
    if (take_one_of(&text, ":"))
        take_digits(&text);
    return has_host && !text.length;
}

static bool is_uri_reference(Str text) {
    Str rest = str_from(text, uri_scheme_length(text));
    Str first = rest;
    if ((rest.length == text.length && str_contains(take_until(&first, "/?#"), STR(":"))) ||
        (str_take_prefix(&rest, STR("//")) && !is_authority(take_until(&rest, "/?#"))))
        return false;
    return is_uri_part(take_until(&rest, "#"), ":@/?") && is_uri_part(str_from(rest, 1), ":@/?");
}

static bool is_uri(Str text) {
    return uri_scheme_length(text) && is_uri_reference(text);
}

// The international formats are the ASCII ones, with other characters where letters may stand.
static bool fits_in_ascii(Str text, bool only_letters, bool (*fits)(Str)) {
    Buffer ascii = buffer_make(BUFFER_DERIVED);
    for (size_t at = 0; at < text.length;) {
        const int32_t c = text_next(text, &at);
        const utf8proc_category_t category = utf8proc_category(c);
        const bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
        const bool may_stand = is_letter || (!only_letters && c >= 0xA0);
        buffer_add_char(&ascii, (char)(c < 0x80 ? c : ' ' + may_stand * ('x' - ' ')));
    }
    const bool fit = fits(buffer_str(&ascii));
    buffer_free(&ascii);
    return fit;
}

static bool is_idn_hostname(Str text) {
    return fits_in_ascii(text, true, is_hostname);
}

static bool is_idn_email(Str text) {
    return fits_in_ascii(text, false, is_email);
}

static bool is_iri(Str text) {
    return uri_scheme_length(text) && fits_in_ascii(text, false, is_uri);
}

static bool is_iri_reference(Str text) {
    return fits_in_ascii(text, false, is_uri_reference);
}

static bool is_ascii_template(Str text) {
    while (is_uri_part(take_until(&text, "{"), ":/?#[]@")) {
        if (!take_one_of(&text, "{"))
            return true;
        take_one_of(&text, "+#./;?&=,!@|");
        do {
            if (!take_word(&text, "_.%") || (take_one_of(&text, ":") && !take_digits(&text)))
                return false;
            take_one_of(&text, "*");
        } while (take_one_of(&text, ","));
        if (!take_one_of(&text, "}"))
            return false;
    }
    return false;
}

static bool is_uri_template(Str text) {
    return fits_in_ascii(text, false, is_ascii_template);
}

static bool is_json_pointer(Str text) {
    if (text.length && *text.data != '/')
        return false;
    for (take_until(&text, "~"); take_one_of(&text, "~"); take_until(&text, "~"))
        if (!take_one_of(&text, "01"))
            return false;
    return true;
}

static bool is_relative_json_pointer(Str text) {
    const bool has_count = take_one_of(&text, "0") || take_digits(&text);
    return has_count && (str_is(text, "#") || is_json_pointer(text));
}

static bool is_regex(Str text) {
    Pattern *pattern = schema_pattern_compile(text, NULL);
    const bool compiles = pattern != NULL;
    pattern_free(pattern);
    return compiles;
}

const StringFormat *string_format_find(Str name) {
    // Shapes, not examples: a small model copies an example, and the copy would be valid.
    static const StringFormat formats[] = {
        {"date", "a date as YYYY-MM-DD", is_date},
        {"time", "a time as hh:mm:ssZ or hh:mm:ss+hh:mm", is_time},
        {"date-time", "a date and time as YYYY-MM-DDThh:mm:ssZ or with +hh:mm", is_date_time},
        {"email", "an email address", is_email},
        {"uuid", "a UUID", is_uuid},
        {"ipv4", "an IPv4 address", is_ipv4},
        {"ipv6", "an IPv6 address", is_ipv6},
        {"uri", "a URI with its scheme", is_uri},
        {"uri-reference", "a URI or a relative reference", is_uri_reference},
        {"uri-template", "a URI template", is_uri_template},
        {"iri", "an IRI with its scheme", is_iri},
        {"iri-reference", "an IRI or a relative reference", is_iri_reference},
        {"hostname", "a host name", is_hostname},
        {"idn-hostname", "a host name", is_idn_hostname},
        {"idn-email", "an email address", is_idn_email},
        {"duration", "a duration as PnYnMnDTnHnMnS", is_duration},
        {"json-pointer", "a JSON pointer", is_json_pointer},
        {"relative-json-pointer", "a relative JSON pointer", is_relative_json_pointer},
        {"regex", "a regular expression", is_regex},
        // The short schema's, under the names that other validators use.
        {"iso-time", "a time as hh:mm:ss", is_iso_time},
        {"iso-date-time", "a date and time as YYYY-MM-DDThh:mm:ss", is_iso_date_time},
    };
    for (size_t i = 0; i < COUNT(formats); i++)
        if (str_is(name, formats[i].name))
            return &formats[i];
    return NULL;
}
