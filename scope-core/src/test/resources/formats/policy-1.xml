<scope infer="modules footprints">
  <group name="database">
    <test>**/db/*Test.java</test>
    <input>migrations/**</input>
  </group>
  <baseline>
    <input>docs/**</input> <!-- a comment -->
    <test>**/ArchitectureTest.java</test>
  </baseline>
  <shared>
    <input>docker/**</input>
  </shared>
  <hermetic>
    <test>**/*ContainerIT.java</test>
  </hermetic>
  <volatile>
    <input>**/build-stamp.txt</input>
  </volatile>
  <job name="windows">
    <ignore>docs/**</ignore>
  </job>
  <contract name="driver" artifact="org.acme:driver" range="[2.0,3.0)">
    <test>**/DriverContractTest.java</test>
    <input>src/main/java/**/driver/**</input>
  </contract>
  <check goal="checkstyle:check" commit="true"/>
  <expect changed="migrations/V2.sql" runs="database"/>
  <expect changed="docs/index.md" skips="database windows"/>
</scope>
