<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sluice+json">
    <comment>Sluice project</comment>
    <comment xml:lang="de">Sluice-Projekt</comment>
    <comment xml:lang="fr">Projet Sluice</comment>
    <sub-class-of type="application/json"/>
    <icon name="sluice"/>
    <glob pattern="*.sluice"/>
  </mime-type>
  <mime-type type="application/bpmn+xml">
    <comment>BPMN diagram</comment>
    <comment xml:lang="de">BPMN-Diagramm</comment>
    <comment xml:lang="fr">Diagramme BPMN</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.bpmn"/>
  </mime-type>
</mime-info>
