<?xml version="1.0" encoding="UTF-8"?>
<component-set>
  <components>
    <component>
      <role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
      <role-hint>scope</role-hint>
      <implementation>dev.scope.maven.extension.ScopeParticipant</implementation>
    </component>
    <component>
      <role>org.apache.maven.execution.MojoExecutionListener</role>
      <role-hint>scope</role-hint>
      <implementation>dev.scope.maven.extension.ScopeMojoListener</implementation>
    </component>
  </components>
</component-set>
