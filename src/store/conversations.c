#include "store/conversations.h"

#include <inttypes.h>

#include "base/clock.h"
#include "store/search.h"

static const char *const frontend_names[] = {"chat", "ask", "serve", "bench"};
static const char *const role_names[] = {"user", "assistant", "tool"};
static const char *const status_names[] = {"complete", "cancelled", "failed", "withheld"};

const char *frontend_name(Frontend frontend) {
    return frontend_names[frontend];
}

const char *role_name(Role role) {
    return role_names[role];
}

const char *message_status_name(MessageStatus status) {
    return status_names[status];
}

static bool fail_missing(RowId id, Error *error) {
    return FAIL(error, "there is no conversation %" PRId64 "; `chaperone history` lists them", id);
}

bool conversation_add(Store *store, Conversation *conversation, Error *error) {
    conversation->started = conversation->updated = clock_wall_ms();
    return sql_insert(
        store,
        "INSERT INTO conversations (started, updated, front, title, persona, workspace)"
        " VALUES (?1, ?1, ?2, ?3, ?4, ?5)",
        SQL_VALUES(sql_integer(conversation->started),
                   sql_text(frontend_name(conversation->frontend)), sql_text(conversation->title),
                   sql_text(conversation->persona), sql_text(conversation->workspace)),
        &conversation->id, error);
}

#define CONVERSATION_COLUMNS "id, started, updated, front, title, persona, workspace"

static Conversation read_conversation(Query *query) {
    return (Conversation){
        .id = query_integer(query, 0),
        .started = query_integer(query, 1),
        .updated = query_integer(query, 2),
        .frontend = query_name(query, 3, frontend_names, COUNT(frontend_names)),
        .title = query_text(query, 4),
        .persona = query_text(query, 5),
        .workspace = query_text(query, 6),
    };
}

bool conversation_get(Store *store, RowId id, ConversationVisitor *visit, void *context,
                      Error *error) {
    Query query =
        query_start(store, "SELECT " CONVERSATION_COLUMNS " FROM conversations WHERE id = ?",
                    SQL_VALUES(sql_id(id)));
    const bool found = query_next(&query);
    if (found) {
        const Conversation conversation = read_conversation(&query);
        visit(context, &conversation);
    }
    return query_end(&query, error) && (found || fail_missing(id, error));
}

// The column after a conversation's own is the text that matched the search.
#define LISTING(condition)                                                                         \
    "SELECT " CONVERSATION_COLUMNS ", CASE WHEN ?2 THEN coalesce("                                 \
    "  (SELECT text FROM messages WHERE conversation = conversations.id"                           \
    "   AND NOT retracted AND role != 'tool' AND has_words(?1, text, sources)),"                   \
    "  (SELECT text FROM messages WHERE conversation = conversations.id"                           \
    "   AND retracted AND role != 'tool' AND has_words(?1, text, sources)),"                       \
    "  CASE WHEN has_words(?1, title) THEN title END) END"                                         \
    " FROM conversations WHERE " condition " AND (updated, id) < (?3, ?4)"                         \
    " ORDER BY updated DESC, id DESC"

static bool list(Store *store, const char *sql, const char *typed, ConversationCursor *cursor,
                 size_t most, ConversationVisitor *visit, void *context, Error *error) {
    Search *search = NULL;
    cursor->has_more = false;
    if (!search_compile(typed, &search, error))
        return false;
    Query query = query_start(store, sql,
                              SQL_VALUES(sql_search(search), sql_integer(search != NULL),
                                         sql_integer(cursor->id ? cursor->updated : INT64_MAX),
                                         sql_integer(cursor->id)));
    size_t read = 0;
    for (bool more = true; more && read < most && query_next(&query); read++) {
        Conversation conversation = read_conversation(&query);
        *cursor = (ConversationCursor){conversation.updated, conversation.id, read + 1 == most};
        const char *matched = query_text(&query, 7);
        if (search && !matched)
            continue;
        char *excerpt = search ? search_excerpt(search, str(matched)) : NULL;
        conversation.excerpt = excerpt;
        more = visit(context, &conversation);
        free(excerpt);
    }
    const bool ok = query_end(&query, error);
    search_free(search);
    return ok;
}

