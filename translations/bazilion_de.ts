<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AgentRow</name>
    <message>
        <source>Archived</source>
        <translatorcomment>This whole catalogue is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Archiviert</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Braucht Sie</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>Geparkt</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Mail held</source>
        <translation>Mail angehalten</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>Ungelesen</translation>
    </message>
    <message>
        <source>Has mail</source>
        <translation>Hat Mail</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Frei</translation>
    </message>
</context>
<context>
    <name>AttentionWording</name>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 möchte einen Befehl ausführen</translation>
    </message>
    <message>
        <source>A chain of mail reached its limit</source>
        <translation>Eine Mailkette hat ihr Limit erreicht</translation>
    </message>
    <message>
        <source>%1 could not start</source>
        <translation>%1 konnte nicht starten</translation>
    </message>
    <message>
        <source>A turn of %1 failed</source>
        <translation>Ein Durchlauf von %1 ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 has a question</source>
        <translation>%1 hat eine Frage</translation>
    </message>
    <message>
        <source>%1 changed text that Agents trust</source>
        <translation>%1 hat Text geändert, dem Agenten vertrauen</translation>
    </message>
    <message>
        <source>A review of %1 proposes a lesson</source>
        <translation>Ein Rückblick von %1 schlägt eine Lektion vor</translation>
    </message>
    <message>
        <source>A hand-off got no reply</source>
        <translation>Eine Übergabe blieb ohne Antwort</translation>
    </message>
    <message>
        <source>Dangerous command</source>
        <translation>Gefährlicher Befehl</translation>
    </message>
    <message>
        <source>Chain of mail</source>
        <translation>Mailkette</translation>
    </message>
    <message>
        <source>Parked input</source>
        <translation>Geparkte Eingabe</translation>
    </message>
    <message>
        <source>Background turn</source>
        <translation>Hintergrunddurchlauf</translation>
    </message>
    <message>
        <source>Hand-off</source>
        <translation>Übergabe</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Trusted text</source>
        <translation>Text, dem Agenten vertrauen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>%1 held for approval</source>
        <translation>%1 wartet auf Freigabe</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Reply</source>
        <comment>a noun</comment>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a noun</comment>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>Mail</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Zugestellt</translation>
    </message>
    <message>
        <source>Delivery failed</source>
        <translation>Zustellung fehlgeschlagen</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Extern</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>Letzten Durchlauf fortsetzen</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>Angehängt: %1</translation>
    </message>
    <message>
        <source>Budget reached</source>
        <translation>Budget erreicht</translation>
    </message>
    <message>
        <source>A daily budget is spent</source>
        <translation>Ein Tagesbudget ist aufgebraucht</translation>
    </message>
</context>
<context>
    <name>BlockView</name>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>Thought for %1</source>
        <translation>%1 nachgedacht</translation>
    </message>
    <message>
        <source>Thought</source>
        <translation>Nachgedacht</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Denkt nach</translation>
    </message>
    <message>
        <source>The model did not answer</source>
        <translation>Das Modell hat nicht geantwortet</translation>
    </message>
    <message>
        <source>The reply was cut short</source>
        <translation>Die Antwort wurde abgeschnitten</translation>
    </message>
    <message>
        <source>The turn failed</source>
        <translation>Der Durchlauf ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>The turn was interrupted</source>
        <translation>Der Durchlauf wurde unterbrochen</translation>
    </message>
    <message>
        <source>Compacting…</source>
        <translation>Wird verdichtet…</translation>
    </message>
    <message>
        <source>Compacted</source>
        <translation>Verdichtet</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Preparing Undo…</source>
        <translation>Checkpoint wird angelegt…</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>past tense</comment>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>a tool&apos;s name</comment>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Wrote</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Searched for</source>
        <translation>Gesucht nach</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>Suchen nach</translation>
    </message>
    <message>
        <source>Looked for</source>
        <translation>Dateien gesucht</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Dateien suchen</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>Aufgelistet</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Auflisten</translation>
    </message>
    <message>
        <source>Mail to</source>
        <translation>Mail an</translation>
    </message>
    <message>
        <source>Checked its inbox</source>
        <translation>Posteingang geprüft</translation>
    </message>
    <message>
        <source>Check its inbox</source>
        <translation>Posteingang prüfen</translation>
    </message>
    <message>
        <source>Waited for a reply</source>
        <translation>Auf Antwort gewartet</translation>
    </message>
    <message>
        <source>Wait for a reply</source>
        <translation>Auf Antwort warten</translation>
    </message>
    <message>
        <source>Checked an approval</source>
        <translation>Freigabe geprüft</translation>
    </message>
    <message>
        <source>Check an approval</source>
        <translation>Freigabe prüfen</translation>
    </message>
    <message>
        <source>Read USER.md</source>
        <comment>past tense</comment>
        <translation>USER.md gelesen</translation>
    </message>
    <message>
        <source>Read USER.md</source>
        <translation>USER.md lesen</translation>
    </message>
    <message>
        <source>Updated USER.md</source>
        <translation>USER.md aktualisiert</translation>
    </message>
    <message>
        <source>Update USER.md</source>
        <translation>USER.md aktualisieren</translation>
    </message>
    <message>
        <source>Remembered</source>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>Nachgeschlagen</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Nachschlagen</translation>
    </message>
    <message>
        <source>Searched memory for</source>
        <translation>Im Gedächtnis gesucht nach</translation>
    </message>
    <message>
        <source>Search memory for</source>
        <translation>Im Gedächtnis suchen nach</translation>
    </message>
    <message>
        <source>Listed the Team&apos;s notes</source>
        <translation>Teamnotizen aufgelistet</translation>
    </message>
    <message>
        <source>List the Team&apos;s notes</source>
        <translation>Teamnotizen auflisten</translation>
    </message>
    <message>
        <source>Read its own</source>
        <comment>past tense</comment>
        <translation>Eigene Datei gelesen</translation>
    </message>
    <message>
        <source>Read its own</source>
        <translation>Eigene Datei lesen</translation>
    </message>
    <message>
        <source>Wrote its own</source>
        <translation>Eigene Datei geschrieben</translation>
    </message>
    <message>
        <source>Write its own</source>
        <translation>Eigene Datei schreiben</translation>
    </message>
    <message>
        <source>Listed its own files</source>
        <translation>Eigene Dateien aufgelistet</translation>
    </message>
    <message>
        <source>List its own files</source>
        <translation>Eigene Dateien auflisten</translation>
    </message>
    <message>
        <source>Handed over</source>
        <translation>Abgeliefert</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Abliefern</translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation>Abgerufen</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Abrufen</translation>
    </message>
    <message>
        <source>Searched the web for</source>
        <translation>Im Web gesucht nach</translation>
    </message>
    <message>
        <source>Search the web for</source>
        <translation>Im Web suchen nach</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Read the page</source>
        <comment>past tense</comment>
        <translation>Seite gelesen</translation>
    </message>
    <message>
        <source>Read the page</source>
        <translation>Seite lesen</translation>
    </message>
    <message>
        <source>Clicked</source>
        <translation>Geklickt</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klicken</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Eingegeben</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>Filled in a form</source>
        <translation>Formular ausgefüllt</translation>
    </message>
    <message>
        <source>Fill in a form</source>
        <translation>Formular ausfüllen</translation>
    </message>
    <message>
        <source>Chose in</source>
        <translation>Ausgewählt in</translation>
    </message>
    <message>
        <source>Choose in</source>
        <translation>Auswählen in</translation>
    </message>
    <message>
        <source>Pointed at</source>
        <translation>Gezeigt auf</translation>
    </message>
    <message>
        <source>Point at</source>
        <translation>Zeigen auf</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>Gedrückt</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Drücken</translation>
    </message>
    <message>
        <source>Went back</source>
        <translation>Zurückgegangen</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabs</translation>
    </message>
    <message>
        <source>Took a screenshot</source>
        <translation>Screenshot aufgenommen</translation>
    </message>
    <message>
        <source>Take a screenshot</source>
        <translation>Screenshot aufnehmen</translation>
    </message>
    <message>
        <source>Checked the console</source>
        <translation>Konsole geprüft</translation>
    </message>
    <message>
        <source>Check the console</source>
        <translation>Konsole prüfen</translation>
    </message>
    <message>
        <source>Checked the requests</source>
        <translation>Anfragen geprüft</translation>
    </message>
    <message>
        <source>Check the requests</source>
        <translation>Anfragen prüfen</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Gefragt</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>Exit %1</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>braucht Sie</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs on this computer in %1</source>
        <translation>Läuft auf diesem Computer in %1</translation>
    </message>
    <message>
        <source>Runs in the %1 sandbox</source>
        <translation>Läuft in der %1-Sandbox</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Gespräch</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>Antwort kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Image, not loaded: %1</source>
        <translation>Bild, nicht geladen: %1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Show earlier messages</source>
        <translation>Frühere Nachrichten zeigen</translation>
    </message>
    <message>
        <source>Jump to the latest</source>
        <translation>Zur neuesten springen</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Trying again in %1</source>
        <translation>Neuer Versuch in %1</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>Neuer Versuch…</translation>
    </message>
    <message>
        <source>Run this command?</source>
        <translation>Diesen Befehl ausführen?</translation>
    </message>
    <message>
        <source>Expires in %1</source>
        <translation>Läuft in %1 ab</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Run once</source>
        <translation>Einmal ausführen</translation>
    </message>
    <message>
        <source>Allow for this turn</source>
        <translation>Für diesen Durchlauf erlauben</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Or put a whole team to work</source>
        <translation>Oder ein ganzes Team einsetzen</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>The image cannot be shown. %1</source>
        <translation>Das Bild kann nicht angezeigt werden. %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Other: answer in your own words</source>
        <translation>Anderes: in eigenen Worten antworten</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb</comment>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
</context>
<context>
    <name>BuiltIn</name>
    <message>
        <source>Software lead</source>
        <translation>Softwareleitung</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>Entwickler</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Reviewer</translation>
    </message>
    <message>
        <source>Research lead</source>
        <translation>Rechercheleitung</translation>
    </message>
    <message>
        <source>Researcher</source>
        <translation>Rechercheur</translation>
    </message>
    <message>
        <source>Fact checker</source>
        <translation>Faktenprüfer</translation>
    </message>
    <message>
        <source>Support triage</source>
        <translation>Support-Vorprüfung</translation>
    </message>
    <message>
        <source>Support investigator</source>
        <translation>Support-Analyse</translation>
    </message>
    <message>
        <source>Support responder</source>
        <translation>Support-Antworten</translation>
    </message>
    <message>
        <source>Software team</source>
        <translation>Softwareteam</translation>
    </message>
    <message>
        <source>Research team</source>
        <translation>Rechercheteam</translation>
    </message>
    <message>
        <source>Support desk</source>
        <translation>Support-Team</translation>
    </message>
</context>
<context>
    <name>CardView</name>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>The question is held for approval</source>
        <translation>Die Frage wartet auf Freigabe</translation>
    </message>
    <message>
        <source>Your answer is held for approval</source>
        <translation>Ihre Antwort wartet auf Freigabe</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Expired with no answer</source>
        <translation>Ohne Antwort abgelaufen</translation>
    </message>
    <message>
        <source>Stopped with no answer</source>
        <translation>Ohne Antwort gestoppt</translation>
    </message>
    <message>
        <source>Interrupted with no answer</source>
        <translation>Ohne Antwort unterbrochen</translation>
    </message>
    <message>
        <source>Denied, so the Agent got no answer</source>
        <translation>Abgelehnt, daher bekam der Agent keine Antwort</translation>
    </message>
</context>
<context>
    <name>ChangesView</name>
    <message>
        <source>View diff</source>
        <translation>Diff ansehen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Nothing that Undo covers changed</source>
        <translation>Nichts geändert, was sich rückgängig machen lässt</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed</source>
        <translation>
            <numerusform>%n Datei geändert</numerusform>
            <numerusform>%n Dateien geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>%1 worked in the folder at the same time, so any of this may be theirs.</source>
        <translation>Jede dieser Änderungen kann auch von %1 stammen, da zur selben Zeit im Ordner gearbeitet wurde.</translation>
    </message>
    <message>
        <source>Changed, but ignored or very large, so Undo leaves them out: %1</source>
        <translation>Geändert, aber ignoriert oder sehr groß, daher nicht rückgängig zu machen: %1</translation>
    </message>
</context>
<context>
    <name>Downloading</name>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>There is a file at %1 already. Replace it?</source>
        <translation>Die Datei %1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
</context>
<context>
    <name>DraftFiles</name>
    <message>
        <source>%1 is a folder. Attach the files in it, or a zip of it.</source>
        <translation>%1 ist ein Ordner. Hängen Sie die Dateien darin an oder ein Zip-Archiv davon.</translation>
    </message>
    <message>
        <source>%1 is no file that can be read.</source>
        <translation>%1 ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>%1 has %2, and the limit is 25 MiB. Put it in the Team&apos;s folder, and name it in the message.</source>
        <translation>%1 ist %2 groß, erlaubt sind 25 MiB. Legen Sie die Datei in den Teamordner und nennen Sie sie in der Nachricht.</translation>
    </message>
    <message>
        <source>%1 does not fit: a message takes %2 files. Send it with the next one.</source>
        <translation>%1 passt nicht mehr: Eine Nachricht fasst %2 Dateien. Senden Sie die Datei mit der nächsten.</translation>
    </message>
    <message>
        <source>The image cannot be kept in %1: %2</source>
        <translation>Das Bild kann nicht in %1 abgelegt werden: %2</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1 Tsd.</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>%1 $</translation>
    </message>
    <message>
        <source>%1 must be a number of 0 or more, or empty.</source>
        <translation>%1 muss eine Zahl ab 0 oder leer sein.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, such as 500000.</source>
        <translation>%1 muss eine ganze Zahl sein, etwa 500000.</translation>
    </message>
</context>
<context>
    <name>FileSaving</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Choose another place.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Wählen Sie einen anderen Ort.</translation>
    </message>
</context>
<context>
    <name>HomeShelf</name>
    <message>
        <source>Home files</source>
        <translation>Eigene Dateien</translation>
    </message>
    <message>
        <source>Private to this Agent</source>
        <translation>Nur für diesen Agenten</translation>
    </message>
    <message>
        <source>The files could not be read</source>
        <translation>Die Dateien konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>No home files</source>
        <translation>Keine eigenen Dateien</translation>
    </message>
    <message>
        <source>This Agent keeps its own notes here.</source>
        <translation>Hier führt dieser Agent seine eigenen Notizen.</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
</context>
<context>
    <name>ItemTitle</name>
    <message>
        <source>Approve a message to %1?</source>
        <translation>Nachricht an %1 freigeben?</translation>
    </message>
    <message>
        <source>Approve a reply from %1?</source>
        <translation>Antwort von %1 freigeben?</translation>
    </message>
    <message>
        <source>Approve a trigger of %1?</source>
        <translation>Auslöser von %1 freigeben?</translation>
    </message>
    <message>
        <source>Approve a file from %1?</source>
        <translation>Datei von %1 freigeben?</translation>
    </message>
    <message>
        <source>Approve a question from %1?</source>
        <translation>Frage von %1 freigeben?</translation>
    </message>
    <message>
        <source>Approve an answer to %1?</source>
        <translation>Antwort an %1 freigeben?</translation>
    </message>
    <message>
        <source>Approve mail from %1?</source>
        <translation>Mail von %1 freigeben?</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Shared: into the Team&apos;s memory</source>
        <translation>Geteilt: ins Teamgedächtnis</translation>
    </message>
    <message>
        <source>Private: into the prompt of %1</source>
        <translation>Privat: in den Prompt von %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>Mail</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Ergebnis von %1</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>Beleg: %1</translation>
    </message>
</context>
<context>
    <name>MailView</name>
    <message>
        <source>Mail from %1</source>
        <translation>Mail von %1</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>Mail</translation>
    </message>
    <message>
        <source>Open inbox</source>
        <translation>Posteingang öffnen</translation>
    </message>
    <message>
        <source>delivered</source>
        <translation>zugestellt</translation>
    </message>
    <message>
        <source>denied</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>kept at the chain&apos;s limit</source>
        <translation>wartet am Limit der Kette</translation>
    </message>
    <message>
        <source>held for approval</source>
        <translation>wartet auf Freigabe</translation>
    </message>
    <message>
        <source>was held</source>
        <translation>war angehalten</translation>
    </message>
    <message>
        <source>Mailed</source>
        <translation>Gemailt an</translation>
    </message>
    <message>
        <source>Mail to</source>
        <translation>Mail an</translation>
    </message>
    <message>
        <source>Open approval</source>
        <translation>Freigabe öffnen</translation>
    </message>
    <message>
        <source>The reply will need your approval</source>
        <translation>Die Antwort wird Ihre Freigabe brauchen</translation>
    </message>
    <message>
        <source>The reply is held for approval</source>
        <translation>Die Antwort wartet auf Freigabe</translation>
    </message>
    <message>
        <source>The reply is withheld</source>
        <translation>Die Antwort wird einbehalten</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Einsehen</translation>
    </message>
</context>
<context>
    <name>MemoryShelf</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Search the notes</source>
        <translation>Notizen durchsuchen</translation>
    </message>
    <message>
        <source>The memory could not be read</source>
        <translation>Das Gedächtnis konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Older notes, found by search</source>
        <translation>Ältere Notizen, per Suche gefunden</translation>
    </message>
    <message>
        <source>No notes yet</source>
        <translation>Noch keine Notizen</translation>
    </message>
    <message>
        <source>Agents keep decisions and findings here for later turns.</source>
        <translation>Hier halten Agenten Entscheidungen und Befunde für spätere Durchläufe fest.</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>No note matches</source>
        <translation>Keine Notiz passt</translation>
    </message>
    <message>
        <source>Try fewer words, or other ones.</source>
        <translation>Versuchen Sie weniger oder andere Wörter.</translation>
    </message>
</context>
<context>
    <name>PaletteCatalogue</name>
    <message>
        <source>Waiting for the service…</source>
        <translation>Warten auf den Dienst…</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Zu erledigen</translation>
    </message>
    <message>
        <source>approvals decisions</source>
        <translation>freigaben entscheidungen</translation>
    </message>
    <message>
        <source>chat</source>
        <translation>chat</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>New Agent</source>
        <translation>Neuer Agent</translation>
    </message>
    <message>
        <source>spawn</source>
        <translation>erzeugen erstellen</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>Neues Team</translation>
    </message>
    <message>
        <source>Team Templates</source>
        <translation>Teamvorlagen</translation>
    </message>
    <message>
        <source>Agent templates</source>
        <translation>Agentenvorlagen</translation>
    </message>
    <message>
        <source>profiles</source>
        <translation>profile</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>import</source>
        <translation>importieren</translation>
    </message>
    <message>
        <source>Pause all Teams</source>
        <translation>Alle Teams pausieren</translation>
    </message>
    <message>
        <source>Resume all Teams</source>
        <translation>Alle Teams fortsetzen</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notizen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>delivered files downloads</source>
        <translation>abgelieferte dateien downloads</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Verbrauch</translation>
    </message>
    <message>
        <source>cost tokens budget</source>
        <translation>kosten tokens budget</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Save as a Team Template</source>
        <translation>Als Teamvorlage speichern</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>Neues Gespräch</translation>
    </message>
    <message>
        <source>Compact the conversation</source>
        <translation>Gespräch verdichten</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Gespräche</translation>
    </message>
    <message>
        <source>search rename export import</source>
        <translation>suchen umbenennen exportieren importieren</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Posteingang</translation>
    </message>
    <message>
        <source>mail</source>
        <translation>mail</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>schedule cron</source>
        <translation>zeitplan cron trigger</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>Neuer Auslöser</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>lessons review</source>
        <translation>lektionen rückblick</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>undo diff checkpoints</source>
        <translation>rückgängig diff checkpoints</translation>
    </message>
    <message>
        <source>Home files</source>
        <translation>Eigene Dateien</translation>
    </message>
    <message>
        <source>notes identity</source>
        <translation>notizen identität</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Einsehen</translation>
    </message>
    <message>
        <source>transcript</source>
        <translation>protokoll</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>New Team Template</source>
        <translation>Neue Teamvorlage</translation>
    </message>
    <message>
        <source>New Agent template</source>
        <translation>Neue Agentenvorlage</translation>
    </message>
    <message>
        <source>Team Template</source>
        <translation>Teamvorlage</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Agent template</source>
        <translation>Agentenvorlage</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>notifications login</source>
        <translation>benachrichtigungen anmeldung</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>models</source>
        <translation>modelle</translation>
    </message>
    <message>
        <source>Local models</source>
        <translation>Lokale Modelle</translation>
    </message>
    <message>
        <source>download gguf</source>
        <translation>herunterladen download gguf</translation>
    </message>
    <message>
        <source>Telegram</source>
        <translation>Telegram</translation>
    </message>
    <message>
        <source>Browser Automation</source>
        <translation>Browsersteuerung</translation>
    </message>
    <message>
        <source>web search chromium</source>
        <translation>web suche chromium</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP-Server</translation>
    </message>
    <message>
        <source>tools</source>
        <translation>werkzeuge tools</translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation>Fernzugriff</translation>
    </message>
    <message>
        <source>phone http token</source>
        <translation>telefon handy http token</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>restore checkpoints</source>
        <translation>wiederherstellen backup checkpoints</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>Anbieter hinzufügen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Add an MCP server</source>
        <translation>MCP-Server hinzufügen</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Archiviert</translation>
    </message>
    <message>
        <source>Unarchive</source>
        <translation>Aus dem Archiv holen</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivieren</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The service keeps running</source>
        <translation>Der Dienst läuft weiter</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Move to another Team…</source>
        <translation>In anderes Team verschieben…</translation>
    </message>
    <message>
        <source>Discard what waits…</source>
        <translation>Wartendes verwerfen…</translation>
    </message>
    <message>
        <source>Delete Team…</source>
        <translation>Team löschen…</translation>
    </message>
</context>
<context>
    <name>PhoneWords</name>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>On your computer, open Settings, then Remote access, and scan the code. Or paste a token.</source>
        <translation>Öffnen Sie am Computer die Einstellungen, dann „Fernzugriff“, und scannen Sie den Code. Oder fügen Sie ein Token ein.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Not connected. Trying again…</source>
        <translation>Nicht verbunden. Neuer Versuch…</translation>
    </message>
    <message>
        <source>The computer did not answer. Check that it is on and online, and try again.</source>
        <translation>Der Computer hat nicht geantwortet. Prüfen Sie, ob er eingeschaltet und online ist, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>Chats</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Zu erledigen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>No Agents yet. Set up a Team on your computer.</source>
        <translation>Noch keine Agenten. Richten Sie am Computer ein Team ein.</translation>
    </message>
    <message>
        <source>This Agent has been archived or deleted.</source>
        <translation>Dieser Agent wurde archiviert oder gelöscht.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Braucht Sie</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>Geparkt</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>New reply</source>
        <translation>Neue Antwort</translation>
    </message>
    <message>
        <source>Local turn</source>
        <translation>Lokaler Durchlauf</translation>
    </message>
    <message>
        <source>Protected turn</source>
        <translation>Geschützter Durchlauf</translation>
    </message>
    <message>
        <source>Start a conversation with %1</source>
        <translation>Gespräch mit %1 beginnen</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>Nachricht an %1</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>Dateien anhängen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Could not start</source>
        <translation>Konnte nicht starten</translation>
    </message>
    <message>
        <source>Held for approval</source>
        <translation>Wartet auf Freigabe</translation>
    </message>
    <message>
        <source>Nothing needs you.</source>
        <translation>Nichts zu erledigen.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>Letzten Durchlauf fortsetzen</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Open chat</source>
        <translation>Chat öffnen</translation>
    </message>
    <message>
        <source>Files that Agents hand over appear here.</source>
        <translation>Hier erscheinen Dateien, die Agenten abliefern.</translation>
    </message>
    <message>
        <source>No preview for this kind of file. Download it to open it.</source>
        <translation>Keine Vorschau für diesen Dateityp. Laden Sie die Datei zum Öffnen herunter.</translation>
    </message>
    <message>
        <source>Only its start is shown. A download has all of it.</source>
        <translation>Nur der Anfang wird gezeigt. Der Download enthält alles.</translation>
    </message>
    <message>
        <source>A message takes up to 16 files of 25 MiB. Send fewer, or smaller ones.</source>
        <translation>Eine Nachricht fasst bis zu 16 Dateien mit je 25 MiB. Senden Sie weniger oder kleinere.</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
</context>
<context>
    <name>ResultLook</name>
    <message>
        <source>No preview for this kind of file</source>
        <translation>Keine Vorschau für diesen Dateityp</translation>
    </message>
    <message>
        <source>Download it to open it in another program.</source>
        <translation>Laden Sie die Datei herunter, um sie in einem anderen Programm zu öffnen.</translation>
    </message>
    <message>
        <source>Only its start is shown. A download has all of it.</source>
        <translation>Nur der Anfang wird gezeigt. Der Download enthält alles.</translation>
    </message>
    <message>
        <source>Shown without its scripts, links and outside content.</source>
        <translation>Ohne Skripte, Links und externe Inhalte angezeigt.</translation>
    </message>
</context>
<context>
    <name>ScheduleWords</name>
    <message>
        <source>Once, on %1</source>
        <translation>Einmal, am %1</translation>
    </message>
    <message>
        <source>every day</source>
        <translation>an jedem Tag</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>im %1</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Jeden Tag</translation>
    </message>
    <message>
        <source>Every %1 days</source>
        <translation>Alle %1 Tage</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>Jede Stunde</translation>
    </message>
    <message>
        <source>Every %1 hours</source>
        <translation>Alle %1 Stunden</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>Jede Minute</translation>
    </message>
    <message>
        <source>Every %1 minutes</source>
        <translation>Alle %1 Minuten</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>Jede Sekunde</translation>
    </message>
    <message>
        <source>Every %1 seconds</source>
        <translation>Alle %1 Sekunden</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Um %1</translation>
    </message>
    <message>
        <source>Every hour at minute %1</source>
        <translation>Jede Stunde zur Minute %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>%1, in the hours %2</source>
        <translation>%1, in den Stunden %2</translation>
    </message>
    <message>
        <source>on weekdays</source>
        <translation>von Montag bis Freitag</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>am %1</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>an Tag %1 des Monats</translation>
    </message>
    <message>
        <source>%1, and also %2</source>
        <translation>%1 und außerdem %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm</source>
        <translation>ddd d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm:ss</source>
        <translation>ddd d. MMM yyyy, HH:mm:ss</translation>
    </message>
</context>
<context>
    <name>SealedView</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
