/* The pieces of HTML that a page and its pictures share. */
#ifndef FINDINGS_PAGE_HTML_H
#define FINDINGS_PAGE_HTML_H

#include "analysis/balance/map.h"
#include "render/write/table.h"
#include "render/write/wording.h"

/* Appends text so that it stays text, in an element or in a quoted attribute. */
void html_add_text(Buffer *out, Text text);

/* The same for the name at the end of a path. A huge one is cut short, to bound a page's size. */
#define HTML_NAME(path) (html_name(path).text)
Phrase html_name(Text path);

/* The same where it may take several lines, which then break where its parts meet. */
void html_add_breaking_name(Buffer *out, Text path);

/* "on 12 ranks" in small type, if those are fewer than all. */
void html_add_coverage(Buffer *out, double ranks, double all);

/* An element with this text, or nothing if that is empty. `tag` may have attributes. */
void html_add_element(Buffer *out, const char *tag, Text text);

void html_add_command(Buffer *out, Text command);
void html_add_table(Buffer *out, const Table *table);

/* Pictures have no coordinates of their own. Lengths are percentages of the room that the page has
 * for them, and text keeps its size. */
typedef struct {
    double x, y, width, height;
} Box;

/* The box as attributes. */
Phrase svg_box(Box box);

/* A rectangle, and the format of its tooltip. */
void svg_add_rect(Buffer *out, const char *style, Box box, const char *format, ...) PRINTF_LIKE(4);

/* A name within a box, which a browser shortens to fit, or hides. */
void svg_add_label(Buffer *out, Box box, Text path);

/* An entry of a legend. */
void html_add_key(Buffer *out, const char *style, const char *meaning);

/* The style sheet. */
void add_style(Buffer *out);

/* A run's times in blocks of ranks, so that a picture has a bounded size at any number of ranks. */

/* Ranks that are drawn together. */
typedef struct {
    const RunMatrix *run;
    const RankTimes *ranks;
    size_t count;
    size_t width; /* of the grid, or 0 for one row */
} Canvas;

/* This stands for a region, and means all of a rank's work. */
enum { ALL_WORK = -1 };

/* The caller frees the values. */
MapPicture picture_of(Canvas canvas, int64_t region);

/* "rank 7" or "ranks 8 to 15", for the places from `first` to before `end`. */
Phrase places_phrase(Canvas canvas, size_t first, size_t end);

/* Draws a picture, in shades from its least value to its greatest. Row 0 is at the
 * bottom. */
void draw_shaded_blocks(Buffer *out, Canvas canvas, const MapPicture *picture);

/* The shades in a row, between two texts that the caller appends. */
void draw_shades(Buffer *out);

#endif
