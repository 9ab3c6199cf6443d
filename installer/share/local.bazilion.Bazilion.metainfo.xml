<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.bazilion.Bazilion</id>
  <name>Bazilion</name>
  <summary>Run teams of AI agents on your own projects</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Agents come from templates, share a workspace and a memory, and mail each other only along the edges of a policy
      that you draw. Work that nobody watches runs in a sandbox.
    </p>
  </description>
  <launchable type="desktop-id">bazilion.desktop</launchable>
  <provides>
    <binary>bazilion</binary>
    <binary>bazilion-desktop</binary>
    <binary>baziliond</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
