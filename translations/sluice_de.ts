<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
    <extra-origin>Model-translated; no native speaker has reviewed it.</extra-origin>
<context>
    <name>Sluice</name>
    <message>
        <source>      %1</source>
        <translation>      %1</translation>
    </message>
    <message>
        <source>      %1/%2: %3</source>
        <translation>      %1/%2: %3</translation>
    </message>
    <message>
        <source>    actual    %1</source>
        <translation>    erhalten  %1</translation>
    </message>
    <message>
        <source>    expected  %1</source>
        <translation>    erwartet  %1</translation>
    </message>
    <message>
        <source>  %1</source>
        <translation>  %1</translation>
    </message>
    <message>
        <source>  %1  %2  %3</source>
        <translation>  %1  %2  %3</translation>
    </message>
    <message>
        <source>  %1 = %2</source>
        <translation>  %1 = %2</translation>
    </message>
    <message>
        <source>  %1 [%2]</source>
        <translation>  %1 [%2]</translation>
    </message>
    <message>
        <source>  %1 at &apos;%2&apos;: %3</source>
        <translation>  %1 bei „%2“: %3</translation>
    </message>
    <message>
        <source>  95th percentile</source>
        <translation>  95. Perzentil</translation>
    </message>
    <message>
        <source>  mean</source>
        <translation>  Mittelwert</translation>
    </message>
    <message>
        <source>  median</source>
        <translation>  Median</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>&quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a secret. Put it in an environment variable, and give that variable&apos;s name as &quot;passwordEnv&quot; or &quot;tokenEnv&quot;.</source>
        <translation>&quot;%1&quot; enthält ein Geheimnis. Legen Sie es in eine Umgebungsvariable, und geben Sie deren Namen als &quot;passwordEnv&quot; oder &quot;tokenEnv&quot; an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here.</source>
        <translation>&quot;%1&quot; fehlt hier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>&quot;%1&quot; fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be &quot;%2&quot; or &quot;%3&quot;, not %4.</source>
        <translation>&quot;%1&quot; muss &quot;%2&quot; oder &quot;%3&quot; sein, nicht %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3.</source>
        <translation>&quot;%1&quot; muss %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; muss %2 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a GUID, not %2.</source>
        <translation>&quot;%1&quot; muss eine GUID sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, in square brackets.</source>
        <translation>&quot;%1&quot; muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2, not %3.</source>
        <translation>&quot;%1&quot; muss eine ganze Zahl ab %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number.</source>
        <translation>&quot;%1&quot; muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, in quotes.</source>
        <translation>&quot;%1&quot; muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;*&quot; cannot be added up. Name the fields to add.</source>
        <translation>&quot;*&quot; lässt sich nicht summieren. Nennen Sie die zu summierenden Felder.</translation>
    </message>
    <message>
        <source>&quot;advance&quot; takes a duration such as PT2H, not %1.</source>
        <translation>&quot;advance&quot; nimmt eine Dauer wie PT2H, nicht %1.</translation>
    </message>
    <message>
        <source>&quot;cancel&quot; takes the number of a process.</source>
        <translation>&quot;cancel&quot; nimmt die Nummer eines Prozesses.</translation>
    </message>
    <message>
        <source>&quot;nth&quot; is %1, but &apos;%2&apos; has only %3.</source>
        <translation>&quot;nth&quot; ist %1, aber „%2“ hat nur %3.</translation>
    </message>
    <message>
        <source>&quot;start&quot; takes a record, or a list of records.</source>
        <translation>&quot;start&quot; nimmt einen Datensatz oder eine Liste von Datensätzen.</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>%1 % of %2</source>
        <translation>%1 % von %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>parts of a duration</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>%1 (&quot;%2&quot;)</source>
        <translation>%1 („%2“)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (und %n weiterer)</numerusform>
            <numerusform>%1 (und %n weitere)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1 (nicht verbunden)</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (unbekannt)</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 It had begun, so the target has either all of its rows or none.</source>
        <translation>%1 Er hatte begonnen, daher hat das Ziel entweder alle seine Zeilen oder keine.</translation>
    </message>
    <message>
        <source>%1 The run then goes on waiting, and may never end.</source>
        <translation>%1 Der Lauf wartet dann weiter und endet vielleicht nie.</translation>
    </message>
    <message>
        <source>%1 Use &apos;sluice test&apos; or the debugger.</source>
        <translation>%1 Verwenden Sie „sluice test“ oder den Debugger.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be put in order.</source>
        <translation>%1 und %2 lassen sich nicht ordnen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more are stuck.</source>
        <translation>
            <numerusform>%1 und %Ln weiterer sind blockiert.</numerusform>
            <numerusform>%1 und %Ln weitere sind blockiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n mehr</numerusform>
            <numerusform>%1 und %n mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are not all flows that leave &apos;%2&apos;.</source>
        <translation>Nicht alle von %1 sind Flüsse, die von „%2“ ausgehen.</translation>
    </message>
    <message>
        <source>%1 at %2. %3.</source>
        <translation>%1 bei %2. %3.</translation>
    </message>
    <message>
        <source>%1 at &apos;%2&apos;: %3</source>
        <translation>%1 bei „%2“: %3</translation>
    </message>
    <message>
        <source>%1 can be used only with %2.</source>
        <translation>%1 geht nur zusammen mit %2.</translation>
    </message>
    <message>
        <source>%1 cannot be divided by zero.</source>
        <translation>%1 lässt sich nicht durch null teilen.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a header.</source>
        <translation>%1 kann nicht der Name eines Headers sein.</translation>
    </message>
    <message>
        <source>%1 cannot be used with %2.</source>
        <translation>%1 lässt sich nicht mit %2 kombinieren.</translation>
    </message>
    <message>
        <source>%1 cannot run in Sluice, so this event never fires.</source>
        <translation>%1 kann in Sluice nicht laufen, daher löst dieses Ereignis nie aus.</translation>
    </message>
    <message>
        <source>%1 cannot run in Sluice. A token that comes here fails.</source>
        <translation>%1 kann in Sluice nicht laufen. Ein Token, das hierher kommt, schlägt fehl.</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 ändert sich</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 T</translation>
    </message>
    <message>
        <source>%1 d %2</source>
        <translation>%1 T %2</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 T %2 h</translation>
    </message>
    <message>
        <source>%1 does not say its century. Save the dates with years of four digits.</source>
        <translation>%1 nennt sein Jahrhundert nicht. Speichern Sie die Datumsangaben mit vierstelligen Jahren.</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 has an incident</source>
        <translation>%1 hat eine Störung</translation>
    </message>
    <message>
        <source>%1 has changed or is gone, so these are only the records that the run stored.</source>
        <translation>%1 wurde geändert oder fehlt, daher sind dies nur die Datensätze, die der Lauf gespeichert hat.</translation>
    </message>
    <message>
        <source>%1 has no row with %2</source>
        <translation>%1 hat keine Zeile mit %2</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 hat keinen Wert</translation>
    </message>
    <message>
        <source>%1 has the results now: %2.</source>
        <translation>%1 enthält jetzt die Ergebnisse: %2.</translation>
    </message>
    <message>
        <source>%1 hit a breakpoint</source>
        <translation>%1 steht an einem Haltepunkt</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 in the column &apos;%2&apos;: %3</source>
        <translation>%1 in der Spalte „%2“: %3</translation>
    </message>
    <message>
        <source>%1 in the filter: %2</source>
        <translation>%1 im Filter: %2</translation>
    </message>
    <message>
        <source>%1 in the form of &apos;%2&apos;</source>
        <translation>%1 im Formular von „%2“</translation>
    </message>
    <message>
        <source>%1 in, %2 back</source>
        <translation>%1 hin, %2 zurück</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>%1 hinein, %2 hinaus</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 ist %2, nicht %3</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 bedeutet %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 is made from a row count, and on Hadoop every count is 0.</source>
        <translation>%1 entsteht aus einer Zeilenzahl, und auf Hadoop ist jede davon 0.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>%1 ist an der Reihe</translation>
    </message>
    <message>
        <source>%1 is not %2.</source>
        <translation>%1 ist nicht %2.</translation>
    </message>
    <message>
        <source>%1 is not a URL that begins with http:// or https://. Values in {{ }} are encoded, so they cannot give that beginning.</source>
        <translation>%1 ist keine URL, die mit http:// oder https:// beginnt. Werte in {{ }} werden kodiert und können diesen Anfang daher nicht liefern.</translation>
    </message>
    <message>
        <source>%1 is not a list of mail addresses, separated by commas.</source>
        <translation>%1 ist keine durch Kommas getrennte Liste von E-Mail-Adressen.</translation>
    </message>
    <message>
        <source>%1 is not a marker for this kind of node.</source>
        <translation>%1 ist keine Markierung für diese Art von Knoten.</translation>
    </message>
    <message>
        <source>%1 is not a node that it can sit on.</source>
        <translation>%1 ist kein Knoten, auf dem das Ereignis sitzen kann.</translation>
    </message>
    <message>
        <source>%1 is not a regular expression: %2.</source>
        <translation>%1 ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>%1 is not an HTTP method.</source>
        <translation>%1 ist keine HTTP-Methode.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 muss angegeben werden.</translation>
    </message>
    <message>
        <source>%1 is stuck.</source>
        <translation>%1 ist blockiert.</translation>
    </message>
    <message>
        <source>%1 keeps its value. %2</source>
        <translation>%1 behält seinen Wert. %2</translation>
    </message>
    <message>
        <source>%1 may have the day or the month first. Save the dates as year-month-day.</source>
        <translation>Bei %1 kann der Tag oder der Monat vorn stehen. Speichern Sie die Daten als Jahr-Monat-Tag.</translation>
    </message>
    <message>
        <source>%1 may have the day or the month first. Say which with %2.</source>
        <translation>In %1 kann der Tag oder der Monat vorn stehen. Legen Sie es mit %2 fest.</translation>
    </message>
    <message>
        <source>%1 may not answer this task.</source>
        <translation>%1 darf diese Aufgabe nicht beantworten.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3.</source>
        <translation>%1 muss %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>%1 must have exactly one of %2.</source>
        <translation>%1 muss genau eines von %2 haben.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>%1 von %2 bestanden</translation>
    </message>
    <message>
        <source>%1 of %2 ways taken</source>
        <translation>%1 von %2 Wegen genommen</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln records ended, in %2.</source>
        <translation>
            <numerusform>Beendet: %1 von %Ln Datensatz, in %2.</numerusform>
            <numerusform>Beendet: %1 von %Ln Datensätzen, in %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the PostgreSQL server %2</source>
        <translation>%1 auf dem PostgreSQL-Server %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed</source>
        <translation>%1 bestanden, %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>%1 should be %2, but is %3.</source>
        <translation>%1 sollte %2 sein, ist aber %3.</translation>
    </message>
    <message>
        <source>%1 was dropped.</source>
        <translation>%1 wurde verworfen.</translation>
    </message>
    <message>
        <source>%1 was not found. Put it on PATH, or give its path as the Spark connection&apos;s &quot;program&quot;.</source>
        <translation>%1 wurde nicht gefunden. Nehmen Sie es in PATH auf, oder geben Sie seinen Pfad als &quot;program&quot; der Spark-Verbindung an.</translation>
    </message>
    <message>
        <source>%1 will be replaced.</source>
        <translation>%1 wird ersetzt.</translation>
    </message>
    <message>
        <source>%1 with %2 gives %3</source>
        <translation>%1 mit %2 ergibt %3</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 von %3</translation>
    </message>
    <message>
        <source>%1 · v%2</source>
        <translation>%1 · v%2</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>%1 →</source>
        <translation>%1 →</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%1 % von %2</translation>
    </message>
    <message>
        <source>%1(%2): %3</source>
        <translation>%1(%2): %3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n jobs running</source>
        <translation>
            <numerusform>%1, %n Job läuft</numerusform>
            <numerusform>%1, %n Jobs laufen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, und %2</translation>
    </message>
    <message>
        <source>%1, and no token can come from there.</source>
        <translation>%1, und von dort kann kein Token kommen.</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, unter %2</translation>
    </message>
    <message>
        <source>%1, but &apos;%2&apos; sent the token to &apos;%3&apos; in step %4.</source>
        <translation>%1, aber „%2“ schickte das Token in Schritt %4 zu „%3“.</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>%1, for example when %2.</source>
        <translation>%1, zum Beispiel bei %2.</translation>
    </message>
    <message>
        <source>%1, for some data.</source>
        <translation>%1, bei manchen Daten.</translation>
    </message>
    <message>
        <source>%1, if any</source>
        <translation>%1, falls vorhanden</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>%1, of the library %2</source>
        <translation>%1, aus der Bibliothek %2</translation>
    </message>
    <message>
        <source>%1, step %L2</source>
        <translation>%1, Schritt %L2</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, Version %2</translation>
    </message>
    <message>
        <source>%1, which waits in its turn.</source>
        <translation>%1, das seinerseits wartet.</translation>
    </message>
    <message>
        <source>%1, with the secret in the variable %2</source>
        <translation>%1, mit dem Geheimnis in der Variablen %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>%1. No data was found that leads there.</source>
        <translation>%1. Es wurden keine Daten gefunden, die dorthin führen.</translation>
    </message>
    <message>
        <source>%1. See its &quot;sslMode&quot; and &quot;caFile&quot;.</source>
        <translation>%1. Prüfen Sie &quot;sslMode&quot; und &quot;caFile&quot;.</translation>
    </message>
    <message>
        <source>%1. That takes an order of events that ordinary runs may never have.</source>
        <translation>%1. Dazu braucht es eine Abfolge von Ereignissen, die in gewöhnlichen Läufen vielleicht nie vorkommt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2, was %3</source>
        <translation>%1: %2, vorher %3</translation>
    </message>
    <message>
        <source>%1: %2: %3 [%4]</source>
        <translation>%1: %2: %3 [%4]</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number in the range that it takes.</source>
        <translation>%1: „%2“ ist keine Zahl im zulässigen Bereich.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a value that it takes.</source>
        <translation>%1: „%2“ ist kein zulässiger Wert.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not one of %3.</source>
        <translation>%1: „%2“ ist keiner der Werte %3.</translation>
    </message>
    <message>
        <source>%1: Give at least %2.</source>
        <translation>%1: Geben Sie mindestens %2 an.</translation>
    </message>
    <message>
        <source>%1: Give at most %2.</source>
        <translation>%1: Geben Sie höchstens %2 an.</translation>
    </message>
    <message>
        <source>%1: Line %2 holds the totals, and is left out.</source>
        <translation>%1: Zeile %2 enthält die Summen und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1: The header is taken to be line %2.</source>
        <translation>%1: Zeile %2 gilt als Kopfzeile.</translation>
    </message>
    <message>
        <source>%1: awaited</source>
        <translation>%1: erwartet</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: nein</translation>
    </message>
    <message>
        <source>%1: not reached</source>
        <translation>%1: nicht erreicht</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: Warnung: %2</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: ja</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>%L1–%L2 of %L3</source>
        <translation>%L1–%L2 von %L3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>%Ln Ebene</numerusform>
            <numerusform>%Ln Ebenen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln weiterer</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more had a drop.</source>
        <translation>
            <numerusform>Bei %Ln weiteren wurde etwas verworfen.</numerusform>
            <numerusform>Bei %Ln weiteren wurde etwas verworfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln records</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln records in flight</source>
        <translation>
            <numerusform>%Ln Datensatz unterwegs</numerusform>
            <numerusform>%Ln Datensätze unterwegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenarios fail</source>
        <translation>
            <numerusform>%Ln Szenario schlägt fehl</numerusform>
            <numerusform>%Ln Szenarien schlagen fehl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln Token</numerusform>
            <numerusform>%Ln Token</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n branches running</source>
        <translation>
            <numerusform>%n Zweig läuft</numerusform>
            <numerusform>%n Zweige laufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n abgebrochen</numerusform>
            <numerusform>%n abgebrochen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n completed</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n fertig</numerusform>
            <numerusform>%n fertig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n differences. Where nodes are drawn does not count.</source>
        <translation>
            <numerusform>%n Unterschied. Die Lage der Knoten zählt nicht.</numerusform>
            <numerusform>%n Unterschiede. Die Lage der Knoten zählt nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dropped</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n verworfen</numerusform>
            <numerusform>%n verworfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n fehlgeschlagen</numerusform>
            <numerusform>%n fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n findings</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flows</source>
        <translation>
            <numerusform>%n Fluss</numerusform>
            <numerusform>%n Flüsse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hours</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items to run</source>
        <translation>
            <numerusform>Noch %n Element</numerusform>
            <numerusform>Noch %n Elemente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minutes</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%n Monat</numerusform>
            <numerusform>%n Monate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new fields.</source>
        <translation>
            <numerusform>%n neues Feld.</numerusform>
            <numerusform>%n neue Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its %1 branches ended before they reached it.</source>
        <translation>
            <numerusform>%n der %1 Zweige endete, bevor er hier ankam.</numerusform>
            <numerusform>%n der %1 Zweige endeten, bevor sie hier ankamen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its %1 items have ended.</source>
        <translation>
            <numerusform>%n der %1 Elemente ist beendet.</numerusform>
            <numerusform>%n der %1 Elemente sind beendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records came in</source>
        <translation>
            <numerusform>%n Datensatz ist eingegangen</numerusform>
            <numerusform>%n Datensätze sind eingegangen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records done, %1 % of the input read</source>
        <translation>
            <numerusform>%n Datensatz fertig, %1 % der Eingabe gelesen</numerusform>
            <numerusform>%n Datensätze fertig, %1 % der Eingabe gelesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records have been pruned, so their rows are as the run left them.</source>
        <translation>
            <numerusform>%n Datensatz wurde bereinigt, daher steht seine Zeile so da, wie der Lauf sie hinterließ.</numerusform>
            <numerusform>%n Datensätze wurden bereinigt, daher stehen ihre Zeilen so da, wie der Lauf sie hinterließ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records stay in %1, as run %2. To see them: sluice queue list --run %2%3</source>
        <translation>
            <numerusform>%n Datensatz bleibt in %1, als Lauf %2. Anzeigen mit: sluice queue list --run %2%3</numerusform>
            <numerusform>%n Datensätze bleiben in %1, als Lauf %2. Anzeigen mit: sluice queue list --run %2%3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rules</source>
        <translation>
            <numerusform>%n Regel</numerusform>
            <numerusform>%n Regeln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n ausgewählt</numerusform>
            <numerusform>%n ausgewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stuck</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n blockiert</numerusform>
            <numerusform>%n blockiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n usages. Double-click one to go there.</source>
        <translation>
            <numerusform>%n Verwendung. Ein Doppelklick führt dorthin.</numerusform>
            <numerusform>%n Verwendungen. Ein Doppelklick führt dorthin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n wartend</numerusform>
            <numerusform>%n wartend</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings are muted.</source>
        <translation>
            <numerusform>%n Warnung ist stummgeschaltet.</numerusform>
            <numerusform>%n Warnungen sind stummgeschaltet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weeks</source>
        <translation>
            <numerusform>%n Woche</numerusform>
            <numerusform>%n Wochen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n Jahr</numerusform>
            <numerusform>%n Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About Sluice</source>
        <translation>Über &amp;Sluice</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Add records…</source>
        <translation>Datensätze hinzu&amp;fügen…</translation>
    </message>
    <message>
        <source>&amp;Add workflow</source>
        <translation>W&amp;orkflow hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>A&amp;usrichten</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <source>&amp;Canvas</source>
        <translation>&amp;Zeichenfläche</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>&amp;Diese Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>&amp;Projekt schließen</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>&amp;Collapse scope</source>
        <translation>&amp;Bereich zuklappen</translation>
    </message>
    <message>
        <source>&amp;Configure the process…</source>
        <translation>&amp;Prozess konfigurieren…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>Deb&amp;uggen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Edit the mocks…</source>
        <translation>M&amp;ocks bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Expand scope</source>
        <translation>&amp;Bereich aufklappen</translation>
    </message>
    <message>
        <source>&amp;Export picture…</source>
        <translation>B&amp;ild exportieren…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Find a command or node…</source>
        <translation>Be&amp;fehl oder Knoten suchen…</translation>
    </message>
    <message>
        <source>&amp;Gateway profile wizard…</source>
        <translation>&amp;Assistent für Gateway-Profile…</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Help on the selection</source>
        <translation>&amp;Hilfe zur Auswahl</translation>
    </message>
    <message>
        <source>&amp;Inline sub-workflow</source>
        <translation>&amp;Sub-Workflow einbetten</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Libraries…</source>
        <translation>B&amp;ibliotheken…</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>H&amp;andbuch</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>Ü&amp;bersichtskarte</translation>
    </message>
    <message>
        <source>&amp;Name of the new workflow:</source>
        <translation>&amp;Name des neuen Workflows:</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;New scenario…</source>
        <translation>&amp;Neues Szenario…</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>&amp;Palette</source>
        <translation>&amp;Palette</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panels</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Profiles…</source>
        <translation>P&amp;rofile…</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>&amp;Queue manager</source>
        <translation>&amp;Queue-Manager</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>&amp;Repository</translation>
    </message>
    <message>
        <source>&amp;Reset bends</source>
        <translation>&amp;Knicke zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Aus&amp;führen</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>&amp;Ausführen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Snap to grid</source>
        <translation>&amp;Am Raster ausrichten</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Tables…</source>
        <translation>&amp;Tabellen…</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Tidy</source>
        <translation>&amp;Aufräumen</translation>
    </message>
    <message>
        <source>&amp;Toggle breakpoint</source>
        <translation>Ha&amp;ltepunkt umschalten</translation>
    </message>
    <message>
        <source>&amp;Variables…</source>
        <translation>&amp;Variablen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Withdraw consent to live jobs</source>
        <translation>&amp;Erlaubnis für echte Jobs zurückziehen</translation>
    </message>
    <message>
        <source>&apos;%1&apos;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; both write %3, and &apos;%4&apos; fails if the values differ.</source>
        <translation>„%1“ und „%2“ schreiben beide %3, und „%4“ schlägt fehl, wenn die Werte abweichen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; run side by side and both write %3, so the slower one wins.</source>
        <translation>„%1“ und „%2“ laufen nebeneinander und schreiben beide %3, daher gewinnt der langsamere Knoten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; asks where to go. Choose from: %2.</source>
        <translation>„%1“ fragt nach dem Weg. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can drop %2</source>
        <translation>„%1“ kann %2 verwerfen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can interrupt &apos;%2&apos;</source>
        <translation>„%1“ kann „%2“ unterbrechen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can send %2 to &apos;%3&apos; instead</source>
        <translation>„%1“ kann %2 stattdessen zu „%3“ schicken</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can send two tokens to &apos;%2&apos; at once, so what follows runs twice.</source>
        <translation>„%1“ kann zwei Token zugleich zu „%2“ schicken, sodass alles Weitere doppelt läuft.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot leave by %2 flows.</source>
        <translation>„%1“ lässt sich nicht über %2 Flüsse verlassen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be %2 or %3.</source>
        <translation>„%1“ könnte %2 oder %3 sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; from process %2</source>
        <translation>„%1“ von Prozess %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; from process %2, with the key %3</source>
        <translation>„%1“ von Prozess %2, mit dem Schlüssel %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no node &apos;%2&apos; at which a call can begin.</source>
        <translation>„%1“ hat keinen Knoten „%2“, an dem ein Aufruf beginnen kann.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no well-defined end: no path leads from &apos;%2&apos; to an end event.</source>
        <translation>„%1“ hat kein klares Ende: Kein Pfad führt von „%2“ zu einem Endereignis.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a token that nothing can release.</source>
        <translation>„%1“ hält ein Token fest, das nichts freigeben kann.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in &apos;%2&apos;</source>
        <translation>„%1“ in „%2“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in &apos;%2&apos; cannot run: %3</source>
        <translation>„%1“ in „%2“ kann nicht laufen: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is due: %2</source>
        <translation>„%1“ ist fällig: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a job or a table, so it cannot be mocked.</source>
        <translation>„%1“ ist weder Job noch Tabelle und lässt sich daher nicht mocken.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a start event of the workflow.</source>
        <translation>„%1“ ist kein Startereignis des Workflows.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a timer, message or signal to wait for.</source>
        <translation>„%1“ ist weder Timer noch Nachricht noch Signal, auf das sich warten ließe.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the id of a process, such as 17, or 3:17 for the one of run 3.</source>
        <translation>„%1“ ist keine Prozess-ID wie 17, oder 3:17 für den aus Lauf 3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is open only to %2.</source>
        <translation>„%1“ ist nur für %2 zugänglich.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is tried again: %2</source>
        <translation>„%1“ wird erneut versucht: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; need not take every flow that leads there</source>
        <translation>„%1“ nimmt nicht unbedingt jeden Fluss, der dorthin führt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a token on each of its %2 inputs, and has %3.</source>
        <translation>„%1“ braucht an jedem seiner %2 Eingänge ein Token und hat %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs all %2 branches of this record, and has %3. Other records do not wait for it.</source>
        <translation>„%1“ braucht alle %2 Zweige dieses Datensatzes und hat %3. Andere Datensätze warten nicht darauf.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reads %2 after &apos;%3&apos; wrote it, but all items share that variable, so it may hold another item&apos;s value. Write a field in its place.</source>
        <translation>„%1“ liest %2, nachdem „%3“ es geschrieben hat, aber alle Elemente teilen diese Variable, sie kann also den Wert eines anderen Elements enthalten. Schreiben Sie stattdessen ein Feld.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reads %2, a lookup that only &apos;%3&apos; can see. Copy what is needed to the record, under that gateway&apos;s Writes.</source>
        <translation>„%1“ liest %2, ein Lookup, das nur „%3“ sieht. Kopieren Sie das Nötige unter „Schreibt“ dieses Gateways in den Datensatz.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for &apos;%2&apos;</source>
        <translation>„%1“ wartet auf „%2“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for &apos;%2&apos;, but %3</source>
        <translation>„%1“ wartet auf „%2“, aber %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for a choice</source>
        <translation>„%1“ wartet auf eine Wahl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for a person</source>
        <translation>„%1“ wartet auf eine Person</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for as long as a token can still come to an empty input.</source>
        <translation>„%1“ wartet, solange noch ein Token zu einem leeren Eingang kommen kann.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for its condition</source>
        <translation>„%1“ wartet auf seine Bedingung</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for its job</source>
        <translation>„%1“ wartet auf seinen Job</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for other branches</source>
        <translation>„%1“ wartet auf andere Zweige</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for the message &apos;%2&apos;</source>
        <translation>„%1“ wartet auf die Nachricht „%2“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for the message &apos;%2&apos; with the key %3</source>
        <translation>„%1“ wartet auf die Nachricht „%2“ mit dem Schlüssel %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for the signal &apos;%2&apos;</source>
        <translation>„%1“ wartet auf das Signal „%2“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for the team &apos;%2&apos;</source>
        <translation>„%1“ wartet auf das Team „%2“</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; was checked firing up to %n times. If it fires more often, a join that it leads to may stick.</source>
        <translation>
            <numerusform>„%1“ wurde mit bis zu %n Auslösung geprüft. Löst es öfter aus, kann eine Zusammenführung, zu der es führt, blockieren.</numerusform>
            <numerusform>„%1“ wurde mit bis zu %n Auslösungen geprüft. Löst es öfter aus, kann eine Zusammenführung, zu der es führt, blockieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; was checked with up to %n items. With more, a join that they lead to may stick.</source>
        <translation>
            <numerusform>„%1“ wurde mit bis zu %n Element geprüft. Bei mehr kann eine Zusammenführung, zu der sie führen, blockieren.</numerusform>
            <numerusform>„%1“ wurde mit bis zu %n Elementen geprüft. Bei mehr kann eine Zusammenführung, zu der sie führen, blockieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; was sent</source>
        <translation>„%1“ wurde gesendet</translation>
    </message>
    <message>
        <source>&apos;%1&apos; writes %2 for each item, and merging fails if the values differ.</source>
        <translation>„%1“ schreibt %2 für jedes Element, und das Zusammenführen schlägt fehl, wenn die Werte abweichen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos;: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>+ takes two numbers or two texts, not %1 and %2. concat joins anything.</source>
        <translation>+ nimmt zwei Zahlen oder zwei Texte, nicht %1 und %2. concat verbindet alles.</translation>
    </message>
    <message>
        <source>--export needs one project.</source>
        <translation>--export braucht genau ein Projekt.</translation>
    </message>
    <message>
        <source>0×</source>
        <translation>0×</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95. Perzentil</translation>
    </message>
    <message>
        <source>&lt;%1&gt; lacks &lt;%2&gt;, which BPMN&apos;s schema requires.</source>
        <translation>In &lt;%1&gt; fehlt &lt;%2&gt;, das das BPMN-Schema verlangt.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; lacks the attribute &quot;%2&quot;, which BPMN&apos;s schema requires.</source>
        <translation>&lt;%1&gt; fehlt das Attribut &quot;%2&quot;, das das BPMN-Schema verlangt.</translation>
    </message>
    <message>
        <source>A</source>
        <extracomment>The letter on an asynchronous connector.</extracomment>
        <translation>A</translation>
    </message>
    <message>
        <source>A .csv, .json or .jsonl file; by default standard output</source>
        <translation>Eine .csv-, .json- oder .jsonl-Datei; sonst die Standardausgabe</translation>
    </message>
    <message>
        <source>A .sluice or .bpmn file</source>
        <translation>Eine .sluice- oder .bpmn-Datei</translation>
    </message>
    <message>
        <source>A .sluice or .bpmn file.</source>
        <translation>Eine .sluice- oder .bpmn-Datei.</translation>
    </message>
    <message>
        <source>A JSON list, in place of the project&apos;s own</source>
        <translation>Eine JSON-Liste, anstelle der des Projekts</translation>
    </message>
    <message>
        <source>A band that shows who does what.</source>
        <translation>Ein Streifen, der zeigt, wer was tut.</translation>
    </message>
    <message>
        <source>A boundary event moves alone, or with its activity.</source>
        <translation>Ein Randereignis wird allein oder mit seiner Aktivität verschoben.</translation>
    </message>
    <message>
        <source>A boundary event sits on the edge of a task, a connector or a scope.</source>
        <translation>Ein Randereignis sitzt auf dem Rand einer Aufgabe, eines Konnektors oder eines Bereichs.</translation>
    </message>
    <message>
        <source>A branch of &apos;%1&apos; can end before it reaches &apos;%2&apos;, which then fails.</source>
        <translation>Ein Zweig von „%1“ kann enden, bevor er „%2“ erreicht, das dann fehlschlägt.</translation>
    </message>
    <message>
        <source>A business rule</source>
        <translation>Eine Geschäftsregel</translation>
    </message>
    <message>
        <source>A call to a process that is not in the project</source>
        <translation>Ein Aufruf eines Prozesses außerhalb des Projekts</translation>
    </message>
    <message>
        <source>A change here applies to all of them.</source>
        <translation>Eine Änderung hier gilt für alle.</translation>
    </message>
    <message>
        <source>A column _arrival, in seconds or as a date, says when each record arrives.</source>
        <translation>Eine Spalte _arrival, in Sekunden oder als Datum, gibt an, wann jeder Datensatz ankommt.</translation>
    </message>
    <message>
        <source>A comment for those who read the diagram.</source>
        <translation>Ein Kommentar für alle, die das Diagramm lesen.</translation>
    </message>
    <message>
        <source>A complex gateway</source>
        <translation>Ein komplexes Gateway</translation>
    </message>
    <message>
        <source>A connection says where a database or service is. Add one, and choose it in the tasks and tables that use it.</source>
        <translation>Eine Verbindung sagt, wo eine Datenbank oder ein Dienst liegt. Fügen Sie eine hinzu, und wählen Sie sie in den Aufgaben und Tabellen, die sie nutzen.</translation>
    </message>
    <message>
        <source>A connector that calls “%1”</source>
        <translation>Ein Konnektor, der „%1“ aufruft</translation>
    </message>
    <message>
        <source>A copy of “%1” from “%2”</source>
        <translation>Eine Kopie von „%1“ aus „%2“</translation>
    </message>
    <message>
        <source>A count, for the items 1, 2, 3…</source>
        <translation>Eine Anzahl, für die Elemente 1, 2, 3…</translation>
    </message>
    <message>
        <source>A database table.</source>
        <translation>Eine Datenbanktabelle.</translation>
    </message>
    <message>
        <source>A database, in place of a file.</source>
        <translation>Eine Datenbank, anstelle einer Datei.</translation>
    </message>
    <message>
        <source>A date, such as 2030-01-31T09:00 or {{ due }}.</source>
        <translation>Ein Datum wie 2030-01-31T09:00 oder {{ due }}.</translation>
    </message>
    <message>
        <source>A duration, such as PT2H or P{{ days }}D.</source>
        <translation>Eine Dauer wie PT2H oder P{{ days }}D.</translation>
    </message>
    <message>
        <source>A failure in the callee is an incident here too.</source>
        <translation>Ein Fehler im Aufgerufenen ist auch hier eine Störung.</translation>
    </message>
    <message>
        <source>A failure that nothing catches is listed here, to be restarted, skipped or cancelled.</source>
        <translation>Ein Fehler, den nichts fängt, steht hier zum Neustarten, Überspringen oder Abbrechen.</translation>
    </message>
    <message>
        <source>A field of the record.</source>
        <translation>Ein Feld des Datensatzes.</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Einer Datei</translation>
    </message>
    <message>
        <source>A file of records must end in .csv, .tsv, .json or .jsonl.</source>
        <translation>Eine Datei mit Datensätzen muss auf .csv, .tsv, .json oder .jsonl enden.</translation>
    </message>
    <message>
        <source>A flow cannot cross the edge of a scope.</source>
        <translation>Ein Fluss kann den Rand eines Bereichs nicht kreuzen.</translation>
    </message>
    <message>
        <source>A flow joins two nodes.</source>
        <translation>Ein Fluss verbindet zwei Knoten.</translation>
    </message>
    <message>
        <source>A flow leads from “%1” to “%2” already.</source>
        <translation>Von „%1“ nach „%2“ führt bereits ein Fluss.</translation>
    </message>
    <message>
        <source>A form asks for each field by its type, and refuses what does not fit.</source>
        <translation>Ein Formular fragt jedes Feld nach seinem Typ ab und weist zurück, was nicht passt.</translation>
    </message>
    <message>
        <source>A frame around things that belong together.</source>
        <translation>Ein Rahmen um Dinge, die zusammengehören.</translation>
    </message>
    <message>
        <source>A gateway, Split or Join cannot be skipped.</source>
        <translation>Ein Gateway, Split oder Join lässt sich nicht überspringen.</translation>
    </message>
    <message>
        <source>A job is waiting in Slurm&apos;s queue: %1.</source>
        <translation>Ein Job wartet in der Warteschlange von Slurm: %1.</translation>
    </message>
    <message>
        <source>A key that the token carries, for routing rules.</source>
        <translation>Ein Schlüssel, den das Token trägt, für Routingregeln.</translation>
    </message>
    <message>
        <source>A later date: dateAdd(due, 3, &apos;days&apos;), or dateAdd(due, &apos;P3D&apos;).</source>
        <translation>Ein späteres Datum: dateAdd(due, 3, &apos;days&apos;) oder dateAdd(due, &apos;P3D&apos;).</translation>
    </message>
    <message>
        <source>A library is missing: %1</source>
        <translation>Eine Bibliothek fehlt: %1</translation>
    </message>
    <message>
        <source>A library uses this name, in %1, and would keep it. To rename it all the same, use Find usages.</source>
        <translation>Eine Bibliothek verwendet diesen Namen in %1 und würde ihn behalten. Um ihn trotzdem zu ändern, nutzen Sie „Verwendungen suchen“.</translation>
    </message>
    <message>
        <source>A link goes on at its catch event, so no flow can leave it.</source>
        <translation>Ein Link geht bei seinem fangenden Ereignis weiter, daher kann kein Fluss von ihm ausgehen.</translation>
    </message>
    <message>
        <source>A link is reached from its throw event, so no flow can lead to it.</source>
        <translation>Ein Link wird von seinem auslösenden Ereignis aus erreicht, daher kann kein Fluss zu ihm führen.</translation>
    </message>
    <message>
        <source>A link joins two things.</source>
        <translation>Eine Linie verbindet zwei Dinge.</translation>
    </message>
    <message>
        <source>A list or map may hold at most %1 MB of text.</source>
        <translation>Eine Liste oder ein Objekt darf höchstens %1 MB Text enthalten.</translation>
    </message>
    <message>
        <source>A list or map may hold at most %1 values.</source>
        <translation>Eine Liste oder ein Objekt darf höchstens %1 Werte enthalten.</translation>
    </message>
    <message>
        <source>A list with one value for each item.</source>
        <translation>Eine Liste mit einem Wert je Element.</translation>
    </message>
    <message>
        <source>A list. A single value is one item.</source>
        <translation>Eine Liste. Ein einzelner Wert ist ein Element.</translation>
    </message>
    <message>
        <source>A local socket needs none.</source>
        <translation>Ein lokaler Socket braucht keine.</translation>
    </message>
    <message>
        <source>A message flow has a node or a pool at each end.</source>
        <translation>Ein Nachrichtenfluss hat an jedem Ende einen Knoten oder einen Pool.</translation>
    </message>
    <message>
        <source>A message flow leads from one pool to another.</source>
        <translation>Ein Nachrichtenfluss führt von einem Pool zu einem anderen.</translation>
    </message>
    <message>
        <source>A message flow ties “%1” to its pool.</source>
        <translation>Ein Nachrichtenfluss bindet „%1“ an seinen Pool.</translation>
    </message>
    <message>
        <source>A message goes to the waiter with the same key.</source>
        <translation>Eine Nachricht geht an den Wartenden mit demselben Schlüssel.</translation>
    </message>
    <message>
        <source>A message is sent by a pool, an activity, a throw event or an end event.</source>
        <translation>Eine Nachricht sendet ein Pool, eine Aktivität, ein auslösendes Ereignis oder ein Endereignis.</translation>
    </message>
    <message>
        <source>A message is taken by a pool, an activity, or a start, catch or boundary event.</source>
        <translation>Eine Nachricht empfängt ein Pool, eine Aktivität oder ein Start-, Rand- oder fangendes Ereignis.</translation>
    </message>
    <message>
        <source>A message needs a name.</source>
        <translation>Eine Nachricht braucht einen Namen.</translation>
    </message>
    <message>
        <source>A node&apos;s own URL is added to it.</source>
        <translation>Die URL eines Knotens wird angehängt.</translation>
    </message>
    <message>
        <source>A path, from the project&apos;s folder.</source>
        <translation>Ein Pfad, vom Ordner des Projekts aus.</translation>
    </message>
    <message>
        <source>A person chose</source>
        <translation>Eine Person hat gewählt</translation>
    </message>
    <message>
        <source>A pool for someone whose work is not shown, such as a customer.</source>
        <translation>Ein Pool für jemanden, dessen Arbeit nicht gezeigt wird, etwa einen Kunden.</translation>
    </message>
    <message>
        <source>A position that depends on the row can only pick from what split gives.</source>
        <translation>Eine Position, die von der Zeile abhängt, kann nur aus dem Ergebnis von split wählen.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>Hier öffnet ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>A record came in</source>
        <translation>Ein Datensatz ist eingegangen</translation>
    </message>
    <message>
        <source>A record is an object in braces, not %1.</source>
        <translation>Ein Datensatz ist ein Objekt in geschweiften Klammern, nicht %1.</translation>
    </message>
    <message>
        <source>A record is what travels through a workflow, such as an order. Add a section and its fields, or take them from a sample file. Editors then offer the fields by name.</source>
        <translation>Ein Datensatz ist das, was durch einen Workflow wandert, etwa eine Bestellung. Fügen Sie einen Abschnitt mit Feldern hinzu, oder übernehmen Sie diese aus einer Beispieldatei. Die Editoren bieten die Felder dann mit Namen an.</translation>
    </message>
    <message>
        <source>A record may be at most %1 MB long. Is a quote left open?</source>
        <translation>Ein Datensatz darf höchstens %1 MB lang sein. Ist ein Anführungszeichen offen geblieben?</translation>
    </message>
    <message>
        <source>A record may have at most %1 fields.</source>
        <translation>Ein Datensatz darf höchstens %1 Felder haben.</translation>
    </message>
    <message>
        <source>A record, a node, or both: R2 Decide</source>
        <translation>Datensatz, Knoten oder beides: R2 Prüfen</translation>
    </message>
    <message>
        <source>A regular expression may be at most %1 bytes long.</source>
        <translation>Ein regulärer Ausdruck darf höchstens %1 Bytes lang sein.</translation>
    </message>
    <message>
        <source>A row matches if all these are equal.</source>
        <translation>Eine Zeile passt, wenn all diese gleich sind.</translation>
    </message>
    <message>
        <source>A run needs a project file: its jobs find their files from there, and its stored processes belong to it.</source>
        <translation>Ein Lauf braucht eine Projektdatei: Seine Jobs finden ihre Dateien von dort aus, und seine gespeicherten Prozesse gehören zu ihr.</translation>
    </message>
    <message>
        <source>A scenario does no job, and opens no connection. A job without a mock succeeds with empty outputs, and a table keeps its own rows.</source>
        <translation>Ein Szenario führt keinen Job aus und öffnet keine Verbindung. Ein Job ohne Mock gelingt mit leeren Ausgaben, und eine Tabelle behält ihre Zeilen.</translation>
    </message>
    <message>
        <source>A scenario is a repeatable test. Debug a run and save it as one, or write a new one.</source>
        <translation>Ein Szenario ist ein wiederholbarer Test. Debuggen Sie einen Lauf und speichern Sie ihn, oder schreiben Sie ein neues.</translation>
    </message>
    <message>
        <source>A scenario needs a name.</source>
        <translation>Ein Szenario braucht einen Namen.</translation>
    </message>
    <message>
        <source>A scope cannot be put inside itself.</source>
        <translation>Ein Bereich lässt sich nicht in sich selbst legen.</translation>
    </message>
    <message>
        <source>A script</source>
        <translation>Ein Skript</translation>
    </message>
    <message>
        <source>A seeded random number between two bounds.</source>
        <translation>Eine reproduzierbare Zufallszahl zwischen zwei Grenzen.</translation>
    </message>
    <message>
        <source>A seeded random number on a bell curve.</source>
        <translation>Eine reproduzierbare, normalverteilte Zufallszahl.</translation>
    </message>
    <message>
        <source>A seeded random waiting time.</source>
        <translation>Eine reproduzierbare zufällige Wartezeit.</translation>
    </message>
    <message>
        <source>A service</source>
        <translation>Einen Dienst</translation>
    </message>
    <message>
        <source>A setting of the call.</source>
        <translation>Eine Einstellung des Aufrufs.</translation>
    </message>
    <message>
        <source>A signal goes to all who wait for it, and a message to the oldest. If none waits, a message with a key is kept.</source>
        <translation>Ein Signal geht an alle, die darauf warten, eine Nachricht an den ältesten. Wartet niemand, wird eine Nachricht mit Schlüssel aufbewahrt.</translation>
    </message>
    <message>
        <source>A table can feed only an expression gateway.</source>
        <translation>Eine Tabelle kann nur ein Ausdrucks-Gateway speisen.</translation>
    </message>
    <message>
        <source>A table feeds only expression gateways.</source>
        <translation>Eine Tabelle speist nur Ausdrucks-Gateways.</translation>
    </message>
    <message>
        <source>A table may hold at most %1 values, and %2 MB of text.</source>
        <translation>Eine Tabelle darf höchstens %1 Werte und %2 MB Text enthalten.</translation>
    </message>
    <message>
        <source>A tag names one version, so adding it here moves it from any other. A connector picks a version by its TagName property.</source>
        <translation>Ein Tag bezeichnet genau eine Version; wird es hier gesetzt, verschwindet es bei jeder anderen. Ein Konnektor wählt eine Version über seine Eigenschaft TagName.</translation>
    </message>
    <message>
        <source>A tag names one version.</source>
        <translation>Ein Tag bezeichnet genau eine Version.</translation>
    </message>
    <message>
        <source>A target is a file or a table, not a query.</source>
        <translation>Ein Ziel ist eine Datei oder eine Tabelle, keine Abfrage.</translation>
    </message>
    <message>
        <source>A temporary file cannot be used: %1. TMPDIR says where they go.</source>
        <translation>Eine temporäre Datei lässt sich nicht verwenden: %1. TMPDIR bestimmt, wo sie liegen.</translation>
    </message>
    <message>
        <source>A text may be at most %1 MB long.</source>
        <translation>Ein Text darf höchstens %1 MB lang sein.</translation>
    </message>
    <message>
        <source>A timer came due</source>
        <translation>Ein Timer wurde fällig</translation>
    </message>
    <message>
        <source>A timer could not be fired. %1</source>
        <translation>Ein Timer konnte nicht ausgelöst werden. %1</translation>
    </message>
    <message>
        <source>A timer that repeats at once never rests.</source>
        <translation>Ein Timer, der sich sofort wiederholt, kommt nie zur Ruhe.</translation>
    </message>
    <message>
        <source>A token can come to this Join without passing its Split.</source>
        <translation>Ein Token kann zu diesem Join gelangen, ohne seinen Split zu durchlaufen.</translation>
    </message>
    <message>
        <source>A token carries an order through the workflow. Press F10 to start one, and twice more to step it through the gateway.</source>
        <translation>Ein Token trägt eine Bestellung durch den Workflow. Drücken Sie F10, um eines zu starten, und noch zweimal, um es durch das Gateway zu führen.</translation>
    </message>
    <message>
        <source>A token inside</source>
        <translation>Ein Token darin</translation>
    </message>
    <message>
        <source>A token takes every output whose test holds.</source>
        <translation>Ein Token nimmt jeden Ausgang, dessen Prüfung zutrifft.</translation>
    </message>
    <message>
        <source>A typed record</source>
        <translation>Eigener Eingabe</translation>
    </message>
    <message>
        <source>A unit of time, or a duration, must be the same for all rows.</source>
        <translation>Eine Zeiteinheit oder Dauer muss für alle Zeilen gleich sein.</translation>
    </message>
    <message>
        <source>A value decides which one output a token takes.</source>
        <translation>Ein Wert entscheidet, welchen einen Ausgang ein Token nimmt.</translation>
    </message>
    <message>
        <source>A variable, such as $total, holds what a process needs to remember besides its record. Add one to give it a value to start with.</source>
        <translation>Eine Variable wie $total hält fest, was sich ein Prozess außer seinem Datensatz merken muss. Fügen Sie eine hinzu, um ihr einen Anfangswert zu geben.</translation>
    </message>
    <message>
        <source>A variable, without its $.</source>
        <translation>Eine Variable, ohne ihr $.</translation>
    </message>
    <message>
        <source>A version is a frozen copy of the workflow. Publish one and tag it, and connectors can call it while you go on editing.</source>
        <translation>Eine Version ist eine eingefrorene Kopie des Workflows. Veröffentlichen und taggen Sie eine, damit Konnektoren sie aufrufen können, während Sie weiterarbeiten.</translation>
    </message>
    <message>
        <source>A workflow&apos;s id cannot have a slash in it.</source>
        <translation>Die ID eines Workflows darf keinen Schrägstrich enthalten.</translation>
    </message>
    <message>
        <source>About Sluice</source>
        <translation>Über Sluice</translation>
    </message>
    <message>
        <source>About to enter %1</source>
        <translation>Kurz vor %1</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Accept new results</source>
        <translation>Neue Ergebnisse übernehmen</translation>
    </message>
    <message>
        <source>Accept the new results</source>
        <translation>Die neuen Ergebnisse übernehmen</translation>
    </message>
    <message>
        <source>Access &amp;&amp; Audit</source>
        <translation>Zugriff &amp;&amp; Audit</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Ad hoc</source>
        <translation>Ad hoc</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;workflow</source>
        <translation>W&amp;orkflow hinzufügen</translation>
    </message>
    <message>
        <source>Add Split-&amp;Join</source>
        <translation>Split-&amp;Join hinzufügen</translation>
    </message>
    <message>
        <source>Add Split-Join</source>
        <translation>Split-Join hinzufügen</translation>
    </message>
    <message>
        <source>Add a copy of this Split-Join</source>
        <translation>Kopie dieses Split-Joins hinzufügen</translation>
    </message>
    <message>
        <source>Add a default flow</source>
        <translation>Standardfluss hinzufügen</translation>
    </message>
    <message>
        <source>Add a default output</source>
        <translation>Standardausgang hinzufügen</translation>
    </message>
    <message>
        <source>Add a default rule</source>
        <translation>Standardregel hinzufügen</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Add a gateway</source>
        <translation>Gateway hinzufügen</translation>
    </message>
    <message>
        <source>Add a record</source>
        <translation>Datensatz hinzufügen</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Add a team, and choose it in a manual task. A simulation then has the task wait for a free worker.</source>
        <translation>Fügen Sie ein Team hinzu, und wählen Sie es in einer manuellen Aufgabe. In einer Simulation wartet die Aufgabe dann auf einen freien Bearbeiter.</translation>
    </message>
    <message>
        <source>Add a watch</source>
        <translation>Ausdruck überwachen</translation>
    </message>
    <message>
        <source>Add a workflow</source>
        <translation>Workflow hinzufügen</translation>
    </message>
    <message>
        <source>Add a workflow to begin.</source>
        <translation>Fügen Sie zunächst einen Workflow hinzu.</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>Ausgang hinzufügen</translation>
    </message>
    <message>
        <source>Add another project&apos;s file, and connectors can call its workflows.</source>
        <translation>Fügen Sie die Datei eines anderen Projekts hinzu, damit Konnektoren dessen Workflows aufrufen können.</translation>
    </message>
    <message>
        <source>Add fields</source>
        <translation>Felder hinzufügen</translation>
    </message>
    <message>
        <source>Add here…</source>
        <translation>Hier hinzufügen…</translation>
    </message>
    <message>
        <source>Add its table</source>
        <translation>Tabelle dazu anlegen</translation>
    </message>
    <message>
        <source>Add it…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Add lane</source>
        <translation>Bahn hinzufügen</translation>
    </message>
    <message>
        <source>Add lookup</source>
        <translation>Lookup hinzufügen</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Add output</source>
        <translation>Ausgang hinzufügen</translation>
    </message>
    <message>
        <source>Add profile</source>
        <translation>Profil hinzufügen</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Add scenario</source>
        <translation>Szenario hinzufügen</translation>
    </message>
    <message>
        <source>Add table</source>
        <translation>Tabelle hinzufügen</translation>
    </message>
    <message>
        <source>Add the field</source>
        <translation>Das Feld hinzufügen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add up</source>
        <translation>Summieren</translation>
    </message>
    <message>
        <source>Add up %1</source>
        <translation>%1 summieren</translation>
    </message>
    <message>
        <source>Add workflow</source>
        <translation>Workflow hinzufügen</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Addresses, separated by commas.</source>
        <translation>Adressen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;bottoms</source>
        <translation>&amp;Unten bündig</translation>
    </message>
    <message>
        <source>Align &amp;centres</source>
        <translation>&amp;Horizontal zentriert</translation>
    </message>
    <message>
        <source>Align &amp;left edges</source>
        <translation>&amp;Linksbündig</translation>
    </message>
    <message>
        <source>Align &amp;middles</source>
        <translation>&amp;Vertikal zentriert</translation>
    </message>
    <message>
        <source>Align &amp;right edges</source>
        <translation>&amp;Rechtsbündig</translation>
    </message>
    <message>
        <source>Align &amp;tops</source>
        <translation>&amp;Oben bündig</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All data</source>
        <translation>Alle Daten</translation>
    </message>
    <message>
        <source>All matching</source>
        <translation>Alle passenden</translation>
    </message>
    <message>
        <source>All of this project with the error %1</source>
        <translation>Alle dieses Projekts mit dem Fehler %1</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Alle Datensätze</translation>
    </message>
    <message>
        <source>All statuses</source>
        <translation>Alle Status</translation>
    </message>
    <message>
        <source>All that it can be done to</source>
        <translation>Alle, bei denen es möglich ist</translation>
    </message>
    <message>
        <source>All that the callee wrote comes back, although it got only what is mapped.</source>
        <translation>Alles, was der Aufgerufene schrieb, kommt zurück, obwohl er nur Zugeordnetes erhielt.</translation>
    </message>
    <message>
        <source>All with an incident of this code</source>
        <translation>Alle mit einer Störung dieses Codes</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Allow live jobs</source>
        <translation>Echte Jobs erlauben</translation>
    </message>
    <message>
        <source>Also ends the scopes and callers around it.</source>
        <translation>Beendet auch die umgebenden Bereiche und Aufrufer.</translation>
    </message>
    <message>
        <source>Also those that have ended</source>
        <translation>Auch die beendeten</translation>
    </message>
    <message>
        <source>Also write the results to this file, as JUnit XML</source>
        <translation>Die Ergebnisse auch als JUnit-XML in diese Datei schreiben</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Always take the default flow</source>
        <translation>Standardfluss immer nehmen</translation>
    </message>
    <message>
        <source>An ad hoc subprocess</source>
        <translation>Ein Ad-hoc-Teilprozess</translation>
    </message>
    <message>
        <source>An answer to &apos;%1&apos; was refused</source>
        <translation>Eine Antwort auf „%1“ wurde abgelehnt</translation>
    </message>
    <message>
        <source>An association has a note, a group or data at one end.</source>
        <translation>Eine Assoziation hat an einem Ende eine Notiz, eine Gruppe oder Daten.</translation>
    </message>
    <message>
        <source>An earlier file has a workflow &apos;%1&apos; too.</source>
        <translation>Eine frühere Datei hat ebenfalls einen Workflow „%1“.</translation>
    </message>
    <message>
        <source>An earlier file has another &apos;%1&apos; among its &quot;%2&quot;.</source>
        <translation>Eine frühere Datei hat ein anderes „%1“ unter ihren &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>An element may have at most %1 attributes.</source>
        <translation>Ein Element darf höchstens %1 Attribute haben.</translation>
    </message>
    <message>
        <source>An error boundary with this code, or with none, catches it. Otherwise it becomes an incident.</source>
        <translation>Ein Fehler-Randereignis mit diesem Code oder ohne Code fängt ihn. Sonst wird daraus eine Störung.</translation>
    </message>
    <message>
        <source>An error branch gets the record as it was before the call.</source>
        <translation>Ein Fehlerzweig erhält den Datensatz, wie er vor dem Aufruf war.</translation>
    </message>
    <message>
        <source>An error is caught on the edge of a task, a connector or a scope.</source>
        <translation>Ein Fehler wird am Rand einer Aufgabe, eines Konnektors oder eines Bereichs gefangen.</translation>
    </message>
    <message>
        <source>An event with several triggers</source>
        <translation>Ein Ereignis mit mehreren Auslösern</translation>
    </message>
    <message>
        <source>An event-based gateway can lead only to catch events.</source>
        <translation>Ein ereignisbasiertes Gateway kann nur zu fangenden Ereignissen führen.</translation>
    </message>
    <message>
        <source>An expression may be at most %1 bytes long.</source>
        <translation>Ein Ausdruck darf höchstens %1 Bytes lang sein.</translation>
    </message>
    <message>
        <source>An id cannot have a slash or a colon in it.</source>
        <translation>Eine ID darf weder Schrägstrich noch Doppelpunkt enthalten.</translation>
    </message>
    <message>
        <source>An inactive workflow fails when it is run.</source>
        <translation>Ein inaktiver Workflow schlägt fehl, wenn er ausgeführt wird.</translation>
    </message>
    <message>
        <source>An incident is open</source>
        <translation>Eine Störung ist offen</translation>
    </message>
    <message>
        <source>An input is 1 to 5, or -1 for any.</source>
        <translation>Ein Eingang ist 1 bis 5, oder -1 für jeden.</translation>
    </message>
    <message>
        <source>An object, in braces, should stand here.</source>
        <translation>Hier muss ein Objekt in geschweiften Klammern stehen.</translation>
    </message>
    <message>
        <source>An object, in braces, should stand in place of %1.</source>
        <translation>Anstelle von %1 muss ein Objekt in geschweiften Klammern stehen.</translation>
    </message>
    <message>
        <source>An output is 11 to 15, not %1.</source>
        <translation>Ein Ausgang ist 11 bis 15, nicht %1.</translation>
    </message>
    <message>
        <source>An output needs a name.</source>
        <translation>Ein Ausgang braucht einen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weiterer.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another Split and Join are called “%1”.</source>
        <translation>Ein anderes Paar aus Split und Join heißt „%1“.</translation>
    </message>
    <message>
        <source>Another event catches the link &apos;%1&apos; too.</source>
        <translation>Ein weiteres Ereignis fängt den Link „%1“ ebenfalls.</translation>
    </message>
    <message>
        <source>Another field</source>
        <translation>Weiteres Feld</translation>
    </message>
    <message>
        <source>Another has the same name.</source>
        <translation>Eine andere hat denselben Namen.</translation>
    </message>
    <message>
        <source>Another node has the id %1 too.</source>
        <translation>Ein anderer Knoten hat ebenfalls die ID %1.</translation>
    </message>
    <message>
        <source>Another output is called “%1”.</source>
        <translation>Ein anderer Ausgang heißt „%1“.</translation>
    </message>
    <message>
        <source>Another pair has this name.</source>
        <translation>Ein anderes Paar hat diesen Namen.</translation>
    </message>
    <message>
        <source>Another program has taken up run %1.</source>
        <translation>Ein anderes Programm hat Lauf %1 übernommen.</translation>
    </message>
    <message>
        <source>Another program is working on it. Try again later.</source>
        <translation>Ein anderes Programm arbeitet daran. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Another scenario has this name.</source>
        <translation>Ein anderes Szenario hat diesen Namen.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Answer a manual task, or a gateway that asks</source>
        <translation>Eine manuelle Aufgabe oder ein fragendes Gateway beantworten</translation>
    </message>
    <message>
        <source>Answer to the jobs after</source>
        <translation>Antwort für die Jobs danach</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Beantwortet von</translation>
    </message>
    <message>
        <source>Any drop</source>
        <translation>Jedes Verwerfen</translation>
    </message>
    <message>
        <source>Any incident</source>
        <translation>Jede Störung</translation>
    </message>
    <message>
        <source>Any values, joined as text.</source>
        <translation>Beliebige Werte, als Text verbunden.</translation>
    </message>
    <message>
        <source>App&amp;end…</source>
        <translation>A&amp;nhängen…</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Append (Tab)</source>
        <translation>Anhängen (Tab)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Argument %1 has a NUL character, which no program can be given.</source>
        <translation>Argument %1 enthält ein NUL-Zeichen, das sich keinem Programm übergeben lässt.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Arrivals an hour</source>
        <translation>Ankünfte/Stunde</translation>
    </message>
    <message>
        <source>Arrivals an hour, unless records have an _arrival; by default 10</source>
        <translation>Ankünfte pro Stunde, sofern Datensätze kein _arrival haben; standardmäßig 10</translation>
    </message>
    <message>
        <source>Arrivals in all</source>
        <translation>Ankünfte gesamt</translation>
    </message>
    <message>
        <source>Arrivals in all; by default those of the input, or 1000</source>
        <translation>Ankünfte insgesamt; standardmäßig die der Eingabe oder 1000</translation>
    </message>
    <message>
        <source>As seen at</source>
        <translation>Aus Sicht von</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Wie die Datei zeigt</translation>
    </message>
    <message>
        <source>Asynchronous</source>
        <translation>Asynchron</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Am</translation>
    </message>
    <message>
        <source>At</source>
        <comment>a node</comment>
        <translation>Bei</translation>
    </message>
    <message>
        <source>At &apos;%1&apos;: %2</source>
        <translation>Bei „%1“: %2</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>At most %1 records can be simulated.</source>
        <translation>Höchstens %1 Datensätze lassen sich simulieren.</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>At “%1”, tokens may multiply or wait for others. A sub-workflow gives back one token for each that it gets.</source>
        <translation>Bei „%1“ können sich Token vermehren oder auf andere warten. Ein Sub-Workflow gibt für jedes Token genau eines zurück.</translation>
    </message>
    <message>
        <source>Audit summary</source>
        <translation>Audit-Übersicht</translation>
    </message>
    <message>
        <source>Awaited by %1</source>
        <translation>Erwartet von %1</translation>
    </message>
    <message>
        <source>BPMN&apos;s schema does not allow &apos;%3&apos; for the &quot;%2&quot; of &lt;%1&gt;.</source>
        <translation>Das BPMN-Schema erlaubt „%3“ nicht als &quot;%2&quot; von &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>BPMN&apos;s schema does not allow &lt;%1&gt; at this place in &lt;%2&gt;.</source>
        <translation>Das BPMN-Schema erlaubt &lt;%1&gt; an dieser Stelle in &lt;%2&gt; nicht.</translation>
    </message>
    <message>
        <source>BPMN&apos;s schema gives &lt;%1&gt; no attribute &quot;%2&quot;.</source>
        <translation>Das BPMN-Schema kennt für &lt;%1&gt; kein Attribut &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>BadInput on line %1: %2</source>
        <translation>BadInput in Zeile %1: %2</translation>
    </message>
    <message>
        <source>Base URL</source>
        <translation>Basis-URL</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Begin at</source>
        <translation>Beginnen bei</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Knicken</translation>
    </message>
    <message>
        <source>Bend flow</source>
        <translation>Fluss knicken</translation>
    </message>
    <message>
        <source>Black box</source>
        <translation>Blackbox</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Bot task</source>
        <translation>Bot-Aufgabe</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>Bottleneck · %1</source>
        <translation>Engpass · %1</translation>
    </message>
    <message>
        <source>Bottom panel</source>
        <translation>Unteres Panel</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Boundary event</source>
        <translation>Randereignis</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Zweig %1</translation>
    </message>
    <message>
        <source>Branch %1 wrote %2 to &apos;%3&apos;, and branch %4 wrote %5.</source>
        <translation>Zweig %1 schrieb %2 in „%3“, und Zweig %4 schrieb %5.</translation>
    </message>
    <message>
        <source>Breadcrumb</source>
        <translation>Navigationspfad</translation>
    </message>
    <message>
        <source>Break when a value c&amp;hanges…</source>
        <translation>Bei Wertän&amp;derung anhalten…</translation>
    </message>
    <message>
        <source>Break when a value changes</source>
        <translation>Bei Wertänderung anhalten</translation>
    </message>
    <message>
        <source>Break when it changes</source>
        <translation>Bei Änderung anhalten</translation>
    </message>
    <message>
        <source>Breakpoint with a &amp;condition…</source>
        <translation>Halte&amp;punkt mit Bedingung…</translation>
    </message>
    <message>
        <source>Breakpoint. Click to turn it off.</source>
        <translation>Haltepunkt. Ein Klick schaltet ihn aus.</translation>
    </message>
    <message>
        <source>Breakpoint. Click to turn it on.</source>
        <translation>Haltepunkt. Ein Klick schaltet ihn ein.</translation>
    </message>
    <message>
        <source>Breakpoint: %1</source>
        <translation>Haltepunkt: %1</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>By default to &apos;%1&apos;</source>
        <translation>Als Standard nach „%1“</translation>
    </message>
    <message>
        <source>By default, its first start event.</source>
        <translation>Standardmäßig sein erstes Startereignis.</translation>
    </message>
    <message>
        <source>By default, the cluster&apos;s own choice.</source>
        <translation>Standardmäßig die Wahl des Clusters.</translation>
    </message>
    <message>
        <source>By default, the project&apos;s first mail server.</source>
        <translation>Standardmäßig der erste Mailserver des Projekts.</translation>
    </message>
    <message>
        <source>By default, the usual one.</source>
        <translation>Standardmäßig der übliche.</translation>
    </message>
    <message>
        <source>C&amp;onnect to…</source>
        <translation>&amp;Verbinden mit…</translation>
    </message>
    <message>
        <source>C&amp;onnections…</source>
        <translation>Ver&amp;bindungen…</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA-Datei</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>CSV or JSON Lines, from the project&apos;s folder.</source>
        <translation>CSV oder JSON Lines, vom Ordner des Projekts aus.</translation>
    </message>
    <message>
        <source>CSV, JSON or JSON Lines</source>
        <translation>CSV, JSON oder JSON Lines</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>%1 aufrufen</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Aufrufstapel</translation>
    </message>
    <message>
        <source>Calling &apos;%1&apos;</source>
        <translation>Ruft „%1“ auf</translation>
    </message>
    <message>
        <source>Calling &apos;%1&apos;, version %2</source>
        <translation>Ruft „%1“ auf, Version %2</translation>
    </message>
    <message>
        <source>Calls a web service.</source>
        <translation>Ruft einen Webdienst auf.</translation>
    </message>
    <message>
        <source>Calls another workflow.</source>
        <translation>Ruft einen anderen Workflow auf.</translation>
    </message>
    <message>
        <source>Calls are nested more than %1 deep.</source>
        <translation>Die Aufrufe sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Calls within calls.</source>
        <translation>Aufrufe in Aufrufen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel a process</source>
        <translation>Prozess abbrechen</translation>
    </message>
    <message>
        <source>Cancel process</source>
        <translation>Prozess abbrechen</translation>
    </message>
    <message>
        <source>Cancelling a transaction</source>
        <translation>Das Abbrechen einer Transaktion</translation>
    </message>
    <message>
        <source>Cannot extract this selection</source>
        <translation>Diese Auswahl lässt sich nicht auslagern</translation>
    </message>
    <message>
        <source>Cannot inline this sub-workflow</source>
        <translation>Dieser Sub-Workflow lässt sich nicht einbetten</translation>
    </message>
    <message>
        <source>Carries tokens from one node to the next.</source>
        <translation>Trägt Token von einem Knoten zum nächsten.</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>Fangen</translation>
    </message>
    <message>
        <source>Catch event</source>
        <translation>Fangendes Ereignis</translation>
    </message>
    <message>
        <source>Cc</source>
        <translation>Cc</translation>
    </message>
    <message>
        <source>Certificates to trust, in place of the system&apos;s.</source>
        <translation>Vertrauenswürdige Zertifikate, anstelle derer des Systems.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change &amp;kind…</source>
        <translation>A&amp;rt ändern…</translation>
    </message>
    <message>
        <source>Change data</source>
        <translation>Daten ändern</translation>
    </message>
    <message>
        <source>Change expression</source>
        <translation>Ausdruck ändern</translation>
    </message>
    <message>
        <source>Change flow</source>
        <translation>Fluss ändern</translation>
    </message>
    <message>
        <source>Change kind</source>
        <translation>Art ändern</translation>
    </message>
    <message>
        <source>Change kind (K)</source>
        <translation>Art ändern (K)</translation>
    </message>
    <message>
        <source>Change lookup</source>
        <translation>Lookup ändern</translation>
    </message>
    <message>
        <source>Change output</source>
        <translation>Ausgang ändern</translation>
    </message>
    <message>
        <source>Change port</source>
        <translation>Anschluss ändern</translation>
    </message>
    <message>
        <source>Change profile</source>
        <translation>Profil ändern</translation>
    </message>
    <message>
        <source>Change routing rules</source>
        <translation>Routingregeln ändern</translation>
    </message>
    <message>
        <source>Change tags</source>
        <translation>Tags ändern</translation>
    </message>
    <message>
        <source>Change the value</source>
        <translation>Wert ändern</translation>
    </message>
    <message>
        <source>Change to</source>
        <translation>Ändern in</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>Changed: %1 (%2)</source>
        <translation>Geändert: %1 (%2)</translation>
    </message>
    <message>
        <source>Changes apply at once. Ctrl+Z takes one back.</source>
        <translation>Änderungen gelten sofort. Strg+Z nimmt eine zurück.</translation>
    </message>
    <message>
        <source>Characters, counted from 1, both ends included.</source>
        <translation>Zeichen, ab 1 gezählt, beide Enden eingeschlossen.</translation>
    </message>
    <message>
        <source>Check DataMiner routing rules, and print them in canonical form</source>
        <translation>DataMiner-Routingregeln prüfen und in kanonischer Form ausgeben</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Choose a flow.</source>
        <translation>Wählen Sie einen Fluss.</translation>
    </message>
    <message>
        <source>Choose a way</source>
        <translation>Weg wählen</translation>
    </message>
    <message>
        <source>Choose a way in the Inspector.</source>
        <translation>Wählen Sie im Inspektor einen Weg.</translation>
    </message>
    <message>
        <source>Choose an input file.</source>
        <translation>Wählen Sie eine Eingabedatei.</translation>
    </message>
    <message>
        <source>Choose how to merge…</source>
        <translation>Zusammenführung wählen…</translation>
    </message>
    <message>
        <source>Choose pattern</source>
        <translation>Muster wählen</translation>
    </message>
    <message>
        <source>Choose the node at which the call begins, from the list or in the diagram.</source>
        <translation>Wählen Sie in der Liste oder im Diagramm den Knoten, an dem der Aufruf beginnt.</translation>
    </message>
    <message>
        <source>Choose the workflow to call. It must have a well-defined end.</source>
        <translation>Wählen Sie den aufzurufenden Workflow. Er muss ein klares Ende haben.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Click the gateway, and then “Wizard…” in the panel on the right.</source>
        <translation>Klicken Sie auf das Gateway und dann rechts im Panel auf „Assistent…“.</translation>
    </message>
    <message>
        <source>Clock %1</source>
        <translation>Uhr %1</translation>
    </message>
    <message>
        <source>Clock starts at</source>
        <translation>Uhr beginnt bei</translation>
    </message>
    <message>
        <source>Clock, in seconds</source>
        <translation>Uhr, in Sekunden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close the simulation</source>
        <translation>Simulation schließen</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Co&amp;nnector wizard…</source>
        <translation>Assistent für &amp;Konnektoren…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Zuklappen</translation>
    </message>
    <message>
        <source>Collect %1 in a list</source>
        <translation>%1 in einer Liste sammeln</translation>
    </message>
    <message>
        <source>Collect in a list</source>
        <translation>In einer Liste sammeln</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Column &apos;%1&apos;: %2</source>
        <translation>Spalte „%1“: %2</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Columns to convert as they are read.</source>
        <translation>Spalten, die beim Lesen umgewandelt werden.</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Command task</source>
        <translation>Befehlsaufgabe</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>Kommunikation</translation>
    </message>
    <message>
        <source>Compare versions</source>
        <translation>Versionen vergleichen</translation>
    </message>
    <message>
        <source>Compare with the working copy…</source>
        <translation>Mit der Arbeitskopie vergleichen…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>Kompensation</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Complete a task</source>
        <translation>Aufgabe abschließen</translation>
    </message>
    <message>
        <source>Complete “%1”</source>
        <translation>„%1“ abschließen</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Condition for %1</source>
        <translation>Bedingung für %1</translation>
    </message>
    <message>
        <source>Configure it in the wizard</source>
        <translation>Im Assistenten konfigurieren</translation>
    </message>
    <message>
        <source>Configure the process</source>
        <translation>Prozess konfigurieren</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Konfiguriert</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Connect</source>
        <comment>to a database</comment>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Connect (C)</source>
        <translation>Verbinden (C)</translation>
    </message>
    <message>
        <source>Connect opens &apos;%1&apos; and reads its first rows.</source>
        <translation>„Verbinden“ öffnet „%1“ und liest die ersten Zeilen.</translation>
    </message>
    <message>
        <source>Connect opens &apos;%1&apos; at %2 and reads its first rows.</source>
        <translation>„Verbinden“ öffnet „%1“ unter %2 und liest die ersten Zeilen.</translation>
    </message>
    <message>
        <source>Connect to</source>
        <translation>Verbinden mit</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Connection %1</source>
        <translation>Verbindung %1</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Konnektor</translation>
    </message>
    <message>
        <source>Connectors and scenarios call it by this, and follow a change.</source>
        <translation>Konnektoren und Szenarien rufen ihn so auf und folgen einer Änderung.</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Console log</source>
        <translation>Konsolenprotokoll</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Continue at &amp;full speed</source>
        <translation>&amp;Mit vollem Tempo fortsetzen</translation>
    </message>
    <message>
        <source>Continue bac&amp;kwards</source>
        <translation>&amp;Rückwärts fortsetzen</translation>
    </message>
    <message>
        <source>Convert between .bpmn and .sluice</source>
        <translation>Zwischen .bpmn und .sluice umwandeln</translation>
    </message>
    <message>
        <source>Copied as a picture.</source>
        <translation>Als Bild kopiert.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation>Als JSON kopieren</translation>
    </message>
    <message>
        <source>Copy as p&amp;icture</source>
        <translation>Als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Copy as picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Copy as the one-line parameter string</source>
        <translation>Als einzeiligen Parametertext kopieren</translation>
    </message>
    <message>
        <source>Copy profile</source>
        <translation>Profil kopieren</translation>
    </message>
    <message>
        <source>Copy the value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Create its workflow</source>
        <translation>Seinen Workflow anlegen</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Ctrl+F1</source>
        <translation>Ctrl+F1</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Space offers fields, variables, lookups and functions.</source>
        <translation>Strg+Leertaste bietet Felder, Variablen, Lookups und Funktionen an.</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Cycle time</source>
        <translation>Durchlaufzeit</translation>
    </message>
    <message>
        <source>Cycle times, from</source>
        <translation>Durchlaufzeiten, ab</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Data object</source>
        <translation>Datenobjekt</translation>
    </message>
    <message>
        <source>Data store</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Data was changed</source>
        <translation>Daten wurden geändert</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Datenbanken</translation>
    </message>
    <message>
        <source>Databases and services.</source>
        <translation>Datenbanken und Dienste.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumsfolge</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Day first: 31/01/2030</source>
        <translation>Tag zuerst: 31/01/2030</translation>
    </message>
    <message>
        <source>De&amp;fault flow</source>
        <translation>S&amp;tandardfluss</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Debuggen</translation>
    </message>
    <message>
        <source>Debug rows of a CS&amp;V file…</source>
        <translation>&amp;Zeilen einer CSV-Datei debuggen…</translation>
    </message>
    <message>
        <source>Debug starts from: %1</source>
        <translation>Debuggen beginnt mit: %1</translation>
    </message>
    <message>
        <source>Debug t&amp;yped records…</source>
        <translation>&amp;Eingetippte Datensätze debuggen…</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Dezimalpunkt</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Dezimalen</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Default flow</source>
        <translation>Standardfluss</translation>
    </message>
    <message>
        <source>Default flow from %1 to %2</source>
        <translation>Standardfluss von %1 nach %2</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete (Del)</source>
        <translation>Löschen (Entf)</translation>
    </message>
    <message>
        <source>Delete a version</source>
        <translation>Version löschen</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>Spalten löschen</translation>
    </message>
    <message>
        <source>Delete flow</source>
        <translation>Fluss löschen</translation>
    </message>
    <message>
        <source>Delete lookup</source>
        <translation>Lookup löschen</translation>
    </message>
    <message>
        <source>Delete output</source>
        <translation>Ausgang löschen</translation>
    </message>
    <message>
        <source>Delete profile</source>
        <translation>Profil löschen</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>Zeilen löschen</translation>
    </message>
    <message>
        <source>Delete scenario</source>
        <translation>Szenario löschen</translation>
    </message>
    <message>
        <source>Delete the scenario</source>
        <translation>Das Szenario löschen</translation>
    </message>
    <message>
        <source>Delete them and change</source>
        <translation>Löschen und ändern</translation>
    </message>
    <message>
        <source>Delete workflow</source>
        <translation>Workflow löschen</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Describe this rule</source>
        <translation>Diese Regel beschreiben</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>what branches wrote to a field</comment>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>%1 verwerfen</translation>
    </message>
    <message>
        <source>Discards what its node is doing.</source>
        <translation>Verwirft, was sein Knoten gerade tut.</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Distribute &amp;horizontally</source>
        <translation>&amp;Horizontal verteilen</translation>
    </message>
    <message>
        <source>Distribute &amp;vertically</source>
        <translation>&amp;Vertikal verteilen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message numerus="yes">
        <source>Done to %n processes.</source>
        <translation>
            <numerusform>Für %n Prozess erledigt.</numerusform>
            <numerusform>Für %n Prozesse erledigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done. Of the records that moved: %1.</source>
        <translation>Erledigt. Von den Datensätzen, die weiterkamen: %1.</translation>
    </message>
    <message>
        <source>Done: %1. Not done: %2.</source>
        <translation>Erledigt: %1. Nicht erledigt: %2.</translation>
    </message>
    <message>
        <source>Drag a shape here from the palette, or press Tab.</source>
        <translation>Ziehen Sie eine Form aus der Palette hierher, oder drücken Sie Tab.</translation>
    </message>
    <message>
        <source>Drag from the gateway&apos;s output 12, on its right side, onto “%1”.</source>
        <translation>Ziehen Sie von Ausgang 12, rechts am Gateway, auf „%1“.</translation>
    </message>
    <message>
        <source>Drag right or down to make space, and left or up to take it away.</source>
        <translation>Ziehen Sie nach rechts oder unten, um Platz zu schaffen, und nach links oder oben, um ihn zu entfernen.</translation>
    </message>
    <message>
        <source>Drag to reorder</source>
        <translation>Zum Umordnen ziehen</translation>
    </message>
    <message>
        <source>Draw a flow from a table to this gateway.</source>
        <translation>Ziehen Sie einen Fluss von einer Tabelle zu diesem Gateway.</translation>
    </message>
    <message>
        <source>Draw a workflow, route records through it, and watch each step.</source>
        <translation>Zeichnen Sie einen Workflow, leiten Sie Datensätze hindurch, und verfolgen Sie jeden Schritt.</translation>
    </message>
    <message>
        <source>Draw the workflow here. Drag nodes in from the palette, or select a node and press Tab to add the next one.</source>
        <translation>Zeichnen Sie hier den Workflow. Ziehen Sie Knoten aus der Palette herein, oder wählen Sie einen Knoten aus und drücken Sie Tab, um den nächsten anzuhängen.</translation>
    </message>
    <message>
        <source>Draw, check and debug workflows.</source>
        <translation>Workflows zeichnen, prüfen und debuggen.</translation>
    </message>
    <message>
        <source>Draw, check, debug and run workflows.

