- id: census-audit
  name: Audit MCP servers
  description: Stops a commit while the project's configs launch a server that is BLOCK.
  language: script
  entry: apps/action/pre-commit.sh audit --project
  pass_filenames: false
  files: '(^|/)(\.?mcp\.json|census\.(toml|lock)|\.npmrc|[^/]+\.code-workspace|opencode\.jsonc?|\.?devcontainer\.json|gemini-extension\.json|\.claude-plugin/plugin\.json|\.codex/config\.toml|\.(vscode|gemini|zed|amp|claude)/settings\.jsonc?|\.(claude|github|kiro)/agents/.+|\.continue/mcpServers/.+)$'

- id: census-check
  name: Compare MCP servers and skills with census.lock
  description: Stops a commit while the project's configs or locked files differ from census.lock. Starts no server.
  language: script
  entry: apps/action/pre-commit.sh check --no-launch
  pass_filenames: false
  always_run: true
