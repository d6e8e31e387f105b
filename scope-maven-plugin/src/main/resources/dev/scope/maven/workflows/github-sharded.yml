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
  # The first shard works the number of shards out itself, so that it need not wait for the selector.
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
      - id: jobs
        continue-on-error: true
        run: mvn -B scope:jobs -Dscope.changedSince=auto
      - env:
          SHARD: 1/${{ steps.jobs.outputs.shardCount || 1 }}
        run: mvn -B verify -Dscope.changedSince="$BASE" -Dscope.prune -Dscope.audit="$MAIN" -Dscope.record="$MAIN" -Dscope.shard="$SHARD"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        continue-on-error: true
        with: {name: shard-1, path: target/scope, overwrite: true}

  select:
    runs-on: ubuntu-latest
    outputs:
      packaging: ${{ steps.jobs.outputs.packaging }}
      shards: ${{ steps.jobs.outputs.shards }}
      shardCount: ${{ steps.jobs.outputs.shardCount }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: ${{ github.event_name == 'pull_request' && 2 || 0 }}
          persist-credentials: false
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: 17, cache: maven}
      - uses: actions/cache/restore@v4
        with: {path: .scope, key: 'scope-${{ github.run_id }}', restore-keys: scope-}
      - id: jobs
        run: mvn -B scope:jobs -Dscope.changedSince=auto

  shards:
    needs: select
    if: ${{ needs.select.outputs.shardCount > 1 }}
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.select.outputs.shards) }}
        exclude: [{shard: 1}]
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
      - env:
          SHARD: ${{ matrix.shard }}/${{ needs.select.outputs.shardCount }}
        run: mvn -B verify -Dscope.changedSince="$BASE" -Dscope.prune -Dscope.audit="$MAIN" -Dscope.record="$MAIN" -Dscope.shard="$SHARD"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        continue-on-error: true
        with: {name: 'shard-${{ matrix.shard }}', path: target/scope, overwrite: true}

  merge:
    needs: [test, shards]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: 17, cache: maven}
      - uses: actions/cache/restore@v4
        with: {path: .scope, key: 'scope-${{ github.run_id }}', restore-keys: scope-}
      - uses: actions/download-artifact@v5
        with: {pattern: shard-*, path: target/scope/shards}
      - run: mvn -B scope:merge -Dscope.updateTimings="$MAIN"
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() && env.MAIN == 'true' }}
        with: {path: .scope, key: 'scope-${{ github.run_id }}-${{ github.run_attempt }}'}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        continue-on-error: true
        with: {name: scope, path: target/scope, overwrite: true}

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
    needs: [merge, select, lint, packaging]
    if: ${{ always() }}
    runs-on: ubuntu-latest
    steps:
      - if: >-
          needs.merge.result != 'success' || needs.lint.result != 'success' ||
          (needs.packaging.result != 'success' && needs.select.outputs.packaging != 'false')
        run: exit 1