Free software under the MIT licence. Built with Qt %1 and Bootstrap Icons.</source>
        <translation>Workflows zeichnen, prüfen, debuggen und ausführen.

Freie Software unter der MIT-Lizenz. Erstellt mit Qt %1 und Bootstrap Icons. Die Übersetzung stammt von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Drawing the picture…</source>
        <translation>Das Bild wird gezeichnet…</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>Führend</translation>
    </message>
    <message>
        <source>Driving input</source>
        <translation>Führender Eingang</translation>
    </message>
    <message>
        <source>Dropped at</source>
        <translation>Verworfen bei</translation>
    </message>
    <message>
        <source>Dropped the record: every branch was lost</source>
        <translation>Datensatz verworfen: Jeder Zweig ging verloren</translation>
    </message>
    <message>
        <source>Dropped the record: no output is true</source>
        <translation>Datensatz verworfen: Kein Ausgang ist wahr</translation>
    </message>
    <message>
        <source>Dropped the record: no true output has a flow</source>
        <translation>Datensatz verworfen: Kein wahrer Ausgang hat einen Fluss</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>E&amp;xtract to sub-workflow…</source>
        <translation>&amp;In Sub-Workflow auslagern…</translation>
    </message>
    <message>
        <source>Each is fed by a flow from a table.</source>
        <translation>Jeden speist ein Fluss aus einer Tabelle.</translation>
    </message>
    <message>
        <source>Each item of “%1” has variables or a mapping of its own, which needs a connector.</source>
        <translation>Jedes Element von „%1“ hat eigene Variablen oder eine eigene Zuordnung, wofür es einen Konnektor braucht.</translation>
    </message>
    <message>
        <source>Each name is used once.</source>
        <translation>Jeder Name kommt nur einmal vor.</translation>
    </message>
    <message>
        <source>Each of its rows must be a map from columns to values.</source>
        <translation>Jede Zeile muss ein Objekt sein, das Spalten Werte zuordnet.</translation>
    </message>
    <message>
        <source>Each pause is so many times the last.</source>
        <translation>Jede Pause ist um diesen Faktor länger als die vorige.</translation>
    </message>
    <message>
        <source>Each port is named after the node that it connects to. These are right, so go on.</source>
        <translation>Jeder Anschluss heißt wie der Knoten, mit dem er verbunden ist. Das stimmt so; gehen Sie weiter.</translation>
    </message>
    <message>
        <source>Each record once</source>
        <translation>Jeder Datensatz einmal</translation>
    </message>
    <message>
        <source>Each record starts a process, and its jobs are really done. Processes that wait or fail stay in the Queue manager.</source>
        <translation>Jeder Datensatz startet einen Prozess, und seine Jobs werden wirklich ausgeführt. Wartende oder fehlgeschlagene Prozesse bleiben im Queue-Manager.</translation>
    </message>
    <message>
        <source>Each round of the loop through &apos;%1&apos; leaves another token behind, and only the data limits how many.</source>
        <translation>Jede Runde der Schleife durch „%1“ lässt ein weiteres Token zurück, und nur die Daten begrenzen ihre Zahl.</translation>
    </message>
    <message>
        <source>Each round of the loop through &apos;%1&apos; leaves another token behind, without end.</source>
        <translation>Jede Runde der Schleife durch „%1“ lässt ein weiteres Token zurück, ohne Ende.</translation>
    </message>
    <message>
        <source>Each row starts a process. To start only some, select them by their numbers.</source>
        <translation>Jede Zeile startet einen Prozess. Um nur einige zu starten, wählen Sie sie an ihren Nummern aus.</translation>
    </message>
    <message>
        <source>Each step of the run is listed here. Click one to go back to it.</source>
        <translation>Hier steht jeder Schritt des Laufs. Ein Klick führt zu ihm zurück.</translation>
    </message>
    <message>
        <source>Each token that is under way is listed here, with what it waits for.</source>
        <translation>Hier steht jedes Token, das unterwegs ist, und worauf es wartet.</translation>
    </message>
    <message>
        <source>Each token that you send is listed here, with what every rule made of it.</source>
        <translation>Hier steht jedes Token, das Sie schicken, und was jede Regel daraus machte.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Edit for all of them</source>
        <translation>Für alle bearbeiten</translation>
    </message>
    <message>
        <source>Edit scenario</source>
        <translation>Szenario bearbeiten</translation>
    </message>
    <message>
        <source>Edit the scenario</source>
        <translation>Das Szenario bearbeiten</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Elemente sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Empty is true.</source>
        <translation>Leer ist wahr.</translation>
    </message>
    <message>
        <source>Empty is true: it takes every record</source>
        <translation>Leer ist wahr: nimmt jeden Datensatz</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Verschlüsselung</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>End event</source>
        <translation>Endereignis</translation>
    </message>
    <message>
        <source>End for good</source>
        <translation>Endgültig beenden</translation>
    </message>
    <message>
        <source>End processes, and the jobs that they are running</source>
        <translation>Prozesse und ihre laufenden Jobs beenden</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Ended at %1</source>
        <translation>Beendet bei %1</translation>
    </message>
    <message>
        <source>Ended at “%1”</source>
        <translation>Endete bei „%1“</translation>
    </message>
    <message>
        <source>Ended ones too</source>
        <translation>Auch beendete</translation>
    </message>
    <message>
        <source>Ends the token. It can also raise an error, or stop all else.</source>
        <translation>Beendet das Token. Es kann auch einen Fehler auslösen oder alles andere stoppen.</translation>
    </message>
    <message>
        <source>Enters by</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Error file</source>
        <translation>Fehlerdatei</translation>
    </message>
    <message>
        <source>Error handling</source>
        <translation>Fehlerbehandlung</translation>
    </message>
    <message>
        <source>Error rows</source>
        <translation>Fehlerzeilen</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>Eskalation</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Event-based gateway</source>
        <translation>Ereignisbasiertes Gateway</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Every node is configured. This is what the checker finds.</source>
        <translation>Jeder Knoten ist konfiguriert. Das findet die Prüfung.</translation>
    </message>
    <message>
        <source>Every node must see it at the same path.</source>
        <translation>Jeder Rechenknoten muss ihn unter demselben Pfad sehen.</translation>
    </message>
    <message>
        <source>Every path checked</source>
        <translation>Jeder Pfad geprüft</translation>
    </message>
    <message>
        <source>Every path from &apos;%1&apos; leads back into it, ever deeper, so the run never ends.</source>
        <translation>Jeder Pfad von „%1“ führt immer tiefer wieder hinein, daher endet der Lauf nie.</translation>
    </message>
    <message>
        <source>Every step can be taken back, exactly. F1 explains whatever is selected, and the File menu has more examples.</source>
        <translation>Jeder Schritt lässt sich exakt zurücknehmen. F1 erklärt, was ausgewählt ist, und das Menü „Datei“ hat weitere Beispiele.</translation>
    </message>
    <message>
        <source>Every token goes to every output.</source>
        <translation>Jedes Token geht zu jedem Ausgang.</translation>
    </message>
    <message>
        <source>Every token has a way out, and every rule can be reached.</source>
        <translation>Jedes Token hat einen Ausweg, und jede Regel ist erreichbar.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>Exclusive</source>
        <translation>Exklusiv</translation>
    </message>
    <message>
        <source>Exclusive gateway</source>
        <translation>Exklusives Gateway</translation>
    </message>
    <message>
        <source>Exclusive split</source>
        <translation>Exklusive Verzweigung</translation>
    </message>
    <message>
        <source>Existing profile</source>
        <translation>Vorhandenes Profil</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Aufklappen</translation>
    </message>
    <message>
        <source>Expect what happens</source>
        <translation>Erwarten, was geschieht</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>Erwartung</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Erwartet wurde %1, gefunden wurde %2.</translation>
    </message>
    <message>
        <source>Expected %1, but found &apos;%2&apos;.</source>
        <translation>Erwartet wurde %1, gefunden wurde „%2“.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Export the results of run %1</source>
        <translation>Ergebnisse von Lauf %1 exportieren</translation>
    </message>
    <message>
        <source>Export the results of run %1…</source>
        <translation>Ergebnisse von Lauf %1 exportieren…</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Expression gateway</source>
        <translation>Ausdrucks-Gateway</translation>
    </message>
    <message>
        <source>Expression of %1</source>
        <translation>Ausdruck von %1</translation>
    </message>
    <message>
        <source>Expressions have done the work of more than %1 steps without a rest.</source>
        <translation>Ausdrücke haben ohne Pause die Arbeit von mehr als %1 Schritten getan.</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Auslagern</translation>
    </message>
    <message>
        <source>Extract to sub-workflow</source>
        <translation>In Sub-Workflow auslagern</translation>
    </message>
    <message>
        <source>FAIL  %1</source>
        <translation>FEHL  %1</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Fehlschlagen</translation>
    </message>
    <message>
        <source>Fail here if inactive</source>
        <translation>Hier fehlschlagen, wenn inaktiv</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Failed at %1</source>
        <translation>Fehlgeschlagen bei %1</translation>
    </message>
    <message>
        <source>Failed with %1: %2</source>
        <translation>Fehlgeschlagen mit %1: %2</translation>
    </message>
    <message>
        <source>Failed: %1. Stuck: %2. Still waiting: %3. %4</source>
        <translation>Fehlgeschlagen: %1. Blockiert: %2. Noch wartend: %3. %4</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Schlägt fehl</translation>
    </message>
    <message>
        <source>Fails the node.</source>
        <translation>Lässt den Knoten fehlschlagen.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Field %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Field &apos;%1&apos;: %2</source>
        <translation>Feld „%1“: %2</translation>
    </message>
    <message>
        <source>Field or $variable</source>
        <translation>Feld, $Variable</translation>
    </message>
    <message>
        <source>Field to test</source>
        <translation>Zu prüfendes Feld</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Fields and more…</source>
        <translation>Felder und mehr…</translation>
    </message>
    <message>
        <source>Fields that come with it, as JSON</source>
        <translation>Felder, die mitkommen, als JSON</translation>
    </message>
    <message>
        <source>Fields that it may also have.</source>
        <translation>Felder, die sie außerdem haben darf.</translation>
    </message>
    <message>
        <source>Fields to change first, as JSON</source>
        <translation>Vorher zu ändernde Felder, als JSON</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Fill colour</source>
        <translation>Füllfarbe</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by record and node</source>
        <translation>Nach Datensatz und Knoten filtern</translation>
    </message>
    <message>
        <source>Find &amp;usages and rename…</source>
        <translation>Ver&amp;wendungen suchen und umbenennen…</translation>
    </message>
    <message>
        <source>Find a command or node</source>
        <translation>Befehl oder Knoten suchen</translation>
    </message>
    <message>
        <source>Find cycle times, waits and workload</source>
        <translation>Durchlaufzeiten, Wartezeiten und Auslastung ermitteln</translation>
    </message>
    <message>
        <source>Find usages (Alt+F7)</source>
        <translation>Verwendungen suchen (Alt+F7)</translation>
    </message>
    <message>
        <source>Find usages and rename</source>
        <translation>Verwendungen suchen und umbenennen</translation>
    </message>
    <message>
        <source>Find usages…</source>
        <translation>Verwendungen suchen…</translation>
    </message>
    <message>
        <source>Find what is wrong with a project</source>
        <translation>Fehler in einem Projekt finden</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertigstellen</translation>
    </message>
    <message>
        <source>Finish interrupted runs, and fire the timers that are due</source>
        <translation>Unterbrochene Läufe beenden und fällige Timer auslösen</translation>
    </message>
    <message>
        <source>Finish the job</source>
        <translation>Job abschließen</translation>
    </message>
    <message>
        <source>Finish the runs that were interrupted, and fire the timers that are due</source>
        <translation>Unterbrochene Läufe beenden und fällige Timer auslösen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Finished in order</source>
        <translation>Der Reihe nach beendet</translation>
    </message>
    <message>
        <source>Fire an event</source>
        <translation>Ereignis auslösen</translation>
    </message>
    <message>
        <source>Fire every rule that matches.</source>
        <translation>Jede passende Regel auslösen.</translation>
    </message>
    <message>
        <source>Fire timers as they come due</source>
        <translation>Fällige Timer von selbst auslösen</translation>
    </message>
    <message numerus="yes">
        <source>Fired, joining %n tokens</source>
        <translation>
            <numerusform>Ausgelöst, %n Token vereint</numerusform>
            <numerusform>Ausgelöst, %n Token vereint</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fired, merging %n branches</source>
        <translation>
            <numerusform>Ausgelöst, %n Zweig zusammengeführt</numerusform>
            <numerusform>Ausgelöst, %n Zweige zusammengeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>Fires as this comes true.</source>
        <translation>Löst aus, sobald dies wahr wird.</translation>
    </message>
    <message>
        <source>Firing timers as they come due. Ctrl+C stops.</source>
        <translation>Timer werden ausgelöst, sobald sie fällig sind. Strg+C beendet.</translation>
    </message>
    <message>
        <source>First branch wins</source>
        <translation>Erster Zweig gewinnt</translation>
    </message>
    <message>
        <source>First matching</source>
        <translation>Erste passende</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Erste Zeilen</translation>
    </message>
    <message>
        <source>First start event</source>
        <translation>Erstes Startereignis</translation>
    </message>
    <message>
        <source>First write these fields, if any:</source>
        <translation>Vorher gegebenenfalls diese Felder schreiben:</translation>
    </message>
    <message>
        <source>Fits the wiring</source>
        <translation>Passt hier</translation>
    </message>
    <message>
        <source>Five short steps: add a gateway, configure it, and debug it.</source>
        <translation>Fünf kurze Schritte: ein Gateway hinzufügen, konfigurieren und debuggen.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Flow from %1 to %2</source>
        <translation>Fluss von %1 nach %2</translation>
    </message>
    <message>
        <source>Flows enter the selection at both “%1” and “%2”. A sub-workflow has one way in.</source>
        <translation>Flüsse treten bei „%1“ und bei „%2“ in die Auswahl ein. Ein Sub-Workflow hat nur einen Zugang.</translation>
    </message>
    <message>
        <source>Flows leave by it.</source>
        <translation>Flüsse gehen davon aus.</translation>
    </message>
    <message>
        <source>Flows leave the selection for both “%1” and “%2”. A sub-workflow has one way out.</source>
        <translation>Flüsse verlassen die Auswahl nach „%1“ und nach „%2“. Ein Sub-Workflow hat nur einen Ausweg.</translation>
    </message>
    <message>
        <source>Fo&amp;rce its next visit…</source>
        <translation>&amp;Weg beim nächsten Besuch erzwingen…</translation>
    </message>
    <message>
        <source>Fold or unfold this panel</source>
        <translation>Dieses Panel zu- oder aufklappen</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>Follow: step only this record or call</source>
        <translation>Folgen: nur diesen Datensatz oder Aufruf weiterschalten</translation>
    </message>
    <message>
        <source>For Slurm, the path of sluice on the nodes. For Spark, that of spark-submit.</source>
        <translation>Für Slurm der Pfad von sluice auf den Rechenknoten, für Spark der von spark-submit.</translation>
    </message>
    <message>
        <source>For a CSV file that does not show it</source>
        <translation>Für eine CSV-Datei, aus der es nicht hervorgeht</translation>
    </message>
    <message>
        <source>For a gateway: the id of the next node</source>
        <translation>Für ein Gateway: die ID des nächsten Knotens</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Für jedes</translation>
    </message>
    <message>
        <source>For process</source>
        <translation>Für Prozess</translation>
    </message>
    <message>
        <source>For random numbers; by default 1</source>
        <translation>Für Zufallszahlen; standardmäßig 1</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Erzwingen</translation>
    </message>
    <message>
        <source>Force “%1”</source>
        <translation>Weg von „%1“ erzwingen</translation>
    </message>
    <message>
        <source>Forced exits</source>
        <translation>Erzwungene Wege</translation>
    </message>
    <message>
        <source>Forget the processes that have ended</source>
        <translation>Die beendeten Prozesse vergessen</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Form %1</source>
        <translation>Formular %1</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>From &apos;%1&apos;</source>
        <translation>Von „%1“</translation>
    </message>
    <message>
        <source>From 0 to 1. It decides in a simulation that has no data.</source>
        <translation>Von 0 bis 1. Sie entscheidet in einer Simulation ohne Daten.</translation>
    </message>
    <message>
        <source>From a CSV or JSON file…</source>
        <translation>Aus CSV- oder JSON-Datei…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>From an existing profile</source>
        <translation>Aus einem Profil</translation>
    </message>
    <message>
        <source>From hit</source>
        <translation>Ab Treffer</translation>
    </message>
    <message>
        <source>From hit %1</source>
        <translation>Ab Treffer %1</translation>
    </message>
    <message>
        <source>From pasted JSON</source>
        <translation>Aus eingefügtem JSON</translation>
    </message>
    <message>
        <source>From the record.</source>
        <translation>Aus dem Datensatz.</translation>
    </message>
    <message>
        <source>From the source row.</source>
        <translation>Aus der Quellzeile.</translation>
    </message>
    <message>
        <source>From the wiring, the wizard proposes an exclusive split on the field “%1”. Keep it, and go on.</source>
        <translation>Anhand der Verbindungen schlägt der Assistent eine exklusive Verzweigung nach dem Feld „%1“ vor. Behalten Sie das bei, und gehen Sie weiter.</translation>
    </message>
    <message>
        <source>Further faults of the BPMN file: %1. “sluice convert” lists them all.</source>
        <translation>Weitere Mängel der BPMN-Datei: %1. „sluice convert“ listet alle auf.</translation>
    </message>
    <message>
        <source>GET, POST, PUT…</source>
        <translation>GET, POST, PUT…</translation>
    </message>
    <message>
        <source>Gateway last changed: %1</source>
        <translation>Gateway zuletzt geändert: %1</translation>
    </message>
    <message>
        <source>Gateway profile</source>
        <translation>Gateway-Profil</translation>
    </message>
    <message>
        <source>Gateways</source>
        <translation>Gateways</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>Generisch</translation>
    </message>
    <message>
        <source>Generic gateway</source>
        <translation>Generisches Gateway</translation>
    </message>
    <message>
        <source>Give a team&apos;s size as TEAM=N, not as &apos;%1&apos;.</source>
        <translation>Geben Sie die Größe eines Teams als TEAM=N an, nicht als „%1“.</translation>
    </message>
    <message>
        <source>Give either a file or a connection.</source>
        <translation>Geben Sie entweder eine Datei oder eine Verbindung an.</translation>
    </message>
    <message>
        <source>Give it a name first. Until then, routing rules call its form by this id.</source>
        <translation>Geben Sie ihm zuerst einen Namen. Bis dahin nennen Routingregeln sein Formular mit dieser ID.</translation>
    </message>
    <message>
        <source>Give it a second way out</source>
        <translation>Zweiten Ausweg anlegen</translation>
    </message>
    <message>
        <source>Give tasks a duration, and manual tasks a team and a sample answer. The clock is virtual, and no job runs.</source>
        <translation>Geben Sie Aufgaben eine Dauer und manuellen Aufgaben ein Team und eine Beispielantwort. Die Uhr ist virtuell, und kein Job läuft.</translation>
    </message>
    <message>
        <source>Give them types…</source>
        <translation>Typen festlegen…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Give up run %1</source>
        <translation>Lauf %1 aufgeben</translation>
    </message>
    <message>
        <source>Give up run %1…</source>
        <translation>Lauf %1 aufgeben…</translation>
    </message>
    <message>
        <source>Gives BPMN&apos;s loopCounter and nrOf… fields to each item.</source>
        <translation>Gibt jedem Element die BPMN-Felder loopCounter und nrOf… mit.</translation>
    </message>
    <message>
        <source>Gives each branch its own copy of the record, and merges what they wrote.</source>
        <translation>Gibt jedem Zweig eine eigene Kopie des Datensatzes und führt zusammen, was sie geschrieben haben.</translation>
    </message>
    <message>
        <source>Gives each branch its own copy of the record.</source>
        <translation>Gibt jedem Zweig eine eigene Kopie des Datensatzes.</translation>
    </message>
    <message>
        <source>Gives the base URL and the credentials.</source>
        <translation>Liefert die Basis-URL und die Zugangsdaten.</translation>
    </message>
    <message>
        <source>Go all ways</source>
        <translation>Alle Wege gehen</translation>
    </message>
    <message>
        <source>Go on although the input file has been saved again</source>
        <translation>Fortsetzen, obwohl die Eingabedatei erneut gespeichert wurde</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Ohne ihn weiter</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1 gehen</translation>
    </message>
    <message>
        <source>Go to step %L1</source>
        <translation>Zu Schritt %L1</translation>
    </message>
    <message>
        <source>Go to the cause</source>
        <translation>Zur Ursache</translation>
    </message>
    <message>
        <source>Go to the drop</source>
        <translation>Zur Stelle</translation>
    </message>
    <message>
        <source>Go to the step that last wrote this value</source>
        <translation>Zum Schritt, der diesen Wert zuletzt schrieb</translation>
    </message>
    <message>
        <source>Goes on as long as this holds.</source>
        <translation>Läuft weiter, solange dies gilt.</translation>
    </message>
    <message>
        <source>Grey is the run before.</source>
        <translation>Grau ist der vorige Lauf.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Guided &amp;tour</source>
        <translation>&amp;Rundgang</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>HTTP service</source>
        <translation>HTTP-Dienst</translation>
    </message>
    <message>
        <source>HTTP task</source>
        <translation>HTTP-Aufgabe</translation>
    </message>
    <message>
        <source>Hadoop</source>
        <translation>Hadoop</translation>
    </message>
    <message>
        <source>Hadoop reports no row counts.</source>
        <translation>Hadoop meldet keine Zeilenzahlen.</translation>
    </message>
    <message>
        <source>Has Slurm run %1, with %2</source>
        <translation>Lässt Slurm %1 ausführen, mit %2</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>Diese Meldung ausblenden</translation>
    </message>
    <message>
        <source>Histogram of cycle times</source>
        <translation>Histogramm der Durchlaufzeiten</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>History:</source>
        <translation>Verlauf:</translation>
    </message>
    <message>
        <source>Holds nodes that share boundary events, and leaves when all inside has ended.</source>
        <translation>Enthält Knoten mit gemeinsamen Randereignissen und wird verlassen, wenn alles darin beendet ist.</translation>
    </message>
    <message>
        <source>Holds the routing rules.</source>
        <translation>Enthält die Routingregeln.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>How many cores route records; by default 1</source>
        <translation>Wie viele Kerne Datensätze leiten; standardmäßig 1</translation>
    </message>
    <message>
        <source>How many jobs may run at once; by default 8</source>
        <translation>Wie viele Jobs zugleich laufen dürfen; standardmäßig 8</translation>
    </message>
    <message>
        <source>How many work at once.</source>
        <translation>Wie viele zugleich arbeiten.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Id or text</source>
        <translation>ID oder Text</translation>
    </message>
    <message>
        <source>If no other is</source>
        <translation>Wenn kein anderer</translation>
    </message>
    <message>
        <source>If this run is interrupted, it cannot be resumed. %1</source>
        <translation>Wird dieser Lauf unterbrochen, lässt er sich nicht fortsetzen. %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import JSON…</source>
        <translation>JSON importieren…</translation>
    </message>
    <message>
        <source>Import routing rules</source>
        <translation>Routingregeln importieren</translation>
    </message>
    <message>
        <source>In %1, read-only</source>
        <translation>In %1, schreibgeschützt</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, %2 is never taken, since %3 comes first and takes its data.</source>
        <translation>In „%1“ wird %2 nie genommen, da %3 vorher kommt und dieselben Daten abfängt.</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, %2 is never taken, since no data fits it.</source>
        <translation>In „%1“ wird %2 nie genommen, da keine Daten dazu passen.</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, the default flow is never taken, since another always is.</source>
        <translation>In „%1“ wird der Standardfluss nie genommen, da stets ein anderer greift.</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, the output &apos;%2&apos; reads $%3, which only the later output &apos;%4&apos; assigns.</source>
        <translation>In „%1“ liest der Ausgang „%2“ $%3, das erst der spätere Ausgang „%4“ zuweist.</translation>
    </message>
    <message>
        <source>In a triggered scope: discards all else around that scope.</source>
        <translation>In einem ausgelösten Bereich: verwirft alles andere um diesen Bereich herum.</translation>
    </message>
    <message>
        <source>In results</source>
        <translation>In Ergebnissen</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>Nacheinander</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>In the groups</source>
        <translation>In den Gruppen</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>Im Projekt</translation>
    </message>
    <message>
        <source>In the target.</source>
        <translation>Im Ziel.</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>In diesem Projekt</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>Inaktiv</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Inclusive</source>
        <translation>Inklusiv</translation>
    </message>
    <message>
        <source>Inclusive gateway</source>
        <translation>Inklusives Gateway</translation>
    </message>
    <message>
        <source>Inclusive split</source>
        <translation>Inklusive Verzweigung</translation>
    </message>
    <message>
        <source>Inline sub-workflow</source>
        <translation>Sub-Workflow einbetten</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Input %1 of %2</source>
        <translation>Eingang %1 von %2</translation>
    </message>
    <message>
        <source>Input %2, from &apos;%1&apos;</source>
        <translation>Eingang %2, von „%1“</translation>
    </message>
    <message>
        <source>Input connection points</source>
        <translation>Eingangsanschlüsse</translation>
    </message>
    <message>
        <source>Input file</source>
        <translation>Eingabedatei</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>Inputs are 1 to 5, and outputs 11 to 15. Rules call them after the nodes that they connect to.</source>
        <translation>Eingänge sind 1 bis 5, Ausgänge 11 bis 15. Regeln benennen sie nach den Knoten, mit denen sie verbunden sind.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Liegt in</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Interrupted runs: %L1</source>
        <translation>Unterbrochene Läufe: %L1</translation>
    </message>
    <message>
        <source>Interrupting</source>
        <translation>Unterbrechend</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Hinein</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>It calls no workflow yet.</source>
        <translation>Der Konnektor ruft noch keinen Workflow auf.</translation>
    </message>
    <message>
        <source>It can run for each item, or in a loop, but not both.</source>
        <translation>Der Knoten kann für jedes Element oder in einer Schleife laufen, aber nicht beides.</translation>
    </message>
    <message>
        <source>It can run, but some runs cannot finish.</source>
        <translation>Er kann laufen, aber manche Läufe kommen nicht zum Ende.</translation>
    </message>
    <message>
        <source>It can run. The check was cut short, so faults may remain.</source>
        <translation>Er kann laufen. Die Prüfung wurde vorzeitig beendet, es können also Fehler bleiben.</translation>
    </message>
    <message>
        <source>It cannot be locked.</source>
        <translation>Die Datei lässt sich nicht sperren.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>It cannot go on</source>
        <translation>Es geht nicht weiter</translation>
    </message>
    <message>
        <source>It cannot run yet.</source>
        <translation>Er kann noch nicht laufen.</translation>
    </message>
    <message>
        <source>It could not be done to %L1 of them. The first: %2</source>
        <translation>Bei %L1 davon war es nicht möglich. Der erste: %2</translation>
    </message>
    <message>
        <source>It declares an entity, and Sluice reads none.</source>
        <translation>Die Datei deklariert eine Entität, und Sluice liest keine.</translation>
    </message>
    <message>
        <source>It does not say how often it repeats in a way that Sluice can read, so it runs once.</source>
        <translation>Sluice kann nicht lesen, wie oft sich der Knoten wiederholt, daher läuft er einmal.</translation>
    </message>
    <message>
        <source>It does not wait for a person.</source>
        <translation>Er wartet nicht auf eine Person.</translation>
    </message>
    <message>
        <source>It fires while this is busy.</source>
        <translation>Es löst aus, während dort gearbeitet wird.</translation>
    </message>
    <message>
        <source>It has changed since run %1 began. If its rows are still the same, and in the same order, resume with --accept-changed-input.</source>
        <translation>Die Datei hat sich seit Beginn von Lauf %1 geändert. Wenn ihre Zeilen und deren Reihenfolge gleich geblieben sind, setzen Sie mit --accept-changed-input fort.</translation>
    </message>
    <message>
        <source>It has changed since run %1 wrote it. Choose another file.</source>
        <translation>Sie wurde geändert, seit Lauf %1 sie geschrieben hat. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>It has ended already.</source>
        <translation>Er ist bereits beendet.</translation>
    </message>
    <message>
        <source>It has more than %1 tags, attributes or lines.</source>
        <translation>Sie hat mehr als %1 Tags, Attribute oder Zeilen.</translation>
    </message>
    <message>
        <source>It has more than one default flow.</source>
        <translation>Es gibt mehr als einen Standardfluss.</translation>
    </message>
    <message>
        <source>It has no flows, and runs when its start event happens.</source>
        <translation>Er hat keine Flüsse und läuft, wenn sein Startereignis eintritt.</translation>
    </message>
    <message>
        <source>It has no input %1.</source>
        <translation>Der Knoten hat keinen Eingang %1.</translation>
    </message>
    <message>
        <source>It has no lookup %1.</source>
        <translation>Das Gateway hat keinen Lookup %1.</translation>
    </message>
    <message>
        <source>It has no output %1.</source>
        <translation>Der Knoten hat keinen Ausgang %1.</translation>
    </message>
    <message>
        <source>It has no profile yet.</source>
        <translation>Das Gateway hat noch kein Profil.</translation>
    </message>
    <message>
        <source>It has no such incident.</source>
        <translation>Er hat keine solche Störung.</translation>
    </message>
    <message>
        <source>It has no time or condition that Sluice can read. It fires when you send it &apos;%1&apos;.</source>
        <translation>Das Ereignis hat weder Zeit noch Bedingung, die Sluice lesen kann. Es löst aus, wenn Sie ihm „%1“ senden.</translation>
    </message>
    <message>
        <source>It has no workflow “%1”.</source>
        <translation>Das Projekt hat keinen Workflow „%1“.</translation>
    </message>
    <message>
        <source>It has no workflow.</source>
        <translation>Das Projekt hat keinen Workflow.</translation>
    </message>
    <message>
        <source>It has the ports %1 to %2 on that side, not %3.</source>
        <translation>Auf dieser Seite gibt es die Anschlüsse %1 bis %2, nicht %3.</translation>
    </message>
    <message>
        <source>It holds more than %1 values.</source>
        <translation>Es enthält mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>It holds no such run.</source>
        <translation>Er enthält keinen solchen Lauf.</translation>
    </message>
    <message>
        <source>It is UTF-16 text. Save it as UTF-8.</source>
        <translation>Der Text ist in UTF-16 kodiert. Speichern Sie ihn als UTF-8.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Der Ausdruck ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>Das ist keine Datei.</translation>
    </message>
    <message>
        <source>It is not well-formed XML: %1</source>
        <translation>Das ist kein wohlgeformtes XML: %1</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>It is ready to run, with warnings.</source>
        <translation>Er ist bereit, mit Warnungen.</translation>
    </message>
    <message>
        <source>It is ready to run: the checker finds nothing.</source>
        <translation>Er ist bereit: Die Prüfung findet nichts.</translation>
    </message>
    <message>
        <source>It is sent as JSON.</source>
        <translation>Er wird als JSON gesendet.</translation>
    </message>
    <message>
        <source>It keeps the records, all that you did, and the mocks. As a test, it expects what happens now.</source>
        <translation>Es hält die Datensätze, all Ihre Eingriffe und die Mocks fest. Als Test erwartet es, was jetzt geschieht.</translation>
    </message>
    <message>
        <source>It leaves by %1.</source>
        <translation>Es nimmt %1.</translation>
    </message>
    <message>
        <source>It must be of the same kind as the run&apos;s output, %1.</source>
        <translation>Sie muss von derselben Art sein wie die Ausgabe des Laufs, %1.</translation>
    </message>
    <message>
        <source>It needs a condition.</source>
        <translation>Eine Bedingung fehlt.</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Ein Name fehlt.</translation>
    </message>
    <message>
        <source>It passes.</source>
        <translation>Es besteht.</translation>
    </message>
    <message>
        <source>It ran away at &apos;%1&apos;. %2 That is too much to keep, so a restart begins the record again, with all its jobs.</source>
        <translation>Er ist bei „%1“ außer Kontrolle geraten. %2 Das ist zu viel zum Aufbewahren, daher beginnt ein Neustart den Datensatz von vorn, mit allen seinen Jobs.</translation>
    </message>
    <message>
        <source>It ran away, and was put back to its start</source>
        <translation>Er geriet außer Kontrolle und wurde an seinen Start zurückgesetzt</translation>
    </message>
    <message>
        <source>It replaces the one of this name.</source>
        <translation>Es ersetzt das gleichnamige Szenario.</translation>
    </message>
    <message>
        <source>It runs on the grid, and Slurm&apos;s sbatch was not found.</source>
        <translation>Es läuft auf dem Grid, und sbatch von Slurm wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>It should hold a list of scenarios, in square brackets.</source>
        <translation>Die Datei muss eine Liste von Szenarien in eckigen Klammern enthalten.</translation>
    </message>
    <message>
        <source>It stands at %1. No timer is set.</source>
        <translation>Sie steht auf %1. Kein Timer ist gestellt.</translation>
    </message>
    <message>
        <source>It stands at %1. The next timer, of “%2”, is due in %3.</source>
        <translation>Sie steht auf %1. Der nächste Timer, von „%2“, ist in %3 fällig.</translation>
    </message>
    <message>
        <source>It took %1 s.</source>
        <translation>Es dauerte %1 s.</translation>
    </message>
    <message>
        <source>It waits at input %1 for the other tokens.</source>
        <translation>Es wartet an Eingang %1 auf die anderen Token.</translation>
    </message>
    <message>
        <source>It waits at several nodes. Name one of: %1.</source>
        <translation>Er wartet an mehreren Knoten. Nennen Sie einen davon: %1.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
        <source>It was forced, whatever its conditions say</source>
        <translation>Der Weg wurde erzwungen, ungeachtet der Bedingungen</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Es wurde gestoppt.</translation>
    </message>
    <message>
        <source>It wrote no log. Can every node write to %1?</source>
        <translation>Er schrieb kein Protokoll. Kann jeder Rechenknoten in %1 schreiben?</translation>
    </message>
    <message>
        <source>Item field</source>
        <translation>Elementfeld</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Its Join lies in another scope.</source>
        <translation>Sein Join liegt in einem anderen Bereich.</translation>
    </message>
    <message>
        <source>Its data mapping</source>
        <translation>Seine Datenzuordnung</translation>
    </message>
    <message>
        <source>Its driving input is &apos;%1&apos;, not %2.</source>
        <translation>Der führende Eingang ist „%1“, nicht %2.</translation>
    </message>
    <message>
        <source>Its ends</source>
        <translation>Seine Enden</translation>
    </message>
    <message>
        <source>Its entry number</source>
        <translation>Beim wievielten Eintritt</translation>
    </message>
    <message>
        <source>Its first start event</source>
        <translation>Sein erstes Startereignis</translation>
    </message>
    <message>
        <source>Its flow to &apos;%1&apos; crosses the edge of a scope.</source>
        <translation>Der Fluss nach „%1“ kreuzt den Rand eines Bereichs.</translation>
    </message>
    <message>
        <source>Its id: 17, or 3:17 for the one of run 3</source>
        <translation>Seine ID: 17, oder 3:17 für den aus Lauf 3</translation>
    </message>
    <message>
        <source>Its id; by default the first</source>
        <translation>Seine ID; standardmäßig der erste</translation>
    </message>
    <message>
        <source>Its job failed</source>
        <translation>Sein Job schlug fehl</translation>
    </message>
    <message>
        <source>Its job succeeded</source>
        <translation>Sein Job gelang</translation>
    </message>
    <message>
        <source>Its key</source>
        <translation>Sein Schlüssel</translation>
    </message>
    <message>
        <source>Its label.</source>
        <translation>Die Beschriftung.</translation>
    </message>
    <message>
        <source>Its name on the server.</source>
        <translation>Ihr Name auf dem Server.</translation>
    </message>
    <message>
        <source>Its name or path. No shell is used.</source>
        <translation>Name oder Pfad. Es wird keine Shell verwendet.</translation>
    </message>
    <message>
        <source>Its name, on both sides.</source>
        <translation>Der Name, auf beiden Seiten.</translation>
    </message>
    <message>
        <source>Its name. It is added to the project&apos;s fields.</source>
        <translation>Sein Name. Es wird den Feldern des Projekts hinzugefügt.</translation>
    </message>
    <message>
        <source>Its other records are not run, its output is not written, and its processes that have not ended are cancelled. This cannot be undone.</source>
        <translation>Seine übrigen Datensätze laufen nicht, seine Ausgabe wird nicht geschrieben, und seine nicht beendeten Prozesse werden abgebrochen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Its parent, %1, is not a scope.</source>
        <translation>Der übergeordnete Knoten %1 ist kein Bereich.</translation>
    </message>
    <message>
        <source>Its records have more than %1 different fields. List the columns to keep.</source>
        <translation>Die Datensätze haben mehr als %1 verschiedene Felder. Nennen Sie die Spalten, die bleiben sollen.</translation>
    </message>
    <message>
        <source>Its repetition</source>
        <translation>Seine Wiederholung</translation>
    </message>
    <message>
        <source>Its sluice:keys cannot be read: %1</source>
        <translation>Die sluice:keys lassen sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>Its text cannot be converted between %1 and UTF-8.</source>
        <translation>Der Text lässt sich nicht zwischen %1 und UTF-8 umwandeln.</translation>
    </message>
    <message>
        <source>Its timer started a process</source>
        <translation>Sein Timer startete einen Prozess</translation>
    </message>
    <message>
        <source>Its trigger</source>
        <translation>Sein Auslöser</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Jobs are mocked</source>
        <translation>Jobs sind gemockt</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>Jobs zugleich</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Join</translation>
    </message>
    <message>
        <source>Jumped along its link</source>
        <translation>Seinem Link gefolgt</translation>
    </message>
    <message>
        <source>Keep input on error</source>
        <translation>Eingabe bei Fehler behalten</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Keys and tags</source>
        <translation>Schlüssel und Tags</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Lane: %1</source>
        <translation>Bahn: %1</translation>
    </message>
    <message>
        <source>Last branch wins</source>
        <translation>Letzter Zweig gewinnt</translation>
    </message>
    <message>
        <source>Laying out %1…</source>
        <translation>%1 wird angeordnet…</translation>
    </message>
    <message>
        <source>Leave by the first true output only.</source>
        <translation>Nur den ersten wahren Ausgang nehmen.</translation>
    </message>
    <message>
        <source>Leave it empty to take any.</source>
        <translation>Leer lassen, um jeden zu nehmen.</translation>
    </message>
    <message>
        <source>Leave out: %1</source>
        <translation>Weglassen: %1</translation>
    </message>
    <message>
        <source>Leave the nodes that failed, without their work</source>
        <translation>Die fehlgeschlagenen Knoten ohne ihre Arbeit verlassen</translation>
    </message>
    <message>
        <source>Leave the tour</source>
        <translation>Rundgang verlassen</translation>
    </message>
    <message>
        <source>Leaves by</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Left by %1</source>
        <translation>Weiter über %1</translation>
    </message>
    <message>
        <source>Let %1 pass</source>
        <translation>%1 verstreichen lassen</translation>
    </message>
    <message>
        <source>Let the first branch&apos;s %1 win</source>
        <translation>%1 des ersten Zweigs übernehmen</translation>
    </message>
    <message>
        <source>Let the last branch&apos;s %1 win</source>
        <translation>%1 des letzten Zweigs übernehmen</translation>
    </message>
    <message>
        <source>Let “%1” act on the world?</source>
        <translation>Darf „%1“ nach außen wirken?</translation>
    </message>
    <message>
        <source>Lets them go to another machine over plain http.</source>
        <translation>Lässt sie über einfaches http zu einem anderen Rechner gehen.</translation>
    </message>
    <message>
        <source>Li&amp;mits…</source>
        <translation>&amp;Grenzen…</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>Linienfarbe</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>List the flows, rules and outputs that no scenario takes</source>
        <translation>Flüsse, Regeln und Ausgänge auflisten, die kein Szenario nimmt</translation>
    </message>
    <message>
        <source>List the processes, and what each waits for</source>
        <translation>Die Prozesse auflisten, und worauf jeder wartet</translation>
    </message>
    <message>
        <source>Listening for its start event</source>
        <translation>Horcht auf sein Startereignis</translation>
    </message>
    <message>
        <source>Lists and maps may be nested at most %1 deep.</source>
        <translation>Listen und Objekte dürfen höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>Lists and maps that are made from a row have no translation.</source>
        <translation>Listen und Objekte, die aus einer Zeile entstehen, lassen sich nicht übersetzen.</translation>
    </message>
    <message>
        <source>Lists and objects are nested more than %1 deep.</source>
        <translation>Listen und Objekte sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Lists the node under its workflow.</source>
        <translation>Führt den Knoten unter seinem Workflow auf.</translation>
    </message>
    <message>
        <source>Live preview</source>
        <translation>Live-Vorschau</translation>
    </message>
    <message>
        <source>Live tokens of one process.</source>
        <translation>Lebende Token eines Prozesses.</translation>
    </message>
    <message>
        <source>Load a file…</source>
        <translation>Datei laden…</translation>
    </message>
    <message>
        <source>Load records</source>
        <translation>Datensätze laden</translation>
    </message>
    <message>
        <source>Longest mean waits</source>
        <translation>Längste mittlere Wartezeiten</translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>Lookup</translation>
    </message>
    <message>
        <source>Lookup table</source>
        <translation>Lookup-Tabelle</translation>
    </message>
    <message>
        <source>Lookups</source>
        <translation>Lookups</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Lost branch</source>
        <translation>Verlorener Zweig</translation>
    </message>
    <message>
        <source>Lower numbers run first.</source>
        <translation>Kleinere Zahlen laufen zuerst.</translation>
    </message>
    <message>
        <source>Made to fail</source>
        <translation>Zum Fehlschlagen gebracht</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Mail server</source>
        <translation>Mailserver</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hauptablauf</translation>
    </message>
    <message>
        <source>Make &amp;space</source>
        <translation>&amp;Platz schaffen</translation>
    </message>
    <message>
        <source>Make &apos;%1&apos; exclusive</source>
        <translation>„%1“ exklusiv machen</translation>
    </message>
    <message>
        <source>Make &apos;%1&apos; inclusive</source>
        <translation>„%1“ inklusiv machen</translation>
    </message>
    <message>
        <source>Make &apos;%1&apos; parallel</source>
        <translation>„%1“ parallel machen</translation>
    </message>
    <message>
        <source>Make a task fail</source>
        <translation>Aufgabe fehlschlagen lassen</translation>
    </message>
    <message>
        <source>Make it fail</source>
        <translation>Fehlschlagen lassen</translation>
    </message>
    <message>
        <source>Make its next &amp;job fail…</source>
        <translation>Nächsten &amp;Job fehlschlagen lassen…</translation>
    </message>
    <message>
        <source>Make space</source>
        <translation>Platz schaffen</translation>
    </message>
    <message>
        <source>Make the next job of “%1” fail</source>
        <translation>Nächsten Job von „%1“ fehlschlagen lassen</translation>
    </message>
    <message>
        <source>Make “%1” fail</source>
        <translation>„%1“ fehlschlagen lassen</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>Manual</source>
        <comment>the book</comment>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Manual task</source>
        <translation>Manuelle Aufgabe</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Mapping</translation>
    </message>
    <message>
        <source>Mapping task</source>
        <translation>Mapping-Aufgabe</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Mittlere Wartezeit</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Mend the text…</source>
        <translation>Text korrigieren…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Merge on data</source>
        <translation>Zusammenführung nach Daten</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Message</source>
        <comment>of an error</comment>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Message to %1 in %2</source>
        <translation>Nachricht an %1 in %2</translation>
    </message>
    <message>
        <source>Messages that nobody took: %1, such as %2.</source>
        <translation>Nachrichten, die niemand annahm: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Messages that were never taken: %1</source>
        <translation>Nie angenommene Nachrichten: %1</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Mind the call stack</source>
        <translation>Aufrufstapel beachten</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
    <message>
        <source>Mock</source>
        <translation>Mock</translation>
    </message>
    <message>
        <source>Mocks</source>
        <translation>Mocks</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Month first: 01/31/2030</source>
        <translation>Monat zuerst: 01/31/2030</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>More arguments for sbatch or spark-submit, one in each entry.</source>
        <translation>Weitere Argumente für sbatch oder spark-submit, eines je Eintrag.</translation>
    </message>
    <message>
        <source>More than %1 items would run without a rest.</source>
        <translation>Mehr als %1 Elemente würden ohne Pause laufen.</translation>
    </message>
    <message>
        <source>More than %1 operators are chained here.</source>
        <translation>Hier sind mehr als %1 Operatoren verkettet.</translation>
    </message>
    <message>
        <source>More than %1 processes were started without a rest.</source>
        <translation>Mehr als %1 Prozesse wurden ohne Pause gestartet.</translation>
    </message>
    <message>
        <source>More than %1 steps were taken without a rest.</source>
        <translation>Es gab mehr als %1 Schritte ohne Pause.</translation>
    </message>
    <message>
        <source>More than one pair is called &apos;%1&apos;.</source>
        <translation>Mehr als ein Paar heißt „%1“.</translation>
    </message>
    <message>
        <source>More than this fails the job.</source>
        <translation>Bei mehr schlägt der Job fehl.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the clock</comment>
        <translation>Vorstellen</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move flow</source>
        <translation>Fluss verschieben</translation>
    </message>
    <message>
        <source>Move lookup</source>
        <translation>Lookup verschieben</translation>
    </message>
    <message>
        <source>Move or delete</source>
        <translation>Verschieben oder löschen</translation>
    </message>
    <message>
        <source>Move output</source>
        <translation>Ausgang verschieben</translation>
    </message>
    <message>
        <source>Move the assignment up</source>
        <translation>Zuweisung nach oben verschieben</translation>
    </message>
    <message>
        <source>Move the c&amp;lock…</source>
        <translation>Uhr &amp;vorstellen…</translation>
    </message>
    <message>
        <source>Move the clock</source>
        <translation>Uhr vorstellen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Must be refused</source>
        <translation>Muss abgelehnt werden</translation>
    </message>
    <message>
        <source>Mute on &apos;%1&apos;</source>
        <translation>Bei „%1“ stummschalten</translation>
    </message>
    <message>
        <source>Muted · %1</source>
        <translation>Stumm · %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Geben Sie einen Befehl an.</translation>
    </message>
    <message>
        <source>Name a field or a variable.</source>
        <translation>Nennen Sie ein Feld oder eine Variable.</translation>
    </message>
    <message>
        <source>Name a process, or choose several with --code, --run or --all.</source>
        <translation>Nennen Sie einen Prozess, oder wählen Sie mehrere mit --code, --run oder --all.</translation>
    </message>
    <message>
        <source>Name and &amp;description…</source>
        <translation>&amp;Name und Beschreibung…</translation>
    </message>
    <message>
        <source>Name and apply</source>
        <translation>Benennen, anwenden</translation>
    </message>
    <message>
        <source>Names and their values.</source>
        <translation>Namen und ihre Werte.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>N&amp;eues Fenster</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>New or changed</source>
        <translation>Neu oder geändert</translation>
    </message>
    <message>
        <source>New process id</source>
        <translation>Neue Prozess-ID</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>New profile with the wizard…</source>
        <translation>Neues Profil mit dem Assistenten…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>New workflow</source>
        <translation>Neuer Workflow</translation>
    </message>
    <message>
        <source>New workflow “%1”</source>
        <translation>Neuer Workflow „%1“</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Next timer: %1</source>
        <translation>Nächster Timer: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>No Join is called &apos;%1&apos;.</source>
        <translation>Kein Join heißt „%1“.</translation>
    </message>
    <message>
        <source>No Split is called &apos;%1&apos;.</source>
        <translation>Kein Split heißt „%1“.</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Keine Bedingung</translation>
    </message>
    <message>
        <source>No condition holds, and there is no default flow.</source>
        <translation>Keine Bedingung gilt, und es gibt keinen Standardfluss.</translation>
    </message>
    <message>
        <source>No copy is being kept for recovery. %1</source>
        <translation>Es wird keine Kopie zur Wiederherstellung aufbewahrt. %1</translation>
    </message>
    <message>
        <source>No event in the same scope catches the link &apos;%1&apos;.</source>
        <translation>Kein Ereignis im selben Bereich fängt den Link „%1“.</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Keine Befunde</translation>
    </message>
    <message>
        <source>No findings. Every path was checked.</source>
        <translation>Keine Befunde. Jeder Pfad wurde geprüft.</translation>
    </message>
    <message>
        <source>No flow can enter it.</source>
        <translation>Hierher kann kein Fluss führen.</translation>
    </message>
    <message>
        <source>No flow can lead to a boundary event.</source>
        <translation>Zu einem Randereignis kann kein Fluss führen.</translation>
    </message>
    <message>
        <source>No flow can lead to a start event.</source>
        <translation>Zu einem Startereignis kann kein Fluss führen.</translation>
    </message>
    <message>
        <source>No flow can lead to a table. Connect the table to an expression gateway.</source>
        <translation>Zu einer Tabelle kann kein Fluss führen. Verbinden Sie die Tabelle mit einem Ausdrucks-Gateway.</translation>
    </message>
    <message>
        <source>No flow can leave an end event.</source>
        <translation>Von einem Endereignis kann kein Fluss ausgehen.</translation>
    </message>
    <message>
        <source>No flow can leave it.</source>
        <translation>Von hier kann kein Fluss ausgehen.</translation>
    </message>
    <message>
        <source>No flow from &apos;%1&apos; is taken, so it fails</source>
        <translation>Kein Fluss von „%1“ wird genommen, daher schlägt es fehl</translation>
    </message>
    <message>
        <source>No flow is connected yet. Rules can still name any port by its number.</source>
        <translation>Noch ist kein Fluss verbunden. Regeln können trotzdem jeden Anschluss mit seiner Nummer nennen.</translation>
    </message>
    <message>
        <source>No flow leads from &apos;%1&apos; to &apos;%2&apos;.</source>
        <translation>Kein Fluss führt von „%1“ nach „%2“.</translation>
    </message>
    <message>
        <source>No flow leads into the selection.</source>
        <translation>Kein Fluss führt in die Auswahl.</translation>
    </message>
    <message>
        <source>No flow may cross a scope&apos;s edge, so move connected nodes together.</source>
        <translation>Kein Fluss darf den Rand eines Bereichs kreuzen; verschieben Sie verbundene Knoten daher gemeinsam.</translation>
    </message>
    <message>
        <source>No gateway uses this profile.</source>
        <translation>Kein Gateway verwendet dieses Profil.</translation>
    </message>
    <message>
        <source>No header was found.</source>
        <translation>Es wurde keine Kopfzeile gefunden.</translation>
    </message>
    <message>
        <source>No job is really done while debugging, and one without a mock succeeds. Applying plays the run again, from its beginning, with these answers.</source>
        <translation>Beim Debuggen wird kein Job wirklich ausgeführt, und einer ohne Mock gelingt. Anwenden spielt den Lauf mit diesen Antworten von vorn ab.</translation>
    </message>
    <message>
        <source>No lock file can be made beside the run store.</source>
        <translation>Neben dem Laufspeicher lässt sich keine Sperrdatei anlegen.</translation>
    </message>
    <message>
        <source>No mail server is set, so mail is not sent. It is written to the outbox %1, as .eml files.</source>
        <translation>Es ist kein Mailserver eingestellt, daher werden E-Mails nicht gesendet, sondern als .eml-Dateien in den Postausgang %1 geschrieben.</translation>
    </message>
    <message>
        <source>No other gateway uses this profile.</source>
        <translation>Kein anderes Gateway verwendet dieses Profil.</translation>
    </message>
    <message>
        <source>No path in the selection leads from “%1” to “%2”.</source>
        <translation>Kein Pfad in der Auswahl führt von „%1“ nach „%2“.</translation>
    </message>
    <message>
        <source>No path leads from “%1” out of the selection.</source>
        <translation>Kein Pfad führt von „%1“ aus der Auswahl hinaus.</translation>
    </message>
    <message>
        <source>No process fits.</source>
        <translation>Kein Prozess passt.</translation>
    </message>
    <message>
        <source>No process moved.</source>
        <translation>Kein Prozess kam weiter.</translation>
    </message>
    <message>
        <source>No record has come in yet.</source>
        <translation>Noch ist kein Datensatz eingegangen.</translation>
    </message>
    <message>
        <source>No results</source>
        <translation>Keine Ergebnisse</translation>
    </message>
    <message>
        <source>No rule matches the token on input %1.</source>
        <translation>Keine Regel passt zum Token an Eingang %1.</translation>
    </message>
    <message>
        <source>No rule of &apos;%1&apos; matches yet: one needs a token on another input.</source>
        <translation>Noch passt keine Regel von „%1“: Eine braucht ein Token an einem anderen Eingang.</translation>
    </message>
    <message>
        <source>No rule of &apos;%1&apos; matches, so it fails</source>
        <translation>Keine Regel von „%1“ passt, daher schlägt es fehl</translation>
    </message>
    <message>
        <source>No rule of &apos;%2&apos; matches a token on input %1, so it fails</source>
        <translation>Keine Regel von „%2“ passt zu einem Token an Eingang %1, daher schlägt es fehl</translation>
    </message>
    <message>
        <source>No section has all these words. The manual is in English.</source>
        <translation>Kein Abschnitt enthält all diese Wörter. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>No section, row or sample record provides %1.</source>
        <translation>Kein Abschnitt, keine Zeile und kein Beispieldatensatz liefert %1.</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Kein Einrasten</translation>
    </message>
    <message>
        <source>No steps</source>
        <translation>Keine Schritte</translation>
    </message>
    <message>
        <source>No table feeds the lookup &apos;%1&apos;.</source>
        <translation>Keine Tabelle speist den Lookup „%1“.</translation>
    </message>
    <message>
        <source>No token can come to &apos;%1&apos;, or to what follows it.</source>
        <translation>Kein Token kann zu „%1“ oder den Knoten dahinter gelangen.</translation>
    </message>
    <message>
        <source>No token can come to &apos;%1&apos;.</source>
        <translation>Kein Token kann zu „%1“ gelangen.</translation>
    </message>
    <message>
        <source>No token goes from &apos;%1&apos; to &apos;%2&apos;.</source>
        <translation>Kein Token geht von „%1“ nach „%2“.</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>No version of &apos;%1&apos; has the tag &apos;%2&apos;.</source>
        <translation>Keine Version von „%1“ hat das Tag „%2“.</translation>
    </message>
    <message>
        <source>No workflow</source>
        <translation>Kein Workflow</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Node %1 of %2</source>
        <translation>Knoten %1 von %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keiner</translation>
    </message>
    <message>
        <source>None: results are only shown</source>
        <translation>Keine: Ergebnisse werden nur gezeigt</translation>
    </message>
    <message>
        <source>Not configured</source>
        <translation>Nicht konfiguriert</translation>
    </message>
    <message>
        <source>Not ended</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Not every path could be checked</source>
        <translation>Nicht jeder Pfad ließ sich prüfen</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Nicht erfasst</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Not shown, since your groups may not use them: %1.</source>
        <translation>Nicht gezeigt, da Ihre Gruppen sie nicht verwenden dürfen: %1.</translation>
    </message>
    <message>
        <source>Not taken</source>
        <translation>Nicht genommen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Nothing can stand between a table and its gateway.</source>
        <translation>Zwischen einer Tabelle und ihrem Gateway kann nichts stehen.</translation>
    </message>
    <message>
        <source>Nothing has happened at %1 yet.</source>
        <translation>Bei %1 ist noch nichts geschehen.</translation>
    </message>
    <message>
        <source>Nothing is interrupted or due.</source>
        <translation>Nichts ist unterbrochen oder fällig.</translation>
    </message>
    <message>
        <source>Nothing leaves &apos;%1&apos;, so the record is dropped</source>
        <translation>Nichts verlässt „%1“, daher wird der Datensatz verworfen</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Nothing to put right. Problems appear here as you work.</source>
        <translation>Nichts zu korrigieren. Probleme erscheinen hier, während Sie arbeiten.</translation>
    </message>
    <message>
        <source>Nothing waits at &apos;%1&apos;.</source>
        <translation>Bei „%1“ wartet nichts.</translation>
    </message>
    <message>
        <source>Nothing waits for it yet, so the message is kept.</source>
        <translation>Noch wartet nichts darauf, daher wird die Nachricht aufbewahrt.</translation>
    </message>
    <message>
        <source>Nothing waits for the message &apos;%1&apos;.</source>
        <translation>Nichts wartet auf die Nachricht „%1“.</translation>
    </message>
    <message>
        <source>Nothing was added, since there are more error rows (%1) than the %2 allowed. They are in %3. The first is %4</source>
        <translation>Nichts wurde hinzugefügt, da es mehr Fehlerzeilen gibt (%1) als erlaubt (%2). Sie stehen in %3. Die erste: %4</translation>
    </message>
    <message>
        <source>Nothing was done</source>
        <translation>Nichts wurde getan</translation>
    </message>
    <message>
        <source>Nothing was done, since its jobs were not allowed.</source>
        <translation>Nichts wurde getan, da die Jobs nicht erlaubt wurden.</translation>
    </message>
    <message>
        <source>Nothing was found, but there were too many paths to check them all.</source>
        <translation>Nichts gefunden, aber es gab zu viele Pfade, um alle zu prüfen.</translation>
    </message>
    <message>
        <source>Notification task</source>
        <translation>Benachrichtigungsaufgabe</translation>
    </message>
    <message>
        <source>Notify</source>
        <translation>Mitteilen</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Derzeit: %1</translation>
    </message>
    <message>
        <source>Now: %1.</source>
        <comment>counts of records</comment>
        <translation>Jetzt: %1.</translation>
    </message>
    <message>
        <source>Null</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Number %1 is asked for, but there are only %2.</source>
        <translation>Verlangt ist Nummer %1, aber es gibt nur %2.</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>Of the table.</source>
        <translation>Der Tabelle.</translation>
    </message>
    <message>
        <source>On an error, %1.</source>
        <translation>Bei einem Fehler: %1.</translation>
    </message>
    <message>
        <source>On an error, the callee gets an entry in the queue manager; the caller has gone on, and never learns of it.</source>
        <translation>Bei einem Fehler erhält der Aufgerufene einen Eintrag im Queue-Manager; der Aufrufer ist schon weiter und erfährt nie davon.</translation>
    </message>
    <message>
        <source>On an error, the caller takes its error branch, with %1 and the callee&apos;s variables.</source>
        <translation>Bei einem Fehler nimmt der Aufrufer seinen Fehlerzweig, mit %1 und den Variablen des Aufgerufenen.</translation>
    </message>
    <message>
        <source>On breakpoint</source>
        <translation>Am Haltepunkt</translation>
    </message>
    <message>
        <source>On event</source>
        <translation>Bei Ereignis</translation>
    </message>
    <message>
        <source>On the error %1, the caller takes its error branch, with %2; on one that no branch takes, %3.</source>
        <translation>Beim Fehler %1 nimmt der Aufrufer mit %2 seinen Fehlerzweig. Bei einem Fehler, den kein Zweig fängt: %3.</translation>
    </message>
    <message>
        <source>On the first row: %1</source>
        <translation>Bei der ersten Zeile: %1</translation>
    </message>
    <message>
        <source>On the sample record: %1</source>
        <translation>Beim Beispieldatensatz: %1</translation>
    </message>
    <message>
        <source>One RoutingRules JSON text</source>
        <translation>Ein RoutingRules-JSON-Text</translation>
    </message>
    <message>
        <source>One expression for each.</source>
        <translation>Je ein Ausdruck.</translation>
    </message>
    <message>
        <source>One item at a time; each sees what earlier ones wrote.</source>
        <translation>Ein Element nach dem anderen; jedes sieht, was frühere schrieben.</translation>
    </message>
    <message>
        <source>One of two values. The other is not evaluated.</source>
        <translation>Einer von zwei Werten. Der andere wird nicht ausgewertet.</translation>
    </message>
    <message>
        <source>One record, as JSON</source>
        <translation>Ein Datensatz, als JSON</translation>
    </message>
    <message>
        <source>One run can reach &apos;%1&apos; twice.</source>
        <translation>Ein Lauf kann „%1“ zweimal erreichen.</translation>
    </message>
    <message>
        <source>Only a node without flows can be put on a flow.</source>
        <translation>Nur ein Knoten ohne Flüsse lässt sich auf einen Fluss setzen.</translation>
    </message>
    <message>
        <source>Only a task, a connector or a scope can lead straight back to itself.</source>
        <translation>Nur eine Aufgabe, ein Konnektor oder ein Bereich kann direkt zu sich selbst führen.</translation>
    </message>
    <message>
        <source>Only an error, a timer, a message or a signal can be caught on an edge.</source>
        <translation>An einem Rand lassen sich nur Fehler, Timer, Nachrichten und Signale fangen.</translation>
    </message>
    <message>
        <source>Only an expression gateway can hold these parts of “%1”:

