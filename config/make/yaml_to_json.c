// Writes the YAML on standard input as JSON, which the program reads five times as fast.
#include <stdio.h>

#include "settings/yaml.h"

// In the defaults, a null only shows that the setting exists.
static void drop_nulls(cJSON *tree) {
    for (cJSON *next = tree ? tree->child : NULL; next;) {
        cJSON *item = next;
        next = item->next;
        drop_nulls(item);
        if (cJSON_IsObject(tree) && cJSON_IsNull(item))
            cJSON_Delete(cJSON_DetachItemViaPointer(tree, item));
    }
}

int main(int count, char **arguments) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (int c = 0; (c = getchar()) != EOF;)
        buffer_add_char(&text, (char)c);
    Error error = {0};
    cJSON *tree = yaml_read(buffer_str(&text), arguments[count - 1], NULL, &error);
    drop_nulls(tree);
    char *json = cJSON_PrintUnformatted(tree);
    const bool ok = json && fputs(json, stdout) >= 0;
    if (error.message)
        fprintf(stderr, "%s\n", error.message);
    free(json);
    cJSON_Delete(tree);
    error_clear(&error);
    buffer_free(&text);
    return !ok;
}
