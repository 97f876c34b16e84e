#include "store/branches.h"

#include "store/search.h"

// Among the columns of a result, SQLite evaluates both sides of AND, so CASE guards what is costly.
#define IS_CONTINUED                                                                               \
    "CASE WHEN retracted AND status IN ('failed', 'cancelled') AND text != '' THEN EXISTS ("       \
    " SELECT 1 FROM messages AS whole WHERE whole.conversation = messages.conversation"            \
    " AND whole.parent = messages.parent AND whole.id > messages.id"                               \
    " AND instr(whole.text, messages.text) = 1) END"

// One message of the tree, without its text.
typedef struct {
    RowId id;
    size_t parent; // an index, or NOT_FOUND
    size_t children;
    int64_t time;
    Role role;
    bool is_current, is_continued, has_text, matches;
} Node;

typedef LIST(Node) Tree;

static int compare_ids(const void *id, const void *node) {
    const RowId a = *(const RowId *)id;
    const RowId b = ((const Node *)node)->id;
    return (a > b) - (a < b);
}

static size_t find_node(const Tree *tree, RowId id) {
    const Node *node =
        tree->count ? bsearch(&id, tree->items, tree->count, sizeof *node, compare_ids) : NULL;
    return node ? (size_t)(node - tree->items) : NOT_FOUND;
}

static bool read_tree(Store *store, RowId conversation, Search *search, Tree *tree, Error *error) {
    Query query = query_start(
        store,
        "SELECT id, parent, time, role = 'user', role = 'tool', NOT retracted, text != '',"
        " role != 'tool' AND ?3 AND has_words(?2, text, sources), " IS_CONTINUED
        " FROM messages WHERE conversation = ?1 ORDER BY id",
        SQL_VALUES(sql_id(conversation), sql_search(search), sql_integer(search != NULL)));
    while (query_next(&query)) {
        const Role answering = query_integer(&query, 4) ? ROLE_TOOL : ROLE_ASSISTANT;
        const Node node = {.id = query_integer(&query, 0),
                           .parent = find_node(tree, query_integer(&query, 1)),
                           .time = query_integer(&query, 2),
                           .role = query_integer(&query, 3) ? ROLE_USER : answering,
                           .is_current = query_integer(&query, 5),
                           .has_text = query_integer(&query, 6),
                           .matches = query_integer(&query, 7),
                           .is_continued = query_integer(&query, 8)};
        LIST_PUSH(*tree, node);
        if (node.parent != NOT_FOUND && !node.is_continued)
            tree->items[node.parent].children++;
    }
    return query_end(&query, error);
}

static size_t current_end(const Tree *tree) {
    size_t end = tree->count;
    while (end-- > 0 && !tree->items[end].is_current)
        continue;
    return end;
}

static bool is_leaf(const Node *node) {
    return node->children == 0 && !node->is_continued;
}

// The caller frees it. NULL for NOT_FOUND.
static char *read_text(Store *store, const Tree *tree, size_t node) {
    if (node == NOT_FOUND)
        return NULL;
    Query query = query_start(store, "SELECT text FROM messages WHERE id = ?",
                              SQL_VALUES(sql_id(tree->items[node].id)));
    char *text = query_next(&query) ? xstrdup(query_text(&query, 0)) : NULL;
    query_end(&query, NULL);
    return text;
}

static bool visit_branch(Store *store, const Tree *tree, size_t last, BranchVisitor *visit,
                         void *context) {
    const Node *nodes = tree->items;
    const size_t current = current_end(tree);
    size_t first = last;
    while (is_leaf(&nodes[last]) && nodes[first].parent != NOT_FOUND &&
           nodes[nodes[first].parent].children == 1 && nodes[first].parent != current)
        first = nodes[first].parent;

    Branch branch = {
        .last = nodes[last].id, .time = nodes[last].time, .is_current = last == current};
    size_t question = NOT_FOUND;
    size_t reply = NOT_FOUND;
    for (size_t at = last; at != NOT_FOUND; at = nodes[at].parent) {
        if (!nodes[at].is_current)
            branch.parting_turn = 0;
        branch.parting_turn += nodes[at].role == ROLE_USER;
        if (nodes[at].role == ROLE_USER && at > first)
            reply = NOT_FOUND;
        else if (nodes[at].role == ROLE_USER && branch.turn++ == 0)
            question = at;
        else if (nodes[at].role == ROLE_ASSISTANT && nodes[at].has_text && !branch.turn &&
                 reply == NOT_FOUND)
            reply = at;
    }
    char *question_text = read_text(store, tree, question);
    char *reply_text = read_text(store, tree, reply);
    branch.question = question_text;
    branch.reply = reply_text;
    const bool more = visit(context, &branch);
    free(question_text);
    free(reply_text);
    return more;
}

bool branches_list(Store *store, RowId conversation, BranchVisitor *visit, void *context,
                   Error *error) {
    Tree tree = {0};
    const bool ok = read_tree(store, conversation, NULL, &tree, error);
    const size_t current = current_end(&tree);
    bool more = ok;
    for (size_t i = 0; more && i < tree.count; i++)
        if (i == current || is_leaf(&tree.items[i]))
            more = visit_branch(store, &tree, i, visit, context);
    free(tree.items);
    return ok;
}

bool branch_switch(Store *store, RowId conversation, RowId last, Error *error) {
    return sql_run(store,
                   "WITH RECURSIVE branch (id) AS ("
                   "  SELECT id FROM messages WHERE id = ?2 AND conversation = ?1"
                   "  UNION SELECT parent FROM messages JOIN branch USING (id) WHERE parent)"
                   " UPDATE messages SET retracted = NOT retracted"
                   " WHERE conversation = ?1 AND retracted = (id IN branch)"
                   " AND EXISTS (SELECT 1 FROM branch)",
                   SQL_VALUES(sql_id(conversation), sql_id(last)), error);
}

bool branch_find(Store *store, RowId conversation, const char *search, RowId *last, Error *error) {
    Search *compiled = NULL;
    Tree tree = {0};
    const bool ok = search_compile(search, &compiled, error) &&
                    read_tree(store, conversation, compiled, &tree, error);
    bool is_in_current = false;
    *last = 0;
    for (size_t i = 0; i < tree.count; i++) {
        Node *node = &tree.items[i];
        node->matches |= node->parent != NOT_FOUND && tree.items[node->parent].matches;
        is_in_current |= node->matches && node->is_current;
        if (node->matches && is_leaf(node))
            *last = node->id;
    }
    if (is_in_current)
        *last = 0;
    free(tree.items);
    search_free(compiled);
    return ok;
}