</context>
<context>
    <name>Service</name>
    <message>
        <source>%1 (%2, %3 bytes)</source>
        <translation>%1 (%2, %3 Bytes)</translation>
    </message>
    <message>
        <source>%1 already exists, at revision %2. Edit it, or choose another id.</source>
        <translation>%1 gibt es schon, in Revision %2. Bearbeiten Sie diese oder wählen Sie eine andere ID.</translation>
    </message>
    <message>
        <source>%1 already has %2 mails waiting, which is the limit. Wait until it has read them.</source>
        <translation>Auf %1 warten schon %2 Mails, das ist das Limit. Warten Sie, bis sie gelesen sind.</translation>
    </message>
    <message>
        <source>%1 already has %2 messages waiting, which is the limit. Wait, or remove some from its queue.</source>
        <translation>Auf %1 warten schon %2 Nachrichten, das ist das Limit. Warten Sie oder entfernen Sie einige aus der Warteschlange.</translation>
    </message>
    <message>
        <source>%1 already has %2 triggers, which is the limit. Remove one.</source>
        <translation>%1 hat schon %2 Auslöser, das ist das Limit. Entfernen Sie einen.</translation>
    </message>
    <message>
        <source>%1 answered %2</source>
        <translation>%1 antwortete mit %2</translation>
    </message>
    <message>
        <source>%1 answered %2 for %3. Check the name. A gated or private model needs HF_TOKEN in the service&apos;s environment.</source>
        <translation>%1 antwortete für %3 mit %2. Prüfen Sie den Namen. Ein zugangsbeschränktes oder privates Modell braucht HF_TOKEN in der Umgebung des Dienstes.</translation>
    </message>
    <message>
        <source>%1 answered %2. Try again later.</source>
        <translation>%1 antwortete mit %2. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 answered, but %2. Check that this address speaks the %3 API.</source>
        <translation>%1 hat anders geantwortet als erwartet: %2. Prüfen Sie, ob diese Adresse die API %3 spricht.</translation>
    </message>
    <message>
        <source>%1 arrived with a wrong checksum, and was deleted. Pull it again.</source>
        <translation>%1 kam mit falscher Prüfsumme an und wurde gelöscht. Laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>%1 can be written, with %2 MiB free.</source>
        <translation>%1 ist beschreibbar, %2 MiB sind frei.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Use %3.</source>
        <translation>%1 darf nicht „%2“ sein. Erwartet wird: %3.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Use up to %3 letters, digits and dashes, such as &quot;%4&quot;.</source>
        <translation>%1 darf nicht „%2“ lauten. Verwenden Sie bis zu %3 Buchstaben, Ziffern und Bindestriche, etwa „%4“.</translation>
    </message>
    <message>
        <source>%1 cannot be a toolchain: %2. In the Team&apos;s toolchains, name the folder of one tool, such as ~/.nvm</source>
        <translation>%1 kann keine Toolchain sein: %2. Nennen Sie in den Toolchains des Teams den Ordner eines einzelnen Werkzeugs, etwa ~/.nvm</translation>
    </message>
    <message>
        <source>%1 cannot be run. Build or install it beside this program.</source>
        <translation>%1 lässt sich nicht ausführen. Bauen oder installieren Sie es neben diesem Programm.</translation>
    </message>
    <message>
        <source>%1 cannot be used now: %2. It is tried again.</source>
        <translation>%1 ist gerade nicht nutzbar: %2. Es wird erneut versucht.</translation>
    </message>
    <message>
        <source>%1 cannot finish this: it waited for %2, and no answer will come. %3</source>
        <translation>%1 kann das nicht abschließen: Die erwartete Antwort von %2 wird nicht kommen. %3</translation>
    </message>
    <message>
        <source>%1 cannot go on the PATH. Name a folder inside %2, with no colon in it.</source>
        <translation>%1 kann nicht in den PATH. Nennen Sie einen Ordner innerhalb von %2, ohne Doppelpunkt im Namen.</translation>
    </message>
    <message>
        <source>%1 did not answer: %2. Try later.</source>
        <translation>%1 hat nicht geantwortet: %2. Versuchen Sie es später.</translation>
    </message>
    <message>
        <source>%1 did not finish the restore: %2. Run it again.</source>
        <translation>%1 hat die Wiederherstellung nicht beendet: %2. Starten Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 does not accept the token: %2. Get the bot&apos;s current one from @BotFather.</source>
        <translation>%1 nimmt das Token nicht an: %2. Holen Sie das aktuelle Token des Bots bei @BotFather.</translation>
    </message>
    <message>
        <source>%1 does not answer on port %2: %3. Check the address.</source>
        <translation>%1 antwortet nicht auf Port %2: %3. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>%1 exists already, so nothing was saved. Edit it, or use another name.</source>
        <translation>%1 gibt es schon, daher wurde nichts gespeichert. Bearbeiten Sie die Datei oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 exists, and a backup never replaces a file. Give another name.</source>
        <translation>%1 gibt es schon, und eine Sicherung ersetzt nie eine Datei. Geben Sie einen anderen Namen an.</translation>
    </message>
    <message>
        <source>%1 gave no answer.</source>
        <translation>%1 hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>%1 gave no client id. %2</source>
        <translation>%1 hat keine Client-ID geliefert. %2</translation>
    </message>
    <message>
        <source>%1 gave no usable token. Sign in again.</source>
        <translation>%1 hat kein brauchbares Token geliefert. Melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>%1 has %2 KiB, and a note&apos;s limit is 1 MiB. Split it up.</source>
        <translation>%1 hat %2 KiB, das Limit für eine Notiz ist 1 MiB. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>%1 has %2 lessons in its prompt, which is the limit. Revoke one, or make this one shared.</source>
        <translation>%1 hat %2 Lektionen im Prompt, das ist das Limit. Widerrufen Sie eine oder machen Sie diese zu einer geteilten.</translation>
    </message>
    <message>
        <source>%1 has %2, starting with U+%3 on line %4. A model reads what you cannot see there, so check the file.</source>
        <translation>%1 enthält %2, beginnend mit U+%3 in Zeile %4. Ein Modell liest dort, was Sie nicht sehen. Prüfen Sie daher die Datei.</translation>
    </message>
    <message>
        <source>%1 has 64 MiB or more. Move it yourself.</source>
        <translation>%1 hat 64 MiB oder mehr. Verschieben Sie die Datei selbst.</translation>
    </message>
    <message>
        <source>%1 has a slot of the Agent template &quot;%2&quot;. Remove that slot first.</source>
        <translation>%1 hat einen Platz mit der Agentenvorlage „%2“. Entfernen Sie zuerst diesen Platz.</translation>
    </message>
    <message>
        <source>%1 has been changed since you read it, so nothing was saved. Read it again, and add your change.</source>
        <translation>%1 wurde geändert, seit Sie die Datei gelesen haben, daher wurde nichts gespeichert. Lesen Sie sie neu und ergänzen Sie Ihre Änderung.</translation>
    </message>
    <message>
        <source>%1 has been deleted since you read it, so nothing was saved. Save it as a new note.</source>
        <translation>%1 wurde gelöscht, seit Sie die Datei gelesen haben, daher wurde nichts gespeichert. Speichern Sie sie als neue Notiz.</translation>
    </message>
    <message>
        <source>%1 has listed no tool &quot;%2&quot;. See its tools with: bazilion mcp test %1</source>
        <translation>%1 hat kein Werkzeug „%2“ aufgelistet. Die Werkzeuge sehen Sie mit: bazilion mcp test %1</translation>
    </message>
    <message>
        <source>%1 has no failed or interrupted turn to continue. Send it a message.</source>
        <translation>%1 hat keinen fehlgeschlagenen oder unterbrochenen Durchlauf zum Fortsetzen. Senden Sie dem Agenten eine Nachricht.</translation>
    </message>
    <message>
        <source>%1 has no note %2. List its files for the name.</source>
        <translation>%1 hat keine Notiz %2. Den Namen finden Sie in der Liste der Dateien.</translation>
    </message>
    <message>
        <source>%1 has no price, so the budget in money cannot count it. Add a budget in tokens, or set a price in Settings or with: bazilion model edit %1 --input-price X --output-price Y</source>
        <translation>%1 hat keinen Preis, daher kann das Geldbudget das Modell nicht mitzählen. Fügen Sie ein Budget in Tokens hinzu oder setzen Sie einen Preis in den Einstellungen oder mit: bazilion model edit %1 --input-price X --output-price Y</translation>
    </message>
    <message>
        <source>%1 has no revision %2. It has 1 to %3.</source>
        <translation>%1 hat keine Revision %2. Es gibt 1 bis %3.</translation>
    </message>
    <message>
        <source>%1 has over %2 entries. Choose one that holds only the skills.</source>
        <translation>%1 hat über %2 Einträge. Wählen Sie eine Quelle, die nur die Skills enthält.</translation>
    </message>
    <message>
        <source>%1 has passed. Give a later time.</source>
        <translation>%1 ist vorbei. Geben Sie einen späteren Zeitpunkt an.</translation>
    </message>
    <message>
        <source>%1 hidden characters</source>
        <translation>%1 verborgene Zeichen</translation>
    </message>
    <message>
        <source>%1 holds no GGUF file. Name a repository that does; their names usually end in -GGUF.</source>
        <translation>%1 enthält keine GGUF-Datei. Nennen Sie ein Repository, das eine hat; deren Namen enden meist auf -GGUF.</translation>
    </message>
    <message>
        <source>%1 holds no SKILL.md. Choose a skill&apos;s folder, or a zip of it.</source>
        <translation>%1 enthält keine SKILL.md. Wählen Sie den Ordner eines Skills oder ein Zip-Archiv davon.</translation>
    </message>
    <message>
        <source>%1 holds over %2 entries. Move some elsewhere.</source>
        <translation>%1 enthält über %2 Einträge. Verschieben Sie einige an einen anderen Ort.</translation>
    </message>
    <message>
        <source>%1 holds over %2 that no .gitignore leaves out.</source>
        <translation>%1 enthält über %2, die keine .gitignore ausschließt.</translation>
    </message>
    <message>
        <source>%1 is %2 address, which the address guard refuses. The person can set BROWSER_ALLOW_PRIVATE_NETWORK=on, which counts in local turns alone.</source>
        <translation>%1 ist %2 Adresse und wird vom Adressschutz abgelehnt. Der Benutzer kann BROWSER_ALLOW_PRIVATE_NETWORK=on setzen, was nur in lokalen Durchläufen gilt.</translation>
    </message>
    <message>
        <source>%1 is %2, so nothing was imported. Put a real file in its place.</source>
        <translation>%1 ist %2, daher wurde nichts importiert. Legen Sie eine echte Datei an diese Stelle.</translation>
    </message>
    <message>
        <source>%1 is %2. Choose a project&apos;s folder.</source>
        <translation>%1 ist %2. Wählen Sie den Ordner eines Projekts.</translation>
    </message>
    <message>
        <source>%1 is %2. Remove it, or use another name.</source>
        <translation>%1 ist %2. Entfernen Sie den Eintrag oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is a symbolic link or a special file, so the sandbox cannot protect it. Replace it by a real folder, or remove it.</source>
        <translation>%1 ist ein symbolischer Link oder eine Spezialdatei und lässt sich daher von der Sandbox nicht schützen. Ersetzen Sie den Eintrag durch einen echten Ordner oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 is a symbolic link, and was left out.</source>
        <translation>%1 ist ein symbolischer Link und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1 is archived, and gets no turn. Unarchive it first.</source>
        <translation>%1 ist archiviert und bekommt keinen Durchlauf. Holen Sie den Agenten zuerst aus dem Archiv.</translation>
    </message>
    <message>
        <source>%1 is archived.</source>
        <translation>%1 ist archiviert.</translation>
    </message>
    <message>
        <source>%1 is at revision %2, not %3, so nothing was changed. Review it, and try again against revision %4.</source>
        <translation>%1 steht auf Revision %2, nicht %3, daher wurde nichts geändert. Prüfen Sie den Stand und versuchen Sie es mit Revision %4 erneut.</translation>
    </message>
    <message>
        <source>%1 is built in and stays. To undo its edits, restore revision 1.</source>
        <translation>%1 ist mitgeliefert und bleibt. Um die Änderungen zurückzunehmen, stellen Sie Revision 1 wieder her.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2. Restore it from a copy, or use another BAZILION_HOME.</source>
        <translation>%1 ist beschädigt: %2. Stellen Sie die Datei aus einer Kopie wieder her oder verwenden Sie ein anderes BAZILION_HOME.</translation>
    </message>
    <message>
        <source>%1 is encrypted. Give its passphrase.</source>
        <translation>%1 ist verschlüsselt. Geben Sie die Passphrase an.</translation>
    </message>
    <message>
        <source>%1 is in the Team &quot;%2&quot; already. Choose another.</source>
        <translation>%1 ist schon im Team „%2“. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a turn. Wait for its end or cancel it, then move the Agent.</source>
        <translation>%1 ist mitten in einem Durchlauf. Warten Sie dessen Ende ab oder brechen Sie ihn ab, und verschieben Sie dann den Agenten.</translation>
    </message>
    <message>
        <source>%1 is in version %2 of Pi&apos;s format, and Bazilion reads 2 and 3. %3</source>
        <translation>%1 liegt in Version %2 des Pi-Formats vor, Bazilion liest 2 und 3. %3</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <translation>%1 ist installiert.</translation>
    </message>
    <message>
        <source>%1 is locked by another program. End that one, then retry.</source>
        <translation>%1 ist von einem anderen Programm gesperrt. Beenden Sie dieses und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is not a GGUF file. Choose the model&apos;s .gguf file, or give its name on Hugging Face.</source>
        <translation>%1 ist keine GGUF-Datei. Wählen Sie die .gguf-Datei des Modells oder geben Sie seinen Namen auf Hugging Face an.</translation>
    </message>
    <message>
        <source>%1 is not a PNG, JPEG, GIF, WebP or BMP image. Convert it, or attach it as a file.</source>
        <translation>%1 ist kein PNG-, JPEG-, GIF-, WebP- oder BMP-Bild. Wandeln Sie es um oder hängen Sie es als Datei an.</translation>
    </message>
    <message>
        <source>%1 is not a regular file within %2.</source>
        <translation>%1 ist keine gewöhnliche Datei innerhalb von %2.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>%1 is not a transcript of Pi&apos;s: its first line is no session header. Pi keeps them under ~/.pi/agent/sessions.</source>
        <translation>%1 ist kein Protokoll von Pi: Die erste Zeile ist kein Sitzungskopf. Pi legt Protokolle unter ~/.pi/agent/sessions ab.</translation>
    </message>
    <message>
        <source>%1 is not a whole Bazilion backup: %2. Nothing was changed. Use another copy.</source>
        <translation>%1 ist keine vollständige Bazilion-Sicherung: %2. Nichts wurde geändert. Verwenden Sie eine andere Kopie.</translation>
    </message>
    <message>
        <source>%1 is not a zip, or is damaged. Choose a skill&apos;s folder or a zip of it.</source>
        <translation>%1 ist kein Zip-Archiv oder ist beschädigt. Wählen Sie den Ordner eines Skills oder ein Zip-Archiv davon.</translation>
    </message>
    <message>
        <source>%1 is not among an Agent&apos;s own files: the person edits it with the Agent&apos;s persona. Use IDENTITY.md, or a note of another name.</source>
        <translation>%1 gehört nicht zu den eigenen Dateien eines Agenten: Der Benutzer bearbeitet die Datei mit der Persona des Agenten. Verwenden Sie IDENTITY.md oder eine Notiz mit anderem Namen.</translation>
    </message>
    <message>
        <source>%1 is not downloaded yet. Follow or resume that with: bazilion model pull %2</source>
        <translation>%1 ist noch nicht heruntergeladen. Den Download verfolgen oder fortsetzen können Sie mit: bazilion model pull %2</translation>
    </message>
    <message>
        <source>%1 is not on the service&apos;s PATH, so %2 will fail.</source>
        <translation>%1 ist nicht im PATH des Dienstes. Daher nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>%1 is not on the service&apos;s PATH. Install it.</source>
        <translation>%1 ist nicht im PATH des Dienstes. Installieren Sie es.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON. Mend it, or set DOCKER_HOST.</source>
        <translation>%1 ist kein gültiges JSON. Korrigieren Sie die Datei oder setzen Sie DOCKER_HOST.</translation>
    </message>
    <message>
        <source>%1 is over %2 KiB. Shorten it: it goes into every request.</source>
        <translation>%1 ist größer als %2 KiB. Kürzen Sie den Text: Er geht in jede Anfrage ein.</translation>
    </message>
    <message>
        <source>%1 is over %2 MiB, so nothing was imported. Leave it out or split it.</source>
        <translation>%1 ist größer als %2 MiB, daher wurde nichts importiert. Lassen Sie die Datei weg oder teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>%1 is over %2 folders deep. Move it higher up.</source>
        <translation>%1 liegt mehr als %2 Ordner tief. Verschieben Sie den Eintrag weiter nach oben.</translation>
    </message>
    <message>
        <source>%1 is over 16 MiB.</source>
        <translation>%1 ist größer als 16 MiB.</translation>
    </message>
    <message>
        <source>%1 is over 4 MiB. Add %2 to it by hand.</source>
        <translation>%1 ist größer als 4 MiB. Tragen Sie %2 dort von Hand ein.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 KiB.</source>
        <translation>%1 überschreitet das Limit von %2 KiB.</translation>
    </message>
    <message>
        <source>%1 is over the limit of 25 MiB, so nothing was sent. Put it in the project, and name it.</source>
        <translation>%1 überschreitet das Limit von 25 MiB, daher wurde nichts gesendet. Legen Sie die Datei ins Projekt und nennen Sie ihren Namen.</translation>
    </message>
    <message>
        <source>%1 is paused, and gets no turn. Resume it first.</source>
        <translation>%1 ist pausiert und bekommt keinen Durchlauf. Heben Sie zuerst die Pause auf.</translation>
    </message>
    <message>
        <source>%1 is reached through a symbolic link, which could lead anywhere. Remove the link, or put the real thing in its place.</source>
        <translation>%1 wird über einen symbolischen Link erreicht, der überallhin führen könnte. Entfernen Sie den Link oder legen Sie das Original an seine Stelle.</translation>
    </message>
    <message>
        <source>%1 is the home of the Node.js Bazilion (it has bazilion.db), and was left untouched. Set BAZILION_HOME to another folder.</source>
        <translation>%1 ist der Datenordner des Node.js-Bazilion (er enthält bazilion.db) und blieb unberührt. Setzen Sie BAZILION_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 is there already, and was left as it is. Choose another name, or ask to overwrite it.</source>
        <translation>%1 gibt es schon, die Datei blieb unverändert. Wählen Sie einen anderen Namen oder lassen Sie sie überschreiben.</translation>
    </message>
    <message>
        <source>%1 is there twice, so nothing was imported. Remove one of them.</source>
        <translation>%1 kommt zweimal vor, daher wurde nichts importiert. Entfernen Sie einen der beiden Einträge.</translation>
    </message>
    <message>
        <source>%1 leads out of the workspace %2.</source>
        <translation>%1 führt aus dem Arbeitsordner %2 hinaus.</translation>
    </message>
    <message>
        <source>%1 lessons wait for a decision, which is the limit. Propose no more.</source>
        <translation>%1 Lektionen warten auf eine Entscheidung, das ist das Limit. Schlagen Sie keine weiteren vor.</translation>
    </message>
    <message>
        <source>%1 lists no model. Load one there, or name the one to test.</source>
        <translation>%1 listet kein Modell auf. Laden Sie dort eines oder nennen Sie das Modell für den Test.</translation>
    </message>
    <message>
        <source>%1 must be one line of 1 to %2 characters.</source>
        <translation>%1 muss eine Zeile mit 1 bis %2 Zeichen sein.</translation>
    </message>
    <message>
        <source>%1 must be one word of plain characters. Copy the key again, alone.</source>
        <translation>%1 muss ein Wort aus einfachen Zeichen sein. Kopieren Sie noch einmal nur den Schlüssel.</translation>
    </message>
    <message>
        <source>%1 now leads somewhere else. If that is right, link it again with: bazilion team edit %2 --link DIR</source>
        <translation>%1 führt jetzt woandershin. Wenn das stimmt, verknüpfen Sie den Ordner neu mit: bazilion team edit %2 --link DIR</translation>
    </message>
    <message>
        <source>%1 of %2 tokens</source>
        <translation>%1 von %2 Tokens</translation>
    </message>
    <message>
        <source>%1 redirects to %2. Give the provider that address if you trust it.</source>
        <translation>%1 leitet auf %2 um. Tragen Sie diese Adresse beim Anbieter ein, wenn Sie ihr vertrauen.</translation>
    </message>
    <message>
        <source>%1 redirects without end. Try again later.</source>
        <translation>%1 leitet endlos um. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 refused (%2). %3</source>
        <translation>%1 hat abgelehnt (%2). %3</translation>
    </message>
    <message>
        <source>%1 requests and streams are open, which is the limit. Close some.</source>
        <translation>%1 Anfragen und Streams sind offen, das ist das Limit. Schließen Sie einige.</translation>
    </message>
    <message>
        <source>%1 runs the models on this computer.</source>
        <translation>%1 führt die Modelle auf diesem Computer aus.</translation>
    </message>
    <message>
        <source>%1 tokens have that label. Give the id of one, from: bazilion token list</source>
        <translation>%1 Tokens haben diese Bezeichnung. Geben Sie die ID eines davon an, zu finden mit: bazilion token list</translation>
    </message>
    <message>
        <source>%1 was archived.</source>
        <translation>%1 wurde archiviert.</translation>
    </message>
    <message>
        <source>%1 was being rewritten.</source>
        <translation>%1 wurde gerade neu geschrieben.</translation>
    </message>
    <message>
        <source>%1 was deleted meanwhile.</source>
        <translation>%1 wurde inzwischen gelöscht.</translation>
    </message>
    <message>
        <source>%1 was deleted.</source>
        <translation>%1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>%1 was made from the Agent template &quot;%2&quot;, which is gone. Create one with that id again.</source>
        <translation>%1 wurde aus der Agentenvorlage „%2“ erstellt, die es nicht mehr gibt. Erstellen Sie wieder eine mit dieser ID.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Bazilion (format %2; this one reads up to %3), and was left untouched. Upgrade Bazilion, or set BAZILION_HOME to another folder.</source>
        <translation>%1 wurde von einem neueren Bazilion geschrieben (Format %2; dieses liest bis %3) und blieb unberührt. Aktualisieren Sie Bazilion oder setzen Sie BAZILION_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Bazilion. Upgrade this one to restore it.</source>
        <translation>%1 wurde von einem neueren Bazilion geschrieben. Aktualisieren Sie dieses, um die Sicherung wiederherzustellen.</translation>
    </message>
    <message>
        <source>%1, which signs people in for this server, did not describe itself. Try later.</source>
        <translation>%1 ist für die Anmeldung bei diesem Server zuständig, hat aber keine Angaben zu sich geliefert. Versuchen Sie es später.</translation>
    </message>
    <message>
        <source>%1. %2 in Settings, or with: bazilion provider add %3 --key-stdin</source>
        <translation>%1. %2 in den Einstellungen oder mit: bazilion provider add %3 --key-stdin</translation>
    </message>
    <message>
        <source>%1/%2 uses %3, whose provider is missing or off.</source>
        <translation>%1/%2 nutzt %3, dessen Anbieter fehlt oder ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>1 Agent</source>
        <translation>1 Agent</translation>
    </message>
    <message>
        <source>1 hidden character</source>
        <translation>1 verborgenes Zeichen</translation>
    </message>
    <message>
        <source>A Team Template&apos;s id</source>
        <translation>Die ID einer Teamvorlage</translation>
    </message>
    <message>
        <source>A Team Template&apos;s name</source>
        <translation>Der Name einer Teamvorlage</translation>
    </message>
    <message>
        <source>A Team&apos;s name</source>
        <translation>Der Name eines Teams</translation>
    </message>
    <message>
        <source>A Team&apos;s slug</source>
        <translation>Das Kürzel eines Teams</translation>
    </message>
    <message>
        <source>A backup&apos;s key takes 128 MiB of memory to work out. Free some.</source>
        <translation>Den Schlüssel einer Sicherung zu berechnen braucht 128 MiB Arbeitsspeicher. Geben Sie Speicher frei.</translation>
    </message>
    <message>
        <source>A budget is a number of tokens, of US dollars, or both, and none below 0. Give --tokens or --usd.</source>
        <translation>Ein Budget ist eine Zahl von Tokens, von US-Dollar oder beides, und nie unter 0. Geben Sie --tokens oder --usd an.</translation>
    </message>
    <message>
        <source>A budget is an Agent&apos;s or a Team&apos;s. Give one of --agent and --team.</source>
        <translation>Ein Budget gilt für einen Agenten oder ein Team. Geben Sie entweder --agent oder --team an.</translation>
    </message>
    <message>
        <source>A command is tried in a Team&apos;s workspace. Name one with --team.</source>
        <translation>Ein Befehl wird im Arbeitsordner eines Teams ausprobiert. Nennen Sie eines mit --team.</translation>
    </message>
    <message>
        <source>A command ran in %1, and wrote a file that you own.</source>
        <translation>Ein Befehl lief in %1 und schrieb eine Datei, die Ihnen gehört.</translation>
    </message>
    <message>
        <source>A command&apos;s transport is stdio, which has no headers. Give it variables instead.</source>
        <translation>Der Transport eines Befehls ist stdio und kennt keine Header. Geben Sie stattdessen Variablen an.</translation>
    </message>
    <message>
        <source>A context window is a number of tokens above 0 and up to a billion, such as 32768.</source>
        <translation>Ein Kontextfenster ist eine Zahl von Tokens über 0 und bis zu einer Milliarde, etwa 32768.</translation>
    </message>
    <message>
        <source>A file is in the place of a folder in %1. Rename that file.</source>
        <translation>In %1 steht eine Datei an der Stelle eines Ordners. Benennen Sie diese Datei um.</translation>
    </message>
    <message>
        <source>A file of that checkpoint is missing from its store, or damaged.</source>
        <translation>Eine Datei dieses Checkpoints fehlt in seinem Speicher oder ist beschädigt.</translation>
    </message>
    <message>
        <source>A key is one word of printable ASCII, of at most 16 KiB. Paste the key alone.</source>
        <translation>Ein Schlüssel ist ein Wort aus druckbarem ASCII mit höchstens 16 KiB. Fügen Sie nur den Schlüssel ein.</translation>
    </message>
    <message>
        <source>A lesson has from 1 to %1 characters, and this one has %2.</source>
        <translation>Eine Lektion hat 1 bis %1 Zeichen, diese hat %2.</translation>
    </message>
    <message>
        <source>A message from Telegram is always protected.</source>
        <translation>Eine Nachricht über Telegram ist immer geschützt.</translation>
    </message>
    <message>
        <source>A message was given up.</source>
        <translation>Das Senden einer Nachricht wurde aufgegeben.</translation>
    </message>
    <message>
        <source>A model&apos;s name must be one line of 1 to %1 bytes.</source>
        <translation>Der Name eines Modells muss eine Zeile mit 1 bis %1 Bytes sein.</translation>
    </message>
    <message>
        <source>A node&apos;s position must be within %1 of the origin.</source>
        <translation>Ein Knoten darf höchstens %1 vom Ursprung entfernt liegen.</translation>
    </message>
    <message>
        <source>A note cannot be named &quot;%1&quot;: %2. Use a name such as decisions.md or people/ada.md.</source>
        <translation>Eine Notiz kann nicht „%1“ heißen: %2. Verwenden Sie einen Namen wie decisions.md oder people/ada.md.</translation>
    </message>
    <message>
        <source>A price is US dollars for a million tokens, from 0 to a million, such as 2.5.</source>
        <translation>Ein Preis wird in US-Dollar je Million Tokens angegeben, von 0 bis zu einer Million, etwa 2.5.</translation>
    </message>
    <message>
        <source>A provider&apos;s name</source>
        <translation>Der Name eines Anbieters</translation>
    </message>
    <message>
        <source>A route needs two different ends, one of them an Agent.</source>
        <translation>Eine Route braucht zwei verschiedene Enden, eines davon muss ein Agent sein.</translation>
    </message>
    <message>
        <source>A schedule needs exactly one of an interval, a cron expression and a time.</source>
        <translation>Ein Zeitplan braucht genau eines: ein Intervall, einen Cron-Ausdruck oder einen Zeitpunkt.</translation>
    </message>
    <message>
        <source>A server&apos;s name is one line of at most %1 bytes.</source>
        <translation>Der Name eines Servers ist eine Zeile mit höchstens %1 Bytes.</translation>
    </message>
    <message>
        <source>A service already runs for %1. Use that one, or stop it first with: bazilion service stop</source>
        <translation>Für %1 läuft schon ein Dienst. Nutzen Sie diesen oder stoppen Sie ihn zuerst mit: bazilion service stop</translation>
    </message>
    <message>
        <source>A single tool is switched for one Agent. Name the Agent too.</source>
        <translation>Ein einzelnes Werkzeug wird je Agent ein- oder ausgeschaltet. Nennen Sie auch den Agenten.</translation>
    </message>
    <message>
        <source>A skill&apos;s folder</source>
        <translation>Der Ordnername eines Skills</translation>
    </message>
    <message>
        <source>A skill&apos;s name</source>
        <translation>Der Name eines Skills</translation>
    </message>
    <message>
        <source>A slot&apos;s id</source>
        <translation>Die ID eines Platzes</translation>
    </message>
    <message>
        <source>A snapshot is missing from its store.</source>
        <translation>Ein Snapshot fehlt in seinem Speicher.</translation>
    </message>
    <message>
        <source>A stored snapshot is damaged.</source>
        <translation>Ein gespeicherter Snapshot ist beschädigt.</translation>
    </message>
    <message>
        <source>A test command failed in Bubblewrap: &quot;%1&quot;. %2</source>
        <translation>Ein Testbefehl ist in Bubblewrap fehlgeschlagen: „%1“. %2</translation>
    </message>
    <message>
        <source>A test command failed in Docker: %1. Check that the image has bash, and that the engine runs on this computer, as root or as you.</source>
        <translation>Ein Testbefehl ist in Docker fehlgeschlagen: %1. Prüfen Sie, ob das Image bash enthält und ob die Engine auf diesem Computer läuft, als root oder unter Ihrem Konto.</translation>
    </message>
    <message>
        <source>A time zone goes with a cron expression alone. Leave it out.</source>
        <translation>Eine Zeitzone gehört nur zu einem Cron-Ausdruck. Lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>A title is one line of 1 to %1 bytes.</source>
        <translation>Ein Titel ist eine Zeile mit 1 bis %1 Bytes.</translation>
    </message>
    <message>
        <source>A token needs a label of one line and at most %1 bytes, such as &quot;CI&quot;.</source>
        <translation>Ein Token braucht eine einzeilige Bezeichnung mit höchstens %1 Bytes, etwa „CI“.</translation>
    </message>
    <message>
        <source>A trigger&apos;s message may have 64 KiB. Put the rest in a file in the project, and name the file.</source>
        <translation>Die Nachricht eines Auslösers darf 64 KiB haben. Legen Sie den Rest in eine Datei im Projekt und nennen Sie die Datei.</translation>
    </message>
    <message>
        <source>Add that edge to write to it.</source>
        <translation>Fügen Sie diese Kante hinzu, um ihm zu schreiben.</translation>
    </message>
    <message>
        <source>Add that provider, or give the Agent another model.</source>
        <translation>Fügen Sie diesen Anbieter hinzu oder geben Sie dem Agenten ein anderes Modell.</translation>
    </message>
    <message>
        <source>All Teams are paused, so one cannot resume alone. Resume them all, then pause the others.</source>
        <translation>Alle Teams sind pausiert, daher lässt sich keines allein fortsetzen. Setzen Sie alle fort und pausieren Sie dann die übrigen.</translation>
    </message>
    <message>
        <source>An Agent on its route has moved to another Team since it was held.</source>
        <translation>Ein Agent auf der Route ist seit dem Anhalten in ein anderes Team gewechselt.</translation>
    </message>
    <message>
        <source>An Agent template&apos;s id</source>
        <translation>Die ID einer Agentenvorlage</translation>
    </message>
    <message>
        <source>An Agent template&apos;s name</source>
        <translation>Der Name einer Agentenvorlage</translation>
    </message>
    <message>
        <source>An Agent&apos;s name</source>
        <translation>Der Name eines Agenten</translation>
    </message>
    <message>
        <source>An Agent&apos;s name cannot hold &quot;/&quot;, which separates it from its Team&apos;s.</source>
        <translation>Der Name eines Agenten darf kein „/“ enthalten, denn es trennt ihn vom Namen des Teams.</translation>
    </message>
    <message>
        <source>An address has the transport http or sse, and no arguments or variables.</source>
        <translation>Eine Adresse hat den Transport http oder sse und weder Argumente noch Variablen.</translation>
    </message>
    <message>
        <source>An answer in your own words needs some text, at most 16 KiB.</source>
        <translation>Eine Antwort in eigenen Worten braucht Text, höchstens 16 KiB.</translation>
    </message>
    <message>
        <source>An argument of %1 holds a NUL character. Remove it.</source>
        <translation>Ein Argument von %1 enthält ein NUL-Zeichen. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>An interval of %1 seconds is out of range. Give one from a second to ten years.</source>
        <translation>Ein Intervall von %1 Sekunden ist nicht zulässig. Geben Sie eines von einer Sekunde bis zu zehn Jahren an.</translation>
    </message>
    <message>
        <source>Another program changed %1 during the turn. Close it there, then continue.</source>
        <translation>Ein anderes Programm hat %1 während des Durchlaufs geändert. Schließen Sie die Datei dort und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>Another program takes this bot&apos;s updates. Stop it, or give Bazilion a bot of its own.</source>
        <translation>Ein anderes Programm holt die Updates dieses Bots ab. Stoppen Sie es oder geben Sie Bazilion einen eigenen Bot.</translation>
    </message>
    <message>
        <source>Asks the search that you set up.</source>
        <translation>Fragt die Suche, die Sie eingerichtet haben.</translation>
    </message>
    <message>
        <source>At most %1 skills can be selected. Choose &quot;all&quot;.</source>
        <translation>Es lassen sich höchstens %1 Skills auswählen. Wählen Sie &quot;all&quot;.</translation>
    </message>
    <message>
        <source>BAZILION_PUBLIC_ORIGIN is set, so all chat is protected, from this computer too.</source>
        <translation>BAZILION_PUBLIC_ORIGIN ist gesetzt, daher ist jeder Chat geschützt, auch von diesem Computer aus.</translation>
    </message>
    <message>
        <source>Bazilion service</source>
        <translation>Bazilion-Dienst</translation>
    </message>
    <message>
        <source>Bubblewrap is not installed. Install it: sudo apt install bubblewrap</source>
        <translation>Bubblewrap ist nicht installiert. Installieren Sie es: sudo apt install bubblewrap</translation>
    </message>
    <message>
        <source>Cannot %1 %2: %3</source>
        <translation>Die Aktion „%1“ ist für %2 fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>Cannot change %1: %2</source>
        <translation>%1 lässt sich nicht ändern: %2</translation>
    </message>
    <message>
        <source>Cannot hold %1: %2</source>
        <translation>Zwischenspeichern nicht möglich (%1): %2</translation>
    </message>
    <message>
        <source>Cannot list %1: %2</source>
        <translation>%1 lässt sich nicht auflisten: %2</translation>
    </message>
    <message>
        <source>Cannot listen on 127.0.0.1:%1: %2.</source>
        <translation>Auf 127.0.0.1:%1 lassen sich keine Verbindungen annehmen: %2.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>%1 lässt sich nicht sperren: %2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>Cannot make the link %1: %2</source>
        <translation>Der Link %1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>Cannot make the mount point %1: %2</source>
        <translation>Der Einhängepunkt %1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>Cannot mount %1: %2</source>
        <translation>%1 lässt sich nicht einhängen: %2</translation>
    </message>
    <message>
        <source>Cannot move %1: %2</source>
        <translation>%1 lässt sich nicht verschieben: %2</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>Cannot open a socket in %1: %2</source>
        <translation>In %1 lässt sich kein Socket öffnen: %2</translation>
    </message>
    <message>
        <source>Cannot protect %1: %2</source>
        <translation>%1 lässt sich nicht schützen: %2</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2). Check the address, and that the server is running.</source>
        <translation>%1 ist nicht erreichbar (%2). Prüfen Sie die Adresse und ob der Server läuft.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>%1 lässt sich nicht entfernen: %2</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>%1 lässt sich nicht ausführen: %2</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>Cannot sync %1: %2</source>
        <translation>%1 lässt sich nicht synchronisieren: %2</translation>
    </message>
    <message>
        <source>Cannot use %1: %2. Check that its disk has room and can be written.</source>
        <translation>%1 lässt sich nicht verwenden: %2. Prüfen Sie, ob der Datenträger Platz hat und beschreibbar ist.</translation>
    </message>
    <message>
        <source>Cannot watch %1: %2</source>
        <translation>%1 lässt sich nicht überwachen: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Check its key</source>
        <translation>Prüfen Sie den Schlüssel</translation>
    </message>
    <message>
        <source>Check its permissions, and that its disk is mounted for writing.</source>
        <translation>Prüfen Sie die Zugriffsrechte und ob der Datenträger beschreibbar eingehängt ist.</translation>
    </message>
    <message>
        <source>Check that you can write to the Team&apos;s folder, and the Team&apos;s toolchains. Or choose Docker.</source>
        <translation>Prüfen Sie, ob Sie in den Teamordner schreiben können, und prüfen Sie die Toolchains des Teams. Oder wählen Sie Docker.</translation>
    </message>
    <message>
        <source>Check the Agent&apos;s model and reasoning level.</source>
        <translation>Prüfen Sie Modell und Denktiefe des Agenten.</translation>
    </message>
    <message>
        <source>Check the account&apos;s credit.</source>
        <translation>Prüfen Sie das Guthaben des Kontos.</translation>
    </message>
    <message>
        <source>Checkpoints are off, so changes here cannot be undone: %1 Ignore its large folders, or link a smaller one.</source>
        <translation>Checkpoints sind aus, daher lassen sich Änderungen hier nicht rückgängig machen: %1 Lassen Sie die großen Ordner darin ignorieren oder verknüpfen Sie einen kleineren.</translation>
    </message>
    <message>
        <source>Compacted from about %1 tokens. The model now has a summary of the older messages, and the transcript keeps them all.</source>
        <translation>Von etwa %1 Tokens verdichtet. Das Modell hat jetzt eine Zusammenfassung der älteren Nachrichten, das Protokoll behält sie alle.</translation>
    </message>
    <message>
        <source>Conversation with</source>
        <translation>Gespräch mit</translation>
    </message>
    <message>
        <source>Dangerous commands run without asking.</source>
        <translation>Gefährliche Befehle laufen ohne Nachfrage.</translation>
    </message>
    <message>
        <source>Dangerous commands wait for your decision.</source>
        <translation>Gefährliche Befehle warten auf Ihre Entscheidung.</translation>
    </message>
    <message>
        <source>Docker answered %1: &quot;%2&quot;. Check that the image has bash, and that the engine can reach the Team&apos;s folder and Bazilion&apos;s home.</source>
        <translation>Docker antwortete mit %1: „%2“. Prüfen Sie, ob das Image bash enthält und ob die Engine den Teamordner und den Datenordner von Bazilion erreicht.</translation>
    </message>
    <message>
        <source>Docker does not have the image %1, and a turn never pulls one. Run &quot;docker pull %1&quot; and retry, or name another image.</source>
        <translation>Docker hat das Image %1 nicht, und ein Durchlauf lädt nie eines herunter. Führen Sie „docker pull %1“ aus und versuchen Sie es erneut, oder nennen Sie ein anderes Image.</translation>
    </message>
    <message>
        <source>Docker&apos;s endpoint %1 is not a local Unix socket, so it is not used. Point DOCKER_HOST or the Docker context at a unix:// socket and restart the service, or choose Bubblewrap.</source>
        <translation>Der Docker-Endpunkt %1 ist kein lokaler Unix-Socket und wird daher nicht verwendet. Richten Sie DOCKER_HOST oder den Docker-Kontext auf einen unix://-Socket und starten Sie den Dienst neu, oder wählen Sie Bubblewrap.</translation>
    </message>
    <message>
        <source>Docker&apos;s own socket is inside %1, where a command could use it to get out. Give the Team a folder that does not hold it.</source>
        <translation>Der Socket von Docker liegt in %1, wo ein Befehl damit ausbrechen könnte. Geben Sie dem Team einen Ordner, der ihn nicht enthält.</translation>
    </message>
    <message>
        <source>Download the model %1 again with: bazilion model pull %2</source>
        <translation>Laden Sie das Modell %1 erneut herunter mit: bazilion model pull %2</translation>
    </message>
    <message>
        <source>Drives a Chromium of its own on this computer.</source>
        <translation>Steuert ein eigenes Chromium auf diesem Computer.</translation>
    </message>
    <message>
        <source>Every Agent&apos;s provider is set up. To call one: bazilion provider test NAME</source>
        <translation>Die Anbieter aller Agenten sind eingerichtet. So rufen Sie einen auf: bazilion provider test NAME</translation>
    </message>
    <message>
        <source>Free some space.</source>
        <translation>Geben Sie Speicherplatz frei.</translation>
    </message>
    <message>
        <source>Give 2 to 4 choices, each with a label and at most %1 bytes.</source>
        <translation>Geben Sie 2 bis 4 Optionen an, jede mit einer Bezeichnung und höchstens %1 Bytes.</translation>
    </message>
    <message>
        <source>Give a number of days or a time of expiry, not both.</source>
        <translation>Geben Sie eine Zahl von Tagen oder einen Ablaufzeitpunkt an, nicht beides.</translation>
    </message>
    <message>
        <source>Give at most %1 addresses.</source>
        <translation>Geben Sie höchstens %1 Adressen an.</translation>
    </message>
    <message>
        <source>Give either a command or an address.</source>
        <translation>Geben Sie entweder einen Befehl oder eine Adresse an.</translation>
    </message>
    <message>
        <source>Give either a passphrase, or &quot;plaintext&quot; for a backup that is not encrypted and has no secrets.</source>
        <translation>Geben Sie entweder eine Passphrase an oder &quot;plaintext&quot; für eine unverschlüsselte Sicherung ohne Geheimnisse.</translation>
    </message>
    <message>
        <source>Give exactly one of a choice, a text and skip.</source>
        <translation>Geben Sie genau eines an: eine Option, einen Text oder Überspringen.</translation>
    </message>
    <message>
        <source>Give the model more context on the server, or set its true context window in Settings. Budgets go by Bazilion&apos;s estimate.</source>
        <translation>Geben Sie dem Modell auf dem Server mehr Kontext oder tragen Sie sein tatsächliches Kontextfenster in den Einstellungen ein. Budgets richten sich nach der Schätzung von Bazilion.</translation>
    </message>
    <message>
        <source>HTTP is off. Give it a port in Settings, or with: bazilion config set BAZILION_HTTP_PORT 4321</source>
        <translation>HTTP ist aus. Geben Sie ihm einen Port in den Einstellungen oder mit: bazilion config set BAZILION_HTTP_PORT 4321</translation>
    </message>
    <message>
        <source>IDENTITY.md cannot be deleted. Save it empty instead.</source>
        <translation>IDENTITY.md lässt sich nicht löschen. Speichern Sie die Datei stattdessen leer.</translation>
    </message>
    <message>
        <source>Install Bubblewrap 0.8 or later.</source>
        <translation>Installieren Sie Bubblewrap 0.8 oder neuer.</translation>
    </message>
    <message>
        <source>Install it: sudo apt install %1</source>
        <translation>Installieren Sie es: sudo apt install %1</translation>
    </message>
    <message>
        <source>It asks to wait until %1. Continue then, or choose another model.</source>
        <translation>Der Anbieter bittet, bis %1 zu warten. Setzen Sie dann fort oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>It changes who may do what on this computer.</source>
        <translation>Der Befehl ändert, wer auf diesem Computer was darf.</translation>
    </message>
    <message>
        <source>It controls Bazilion itself, and could switch these checks off.</source>
        <translation>Der Befehl steuert Bazilion selbst und könnte diese Prüfungen ausschalten.</translation>
    </message>
    <message>
        <source>It copies files to another computer.</source>
        <translation>Der Befehl kopiert Dateien auf einen anderen Computer.</translation>
    </message>
    <message>
        <source>It deletes every file that it finds.</source>
        <translation>Der Befehl löscht jede Datei, die er findet.</translation>
    </message>
    <message>
        <source>It deletes the whole project, its history, or files outside it.</source>
        <translation>Der Befehl löscht das ganze Projekt, dessen Verlauf oder Dateien außerhalb davon.</translation>
    </message>
    <message>
        <source>It deletes whatever the source does not have.</source>
        <translation>Der Befehl löscht alles, was die Quelle nicht hat.</translation>
    </message>
    <message>
        <source>It drops commits for good.</source>
        <translation>Der Befehl verwirft Commits endgültig.</translation>
    </message>
    <message>
        <source>It formats or repartitions a disk.</source>
        <translation>Der Befehl formatiert oder partitioniert einen Datenträger.</translation>
    </message>
    <message>
        <source>It has had %1 messages.</source>
        <translation>Die Kette hat bisher %1 Nachrichten.</translation>
    </message>
    <message>
        <source>It has no description. Add one that says what it does and when to use it.</source>
        <translation>Die Beschreibung fehlt. Fügen Sie eine hinzu, die sagt, was der Skill tut und wann er zu verwenden ist.</translation>
    </message>
    <message>
        <source>It has no front matter. Start it with ---, name: …, description: … and ---, each on a line of its own.</source>
        <translation>Das Frontmatter fehlt. Beginnen Sie die Datei mit ---, name: …, description: … und ---, jeweils in einer eigenen Zeile.</translation>
    </message>
    <message>
        <source>It is %1 hops deep, after %2 messages.</source>
        <translation>Die Kette ist nach %2 Nachrichten %1 Stufen tief.</translation>
    </message>
    <message>
        <source>It is still connecting. Try again.</source>
        <translation>Die Verbindung wird noch aufgebaut. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>It is too long to be read.</source>
        <translation>Der Befehl ist zu lang, um ihn zu prüfen.</translation>
    </message>
    <message>
        <source>It loosens the permissions of files.</source>
        <translation>Der Befehl lockert die Zugriffsrechte von Dateien.</translation>
    </message>
    <message>
        <source>It moves the whole project or its history away.</source>
        <translation>Der Befehl verschiebt das ganze Projekt oder dessen Verlauf.</translation>
    </message>
    <message>
        <source>It needs a key. Add one</source>
        <translation>Ein Schlüssel ist nötig. Hinterlegen Sie einen</translation>
    </message>
    <message>
        <source>It overwrites or deletes history on the remote.</source>
        <translation>Der Befehl überschreibt oder löscht Verlauf im Remote-Repository.</translation>
    </message>
    <message>
        <source>It overwrites or moves files outside the project, or in its history.</source>
        <translation>Der Befehl überschreibt oder verschiebt Dateien außerhalb des Projekts oder in dessen Verlauf.</translation>
    </message>
    <message>
        <source>It publishes the project.</source>
        <translation>Der Befehl veröffentlicht das Projekt.</translation>
    </message>
    <message>
        <source>It reads passwords, keys or tokens.</source>
        <translation>Der Befehl liest Passwörter, Schlüssel oder Tokens.</translation>
    </message>
    <message>
        <source>It runs code straight from the network.</source>
        <translation>Der Befehl führt Code direkt aus dem Netzwerk aus.</translation>
    </message>
    <message>
        <source>It runs whatever another command prints.</source>
        <translation>Der Befehl führt aus, was ein anderer Befehl ausgibt.</translation>
    </message>
    <message>
        <source>It sends data to another computer.</source>
        <translation>Der Befehl sendet Daten an einen anderen Computer.</translation>
    </message>
    <message>
        <source>It throws away changes that were never committed.</source>
        <translation>Der Befehl verwirft Änderungen, die nie committet wurden.</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>Ergebnis: %1.</translation>
    </message>
    <message>
        <source>It was refused: %1.</source>
        <translation>Sie wurde abgelehnt: %1.</translation>
    </message>
    <message>
        <source>Its %1 is not text. Put it in quotes.</source>
        <translation>Der Wert von %1 ist kein Text. Setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Its %1 must be a text.</source>
        <translation>Der Wert von %1 muss ein Text sein.</translation>
    </message>
    <message>
        <source>Its %1 must be an object of names and values.</source>
        <translation>Der Wert von %1 muss ein Objekt aus Namen und Werten sein.</translation>
    </message>
    <message>
        <source>Its SKILL.md is over 1 MiB. Move the details into files beside it.</source>
        <translation>Die SKILL.md ist größer als 1 MiB. Verschieben Sie die Details in Dateien daneben.</translation>
    </message>
    <message>
        <source>Its approval ended as %1.</source>
        <translation>Die Freigabe endete mit dem Status %1.</translation>
    </message>
    <message>
        <source>Its args must be a list.</source>
        <translation>Der Wert von args muss eine Liste sein.</translation>
    </message>
    <message>
        <source>Its chain was stopped.</source>
        <translation>Die Kette wurde gestoppt.</translation>
    </message>
    <message>
        <source>Its description is cut at %1 characters.</source>
        <translation>Die Beschreibung wird nach %1 Zeichen abgeschnitten.</translation>
    </message>
    <message>
        <source>Its folder&apos;s name starts or ends with a space. Rename it.</source>
        <translation>Der Ordnername beginnt oder endet mit einem Leerzeichen. Benennen Sie den Ordner um.</translation>
    </message>
    <message>
        <source>Its front matter is not YAML (%1). Mend that line.</source>
        <translation>Das Frontmatter ist kein YAML (%1). Korrigieren Sie diese Zeile.</translation>
    </message>
    <message>
        <source>Its front matter is over 64 KiB. Move the details into the body.</source>
        <translation>Das Frontmatter ist größer als 64 KiB. Verschieben Sie die Details in den Haupttext.</translation>
    </message>
    <message>
        <source>Its front matter never ends. Add a line of --- after it.</source>
        <translation>Das Frontmatter hat kein Ende. Fügen Sie danach eine Zeile mit --- ein.</translation>
    </message>
    <message>
        <source>Its project has other versions of them, which were kept.</source>
        <translation>Das Projekt enthält andere Versionen davon, die behalten wurden.</translation>
    </message>
    <message>
        <source>Its provider&apos;s key goes to that provider alone. Commands get no variable of the service&apos;s, and cannot see its home.</source>
        <translation>Der Schlüssel des Anbieters geht nur an diesen Anbieter. Befehle bekommen keine Variable des Dienstes und sehen seinen Datenordner nicht.</translation>
    </message>
    <message>
        <source>Its provider&apos;s key goes to that provider alone. Tools get no secret variable, but can read any file that you can.</source>
        <translation>Der Schlüssel des Anbieters geht nur an diesen Anbieter. Werkzeuge bekommen keine geheime Variable, können aber jede Datei lesen, die Sie lesen können.</translation>
    </message>
    <message>
        <source>Its quotes or brackets do not close, or it nests too deeply to be read.</source>
        <translation>Anführungszeichen oder Klammern des Befehls sind nicht geschlossen, oder er ist zu tief verschachtelt, um ihn zu prüfen.</translation>
    </message>
    <message>
        <source>Its review for lessons failed.</source>
        <translation>Der Rückblick für Lektionen ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Its type is &quot;%1&quot;. Use stdio, http or sse.</source>
        <translation>Der Typ ist „%1“. Verwenden Sie stdio, http oder sse.</translation>
    </message>
    <message>
        <source>Left out of every protected turn.</source>
        <translation>Entfällt in jedem geschützten Durchlauf.</translation>
    </message>
    <message>
        <source>Left out until BRAVE_API_KEY or SEARXNG_URL is set.</source>
        <translation>Entfällt, bis BRAVE_API_KEY oder SEARXNG_URL gesetzt ist.</translation>
    </message>
    <message>
        <source>Left out until BROWSER_ENABLED is on.</source>
        <translation>Entfällt, bis BROWSER_ENABLED eingeschaltet ist.</translation>
    </message>
    <message>
        <source>Left out, because it has nobody to write to.</source>
        <translation>Entfällt, weil der Agent niemandem schreiben kann.</translation>
    </message>
    <message>
        <source>Left out, because it is switched off.</source>
        <translation>Entfällt, weil es ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>Left out, because it reaches files outside the sandbox.</source>
        <translation>Entfällt, weil es Dateien außerhalb der Sandbox erreicht.</translation>
    </message>
    <message>
        <source>Left out, because nobody is there to answer.</source>
        <translation>Entfällt, weil niemand da ist, der antworten kann.</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>Ausgelassen:</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not an entry, so nothing was imported. Mend or delete that line.</source>
        <translation>Zeile %1 von %2 ist kein Eintrag, daher wurde nichts importiert. Korrigieren oder löschen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>Mail from</source>
        <translation>Mail von</translation>
    </message>
    <message>
        <source>Method not found</source>
        <translation>Methode nicht gefunden</translation>
    </message>
    <message>
        <source>More than one Agent is named &quot;%1&quot;. Write one of: %2</source>
        <translation>Mehrere Agenten heißen „%1“. Geben Sie einen davon an: %2</translation>
    </message>
    <message>
        <source>Name one notice, or ask for all.</source>
        <translation>Nennen Sie einen Hinweis oder wählen Sie alle.</translation>
    </message>
    <message>
        <source>Name one of the files of %1, as %1:FILE. It has: %2</source>
        <translation>Nennen Sie eine der Dateien von %1, als %1:FILE. Vorhanden sind: %2</translation>
    </message>
    <message>
        <source>No Docker engine answers at %1 (%2). Install and start Docker (sudo apt install docker.io), or choose Bubblewrap in Settings or with: bazilion config set %3 bubblewrap</source>
        <translation>Unter %1 antwortet keine Docker-Engine (%2). Installieren und starten Sie Docker (sudo apt install docker.io), oder wählen Sie Bubblewrap in den Einstellungen oder mit: bazilion config set %3 bubblewrap</translation>
    </message>
    <message>
        <source>No backup was written: %1 Pause the Teams, then try again.</source>
        <translation>Es wurde keine Sicherung geschrieben: %1 Pausieren Sie die Teams und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>No command waits under that id: it was decided, it expired, or its turn ended. See those that wait with: bazilion command list</source>
        <translation>Unter dieser ID wartet kein Befehl: Er wurde entschieden, ist abgelaufen, oder sein Durchlauf ist beendet. Die wartenden sehen Sie mit: bazilion command list</translation>
    </message>
    <message>
        <source>No inbox has a mail &quot;%1&quot;. See an Agent&apos;s with: bazilion inbox list AGENT</source>
        <translation>Kein Posteingang enthält eine Mail „%1“. Den eines Agenten sehen Sie mit: bazilion inbox list AGENT</translation>
    </message>
    <message>
        <source>No model provider has been added.</source>
        <translation>Es wurde kein Modellanbieter hinzugefügt.</translation>
    </message>
    <message>
        <source>No name server answered for %1. Check the network.</source>
        <translation>Für %1 hat kein Nameserver geantwortet. Prüfen Sie das Netzwerk.</translation>
    </message>
    <message>
        <source>No secret is stored yet, so there is no master key.</source>
        <translation>Noch ist kein Geheimnis gespeichert, daher gibt es keinen Hauptschlüssel.</translation>
    </message>
    <message>
        <source>No service runs for %1. Start it with: bazilion service start</source>
        <translation>Für %1 läuft kein Dienst. Starten Sie ihn mit: bazilion service start</translation>
    </message>
    <message>
        <source>No sign-in to &quot;%1&quot; is waiting. Begin one first.</source>
        <translation>Es wartet keine Anmeldung bei „%1“. Beginnen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>No token has that id or label. See them with: bazilion token list</source>
        <translation>Kein Token hat diese ID oder Bezeichnung. Alle sehen Sie mit: bazilion token list</translation>
    </message>
    <message>
        <source>Nobody decided on it in time.</source>
        <translation>Niemand hat rechtzeitig darüber entschieden.</translation>
    </message>
    <message>
        <source>Notes of the Team %1 wait in %2. %3</source>
        <translation>Notizen des Teams %1 liegen in %2 bereit. %3</translation>
    </message>
    <message>
        <source>Nothing was delivered, and the approval has ended as %1. %2 It has to be sent again.</source>
        <translation>Nichts wurde zugestellt, und die Freigabe endete mit dem Status %1. %2 Es muss erneut gesendet werden.</translation>
    </message>
    <message>
        <source>Nothing was done, because no checkpoint could be made first. %1 If the Team&apos;s checkpoints are damaged, the person can drop them with: bazilion checkpoint prune --team %2 --all</source>
        <translation>Nichts wurde getan, weil sich vorher kein Checkpoint anlegen ließ. %1 Sind die Checkpoints des Teams beschädigt, kann der Benutzer sie verwerfen mit: bazilion checkpoint prune --team %2 --all</translation>
    </message>
    <message>
        <source>Nothing was imported, because of the server &quot;%1&quot;. %2</source>
        <translation>Wegen des Servers „%1“ wurde nichts importiert. %2</translation>
    </message>
    <message>
        <source>Nothing was imported. %1, line %2: %3</source>
        <translation>Nichts wurde importiert. %1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported: %1</source>
        <translation>Nichts wurde importiert: %1</translation>
    </message>
    <message>
        <source>Nothing was imported: the text is over 1 MiB. Give the mcpServers block alone.</source>
        <translation>Nichts wurde importiert: Der Text ist größer als 1 MiB. Geben Sie nur den Block mcpServers an.</translation>
    </message>
    <message>
        <source>Nothing was undone, because these have changed since: %1. %2</source>
        <translation>Nichts wurde rückgängig gemacht, weil sich Folgendes seither geändert hat: %1. %2</translation>
    </message>
    <message>
        <source>Nothing was undone. %1</source>
        <translation>Nichts wurde rückgängig gemacht. %1</translation>
    </message>
    <message>
        <source>Nothing was undone: %1 is in the middle of a turn in this folder. Wait for its end or stop it, then undo.</source>
        <translation>Nichts wurde rückgängig gemacht: %1 ist mitten in einem Durchlauf in diesem Ordner. Warten Sie dessen Ende ab oder stoppen Sie ihn, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Only while you are live, in the app, at a terminal or on your phone.</source>
        <translation>Nur solange Sie anwesend sind, in der App, am Terminal oder am Handy.</translation>
    </message>
    <message>
        <source>Open it once in Pi, which upgrades it.</source>
        <translation>Öffnen Sie die Datei einmal in Pi, das sie dabei aktualisiert.</translation>
    </message>
    <message>
        <source>Protected work always has a sandbox. Check docker or bubblewrap.</source>
        <translation>Geschützte Arbeit hat immer eine Sandbox. Prüfen Sie docker oder bubblewrap.</translation>
    </message>
    <message>
        <source>Put it back, or choose another with: bazilion team edit %1 --link DIR</source>
        <translation>Legen Sie ihn zurück oder wählen Sie einen anderen mit: bazilion team edit %1 --link DIR</translation>
    </message>
    <message>
        <source>Put it back.</source>
        <translation>Legen Sie ihn zurück.</translation>
    </message>
    <message>
        <source>Put that file back</source>
        <translation>Legen Sie diese Datei zurück</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing. Install libqt6sql6-sqlite.</source>
        <translation>Der SQLite-Treiber von Qt fehlt. Installieren Sie libqt6sql6-sqlite.</translation>
    </message>
    <message>
        <source>Reaches only what is this Agent&apos;s or its Team&apos;s.</source>
        <translation>Erreicht nur, was diesem Agenten oder seinem Team gehört.</translation>
    </message>
    <message>
        <source>Reaches this Agent&apos;s own mail, along the edges of the policy.</source>
        <translation>Erreicht die eigenen Mails dieses Agenten, entlang der Kanten der Richtlinie.</translation>
    </message>
    <message>
        <source>Reads public addresses alone, with no credentials.</source>
        <translation>Liest nur öffentliche Adressen, ohne Zugangsdaten.</translation>
    </message>
    <message>
        <source>Reads public addresses, and private ones with BROWSER_ALLOW_PRIVATE_NETWORK.</source>
        <translation>Liest öffentliche Adressen, mit BROWSER_ALLOW_PRIVATE_NETWORK auch private.</translation>
    </message>
    <message>
        <source>Register a client with the server&apos;s owner, and sign in with its client id.</source>
        <translation>Registrieren Sie einen Client beim Betreiber des Servers und melden Sie sich mit dieser Client-ID an.</translation>
    </message>
    <message>
        <source>Reports a word.</source>
        <translation>Meldet ein Wort.</translation>
    </message>
    <message>
        <source>Run: bazilion config set BAZILION_BASH_APPROVAL dangerous</source>
        <translation>Führen Sie aus: bazilion config set BAZILION_BASH_APPROVAL dangerous</translation>
    </message>
    <message>
        <source>Run: bazilion config set BAZILION_TEAM_POLICY_ENFORCEMENT on</source>
        <translation>Führen Sie aus: bazilion config set BAZILION_TEAM_POLICY_ENFORCEMENT on</translation>
    </message>
    <message>
        <source>Run: bazilion setup</source>
        <translation>Führen Sie aus: bazilion setup</translation>
    </message>
    <message>
        <source>Runs in that MCP server, outside any sandbox.</source>
        <translation>Läuft in diesem MCP-Server, außerhalb jeder Sandbox.</translation>
    </message>
    <message>
        <source>Runs offline in a fresh %1 sandbox.</source>
        <translation>Läuft offline in einer frischen %1-Sandbox.</translation>
    </message>
    <message>
        <source>Runs on this computer, as you.</source>
        <translation>Läuft auf diesem Computer, unter Ihrem Konto.</translation>
    </message>
    <message>
        <source>Saving a checkpoint, so that changes can be undone: %1 of %2 files.</source>
        <translation>Ein Checkpoint wird angelegt, damit sich Änderungen rückgängig machen lassen: %1 von %2 Dateien.</translation>
    </message>
    <message>
        <source>Sending waits: %1</source>
        <translation>Das Senden wartet: %1</translation>
    </message>
    <message>
        <source>Set BAZILION_HTTP_PORT to another port.</source>
        <translation>Setzen Sie BAZILION_HTTP_PORT auf einen anderen Port.</translation>
    </message>
    <message>
        <source>Set one with: bazilion model edit MODEL --input-price X --output-price Y</source>
        <translation>Legen Sie einen fest mit: bazilion model edit MODEL --input-price X --output-price Y</translation>
    </message>
    <message>
        <source>Sign in again.</source>
        <translation>Melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>Since your last turn the person has used Undo. Read these again before you rely on them:</source>
        <translation>Seit Ihrem letzten Durchlauf hat der Benutzer Änderungen rückgängig gemacht. Lesen Sie diese Dateien neu, bevor Sie sich darauf verlassen:</translation>
    </message>
    <message>
        <source>Stopped while a container was starting.</source>
        <translation>Gestoppt, während ein Container startete.</translation>
    </message>
    <message>
        <source>Stopped while it was starting.</source>
        <translation>Beim Starten gestoppt.</translation>
    </message>
    <message>
        <source>Stopped while the backup was being read.</source>
        <translation>Gestoppt, während die Sicherung gelesen wurde.</translation>
    </message>
    <message>
        <source>Stopped while the checkpoint was being made.</source>
        <translation>Gestoppt, während der Checkpoint angelegt wurde.</translation>
    </message>
    <message>
        <source>Stopped while the conversations were being indexed.</source>
        <translation>Gestoppt, während die Gespräche indiziert wurden.</translation>
    </message>
    <message>
        <source>Stopped while the model was loading.</source>
        <translation>Gestoppt, während das Modell geladen wurde.</translation>
    </message>
    <message>
        <source>Stopped while the notes were being indexed.</source>
        <translation>Gestoppt, während die Notizen indiziert wurden.</translation>
    </message>
    <message>
        <source>Stopped while the sandbox was being checked.</source>
        <translation>Gestoppt, während die Sandbox geprüft wurde.</translation>
    </message>
    <message>
        <source>Stopped while waiting for the keyring.</source>
        <translation>Beim Warten auf den Schlüsselbund gestoppt.</translation>
    </message>
    <message>
        <source>Stopped while waiting for the model.</source>
        <translation>Beim Warten auf das Modell gestoppt.</translation>
    </message>
    <message>
        <source>Stopped, and nothing was imported.</source>
        <translation>Gestoppt, nichts wurde importiert.</translation>
    </message>
    <message>
        <source>Summarising the older messages.</source>
        <translation>Die älteren Nachrichten werden zusammengefasst.</translation>
    </message>
    <message>
        <source>Team Policy enforcement is off, so no edge was consulted.</source>
        <translation>Die Teamrichtlinie ist nicht aktiv, daher wurde keine Kante geprüft.</translation>
    </message>
    <message>
        <source>Team Policy enforcement is off: no edge is consulted, and every Agent can reach every other.</source>
        <translation>Die Teamrichtlinie ist nicht aktiv: Keine Kante wird geprüft, und jeder Agent erreicht jeden anderen.</translation>
    </message>
    <message>
        <source>Team Policy is enforced.</source>
        <translation>Die Teamrichtlinie ist aktiv.</translation>
    </message>
    <message>
        <source>Telegram is paused. Lift that first, with: bazilion telegram resume</source>
        <translation>Telegram ist pausiert. Heben Sie das zuerst auf mit: bazilion telegram resume</translation>
    </message>
    <message>
        <source>That approval is no longer pending: its state is %1. Nothing was changed.</source>
        <translation>Diese Freigabe steht nicht mehr aus: Ihr Status ist %1. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>That chain has been stopped. Send a new message to take the work up again.</source>
        <translation>Diese Kette wurde gestoppt. Senden Sie eine neue Nachricht, um die Arbeit wieder aufzunehmen.</translation>
    </message>
    <message>
        <source>That chain is not at a limit, so there is nothing to extend.</source>
        <translation>Diese Kette ist an keinem Limit, daher gibt es nichts zu verlängern.</translation>
    </message>
    <message>
        <source>That checkpoint is of %1, which the Team has left. Link it again with: bazilion team edit %2 --link %1</source>
        <translation>Dieser Checkpoint gehört zum Ordner %1, den das Team verlassen hat. Verknüpfen Sie ihn wieder mit: bazilion team edit %2 --link %1</translation>
    </message>
    <message>
        <source>That conversation of %1 is empty. Chat with it, then ask for a review.</source>
        <translation>Dieses Gespräch von %1 ist leer. Chatten Sie mit dem Agenten und starten Sie dann einen Rückblick.</translation>
    </message>
    <message>
        <source>That etag is stale: %1 has changed USER.md since, so nothing was saved. Read it again, and apply your change to that version.</source>
        <translation>Dieses ETag ist veraltet, denn %1 hat USER.md seither geändert. Nichts wurde gespeichert. Lesen Sie die Datei neu und wenden Sie Ihre Änderung auf diese Version an.</translation>
    </message>
    <message>
        <source>That id belongs to a message to another Agent. Use a new one.</source>
        <translation>Diese ID gehört zu einer Nachricht an einen anderen Agenten. Verwenden Sie eine neue.</translation>
    </message>
    <message>
        <source>That is %1, which has no text of yours. Remove it, and send one.</source>
        <translation>Das ist %1 und enthält keinen Text von Ihnen. Entfernen Sie den Eintrag und senden Sie eine Nachricht.</translation>
    </message>
    <message>
        <source>That is no bot token. One from @BotFather is a number, a colon and about 35 characters.</source>
        <translation>Das ist kein Bot-Token. Eines von @BotFather besteht aus einer Zahl, einem Doppelpunkt und etwa 35 Zeichen.</translation>
    </message>
    <message>
        <source>That is the conversation for teammates&apos; mail, which stays out of the chat. Choose another.</source>
        <translation>Das ist das Gespräch für Mails von Teamkollegen, das nicht zum Chat werden kann. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>That is the provider of the models on this computer. Remove each with: bazilion model rm ID</source>
        <translation>Das ist der Anbieter der Modelle auf diesem Computer. Entfernen Sie sie einzeln mit: bazilion model rm ID</translation>
    </message>
    <message>
        <source>That item needs a decision. Make it with: bazilion %1 --help</source>
        <translation>Dieser Eintrag braucht eine Entscheidung. Treffen Sie sie mit: bazilion %1 --help</translation>
    </message>
    <message>
        <source>That lesson has been proposed before.</source>
        <translation>Diese Lektion wurde schon einmal vorgeschlagen.</translation>
    </message>
    <message>
        <source>That lesson is %1, not %2.%3</source>
        <translation>Diese Lektion hat den Status %1, nicht %2.%3</translation>
    </message>
    <message>
        <source>That message waits for approval. Decide on that, or remove it and send another.</source>
        <translation>Diese Nachricht wartet auf Freigabe. Entscheiden Sie darüber, oder entfernen Sie sie und senden Sie eine andere.</translation>
    </message>
    <message>
        <source>That notice has nothing to try again. Acknowledge it.</source>
        <translation>Bei diesem Hinweis gibt es nichts erneut zu versuchen. Bestätigen Sie ihn.</translation>
    </message>
    <message>
        <source>That passphrase does not open %1. Nothing was changed. Try again; if it is the right one, the file is damaged.</source>
        <translation>Diese Passphrase öffnet %1 nicht. Nichts wurde geändert. Versuchen Sie es erneut; ist es die richtige, so ist die Datei beschädigt.</translation>
    </message>
    <message>
        <source>That question has only %1 choices. Pick one of them.</source>
        <translation>Diese Frage hat nur %1 Optionen. Wählen Sie eine davon.</translation>
    </message>
    <message>
        <source>That question takes no answer: its state is %1. Send the Agent a message.</source>
        <translation>Diese Frage nimmt keine Antwort an: Ihr Status ist %1. Senden Sie dem Agenten eine Nachricht.</translation>
    </message>
    <message>
        <source>That token or link is wrong, used up, expired or revoked. Get another on the computer, in Settings under Remote access.</source>
        <translation>Dieses Token oder dieser Link ist falsch, verbraucht, abgelaufen oder widerrufen. Ersatz bekommen Sie am Computer, in den Einstellungen unter „Fernzugriff“.</translation>
    </message>
    <message>
        <source>That was the last of %1 attempts. Continue when the server is well again.</source>
        <translation>Das war der letzte von %1 Versuchen. Setzen Sie fort, wenn der Server wieder funktioniert.</translation>
    </message>
    <message>
        <source>That would make %1 skills, and the limit is %2. Remove some first.</source>
        <translation>Das ergäbe %1 Skills, das Limit ist %2. Entfernen Sie zuerst einige.</translation>
    </message>
    <message>
        <source>The Agent no longer waits for an answer.</source>
        <translation>Der Agent wartet nicht mehr auf eine Antwort.</translation>
    </message>
    <message>
        <source>The Agent still has work in its present conversation. Wait for it, or stop the turn and empty the queue.</source>
        <translation>Der Agent hat in seinem jetzigen Gespräch noch Arbeit. Warten Sie darauf, oder stoppen Sie den Durchlauf und leeren Sie die Warteschlange.</translation>
    </message>
    <message>
        <source>The Agent template &quot;%1&quot; already exists. Edit it, or choose another id.</source>
        <translation>Die Agentenvorlage „%1“ gibt es schon. Bearbeiten Sie sie oder wählen Sie eine andere ID.</translation>
    </message>
    <message>
        <source>The Agent template &quot;%1&quot; is built in, and has no edits to undo.</source>
        <translation>Die Agentenvorlage „%1“ ist mitgeliefert und hat keine Änderungen, die sich zurücknehmen ließen.</translation>
    </message>
    <message>
        <source>The Agent template &quot;%1&quot; names no model, and this home has none yet. Name one, as with --model PROVIDER:MODEL.</source>
        <translation>Die Agentenvorlage „%1“ nennt kein Modell, und dieser Datenordner hat noch keines. Geben Sie eines an, etwa mit --model PROVIDER:MODEL.</translation>
    </message>
    <message>
        <source>The Docker context &quot;%1&quot; cannot be read. Choose another: docker context use NAME</source>
        <translation>Der Docker-Kontext „%1“ kann nicht gelesen werden. Wählen Sie einen anderen: docker context use NAME</translation>
    </message>
    <message>
        <source>The JSON holds a number that is too large.</source>
        <translation>Das JSON enthält eine zu große Zahl.</translation>
    </message>
    <message>
        <source>The JSON nests deeper than %1 levels. Flatten it.</source>
        <translation>Das JSON ist tiefer als %1 Ebenen verschachtelt. Machen Sie es flacher.</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; failed: %2. Check it under Settings, or with: bazilion mcp show %1</source>
        <translation>Beim MCP-Server „%1“ trat ein Fehler auf: %2. Prüfen Sie ihn in den Einstellungen oder mit: bazilion mcp show %1</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; is slow to start. Its tools join once it is ready.</source>
        <translation>Der MCP-Server „%1“ startet langsam. Seine Werkzeuge kommen hinzu, sobald er bereit ist.</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; refused: %2.</source>
        <translation>Der MCP-Server „%1“ hat abgelehnt: %2.</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; wants %2, or another token. Sign in under Settings, or with: bazilion mcp login %1</source>
        <translation>Der MCP-Server „%1“ verlangt %2 oder ein anderes Token. Melden Sie sich in den Einstellungen an oder mit: bazilion mcp login %1</translation>
    </message>
    <message>
        <source>The Team Template &quot;%1&quot;</source>
        <translation>Die Teamvorlage „%1“</translation>
    </message>
    <message>
        <source>The Team Template &quot;%1&quot; has no slots. Add an Agent template to its roster.</source>
        <translation>Die Teamvorlage „%1“ hat keine Plätze. Fügen Sie ihrer Besetzung eine Agentenvorlage hinzu.</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; already exists, in %2. Leave the folder out, or choose another slug.</source>
        <translation>Das Team „%1“ gibt es schon, in %2. Lassen Sie den Ordner weg oder wählen Sie einen anderen Kurznamen.</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; already exists. Choose another slug.</source>
        <translation>Das Team „%1“ gibt es schon. Wählen Sie einen anderen Kurznamen.</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; already has an Agent named &quot;%2&quot;. Choose another name.</source>
        <translation>Das Team „%1“ hat schon einen Agenten namens „%2“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; already has members, and initialize needs an absent or empty Team. Use the mode append, or another slug.</source>
        <translation>Das Team „%1“ hat schon Mitglieder, und initialize braucht ein neues oder leeres Team. Nutzen Sie den Modus append oder einen anderen Kurznamen.</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; has %2, archived ones included. Move or delete each first.</source>
        <translation>Das Team „%1“ ist nicht leer (%2, archivierte mitgezählt). Verschieben oder löschen Sie zuerst jedes Mitglied.</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; has a folder of its own, which a link would hide. Add a new Team for that project.</source>
        <translation>Das Team „%1“ hat einen eigenen Ordner, den eine Verknüpfung verdecken würde. Legen Sie für dieses Projekt ein neues Team an.</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; has no Agent &quot;%2&quot;. Name a member; other Teams are reached through &quot;outside&quot;.</source>
        <translation>Das Team „%1“ hat keinen Agenten „%2“. Nennen Sie ein Mitglied; andere Teams erreichen Sie über &quot;outside&quot;.</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; has no note %2. List or search its memory for the key.</source>
        <translation>Das Team „%1“ hat keine Notiz %2. Listen Sie sein Gedächtnis auf oder durchsuchen Sie es, um den Schlüssel zu finden.</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; is not linked to a git project, so its memory is in no commit. Link one first.</source>
        <translation>Das Team „%1“ ist mit keinem Git-Projekt verknüpft, daher steht sein Gedächtnis in keinem Commit. Verknüpfen Sie zuerst eines.</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; was not spawned from a Team Template. Name a revision of its policy to compare with.</source>
        <translation>Das Team „%1“ wurde nicht aus einer Teamvorlage erzeugt. Nennen Sie zum Vergleich eine Revision seiner Richtlinie.</translation>
    </message>
    <message>
        <source>The address holds a name or a password. No credentials are sent: remove them.</source>
        <translation>Die Adresse enthält einen Namen oder ein Passwort. Zugangsdaten werden nicht gesendet: Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The address holds a user name or a query, which would be stored in the clear. Leave it out, and give the key as the key.</source>
        <translation>Die Adresse enthält einen Benutzernamen oder Abfrageparameter, die im Klartext gespeichert würden. Lassen Sie das weg und geben Sie den Schlüssel als Schlüssel an.</translation>
    </message>
    <message>
        <source>The answer came from another authority than %1. Try again.</source>
        <translation>Die Antwort kam von einer anderen Stelle als %1. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The answer was denied (%1). %2 Add that edge, or skip the question.</source>
        <translation>Die Antwort wurde abgelehnt (%1). %2 Fügen Sie diese Kante hinzu oder überspringen Sie die Frage.</translation>
    </message>
    <message>
        <source>The approval of that mail ended as %1.</source>
        <translation>Die Freigabe dieser Mail endete mit dem Status %1.</translation>
    </message>
    <message>
        <source>The archive cannot be written: %1</source>
        <translation>Das Archiv kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The attachment &quot;%1&quot; needs an absolute path.</source>
        <translation>Der Anhang „%1“ braucht einen absoluten Pfad.</translation>
    </message>
    <message>
        <source>The backup was stopped, and no file was written.</source>
        <translation>Die Sicherung wurde gestoppt, und es wurde keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>The bot cannot be paired now. %1</source>
        <translation>Der Bot lässt sich gerade nicht koppeln. %1</translation>
    </message>
    <message>
        <source>The browser needs Chromium, and there is none on the service&apos;s PATH. Install it, on Debian with: sudo apt install chromium</source>
        <translation>Der Browser braucht Chromium, doch im PATH des Dienstes ist keines. Installieren Sie es, unter Debian mit: sudo apt install chromium</translation>
    </message>
    <message>
        <source>The browser needs Node 20 or later, and there is no node on the service&apos;s PATH. Install it from https://nodejs.org, then restart the service.</source>
        <translation>Der Browser braucht Node 20 oder neuer, doch im PATH des Dienstes ist kein node. Installieren Sie es von https://nodejs.org und starten Sie den Dienst neu.</translation>
    </message>
    <message>
        <source>The browser was stopped.</source>
        <translation>Der Browser wurde gestoppt.</translation>
    </message>
    <message>
        <source>The browser&apos;s helper failed: %1. The next call starts a new one.</source>
        <translation>Beim Hilfsprogramm des Browsers trat ein Fehler auf: %1. Der nächste Aufruf startet es neu.</translation>
    </message>
    <message>
        <source>The call was stopped, and the server was told.</source>
        <translation>Der Aufruf wurde gestoppt und der Server benachrichtigt.</translation>
    </message>
    <message>
        <source>The command holds a NUL character or is over 128 KiB. Split it up.</source>
        <translation>Der Befehl enthält ein NUL-Zeichen oder ist größer als 128 KiB. Teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>The command is over the system&apos;s limit of 128 KiB. Put it in a file.</source>
        <translation>Der Befehl überschreitet das Systemlimit von 128 KiB. Schreiben Sie ihn in eine Datei.</translation>
    </message>
    <message>
        <source>The command needs a program&apos;s name, and its folder an absolute path.</source>
        <translation>Der Befehl braucht einen Programmnamen und sein Ordner einen absoluten Pfad.</translation>
    </message>
    <message>
        <source>The command was killed: it went over the sandbox&apos;s limit of %1 processes or %2 GiB of memory.</source>
        <translation>Der Befehl wurde beendet: Er hat das Limit der Sandbox von %1 Prozessen oder %2 GiB Arbeitsspeicher überschritten.</translation>
    </message>
    <message>
        <source>The connection to %1 broke: %2.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen: %2.</translation>
    </message>
    <message>
        <source>The connection to %1 failed: %2. Check the network, then pull again to resume.</source>
        <translation>Die Verbindung zu %1 ist fehlgeschlagen: %2. Prüfen Sie das Netzwerk und setzen Sie dann den Download fort.</translation>
    </message>
    <message>
        <source>The connection to the service was lost. Start it with: bazilion service start</source>
        <translation>Die Verbindung zum Dienst ging verloren. Starten Sie ihn mit: bazilion service start</translation>
    </message>
    <message>
        <source>The container ended before its command did, outcome unknown%1%2. Check that Docker is running and that the image has bash.</source>
        <translation>Der Container endete vor seinem Befehl, Ergebnis unbekannt%1%2. Prüfen Sie, ob Docker läuft und das Image bash enthält.</translation>
    </message>
    <message>
        <source>The conversation does not fit the model, and compacting cannot make it fit. Send less at once, start a new conversation, or choose a model with a larger context window.</source>
        <translation>Das Gespräch passt nicht in das Modell, auch nicht verdichtet. Senden Sie weniger auf einmal, beginnen Sie ein neues Gespräch oder wählen Sie ein Modell mit größerem Kontextfenster.</translation>
    </message>
    <message>
        <source>The conversation has nothing to compact.</source>
        <translation>Im Gespräch gibt es nichts zu verdichten.</translation>
    </message>
    <message>
        <source>The conversation is over the limit of 100 MiB for an export. Copy its transcript: %1</source>
        <translation>Das Gespräch überschreitet das Exportlimit von 100 MiB. Kopieren Sie sein Protokoll: %1</translation>
    </message>
    <message>
        <source>The conversation was not compacted, and its history stays as it is.</source>
        <translation>Das Gespräch wurde nicht verdichtet, und sein Verlauf bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>The cron expression &quot;%1&quot; is malformed. It needs five fields (minute, hour, day of month, month, day of week), as in &quot;30 9 * * mon-fri&quot;, or a macro such as @daily.</source>
        <translation>Der Cron-Ausdruck „%1“ ist fehlerhaft. Er braucht fünf Felder (Minute, Stunde, Tag des Monats, Monat, Wochentag) wie in „30 9 * * mon-fri“ oder ein Makro wie @daily.</translation>
    </message>
    <message>
        <source>The cron expression &quot;%1&quot; never fires: none of its months has such a day. Choose another.</source>
        <translation>Der Cron-Ausdruck „%1“ löst nie aus: Keiner seiner Monate hat einen solchen Tag. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The cron expression&apos;s %1 &quot;%2&quot; is malformed. Use *, values from %3 to %4, rising ranges, and steps as in */2.</source>
        <translation>Im Cron-Ausdruck ist „%2“ fehlerhaft (Feld: %1). Erlaubt sind *, Werte von %3 bis %4, aufsteigende Bereiche und Schritte wie */2.</translation>
    </message>
    <message>
        <source>The daily budget of %1 is reached: %2. The work is parked, and goes on at midnight; a turn that had begun outside the sandbox then needs Retry. To go on now, raise the budget under Usage or with: bazilion budget set %3 %4</source>
        <translation>Das Tagesbudget von %1 ist erreicht: %2. Die Arbeit ist geparkt und geht um Mitternacht weiter; ein Durchlauf, der außerhalb der Sandbox begonnen hatte, braucht dann „Erneut versuchen“. Um jetzt weiterzumachen, erhöhen Sie das Budget unter „Verbrauch“ oder mit: bazilion budget set %3 %4</translation>
    </message>
    <message>
        <source>The database failed: %1</source>
        <translation>Fehler in der Datenbank: %1</translation>
    </message>
    <message>
        <source>The download ended early. Pull again to resume.</source>
        <translation>Der Download endete vorzeitig. Starten Sie ihn erneut, um ihn fortzusetzen.</translation>
    </message>
    <message>
        <source>The download needs %1 MiB more, and the disk of %2 has %3 MiB free. Free some space.</source>
        <translation>Der Download braucht noch %1 MiB, und auf dem Datenträger von %2 sind %3 MiB frei. Geben Sie Speicherplatz frei.</translation>
    </message>
    <message>
        <source>The download was stopped.</source>
        <translation>Der Download wurde gestoppt.</translation>
    </message>
    <message>
        <source>The edge %1 → %2 in &quot;%3&quot; needs the person&apos;s approval.</source>
        <translation>Die Kante %1 → %2 in „%3“ braucht die Freigabe des Benutzers.</translation>
    </message>
    <message>
        <source>The file embeds more than %1 Agent templates. Keep those that its slots use.</source>
        <translation>Die Datei enthält mehr als %1 Agentenvorlagen. Behalten Sie die, die ihre Plätze nutzen.</translation>
    </message>
    <message>
        <source>The file is empty. Choose an exported %1 file.</source>
        <translation>Die Datei ist leer. Wählen Sie eine exportierte Datei vom Typ %1.</translation>
    </message>
    <message>
        <source>The file is the policy of &quot;%1&quot;, not of &quot;%2&quot;. To reuse a policy, save its Team as a Team Template.</source>
        <translation>Die Datei ist die Richtlinie von „%1“, nicht von „%2“. Um eine Richtlinie wiederzuverwenden, speichern Sie ihr Team als Teamvorlage.</translation>
    </message>
    <message>
        <source>The file was not imported. %1 Mend it, or export it again.</source>
        <translation>Die Datei wurde nicht importiert. %1 Korrigieren Sie die Datei oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file was not imported: %1</source>
        <translation>Die Datei wurde nicht importiert: %1</translation>
    </message>
    <message>
        <source>The file&apos;s &quot;version&quot; is %1, and this Bazilion reads version 1. Upgrade it, or export the file again.</source>
        <translation>Die Datei hat &quot;version&quot; %1, und dieses Bazilion liest Version 1. Aktualisieren Sie es oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The folder of the Team &quot;%1&quot;, %2, is missing. %3</source>
        <translation>Der Ordner des Teams „%1“ fehlt (%2). %3</translation>
    </message>
    <message>
        <source>The header &quot;%1&quot; needs a plain name and a value of one line.</source>
        <translation>Der Header „%1“ braucht einen einfachen Namen und einen einzeiligen Wert.</translation>
    </message>
    <message>
        <source>The home&apos;s path or the PATH holds a control character, which a login entry cannot. Remove it.</source>
        <translation>Der Pfad des Datenordners oder der PATH enthält ein Steuerzeichen, das in einem Autostart-Eintrag nicht stehen darf. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>The image %1 declares volumes, which a command could write to. Use an image without VOLUME.</source>
        <translation>Das Image %1 deklariert Volumes, in die ein Befehl schreiben könnte. Nutzen Sie ein Image ohne VOLUME.</translation>
    </message>
    <message>
        <source>The image %1 has %2×%3 pixels, and the limit is 120 million. Scale it down.</source>
        <translation>Das Bild %1 hat %2×%3 Pixel, erlaubt sind 120 Millionen. Verkleinern Sie es.</translation>
    </message>
    <message>
        <source>The image %1 is damaged, or too complex to read in %2 s. Save it again.</source>
        <translation>Das Bild %1 ist beschädigt oder zu komplex, um es in %2 s zu lesen. Speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>The image %1 is damaged: %2. Save it again.</source>
        <translation>Das Bild %1 ist beschädigt: %2. Speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>The keyring did not take a master key. Unlock the keyring, then retry.</source>
        <translation>Der Schlüsselbund hat keinen Hauptschlüssel angenommen. Entsperren Sie den Schlüsselbund und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The keyring does not give the master key (%1). Unlock the keyring, then retry. If it is gone for good, remove every stored API key, and start the service once without DBUS_SESSION_BUS_ADDRESS.</source>
        <translation>Der Schlüsselbund gibt den Hauptschlüssel nicht heraus (%1). Entsperren Sie den Schlüsselbund und versuchen Sie es erneut. Ist der Hauptschlüssel endgültig verloren, entfernen Sie alle gespeicherten API-Schlüssel und starten Sie den Dienst einmal ohne DBUS_SESSION_BUS_ADDRESS.</translation>
    </message>
    <message>
        <source>The mail was held for approval, and nobody decided on it within 24 hours.</source>
        <translation>Die Mail wartete auf Freigabe, und niemand hat innerhalb von 24 Stunden darüber entschieden.</translation>
    </message>
    <message>
        <source>The master key for the stored API keys cannot be had from %1 (%2). %3, then retry. If it is lost for good, remove every stored API key and enter them again.</source>
        <translation>Der Hauptschlüssel für die gespeicherten API-Schlüssel ist an seinem Ablageort (%1) nicht zu bekommen: %2. %3 und versuchen Sie es erneut. Ist der Hauptschlüssel endgültig verloren, entfernen Sie alle gespeicherten API-Schlüssel und geben Sie sie neu ein.</translation>
    </message>
    <message>
        <source>The master key is in the file %1.</source>
        <translation>Der Hauptschlüssel liegt in der Datei %1.</translation>
    </message>
    <message>
        <source>The master key is in the keyring.</source>
        <translation>Der Hauptschlüssel liegt im Schlüsselbund.</translation>
    </message>
    <message>
        <source>The memory of the Team %1 was left out. %2</source>
        <translation>Das Gedächtnis des Teams %1 wurde ausgelassen. %2</translation>
    </message>
    <message>
        <source>The message has %1 KiB, and the limit is 1 MiB. Put it in a file in the project, and name the file.</source>
        <translation>Die Nachricht ist %1 KiB groß, erlaubt ist 1 MiB. Legen Sie sie als Datei ins Projekt und nennen Sie die Datei.</translation>
    </message>
    <message>
        <source>The message has %1 files, and the limit is %2, so nothing was sent. Send them in several messages.</source>
        <translation>Die Nachricht hat %1 Dateien, erlaubt sind %2. Daher wurde nichts gesendet. Verteilen Sie sie auf mehrere Nachrichten.</translation>
    </message>
    <message>
        <source>The message is empty. Write something to send.</source>
        <translation>Die Nachricht ist leer. Schreiben Sie zuerst etwas.</translation>
    </message>
    <message>
        <source>The message stays as it is (%1). %2 Remove it, and send another.</source>
        <translation>Die Nachricht bleibt, wie sie ist (%1). %2 Entfernen Sie die Nachricht und senden Sie eine neue.</translation>
    </message>
    <message>
        <source>The message was denied (%1). %2 %3</source>
        <translation>Die Nachricht wurde abgelehnt (%1). %2 %3</translation>
    </message>
    <message>
        <source>The model has no price yet. Give one for input and one for output.</source>
        <translation>Das Modell hat noch keinen Preis. Geben Sie einen für die Eingabe und einen für die Ausgabe an.</translation>
    </message>
    <message>
        <source>The model stopped at its output limit. Ask it to go on.</source>
        <translation>Das Modell hat sein Ausgabelimit erreicht. Bitten Sie es, fortzufahren.</translation>
    </message>
    <message>
        <source>The model&apos;s reply was empty. Continue to ask again, or choose another model.</source>
        <translation>Die Antwort des Modells war leer. Fragen Sie mit „Fortsetzen“ erneut oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The model&apos;s summary was cut off.</source>
        <translation>Die Zusammenfassung des Modells wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>The model&apos;s summary was empty.</source>
        <translation>Die Zusammenfassung des Modells war leer.</translation>
    </message>
    <message>
        <source>The money budget of %1 cannot count %2, which has no price.</source>
        <translation>Das Geldbudget von %1 kann %2 nicht erfassen, da kein Preis festgelegt ist.</translation>
    </message>
    <message>
        <source>The name %1 was not found: %2. Check the address.</source>
        <translation>Der Name %1 wurde nicht gefunden: %2. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>The notes around %1 are over %2. Move some elsewhere.</source>
        <translation>Rund um %1 liegen mehr als %2 Notizen. Verschieben Sie einige an einen anderen Ort.</translation>
    </message>
    <message>
        <source>The person approved it.</source>
        <translation>Der Benutzer hat es freigegeben.</translation>
    </message>
    <message>
        <source>The person discarded that mail.</source>
        <translation>Der Benutzer hat diese Mail verworfen.</translation>
    </message>
    <message>
        <source>The person discarded this work.</source>
        <translation>Der Benutzer hat diese Arbeit verworfen.</translation>
    </message>
    <message>
        <source>The person has stopped this chain of mail.</source>
        <translation>Der Benutzer hat diese Mailkette gestoppt.</translation>
    </message>
    <message>
        <source>The person has switched the browser off. Go on without it.</source>
        <translation>Der Benutzer hat den Browser ausgeschaltet. Machen Sie ohne Browser weiter.</translation>
    </message>
    <message>
        <source>The person stopped this work before it was finished. Do not start it again unless they ask.</source>
        <translation>Der Benutzer hat diese Arbeit gestoppt, bevor sie fertig war. Beginnen Sie sie nur auf Wunsch erneut.</translation>
    </message>
    <message>
        <source>The policy allows it.</source>
        <translation>Die Richtlinie erlaubt es.</translation>
    </message>
    <message>
        <source>The policy of &quot;%1&quot;</source>
        <translation>Die Richtlinie von „%1“</translation>
    </message>
    <message>
        <source>The policy of &quot;%1&quot; has no edge %2 → %3.</source>
        <translation>Die Richtlinie von „%1“ hat keine Kante %2 → %3.</translation>
    </message>
    <message>
        <source>The policy of &quot;%1&quot; has no revision %2. It has 1 to %3.</source>
        <translation>Die Richtlinie von „%1“ hat keine Revision %2. Es gibt 1 bis %3.</translation>
    </message>
    <message>
        <source>The port must be from 1 to 65535.</source>
        <translation>Der Port muss zwischen 1 und 65535 liegen.</translation>
    </message>
    <message>
        <source>The prompt needs some text, at most %1 bytes.</source>
        <translation>Der Prompt braucht Text, höchstens %1 Bytes.</translation>
    </message>
    <message>
        <source>The provider &quot;%1&quot; is switched off. Switch it on in Settings, or with: bazilion provider add %1</source>
        <translation>Der Anbieter „%1“ ist ausgeschaltet. Schalten Sie ihn in den Einstellungen ein oder mit: bazilion provider add %1</translation>
    </message>
    <message>
        <source>The provider&apos;s content filter cut the reply off. Reword the request, or choose another model.</source>
        <translation>Der Inhaltsfilter des Anbieters hat die Antwort abgeschnitten. Formulieren Sie die Anfrage um oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The request is over %1 MiB. Send less at once.</source>
        <translation>Die Anfrage ist größer als %1 MiB. Senden Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>The restart was called off.</source>
        <translation>Der Neustart wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The roster has %1 slots, and the limit is %2. Split the template, and append one part to the other.</source>
        <translation>Die Besetzung hat %1 Plätze, erlaubt sind %2. Teilen Sie die Vorlage auf und hängen Sie einen Teil an den anderen an.</translation>
    </message>
    <message>
        <source>The search index is damaged. Build it anew.</source>
        <translation>Der Suchindex ist beschädigt. Bauen Sie ihn neu auf.</translation>
    </message>
    <message>
        <source>The sender has no mail &quot;%1&quot; to reply to, so nothing was sent. Give the id of one, or none.</source>
        <translation>Der Absender hat keine Mail „%1“, auf die er antworten könnte, daher wurde nichts gesendet. Geben Sie die ID einer seiner Mails an oder keine.</translation>
    </message>
    <message>
        <source>The server claims to be %1, so a token for it could be stolen. Check the server&apos;s address.</source>
        <translation>Der Server gibt sich als %1 aus, daher könnte ein Token dafür gestohlen werden. Prüfen Sie die Adresse des Servers.</translation>
    </message>
    <message>
        <source>The server counts no tokens, so it may have cut this prompt of about %1 unnoticed.</source>
        <translation>Der Server zählt keine Tokens. Er könnte diesen Prompt von etwa %1 Tokens daher unbemerkt gekürzt haben.</translation>
    </message>
    <message>
        <source>The server seems to have cut the prompt: it counted %1 tokens of about %2.</source>
        <translation>Der Server scheint den Prompt gekürzt zu haben: Er zählte %1 von etwa %2 Tokens.</translation>
    </message>
    <message>
        <source>The service cannot be started: %1.</source>
        <translation>Der Dienst kann nicht gestartet werden: %1.</translation>
    </message>
    <message>
        <source>The service did not start. Run &quot;bazilion serve&quot; to see why, or read %1.</source>
        <translation>Der Dienst ist nicht gestartet. Führen Sie „bazilion serve“ aus, um den Grund zu sehen, oder lesen Sie %1.</translation>
    </message>
    <message>
        <source>The service finishes this import when it next starts.</source>
        <translation>Der Dienst schließt diesen Import beim nächsten Start ab.</translation>
    </message>
    <message>
        <source>The service has %1 clients, which is all that its limit on open files allows. Close some, or raise that limit (ulimit -n) and restart the service.</source>
        <translation>Der Dienst hat %1 Clients; mehr lässt sein Limit für offene Dateien nicht zu. Schließen Sie einige oder erhöhen Sie das Limit (ulimit -n) und starten Sie den Dienst neu.</translation>
    </message>
    <message>
        <source>The service stopped in the middle of it.</source>
        <translation>Der Dienst wurde mittendrin beendet.</translation>
    </message>
    <message>
        <source>The sign-in was not finished. Begin it again.</source>
        <translation>Die Anmeldung wurde nicht abgeschlossen. Beginnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>The sign-in was refused (%1). Try again.</source>
        <translation>Die Anmeldung wurde abgelehnt (%1). Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The skill &quot;%1&quot; is installed already, so nothing was imported. Choose to replace it, or remove it first.</source>
        <translation>Der Skill „%1“ ist schon installiert, daher wurde nichts importiert. Lassen Sie ihn ersetzen oder entfernen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>The slot &quot;%1&quot; has no Profile. %2</source>
        <translation>Der Platz „%1“ hat keine Agentenvorlage. %2</translation>
    </message>
    <message>
        <source>The slot &quot;%1&quot; is a duplicate. Give each slot an id of its own.</source>
        <translation>Der Platz „%1“ kommt doppelt vor. Geben Sie jedem Platz eine eigene ID.</translation>
    </message>
    <message>
        <source>The slot id &quot;%1&quot; starts or ends with a space. Remove it.</source>
        <translation>Die Platz-ID „%1“ beginnt oder endet mit einem Leerzeichen. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>The store met a fault in Bazilion: %1. Please report it.</source>
        <translation>Der Datenspeicher ist auf einen Fehler in Bazilion gestoßen: %1. Bitte melden Sie ihn.</translation>
    </message>
    <message>
        <source>The stored %1 Start the service with a good value in its environment, then store that one.</source>
        <translation>Ein gespeicherter Wert ist ungültig: %1 Starten Sie den Dienst mit einem gültigen Wert in seiner Umgebung und speichern Sie dann diesen.</translation>
    </message>
    <message>
        <source>The stored copy of %1 is damaged. Restore %2 from a backup, or have it delivered again.</source>
        <translation>Die gespeicherte Kopie von %1 ist beschädigt. Stellen Sie %2 aus einer Sicherung wieder her oder lassen Sie die Datei erneut abliefern.</translation>
    </message>
    <message>
        <source>The stored key of &quot;%1&quot; was given for another server. Give the key for the new address with it, or remove the key.</source>
        <translation>Der gespeicherte Schlüssel von „%1“ wurde für einen anderen Server angegeben. Geben Sie mit der neuen Adresse auch deren Schlüssel an oder entfernen Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>The stored secret %1 is damaged. Enter it again.</source>
        <translation>Das gespeicherte Geheimnis %1 ist beschädigt. Geben Sie es erneut ein.</translation>
    </message>
    <message>
        <source>The time %1 has passed, so the trigger would never fire. Give a later one.</source>
        <translation>Der Zeitpunkt %1 ist vorbei, daher würde der Auslöser nie auslösen. Geben Sie einen späteren an.</translation>
    </message>
    <message>
        <source>The timeout must be from 1 to %1 seconds.</source>
        <translation>Das Zeitlimit muss zwischen 1 und %1 Sekunden liegen.</translation>
    </message>
    <message>
        <source>The token must be one line of plain characters. Copy it again, alone.</source>
        <translation>Das Token muss eine Zeile aus einfachen Zeichen sein. Kopieren Sie es noch einmal, ohne Zusätze.</translation>
    </message>
    <message>
        <source>The topic %1 could not be made (%2). Make this bot an administrator who may manage topics, and send /topics again.</source>
        <translation>Das Thema %1 konnte nicht angelegt werden (%2). Machen Sie diesen Bot zu einem Administrator, der Themen verwalten darf, und senden Sie erneut /topics.</translation>
    </message>
    <message>
        <source>The turn met a fault in Bazilion: %1. Please report it.</source>
        <translation>Der Durchlauf ist auf einen Fehler in Bazilion gestoßen: %1. Bitte melden Sie den Fehler.</translation>
    </message>
    <message>
        <source>The turn reached its limit of %1 steps. Continue if the work is on track.</source>
        <translation>Der Durchlauf hat sein Limit von %1 Schritten erreicht. Setzen Sie ihn fort, wenn die Arbeit auf gutem Weg ist.</translation>
    </message>
    <message>
        <source>The turn that worked on this ended with no closing text.</source>
        <translation>Der Durchlauf, der daran gearbeitet hat, endete ohne abschließenden Text.</translation>
    </message>
    <message>
        <source>The turn that worked on this failed.</source>
        <translation>Der Durchlauf, der daran gearbeitet hat, ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The turn was stopped.</source>
        <translation>Der Durchlauf wurde gestoppt.</translation>
    </message>
    <message>
        <source>The undo failed half-way, and is taken back before the next turn or undo there. %1 %2</source>
        <translation>Das Zurücksetzen ist mittendrin fehlgeschlagen und wird dort vor dem nächsten Durchlauf oder Zurücksetzen aufgehoben. %1 %2</translation>
    </message>
    <message>
        <source>The value %1.</source>
        <translation>Der Wert %1.</translation>
    </message>
    <message>
        <source>The zip is damaged: %1. Get it again.</source>
        <translation>Die Zip-Datei ist beschädigt: %1. Beschaffen Sie sie neu.</translation>
    </message>
    <message>
        <source>The zip&apos;s entry %1 cannot be unpacked: %2. Unpack the zip, and import the folder.</source>
        <translation>Der Eintrag %1 der Zip-Datei kann nicht entpackt werden: %2. Entpacken Sie die Zip-Datei selbst und importieren Sie den Ordner.</translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; leads out of its folder, so nothing was imported. Do not trust this zip.</source>
        <translation>Der Eintrag „%1“ der Zip-Datei führt aus ihrem Ordner hinaus, daher wurde nichts importiert. Vertrauen Sie dieser Zip-Datei nicht.</translation>
    </message>
    <message>
        <source>There are %1 MCP servers, which is the limit. Remove one.</source>
        <translation>Es gibt %1 MCP-Server, mehr sind nicht erlaubt. Entfernen Sie einen.</translation>
    </message>
    <message>
        <source>There is an MCP server &quot;%1&quot; already. Choose another name, or replace it (--replace).</source>
        <translation>Es gibt schon einen MCP-Server „%1“. Wählen Sie einen anderen Namen oder ersetzen Sie den Server (--replace).</translation>
    </message>
    <message>
        <source>There is no Agent &quot;%1&quot;, so nothing was sent. %2 can reach: %3%4.</source>
        <translation>Es gibt keinen Agenten „%1“, daher wurde nichts gesendet. Für %2 erreichbar: %3%4.</translation>
    </message>
    <message>
        <source>There is no Agent &quot;%1&quot;.</source>
        <translation>Es gibt keinen Agenten „%1“.</translation>
    </message>
    <message>
        <source>There is no Agent &quot;%1&quot;. See them all with: bazilion agent list</source>
        <translation>Es gibt keinen Agenten „%1“. Alle sehen Sie mit: bazilion agent list</translation>
    </message>
    <message>
        <source>There is no Agent template &quot;%1&quot;. See them all with: bazilion profile list</source>
        <translation>Es gibt keine Agentenvorlage „%1“. Alle sehen Sie mit: bazilion profile list</translation>
    </message>
    <message>
        <source>There is no MCP server &quot;%1&quot;. See them with: bazilion mcp list</source>
        <translation>Es gibt keinen MCP-Server „%1“. Alle sehen Sie mit: bazilion mcp list</translation>
    </message>
    <message>
        <source>There is no Team Template &quot;%1&quot;. See them all with: bazilion team-template list</source>
        <translation>Es gibt keine Teamvorlage „%1“. Alle sehen Sie mit: bazilion team-template list</translation>
    </message>
    <message>
        <source>There is no Team &quot;%1&quot;. See them all with: bazilion team list</source>
        <translation>Es gibt kein Team „%1“. Alle sehen Sie mit: bazilion team list</translation>
    </message>
    <message>
        <source>There is no approval &quot;%1&quot;. See them all with: bazilion approval list</source>
        <translation>Es gibt keine Freigabe „%1“. Alle sehen Sie mit: bazilion approval list</translation>
    </message>
    <message>
        <source>There is no bot token yet. Get one from @BotFather, and give it with: bazilion telegram setup</source>
        <translation>Es gibt noch kein Bot-Token. Holen Sie eines bei @BotFather und hinterlegen Sie es mit: bazilion telegram setup</translation>
    </message>
    <message>
        <source>There is no chain &quot;%1&quot;. See those at a limit with: bazilion attention list</source>
        <translation>Es gibt keine Kette „%1“. Die Ketten am Limit sehen Sie mit: bazilion attention list</translation>
    </message>
    <message>
        <source>There is no checkpoint &quot;%1&quot;. It may have been pruned. See those that are kept with: bazilion checkpoint list AGENT</source>
        <translation>Es gibt keinen Checkpoint „%1“. Vielleicht wurde er entfernt. Die aufbewahrten sehen Sie mit: bazilion checkpoint list AGENT</translation>
    </message>
    <message>
        <source>There is no lesson &quot;%1&quot;. See them all with: bazilion lesson list</source>
        <translation>Es gibt keine Lektion „%1“. Alle sehen Sie mit: bazilion lesson list</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot; on this computer. See them with: bazilion model list</source>
        <translation>Auf diesem Computer gibt es kein Modell „%1“. Alle sehen Sie mit: bazilion model list</translation>
    </message>
    <message>
        <source>There is no model on this computer. Add one in Settings, or with: bazilion model pull</source>
        <translation>Auf diesem Computer gibt es kein Modell. Fügen Sie eines in den Einstellungen hinzu oder mit: bazilion model pull</translation>
    </message>
    <message>
        <source>There is no notice &quot;%1&quot;. See them all with: bazilion attention list</source>
        <translation>Es gibt keinen Hinweis „%1“. Alle sehen Sie mit: bazilion attention list</translation>
    </message>
    <message>
        <source>There is no question &quot;%1&quot;. See those that wait with: bazilion question list</source>
        <translation>Es gibt keine Frage „%1“. Die wartenden sehen Sie mit: bazilion question list</translation>
    </message>
    <message>
        <source>There is no queued message &quot;%1&quot;. See them with: bazilion queue list AGENT</source>
        <translation>Es gibt keine eingereihte Nachricht „%1“. Alle sehen Sie mit: bazilion queue list AGENT</translation>
    </message>
    <message>
        <source>There is no result &quot;%1&quot;: it may have been deleted. See them all with: bazilion result list</source>
        <translation>Es gibt kein Ergebnis „%1“. Vielleicht wurde es gelöscht. Alle sehen Sie mit: bazilion result list</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. See them all with: bazilion config list</source>
        <translation>Es gibt keine Einstellung „%1“. Alle sehen Sie mit: bazilion config list</translation>
    </message>
    <message>
        <source>There is no skill &quot;%1&quot;. Import it first with: bazilion skill import PATH</source>
        <translation>Es gibt keinen Skill „%1“. Importieren Sie ihn zuerst mit: bazilion skill import PATH</translation>
    </message>
    <message>
        <source>There is no skill &quot;%1&quot;. See them all with: bazilion skill list</source>
        <translation>Es gibt keinen Skill „%1“. Alle sehen Sie mit: bazilion skill list</translation>
    </message>
    <message>
        <source>There is no such page. The phone page is at /, and the API under /api/.</source>
        <translation>Diese Seite gibt es nicht. Die Handyseite liegt unter /, die API unter /api/.</translation>
    </message>
    <message>
        <source>There is no such route: /api/openapi.json lists them. Settings, providers, tokens and the like are for the app and the command line alone.</source>
        <translation>Diese Route gibt es nicht: /api/openapi.json listet alle auf. Einstellungen, Anbieter, Tokens und Ähnliches sind der App und der Kommandozeile vorbehalten.</translation>
    </message>
    <message>
        <source>There is no time zone &quot;%1&quot;. Give an IANA name, such as Europe/Berlin or UTC.</source>
        <translation>Es gibt keine Zeitzone „%1“. Geben Sie einen IANA-Namen an, etwa Europe/Berlin oder UTC.</translation>
    </message>
    <message>
        <source>There is no trigger &quot;%1&quot;. See them all with: bazilion trigger list</source>
        <translation>Es gibt keinen Auslöser „%1“. Alle sehen Sie mit: bazilion trigger list</translation>
    </message>
    <message>
        <source>There is nothing to undo: %1 already as before that checkpoint.</source>
        <translation>Es gibt nichts rückgängig zu machen: %1 schon wie vor diesem Checkpoint.</translation>
    </message>
    <message>
        <source>These triggers are paused: %1. Enable each in the app, or with: bazilion trigger enable ID</source>
        <translation>Diese Auslöser sind pausiert: %1. Aktivieren Sie jeden in der App oder mit: bazilion trigger enable ID</translation>
    </message>
    <message>
        <source>This Agent has no conversation &quot;%1&quot;. See them all with: bazilion conversation list AGENT</source>
        <translation>Dieser Agent hat kein Gespräch „%1“. Alle sehen Sie mit: bazilion conversation list AGENT</translation>
    </message>
    <message>
        <source>This backup has no secrets. Enter the API keys and tokens again.</source>
        <translation>Diese Sicherung enthält keine Geheimnisse. Geben Sie die API-Schlüssel und Tokens erneut ein.</translation>
    </message>
    <message>
        <source>This bot&apos;s updates go to a webhook. Delete that, or give Bazilion a bot of its own.</source>
        <translation>Die Updates dieses Bots gehen an einen Webhook. Löschen Sie diesen oder geben Sie Bazilion einen eigenen Bot.</translation>
    </message>
    <message>
        <source>This chain of mail has reached its limit of %1. The person has been asked to stop or extend it.</source>
        <translation>Diese Mailkette hat ihr Limit erreicht (%1). Der Benutzer wurde gebeten, sie zu stoppen oder zu verlängern.</translation>
    </message>
    <message>
        <source>This chat has no block &quot;%1&quot;. Read it again from its end.</source>
        <translation>Dieser Chat hat keinen Block „%1“. Lesen Sie ihn vom Ende her neu.</translation>
    </message>
    <message>
        <source>This chat has no image %1 in a block &quot;%2&quot;. Read the chat again.</source>
        <translation>Dieser Chat hat kein Bild %1 in einem Block „%2“. Lesen Sie den Chat neu.</translation>
    </message>
    <message>
        <source>This client speaks protocol %1, and the running service (Bazilion %2) speaks %3. End its process, %4, and start the service of the client&apos;s version.</source>
        <translation>Dieser Client spricht Protokoll %1, der laufende Dienst (Bazilion %2) dagegen %3. Beenden Sie dessen Prozess (%4) und starten Sie den Dienst in der Version des Clients.</translation>
    </message>
    <message>
        <source>This is not a %1 file: its &quot;kind&quot; is %2. Choose one that was exported as such.</source>
        <translation>Dies ist keine Datei vom Typ %1 (&quot;kind&quot;: %2). Wählen Sie eine, die als solche exportiert wurde.</translation>
    </message>
    <message>
        <source>This is not valid JSON: it goes wrong at line %1, column %2.</source>
        <translation>Dies ist kein gültiges JSON: Der Fehler liegt in Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>This server takes no new clients by itself. %1</source>
        <translation>Dieser Server nimmt von sich aus keine neuen Clients an. %1</translation>
    </message>
    <message>
        <source>This server&apos;s sign-in does not use https, so it is refused. Use a bearer token.</source>
        <translation>Die Anmeldung dieses Servers nutzt kein https und wird daher abgelehnt. Nutzen Sie ein Bearer-Token.</translation>
    </message>
    <message>
        <source>This server&apos;s sign-in lacks PKCE with S256, so it is refused. Use a bearer token.</source>
        <translation>Die Anmeldung dieses Servers bietet kein PKCE mit S256 und wird daher abgelehnt. Nutzen Sie ein Bearer-Token.</translation>
    </message>
    <message>
        <source>This system forbids user namespaces. On Ubuntu 24.04, give /usr/bin/bwrap an AppArmor profile that allows &quot;userns&quot;; elsewhere, set the sysctls kernel.unprivileged_userns_clone and user.max_user_namespaces above 0. Or choose Docker.</source>
        <translation>Dieses System verbietet User-Namespaces. Geben Sie unter Ubuntu 24.04 /usr/bin/bwrap ein AppArmor-Profil, das &quot;userns&quot; erlaubt; setzen Sie anderswo die sysctl-Werte kernel.unprivileged_userns_clone und user.max_user_namespaces auf mehr als 0. Oder wählen Sie Docker.</translation>
    </message>
    <message>
        <source>This turn has no reply for you.</source>
        <translation>Dieser Durchlauf hat keine Antwort für Sie.</translation>
    </message>
    <message>
        <source>This turn needs a sandbox, and none is named. Set BAZILION_PROTECTED_SANDBOX.</source>
        <translation>Dieser Durchlauf braucht eine Sandbox, doch es ist keine angegeben. Setzen Sie BAZILION_PROTECTED_SANDBOX.</translation>
    </message>
    <message>
        <source>This turn&apos;s changes cannot be undone:</source>
        <translation>Die Änderungen dieses Durchlaufs lassen sich nicht rückgängig machen:</translation>
    </message>
    <message>
        <source>To take it back, revoke it.</source>
        <translation>Um sie zurückzunehmen, widerrufen Sie sie.</translation>
    </message>
    <message>
        <source>To turn it down, reject it.</source>
        <translation>Wenn Sie sie nicht wollen, lehnen Sie sie ab.</translation>
    </message>
    <message>
        <source>Try again, or choose another model.</source>
        <translation>Versuchen Sie es erneut oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>Two skills in %1 are named &quot;%2&quot;. Rename one, or import only the other.</source>
        <translation>Zwei Skills in %1 heißen „%2“. Benennen Sie einen um oder importieren Sie nur den anderen.</translation>
    </message>
    <message>
        <source>USER.md has %1 bytes, and the limit is %2. Shorten it: it goes into every request.</source>
        <translation>USER.md hat %1 Bytes, erlaubt sind %2. Kürzen Sie die Datei: Sie geht in jede Anfrage ein.</translation>
    </message>
    <message>
        <source>USER.md has no revision %1. See them with: bazilion team user-md history %2</source>
        <translation>USER.md hat keine Revision %1. Alle sehen Sie mit: bazilion team user-md history %2</translation>
    </message>
    <message>
        <source>USER.md would have %1 bytes, and the limit is %2. Shorten it, and put the rest in the memory.</source>
        <translation>USER.md hätte %1 Bytes, erlaubt sind %2. Kürzen Sie die Datei und legen Sie den Rest im Gedächtnis ab.</translation>
    </message>
    <message>
        <source>Unarchive it first.</source>
        <translation>Holen Sie den Agenten zuerst aus dem Archiv.</translation>
    </message>
    <message>
        <source>Undo the later change first, or the others alone with --skip-conflicts.</source>
        <translation>Machen Sie zuerst die spätere Änderung rückgängig oder mit --skip-conflicts nur die übrigen.</translation>
    </message>
    <message>
        <source>Undo the later change first.</source>
        <translation>Machen Sie zuerst die spätere Änderung rückgängig.</translation>
    </message>
    <message>
        <source>Unlock the keyring</source>
        <translation>Entsperren Sie den Schlüsselbund</translation>
    </message>
    <message>
        <source>Upgrade Bazilion.</source>
        <translation>Aktualisieren Sie Bazilion.</translation>
    </message>
    <message>
        <source>Which program it runs is known only when it runs.</source>
        <translation>Welches Programm er ausführt, zeigt sich erst beim Ausführen.</translation>
    </message>
    <message>
        <source>With %1 the skills are over %2 files or %3 MiB, so nothing was imported. Import fewer at once.</source>
        <translation>Mit %1 umfassen die Skills mehr als %2 Dateien oder %3 MiB, daher wurde nichts importiert. Importieren Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>Work that no person started is always protected.</source>
        <translation>Arbeit, die kein Mensch gestartet hat, ist immer geschützt.</translation>
    </message>
    <message>
        <source>You are being tested for a connection. Use your tool.</source>
        <translation>Dies ist ein Verbindungstest. Nutzen Sie Ihr Werkzeug.</translation>
    </message>
    <message>
        <source>You are chatting directly, and BAZILION_BASH_SANDBOX asks for a sandbox.</source>
        <translation>Sie chatten direkt, und BAZILION_BASH_SANDBOX verlangt eine Sandbox.</translation>
    </message>
    <message>
        <source>You are chatting directly, and BAZILION_PUBLIC_ORIGIN is unset.</source>
        <translation>Sie chatten direkt, und BAZILION_PUBLIC_ORIGIN ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>You have sent no mail &quot;%1&quot;, or its recipient has been deleted. Give an id that send_message returned.</source>
        <translation>Sie haben keine Mail „%1“ gesendet, oder ihr Empfänger wurde gelöscht. Geben Sie eine ID an, die send_message zurückgegeben hat.</translation>
    </message>
    <message>
        <source>You may not use Docker&apos;s socket %1. Join the docker group and log in again, run a rootless engine, or choose Bubblewrap.</source>
        <translation>Sie dürfen den Docker-Socket %1 nicht nutzen. Treten Sie der Gruppe docker bei und melden Sie sich neu an, nutzen Sie eine Rootless-Engine oder wählen Sie Bubblewrap.</translation>
    </message>
    <message>
        <source>Your environment sets %1=%2, but the running service has it %3, and only the service&apos;s value counts. Run &quot;bazilion service stop&quot; and try again, or unset %1.</source>
        <translation>Ihre Umgebung setzt %1=%2, doch beim laufenden Dienst ist es anders (%3), und nur sein Wert zählt. Führen Sie „bazilion service stop“ aus und versuchen Sie es erneut, oder entfernen Sie die Variable %1.</translation>
    </message>
    <message>
        <source>[From Bazilion] %1</source>
        <translation>[Von Bazilion] %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; %2, so it needs an address: add --url URL.</source>
        <translation>„%1“ %2 und braucht daher eine Adresse: Ergänzen Sie --url URL.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a variable&apos;s name.</source>
        <translation>„%1“ ist als Variablenname nicht möglich.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a model. Write provider:model, such as ollama:qwen3:8b</source>
        <translation>„%1“ nennt kein Modell. Schreiben Sie anbieter:modell, etwa ollama:qwen3:8b</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a file nor a name on Hugging Face. Write it like unsloth/Qwen3.5-4B-GGUF:Q4_K_M</source>
        <translation>„%1“ ist weder eine Datei noch ein Name auf Hugging Face. Schreiben Sie es wie unsloth/Qwen3.5-4B-GGUF:Q4_K_M</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an absolute path.</source>
        <translation>„%1“ ist kein absoluter Pfad.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an absolute path. Give the folder&apos;s whole path.</source>
        <translation>„%1“ ist kein absoluter Pfad. Geben Sie den ganzen Pfad des Ordners an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an absolute path. Give the whole path of the folder or zip.</source>
        <translation>„%1“ ist kein absoluter Pfad. Geben Sie den ganzen Pfad des Ordners oder der Zip-Datei an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an endpoint. Write user, outside, or agent:%1</source>
        <translation>„%1“ ist kein Endpunkt. Schreiben Sie user, outside oder agent:%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an http:// or https:// address, and no other is allowed.</source>
        <translation>„%1“ ist keine Adresse mit http:// oder https://, und andere sind nicht erlaubt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an http:// or https:// address.</source>
        <translation>„%1“ ist keine Adresse mit http:// oder https://.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an http:// or https:// address. Write it like http://127.0.0.1:8080/v1</source>
        <translation>„%1“ ist keine Adresse mit http:// oder https://. Schreiben Sie sie wie http://127.0.0.1:8080/v1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an image&apos;s name. Write it like node:22-bookworm</source>
        <translation>„%1“ ist kein Image-Name. Schreiben Sie ihn wie node:22-bookworm</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the provider of the models on this computer. Add one with: bazilion model pull</source>
        <translation>„%1“ ist der Anbieter der Modelle auf diesem Computer. Ein Modell holen Sie mit: bazilion model pull</translation>
    </message>
    <message>
        <source>&quot;%1&quot; runs on this computer, and takes its keys as variables.</source>
        <translation>„%1“ läuft auf diesem Computer und erhält seine Schlüssel als Variablen.</translation>
    </message>
    <message>
        <source>&quot;count&quot; must be from 1 to %1.</source>
        <translation>&quot;count&quot; muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>&quot;days&quot; must be from 1 to %1.</source>
        <translation>&quot;days&quot; muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>&quot;days&quot; must be from 1 to %1. Leave it out for a token that lasts.</source>
        <translation>&quot;days&quot; muss zwischen 1 und %1 liegen. Lassen Sie es für ein unbefristetes Token weg.</translation>
    </message>
    <message>
        <source>&quot;every&quot; must be from 1 to %1, or 0 for off.</source>
        <translation>&quot;every&quot; muss zwischen 1 und %1 liegen; 0 schaltet es aus.</translation>
    </message>
    <message>
        <source>&quot;file&quot; must be an absolute path.</source>
        <translation>&quot;file&quot; muss ein absoluter Pfad sein.</translation>
    </message>
    <message>
        <source>&quot;id&quot; must be a UUID, such as %1.</source>
        <translation>&quot;id&quot; muss eine UUID sein, etwa %1.</translation>
    </message>
    <message>
        <source>&quot;limit&quot; must be 1 or more.</source>
        <translation>&quot;limit&quot; muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>&quot;limit&quot; must be from 1 to %1. Page with &quot;before&quot;.</source>
        <translation>&quot;limit&quot; muss zwischen 1 und %1 liegen. Blättern Sie mit &quot;before&quot;.</translation>
    </message>
    <message>
        <source>&quot;output&quot; must be an absolute path.</source>
        <translation>&quot;output&quot; muss ein absoluter Pfad sein.</translation>
    </message>
    <message>
        <source>&quot;path&quot; must be an absolute path.</source>
        <translation>&quot;path&quot; muss ein absoluter Pfad sein.</translation>
    </message>
    <message>
        <source>a file that it made in the workspace is not yours</source>
        <translation>Eine Datei, die er im Arbeitsordner angelegt hat, gehört nicht Ihnen</translation>
    </message>
    <message>
        <source>a folder, not a file</source>
        <translation>ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>a link-local</source>
        <translation>eine link-lokale</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a loopback</source>
        <translation>eine rechnerinterne</translation>
    </message>
    <message>
        <source>a multicast</source>
        <translation>eine für Multicast bestimmte</translation>
    </message>
    <message>
        <source>a name in its database leads out of the home</source>
        <translation>Ein Name in der Datenbank führt aus dem Datenordner hinaus</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a part of it is empty or starts with a dot</source>
        <translation>Ein Teil des Namens ist leer oder beginnt mit einem Punkt</translation>
    </message>
    <message>
        <source>a private</source>
        <translation>eine private</translation>
    </message>
    <message>
        <source>a request to continue, compact or review</source>
        <translation>eine Aufforderung zum Fortsetzen, zum Verdichten oder zum Rückblick</translation>
    </message>
    <message>
        <source>a reserved</source>
        <translation>eine reservierte</translation>
    </message>
    <message>
        <source>a shared</source>
        <translation>eine gemeinsam genutzte</translation>
    </message>
    <message>
        <source>a sign-in</source>
        <translation>eine Anmeldung</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>eine Zeichenkette</translation>
    </message>
    <message>
        <source>a symbolic link</source>
        <translation>ein symbolischer Link</translation>
    </message>
    <message>
        <source>a teammate&apos;s mail</source>
        <translation>eine Mail eines Teamkollegen</translation>
    </message>
    <message>
        <source>a time such as 2027-03-28T01:00:00Z</source>
        <translation>ein Zeitpunkt wie 2027-03-28T01:00:00Z</translation>
    </message>
    <message>
        <source>a variable in its headers is not one line of plain text</source>
        <translation>Eine Variable in seinen Headern ist kein einzeiliger, reiner Text</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a wider sign-in</source>
        <translation>eine Anmeldung mit mehr Rechten</translation>
    </message>
    <message>
        <source>an http:// or https:// address with no query, such as http://127.0.0.1:8080</source>
        <translation>eine Adresse mit http:// oder https:// ohne Abfrageparameter, etwa http://127.0.0.1:8080</translation>
    </message>
    <message>
        <source>an https:// origin with no path, such as https://agents.example.com</source>
        <translation>eine https://-Adresse ohne Pfad, etwa https://agents.example.com</translation>
    </message>
    <message>
        <source>an image name, such as debian:bookworm-slim</source>
        <translation>ein Image-Name, etwa debian:bookworm-slim</translation>
    </message>
    <message>
        <source>an invalid</source>
        <translation>eine ungültige</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>und weitere</translation>
    </message>
    <message>
        <source>day of month</source>
        <translation>Tag des Monats</translation>
    </message>
    <message>
        <source>day of week</source>
        <translation>Wochentag</translation>
    </message>
    <message>
        <source>differs from the file&apos;s</source>
        <translation>„weicht von der Datei ab“</translation>
    </message>
    <message>
        <source>gives %1 an id. Leave that out</source>
        <translation>gibt %1 eine ID. Lassen Sie diese weg</translation>
    </message>
    <message>
        <source>has one server for each account</source>
        <translation>hat für jedes Konto einen eigenen Server</translation>
    </message>
    <message>
        <source>is a duplicate. Keep one edge for each direction</source>
        <translation>kommt doppelt vor. Behalten Sie eine Kante je Richtung</translation>
    </message>
    <message>
        <source>is a self-edge. Give it two different ends</source>
        <translation>führt zu ihrem Ausgangspunkt zurück. Geben Sie ihr zwei verschiedene Enden</translation>
    </message>
    <message>
        <source>is not a preset</source>
        <translation>ist kein vordefinierter Anbieter</translation>
    </message>
    <message>
        <source>is not known. The fields are: %1</source>
        <translation>ist unbekannt. Die Felder sind: %1</translation>
    </message>
    <message>
        <source>is not known: no fields are taken here</source>
        <translation>ist unbekannt: Hier sind keine Felder erlaubt</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>ist erforderlich</translation>
    </message>
    <message>
        <source>it answered &quot;%1&quot; to attach</source>
        <translation>Die Antwort auf attach war „%1“</translation>
    </message>
    <message>
        <source>it answered with status %1%2%3</source>
        <translation>Der Server antwortete mit Status %1%2%3</translation>
    </message>
    <message>
        <source>it asked for input %1 times over</source>
        <translation>Der Server hat %1-mal nach Eingaben gefragt</translation>
    </message>
    <message>
        <source>it closed its output</source>
        <translation>Das Programm hat seine Ausgabe geschlossen</translation>
    </message>
    <message>
        <source>it did not answer within %1 s</source>
        <translation>Es kam innerhalb von %1 s keine Antwort</translation>
    </message>
    <message>
        <source>it did not finish</source>
        <translation>Er wurde nicht fertig</translation>
    </message>
    <message>
        <source>it did not finish within an hour</source>
        <translation>Der Aufruf wurde nicht innerhalb einer Stunde fertig</translation>
    </message>
    <message>
        <source>it did not take a message</source>
        <translation>Eine Nachricht wurde nicht angenommen</translation>
    </message>
    <message>
        <source>it does not exist. Check the path.</source>
        <translation>Die Datei oder der Ordner existiert nicht. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>it does not read its input</source>
        <translation>Das Programm liest seine Eingabe nicht</translation>
    </message>
    <message>
        <source>it does not speak the stateless revision</source>
        <translation>Der Server spricht die zustandslose Revision nicht</translation>
    </message>
    <message>
        <source>it flooded its output without an answer</source>
        <translation>Das Programm hat seine Ausgabe überflutet, ohne zu antworten</translation>
    </message>
    <message>
        <source>it gave an error with no message</source>
        <translation>Es kam ein Fehler ohne Meldung</translation>
    </message>
    <message>
        <source>it has an entry twice</source>
        <translation>Ein Eintrag kommt doppelt vor</translation>
    </message>
    <message>
        <source>it has been added to</source>
        <translation>Der Datei wurde etwas hinzugefügt</translation>
    </message>
    <message>
        <source>it has been altered</source>
        <translation>Die Datei wurde verändert</translation>
    </message>
    <message>
        <source>it has no database</source>
        <translation>Die Datenbank fehlt</translation>
    </message>
    <message>
        <source>it has no stream of events</source>
        <translation>Der Server hat keinen Ereignisstrom</translation>
    </message>
    <message>
        <source>it holds a control character or a backslash</source>
        <translation>Der Name enthält ein Steuerzeichen oder einen Backslash</translation>
    </message>
    <message>
        <source>it holds the system&apos;s sockets, devices or settings</source>
        <translation>Der Ordner enthält Sockets, Geräte oder Einstellungen des Systems</translation>
    </message>
    <message>
        <source>it holds your whole home folder</source>
        <translation>Der Ordner enthält Ihren ganzen persönlichen Ordner</translation>
    </message>
    <message>
        <source>it is another key</source>
        <translation>Dort liegt ein anderer Schlüssel</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>Die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>it is cut short, or has been altered</source>
        <translation>Die Datei ist abgeschnitten oder wurde verändert</translation>
    </message>
    <message>
        <source>it is no address</source>
        <translation>Das ist keine Adresse</translation>
    </message>
    <message>
        <source>it is not the absolute path of an existing folder</source>
        <translation>Das ist nicht der absolute Pfad eines vorhandenen Ordners</translation>
    </message>
    <message>
        <source>it is over 255 bytes</source>
        <translation>Der Name ist länger als 255 Bytes</translation>
    </message>
    <message>
        <source>it leads out of the folder</source>
        <translation>Der Name führt aus dem Ordner hinaus</translation>
    </message>
    <message>
        <source>it lists over %1 tools, or over 4 MiB of them</source>
        <translation>Der Server listet mehr als %1 Werkzeuge auf, oder sie umfassen mehr als 4 MiB</translation>
    </message>
    <message>
        <source>it named an endpoint on another host</source>
        <translation>Der Server hat einen Endpunkt auf einem anderen Host genannt</translation>
    </message>
    <message>
        <source>it named no endpoint</source>
        <translation>Der Server hat keinen Endpunkt genannt</translation>
    </message>
    <message>
        <source>it needs &quot;%1&quot;, which Bazilion does not offer</source>
        <translation>Der Server braucht „%1“, was Bazilion nicht anbietet</translation>
    </message>
    <message>
        <source>it overlaps Bazilion&apos;s own home</source>
        <translation>Der Ordner überschneidet sich mit dem Datenordner von Bazilion</translation>
    </message>
    <message>
        <source>it overlaps the Team&apos;s folder, which the sandbox has already</source>
        <translation>Der Ordner überschneidet sich mit dem Teamordner, den die Sandbox schon hat</translation>
    </message>
    <message>
        <source>it sent a message of over %1 MiB</source>
        <translation>Das Programm hat eine Nachricht von mehr als %1 MiB gesendet</translation>
    </message>
    <message>
        <source>it sent an event of over %1 MiB</source>
        <translation>Der Server hat ein Ereignis von mehr als %1 MiB gesendet</translation>
    </message>
    <message>
        <source>it speaks the revision &quot;%1&quot;, and Bazilion speaks %2 to %3</source>
        <translation>Der Server spricht die Revision „%1“, Bazilion dagegen %2 bis %3</translation>
    </message>
    <message>
        <source>it stopped answering</source>
        <translation>Der Server antwortet nicht mehr</translation>
    </message>
    <message>
        <source>it took too long</source>
        <translation>Es hat zu lange gedauert</translation>
    </message>
    <message>
        <source>it was silent for %1 s</source>
        <translation>Der Server hat %1 s lang nichts gesendet</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>Der Vorgang wurde gestoppt</translation>
    </message>
    <message>
        <source>its answer is over %1 MiB</source>
        <translation>Die Antwort ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>its answer was not an MCP message</source>
        <translation>Die Antwort war keine MCP-Nachricht</translation>
    </message>
    <message>
        <source>its answer, with the status %1, is not the Bot API&apos;s</source>
        <translation>Die Antwort mit dem Status %1 stammt nicht von der Bot-API</translation>
    </message>
    <message>
        <source>its arguments are given apart)</source>
        <translation>die Argumente werden getrennt angegeben)</translation>
    </message>
    <message>
        <source>its database is damaged</source>
        <translation>Die Datenbank ist beschädigt</translation>
    </message>
    <message>
        <source>its entry &quot;%1&quot; leads out of the home</source>
        <translation>Der Eintrag „%1“ führt aus dem Datenordner hinaus</translation>
    </message>
    <message>
        <source>its list of tools is no list</source>
        <translation>Die Werkzeugliste ist keine Liste</translation>
    </message>
    <message>
        <source>its manifest is missing</source>
        <translation>Das Manifest fehlt</translation>
    </message>
    <message>
        <source>its reply is over %1 MiB</source>
        <translation>die Antwort ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>its session has ended</source>
        <translation>Die Sitzung ist beendet</translation>
    </message>
    <message>
        <source>its stream of events ended</source>
        <translation>Der Ereignisstrom ist zu Ende</translation>
    </message>
    <message>
        <source>kept as it is here</source>
        <translation>„bleibt hier unverändert“</translation>
    </message>
    <message>
        <source>libsodium cannot start: the system gives no random numbers.</source>
        <translation>libsodium kann nicht starten: Das System liefert keine Zufallszahlen.</translation>
    </message>
    <message>
        <source>llama-server could not load %1. It may need more memory or a newer llama.cpp; a smaller context window needs less. It said: %2</source>
        <translation>llama-server konnte %1 nicht laden. Vielleicht ist mehr Arbeitsspeicher oder ein neueres llama.cpp nötig; ein kleineres Kontextfenster braucht weniger Speicher. Die Meldung: %2</translation>
    </message>
    <message>
        <source>llama-server, which runs the models on this computer, is not installed. Run installer/bootstrap llama, install llama.cpp from conda-forge or Homebrew, or put a release from https://github.com/ggml-org/llama.cpp on the PATH.</source>
        <translation>llama-server, der die Modelle auf diesem Computer ausführt, ist nicht installiert. Führen Sie installer/bootstrap llama aus, installieren Sie llama.cpp über conda-forge oder Homebrew oder legen Sie ein Release von https://github.com/ggml-org/llama.cpp in den PATH.</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>muss Folgendes sein: %1</translation>
    </message>
    <message>
        <source>must be one of: %1%2</source>
        <translation>muss einer dieser Werte sein: %1%2</translation>
    </message>
    <message>
        <source>names the unknown %1 &quot;%2&quot;. Give it one from the roster</source>
        <translation>nennt das unbekannte Ende „%2“ (%1). Geben Sie ihr eines aus der Besetzung</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>keine reguläre Datei</translation>
    </message>
    <message>
        <source>not with a list of models</source>
        <translation>nicht mit einer Modellliste</translation>
    </message>
    <message>
        <source>not with a model&apos;s reply</source>
        <translation>nicht mit der Antwort eines Modells</translation>
    </message>
    <message>
        <source>on the service&apos;s PATH</source>
        <translation>im PATH des Dienstes</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>einer dieser Werte: %1</translation>
    </message>
    <message>
        <source>part of Bazilion&apos;s own home</source>
        <translation>ein Teil des Datenordners von Bazilion</translation>
    </message>
    <message>
        <source>part of the reply is not JSON</source>
        <translation>Ein Teil der Antwort ist kein JSON</translation>
    </message>
    <message>
        <source>recommendedIndex must be from 0 to %1.</source>
        <translation>recommendedIndex muss zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>start %1 in</source>
        <translation>%1 starten in</translation>
    </message>
    <message>
        <source>status %1</source>
        <translation>Status %1</translation>
    </message>
    <message>
        <source>such an</source>
        <translation>eine solche</translation>
    </message>
    <message>
        <source>the Team &quot;%1&quot;</source>
        <translation>Team „%1“</translation>
    </message>
    <message>
        <source>the disk is full. Free some space, then try again.</source>
        <translation>Der Datenträger ist voll. Geben Sie Speicherplatz frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>the document</source>
        <translation>Das Dokument</translation>
    </message>
    <message>
        <source>the file is</source>
        <translation>Die Datei ist</translation>
    </message>
    <message>
        <source>the file is deleted or damaged</source>
        <translation>Die Datei ist gelöscht oder beschädigt</translation>
    </message>
    <message>
        <source>the file is too big</source>
        <translation>Die Datei ist zu groß</translation>
    </message>
    <message>
        <source>the files are</source>
        <translation>Die Dateien sind</translation>
    </message>
    <message>
        <source>the grep and find tools</source>
        <translation>die Werkzeuge grep und find</translation>
    </message>
    <message>
        <source>the keyring</source>
        <translation>der Schlüsselbund</translation>
    </message>
    <message>
        <source>the person</source>
        <translation>der Benutzer</translation>
    </message>
    <message>
        <source>the reply ended early</source>
        <translation>Die Antwort endete vorzeitig</translation>
    </message>
    <message>
        <source>the response failed</source>
        <translation>Die Antwort ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>the whole computer</source>
        <translation>der ganze Computer</translation>
    </message>
    <message>
        <source>there is no program &quot;%1&quot;%2</source>
        <translation>Es gibt kein Programm „%1“%2</translation>
    </message>
    <message>
        <source>there is no such socket</source>
        <translation>Diesen Socket gibt es nicht</translation>
    </message>
    <message>
        <source>too many files are open. Try again, or raise the limit (ulimit -n) and restart the service.</source>
        <translation>Zu viele Dateien sind geöffnet. Versuchen Sie es erneut, oder erhöhen Sie das Limit (ulimit -n) und starten Sie den Dienst neu.</translation>
    </message>
    <message>
        <source>touches no member of the Team. At least one end must be one</source>
        <translation>berührt kein Mitglied des Teams. Mindestens ein Ende muss eines sein</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>with the default model</source>
        <translation>mit dem Standardmodell</translation>
    </message>
    <message>
        <source>%1 Agents</source>
        <translation>%1 Agenten</translation>
    </message>
    <message>
        <source>%1 does not exist. Choose an existing folder, or make it first.</source>
        <translation>%1 existiert nicht. Wählen Sie einen vorhandenen Ordner oder legen Sie ihn zuerst an.</translation>
    </message>
    <message>
        <source>%1 does not exist. Choose another place for the backup.</source>
        <translation>%1 existiert nicht. Wählen Sie einen anderen Ort für die Sicherung.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>%1 is in the home itself. Choose another place for the backup.</source>
        <translation>%1 liegt im Datenordner selbst. Wählen Sie einen anderen Ort für die Sicherung.</translation>
    </message>
    <message>
        <source>%1 is not a folder. Choose an existing folder, or make it first.</source>
        <translation>%1 ist kein Ordner. Wählen Sie einen vorhandenen Ordner oder legen Sie ihn zuerst an.</translation>
    </message>
    <message>
        <source>%1 reported an error</source>
        <translation>%1 hat einen Fehler gemeldet</translation>
    </message>
    <message>
        <source>%1. Check the model&apos;s name, and the address %2</source>
        <translation>%1. Prüfen Sie den Namen des Modells und die Adresse %2</translation>
    </message>
    <message>
        <source>200,000 files</source>
        <translation>200.000 Dateien</translation>
    </message>
    <message>
        <source>That message is no longer in the queue: it has started. Stop the turn, or send another.</source>
        <translation>Diese Nachricht ist nicht mehr in der Warteschlange: Sie wird schon bearbeitet. Stoppen Sie den Durchlauf oder senden Sie eine neue.</translation>
    </message>
    <message>
        <source>That message is no longer in the queue: it was removed.</source>
        <translation>Diese Nachricht ist nicht mehr in der Warteschlange: Sie wurde entfernt.</translation>
    </message>
    <message>
        <source>The edge %1 → %2 %3.</source>
        <translation>Die Kante %1 → %2 %3.</translation>
    </message>
    <message>
        <source>it exited with code %1</source>
        <translation>Das Programm endete mit Code %1</translation>
    </message>
    <message>
        <source>it exited with code %1, after saying: %2</source>
        <translation>Das Programm endete mit Code %1, letzte Ausgabe: %2</translation>
    </message>
    <message>
        <source>it has moved to %1</source>
        <translation>Die neue Adresse ist %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>the reply ended with %1</source>
        <translation>Die Antwort endete mit %1</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. Add it in Settings, or with: bazilion provider add %2</source>
        <translation>Es gibt keinen Anbieter „%1“. Fügen Sie ihn in den Einstellungen hinzu oder mit: bazilion provider add %2</translation>
    </message>
    <message>
        <source>The daily budget of %1 is spent: %2.</source>
        <translation>Das Tagesbudget von %1 ist aufgebraucht: %2.</translation>
    </message>
    <message>
        <source>its key was left out of the backup that this home came from, so add it again</source>
        <translation>sein Schlüssel fehlte in der Sicherung, aus der diese Daten stammen; fügen Sie ihn erneut hinzu</translation>
    </message>
    <message>
        <source>it names ${%1}, which the service&apos;s environment lacks</source>
        <translation>Die Konfiguration nennt ${%1}, was in der Umgebung des Dienstes fehlt</translation>
    </message>
    <message>
        <source>The arguments and addresses of MCP servers are in this backup, with any key that was not recognised in them.</source>
        <translation>Die Argumente und Adressen der MCP-Server sind in dieser Sicherung, samt jedem Schlüssel, der darin nicht erkannt wurde.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; %2.</source>
        <translation>Das Feld „%1“ %2.</translation>
    </message>
    <message>
        <source>The checkpoints of the Team %1 could not be copied, and were left out. If they are damaged, drop them with: bazilion checkpoint prune --team %1 --all</source>
        <translation>Die Checkpoints des Teams %1 konnten nicht kopiert werden und wurden ausgelassen. Falls sie beschädigt sind, löschen Sie sie mit: bazilion checkpoint prune --team %1 --all</translation>
    </message>
    <message>
        <source>%1 is a symbolic link, and was left out. Import the folder that it leads to.</source>
        <translation>%1 ist ein symbolischer Link und wurde ausgelassen. Importieren Sie den Ordner, auf den er zeigt.</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; has a key in plain text. Remove the server, or let the key be encrypted. %2</source>
        <translation>Der MCP-Server „%1“ hat einen Schlüssel im Klartext. Entfernen Sie den Server oder lassen Sie den Schlüssel verschlüsseln. %2</translation>
    </message>
    <message>
        <source>%1 cannot be run, so the service goes on as it is. Install Bazilion again.</source>
        <translation>%1 lässt sich nicht ausführen, daher läuft der Dienst unverändert weiter. Installieren Sie Bazilion erneut.</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>ddd d</source>
        <translation>ddd d.</translation>
    </message>
    <message>
        <source>ddd HH:mm</source>
        <translation>ddd HH:mm</translation>
    </message>
