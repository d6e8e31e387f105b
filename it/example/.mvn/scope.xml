<scope infer="modules footprints">
  <group name="database">
    <test>**/SchemaTest.java</test>
    <input>orders/migrations/</input>
  </group>
  <baseline>
    <input>**/*.md</input>
  </baseline>
  <job name="packaging">
    <ignore>**/*.md</ignore>
  </job>
</scope>
