name: Real clients

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  clients:
    name: Clients, ${{ matrix.versions }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        versions: [pinned, latest]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      # Ubuntu lets only root make namespaces by default.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npx -y pnpm@10.34.10 install --frozen-lockfile
      - run: npx -y pnpm@10.34.10 test:clients ${{ matrix.versions == 'latest' && '--latest' || '' }}
