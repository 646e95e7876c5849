#include <ctype.h>
#include <strings.h>

#include "render/gnuplot/gnuplot.h"
#include "render/write/wording.h"

typedef struct {
    const char *extension, *terminal;
    double pixels_per_unit;
    int font_size; /* which makes text of the same size in each */
} Picture;

static const Picture pictures[] = {
    {".png", "pngcairo", 1, 11},
    {".svg", "svg background 'white'", 1, 14},
    {".pdf", "pdfcairo", 128, 12},
};

static const Picture *picture_for(const char *file) {
    const char *extension = strrchr(file, '.');
    for (size_t i = 0; extension && i < COUNT_OF(pictures); i++)
        if (strcasecmp(extension, pictures[i].extension) == 0)
            return &pictures[i];
    return NULL;
}

bool script_can_make(const char *file) {
    return picture_for(file) != NULL;
}

void script_begin(const Script *script) {
    Output *out = script->out;
    if (!script->file) {
        say(&out->text, "set terminal dumb noenhanced nofeed size %d,26\n", TEXT_COLUMNS);
        output_line(out, TEXT("set tics scale 0\nset print '-'"));
        return;
    }
    const Picture *picture = picture_for(script->file);
    say(&out->text, "set terminal %s noenhanced size %g,%g font 'sans,%d'\n", picture->terminal,
        script->width / picture->pixels_per_unit, script->height / picture->pixels_per_unit,
        picture->font_size);
    /* A name that starts with '|' would be a command. */
    say(&out->text, "set output \"%s", script->file[0] == '/' ? "" : "./");
    script_add_string(script, text_of(script->file));
    output_line(
        out, TEXT("\"\nset palette defined (0 '#440154', 1 '#31688e', 2 '#35b779', 3 '#fde725')"));
}

/* gnuplot runs backquotes inside double quotes, and its rule for single quotes fails on a leading
 * quote, so special characters are written as octal escapes. gnuplot 6 reads three digits of an
 * escape and gnuplot 5 may read four, so a digit that follows an escape is escaped too. The string
 * may be in several parts, which is why the script's own text is searched for that escape. */
void script_add_string(const Script *script, Text text) {
    Buffer *out = &script->out->text;
    for (size_t i = 0; i < text.len; i++) {
        unsigned char byte = (unsigned char)text.at[i];
        bool follows_escape = out->count >= 4 && out->items[out->count - 4] == '\\' &&
                              is_digit(out->items[out->count - 3]);
        bool is_plain = byte >= 0x80 || isalnum(byte) || (byte && strchr(" _-+.,:/()[]%", byte));
        if (is_plain && !(follows_escape && is_digit(text.at[i])))
            buffer_add_byte(out, text.at[i]);
        else
            say(out, "\\%03o", byte);
    }
}

void say_axis_name(Buffer *out, const Axis *axis) {
    name_display(out, axis->label);
    if (axis->unit.len)
        say(out, " (%s)", NAME(axis->unit));
}

void script_add_axis_name(const Script *script, const Axis *axis) {
    Buffer name = {0};
    say_axis_name(&name, axis);
    script_add_string(script, buffer_text(&name));
    ARRAY_FREE(name);
}

size_t script_count_lines(Text text, size_t columns) {
    size_t count = 0;
    for (; text.len; count++)
        take_line(&text, columns);
    return count;
}

void script_add_lines(const Script *script, Text text, size_t columns) {
    while (text.len) {
        script_add_string(script, take_line(&text, columns));
        buffer_add(&script->out->text, text.len ? TEXT("\\n") : TEXT(""));
    }
}

void script_print(const Script *script, Buffer *line) {
    say(&script->out->text, "print \"");
    script_add_string(script, buffer_text(line));
    output_line(script->out, TEXT("\""));
    ARRAY_FREE(*line);
}

/* A tic's label is a format, in which a percent sign is doubled. */
void script_add_tic(const Script *script, Text label) {
    Parts parts = parts_of(label, '%');
    for (Text part; parts_next(&parts, &part);) {
        script_add_string(script, part);
        buffer_add(&script->out->text, parts.done ? TEXT("") : TEXT("%%"));
    }
}
