<?xml version="1.0" encoding="UTF-8"?>
<site xmlns="http://maven.apache.org/SITE/2.0.0" name="Scope">
  <skin>
    <groupId>org.apache.maven.skins</groupId>
    <artifactId>maven-fluido-skin</artifactId>
    <version>2.1.0</version>
  </skin>
  <body>
    <menu name="Manual">
      <item name="Getting started" href="index.html"/>
      <item name="The policy" href="policy.html"/>
      <item name="How selection decides" href="selection.html"/>
      <item name="Footprints" href="footprints.html"/>
      <item name="Spring" href="spring.html"/>
      <item name="Coverage" href="coverage.html"/>
      <item name="Building less" href="pruning.html"/>
      <item name="Recovery and timings" href="running.html"/>
      <item name="Continuous integration" href="ci.html"/>
      <item name="Workflows" href="workflows.html"/>
      <item name="The team's store" href="store.html"/>
      <item name="On your own machine" href="laptop.html"/>
      <item name="Contracts" href="contracts.html"/>
      <item name="The gate" href="gate.html"/>
      <item name="Reports and insight" href="insight.html"/>
      <item name="Troubleshooting" href="troubleshooting.html"/>
      <item name="Versions and platforms" href="versions.html"/>
      <item name="Reference" href="reference.html"/>
      <item name="Goals" href="plugin-info.html"/>
      <item name="The library" href="library.html"/>
      <item name="Figures" href="figures.html"/>
      <item name="Other tools" href="comparison.html"/>
    </menu>
    <menu name="Inside">
      <item name="Architecture" href="architecture.html"/>
      <item name="Developing" href="developing.html"/>
    </menu>
    <menu ref="reports"/>
  </body>
</site>