</context>
<context>
    <name>TimelineBuilder</name>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Extern</translation>
    </message>
    <message>
        <source>Other Teams</source>
        <translation>Andere Teams</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Archiviert</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Former member</source>
        <translation>Früheres Mitglied</translation>
    </message>
    <message>
        <source>It was delivered.</source>
        <translation>Zugestellt.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>It was held for your approval.</source>
        <translation>Für Ihre Freigabe angehalten.</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>You approved it at %1, and it was delivered.</source>
        <translation>Von Ihnen freigegeben (%1) und zugestellt.</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>You denied it at %1.</source>
        <translation>Von Ihnen abgelehnt (%1).</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>It was cancelled at %1.</source>
        <translation>Abgebrochen (%1).</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>It expired at %1.</source>
        <translation>Abgelaufen (%1).</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>Verdichtung</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a noun</comment>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>Mail</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>The turn took %1.</source>
        <translation>Der Durchlauf dauerte %1.</translation>
    </message>
    <message>
        <source>The turn waits for your decision.</source>
        <translation>Der Durchlauf wartet auf Ihre Entscheidung.</translation>
    </message>
    <message>
        <source>The turn is running.</source>
        <translation>Der Durchlauf läuft.</translation>
    </message>
    <message>
        <source>The turn failed after %1.</source>
        <translation>Der Durchlauf ist nach %1 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The turn was stopped after %1.</source>
        <translation>Der Durchlauf wurde nach %1 gestoppt.</translation>
    </message>
