<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BlockView</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangesView</name>
    <message numerus="yes">
        <source>%n file(s) changed</source>
        <translation>
            <numerusform>%n file changed</numerusform>
            <numerusform>%n files changed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Undoing</name>
    <message numerus="yes">
        <source>Take back that undo, in %n file(s)?</source>
        <translation>
            <numerusform>Take back that undo, in %n file?</numerusform>
            <numerusform>Take back that undo, in %n files?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %n file(s) as before that turn?</source>
        <translation>
            <numerusform>Put back %n file as before that turn?</numerusform>
            <numerusform>Put back %n files as before that turn?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %n file(s) again.</source>
        <translation>
            <numerusform>Changed %n file again.</numerusform>
            <numerusform>Changed %n files again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %n file(s).</source>
        <translation>
            <numerusform>Put back %n file.</numerusform>
            <numerusform>Put back %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::BackupPage</name>
    <message numerus="yes">
        <source>Deleted %n checkpoint(s).</source>
        <translation>
            <numerusform>Deleted %n checkpoint.</numerusform>
            <numerusform>Deleted %n checkpoints.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::ChangesPage</name>
    <message numerus="yes">
        <source>%n file(s) put back</source>
        <translation>
            <numerusform>%n file put back</numerusform>
            <numerusform>%n files put back</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::LearningPage</name>
    <message numerus="yes">
        <source>Review every %n turn(s)</source>
        <translation>
            <numerusform>Review every %n turn</numerusform>
            <numerusform>Review every %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::McpPage</name>
    <message numerus="yes">
        <source>%n tool(s)</source>
        <translation>
            <numerusform>%n tool</numerusform>
            <numerusform>%n tools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 answers, with %n tool(s).</source>
        <translation>
            <numerusform>%1 answers, with %n tool.</numerusform>
            <numerusform>%1 answers, with %n tools.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::Notifier</name>
    <message numerus="yes">
        <source>%n decision(s) to make</source>
        <translation>
            <numerusform>%n decision to make</numerusform>
            <numerusform>%n decisions to make</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reports from %n Agent(s)</source>
        <translation>
            <numerusform>Reports from %n Agent</numerusform>
            <numerusform>Reports from %n Agents</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::ProvidersPage</name>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n model</numerusform>
            <numerusform>%n models</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::QueueView</name>
    <message numerus="yes">
        <source>%n more message(s) wait.</source>
        <translation>
            <numerusform>%n more message waits.</numerusform>
            <numerusform>%n more messages wait.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::TrayIcon</name>
    <message numerus="yes">
        <source>%n Agent(s) working</source>
        <translation>
            <numerusform>%n Agent working</numerusform>
            <numerusform>%n Agents working</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) for your attention</source>
        <translation>
            <numerusform>%n item for your attention</numerusform>
            <numerusform>%n items for your attention</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::UsageView</name>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n call</numerusform>
            <numerusform>%n calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignPage</name>
    <message numerus="yes">
        <source>%n Agent(s)</source>
        <translation>
            <numerusform>%n Agent</numerusform>
            <numerusform>%n Agents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n edge</numerusform>
            <numerusform>%n edges</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::graph::ReplayPanel</name>
    <message numerus="yes">
        <source>This draft decides %1 of %n attempt(s) differently.</source>
        <translation>
            <numerusform>This draft decides %1 of %n attempt differently.</numerusform>
            <numerusform>This draft decides %1 of %n attempts differently.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::graph::RosterPanel</name>
    <message numerus="yes">
        <source>%n override(s)</source>
        <translation>
            <numerusform>%n override</numerusform>
            <numerusform>%n overrides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation>
            <numerusform>%n slot</numerusform>
            <numerusform>%n slots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::graph::SelectionPanel</name>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n edge</numerusform>
            <numerusform>%n edges</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bazilion::graph::SpawnPage</name>
    <message numerus="yes">
        <source>%n Agent(s)</source>
        <translation>
            <numerusform>%n Agent</numerusform>
            <numerusform>%n Agents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n edge</numerusform>
            <numerusform>%n edges</numerusform>
        </translation>
    </message>
</context>
</TS>
