name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run wants a bare Debian, as root. --init reaps the processes that the fault tests kill.
    container:
      image: debian:bookworm
      options: --init --shm-size=1g
    timeout-minutes: 45
    steps:
      # With git there, the checkout is a repository, which the install tests need.
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
