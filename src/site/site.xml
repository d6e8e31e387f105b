<?xml version="1.0" encoding="UTF-8"?>
<site xmlns="http://maven.apache.org/SITE/2.0.0" name="Scope">
  <skin>
    <groupId>org.apache.maven.skins</groupId>
    <artifactId>maven-fluido-skin</artifactId>
    <version>2.1.0</version>
  </skin>
  <body>
    <menu name="Start">
      <item name="Getting started" href="index.html"/>
    </menu>
    <menu name="Guides">
      <item name="Spring" href="spring.html"/>
      <item name="Coverage" href="coverage.html"/>
      <item name="Continuous integration" href="ci.html"/>
      <item name="The team's store" href="store.html"/>
      <item name="On your own machine" href="laptop.html"/>
      <item name="Slow tests" href="policy.html"/>
      <item name="Building less" href="pruning.html"/>
      <item name="Reports and replay" href="insight.html"/>
      <item name="The gate" href="gate.html"/>
      <item name="Contracts" href="contracts.html"/>
      <item name="Troubleshooting" href="troubleshooting.html"/>
    </menu>
    <menu name="How it decides">
      <item name="Selection" href="selection.html"/>
      <item name="Footprints" href="footprints.html"/>
      <item name="Recovery and timings" href="running.html"/>
    </menu>
    <menu name="Reference">
      <item name="Glossary" href="glossary.html"/>
      <item name="Properties and files" href="reference.html"/>
      <item name="Goals" href="plugin-info.html"/>
      <item name="Versions" href="versions.html"/>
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
