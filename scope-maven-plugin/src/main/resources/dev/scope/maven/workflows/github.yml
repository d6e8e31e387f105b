name: Build

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A new commit cancels the older runs of its pull request. Every other run has a group of its own.
concurrency:
  group: ${{ github.workflow }}-${{ github.event_name }}-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

env:
  # Pushes and manual runs test everything, and keep what they learn for later pull requests.
  MAIN: ${{ github.event_name == 'push' || github.event_name == 'workflow_dispatch' }}
  # On a push, the audit reports failures that selection since this commit would have skipped.
  BASE: ${{ github.event_name == 'push' && github.event.before || 'auto' }}

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: ${{ github.event_name == 'pull_request' && 2 || 0 }}
          persist-credentials: false
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: 17, cache: maven}
      - uses: actions/cache/restore@v4
        with: {path: .scope, key: 'scope-${{ github.run_id }}', restore-keys: scope-}
      - run: mvn -B verify -Dscope.changedSince="$BASE" -Dscope.prune -Dscope.audit="$MAIN" -Dscope.record="$MAIN" -Dscope.updateTimings="$MAIN"
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() && env.MAIN == 'true' }}
        with: {path: .scope, key: 'scope-${{ github.run_id }}-${{ github.run_attempt }}'}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        continue-on-error: true
        with: {name: scope, path: target/scope, overwrite: true}

  select:
    runs-on: ubuntu-latest
    outputs:
      packaging: ${{ steps.jobs.outputs.packaging }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: ${{ github.event_name == 'pull_request' && 2 || 0 }}
          persist-credentials: false
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: 17, cache: maven}
      - id: jobs
        run: mvn -B scope:jobs -Dscope.changedSince=auto

  # Put your linters here. They always run.
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: mvn -B scope:check

  # A specialised job. Declare <job name="packaging"> in .mvn/scope.xml. It runs unless the selector says false.
  packaging:
    needs: select
    if: ${{ !cancelled() && needs.select.outputs.packaging != 'false' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: mvn -B package -DskipTests

  # Make this the required check. A job that is skipped counts as passing, so this one always runs.
  gate:
    needs: [test, select, lint, packaging]
    if: ${{ always() }}
    runs-on: ubuntu-latest
    steps:
      - if: >-
          needs.test.result != 'success' || needs.lint.result != 'success' ||
          (needs.packaging.result != 'success' && needs.select.outputs.packaging != 'false')
        run: exit 1
