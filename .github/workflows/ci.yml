name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.command }}
    runs-on: ubuntu-latest
    # Debian 12 decides the system PHP (8.2) and the version of clang-format.
    container: debian:12
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        command:
          - tools/test
          - tools/lint
          - tools/matrix 8.0
          - tools/matrix 8.1
          - tools/matrix 8.5
          - tools/matrix 8.6
          - tools/matrix 8.4-debian
          - tools/matrix 8.4 8.4-shared asan
    steps:
      - name: Install what the actions need
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates curl git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ${{ matrix.command }}

  # What Debian and conda-forge do not have. These machines lack the corpora and some tools, so more tests skip.
  elsewhere:
    name: PHP ${{ matrix.php }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-latest, php: '8.3'}
          - {os: macos-latest, php: '8.5'}
    steps:
      - uses: actions/checkout@v4
      - uses: shivammathur/setup-php@v2
        with:
          php-version: ${{ matrix.php }}
          coverage: none
      - if: runner.os == 'macOS'
        run: brew install autoconf graphviz
      - run: phpize && ./configure && make -j3
      - run: php -n run-tests.php -n -d "extension=$PWD/modules/vld.so" -j3 -q --show-diff tests
        env:
          VLD_EFFORT: sample

  phpstan:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: shivammathur/setup-php@v2
        with:
          php-version: '8.4'
          coverage: none
          tools: phpstan:2
      - name: Get the classes that the PHPUnit driver uses
        run: |
          mkdir -p .build/phpstan
          composer require --working-dir=.build/phpstan --no-interaction 'phpunit/phpunit:^13'
      - run: phpstan analyse --no-progress
