#include "render/rank_phrases.h"

#include "base/display.h"
#include "render/phrases.h"
#include "stream/name.h"

enum { RANK_LIST_ROOM = 20, LISTED_NAME_ROOM = 88 };

void phrase_run(Buffer *out, Text label) {
    if (name_display(out, label).len)
        buffer_add(out, TEXT(": "));
}

void phrase_roles(Buffer *out, const RunBasis *basis, SomeRoles roles) {
    if (basis->roles == 1)
        buffer_add(out, TEXT("the run"));
    else
        buffer_format(out, "role %zu", roles.first);
    if (roles.count > 1)
        buffer_format(out, " and %zu more role%s", roles.count - 1, plural(roles.count - 1));
}

int time_places(double largest) {
    return largest >= 100 ? 1 : largest >= 10 ? 2 : places_for(largest, true);
}

void phrase_time(Buffer *out, const char *before, double seconds) {
    seconds = as_printed(seconds);
    int places = seconds == 0 ? 0 : seconds >= 10 ? 1 : seconds >= 1 ? 2 : time_places(seconds);
    buffer_format(out, "%s%.*f s", before, places, seconds);
}

void phrase_rank_list(Buffer *out, Text list) {
    size_t comma = text_find_last(text_head(list, RANK_LIST_ROOM), TEXT(","));
    bool is_cut = list.len > RANK_LIST_ROOM + 3 && comma != NOT_FOUND;
    buffer_add(out, is_cut ? text_head(list, comma + 1) : list);
    buffer_add(out, is_cut ? TEXT("...") : TEXT(""));
}

/* A pattern with a semicolon would be taken for a path, and no pattern can be typed with a control
 * character, so a star stands for these. It does for a quote too, which would end the argument. */
void phrase_map_command(Buffer *out, const RunBasis *basis, size_t role, Text path) {
    buffer_add(out, TEXT("  rankmap"));
    if (basis->roles > 1)
        buffer_format(out, " --role %zu", role);
    buffer_add(out, TEXT(" --match '"));
    Text name = name_decode(out, path_name(path));
    for (char *byte = out->items + out->count - name.len; byte < out->items + out->count; byte++)
        if (*byte == '\'' || *byte == ';' || is_control(*byte))
            *byte = '*';
    buffer_add(out, TEXT("'\n"));
}

static void add_short_name(Buffer *out, Text path) {
    Text name = name_display(out, path_name(path));
    if (display_width(name) > LISTED_NAME_ROOM) {
        buffer_extend_to(out, text_end(display_head(name, LISTED_NAME_ROOM - 3)));
        buffer_add(out, TEXT("..."));
    }
}

void phrase_comm_list(Buffer *out, const RunBasis *basis) {
    size_t count = basis->comm_regions;
    if (count == 0) {
        phrase_comm_briefly(out, basis);
        return;
    }
    buffer_format(
        out, "%zu region%s taken for communication by name (--comm and --work change that)%s\n",
        count, count == 1 ? " was" : "s were",
        count > LARGEST_COMM_REGIONS ? ". The largest:" : ":");
    for (size_t i = 0; i < count && i < LARGEST_COMM_REGIONS; i++) {
        buffer_format(out, "  %5.1f%%  ", basis->largest_comm[i].pct);
        add_short_name(out, basis->largest_comm[i].path);
        buffer_add_byte(out, '\n');
    }
}

void phrase_comm_briefly(Buffer *out, const RunBasis *basis) {
    if (basis->comm_regions == 0) {
        buffer_add(out, TEXT("No region was taken for communication.\n"));
        return;
    }
    buffer_add(out, TEXT("Taken for communication, not work: "));
    add_short_name(out, basis->largest_comm[0].path);
    if (basis->comm_regions > 1)
        buffer_format(out, " and %zu more", basis->comm_regions - 1);
    buffer_add(out, TEXT(".\n"));
}

void basis_caveats(Buffer *caveats, const RunBasis *basis) {
    if (basis->ranks == 1) {
        buffer_add(caveats, TEXT("there is only one rank, and nothing to compare it with; convert "
                                 "the reports of all ranks\n"));
    } else if (basis->missing_ranks) {
        buffer_format(caveats, "rank %d", basis->first_missing);
        if (basis->missing_ranks > 1)
            buffer_format(caveats, " and %zu more", basis->missing_ranks - 1);
        buffer_format(caveats,
                      " %s missing, so this holds only for the %zu ranks that were read; "
                      "convert the reports of all ranks\n",
                      basis->missing_ranks > 1 ? "are" : "is", basis->ranks);
    }
    if (basis->hiding_waits.count) {
        buffer_add(caveats, TEXT("in "));
        phrase_roles(caveats, basis, basis->hiding_waits);
        buffer_add(
            caveats,
            TEXT(" communication is under 1% of the time, so waits are probably hidden in "
                 "the work, and efficiencies are only upper bounds; name them with --comm\n"));
    }
}

void phrase_caveats(Buffer *out, Buffer *caveats) {
    Parts lines = parts_of(buffer_text(caveats), '\n');
    for (Text line; parts_next(&lines, &line) && line.len;) {
        buffer_add(out, TEXT("Caution: "));
        buffer_add(out, line);
        buffer_add(out, TEXT(".\n"));
    }
    ARRAY_FREE(*caveats);
}