</context>
<context>
    <name>Undoing</name>
    <message>
        <source>Comparing the files…</source>
        <translation>Dateien werden verglichen…</translation>
    </message>
    <message>
        <source>Nothing was undone, because these have changed since: %1. Undo the later change first.</source>
        <translation>Nichts wurde rückgängig gemacht, weil sich Folgendes seither geändert hat: %1. Machen Sie zuerst die spätere Änderung rückgängig.</translation>
    </message>
    <message>
        <source>Put back the others</source>
        <translation>Die übrigen zurücksetzen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>%1 worked in the folder at the same time, so this may undo their work too.</source>
        <translation>Das kann auch Arbeit von %1 rückgängig machen, die zur selben Zeit im Ordner geschah.</translation>
    </message>
    <message>
        <source>These have changed since, and stay as they are: %1.</source>
        <translation>Folgendes hat sich seither geändert und bleibt, wie es ist: %1.</translation>
    </message>
    <message>
        <source>Put back %1 as it was before?</source>
        <translation>%1 auf den vorherigen Stand zurücksetzen?</translation>
    </message>
    <message numerus="yes">
        <source>Take back that undo, in %n file(s)?</source>
        <translation>
            <numerusform>Das Zurücksetzen in %n Datei aufheben?</numerusform>
            <numerusform>Das Zurücksetzen in %n Dateien aufheben?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %n file(s) as before that turn?</source>
        <translation>
            <numerusform>%n Datei auf den Stand vor diesem Durchlauf zurücksetzen?</numerusform>
            <numerusform>%n Dateien auf den Stand vor diesem Durchlauf zurücksetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Putting the files back…</source>
        <translation>Dateien werden zurückgesetzt…</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n file(s) again.</source>
        <translation>
            <numerusform>%n Datei erneut geändert.</numerusform>
            <numerusform>%n Dateien erneut geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %n file(s).</source>
        <translation>
            <numerusform>%n Datei zurückgesetzt.</numerusform>
            <numerusform>%n Dateien zurückgesetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>When</name>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 T.</translation>
    </message>
    <message>
        <source>today at %1</source>
        <translation>heute um %1</translation>
    </message>
    <message>
        <source>tomorrow at %1</source>
        <translation>morgen um %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>am %1</translation>
    </message>
