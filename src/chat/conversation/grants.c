#include "chat/conversation/grants.h"

static bool is_grantable(const Rule *rule, const Preview *preview) {
    return rule->risk != RISK_HIGH && (preview->folder || preview->grantable_tool);
}

char *grants_describe(const Rule *rule, const Preview *preview) {
    if (!is_grantable(rule, preview))
        return NULL;
    if (!preview->folder)
        return xformat("%s for this conversation", rule->name);
    if (strcmp(preview->folder, ".") == 0)
        return xstrdup("reading in the whole workspace");
    return xformat("reading under %s/", preview->folder);
}

void grants_add(Grants *grants, const Rule *rule, const Preview *preview) {
    if (preview->folder)
        strings_add(&grants->folders, str(preview->folder));
    else
        strings_add(&grants->tools, str(rule->name));
}

static bool is_under(Str folder, Str granted) {
    return str_is(granted, ".") || str_equal(folder, granted) ||
           (str_starts(folder, granted) && folder.data[granted.length] == '/');
}

bool grants_cover(const Grants *grants, const Rule *rule, const Preview *preview) {
    if (!is_grantable(rule, preview))
        return false;
    if (!preview->folder)
        return strings_has(&grants->tools, str(rule->name));
    for (size_t i = 0; i < grants->folders.count; i++)
        if (is_under(str(preview->folder), str(grants->folders.items[i])))
            return true;
    return false;
}

bool grants_cover_anywhere(const Grants *grants, const Rule *rule) {
    const bool looks = strcmp(rule->name, "read_file") == 0 || strcmp(rule->name, "list_dir") == 0;
    return looks && grants_cover(grants, rule, &(Preview){.folder = "."});
}

void grants_free(Grants *grants) {
    strings_free(&grants->folders);
    strings_free(&grants->tools);
}
