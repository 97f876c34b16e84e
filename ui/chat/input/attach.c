#include "ui/chat/input/attach.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <strings.h>
#include <unistd.h>

#include "base/path.h"
#include "base/text.h"
#include "document/image.h"
#include "document/path_forms.h"
#include "ui/chat/input/composer.h"
#include "ui/widget/pastes.h"

enum { MENTION_MOST_BYTES = 512, MOST_MENTIONS = 256, CLIPBOARD_TIME_LIMIT_MS = 5000 };

bool attach_is_busy(const Attaching *attaching) {
    return attaching->reading || attaching->clipboard;
}

static void refuse(ChatScreen *screen, const char *why) {
    chat_screen_add(screen, note_new(TONE_BAD, "not attached", why));
    composer_recall_queue(screen); // they were written to go with it
}

static void read_next(ChatScreen *screen);

static bool is_same(const Attachment *a, const Attachment *b) {
    return strcmp(a->name, b->name) == 0 && str_equal(a->text, b->text);
}

static void take_attachment(void *context, const Attachment *attachment, const char *failure) {
    ChatScreen *screen = context;
    Attaching *attaching = &screen->outbox.attaching;
    attaching->reading = NULL;
    if (failure) {
        refuse(screen, failure);
    } else {
        // A message that comes back to be sent again names its files again.
        for (size_t i = attaching->ready.count; i-- > 0;)
            if (is_same(&attaching->ready.items[i], attachment)) {
                attachments_remove(&attaching->ready, i);
                attaching->sending -= i < attaching->sending;
            }
        attachments_add(&attaching->ready, *attachment);
    }
    read_next(screen);
    chat_screen_advance(screen);
}

static AttachSetup setup_for(ChatScreen *screen, Str name) {
    Attaching *attaching = &screen->outbox.attaching;
    free(attaching->name);
    attaching->name = str_copy(name);
    return (AttachSetup){attaching->name, attaching->encoding, take_attachment, screen};
}

// The model learns where a file stands in the workspace, and of any other only its name.
static Str shown_name(const ChatScreen *screen, Str path) {
    while (path.length > 1 && str_ends(path, STR("/")))
        path.length--;
    const Str workspace = str(chat_screen_workspace(screen));
    if (str_starts(path, workspace) && str_starts(str_from(path, workspace.length), STR("/")))
        return str_from(path, workspace.length + 1);
    size_t start = path.length;
    while (start > 0 && path.data[start - 1] != '/')
        start--;
    return start < path.length ? str_from(path, start) : path;
}

static void read_next(ChatScreen *screen) {
    Attaching *attaching = &screen->outbox.attaching;
    if (attach_is_busy(attaching))
        return;
    if (attaching->next == attaching->paths.count) {
        strings_free(&attaching->paths);
        attaching->next = 0;
        return;
    }
    const char *path = attaching->paths.items[attaching->next++];
    const AttachSetup setup = setup_for(screen, shown_name(screen, str(path)));
    const PrivateFiles *files = toolbox_private_files(engine_toolbox(screen->session.engine));
    Error error = {0};
    attaching->reading = private_files_check_link(files, path, &error)
                             ? source_attach_file(screen->session.loop, path, setup)
                             : source_attach_nothing(screen->session.loop, error.message, setup);
    error_clear(&error);
}

// The full path if there is such a file, else NULL. Frees `name`.
static char *find_file(const ChatScreen *screen, char *name) {
    char *path = path_join(chat_screen_workspace(screen), name);
    if (!*name || access(path, F_OK) != 0) {
        free(path);
        path = NULL;
    }
    free(name);
    return path;
}

// None, unless every word of the text is a file.
static Strings dropped_files(const ChatScreen *screen, Str text) {
    Strings paths = {0};
    while (str_trim(text).length) {
        char *path = find_file(screen, path_take_word(&text));
        if (!path) {
            strings_free(&paths);
            break;
        }
        LIST_PUSH(paths, path);
    }
    return paths;
}

void attach_paths(ChatScreen *screen, const char *argument) {
    attach_follow_conversation(screen);
    Strings *waiting = &screen->outbox.attaching.paths;
    char *whole = chat_screen_path(screen, argument);
    Strings several = access(whole, F_OK) ? dropped_files(screen, str(argument)) : (Strings){0};
    for (size_t i = 0; i < size_max(several.count, 1); i++)
        strings_add(waiting, str(several.count ? several.items[i] : whole));
    strings_free(&several);
    free(whole);
    read_next(screen);
}

