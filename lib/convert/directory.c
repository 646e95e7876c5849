#include "convert/directory.h"

#include <dirent.h>
#include <errno.h>

/* The order of the bytes, but with runs of digits in the order of their values. */
static int compare_names(const char *a, const char *b) {
    while (*a && *b) {
        if (is_digit(*a) && is_digit(*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            size_t digits = strspn(a, "0123456789");
            size_t other_digits = strspn(b, "0123456789");
            int order = digits != other_digits ? ORDER(digits, other_digits) : memcmp(a, b, digits);
            if (order)
                return order;
            a += digits;
            b += digits;
        } else if (*a++ != *b++) {
            return ORDER((unsigned char)a[-1], (unsigned char)b[-1]);
        }
    }
    return ORDER((unsigned char)*a, (unsigned char)*b);
}

static int compare_entries(const void *left, const void *right) {
    const DirectoryEntry *a = left;
    const DirectoryEntry *b = right;
    int order = a->role != b->role ? ORDER(a->role, b->role) : compare_names(a->name, b->name);
    return order ? order : strcmp(a->name, b->name);
}

static const struct dirent *next_entry(DIR *stream) {
    errno = 0;
    return readdir(stream);
}

void directory_list(Directory *directory, const char *path, const Format *format) {
    Place place = {path, 0};
    directory->entries.count = 0;
    arena_clear(&directory->names);
    if (!format->role_of) {
        diag_error(place,
                   "this is a directory, and the format has no default file names; name the files");
        return;
    }
    DIR *stream = opendir(path);
    if (!stream) {
        diag_error(place, "cannot open: %s", strerror(errno));
        return;
    }
    for (const struct dirent *entry; (entry = next_entry(stream));) {
        Text name = text_of(entry->d_name);
        FileRole role = format->role_of(name);
        if (role != FILE_OTHER) {
            Text with_nul = arena_copy(&directory->names, (Text){name.at, name.len + 1});
            ARRAY_PUSH(directory->entries, (DirectoryEntry){with_nul.at, role});
        }
    }
    if (errno)
        diag_error(place, "cannot read: %s", strerror(errno));
    else if (directory->entries.count == 0)
        diag_error(place,
                   "expected files named %s in this directory, found none; name the files "
                   "themselves, or zcat compressed ones",
                   format->file_names);
    closedir(stream);
    ARRAY_SORT(directory->entries, compare_entries);
}

void directory_free(Directory *directory) {
    ARRAY_FREE(directory->entries);
    arena_free(&directory->names);
}