</context>
<context>
    <name>bazilion::ActivityFigures</name>
    <message>
        <source>Turns</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>Mail</translation>
    </message>
    <message>
        <source>of which %1 protected</source>
        <translation>davon %1 geschützt</translation>
    </message>
    <message>
        <source>Spend today</source>
        <translation>Ausgaben heute</translation>
    </message>
    <message>
        <source>Tokens today</source>
        <translation>Tokens heute</translation>
    </message>
    <message>
        <source>without unpriced models</source>
        <translation>nur Modelle mit Preis</translation>
    </message>
    <message>
        <source>of %1 budget</source>
        <translation>von %1 Budget</translation>
    </message>
    <message>
        <source>of which %1 held, %2 blocked</source>
        <translation>davon %1 angehalten, %2 blockiert</translation>
    </message>
</context>
<context>
    <name>bazilion::ActivityLegend</name>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Protected turn</source>
        <translation>Geschützter Durchlauf</translation>
    </message>
</context>
<context>
    <name>bazilion::ActivityPage</name>
    <message>
        <source>30 min</source>
        <translation>30 Min.</translation>
    </message>
    <message>
        <source>3 hours</source>
        <translation>3 Std.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 Tage</translation>
    </message>
    <message>
        <source>Click a turn or an arrow to open it, or use the arrow keys and Enter. Ctrl and the wheel zoom.</source>
        <translation>Öffnen Sie einen Durchlauf oder Pfeil per Klick oder mit Pfeiltasten und Enter. Strg und Mausrad zoomen.</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>All Agents</source>
        <translation>Alle Agenten</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>More has happened in this range than can be shown. This is the newest part.</source>
        <translation>In diesem Zeitraum ist mehr geschehen, als sich zeigen lässt. Dies ist der neueste Teil.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>The activity comes back with the service.</source>
        <translation>Die Aktivität erscheint wieder, sobald der Dienst zurück ist.</translation>
    </message>
    <message>
        <source>The activity could not be read</source>
        <translation>Die Aktivität konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Reading the activity</source>
        <translation>Aktivität wird gelesen</translation>
    </message>
    <message>
        <source>Nothing has happened in this range</source>
        <translation>In diesem Zeitraum ist nichts geschehen</translation>
    </message>
    <message>
        <source>Each Agent gets a lane here, with its turns and its mail. Choose a longer range, or give the Team something to do.</source>
        <translation>Jeder Agent bekommt hier eine Spur mit seinen Durchläufen und Mails. Wählen Sie einen längeren Zeitraum oder geben Sie dem Team etwas zu tun.</translation>
    </message>
    <message>
        <source>Add an Agent</source>
        <translation>Agent hinzufügen</translation>
    </message>
    <message>
        <source>Open a chat</source>
        <translation>Chat öffnen</translation>
    </message>
</context>
<context>
    <name>bazilion::AddMcpPage</name>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>Server hinzufügen</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP-Server</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>An address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Paste JSON</source>
        <translation>JSON einfügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>It runs on this computer as you, outside any sandbox. Put double quotes around a word with spaces.</source>
        <translation>Er läuft mit Ihren Rechten auf diesem Computer, außerhalb jeder Sandbox. Setzen Sie Argumente mit Leerzeichen in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>NAME=value, one a line. Keys and tokens are stored encrypted.</source>
        <translation>NAME=Wert, eine je Zeile. Schlüssel und Tokens werden verschlüsselt gespeichert.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Streamable HTTP or SSE.</source>
        <translation>Streamable HTTP oder SSE.</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Bearer-Token</translation>
    </message>
    <message>
        <source>Leave it empty if the server has you sign in.</source>
        <translation>Leer lassen, wenn Sie sich beim Server anmelden.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>The mcpServers block from a README or another program. Its commands run on this computer as you.</source>
        <translation>Der Block mcpServers aus einer README oder einem anderen Programm. Seine Befehle laufen mit Ihren Rechten auf diesem Computer.</translation>
    </message>
    <message>
        <source>Write line %1 of the variables as NAME=value.</source>
        <translation>Schreiben Sie Zeile %1 der Variablen als NAME=Wert.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>There is a server of the same name. Replace it and its keys?</source>
        <translation>Es gibt einen Server gleichen Namens. Ihn samt Schlüsseln ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentIntegrations</name>
    <message>
        <source>MCP servers</source>
        <translation>MCP-Server</translation>
    </message>
    <message>
        <source>Sign its browser out of every site</source>
        <translation>Seinen Browser überall abmelden</translation>
    </message>
    <message>
        <source>Close its tabs, and forget its cookies?</source>
        <translation>Seine Tabs schließen und seine Cookies löschen?</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Its browser starts afresh.</source>
        <translation>Sein Browser beginnt von vorn.</translation>
    </message>
    <message>
        <source>It has listed no tools yet.</source>
        <translation>Er hat noch keine Werkzeuge genannt.</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentPage</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Gespräche</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Posteingang</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Home files</source>
        <translation>Eigene Dateien</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Einsehen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentSettingsPage</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>These files are in %1.</source>
        <translation>Diese Dateien liegen in %1.</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentSkillsPage</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>The Agent sees each skill&apos;s name and description, and reads the rest when a task calls for it. A change counts from its next turn.</source>
        <translation>Der Agent sieht Name und Beschreibung jedes Skills und liest den Rest, wenn eine Aufgabe es erfordert. Änderungen gelten ab seinem nächsten Durchlauf.</translation>
    </message>
</context>
<context>
    <name>bazilion::ApprovalDetail</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Approve once</source>
        <translation>Einmal freigeben</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Withdraws the request without refusing it.</source>
        <translation>Zieht die Anfrage zurück, ohne sie abzulehnen.</translation>
    </message>
    <message>
        <source>Communication approval</source>
        <translation>Kommunikationsfreigabe</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>This approval cannot be shown</source>
        <translation>Diese Freigabe kann nicht angezeigt werden</translation>
    </message>
    <message>
        <source>%1 · plain text</source>
        <translation>%1 · reiner Text</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>Letzten Durchlauf fortsetzen</translation>
    </message>
    <message>
        <source>Held by the policy</source>
        <translation>Von der Richtlinie angehalten</translation>
    </message>
    <message>
        <source>Approved and delivered</source>
        <translation>Freigegeben und zugestellt</translation>
    </message>
    <message>
        <source>Approved, but not delivered</source>
        <translation>Freigegeben, aber nicht zugestellt</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Your message to %1</source>
        <translation>Ihre Nachricht an %1</translation>
    </message>
    <message>
        <source>%1 wants to reply to you</source>
        <translation>%1 möchte Ihnen antworten</translation>
    </message>
    <message>
        <source>A reply from %1</source>
        <translation>Eine Antwort von %1</translation>
    </message>
    <message>
        <source>A trigger wants to wake %1</source>
        <translation>Ein Auslöser möchte %1 wecken</translation>
    </message>
    <message>
        <source>A trigger of %1</source>
        <translation>Ein Auslöser von %1</translation>
    </message>
    <message>
        <source>%1 wants to hand you a file</source>
        <translation>%1 möchte Ihnen eine Datei geben</translation>
    </message>
    <message>
        <source>A file from %1</source>
        <translation>Eine Datei von %1</translation>
    </message>
    <message>
        <source>%1 wants to ask you something</source>
        <translation>%1 möchte Sie etwas fragen</translation>
    </message>
    <message>
        <source>A question from %1</source>
        <translation>Eine Frage von %1</translation>
    </message>
    <message>
        <source>Your answer to %1</source>
        <translation>Ihre Antwort an %1</translation>
    </message>
    <message>
        <source>%1 wants to mail %2</source>
        <translation>%1 möchte an %2 mailen</translation>
    </message>
    <message>
        <source>Mail from %1 to %2</source>
        <translation>Mail von %1 an %2</translation>
    </message>
    <message>
        <source>Nothing has been delivered. This request expires %1.</source>
        <translation>Nichts wurde zugestellt. Diese Anfrage läuft %1 ab.</translation>
    </message>
    <message>
        <source>It was approved, and delivered once.</source>
        <translation>Freigegeben und einmal zugestellt.</translation>
    </message>
    <message>
        <source>Nothing was delivered, and this request is closed.</source>
        <translation>Nichts wurde zugestellt, und diese Anfrage ist geschlossen.</translation>
    </message>
    <message>
        <source>Approving gives this one message to %1, in a protected turn.</source>
        <translation>Mit der Freigabe erhält %1 diese eine Nachricht, in einem geschützten Durchlauf.</translation>
    </message>
    <message>
        <source>Approving shows this one reply in the chat.</source>
        <translation>Mit der Freigabe erscheint diese eine Antwort im Chat.</translation>
    </message>
    <message>
        <source>Approving wakes %1 this once, in a protected turn.</source>
        <translation>Die Freigabe weckt %1 dieses eine Mal, in einem geschützten Durchlauf.</translation>
    </message>
    <message>
        <source>Approving shows this one file in the chat and in the Team&apos;s results.</source>
        <translation>Mit der Freigabe erscheint diese eine Datei im Chat und in den Ergebnissen des Teams.</translation>
    </message>
    <message>
        <source>Approving shows this one question, which you can then answer.</source>
        <translation>Mit der Freigabe erscheint diese eine Frage, die Sie dann beantworten können.</translation>
    </message>
    <message>
        <source>Approving gives this one answer to %1.</source>
        <translation>Mit der Freigabe erhält %1 diese eine Antwort.</translation>
    </message>
    <message>
        <source>Approving delivers this one mail and wakes %1 in a protected turn.</source>
        <translation>Die Freigabe stellt diese eine Mail zu und weckt %1 in einem geschützten Durchlauf.</translation>
    </message>
</context>
<context>
    <name>bazilion::AttachmentBar</name>
    <message>
        <source>Attach files</source>
        <translation>Dateien anhängen</translation>
    </message>
    <message>
        <source>Other files that were not attached: %1</source>
        <translation>Weitere nicht angehängte Dateien: %1</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>bazilion::AttentionDetail</name>
    <message>
        <source>Open transcript</source>
        <translation>Protokoll öffnen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>Warten auf den Dienst…</translation>
    </message>
</context>
<context>
    <name>bazilion::AttentionPage</name>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>What needs you</source>
        <translation>Was auf Sie wartet</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Zu erledigen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a verb</comment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Ctrl Enter</source>
        <translation>Strg Enter</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Recent approvals</source>
        <translation>Letzte Freigaben</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>Zu entscheiden</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Acknowledge all</source>
        <translation>Alle bestätigen</translation>
    </message>
    <message>
        <source>That is settled</source>
        <translation>Das ist erledigt</translation>
    </message>
    <message>
        <source>Other items are still open.</source>
        <translation>Andere Einträge sind noch offen.</translation>
    </message>
    <message>
        <source>Show the next</source>
        <translation>Nächsten zeigen</translation>
    </message>
    <message>
        <source>Nothing needs you</source>
        <translation>Nichts zu erledigen</translation>
    </message>
    <message>
        <source>Held mail, questions, dangerous commands and work that could not go on appear here.</source>
        <translation>Hier erscheinen angehaltene Mails, Fragen, gefährliche Befehle und Arbeit, die nicht weiterging.</translation>
    </message>
    <message>
        <source>Nothing has been decided yet</source>
        <translation>Noch nichts entschieden</translation>
    </message>
    <message>
        <source>Approvals stay here once they are delivered, denied, cancelled or expired.</source>
        <translation>Freigaben bleiben hier, wenn sie zugestellt, abgelehnt, abgebrochen oder abgelaufen sind.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>What needs you is known again once the service is back.</source>
        <translation>Was auf Sie wartet, erscheint wieder, sobald der Dienst zurück ist.</translation>
    </message>
</context>
<context>
    <name>bazilion::BackupPage</name>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>One file with every Team, conversation, result and memory note. Linked projects are not in it. Agents can go on working meanwhile.</source>
        <translation>Eine Datei mit allen Teams, Gesprächen, Ergebnissen und Notizen. Verknüpfte Projekte sind nicht enthalten. Agenten können währenddessen weiterarbeiten.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Jetzt sichern</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>The backup is checked first. What this home holds now is set aside, not deleted. Triggers and Telegram come back paused.</source>
        <translation>Die Sicherung wird zuerst geprüft. Der jetzige Inhalt des Datenordners wird beiseitegelegt, nicht gelöscht. Auslöser und Telegram sind danach pausiert.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Backup file</source>
        <translation>Sicherungsdatei</translation>
    </message>
    <message>
        <source>If it is encrypted</source>
        <translation>Falls verschlüsselt</translation>
    </message>
    <message>
        <source>Its passphrase</source>
        <translation>Zugehörige Passphrase</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Sicherung auswählen</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>%1 wiederhergestellt.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Delete all checkpoints</source>
        <translation>Alle Checkpoints löschen</translation>
    </message>
    <message>
        <source>No turn so far can be undone after this.</source>
        <translation>Danach lässt sich kein bisheriger Durchlauf mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n checkpoint(s).</source>
        <translation>
            <numerusform>%n Checkpoint gelöscht.</numerusform>
            <numerusform>%n Checkpoints gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the same passphrase twice. Without it, nobody can open the backup.</source>
        <translation>Geben Sie zweimal dieselbe Passphrase ein. Ohne sie kann niemand die Sicherung öffnen.</translation>
    </message>
    <message>
        <source>Writing the backup…</source>
        <translation>Sicherung wird geschrieben…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Choose the backup&apos;s file.</source>
        <translation>Wählen Sie die Sicherungsdatei.</translation>
    </message>
    <message>
        <source>Replace this home by that backup?</source>
        <translation>Diesen Datenordner durch die Sicherung ersetzen?</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Sicherung wird geprüft…</translation>
    </message>
    <message>
        <source>Replace this home by the backup made %1? Running turns are interrupted, and the service starts again.</source>
        <translation>Diesen Datenordner durch die Sicherung ersetzen, die %1 erstellt wurde? Laufende Durchläufe werden unterbrochen, und der Dienst startet neu.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Teams: %1. Agents: %2. Size: %3.</source>
        <translation>Teams: %1. Agenten: %2. Größe: %3.</translation>
    </message>
    <message>
        <source>What the home held is in %1. Delete that once you are content.</source>
        <translation>Der bisherige Inhalt des Datenordners liegt in %1. Löschen Sie ihn, wenn alles stimmt.</translation>
    </message>
    <message>
        <source>Encrypt it, and include the API keys and other secrets</source>
        <translation>Verschlüsseln und API-Schlüssel sowie andere Geheimnisse einschließen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>They let you undo what a turn changed. Those of a linked project are in no backup.</source>
        <translation>Damit machen Sie rückgängig, was ein Durchlauf geändert hat. Die eines verknüpften Projekts sind in keiner Sicherung.</translation>
    </message>
</context>
<context>
    <name>bazilion::BrowserPage</name>
    <message>
        <source>Test the browser</source>
        <translation>Browser testen</translation>
    </message>
    <message>
        <source>Browser Automation</source>
        <translation>Browsersteuerung</translation>
    </message>
    <message>
        <source>Each Agent drives its own Chromium, and stays signed in between turns. It needs Node 20 and Chromium. Protected turns never get it.</source>
        <translation>Jeder Agent steuert sein eigenes Chromium und bleibt zwischen Durchläufen angemeldet. Nötig sind Node 20 und Chromium. Geschützte Durchläufe bekommen den Browser nie.</translation>
    </message>
    <message>
        <source>Web search</source>
        <translation>Websuche</translation>
    </message>
    <message>
        <source>With either of these, local turns get web_search. Brave is tried first.</source>
        <translation>Mit einem der beiden bekommen lokale Durchläufe web_search. Brave wird zuerst versucht.</translation>
    </message>
    <message>
        <source>Pages that need scripts</source>
        <translation>Seiten, die Skripte brauchen</translation>
    </message>
    <message>
        <source>Every turn can read public pages with web_fetch. It runs no scripts.</source>
        <translation>Jeder Durchlauf kann mit web_fetch öffentliche Seiten lesen. Skripte laufen dabei nicht.</translation>
    </message>
    <message>
        <source>Starting Chromium…</source>
        <translation>Chromium startet…</translation>
    </message>
    <message>
        <source>Chromium %1 works, driven by Node %2.</source>
        <translation>Chromium %1 funktioniert, gesteuert von Node %2.</translation>
    </message>
    <message>
        <source>Chromium %1 works, driven by Node %2. Switch the browser on to give it to Agents.</source>
        <translation>Chromium %1 funktioniert, gesteuert von Node %2. Schalten Sie den Browser ein, damit Agenten ihn bekommen.</translation>
    </message>
</context>
<context>
    <name>bazilion::BudgetFields</name>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>US dollars a day</source>
        <translation>US-Dollar pro Tag</translation>
    </message>
    <message>
        <source>Tokens a day</source>
        <translation>Tokens pro Tag</translation>
    </message>
</context>
<context>
    <name>bazilion::BudgetSection</name>
    <message>
        <source>Budgets</source>
        <translation>Budgets</translation>
    </message>
    <message>
        <source>Save budget</source>
        <translation>Budget speichern</translation>
    </message>
    <message>
        <source>Daily budgets</source>
        <translation>Tagesbudgets</translation>
    </message>
    <message>
        <source>Work that reaches one is parked until midnight, or until you raise it. Empty both fields to remove one.</source>
        <translation>Arbeit, die ein Budget erreicht, wird bis Mitternacht geparkt oder bis Sie es erhöhen. Zum Entfernen beide Felder leeren.</translation>
    </message>
    <message>
        <source>Budget of</source>
        <translation>Budget für</translation>
    </message>
    <message>
        <source>The Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 tokens</source>
        <translation>%1 von %2 Tokens</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>A limit in dollars cannot count a model with no price: %1</source>
        <translation>Ein Limit in Dollar erfasst kein Modell ohne Preis: %1</translation>
    </message>
    <message>
        <source>Set a price</source>
        <translation>Preis festlegen</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>bazilion::ChangesPage</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>Geänderte Dateien</translation>
    </message>
    <message>
        <source>Undo this file</source>
        <translation>Datei zurücksetzen</translation>
    </message>
    <message>
        <source>Open the conversation</source>
        <translation>Gespräch öffnen</translation>
    </message>
    <message>
        <source>The changes could not be read</source>
        <translation>Die Änderungen konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>Noch keine Änderungen</translation>
    </message>
    <message>
        <source>Each turn that changes files in the Team&apos;s folder appears here, with its diff and Undo.</source>
        <translation>Jeder Durchlauf, der Dateien im Teamordner ändert, erscheint hier mit Diff und „Rückgängig“.</translation>
    </message>
    <message>
        <source>That checkpoint is no longer kept. Old ones are pruned.</source>
        <translation>Diesen Checkpoint gibt es nicht mehr. Alte werden entfernt.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) put back</source>
        <translation>
            <numerusform>%n Datei zurückgesetzt</numerusform>
            <numerusform>%n Dateien zurückgesetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is too long to show. Undo covers all of it.</source>
        <translation>Der Rest ist zu lang für die Anzeige. „Rückgängig“ erfasst alles.</translation>
    </message>
    <message>
        <source>Its permissions changed: %1</source>
        <translation>Die Zugriffsrechte wurden geändert: %1</translation>
    </message>
    <message>
        <source>It is binary or over 2 MiB, so it has no diff. Undo covers it.</source>
        <translation>Die Datei ist binär oder größer als 2 MiB und hat daher kein Diff. „Rückgängig“ erfasst sie.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>It is a symbolic link, and this is where it points.</source>
        <translation>Das ist ein symbolischer Link mit diesem Ziel.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
