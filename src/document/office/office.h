// Documents that are zip archives of XML: Office Open XML, OpenDocument and EPUB.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Appends the text. The kind is known by what the archive holds, whatever its name.
bool office_to_text(Str bytes, Buffer *out, Error *error);
