name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: ['debian:12', 'debian:13']
    runs-on: ubuntu-latest
    container: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Install what is missing, build the game and start it
        run: tools/play --version
      - run: tools/test
