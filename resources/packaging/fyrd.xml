<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fyrd-scenario">
    <comment>Fyrd scenario</comment>
    <comment xml:lang="es">Escenario de Fyrd</comment>
    <sub-class-of type="application/json"/>
    <icon name="fyrd"/>
    <glob pattern="*.fyrd"/>
  </mime-type>
  <mime-type type="application/x-fyrd-campaign">
    <comment>Fyrd campaign</comment>
    <comment xml:lang="es">Campaña de Fyrd</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="fyrd"/>
    <glob pattern="*.fyrdcamp"/>
  </mime-type>
</mime-info>
