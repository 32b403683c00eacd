# shellcheck shell=bash
# Prints the class path of Playwright, for programs in src/test that run outside Maven. The argument is the project's top.
playwright_class_path() {
  local list=$1/target/playwright.classpath
  if [[ ! $list -nt $1/pom.xml ]]; then
    mvn -B -q -f "$1/pom.xml" dependency:build-classpath -Dmdep.outputFile="$list" \
      -DincludeGroupIds=com.microsoft.playwright,com.google.code.gson,org.opentest4j >&2 || return
    touch "$list"
  fi
  cat "$list"
}
