# Signs a tagged version, and deploys it to the repository that the variable RELEASE_REPOSITORY names.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    environment: release
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          server-id: release
          server-username: RELEASE_USERNAME
          server-password: RELEASE_PASSWORD
      - name: Check that the tag is the version, and that a licence was chosen
        run: |
          test "$GITHUB_REF_NAME" = "v$(mvn -B -q -N help:evaluate -Dexpression=project.version -DforceStdout)"
          grep -q '<licenses>' pom.xml
      - run: .ci/run
      - env:
          REPOSITORY: ${{ vars.RELEASE_REPOSITORY }}
          RELEASE_USERNAME: ${{ secrets.RELEASE_USERNAME }}
          RELEASE_PASSWORD: ${{ secrets.RELEASE_PASSWORD }}
          MAVEN_GPG_KEY: ${{ secrets.SIGNING_KEY }}
          MAVEN_GPG_PASSPHRASE: ${{ secrets.SIGNING_PASSPHRASE }}
        run: mvn -B clean deploy -Prelease -DskipTests -pl scope-maven-plugin -am -DaltDeploymentRepository="release::$REPOSITORY"
