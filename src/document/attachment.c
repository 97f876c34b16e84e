#include "document/attachment.h"

void attachments_add(Attachments *list, Attachment attachment) {
    attachment.name = xstrdup(attachment.name);
    attachment.text.data = str_copy(attachment.text);
    LIST_PUSH(*list, attachment);
}

void attachments_remove(Attachments *list, size_t index) {
    Attachment *item = &list->items[index];
    free((char *)item->name);
    free((char *)item->text.data);
    LIST_REMOVE(*list, index);
}

void attachments_free(Attachments *list) {
    while (list->count)
        attachments_remove(list, list->count - 1);
    free(list->items);
    *list = (Attachments){0};
}
