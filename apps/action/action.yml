name: Census audit
description: Audit the MCP servers that a repository's configs launch
branding:
  icon: shield
  color: blue

inputs:
  paths:
    description: Config files or folders, one a line. By default, every config that clients would load in the project.
    default: ""
  working-directory:
    description: The project's folder.
    default: .
  strict:
    description: Also fail on a REVIEW, and on an UNKNOWN that the policy does not allow.
    default: "false"
  require-evidence:
    description: Fail when a check that a PASS needs could not be made.
    default: "true"
  allow-empty:
    description: Pass in a repository that has no MCP config.
    default: "false"
  policy:
    description: A file's path from the working directory, builtin:baseline or builtin:strict. By default, the project's census.toml.
    default: ""
  policy-ref:
    description: The commit or branch that the policy file is read from. If empty, the checked-out file is used.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.repository.default_branch }}
  fail:
    description: Whether an exit code other than 0 fails the step.
    default: "true"

outputs:
  exit-code:
    description: 0 fine, 1 a BLOCK, 2 a strict failure, 3 something could not be checked.
    value: ${{ steps.audit.outputs.exit-code }}
  pass:
    description: How many servers are PASS.
    value: ${{ steps.audit.outputs.pass }}
  review:
    description: How many servers are REVIEW.
    value: ${{ steps.audit.outputs.review }}
  block:
    description: How many servers are BLOCK.
    value: ${{ steps.audit.outputs.block }}
  unknown:
    description: How many servers are UNKNOWN.
    value: ${{ steps.audit.outputs.unknown }}
  report-file:
    description: The path of the JSON report. Empty if no audit was made.
    value: ${{ steps.audit.outputs.report-file }}
  sarif-file:
    description: The path of the SARIF log. Empty if no audit was made.
    value: ${{ steps.audit.outputs.sarif-file }}
  cli:
    description: The path of the built CLI, for later steps to run with node.
    value: ${{ steps.audit.outputs.cli }}

runs:
  using: composite
  steps:
    - name: Build Census
      shell: bash
      run: sh "$GITHUB_ACTION_PATH/build.sh"
    # uv resolves the dependencies of Python servers.
    - name: Install uv
      shell: bash
      working-directory: ${{ runner.temp }}
      run: command -v uv || pipx install uv==0.12.21 || echo '::warning::Without uv, the dependencies of Python servers are not checked.'
    # Inputs travel as variables, so no shell ever reads them.
    - name: Audit
      id: audit
      shell: bash
      run: node "$GITHUB_ACTION_PATH/dist/main.js"
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_REQUIRE_EVIDENCE: ${{ inputs.require-evidence }}
        INPUT_ALLOW_EMPTY: ${{ inputs.allow-empty }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_POLICY_REF: ${{ inputs.policy-ref }}
        INPUT_FAIL: ${{ inputs.fail }}
