#include "llm/lm_studio.h"

#include <cJSON.h>
#include <unistd.h>

#include "os/file.h"
#include "json/member.h"

#define HOME_POINTER ".lmstudio-home-pointer"
#define OLD_HOME ".cache/lm-studio"
#define USUAL_HOME ".lmstudio"

char *lm_studio_path(const char *name) {
    char *pointer = xformat("%s/" HOME_POINTER, path_home());
    char *old_home = xformat("%s/" OLD_HOME, path_home());
    Buffer named = buffer_make(4 * KIB);
    const bool is_named =
        file_read_text(pointer, &named, NULL) && str_starts(str_trim(buffer_str(&named)), STR("/"));
    char *path = is_named ? xformat("%.*s/%s", STR_ARGS(str_trim(buffer_str(&named))), name)
                          : xformat("%s/%s/%s", path_home(),
                                    access(old_home, F_OK) == 0 ? OLD_HOME : USUAL_HOME, name);
    buffer_free(&named);
    free(old_home);
    free(pointer);
    return path;
}

void lm_studio_candidates(const char *name, Strings *paths) {
    strings_addf(paths, "%s/" HOME_POINTER, path_home());
    strings_addf(paths, "%s/" OLD_HOME "/%s", path_home(), name);
    strings_addf(paths, "%s/" USUAL_HOME "/%s", path_home(), name);
    LIST_PUSH(*paths, lm_studio_path(name));
}

unsigned lm_studio_port(void) {
    char *path = lm_studio_path(".internal/http-server-config.json");
    Buffer text = buffer_make(MIB);
    cJSON *config = file_read_text(path, &text, NULL) ? cJSON_Parse(buffer_text(&text)) : NULL;
    const double port = cJSON_GetNumberValue(member_get(config, "port"));
    cJSON_Delete(config);
    buffer_free(&text);
    free(path);
    return port >= 1 && port <= UINT16_MAX ? (unsigned)port : 0;
}
