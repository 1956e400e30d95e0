name: Release

# Started by hand. While changesets are waiting, it opens a pull request that versions the packages.
# Once that is merged, a second run publishes them. docs/contributing.md has the steps.
on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  # A job of its own, so that nothing which the tests start can publish or push.
  check:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - uses: astral-sh/setup-uv@681c641aba71e4a1c380be3ab5e12ad51f415867 # v7.1.6
        with:
          version: 0.12.21
          enable-cache: false
      - run: bash .ci/run

  release:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment: npm
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
      # Trusted publishing needs npm 11.5.1 or later, which Node 24 brings.
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npx -y pnpm@10.34.10 install --frozen-lockfile
      - run: npx -y pnpm@10.34.10 build
      - uses: changesets/action@v1
        with:
          version: npx -y pnpm@10.34.10 release:version
          publish: npx -y pnpm@10.34.10 release:publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          # npm can trust this workflow only for a package that exists, so a package's first release needs a token.
          # Without the secret, the action uses trusted publishing.
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: "true"
