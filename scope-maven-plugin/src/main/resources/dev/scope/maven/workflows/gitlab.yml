workflow:
  rules:
    # A new commit cancels the older pipelines of its merge request.
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
      auto_cancel: {on_new_commit: interruptible}
    # Pushes to main, schedules and manual runs test everything, and keep what they learn for later merge requests.
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH || $CI_PIPELINE_SOURCE =~ /^(web|schedule)$/
      auto_cancel: {on_new_commit: none}
      variables: {MAIN: "true", CACHE_POLICY: pull-push}

variables:
  GIT_DEPTH: "0"
  BASE: auto
  MAIN: "false"
  CACHE_POLICY: pull

default:
  image: maven:3.9-eclipse-temurin-17
  interruptible: true

# Without unprotect, a merge request would not see the cache of a protected branch.
.cache: &cache {key: scope, paths: [.scope], unprotect: true, policy: pull}

# A job that passes leaves a mark for the gate.
.marked:
  after_script:
    - if [ "$CI_JOB_STATUS" = success ]; then mkdir -p target/passed && touch "target/passed/$CI_JOB_NAME"; fi
  artifacts: {paths: [target/passed]}

test:
  parallel: 2
  cache: *cache
  script:
    # The audit reports failures that selection since the commit before the push would have skipped.
    - if [ "$MAIN" = true ]; then BASE=$CI_COMMIT_BEFORE_SHA; fi
    - mvn -B verify -Dscope.changedSince="$BASE" -Dscope.prune -Dscope.audit="$MAIN" -Dscope.record="$MAIN" -Dscope.shard="$CI_NODE_INDEX/$CI_NODE_TOTAL"
  artifacts: {when: always, paths: [target/scope]}

select:
  allow_failure: true
  script:
    - mvn -B scope:jobs -Dscope.changedSince=auto
  artifacts:
    reports: {dotenv: target/scope/jobs.env}

# Put your linters here. They always run.
lint:
  extends: .marked
  script:
    - mvn -B scope:check

# A specialised job. Declare <job name="packaging"> in .mvn/scope.xml. It does its work unless the selector says false.
packaging:
  extends: .marked
  needs: [select]
  when: always
  script:
    - if [ "${packaging:-}" = false ]; then exit 0; fi
    - mvn -B package -DskipTests

gate:
  needs: [test, lint, packaging]
  when: always
  cache: {<<: *cache, policy: $CACHE_POLICY, when: always}
  script:
    - mvn -B scope:merge -Dscope.updateTimings="$MAIN"
    - test -f target/passed/lint
    - test -f target/passed/packaging
  artifacts: {when: always, paths: [target/scope]}
