#include "render/tables/ranks.h"

#include "base/display.h"
#include "render/write/wording.h"

void say_roles(Buffer *out, const RunBasis *basis, SomeRoles roles) {
    if (basis->roles == 1)
        say(out, "the run");
    else
        say(out, "role %zu", roles.first);
    if (roles.count > 1)
        say(out, " and %zu more role%s", roles.count - 1, plural(roles.count - 1));
}

/* A pattern with a semicolon would be taken for a path, and no pattern can be typed with a control
 * character, so a star stands for these. It does for a quote too, which would end the argument. */
void say_map_command(Buffer *out, const RunBasis *basis, size_t role, Text path) {
    say(out, "  rankmap");
    if (basis->roles > 1)
        say(out, " --role %zu", role);
    say(out, " --match '");
    Text name = name_decode(out, path_name(path));
    for (char *byte = out->items + out->count - name.len; byte < out->items + out->count; byte++)
        if (*byte == '\'' || *byte == ';')
            *byte = '*';
    display_star_controls(out, out->count - name.len);
    say(out, "'\n");
}

void say_comm_list(Buffer *out, const RunBasis *basis) {
    size_t count = basis->comm_regions;
    if (count == 0) {
        say_comm_briefly(out, basis);
        return;
    }
    say(out, "%zu region%s taken for communication by name (--comm and --work change that)%s\n",
        count, count == 1 ? " was" : "s were",
        count > LARGEST_COMM_REGIONS ? ". The largest:" : ":");
    for (size_t i = 0; i < count && i < LARGEST_COMM_REGIONS; i++)
        say(out, "  %5.1f%%  %s\n", basis->largest_comm[i].pct, NAME(basis->largest_comm[i].path));
}

void say_comm_briefly(Buffer *out, const RunBasis *basis) {
    if (basis->comm_regions == 0) {
        say(out, "No region was taken for communication.\n");
        return;
    }
    say(out, "Taken for communication, not work: %s", NAME(basis->largest_comm[0].path));
    if (basis->comm_regions > 1)
        say(out, " and %zu more", basis->comm_regions - 1);
    say(out, ".\n");
}

Buffer basis_caveats(const RunBasis *basis) {
    Buffer caveats = {0};
    if (basis->ranks == 1) {
        say(&caveats, "there is only one rank, and nothing to compare it with; convert the reports "
                      "of all ranks\n");
    } else if (basis->missing_ranks) {
        say(&caveats, "rank %d", basis->first_missing);
        if (basis->missing_ranks > 1)
            say(&caveats, " and %zu more", basis->missing_ranks - 1);
        say(&caveats,
            " %s missing, so this holds only for the %zu ranks that were read; convert the reports "
            "of all ranks\n",
            basis->missing_ranks > 1 ? "are" : "is", basis->ranks);
    }
    if (basis->hiding_waits.count) {
        say(&caveats, "in ");
        say_roles(&caveats, basis, basis->hiding_waits);
        say(&caveats,
            " communication is under 1%% of the time, so waits are probably hidden in the "
            "work, and efficiencies are only upper bounds; name them with --comm\n");
    }
    return caveats;
}

void say_caveats(Buffer *out, Buffer caveats) {
    Parts lines = parts_of(buffer_text(&caveats), '\n');
    for (Text line; parts_next(&lines, &line) && line.len;) {
        say(out, "Caution: ");
        buffer_add(out, line);
        say(out, ".\n");
    }
    ARRAY_FREE(caveats);
}