%2</source>
        <translation>Nur ein Ausdrucks-Gateway kann diese Teile von „%1“ aufnehmen:

%2</translation>
    </message>
    <message>
        <source>Only expect</source>
        <translation>Nur erwarten</translation>
    </message>
    <message>
        <source>Only good orders should be shipped. Drag “%1” from the gateways in the palette, and drop it on the arrow between “%2” and “%3”.</source>
        <translation>Nur gute Bestellungen sollen versandt werden. Ziehen Sie „%1“ aus den Gateways der Palette auf den Pfeil zwischen „%2“ und „%3“.</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>Only if %1</source>
        <translation>Nur wenn %1</translation>
    </message>
    <message>
        <source>Only its form</source>
        <translation>Nur das Formular</translation>
    </message>
    <message>
        <source>Only nodes and workflows have access permissions.</source>
        <translation>Nur Knoten und Workflows haben Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Only process %1</source>
        <translation>Nur Prozess %1</translation>
    </message>
    <message>
        <source>Only some groups may run “%1”, and its nodes would lose that guard.</source>
        <translation>Nur bestimmte Gruppen dürfen „%1“ ausführen, und seine Knoten verlören diesen Schutz.</translation>
    </message>
    <message>
        <source>Only those of this project file</source>
        <translation>Nur die dieser Projektdatei</translation>
    </message>
    <message>
        <source>Only those of this run</source>
        <translation>Nur die dieses Laufs</translation>
    </message>
    <message>
        <source>Only those with an incident of this code</source>
        <translation>Nur die mit einer Störung dieses Codes</translation>
    </message>
    <message>
        <source>Only those with this status</source>
        <translation>Nur die mit diesem Status</translation>
    </message>
    <message>
        <source>Only those with this text in an entry or in their input</source>
        <translation>Nur die mit diesem Text in einem Eintrag oder ihrer Eingabe</translation>
    </message>
    <message>
        <source>Only to this process</source>
        <translation>Nur an diesen Prozess</translation>
    </message>
    <message>
        <source>Only what is mapped</source>
        <translation>Nur Zugeordnetes</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>Beispie&amp;l öffnen</translation>
    </message>
    <message>
        <source>Open called &amp;workflow</source>
        <translation>Aufgerufenen &amp;Workflow öffnen</translation>
    </message>
    <message>
        <source>Open in a larger window (F4)</source>
        <translation>In größerem Fenster öffnen (F4)</translation>
    </message>
    <message>
        <source>Open in the debugger, at this step</source>
        <translation>Im Debugger öffnen, bei diesem Schritt</translation>
    </message>
    <message>
        <source>Open its form</source>
        <translation>Formular öffnen</translation>
    </message>
    <message>
        <source>Open its history in the debugger</source>
        <translation>Verlauf im Debugger öffnen</translation>
    </message>
    <message>
        <source>Open routing rules</source>
        <translation>Routingregeln öffnen</translation>
    </message>
    <message>
        <source>Open this record in the debugger</source>
        <translation>Diesen Datensatz im Debugger öffnen</translation>
    </message>
    <message>
        <source>Open workflows</source>
        <translation>Offene Workflows</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Heraus</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Postausgang</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Outgoing flows</source>
        <translation>Ausgehende Flüsse</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>Ausgang %1</translation>
    </message>
    <message>
        <source>Output %1 &apos;%2&apos;</source>
        <translation>Ausgang %1 „%2“</translation>
    </message>
    <message>
        <source>Output %1 of %2</source>
        <translation>Ausgang %1 von %2</translation>
    </message>
    <message>
        <source>Output file</source>
        <translation>Ausgabedatei</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Outputs</source>
        <comment>of a job</comment>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>Override priority</source>
        <translation>Priorität überschreiben</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PT1H repeats hourly; R3/PT1H, three times.</source>
        <translation>PT1H wiederholt sich stündlich; R3/PT1H dreimal.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallel</translation>
    </message>
    <message>
        <source>Parallel gateway</source>
        <translation>Paralleles Gateway</translation>
    </message>
    <message>
        <source>Parallel merge</source>
        <translation>Parallele Zusammenführung</translation>
    </message>
    <message>
        <source>Parallel split</source>
        <translation>Parallele Verzweigung</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>Geparkt</translation>
    </message>
    <message>
        <source>Parked at</source>
        <translation>Geparkt bei</translation>
    </message>
    <message>
        <source>Parked at %1</source>
        <translation>Geparkt bei %1</translation>
    </message>
    <message>
        <source>Parked, %1 of %2</source>
        <translation>Geparkt, %1 von %2</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Password variable</source>
        <translation>Passwortvariable</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Paste cells from a spreadsheet; in an empty table, the first line names the columns. Double-click a heading to rename it.</source>
        <translation>Fügen Sie Zellen aus einer Tabellenkalkulation ein; in einer leeren Tabelle benennt die erste Zeile die Spalten. Ein Doppelklick benennt eine Überschrift um.</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Hier einfügen</translation>
    </message>
    <message>
        <source>Paste the value of PA GW RoutingRules, pretty or on one line.</source>
        <translation>Fügen Sie den Wert von PA GW RoutingRules ein, formatiert oder in einer Zeile.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Paths are checked once nothing is invalid</source>
        <translation>Pfade ungeprüft, da etwas ungültig ist</translation>
    </message>
    <message>
        <source>Paths count from the project’s folder, and the new one lacks: %1</source>
        <translation>Pfade gelten ab dem Ordner des Projekts, und im neuen fehlt: %1</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused at %1</source>
        <translation>Angehalten bei %1</translation>
    </message>
    <message>
        <source>Paused before an input: %1</source>
        <translation>Angehalten vor einer Eingabe: %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Play scenarios, with jobs mocked</source>
        <translation>Szenarien abspielen, mit gemockten Jobs</translation>
    </message>
    <message>
        <source>Playing the run again…</source>
        <translation>Der Lauf wird neu abgespielt…</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Anschlüsse</translation>
    </message>
    <message>
        <source>PostgreSQL cannot take text that holds a zero byte.</source>
        <translation>PostgreSQL nimmt keinen Text an, der ein Nullbyte enthält.</translation>
    </message>
    <message>
        <source>PostgreSQL database</source>
        <translation>PostgreSQL-Datenbank</translation>
    </message>
    <message>
        <source>PostgreSQL says, on the connection &apos;%1&apos;: %2.</source>
        <translation>PostgreSQL meldet auf der Verbindung „%1“: %2.</translation>
    </message>
    <message>
        <source>Pr&amp;operties</source>
        <translation>&amp;Eigenschaften</translation>
    </message>
    <message>
        <source>Pre&amp;vious tab</source>
        <translation>&amp;Voriger Tab</translation>
    </message>
    <message>
        <source>Prepare %1</source>
        <translation>%1 vorbereiten</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Print a snapshot of each step</source>
        <translation>Eine Momentaufnahme jedes Schritts ausgeben</translation>
    </message>
    <message>
        <source>Print it as JSON, with a scenario that plays it again</source>
        <translation>Als JSON ausgeben, mit einem Szenario, das ihn erneut abspielt</translation>
    </message>
    <message>
        <source>Print it as a profile parameter takes it</source>
        <translation>So ausgeben, wie ein Profilparameter es erwartet</translation>
    </message>
    <message>
        <source>Print the figures as JSON</source>
        <translation>Die Kennzahlen als JSON ausgeben</translation>
    </message>
    <message>
        <source>Print the findings as JSON</source>
        <translation>Die Befunde als JSON ausgeben</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Print them as JSON</source>
        <translation>Als JSON ausgeben</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Pro&amp;blems</source>
        <translation>Pr&amp;obleme</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>Prozess %1</translation>
    </message>
    <message>
        <source>Process %1 has ended already.</source>
        <translation>Prozess %1 ist bereits beendet.</translation>
    </message>
    <message>
        <source>Process %1 of &apos;%2&apos; in %3: %4</source>
        <translation>Prozess %1 von „%2“ in %3: %4</translation>
    </message>
    <message>
        <source>Process %1 was cancelled</source>
        <translation>Prozess %1 wurde abgebrochen</translation>
    </message>
    <message>
        <source>Process %1: %2</source>
        <translation>Prozess %1: %2</translation>
    </message>
    <message>
        <source>Processes are running. Closing stops them, and cancels the jobs that are under way.</source>
        <translation>Es laufen Prozesse. Das Schließen stoppt sie und bricht laufende Jobs ab.</translation>
    </message>
    <message>
        <source>Processes that wait or fail in a run stay here.</source>
        <translation>Prozesse, die in einem Lauf warten oder fehlschlagen, bleiben hier.</translation>
    </message>
    <message>
        <source>Processes: %1.</source>
        <translation>Prozesse: %1.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation>Profil %1</translation>
    </message>
    <message>
        <source>Profile %1 › Rule %2</source>
        <translation>Profil %1 › Regel %2</translation>
    </message>
    <message>
        <source>Profile name</source>
        <translation>Profilname</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Projects and diagrams (*.sluice *.bpmn);;Sluice projects (*.sluice);;BPMN diagrams (*.bpmn *.xml);;All files (*)</source>
        <translation>Projekte und Diagramme (*.sluice *.bpmn);;Sluice-Projekte (*.sluice);;BPMN-Diagramme (*.bpmn *.xml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Projects that you open or save are listed here. You can also drop a file on this window.</source>
        <translation>Hier stehen Projekte, die Sie öffnen oder speichern. Sie können auch eine Datei auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Projects whose workflows can be called.</source>
        <translation>Projekte, deren Workflows sich aufrufen lassen.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Properties…</source>
        <translation>Eigenschaften…</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Pu&amp;blish a version</source>
        <translation>Ver&amp;sion veröffentlichen</translation>
    </message>
    <message>
        <source>Publish a version</source>
        <translation>Version veröffentlichen</translation>
    </message>
    <message>
        <source>Publish and tag…</source>
        <translation>Veröffentlichen…</translation>
    </message>
    <message>
        <source>Published versions get the new name too, so that they go on doing what they did.</source>
        <translation>Auch veröffentlichte Versionen erhalten den neuen Namen, damit sie weiter tun, was sie taten.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Queue manager</source>
        <translation>Queue-Manager</translation>
    </message>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Zufalls-Seed</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Neu lesen</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>Liest %1</translation>
    </message>
    <message>
        <source>Reads rows from a source, and adds them to a target.</source>
        <translation>Liest Zeilen aus einer Quelle und fügt sie einem Ziel hinzu.</translation>
    </message>
    <message>
        <source>Reads the table %1 of %2</source>
        <translation>Liest die Tabelle %1 von %2</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Receive</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Neu verbinden</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Record %1: _arrival must be seconds in all records, or an ISO 8601 date in all, not %2.</source>
        <translation>Datensatz %1: _arrival muss in allen Datensätzen Sekunden oder in allen ein ISO-8601-Datum sein, nicht %2.</translation>
    </message>
    <message>
        <source>Record: %1</source>
        <translation>Datensatz: %1</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Records (*.csv *.json *.jsonl *.ndjson)</source>
        <translation>Datensätze (*.csv *.json *.jsonl *.ndjson)</translation>
    </message>
    <message>
        <source>Records (*.csv *.json *.jsonl);;All files (*)</source>
        <translation>Datensätze (*.csv *.json *.jsonl);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Records (*.csv *.tsv *.json *.jsonl)</source>
        <translation>Datensätze (*.csv *.tsv *.json *.jsonl)</translation>
    </message>
    <message>
        <source>Records for “%1”</source>
        <translation>Datensätze für „%1“</translation>
    </message>
    <message>
        <source>Records from</source>
        <translation>Datensätze aus</translation>
    </message>
    <message>
        <source>Records have moved since the run wrote %1. Export writes it again.</source>
        <translation>Datensätze kamen weiter, seit der Lauf %1 schrieb. „Exportieren“ schreibt die Datei neu.</translation>
    </message>
    <message>
        <source>Records that come in, such as the header of a CSV file, must use the new name.</source>
        <translation>Eingehende Datensätze, etwa die Kopfzeile einer CSV-Datei, müssen den neuen Namen verwenden.</translation>
    </message>
    <message>
        <source>Records to simulate</source>
        <translation>Zu simulierende Datensätze</translation>
    </message>
    <message>
        <source>Records, as .csv, .json or .jsonl</source>
        <translation>Datensätze, als .csv, .json oder .jsonl</translation>
    </message>
    <message>
        <source>Records: %1 (%2).</source>
        <translation>Datensätze: %1 (%2).</translation>
    </message>
    <message>
        <source>Records: %1 (%2). Node visits: %3.</source>
        <translation>Datensätze: %1 (%2). Knotenbesuche: %3.</translation>
    </message>
    <message>
        <source>Records: %1. Processes: %4 (%2). Node visits: %3.</source>
        <translation>Datensätze: %1. Prozesse: %4 (%2). Knotenbesuche: %3.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Remove all breakpoints</source>
        <translation>Alle Haltepunkte entfernen</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Den Schritt entfernen</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Diese Bedingung entfernen</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Entfernen: %1</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n records that had ended.</source>
        <translation>
            <numerusform>%n beendeter Datensatz entfernt.</numerusform>
            <numerusform>%n beendete Datensätze entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Rename column…</source>
        <translation>Spalte umbenennen…</translation>
    </message>
    <message>
        <source>Rename everywhere</source>
        <translation>Überall umbenennen</translation>
    </message>
    <message>
        <source>Rename in this project</source>
        <translation>In diesem Projekt umbenennen</translation>
    </message>
    <message>
        <source>Rename workflow</source>
        <translation>Workflow umbenennen</translation>
    </message>
    <message>
        <source>Replayed up to step %1. %2</source>
        <translation>Bis Schritt %1 neu abgespielt. %2</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Reset bends</source>
        <translation>Knicke zurücksetzen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Restart a node</source>
        <translation>Knoten neu starten</translation>
    </message>
    <message>
        <source>Restarted</source>
        <translation>Neu gestartet</translation>
    </message>
    <message>
        <source>Restore a version</source>
        <translation>Version wiederherstellen</translation>
    </message>
    <message>
        <source>Restore as the working copy</source>
        <translation>Als Arbeitskopie wiederherstellen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Ergebnis von %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Results and stored processes call it by this. Flows and scenarios follow a change.</source>
        <translation>Ergebnisse und gespeicherte Prozesse nennen ihn so. Flüsse und Szenarien folgen einer Änderung.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Resume this one</source>
        <translation>Diesen fortsetzen</translation>
    </message>
    <message>
        <source>Resume, in the Queue manager, finishes run %1.</source>
        <translation>„Fortsetzen“ im Queue-Manager bringt Lauf %1 zu Ende.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Return all</source>
        <translation>Alles zurückgeben</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Rückgaben</translation>
    </message>
    <message>
        <source>Route records through a workflow</source>
        <translation>Datensätze durch einen Workflow leiten</translation>
    </message>
    <message>
        <source>Routes each record by ordered expressions, which can look values up in tables.</source>
        <translation>Leitet jeden Datensatz nach geordneten Ausdrücken weiter, die Werte in Tabellen nachschlagen können.</translation>
    </message>
    <message>
        <source>Routing rules</source>
        <translation>Routingregeln</translation>
    </message>
    <message>
        <source>Routing rules as JSON</source>
        <translation>Routingregeln als JSON</translation>
    </message>
    <message>
        <source>Routing rules for generic gateways.</source>
        <translation>Routingregeln für generische Gateways.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Rows cannot be added to a .json file. Use .jsonl or .csv.</source>
        <translation>An eine .json-Datei lassen sich keine Zeilen anhängen. Verwenden Sie .jsonl oder .csv.</translation>
    </message>
    <message>
        <source>Rows for an expression gateway to look up.</source>
        <translation>Zeilen, die ein Ausdrucks-Gateway nachschlägt.</translation>
    </message>
    <message>
        <source>Rows in all: %1. Kept: %2. With errors: %3.</source>
        <translation>Zeilen insgesamt: %1. Behalten: %2. Fehlerhaft: %3.</translation>
    </message>
    <message>
        <source>Rows kept in the project.</source>
        <translation>Zeilen, die im Projekt liegen.</translation>
    </message>
    <message>
        <source>Rows of a CSV file…</source>
        <translation>Zeilen einer CSV-Datei…</translation>
    </message>
    <message>
        <source>Rows read so far: %1. Kept: %2. With errors: %3.</source>
        <translation>Bisher gelesene Zeilen: %1. Behalten: %2. Fehlerhaft: %3.</translation>
    </message>
    <message>
        <source>Rows: %L1</source>
        <translation>Zeilen: %L1</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>Rule %1 &apos;%2&apos;</source>
        <translation>Regel %1 „%2“</translation>
    </message>
    <message>
        <source>Rule %1 does not: %2.</source>
        <translation>Regel %1 löst nicht aus: %2.</translation>
    </message>
    <message>
        <source>Rule %1 fires: %2.</source>
        <translation>Regel %1 löst aus: %2.</translation>
    </message>
    <message>
        <source>Rule %1 names input %2, which no flow enters.</source>
        <translation>Regel %1 nennt Eingang %2, in den kein Fluss führt.</translation>
    </message>
    <message>
        <source>Rule %1 names output %2, which no flow leaves.</source>
        <translation>Regel %1 nennt Ausgang %2, von dem kein Fluss ausgeht.</translation>
    </message>
    <message>
        <source>Rule %1 of &apos;%2&apos; looks for &apos;%3&apos; among the token&apos;s keys, but nothing before it sets a key. Was a field meant?</source>
        <translation>Regel %1 von „%2“ sucht „%3“ unter den Schlüsseln des Tokens, aber vorher setzt nichts einen Schlüssel. War ein Feld gemeint?</translation>
    </message>
    <message>
        <source>Rule %1 of &apos;%2&apos; never matches.</source>
        <translation>Regel %1 von „%2“ passt nie.</translation>
    </message>
    <message>
        <source>Rule %1 of &apos;%2&apos; tests the key &apos;%3&apos;, which nothing before it sets.</source>
        <translation>Regel %1 von „%2“ prüft den Schlüssel „%3“, den vorher nichts setzt.</translation>
    </message>
    <message>
        <source>Rule %1 reads the field %2, which section %3 does not have.</source>
        <translation>Regel %1 liest das Feld %2, das der Abschnitt %3 nicht hat.</translation>
    </message>
    <message>
        <source>Rule %1 reads the form of &apos;%2&apos;, which is not the name of exactly one manual task.</source>
        <translation>Regel %1 liest das Formular von „%2“, aber so heißt nicht genau eine manuelle Aufgabe.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a workflow</comment>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Run %1 can be resumed once this is mended:</source>
        <translation>Lauf %1 lässt sich fortsetzen, sobald dies behoben ist:</translation>
    </message>
    <message>
        <source>Run %1 has not finished.</source>
        <translation>Lauf %1 ist nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Run %1 is given up. Its output is not written.</source>
        <translation>Lauf %1 ist aufgegeben. Seine Ausgabe wird nicht geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>Run %1 was interrupted after %n records. To go on: sluice queue resume%2</source>
        <translation>
            <numerusform>Lauf %1 wurde nach %n Datensatz unterbrochen. Fortsetzen mit: sluice queue resume%2</numerusform>
            <numerusform>Lauf %1 wurde nach %n Datensätzen unterbrochen. Fortsetzen mit: sluice queue resume%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 was writing this file when it was interrupted, and its project or input was another. Finish it with &apos;sluice queue resume&apos;, or give it up with &apos;sluice queue cancel --run %1&apos;.</source>
        <translation>Lauf %1 schrieb diese Datei, als er unterbrochen wurde, und hatte ein anderes Projekt oder eine andere Eingabe. Beenden Sie ihn mit „sluice queue resume“, oder geben Sie ihn mit „sluice queue cancel --run %1“ auf.</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>Run %1: &apos;%2&apos; of %3</source>
        <translation>Lauf %1: „%2“ aus %3</translation>
    </message>
    <message>
        <source>Run after the answer, which is out. Its author is out._by.</source>
        <translation>Laufen nach der Antwort, die in out steht. Ihr Urheber ist out._by.</translation>
    </message>
    <message>
        <source>Run after the job, with out.exitCode, out.stdout and out.json.</source>
        <translation>Laufen nach dem Job, mit out.exitCode, out.stdout und out.json.</translation>
    </message>
    <message>
        <source>Run after the job, with out.sourceRows, out.targetRows and out.errorRows.</source>
        <translation>Laufen nach dem Job, mit out.sourceRows, out.targetRows und out.errorRows.</translation>
    </message>
    <message>
        <source>Run after the job, with out.status, out.text and out.json.</source>
        <translation>Laufen nach dem Job, mit out.status, out.text und out.json.</translation>
    </message>
    <message>
        <source>Run after the mail is sent.</source>
        <translation>Laufen, nachdem die E-Mail gesendet ist.</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>Alle ausführen</translation>
    </message>
    <message>
        <source>Run all &amp;scenarios</source>
        <translation>Alle &amp;Szenarien ausführen</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ausführen auf</translation>
    </message>
    <message>
        <source>Run store</source>
        <translation>Laufspeicher</translation>
    </message>
    <message>
        <source>Run the workflow for real (%1)</source>
        <translation>Den Workflow wirklich ausführen (%1)</translation>
    </message>
    <message>
        <source>Run to this &amp;node</source>
        <translation>Bis zu diesem &amp;Knoten ausführen</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>Mehr dazu erfahren Sie mit --help.</translation>
    </message>
    <message>
        <source>Run “%1”</source>
        <translation>„%1“ ausführen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Running what is inside</source>
        <translation>Führt den Inhalt aus</translation>
    </message>
    <message>
        <source>Running. Records done: %L1.</source>
        <translation>Läuft. Fertige Datensätze: %L1.</translation>
    </message>
    <message>
        <source>Running. Records done: %L1. Jobs under way: %L2.</source>
        <translation>Läuft. Fertige Datensätze: %L1. Laufende Jobs: %L2.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Runs %1, with the master %2</source>
        <translation>Führt %1 aus, mit dem Master %2</translation>
    </message>
    <message>
        <source>Runs a program, with the record on its standard input.</source>
        <translation>Führt ein Programm aus, mit dem Datensatz auf dessen Standardeingabe.</translation>
    </message>
    <message>
        <source>Runs again and again, counting in loopCounter.</source>
        <translation>Läuft immer wieder und zählt in loopCounter mit.</translation>
    </message>
    <message>
        <source>Runs once for each item.</source>
        <translation>Läuft einmal je Element.</translation>
    </message>
    <message>
        <source>Runs “%1” on %2</source>
        <translation>Führt „%1“ auf %2 aus</translation>
    </message>
    <message>
        <source>Runs, tests and checks Sluice workflows.</source>
        <translation>Führt Sluice-Workflows aus, testet und prüft sie.</translation>
    </message>
    <message>
        <source>S&amp;top the run</source>
        <translation>&amp;Lauf stoppen</translation>
    </message>
    <message>
        <source>SQL that gives the rows.</source>
        <translation>SQL, das die Zeilen liefert.</translation>
    </message>
    <message>
        <source>SQL, in place of a table. Each {{ value }} is sent as a parameter.</source>
        <translation>SQL, anstelle einer Tabelle. Jeder {{ Wert }} wird als Parameter gesendet.</translation>
    </message>
    <message>
        <source>SQLite database</source>
        <translation>SQLite-Datenbank</translation>
    </message>
    <message>
        <source>SQLite says: %1.</source>
        <translation>SQLite meldet: %1.</translation>
    </message>
    <message>
        <source>SQLite would drop digits of %1 in a column of this type. Round it, or give the column no type.</source>
        <translation>SQLite verlöre in einer Spalte dieses Typs Stellen von %1. Runden Sie den Wert, oder geben Sie der Spalte keinen Typ.</translation>
    </message>
    <message>
        <source>STARTTLS</source>
        <translation>STARTTLS</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>Sample answer</source>
        <translation>Beispielantwort</translation>
    </message>
    <message>
        <source>Sample record</source>
        <translation>Beispieldatensatz</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save as JSON…</source>
        <translation>Als JSON speichern…</translation>
    </message>
    <message>
        <source>Save as a copy</source>
        <translation>Als Kopie speichern</translation>
    </message>
    <message>
        <source>Save as a scenario named…</source>
        <translation>Als Szenario speichern unter…</translation>
    </message>
    <message>
        <source>Save as scenario</source>
        <translation>Als Szenario speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>Profil speichern</translation>
    </message>
    <message>
        <source>Save routing rules</source>
        <translation>Routingregeln speichern</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Save the figures</source>
        <translation>Kennzahlen speichern</translation>
    </message>
    <message>
        <source>Save the profile. That gives the rules to the gateway.</source>
        <translation>Speichern Sie das Profil. So erhält das Gateway die Regeln.</translation>
    </message>
    <message>
        <source>Save the project first</source>
        <translation>Speichern Sie zuerst das Projekt</translation>
    </message>
    <message>
        <source>Save the run as a scenario</source>
        <translation>Lauf als Szenario speichern</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Saved as the scenario “%1”.</source>
        <translation>Als Szenario „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Saving replaces those changes with yours.</source>
        <translation>Speichern ersetzt diese Änderungen durch Ihre.</translation>
    </message>
    <message>
        <source>Say what the callee gets and gives back. A row can also set a module property, such as the version tag.</source>
        <translation>Legen Sie fest, was der Aufgerufene erhält und zurückgibt. Eine Zeile kann auch eine Moduleigenschaft setzen, etwa das Versions-Tag.</translation>
    </message>
    <message>
        <source>Say what this gateway does. It gives you rules to start from.</source>
        <translation>Geben Sie an, was dieses Gateway tut. Sie erhalten Regeln als Ausgangspunkt.</translation>
    </message>
    <message>
        <source>Say where each arriving token goes. Rules are tried from top to bottom.</source>
        <translation>Legen Sie fest, wohin jedes ankommende Token geht. Regeln werden von oben nach unten geprüft.</translation>
    </message>
    <message>
        <source>Say whether the caller waits, and what becomes of an error.</source>
        <translation>Legen Sie fest, ob der Aufrufer wartet und was bei einem Fehler geschieht.</translation>
    </message>
    <message>
        <source>Says what went wrong.</source>
        <translation>Sagt, was schiefging.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Scenario %1</source>
        <translation>Szenario %1</translation>
    </message>
    <message>
        <source>Scenario name</source>
        <translation>Name des Szenarios</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search shapes</source>
        <translation>Formen suchen</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Seconds, or a duration such as PT90M, PT2H or P3D.</source>
        <translation>Sekunden oder eine Dauer wie PT90M, PT2H oder P3D.</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Sections and &amp;fields…</source>
        <translation>Abschnitte und &amp;Felder…</translation>
    </message>
    <message>
        <source>Sections and fields</source>
        <translation>Abschnitte und Felder</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>Select a connector to inline.</source>
        <translation>Wählen Sie einen Konnektor zum Einbetten aus.</translation>
    </message>
    <message>
        <source>Select a node or a flow first.</source>
        <translation>Wählen Sie zuerst einen Knoten oder einen Fluss aus.</translation>
    </message>
    <message>
        <source>Select a node or a flow to see its properties.</source>
        <translation>Wählen Sie einen Knoten oder einen Fluss aus, um seine Eigenschaften zu sehen.</translation>
    </message>
    <message>
        <source>Select the nodes to extract. Start and end events stay where they are.</source>
        <translation>Wählen Sie die auszulagernden Knoten aus. Start- und Endereignisse bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Send a &amp;message…</source>
        <translation>&amp;Nachricht senden…</translation>
    </message>
    <message>
        <source>Send a message</source>
        <translation>Nachricht senden</translation>
    </message>
    <message>
        <source>Send a message or signal</source>
        <translation>Nachricht oder Signal senden</translation>
    </message>
    <message>
        <source>Send a message to the oldest waiter, or a signal to all</source>
        <translation>Eine Nachricht an den ältesten Wartenden senden, oder ein Signal an alle</translation>
    </message>
    <message>
        <source>Send a message…</source>
        <translation>Nachricht senden…</translation>
    </message>
    <message>
        <source>Send credentials without TLS</source>
        <translation>Zugangsdaten ohne TLS senden</translation>
    </message>
    <message>
        <source>Send into %1</source>
        <translation>In %1 schicken</translation>
    </message>
    <message>
        <source>Send sample tokens</source>
        <translation>Beispieltoken senden</translation>
    </message>
    <message>
        <source>Send sample tokens into any input, and see which rule fires and why.</source>
        <translation>Schicken Sie Beispieltoken in einen Eingang, und sehen Sie, welche Regel auslöst und warum.</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>An %1 senden</translation>
    </message>
    <message>
        <source>Send “%1”</source>
        <translation>„%1“ senden</translation>
    </message>
    <message>
        <source>Sending a message</source>
        <translation>Das Senden einer Nachricht</translation>
    </message>
    <message>
        <source>Sends a mail.</source>
        <translation>Sendet eine E-Mail.</translation>
    </message>
    <message>
        <source>Sends a message or a signal, or jumps along a link.</source>
        <translation>Sendet eine Nachricht oder ein Signal, oder springt einem Link nach.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settles what 01/02/2030 means.</source>
        <translation>Legt fest, was 01/02/2030 bedeutet.</translation>
    </message>
    <message>
        <source>Settles what 1,234 means.</source>
        <translation>Legt fest, was 1,234 bedeutet.</translation>
    </message>
    <message>
        <source>Several flows leave the selection for “%1”. Select that too.</source>
        <translation>Mehrere Flüsse verlassen die Auswahl nach „%1“. Wählen Sie diesen Knoten mit aus.</translation>
    </message>
    <message>
        <source>Several runs have a process %1. Name the run too, as in %2 or %3.</source>
        <translation>Mehrere Läufe haben einen Prozess %1. Nennen Sie auch den Lauf, wie in %2 oder %3.</translation>
    </message>
    <message>
        <source>Several tokens can be at “%1” at once. It joins them only if they are in the same call.</source>
        <translation>Bei „%1“ können mehrere Token zugleich sein. Es vereint sie nur, wenn sie zum selben Aufruf gehören.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show &amp;coverage</source>
        <translation>A&amp;bdeckung zeigen</translation>
    </message>
    <message>
        <source>Show a process, its data, and who did what to it</source>
        <translation>Einen Prozess zeigen, seine Daten und wer was mit ihm getan hat</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Show in repository</source>
        <translation>Im Repository zeigen</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Show on canvas</source>
        <translation>Im Diagramm zeigen</translation>
    </message>
    <message>
        <source>Show only %1</source>
        <translation>Nur %1 zeigen</translation>
    </message>
    <message>
        <source>Show the choices</source>
        <translation>Auswahl zeigen</translation>
    </message>
    <message>
        <source>Show the jobs…</source>
        <translation>Jobs zeigen…</translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation>Probleme zeigen</translation>
    </message>
    <message>
        <source>Show the scenarios</source>
        <translation>Die Szenarien zeigen</translation>
    </message>
    <message>
        <source>Show where it is</source>
        <translation>Zeigen, wo er steht</translation>
    </message>
    <message>
        <source>Showing rule %1</source>
        <translation>Zeigt Regel %1</translation>
    </message>
    <message>
        <source>Shows a document that tasks read or write.</source>
        <translation>Zeigt ein Dokument, das Aufgaben lesen oder schreiben.</translation>
    </message>
    <message>
        <source>Shows a place where data outlasts the process.</source>
        <translation>Zeigt einen Ort, an dem Daten den Prozess überdauern.</translation>
    </message>
    <message>
        <source>Si&amp;mulate…</source>
        <translation>S&amp;imulieren…</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Sits on</source>
        <translation>Sitzt auf</translation>
    </message>
    <message>
        <source>Sits on a task, connector or scope. It takes an error, a message or a signal, or is a timer for a timeout.</source>
        <translation>Sitzt auf einer Aufgabe, einem Konnektor oder einem Bereich. Es fängt einen Fehler, eine Nachricht oder ein Signal, oder ist ein Timer für ein Zeitlimit.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Skip a node</source>
        <translation>Knoten überspringen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>Sluice</translation>
    </message>
    <message>
        <source>Sluice %1</source>
        <translation>Sluice %1</translation>
    </message>
    <message>
        <source>Sluice cannot run this node. It can be skipped.</source>
        <translation>Sluice kann diesen Knoten nicht ausführen. Er lässt sich überspringen.</translation>
    </message>
    <message>
        <source>Sluice ended with unsaved changes to “%1”. A copy was kept on %2.</source>
        <translation>Sluice endete mit ungespeicherten Änderungen an „%1“. Eine Kopie wurde am %2 gesichert.</translation>
    </message>
    <message>
        <source>Slurm cluster</source>
        <translation>Slurm-Cluster</translation>
    </message>
    <message>
        <source>Slurm job %1 ended as %2, without a result. %3</source>
        <translation>Slurm-Job %1 endete als %2, ohne Ergebnis. %3</translation>
    </message>
    <message>
        <source>Slurm job %1 passed its time limit.</source>
        <translation>Slurm-Job %1 hat sein Zeitlimit überschritten.</translation>
    </message>
    <message>
        <source>Slurm job %1 was cancelled.</source>
        <translation>Slurm-Job %1 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Slurm&apos;s %1 failed: %2</source>
        <translation>%1 von Slurm ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>Snap to grid</source>
        <translation>Am Raster ausrichten</translation>
    </message>
    <message>
        <source>Some GUIDs in these rules name no field of this project.</source>
        <translation>Einige GUIDs in diesen Regeln bezeichnen kein Feld dieses Projekts.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Spark cluster</source>
        <translation>Spark-Cluster</translation>
    </message>
    <message>
        <source>Spark ended without a result.</source>
        <translation>Spark endete ohne Ergebnis.</translation>
    </message>
    <message>
        <source>Spark failed: %1</source>
        <translation>Spark ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Spark&apos;s result does not fit the rows that it was given.</source>
        <translation>Das Ergebnis von Spark passt nicht zu den übergebenen Zeilen.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Split and Join</source>
        <translation>Split und Join</translation>
    </message>
    <message>
        <source>Split-Join</source>
        <translation>Split-Join</translation>
    </message>
    <message>
        <source>Splits and merges between five inputs and five outputs, by a profile&apos;s routing rules.</source>
        <translation>Verzweigt und vereint zwischen fünf Eingängen und fünf Ausgängen, nach den Routingregeln eines Profils.</translation>
    </message>
    <message>
        <source>Spread the records over so many Slurm jobs</source>
        <translation>Die Datensätze auf so viele Slurm-Jobs verteilen</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message numerus="yes">
        <source>Start %Ln records</source>
        <translation>
            <numerusform>%Ln Datensatz starten</numerusform>
            <numerusform>%Ln Datensätze starten</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a&amp;gain</source>
        <translation>Neu be&amp;ginnen</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Starten bei</translation>
    </message>
    <message>
        <source>Start event</source>
        <translation>Startereignis</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Start records</source>
        <translation>Datensätze starten</translation>
    </message>
    <message numerus="yes">
        <source>Started %n branches</source>
        <translation>
            <numerusform>%n Zweig gestartet</numerusform>
            <numerusform>%n Zweige gestartet</numerusform>
        </translation>
    </message>
    <message>
        <source>Started by %1</source>
        <translation>Gestartet von %1</translation>
    </message>
    <message>
        <source>Starts with a copy of its rules.</source>
        <translation>Beginnt mit einer Kopie seiner Regeln.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Statements and assignments have no translation.</source>
        <translation>Anweisungen und Zuweisungen lassen sich nicht übersetzen.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Stay, and go on firing timers</source>
        <translation>Weiterlaufen und Timer weiter auslösen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step %1 of the scenario was left out: %2</source>
        <translation>Schritt %1 des Szenarios wurde ausgelassen: %2</translation>
    </message>
    <message>
        <source>Step %1 of the scenario “%2” checks %3 before these nodes are done. A sub-workflow hands its data over only at its end.</source>
        <translation>Schritt %1 des Szenarios „%2“ prüft %3, bevor diese Knoten fertig sind. Ein Sub-Workflow übergibt seine Daten erst am Ende.</translation>
    </message>
    <message>
        <source>Step %1 of the scenario “%2” checks the order of parallel branches, which a call changes.</source>
        <translation>Schritt %1 des Szenarios „%2“ prüft die Reihenfolge paralleler Zweige, die ein Aufruf ändert.</translation>
    </message>
    <message>
        <source>Step %1 of the scenario “%2” depends on “%3” being a call.</source>
        <translation>Schritt %1 des Szenarios „%2“ setzt voraus, dass „%3“ ein Aufruf ist.</translation>
    </message>
    <message>
        <source>Step %1 of the scenario “%2” runs into a limit, and a call changes the count.</source>
        <translation>Schritt %1 des Szenarios „%2“ stößt an eine Grenze, und ein Aufruf ändert die Zählung.</translation>
    </message>
    <message>
        <source>Step %1 of the scenario “%2” sets data that a sub-workflow would not see.</source>
        <translation>Schritt %1 des Szenarios „%2“ setzt Daten, die ein Sub-Workflow nicht sähe.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>Schritt %L1</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>&amp;Schritt zurück</translation>
    </message>
    <message>
        <source>Step &amp;into</source>
        <translation>Sc&amp;hritt hinein</translation>
    </message>
    <message>
        <source>Step &amp;over</source>
        <translation>S&amp;chritt darüber</translation>
    </message>
    <message>
        <source>Step a token</source>
        <translation>Ein Token weiterschalten</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step for&amp;ward</source>
        <translation>Schri&amp;tt vor</translation>
    </message>
    <message>
        <source>Step o&amp;ut</source>
        <translation>Schr&amp;itt heraus</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Steps without a rest.</source>
        <translation>Schritte ohne Pause.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Stoppen und schließen</translation>
    </message>
    <message>
        <source>Stop at the first rule that matches.</source>
        <translation>Bei der ersten passenden Regel aufhören.</translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %n records. To go on: sluice queue resume%1</source>
        <translation>
            <numerusform>Nach %n Datensatz gestoppt. Fortsetzen mit: sluice queue resume%1</numerusform>
            <numerusform>Nach %n Datensätzen gestoppt. Fortsetzen mit: sluice queue resume%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Stopped. %1</source>
        <translation>Gestoppt. %1</translation>
    </message>
    <message numerus="yes">
        <source>Stopping. Waiting for %n jobs to end.</source>
        <translation>
            <numerusform>Wird gestoppt. Noch %n Job muss enden.</numerusform>
            <numerusform>Wird gestoppt. Noch %n Jobs müssen enden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Stops early when this holds. It can read _done and _total.</source>
        <translation>Hört vorzeitig auf, wenn dies gilt. Es kann _done und _total lesen.</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Stored processes</source>
        <translation>Gespeicherte Prozesse</translation>
    </message>
    <message>
        <source>Stored record</source>
        <translation>Gespeicherter Datensatz</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Stuck at &apos;%1&apos;</source>
        <translation>Blockiert bei „%1“</translation>
    </message>
    <message>
        <source>Stuck at &apos;%1&apos;.</source>
        <translation>Blockiert bei „%1“.</translation>
    </message>
    <message>
        <source>Sub-workflow</source>
        <translation>Sub-Workflow</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Betreff</translation>
    </message>
    <message>
        <source>Succeeds</source>
        <translation>Gelingt</translation>
    </message>
    <message>
        <source>Such as #1e88e5.</source>
        <translation>Etwa #1e88e5.</translation>
    </message>
    <message>
        <source>Such as #bbdefb.</source>
        <translation>Etwa #bbdefb.</translation>
    </message>
    <message>
        <source>Such as 2 hours</source>
        <translation>Etwa 2 Stunden</translation>
    </message>
    <message>
        <source>Such as X-Api-Key. With none, it is sent as a bearer token.</source>
        <translation>Etwa X-Api-Key. Ohne Angabe wird es als Bearer-Token gesendet.</translation>
    </message>
    <message>
        <source>Such as yarn, or local[2].</source>
        <translation>Etwa yarn oder local[2].</translation>
    </message>
    <message>
        <source>Synchronous</source>
        <translation>Synchron</translation>
    </message>
    <message>
        <source>T&amp;eams…</source>
        <translation>T&amp;eams…</translation>
    </message>
    <message>
        <source>TEAM=N, for a second run to set beside the first</source>
        <translation>TEAM=N, für einen zweiten Lauf zum Vergleich</translation>
    </message>
    <message>
        <source>TEAM=N, in place of the project&apos;s</source>
        <translation>TEAM=N, anstelle der Angabe im Projekt</translation>
    </message>
    <message>
        <source>TLS from the start</source>
        <translation>TLS von Anfang an</translation>
    </message>
    <message>
        <source>TLS, not verified</source>
        <translation>TLS, ungeprüft</translation>
    </message>
    <message>
        <source>TLS, verified</source>
        <translation>TLS, geprüft</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Tag tokens</source>
        <translation>Token taggen</translation>
    </message>
    <message>
        <source>Tagged tokens that leave together are paired up again at the next merge.</source>
        <translation>Getaggte Token, die zusammen losziehen, finden bei der nächsten Zusammenführung wieder zueinander.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Take fields from sample records</source>
        <translation>Felder aus Beispieldatensätzen übernehmen</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Rundgang starten</translation>
    </message>
    <message>
        <source>Taken when no condition holds.</source>
        <translation>Wird genommen, wenn keine Bedingung gilt.</translation>
    </message>
    <message>
        <source>Takes the error rows. By default, the node&apos;s id with .errors.csv.</source>
        <translation>Nimmt die Fehlerzeilen auf. Standardmäßig die ID des Knotens mit .errors.csv.</translation>
    </message>
    <message>
        <source>Takes the first flow whose condition holds. With no conditions, it asks a person.</source>
        <translation>Nimmt den ersten Fluss, dessen Bedingung gilt. Ohne Bedingungen fragt es eine Person.</translation>
    </message>
    <message>
        <source>Takes the text of a PA GW RoutingRules parameter.</source>
        <translation>Nimmt den Text eines Parameters PA GW RoutingRules.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Target module</source>
        <translation>Zielmodul</translation>
    </message>
    <message>
        <source>Target workflow</source>
        <translation>Ziel-Workflow</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Tasks take time</source>
        <translation>Aufgaben brauchen Zeit</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Tell the path of this record, from 1, with the reasons</source>
        <translation>Den Weg dieses Datensatzes (ab 1) mit den Gründen erzählen</translation>
    </message>
    <message>
        <source>Terminate</source>
        <translation>Terminieren</translation>
    </message>
    <message>
        <source>Test first</source>
        <translation>Zuerst prüfen</translation>
    </message>
    <message>
        <source>Tests the condition before the first run too.</source>
        <translation>Prüft die Bedingung auch vor dem ersten Durchlauf.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Text, or {{ value }}</source>
        <translation>Text oder {{ Wert }}</translation>
    </message>
    <message>
        <source>Text, with values in {{ }}.</source>
        <translation>Text, mit Werten in {{ }}.</translation>
    </message>
    <message>
        <source>That is the tour</source>
        <translation>Das war der Rundgang</translation>
    </message>
    <message>
        <source>That node is not in this project now. Debug shows it.</source>
        <translation>Dieser Knoten ist nicht mehr in diesem Projekt. Der Debugger zeigt ihn.</translation>
    </message>
    <message>
        <source>The BPMN file, %1</source>
        <translation>Die BPMN-Datei, %1</translation>
    </message>
    <message>
        <source>The Inspector, on the right, says why the token went where it did. Now press F7, or “Step back” under the diagram.</source>
        <translation>Der Inspektor rechts sagt, warum das Token diesen Weg nahm. Drücken Sie nun F7 oder „Schritt zurück“ unter dem Diagramm.</translation>
    </message>
    <message>
        <source>The Queue manager is still at work.</source>
        <translation>Der Queue-Manager arbeitet noch.</translation>
    </message>
    <message>
        <source>The SQLite file for processes that wait or fail; by default your own</source>
        <translation>Die SQLite-Datei für wartende oder fehlgeschlagene Prozesse; standardmäßig Ihre eigene</translation>
    </message>
    <message>
        <source>The URL has &apos;.&apos; or &apos;..&apos; as a part of its path.</source>
        <translation>Der Pfad der URL enthält „.“ oder „..“ als Bestandteil.</translation>
    </message>
    <message>
        <source>The URL holds a password. Use a connection, which takes it from the environment.</source>
        <translation>Die URL enthält ein Passwort. Verwenden Sie eine Verbindung, die es aus der Umgebung nimmt.</translation>
    </message>
    <message>
        <source>The answer is larger than %1 MB.</source>
        <translation>Die Antwort ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>The answer is refused: %1</source>
        <translation>Die Antwort wird abgelehnt: %1</translation>
    </message>
    <message>
        <source>The answer lacks &apos;%1&apos;.</source>
        <translation>In der Antwort fehlt „%1“.</translation>
    </message>
    <message>
        <source>The answer should be refused, but it would be taken.</source>
        <translation>Die Antwort sollte abgelehnt werden, würde aber angenommen.</translation>
    </message>
    <message>
        <source>The answer, as JSON</source>
        <translation>Die Antwort, als JSON</translation>
    </message>
    <message>
        <source>The bottleneck is “%1”.</source>
        <translation>Der Engpass ist „%1“.</translation>
    </message>
    <message>
        <source>The branches of “%1” are not joined within the selection.</source>
        <translation>Die Zweige von „%1“ werden nicht innerhalb der Auswahl vereint.</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>Der Aufruf</translation>
    </message>
    <message>
        <source>The call changes %1 only in its own copy. In its place, that would show here.</source>
        <translation>Der Aufruf ändert %1 nur in seiner eigenen Kopie. Eingebettet wäre das hier sichtbar.</translation>
    </message>
    <message>
        <source>The callee is a process of its own.</source>
        <translation>Der Aufgerufene ist ein eigener Prozess.</translation>
    </message>
    <message>
        <source>The callee runs at the caller&apos;s priority.</source>
        <translation>Der Aufgerufene läuft mit der Priorität des Aufrufers.</translation>
    </message>
    <message>
        <source>The caller waits until a failure in the callee is mended.</source>
        <translation>Der Aufrufer wartet, bis ein Fehler im Aufgerufenen behoben ist.</translation>
    </message>
    <message>
        <source>The clipboard holds no part of a workflow.</source>
        <translation>Die Zwischenablage enthält keinen Teil eines Workflows.</translation>
    </message>
    <message>
        <source>The clock moves only forwards, and not past the year 9999.</source>
        <translation>Die Uhr geht nur vorwärts und nicht über das Jahr 9999 hinaus.</translation>
    </message>
    <message>
        <source>The clock was moved by %1</source>
        <translation>Die Uhr wurde um %1 vorgestellt</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; cannot run on Spark. %2</source>
        <translation>Die Spalte „%1“ kann nicht auf Spark laufen. %2</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; does not hold UTF-8 text.</source>
        <translation>Die Spalte „%1“ enthält keinen UTF-8-Text.</translation>
    </message>
    <message>
        <source>The column _end has this for each record that ends here.</source>
        <translation>Dies steht in der Spalte _end bei jedem Datensatz, der hier endet.</translation>
    </message>
    <message>
        <source>The column&apos;s name</source>
        <translation>Name der Spalte</translation>
    </message>
    <message>
        <source>The comma in %1 may mark decimals or thousands. Say which with %2.</source>
        <translation>Das Komma in %1 kann Dezimalstellen oder Tausender abtrennen. Legen Sie es mit %2 fest.</translation>
    </message>
    <message>
        <source>The condition %1 could not be translated, so a person chooses the way.</source>
        <translation>Die Bedingung %1 ließ sich nicht übersetzen, daher wählt eine Person den Weg.</translation>
    </message>
    <message>
        <source>The condition to &apos;%1&apos;</source>
        <translation>Die Bedingung nach „%1“</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; cannot be opened: %2</source>
        <translation>Die Verbindung „%1“ lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; has a faulty &quot;host&quot; or &quot;port&quot;.</source>
        <translation>In der Verbindung „%1“ ist &quot;host&quot; oder &quot;port&quot; fehlerhaft.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; has no encryption, so its password is not sent.</source>
        <translation>Die Verbindung „%1“ ist unverschlüsselt, daher wird ihr Passwort nicht gesendet.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; is of the kind &apos;%2&apos;, and must be one of these: %3.</source>
        <translation>Die Verbindung „%1“ hat die Art „%2“, braucht aber eine von diesen: %3.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; needs both &quot;user&quot; and &quot;passwordEnv&quot;, or neither.</source>
        <translation>Die Verbindung „%1“ braucht &quot;user&quot; und &quot;passwordEnv&quot; zusammen oder keines von beiden.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; needs the environment variable %2, which is not set.</source>
        <translation>Die Verbindung „%1“ braucht die Umgebungsvariable %2, die nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; needs the path of its database file.</source>
        <translation>Die Verbindung „%1“ braucht den Pfad ihrer Datenbankdatei.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos;: %2</source>
        <translation>Die Verbindung „%1“: %2</translation>
    </message>
    <message>
        <source>The count of For each</source>
        <translation>Die Anzahl von „Für jedes“</translation>
    </message>
    <message>
        <source>The credentials of &apos;%1&apos; go only to the server of its base URL, and not to %2.</source>
        <translation>Die Zugangsdaten von „%1“ gehen nur an den Server der Basis-URL, nicht an %2.</translation>
    </message>
    <message>
        <source>The credentials of &apos;%1&apos; would cross the network unencrypted. Use https, or set &quot;plainCredentials&quot;.</source>
        <translation>Die Zugangsdaten von „%1“ gingen unverschlüsselt durchs Netz. Verwenden Sie https, oder setzen Sie &quot;plainCredentials&quot;.</translation>
    </message>
    <message>
        <source>The database file.</source>
        <translation>Die Datenbankdatei.</translation>
    </message>
    <message>
        <source>The date and time on the run&apos;s clock.</source>
        <translation>Datum und Zeit auf der Uhr des Laufs.</translation>
    </message>
    <message>
        <source>The date is out of range.</source>
        <translation>Das Datum liegt außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>The date that ISO 8601 text spells.</source>
        <translation>Das Datum, das ein ISO-8601-Text darstellt.</translation>
    </message>
    <message>
        <source>The error rows need a file of their own.</source>
        <translation>Die Fehlerzeilen brauchen eine eigene Datei.</translation>
    </message>
    <message>
        <source>The error rows of &apos;%1&apos; are in %2.</source>
        <translation>Die Fehlerzeilen von „%1“ stehen in %2.</translation>
    </message>
    <message>
        <source>The expression ends where %1 should follow.</source>
        <translation>Der Ausdruck endet, wo %1 folgen müsste.</translation>
    </message>
    <message>
        <source>The expression is nested more than %1 deep.</source>
        <translation>Der Ausdruck ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The expressions of one node may make and search at most %1 MB of data.</source>
        <translation>Die Ausdrücke eines Knotens dürfen höchstens %1 MB Daten erzeugen und durchsuchen.</translation>
    </message>
    <message>
        <source>The fallback, if the value is null or missing.</source>
        <translation>Der Ersatzwert, wenn der Wert null ist oder fehlt.</translation>
    </message>
    <message>
        <source>The field &apos;%1&apos; must be %2, not %3.</source>
        <translation>Das Feld „%1“ muss %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>The field that holds the item in each copy.</source>
        <translation>Das Feld, das in jeder Kopie das Element enthält.</translation>
    </message>
    <message>
        <source>The fields that an answer must have.</source>
        <translation>Die Felder, die eine Antwort haben muss.</translation>
    </message>
    <message>
        <source>The file has more faults than are listed.</source>
        <translation>Die Datei hat mehr Fehler, als aufgeführt sind.</translation>
    </message>
    <message>
        <source>The file was changed by another program, and has been reloaded.</source>
        <translation>Die Datei wurde von einem anderen Programm geändert und neu geladen.</translation>
    </message>
    <message>
        <source>The files to read, and then the one to write</source>
        <translation>Die zu lesenden Dateien, dann die zu schreibende</translation>
    </message>
    <message>
        <source>The filter cannot run on Spark. %1</source>
        <translation>Der Filter kann nicht auf Spark laufen. %1</translation>
    </message>
    <message>
        <source>The first entries are in libraries, which keep the old name. Calls to them will go wrong until it is renamed there too.</source>
        <translation>Die ersten Einträge liegen in Bibliotheken, die den alten Namen behalten. Aufrufe dorthin gehen schief, bis er auch dort geändert ist.</translation>
    </message>
    <message>
        <source>The first failure: %1</source>
        <translation>Der erste Fehlschlag: %1</translation>
    </message>
    <message>
        <source>The first of the catch events behind it to happen takes the token.</source>
        <translation>Das fangende Ereignis dahinter, das zuerst eintritt, erhält das Token.</translation>
    </message>
    <message>
        <source>The first of them:</source>
        <translation>Die erste davon:</translation>
    </message>
    <message>
        <source>The first pause, such as PT10S.</source>
        <translation>Die erste Pause, etwa PT10S.</translation>
    </message>
    <message>
        <source>The first takes in this workflow. Each further one is a workflow that exchanges messages with it.</source>
        <translation>Der erste nimmt diesen Workflow auf. Jeder weitere ist ein Workflow, der mit ihm Nachrichten austauscht.</translation>
    </message>
    <message>
        <source>The flow %1 names a node that does not exist: &apos;%2&apos;.</source>
        <translation>Der Fluss %1 nennt einen Knoten, den es nicht gibt: „%2“.</translation>
    </message>
    <message>
        <source>The flow %1: %2</source>
        <translation>Der Fluss %1: %2</translation>
    </message>
    <message>
        <source>The flow &apos;%1&apos; names a node that does not exist: &apos;%2&apos;.</source>
        <translation>Der Fluss „%1“ nennt einen Knoten, den es nicht gibt: „%2“.</translation>
    </message>
    <message>
        <source>The flow from “%1” to “%2” would cross the edge of a scope.</source>
        <translation>Der Fluss von „%1“ nach „%2“ würde den Rand eines Bereichs kreuzen.</translation>
    </message>
    <message>
        <source>The flow to &apos;%1&apos; leaves by none of its outputs.</source>
        <translation>Der Fluss nach „%1“ geht von keinem der Ausgänge aus.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>The folder that takes mail if there is no host.</source>
        <translation>Der Ordner, der E-Mails aufnimmt, wenn es keinen Host gibt.</translation>
    </message>
    <message>
        <source>The form has no field &apos;%1&apos;.</source>
        <translation>Das Formular hat kein Feld „%1“.</translation>
    </message>
    <message>
        <source>The format is %1, and this version of Sluice reads only %2. Use a later one.</source>
        <translation>Das Format ist %1, und diese Version von Sluice liest nur %2. Verwenden Sie eine neuere.</translation>
    </message>
    <message>
        <source>The function %1 has no translation.</source>
        <translation>Die Funktion %1 lässt sich nicht übersetzen.</translation>
    </message>
    <message>
        <source>The greatest item, skipping nulls.</source>
        <translation>Das größte Element, ohne null-Werte.</translation>
    </message>
    <message>
        <source>The grid</source>
        <translation>Dem Grid</translation>
    </message>
    <message>
        <source>The grid never began it</source>
        <translation>Das Grid hat ihn nie begonnen</translation>
    </message>
    <message>
        <source>The groups of whoever answers, separated by commas</source>
        <translation>Die Gruppen der antwortenden Person, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>The header %1 would hold a line break, or another control character.</source>
        <translation>Der Header %1 enthielte einen Zeilenumbruch oder ein anderes Steuerzeichen.</translation>
    </message>
    <message numerus="yes">
        <source>The header has %n columns, and this row has %1.</source>
        <translation>
            <numerusform>Die Kopfzeile hat %n Spalte, diese Zeile hat %1.</numerusform>
            <numerusform>Die Kopfzeile hat %n Spalten, diese Zeile hat %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history is full, so the run goes no further.</source>
        <translation>Der Verlauf ist voll, daher geht der Lauf nicht weiter.</translation>
    </message>
    <message>
        <source>The id &apos;%1&apos; is used more than once.</source>
        <translation>Die ID „%1“ wird mehrfach verwendet.</translation>
    </message>
    <message>
        <source>The id of the flow %1 is used twice.</source>
        <translation>Die ID des Flusses %1 wird zweimal verwendet.</translation>
    </message>
    <message>
        <source>The id of the node, if there are several</source>
        <translation>Die ID des Knotens, falls es mehrere gibt</translation>
    </message>
    <message>
        <source>The id ties it to its element in the BPMN file, so it must stay.</source>
        <translation>Die ID bindet ihn an sein Element in der BPMN-Datei und muss daher bleiben.</translation>
    </message>
    <message>
        <source>The items for which the condition holds.</source>
        <translation>Die Elemente, für die die Bedingung gilt.</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>Der Job</translation>
    </message>
    <message>
        <source>The job failed.</source>
        <translation>Der Job ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>Der Job wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The job was given</source>
        <translation>Der Job erhielt</translation>
    </message>
    <message>
        <source>The job was stopped half way, so part of it may have been done.</source>
        <translation>Der Job wurde mittendrin gestoppt, daher kann ein Teil erledigt sein.</translation>
    </message>
    <message>
        <source>The job was tried too often without a rest.</source>
        <translation>Der Job wurde zu oft ohne Pause versucht.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; means nothing here.</source>
        <translation>Der Schlüssel &quot;%1&quot; hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; means nothing here. These do: %2.</source>
        <translation>Der Schlüssel &quot;%1&quot; hat hier keine Bedeutung. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; stands twice.</source>
        <translation>Der Schlüssel &quot;%1&quot; kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The key that the waiter must have</source>
        <translation>Der Schlüssel, den der Wartende haben muss</translation>
    </message>
    <message>
        <source>The language changes when you next start Sluice.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Sluice.</translation>
    </message>
    <message>
        <source>The last file is the one to write, and must end in .sluice or .bpmn.</source>
        <translation>Die letzte Datei wird geschrieben und muss auf .sluice oder .bpmn enden.</translation>
    </message>
    <message>
        <source>The last statement gives the result, so it cannot assign. Use &apos;==&apos; to compare.</source>
        <translation>Die letzte Anweisung liefert das Ergebnis und kann daher nichts zuweisen. Vergleichen Sie mit „==“.</translation>
    </message>
    <message>
        <source>The least item, skipping nulls.</source>
        <translation>Das kleinste Element, ohne null-Werte.</translation>
    </message>
    <message>
        <source>The line &apos;%1&apos; lacks waypoints, so it finds its own way.</source>
        <translation>Der Linie „%1“ fehlen Wegpunkte, daher sucht sie sich ihren Weg selbst.</translation>
    </message>
    <message>
        <source>The link from “%1” to “%2” would be cut. Select both, or neither.</source>
        <translation>Der Link von „%1“ nach „%2“ würde getrennt. Wählen Sie beide aus oder keinen.</translation>
    </message>
    <message>
        <source>The list of For each</source>
        <translation>Die Liste von „Für jedes“</translation>
    </message>
    <message>
        <source>The longest wait, such as PT30S.</source>
        <translation>Die längste Wartezeit, etwa PT30S.</translation>
    </message>
    <message>
        <source>The lookup &apos;%1&apos;</source>
        <translation>Der Lookup „%1“</translation>
    </message>
    <message>
        <source>The lookup &apos;%1&apos; needs its own result.</source>
        <translation>Der Lookup „%1“ braucht sein eigenes Ergebnis.</translation>
    </message>
    <message>
        <source>The lookup “%1”, which conditions can then no longer read</source>
        <translation>Der Lookup „%1“, den Bedingungen dann nicht mehr lesen können</translation>
    </message>
    <message>
        <source>The loop through &apos;%1&apos; has no way out, so a token that enters it never ends.</source>
        <translation>Die Schleife durch „%1“ hat keinen Ausweg, daher endet ein Token darin nie.</translation>
    </message>
    <message>
        <source>The mail has no recipient.</source>
        <translation>Die E-Mail hat keinen Empfänger.</translation>
    </message>
    <message>
        <source>The mail server&apos;s connection needs one address as its &quot;from&quot;.</source>
        <translation>Die Verbindung zum Mailserver braucht genau eine Adresse als &quot;from&quot;.</translation>
    </message>
    <message>
        <source>The mail was not sent through %1. %2</source>
        <translation>Die E-Mail wurde nicht über %1 gesendet. %2</translation>
    </message>
    <message>
        <source>The mapping of “%1” both writes and reads %2.</source>
        <translation>Die Zuordnung von „%1“ schreibt und liest %2 zugleich.</translation>
    </message>
    <message>
        <source>The message &apos;%1&apos; came from record %2</source>
        <translation>Die Nachricht „%1“ kam von Datensatz %2</translation>
    </message>
    <message>
        <source>The message flow &apos;%1&apos; has a loose end.</source>
        <translation>Der Nachrichtenfluss „%1“ hat ein loses Ende.</translation>
    </message>
    <message>
        <source>The message or signal</source>
        <translation>Die Nachricht oder das Signal</translation>
    </message>
    <message>
        <source>The most runs.</source>
        <translation>Die Höchstzahl der Durchläufe.</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation>Der Name eines Bildes muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>The name of the environment variable that holds a token or an API key.</source>
        <translation>Der Name der Umgebungsvariablen, die ein Zugriffstoken oder einen API-Schlüssel enthält.</translation>
    </message>
    <message>
        <source>The name of the environment variable that holds the password.</source>
        <translation>Der Name der Umgebungsvariablen, die das Passwort enthält.</translation>
    </message>
    <message>
        <source>The name that a Split and its Join share.</source>
        <translation>Der gemeinsame Name eines Splits und seines Joins.</translation>
    </message>
    <message>
        <source>The new pool is a workflow of its own. Click in it to draw there.</source>
        <translation>Der neue Pool ist ein eigener Workflow. Klicken Sie hinein, um dort zu zeichnen.</translation>
    </message>
    <message>
        <source>The next job of “%1” will fail.</source>
        <translation>Der nächste Job von „%1“ wird fehlschlagen.</translation>
    </message>
    <message>
        <source>The next token leaves by these flows, whatever the conditions say.</source>
        <translation>Das nächste Token nimmt diese Flüsse, was auch immer die Bedingungen sagen.</translation>
    </message>
    <message>
        <source>The next visit of “%1” is forced.</source>
        <translation>Beim nächsten Besuch von „%1“ wird der Weg erzwungen.</translation>
    </message>
    <message>
        <source>The node at which the run was paused is gone.</source>
        <translation>Den Knoten, an dem der Lauf anhielt, gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>The node that failed is left without doing its work.</source>
        <translation>Der fehlgeschlagene Knoten wird ohne seine Arbeit verlassen.</translation>
    </message>
    <message>
        <source>The node that failed is tried again, for real.</source>
        <translation>Der fehlgeschlagene Knoten wird wirklich erneut versucht.</translation>
    </message>
    <message>
        <source>The node that ran Slurm job %1 was lost.</source>
        <translation>Der Rechenknoten, auf dem Slurm-Job %1 lief, ist ausgefallen.</translation>
    </message>
    <message>
        <source>The number %1 is out of range.</source>
        <translation>Die Zahl %1 liegt außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>The number is out of range.</source>
        <translation>Die Zahl liegt außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>The number of characters.</source>
        <translation>Die Anzahl der Zeichen.</translation>
    </message>
    <message>
        <source>The number of items.</source>
        <translation>Die Anzahl der Elemente.</translation>
    </message>
    <message>
        <source>The number that the text spells.</source>
        <translation>Die Zahl, die der Text darstellt.</translation>
    </message>
    <message>
        <source>The number without its sign.</source>
        <translation>Die Zahl ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>The number, rounded half away from zero.</source>
        <translation>Die Zahl, kaufmännisch gerundet.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos;</source>
        <translation>Der Ausgang „%1“</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; of &apos;%2&apos; is never true.</source>
        <translation>Der Ausgang „%1“ von „%2“ ist nie wahr.</translation>
    </message>
    <message>
        <source>The output file was not written.</source>
        <translation>Die Ausgabedatei wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>The output would replace the input or the project. Choose another file.</source>
        <translation>Die Ausgabe würde die Eingabe oder das Projekt ersetzen. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The output “%1”, which has no flow: %2</source>
        <translation>Der Ausgang „%1“, der keinen Fluss hat: %2</translation>
    </message>
    <message>
        <source>The pairs &apos;%1&apos; and &apos;%2&apos; cross.</source>
        <translation>Die Paare „%1“ und „%2“ überkreuzen sich.</translation>
    </message>
    <message>
        <source>The parts between the separators, as a list.</source>
        <translation>Die Teile zwischen den Trennzeichen, als Liste.</translation>
    </message>
    <message>
        <source>The path stops at &apos;%1&apos;, short of an end event.</source>
        <translation>Der Pfad hört bei „%1“ auf, ohne ein Endereignis zu erreichen.</translation>
    </message>
    <message>
        <source>The pattern of matches must be written out, without flags, named classes or word boundaries.</source>
        <translation>Das Muster von matches muss ausgeschrieben sein, ohne Flags, benannte Klassen oder Wortgrenzen.</translation>
    </message>
    <message>
        <source>The picture of “%1” could not be begun.</source>
        <translation>Das Bild von „%1“ ließ sich nicht anlegen.</translation>
    </message>
    <message>
        <source>The process ends for good. This cannot be undone.</source>
        <translation>Der Prozess endet endgültig. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The process would have more than %1 tokens.</source>
        <translation>Der Prozess hätte mehr als %1 Token.</translation>
    </message>
    <message>
        <source>The profile &apos;%1&apos; cannot be read: %2</source>
        <translation>Das Profil „%1“ lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>The program &apos;%1&apos; could not be started: %2</source>
        <translation>Das Programm „%1“ ließ sich nicht starten: %2</translation>
    </message>
    <message>
        <source>The program &apos;%1&apos; was not found, or may not be run.</source>
        <translation>Das Programm „%1“ wurde nicht gefunden oder darf nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>The program crashed, or was killed. %1</source>
        <translation>Das Programm ist abgestürzt oder wurde von außen beendet. %1</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>Das Programm endete mit Status %1.</translation>
    </message>
    <message>
        <source>The program ended with status %1. %2</source>
        <translation>Das Programm endete mit Status %1. %2</translation>
    </message>
    <message>
        <source>The program passed its timeout of %1, and was ended. %2</source>
        <translation>Das Programm überschritt sein Zeitlimit von %1 und wurde beendet. %2</translation>
    </message>
    <message>
        <source>The program printed more than %1 MB, and was ended.</source>
        <translation>Das Programm gab mehr als %1 MB aus und wurde beendet.</translation>
    </message>
    <message>
        <source>The project changed in the meantime. Try again.</source>
        <translation>Das Projekt hat sich inzwischen geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The project has changed since. Simulate again to compare.</source>
        <translation>Das Projekt wurde seither geändert. Simulieren Sie erneut, um zu vergleichen.</translation>
    </message>
    <message>
        <source>The project has no connection &apos;%1&apos;.</source>
        <translation>Das Projekt hat keine Verbindung „%1“.</translation>
    </message>
    <message>
        <source>The project has no workflow.</source>
        <translation>Das Projekt hat keinen Workflow.</translation>
    </message>
    <message>
        <source>The project has none of this name yet.</source>
        <translation>Diesen Namen gibt es im Projekt noch nicht.</translation>
    </message>
    <message>
        <source>The project was not saved. %1</source>
        <translation>Das Projekt wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>The query must be one statement that gives rows and changes nothing.</source>
        <translation>Die Abfrage muss eine einzige Anweisung sein, die Zeilen liefert und nichts ändert.</translation>
    </message>
    <message>
        <source>The rate of arrivals must be more than 0.</source>
        <translation>Die Ankunftsrate muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>The record</source>
        <translation>Den Datensatz</translation>
    </message>
    <message>
        <source>The record has no field &apos;%1&apos;.</source>
        <translation>Der Datensatz hat kein Feld „%1“.</translation>
    </message>
    <message>
        <source>The request cannot be made: %1</source>
        <translation>Die Anfrage lässt sich nicht stellen: %1</translation>
    </message>
    <message>
        <source>The results are in %1.</source>
        <translation>Die Ergebnisse stehen in %1.</translation>
    </message>
    <message>
        <source>The results so far were in this file, which is gone or cut short.</source>
        <translation>Die bisherigen Ergebnisse standen in dieser Datei, die fehlt oder gekürzt wurde.</translation>
    </message>
    <message>
        <source>The returns of “%1” both write and read %2.</source>
        <translation>Die Rückgaben von „%1“ schreiben und lesen %2 zugleich.</translation>
    </message>
    <message>
        <source>The row that writes “%1”</source>
        <translation>Die Zeile, die „%1“ schreibt</translation>
    </message>
    <message>
        <source>The rules are kept as a PA GW profile, which any generic gateway can use.</source>
        <translation>Die Regeln werden als PA-GW-Profil abgelegt, das jedes generische Gateway verwenden kann.</translation>
    </message>
    <message>
        <source>The run could not go on.</source>
        <translation>Der Lauf konnte nicht weitergehen.</translation>
    </message>
    <message>
        <source>The run had no output file, so these are only the records that it stored.</source>
        <translation>Der Lauf hatte keine Ausgabedatei, daher sind dies nur die Datensätze, die er gespeichert hat.</translation>
    </message>
    <message>
        <source>The run is not paused.</source>
        <translation>Der Lauf ist nicht angehalten.</translation>
    </message>
    <message>
        <source>The run now takes another way from here.</source>
        <translation>Der Lauf nimmt von hier an einen anderen Weg.</translation>
    </message>
    <message>
        <source>The run stays as it was before this change. %1</source>
        <translation>Der Lauf bleibt, wie er vor dieser Änderung war. %1</translation>
    </message>
    <message>
        <source>The run store has version %1, and this Sluice reads only version %2. Use a later one.</source>
        <translation>Der Laufspeicher hat Version %1, und dieses Sluice liest nur Version %2. Verwenden Sie ein neueres.</translation>
    </message>
    <message>
        <source>The run store is damaged.</source>
        <translation>Der Laufspeicher ist beschädigt.</translation>
    </message>
    <message>
        <source>The run was cut off during this job, so it may or may not have been done.</source>
        <translation>Der Lauf brach während dieses Jobs ab, daher ist ungewiss, ob er erledigt wurde.</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>Der Lauf wurde gestoppt.</translation>
    </message>
    <message>
        <source>The same run was interrupted before. It goes on, as run %1.</source>
        <translation>Derselbe Lauf wurde zuvor unterbrochen. Er geht als Lauf %1 weiter.</translation>
    </message>
    <message>
        <source>The scenario makes it fail.</source>
        <translation>Das Szenario lässt ihn fehlschlagen.</translation>
    </message>
    <message>
        <source>The scenario “%1” has a schedule of steps, and a call changes the steps.</source>
        <translation>Das Szenario „%1“ legt die Reihenfolge der Schritte fest, und ein Aufruf ändert die Schritte.</translation>
    </message>
    <message>
        <source>The scenario “%1” names “%2”, which may mean that node in a tagged version.</source>
        <translation>Das Szenario „%1“ nennt „%2“, womit dieser Knoten in einer getaggten Version gemeint sein kann.</translation>
    </message>
    <message>
        <source>The scenario “%1” names “%2”, which need not be a node of this call.</source>
        <translation>Das Szenario „%1“ nennt „%2“, was kein Knoten dieses Aufrufs sein muss.</translation>
    </message>
    <message>
        <source>The scenarios take %1 of %2 flows, rules and outputs.</source>
        <translation>Die Szenarien nehmen %1 von %2 Flüssen, Regeln und Ausgängen.</translation>
    </message>
    <message>
        <source>The search was cut short, so there may be more to find.</source>
        <translation>Die Suche wurde vorzeitig beendet, es kann also weitere Befunde geben.</translation>
    </message>
    <message>
        <source>The seconds that it takes. This counts only in simulation.</source>
        <translation>Die benötigten Sekunden. Das zählt nur in der Simulation.</translation>
    </message>
    <message>
        <source>The selected nodes differ here. A change applies to all.</source>
        <translation>Die ausgewählten Knoten unterscheiden sich hier. Eine Änderung gilt für alle.</translation>
    </message>
    <message>
        <source>The sender&apos;s address.</source>
        <translation>Die Adresse des Absenders.</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>Der Server antwortete mit Status %1.</translation>
    </message>
    <message>
        <source>The server answered with status %1. %2</source>
        <translation>Der Server antwortete mit Status %1. %2</translation>
    </message>
    <message>
        <source>The server redirects from %1 to %2, which is not followed.</source>
        <translation>Der Server leitet von %1 nach %2 um; dem wird nicht gefolgt.</translation>
    </message>
    <message>
        <source>The server redirects more than %1 times.</source>
        <translation>Der Server leitet mehr als %1-mal um.</translation>
    </message>
    <message>
        <source>The server refused: %1</source>
        <translation>Der Server hat abgelehnt: %1</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted (%1). A connection&apos;s &quot;caFile&quot; can name the authority that issued it.</source>
        <translation>Dem Zertifikat des Servers wird nicht vertraut (%1). &quot;caFile&quot; in einer Verbindung kann die ausstellende Stelle nennen.</translation>
    </message>
    <message>
        <source>The server&apos;s name or address.</source>
        <translation>Name oder Adresse des Servers.</translation>
    </message>
    <message>
        <source>The setting “%1” of “%2” needs a connector.</source>
        <translation>Die Einstellung „%1“ von „%2“ braucht einen Konnektor.</translation>
    </message>
    <message>
        <source>The table &apos;%1&apos; is read only in a run.</source>
        <translation>Die Tabelle „%1“ wird erst in einem Lauf gelesen.</translation>
    </message>
    <message>
        <source>The table has no such column, so no row can match.</source>
        <translation>Die Tabelle hat keine solche Spalte, daher kann keine Zeile passen.</translation>
    </message>
    <message>
        <source>The table holds only the first %L1 records.</source>
        <translation>Die Tabelle enthält nur die ersten %L1 Datensätze.</translation>
    </message>
    <message>
        <source>The tag &apos;%1&apos; names more than one version.</source>
        <translation>Das Tag „%1“ bezeichnet mehr als eine Version.</translation>
    </message>
    <message>
        <source>The task failed.</source>
        <translation>Die Aufgabe ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The text in capitals.</source>
        <translation>Der Text in Großbuchstaben.</translation>
    </message>
    <message>
        <source>The text in small letters.</source>
        <translation>Der Text in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>The text under the project&apos;s key &quot;bpmn&quot; is damaged: %1</source>
        <translation>Der Text unter dem Projektschlüssel &quot;bpmn&quot; ist beschädigt: %1</translation>
    </message>
    <message>
        <source>The text without spaces at its ends.</source>
        <translation>Der Text ohne Leerzeichen an den Enden.</translation>
    </message>
    <message>
        <source>The timeout must be a duration such as PT30S, not %1.</source>
        <translation>Das Zeitlimit muss eine Dauer wie PT30S sein, nicht %1.</translation>
    </message>
    <message>
        <source>The timer needs %1, not %2.</source>
        <translation>Der Wert des Timers muss %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>The timer needs a duration or a date.</source>
        <translation>Der Timer braucht eine Dauer oder ein Datum.</translation>
    </message>
    <message>
        <source>The timer takes a duration or a date, not both.</source>
        <translation>Der Timer nimmt eine Dauer oder ein Datum, nicht beides.</translation>
    </message>
    <message>
        <source>The token that came this way earlier has gone on.</source>
        <translation>Das Token, das früher hier ankam, ist weitergezogen.</translation>
    </message>
    <message>
        <source>The token&apos;s keys</source>
        <translation>Die Schlüssel des Tokens</translation>
    </message>
    <message>
        <source>The tokens belong to one process, so they share the record. Each has its own keys.</source>
        <translation>Die Token gehören zu einem Prozess und teilen daher den Datensatz. Jedes hat eigene Schlüssel.</translation>
    </message>
    <message>
        <source>The total of the items, skipping nulls.</source>
        <translation>Die Summe der Elemente, ohne null-Werte.</translation>
    </message>
    <message>
        <source>The value %1 needs the name of a field.</source>
        <translation>Der Wert %1 braucht einen Feldnamen.</translation>
    </message>
    <message>
        <source>The value as text.</source>
        <translation>Der Wert als Text.</translation>
    </message>
    <message>
        <source>The value of %1</source>
        <translation>Der Wert von %1</translation>
    </message>
    <message>
        <source>The value of the first pair whose condition holds.</source>
        <translation>Der Wert des ersten Paars, dessen Bedingung gilt.</translation>
    </message>
    <message>
        <source>The values that its vendor&apos;s data mapping gives are not written.</source>
        <translation>Die Werte, die die Datenzuordnung des Herstellers liefert, werden nicht geschrieben.</translation>
    </message>
    <message>
        <source>The values that they start with.</source>
        <translation>Die Werte, mit denen sie beginnen.</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Der ganze Lauf</translation>
    </message>
    <message>
        <source>The whole units from one date to another; with no unit, seconds.</source>
        <translation>Die ganzen Einheiten von einem Datum zum anderen; ohne Einheit Sekunden.</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; cannot run.</source>
        <translation>Der Workflow „%1“ kann nicht laufen.</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; is not active.</source>
        <translation>Der Workflow „%1“ ist nicht aktiv.</translation>
    </message>
    <message>
        <source>The workflow cannot run: %1</source>
        <translation>Der Workflow kann nicht laufen: %1</translation>
    </message>
    <message>
        <source>The workflow has no start event.</source>
        <translation>Der Workflow hat kein Startereignis.</translation>
    </message>
    <message>
        <source>The workflow to call.</source>
        <translation>Der aufzurufende Workflow.</translation>
    </message>
    <message>
        <source>The workflow to show or export. The first one by default.</source>
        <translation>Der Workflow, der gezeigt oder exportiert wird. Standardmäßig der erste.</translation>
    </message>
    <message>
        <source>The workflow “%1” is not in this project.</source>
        <translation>Der Workflow „%1“ liegt nicht in diesem Projekt.</translation>
    </message>
    <message>
        <source>Then expect</source>
        <translation>Dann erwarten</translation>
    </message>
    <message>
        <source>There are changes. To leave without them, click Cancel.</source>
        <translation>Es gibt Änderungen. Um sie zu verwerfen, klicken Sie auf „Abbrechen“.</translation>
    </message>
    <message>
        <source>There are no profiles. A profile holds the routing rules of generic gateways.</source>
        <translation>Es gibt keine Profile. Ein Profil enthält die Routingregeln generischer Gateways.</translation>
    </message>
    <message>
        <source>There are no tables. Drag one from the palette, and connect it to an expression gateway.</source>
        <translation>Es gibt keine Tabellen. Ziehen Sie eine aus der Palette, und verbinden Sie sie mit einem Ausdrucks-Gateway.</translation>
    </message>
    <message>
        <source>There are none. Libraries are added in the project&apos;s settings.</source>
        <translation>Es gibt keine. Bibliotheken fügen Sie in den Einstellungen des Projekts hinzu.</translation>
    </message>
    <message>
        <source>There are several runs. Choose one with --run; the latest is %1.</source>
        <translation>Es gibt mehrere Läufe. Wählen Sie einen mit --run; der neueste ist %1.</translation>
    </message>
    <message>
        <source>There is no column &apos;%1&apos;. The columns are: %2.</source>
        <translation>Es gibt keine Spalte „%1“. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;.</source>
        <translation>Es gibt keine Funktion „%1“.</translation>
    </message>
    <message>
        <source>There is no incident at &apos;%1&apos;.</source>
        <translation>Bei „%1“ gibt es keine Störung.</translation>
    </message>
    <message>
        <source>There is no kind of node %1.</source>
        <translation>Es gibt keine Knotenart %1.</translation>
    </message>
    <message>
        <source>There is no node &apos;%1&apos;.</source>
        <translation>Es gibt keinen Knoten „%1“.</translation>
    </message>
    <message>
        <source>There is no node that it can lead to.</source>
        <translation>Es gibt keinen Knoten, zu dem er führen kann.</translation>
    </message>
    <message>
        <source>There is no process %1.</source>
        <translation>Es gibt keinen Prozess %1.</translation>
    </message>
    <message>
        <source>There is no profile &apos;%1&apos;.</source>
        <translation>Es gibt kein Profil „%1“.</translation>
    </message>
    <message>
        <source>There is no record %1 to explain; the input has %2.</source>
        <translation>Es gibt keinen Datensatz %1 zu erklären; die Eingabe hat %2.</translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation>Es gibt keinen Lauf %1.</translation>
    </message>
    <message>
        <source>There is no run store at %1. A run makes it when it first needs one.</source>
        <translation>Unter %1 gibt es keinen Laufspeicher. Ein Lauf legt ihn an, sobald er einen braucht.</translation>
    </message>
    <message>
        <source>There is no such date as %1.</source>
        <translation>Das Datum %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no such process.</source>
        <translation>Diesen Prozess gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no such run store.</source>
        <translation>Diesen Laufspeicher gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no team &apos;%1&apos;.</source>
        <translation>Es gibt kein Team „%1“.</translation>
    </message>
    <message>
        <source>There is no token at &apos;%1&apos;.</source>
        <translation>Bei „%1“ ist kein Token.</translation>
    </message>
    <message>
        <source>There is no variable $%1.</source>
        <translation>Es gibt keine Variable $%1.</translation>
    </message>
    <message>
        <source>There is no workflow &apos;%1&apos;.</source>
        <translation>Es gibt keinen Workflow „%1“.</translation>
    </message>
    <message>
        <source>There is no workflow &apos;%1&apos;. A library is missing: %2</source>
        <translation>Es gibt keinen Workflow „%1“. Eine Bibliothek fehlt: %2</translation>
    </message>
    <message>
        <source>There is no workflow “%1” in this project or its libraries.</source>
        <translation>Es gibt keinen Workflow „%1“ in diesem Projekt oder seinen Bibliotheken.</translation>
    </message>
    <message>
        <source>There is no workflow “%1” to draw.</source>
        <translation>Es gibt keinen Workflow „%1“ zum Zeichnen.</translation>
    </message>
    <message>
        <source>There is no workflow “%1”.</source>
        <translation>Es gibt keinen Workflow „%1“.</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>Nicht vorhanden</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>Der Speicher reicht für das Bild nicht aus.</translation>
    </message>
    <message>
        <source>There is not enough memory to open %1.</source>
        <translation>Der Speicher reicht nicht aus, um %1 zu öffnen.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>There was no answer within the timeout (%1).</source>
        <translation>Innerhalb des Zeitlimits (%1) kam keine Antwort.</translation>
    </message>
    <message>
        <source>There was no answer: %1</source>
        <translation>Es kam keine Antwort: %1</translation>
    </message>
    <message>
        <source>There were no records.</source>
        <translation>Es gab keine Datensätze.</translation>
    </message>
    <message>
        <source>These nodes set a routing key, which “%1” may test. Keys do not come back from a sub-workflow.</source>
        <translation>Diese Knoten setzen einen Routingschlüssel, den „%1“ prüfen kann. Schlüssel kommen aus einem Sub-Workflow nicht zurück.</translation>
    </message>
    <message>
        <source>These read the callee, and write the caller. Nothing else then comes back.</source>
        <translation>Diese lesen beim Aufgerufenen und schreiben beim Aufrufer. Sonst kommt dann nichts zurück.</translation>
    </message>
    <message>
        <source>These read the caller, and write the callee.</source>
        <translation>Diese lesen beim Aufrufer und schreiben beim Aufgerufenen.</translation>
    </message>
    <message>
        <source>These tasks have not been given work, so they can only be mocked: %1. Give each something to write, or make it a command or HTTP task.</source>
        <translation>Diese Aufgaben haben noch nichts zu tun und lassen sich nur mocken: %1. Lassen Sie jede etwas schreiben, oder machen Sie eine Befehls- oder HTTP-Aufgabe daraus.</translation>
    </message>
    <message>
        <source>They describe the record.</source>
        <translation>Sie beschreiben den Datensatz.</translation>
    </message>
    <message>
        <source>They mean the same.</source>
        <translation>Sie bedeuten dasselbe.</translation>
    </message>
    <message>
        <source>They run as the token leaves, and can copy what a lookup found into the record.</source>
        <translation>Sie laufen, wenn das Token hinausgeht, und können den Fund eines Lookups in den Datensatz kopieren.</translation>
    </message>
    <message>
        <source>They run from top to bottom; each sees what earlier ones wrote.</source>
        <translation>Sie laufen von oben nach unten; jede Zeile sieht, was frühere schrieben.</translation>
    </message>
    <message>
        <source>They stop a process that runs away.</source>
        <translation>Sie stoppen einen Prozess, der außer Kontrolle gerät.</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>Dieses %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This cannot be pasted: %1</source>
        <translation>Das lässt sich nicht einfügen: %1</translation>
    </message>
    <message>
        <source>This changes the rules for all that use it: %1.</source>
        <translation>Das ändert die Regeln für alle, die es verwenden: %1.</translation>
    </message>
    <message>
        <source>This database is not a run store.</source>
        <translation>Diese Datenbank ist kein Laufspeicher.</translation>
    </message>
    <message>
        <source>This flow has a loose end.</source>
        <translation>Dieser Fluss hat ein loses Ende.</translation>
    </message>
    <message>
        <source>This is a copy of “%1” as it was when “%2” began. Nothing that you do here reaches the project or the process.</source>
        <translation>Dies ist eine Kopie von „%1“, wie es war, als „%2“ begann. Nichts, was Sie hier tun, erreicht das Projekt oder den Prozess.</translation>
    </message>
    <message>
        <source>This is a new profile.</source>
        <translation>Dies ist ein neues Profil.</translation>
    </message>
    <message>
        <source>This is no test: the workflow may do all of this for real, with your rights. Expressions and {{ }} are filled in as it runs. Allow it only if you trust the project and its records.</source>
        <translation>Dies ist kein Test: Der Workflow darf all das wirklich tun, mit Ihren Rechten. Ausdrücke und {{ }} werden beim Lauf ausgefüllt. Erlauben Sie es nur, wenn Sie dem Projekt und seinen Datensätzen vertrauen.</translation>
    </message>
    <message>
        <source>This is not BPMN 2.0: it begins with &lt;%1&gt;, and not with BPMN&apos;s &lt;definitions&gt;.</source>
        <translation>Das ist kein BPMN 2.0: Es beginnt mit &lt;%1&gt; statt mit &lt;definitions&gt; aus BPMN.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Das ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>This is not a Sluice project: it lacks &quot;format&quot;: &quot;%1&quot;.</source>
        <translation>Das ist kein Sluice-Projekt: Es fehlt &quot;format&quot;: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>This kind of event</source>
        <translation>Diese Art von Ereignis</translation>
    </message>
    <message>
        <source>This kind of node has no job to do.</source>
        <translation>Diese Art von Knoten hat keinen Job auszuführen.</translation>
    </message>
    <message>
        <source>This looks like a row of totals, but it does not hold the sums of the rows above. Remove it.</source>
        <translation>Das sieht wie eine Summenzeile aus, enthält aber nicht die Summen der Zeilen darüber. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Diesem Rechner</translation>
    </message>
    <message>
        <source>This name is already in use.</source>
        <translation>Dieser Name ist bereits vergeben.</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>Dieses Projekt</translation>
    </message>
    <message>
        <source>This project has no workflow “%1”.</source>
        <translation>Dieses Projekt hat keinen Workflow „%1“.</translation>
    </message>
    <message>
        <source>This replaces the rules of the profile of that name.</source>
        <translation>Das ersetzt die Regeln des gleichnamigen Profils.</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>This scope has no start event.</source>
        <translation>Dieser Bereich hat kein Startereignis.</translation>
    </message>
    <message>
        <source>This scope lies inside itself.</source>
        <translation>Dieser Bereich liegt in sich selbst.</translation>
    </message>
    <message>
        <source>This version does not know this kind of node. It is kept as it is.</source>
        <translation>Diese Version kennt diese Art von Knoten nicht. Er bleibt unverändert erhalten.</translation>
    </message>
    <message>
        <source>This version of &apos;%1&apos; lacks the node at which the call begins.</source>
        <translation>Dieser Version von „%1“ fehlt der Knoten, an dem der Aufruf beginnt.</translation>
    </message>
    <message>
        <source>This was not expected: %1</source>
        <translation>Das wurde nicht erwartet: %1</translation>
    </message>
    <message>
        <source>Those of the scenarios</source>
        <translation>Die der Szenarien</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Auslösen</translation>
    </message>
    <message>
        <source>Throw event</source>
        <translation>Auslösendes Ereignis</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Tidying stopped, since the diagram changed.</source>
        <translation>Das Aufräumen wurde abgebrochen, da sich das Diagramm geändert hat.</translation>
    </message>
    <message>
        <source>Tidying… Press Esc to stop.</source>
        <translation>Wird aufgeräumt… Esc bricht ab.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Timeout: timer on a task</source>
        <translation>Frist: Timer an einer Aufgabe</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Timers came due. Of the records that moved: %1.</source>
        <translation>Timer wurden fällig. Von den Datensätzen, die weiterkamen: %1.</translation>
    </message>
    <message>
        <source>Timers of the stored run %1 are due. They wait until you allow the jobs that may follow.</source>
        <translation>Timer des gespeicherten Laufs %1 sind fällig. Sie warten, bis Sie die Jobs erlauben, die folgen können.</translation>
    </message>
    <message>
        <source>Timers wait for Resume</source>
        <translation>Timer warten auf „Fortsetzen“</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>To</source>
        <comment>the later version</comment>
        <translation>Bis</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>To %1, as a file in %2</source>
        <translation>An %1, als Datei in %2</translation>
    </message>
    <message>
        <source>To %1, through %2</source>
        <translation>An %1, über %2</translation>
    </message>
    <message>
        <source>To &apos;%1&apos;</source>
        <translation>Nach „%1“</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Token %1, into input %2. %3</source>
        <translation>Token %1, in Eingang %2. %3</translation>
    </message>
    <message>
        <source>Token header</source>
        <translation>Token-Header</translation>
    </message>
    <message>
        <source>Token variable</source>
        <translation>Tokenvariable</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Tokens can be left at &apos;%1&apos;, with nothing to release them</source>
        <translation>Bei „%1“ können Token liegen bleiben, die nichts mehr freigibt</translation>
    </message>
    <message>
        <source>Tokens of a higher one step first.</source>
        <translation>Token mit höherer Priorität ziehen zuerst.</translation>
    </message>
    <message>
        <source>Tokens take turns in the order in which they became ready. For another order, give each step a card with the tokens that move after it, and no others.</source>
        <translation>Token ziehen in der Reihenfolge, in der sie bereit wurden. Für eine andere geben Sie jedem Schritt eine Karte mit den Token, die nach ihm ziehen, und keinen anderen.</translation>
    </message>
    <message>
        <source>Too many inclusive gateways lie within one another, or begin loops in a row. Move some into a scope, or make them exclusive.</source>
        <translation>Zu viele inklusive Gateways liegen ineinander oder beginnen aufeinanderfolgende Schleifen. Verschieben Sie einige in einen Bereich, oder machen Sie sie exklusiv.</translation>
    </message>
    <message>
        <source>Too many rows had errors: %1.</source>
        <translation>Zu viele Zeilen waren fehlerhaft: %1.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Trace and console</source>
        <translation>Ablauf und Konsole</translation>
    </message>
    <message>
        <source>Travelled</source>
        <translation>Durchlaufen</translation>
    </message>
    <message>
        <source>Tried from top to bottom.</source>
        <translation>Von oben nach unten geprüft.</translation>
    </message>
    <message>
        <source>Tried from top to bottom. Drag to reorder.</source>
        <translation>Von oben nach unten geprüft. Zum Umordnen ziehen.</translation>
    </message>
    <message>
        <source>Tries a failed job again.</source>
        <translation>Versucht einen fehlgeschlagenen Job erneut.</translation>
    </message>
    <message>
        <source>Tries after the first.</source>
        <translation>Versuche nach dem ersten.</translation>
    </message>
    <message>
        <source>Triggered</source>
        <translation>Ausgelöst</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Wahr oder falsch</translation>
    </message>
    <message>
        <source>Try %1 before %2</source>
        <translation>%1 vor %2 prüfen</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Try one more worker in %1</source>
        <translation>Einen Bearbeiter mehr in %1 versuchen</translation>
    </message>
    <message>
        <source>Try the nodes that failed again</source>
        <translation>Die fehlgeschlagenen Knoten erneut versuchen</translation>
    </message>
    <message>
        <source>Turn snapping on or off</source>
        <translation>Einrasten ein- oder ausschalten</translation>
    </message>
    <message>
        <source>Turn them into fields</source>
        <translation>In Felder umwandeln</translation>
    </message>
    <message>
        <source>Two columns are called &apos;%1&apos;.</source>
        <translation>Zwei Spalten heißen „%1“.</translation>
    </message>
    <message>
        <source>Two fields are called &apos;%1&apos;.</source>
        <translation>Zwei Felder heißen „%1“.</translation>
    </message>
    <message>
        <source>Two inputs are called &apos;%1&apos;.</source>
        <translation>Zwei Eingänge heißen „%1“.</translation>
    </message>
    <message>
        <source>Two outputs are called &apos;%1&apos;.</source>
        <translation>Zwei Ausgänge heißen „%1“.</translation>
    </message>
    <message>
        <source>Two profiles are called &apos;%1&apos;.</source>
        <translation>Zwei Profile heißen „%1“.</translation>
    </message>
    <message>
        <source>Two rules have the SequenceId %1.</source>
        <translation>Zwei Regeln haben die SequenceId %1.</translation>
    </message>
    <message>
        <source>Two tables feed the lookup &apos;%1&apos;.</source>
        <translation>Zwei Tabellen speisen den Lookup „%1“.</translation>
    </message>
    <message>
        <source>Two versions have the number %1.</source>
        <translation>Zwei Versionen haben die Nummer %1.</translation>
    </message>
    <message>
        <source>Two workflows have the id %1.</source>
        <translation>Zwei Workflows haben die ID %1.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Type %1 as the value in rule 1. In rule 2, change “equals” to “is anything”, so that it takes every other order. Then go on.</source>
        <translation>Geben Sie in Regel 1 den Wert %1 ein. Ändern Sie in Regel 2 „gleich“ in „beliebig“, damit sie jede andere Bestellung nimmt. Gehen Sie dann weiter.</translation>
    </message>
    <message>
        <source>Type %1 or anything else, and send a token in to see which rule fires. Then go on.</source>
        <translation>Geben Sie %1 oder etwas anderes ein, und schicken Sie ein Token hinein, um zu sehen, welche Regel auslöst. Gehen Sie dann weiter.</translation>
    </message>
    <message>
        <source>Type a name and press Return</source>
        <translation>Namen eingeben, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Type an expression, and press Return</source>
        <translation>Ausdruck eingeben und Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Type records…</source>
        <translation>Datensätze eintippen…</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Unknown node</source>
        <translation>Unbekannter Knoten</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Nicht mehr stummschalten</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Usages</source>
        <translation>Verwendungen</translation>
    </message>
    <message>
        <source>Usages of</source>
        <translation>Verwendungen von</translation>
    </message>
    <message>
        <source>Use &apos;==&apos; to compare. A single &apos;=&apos; only assigns a $variable.</source>
        <translation>Vergleichen Sie mit „==“. Ein einzelnes „=“ weist nur einer $Variablen etwas zu.</translation>
    </message>
    <message>
        <source>Use another store…</source>
        <translation>Anderen Laufspeicher verwenden…</translation>
    </message>
    <message>
        <source>Use my own store</source>
        <translation>Meinen eigenen Laufspeicher verwenden</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>Verwendet von %1.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Values in {{ }} are URL-encoded.</source>
        <translation>Werte in {{ }} werden URL-kodiert.</translation>
    </message>
    <message>
        <source>Values that come in are converted.</source>
        <translation>Eingehende Werte werden umgewandelt.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Variable $%1 of %2</source>
        <translation>Variable $%1 von %2</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Variables mapping</source>
        <translation>Variablenzuordnung</translation>
    </message>
    <message>
        <source>Variables to change first, as JSON</source>
        <translation>Vorher zu ändernde Variablen, als JSON</translation>
    </message>
    <message>
        <source>Variables: %1</source>
        <translation>Variablen: %1</translation>
    </message>
    <message>
        <source>Vendor JSON</source>
        <translation>Hersteller-JSON</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Version %1, read-only</source>
        <translation>Version %1, schreibgeschützt</translation>
    </message>
    <message>
        <source>Version tag</source>
        <translation>Versions-Tag</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Versions and t&amp;ags…</source>
        <translation>Versi&amp;onen und Tags…</translation>
    </message>
    <message>
        <source>Versions and tags…</source>
        <translation>Versionen und Tags…</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Besuch</translation>
    </message>
    <message>
        <source>Visit by visit, the flows by which a node leaves, whatever its conditions say. They decide a visit without flows, and all visits after the last.</source>
        <translation>Besuch für Besuch die Flüsse, die ein Knoten ungeachtet seiner Bedingungen nimmt. Diese entscheiden bei einem Besuch ohne Flüsse und bei allen nach dem letzten.</translation>
    </message>
    <message>
        <source>Visited in order</source>
        <translation>Der Reihe nach besucht</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Besuche</translation>
    </message>
    <message>
        <source>Visits: %1
Mean wait: %2
Longest wait: %3
Mean work: %4</source>
        <translation>Besuche: %1
Mittlere Wartezeit: %2
Längste Wartezeit: %3
Mittlere Arbeitszeit: %4</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Waiting at</source>
        <translation>Wartend bei</translation>
    </message>
    <message>
        <source>Waiting at %1</source>
        <translation>Wartet bei %1</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Wartet auf %1</translation>
    </message>
    <message>
        <source>Waiting for &apos;%1&apos;</source>
        <translation>Wartet auf „%1“</translation>
    </message>
    <message>
        <source>Waiting for a free worker</source>
        <translation>Wartet auf einen freien Bearbeiter</translation>
    </message>
    <message>
        <source>Waiting for a person</source>
        <translation>Wartet auf eine Person</translation>
    </message>
    <message>
        <source>Waiting for a person to choose</source>
        <translation>Wartet auf die Wahl einer Person</translation>
    </message>
    <message>
        <source>Waiting for a timer</source>
        <translation>Wartet auf einen Timer</translation>
    </message>
    <message>
        <source>Waiting for its event</source>
        <translation>Wartet auf sein Ereignis</translation>
    </message>
    <message>
        <source>Waiting for its job</source>
        <translation>Wartet auf seinen Job</translation>
    </message>
    <message>
        <source>Waiting for the first event</source>
        <translation>Wartet auf das erste Ereignis</translation>
    </message>
    <message>
        <source>Waiting to try again</source>
        <translation>Wartet auf den nächsten Versuch</translation>
    </message>
    <message>
        <source>Waits for a person&apos;s answer.</source>
        <translation>Wartet auf die Antwort einer Person.</translation>
    </message>
    <message>
        <source>Waits for a timer, a message or a signal, or is where a link lands.</source>
        <translation>Wartet auf einen Timer, eine Nachricht oder ein Signal, oder ist das Ziel eines Links.</translation>
    </message>
    <message>
        <source>Waits for a token on every incoming flow, then takes every outgoing one.</source>
        <translation>Wartet auf ein Token an jedem eingehenden Fluss und nimmt dann jeden ausgehenden.</translation>
    </message>
    <message>
        <source>Waits for a token on every input, and tests a value of each.</source>
        <translation>Wartet auf ein Token an jedem Eingang und prüft von jedem einen Wert.</translation>
    </message>
    <message>
        <source>Waits for a token on every input, then sends one on.</source>
        <translation>Wartet auf ein Token an jedem Eingang und schickt dann eines weiter.</translation>
    </message>
    <message>
        <source>Waits for the branches of its Split, and merges what they wrote.</source>
        <translation>Wartet auf die Zweige seines Splits und führt zusammen, was sie geschrieben haben.</translation>
    </message>
    <message>
        <source>Waits for the tokens that can still come, then takes every flow whose condition holds.</source>
        <translation>Wartet auf die Token, die noch kommen können, und nimmt dann jeden Fluss, dessen Bedingung gilt.</translation>
    </message>
    <message>
        <source>Waits for you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Überwachen</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Überwachung</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Web requests</source>
        <translation>Webanfragen</translation>
    </message>
    <message numerus="yes">
        <source>Well-formed, with %n rules.</source>
        <translation>
            <numerusform>Wohlgeformt, mit %n Regel.</numerusform>
            <numerusform>Wohlgeformt, mit %n Regeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Went to %1</source>
        <translation>Weiter zu %1</translation>
    </message>
    <message>
        <source>What a boundary event can match.</source>
        <translation>Woran ein Randereignis ihn erkennt.</translation>
    </message>
    <message>
        <source>What a simulated worker answers.</source>
        <translation>Was ein simulierter Bearbeiter antwortet.</translation>
    </message>
    <message>
        <source>What comes with it is written to the record:</source>
        <translation>Was mitkommt, wird in den Datensatz geschrieben:</translation>
    </message>
    <message>
        <source>What expressions call it.</source>
        <translation>Wie Ausdrücke ihn nennen.</translation>
    </message>
    <message>
        <source>What expressions call the record.</source>
        <translation>Wie Ausdrücke den Datensatz nennen.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>What happened, and why</source>
        <translation>Was geschah, und warum</translation>
    </message>
    <message>
        <source>What happens here.</source>
        <translation>Was hier geschieht.</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>Was ist das?</translation>
    </message>
    <message>
        <source>What it connects to.</source>
        <translation>Womit sie verbindet.</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>Wozu es dient.</translation>
    </message>
    <message>
        <source>What it is known by.</source>
        <translation>Woran es erkannt wird.</translation>
    </message>
    <message>
        <source>What split gives can only be counted, picked from, or be a column&apos;s value.</source>
        <translation>Das Ergebnis von split lässt sich nur zählen, indizieren oder als Wert einer Spalte verwenden.</translation>
    </message>
    <message>
        <source>What the callee gets.</source>
        <translation>Was der Aufgerufene erhält.</translation>
    </message>
    <message>
        <source>What the checker finds in this workflow.</source>
        <translation>Was die Prüfung in diesem Workflow findet.</translation>
    </message>
    <message>
        <source>What the note says.</source>
        <translation>Was die Notiz sagt.</translation>
    </message>
    <message>
        <source>What they share</source>
        <translation>Was sie gemeinsam haben</translation>
    </message>
    <message>
        <source>What to do when a branch ends before the Join.</source>
        <translation>Was geschieht, wenn ein Zweig vor dem Join endet.</translation>
    </message>
    <message>
        <source>What to do when branches write one field. * stands for all other fields.</source>
        <translation>Was geschieht, wenn Zweige dasselbe Feld schreiben. * steht für alle übrigen Felder.</translation>
    </message>
    <message>
        <source>What to test</source>
        <translation>Was geprüft wird</translation>
    </message>
    <message>
        <source>What to write.</source>
        <translation>Was geschrieben wird.</translation>
    </message>
    <message>
        <source>What would run</source>
        <translation>Was laufen würde</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>When any token arrives</source>
        <translation>Wenn irgendein Token ankommt</translation>
    </message>
    <message>
        <source>When it failed</source>
        <translation>Beim Fehlschlag</translation>
    </message>
    <message>
        <source>When it is taken.</source>
        <translation>Wann er genommen wird.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wobei</translation>
    </message>
    <message>
        <source>Where a record enters the workflow.</source>
        <translation>Wo ein Datensatz in den Workflow eintritt.</translation>
    </message>
    <message>
        <source>Where a text editor finds the JSON Schema.</source>
        <translation>Wo ein Texteditor das JSON Schema findet.</translation>
    </message>
    <message>
        <source>Where the answer goes.</source>
        <translation>Wohin die Antwort geht.</translation>
    </message>
    <message>
        <source>Where the rows come from.</source>
        <translation>Woher die Zeilen kommen.</translation>
    </message>
    <message>
        <source>Where to read it</source>
        <translation>Wo es gelesen wird</translation>
    </message>
    <message>
        <source>Whether an item equals the value.</source>
        <translation>Ob ein Element dem Wert gleicht.</translation>
    </message>
    <message>
        <source>Whether the caller waits for the result.</source>
        <translation>Ob der Aufrufer auf das Ergebnis wartet.</translation>
    </message>
    <message>
        <source>Whether the part stands in the text.</source>
        <translation>Ob der Teil im Text vorkommt.</translation>
    </message>
    <message>
        <source>Whether the text begins so.</source>
        <translation>Ob der Text so beginnt.</translation>
    </message>
    <message>
        <source>Whether the text ends so.</source>
        <translation>Ob der Text so endet.</translation>
    </message>
    <message>
        <source>Whether the whole text fits a regular expression.</source>
        <translation>Ob der ganze Text zu einem regulären Ausdruck passt.</translation>
    </message>
    <message>
        <source>Which in line</source>
        <translation>Das wievielte</translation>
    </message>
    <message>
        <source>Which of several at that node, from 1</source>
        <translation>Welcher von mehreren an diesem Knoten, ab 1</translation>
    </message>
    <message>
        <source>Which rows to keep.</source>
        <translation>Welche Zeilen bleiben.</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Solange</translation>
    </message>
    <message>
        <source>Who does it; by default your account</source>
        <translation>Wer es tut; standardmäßig Ihr Konto</translation>
    </message>
    <message>
        <source>Who does the manual tasks.</source>
        <translation>Wer die manuellen Aufgaben erledigt.</translation>
    </message>
    <message>
        <source>Who does the work.</source>
        <translation>Wer die Arbeit erledigt.</translation>
    </message>
    <message>
        <source>Who logs in.</source>
        <translation>Wer sich anmeldet.</translation>
    </message>
    <message>
        <source>Who may not answer cannot be told: %1</source>
        <translation>Wer nicht antworten darf, lässt sich nicht ermitteln: %1</translation>
    </message>
    <message>
        <source>Who may not answer.</source>
        <translation>Wer nicht antworten darf.</translation>
    </message>
    <message>
        <source>Who may pass. With none, it is open to all.</source>
        <translation>Wer passieren darf. Ohne Gruppen steht es allen offen.</translation>
    </message>
    <message>
        <source>Whole process</source>
        <translation>Ganzer Prozess</translation>
    </message>
    <message>
        <source>Why did this fail?</source>
        <translation>Warum schlug das fehl?</translation>
    </message>
    <message>
        <source>Why is this waiting?</source>
        <translation>Warum wartet das?</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Why? Go to the step that wrote it</source>
        <translation>Warum? Zum Schritt, der ihn schrieb</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>With none, no password is sent.</source>
        <translation>Ohne sie wird kein Passwort gesendet.</translation>
    </message>
    <message>
        <source>With none, rows are only counted.</source>
        <translation>Ohne Ziel werden die Zeilen nur gezählt.</translation>
    </message>
    <message>
        <source>With none, rows go as they are.</source>
        <translation>Ohne Spalten bleiben die Zeilen, wie sie sind.</translation>
    </message>
    <message>
        <source>With none, the flow is taken.</source>
        <translation>Ohne Bedingung wird der Fluss genommen.</translation>
    </message>
    <message>
        <source>With the connection &apos;%1&apos;, give either a table or a query.</source>
        <translation>Geben Sie zur Verbindung „%1“ entweder eine Tabelle oder eine Abfrage an.</translation>
    </message>
    <message>
        <source>Wizard…</source>
        <translation>Assistent…</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Work on the processes that runs have left waiting or failed</source>
        <translation>Prozesse bearbeiten, die Läufe wartend oder fehlgeschlagen hinterlassen haben</translation>
    </message>
    <message>
        <source>Work that is yet to be given. Until the task writes something, it is only mocked.</source>
        <translation>Arbeit, die noch festzulegen ist. Bis die Aufgabe etwas schreibt, wird sie nur gemockt.</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Bearbeiter</translation>
    </message>
    <message>
        <source>Workers: </source>
        <translation>Bearbeiter: </translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>Workflow</translation>
    </message>
    <message>
        <source>Workflow %1</source>
        <translation>Workflow %1</translation>
    </message>
    <message>
        <source>Workflow connector</source>
        <translation>Workflow-Konnektor</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Workflows</translation>
    </message>
    <message>
        <source>Workflows have started one another more than %1 times without a rest.</source>
        <translation>Workflows haben einander ohne Pause mehr als %1-mal gestartet.</translation>
    </message>
    <message>
        <source>Working copy</source>
        <translation>Arbeitskopie</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Write a colour such as #1e88e5.</source>
        <translation>Geben Sie eine Farbe wie #1e88e5 ein.</translation>
    </message>
    <message>
        <source>Write a date such as 2030-01-31 or 2030-01-31T09:00.</source>
        <translation>Geben Sie ein Datum wie 2030-01-31 oder 2030-01-31T09:00 ein.</translation>
    </message>
    <message>
        <source>Write a duration such as 14 days, 2 h 30 min or PT30S.</source>
        <translation>Schreiben Sie eine Dauer wie 14 Tage, 2 h 30 min oder PT30S.</translation>
    </message>
    <message>
        <source>Write a number, at least %1.</source>
        <translation>Geben Sie eine Zahl ab %1 ein.</translation>
    </message>
    <message>
        <source>Write a number.</source>
        <translation>Geben Sie eine Zahl ein.</translation>
    </message>
    <message>
        <source>Write a picture to FILE (.png, .svg or .pdf), and open no window.</source>
        <translation>Ein Bild nach FILE (.png, .svg oder .pdf) schreiben und kein Fenster öffnen.</translation>
    </message>
    <message>
        <source>Write a repetition such as PT1H or R3/PT1H.</source>
        <translation>Geben Sie eine Wiederholung wie PT1H oder R3/PT1H ein.</translation>
    </message>
    <message>
        <source>Write a run&apos;s results again, as they stand now</source>
        <translation>Die Ergebnisse eines Laufs erneut schreiben, mit dem jetzigen Stand</translation>
    </message>
    <message>
        <source>Write a whole number, at least %1.</source>
        <translation>Geben Sie eine ganze Zahl ab %1 ein.</translation>
    </message>
    <message>
        <source>Write a whole number.</source>
        <translation>Geben Sie eine ganze Zahl ein.</translation>
    </message>
    <message>
        <source>Write each value of the query as {{ value }}, outside any quotes.</source>
        <translation>Schreiben Sie jeden Wert der Abfrage als {{ Wert }}, außerhalb von Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write it as %1(%2).</source>
        <translation>Schreiben Sie %1(%2).</translation>
    </message>
    <message>
        <source>Write the name without its $.</source>
        <translation>Schreiben Sie den Namen ohne sein $.</translation>
    </message>
    <message>
        <source>Write the results again, as they stand now</source>
        <translation>Die Ergebnisse mit dem jetzigen Stand neu schreiben</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>Schreiben in</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Schreibt</translation>
    </message>
    <message>
        <source>Writes fields, variables and keys.</source>
        <translation>Schreibt Felder, Variablen und Schlüssel.</translation>
    </message>
    <message>
        <source>Writes to %1</source>
        <translation>Schreibt in %1</translation>
    </message>
    <message>
        <source>Writes to the table %1 of %2</source>
        <translation>Schreibt in die Tabelle %1 von %2</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>You are asked again if any of this changes.</source>
        <translation>Ändert sich etwas davon, werden Sie erneut gefragt.</translation>
    </message>
    <message>
        <source>You will be asked before this project’s next live job.</source>
        <translation>Vor dem nächsten echten Job dieses Projekts werden Sie gefragt.</translation>
    </message>
    <message>
        <source>Your groups</source>
        <translation>Ihre Gruppen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>V&amp;erkleinern</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>E&amp;inpassen</translation>
    </message>
    <message>
        <source>[%1] %2</source>
        <translation>[%1] %2</translation>
    </message>
    <message numerus="yes">
        <source>[%Ln items]</source>
        <translation>
            <numerusform>[%Ln Element]</numerusform>
            <numerusform>[%Ln Elemente]</numerusform>
        </translation>
    </message>
    <message>
        <source>a copy</source>
        <translation>eine Kopie</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>ein Datum</translation>
    </message>
    <message>
        <source>a date such as 2030-01-31T09:00</source>
        <translation>ein Datum wie 2030-01-31T09:00</translation>
    </message>
    <message>
        <source>a duration such as &apos;P3D&apos;</source>
        <translation>eine Dauer wie &apos;P3D&apos;</translation>
    </message>
    <message>
        <source>a duration such as PT2H</source>
        <translation>eine Dauer wie PT2H</translation>
    </message>
    <message>
        <source>a duration such as PT2H or R3/PT2H</source>
        <translation>eine Dauer wie PT2H oder R3/PT2H</translation>
    </message>
    <message>
        <source>a key is %1</source>
        <translation>ein Schlüssel ist %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number, true, false or a text</source>
        <translation>eine Zahl, true, false oder ein Text</translation>
    </message>
    <message>
        <source>a token is %1</source>
        <translation>ein Token ist %1</translation>
    </message>
    <message>
        <source>a token may never come from there</source>
        <translation>von dort kommt vielleicht nie ein Token</translation>
    </message>
    <message>
        <source>a unit such as &apos;days&apos;</source>
        <translation>eine Einheit wie &apos;days&apos;</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>an async call</source>
        <translation>ein asynchroner Aufruf</translation>
    </message>
    <message>
        <source>an error boundary matches, so the failure is caught and there is no incident</source>
        <translation>ein Fehler-Randereignis passt, daher wird der Fehler gefangen, und es gibt keine Störung</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>ein Operator</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>another field…</source>
        <translation>anderes Feld…</translation>
    </message>
    <message>
        <source>any input</source>
        <translation>irgendein Eingang</translation>
    </message>
    <message>
        <source>any key</source>
        <translation>jeder Schlüssel</translation>
    </message>
    <message>
        <source>any token</source>
        <translation>irgendein Token</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>arrived at step %L1</source>
        <translation>kam in Schritt %L1 an</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>at &apos;%1&apos;: %2</source>
        <translation>bei „%1“: %2</translation>
    </message>
    <message>
        <source>awaited</source>
        <translation>erwartet</translation>
    </message>
    <message>
        <source>brings</source>
        <translation>bringt:</translation>
    </message>
    <message>
        <source>brings a token and</source>
        <translation>ein Token bringt und</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>completed</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>due in %1</source>
        <translation>fällig in %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>error handling is off and it does not mind the call stack, so the callee is cut loose and the caller goes on</source>
        <translation>die Fehlerbehandlung ist aus, und er beachtet den Aufrufstapel nicht, daher wird der Aufgerufene abgekoppelt, und der Aufrufer läuft weiter</translation>
    </message>
    <message>
        <source>error handling is on, so the connector gets an incident too and the failure goes on outward</source>
        <translation>die Fehlerbehandlung ist an, daher erhält auch der Konnektor eine Störung, und der Fehler wandert weiter nach außen</translation>
    </message>
    <message>
        <source>every connected output</source>
        <translation>jeden verbundenen Ausgang</translation>
    </message>
    <message>
        <source>every input that it names has a token</source>
        <translation>jeder Eingang, den sie nennt, hat ein Token</translation>
    </message>
    <message>
        <source>every time</source>
        <translation>jedes Mal</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>from &apos;%1&apos;</source>
        <translation>von „%1“</translation>
    </message>
    <message>
        <source>in the form of %1</source>
        <translation>im Formular von %1</translation>
    </message>
    <message>
        <source>in the record</source>
        <translation>im Datensatz</translation>
    </message>
    <message>
        <source>inactive</source>
        <translation>inaktiv</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>Eingang %1</translation>
    </message>
    <message>
        <source>input %1 has no token for it</source>
        <translation>Eingang %1 hat kein Token dafür</translation>
    </message>
    <message>
        <source>input %1 has no token yet</source>
        <translation>Eingang %1 hat noch kein Token</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>is anything</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>it ended before the Join</source>
        <translation>er endete vor dem Join</translation>
    </message>
    <message>
        <source>it is about another input</source>
        <translation>sie betrifft einen anderen Eingang</translation>
    </message>
    <message>
        <source>it is for another input</source>
        <translation>sie gilt für einen anderen Eingang</translation>
    </message>
    <message>
        <source>it minds the call stack, so the caller waits, with no incident of its own</source>
        <translation>er beachtet den Aufrufstapel, daher wartet der Aufrufer, ohne eigene Störung</translation>
    </message>
    <message>
        <source>its key</source>
        <translation>sein Schlüssel</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>listContains needs a list that is written out, or is the same for all rows.</source>
        <translation>listContains braucht eine Liste, die ausgeschrieben oder für alle Zeilen gleich ist.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>no key is %1</source>
        <translation>kein Schlüssel ist %1</translation>
    </message>
    <message>
        <source>no table</source>
        <translation>keine Tabelle</translation>
    </message>
    <message>
        <source>no token can come any more</source>
        <translation>es kann kein Token mehr kommen</translation>
    </message>
    <message>
        <source>no token can come from there</source>
        <translation>von dort kann kein Token kommen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>nicht verbunden</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>nothing is left to come from there once &apos;%1&apos; sends %2 back to &apos;%3&apos;</source>
        <translation>von dort kommt nichts mehr, sobald „%1“ %2 zu „%3“ zurückschickt</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>von %L1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>pass  %1</source>
        <translation>ok    %1</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>send to</source>
        <translation>senden an</translation>
    </message>
    <message>
        <source>separated by commas</source>
        <translation>durch Kommas getrennt</translation>
    </message>
    <message>
        <source>simulation.json</source>
        <translation>simulation.json</translation>
    </message>
    <message>
        <source>started by %1</source>
        <translation>gestartet von %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>step %L1</source>
        <translation>Schritt %L1</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>such as PT90M, PT2H or P3D</source>
        <translation>etwa PT90M, PT2H oder P3D</translation>
    </message>
    <message>
        <source>tag %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>the user&apos;s word for a record, as the object of a verb</comment>
        <translation>den Datensatz (%1)</translation>
    </message>
    <message>
        <source>the callee gets an entry in the queue manager, and the caller goes on with $ISErrorString set</source>
        <translation>Der Aufgerufene erhält einen Eintrag im Queue-Manager, und der Aufrufer läuft mit gesetztem $ISErrorString weiter</translation>
    </message>
    <message>
        <source>the callee gets an entry in the queue manager, and the caller waits until that is resolved</source>
        <translation>Der Aufgerufene erhält einen Eintrag im Queue-Manager, und der Aufrufer wartet, bis dieser erledigt ist</translation>
    </message>
    <message>
        <source>the callee&apos;s record</source>
        <translation>dem Datensatz des Aufgerufenen</translation>
    </message>
    <message>
        <source>the caller stops, and both it and the callee get an entry in the queue manager</source>
        <translation>Der Aufrufer hält an, und er wie auch der Aufgerufene erhalten einen Eintrag im Queue-Manager</translation>
    </message>
    <message>
        <source>the condition %1</source>
        <translation>die Bedingung %1</translation>
    </message>
    <message>
        <source>the flow to &apos;%1&apos;</source>
        <translation>Fluss nach „%1“</translation>
    </message>
    <message>
        <source>the key %1</source>
        <translation>der Schlüssel %1</translation>
    </message>
    <message>
        <source>the key %1 is %2</source>
        <translation>Schlüssel %1 = %2</translation>
    </message>
    <message>
        <source>the message &apos;%1&apos;</source>
        <translation>die Nachricht „%1“</translation>
    </message>
    <message>
        <source>the message &apos;%1&apos; with the key %2</source>
        <translation>die Nachricht „%1“ mit dem Schlüssel %2</translation>
    </message>
    <message>
        <source>the output &apos;%1&apos;</source>
        <translation>Ausgang „%1“</translation>
    </message>
    <message>
        <source>the record</source>
        <translation>den Datensatz</translation>
    </message>
    <message>
        <source>the record</source>
        <comment>as the object of a verb</comment>
        <translation>den Datensatz</translation>
    </message>
    <message>
        <source>the record as it was before the call</source>
        <translation>dem Datensatz, wie er vor dem Aufruf war,</translation>
    </message>
    <message>
        <source>the signal &apos;%1&apos;</source>
        <translation>das Signal „%1“</translation>
    </message>
    <message>
        <source>the signal “%1”</source>
        <translation>das Signal „%1“</translation>
    </message>
    <message>
        <source>the token that is parked there has another tag from &apos;%1&apos;</source>
        <translation>das dort geparkte Token hat ein anderes Tag von „%1“</translation>
    </message>
    <message>
        <source>the variables</source>
        <translation>die Variablen</translation>
    </message>
    <message>
        <source>this branch’s copy</source>
        <translation>Kopie dieses Zweigs</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>unterwegs</translation>
    </message>
    <message>
        <source>unknown field %1…</source>
        <translation>unbekanntes Feld %1…</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>whichever waits longest</source>
        <translation>der am längsten wartet</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message numerus="yes">
        <source>{%Ln fields}</source>
        <translation>
            <numerusform>{%Ln Feld}</numerusform>
            <numerusform>{%Ln Felder}</numerusform>
        </translation>
    </message>
    <message>
        <source>×%L1</source>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>“%1” and “%2” are not in the same scope.</source>
        <translation>„%1“ und „%2“ liegen nicht im selben Bereich.</translation>
    </message>
    <message>
        <source>“%1” calls no workflow yet.</source>
        <translation>„%1“ ruft noch keinen Workflow auf.</translation>
    </message>
    <message>
        <source>“%1” can be triggered while “%2” runs, which needs a connector.</source>
        <translation>„%1“ kann ausgelöst werden, während „%2“ läuft; das braucht einen Konnektor.</translation>
    </message>
    <message>
        <source>“%1” can run at the same time, and also uses %2. A sub-workflow works on a copy, so the result could differ.</source>
        <translation>„%1“ kann gleichzeitig laufen und verwendet ebenfalls %2. Ein Sub-Workflow arbeitet auf einer Kopie, daher könnte das Ergebnis abweichen.</translation>
    </message>
    <message>
        <source>“%1” can stop these nodes halfway. What they wrote until then stays, but what a sub-workflow wrote is lost.</source>
        <translation>„%1“ kann diese Knoten mittendrin stoppen. Was sie bis dahin schrieben, bleibt; was ein Sub-Workflow schrieb, geht verloren.</translation>
    </message>
    <message>
        <source>“%1” cannot leave the node that it sits on. Select that too.</source>
        <translation>„%1“ kann den Knoten, auf dem es sitzt, nicht verlassen. Wählen Sie diesen mit aus.</translation>
    </message>
    <message>
        <source>“%1” comes out as %2.</source>
        <translation>„%1“ ergibt %2.</translation>
    </message>
    <message>
        <source>“%1” does not wait for its callee, as it would for nodes in its place.</source>
        <translation>„%1“ wartet nicht auf den Aufgerufenen, auf Knoten an seiner Stelle würde aber gewartet.</translation>
    </message>
    <message>
        <source>“%1” has its own $%2, and that name is also in use here. Rename one of them.</source>
        <translation>„%1“ hat ein eigenes $%2, und dieser Name wird auch hier verwendet. Benennen Sie eines davon um.</translation>
    </message>
    <message>
        <source>“%1” has no node at which this call can begin.</source>
        <translation>„%1“ hat keinen Knoten, an dem dieser Aufruf beginnen kann.</translation>
    </message>
    <message>
        <source>“%1” in “%2” begins its call at “%3”, which would no longer be here.</source>
        <translation>„%1“ in „%2“ beginnt seinen Aufruf bei „%3“, das nicht mehr hier wäre.</translation>
    </message>
    <message>
        <source>“%1” in “%2” reacts to this workflow&apos;s own failures, but not to those of a sub-workflow.</source>
        <translation>„%1“ in „%2“ reagiert auf Fehler dieses Workflows selbst, aber nicht auf die eines Sub-Workflows.</translation>
    </message>
    <message>
        <source>“%1” is already in use.</source>
        <translation>„%1“ ist bereits vergeben.</translation>
    </message>
    <message>
        <source>“%1” is not active, but its nodes would run here.</source>
        <translation>„%1“ ist nicht aktiv, aber seine Knoten würden hier laufen.</translation>
    </message>
    <message>
        <source>“%1” joins flows from outside the selection.</source>
        <translation>„%1“ vereint Flüsse von außerhalb der Auswahl.</translation>
    </message>
    <message>
        <source>“%1” leads back to this workflow, so it would contain itself.</source>
        <translation>„%1“ führt zu diesem Workflow zurück, der sich also selbst enthielte.</translation>
    </message>
    <message>
        <source>“%1” maps “%2”, which only a call can do.</source>
        <translation>„%1“ ordnet „%2“ zu, was nur ein Aufruf kann.</translation>
    </message>
    <message>
        <source>“%1” may drop the record, and the caller of a sub-workflow would go on even so. Give it a last output that is always true.</source>
        <translation>„%1“ kann den Datensatz verwerfen, und der Aufrufer eines Sub-Workflows liefe trotzdem weiter. Geben Sie ihm einen letzten Ausgang, der immer wahr ist.</translation>
    </message>
    <message>
        <source>“%1” must stay with the events behind it.</source>
        <translation>„%1“ muss bei den Ereignissen dahinter bleiben.</translation>
    </message>
    <message>
        <source>“%1” needs an answer.</source>
        <translation>„%1“ braucht eine Antwort.</translation>
    </message>
    <message>
        <source>“%1” reads %2, which the connector does not pass to it.</source>
        <translation>„%1“ liest %2, was der Konnektor nicht übergibt.</translation>
    </message>
    <message>
        <source>“%1” reads the form of “%2”, so the two must be in one workflow, with no other task of that name.</source>
        <translation>„%1“ liest das Formular von „%2“, daher müssen beide in einem Workflow liegen, ohne eine weitere Aufgabe dieses Namens.</translation>
    </message>
    <message>
        <source>“%1” runs at another priority than this workflow.</source>
        <translation>„%1“ läuft mit einer anderen Priorität als dieser Workflow.</translation>
    </message>
    <message>
        <source>“%1” sets %2, which a later node or a scenario reads. It does not come back from a sub-workflow.</source>
        <translation>„%1“ setzt %2, was ein späterer Knoten oder ein Szenario liest. Aus einem Sub-Workflow kommt das nicht zurück.</translation>
    </message>
    <message>
        <source>“%1” waits for a flow that this call cannot reach.</source>
        <translation>„%1“ wartet auf einen Fluss, den dieser Aufruf nicht erreichen kann.</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, and you have unsaved changes.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>“%1” was changed by another program.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>“%1” was deleted. Undo brings it back.</source>
        <translation>„%1“ wurde gelöscht. „Rückgängig“ holt ihn zurück.</translation>
    </message>
    <message>
        <source>“%1” was removed or renamed by another program.</source>
        <translation>„%1“ wurde von einem anderen Programm entfernt oder umbenannt.</translation>
    </message>
</context>
</TS>