static bool can_end_mention(Str text, size_t at) {
    if (at == text.length)
        return true;
    const char c = text.data[at];
    if (c == '.')
        return at + 1 == text.length || !isalnum((unsigned char)text.data[at + 1]);
    // The last two start CJK punctuation, after which no space follows.
    return strchr(" \t\n,;:!?)]'\"\xE3\xEF", c) != NULL;
}

// The longest start of `text` that names a file, so that a name may hold spaces or end a sentence.
static char *mentioned_file(const ChatScreen *screen, Str text) {
    text = text_head(text, MENTION_MOST_BYTES);
    if (text.length == 0 || isspace((unsigned char)text.data[0]))
        return NULL;
    char *path = NULL;
    for (size_t end = text.length; !path && end > 0; end--)
        if (can_end_mention(text, end))
            path = find_file(screen, str_copy(str_slice(text, 0, end)));
    return path ? path : find_file(screen, path_take_word(&text));
}

static bool starts_mention(Str text, size_t at) {
    return text.data[at] == '@' &&
           (at == 0 || strchr(" \t\n(", text.data[at - 1]) || (text.data[at - 1] & 0x80));
}

// An edited message keeps the documents of the one that it replaces.
static bool was_mentioned(const ChatScreen *screen, Str mention) {
    mention.length = strcspn(mention.data, " \t\n");
    return screen->outbox.editing &&
           str_contains(str(chat_last_typed(screen->session.chat)), mention);
}

void attach_mentions(ChatScreen *screen, Str message) {
    if (!str_contains(message, STR("@")))
        return;
    char *own_words = pastes_quote(&screen->composer.editor.pastes, message);
    const Str text = str(own_words);
    bool in_code = false;
    for (size_t at = 0, tried = 0; at < text.length && tried < MOST_MENTIONS; at++) {
        if (text.data[at] == '`' && text.data[at + 1] != '`')
            in_code = !in_code;
        if (in_code || !starts_mention(text, at) || was_mentioned(screen, str_from(text, at)))
            continue;
        tried++;
        char *path = mentioned_file(screen, str_from(text, at + 1));
        if (path)
            LIST_PUSH(screen->outbox.attaching.paths, path);
    }
    free(own_words);
    read_next(screen);
}

bool attach_complete_mention(ChatScreen *screen) {
    Composer *composer = &screen->composer;
    const Str typed = str_slice(editor_text(&composer->editor), 0, composer->editor.cursor);
    size_t from = typed.length;
    while (from > 0 && typed.length - from < MENTION_MOST_BYTES &&
           !strchr(" \t\n@", typed.data[from - 1]))
        from--;
    if (from == 0 || !starts_mention(typed, from - 1))
        return false;
    composer->menu.from = from;
    // Once the word names a file, Enter sends the message.
    char *whole = find_file(screen, str_copy(str_from(typed, from)));
    if (!whole || str_ends(typed, STR("/")))
        menu_add_paths(&composer->menu, chat_screen_workspace(screen), str_from(typed, from));
    free(whole);
    return true;
}

static void take_clipboard(void *context, const ChildEnd *end) {
    ChatScreen *screen = context;
    Attaching *attaching = &screen->outbox.attaching;
    if (end->fate == CHILD_EXITED && image_format(end->output))
        attaching->reading = source_attach_bytes(screen->session.loop, end->output,
                                                 setup_for(screen, STR("pasted image")));
    else
        refuse(screen, end->fate == CHILD_FLOODED
                           ? "the image on the clipboard is too large; scale it down"
                           : "there is no image on the clipboard; text is pasted with the "
                             "terminal's own key");
    child_free(attaching->clipboard);
    attaching->clipboard = NULL;
    read_next(screen);
    chat_screen_advance(screen);
}

static void paste_image(ChatScreen *screen) {
#ifdef __APPLE__
    Str rest = STR("pngpaste -");
#else
    Str rest = getenv("WAYLAND_DISPLAY") ? STR("wl-paste --type image/png")
                                         : STR("xclip -selection clipboard -t image/png -o");
#endif
    Strings command = {0};
    for (Str word; str_split(&rest, ' ', &word);)
        strings_add(&command, word);
    const ChildSetup setup = {.command = &command,
                              .time_limit_ms = CLIPBOARD_TIME_LIMIT_MS,
                              .output_limit = IMAGE_LIMIT,
                              .ended = take_clipboard,
                              .context = screen};
    setup_for(screen, STR("the clipboard"));
    screen->outbox.attaching.clipboard = child_start(screen->session.loop, &setup, NULL);
    if (!screen->outbox.attaching.clipboard) {
        char *why =
            xformat("pasting an image needs the program %s: %s", command.items[0], strerror(errno));
        refuse(screen, why);
        free(why);
    }
    strings_free(&command);
}

