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

  packages:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Make the .deb and the .tar.gz
        run: |
          tools/setup acdream acdream-tool
          apt-get install --yes --no-install-recommends dpkg-dev file
          cd build && cpack
      - name: Make the .zip for Windows
        run: tools/windows
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build/*.deb
            build/*.tar.gz
            build-windows/*.zip
