# libermcheck, and the ways in which it and the tool leave the checkout: docs/install.md.
VERSION := $(shell sed -n 's/.*define ERMCHECK_VERSION "\(.*\)"/\1/p' include/ermcheck/ermcheck.h)
SONAME  := libermcheck.so.0
PREFIX  ?= /usr/local
LIBDIR  ?= $(PREFIX)/lib

# src/library/ runs the tool's own commands, and stands in for the files that face the terminal.
COMMAND_SOURCES := $(filter-out $(addprefix src/cli/,main.c terminal.c progress.c),$(CLI))
$(foreach f,release sanitized,$(eval build/$(f)/libermcheck.a: $(COMMAND_SOURCES:%.c=build/$(f)/%.o)))

# One object, with all that the interface reaches, and no other global name.
build/lib/ermcheck.o: build/release/src/library/run.o build/release/libermcheck.a
	@mkdir -p $(@D) && $(LD) -r --strip-debug $^ -o $@ && objcopy --localize-hidden $@
build/lib/libermcheck.a: build/lib/ermcheck.o
	@rm -f $@ && $(AR) rcs $@ $<
# It is never unloaded: a thread that ends later calls it to free its pools.
build/lib/$(SONAME): build/lib/ermcheck.o
	@echo '  LD    $@' && $(CC) $(LDFLAGS) -shared -Wl,-soname,$(SONAME),-z,defs,-z,nodelete $< $(LIBS) -o $@

build/ermcheck.1: build/ermcheck packaging/manual.awk include/ermcheck/ermcheck.h
	@awk -v tool=$< -v version=$(VERSION) -f packaging/manual.awk > $@

INSTALLED := build/ermcheck build/lib/libermcheck.a build/lib/$(SONAME) build/ermcheck.1
TO_PREFIX  = "$(DESTDIR)$(PREFIX)"
TO_LIBDIR  = "$(DESTDIR)$(LIBDIR)"

.PHONY: install uninstall dist deb check-install bench-library
install: $(INSTALLED)
	@case "$(PREFIX)/" in /*) ;; *) echo 'PREFIX must be an absolute path.' >&2; exit 1 ;; esac
	@install -Ds build/ermcheck -t $(TO_PREFIX)/bin
	@install -Ds -m644 build/lib/$(SONAME) -t $(TO_LIBDIR)
	@ln -sf $(SONAME) $(TO_LIBDIR)/libermcheck.so
	@install -m644 build/lib/libermcheck.a -t $(TO_LIBDIR)
	@install -D -m644 packaging/ermcheck.pc -t $(TO_LIBDIR)/pkgconfig
	@sed -i -e 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR:$(PREFIX)/%=$${prefix}/%)|' \
	  -e 's|@VERSION@|$(VERSION)|; s|@LIBS@|$(LIBS)|' $(TO_LIBDIR)/pkgconfig/ermcheck.pc
	@install -D -m644 include/ermcheck/*.h -t $(TO_PREFIX)/include/ermcheck
	@install -D -m644 build/ermcheck.1 -t $(TO_PREFIX)/share/man/man1
	@install -D -m644 packaging/completion.bash $(TO_PREFIX)/share/bash-completion/completions/ermcheck
	@install -D -m644 README.md CHANGELOG.md LICENSE -t $(TO_PREFIX)/share/doc/ermcheck
	@install -D -m644 docs/*.md -t $(TO_PREFIX)/share/doc/ermcheck/docs
	@install -D -m644 examples/*.* -t $(TO_PREFIX)/share/doc/ermcheck/examples
	@echo "Installed in $(DESTDIR)$(PREFIX)."

uninstall:
	@rm -f $(TO_PREFIX)/bin/ermcheck $(TO_PREFIX)/share/man/man1/ermcheck.1 \
	  $(TO_PREFIX)/share/bash-completion/completions/ermcheck \
	  $(addprefix $(TO_LIBDIR)/,$(SONAME) libermcheck.so libermcheck.a pkgconfig/ermcheck.pc)
	@rm -rf $(TO_PREFIX)/include/ermcheck $(TO_PREFIX)/share/doc/ermcheck

ARCHIVE := build/ermcheck-$(VERSION).tar.gz
dist:
	@[ -e .git ] || { echo 'make dist needs a git checkout.' >&2; exit 1; }
	@git diff --quiet HEAD || echo 'The archive is of the last commit, without your changes.' >&2
	@mkdir -p build && git archive --format=tar.gz --prefix=ermcheck-$(VERSION)/ -o $(ARCHIVE).new HEAD
	@mv $(ARCHIVE).new $(ARCHIVE) && echo 'Wrote $(ARCHIVE).'

deb: $(INSTALLED)
	@rm -rf build/deb
	@umask 022 && $(MAKE) -s -f make/build.mk install DESTDIR=build/deb/debian/ermcheck PREFIX=/usr \
	  LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH) >/dev/null
	@packaging/deb.sh build/deb $(VERSION)

check-install:
	@tests/install/check.sh $(or $(EXPECT),proved)

build/bench/library: build/release/tests/bench/library.o build/lib/libermcheck.a
	@mkdir -p $(@D) && $(CC) $^ $(LIBS) -o $@
bench-library: build/bench/library build/ermcheck
	@$< build/ermcheck
