# Save as .github/workflows/census-update.yml. In the repository's settings, let Actions create pull requests.
name: Update MCP servers

on:
  schedule:
    - cron: "23 6 * * 1"
  workflow_dispatch:

permissions: {}

jobs:
  # This job starts the new versions, so it has no secret and cannot write.
  review:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      # OWNER/census is the repository that holds your copy of Census. Pin a commit of it.
      - uses: OWNER/census/apps/action@main
        id: census
        with:
          fail: false

      - env:
          CLI: ${{ steps.census.outputs.cli }}
        run: |
          mkdir "$RUNNER_TEMP/update"
          # One server that is refused or fails does not hold back the others. The body names it.
          node "$CLI" update --yes --format markdown > "$RUNNER_TEMP/update/body.md" || echo '::warning::Not every server was updated.'
          cat "$RUNNER_TEMP/update/body.md" >> "$GITHUB_STEP_SUMMARY"
          git diff > "$RUNNER_TEMP/update/change.patch"

      - uses: actions/upload-artifact@v4
        with:
          name: update
          path: ${{ runner.temp }}/update

  propose:
    needs: review
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5

      - uses: actions/download-artifact@v5
        with:
          name: update
          path: ${{ runner.temp }}/update

      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          [ -s "$RUNNER_TEMP/update/change.patch" ] || exit 0
          git switch -c census/update
          git apply --index "$RUNNER_TEMP/update/change.patch"
          git -c user.name=census -c user.email=census@example.invalid commit -m 'Update MCP servers'
          git push --force origin census/update
          gh pr create --title 'Update MCP servers' --body-file "$RUNNER_TEMP/update/body.md" ||
            gh pr edit --body-file "$RUNNER_TEMP/update/body.md"
