name: precisionvet
description: Find Go code that silently changes a value. Needs Go on PATH.
inputs:
  args:
    description: Flags and packages, separated by white space. Without packages, every module is checked.
    default: ""
  working-directory:
    description: Where to run.
    default: .
  sarif-file:
    description: Also write the findings as SARIF to this path, from the working directory.
    default: ""
runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARGS: ${{ inputs.args }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        # The binary must be built with a Go as new as the one that the module selects.
        toolchain=$(go env GOVERSION)
        binary="$RUNNER_TEMP/precisionvet$(go env GOHOSTOS | sed -n 's/windows/.exe/p')"
        GOTOOLCHAIN="${toolchain%%[ -]*}+auto" GOWORK=off GOFLAGS='' GOOS='' GOARCH='' \
          go -C "$GITHUB_ACTION_PATH" build -buildvcs=false -o "$binary" ./cmd/precisionvet
        read -r -d '' -a args <<<"$ARGS" || true
        # A broken package fails the step, but only after the others have their annotations.
        status=0
        if [ -n "$SARIF_FILE" ]; then
          "$binary" -format=sarif "${args[@]}" >"$SARIF_FILE" || status=$?
        fi
        "$binary" -format=github "${args[@]}" || status=$?
        exit "$status"
