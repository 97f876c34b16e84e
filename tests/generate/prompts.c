// Prints the prompts of `chaperone bench`. The right values are drawn first, from a fixed seed, and
// the text is written around them. Every person, company, address and number is made up.
#include <stdio.h>

#include "tests/support/test.h"
#include "json/json.h"

enum { SEED = 1, PROMPTS_PER_DOMAIN = 40, WORDINGS = 4 };

typedef struct {
    uint64_t seed;
    cJSON *expected;
    cJSON *words; // what each {name} in a wording stands for
} Draft;

#define PICK(draft, list) ((list)[roll(&(draft)->seed, COUNT(list))])

static int between(Draft *draft, int least, int most) {
    return least + (int)roll(&draft->seed, (size_t)(most - least) + 1);
}

PRINTF_LIKE(3, 4)
static const char *say(Draft *draft, const char *name, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    const cJSON *word = cJSON_AddStringToObject(draft->words, name, text);
    free(text);
    return word->valuestring;
}

// Expects the field to be what the text says.
static void expect_word(Draft *draft, const char *field) {
    cJSON_AddItemToObject(draft->expected, field,
                          cJSON_Duplicate(cJSON_GetObjectItem(draft->words, field), false));
}

static void draw_text(Draft *draft, const char *field, const char *text) {
    say(draft, field, "%s", text);
    expect_word(draft, field);
}

static void draw_integer(Draft *draft, const char *field, int number) {
    say(draft, field, "%d", number);
    cJSON_AddNumberToObject(draft->expected, field, number);
}

static void draw_flag(Draft *draft, const char *field, const char *yes, const char *no) {
    const bool flag = between(draft, 0, 1);
    say(draft, field, "%s", flag ? yes : no);
    cJSON_AddBoolToObject(draft->expected, field, flag);
}

static void draw_date(Draft *draft, const char *field) {
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    const int year = between(draft, 2030, 2032);
    const int month = between(draft, 1, 12);
    const int day = between(draft, 1, 28);
    const char *iso = say(draft, "iso", "%d-%02d-%02d", year, month, day);
    cJSON_AddStringToObject(draft->expected, field, iso);
    if (between(draft, 0, 1))
        say(draft, field, "%s", iso);
    else
        say(draft, field, "%d %s %d", day, months[month - 1], year);
}

// Two or three of the choices.
static void draw_list(Draft *draft, const char *field, const char *const *choices, size_t count) {
    const size_t first = roll(&draft->seed, count);
    const char *const items[] = {choices[first], choices[(first + 1) % count],
                                 choices[(first + 3) % count]};
    const int length = between(draft, 2, 3);
    if (length == 2)
        say(draft, field, "%s and %s", items[0], items[1]);
    else
        say(draft, field, "%s, %s and %s", items[0], items[1], items[2]);
    cJSON_AddItemToObject(draft->expected, field, cJSON_CreateStringArray(items, length));
}

static const char *const people[] = {"Alfa Testperson",  "Bravo Sampleton", "Delta Mockford",
                                     "Echo Placeholder", "Foxtrot Dummy",   "Kilo Specimen",
                                     "Lima Fictional",   "Oscar Madeup",    "Sierra Standin",
                                     "Tango Notreal",    "Victor Examplar", "Zulu Pretend"};
static const char *const companies[] = {"Example Mills",  "Sample Freight",   "Mock Orchards",
                                        "Dummy Optics",   "Placeholder Labs", "Testcase Bakery",
                                        "Fictive Marine", "Specimen Tools"};

static void draw_crm(Draft *draft) {
    const char *name = PICK(draft, people);
    draw_text(draft, "name", name);
    say(draft, "email", "%c%d@example.com", *name | 0x20, between(draft, 10, 99));
    expect_word(draft, "email");
    draw_text(draft, "company", PICK(draft, companies));
    draw_integer(draft, "employees", between(draft, 5, 900));
    if (between(draft, 0, 3)) {
        const char *phone = say(draft, "phone", "555-01%02d", between(draft, 0, 99));
        say(draft, "call", "The phone number is %s.", phone);
        expect_word(draft, "phone");
    } else {
        say(draft, "call", "No phone number was given.");
        cJSON_AddNullToObject(draft->expected, "phone");
    }
}