</context>
<context>
    <name>bazilion::ChatPage</name>
    <message>
        <source>Waiting for the service…</source>
        <translation>Warten auf den Dienst…</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Gespräche</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>Team work</source>
        <translation>Teamarbeit</translation>
    </message>
    <message>
        <source>What should %1 work on?</source>
        <translation>Woran soll %1 arbeiten?</translation>
    </message>
    <message>
        <source>Nothing has been said here</source>
        <translation>Hier wurde noch nichts gesagt</translation>
    </message>
    <message>
        <source>It can read, edit and run the code in %1.</source>
        <translation>Der Agent kann den Code in %1 lesen, bearbeiten und ausführen.</translation>
    </message>
    <message>
        <source>Its work for teammates is under Conversations.</source>
        <translation>Seine Arbeit für Teamkollegen steht unter „Gespräche“.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Manage providers…</source>
        <translation>Anbieter verwalten…</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>Neues Gespräch</translation>
    </message>
    <message>
        <source>Search, rename, export…</source>
        <translation>Suchen, umbenennen, exportieren…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Empty conversation</source>
        <translation>Leeres Gespräch</translation>
    </message>
</context>
<context>
    <name>bazilion::ChatStateBar</name>
    <message>
        <source>%1 is archived, and takes no messages.</source>
        <translation>%1 ist archiviert und nimmt keine Nachrichten an.</translation>
    </message>
    <message>
        <source>Unarchive</source>
        <translation>Aus dem Archiv holen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>All Teams are paused. What you send waits until you resume.</source>
        <translation>Alle Teams sind pausiert. Was Sie senden, wartet, bis Sie fortsetzen.</translation>
    </message>
    <message>
        <source>This Team is paused. What you send waits until you resume.</source>
        <translation>Dieses Team ist pausiert. Was Sie senden, wartet, bis Sie fortsetzen.</translation>
    </message>
    <message>
        <source>Resume all Teams</source>
        <translation>Alle Teams fortsetzen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Resuming…</source>
        <translation>Wird fortgesetzt…</translation>
    </message>
    <message>
        <source>%1 is working in another conversation.</source>
        <translation>%1 arbeitet in einem anderen Gespräch.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>This is the team work of %1: what it does for its teammates.</source>
        <translation>Dies ist die Teamarbeit von %1: was der Agent für seine Teamkollegen tut.</translation>
    </message>
    <message>
        <source>A trigger of %1 began this conversation.</source>
        <translation>Ein Auslöser von %1 hat dieses Gespräch begonnen.</translation>
    </message>
    <message>
        <source>This conversation is not the chat of %1.</source>
        <translation>Dieses Gespräch ist nicht der Chat von %1.</translation>
    </message>
    <message>
        <source>Back to chat</source>
        <translation>Zurück zum Chat</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Make it the chat</source>
        <translation>Zum Chat machen</translation>
    </message>
</context>
<context>
    <name>bazilion::Composer</name>
    <message>
        <source>Attach files</source>
        <translation>Dateien anhängen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Enter sends, and Shift+Enter breaks the line.</source>
        <translation>Enter sendet, Umschalt+Enter bricht die Zeile um.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>The message was not sent, and is back in its draft. %1</source>
        <translation>Die Nachricht wurde nicht gesendet und steht wieder im Entwurf. %1</translation>
    </message>
    <message>
        <source>Open the policy</source>
        <translation>Richtlinie öffnen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Wird entfernt…</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>Neuer Versuch…</translation>
    </message>
    <message>
        <source>The change was not saved, and its text is in the draft. %1</source>
        <translation>Die Änderung wurde nicht gespeichert; ihr Text steht im Entwurf. %1</translation>
    </message>
    <message>
        <source>Message %1. It will wait in the queue until this turn ends.</source>
        <translation>Nachricht an %1. Sie wartet, bis dieser Durchlauf endet.</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>Nachricht an %1</translation>
    </message>
    <message>
        <source>Not connected. What you write is kept.</source>
        <translation>Nicht verbunden. Was Sie schreiben, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
</context>
<context>
    <name>bazilion::ContextButton</name>
    <message>
        <source>Context meter</source>
        <translation>Kontextanzeige</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>The context holds about %1 of %2 tokens.</source>
        <translation>Der Kontext enthält etwa %1 von %2 Tokens.</translation>
    </message>
    <message>
        <source>The context holds about %1 tokens. The model&apos;s window is not known.</source>
        <translation>Der Kontext enthält etwa %1 Tokens. Das Fenster des Modells ist unbekannt.</translation>
    </message>
    <message>
        <source>This conversation has used %1 tokens.</source>
        <translation>Dieses Gespräch hat %1 Tokens verbraucht.</translation>
    </message>
    <message>
        <source>Compact now</source>
        <translation>Jetzt verdichten</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>Warten auf den Dienst…</translation>
    </message>
    <message>
        <source>Usage and budgets</source>
        <translation>Verbrauch und Budgets</translation>
    </message>
    <message>
        <source>Context window and prices</source>
        <translation>Kontextfenster und Preise</translation>
    </message>
</context>
<context>
    <name>bazilion::ContextPage</name>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>That version</source>
        <translation>Gewählte Version</translation>
    </message>
    <message>
        <source>Who you are, what you work on, and how you like things done.</source>
        <translation>Wer Sie sind, woran Sie arbeiten und wie Sie es gern haben.</translation>
    </message>
    <message>
        <source>Every Agent of this Team reads it, and can edit it.</source>
        <translation>Jeder Agent dieses Teams liest die Datei und kann sie bearbeiten.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Saves this text as the newest version.</source>
        <translation>Speichert diesen Text als neueste Version.</translation>
    </message>
    <message>
        <source>USER.md could not be read</source>
        <translation>USER.md konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>By %1 · %2</source>
        <translation>Von %1 · %2</translation>
    </message>
    <message>
        <source>Current version</source>
        <translation>Aktuelle Version</translation>
    </message>
    <message>
        <source>Nothing is written yet</source>
        <translation>Noch nichts geschrieben</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Version %1, saved %2</source>
        <translation>Version %1, gespeichert %2</translation>
    </message>
</context>
<context>
    <name>bazilion::ConversationsPage</name>
    <message>
        <source>Conversations</source>
        <translation>Gespräche</translation>
    </message>
    <message>
        <source>Search messages and titles</source>
        <translation>Nachrichten und Titel durchsuchen</translation>
    </message>
    <message>
        <source>Make it the chat</source>
        <translation>Zum Chat machen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Opens a transcript of Pi&apos;s or Bazilion&apos;s as the chat.</source>
        <translation>Öffnet ein Protokoll von Pi oder Bazilion als Chat.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The conversations could not be read</source>
        <translation>Die Gespräche konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>The chat</source>
        <translation>Der Chat</translation>
    </message>
    <message>
        <source>Team work</source>
        <translation>Teamarbeit</translation>
    </message>
    <message>
        <source>Begun by a trigger</source>
        <translation>Von einem Auslöser begonnen</translation>
    </message>
    <message>
        <source>Earlier chat</source>
        <translation>Früherer Chat</translation>
    </message>
    <message>
        <source>Empty conversation</source>
        <translation>Leeres Gespräch</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>No title, and no one message, has all of those words.</source>
        <translation>Kein Titel und keine einzelne Nachricht enthält alle diese Wörter.</translation>
    </message>
    <message>
        <source>%1. Last used %2.</source>
        <translation>%1. Zuletzt benutzt %2.</translation>
    </message>
    <message>
        <source>Export the conversation</source>
        <translation>Gespräch exportieren</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Import a transcript</source>
        <translation>Protokoll importieren</translation>
    </message>
    <message>
        <source>Transcripts (*.jsonl);;All files (*)</source>
        <translation>Protokolle (*.jsonl);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
</context>
<context>
    <name>bazilion::DefaultsForm</name>
    <message>
        <source>Communication</source>
        <translation>Kommunikation</translation>
    </message>
    <message>
        <source>The edges that a new Agent gets in its Team&apos;s policy, unless you place it otherwise.</source>
        <translation>Die Kanten, die ein neuer Agent in der Richtlinie seines Teams bekommt, sofern Sie ihn nicht anders einbinden.</translation>
    </message>
    <message>
        <source>You can write to it</source>
        <translation>Sie können ihm schreiben</translation>
    </message>
    <message>
        <source>It can write to you</source>
        <translation>Er kann Ihnen schreiben</translation>
    </message>
    <message>
        <source>It and its teammates can mail each other</source>
        <translation>Er und seine Teamkollegen können einander mailen</translation>
    </message>
    <message>
        <source>Other Teams can mail it</source>
        <translation>Andere Teams können ihm mailen</translation>
    </message>
    <message>
        <source>It can mail other Teams</source>
        <translation>Er kann anderen Teams mailen</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
</context>
<context>
    <name>bazilion::DiffView</name>
    <message>
        <source>What changed in the file</source>
        <translation>Was sich in der Datei geändert hat</translation>
    </message>
</context>
<context>
    <name>bazilion::FileShelf</name>
    <message>
        <source>decisions.md</source>
        <translation>entscheidungen.md</translation>
    </message>
    <message>
        <source>Name the note, then press Enter.</source>
        <translation>Benennen Sie die Notiz und drücken Sie Enter.</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>a verb</comment>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Delete this note</source>
        <translation>Diese Notiz löschen</translation>
    </message>
    <message>
        <source>Open the turn</source>
        <translation>Durchlauf öffnen</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>Die Notiz</translation>
    </message>
    <message>
        <source>The new note&apos;s name</source>
        <translation>Name der neuen Notiz</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Written by %1 %2</source>
        <translation>Geschrieben von %1 %2</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>Geändert %1</translation>
    </message>
    <message>
        <source>Delete %1? This cannot be undone.</source>
        <translation>%1 löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>bazilion::FolderChoice</name>
    <message>
        <source>Keep the Team&apos;s memory out of this project&apos;s git commits</source>
        <translation>Teamgedächtnis aus den Git-Commits dieses Projekts heraushalten</translation>
    </message>
    <message>
        <source>An existing project</source>
        <translation>Vorhandenes Projekt</translation>
    </message>
    <message>
        <source>Agents read, edit and test the files where they are.</source>
        <translation>Agenten lesen, bearbeiten und testen die Dateien an Ort und Stelle.</translation>
    </message>
    <message>
        <source>A folder of its own</source>
        <translation>Eigener Ordner</translation>
    </message>
    <message>
        <source>Start empty, in a folder that Bazilion keeps.</source>
        <translation>Leer beginnen, in einem Ordner, den Bazilion verwaltet.</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>Projektordner</translation>
    </message>
    <message>
        <source>Name the project&apos;s folder, or choose a folder of its own.</source>
        <translation>Geben Sie den Projektordner an oder wählen Sie „Eigener Ordner“.</translation>
    </message>
    <message>
        <source>There is no folder at %1. Check the path, or find it with Browse.</source>
        <translation>Den Ordner %1 gibt es nicht. Prüfen Sie den Pfad oder nutzen Sie „Durchsuchen“.</translation>
    </message>
    <message>
        <source>The Team is ready, but git still sees its memory. %1</source>
        <translation>Das Team ist bereit, aber Git sieht sein Gedächtnis weiterhin. %1</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>bazilion::FolderField</name>
    <message>
        <source>~/code/my-project</source>
        <translation>~/code/mein-projekt</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner auswählen</translation>
    </message>
</context>
<context>
    <name>bazilion::GeneralPage</name>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>A change applies from the next turn. Clear a field to return to its default.</source>
        <translation>Änderungen gelten ab dem nächsten Durchlauf. Ein geleertes Feld kehrt zum Standard zurück.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>The colours of this window</source>
        <translation>Die Farben dieses Fensters</translation>
    </message>
    <message>
        <source>Close this window and open it again to see that language.</source>
        <translation>Schließen Sie dieses Fenster und öffnen Sie es erneut, um die Sprache zu sehen.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Bazilion %1, with its home in %2.</source>
        <translation>Bazilion %1, mit dem Datenordner %2.</translation>
    </message>
    <message>
        <source>Licences of the icons and code colours</source>
        <translation>Lizenzen der Symbole und Codefarben</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>German and Chinese are model-translated</source>
        <translation>Deutsch und Chinesisch sind von einem Modell übersetzt</translation>
    </message>
</context>
<context>
    <name>bazilion::HoldList</name>
    <message>
        <source>Holds and blocks</source>
        <translation>Angehalten und blockiert</translation>
    </message>
    <message>
        <source>the newest %1 of %2 in this range</source>
        <translation>die neuesten %1 von %2 in diesem Zeitraum</translation>
    </message>
    <message>
        <source>%1 in this range</source>
        <translation>%1 in diesem Zeitraum</translation>
    </message>
    <message>
        <source>Show in policy</source>
        <translation>In Richtlinie zeigen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Protokoll</translation>
    </message>
</context>
<context>
    <name>bazilion::InboxPage</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>Ungelesen</translation>
    </message>
    <message>
        <source>Open hand-offs</source>
        <translation>Offene Übergaben</translation>
    </message>
    <message>
        <source>Look at older mail</source>
        <translation>Ältere Mails ansehen</translation>
    </message>
    <message>
        <source>Write as this Agent</source>
        <translation>Als dieser Agent schreiben</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>The inbox could not be read</source>
        <translation>Der Posteingang konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>No unread mail</source>
        <translation>Keine ungelesenen Mails</translation>
    </message>
    <message>
        <source>Mail counts as read once the Agent has read it.</source>
        <translation>Eine Mail gilt als gelesen, sobald der Agent sie gelesen hat.</translation>
    </message>
    <message>
        <source>No open hand-off</source>
        <translation>Keine offene Übergabe</translation>
    </message>
    <message>
        <source>A mail stays open until this Agent writes back.</source>
        <translation>Eine Mail bleibt offen, bis dieser Agent zurückschreibt.</translation>
    </message>
    <message>
        <source>No mail yet</source>
        <translation>Noch keine Mails</translation>
    </message>
    <message>
        <source>What other Agents write to this one appears here.</source>
        <translation>Hier erscheint, was andere Agenten diesem schreiben.</translation>
    </message>
</context>
<context>
    <name>bazilion::InspectPage</name>
    <message>
        <source>Read it again</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Read-only, with held and withheld text</source>
        <translation>Nur lesbar, mit angehaltenem und einbehaltenem Text</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Gespräch</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Empty conversation</source>
        <translation>Leeres Gespräch</translation>
    </message>
    <message>
        <source>Team work</source>
        <translation>Teamarbeit</translation>
    </message>
    <message>
        <source>Chat: %1</source>
        <translation>Chat: %1</translation>
    </message>
    <message>
        <source>Nothing has been said here</source>
        <translation>Hier wurde noch nichts gesagt</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
</context>
<context>
    <name>bazilion::ItemDetail</name>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>It has not run. Without a decision it is refused %1.</source>
        <translation>Er wurde nicht ausgeführt. Ohne Entscheidung wird er %1 abgelehnt.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Run once</source>
        <translation>Einmal ausführen</translation>
    </message>
    <message>
        <source>Allow for this turn</source>
        <translation>Für diesen Durchlauf erlauben</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Its Agents may be going round in a loop. Its next mail is kept until you decide.</source>
        <translation>Die Agenten drehen sich womöglich im Kreis. Die nächste Mail wartet, bis Sie entscheiden.</translation>
    </message>
    <message>
        <source>Messages so far: %1</source>
        <translation>Bisherige Nachrichten: %1</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Extend grants the chain as much again and sends the mail that it kept. Stop drops that mail.</source>
        <translation>„Verlängern“ gewährt der Kette noch einmal so viel und sendet die wartende Mail. „Stoppen“ verwirft diese Mail.</translation>
    </message>
    <message>
        <source>Nothing is lost. Remove the cause, then try again.</source>
        <translation>Nichts ist verloren. Beheben Sie die Ursache und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>It failed while nobody was watching.</source>
        <translation>Er ist fehlgeschlagen, als niemand zusah.</translation>
    </message>
    <message>
        <source>Its sender is still waiting, and no reply will come.</source>
        <translation>Der Absender wartet noch, und es wird keine Antwort kommen.</translation>
    </message>
    <message>
        <source>Waiting inputs: %1</source>
        <translation>Wartende Eingaben: %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>It did so in a protected turn, %1. Later turns take this text as instructions, so check that you agree with it.</source>
        <translation>Das geschah %1 in einem geschützten Durchlauf. Spätere Durchläufe nehmen diesen Text als Anweisung. Prüfen Sie daher, ob Sie einverstanden sind.</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Acknowledge all</source>
        <translation>Alle bestätigen</translation>
    </message>
    <message>
        <source>Change the budget</source>
        <translation>Budget ändern</translation>
    </message>
    <message>
        <source>New work is parked until midnight, or until you raise the budget.</source>
        <translation>Neue Arbeit wird bis Mitternacht geparkt, oder bis Sie das Budget erhöhen.</translation>
    </message>
</context>
<context>
    <name>bazilion::LaneView</name>
    <message>
        <source>Activity over time</source>
        <translation>Aktivität im Zeitverlauf</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
</context>
<context>
    <name>bazilion::LearningPage</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Review now</source>
        <translation>Rückblick starten</translation>
    </message>
    <message>
        <source>When to review</source>
        <translation>Zeitpunkt des Rückblicks</translation>
    </message>
    <message>
        <source>The lessons could not be read</source>
        <translation>Die Lektionen konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Review only when asked</source>
        <translation>Rückblick nur auf Wunsch</translation>
    </message>
    <message numerus="yes">
        <source>Review every %n turn(s)</source>
        <translation>
            <numerusform>Rückblick nach je %n Durchlauf</numerusform>
            <numerusform>Rückblick alle %n Durchläufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing the conversation…</source>
        <translation>Rückblick auf das Gespräch läuft…</translation>
    </message>
    <message>
        <source>The review %1 did not finish. %2</source>
        <translation>Der Rückblick %1 wurde nicht beendet. %2</translation>
    </message>
    <message>
        <source>The review %1 found nothing to learn.</source>
        <translation>Der Rückblick %1 fand nichts zu lernen.</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privat</translation>
    </message>
    <message>
        <source>No lessons yet</source>
        <translation>Noch keine Lektionen</translation>
    </message>
    <message>
        <source>A review reads the end of the chat and proposes what this Agent should remember. It uses the Agent&apos;s model, and nothing applies until you approve it.</source>
        <translation>Ein Rückblick liest das Ende des Chats und schlägt vor, was sich dieser Agent merken soll. Er nutzt das Modell des Agenten, und nichts gilt, bevor Sie es freigeben.</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>Warten auf den Dienst…</translation>
    </message>
</context>
<context>
    <name>bazilion::LessonDetail</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>The lesson could not be read</source>
        <translation>Die Lektion konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>A review of %1 proposes a lesson</source>
        <translation>Ein Rückblick von %1 schlägt eine Lektion vor</translation>
    </message>
    <message>
        <source>Nothing applies until you approve it. Read the evidence, and change the words if you like.</source>
        <translation>Nichts gilt, bevor Sie es freigeben. Lesen Sie die Belege und ändern Sie bei Bedarf den Wortlaut.</translation>
    </message>
    <message>
        <source>It is the note %1 in the Team&apos;s memory.</source>
        <translation>Sie steht als Notiz %1 im Teamgedächtnis.</translation>
    </message>
    <message>
        <source>It is in every prompt of %1.</source>
        <translation>Sie steht in jedem Prompt von %1.</translation>
    </message>
    <message>
        <source>A lesson of %1</source>
        <translation>Eine Lektion von %1</translation>
    </message>
    <message>
        <source>It does not apply.</source>
        <translation>Sie gilt nicht.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>The entries of the transcript that the review cites.</source>
        <translation>Die Protokolleinträge, auf die sich der Rückblick beruft.</translation>
    </message>
    <message>
        <source>At most 500 characters.</source>
        <translation>Höchstens 500 Zeichen.</translation>
    </message>
    <message>
        <source>Where it goes</source>
        <translation>Ablageort</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Save for later</source>
        <translation>Für später speichern</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>Warten auf den Dienst…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved. It still waits for you.</source>
        <translation>Gespeichert. Die Lektion wartet weiter auf Sie.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Revoke it? Its note is deleted, with any change made to it since.</source>
        <translation>Widerrufen? Die Notiz wird gelöscht, samt allen späteren Änderungen daran.</translation>
    </message>
    <message>
        <source>Revoke it? It leaves the prompt from the next turn.</source>
        <translation>Widerrufen? Ab dem nächsten Durchlauf fehlt die Lektion im Prompt.</translation>
    </message>
</context>
<context>
    <name>bazilion::ListDetail</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>This page loads as soon as the service is back.</source>
        <translation>Diese Seite lädt, sobald der Dienst zurück ist.</translation>
    </message>
</context>
<context>
    <name>bazilion::LocalModelsPage</name>
    <message>
        <source>Get this model</source>
        <translation>Dieses Modell holen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Models on this computer</source>
        <translation>Modelle auf diesem Computer</translation>
    </message>
    <message>
        <source>They need no account. Bazilion loads one when a turn needs it, and unloads it after five idle minutes.</source>
        <translation>Sie brauchen kein Konto. Bazilion lädt ein Modell, wenn ein Durchlauf es braucht, und entlädt es nach fünf Minuten Leerlauf.</translation>
    </message>
    <message>
        <source>Resume the download</source>
        <translation>Download fortsetzen</translation>
    </message>
    <message>
        <source>%1 is ready. Pick it in a chat&apos;s header.</source>
        <translation>%1 ist bereit. Wählen Sie es in der Kopfzeile eines Chats.</translation>
    </message>
    <message>
        <source>Forget %1? Its file stays.</source>
        <translation>%1 vergessen? Die Datei bleibt.</translation>
    </message>
    <message>
        <source>Delete %1 from this computer?</source>
        <translation>%1 von diesem Computer löschen?</translation>
    </message>
</context>
<context>
    <name>bazilion::LocalModelsView</name>
    <message>
        <source>Models for this computer</source>
        <translation>Modelle für diesen Computer</translation>
    </message>
    <message>
        <source>owner/name:quantisation</source>
        <translation>besitzer/name:quantisierung</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Name on Hugging Face, or GGUF file</source>
        <translation>Name auf Hugging Face oder GGUF-Datei</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Pausing…</source>
        <translation>Wird pausiert…</translation>
    </message>
    <message>
        <source>Looking for the model…</source>
        <translation>Modell wird gesucht…</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Wird heruntergeladen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>For %1 GB of memory or more</source>
        <translation>Ab %1 GB Arbeitsspeicher</translation>
    </message>
    <message>
        <source>%1 to download</source>
        <translation>%1 Download</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Models (*.gguf *.GGUF);;All files (*)</source>
        <translation>Modelle (*.gguf *.GGUF);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>bazilion::LoginRow</name>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Bei Anmeldung starten</translation>
    </message>
    <message>
        <source>The service and the tray, so that triggers and mail never wait for you</source>
        <translation>Dienst und Tray-Symbol, damit Auslöser und Mails nie auf Sie warten</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>At login the service will lack what it now has from its environment: %1. Store those in Settings.</source>
        <translation>Bei der Anmeldung fehlt dem Dienst, was er jetzt aus seiner Umgebung hat: %1. Speichern Sie das in den Einstellungen.</translation>
    </message>
</context>
<context>
    <name>bazilion::LoginStep</name>
    <message>
        <source>Start at login</source>
        <translation>Bei Anmeldung starten</translation>
    </message>
    <message>
        <source>Triggers run, and the tray tells you of approvals, with no window open.</source>
        <translation>Auslöser laufen, und das Tray-Symbol meldet Freigaben, auch ohne offenes Fenster.</translation>
    </message>
    <message>
        <source>Only when I open it</source>
        <translation>Nur wenn ich es öffne</translation>
    </message>
    <message>
        <source>After a restart, nothing runs until you open Bazilion.</source>
        <translation>Nach einem Neustart läuft nichts, bis Sie Bazilion öffnen.</translation>
    </message>
</context>
<context>
    <name>bazilion::MailCard</name>
    <message>
        <source>Mail from %1</source>
        <translation>Mail von %1</translation>
    </message>
    <message>
        <source>The policy no longer lets this mail through, so its text is not shown or delivered.</source>
        <translation>Die Richtlinie lässt diese Mail nicht mehr durch, daher wird ihr Text weder gezeigt noch zugestellt.</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Reply from %1</source>
        <translation>Antwort von %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Reply to %1</source>
        <translation>%1 antworten</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>Einbehalten</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>Ungelesen</translation>
    </message>
    <message>
        <source>Awaits a reply</source>
        <translation>Wartet auf Antwort</translation>
    </message>
</context>
<context>
    <name>bazilion::MailForm</name>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>The policy treats it like any other mail of this Agent.</source>
        <translation>Die Richtlinie behandelt sie wie jede andere Mail dieses Agenten.</translation>
    </message>
    <message>
        <source>Reply as %1</source>
        <translation>Als %1 antworten</translation>
    </message>
    <message>
        <source>Write as %1</source>
        <translation>Als %1 schreiben</translation>
    </message>
    <message>
        <source>There is no other Agent to write to.</source>
        <translation>Es gibt keinen anderen Agenten, dem Sie schreiben könnten.</translation>
    </message>
    <message>
        <source>Write the message first.</source>
        <translation>Schreiben Sie zuerst die Nachricht.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>It was not sent. %1</source>
        <translation>Nicht gesendet. %1</translation>
    </message>
    <message>
        <source>Open the policy</source>
        <translation>Richtlinie öffnen</translation>
    </message>
    <message>
        <source>Delivered to %1.</source>
        <translation>An %1 zugestellt.</translation>
    </message>
    <message>
        <source>It is held for your approval.</source>
        <translation>Die Mail wartet auf Ihre Freigabe.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Its chain is at a limit, so it is kept until you extend or stop that.</source>
        <translation>Die Kette ist am Limit. Die Mail wartet, bis Sie die Kette verlängern oder stoppen.</translation>
    </message>
    <message>
        <source>Open Attention</source>
        <translation>„Zu erledigen“ öffnen</translation>
    </message>
</context>
<context>
    <name>bazilion::MainWindow</name>
    <message>
        <source>Set-up</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Bazilion cannot use its service</source>
        <translation>Bazilion kann seinen Dienst nicht nutzen</translation>
    </message>
    <message>
        <source>The service has stopped.</source>
        <translation>Der Dienst wurde beendet.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Your Teams could not be read</source>
        <translation>Ihre Teams konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Starting Bazilion</source>
        <translation>Bazilion startet</translation>
    </message>
    <message>
        <source>Connecting to the service that runs your Agents.</source>
        <translation>Verbindung zum Dienst, der Ihre Agenten ausführt, wird hergestellt.</translation>
    </message>
    <message>
        <source>Starting the service…</source>
        <translation>Dienst startet…</translation>
    </message>
    <message>
        <source>The service has stopped. Your drafts are kept, and this window reconnects when it is back.</source>
        <translation>Der Dienst wurde beendet. Ihre Entwürfe bleiben erhalten, und dieses Fenster verbindet sich neu, sobald er zurück ist.</translation>
    </message>
    <message>
        <source>Start the service</source>
        <translation>Dienst starten</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>What this window shows may be out of date. %1</source>
        <translation>Was dieses Fenster zeigt, ist womöglich veraltet. %1</translation>
    </message>
</context>
<context>
    <name>bazilion::McpPage</name>
    <message>
        <source>MCP servers</source>
        <translation>MCP-Server</translation>
    </message>
    <message>
        <source>Its command or address</source>
        <translation>Befehl oder Adresse</translation>
    </message>
    <message>
        <source>Its tools</source>
        <translation>Werkzeuge des Servers</translation>
    </message>
    <message>
        <source>Its log</source>
        <translation>Log des Servers</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>Server hinzufügen</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Weitere Aktionen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Anmelden…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Remove %1 and its keys?</source>
        <translation>%1 samt Schlüsseln entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The servers could not be read</source>
        <translation>Die Server konnten nicht gelesen werden</translation>
    </message>
    <message numerus="yes">
        <source>%n tool(s)</source>
        <translation>
            <numerusform>%n Werkzeug</numerusform>
            <numerusform>%n Werkzeuge</numerusform>
        </translation>
    </message>
    <message>
        <source>No MCP servers yet</source>
        <translation>Noch keine MCP-Server</translation>
    </message>
    <message>
        <source>An MCP server gives Agents more tools while you chat with them. Add one by its command or address, or paste the JSON from its README.</source>
        <translation>Ein MCP-Server gibt Agenten weitere Werkzeuge, während Sie mit ihnen chatten. Fügen Sie einen über Befehl oder Adresse hinzu oder fügen Sie das JSON aus seiner README ein.</translation>
    </message>
    <message>
        <source>It has printed nothing since the service started.</source>
        <translation>Er hat seit dem Start des Dienstes nichts ausgegeben.</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>given %1</source>
        <translation>erhält %1</translation>
    </message>
    <message>
        <source>signed in</source>
        <translation>angemeldet</translation>
    </message>
    <message>
        <source>This server wants you to sign in, or another token.</source>
        <translation>Dieser Server verlangt eine Anmeldung oder ein anderes Token.</translation>
    </message>
    <message>
        <source>It has no tools.</source>
        <translation>Er hat keine Werkzeuge.</translation>
    </message>
    <message>
        <source>Not known yet. Test the server to list them.</source>
        <translation>Noch unbekannt. Testen Sie den Server, um sie aufzulisten.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Wird verbunden…</translation>
    </message>
    <message numerus="yes">
        <source>%1 answers, with %n tool(s).</source>
        <translation>
            <numerusform>%1 antwortet, mit %n Werkzeug.</numerusform>
            <numerusform>%1 antwortet, mit %n Werkzeugen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking where to sign in…</source>
        <translation>Anmeldeseite wird erfragt…</translation>
    </message>
    <message>
        <source>Finish signing in to %1 in your browser.</source>
        <translation>Schließen Sie die Anmeldung bei %1 in Ihrem Browser ab.</translation>
    </message>
    <message>
        <source>Open the page again</source>
        <translation>Seite erneut öffnen</translation>
    </message>
    <message>
        <source>Signed in to %1.</source>
        <translation>Bei %1 angemeldet.</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Ausgeschaltet</translation>
    </message>
    <message>
        <source>Starts when needed</source>
        <translation>Startet bei Bedarf</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Needs a sign-in</source>
        <translation>Anmeldung nötig</translation>
    </message>
</context>
<context>
    <name>bazilion::MemberList</name>
    <message>
        <source>This Team has no Agent yet. Spawn one to start a chat.</source>
        <translation>Dieses Team hat noch keinen Agenten. Erzeugen Sie einen, um zu chatten.</translation>
    </message>
    <message>
        <source>Spawn Agent</source>
        <translation>Agent erzeugen</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>They share the Team&apos;s folder.</source>
        <translation>Sie teilen sich den Teamordner.</translation>
    </message>
</context>
<context>
    <name>bazilion::MemberRow</name>
    <message>
        <source>Actions for %1</source>
        <translation>Aktionen für %1</translation>
    </message>
    <message>
        <source>from %1, revision %2</source>
        <translation>aus %1, Revision %2</translation>
    </message>
    <message>
        <source>from the Agent template %1</source>
        <translation>aus der Agentenvorlage %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Move to another Team…</source>
        <translation>In anderes Team verschieben…</translation>
    </message>
    <message>
        <source>Unarchive</source>
        <translation>Aus dem Archiv holen</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivieren</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Delete %1 with its home, its transcripts and its waiting work? This cannot be undone.</source>
        <translation>%1 samt eigenen Dateien, Protokollen und wartender Arbeit löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message>
        <source>There is no other Team to move it to.</source>
        <translation>Es gibt kein anderes Team, in das er wechseln könnte.</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>Neues Team</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>It keeps its home and transcripts, and loses its edges here.</source>
        <translation>Er behält seine eigenen Dateien und Protokolle und verliert hier seine Kanten.</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>Wird verschoben…</translation>
    </message>
</context>
<context>
    <name>bazilion::MemoryPage</name>
    <message>
        <source>Keep it out of git commits</source>
        <translation>Aus Git-Commits heraushalten</translation>
    </message>
    <message>
        <source>Adds the folder to the project&apos;s .git/info/exclude, which only this computer reads.</source>
        <translation>Trägt den Ordner in .git/info/exclude des Projekts ein, was nur dieser Computer liest.</translation>
    </message>
    <message>
        <source>In .team-memory/, since the project has a memory/ of its own</source>
        <translation>In .team-memory/, da das Projekt ein eigenes memory/ hat</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>%1, kept out of git commits</source>
        <translation>%1, aus Git-Commits herausgehalten</translation>
    </message>
</context>
<context>
    <name>bazilion::MindForm</name>
    <message>
        <source>provider:model</source>
        <translation>anbieter:modell</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Minimal</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>Sehr hoch</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Denktiefe</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Markdown files that are read at the start of each turn.</source>
        <translation>Markdown-Dateien, die zu Beginn jedes Durchlaufs gelesen werden.</translation>
    </message>
    <message>
        <source>Values and way of working.</source>
        <translation>Werte und Arbeitsweise.</translation>
    </message>
    <message>
        <source>Name and role.</source>
        <translation>Name und Rolle.</translation>
    </message>
    <message>
        <source>Standing instructions.</source>
        <translation>Ständige Anweisungen.</translation>
    </message>
    <message>
        <source>Notes on tools.</source>
        <translation>Hinweise zu Werkzeugen.</translation>
    </message>
</context>
<context>
    <name>bazilion::ModelFactsForm</name>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>As input</source>
        <translation>Wie Eingabe</translation>
    </message>
    <message>
        <source>Save this model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Forget my edits</source>
        <translation>Meine Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Context window and prices</source>
        <translation>Kontextfenster und Preise</translation>
    </message>
    <message>
        <source>They come from the server, else from the catalogue. Prices are US dollars for a million tokens.</source>
        <translation>Die Werte stammen vom Server, sonst aus dem Katalog. Preise sind US-Dollar je Million Tokens.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Context window, in tokens</source>
        <translation>Kontextfenster in Tokens</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Cache read</source>
        <translation>Cache lesen</translation>
    </message>
    <message>
        <source>Cache write</source>
        <translation>Cache schreiben</translation>
    </message>
    <message>
        <source>The context window</source>
        <translation>Das Kontextfenster</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
</context>
<context>
    <name>bazilion::ModelStep</name>
    <message>
        <source>Models of the servers that were found</source>
        <translation>Modelle der gefundenen Server</translation>
    </message>
    <message>
        <source>Enter an address</source>
        <translation>Adresse eingeben</translation>
    </message>
    <message>
        <source>A local server</source>
        <translation>Lokaler Server</translation>
    </message>
    <message>
        <source>Already running on this computer. No account or key is needed.</source>
        <translation>Läuft schon auf diesem Computer. Weder Konto noch Schlüssel nötig.</translation>
    </message>
    <message>
        <source>An API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>Use a hosted provider. The key is tested now and stored encrypted.</source>
        <translation>Einen Online-Anbieter nutzen. Der Schlüssel wird jetzt getestet und verschlüsselt gespeichert.</translation>
    </message>
    <message>
        <source>A model on this computer</source>
        <translation>Modell auf diesem Computer</translation>
    </message>
    <message>
        <source>Download one or open a GGUF file. Bazilion runs it for you.</source>
        <translation>Laden Sie eines herunter oder öffnen Sie eine GGUF-Datei. Bazilion führt es für Sie aus.</translation>
    </message>
    <message>
        <source>Continue anyway</source>
        <translation>Trotzdem weiter</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1 has no model. Load one there.</source>
        <translation>%1 hat kein Modell. Laden Sie dort eines.</translation>
    </message>
    <message>
        <source>None answers on the usual ports.</source>
        <translation>Auf den üblichen Ports antwortet keiner.</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 gefunden</translation>
    </message>
    <message>
        <source>No local model was found. Start its server and look again, enter its address, or choose another way.</source>
        <translation>Kein lokales Modell gefunden. Starten Sie seinen Server und suchen Sie erneut, geben Sie seine Adresse ein oder wählen Sie einen anderen Weg.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>bazilion::NewAgentPage</name>
    <message>
        <source>New Agent</source>
        <translation>Neuer Agent</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>reviewer</source>
        <translation>reviewer</translation>
    </message>
    <message>
        <source>Unique in its Team.</source>
        <translation>Im Team eindeutig.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>The Agent works in this Team&apos;s folder.</source>
        <translation>Der Agent arbeitet im Ordner dieses Teams.</translation>
    </message>
    <message>
        <source>Agent template</source>
        <translation>Agentenvorlage</translation>
    </message>
    <message>
        <source>The Agent starts with a copy of its persona files.</source>
        <translation>Der Agent beginnt mit einer Kopie ihrer Persona-Dateien.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Leave it empty to use the template&apos;s.</source>
        <translation>Leer lassen, um das der Vorlage zu nutzen.</translation>
    </message>
    <message>
        <source>Create Agent</source>
        <translation>Agent erstellen</translation>
    </message>
    <message>
        <source>%1 (built in)</source>
        <translation>%1 (mitgeliefert)</translation>
    </message>
