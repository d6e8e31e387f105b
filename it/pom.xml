<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scope</groupId>
    <artifactId>scope-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>scope-it</artifactId>

  <name>Scope integration tests</name>
  <description>Real Maven builds over real git repositories, the example project and the benchmarks.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <!-- The Maven that the tests' builds run on. -->
    <it.mavenHome>${maven.home}</it.mavenHome>
    <it.includes>**/*IT.java</it.includes>
    <it.excludedGroups>matrix,stress,installation</it.excludedGroups>
    <it.parallel>true</it.parallel>
    <it.actionlint/>
    <it.chromedriver/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scope</groupId>
      <artifactId>scope-maven-plugin</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.4</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <includes>
            <include>${it.includes}</include>
          </includes>
          <excludedGroups>${it.excludedGroups}</excludedGroups>
          <systemPropertyVariables>
            <it.mavenHome>${it.mavenHome}</it.mavenHome>
            <it.localRepository>${settings.localRepository}</it.localRepository>
            <it.actionlint>${it.actionlint}</it.actionlint>
            <it.chromedriver>${it.chromedriver}</it.chromedriver>
            <it.version>${project.version}</it.version>
            <junit.jupiter.execution.parallel.enabled>${it.parallel}</junit.jupiter.execution.parallel.enabled>
            <junit.jupiter.execution.parallel.mode.default>concurrent</junit.jupiter.execution.parallel.mode.default>
            <junit.jupiter.execution.parallel.config.dynamic.max-pool-size-factor>1</junit.jupiter.execution.parallel.config.dynamic.max-pool-size-factor>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>browser</id>
      <properties>
        <it.chromedriver>chromedriver</it.chromedriver>
      </properties>
    </profile>
    <profile>
      <id>actionlint</id>
      <properties>
        <it.actionlint>actionlint</it.actionlint>
      </properties>
    </profile>
    <profile>
      <id>matrix</id>
      <properties>
        <it.excludedGroups>stress,installation</it.excludedGroups>
      </properties>
    </profile>
    <profile>
      <id>stress</id>
      <properties>
        <it.includes>**/Killed*IT.java</it.includes>
        <it.excludedGroups>matrix</it.excludedGroups>
      </properties>
    </profile>
    <profile>
      <id>installation</id>
      <properties>
        <it.includes>**/InstallationIT.java</it.includes>
        <it.excludedGroups>matrix</it.excludedGroups>
      </properties>
    </profile>
    <profile>
      <id>benchmark</id>
      <properties>
        <it.includes>**/*Benchmark.java</it.includes>
        <it.parallel>false</it.parallel>
      </properties>
    </profile>
  </profiles>
</project>
