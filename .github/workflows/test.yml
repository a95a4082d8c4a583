---
name: Test

"on":
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # The lab needs Debian, and the right to make namespaces and mounts. Its overlays cannot lie on the container's own.
    container:
      image: debian:trixie
      options: --privileged
      volumes:
        - /var/tmp/medic-lab
    steps:
      - name: Install what checkout and make need
        run: apt-get update -q && apt-get install -yq ca-certificates git make python3
      - uses: actions/checkout@v4
      - name: Trust the checkout
        run: git config --global --add safe.directory '*'
      - run: make test
      - run: make test-rest