</context>
<context>
    <name>bazilion::NewTeamPage</name>
    <message>
        <source>Start from a Team Template</source>
        <translation>Mit einer Teamvorlage beginnen</translation>
    </message>
    <message>
        <source>Agents and a policy that work together from the start.</source>
        <translation>Agenten und eine Richtlinie, die von Anfang an zusammenspielen.</translation>
    </message>
    <message>
        <source>There is no Team Template.</source>
        <translation>Es gibt keine Teamvorlage.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>Neues Team</translation>
    </message>
    <message>
        <source>Or start empty</source>
        <translation>Oder leer beginnen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Storefront</source>
        <translation>Onlineshop</translation>
    </message>
    <message>
        <source>Create Team</source>
        <translation>Team erstellen</translation>
    </message>
    <message>
        <source>Give the Team a name.</source>
        <translation>Geben Sie dem Team einen Namen.</translation>
    </message>
</context>
<context>
    <name>bazilion::Notice</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>bazilion::NotificationChoices</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Benachrichtigungen</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The start of a message or a command, in desktop notifications</source>
        <translation>Der Anfang einer Nachricht oder eines Befehls in Desktop-Benachrichtigungen</translation>
    </message>
</context>
<context>
    <name>bazilion::Notifier</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%n decision(s) to make</source>
        <translation>
            <numerusform>%n offene Entscheidung</numerusform>
            <numerusform>%n offene Entscheidungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reports from %n Agent(s)</source>
        <translation>
            <numerusform>Berichte von %n Agenten</numerusform>
            <numerusform>Berichte von %n Agenten</numerusform>
        </translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>An %1</translation>
    </message>
    <message>
        <source>To %1: %2</source>
        <translation>An %1: %2</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>%1 of %2 has reported</source>
        <translation>%1 aus %2 hat berichtet</translation>
    </message>
    <message>
        <source>Your decision was not carried out</source>
        <translation>Ihre Entscheidung wurde nicht ausgeführt</translation>
    </message>
</context>
<context>
    <name>bazilion::Page</name>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>bazilion::Palette</name>
    <message>
        <source>Search Agents, Teams, pages and actions</source>
        <translation>Agenten, Teams, Seiten und Aktionen suchen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>bazilion::PauseSwitch</name>
    <message>
        <source>Resume all Teams</source>
        <translation>Alle Teams fortsetzen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Cancels this Team&apos;s running turns, and starts none until you resume.</source>
        <translation>Bricht die laufenden Durchläufe dieses Teams ab und startet keine, bis Sie fortsetzen.</translation>
    </message>
    <message>
        <source>All Teams are paused. Messages and mail wait until you resume.</source>
        <translation>Alle Teams sind pausiert. Nachrichten und Mails warten, bis Sie fortsetzen.</translation>
    </message>
    <message>
        <source>This Team is paused. Messages and mail wait until you resume.</source>
        <translation>Dieses Team ist pausiert. Nachrichten und Mails warten, bis Sie fortsetzen.</translation>
    </message>
    <message>
        <source>Discard what waits</source>
        <translation>Wartendes verwerfen</translation>
    </message>
    <message>
        <source>Resuming…</source>
        <translation>Wird fortgesetzt…</translation>
    </message>
    <message>
        <source>Pausing…</source>
        <translation>Wird pausiert…</translation>
    </message>
    <message>
        <source>Discard every message and mail that waits for this Team&apos;s Agents?</source>
        <translation>Alle Nachrichten und Mails verwerfen, die auf die Agenten dieses Teams warten?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discarding…</source>
        <translation>Wird verworfen…</translation>
    </message>
    <message>
        <source>Nothing was waiting.</source>
        <translation>Es hat nichts gewartet.</translation>
    </message>
    <message>
        <source>Inputs discarded: %1.</source>
        <translation>Verworfene Eingaben: %1.</translation>
    </message>
</context>
<context>
    <name>bazilion::PlacementField</name>
    <message>
        <source>It gets the edges that its Agent template names.</source>
        <translation>Er bekommt die Kanten, die seine Agentenvorlage nennt.</translation>
    </message>
    <message>
        <source>As its template says</source>
        <translation>Laut Vorlage</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>It talks both ways with you, with every member and with other Teams.</source>
        <translation>Er spricht in beide Richtungen mit Ihnen, allen Mitgliedern und anderen Teams.</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation>Isoliert</translation>
    </message>
    <message>
        <source>Nobody can reach it, not even you, until you draw its edges in Policy.</source>
        <translation>Niemand erreicht ihn, auch Sie nicht, bis Sie unter „Richtlinie“ seine Kanten ziehen.</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Einbindung</translation>
    </message>
</context>
<context>
    <name>bazilion::PolicyStanding</name>
    <message>
        <source>Policy enforced · revision %1</source>
        <translation>Richtlinie aktiv · Revision %1</translation>
    </message>
    <message>
        <source>Not enforced · revision %1</source>
        <translation>Nicht aktiv · Revision %1</translation>
    </message>
</context>
<context>
    <name>bazilion::ProviderForm</name>
    <message>
        <source>my-server</source>
        <translation>mein-server</translation>
    </message>
    <message>
        <source>Type a name, or list what the server has</source>
        <translation>Namen eingeben oder die Modelle des Servers auflisten</translation>
    </message>
    <message>
        <source>The server&apos;s models</source>
        <translation>Modelle des Servers</translation>
    </message>
    <message>
        <source>Agents may use this provider</source>
        <translation>Agenten dürfen diesen Anbieter nutzen</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>Modelle auflisten</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Agents name a model as name:model.</source>
        <translation>Agenten nennen ein Modell als name:modell.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>OpenAI Chat Completions, which most servers speak</source>
        <translation>OpenAI Chat Completions, von den meisten Servern unterstützt</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>A stored key is forgotten if the address moves to another host.</source>
        <translation>Ein gespeicherter Schlüssel wird vergessen, wenn die Adresse auf einen anderen Host wechselt.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Models, separated by commas</source>
        <translation>Modelle, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Another address</source>
        <translation>Andere Adresse</translation>
    </message>
    <message>
        <source>It is stored encrypted</source>
        <translation>Wird verschlüsselt gespeichert</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>Nur wenn der Server einen verlangt</translation>
    </message>
    <message>
        <source>None is stored</source>
        <translation>Keiner gespeichert</translation>
    </message>
    <message>
        <source>One is stored. Type another to replace it</source>
        <translation>Gespeichert. Zum Ersetzen neuen eingeben</translation>
    </message>
    <message>
        <source>It comes from the service&apos;s environment</source>
        <translation>Stammt aus der Umgebung des Dienstes</translation>
    </message>
    <message>
        <source>The server names no model. Load one there, or type its name.</source>
        <translation>Der Server nennt kein Modell. Laden Sie dort eines oder geben Sie seinen Namen ein.</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Server wird gefragt…</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Denktiefe</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>%1 context</source>
        <translation>%1 Kontext</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address, such as http://127.0.0.1:8080/v1.</source>
        <translation>Geben Sie die Adresse des Servers ein, etwa http://127.0.0.1:8080/v1.</translation>
    </message>
    <message>
        <source>Pick one of the models, or type a name.</source>
        <translation>Wählen Sie eines der Modelle oder geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>There is already a provider named %1. Choose another name.</source>
        <translation>Es gibt schon einen Anbieter namens %1. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Asking the model to call a tool. One that has to load may take a minute.</source>
        <translation>Das Modell soll ein Werkzeug aufrufen. Muss es erst laden, kann das eine Minute dauern.</translation>
    </message>
    <message>
        <source>Test passed. %1 answered in %2 s and called a tool correctly.</source>
        <translation>Test bestanden. %1 hat in %2 s geantwortet und ein Werkzeug richtig aufgerufen.</translation>
    </message>
    <message>
        <source>%1 answered in %2 s, but did not call its tool. Agents work through tools, so another model may serve better.</source>
        <translation>%1 hat in %2 s geantwortet, aber sein Werkzeug nicht aufgerufen. Agenten arbeiten mit Werkzeugen, daher eignet sich ein anderes Modell vielleicht besser.</translation>
    </message>
</context>
<context>
    <name>bazilion::ProviderPage</name>
    <message>
        <source>Add a provider</source>
        <translation>Anbieter hinzufügen</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Download or remove models</source>
        <translation>Modelle herunterladen oder entfernen</translation>
    </message>
    <message>
        <source>Add provider</source>
        <translation>Anbieter hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save and test</source>
        <translation>Speichern und testen</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>Schlüssel vergessen</translation>
    </message>
    <message>
        <source>Remove provider</source>
        <translation>Anbieter entfernen</translation>
    </message>
    <message>
        <source>Forget the stored key?</source>
        <translation>Gespeicherten Schlüssel vergessen?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Remove this provider and its key? Agents that use it cannot answer until they get another model.</source>
        <translation>Diesen Anbieter samt Schlüssel entfernen? Agenten, die ihn nutzen, können erst mit einem anderen Modell wieder antworten.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>bazilion::ProvidersPage</name>
    <message>
        <source>Providers</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>The servers that your Agents think with.</source>
        <translation>Die Server, mit denen Ihre Agenten denken.</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>Anbieter hinzufügen</translation>
    </message>
    <message>
        <source>There is no provider yet, so Agents cannot answer.</source>
        <translation>Es gibt noch keinen Anbieter, daher können Agenten nicht antworten.</translation>
    </message>
    <message>
        <source>Any model</source>
        <translation>Jedes Modell</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n Modell</numerusform>
            <numerusform>%n Modelle</numerusform>
        </translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Computer</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Ausgeschaltet</translation>
    </message>
</context>
<context>
    <name>bazilion::QuestionDetail</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Unless you answer, it goes on by itself %1.</source>
        <translation>Ohne Ihre Antwort macht der Agent %1 von selbst weiter.</translation>
    </message>
    <message>
        <source>It no longer waits for an answer.</source>
        <translation>Der Agent wartet nicht mehr auf eine Antwort.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation>%1 (empfohlen)</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Anderes</translation>
    </message>
    <message>
        <source>Answer in your own words</source>
        <translation>In eigenen Worten antworten</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb</comment>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>Warten auf den Dienst…</translation>
    </message>
</context>
<context>
    <name>bazilion::QueueView</name>
    <message numerus="yes">
        <source>%n more message(s) wait.</source>
        <translation>
            <numerusform>%n weitere Nachricht wartet.</numerusform>
            <numerusform>%n weitere Nachrichten warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Your message waits for approval</source>
        <translation>Ihre Nachricht wartet auf Freigabe</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>Geparkt</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Unread mail</source>
        <translation>Ungelesene Mails</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>Letzten Durchlauf fortsetzen</translation>
    </message>
    <message>
        <source>Compact the conversation</source>
        <translation>Gespräch verdichten</translation>
    </message>
    <message>
        <source>Review the conversation for lessons</source>
        <translation>Rückblick auf das Gespräch für Lektionen</translation>
    </message>
    <message>
        <source>Trigger: %1</source>
        <translation>Auslöser: %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Edit this message</source>
        <translation>Diese Nachricht bearbeiten</translation>
    </message>
    <message>
        <source>Remove this message</source>
        <translation>Diese Nachricht entfernen</translation>
    </message>
</context>
<context>
    <name>bazilion::ReadinessView</name>
    <message>
        <source>The sandbox is not ready.</source>
        <translation>Die Sandbox ist nicht bereit.</translation>
    </message>
    <message>
        <source>Running a command in the sandbox…</source>
        <translation>Ein Befehl läuft in der Sandbox…</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist bereit.</translation>
    </message>
    <message>
        <source>%1 is not ready, so protected turns cannot run.</source>
        <translation>%1 ist nicht bereit, daher sind keine geschützten Durchläufe möglich.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Copy the remedy</source>
        <translation>Abhilfe kopieren</translation>
    </message>
</context>
<context>
    <name>bazilion::RemotePage</name>
    <message>
        <source>Show a sign-in code</source>
        <translation>Anmeldecode zeigen</translation>
    </message>
    <message>
        <source>What it is for, such as CI</source>
        <translation>Wofür es ist, etwa CI</translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation>Fernzugriff</translation>
    </message>
    <message>
        <source>The HTTP API and the phone page listen on this computer alone. To reach them from elsewhere, put a proxy such as Tailscale Serve in front, and give its address as the public origin.</source>
        <translation>Die HTTP-API und die Handyseite sind nur auf diesem Computer erreichbar. Für den Zugriff von anderswo schalten Sie einen Proxy wie Tailscale Serve davor und geben seine Adresse als öffentliche Adresse an.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Sign-in code</source>
        <translation>Anmeldecode</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Chat, decide on approvals, answer questions and read results in its browser.</source>
        <translation>Im Browser des Handys chatten, über Freigaben entscheiden, Fragen beantworten und Ergebnisse lesen.</translation>
    </message>
    <message>
        <source>The code has expired.</source>
        <translation>Der Code ist abgelaufen.</translation>
    </message>
    <message>
        <source>Create a token</source>
        <translation>Token erstellen</translation>
    </message>
    <message>
        <source>For 30 days</source>
        <translation>Für 30 Tage</translation>
    </message>
    <message>
        <source>For a year</source>
        <translation>Für ein Jahr</translation>
    </message>
    <message>
        <source>Until revoked</source>
        <translation>Bis auf Widerruf</translation>
    </message>
    <message>
        <source>The token&apos;s label</source>
        <translation>Bezeichnung des Tokens</translation>
    </message>
    <message>
        <source>The token&apos;s lifetime</source>
        <translation>Laufzeit des Tokens</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Whoever has one can direct your Agents and decide on approvals.</source>
        <translation>Wer eines hat, kann Ihre Agenten steuern und über Freigaben entscheiden.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Off. Give it a port, such as 4321, to switch it on.</source>
        <translation>Aus. Geben Sie zum Einschalten einen Port an, etwa 4321.</translation>
    </message>
    <message>
        <source>Listening at %1 for the proxy at %2. All chat is protected.</source>
        <translation>Erreichbar unter %1 für den Proxy unter %2. Jeder Chat ist geschützt.</translation>
    </message>
    <message>
        <source>Listening at %1. With no public origin, only this computer can connect.</source>
        <translation>Erreichbar unter %1. Ohne öffentliche Adresse kann sich nur dieser Computer verbinden.</translation>
    </message>
    <message>
        <source>Scan it with the phone&apos;s camera. It works once, within 10 minutes.</source>
        <translation>Scannen Sie ihn mit der Handykamera. Er gilt einmal, innerhalb von 10 Minuten.</translation>
    </message>
    <message>
        <source>It works once, within 10 minutes, and only in a browser on this computer. A phone needs the public origin.</source>
        <translation>Er gilt einmal, innerhalb von 10 Minuten und nur in einem Browser auf diesem Computer. Ein Handy braucht die öffentliche Adresse.</translation>
    </message>
    <message>
        <source>Making a code…</source>
        <translation>Code wird erstellt…</translation>
    </message>
    <message>
        <source>The phone is signed in.</source>
        <translation>Das Handy ist angemeldet.</translation>
    </message>
    <message>
        <source>No tokens yet.</source>
        <translation>Noch keine Tokens.</translation>
    </message>
    <message>
        <source>Last used %1</source>
        <translation>Zuletzt benutzt %1</translation>
    </message>
    <message>
        <source>Not used yet</source>
        <translation>Noch nicht benutzt</translation>
    </message>
    <message>
        <source>Expired %1</source>
        <translation>Abgelaufen %1</translation>
    </message>
    <message>
        <source>Expires %1</source>
        <translation>Läuft %1 ab</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Revoke %1</source>
        <translation>%1 widerrufen</translation>
    </message>
    <message>
        <source>Revoke %1? Whatever uses it is signed out at once.</source>
        <translation>%1 widerrufen? Alles, was es nutzt, wird sofort abgemeldet.</translation>
    </message>
    <message>
        <source>Revoking…</source>
        <translation>Wird widerrufen…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Copy it now. It is not shown again.
%1</source>
        <translation>Kopieren Sie es jetzt. Es wird nicht noch einmal gezeigt.
%1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>bazilion::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Open the conversation</source>
        <translation>Gespräch öffnen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Delete this file</source>
        <translation>Diese Datei löschen</translation>
    </message>
    <message>
        <source>The results could not be read</source>
        <translation>Die Ergebnisse konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Ask an Agent to deliver a file. It stays here as it was, whatever happens to its source.</source>
        <translation>Bitten Sie einen Agenten, eine Datei abzuliefern. Sie bleibt hier unverändert, was auch mit ihrer Quelle geschieht.</translation>
    </message>
    <message>
        <source>That file is not among the results. It may have been deleted.</source>
        <translation>Diese Datei ist nicht unter den Ergebnissen. Vielleicht wurde sie gelöscht.</translation>
    </message>
    <message>
        <source>From %1 %2</source>
        <translation>Von %1 %2</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>The preview could not be read</source>
        <translation>Die Vorschau konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Delete %1 from the results? This cannot be undone.</source>
        <translation>%1 aus den Ergebnissen löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>bazilion::RouteEdges</name>
    <message>
        <source>Show in policy</source>
        <translation>In Richtlinie zeigen</translation>
    </message>
    <message>
        <source>Edges on this route</source>
        <translation>Kanten auf dieser Route</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1, Revision %2</translation>
    </message>
    <message>
        <source>Approval required</source>
        <translation>Freigabe nötig</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>No edge</source>
        <translation>Keine Kante</translation>
    </message>
</context>
<context>
    <name>bazilion::Router</name>
    <message>
        <source>There is no such page</source>
        <translation>Diese Seite gibt es nicht</translation>
    </message>
    <message>
        <source>Nothing is at %1. It may have been renamed or removed. Choose a page in the sidebar, or press Ctrl+K to search.</source>
        <translation>Unter %1 ist nichts. Vielleicht wurde es umbenannt oder entfernt. Wählen Sie eine Seite in der Seitenleiste oder suchen Sie mit Strg+K.</translation>
    </message>
    <message>
        <source>Several Agents have this name</source>
        <translation>Mehrere Agenten haben diesen Namen</translation>
    </message>
    <message>
        <source>Choose one in the sidebar, or name its Team: %1</source>
        <translation>Wählen Sie einen in der Seitenleiste oder nennen Sie sein Team: %1</translation>
    </message>
</context>
<context>
    <name>bazilion::SandboxBanner</name>
    <message>
        <source>No sandbox is ready, so triggers, Telegram and teammates cannot run. Their work waits.</source>
        <translation>Keine Sandbox ist bereit. Die Arbeit von Auslösern, Telegram und Teamkollegen kann nicht laufen und wartet.</translation>
    </message>
    <message>
        <source>Set up a sandbox</source>
        <translation>Sandbox einrichten</translation>
    </message>
</context>
<context>
    <name>bazilion::SandboxPage</name>
    <message>
        <source>Readiness</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>A protected turn runs its commands in a sandbox with no network, or not at all.</source>
        <translation>Ein geschützter Durchlauf führt seine Befehle in einer Sandbox ohne Netzwerk aus oder gar nicht.</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>A change applies from the next turn. Each Team can add its own toolchains.</source>
        <translation>Änderungen gelten ab dem nächsten Durchlauf. Jedes Team kann eigene Toolchains hinzufügen.</translation>
    </message>
</context>
<context>
    <name>bazilion::SandboxStep</name>
    <message>
        <source>Commands run in a fresh container.</source>
        <translation>Befehle laufen in einem frischen Container.</translation>
    </message>
    <message>
        <source>Needs no engine or image, and uses this computer&apos;s own programs.</source>
        <translation>Braucht weder Engine noch Image und nutzt die Programme dieses Computers.</translation>
    </message>
    <message>
        <source>Toolchain folders</source>
        <translation>Toolchain-Ordner</translation>
    </message>
    <message>
        <source>A ticked folder is mounted read-only, for your project&apos;s tests.</source>
        <translation>Ein angehakter Ordner wird für die Tests Ihres Projekts schreibgeschützt eingebunden.</translation>
    </message>
</context>
<context>
    <name>bazilion::ScheduleEditor</name>
    <message>
        <source>Days and time</source>
        <translation>Tage und Uhrzeit</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>This computer&apos;s</source>
        <translation>Die dieses Computers</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>Cron-Ausdruck</translation>
    </message>
    <message>
        <source>Minute, hour, day of month, month, day of week; or @daily.</source>
        <translation>Minute, Stunde, Tag des Monats, Monat, Wochentag; oder @daily.</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>In this computer&apos;s time zone.</source>
        <translation>In der Zeitzone dieses Computers.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Give the time as hours and minutes, such as 09:00 or 17:30.</source>
        <translation>Geben Sie die Uhrzeit in Stunden und Minuten an, etwa 09:00 oder 17:30.</translation>
    </message>
    <message>
        <source>Pick at least one day.</source>
        <translation>Wählen Sie mindestens einen Tag.</translation>
    </message>
    <message>
        <source>Give the interval as a whole number, 1 or more.</source>
        <translation>Geben Sie das Intervall als ganze Zahl ab 1 an.</translation>
    </message>
    <message>
        <source>Give the date and time like this: %1.</source>
        <translation>Geben Sie Datum und Uhrzeit so an: %1.</translation>
    </message>
    <message>
        <source>That time has passed. Pick a later one.</source>
        <translation>Dieser Zeitpunkt ist vorbei. Wählen Sie einen späteren.</translation>
    </message>
    <message>
        <source>By this computer&apos;s clock:</source>
        <translation>Nach der Uhr dieses Computers:</translation>
    </message>
</context>
<context>
    <name>bazilion::SettingRow</name>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Dangerous commands</source>
        <translation>Gefährliche Befehle</translation>
    </message>
    <message>
        <source>Sandbox for your own chat</source>
        <translation>Sandbox für Ihren Chat</translation>
    </message>
    <message>
        <source>Sandbox for protected work</source>
        <translation>Sandbox für geschützte Arbeit</translation>
    </message>
    <message>
        <source>Docker image</source>
        <translation>Docker-Image</translation>
    </message>
    <message>
        <source>Public origin</source>
        <translation>Öffentliche Adresse</translation>
    </message>
    <message>
        <source>Running turns</source>
        <translation>Gleichzeitige Durchläufe</translation>
    </message>
    <message>
        <source>Team Policy</source>
        <translation>Teamrichtlinie</translation>
    </message>
    <message>
        <source>Depth of a mail chain</source>
        <translation>Tiefe einer Mailkette</translation>
    </message>
    <message>
        <source>Length of a mail chain</source>
        <translation>Länge einer Mailkette</translation>
    </message>
    <message>
        <source>Days to keep</source>
        <translation>Aufbewahrung in Tagen</translation>
    </message>
    <message>
        <source>Size to keep</source>
        <translation>Höchstgröße</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Leerlaufzeit</translation>
    </message>
    <message>
        <source>HTTP port</source>
        <translation>HTTP-Port</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Browser</translation>
    </message>
    <message>
        <source>Private addresses</source>
        <translation>Private Adressen</translation>
    </message>
    <message>
        <source>Brave Search key</source>
        <translation>Brave-Search-Schlüssel</translation>
    </message>
    <message>
        <source>SearXNG address</source>
        <translation>SearXNG-Adresse</translation>
    </message>
    <message>
        <source>Firecrawl key</source>
        <translation>Firecrawl-Schlüssel</translation>
    </message>
    <message>
        <source>Firecrawl address</source>
        <translation>Firecrawl-Adresse</translation>
    </message>
    <message>
        <source>Bot token</source>
        <translation>Bot-Token</translation>
    </message>
    <message>
        <source>Bot API server</source>
        <translation>Bot-API-Server</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Ask me first</source>
        <translation>Erst fragen</translation>
    </message>
    <message>
        <source>Set by %1 in the service&apos;s environment. Unset it and restart the service to change it here.</source>
        <translation>Durch %1 in der Umgebung des Dienstes gesetzt. Entfernen Sie die Variable und starten Sie den Dienst neu, um den Wert hier zu ändern.</translation>
    </message>
    <message>
        <source>Set. Type to replace it</source>
        <translation>Gesetzt. Zum Ersetzen tippen</translation>
    </message>
    <message>
        <source>Whether a dangerous command waits for your decision</source>
        <translation>Ob ein gefährlicher Befehl auf Ihre Entscheidung wartet</translation>
    </message>
    <message>
        <source>The sandbox of local turns</source>
        <translation>Die Sandbox lokaler Durchläufe</translation>
    </message>
    <message>
        <source>The sandbox of protected turns</source>
        <translation>Die Sandbox geschützter Durchläufe</translation>
    </message>
    <message>
        <source>The Docker image of Teams that name none</source>
        <translation>Das Docker-Image für Teams, die keines angeben</translation>
    </message>
    <message>
        <source>An https:// origin. While it is set, all chat is protected</source>
        <translation>Eine https://-Adresse. Solange sie gesetzt ist, ist jeder Chat geschützt</translation>
    </message>
    <message>
        <source>How many turns may run at once</source>
        <translation>Wie viele Durchläufe gleichzeitig laufen dürfen</translation>
    </message>
    <message>
        <source>Whether Team Policy is enforced</source>
        <translation>Ob die Teamrichtlinie durchgesetzt wird</translation>
    </message>
    <message>
        <source>How deep a chain of mail may go</source>
        <translation>Wie tief eine Mailkette gehen darf</translation>
    </message>
    <message>
        <source>How many messages a chain of mail may have</source>
        <translation>Wie viele Nachrichten eine Mailkette haben darf</translation>
    </message>
    <message>
        <source>For how many days a turn can be undone</source>
        <translation>Wie viele Tage sich ein Durchlauf rückgängig machen lässt</translation>
    </message>
    <message>
        <source>How many MiB of changed files each Team keeps</source>
        <translation>Wie viele MiB geänderter Dateien jedes Team aufbewahrt</translation>
    </message>
    <message>
        <source>Seconds after which an unused browser or MCP server stops</source>
        <translation>Sekunden, nach denen ein ungenutzter Browser oder MCP-Server beendet wird</translation>
    </message>
    <message>
        <source>The port of the HTTP API, on this computer alone</source>
        <translation>Der Port der HTTP-API, nur auf diesem Computer</translation>
    </message>
    <message>
        <source>Whether Agents get a browser while you chat with them</source>
        <translation>Ob Agenten einen Browser bekommen, während Sie mit ihnen chatten</translation>
    </message>
    <message>
        <source>Whether the browser and web_fetch may reach this computer and its network in local turns</source>
        <translation>Ob der Browser und web_fetch in lokalen Durchläufen diesen Computer und sein Netzwerk erreichen dürfen</translation>
    </message>
    <message>
        <source>Lets web_search use Brave Search</source>
        <translation>Damit kann web_search Brave Search nutzen</translation>
    </message>
    <message>
        <source>A SearXNG server for web_search, with its JSON format on</source>
        <translation>Ein SearXNG-Server für web_search, mit eingeschaltetem JSON-Format</translation>
    </message>
    <message>
        <source>Lets web_fetch hand pages that need scripts to Firecrawl</source>
        <translation>Damit gibt web_fetch Seiten, die Skripte brauchen, an Firecrawl weiter</translation>
    </message>
    <message>
        <source>The address of Firecrawl. A server of your own needs no key</source>
        <translation>Die Adresse von Firecrawl. Ein eigener Server braucht keinen Schlüssel</translation>
    </message>
    <message>
        <source>The token of your Telegram bot</source>
        <translation>Das Token Ihres Telegram-Bots</translation>
    </message>
    <message>
        <source>The address of Telegram&apos;s Bot API server</source>
        <translation>Die Adresse des Bot-API-Servers von Telegram</translation>
    </message>
</context>
<context>
    <name>bazilion::SettingsTab</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Local models</source>
        <translation>Lokale Modelle</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Verbrauch</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Browser Automation</source>
        <translation>Browsersteuerung</translation>
    </message>
    <message>
        <source>MCP</source>
        <translation>MCP</translation>
    </message>
    <message>
        <source>Telegram</source>
        <translation>Telegram</translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation>Fernzugriff</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
</context>
<context>
    <name>bazilion::SetupPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>What your Agents think with</source>
        <translation>Womit Ihre Agenten denken</translation>
    </message>
    <message>
        <source>Pick a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Your Agents start with this one. Each can be given its own later.</source>
        <translation>Ihre Agenten beginnen mit diesem. Jeder kann später ein eigenes bekommen.</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>Projektordner</translation>
    </message>
    <message>
        <source>Where the Team works</source>
        <translation>Wo das Team arbeitet</translation>
    </message>
    <message>
        <source>Pick a project folder</source>
        <translation>Projektordner wählen</translation>
    </message>
    <message>
        <source>Your first Team works here. You can add more Teams later.</source>
        <translation>Hier arbeitet Ihr erstes Team. Weitere Teams können Sie später hinzufügen.</translation>
    </message>
    <message>
        <source>Team Template</source>
        <translation>Teamvorlage</translation>
    </message>
    <message>
        <source>Who is on the Team</source>
        <translation>Wer im Team ist</translation>
    </message>
    <message>
        <source>Pick a Team Template</source>
        <translation>Teamvorlage wählen</translation>
    </message>
    <message>
        <source>You chat with its lead, who hands work to the others along the Team&apos;s policy.</source>
        <translation>Sie chatten mit der Teamleitung, die Arbeit gemäß der Richtlinie an die anderen übergibt.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Where unattended work runs</source>
        <translation>Wo Arbeit ohne Aufsicht läuft</translation>
    </message>
    <message>
        <source>Pick a sandbox</source>
        <translation>Sandbox wählen</translation>
    </message>
    <message>
        <source>Teammates and triggers need it. You can start chatting before it is ready.</source>
        <translation>Teamkollegen und Auslöser brauchen sie. Chatten können Sie schon, bevor sie bereit ist.</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Bei Anmeldung starten</translation>
    </message>
    <message>
        <source>Keep the Team available</source>
        <translation>Das Team verfügbar halten</translation>
    </message>
    <message>
        <source>The service costs next to nothing while it rests.</source>
        <translation>Im Ruhezustand braucht der Dienst fast nichts.</translation>
    </message>
    <message>
        <source>About two minutes. You can change all of this later in Settings.</source>
        <translation>Etwa zwei Minuten. Alles lässt sich später in den Einstellungen ändern.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Danach: %1</translation>
    </message>
    <message>
        <source>Start chatting</source>
        <translation>Chat beginnen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>A folder of its own</source>
        <translation>Eigener Ordner</translation>
    </message>
    <message>
        <source>Making your Team…</source>
        <translation>Ihr Team wird erstellt…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
</context>
<context>
    <name>bazilion::SharedTextEditor</name>
    <message>
        <source>The saved version</source>
        <translation>Die gespeicherte Version</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take this one</source>
        <translation>Diese nehmen</translation>
    </message>
    <message>
        <source>Adds the lines of this version that yours lacks.</source>
        <translation>Ergänzt die Zeilen dieser Version, die in Ihrer fehlen.</translation>
    </message>
    <message>
        <source>Your next save replaces this version.</source>
        <translation>Ihr nächstes Speichern ersetzt diese Version.</translation>
    </message>
    <message>
        <source>Replaces your text. Ctrl+Z brings it back.</source>
        <translation>Ersetzt Ihren Text. Strg+Z holt ihn zurück.</translation>
    </message>
    <message>
        <source>%1 saved this while you were editing</source>
        <translation>%1 hat dies während Ihrer Bearbeitung gespeichert</translation>
    </message>
    <message>
        <source>This was saved while you were editing</source>
        <translation>Dies wurde während Ihrer Bearbeitung gespeichert</translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation>%1 von %2 Bytes</translation>
    </message>
    <message>
        <source>Too long: %1</source>
        <translation>Zu lang: %1</translation>
    </message>
    <message>
        <source>Saved · %1</source>
        <translation>Gespeichert · %1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Not saved. Your text is kept. %1</source>
        <translation>Nicht gespeichert. Ihr Text bleibt erhalten. %1</translation>
    </message>
</context>
<context>
    <name>bazilion::Sidebar</name>
    <message>
        <source>Attention</source>
        <translation>Zu erledigen</translation>
    </message>
    <message>
        <source>Teams and Agents</source>
        <translation>Teams und Agenten</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Ctrl K</source>
        <translation>Strg K</translation>
    </message>
    <message>
        <source>Add a Team or an Agent</source>
        <translation>Team oder Agent hinzufügen</translation>
    </message>
    <message>
        <source>New Agent</source>
        <translation>Neuer Agent</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>Neues Team</translation>
    </message>
    <message>
        <source>Team from a template</source>
        <translation>Team aus Vorlage</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Add an Agent</source>
        <translation>Agent hinzufügen</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Wird verbunden…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Connected · sandbox ready</source>
        <translation>Verbunden · Sandbox bereit</translation>
    </message>
    <message>
        <source>Connected · no sandbox</source>
        <translation>Verbunden · keine Sandbox</translation>
    </message>
</context>
<context>
    <name>bazilion::SkillPicker</name>
    <message>
        <source>All installed skills</source>
        <translation>Alle installierten Skills</translation>
    </message>
    <message>
        <source>Only those ticked here</source>
        <translation>Nur die hier angehakten</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>Manage skills</source>
        <translation>Skills verwalten</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>It is not installed.</source>
        <translation>Er ist nicht installiert.</translation>
    </message>
    <message>
        <source>No skill is installed.</source>
        <translation>Kein Skill ist installiert.</translation>
    </message>
</context>
<context>
    <name>bazilion::SkillsPage</name>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>The skill&apos;s instructions</source>
        <translation>Anweisungen des Skills</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Remove this skill</source>
        <translation>Diesen Skill entfernen</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>A zip file…</source>
        <translation>Zip-Datei…</translation>
    </message>
    <message>
        <source>Remove %1 and its files? No Agent will have it.</source>
        <translation>%1 samt Dateien entfernen? Kein Agent hat den Skill dann noch.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The skills could not be read</source>
        <translation>Die Skills konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Does not load</source>
        <translation>Lädt nicht</translation>
    </message>
    <message>
        <source>Has warnings</source>
        <translation>Mit Warnungen</translation>
    </message>
    <message>
        <source>No skills yet</source>
        <translation>Noch keine Skills</translation>
    </message>
    <message>
        <source>A skill is a folder with a SKILL.md: instructions that an Agent reads when a task calls for them. Import a folder or a zip file.</source>
        <translation>Ein Skill ist ein Ordner mit einer SKILL.md: Anweisungen, die ein Agent liest, wenn eine Aufgabe sie erfordert. Importieren Sie einen Ordner oder eine Zip-Datei.</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Ordner importieren…</translation>
    </message>
    <message>
        <source>SKILL.md, line %1: %2</source>
        <translation>SKILL.md, Zeile %1: %2</translation>
    </message>
    <message>
        <source>No Agent gets it until that is mended.</source>
        <translation>Kein Agent bekommt ihn, bis das behoben ist.</translation>
    </message>
    <message>
        <source>Import skills</source>
        <translation>Skills importieren</translation>
    </message>
    <message>
        <source>Zip files (*.zip);;All files (*)</source>
        <translation>Zip-Dateien (*.zip);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>A skill of the same name is installed. Replace it?</source>
        <translation>Ein Skill gleichen Namens ist installiert. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 importiert.</translation>
    </message>
    <message>
        <source>Imported %1. Read the warnings before an Agent uses it.</source>
        <translation>%1 importiert. Lesen Sie die Warnungen, bevor ein Agent damit arbeitet.</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamPage</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Delete Team</source>
        <translation>Team löschen</translation>
    </message>
    <message>
        <source>A linked project. Bazilion never deletes it.</source>
        <translation>Ein verknüpftes Projekt. Bazilion löscht es nie.</translation>
    </message>
    <message>
        <source>A folder of its own, which Bazilion keeps.</source>
        <translation>Ein eigener Ordner, den Bazilion verwaltet.</translation>
    </message>
    <message>
        <source>Only an empty Team can be deleted. Move or delete its members first, the archived ones too.</source>
        <translation>Nur ein leeres Team lässt sich löschen. Verschieben oder löschen Sie zuerst seine Mitglieder, auch die archivierten.</translation>
    </message>
    <message>
        <source>Delete this Team? The project&apos;s folder stays as it is.</source>
        <translation>Dieses Team löschen? Der Projektordner bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Delete this Team, and its folder with every file in it?</source>
        <translation>Dieses Team und seinen Ordner mit allen Dateien darin löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Saved. git will see the Team&apos;s memory in this project.</source>
        <translation>Gespeichert. Git sieht das Gedächtnis des Teams in diesem Projekt.</translation>
    </message>
    <message>
        <source>Keep it out of git commits</source>
        <translation>Aus Git-Commits heraushalten</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamSandboxPage</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation>Speichern und ausführen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>What the sandbox holds</source>
        <translation>Was die Sandbox enthält</translation>
    </message>
    <message>
        <source>It has no network, so a project&apos;s tools have to be inside.</source>
        <translation>Sie hat kein Netzwerk, daher müssen die Werkzeuge eines Projekts darin liegen.</translation>
    </message>
    <message>
        <source>Docker image</source>
        <translation>Docker-Image</translation>
    </message>
    <message>
        <source>Leave it empty to use the default. Bubblewrap uses no image.</source>
        <translation>Leer lassen, um den Standard zu nutzen. Bubblewrap nutzt kein Image.</translation>
    </message>
    <message>
        <source>Toolchain folders</source>
        <translation>Toolchain-Ordner</translation>
    </message>
    <message>
        <source>Ticked folders are mounted read-only.</source>
        <translation>Angehakte Ordner werden schreibgeschützt eingehängt.</translation>
    </message>
    <message>
        <source>Another folder, such as /opt/node</source>
        <translation>Weiterer Ordner, etwa /opt/node</translation>
    </message>
    <message>
        <source>Another toolchain folder</source>
        <translation>Weiterer Toolchain-Ordner</translation>
    </message>
    <message>
        <source>Try a command</source>
        <translation>Befehl ausprobieren</translation>
    </message>
    <message>
        <source>Run the project&apos;s tests as an Agent would in a protected turn.</source>
        <translation>Führen Sie die Tests des Projekts so aus wie ein Agent in einem geschützten Durchlauf.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Name a folder that exists, or find it with Browse.</source>
        <translation>Geben Sie einen vorhandenen Ordner an oder nutzen Sie „Durchsuchen“.</translation>
    </message>
    <message>
        <source>Running in the sandbox…</source>
        <translation>Läuft in der Sandbox…</translation>
    </message>
    <message>
        <source>The sandbox works. Type a command to try it there.</source>
        <translation>Die Sandbox funktioniert. Geben Sie einen Befehl ein, um ihn dort auszuprobieren.</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>Mit Exit-Code %1 beendet.</translation>
    </message>
    <message>
        <source>It ran out of time.</source>
        <translation>Die Zeit ist abgelaufen.</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamSource</name>
    <message>
        <source>Compare with source</source>
        <translation>Mit Quelle vergleichen</translation>
    </message>
    <message>
        <source>Open template</source>
        <translation>Vorlage öffnen</translation>
    </message>
    <message>
        <source>Save as template</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1, Revision %2</translation>
    </message>
    <message>
        <source>No member came from a Team Template. Save this Team as one to use it again.</source>
        <translation>Kein Mitglied stammt aus einer Teamvorlage. Speichern Sie dieses Team als Vorlage, um es wiederzuverwenden.</translation>
    </message>
    <message>
        <source>Spawned from %1.</source>
        <translation>Erzeugt aus %1.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Its members and edges are as they were spawned.</source>
        <translation>Mitglieder und Kanten sind so, wie sie erzeugt wurden.</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamStep</name>
    <message>
        <source>One Agent</source>
        <translation>Ein Agent</translation>
    </message>
    <message>
        <source>It works alone, and chat with it needs no sandbox.</source>
        <translation>Er arbeitet allein, und der Chat mit ihm braucht keine Sandbox.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Daily budget</source>
        <translation>Tagesbudget</translation>
    </message>
    <message>
        <source>At either limit the Team&apos;s work is parked until midnight. An empty field is no limit.</source>
        <translation>Ist ein Limit erreicht, wird die Arbeit des Teams bis Mitternacht geparkt. Ein leeres Feld heißt: kein Limit.</translation>
    </message>
    <message>
        <source>Give the Agent a name.</source>
        <translation>Geben Sie dem Agenten einen Namen.</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamTab</name>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Verbrauch</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Spawn Agent</source>
        <translation>Agent erzeugen</translation>
    </message>