static bool is_named_as_image(const char *path) {
    static const char *const extensions[] = {".png", ".jpg", ".jpeg", ".webp", ".heic", ".gif"};
    for (size_t i = 0; i < COUNT(extensions); i++)
        if (strcasecmp(str(strrchr(path, '.')).data, extensions[i]) == 0)
            return true;
    return false;
}

// An image that is dropped is meant to be seen. Any other path may be meant as a path, unless an @
// was typed for it.
static bool take_dropped(ChatScreen *screen, Str pasted) {
    Editor *editor = &screen->composer.editor;
    const Str typed = str_slice(editor_text(editor), 0, editor->cursor);
    const bool after_at = typed.length && starts_mention(typed, typed.length - 1);
    pasted = str_trim(pasted);
    if (str_starts(pasted, STR("@")))
        strings_add(&editor->pastes, pasted); // one word would otherwise count as typed
    if (str_starts(typed, STR("/")) || str_starts(typed, STR("!")) ||
        !(after_at || str_contains(pasted, STR("/"))))
        return false;
    Strings paths = dropped_files(screen, pasted);
    bool taken = paths.count > 0;
    for (size_t i = 0; i < paths.count; i++)
        taken = taken && (after_at || is_named_as_image(paths.items[i]));
    for (size_t i = 0; taken && i < paths.count; i++)
        strings_add(&screen->outbox.attaching.paths, str(paths.items[i]));
    if (taken && after_at)
        editor_replace(editor, typed.length - 1, typed.length,
                       shown_name(screen, str(paths.items[0])));
    strings_free(&paths);
    read_next(screen);
    return taken;
}

bool attach_key(ChatScreen *screen, const Key *key) {
    if (key->code == CONTROL('V') && !attach_is_busy(&screen->outbox.attaching))
        paste_image(screen);
    return key->code == CONTROL('V') ||
           (key->code == PRESS_PASTE && take_dropped(screen, key->text));
}

// From the first `count`, either the folders or all else.
static void drop(Attachments *ready, size_t count, bool folders) {
    for (size_t i = size_min(count, ready->count); i-- > 0;)
        if ((ready->items[i].kind == ATTACHMENT_FOLDER) == folders)
            attachments_remove(ready, i);
}

static char *folders_key(RowId conversation) {
    return xformat("folders of %" PRId64, conversation);
}

static void remember_folders(ChatScreen *screen) {
    Attaching *attaching = &screen->outbox.attaching;
    attaching->conversation = chat_conversation(screen->session.chat);
    Buffer paths = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < attaching->ready.count; i++)
        if (attaching->ready.items[i].kind == ATTACHMENT_FOLDER)
            buffer_addf(&paths, "%s\n", attaching->ready.items[i].text.data);
    char *key = folders_key(attaching->conversation);
    if (attaching->conversation)
        store_remember_now(session_store(&screen->session), key, paths.data);
    free(key);
    buffer_free(&paths);
}

void attach_note_sent(ChatScreen *screen) {
    drop(&screen->outbox.attaching.ready, screen->outbox.attaching.sending, false);
    screen->outbox.attaching.conversation = chat_conversation(screen->session.chat);
    if (screen->outbox.attaching.ready.count)
        remember_folders(screen);
}

void attach_follow_conversation(ChatScreen *screen) {
    Attaching *attaching = &screen->outbox.attaching;
    const RowId conversation = chat_conversation(screen->session.chat);
    if (conversation == attaching->conversation || chat_is_busy(screen->session.chat))
        return;
    attaching->conversation = conversation;
    drop(&attaching->ready, SIZE_MAX, true);
    char *key = folders_key(conversation);
    char *paths = store_recall(session_store(&screen->session), key);
    for (Str rest = str(paths), path; str_split(&rest, '\n', &path);) {
        char *name = str_copy(shown_name(screen, path));
        attachments_add(&attaching->ready, (Attachment){name, path, .kind = ATTACHMENT_FOLDER});
        free(name);
    }
    free(paths);
    free(key);
}

void attach_take_off(ChatScreen *screen) {
    attach_drop_all(&screen->outbox.attaching);
    screen->outbox.in_parts = false;
    remember_folders(screen);
    chat_screen_advance(screen);
}

void attach_drop_all(Attaching *attaching) {
    source_cancel(attaching->reading);
    child_free(attaching->clipboard);
    attachments_free(&attaching->ready);
    strings_free(&attaching->paths);
    free(attaching->name);
    *attaching = (Attaching){.encoding = attaching->encoding};
}
