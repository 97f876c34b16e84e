// CSV: a table that is read has its header. The same text also goes to the smaller readers of
// documents: passages, search terms and dropped paths.
#include "base/text.h"
#include "document/csv_table.h"
#include "document/path_forms.h"
#include "retrieval/passages.h"
#include "retrieval/terms.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str text = {(const char *)data, size};
    if (!text_is_valid(text) || str_contains(text, STR("\0")))
        return 0;
    CsvTable table;
    if (csv_table_parse(text, &table, NULL) &&
        (table.header + 1 >= table.rows.count || csv_row_is_empty(&table.rows.items[table.header])))
        abort();
    csv_table_free(&table);

    free(passages_split(text).items);
    Strings terms = terms_of_question(text);
    strings_free(&terms);
    while (text.length)
        free(path_take_word(&text));
    return 0;
}