</context>
<context>
    <name>bazilion::TelegramPage</name>
    <message>
        <source>Show a pairing code</source>
        <translation>Kopplungscode zeigen</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>Entkoppeln</translation>
    </message>
    <message>
        <source>1. Make a bot</source>
        <translation>1. Bot erstellen</translation>
    </message>
    <message>
        <source>In Telegram, send /newbot to @BotFather, and paste the token that it answers with.</source>
        <translation>Senden Sie in Telegram /newbot an @BotFather und fügen Sie das Token aus der Antwort ein.</translation>
    </message>
    <message>
        <source>3. Pick your Agents</source>
        <translation>3. Agenten wählen</translation>
    </message>
    <message>
        <source>In the private chat, send /talk. For a topic per Agent, make the bot an administrator of a group with Topics, and send /topics there. Its members read along. Every turn is protected.</source>
        <translation>Senden Sie im privaten Chat /talk. Für ein Thema je Agent machen Sie den Bot zum Administrator einer Gruppe mit Themen und senden dort /topics. Deren Mitglieder lesen mit. Jeder Durchlauf ist geschützt.</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Dienst wird gefragt…</translation>
    </message>
    <message>
        <source>2. Pair your account</source>
        <translation>2. Konto koppeln</translation>
    </message>
    <message>
        <source>The bot hears one account, and ignores everyone else.</source>
        <translation>Der Bot hört auf ein Konto und ignoriert alle anderen.</translation>
    </message>
    <message>
        <source>Open the link</source>
        <translation>Link öffnen</translation>
    </message>
    <message>
        <source>Scan this with your phone, or send the bot this code:</source>
        <translation>Scannen Sie dies mit dem Handy oder senden Sie dem Bot diesen Code:</translation>
    </message>
    <message>
        <source>Making a code…</source>
        <translation>Code wird erstellt…</translation>
    </message>
    <message>
        <source>The bot forgets you, its chats and the messages that wait to be sent.</source>
        <translation>Der Bot vergisst Sie, seine Chats und die noch nicht gesendeten Nachrichten.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Chat with your Agents, and decide on what waits, from your phone.</source>
        <translation>Vom Handy aus mit Ihren Agenten chatten und über Wartendes entscheiden.</translation>
    </message>
    <message>
        <source>Telegram is paused. Nothing is received or sent.</source>
        <translation>Telegram ist pausiert. Nichts wird empfangen oder gesendet.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Wird verbunden…</translation>
    </message>
    <message>
        <source>@%1 is online.</source>
        <translation>@%1 ist online.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>In the outbox: %1.</source>
        <translation>Im Postausgang: %1.</translation>
    </message>
    <message>
        <source>Paired with %1, %2.</source>
        <translation>Gekoppelt mit %1, %2.</translation>
    </message>
    <message>
        <source>Nobody is paired yet.</source>
        <translation>Noch ist niemand gekoppelt.</translation>
    </message>
    <message>
        <source>It works once, until %1. Whoever sends it becomes the owner.</source>
        <translation>Er gilt einmal, bis %1. Wer ihn sendet, wird Besitzer.</translation>
    </message>
    <message>
        <source>Private chat</source>
        <translation>Privater Chat</translation>
    </message>
    <message>
        <source>A topic in %1</source>
        <translation>Ein Thema in %1</translation>
    </message>
</context>
<context>
    <name>bazilion::TemplatePage</name>
    <message>
        <source>Code reviewer</source>
        <translation>Code-Reviewer</translation>
    </message>
    <message>
        <source>New Agent template</source>
        <translation>Neue Agentenvorlage</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Create template</source>
        <translation>Vorlage erstellen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>SOUL.md and IDENTITY.md get a default if you leave them empty.</source>
        <translation>SOUL.md und IDENTITY.md bekommen einen Standardtext, wenn sie leer bleiben.</translation>
    </message>
    <message>
        <source>Agents that were made from this template do not follow its changes.</source>
        <translation>Agenten, die aus dieser Vorlage entstanden sind, übernehmen ihre Änderungen nicht.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>That of the default template</source>
        <translation>Das der Standardvorlage</translation>
    </message>
    <message>
        <source>Undo all edits</source>
        <translation>Änderungen zurücknehmen</translation>
    </message>
    <message>
        <source>Delete template</source>
        <translation>Vorlage löschen</translation>
    </message>
    <message>
        <source>Give the template a name.</source>
        <translation>Geben Sie der Vorlage einen Namen.</translation>
    </message>
    <message>
        <source>Return this template to how it came? Agents that were made from it stay as they are.</source>
        <translation>Diese Vorlage auf den Ursprungszustand zurücksetzen? Daraus entstandene Agenten bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Delete this template and its files? Agents that were made from it stay.</source>
        <translation>Diese Vorlage samt Dateien löschen? Daraus entstandene Agenten bleiben.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>bazilion::TemplatesPage</name>
    <message>
        <source>Agent templates</source>
        <translation>Agentenvorlagen</translation>
    </message>
    <message>
        <source>A model and a persona that new Agents start from.</source>
        <translation>Ein Modell und eine Persona als Ausgangspunkt neuer Agenten.</translation>
    </message>
    <message>
        <source>New template</source>
        <translation>Neue Vorlage</translation>
    </message>
    <message>
        <source>There is no Agent template yet.</source>
        <translation>Es gibt noch keine Agentenvorlage.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>The members of the built-in Team Templates. You can edit them, and undo that.</source>
        <translation>Die Mitglieder der mitgelieferten Teamvorlagen. Sie können sie bearbeiten und das wieder zurücknehmen.</translation>
    </message>
    <message>
        <source>There is no built-in template.</source>
        <translation>Es gibt keine mitgelieferte Vorlage.</translation>
    </message>
</context>
<context>
    <name>bazilion::TemplatesTab</name>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Agent templates</source>
        <translation>Agentenvorlagen</translation>
    </message>
    <message>
        <source>Team Templates</source>
        <translation>Teamvorlagen</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
</context>
<context>
    <name>bazilion::TextView</name>
    <message>
        <source>Image, not loaded: %1</source>
        <translation>Bild, nicht geladen: %1</translation>
    </message>
</context>
<context>
    <name>bazilion::ToolchainList</name>
    <message>
        <source>No toolchain folder was found in your home folder.</source>
        <translation>In Ihrem persönlichen Ordner wurde kein Toolchain-Ordner gefunden.</translation>
    </message>
</context>
<context>
    <name>bazilion::ToolsPage</name>
    <message>
        <source>Sandbox settings</source>
        <translation>Sandbox-Einstellungen</translation>
    </message>
    <message>
        <source>What this Agent can touch</source>
        <translation>Worauf dieser Agent zugreifen kann</translation>
    </message>
    <message>
        <source>How a turn starts decides its tools, and where its commands run.</source>
        <translation>Wie ein Durchlauf beginnt, bestimmt seine Werkzeuge und wo seine Befehle laufen.</translation>
    </message>
    <message>
        <source>Integrations</source>
        <translation>Integrationen</translation>
    </message>
    <message>
        <source>Which MCP servers and tools it gets when you chat.</source>
        <translation>Welche MCP-Server und Werkzeuge er bekommt, wenn Sie chatten.</translation>
    </message>
    <message>
        <source>Reading the tools…</source>
        <translation>Werkzeuge werden gelesen…</translation>
    </message>
    <message>
        <source>When you chat</source>
        <translation>Wenn Sie chatten</translation>
    </message>
    <message>
        <source>From Telegram</source>
        <translation>Über Telegram</translation>
    </message>
    <message>
        <source>Unattended work</source>
        <translation>Arbeit ohne Aufsicht</translation>
    </message>
    <message>
        <source>Credentials: %1</source>
        <translation>Zugangsdaten: %1</translation>
    </message>
    <message>
        <source>%1, offered</source>
        <translation>%1, verfügbar</translation>
    </message>
    <message>
        <source>%1, not offered</source>
        <translation>%1, nicht verfügbar</translation>
    </message>
</context>
<context>
    <name>bazilion::Transcript</name>
    <message>
        <source>Conversation</source>
        <translation>Gespräch</translation>
    </message>
</context>
<context>
    <name>bazilion::TrayIcon</name>
    <message>
        <source>Not connected to the service</source>
        <translation>Nicht mit dem Dienst verbunden</translation>
    </message>
    <message>
        <source>All Teams are paused</source>
        <translation>Alle Teams sind pausiert</translation>
    </message>
    <message>
        <source>No Agent is working</source>
        <translation>Kein Agent arbeitet</translation>
    </message>
    <message numerus="yes">
        <source>%n Agent(s) working</source>
        <translation>
            <numerusform>%n Agent arbeitet</numerusform>
            <numerusform>%n Agenten arbeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more in Attention</source>
        <translation>%1 weitere unter „Zu erledigen“</translation>
    </message>
    <message>
        <source>Start the service</source>
        <translation>Dienst starten</translation>
    </message>
    <message>
        <source>Pause all Teams</source>
        <translation>Alle Teams pausieren</translation>
    </message>
    <message>
        <source>Resume all Teams</source>
        <translation>Alle Teams fortsetzen</translation>
    </message>
    <message>
        <source>Open Bazilion</source>
        <translation>Bazilion öffnen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) for your attention</source>
        <translation>
            <numerusform>%n Eintrag zu erledigen</numerusform>
            <numerusform>%n Einträge zu erledigen</numerusform>
        </translation>
    </message>
    <message>
        <source>The Teams were not paused</source>
        <translation>Die Teams wurden nicht pausiert</translation>
    </message>
    <message>
        <source>The Teams were not resumed</source>
        <translation>Die Teams wurden nicht fortgesetzt</translation>
    </message>
</context>
<context>
    <name>bazilion::TriggerFormPage</name>
    <message>
        <source>Send its reply to Telegram too</source>
        <translation>Antwort auch an Telegram senden</translation>
    </message>
    <message>
        <source>Create trigger</source>
        <translation>Auslöser erstellen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>Neuer Auslöser</translation>
    </message>
    <message>
        <source>Edit trigger</source>
        <translation>Auslöser bearbeiten</translation>
    </message>
    <message>
        <source>Summarise yesterday&apos;s commits, and tell me what needs a look.</source>
        <translation>Die gestrigen Commits zusammenfassen und mir sagen, was ich ansehen sollte.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Each time starts a new conversation, in a protected turn. A reply of NO_REPLY stays silent.</source>
        <translation>Jedes Mal beginnt ein neues Gespräch, in einem geschützten Durchlauf. Die Antwort NO_REPLY bleibt stumm.</translation>
    </message>
    <message>
        <source>There is no such trigger. It may have been deleted.</source>
        <translation>Diesen Auslöser gibt es nicht. Vielleicht wurde er gelöscht.</translation>
    </message>
    <message>
        <source>Write the message that the Agent gets each time.</source>
        <translation>Schreiben Sie die Nachricht, die der Agent jedes Mal bekommt.</translation>
    </message>
</context>
<context>
    <name>bazilion::TriggersPage</name>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>Neuer Auslöser</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>Jetzt ausführen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Delete this trigger</source>
        <translation>Diesen Auslöser löschen</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Delete this trigger and its history? Its conversations stay.</source>
        <translation>Diesen Auslöser samt Verlauf löschen? Seine Gespräche bleiben.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The triggers could not be read</source>
        <translation>Die Auslöser konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Next time: %1</source>
        <translation>Nächstes Mal: %1</translation>
    </message>
    <message>
        <source>Its time has passed</source>
        <translation>Sein Zeitpunkt ist vorbei</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>No triggers yet</source>
        <translation>Noch keine Auslöser</translation>
    </message>
    <message>
        <source>A trigger sends this Agent a message on a schedule, also while this window is closed.</source>
        <translation>Ein Auslöser sendet diesem Agenten nach Zeitplan eine Nachricht, auch wenn dieses Fenster geschlossen ist.</translation>
    </message>
    <message>
        <source>%1 · Replies go to Telegram too</source>
        <translation>%1 · Antworten gehen auch an Telegram</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Deaktivieren</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>It has not fired yet.</source>
        <translation>Er hat noch nicht ausgelöst.</translation>
    </message>
    <message>
        <source>Held for approval</source>
        <translation>Wartet auf Freigabe</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>Geparkt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>von Hand</translation>
    </message>
    <message>
        <source>for %1 due times</source>
        <translation>für %1 fällige Termine</translation>
    </message>
    <message>
        <source>%1 tries</source>
        <translation>%1 Versuche</translation>
    </message>
</context>
<context>
    <name>bazilion::TurnBadge</name>
    <message>
        <source>Protected turn</source>
        <translation>Geschützter Durchlauf</translation>
    </message>
    <message>
        <source>Local turn</source>
        <translation>Lokaler Durchlauf</translation>
    </message>
    <message>
        <source>Commands run on this computer, with your rights.</source>
        <translation>Befehle laufen mit Ihren Rechten auf diesem Computer.</translation>
    </message>
    <message>
        <source>Commands run in the %1 sandbox.</source>
        <translation>Befehle laufen in der %1-Sandbox.</translation>
    </message>
</context>
<context>
    <name>bazilion::UsageChart</name>
    <message>
        <source>Chart of each day&apos;s usage</source>
        <translation>Diagramm des täglichen Verbrauchs</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>ddd d. MMM</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
</context>
<context>
    <name>bazilion::UsageView</name>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Usage of the last 30 days</source>
        <translation>Verbrauch der letzten 30 Tage</translation>
    </message>
    <message>
        <source>No model has been called in the last 30 days.</source>
        <translation>In den letzten 30 Tagen wurde kein Modell aufgerufen.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Aufschlüsselung</translation>
    </message>
    <message>
        <source>%1 tokens are of models with no price, and are not in the cost.</source>
        <translation>%1 Tokens entfallen auf Modelle ohne Preis und fehlen in den Kosten.</translation>
    </message>
    <message>
        <source>%1 tokens are estimates, since their server gave no count or a wrong one.</source>
        <translation>%1 Tokens sind geschätzt, da ihr Server keine oder eine falsche Zahl genannt hat.</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n Aufruf</numerusform>
            <numerusform>%n Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>ddd d. MMM</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Tokens</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Canvas</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>N selects the next node and E the next edge. The matrix shows the same edges as a table.</source>
        <translation>N wählt den nächsten Knoten, E die nächste Kante. Die Matrix zeigt dieselben Kanten als Tabelle.</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignFromTeamPage</name>
    <message>
        <source>Each Agent becomes a slot with its name, model and reasoning, and each saved edge keeps its posture. Conversations, memory and edits to an Agent&apos;s own files stay with the Team.</source>
        <translation>Jeder Agent wird zu einem Platz mit seinem Namen, Modell und seiner Denktiefe, und jede gespeicherte Kante behält ihren Modus. Gespräche, Gedächtnis und Änderungen an den eigenen Dateien eines Agenten bleiben beim Team.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save as a Team Template</source>
        <translation>Als Teamvorlage speichern</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>Als Vorlage speichern</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignListPage</name>
    <message>
        <source>Team Templates</source>
        <translation>Teamvorlagen</translation>
    </message>
    <message>
        <source>A roster and its policy, ready to spawn as a Team.</source>
        <translation>Eine Besetzung mit Richtlinie, aus der sich ein Team erzeugen lässt.</translation>
    </message>
    <message>
        <source>New Team Template</source>
        <translation>Neue Teamvorlage</translation>
    </message>
    <message>
        <source>There is no Team Template yet.</source>
        <translation>Es gibt noch keine Teamvorlage.</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>Built in · %1</source>
        <translation>Mitgeliefert · %1</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Datei importieren…</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignPage</name>
    <message>
        <source>Roster</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>Drag an Agent template here, or double-click one, to make the first slot.</source>
        <translation>Ziehen Sie eine Agentenvorlage hierher oder doppelklicken Sie auf eine, um den ersten Platz anzulegen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>With its Agent templates…</source>
        <translation>Mit Agentenvorlagen…</translation>
    </message>
    <message>
        <source>Roster and policy alone…</source>
        <translation>Nur Besetzung und Richtlinie…</translation>
    </message>
    <message>
        <source>More about the Team Template</source>
        <translation>Mehr zur Teamvorlage</translation>
    </message>
    <message>
        <source>Roster and policy</source>
        <translation>Besetzung und Richtlinie</translation>
    </message>
    <message>
        <source>Name and starting context</source>
        <translation>Name und Startkontext</translation>
    </message>
    <message>
        <source>Spawned Teams</source>
        <translation>Erzeugte Teams</translation>
    </message>
    <message>
        <source>Product team</source>
        <translation>Produktteam</translation>
    </message>
    <message>
        <source>Starting USER.md</source>
        <translation>USER.md zum Start</translation>
    </message>
    <message>
        <source>What a new Team&apos;s Agents know about you and the project from their first turn.</source>
        <translation>Was die Agenten eines neuen Teams vom ersten Durchlauf an über Sie und das Projekt wissen.</translation>
    </message>
    <message>
        <source>%L1 bytes. Shorten it to %L2 to save it.</source>
        <translation>%L1 Bytes. Zum Speichern auf %L2 kürzen.</translation>
    </message>
    <message>
        <source>%L1 of %L2 bytes</source>
        <translation>%L1 von %L2 Bytes</translation>
    </message>
    <message>
        <source>Later edits to this template do not reach them.</source>
        <translation>Spätere Änderungen an dieser Vorlage erreichen sie nicht.</translation>
    </message>
    <message>
        <source>No Team has been spawned from it.</source>
        <translation>Daraus wurde noch kein Team erzeugt.</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>New Team Template</source>
        <translation>Neue Teamvorlage</translation>
    </message>
    <message>
        <source>Team Templates</source>
        <translation>Teamvorlagen</translation>
    </message>
    <message numerus="yes">
        <source>%n Agent(s)</source>
        <translation>
            <numerusform>%n Agent</numerusform>
            <numerusform>%n Agenten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n Kante</numerusform>
            <numerusform>%n Kanten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with approval</source>
        <translation>%1 mit Freigabe</translation>
    </message>
    <message>
        <source>No unsaved changes</source>
        <translation>Alles gespeichert</translation>
    </message>
    <message>
        <source>Spawn revision %1…</source>
        <translation>Aus Revision %1 erzeugen…</translation>
    </message>
    <message>
        <source>Clone…</source>
        <translation>Duplizieren…</translation>
    </message>
    <message>
        <source>Import a file as a revision…</source>
        <translation>Datei als Revision importieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Export the saved Team Template</source>
        <translation>Gespeicherte Teamvorlage exportieren</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>The copy starts from the saved revision, and has a history of its own.</source>
        <translation>Die Kopie geht von der gespeicherten Revision aus und hat einen eigenen Verlauf.</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Delete this Team Template with its history? Teams that were spawned from it stay.</source>
        <translation>Diese Teamvorlage samt Verlauf löschen? Daraus erzeugte Teams bleiben.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignStore</name>
    <message>
        <source>Give the Team Template a name.</source>
        <translation>Geben Sie der Teamvorlage einen Namen.</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Editor</name>
    <message>
        <source>Roster</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>As it was saved</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>As a change from revision %1</source>
        <translation>Als Änderung gegenüber Revision %1</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Zurück zum Bearbeiten</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation>Anderswo geändert</translation>
    </message>
    <message>
        <source>Your draft of revision %1 is kept</source>
        <translation>Ihr Entwurf zu Revision %1 bleibt erhalten</translation>
    </message>
    <message>
        <source>Apply over revision %1…</source>
        <translation>Auf Revision %1 anwenden…</translation>
    </message>
    <message>
        <source>Unsaved draft</source>
        <translation>Ungespeicherter Entwurf</translation>
    </message>
    <message>
        <source>It is kept until the service is back</source>
        <translation>Er bleibt erhalten, bis der Dienst zurück ist</translation>
    </message>
    <message>
        <source>%1 since revision %2</source>
        <translation>%1 seit Revision %2</translation>
    </message>
    <message>
        <source>Review and save</source>
        <translation>Prüfen und speichern</translation>
    </message>
    <message>
        <source>The graph cannot be read</source>
        <translation>Der Graph kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>The positions were not stored. %1</source>
        <translation>Die Positionen wurden nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Save as revision %1</source>
        <translation>Als Revision %1 speichern</translation>
    </message>
    <message>
        <source>Teams that were spawned from it stay as they are.</source>
        <translation>Daraus erzeugte Teams bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>It applies at once, also to mail that is still unread.</source>
        <translation>Das gilt sofort, auch für noch ungelesene Mails.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Revision %1 was saved elsewhere</source>
        <translation>Revision %1 wurde anderswo gespeichert</translation>
    </message>
    <message>
        <source>Your draft is kept. Applying it makes its edits over revision %1, and saves nothing yet. Where both changed the same thing, your draft counts.</source>
        <translation>Ihr Entwurf bleibt erhalten. Beim Anwenden werden seine Änderungen auf Revision %1 übertragen, aber noch nicht gespeichert. Wo beide dasselbe geändert haben, gilt Ihr Entwurf.</translation>
    </message>
    <message>
        <source>What changed since revision %1</source>
        <translation>Was sich seit Revision %1 geändert hat</translation>
    </message>
    <message>
        <source>What your draft would then change</source>
        <translation>Was Ihr Entwurf dann ändern würde</translation>
    </message>
    <message>
        <source>Apply the draft</source>
        <translation>Entwurf anwenden</translation>
    </message>
    <message>
        <source>It comes back as revision %1, and the history stays.</source>
        <translation>Der Stand kommt als Revision %1 zurück, und der Verlauf bleibt.</translation>
    </message>
    <message>
        <source>Edges of Agents that have left the Team are left out.</source>
        <translation>Kanten von Agenten, die das Team verlassen haben, entfallen.</translation>
    </message>
    <message>
        <source>Restore revision %1</source>
        <translation>Revision %1 wiederherstellen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Gestures</name>
    <message>
        <source>Drag to another node to make an edge. With Shift, it requires approval.</source>
        <translation>Zu einem anderen Knoten ziehen, um eine Kante anzulegen. Mit Umschalt verlangt sie eine Freigabe.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Require approval</source>
        <translation>Freigabe verlangen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::HeldCard</name>
    <message>
        <source>Approve once</source>
        <translation>Einmal freigeben</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>1 of %1</source>
        <translation>1 von %1</translation>
    </message>
    <message>
        <source>A request to continue.</source>
        <translation>Eine Bitte, fortzufahren.</translation>
    </message>
    <message>
        <source>Read it all</source>
        <translation>Ganz lesen</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::HistoryPanel</name>
    <message>
        <source>Revisions</source>
        <translation>Revisionen</translation>
    </message>
    <message>
        <source>Close the history</source>
        <translation>Verlauf schließen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Created from %1</source>
        <translation>Erstellt aus %1</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Restored revision %1</source>
        <translation>Revision %1 wiederhergestellt</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Spawned %1</source>
        <translation>%1 erzeugt</translation>
    </message>
    <message>
        <source>Spawned from %1</source>
        <translation>Erzeugt aus %1</translation>
    </message>
    <message>
        <source>%1 moved in</source>
        <translation>%1 kam ins Team</translation>
    </message>
    <message>
        <source>%1 moved out</source>
        <translation>%1 verließ das Team</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>Revision %1 (current)</source>
        <translation>Revision %1 (aktuell)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Legend</name>
    <message>
        <source>A allows · R requires approval · Delete removes</source>
        <translation>A erlaubt · R verlangt Freigabe · Entf entfernt</translation>
    </message>
    <message>
        <source>%1 · Space or a double click cycles</source>
        <translation>%1 · Leertaste oder Doppelklick wechselt</translation>
    </message>
    <message>
        <source>In this draft</source>
        <translation>In diesem Entwurf</translation>
    </message>
    <message>
        <source>Drag from a handle to make an edge</source>
        <translation>Für eine Kante an einem Griff ziehen</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::LiveOverlay</name>
    <message>
        <source>Decide on what it holds</source>
        <translation>Über Angehaltenes entscheiden</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Matrix</name>
    <message>
        <source>No route</source>
        <translation>Keine Route</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Rows send and columns receive. A allows, R requires approval, Delete removes, and Space goes through the three.</source>
        <translation>Zeilen senden, Spalten empfangen. A erlaubt, R verlangt Freigabe, Entf entfernt, und die Leertaste wechselt zwischen den dreien.</translation>
    </message>
    <message>
        <source>From ↓   To →</source>
        <translation>Von ↓   An →</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Model</name>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Extern</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::PolicyPage</name>
    <message>
        <source>More about the policy</source>
        <translation>Mehr zur Richtlinie</translation>
    </message>
    <message>
        <source>Export the policy…</source>
        <translation>Richtlinie exportieren…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Export the policy</source>
        <translation>Richtlinie exportieren</translation>
    </message>
    <message>
        <source>Import a policy…</source>
        <translation>Richtlinie importieren…</translation>
    </message>
    <message>
        <source>Import a policy</source>
        <translation>Richtlinie importieren</translation>
    </message>
    <message>
        <source>Compare with its template…</source>
        <translation>Mit der Vorlage vergleichen…</translation>
    </message>
    <message>
        <source>Save this Team as a template…</source>
        <translation>Team als Vorlage speichern…</translation>
    </message>
    <message>
        <source>Enforcement is off: no edge is consulted, and every message passes.</source>
        <translation>Die Richtlinie ist nicht aktiv: Keine Kante wird geprüft, und jede Nachricht kommt durch.</translation>
    </message>
    <message>
        <source>The service&apos;s environment sets %1. Restart the service without it.</source>
        <translation>Die Umgebung des Dienstes setzt %1. Starten Sie den Dienst ohne diese Variable neu.</translation>
    </message>
    <message>
        <source>Turn it on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Turning it on…</source>
        <translation>Wird eingeschaltet…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Compared with its template</source>
        <translation>Vergleich mit der Vorlage</translation>
    </message>
    <message>
        <source>How the saved Team differs from what was spawned.</source>
        <translation>Wie das gespeicherte Team von dem abweicht, was erzeugt wurde.</translation>
    </message>
    <message>
        <source>The file&apos;s edges replace those of revision %1.</source>
        <translation>Die Kanten der Datei ersetzen die von Revision %1.</translation>
    </message>
    <message>
        <source>The file was made from another revision, so it may undo later changes.</source>
        <translation>Die Datei stammt aus einer anderen Revision und kann daher spätere Änderungen rückgängig machen.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>This Team has no Agent yet.
Spawn one, and connect it here.</source>
        <translation>Dieses Team hat noch keinen Agenten.
Erzeugen Sie einen und verbinden Sie ihn hier.</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::PolicyStore</name>
    <message>
        <source>%1 (left)</source>
        <translation>%1 (ausgeschieden)</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::ReplayPanel</name>
    <message>
        <source>Replay</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Change an edge to see which attempts would have been decided differently.</source>
        <translation>Ändern Sie eine Kante, um zu sehen, welche Versuche anders entschieden worden wären.</translation>
    </message>
    <message>
        <source>There was no attempt in the last 7 days to decide again.</source>
        <translation>In den letzten 7 Tagen gab es keinen Versuch, der sich neu entscheiden ließe.</translation>
    </message>
    <message numerus="yes">
        <source>This draft decides %1 of %n attempt(s) differently.</source>
        <translation>
            <numerusform>Dieser Entwurf entscheidet %1 von %n Versuch anders.</numerusform>
            <numerusform>Dieser Entwurf entscheidet %1 von %n Versuchen anders.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::RosterPanel</name>
    <message>
        <source>Roster</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>Drop an Agent template here</source>
        <translation>Agentenvorlage hier ablegen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Agent templates</source>
        <translation>Agentenvorlagen</translation>
    </message>
    <message>
        <source>No Agent template matches.</source>
        <translation>Keine Agentenvorlage passt.</translation>
    </message>
    <message>
        <source>Alt and the arrow keys move a slot, and Delete removes it.</source>
        <translation>Alt und Pfeiltasten verschieben einen Platz, Entf entfernt ihn.</translation>
    </message>
    <message>
        <source>Enter adds one to the roster.</source>
        <translation>Enter fügt eine zur Besetzung hinzu.</translation>
    </message>
    <message>
        <source>Filter the Agent templates</source>
        <translation>Agentenvorlagen filtern</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>Platz hinzufügen</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message numerus="yes">
        <source>%n override(s)</source>
        <translation>
            <numerusform>%n Anpassung</numerusform>
            <numerusform>%n Anpassungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation>
            <numerusform>%n Platz</numerusform>
            <numerusform>%n Plätze</numerusform>
        </translation>
    </message>
    <message>
        <source>A roster holds at most %1 slots. Remove one first.</source>
        <translation>Eine Besetzung hat höchstens %1 Plätze. Entfernen Sie zuerst einen.</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::RoutePanel</name>
    <message>
        <source>Check a route</source>
        <translation>Route prüfen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Held for approval</source>
        <translation>Wartet auf Freigabe</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>No edge</source>
        <translation>Keine Kante</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>That holds once enforcement is on. Until then it passes.</source>
        <translation>Das gilt, sobald die Richtlinie aktiv ist. Bis dahin kommt die Nachricht durch.</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Scene</name>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Archiviert</translation>
    </message>
    <message>
        <source>%1 · added</source>
        <translation>%1 · neu</translation>
    </message>
    <message>
        <source>%1 · changed</source>
        <translation>%1 · geändert</translation>
    </message>
    <message>
        <source>Agents of other Teams</source>
        <translation>Agenten anderer Teams</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>%1 angehalten</translation>
    </message>
    <message>
        <source>%1 blocked</source>
        <translation>%1 blockiert</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Freigabe</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::SelectionPanel</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Connect them all</source>
        <translation>Alle verbinden</translation>
    </message>
    <message>
        <source>Choose a recipient</source>
        <translation>Empfänger wählen</translation>
    </message>
    <message>
        <source>Add an edge to</source>
        <translation>Kante hinzufügen zu</translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n Kante</numerusform>
            <numerusform>%n Kanten</numerusform>
        </translation>
    </message>
    <message>
        <source>Select an edge or a node to change it. Shift and a drag select several.</source>
        <translation>Wählen Sie eine Kante oder einen Knoten zum Ändern. Ziehen mit Umschalt wählt mehrere.</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>A posture applies to every selected edge.</source>
        <translation>Ein Modus gilt für alle ausgewählten Kanten.</translation>
    </message>
    <message>
        <source>Select the opposite edge</source>
        <translation>Gegenkante wählen</translation>
    </message>
    <message>
        <source>Add the opposite edge</source>
        <translation>Gegenkante hinzufügen</translation>
    </message>
    <message>
        <source>Drag one to move them all.</source>
        <translation>Ziehen Sie einen, um alle zu verschieben.</translation>
    </message>
    <message>
        <source>What you write to %1</source>
        <translation>Jede Nachricht von Ihnen an %1</translation>
    </message>
    <message>
        <source>What %1 writes to you</source>
        <translation>Jede Nachricht von %1 an Sie</translation>
    </message>
    <message>
        <source>Mail from other Teams to %1</source>
        <translation>Mail anderer Teams an %1</translation>
    </message>
    <message>
        <source>Mail from %1 to other Teams</source>
        <translation>Mail von %1 an andere Teams</translation>
    </message>
    <message>
        <source>Mail from %1 to %2</source>
        <translation>Mail von %1 an %2</translation>
    </message>
    <message>
        <source>%1 is blocked. Choose a posture to add the edge.</source>
        <translation>%1 wird blockiert. Wählen Sie einen Modus, um die Kante hinzuzufügen.</translation>
    </message>
    <message>
        <source>%1 passes at once.</source>
        <translation>%1 kommt sofort durch.</translation>
    </message>
    <message>
        <source>%1 waits until you approve it.</source>
        <translation>%1 wartet auf Ihre Freigabe.</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>Warten auf den Dienst…</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::SlotPanel</name>
    <message>
        <source>Agent template</source>
        <translation>Agentenvorlage</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Denktiefe</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (fehlt)</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>Default: chosen at spawn</source>
        <translation>Standard: beim Erzeugen gewählt</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::SpawnPage</name>
    <message>
        <source>New Team</source>
        <translation>Neues Team</translation>
    </message>
    <message>
        <source>Add to a Team</source>
        <translation>Zu einem Team hinzufügen</translation>
    </message>
    <message>
        <source>Checkout</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Each Agent template&apos;s own</source>
        <translation>Das der jeweiligen Agentenvorlage</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Teamname</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Model, where a slot names none</source>
        <translation>Modell, wo ein Platz keines nennt</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Name the Team to see what will be made.</source>
        <translation>Benennen Sie das Team, um zu sehen, was entsteht.</translation>
    </message>
    <message>
        <source>There is no Team to add to.</source>
        <translation>Es gibt kein Team zum Ergänzen.</translation>
    </message>
    <message>
        <source>Revision %1 makes the Team “%2” with %3 and %4.</source>
        <translation>Revision %1 erzeugt das Team „%2“: %3 und %4.</translation>
    </message>
    <message>
        <source>Revision %1 adds %3 and %4 to the Team “%2”.</source>
        <translation>Revision %1 ergänzt das Team „%2“: %3 und %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n Agent(s)</source>
        <translation>
            <numerusform>%n Agent</numerusform>
            <numerusform>%n Agenten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n Kante</numerusform>
            <numerusform>%n Kanten</numerusform>
        </translation>
    </message>
    <message>
        <source>No edge joins them to its present members.</source>
        <translation>Keine Kante verbindet sie mit den bisherigen Mitgliedern.</translation>
    </message>
    <message>
        <source>%1 (approval)</source>
        <translation>%1 (Freigabe)</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>Writes to %1. Hears from %2.</source>
        <translation>Empfänger: %1. Absender: %2.</translation>
    </message>
    <message>
        <source>Spawning…</source>
        <translation>Wird erzeugt…</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Toolbar</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Strg+Z</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Strg+Umschalt+Z</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::WarningsPanel</name>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>None. Everyone can be reached and can reply, and nothing crosses to or from the outside unchecked.</source>
        <translation>Keine. Alle sind erreichbar und können antworten, und nichts gelangt ungeprüft nach außen oder herein.</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>you</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>%1 → %2 has no approval</source>
        <translation>%1 → %2 ist ohne Freigabe</translation>
    </message>
    <message>
        <source>Nobody can reach %1</source>
        <translation>Niemand kann %1 erreichen</translation>
    </message>
    <message>
        <source>No path leads to it from you or the outside.</source>
        <translation>Von Ihnen oder von außen führt kein Weg dorthin.</translation>
    </message>
    <message>
        <source>%1 cannot reply to %2</source>
        <translation>Keine Antwort möglich: %1 → %2</translation>
    </message>
    <message>
        <source>There is no edge in that direction.</source>
        <translation>In dieser Richtung gibt es keine Kante.</translation>
    </message>
    <message>
        <source>Mail from other Teams wakes it unchecked.</source>
        <translation>Mail anderer Teams weckt ihn ungeprüft.</translation>
    </message>
    <message>
        <source>Its mail leaves the Team unchecked.</source>
        <translation>Seine Mail verlässt das Team ungeprüft.</translation>
    </message>
    <message>
        <source>Require approval</source>
        <translation>Freigabe verlangen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Words</name>
    <message>
        <source>Import a Team Template</source>
        <translation>Teamvorlage importieren</translation>
    </message>
    <message>
        <source>It makes the new Team Template “%1”.</source>
        <translation>Daraus entsteht die neue Teamvorlage „%1“.</translation>
    </message>
    <message>
        <source>It becomes revision %1 of “%2”.</source>
        <translation>Daraus wird Revision %1 von „%2“.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>JSON files (*.json);;All files (*)</source>
        <translation>JSON-Dateien (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 is no plain file of at most 4 MiB. Choose one that Bazilion exported.</source>
        <translation>%1 ist keine gewöhnliche Datei von höchstens 4 MiB. Wählen Sie eine, die Bazilion exportiert hat.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Choose another file.</source>
        <translation>%1 kann nicht gelesen werden: %2. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>Changed from %1 to %2</source>
        <translation>Von %1 zu %2 geändert</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>No edge</source>
        <translation>Keine Kante</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Approval required</source>
        <translation>Freigabe nötig</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Keine Unterschiede</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>%1 weitere…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of a roster</comment>
        <translation>Reihenfolge</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The desktop app of Bazilion.</source>
        <translation>Die Desktop-App von Bazilion.</translation>
    </message>
    <message>
        <source>Start in the tray, without a window.</source>
        <translation>Im Tray starten, ohne Fenster.</translation>
    </message>
    <message>
        <source>The page to open, such as /agents/coder or /approvals.</source>
        <translation>Die zu öffnende Seite, etwa /agents/coder oder /approvals.</translation>
    </message>
</context>
</TS>
