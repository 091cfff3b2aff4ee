<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fyrd.Fyrd</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Fyrd</name>
  <summary>Rules, tables, odds and print for tabletop wargames</summary>
  <summary xml:lang="es">Reglas, mesas, probabilidades e impresión para juegos de miniaturas</summary>
  <description>
    <p>
      Fyrd joins a searchable rules reference, a terrain and deployment editor that knows the placement rules, exact
      combat odds, printed scenarios and campaign books. Its main game is Brytenwalda, skirmishes in Dark Ages Britain.
    </p>
  </description>
  <launchable type="desktop-id">fyrd.desktop</launchable>
  <provides>
    <binary>fyrd</binary>
    <mediatype>application/x-fyrd-scenario</mediatype>
    <mediatype>application/x-fyrd-campaign</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
