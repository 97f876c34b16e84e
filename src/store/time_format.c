#include "store/time_format.h"

#include <stdio.h>
#include <time.h>

#include "base/str.h"

static struct tm local_parts(int64_t time) {
    const time_t seconds = time / 1000;
    struct tm parts = {0};
    localtime_r(&seconds, &parts);
    return parts;
}

TimeText time_format_utc(int64_t time) {
    const time_t seconds = time / 1000;
    struct tm parts = {0};
    gmtime_r(&seconds, &parts);
    TimeText stamp;
    const size_t length = strftime(stamp.text, sizeof stamp.text, "%Y-%m-%dT%H:%M:%S", &parts);
    snprintf(stamp.text + length, sizeof stamp.text - length, ".%03dZ", (int)(time % 1000));
    return stamp;
}

TimeText time_format_local(int64_t time) {
    const struct tm parts = local_parts(time);
    TimeText stamp = {0};
    strftime(stamp.text, sizeof stamp.text, "%Y-%m-%d %H:%M", &parts);
    return stamp;
}

TimeText time_format_brief(int64_t time, int64_t now) {
    const struct tm parts = local_parts(time);
    const struct tm today = local_parts(now);
    TimeText stamp = {0};
    if (parts.tm_year != today.tm_year)
        strftime(stamp.text, sizeof stamp.text, "%Y", &parts);
    else if (parts.tm_yday != today.tm_yday)
        strftime(stamp.text, sizeof stamp.text, "%b %d", &parts);
    else
        strftime(stamp.text, sizeof stamp.text, "%H:%M", &parts);
    return stamp;
}

TimeText time_format_span(int64_t length) {
    const double ms = (double)length;
    TimeText stamp;
    if (length < 1000)
        snprintf(stamp.text, sizeof stamp.text, "%.0f ms", ms);
    else if (length < 2 * MINUTE_MS)
        snprintf(stamp.text, sizeof stamp.text, "%.1f s", ms / 1000);
    else if (length < 2 * HOUR_MS)
        snprintf(stamp.text, sizeof stamp.text, "%.0f min", ms / MINUTE_MS);
    else if (length < 2 * DAY_MS)
        snprintf(stamp.text, sizeof stamp.text, "%.1f h", ms / HOUR_MS);
    else
        snprintf(stamp.text, sizeof stamp.text, "%.0f days", ms / DAY_MS);
    return stamp;
}

static bool parse_span(const char *text, int64_t now, int64_t *time) {
    static const struct {
        const char *name;
        int64_t length;
    } units[] = {{"s", 1000}, {"m", MINUTE_MS}, {"h", HOUR_MS}, {"d", DAY_MS}, {"w", 7 * DAY_MS}};
    const size_t digits = strspn(text, "0123456789");
    for (size_t i = 0; digits > 0 && digits <= 9 && i < COUNT(units); i++)
        if (strcmp(text + digits, units[i].name) == 0) {
            *time = now - strtol(text, NULL, 10) * units[i].length;
            return true;
        }
    return false;
}

static bool parse_day(const char *text, int64_t now, int64_t *time) {
    const bool yesterday = strcmp(text, "yesterday") == 0;
    if (!yesterday && strcmp(text, "today") != 0)
        return false;
    const struct tm today = local_parts(now);
    struct tm midnight = {.tm_year = today.tm_year,
                          .tm_mon = today.tm_mon,
                          .tm_mday = today.tm_mday - yesterday,
                          .tm_isdst = -1};
    *time = (int64_t)mktime(&midnight) * 1000;
    return true;
}

// What follows the time of day, or NULL if it is not one.
static const char *parse_clock(const char *text, struct tm *parts, int64_t *milliseconds) {
    text = strptime(text, "%H:%M", parts);
    if (text && *text == ':')
        text = strptime(text, ":%S", parts);
    if (text && *text == '.')
        for (int worth = 100; *++text >= '0' && *text <= '9'; worth /= 10)
            *milliseconds += (*text - '0') * worth;
    return text;
}

static bool parse_date(const char *text, int64_t *time) {
    struct tm parts = {.tm_isdst = -1};
    int64_t milliseconds = 0;
    const char *rest = strspn(text, "0123456789") == 4 ? strptime(text, "%Y-%m-%d", &parts) : NULL;
    if (rest && (*rest == 'T' || *rest == ' '))
        rest = parse_clock(rest + 1, &parts, &milliseconds);
    struct tm zone = {0};
    const char *end = rest && *rest ? strptime(rest, "%z", &zone) : rest;
    if (!end || *end)
        return false;
    const int day = parts.tm_mday;
    const time_t seconds = *rest ? timegm(&parts) - zone.tm_gmtoff : mktime(&parts);
    *time = (int64_t)seconds * 1000 + milliseconds;
    return parts.tm_mday == day; // 30 February comes back as a day in March
}

bool time_parse(const char *text, int64_t now, int64_t *time, Error *error) {
    return parse_span(text, now, time) || parse_day(text, now, time) || parse_date(text, time) ||
           FAIL(error,
                "\"%s\" is not a time: write one like 30m, 2h, 7d, today, 2026-03-01 or "
                "2026-03-01T14:05",
                text);
}
