# The Makefile's targets for checking: test, lint, bench, fuzz and coverage.

# These take half a minute or more each, so `make test` leaves them to `make test-long`.
LONG_TESTS = tests/formats.bats tests/install.bats tests/cuts.bats tests/damage.bats tests/faults.bats
TESTS = $(filter-out $(LONG_TESTS),$(wildcard tests/*.bats))

FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= $(shell cut -d ' ' -f 1 tests/fuzz/commands/*.txt | sort -u)
FUZZ_CC ?= clang
FUZZ_FLAGS = -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

# Programs that the tests and the benchmark run

HELPERS = $(BUILD)/helpers
FAULTY_SOURCES = lib/base/array.c lib/base/input.c lib/base/output.c lib/base/read_ahead.c
FAULTY_LIBRARY = $(FAULTY_SOURCES:%.c=$(BUILD)/faulty/%.o) $(BUILD)/tests/support/faults.o $(LIBRARY)

BENCH_PROGRAMS := $(patsubst tests/bench/%.c,$(HELPERS)/%,$(wildcard tests/bench/*.c))

$(BENCH_PROGRAMS): $(HELPERS)/%: $(BUILD)/tests/bench/%.o
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ -lm

$(HELPERS)/properties: $(BUILD)/tests/support/properties.o $(LIBRARY)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LDLIBS) -lm

$(HELPERS)/terminal: $(BUILD)/tests/support/terminal.o
	@mkdir -p $(@D)
	$(LINK) -o $@ $^

$(BUILD)/faulty/%.o: %.c $(BUILD)/flags $(HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -DFAULTY$(if $(findstring read_ahead,$<),_THREADS) -include tests/support/faults.h -c -o $@ $<

$(TOOLS:%=$(HELPERS)/faulty-%): $(HELPERS)/faulty-%: $(BUILD)/bin/%.o $(FAULTY_LIBRARY)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LDLIBS) -lm

test-programs: all $(BENCH_PROGRAMS) $(addprefix $(HELPERS)/,properties terminal $(TOOLS:%=faulty-%))

test-long: TESTS = $(LONG_TESTS)
test test-long: test-programs
	@PROFTSV_BIN="$(abspath $(BIN))" PROFTSV_HELPERS="$(abspath $(HELPERS))" \
		sh tests/support/bats.sh $(BATS_VERSION) $(TESTS)

bench: all $(BENCH_PROGRAMS)
	@PATH="$(abspath $(BIN)):$(abspath $(HELPERS)):$$PATH" bash tests/bench/bench.sh $(BENCH)

# Linters

$(BUILD)/tidy/%.ok: %.c $(HEADERS) .clang-tidy $(BUILD)/meanings.inc
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(LANGUAGE) 2> $@.log || { cat $@.log; exit 1; }
	@touch $@

lint: $(SOURCES:%.c=$(BUILD)/tidy/%.ok)
	clang-format --dry-run --Werror $(SOURCES) $(HEADERS)
	@$(CC) $(LANGUAGE) $(WARNINGS) -pedantic-errors -Werror -fsyntax-only $(SOURCES)
	sh tests/support/layers.sh
	shellcheck -x $(SCRIPTS)
	mandoc -T lint -W warning man/*
	@! mandoc -T lint man/* 2> /dev/null | grep -v 'referenced manual not found'

# One fuzzer holds all the tools, each with its main renamed.

FUZZ_OBJECTS = $(patsubst %.c,$(BUILD)/fuzz/%.o,$(LIBRARY_SOURCES) $(wildcard bin/*.c))

$(BUILD)/fuzz/%.o: %.c $(HEADERS)
	@mkdir -p $(@D)
	@$(FUZZ_CC) $(LANGUAGE) $(FUZZ_FLAGS) -DCONTAINED -include tests/fuzz/contain.h \
		-Dmain=$(notdir $*)_main -c -o $@ $<

$(BUILD)/fuzz/fuzzer: tests/fuzz/fuzzer.c $(FUZZ_OBJECTS)
	@$(FUZZ_CC) $(LANGUAGE) $(FUZZ_FLAGS) '-DTOOLS=$(foreach tool,$(TOOLS),X($(tool)))' -fsanitize=fuzzer -o $@ $^ -lm

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

fuzz-%: all $(BUILD)/fuzz/fuzzer
	@PATH="$(abspath $(BIN)):$$PATH" sh tests/fuzz/run.sh $(BUILD)/fuzz $* $(FUZZ_SECONDS)

coverage:
	rm -rf $(BUILD)/coverage
	$(MAKE) BUILD=$(BUILD)/coverage BIN=$(BUILD)/coverage/tools CC=gcc CFLAGS='-O0 --coverage' test
	sh tests/support/coverage.sh $(BUILD)/coverage
