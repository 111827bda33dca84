# Pushing a tag such as v1.2.0 publishes it. One with a hyphen, such as v1.2.0-rc1, is a pre-release.
name: Release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+", "v[0-9]+.[0-9]+.[0-9]+-*"]
permissions: {}

jobs:
  test:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    # .ci/run needs root and Debian's browsers. Ubuntu's are snaps.
    container: { image: "golang:1.26-bookworm", options: --init --shm-size=2g }
    env: { GOFLAGS: -buildvcs=false } # Git distrusts a checkout that another user owns.
    steps:
      - { uses: actions/checkout@v5, with: { persist-credentials: false } }
      - { uses: actions/setup-node@v5, with: { node-version: 24 } }
      - { uses: mamba-org/setup-micromamba@v2, with: { init-shell: none } }
      - run: .ci/run

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions: { contents: write, packages: write }
    steps:
      - { uses: actions/checkout@v5, with: { persist-credentials: false } }
      - { uses: actions/setup-go@v6, with: { go-version: "1.26", check-latest: true, cache: false } }
      - run: .ci/build-release "$GITHUB_REF_NAME"
      - name: Push the image, and attach the binaries to a release
        env: { GH_TOKEN: "${{ github.token }}" }
        run: .ci/publish-release