bool conversations_list_next(Store *store, const char *search, ConversationCursor *cursor,
                             size_t most, ConversationVisitor *visit, void *context, Error *error) {
    return list(store, LISTING("front = 'chat'"), search, cursor, most, visit, context, error);
}

bool conversations_list(Store *store, const char *search, ConversationVisitor *visit, void *context,
                        Error *error) {
    return conversations_list_next(store, search, &(ConversationCursor){0}, SIZE_MAX, visit,
                                   context, error);
}

bool conversations_list_all(Store *store, const char *search, ConversationVisitor *visit,
                            void *context, Error *error) {
    return list(store, LISTING("true"), search, &(ConversationCursor){0}, SIZE_MAX, visit, context,
                error);
}

// A subject stays unless it may be the model's or the user's own words: the name of a document, or
// of a tool that no setting knows.
static const char *const erasures[] = {
    "UPDATE attempts SET message = NULL, output = NULL, fixes = NULL, errors = NULL"
    " WHERE verdict IN (SELECT id FROM verdicts WHERE conversation = ?1)"
    " OR message IN (SELECT id FROM messages WHERE conversation = ?1)",
    "DELETE FROM evidence WHERE verdict IN (SELECT id FROM verdicts WHERE conversation = ?1)",
    "UPDATE verdicts SET conversation = NULL, message = NULL, typed = NULL,"
    " reason = 'its conversation was deleted',"
    " subject = CASE WHEN guard != 'document' AND (outcome != 'blocked'"
    "   OR instr(setting, '/' || subject || '/')) THEN subject END,"
    " setting = NULL WHERE conversation = ?1",
    "DELETE FROM prompts WHERE id NOT IN"
    " (SELECT prompt FROM conversations WHERE prompt IS NOT NULL AND id != ?1)",
    "DELETE FROM summaries WHERE conversation = ?1",
    "DELETE FROM remembered WHERE key = 'folders of ' || ?1",
    "DELETE FROM searched_folders WHERE conversation = ?1",
    "DELETE FROM messages WHERE conversation = ?1",
    "DELETE FROM conversations WHERE id = ?1",
};

bool conversation_delete(Store *store, RowId id, Error *error) {
    bool ok = sql_begin(store, SURVIVES_POWER_CUT, error);
    for (size_t i = 0; ok && i < COUNT(erasures); i++)
        ok = sql_run(store, erasures[i], SQL_VALUES(sql_id(id)), error);
    return sql_end(store, ok && (sql_changed(store) || fail_missing(id, error)), error) &&
           sql_drop_old_copies(store, "the conversation", error);
}

bool conversation_add_folder(Store *store, RowId id, const char *path, Error *error) {
    return sql_run(store, "INSERT OR IGNORE INTO searched_folders VALUES (?, ?)",
                   SQL_VALUES(sql_id(id), sql_text(path)), error);
}

bool conversation_folders(Store *store, RowId id, Strings *paths, Error *error) {
    Query query = query_start(store, "SELECT path FROM searched_folders WHERE conversation = ?",
                              SQL_VALUES(sql_id(id)));
    while (query_next(&query))
        strings_add(paths, str(query_text(&query, 0)));
    return query_end(&query, error);
}

static bool touch_conversation(Store *store, RowId id, int64_t time, Error *error) {
    return sql_run(store, "UPDATE conversations SET updated = ? WHERE id = ?",
                   SQL_VALUES(sql_integer(time), sql_id(id)), error) &&
           (sql_changed(store) ||
            FAIL(error, "conversation %" PRId64 " has been deleted: start a new one", id));
}

