// Commands about documents, schemas, tools and what the guards decided.
#include <unistd.h>

#include "os/file.h"
#include "tools/mcp/catalog.h"
#include "ui/chat/commands/slash.h"
#include "ui/chat/input/attach.h"
#include "ui/chat/input/outbox.h"
#include "ui/chat/live_turn.h"
#include "ui/inspector/inspector.h"
#include "ui/widget/pager.h"
#include "ui/widget/picker.h"
#include "json/member.h"

#define SCHEMA_FILE_LIMIT (16 * MIB)

enum { CATALOG_ITEM = -1 };

static bool is_off(const char *argument) {
    return strcmp(argument, "off") == 0;
}

bool slash_attach(ChatScreen *screen, const char *argument, Error *error) {
    (void)error; // a file that cannot be read is told of later
    if (is_off(argument))
        attach_take_off(screen);
    else
        attach_paths(screen, argument);
    return true;
}

static Schema *read_schema(const ChatScreen *screen, const char *argument, Error *error) {
    char *path = chat_screen_path(screen, argument);
    Buffer text = buffer_make(SCHEMA_FILE_LIMIT);
    Schema *schema = NULL;
    if (strpbrk(argument, ":{[") && access(path, F_OK) != 0)
        schema = schema_from_argument(str(argument), error);
    else if (file_read_text(path, &text, error))
        schema = schema_from_text(buffer_str(&text), error);
    buffer_free(&text);
    free(path);
    return schema;
}

bool slash_schema(ChatScreen *screen, const char *argument, Error *error) {
    Schema *schema = is_off(argument) ? NULL : read_schema(screen, argument, error);
    if (!schema && !is_off(argument))
        return false;
    if (screen->outbox.schema)
        schema_free(screen->outbox.schema);
    screen->outbox.schema = schema;
    chat_screen_add(screen, note_new(TONE_GOOD, "schema",
                                     schema ? "replies are JSON that fits it, until /schema off"
                                            : "replies are text again"));
    return true;
}

static void list_tool(const ChatScreen *screen, Picker *picker, size_t index) {
    const Tool *tool = toolbox_at(engine_toolbox(screen->session.engine), index);
    const Rule *rule = tool->rule;
    const bool on = chat_tool_is_on(screen->session.chat, rule->name);
    char *cost = tool->offer ? xformat("%zu tok", chat_tool_cost(screen->session.chat, tool))
                             : xstrdup("marker");
    char *detail = xformat("%s risk %8s", risk_name(rule->risk), on ? cost : "off");
    const char *description = member_text(member_get(tool->offer, "function"), "description");
    char *more = xformat("%s%s%.*s", rule->example ? rule->example : "", rule->example ? ": " : "",
                         STR_ARGS(str(description ? description : rule->description)));
    picker_add(picker, (PickerItem){.label = rule->name,
                                    .detail = detail,
                                    .more = more,
                                    .mark = on ? "✓" : " ",
                                    .id = (int64_t)index});
    free(more);
    free(detail);
    free(cost);
}

static void list_tools(void *context, Picker *picker, const char *query) {
    const ChatScreen *screen = context;
    (void)query;
    for (size_t i = 0; i < toolbox_count(engine_toolbox(screen->session.engine)); i++)
        list_tool(screen, picker, i);
    Strings servers = {0};
    mcp_catalog_describe(engine_settings(screen->session.engine), &servers);
    for (size_t i = 0; i < servers.count; i++)
        picker_add(picker, (PickerItem){.label = servers.items[i],
                                        .detail = "MCP in LM Studio",
                                        .more = servers.items[i],
                                        .mark = " ",
                                        .id = CATALOG_ITEM});
    strings_free(&servers);
}

static void switch_chosen(void *context, const PickerItem *item) {
    ChatScreen *screen = context;
    if (item->id == CATALOG_ITEM)
        pager_show(screen->terminal, item->detail, str(item->more));
    else
        session_switch_tool(&screen->session, item->label,
                            !chat_tool_is_on(screen->session.chat, item->label));
    chat_screen_advance(screen);
}

bool slash_tools(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    const bool offered = engine_offers_tools(screen->session.engine);
    picker_open(screen->terminal,
                &(PickerSetup){.title = offered ? "Tools" : "Tools (not offered to this model)",
                               .action = "on/off",
                               .empty = "The settings enable no tool.",
                               .fill = list_tools,
                               .chosen = switch_chosen,
                               .context = screen,
                               .stays_open = true});
    return true;
}

bool slash_review(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    return outbox_review(screen, error);
}

bool slash_recheck(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    if (!chat_recheck(screen->session.chat, error))
        return false;
    chat_screen_begin_turn(screen, SENDING_NOTHING, NULL);
    return true;
}

bool slash_release(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    char *text = chat_release(screen->session.chat, error);
    if (!text)
        return false;
    chat_screen_add(screen, note_new(TONE_WARNING, "reply released", "this is on record"));
    chat_screen_add(screen, entry_new(ENTRY_REPLY, str(text)));
    free(text);
    return true;
}

bool slash_inspect(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    inspector_open(screen->terminal, session_store(&screen->session),
                   engine_settings(screen->session.engine));
    return true;
}

static void show_download(void *screen, const Progress *progress) {
    (void)progress;
    chat_screen_redraw(screen);
}

static void end_download(void *screen, const char *error) {
    chat_screen_add(screen, note_new(error ? TONE_BAD : TONE_GOOD, "leak guard",
                                     error ? error : "its model is ready"));
}

bool slash_guard(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    return engine_fetch_guard_model(screen->session.engine,
                                    (ProgressSink){show_download, end_download, screen}, error);
}
