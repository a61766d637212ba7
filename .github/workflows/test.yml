name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # Debian 12, whose packages .ci/run installs, with the oldest Python and Node that are supported.
    container:
      image: node:20-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v5
        with:
          # One test builds the released commit.
          fetch-depth: 0
          persist-credentials: false
      - name: Prepare the container
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends python3-venv
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Linters, types and tests
        run: .ci/run
