// The speed of the clean-up and the validator together, in CPU time, at 1 and 10 MB.
#include <stdio.h>
#include <time.h>

#include "guard/content/format.h"

enum { ROUNDS = 7, MEGABYTE = 1000 * 1000 };

static const char records[] =
    "{\"type\":\"array\",\"items\":{\"type\":\"object\",\"additionalProperties\":false,"
    "\"required\":[\"id\",\"name\",\"email\",\"score\",\"active\",\"tags\"],\"properties\":{"
    "\"id\":{\"type\":\"integer\",\"minimum\":0},\"name\":{\"type\":\"string\",\"minLength\":1},"
    "\"email\":{\"type\":\"string\",\"format\":\"email\"},\"score\":{\"type\":\"number\"},"
    "\"active\":{\"type\":\"boolean\"},\"tags\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}"
    "}}}}";

typedef struct {
    const char *name, *schema;
    const char *start, *before_number, *after_number, *end;
    bool is_valid;
} Workload;

static const Workload workloads[] = {
    {"valid records", records, "[\n", "  {\"id\": ",
     ", \"name\": \"Test Person\", \"email\": \"test@example.com\", \"score\": 12.5, "
     "\"active\": true, \"tags\": [\"red\", \"green\"]},\n",
     "{\"id\":0,\"name\":\"a\",\"email\":\"a@b\",\"score\":0,\"active\":true,\"tags\":[]}]", true},
    {"damaged records", records, "Here you are:\n```json\n[\n", "  {id: ",
     ", 'name': 'Test Person', \"email\": \"test@example.com\", \"score\": 12.5, "
     "\"active\": True, \"tags\": [\"red\", \"green\",]}, // checked\n",
     "]\n```", true},
    {"one object of many keys", "true", "{", "\"key ", "\": 1,", "}", true},
    {"unique items", "{\"uniqueItems\":true}", "[", "\"item ", "\",", "]", true},
    {"unclosed brackets in prose", "true", "", "see { note ", "\n", "", false},
};

static double best_seconds(const Workload *workload, size_t size) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    buffer_add(&text, str(workload->start));
    for (size_t i = 0; text.length < size; i++)
        buffer_addf(&text, "%s%zu%s", workload->before_number, i, workload->after_number);
    buffer_add(&text, str(workload->end));
    Schema *schema = schema_compile(str(workload->schema), NULL);
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const clock_t start = clock();
        FormatResult result = format_check(buffer_str(&text), schema);
        if ((result.value != NULL) != workload->is_valid)
            abort();
        format_result_free(&result);
        const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        best = round == 0 || seconds < best ? seconds : best;
    }
    schema_free(schema);
    buffer_free(&text);
    return best;
}

int main(void) {
    printf("Format guard, best of %d, MB a second of CPU\n%-28s %8s %8s\n", ROUNDS, "", "1 MB",
           "10 MB");
    for (size_t i = 0; i < COUNT(workloads); i++)
        printf("%-28s %8.0f %8.0f\n", workloads[i].name, 1 / best_seconds(&workloads[i], MEGABYTE),
               10 / best_seconds(&workloads[i], 10 * MEGABYTE));
    return 0;
}
