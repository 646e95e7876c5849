# GNU make. `make` needs only a C11 compiler; `make help` lists the rest.

CFLAGS ?= -O2
CHROMIUM ?= chromium
PREFIX ?= /usr/local
BINDIR = $(PREFIX)/bin
MANDIR = $(PREFIX)/share/man
COMPLETIONDIR = $(PREFIX)/share/bash-completion/completions

# A second build, as with a sanitizer, sets both of these to somewhere else.
BUILD = .build
BIN = bin

BATS_VERSION = 1.13.0
VERSION = $(shell sed -n 's/.*PROFTSV_VERSION "\([0-9].*\)"$$/\1/p' lib/cli/cli.h)

LANGUAGE = -std=c11 -D_POSIX_C_SOURCE=200809L -D_FILE_OFFSET_BITS=64 -pthread -Ilib -I$(BUILD)
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
# These let the linker leave out unused functions, such as the readers of other formats.
SECTIONS = -ffunction-sections -fdata-sections
UNUSED := $(if $(filter Darwin,$(shell uname)),-dead_strip,--gc-sections)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(SECTIONS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) -Wl,$(UNUSED) $(LDFLAGS)

TOOLS := $(notdir $(basename $(wildcard bin/*.c)))
PAGES := $(notdir $(wildcard man/*.[157]))
LIBRARY_SOURCES := $(wildcard lib/*/*.c lib/*/*/*.c)
SOURCES := $(LIBRARY_SOURCES) $(wildcard bin/*.c tests/*/*.c)
HEADERS := $(wildcard lib/*/*.h lib/*/*/*.h tests/*/*.h)
SCRIPTS := $(wildcard .ci/run lib/*/*.sh tests/*.bats tests/*.bash tests/*/*.sh tests/*/*/*.sh tests/*/*.bash)
OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/%.o)
LIBRARY = $(BUILD)/libproftsv.a

.PHONY: all help demo test test-long test-programs lint bench fuzz coverage picture install uninstall dist clean FORCE
.DELETE_ON_ERROR:

all: $(TOOLS:%=$(BIN)/%)

help:
	@echo 'make            build the tools in bin/'
	@echo 'make demo       build, and show the table and the findings of a small run'
	@echo 'make test       run the tests (TESTS=tests/NAME.bats for some)'
	@echo 'make test-long  run the slow tests: cut and damaged reports, failing systems, and installing'
	@echo 'make lint       check the code, the scripts and the pages'
	@echo 'make bench      measure speed and memory (DRHOOK_PERL=script to compare with it)'
	@echo 'make fuzz       fuzz each reader with clang (FUZZ_SECONDS=600 each)'
	@echo 'make coverage   list the lines of lib that the tests do not reach'
	@echo 'make picture    draw the picture in the README, with Chromium'
	@echo 'make install    install under PREFIX (also uninstall)'
	@echo 'make dist       make a tarball (also clean)'

# Changes when the flags do, so that objects made with other flags are not reused.
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@echo '$(subst ','\'',$(COMPILE) $(LDFLAGS))' > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# The table of meanings is built in, with each line as a string.
$(BUILD)/meanings.inc: lib/analysis/meanings/meanings.tsv
	@mkdir -p $(@D)
	@while IFS= read -r row; do \
		case $$row in *[\"\\]*) echo "$<: no quote or backslash may be in: $$row" >&2; exit 1;; esac; \
		printf '"%s",\n' "$$row"; \
	done < $< > $@

$(BUILD)/lib/analysis/meanings/table.o $(BUILD)/fuzz/lib/analysis/meanings/table.o: $(BUILD)/meanings.inc

# A tool takes from an archive only what it uses. Members are appended, as several share a name.
$(LIBRARY): $(OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(TOOLS:%=$(BIN)/%): $(BIN)/%: $(BUILD)/bin/%.o $(LIBRARY)
	@mkdir -p $(@D)
	@echo 'link $@'
	@$(LINK) -o $@ $^ $(LDLIBS) -lm

-include $(SOURCES:%.c=$(BUILD)/%.d)

demo: all
	cat tests/data/drhook/wall12/drhook.* | $(BIN)/drhook2tsv | $(BIN)/statsum --threshold 0.1 --table
	@echo
	$(BIN)/profreport tests/data/drhook/wall12 | sed '/^Largest regions/,$$d'

$(BUILD)/completions/%: $(BIN)/% lib/cli/completion.sh
	@mkdir -p $(@D)
	@sh lib/cli/completion.sh $< > $@

# The README's picture. Chromium refuses to keep its sandbox when it runs as root.
picture: all
	$(BIN)/profreport --html tests/data/drhook/wall12 > $(BUILD)/report.html
	$(CHROMIUM) --headless --disable-gpu --disable-background-networking --hide-scrollbars \
		$$([ "$$(id -u)" != 0 ] || echo --no-sandbox) --user-data-dir=$(BUILD)/chromium \
		--window-size=760,625 --screenshot=tests/data/report.png $(BUILD)/report.html

install: all $(TOOLS:%=$(BUILD)/completions/%)
	mkdir -p "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(COMPLETIONDIR)"
	install -m 644 $(TOOLS:%=$(BUILD)/completions/%) "$(DESTDIR)$(COMPLETIONDIR)"
	install -m 755 $(TOOLS:%=$(BIN)/%) "$(DESTDIR)$(BINDIR)"
	for section in 1 5 7; do \
		mkdir -p "$(DESTDIR)$(MANDIR)/man$$section" && \
		install -m 644 man/*.$$section "$(DESTDIR)$(MANDIR)/man$$section" || exit; \
	done

uninstall:
	for tool in $(TOOLS); do rm -f "$(DESTDIR)$(BINDIR)/$$tool" "$(DESTDIR)$(COMPLETIONDIR)/$$tool" || exit; done
	for page in $(PAGES); do rm -f "$(DESTDIR)$(MANDIR)/man$${page##*.}/$$page" || exit; done

dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/proftsv-$(VERSION)/bin
	cp -R Makefile README.md lib man tests .ci .clang-format .clang-tidy .gitignore \
		$(BUILD)/dist/proftsv-$(VERSION)
	cp bin/*.c $(BUILD)/dist/proftsv-$(VERSION)/bin
	tar -C $(BUILD)/dist -czf proftsv-$(VERSION).tar.gz proftsv-$(VERSION)

clean:
	rm -rf $(BUILD) $(TOOLS:%=$(BIN)/%) proftsv-*.tar.gz

include tests/checks.mk
