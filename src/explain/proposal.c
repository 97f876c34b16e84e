#include "explain/proposal.h"

#include "os/file.h"
#include "settings/yaml.h"
#include "json/member.h"
#include "json/path.h"

Proposal proposal_make(const char *pointer, const char *key, cJSON *value) {
    Proposal proposal = {json_pointer_keys(pointer), value};
    if (key)
        strings_add(&proposal.keys, str(key));
    return proposal;
}

void proposal_free(Proposal *proposal) {
    strings_free(&proposal->keys);
    cJSON_Delete(proposal->value);
    proposal->value = NULL;
}

// Names can come from a model, so all but plain words are quoted.
static void add_scalar(Buffer *out, const char *text) {
    const size_t letters = strspn(text, "abcdefghijklmnopqrstuvwxyz");
    const size_t plain =
        strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.");
    const bool is_keyword =
        str_is(STR("true"), text) || str_is(STR("false"), text) || str_is(STR("null"), text);
    if (letters > 0 && text[plain] == '\0' && !is_keyword)
        buffer_add(out, str(text));
    else
        json_write_string(out, str(text));
}

static void add_value(Buffer *out, const cJSON *value) {
    if (cJSON_IsString(value)) {
        add_scalar(out, value->valuestring);
    } else if (cJSON_IsArray(value)) {
        buffer_add_char(out, '[');
        for (const cJSON *item = value->child; item; item = item->next) {
            add_value(out, item);
            buffer_add(out, item->next ? STR(", ") : STR(""));
        }
        buffer_add_char(out, ']');
    } else {
        json_write_cjson(out, value);
    }
}

char *proposal_yaml(const Proposal *proposal) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < proposal->keys.count; i++) {
        buffer_addf(&out, "%s%*s", i ? "\n" : "", 2 * (int)i, "");
        add_scalar(&out, proposal->keys.items[i]);
        buffer_add_char(&out, ':');
    }
    buffer_add_char(&out, ' ');
    add_value(&out, proposal->value);
    return buffer_take(&out);
}

static void apply(const Proposal *proposal, cJSON *map) {
    for (size_t i = 0; i < proposal->keys.count; i++) {
        const char *key = proposal->keys.items[i];
        const bool is_last = i + 1 == proposal->keys.count;
        cJSON *member = member_get(map, key);
        if (is_last || !cJSON_IsObject(member)) {
            cJSON_DeleteItemFromObjectCaseSensitive(map, key);
            member = is_last ? cJSON_Duplicate(proposal->value, true) : cJSON_CreateObject();
            cJSON_AddItemToObject(map, key, member);
        }
        map = member;
    }
}

Settings *proposal_try(const Proposal *proposal, const Settings *settings) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    // Without a file the text stays empty, which is as good.
    file_read_text(settings->path, &text, NULL);
    cJSON *tree = yaml_read(buffer_str(&text), settings->path, NULL, NULL);
    Settings *changed = NULL;
    if (cJSON_IsObject(tree)) {
        apply(proposal, tree);
        buffer_truncate(&text, 0);
        json_write_cjson(&text, tree);
        changed = settings_parse(buffer_str(&text), settings->path, NULL);
    }
    cJSON_Delete(tree);
    buffer_free(&text);
    return changed;
}
