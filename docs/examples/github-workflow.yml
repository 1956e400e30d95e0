# Save as .github/workflows/census.yml.
name: Census

on:
  pull_request:
  push:
    branches: [main]
  # Advisories appear while configs stay the same.
  schedule:
    - cron: "17 5 * * *"

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
      # The upload needs this in a private repository.
      actions: read
    steps:
      - uses: actions/checkout@v5
        with:
          # Brings the base commit, whose policy is used, without keeping a token on disk.
          fetch-depth: 0
          persist-credentials: false

      # OWNER/census is the repository that holds your copy of Census. Pin a commit of it.
      - uses: OWNER/census/apps/action@main
        id: census
        with:
          strict: true

      - if: ${{ !cancelled() && steps.census.outputs.sarif-file }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.census.outputs.sarif-file }}
          # Give each folder or command that you upload a category of its own.
          category: census-audit