static void draw_support(Draft *draft) {
    static const char *const products[] = {"MockPrint", "DemoRouter", "SampleCam", "TestPad",
                                           "DummyDrive"};
    static const char *const troubles[] = {"will not start", "keeps restarting", "gets very hot",
                                           "arrived cracked", "drops its connection"};
    static const char *const priorities[] = {"low", "medium", "high"};
    draw_integer(draft, "ticket", between(draft, 1000, 9999));
    draw_text(draft, "customer", PICK(draft, people));
    draw_text(draft, "product", PICK(draft, products));
    draw_text(draft, "priority", PICK(draft, priorities));
    draw_flag(draft, "wants_refund", "They ask for a refund.", "They want a repair, not a refund.");
    say(draft, "trouble", "%s", PICK(draft, troubles));
}

static void draw_sales(Draft *draft) {
    static const char *const currencies[][2] = {
        {"USD", "US dollars"}, {"EUR", "euros"}, {"GBP", "British pounds"}};
    static const char *const scanner[][2] = {{"proposal", "is at the proposal stage"},
                                             {"negotiation", "is in negotiation"},
                                             {"won", "has been won"},
                                             {"lost", "was lost"}};
    draw_text(draft, "company", PICK(draft, companies));
    const int thousands = between(draft, 1, 95);
    const int rest = 50 * between(draft, 0, 19);
    say(draft, "amount", "%d%s%03d", thousands, between(draft, 0, 1) ? "," : "", rest);
    cJSON_AddNumberToObject(draft->expected, "amount", 1000 * thousands + rest);
    const char *const *currency = PICK(draft, currencies);
    say(draft, "currency", "%s", currency[between(draft, 0, 1)]);
    cJSON_AddStringToObject(draft->expected, "currency", currency[0]);
    const char *const *stage = PICK(draft, scanner);
    say(draft, "stage", "%s", stage[1]);
    cJSON_AddStringToObject(draft->expected, "stage", stage[0]);
    draw_date(draft, "close_date");
}

static void draw_meetings(Draft *draft) {
    static const char *const topics[] = {"Budget review", "Hiring plan",  "Launch checklist",
                                         "Office move",   "Safety audit", "Supplier contracts"};
    draw_text(draft, "topic", PICK(draft, topics));
    draw_date(draft, "date");
    draw_integer(draft, "minutes", 15 * between(draft, 1, 6));
    draw_list(draft, "attendees", people, COUNT(people));
    draw_flag(draft, "online", "online, by video call", "in person, in room 4");
}

static void draw_onboarding(Draft *draft) {
    static const char *const roles[] = {"data analyst",  "web designer",    "bookkeeper",
                                        "test engineer", "product manager", "translator"};
    static const char *const equipment[] = {"laptop",   "monitor", "headset",
                                            "keyboard", "phone",   "webcam"};
    draw_text(draft, "name", PICK(draft, people));
    draw_text(draft, "role", PICK(draft, roles));
    draw_date(draft, "start_date");
    draw_flag(draft, "remote", "remotely", "at the office");
    draw_list(draft, "equipment", equipment, COUNT(equipment));
}

typedef struct {
    const char *name; // also that of its schema in data/schemas
    void (*draw)(Draft *draft);
    const char *task;
    const char *wordings[WORDINGS];
} Domain;