bool message_add(Store *store, Message *message, Error *error) {
    message->time = clock_wall_ms();
    RowId id = 0;
    const bool ok =
        sql_begin(store, SURVIVES_KILL, error) &&
        touch_conversation(store, message->conversation, message->time, error) &&
        sql_insert(
            store,
            "INSERT INTO messages (conversation, time, role, status, model, prompt_tokens,"
            " completion_tokens, reasoning_ms, duration_ms, error, call_id, sources, text, calls,"
            " reasoning, sent, own_words, images, parent)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
            " (SELECT max(id) FROM messages WHERE conversation = ?1 AND NOT retracted))",
            SQL_VALUES(
                sql_id(message->conversation), sql_integer(message->time),
                sql_text(role_name(message->role)), sql_text(message_status_name(message->status)),
                sql_text(message->model), sql_size(message->prompt_tokens),
                sql_size(message->completion_tokens), sql_integer(message->reasoning_ms),
                sql_integer(message->duration_ms), sql_prose(message->error),
                sql_text(message->call_id), sql_prose(message->sources), sql_prose(message->text),
                sql_prose(message->calls), sql_prose(message->reasoning), sql_prose(message->sent),
                sql_prose(message->own_words), sql_text(message->images)),
            &id, error);
    message->id = sql_end(store, ok, error) ? id : 0;
    return message->id != 0;
}

#define MESSAGES                                                                                   \
    "SELECT id, conversation, time, role, status, model, prompt_tokens, completion_tokens,"        \
    " reasoning_ms, duration_ms, error, call_id, sources, text, calls, reasoning, sent,"           \
    " own_words, images FROM messages WHERE "
#define CURRENT_MESSAGES MESSAGES "conversation = ? AND NOT retracted ORDER BY id"

static Message read_message(Query *query) {
    return (Message){
        .id = query_integer(query, 0),
        .conversation = query_integer(query, 1),
        .time = query_integer(query, 2),
        .role = query_name(query, 3, role_names, COUNT(role_names)),
        .status = query_name(query, 4, status_names, COUNT(status_names)),
        .model = query_text(query, 5),
        .prompt_tokens = query_size(query, 6),
        .completion_tokens = query_size(query, 7),
        .reasoning_ms = query_integer(query, 8),
        .duration_ms = query_integer(query, 9),
        .error = query_text(query, 10),
        .call_id = query_text(query, 11),
        .sources = query_text(query, 12),
        .text = query_text(query, 13),
        .calls = query_text(query, 14),
        .reasoning = query_text(query, 15),
        .sent = query_text(query, 16),
        .own_words = query_text(query, 17),
        .images = query_text(query, 18),
    };
}

static bool visit_messages(Query query, MessageVisitor *visit, void *context, Error *error) {
    for (bool more = true; more && query_next(&query);) {
        const Message message = read_message(&query);
        more = !query_failed(&query) && visit(context, &message);
    }
    return query_end(&query, error);
}

bool messages_list(Store *store, RowId conversation, Order order, MessageVisitor *visit,
                   void *context, Error *error) {
    const char *sql = order == NEWEST_FIRST ? CURRENT_MESSAGES " DESC" : CURRENT_MESSAGES;
    return visit_messages(query_start(store, sql, SQL_VALUES(sql_id(conversation))), visit, context,
                          error);
}

bool messages_list_branch(Store *store, RowId last, MessageVisitor *visit, void *context,
                          Error *error) {
    const char *sql =
        "WITH RECURSIVE branch (id) AS (SELECT ?1 UNION"
        " SELECT parent FROM messages JOIN branch USING (id) WHERE retracted) " MESSAGES
        "id IN branch AND retracted ORDER BY id";
    return visit_messages(query_start(store, sql, SQL_VALUES(sql_id(last))), visit, context, error);
}

bool messages_retract(Store *store, RowId conversation, RowId first, Error *error) {
    return sql_run(store, "UPDATE messages SET retracted = 1 WHERE conversation = ? AND id >= ?",
                   SQL_VALUES(sql_id(conversation), sql_id(first)), error);
}

bool message_restore(Store *store, RowId id, const char *text, Error *error) {
    return sql_run(store, "UPDATE messages SET text = ?, status = 'complete' WHERE id = ?",
                   SQL_VALUES(sql_prose(text), sql_id(id)), error) &&
           (sql_changed(store) || FAIL(error, "the reply's conversation has been deleted"));
}

bool message_set_sent(Store *store, RowId id, const char *sent, Error *error) {
    return sql_run(store, "UPDATE messages SET sent = ? WHERE id = ?",
                   SQL_VALUES(sql_prose(sent), sql_id(id)), error);
}
