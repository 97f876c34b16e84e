#include "document/office/docx_numbering.h"

#include "document/writer.h"

static const char *value_of(const xmlNode *parent, const char *name) {
    return xml_attribute(xml_child(parent, name), "val");
}

static const xmlNode *at_level(const xmlNode *parent, const char *name, size_t level) {
    const char digit[] = {(char)('0' + level), '\0'};
    return xml_child_with(parent, name, "ilvl", digit);
}

static const xmlNode *format_of(const xmlNode *list, const Counter *counter, size_t level) {
    const xmlNode *own = xml_child(at_level(list, "lvlOverride", level), "lvl");
    return own ? own : at_level(counter->definition, "lvl", level);
}

static long start_of(const xmlNode *list, const Counter *counter, size_t level) {
    const size_t usual =
        xml_attribute_count(xml_child(format_of(list, counter, level), "start"), "val", 1);
    return (long)xml_attribute_count(
        xml_child(at_level(list, "lvlOverride", level), "startOverride"), "val", usual);
}

static const xmlNode *definition_of(const xmlNode *root, const xmlNode *list) {
    const xmlNode *definition =
        xml_child_with(root, "abstractNum", "abstractNumId", value_of(list, "abstractNumId"));
    const char *style = value_of(definition, "numStyleLink");
    XML_EACH(other, style ? root : NULL, "abstractNum") {
        if (xml_child_with(other, "styleLink", "val", style))
            return other;
    }
    return definition;
}

// Lists with one definition count on from each other, unless one overrides the start.
static Counter *counter_of(Numbering *numbering, const xmlNode *definition) {
    for (size_t i = 0; i < numbering->counters.count; i++)
        if (numbering->counters.items[i].definition == definition)
            return &numbering->counters.items[i];
    LIST_PUSH(numbering->counters, (Counter){.definition = definition});
    return &numbering->counters.items[numbering->counters.count - 1];
}

static char style_of(const xmlNode *format) {
    static const char *const names[] = {"alowerLetter", "AupperLetter", "ilowerRoman",
                                        "IupperRoman"};
    for (size_t i = 0; i < COUNT(names); i++)
        if (str_is(str(value_of(format, "numFmt")), names[i] + 1))
            return names[i][0];
    return '1';
}

static void add_label(const xmlNode *list, const Counter *counter, size_t level, Buffer *label) {
    const xmlNode *format = format_of(list, counter, level);
    if (str_is(str(value_of(format, "numFmt")), "bullet")) {
        buffer_add_char(label, '-');
        return;
    }
    for (const char *c = str(value_of(format, "lvlText")).data; *c; c++) {
        if (*c != '%' || c[1] < '1' || c[1] > '9') {
            buffer_add_char(label, *c);
            continue;
        }
        const size_t named = (size_t)(*++c - '1');
        if (str_is(str(value_of(format_of(list, counter, named), "numFmt")), "none"))
            continue;
        writer_add_number(
            label,
            counter->started[named] ? counter->counts[named] : start_of(list, counter, named),
            style_of(xml_child(format, "isLgl") ? NULL : format_of(list, counter, named)));
    }
}

bool numbering_next(Numbering *numbering, const char *id, size_t level, Buffer *label) {
    const xmlNode *list = xml_child_with(numbering->root, "num", "numId", id);
    const xmlNode *definition = definition_of(numbering->root, list);
    if (!definition || level >= NUMBERING_LEVELS)
        return false;
    Counter *counter = counter_of(numbering, definition);
    if (!strings_has(&numbering->used, str(id))) {
        strings_add(&numbering->used, str(id));
        for (size_t i = level; i < NUMBERING_LEVELS; i++)
            if (xml_child(at_level(list, "lvlOverride", i), "startOverride"))
                counter->started[i] = false;
    }
    counter->counts[level] =
        counter->started[level] ? counter->counts[level] + 1 : start_of(list, counter, level);
    for (size_t i = level; i < NUMBERING_LEVELS; i++)
        counter->started[i] = i == level;
    add_label(list, counter, level, label);
    return true;
}

void numbering_free(Numbering *numbering) {
    free(numbering->counters.items);
    strings_free(&numbering->used);
}