static const Domain domains[] = {
    {"crm",
     draw_crm,
     "Extract the contact from this note as JSON, with the fields name, email, company, employees "
     "and phone (null if there is none).",
     {"Met {name} of {company} at the fair. They have {employees} employees. Write to {email}. "
      "{call}",
      "New lead: {company}, {employees} employees. Our contact there is {name} ({email}). {call}",
      "{name} filled in the web form from {email}. {call} They work for {company}, which employs "
      "{employees} people.",
      "{company} has grown to {employees} staff and wants a demo in 2 weeks. Ask for {name}, whose "
      "address is {email}. {call}"}},
    {"support",
     draw_support,
     "Extract the ticket from this note as JSON, with the fields ticket, customer, product, "
     "priority and wants_refund.",
     {"Ticket {ticket}: {customer} says their {product} {trouble}. {wants_refund} Priority: "
      "{priority}.",
      "{customer} called about a {product} that {trouble}. I opened ticket {ticket} with "
      "{priority} priority. {wants_refund}",
      "This one is {priority} priority. The {product} that {customer} bought 3 weeks ago "
      "{trouble}. {wants_refund} See ticket #{ticket}.",
      "The {product} of {customer} {trouble}. {wants_refund} Filed as {priority} priority under "
      "number {ticket}."}},
    {"sales",
     draw_sales,
     "Extract the deal from this note as JSON, with the fields company, amount, currency, stage "
     "and close_date (YYYY-MM-DD).",
     {"The {company} deal, worth {amount} {currency}, {stage}. Its close date is {close_date}.",
      "Update on {company}: the deal {stage}. Value {amount} {currency}, close date {close_date}.",
      "After 3 calls, our offer of {amount} {currency} to {company} {stage}. Put {close_date} as "
      "the close date.",
      "Close date {close_date}. The customer is {company}, the sum is {amount} {currency}, and the "
      "deal {stage}."}},
    {"meetings",
     draw_meetings,
     "Extract the meeting from this note as JSON, with the fields topic, date (YYYY-MM-DD), "
     "minutes, attendees and online.",
     {"\"{topic}\" is on {date} and takes {minutes} minutes. {attendees} will attend {online}.",
      "Please book {minutes} minutes on {date} for {attendees}. The topic is \"{topic}\", and they "
      "meet {online}.",
      "{attendees} met {online} on {date}. They spent {minutes} minutes on \"{topic}\".",
      "Topic: {topic}. When: {date}, for {minutes} minutes. Where: {online}. Who: {attendees}."}},
    {"onboarding",
     draw_onboarding,
     "Extract the new hire from this note as JSON, with the fields name, role, start_date "
     "(YYYY-MM-DD), remote and equipment.",
     {"{name} joins as a {role} on {start_date} and will work {remote}. Please order: {equipment}.",
      "Our new {role} is {name}, working {remote} from {start_date}. Equipment needed: "
      "{equipment}.",
      "On {start_date} we welcome {name}. They will work {remote} as a {role}, and asked for this "
      "kit: {equipment}.",
      "To prepare for {name} ({role}): {equipment}. Their first day is {start_date}, and they work "
      "{remote}."}},
};

static void fill_in(Buffer *out, Str wording, const cJSON *words) {
    Str part;
    while (str_split(&wording, '{', &part)) {
        buffer_add(out, part);
        if (str_split(&wording, '}', &part)) {
            char *name = str_copy(part);
            buffer_add(out, str(cJSON_GetObjectItem(words, name)->valuestring));
            free(name);
        }
    }
}

static void print_prompt(Draft *draft, const Domain *domain, int number) {
    draft->expected = cJSON_CreateObject();
    draft->words = cJSON_CreateObject();
    domain->draw(draft);
    Buffer text = buffer_make(MIB);
    buffer_addf(&text, "%s\n\nNote: ", domain->task);
    fill_in(&text, str(domain->wordings[number % WORDINGS]), draft->words);

    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "id", say(draft, "id", "%s-%02d", domain->name, number));
    cJSON_AddStringToObject(line, "domain", domain->name);
    cJSON_AddStringToObject(line, "prompt", buffer_text(&text));
    cJSON_AddItemToObject(line, "expected", draft->expected);
    buffer_truncate(&text, 0);
    json_write_cjson(&text, line);
    puts(buffer_text(&text));
    buffer_free(&text);
    cJSON_Delete(line);
    cJSON_Delete(draft->words);
}

// The domains take turns, so that the first few prompts are a fair sample of all.
int main(void) {
    Draft draft = {.seed = SEED};
    for (int number = 1; number <= PROMPTS_PER_DOMAIN; number++)
        for (size_t i = 0; i < COUNT(domains); i++)
            print_prompt(&draft, &domains[i], number);
    return fflush(stdout) != 0;
}
