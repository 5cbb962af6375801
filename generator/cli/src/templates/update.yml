# Moves the pinned specs each week, and opens a pull request with the report.
#
# Set the repository variable PROVGEN_GIT to provgen's git URL, and optionally PROVGEN_REV to a commit of it.
# In the repository's settings, let GitHub Actions create pull requests.
name: Update CLOUD_NAME

"on":
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: update-CLOUD_NAME

jobs:
  update:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5

      - name: Install gen
        env:
          URL: ${{ vars.PROVGEN_GIT }}
          REV: ${{ vars.PROVGEN_REV }}
        run: |
          rustup update stable
          cargo install --locked --git "${URL:?set the repository variable PROVGEN_GIT}" ${REV:+--rev "$REV"} provgen

      - name: Update
        run: |
          status=0
          gen update --cloud CLOUD_NAME --allow-breaking --format markdown >"$RUNNER_TEMP/report.md" || status=$?
          cat "$RUNNER_TEMP/report.md" >>"$GITHUB_STEP_SUMMARY"
          exit "$status"

      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: update-CLOUD_NAME
        run: |
          # Compiled output is no part of the update, whatever .gitignore says.
          shopt -s nullglob
          git add -- specs/CLOUD_NAME generated/CLOUD_NAME/schema.lock overrides/CLOUD_NAME/guide[s]
          git add --update
          if git diff --cached --quiet; then
            exit 0
          fi
          git -c user.name="github-actions[bot]" -c user.email="github-actions[bot]@users.noreply.github.com" \
            commit --message "Update CLOUD_NAME to the newest specs"
          git push --force origin "HEAD:refs/heads/$BRANCH"
          # A pull request's body may have 65,536 characters. The run's summary has the whole report.
          head -c 65000 "$RUNNER_TEMP/report.md" >"$RUNNER_TEMP/body.md"
          if [[ -n "$(gh pr list --head "$BRANCH" --state open --json number --jq '.[].number')" ]]; then
            gh pr edit "$BRANCH" --body-file "$RUNNER_TEMP/body.md"
          else
            gh pr create --head "$BRANCH" --title "Update CLOUD_NAME to the newest specs" --body-file "$RUNNER_TEMP/body.md"
          fi
