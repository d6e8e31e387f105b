#!/usr/bin/env bash
# Builds and installs Scope, then shows it at work.
#
#   it/try.sh                                on the example project
#   it/try.sh FOLDER [-Dscope.commits=N]     replays your last commits, on a copy; it builds nothing
#   it/try.sh FOLDER BASE [MAVEN_ARGUMENTS]  on a copy of your checkout; the goal is verify unless you give arguments
#
# SCOPE_JAR names the jar of an installed Scope, to save building it again.
set -euo pipefail

scope=$(cd "$(dirname "$0")/.." && pwd)

fail() {
  echo "$1" >&2
  exit 2
}

build_scope() {
  [ -z "${SCOPE_JAR:-}" ] || return 0
  echo "Building Scope ..."
  (cd "$scope" && mvn -B -q install -DskipTests -Dspotless.check.skip -Dcheckstyle.skip -Dmaven.javadoc.skip -pl scope-maven-plugin -am)
  SCOPE_JAR=$(ls -t "$scope"/scope-maven-plugin/target/scope-maven-plugin-*[0-9].jar | head -n 1)
}

with_scope() {
  mvn -B -ntp "-Dmaven.ext.class.path=$SCOPE_JAR" "$@"
}

commit() {
  git add -A
  git -c user.name=Scope -c user.email=scope@example.invalid -c commit.gpgsign=false commit -q --no-verify -m "$1"
}

# Commits the edits, builds them, and prints the tests that started and Scope's summary.
show() {
  local title=$1 expected=$2 result=passed
  commit "$title"
  printf '\n== %s\n$ mvn verify -Dscope.changedSince=HEAD~1\n' "$title"
  with_scope verify -Dscope.changedSince=HEAD~1 --fail-at-end >"$work/build.log" 2>&1 || result=failed
  if [ "$result" != "$expected" ]; then
    cat "$work/build.log"
    fail "The build $result unexpectedly."
  fi
  sed -n -e '/\] Running /p' -e '/^\[ERROR\]   [A-Z].*Test\./p' -e '/Scope ran /,/\]   Report /p' "$work/build.log"
  [ "$result" = passed ] || echo "The build failed, as it should."
}

try_example() {
  cp -R "$scope/it/example" "$work/shop"
  cd "$work/shop"
  git -c init.defaultBranch=main init -q
  commit "Open the shop"

  echo "Prices include tax." >>README.md
  show "Only the README changes" passed

  echo "// Reviewed." >>shipping/src/test/java/example/shop/shipping/PostageTest.java
  show "One test class changes" passed

  echo "ALTER TABLE orders ADD COLUMN note TEXT;" >orders/migrations/V2.sql
  show "A migration is added: an input of the group 'database'" passed

  printf '\n== The main branch records footprints\n$ mvn verify -Dscope.record\n'
  with_scope verify -Dscope.record >"$work/build.log" 2>&1 || fail "$(cat "$work/build.log")"
  sed -n -e '/\]   Recorded /p' "$work/build.log"

  money=money/src/main/java/example/shop/money/Money.java
  sed 's/RoundingMode.HALF_UP/RoundingMode.DOWN/' "$money" >"$work/Money.java" && mv "$work/Money.java" "$money"
  show "A fault in the module 'money', which only a test of 'orders' notices" failed

  printf '\nThe example is in %s. Each verdict is in its target/scope/report.html.\n' "$work/shop"
}

try_checkout() {
  local top=$1 prefix=$2
  shift 2
  echo "Working on a copy in $work/checkout. Your checkout stays untouched."
  cp -Rp "$top" "$work/checkout"
  cd "$work/checkout/$prefix"
  if [ $# -eq 0 ] || [[ $1 == -* ]]; then
    with_scope scope:replay "$@"
    echo "The page is $PWD/target/scope/replay.html"
    return
  fi
  local base=$1 options=()
  shift
  [ $# -gt 0 ] || set -- verify
  for argument in "$@"; do
    case $argument in -D* | -P?*) options+=("$argument") ;; esac
  done
  with_scope scope:explain "-Dscope.changedSince=$base" ${options[@]+"${options[@]}"}
  with_scope "$@" "-Dscope.changedSince=$base"
}

if [ $# -gt 0 ]; then
  [ -f "$1/pom.xml" ] || fail "$1 holds no pom.xml."
  top=$(git -C "$1" rev-parse --show-toplevel) || fail "$1 is not in a git checkout."
  prefix=$(git -C "$1" rev-parse --show-prefix)
fi
build_scope
work=$(mktemp -d "${TMPDIR:-/tmp}/scope.XXXXXX")
if [ $# -eq 0 ]; then
  try_example
else
  try_checkout "$top" "$prefix" "${@:2}"
fi
