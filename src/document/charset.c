#include "document/charset.h"

#include <ctype.h>
#include <strings.h>

#include "base/text.h"

enum { DECLARATION_REACH = 16384 };

// As in browsers, a label stands for the larger encoding that pages with it really use.
static const char *const labels[][2] = {
    {"iso-8859-1", "CP1252"},
    {"iso8859-1", "CP1252"},
    {"latin1", "CP1252"},
    {"us-ascii", "CP1252"},
    {"ascii", "CP1252"},
    {"iso-8859-9", "CP1254"},
    {"tis-620", "CP874"},
    {"iso-8859-11", "CP874"},
    {"windows-874", "CP874"},
    {"shift_jis", "CP932"},
    {"shift-jis", "CP932"},
    {"sjis", "CP932"},
    {"x-sjis", "CP932"},
    {"windows-31j", "CP932"},
    {"gb2312", "GB18030"},
    {"gbk", "GB18030"},
    {"x-gbk", "GB18030"},
    {"euc-kr", "CP949"},
    {"ks_c_5601-1987", "CP949"},
    {"big5", "BIG5-HKSCS"},
    {"x-mac-roman", "MACINTOSH"},
    {"utf8", "UTF-8"},
    {"iso-8859-8-i", "ISO-8859-8"},
};

static size_t find_ignoring_case(Str text, Str part) {
    for (size_t at = 0; at + part.length <= text.length; at++)
        if (strncasecmp(text.data + at, part.data, part.length) == 0)
            return at;
    return NOT_FOUND;
}

// The value of `key=`. It has no slash, which would pass options to iconv.
static char *value_of(Str text, Str key) {
    const size_t found = find_ignoring_case(text, key);
    text = str_trim(str_from(str_from(text, found), key.length));
    if (!str_starts(text, STR("=")))
        return NULL;
    text = str_trim(str_from(text, 1));
    text = str_from(text, str_starts(text, STR("\"")) || str_starts(text, STR("'")));
    size_t length = 0;
    while (length < text.length && text.data[length] &&
           (isalnum((unsigned char)text.data[length]) || strchr("-_:.", text.data[length])))
        length++;
    for (size_t i = 0; i < COUNT(labels); i++)
        if (str_equal_any_case(str(labels[i][0]), str_slice(text, 0, length)))
            return xstrdup(labels[i][1]);
    return length ? str_copy(str_slice(text, 0, length)) : NULL;
}

char *charset_of_content_type(const char *type) {
    return value_of(str(type), STR("charset"));
}

char *charset_of_markup(Str bytes) {
    Str rest = str_slice(bytes, 0, DECLARATION_REACH);
    char *charset = NULL;
    for (Str tag; !charset && str_split(&rest, '<', &tag);) {
        if (str_starts(tag, STR("!--")) && !str_contains(tag, STR("-->")))
            rest = str_from(rest, str_find(rest, STR("-->")));
        tag = str_slice(tag, 0, str_find(tag, STR(">")));
        if (str_starts(tag, STR("?xml ")))
            charset = value_of(tag, STR("encoding"));
        else if (find_ignoring_case(str_slice(tag, 0, 4), STR("meta")) == 0)
            charset = value_of(tag, STR("charset"));
    }
    // It could be read as ASCII, so it is not UTF-16, whatever it says.
    if (charset && strncasecmp(charset, "utf-16", 6) == 0) {
        free(charset);
        return xstrdup("UTF-8");
    }
    return charset;
}

bool charset_check(const char *name, Error *error) {
    Buffer nothing = buffer_make(KIB);
    const bool known =
        !name || (*name && !strchr(name, '/') && text_decode(STR(""), name, &nothing, NULL));
    buffer_free(&nothing);
    return known || FAIL(error, "--encoding: \"%s\" is unknown; `iconv -l` lists the names", name);
}
