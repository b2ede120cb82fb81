vld_home = $(INSTALL_ROOT)$(prefix)/share/vld
vld_bindir = $(INSTALL_ROOT)$(prefix)/bin

# PHP's own rule would run gen_stub.php, which downloads a parser, whenever a checkout leaves the stub the newer file.
$(srcdir)/vld_arginfo.h: ;

install: install-vld-command

# pecl sets PHP_PEAR_VERSION. It would drop the link and the execute bit, so there package.xml installs the command.
install-vld-command:
	@test -n "$$PHP_PEAR_VERSION" || $(MAKE) -s install-vld-files

# The command starts the PHP that the extension was built for. In PHP's own tree, that is the one being installed.
install-vld-files:
	@echo "Installing the vld command:       $(vld_bindir)/"
	@rm -rf "$(vld_home)/cli"
	@set -e; umask 022; \
	mkdir -p "$(vld_home)/bin" "$(vld_bindir)"; \
	cp -RL "$(srcdir)/cli" "$(vld_home)/cli"; \
	php="$(PHP_EXECUTABLE)"; \
	test -n "$(PHP_PECL_EXTENSION)" || php="$(bindir)/$(program_prefix)php$(program_suffix)"; \
	$(SED) "1s|/usr/bin/env php|$$php|" "$(srcdir)/bin/vld" >"$(vld_home)/bin/vld"; \
	chmod -R a+rX "$(vld_home)"; \
	chmod 755 "$(vld_home)/bin/vld"; \
	ln -sf ../share/vld/bin/vld "$(vld_bindir)/vld"

.PHONY: install-vld-command install-vld-files
