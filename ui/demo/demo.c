#include "ui/demo/demo.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "base/asset.h"
#include "os/file.h"
#include "os/folder.h"
#include "settings/yaml.h"
#include "tools/sandbox/availability.h"
#include "ui/demo/server.h"
#include "json/member.h"

#define FOLDER "data/demo/"
#define TOUR FOLDER "tour.yaml"

// Drafts go under the first. The second has the leak guard's model, which the script does without.
static const char *const moved_variables[] = {"XDG_DATA_HOME", "XDG_CACHE_HOME"};

struct Demo {
    cJSON *tour, *scenes;
    char *folder, *workspace, *database, *settings_file;
    char *saved_variables[COUNT(moved_variables)];
    bool has_own_settings;
    DemoServer *server;
    int scenes_begun;
    char *title, *text;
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
    for (size_t i = 0; i < COUNT(moved_variables); i++) {
        demo->saved_variables[i] = xstrdup(getenv(moved_variables[i]));
        setenv(moved_variables[i], folder, 1);
    }
    demo->workspace = xformat("%s/hotel", folder);
    demo->database = xformat("%s/demo.db", folder);
    demo->settings_file = settings_file ? xstrdup(settings_file) : xformat("%s/demo.yaml", folder);
    bool ok = settings_file || file_replace(demo->settings_file, STR(""), error);
    for (const cJSON *file = member_first(demo->tour, "files"); ok && file; file = file->next) {
        char *path = xformat("%s/%s", demo->workspace, file->string);
        ok = file_make_parents(path, error) && file_replace(path, str(file->valuestring), error);
        free(path);
    }
    return ok;
}

// With no `replies`, the stock answer.
static void load_script(Demo *demo, const cJSON *replies) {
    demo_server_set_replies(demo->server,
                            replies ? replies->child : member_first(demo->tour, "aside"));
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

static void restore_variables(Demo *demo) {
    for (size_t i = 0; i < COUNT(moved_variables); i++) {
        if (demo->saved_variables[i])
            setenv(moved_variables[i], demo->saved_variables[i], 1);
        else
            unsetenv(moved_variables[i]);
        free(demo->saved_variables[i]);
    }
}

void demo_close(Demo *demo) {
    if (!demo)
        return;
    demo_server_stop(demo->server);
    if (demo->folder) {
        restore_variables(demo);
        folder_remove_tree(AT_FDCWD, demo->folder);
    }
    cJSON_Delete(demo->tour);
    cJSON_Delete(demo->scenes);
    free(demo->folder);
    free(demo->workspace);
    free(demo->database);
    free(demo->settings_file);
    free(demo->title);
    free(demo->text);
    free(demo);
}

EngineOptions demo_engine_options(const Demo *demo) {
    return (EngineOptions){.frontend = FRONTEND_CHAT,
                           .config = demo->settings_file,
                           .database = demo->database,
                           .workspace = demo->workspace,
                           .url = demo_server_url(demo->server),
                           .model = DEMO_MODEL,
                           .system_text = member_text(demo->tour, "prompt")};
}

static Scene scene_of(const cJSON *node) {
    const char *attach = member_text(node, "attach");
    return (Scene){.title = member_text(node, "title"),
                   .text = member_text(node, "text"),
                   .message = member_text(node, "message"),
                   .attach = attach,
                   .show = attach ? attach : member_text(node, "show"),
                   .received = member_text(node, "received"),
                   .schema = member_text(node, "schema"),
                   .lesson = member_text(node, "lesson"),
                   .allow = member_flag(node, "allow", false),
                   .apply = member_flag(node, "apply", false)};
}

Scene demo_words(const Demo *demo, const char *name) {
    return scene_of(member_get(demo->tour, name));
}

// Where no sandbox works, the scene takes the words of `instead`, and gives the cause.
static void adapt_to_machine(Demo *demo, Scene *scene, const cJSON *instead) {
    Buffer filter = buffer_make(BUFFER_DERIVED);
    Availability sandbox = availability_check(demo->workspace, &filter);
    if (sandbox.cause.message) {
        const Scene words = scene_of(instead);
        free(demo->text);
        demo->text = xformat("%s\n\nThe cause: %s.", words.text, sandbox.cause.message);
        scene->title = words.title;
        scene->text = demo->text;
        scene->lesson = words.lesson;
        scene->allow = false;
    }
    error_clear(&sandbox.cause);
    buffer_free(&filter);
}

bool demo_next_scene(Demo *demo, Scene *scene) {
    const cJSON *node = cJSON_GetArrayItem(demo->scenes, demo->scenes_begun);
    if (!node)
        return false;
    *scene = scene_of(node);
    const cJSON *instead = member_get(node, "without_sandbox");
    if (instead)
        adapt_to_machine(demo, scene, instead);
    free(demo->title);
    demo->title =
        xformat("%d/%d  %s", ++demo->scenes_begun, cJSON_GetArraySize(demo->scenes), scene->title);
    scene->title = demo->title;
    if (demo->has_own_settings)
        scene->lesson = NULL; // it speaks of what the shipped ones decide
    load_script(demo, member_get(node, "replies"));
    return true;
}

char *demo_lesson(const Demo *demo, const Scene *scene) {
    char *line = scene->received ? demo_server_find_line(demo->server, scene->received) : NULL;
    char *lesson = line ? xformat("The server received:\n%s%s%s", line, scene->lesson ? "\n\n" : "",
                                  scene->lesson ? scene->lesson : "")
                        : xstrdup(scene->lesson);
    free(line);
    return lesson;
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
        return reply ? with_escapes_written(reply->valuestring) : NULL;
    Buffer sent = buffer_make(BUFFER_DERIVED);
    for (const cJSON *call = member_first(reply, "calls"); call; call = call->next) {
        buffer_addf(&sent, "%sa call: %s ", sent.length ? "\n" : "", member_text(call, "name"));
        json_write_cjson(&sent, member_get(call, "arguments"));
    }
    return buffer_take(&sent);
}

Str demo_file(const Demo *demo, const char *name) {
    return str(member_text(member_get(demo->tour, "files"), name));
}
