#include "formats/tau/metadata.h"

static char take_character(Text *text) {
    static const struct {
        const char *name;
        char character;
    } entities[] = {
        {"&amp;", '&'}, {"&lt;", '<'}, {"&gt;", '>'}, {"&quot;", '"'}, {"&apos;", '\''}};
    for (size_t i = 0; i < COUNT_OF(entities); i++)
        if (text_skip(text, text_of(entities[i].name)))
            return entities[i].character;
    char character = text->at[0];
    *text = text_from(*text, 1);
    return character;
}

void tau_metadata(Buffer *value, Text line, Text attribute) {
    value->count = 0;
    if (!text_skip_past(&line, attribute))
        return;
    bool is_literal = text_skip(&line, TEXT("<![CDATA["));
    size_t len = text_find(line, is_literal ? TEXT("]]>") : TEXT("</value>"));
    line = text_head(line, len == NOT_FOUND ? 0 : len);
    if (is_literal)
        buffer_set(value, line);
    while (!is_literal && line.len)
        buffer_add_byte(value, take_character(&line));
}
