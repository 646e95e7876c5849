#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "convert/files/sources.h"

int compare_names(const char *a, const char *b) {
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
    const char *a = ((const Text *)left)->at;
    const char *b = ((const Text *)right)->at;
    int order = compare_names(a, b);
    return order ? order : strcmp(a, b);
}

static const struct dirent *next_entry(DIR *stream) {
    errno = 0;
    return readdir(stream);
}

bool directory_list(Directory *directory, const char *path) {
    DIR *stream = opendir(path);
    if (!stream) {
        diag_error((Place){path, 0}, "cannot open: %s", strerror(errno));
        return false;
    }
    for (const struct dirent *entry; (entry = next_entry(stream));) {
        size_t len = strlen(entry->d_name);
        if (entry->d_name[0] != '.')
            ARRAY_PUSH(
                directory->names,
                text_head(arena_copy(&directory->texts, (Text){entry->d_name, len + 1}), len));
    }
    int error = errno;
    closedir(stream);
    if (error)
        diag_error((Place){path, 0}, "cannot read: %s", strerror(error));
    ARRAY_SORT(directory->names, compare_entries);
    return !error;
}

void directory_free(Directory *directory) {
    ARRAY_FREE(directory->names);
    arena_free(&directory->texts);
}

PathType path_type(const char *path) {
    struct stat status;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0)
        return PATH_OTHER;
    if (S_ISDIR(status.st_mode))
        return PATH_DIRECTORY;
    return S_ISREG(status.st_mode) ? PATH_FILE : PATH_OTHER;
}

bool is_symbolic_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

const char *path_join(Arena *arena, Text directory, Text name) {
    char *path = arena_allocate(arena, directory.len + name.len + 2);
    *put_text(put_text(put_text(path, directory), TEXT("/")), name) = '\0';
    return path;
}

Text without_trailing_slashes(Text path) {
    while (path.len > 1 && text_ends(path, TEXT("/")))
        path.len--;
    return path;
}

bool is_backup(Text name) {
    bool has_ending =
        text_has(name, TEXT(".")) &&
        text_is_among(text_last_part(name, '.'), TEXT("bak BAK backup orig old save swp"));
    return has_ending || text_ends(name, TEXT("~")) ||
           (text_starts(name, TEXT("#")) && text_ends(name, TEXT("#")));
}
