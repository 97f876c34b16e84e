#include "settings/layers.h"

#include <assert.h>

#include "base/asset.h"
#include "settings/yaml.h"
#include "json/member.h"

#define SHIPPED_FOLDER "config/defaults/"

// RFC 7386, which Debian's cJSON is built without. Takes `target`, which may be NULL.
static cJSON *merge_patch(cJSON *target, const cJSON *patch) {
    if (!cJSON_IsObject(patch) || !cJSON_IsObject(target)) {
        cJSON_Delete(target);
        if (!cJSON_IsObject(patch))
            return cJSON_Duplicate(patch, true);
        target = cJSON_CreateObject();
    }
    for (const cJSON *member = patch->child; member; member = member->next) {
        cJSON *old = cJSON_DetachItemFromObjectCaseSensitive(target, member->string);
        if (cJSON_IsNull(member))
            cJSON_Delete(old);
        else
            cJSON_AddItemToObject(target, member->string, merge_patch(old, member));
    }
    return target;
}

cJSON *layers_shipped(void) {
    cJSON *tree = cJSON_CreateObject();
    for (const Asset *file = NULL; (file = asset_next("json/" SHIPPED_FOLDER, file)) != NULL;) {
        // No two files have a section in common.
        cJSON *part = cJSON_Parse(file->text.data);
        while (part->child)
            cJSON_AddItemToArray(tree, cJSON_DetachItemViaPointer(part, part->child));
        cJSON_Delete(part);
    }
    return tree;
}

static char *locate_in(const cJSON *lines, const char *file, const char *pointer) {
    const cJSON *line = member_get(lines, pointer);
    return line ? xformat("%s:%d", file, line->valueint) : NULL;
}

char *settings_locate(const Settings *settings, const char *pointer) {
    char *place = locate_in(settings->lines, settings->path, pointer);
    for (const Asset *file = NULL; !place && (file = asset_next(SHIPPED_FOLDER, file)) != NULL;) {
        cJSON *lines = cJSON_CreateObject();
        cJSON_Delete(yaml_read(file->text, file->path, lines, NULL));
        place = locate_in(lines, file->path, pointer);
        cJSON_Delete(lines);
    }
    return place;
}

bool layers_refuse(const Settings *settings, const char *pointer, const char *why, Error *error) {
    char *nearest = xstrdup(pointer);
    while (!member_get(settings->lines, nearest) && strchr(nearest, '/'))
        *strrchr(nearest, '/') = '\0';
    char *dotted = xstrdup(pointer[0] ? pointer + 1 : "the settings");
    for (char *slash = dotted; (slash = strchr(slash, '/')) != NULL;)
        *slash = '.';
    error_set(error, "%s:%d: %s: %s", settings->path,
              (int)member_number(settings->lines, nearest, 1), dotted, why);
    free(dotted);
    free(nearest);
    return false;
}

// The user's own tree may hold nulls and lack what the defaults supply, so there only unknown keys
// count.
static bool check_tree(const Settings *settings, const Schema *schema, const cJSON *tree,
                       Error *error) {
    JsonDocument *document = json_from_cjson(tree, NULL);
    if (!document)
        return layers_refuse(settings, "", "a number is out of range", error);
    Faults faults = {0};
    schema_validate(schema, json_root(document), &faults);
    bool ok = true;
    for (size_t i = 0; ok && i < faults.count; i++) {
        const Fault *fault = &faults.items[i];
        if (fault->kind != FAULT_EXTRA && tree != settings->tree)
            continue;
        const bool wants_text = str_starts(str(fault->message), STR("expected a string"));
        char *why =
            xformat("%s%s", fault->message, wants_text ? "; if it is text, put it in quotes" : "");
        ok = layers_refuse(settings, fault->path, why, error);
        free(why);
    }
    faults_free(&faults);
    json_free(document);
    return ok;
}

// The program cannot do without these, so removing one brings the shipped value back.
static void restore_essentials(cJSON *tree, const cJSON *shipped) {
    static const char *const essentials[][2] = {
        {"server", "url"},          {"leak", "mode"},        {"leak", "semantic_threshold"},
        {"leak", "fallback_reply"}, {"personas", "default"},
    };
    for (size_t i = 0; i < COUNT(essentials); i++) {
        const char *name = essentials[i][0];
        const char *key = essentials[i][1];
        if (!member_get(tree, name))
            cJSON_AddItemToObject(tree, name, cJSON_Duplicate(member_get(shipped, name), true));
        cJSON *section = member_get(tree, name);
        if (cJSON_IsObject(section) && !member_get(section, key))
            cJSON_AddItemToObject(
                section, key, cJSON_Duplicate(member_get(member_get(shipped, name), key), true));
    }
}

bool layers_merge(Settings *settings, const cJSON *shipped, Str yaml, Error *error) {
    settings->lines = cJSON_CreateObject();
    settings->tree = cJSON_Duplicate(shipped, true);
    if (yaml.length == 0)
        return true;
    cJSON *patch = yaml_read(yaml, settings->path, settings->lines, error);
    if (!patch)
        return false;
    settings->tree = merge_patch(settings->tree, patch);
    if (cJSON_IsObject(settings->tree))
        restore_essentials(settings->tree, shipped);

    Schema *schema = schema_compile(asset_text("config/schema.json"), NULL);
    assert(schema);
    const bool ok = check_tree(settings, schema, patch, error) &&
                    check_tree(settings, schema, settings->tree, error);
    schema_free(schema);
    cJSON_Delete(patch);
    return ok;
}
