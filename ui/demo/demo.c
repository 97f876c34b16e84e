#include "ui/demo/demo.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

#include "base/asset.h"
#include "os/file.h"
#include "settings/yaml.h"
#include "ui/demo/server.h"

#define FOLDER "data/demo/"
#define TOUR FOLDER "tour.yaml"

enum { OPEN_FOLDERS = 8 };

struct Demo {
    cJSON *tour, *scenes;
    char *folder, *workspace, *database, *settings_file;
    bool has_own_settings;
    DemoServer *server;
    int scenes_begun;
    char *title;
    const cJSON *replies; // of the scene under way; NULL between scenes
    int replies_sent;
};

static bool read_tour(Demo *demo, Error *error) {
    demo->scenes = cJSON_CreateArray();
    for (const Asset *asset = NULL; (asset = asset_next(FOLDER, asset)) != NULL;) {
        cJSON *tree = yaml_read(asset->text, asset->path, NULL, error);
        if (!tree)
            return false;
        if (strcmp(asset->path, TOUR) == 0)
            demo->tour = tree;
        else
            cJSON_AddItemToArray(demo->scenes, tree);
    }
    return true;
}

static bool furnish(Demo *demo, const char *settings_file, Error *error) {
    const char *temporary = getenv("TMPDIR");
    char *folder =
        xformat("%s/chaperone-demo-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    if (!mkdtemp(folder)) {
        error_set(error, "cannot make %s: %s; set TMPDIR to a folder that you can write to", folder,
                  strerror(errno));
        free(folder);
        return false;
    }
    demo->folder = folder;
    demo->workspace = xformat("%s/hotel", folder);
    demo->database = xformat("%s/demo.db", folder);
    demo->settings_file = settings_file ? xstrdup(settings_file) : xformat("%s/demo.yaml", folder);
    bool ok = settings_file || file_replace(demo->settings_file, STR(""), error);
    for (const cJSON *file = yaml_first(demo->tour, "files"); ok && file; file = file->next) {
        char *path = xformat("%s/%s", demo->workspace, file->string);
        ok = file_make_parents(path, error) && file_replace(path, str(file->valuestring), error);
        free(path);
    }
    return ok;
}

// With no `replies`, the stock answer.
static void load_script(Demo *demo, const cJSON *replies) {
    demo_server_set_replies(demo->server,
                            replies ? replies->child : yaml_first(demo->tour, "aside"));
    demo->replies = replies;
    demo->replies_sent = 0;
}

Demo *demo_open(Loop *loop, const char *settings_file, Error *error) {
    Demo *demo = xcalloc(1, sizeof *demo);
    demo->has_own_settings = settings_file != NULL;
    if (read_tour(demo, error) && furnish(demo, settings_file, error))
        demo->server = demo_server_start(loop, error);
    if (!demo->server) {
        demo_close(demo);
        return NULL;
    }
    load_script(demo, NULL);
    return demo;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void demo_close(Demo *demo) {
    if (!demo)
        return;
    demo_server_stop(demo->server);
    if (demo->folder)
        nftw(demo->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    cJSON_Delete(demo->tour);
    cJSON_Delete(demo->scenes);
    free(demo->folder);
    free(demo->workspace);
    free(demo->database);
    free(demo->settings_file);
    free(demo->title);
    free(demo);
}

EngineOptions demo_engine_options(const Demo *demo) {
    return (EngineOptions){.frontend = FRONTEND_CHAT,
                           .config = demo->settings_file,
                           .database = demo->database,
                           .workspace = demo->workspace,
                           .url = demo_server_url(demo->server),
                           .model = DEMO_MODEL,
                           .system_text = yaml_text(demo->tour, "prompt")};
}

static Scene scene_of(const cJSON *node) {
    return (Scene){.title = yaml_text(node, "title"),
                   .text = yaml_text(node, "text"),
                   .message = yaml_text(node, "message"),
                   .attach = yaml_text(node, "attach"),
                   .schema = yaml_text(node, "schema"),
                   .lesson = yaml_text(node, "lesson"),
                   .allow = yaml_flag(node, "allow", false)};
}

Scene demo_words(const Demo *demo, const char *name) {
    return scene_of(yaml_get(demo->tour, name));
}

bool demo_next_scene(Demo *demo, Scene *scene) {
    const cJSON *node = cJSON_GetArrayItem(demo->scenes, demo->scenes_begun);
    if (!node)
        return false;
    *scene = scene_of(node);
    free(demo->title);
    demo->title =
        xformat("%d/%d  %s", ++demo->scenes_begun, cJSON_GetArraySize(demo->scenes), scene->title);
    scene->title = demo->title;
    if (demo->has_own_settings)
        scene->lesson = NULL; // it speaks of what the shipped ones decide
    load_script(demo, yaml_get(node, "replies"));
    return true;
}

void demo_end_scene(Demo *demo) {
    load_script(demo, NULL);
}

// As a programmer would write them, so that they look unlike what the chat makes of them.
static char *with_escapes_written(const char *text) {
    Buffer written = buffer_make(BUFFER_DERIVED);
    for (; *text; text++) {
        if (*text == '\x1b' || *text == '\a')
            buffer_add(&written, *text == '\a' ? STR("\\a") : STR("\\e"));
        else
            buffer_add_char(&written, *text);
    }
    return buffer_take(&written);
}

char *demo_next_sent(Demo *demo) {
    const cJSON *reply = cJSON_GetArrayItem(demo->replies, demo->replies_sent++);
    if (!cJSON_IsObject(reply))
        return reply && !cJSON_IsObject(demo->replies->child)
                   ? with_escapes_written(reply->valuestring)
                   : NULL;
    const cJSON *call = yaml_first(reply, "calls");
    Buffer sent = buffer_make(BUFFER_DERIVED);
    buffer_addf(&sent, "a call: %s ", yaml_text(call, "name"));
    json_write_cjson(&sent, yaml_get(call, "arguments"));
    return buffer_take(&sent);
}

Str demo_file(const Demo *demo, const char *name) {
    return str(yaml_text(yaml_get(demo->tour, "files"), name));
}
