<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
    <extra-origin>Model-translated; no native speaker has reviewed it.</extra-origin>
<context>
    <name>Sluice</name>
    <message>
        <source>      %1</source>
        <translation>      %1</translation>
    </message>
    <message>
        <source>      %1/%2: %3</source>
        <translation>      %1/%2&#xa0;: %3</translation>
    </message>
    <message>
        <source>    actual    %1</source>
        <translation>    obtenu    %1</translation>
    </message>
    <message>
        <source>    expected  %1</source>
        <translation>    attendu   %1</translation>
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
        <translation>  %1 à «&#xa0;%2&#xa0;»&#xa0;: %3</translation>
    </message>
    <message>
        <source>  95th percentile</source>
        <translation>  95e centile</translation>
    </message>
    <message>
        <source>  mean</source>
        <translation>  moyenne</translation>
    </message>
    <message>
        <source>  median</source>
        <translation>  médiane</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>&quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a secret. Put it in an environment variable, and give that variable&apos;s name as &quot;passwordEnv&quot; or &quot;tokenEnv&quot;.</source>
        <translation>&quot;%1&quot; contient un secret. Placez-le dans une variable d’environnement, et indiquez le nom de celle-ci dans &quot;passwordEnv&quot; ou &quot;tokenEnv&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here.</source>
        <translation>Il manque &quot;%1&quot; ici.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>Il manque &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be &quot;%2&quot; or &quot;%3&quot;, not %4.</source>
        <translation>&quot;%1&quot; doit être &quot;%2&quot; ou &quot;%3&quot;, et non %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3.</source>
        <translation>&quot;%1&quot; doit être %2, et non %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; doit être %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a GUID, not %2.</source>
        <translation>&quot;%1&quot; doit être un GUID, et non %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, in square brackets.</source>
        <translation>&quot;%1&quot; doit être une liste, entre crochets.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2, not %3.</source>
        <translation>&quot;%1&quot; doit être un nombre entier à partir de %2, et non %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number.</source>
        <translation>&quot;%1&quot; doit être un nombre entier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, in quotes.</source>
        <translation>&quot;%1&quot; doit être un texte, entre guillemets.</translation>
    </message>
    <message>
        <source>&quot;*&quot; cannot be added up. Name the fields to add.</source>
        <translation>&quot;*&quot; ne peut pas être additionné. Nommez les champs à additionner.</translation>
    </message>
    <message>
        <source>&quot;advance&quot; takes a duration such as PT2H, not %1.</source>
        <translation>&quot;advance&quot; prend une durée comme PT2H, et non %1.</translation>
    </message>
    <message>
        <source>&quot;cancel&quot; takes the number of a process.</source>
        <translation>&quot;cancel&quot; prend le numéro d’un processus.</translation>
    </message>
    <message>
        <source>&quot;nth&quot; is %1, but &apos;%2&apos; has only %3.</source>
        <translation>&quot;nth&quot; vaut %1, mais «&#xa0;%2&#xa0;» n’en a que %3.</translation>
    </message>
    <message>
        <source>&quot;start&quot; takes a record, or a list of records.</source>
        <translation>&quot;start&quot; prend un enregistrement, ou une liste d’enregistrements.</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>%1 % of %2</source>
        <translation>%1 % de %2</translation>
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
        <translation>%1 («&#xa0;%2&#xa0;»)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (et %n autre)</numerusform>
            <numerusform>%1 (et %n autres)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1 (non reliée)</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (inconnu)</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 It had begun, so the target has either all of its rows or none.</source>
        <translation>%1 Il avait commencé&#xa0;: la cible a donc toutes ses lignes, ou aucune.</translation>
    </message>
    <message>
        <source>%1 The run then goes on waiting, and may never end.</source>
        <translation>%1 L’exécution continue alors d’attendre, et peut ne jamais finir.</translation>
    </message>
    <message>
        <source>%1 Use &apos;sluice test&apos; or the debugger.</source>
        <translation>%1 Utilisez «&#xa0;sluice test&#xa0;» ou le débogueur.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be put in order.</source>
        <translation>%1 et %2 ne peuvent pas être ordonnés.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more are stuck.</source>
        <translation>
            <numerusform>%1 et %Ln autre sont bloqués.</numerusform>
            <numerusform>%1 et %Ln autres sont bloqués.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 et %n autre</numerusform>
            <numerusform>%1 et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are not all flows that leave &apos;%2&apos;.</source>
        <translation>%1 ne sont pas tous des flux partant de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 at %2. %3.</source>
        <translation>%1 à %2. %3.</translation>
    </message>
    <message>
        <source>%1 at &apos;%2&apos;: %3</source>
        <translation>%1 à «&#xa0;%2&#xa0;»&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 can be used only with %2.</source>
        <translation>%1 ne s’emploie qu’avec %2.</translation>
    </message>
    <message>
        <source>%1 cannot be divided by zero.</source>
        <translation>%1 ne peut pas être divisé par zéro.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a header.</source>
        <translation>%1 ne peut pas être le nom d’un en-tête.</translation>
    </message>
    <message>
        <source>%1 cannot be used with %2.</source>
        <translation>%1 ne peut pas s’employer avec %2.</translation>
    </message>
    <message>
        <source>%1 cannot run in Sluice, so this event never fires.</source>
        <translation>%1 ne peut pas s’exécuter dans Sluice&#xa0;; cet événement ne se déclenche donc jamais.</translation>
    </message>
    <message>
        <source>%1 cannot run in Sluice. A token that comes here fails.</source>
        <translation>%1 ne peut pas s’exécuter dans Sluice. Un jeton qui arrive ici échoue.</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 change</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 j</translation>
    </message>
    <message>
        <source>%1 d %2</source>
        <translation>%1 j %2</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 j %2 h</translation>
    </message>
    <message>
        <source>%1 does not say its century. Save the dates with years of four digits.</source>
        <translation>%1 ne dit pas son siècle. Enregistrez les dates avec des années à quatre chiffres.</translation>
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
        <translation>%1 a un incident</translation>
    </message>
    <message>
        <source>%1 has changed or is gone, so these are only the records that the run stored.</source>
        <translation>%1 a changé ou a disparu&#xa0;; ce ne sont donc que les enregistrements que l’exécution a stockés.</translation>
    </message>
    <message>
        <source>%1 has no row with %2</source>
        <translation>%1 n’a aucune ligne avec %2</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 n’a pas de valeur</translation>
    </message>
    <message>
        <source>%1 has the results now: %2.</source>
        <translation>%1 contient maintenant les résultats&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 hit a breakpoint</source>
        <translation>%1 a atteint un point d’arrêt</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 dans %2</translation>
    </message>
    <message>
        <source>%1 in the column &apos;%2&apos;: %3</source>
        <translation>%1 dans la colonne «&#xa0;%2&#xa0;»&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 in the filter: %2</source>
        <translation>%1 dans le filtre&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 in the form of &apos;%2&apos;</source>
        <translation>%1 dans le formulaire de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 in, %2 back</source>
        <translation>%1 à l’aller, %2 au retour</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>%1 en entrée, %2 en sortie</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vaut %2</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 vaut %2, et non %3</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 signifie %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1 is made from a row count, and on Hadoop every count is 0.</source>
        <translation>%1 provient d’un nombre de lignes, or sur Hadoop ces nombres valent tous 0.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>Au tour de %1</translation>
    </message>
    <message>
        <source>%1 is not %2.</source>
        <translation>%1 n’est pas %2.</translation>
    </message>
    <message>
        <source>%1 is not a URL that begins with http:// or https://. Values in {{ }} are encoded, so they cannot give that beginning.</source>
        <translation>%1 n’est pas une URL commençant par http:// ou https://. Les valeurs entre {{ }} sont encodées et ne peuvent donc pas fournir ce début.</translation>
    </message>
    <message>
        <source>%1 is not a list of mail addresses, separated by commas.</source>
        <translation>%1 n’est pas une liste d’adresses e-mail séparées par des virgules.</translation>
    </message>
    <message>
        <source>%1 is not a marker for this kind of node.</source>
        <translation>%1 n’est pas un marqueur pour ce type de nœud.</translation>
    </message>
    <message>
        <source>%1 is not a node that it can sit on.</source>
        <translation>%1 n’est pas un nœud sur lequel l’événement peut se poser.</translation>
    </message>
    <message>
        <source>%1 is not a regular expression: %2.</source>
        <translation>%1 n’est pas une expression régulière&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is not an HTTP method.</source>
        <translation>%1 n’est pas une méthode HTTP.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 est obligatoire.</translation>
    </message>
    <message>
        <source>%1 is stuck.</source>
        <translation>%1 est bloqué.</translation>
    </message>
    <message>
        <source>%1 keeps its value. %2</source>
        <translation>%1 garde sa valeur. %2</translation>
    </message>
    <message>
        <source>%1 may have the day or the month first. Save the dates as year-month-day.</source>
        <translation>%1 peut commencer par le jour ou par le mois. Enregistrez les dates sous la forme année-mois-jour.</translation>
    </message>
    <message>
        <source>%1 may have the day or the month first. Say which with %2.</source>
        <translation>%1 peut commencer par le jour ou par le mois. Précisez-le avec %2.</translation>
    </message>
    <message>
        <source>%1 may not answer this task.</source>
        <translation>%1 n’a pas le droit de répondre à cette tâche.</translation>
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
        <translation>%1 doit être %2, et non %3.</translation>
    </message>
    <message>
        <source>%1 must have exactly one of %2.</source>
        <translation>%1 doit avoir exactement un de %2.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 exige une valeur.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>Réussis&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 ways taken</source>
        <translation>Chemins pris&#xa0;: %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln records ended, in %2.</source>
        <translation>
            <numerusform>Terminés&#xa0;: %1 sur %Ln enregistrement, en %2.</numerusform>
            <numerusform>Terminés&#xa0;: %1 sur %Ln enregistrements, en %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the PostgreSQL server %2</source>
        <translation>%1 sur le serveur PostgreSQL %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed</source>
        <translation>réussis&#xa0;: %1, en échec&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>Sélection&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 should be %2, but is %3.</source>
        <translation>%1 devrait valoir %2, mais vaut %3.</translation>
    </message>
    <message>
        <source>%1 was dropped.</source>
        <translation>%1 a été écarté.</translation>
    </message>
    <message>
        <source>%1 was not found. Put it on PATH, or give its path as the Spark connection&apos;s &quot;program&quot;.</source>
        <translation>%1 est introuvable. Ajoutez-le au PATH, ou indiquez son chemin dans le &quot;program&quot; de la connexion Spark.</translation>
    </message>
    <message>
        <source>%1 will be replaced.</source>
        <translation>%1 sera remplacé.</translation>
    </message>
    <message>
        <source>%1 with %2 gives %3</source>
        <translation>%1 avec %2 donne %3</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 sur %3</translation>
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
        <translation>%1 % de %2</translation>
    </message>
    <message>
        <source>%1(%2): %3</source>
        <translation>%1(%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n jobs running</source>
        <translation>
            <numerusform>%1, %n job en cours</numerusform>
            <numerusform>%1, %n jobs en cours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, et %2</translation>
    </message>
    <message>
        <source>%1, and no token can come from there.</source>
        <translation>%1, et aucun jeton ne peut en venir.</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, à %2</translation>
    </message>
    <message>
        <source>%1, but &apos;%2&apos; sent the token to &apos;%3&apos; in step %4.</source>
        <translation>%1, mais «&#xa0;%2&#xa0;» a envoyé le jeton vers «&#xa0;%3&#xa0;» à l’étape %4.</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, pour %2</translation>
    </message>
    <message>
        <source>%1, for example when %2.</source>
        <translation>%1, par exemple quand %2.</translation>
    </message>
    <message>
        <source>%1, for some data.</source>
        <translation>%1, pour certaines données.</translation>
    </message>
    <message>
        <source>%1, if any</source>
        <translation>%1, le cas échéant</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, dans %2</translation>
    </message>
    <message>
        <source>%1, of the library %2</source>
        <translation>%1, de la bibliothèque %2</translation>
    </message>
    <message>
        <source>%1, step %L2</source>
        <translation>%1, étape %L2</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1, vers %2</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, version %2</translation>
    </message>
    <message>
        <source>%1, which waits in its turn.</source>
        <translation>%1, qui attend à son tour.</translation>
    </message>
    <message>
        <source>%1, with the secret in the variable %2</source>
        <translation>%1, avec le secret de la variable %2</translation>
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
        <translation>%1. %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1. No data was found that leads there.</source>
        <translation>%1. Aucune donnée qui y mène n’a été trouvée.</translation>
    </message>
    <message>
        <source>%1. See its &quot;sslMode&quot; and &quot;caFile&quot;.</source>
        <translation>%1. Vérifiez ses &quot;sslMode&quot; et &quot;caFile&quot;.</translation>
    </message>
    <message>
        <source>%1. That takes an order of events that ordinary runs may never have.</source>
        <translation>%1. Il faut pour cela un ordre d’événements que les exécutions ordinaires n’auront peut-être jamais.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2, was %3</source>
        <translation>%1&#xa0;: %2, auparavant %3</translation>
    </message>
    <message>
        <source>%1: %2: %3 [%4]</source>
        <translation>%1: %2&#xa0;: %3 [%4]</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number in the range that it takes.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» n’est pas un nombre de la plage admise.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a value that it takes.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» n’est pas une valeur admise.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not one of %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» ne figure pas parmi %3.</translation>
    </message>
    <message>
        <source>%1: Give at least %2.</source>
        <translation>%1&#xa0;: indiquez-en au moins %2.</translation>
    </message>
    <message>
        <source>%1: Give at most %2.</source>
        <translation>%1&#xa0;: indiquez-en au plus %2.</translation>
    </message>
    <message>
        <source>%1: Line %2 holds the totals, and is left out.</source>
        <translation>%1&#xa0;: la ligne %2 contient les totaux et n’est pas prise en compte.</translation>
    </message>
    <message>
        <source>%1: The header is taken to be line %2.</source>
        <translation>%1&#xa0;: la ligne %2 est prise comme en-tête.</translation>
    </message>
    <message>
        <source>%1: awaited</source>
        <translation>%1&#xa0;: attendu</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1&#xa0;: non</translation>
    </message>
    <message>
        <source>%1: not reached</source>
        <translation>%1&#xa0;: non atteint</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: avertissement&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1&#xa0;: oui</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1&#xa0;; %2</translation>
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
        <translation>%L1–%L2 sur %L3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>%Ln niveau</numerusform>
            <numerusform>%Ln niveaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more had a drop.</source>
        <translation>
            <numerusform>%Ln autre a aussi été écarté.</numerusform>
            <numerusform>%Ln autres ont aussi été écartés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln records</source>
        <translation>
            <numerusform>%Ln enregistrement</numerusform>
            <numerusform>%Ln enregistrements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln records in flight</source>
        <translation>
            <numerusform>%Ln enregistrement en cours</numerusform>
            <numerusform>%Ln enregistrements en cours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenarios fail</source>
        <translation>
            <numerusform>%Ln scénario échoue</numerusform>
            <numerusform>%Ln scénarios échouent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln jeton</numerusform>
            <numerusform>%Ln jetons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n branches running</source>
        <translation>
            <numerusform>%n branche en cours</numerusform>
            <numerusform>%n branches en cours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n annulé</numerusform>
            <numerusform>%n annulés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n completed</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n terminé</numerusform>
            <numerusform>%n terminés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n differences. Where nodes are drawn does not count.</source>
        <translation>
            <numerusform>%n différence. La position des nœuds ne compte pas.</numerusform>
            <numerusform>%n différences. La position des nœuds ne compte pas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dropped</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n écarté</numerusform>
            <numerusform>%n écartés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n en échec</numerusform>
            <numerusform>%n en échec</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n findings</source>
        <translation>
            <numerusform>%n constat</numerusform>
            <numerusform>%n constats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flows</source>
        <translation>
            <numerusform>%n flux</numerusform>
            <numerusform>%n flux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n passage</numerusform>
            <numerusform>%n passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hours</source>
        <translation>
            <numerusform>%n heure</numerusform>
            <numerusform>%n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items to run</source>
        <translation>
            <numerusform>%n élément à traiter</numerusform>
            <numerusform>%n éléments à traiter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minutes</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%n mois</numerusform>
            <numerusform>%n mois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new fields.</source>
        <translation>
            <numerusform>%n nouveau champ.</numerusform>
            <numerusform>%n nouveaux champs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n nœud</numerusform>
            <numerusform>%n nœuds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its %1 branches ended before they reached it.</source>
        <translation>
            <numerusform>%n de ses %1 branches s’est terminée avant de l’atteindre.</numerusform>
            <numerusform>%n de ses %1 branches se sont terminées avant de l’atteindre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its %1 items have ended.</source>
        <translation>
            <numerusform>%n de ses %1 éléments est terminé.</numerusform>
            <numerusform>%n de ses %1 éléments sont terminés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records came in</source>
        <translation>
            <numerusform>%n enregistrement est arrivé</numerusform>
            <numerusform>%n enregistrements sont arrivés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records done, %1 % of the input read</source>
        <translation>
            <numerusform>%n enregistrement traité, %1 % de l’entrée lue</numerusform>
            <numerusform>%n enregistrements traités, %1 % de l’entrée lue</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records have been pruned, so their rows are as the run left them.</source>
        <translation>
            <numerusform>%n enregistrement a été purgé&#xa0;; sa ligne reste donc telle que l’exécution l’a laissée.</numerusform>
            <numerusform>%n enregistrements ont été purgés&#xa0;; leurs lignes restent donc telles que l’exécution les a laissées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records stay in %1, as run %2. To see them: sluice queue list --run %2%3</source>
        <translation>
            <numerusform>%n enregistrement reste dans %1, sous l’exécution %2. Pour le voir&#xa0;: sluice queue list --run %2%3</numerusform>
            <numerusform>%n enregistrements restent dans %1, sous l’exécution %2. Pour les voir&#xa0;: sluice queue list --run %2%3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rules</source>
        <translation>
            <numerusform>%n règle</numerusform>
            <numerusform>%n règles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n sélectionné</numerusform>
            <numerusform>%n sélectionnés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stuck</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n bloqué</numerusform>
            <numerusform>%n bloqués</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n usages. Double-click one to go there.</source>
        <translation>
            <numerusform>%n utilisation. Double-cliquez pour y aller.</numerusform>
            <numerusform>%n utilisations. Double-cliquez sur l’une d’elles pour y aller.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n en attente</numerusform>
            <numerusform>%n en attente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings are muted.</source>
        <translation>
            <numerusform>%n avertissement est ignoré.</numerusform>
            <numerusform>%n avertissements sont ignorés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weeks</source>
        <translation>
            <numerusform>%n semaine</numerusform>
            <numerusform>%n semaines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n an</numerusform>
            <numerusform>%n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About Sluice</source>
        <translation>À &amp;propos de Sluice</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Taille réelle</translation>
    </message>
    <message>
        <source>&amp;Add records…</source>
        <translation>A&amp;jouter des enregistrements…</translation>
    </message>
    <message>
        <source>&amp;Add workflow</source>
        <translation>A&amp;jouter un workflow</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>&amp;Aligner</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>&amp;Organiser</translation>
    </message>
    <message>
        <source>&amp;Canvas</source>
        <translation>&amp;Canevas</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>&amp;Vider cette liste</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Fermer &amp;le projet</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>&amp;Fermer l’onglet</translation>
    </message>
    <message>
        <source>&amp;Collapse scope</source>
        <translation>Replier le &amp;bloc</translation>
    </message>
    <message>
        <source>&amp;Configure the process…</source>
        <translation>&amp;Configurer le processus…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opier</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>Dé&amp;boguer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Edit the mocks…</source>
        <translation>&amp;Modifier les bouchons…</translation>
    </message>
    <message>
        <source>&amp;Expand scope</source>
        <translation>&amp;Déplier le bloc</translation>
    </message>
    <message>
        <source>&amp;Export picture…</source>
        <translation>Exporter une &amp;image…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Find a command or node…</source>
        <translation>Chercher une commande ou un &amp;nœud…</translation>
    </message>
    <message>
        <source>&amp;Gateway profile wizard…</source>
        <translation>&amp;Assistant de profil de passerelle…</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>All&amp;er à</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Help on the selection</source>
        <translation>&amp;Aide sur la sélection</translation>
    </message>
    <message>
        <source>&amp;Inline sub-workflow</source>
        <translation>&amp;Intégrer le sous-workflow</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>La&amp;ngue</translation>
    </message>
    <message>
        <source>&amp;Libraries…</source>
        <translation>&amp;Bibliothèques…</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>C&amp;lair</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Mini-carte</translation>
    </message>
    <message>
        <source>&amp;Name of the new workflow:</source>
        <translation>&amp;Nom du nouveau workflow&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>&amp;Nouveau projet</translation>
    </message>
    <message>
        <source>&amp;New scenario…</source>
        <translation>&amp;Nouveau scénario…</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>Onglet &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
    <message>
        <source>&amp;Palette</source>
        <translation>&amp;Palette</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>P&amp;ause</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>I&amp;mprimer…</translation>
    </message>
    <message>
        <source>&amp;Profiles…</source>
        <translation>&amp;Profils…</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projet</translation>
    </message>
    <message>
        <source>&amp;Queue manager</source>
        <translation>&amp;Gestionnaire de file</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>R&amp;enommer</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>&amp;Référentiel</translation>
    </message>
    <message>
        <source>&amp;Reset bends</source>
        <translation>Réinitialiser &amp;les coudes</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;xécuter</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>&amp;Exécuter…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Snap to grid</source>
        <translation>Aligner &amp;sur la grille</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>A&amp;rrêter</translation>
    </message>
    <message>
        <source>&amp;Tables…</source>
        <translation>&amp;Tables…</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>&amp;Tidy</source>
        <translation>&amp;Ranger</translation>
    </message>
    <message>
        <source>&amp;Toggle breakpoint</source>
        <translation>Basculer le po&amp;int d’arrêt</translation>
    </message>
    <message>
        <source>&amp;Variables…</source>
        <translation>&amp;Variables…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Withdraw consent to live jobs</source>
        <translation>&amp;Retirer l’autorisation des jobs réels</translation>
    </message>
    <message>
        <source>&apos;%1&apos;</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; both write %3, and &apos;%4&apos; fails if the values differ.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» écrivent tous deux %3, et «&#xa0;%4&#xa0;» échoue si les valeurs diffèrent.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; run side by side and both write %3, so the slower one wins.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» s’exécutent côte à côte et écrivent tous deux %3&#xa0;: le plus lent l’emporte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; asks where to go. Choose from: %2.</source>
        <translation>«&#xa0;%1&#xa0;» demande où aller. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can drop %2</source>
        <translation>«&#xa0;%1&#xa0;» peut écarter %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can interrupt &apos;%2&apos;</source>
        <translation>«&#xa0;%1&#xa0;» peut interrompre «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can send %2 to &apos;%3&apos; instead</source>
        <translation>«&#xa0;%1&#xa0;» peut envoyer %2 vers «&#xa0;%3&#xa0;» à la place</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can send two tokens to &apos;%2&apos; at once, so what follows runs twice.</source>
        <translation>«&#xa0;%1&#xa0;» peut envoyer deux jetons à la fois vers «&#xa0;%2&#xa0;»&#xa0;: la suite s’exécute alors deux fois.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot leave by %2 flows.</source>
        <translation>On ne peut pas sortir de «&#xa0;%1&#xa0;» par %2 flux.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be %2 or %3.</source>
        <translation>«&#xa0;%1&#xa0;» peut être %2 ou %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; from process %2</source>
        <translation>«&#xa0;%1&#xa0;» du processus %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; from process %2, with the key %3</source>
        <translation>«&#xa0;%1&#xa0;» du processus %2, avec la clé %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no node &apos;%2&apos; at which a call can begin.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de nœud «&#xa0;%2&#xa0;» où un appel puisse commencer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no well-defined end: no path leads from &apos;%2&apos; to an end event.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de fin bien définie&#xa0;: aucun chemin ne mène de «&#xa0;%2&#xa0;» à un événement de fin.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a token that nothing can release.</source>
        <translation>«&#xa0;%1&#xa0;» retient un jeton que rien ne peut libérer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in &apos;%2&apos;</source>
        <translation>«&#xa0;%1&#xa0;» dans «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in &apos;%2&apos; cannot run: %3</source>
        <translation>«&#xa0;%1&#xa0;» dans «&#xa0;%2&#xa0;» ne peut pas s’exécuter&#xa0;: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is due: %2</source>
        <translation>Échéance de «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a job or a table, so it cannot be mocked.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un job ni une table, et ne peut donc pas être bouchonné.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a start event of the workflow.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un événement de début du workflow.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a timer, message or signal to wait for.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un minuteur, ni un message, ni un signal à attendre.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the id of a process, such as 17, or 3:17 for the one of run 3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un identifiant de processus, comme 17, ou 3:17 pour celui de l’exécution 3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is open only to %2.</source>
        <translation>L’accès à «&#xa0;%1&#xa0;» est réservé à %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is tried again: %2</source>
        <translation>Nouvel essai de «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; need not take every flow that leads there</source>
        <translation>«&#xa0;%1&#xa0;» ne prend pas forcément tous les flux qui y mènent</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a token on each of its %2 inputs, and has %3.</source>
        <translation>«&#xa0;%1&#xa0;» a besoin d’un jeton sur chacune de ses %2 entrées, et en a %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs all %2 branches of this record, and has %3. Other records do not wait for it.</source>
        <translation>«&#xa0;%1&#xa0;» a besoin des %2 branches de cet enregistrement, et en a %3. Les autres enregistrements ne l’attendent pas.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reads %2 after &apos;%3&apos; wrote it, but all items share that variable, so it may hold another item&apos;s value. Write a field in its place.</source>
        <translation>«&#xa0;%1&#xa0;» lit %2 après que «&#xa0;%3&#xa0;» l’a écrite, mais tous les éléments partagent cette variable, qui peut donc contenir la valeur d’un autre. Écrivez plutôt un champ.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reads %2, a lookup that only &apos;%3&apos; can see. Copy what is needed to the record, under that gateway&apos;s Writes.</source>
        <translation>«&#xa0;%1&#xa0;» lit %2, une recherche que seul «&#xa0;%3&#xa0;» voit. Copiez le nécessaire dans l’enregistrement, sous «&#xa0;Écritures&#xa0;» de cette passerelle.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for &apos;%2&apos;</source>
        <translation>«&#xa0;%1&#xa0;» attend «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for &apos;%2&apos;, but %3</source>
        <translation>«&#xa0;%1&#xa0;» attend «&#xa0;%2&#xa0;», mais %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for a choice</source>
        <translation>«&#xa0;%1&#xa0;» attend un choix</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for a person</source>
        <translation>«&#xa0;%1&#xa0;» attend une personne</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for as long as a token can still come to an empty input.</source>
        <translation>«&#xa0;%1&#xa0;» attend tant qu’un jeton peut encore arriver à une entrée vide.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for its condition</source>
        <translation>«&#xa0;%1&#xa0;» attend sa condition</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for its job</source>
        <translation>«&#xa0;%1&#xa0;» attend son job</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for other branches</source>
        <translation>«&#xa0;%1&#xa0;» attend d’autres branches</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for the message &apos;%2&apos;</source>
        <translation>«&#xa0;%1&#xa0;» attend le message «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for the message &apos;%2&apos; with the key %3</source>
        <translation>«&#xa0;%1&#xa0;» attend le message «&#xa0;%2&#xa0;» avec la clé %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for the signal &apos;%2&apos;</source>
        <translation>«&#xa0;%1&#xa0;» attend le signal «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for the team &apos;%2&apos;</source>
        <translation>«&#xa0;%1&#xa0;» attend l’équipe «&#xa0;%2&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; was checked firing up to %n times. If it fires more often, a join that it leads to may stick.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» a été vérifié avec %n déclenchement au plus. Au-delà, une jonction à laquelle il mène peut se bloquer.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» a été vérifié avec %n déclenchements au plus. Au-delà, une jonction à laquelle il mène peut se bloquer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; was checked with up to %n items. With more, a join that they lead to may stick.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» a été vérifié avec %n élément au plus. Au-delà, une jonction à laquelle ils mènent peut se bloquer.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» a été vérifié avec %n éléments au plus. Au-delà, une jonction à laquelle ils mènent peut se bloquer.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; was sent</source>
        <translation>«&#xa0;%1&#xa0;» a été envoyé</translation>
    </message>
    <message>
        <source>&apos;%1&apos; writes %2 for each item, and merging fails if the values differ.</source>
        <translation>«&#xa0;%1&#xa0;» écrit %2 pour chaque élément, et la fusion échoue si les valeurs diffèrent.</translation>
    </message>
    <message>
        <source>&apos;%1&apos;: %2</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>+ takes two numbers or two texts, not %1 and %2. concat joins anything.</source>
        <translation>+ prend deux nombres ou deux textes, pas %1 et %2. concat assemble tout.</translation>
    </message>
    <message>
        <source>--export needs one project.</source>
        <translation>--export exige un seul projet.</translation>
    </message>
    <message>
        <source>0×</source>
        <translation>0×</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95e centile</translation>
    </message>
    <message>
        <source>&lt;%1&gt; lacks &lt;%2&gt;, which BPMN&apos;s schema requires.</source>
        <translation>Il manque &lt;%2&gt; dans &lt;%1&gt;, alors que le schéma BPMN l’exige.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; lacks the attribute &quot;%2&quot;, which BPMN&apos;s schema requires.</source>
        <translation>Il manque à &lt;%1&gt; l’attribut &quot;%2&quot;, que le schéma BPMN exige.</translation>
    </message>
    <message>
        <source>A</source>
        <extracomment>The letter on an asynchronous connector.</extracomment>
        <translation>A</translation>
    </message>
    <message>
        <source>A .csv, .json or .jsonl file; by default standard output</source>
        <translation>Un fichier .csv, .json ou .jsonl&#xa0;; par défaut la sortie standard</translation>
    </message>
    <message>
        <source>A .sluice or .bpmn file</source>
        <translation>Un fichier .sluice ou .bpmn</translation>
    </message>
    <message>
        <source>A .sluice or .bpmn file.</source>
        <translation>Un fichier .sluice ou .bpmn.</translation>
    </message>
    <message>
        <source>A JSON list, in place of the project&apos;s own</source>
        <translation>Une liste JSON, à la place de celle du projet</translation>
    </message>
    <message>
        <source>A band that shows who does what.</source>
        <translation>Une bande qui montre qui fait quoi.</translation>
    </message>
    <message>
        <source>A boundary event moves alone, or with its activity.</source>
        <translation>Un événement de bordure se déplace seul, ou avec son activité.</translation>
    </message>
    <message>
        <source>A boundary event sits on the edge of a task, a connector or a scope.</source>
        <translation>Un événement de bordure se pose au bord d’une tâche, d’un connecteur ou d’un bloc.</translation>
    </message>
    <message>
        <source>A branch of &apos;%1&apos; can end before it reaches &apos;%2&apos;, which then fails.</source>
        <translation>Une branche de «&#xa0;%1&#xa0;» peut se terminer avant d’atteindre «&#xa0;%2&#xa0;», qui échoue alors.</translation>
    </message>
    <message>
        <source>A business rule</source>
        <translation>Une règle métier</translation>
    </message>
    <message>
        <source>A call to a process that is not in the project</source>
        <translation>Un appel à un processus absent du projet</translation>
    </message>
    <message>
        <source>A change here applies to all of them.</source>
        <translation>Une modification ici s’applique à tous.</translation>
    </message>
    <message>
        <source>A column _arrival, in seconds or as a date, says when each record arrives.</source>
        <translation>Une colonne _arrival, en secondes ou en date, indique quand chaque enregistrement arrive.</translation>
    </message>
    <message>
        <source>A comment for those who read the diagram.</source>
        <translation>Un commentaire pour qui lit le diagramme.</translation>
    </message>
    <message>
        <source>A complex gateway</source>
        <translation>Une passerelle complexe</translation>
    </message>
    <message>
        <source>A connection says where a database or service is. Add one, and choose it in the tasks and tables that use it.</source>
        <translation>Une connexion indique où se trouve une base de données ou un service. Ajoutez-en une, et choisissez-la dans les tâches et les tables qui l’utilisent.</translation>
    </message>
    <message>
        <source>A connector that calls “%1”</source>
        <translation>Un connecteur qui appelle «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A copy of “%1” from “%2”</source>
        <translation>Une copie de «&#xa0;%1&#xa0;», tirée de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>A count, for the items 1, 2, 3…</source>
        <translation>Un nombre, pour les éléments 1, 2, 3…</translation>
    </message>
    <message>
        <source>A database table.</source>
        <translation>Une table de base de données.</translation>
    </message>
    <message>
        <source>A database, in place of a file.</source>
        <translation>Une base de données, à la place d’un fichier.</translation>
    </message>
    <message>
        <source>A date, such as 2030-01-31T09:00 or {{ due }}.</source>
        <translation>Une date, comme 2030-01-31T09:00 ou {{ due }}.</translation>
    </message>
    <message>
        <source>A duration, such as PT2H or P{{ days }}D.</source>
        <translation>Une durée, comme PT2H ou P{{ days }}D.</translation>
    </message>
    <message>
        <source>A failure in the callee is an incident here too.</source>
        <translation>Un échec de l’appelé est aussi un incident ici.</translation>
    </message>
    <message>
        <source>A failure that nothing catches is listed here, to be restarted, skipped or cancelled.</source>
        <translation>Un échec que rien n’intercepte figure ici, pour être relancé, sauté ou annulé.</translation>
    </message>
    <message>
        <source>A field of the record.</source>
        <translation>Un champ de l’enregistrement.</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Un fichier</translation>
    </message>
    <message>
        <source>A file of records must end in .csv, .tsv, .json or .jsonl.</source>
        <translation>Un fichier d’enregistrements doit se terminer par .csv, .tsv, .json ou .jsonl.</translation>
    </message>
    <message>
        <source>A flow cannot cross the edge of a scope.</source>
        <translation>Un flux ne peut pas traverser le bord d’un bloc.</translation>
    </message>
    <message>
        <source>A flow joins two nodes.</source>
        <translation>Un flux relie deux nœuds.</translation>
    </message>
    <message>
        <source>A flow leads from “%1” to “%2” already.</source>
        <translation>Un flux mène déjà de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A form asks for each field by its type, and refuses what does not fit.</source>
        <translation>Un formulaire demande chaque champ selon son type et refuse ce qui ne convient pas.</translation>
    </message>
    <message>
        <source>A frame around things that belong together.</source>
        <translation>Un cadre autour d’éléments qui vont ensemble.</translation>
    </message>
    <message>
        <source>A gateway, Split or Join cannot be skipped.</source>
        <translation>On ne peut pas sauter une passerelle, un Split ou un Join.</translation>
    </message>
    <message>
        <source>A job is waiting in Slurm&apos;s queue: %1.</source>
        <translation>Un job attend dans la file de Slurm&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A key that the token carries, for routing rules.</source>
        <translation>Une clé que porte le jeton, pour les règles de routage.</translation>
    </message>
    <message>
        <source>A later date: dateAdd(due, 3, &apos;days&apos;), or dateAdd(due, &apos;P3D&apos;).</source>
        <translation>Une date ultérieure&#xa0;: dateAdd(due, 3, &apos;days&apos;) ou dateAdd(due, &apos;P3D&apos;).</translation>
    </message>
    <message>
        <source>A library is missing: %1</source>
        <translation>Il manque une bibliothèque&#xa0;: %1</translation>
    </message>
    <message>
        <source>A library uses this name, in %1, and would keep it. To rename it all the same, use Find usages.</source>
        <translation>Une bibliothèque utilise ce nom, dans %1, et le garderait. Pour le changer malgré tout, passez par «&#xa0;Chercher les utilisations&#xa0;».</translation>
    </message>
    <message>
        <source>A link goes on at its catch event, so no flow can leave it.</source>
        <translation>Un lien se poursuit à son événement de réception&#xa0;; aucun flux ne peut donc en partir.</translation>
    </message>
    <message>
        <source>A link is reached from its throw event, so no flow can lead to it.</source>
        <translation>Un lien s’atteint depuis son événement d’émission&#xa0;; aucun flux ne peut donc y mener.</translation>
    </message>
    <message>
        <source>A link joins two things.</source>
        <translation>Une ligne relie deux éléments.</translation>
    </message>
    <message>
        <source>A list or map may hold at most %1 MB of text.</source>
        <translation>Une liste ou un objet peut contenir au plus %1 Mo de texte.</translation>
    </message>
    <message>
        <source>A list or map may hold at most %1 values.</source>
        <translation>Une liste ou un objet peut contenir au plus %1 valeurs.</translation>
    </message>
    <message>
        <source>A list with one value for each item.</source>
        <translation>Une liste avec une valeur par élément.</translation>
    </message>
    <message>
        <source>A list. A single value is one item.</source>
        <translation>Une liste. Une valeur seule compte pour un élément.</translation>
    </message>
    <message>
        <source>A local socket needs none.</source>
        <translation>Un socket local n’en a pas besoin.</translation>
    </message>
    <message>
        <source>A message flow has a node or a pool at each end.</source>
        <translation>Un flux de message a un nœud ou un pool à chaque extrémité.</translation>
    </message>
    <message>
        <source>A message flow leads from one pool to another.</source>
        <translation>Un flux de message mène d’un pool à un autre.</translation>
    </message>
    <message>
        <source>A message flow ties “%1” to its pool.</source>
        <translation>Un flux de messages lie «&#xa0;%1&#xa0;» à son pool.</translation>
    </message>
    <message>
        <source>A message goes to the waiter with the same key.</source>
        <translation>Un message va à celui qui attend avec la même clé.</translation>
    </message>
    <message>
        <source>A message is sent by a pool, an activity, a throw event or an end event.</source>
        <translation>Un message est envoyé par un pool, une activité, un événement d’émission ou un événement de fin.</translation>
    </message>
    <message>
        <source>A message is taken by a pool, an activity, or a start, catch or boundary event.</source>
        <translation>Un message est reçu par un pool, une activité, ou un événement de début, de réception ou de bordure.</translation>
    </message>
    <message>
        <source>A message needs a name.</source>
        <translation>Un message doit avoir un nom.</translation>
    </message>
    <message>
        <source>A node&apos;s own URL is added to it.</source>
        <translation>L’URL propre au nœud s’y ajoute.</translation>
    </message>
    <message>
        <source>A path, from the project&apos;s folder.</source>
        <translation>Un chemin, à partir du dossier du projet.</translation>
    </message>
    <message>
        <source>A person chose</source>
        <translation>Une personne a choisi</translation>
    </message>
    <message>
        <source>A pool for someone whose work is not shown, such as a customer.</source>
        <translation>Un pool pour quelqu’un dont le travail n’est pas montré, comme un client.</translation>
    </message>
    <message>
        <source>A position that depends on the row can only pick from what split gives.</source>
        <translation>Une position qui dépend de la ligne ne peut choisir que dans le résultat de split.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>Un guillemet s’ouvre ici et n’est jamais fermé.</translation>
    </message>
    <message>
        <source>A record came in</source>
        <translation>Un enregistrement est arrivé</translation>
    </message>
    <message>
        <source>A record is an object in braces, not %1.</source>
        <translation>Un enregistrement est un objet entre accolades, et non %1.</translation>
    </message>
    <message>
        <source>A record is what travels through a workflow, such as an order. Add a section and its fields, or take them from a sample file. Editors then offer the fields by name.</source>
        <translation>Un enregistrement est ce qui parcourt un workflow, comme une commande. Ajoutez une section et ses champs, ou reprenez-les d’un fichier d’exemple. Les éditeurs proposent ensuite les champs par leur nom.</translation>
    </message>
    <message>
        <source>A record may be at most %1 MB long. Is a quote left open?</source>
        <translation>Un enregistrement ne peut pas dépasser %1 Mo. Un guillemet est-il resté ouvert&#xa0;?</translation>
    </message>
    <message>
        <source>A record may have at most %1 fields.</source>
        <translation>Un enregistrement peut avoir au plus %1 champs.</translation>
    </message>
    <message>
        <source>A record, a node, or both: R2 Decide</source>
        <translation>Enregistrement, nœud ou les deux&#xa0;: R2 Décider</translation>
    </message>
    <message>
        <source>A regular expression may be at most %1 bytes long.</source>
        <translation>Une expression régulière ne peut pas dépasser %1 octets.</translation>
    </message>
    <message>
        <source>A row matches if all these are equal.</source>
        <translation>Une ligne correspond si tout ceci est égal.</translation>
    </message>
    <message>
        <source>A run needs a project file: its jobs find their files from there, and its stored processes belong to it.</source>
        <translation>Une exécution exige un fichier de projet&#xa0;: ses jobs y trouvent leurs fichiers, et ses processus conservés lui appartiennent.</translation>
    </message>
    <message>
        <source>A scenario does no job, and opens no connection. A job without a mock succeeds with empty outputs, and a table keeps its own rows.</source>
        <translation>Un scénario n’exécute aucun job et n’ouvre aucune connexion. Un job sans bouchon réussit avec des sorties vides, et une table garde ses propres lignes.</translation>
    </message>
    <message>
        <source>A scenario is a repeatable test. Debug a run and save it as one, or write a new one.</source>
        <translation>Un scénario est un test reproductible. Déboguez une exécution et enregistrez-la, ou écrivez-en un nouveau.</translation>
    </message>
    <message>
        <source>A scenario needs a name.</source>
        <translation>Un scénario doit avoir un nom.</translation>
    </message>
    <message>
        <source>A scope cannot be put inside itself.</source>
        <translation>Un bloc ne peut pas être placé dans lui-même.</translation>
    </message>
    <message>
        <source>A script</source>
        <translation>Un script</translation>
    </message>
    <message>
        <source>A seeded random number between two bounds.</source>
        <translation>Un nombre aléatoire reproductible entre deux bornes.</translation>
    </message>
    <message>
        <source>A seeded random number on a bell curve.</source>
        <translation>Un nombre aléatoire reproductible, de loi normale.</translation>
    </message>
    <message>
        <source>A seeded random waiting time.</source>
        <translation>Un temps d’attente aléatoire reproductible.</translation>
    </message>
    <message>
        <source>A service</source>
        <translation>Un service</translation>
    </message>
    <message>
        <source>A setting of the call.</source>
        <translation>Un réglage de l’appel.</translation>
    </message>
    <message>
        <source>A signal goes to all who wait for it, and a message to the oldest. If none waits, a message with a key is kept.</source>
        <translation>Un signal va à tous ceux qui l’attendent, un message au plus ancien. Si aucun n’attend, un message avec une clé est conservé.</translation>
    </message>
    <message>
        <source>A table can feed only an expression gateway.</source>
        <translation>Une table ne peut alimenter qu’une passerelle à expressions.</translation>
    </message>
    <message>
        <source>A table feeds only expression gateways.</source>
        <translation>Une table n’alimente que des passerelles à expressions.</translation>
    </message>
    <message>
        <source>A table may hold at most %1 values, and %2 MB of text.</source>
        <translation>Une table peut contenir au plus %1 valeurs, et %2 Mo de texte.</translation>
    </message>
    <message>
        <source>A tag names one version, so adding it here moves it from any other. A connector picks a version by its TagName property.</source>
        <translation>Une étiquette désigne une seule version&#xa0;: l’ajouter ici la retire de toute autre. Un connecteur choisit une version par sa propriété TagName.</translation>
    </message>
    <message>
        <source>A tag names one version.</source>
        <translation>Une étiquette désigne une seule version.</translation>
    </message>
    <message>
        <source>A target is a file or a table, not a query.</source>
        <translation>Une cible est un fichier ou une table, pas une requête.</translation>
    </message>
    <message>
        <source>A temporary file cannot be used: %1. TMPDIR says where they go.</source>
        <translation>Impossible d’utiliser un fichier temporaire&#xa0;: %1. TMPDIR indique où ils vont.</translation>
    </message>
    <message>
        <source>A text may be at most %1 MB long.</source>
        <translation>Un texte ne peut pas dépasser %1 Mo.</translation>
    </message>
    <message>
        <source>A timer came due</source>
        <translation>Un minuteur est échu</translation>
    </message>
    <message>
        <source>A timer could not be fired. %1</source>
        <translation>Un minuteur n’a pas pu être déclenché. %1</translation>
    </message>
    <message>
        <source>A timer that repeats at once never rests.</source>
        <translation>Un minuteur qui se répète aussitôt ne s’arrête jamais.</translation>
    </message>
    <message>
        <source>A token can come to this Join without passing its Split.</source>
        <translation>Un jeton peut atteindre ce Join sans passer par son Split.</translation>
    </message>
    <message>
        <source>A token carries an order through the workflow. Press F10 to start one, and twice more to step it through the gateway.</source>
        <translation>Un jeton porte une commande à travers le workflow. Appuyez sur F10 pour en démarrer un, puis deux fois encore pour lui faire passer la passerelle.</translation>
    </message>
    <message>
        <source>A token inside</source>
        <translation>Un jeton à l’intérieur</translation>
    </message>
    <message>
        <source>A token takes every output whose test holds.</source>
        <translation>Un jeton prend toutes les sorties dont le test est vrai.</translation>
    </message>
    <message>
        <source>A typed record</source>
        <translation>Une saisie</translation>
    </message>
    <message>
        <source>A unit of time, or a duration, must be the same for all rows.</source>
        <translation>Une unité de temps, ou une durée, doit être la même pour toutes les lignes.</translation>
    </message>
    <message>
        <source>A value decides which one output a token takes.</source>
        <translation>Une valeur décide de l’unique sortie que prend un jeton.</translation>
    </message>
    <message>
        <source>A variable, such as $total, holds what a process needs to remember besides its record. Add one to give it a value to start with.</source>
        <translation>Une variable, comme $total, contient ce qu’un processus doit retenir en plus de son enregistrement. Ajoutez-en une pour lui donner une valeur de départ.</translation>
    </message>
    <message>
        <source>A variable, without its $.</source>
        <translation>Une variable, sans son $.</translation>
    </message>
    <message>
        <source>A version is a frozen copy of the workflow. Publish one and tag it, and connectors can call it while you go on editing.</source>
        <translation>Une version est une copie figée du workflow. Publiez-en une et étiquetez-la&#xa0;: les connecteurs pourront l’appeler pendant que vous continuez à modifier.</translation>
    </message>
    <message>
        <source>A workflow&apos;s id cannot have a slash in it.</source>
        <translation>L’identifiant d’un workflow ne peut pas contenir de barre oblique.</translation>
    </message>
    <message>
        <source>About Sluice</source>
        <translation>À propos de Sluice</translation>
    </message>
    <message>
        <source>About to enter %1</source>
        <translation>Va entrer dans %1</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absents</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Accept new results</source>
        <translation>Accepter les nouveaux résultats</translation>
    </message>
    <message>
        <source>Accept the new results</source>
        <translation>Accepter les nouveaux résultats</translation>
    </message>
    <message>
        <source>Access &amp;&amp; Audit</source>
        <translation>Accès &amp;&amp; audit</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Actif</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Obtenu</translation>
    </message>
    <message>
        <source>Ad hoc</source>
        <translation>Ad hoc</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Add &amp;workflow</source>
        <translation>A&amp;jouter un workflow</translation>
    </message>
    <message>
        <source>Add Split-&amp;Join</source>
        <translation>Ajouter &amp;un Split-Join</translation>
    </message>
    <message>
        <source>Add Split-Join</source>
        <translation>Ajouter un Split-Join</translation>
    </message>
    <message>
        <source>Add a copy of this Split-Join</source>
        <translation>Ajouter une copie de ce Split-Join</translation>
    </message>
    <message>
        <source>Add a default flow</source>
        <translation>Ajouter un flux par défaut</translation>
    </message>
    <message>
        <source>Add a default output</source>
        <translation>Ajouter une sortie par défaut</translation>
    </message>
    <message>
        <source>Add a default rule</source>
        <translation>Ajouter une règle par défaut</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Ajouter un champ</translation>
    </message>
    <message>
        <source>Add a gateway</source>
        <translation>Ajouter une passerelle</translation>
    </message>
    <message>
        <source>Add a record</source>
        <translation>Ajouter un enregistrement</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Add a team, and choose it in a manual task. A simulation then has the task wait for a free worker.</source>
        <translation>Ajoutez une équipe, et choisissez-la dans une tâche manuelle. En simulation, la tâche attend alors un agent libre.</translation>
    </message>
    <message>
        <source>Add a watch</source>
        <translation>Ajouter un espion</translation>
    </message>
    <message>
        <source>Add a workflow</source>
        <translation>Ajouter un workflow</translation>
    </message>
    <message>
        <source>Add a workflow to begin.</source>
        <translation>Ajoutez un workflow pour commencer.</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>Ajouter une sortie</translation>
    </message>
    <message>
        <source>Add another project&apos;s file, and connectors can call its workflows.</source>
        <translation>Ajoutez le fichier d’un autre projet, et les connecteurs pourront appeler ses workflows.</translation>
    </message>
    <message>
        <source>Add fields</source>
        <translation>Ajouter des champs</translation>
    </message>
    <message>
        <source>Add here…</source>
        <translation>Ajouter ici…</translation>
    </message>
    <message>
        <source>Add its table</source>
        <translation>Ajouter sa table</translation>
    </message>
    <message>
        <source>Add it…</source>
        <translation>L’ajouter…</translation>
    </message>
    <message>
        <source>Add lane</source>
        <translation>Ajouter un couloir</translation>
    </message>
    <message>
        <source>Add lookup</source>
        <translation>Ajouter une recherche</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Ajouter une note</translation>
    </message>
    <message>
        <source>Add output</source>
        <translation>Ajouter une sortie</translation>
    </message>
    <message>
        <source>Add profile</source>
        <translation>Ajouter un profil</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Ajouter une règle</translation>
    </message>
    <message>
        <source>Add scenario</source>
        <translation>Ajouter un scénario</translation>
    </message>
    <message>
        <source>Add table</source>
        <translation>Ajouter une table</translation>
    </message>
    <message>
        <source>Add the field</source>
        <translation>Ajouter le champ</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Ajouter à %1</translation>
    </message>
    <message>
        <source>Add up</source>
        <translation>Additionner</translation>
    </message>
    <message>
        <source>Add up %1</source>
        <translation>Additionner %1</translation>
    </message>
    <message>
        <source>Add workflow</source>
        <translation>Ajouter un workflow</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Ajout&#xa0;: %1</translation>
    </message>
    <message>
        <source>Addresses, separated by commas.</source>
        <translation>Des adresses, séparées par des virgules.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Aligner</translation>
    </message>
    <message>
        <source>Align &amp;bottoms</source>
        <translation>&amp;Aligner en bas</translation>
    </message>
    <message>
        <source>Align &amp;centres</source>
        <translation>&amp;Centrer horizontalement</translation>
    </message>
    <message>
        <source>Align &amp;left edges</source>
        <translation>&amp;Aligner à gauche</translation>
    </message>
    <message>
        <source>Align &amp;middles</source>
        <translation>&amp;Centrer verticalement</translation>
    </message>
    <message>
        <source>Align &amp;right edges</source>
        <translation>&amp;Aligner à droite</translation>
    </message>
    <message>
        <source>Align &amp;tops</source>
        <translation>&amp;Aligner en haut</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>All data</source>
        <translation>Toutes les données</translation>
    </message>
    <message>
        <source>All matching</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>All of this project with the error %1</source>
        <translation>Tous ceux de ce projet qui ont l’erreur %1</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Tous les enregistrements</translation>
    </message>
    <message>
        <source>All statuses</source>
        <translation>Tous les statuts</translation>
    </message>
    <message>
        <source>All that it can be done to</source>
        <translation>Tous ceux pour lesquels c’est possible</translation>
    </message>
    <message>
        <source>All that the callee wrote comes back, although it got only what is mapped.</source>
        <translation>Tout ce que l’appelé a écrit revient, bien qu’il n’ait reçu que les correspondances.</translation>
    </message>
    <message>
        <source>All with an incident of this code</source>
        <translation>Tous ceux qui ont un incident de ce code</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>Allow live jobs</source>
        <translation>Autoriser les jobs réels</translation>
    </message>
    <message>
        <source>Also ends the scopes and callers around it.</source>
        <translation>Termine aussi les blocs et les appelants qui l’entourent.</translation>
    </message>
    <message>
        <source>Also those that have ended</source>
        <translation>Aussi ceux qui sont terminés</translation>
    </message>
    <message>
        <source>Also write the results to this file, as JUnit XML</source>
        <translation>Écrire aussi les résultats dans ce fichier, en XML JUnit</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Always take the default flow</source>
        <translation>Toujours prendre le flux par défaut</translation>
    </message>
    <message>
        <source>An ad hoc subprocess</source>
        <translation>Un sous-processus ad hoc</translation>
    </message>
    <message>
        <source>An answer to &apos;%1&apos; was refused</source>
        <translation>Une réponse à «&#xa0;%1&#xa0;» a été refusée</translation>
    </message>
    <message>
        <source>An association has a note, a group or data at one end.</source>
        <translation>Une association a une note, un groupe ou des données à l’une de ses extrémités.</translation>
    </message>
    <message>
        <source>An earlier file has a workflow &apos;%1&apos; too.</source>
        <translation>Un fichier précédent a aussi un workflow «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>An earlier file has another &apos;%1&apos; among its &quot;%2&quot;.</source>
        <translation>Un fichier précédent a un autre «&#xa0;%1&#xa0;» parmi ses &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>An element may have at most %1 attributes.</source>
        <translation>Un élément peut avoir au plus %1 attributs.</translation>
    </message>
    <message>
        <source>An error boundary with this code, or with none, catches it. Otherwise it becomes an incident.</source>
        <translation>Un événement de bordure d’erreur portant ce code, ou sans code, l’intercepte. Sinon, cela devient un incident.</translation>
    </message>
    <message>
        <source>An error branch gets the record as it was before the call.</source>
        <translation>Une branche d’erreur reçoit l’enregistrement tel qu’il était avant l’appel.</translation>
    </message>
    <message>
        <source>An error is caught on the edge of a task, a connector or a scope.</source>
        <translation>Une erreur s’intercepte au bord d’une tâche, d’un connecteur ou d’un bloc.</translation>
    </message>
    <message>
        <source>An event with several triggers</source>
        <translation>Un événement à plusieurs déclencheurs</translation>
    </message>
    <message>
        <source>An event-based gateway can lead only to catch events.</source>
        <translation>Une passerelle événementielle ne peut mener qu’à des événements de réception.</translation>
    </message>
    <message>
        <source>An expression may be at most %1 bytes long.</source>
        <translation>Une expression ne peut pas dépasser %1 octets.</translation>
    </message>
    <message>
        <source>An id cannot have a slash or a colon in it.</source>
        <translation>Un identifiant ne peut contenir ni barre oblique ni deux-points.</translation>
    </message>
    <message>
        <source>An inactive workflow fails when it is run.</source>
        <translation>Un workflow inactif échoue quand on l’exécute.</translation>
    </message>
    <message>
        <source>An incident is open</source>
        <translation>Un incident est ouvert</translation>
    </message>
    <message>
        <source>An input is 1 to 5, or -1 for any.</source>
        <translation>Une entrée va de 1 à 5, ou vaut -1 pour n’importe laquelle.</translation>
    </message>
    <message>
        <source>An object, in braces, should stand here.</source>
        <translation>Un objet, entre accolades, est attendu ici.</translation>
    </message>
    <message>
        <source>An object, in braces, should stand in place of %1.</source>
        <translation>Un objet, entre accolades, est attendu à la place de %1.</translation>
    </message>
    <message>
        <source>An output is 11 to 15, not %1.</source>
        <translation>Une sortie va de 11 à 15, et non %1.</translation>
    </message>
    <message>
        <source>An output needs a name.</source>
        <translation>Une sortie doit avoir un nom.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln autre.</numerusform>
            <numerusform>Et %Ln autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another Split and Join are called “%1”.</source>
        <translation>Un autre Split et son Join s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Another event catches the link &apos;%1&apos; too.</source>
        <translation>Un autre événement reçoit aussi le lien «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Another field</source>
        <translation>Autre champ</translation>
    </message>
    <message>
        <source>Another has the same name.</source>
        <translation>Une autre porte le même nom.</translation>
    </message>
    <message>
        <source>Another node has the id %1 too.</source>
        <translation>Un autre nœud a aussi l’identifiant %1.</translation>
    </message>
    <message>
        <source>Another output is called “%1”.</source>
        <translation>Une autre sortie s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Another pair has this name.</source>
        <translation>Une autre paire porte ce nom.</translation>
    </message>
    <message>
        <source>Another program has taken up run %1.</source>
        <translation>Un autre programme a repris l’exécution %1.</translation>
    </message>
    <message>
        <source>Another program is working on it. Try again later.</source>
        <translation>Un autre programme y travaille. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>Another scenario has this name.</source>
        <translation>Un autre scénario porte ce nom.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Answer a manual task, or a gateway that asks</source>
        <translation>Répondre à une tâche manuelle, ou à une passerelle qui interroge</translation>
    </message>
    <message>
        <source>Answer to the jobs after</source>
        <translation>Réponse aux jobs suivants</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Auteur de la réponse</translation>
    </message>
    <message>
        <source>Any drop</source>
        <translation>Tout enregistrement écarté</translation>
    </message>
    <message>
        <source>Any incident</source>
        <translation>Tout incident</translation>
    </message>
    <message>
        <source>Any values, joined as text.</source>
        <translation>Des valeurs quelconques, mises bout à bout en texte.</translation>
    </message>
    <message>
        <source>App&amp;end…</source>
        <translation>&amp;Ajouter à la suite…</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Ajouter à la suite</translation>
    </message>
    <message>
        <source>Append (Tab)</source>
        <translation>Ajouter à la suite (Tab)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Argument %1 has a NUL character, which no program can be given.</source>
        <translation>L’argument %1 contient un caractère NUL, qu’on ne peut passer à aucun programme.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>Arrivals an hour</source>
        <translation>Arrivées/heure</translation>
    </message>
    <message>
        <source>Arrivals an hour, unless records have an _arrival; by default 10</source>
        <translation>Arrivées par heure, sauf si les enregistrements ont un _arrival&#xa0;; par défaut 10</translation>
    </message>
    <message>
        <source>Arrivals in all</source>
        <translation>Arrivées au total</translation>
    </message>
    <message>
        <source>Arrivals in all; by default those of the input, or 1000</source>
        <translation>Arrivées au total&#xa0;; par défaut celles de l’entrée, ou 1000</translation>
    </message>
    <message>
        <source>As seen at</source>
        <translation>Vu depuis</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Selon le fichier</translation>
    </message>
    <message>
        <source>Asynchronous</source>
        <translation>Asynchrone</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Le</translation>
    </message>
    <message>
        <source>At</source>
        <comment>a node</comment>
        <translation>À</translation>
    </message>
    <message>
        <source>At &apos;%1&apos;: %2</source>
        <translation>À «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>At most %1 records can be simulated.</source>
        <translation>On peut simuler au plus %1 enregistrements.</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>Au travail</translation>
    </message>
    <message>
        <source>At “%1”, tokens may multiply or wait for others. A sub-workflow gives back one token for each that it gets.</source>
        <translation>À «&#xa0;%1&#xa0;», les jetons peuvent se multiplier ou en attendre d’autres. Un sous-workflow rend un jeton pour chacun qu’il reçoit.</translation>
    </message>
    <message>
        <source>Audit summary</source>
        <translation>Résumé d’audit</translation>
    </message>
    <message>
        <source>Awaited by %1</source>
        <translation>Attendu par %1</translation>
    </message>
    <message>
        <source>BPMN&apos;s schema does not allow &apos;%3&apos; for the &quot;%2&quot; of &lt;%1&gt;.</source>
        <translation>Le schéma BPMN n’admet pas «&#xa0;%3&#xa0;» pour le &quot;%2&quot; de &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>BPMN&apos;s schema does not allow &lt;%1&gt; at this place in &lt;%2&gt;.</source>
        <translation>Le schéma BPMN n’admet pas &lt;%1&gt; à cet endroit de &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>BPMN&apos;s schema gives &lt;%1&gt; no attribute &quot;%2&quot;.</source>
        <translation>Le schéma BPMN ne donne pas d’attribut &quot;%2&quot; à &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>BadInput on line %1: %2</source>
        <translation>BadInput à la ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Base URL</source>
        <translation>URL de base</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Begin at</source>
        <translation>Commencer à</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Couder</translation>
    </message>
    <message>
        <source>Bend flow</source>
        <translation>Couder le flux</translation>
    </message>
    <message>
        <source>Black box</source>
        <translation>Boîte noire</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Bot task</source>
        <translation>Tâche robot</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Goulot</translation>
    </message>
    <message>
        <source>Bottleneck · %1</source>
        <translation>Goulot · %1</translation>
    </message>
    <message>
        <source>Bottom panel</source>
        <translation>Panneau inférieur</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Bordure</translation>
    </message>
    <message>
        <source>Boundary event</source>
        <translation>Événement de bordure</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branche</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Branche %1</translation>
    </message>
    <message>
        <source>Branch %1 wrote %2 to &apos;%3&apos;, and branch %4 wrote %5.</source>
        <translation>La branche %1 a écrit %2 dans «&#xa0;%3&#xa0;», et la branche %4 a écrit %5.</translation>
    </message>
    <message>
        <source>Breadcrumb</source>
        <translation>Fil d’Ariane</translation>
    </message>
    <message>
        <source>Break when a value c&amp;hanges…</source>
        <translation>S’arrêter &amp;quand une valeur change…</translation>
    </message>
    <message>
        <source>Break when a value changes</source>
        <translation>S’arrêter quand une valeur change</translation>
    </message>
    <message>
        <source>Break when it changes</source>
        <translation>S’arrêter quand elle change</translation>
    </message>
    <message>
        <source>Breakpoint with a &amp;condition…</source>
        <translation>Point &amp;d’arrêt conditionnel…</translation>
    </message>
    <message>
        <source>Breakpoint. Click to turn it off.</source>
        <translation>Point d’arrêt. Cliquez pour le désactiver.</translation>
    </message>
    <message>
        <source>Breakpoint. Click to turn it on.</source>
        <translation>Point d’arrêt. Cliquez pour l’activer.</translation>
    </message>
    <message>
        <source>Breakpoint: %1</source>
        <translation>Point d’arrêt&#xa0;: %1</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Points d’arrêt</translation>
    </message>
    <message>
        <source>By</source>
        <translation>De</translation>
    </message>
    <message>
        <source>By default to &apos;%1&apos;</source>
        <translation>Par défaut vers «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>By default, its first start event.</source>
        <translation>Par défaut, son premier événement de début.</translation>
    </message>
    <message>
        <source>By default, the cluster&apos;s own choice.</source>
        <translation>Par défaut, le choix du cluster.</translation>
    </message>
    <message>
        <source>By default, the project&apos;s first mail server.</source>
        <translation>Par défaut, le premier serveur de messagerie du projet.</translation>
    </message>
    <message>
        <source>By default, the usual one.</source>
        <translation>Par défaut, le port habituel.</translation>
    </message>
    <message>
        <source>C&amp;onnect to…</source>
        <translation>&amp;Relier à…</translation>
    </message>
    <message>
        <source>C&amp;onnections…</source>
        <translation>C&amp;onnexions…</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>Fichier d’AC</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMMANDE</translation>
    </message>
    <message>
        <source>CSV or JSON Lines, from the project&apos;s folder.</source>
        <translation>CSV ou JSON Lines, à partir du dossier du projet.</translation>
    </message>
    <message>
        <source>CSV, JSON or JSON Lines</source>
        <translation>CSV, JSON ou JSON Lines</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Appeler %1</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pile d’appels</translation>
    </message>
    <message>
        <source>Calling &apos;%1&apos;</source>
        <translation>Appelle «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Calling &apos;%1&apos;, version %2</source>
        <translation>Appelle «&#xa0;%1&#xa0;», version %2</translation>
    </message>
    <message>
        <source>Calls a web service.</source>
        <translation>Appelle un service web.</translation>
    </message>
    <message>
        <source>Calls another workflow.</source>
        <translation>Appelle un autre workflow.</translation>
    </message>
    <message>
        <source>Calls are nested more than %1 deep.</source>
        <translation>Les appels sont imbriqués sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>Calls within calls.</source>
        <translation>Les appels imbriqués.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancel a process</source>
        <translation>Annuler un processus</translation>
    </message>
    <message>
        <source>Cancel process</source>
        <translation>Annuler le processus</translation>
    </message>
    <message>
        <source>Cancelling a transaction</source>
        <translation>L’annulation d’une transaction</translation>
    </message>
    <message>
        <source>Cannot extract this selection</source>
        <translation>Impossible d’extraire cette sélection</translation>
    </message>
    <message>
        <source>Cannot inline this sub-workflow</source>
        <translation>Impossible d’intégrer ce sous-workflow</translation>
    </message>
    <message>
        <source>Carries tokens from one node to the next.</source>
        <translation>Porte les jetons d’un nœud au suivant.</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>Réception</translation>
    </message>
    <message>
        <source>Catch event</source>
        <translation>Événement de réception</translation>
    </message>
    <message>
        <source>Cc</source>
        <translation>Cc</translation>
    </message>
    <message>
        <source>Certificates to trust, in place of the system&apos;s.</source>
        <translation>Les certificats de confiance, à la place de ceux du système.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Change &amp;kind…</source>
        <translation>C&amp;hanger de type…</translation>
    </message>
    <message>
        <source>Change data</source>
        <translation>Modifier des données</translation>
    </message>
    <message>
        <source>Change expression</source>
        <translation>Modifier l’expression</translation>
    </message>
    <message>
        <source>Change flow</source>
        <translation>Modifier le flux</translation>
    </message>
    <message>
        <source>Change kind</source>
        <translation>Changer de type</translation>
    </message>
    <message>
        <source>Change kind (K)</source>
        <translation>Changer de type (K)</translation>
    </message>
    <message>
        <source>Change lookup</source>
        <translation>Modifier la recherche</translation>
    </message>
    <message>
        <source>Change output</source>
        <translation>Modifier la sortie</translation>
    </message>
    <message>
        <source>Change port</source>
        <translation>Changer de port</translation>
    </message>
    <message>
        <source>Change profile</source>
        <translation>Changer de profil</translation>
    </message>
    <message>
        <source>Change routing rules</source>
        <translation>Modifier les règles de routage</translation>
    </message>
    <message>
        <source>Change tags</source>
        <translation>Modifier les étiquettes</translation>
    </message>
    <message>
        <source>Change the value</source>
        <translation>Modifier la valeur</translation>
    </message>
    <message>
        <source>Change to</source>
        <translation>Changer en</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Modification&#xa0;: %1</translation>
    </message>
    <message>
        <source>Changed: %1 (%2)</source>
        <translation>Modification&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>Changes apply at once. Ctrl+Z takes one back.</source>
        <translation>Les modifications s’appliquent aussitôt. Ctrl+Z en annule une.</translation>
    </message>
    <message>
        <source>Characters, counted from 1, both ends included.</source>
        <translation>Des caractères, comptés à partir de 1, bornes comprises.</translation>
    </message>
    <message>
        <source>Check DataMiner routing rules, and print them in canonical form</source>
        <translation>Vérifier des règles de routage DataMiner et les afficher sous forme canonique</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Choisir une couleur</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Choose a flow.</source>
        <translation>Choisissez un flux.</translation>
    </message>
    <message>
        <source>Choose a way</source>
        <translation>Choisir un chemin</translation>
    </message>
    <message>
        <source>Choose a way in the Inspector.</source>
        <translation>Choisissez un chemin dans l’inspecteur.</translation>
    </message>
    <message>
        <source>Choose an input file.</source>
        <translation>Choisissez un fichier d’entrée.</translation>
    </message>
    <message>
        <source>Choose how to merge…</source>
        <translation>Choisir la fusion…</translation>
    </message>
    <message>
        <source>Choose pattern</source>
        <translation>Choisir un modèle</translation>
    </message>
    <message>
        <source>Choose the node at which the call begins, from the list or in the diagram.</source>
        <translation>Choisissez le nœud où commence l’appel, dans la liste ou sur le diagramme.</translation>
    </message>
    <message>
        <source>Choose the workflow to call. It must have a well-defined end.</source>
        <translation>Choisissez le workflow à appeler. Il doit avoir une fin bien définie.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Vider les cellules</translation>
    </message>
    <message>
        <source>Click the gateway, and then “Wizard…” in the panel on the right.</source>
        <translation>Cliquez sur la passerelle, puis sur «&#xa0;Assistant…&#xa0;» dans le panneau de droite.</translation>
    </message>
    <message>
        <source>Clock %1</source>
        <translation>Horloge %1</translation>
    </message>
    <message>
        <source>Clock starts at</source>
        <translation>Départ de l’horloge</translation>
    </message>
    <message>
        <source>Clock, in seconds</source>
        <translation>Horloge, en secondes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Close the simulation</source>
        <translation>Fermer la simulation</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Clusters</translation>
    </message>
    <message>
        <source>Co&amp;nnector wizard…</source>
        <translation>Assistant &amp;de connecteur…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Replier</translation>
    </message>
    <message>
        <source>Collect %1 in a list</source>
        <translation>Rassembler %1 dans une liste</translation>
    </message>
    <message>
        <source>Collect in a list</source>
        <translation>Rassembler dans une liste</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Column &apos;%1&apos;: %2</source>
        <translation>Colonne «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Columns to convert as they are read.</source>
        <translation>Les colonnes à convertir à la lecture.</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Virgule&#xa0;: 1.234,5</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Command task</source>
        <translation>Tâche de commande</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>Communication</translation>
    </message>
    <message>
        <source>Compare versions</source>
        <translation>Comparer des versions</translation>
    </message>
    <message>
        <source>Compare with the working copy…</source>
        <translation>Comparer avec la copie de travail…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparer…</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>La compensation</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Complete a task</source>
        <translation>Terminer une tâche</translation>
    </message>
    <message>
        <source>Complete “%1”</source>
        <translation>Terminer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Condition for %1</source>
        <translation>Condition pour %1</translation>
    </message>
    <message>
        <source>Configure it in the wizard</source>
        <translation>La configurer dans l’assistant</translation>
    </message>
    <message>
        <source>Configure the process</source>
        <translation>Configurer le processus</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Configuré</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Relier</translation>
    </message>
    <message>
        <source>Connect</source>
        <comment>to a database</comment>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Connect (C)</source>
        <translation>Relier (C)</translation>
    </message>
    <message>
        <source>Connect opens &apos;%1&apos; and reads its first rows.</source>
        <translation>«&#xa0;Se connecter&#xa0;» ouvre «&#xa0;%1&#xa0;» et lit ses premières lignes.</translation>
    </message>
    <message>
        <source>Connect opens &apos;%1&apos; at %2 and reads its first rows.</source>
        <translation>«&#xa0;Se connecter&#xa0;» ouvre «&#xa0;%1&#xa0;» à %2 et lit ses premières lignes.</translation>
    </message>
    <message>
        <source>Connect to</source>
        <translation>Relier à</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Connection %1</source>
        <translation>Connexion %1</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Connexions</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Connecteur</translation>
    </message>
    <message>
        <source>Connectors and scenarios call it by this, and follow a change.</source>
        <translation>Les connecteurs et les scénarios l’appellent ainsi, et suivent tout changement.</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Console</translation>
    </message>
    <message>
        <source>Console log</source>
        <translation>Journal de la console</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Continue at &amp;full speed</source>
        <translation>&amp;Continuer à pleine vitesse</translation>
    </message>
    <message>
        <source>Continue bac&amp;kwards</source>
        <translation>Co&amp;ntinuer à rebours</translation>
    </message>
    <message>
        <source>Convert between .bpmn and .sluice</source>
        <translation>Convertir entre .bpmn et .sluice</translation>
    </message>
    <message>
        <source>Copied as a picture.</source>
        <translation>Copié comme image.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation>Copier en JSON</translation>
    </message>
    <message>
        <source>Copy as p&amp;icture</source>
        <translation>Copier comme &amp;image</translation>
    </message>
    <message>
        <source>Copy as picture</source>
        <translation>Copier comme image</translation>
    </message>
    <message>
        <source>Copy as the one-line parameter string</source>
        <translation>Copier comme paramètre sur une ligne</translation>
    </message>
    <message>
        <source>Copy profile</source>
        <translation>Copier le profil</translation>
    </message>
    <message>
        <source>Copy the value</source>
        <translation>Copier la valeur</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Compteurs</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>Create its workflow</source>
        <translation>Créer son workflow</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Création</translation>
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
        <translation>Ctrl+Espace propose champs, variables, recherches et fonctions.</translation>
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
        <translation>&amp;Couper</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Cycle time</source>
        <translation>Temps de cycle</translation>
    </message>
    <message>
        <source>Cycle times, from</source>
        <translation>Temps de cycle, à partir de</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Data object</source>
        <translation>Donnée</translation>
    </message>
    <message>
        <source>Data store</source>
        <translation>Stockage</translation>
    </message>
    <message>
        <source>Data was changed</source>
        <translation>Des données ont été modifiées</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Bases de données</translation>
    </message>
    <message>
        <source>Databases and services.</source>
        <translation>Bases de données et services.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Ordre des dates</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Jour d’abord</translation>
    </message>
    <message>
        <source>Day first: 31/01/2030</source>
        <translation>Jour d’abord&#xa0;: 31/01/2030</translation>
    </message>
    <message>
        <source>De&amp;fault flow</source>
        <translation>&amp;Flux par défaut</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Déboguer</translation>
    </message>
    <message>
        <source>Debug rows of a CS&amp;V file…</source>
        <translation>Déboguer &amp;les lignes d’un fichier CSV…</translation>
    </message>
    <message>
        <source>Debug starts from: %1</source>
        <translation>Le débogage part de&#xa0;: %1</translation>
    </message>
    <message>
        <source>Debug t&amp;yped records…</source>
        <translation>Débo&amp;guer des enregistrements saisis…</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Virgule décimale</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Séparateur décimal</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Point décimal</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Décimales</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Default flow</source>
        <translation>Flux par défaut</translation>
    </message>
    <message>
        <source>Default flow from %1 to %2</source>
        <translation>Flux par défaut de %1 vers %2</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Définition</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete (Del)</source>
        <translation>Supprimer (Suppr)</translation>
    </message>
    <message>
        <source>Delete a version</source>
        <translation>Supprimer une version</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>Supprimer les colonnes</translation>
    </message>
    <message>
        <source>Delete flow</source>
        <translation>Supprimer le flux</translation>
    </message>
    <message>
        <source>Delete lookup</source>
        <translation>Supprimer la recherche</translation>
    </message>
    <message>
        <source>Delete output</source>
        <translation>Supprimer la sortie</translation>
    </message>
    <message>
        <source>Delete profile</source>
        <translation>Supprimer le profil</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>Supprimer les lignes</translation>
    </message>
    <message>
        <source>Delete scenario</source>
        <translation>Supprimer le scénario</translation>
    </message>
    <message>
        <source>Delete the scenario</source>
        <translation>Supprimer le scénario</translation>
    </message>
    <message>
        <source>Delete them and change</source>
        <translation>Les supprimer et changer</translation>
    </message>
    <message>
        <source>Delete workflow</source>
        <translation>Supprimer le workflow</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Describe this rule</source>
        <translation>Décrivez cette règle</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>what branches wrote to a field</comment>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Écarter %1</translation>
    </message>
    <message>
        <source>Discards what its node is doing.</source>
        <translation>Abandonne ce que fait son nœud.</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>Répartir</translation>
    </message>
    <message>
        <source>Distribute &amp;horizontally</source>
        <translation>Répartir &amp;horizontalement</translation>
    </message>
    <message>
        <source>Distribute &amp;vertically</source>
        <translation>Répartir &amp;verticalement</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message numerus="yes">
        <source>Done to %n processes.</source>
        <translation>
            <numerusform>Fait pour %n processus.</numerusform>
            <numerusform>Fait pour %n processus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done. Of the records that moved: %1.</source>
        <translation>C’est fait. Parmi les enregistrements qui ont avancé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Done: %1. Not done: %2.</source>
        <translation>Fait&#xa0;: %1. Non fait&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Drag a shape here from the palette, or press Tab.</source>
        <translation>Faites glisser ici une forme de la palette, ou appuyez sur Tab.</translation>
    </message>
    <message>
        <source>Drag from the gateway&apos;s output 12, on its right side, onto “%1”.</source>
        <translation>Faites glisser la sortie 12, à droite de la passerelle, jusqu’à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Drag right or down to make space, and left or up to take it away.</source>
        <translation>Faites glisser vers la droite ou le bas pour faire de la place, vers la gauche ou le haut pour en retirer.</translation>
    </message>
    <message>
        <source>Drag to reorder</source>
        <translation>Faites glisser pour réordonner</translation>
    </message>
    <message>
        <source>Draw a flow from a table to this gateway.</source>
        <translation>Tracez un flux d’une table vers cette passerelle.</translation>
    </message>
    <message>
        <source>Draw a workflow, route records through it, and watch each step.</source>
        <translation>Dessinez un workflow, faites-y passer des enregistrements, et suivez chaque étape.</translation>
    </message>
    <message>
        <source>Draw the workflow here. Drag nodes in from the palette, or select a node and press Tab to add the next one.</source>
        <translation>Dessinez le workflow ici. Faites glisser des nœuds depuis la palette, ou sélectionnez un nœud et appuyez sur Tab pour ajouter le suivant.</translation>
    </message>
    <message>
        <source>Draw, check and debug workflows.</source>
        <translation>Dessiner, vérifier et déboguer des workflows.</translation>
    </message>
    <message>
        <source>Draw, check, debug and run workflows.

Free software under the MIT licence. Built with Qt %1 and Bootstrap Icons.</source>
        <translation>Dessiner, vérifier, déboguer et exécuter des workflows.

Logiciel libre sous licence MIT. Réalisé avec Qt %1 et Bootstrap Icons. La traduction est l’œuvre d’un modèle de langage.</translation>
    </message>
    <message>
        <source>Drawing the picture…</source>
        <translation>Dessin de l’image…</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>Pilote</translation>
    </message>
    <message>
        <source>Driving input</source>
        <translation>Entrée pilote</translation>
    </message>
    <message>
        <source>Dropped at</source>
        <translation>Écartés à</translation>
    </message>
    <message>
        <source>Dropped the record: every branch was lost</source>
        <translation>Enregistrement écarté&#xa0;: toutes les branches sont perdues</translation>
    </message>
    <message>
        <source>Dropped the record: no output is true</source>
        <translation>Enregistrement écarté&#xa0;: aucune sortie n’est vraie</translation>
    </message>
    <message>
        <source>Dropped the record: no true output has a flow</source>
        <translation>Enregistrement écarté&#xa0;: aucune sortie vraie n’a de flux</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>E&amp;xtract to sub-workflow…</source>
        <translation>&amp;Extraire en sous-workflow…</translation>
    </message>
    <message>
        <source>Each is fed by a flow from a table.</source>
        <translation>Chacune est alimentée par un flux venant d’une table.</translation>
    </message>
    <message>
        <source>Each item of “%1” has variables or a mapping of its own, which needs a connector.</source>
        <translation>Chaque élément de «&#xa0;%1&#xa0;» a ses propres variables ou correspondances, ce qui exige un connecteur.</translation>
    </message>
    <message>
        <source>Each name is used once.</source>
        <translation>Chaque nom ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>Each of its rows must be a map from columns to values.</source>
        <translation>Chaque ligne doit être un objet qui associe des valeurs aux colonnes.</translation>
    </message>
    <message>
        <source>Each pause is so many times the last.</source>
        <translation>Chaque pause vaut la précédente multipliée par ce facteur.</translation>
    </message>
    <message>
        <source>Each port is named after the node that it connects to. These are right, so go on.</source>
        <translation>Chaque port porte le nom du nœud auquel il est relié. Ils sont corrects&#xa0;; continuez.</translation>
    </message>
    <message>
        <source>Each record once</source>
        <translation>Chacun une fois</translation>
    </message>
    <message>
        <source>Each record starts a process, and its jobs are really done. Processes that wait or fail stay in the Queue manager.</source>
        <translation>Chaque enregistrement démarre un processus, dont les jobs sont réellement exécutés. Les processus en attente ou en échec restent dans le gestionnaire de file.</translation>
    </message>
    <message>
        <source>Each round of the loop through &apos;%1&apos; leaves another token behind, and only the data limits how many.</source>
        <translation>Chaque tour de la boucle passant par «&#xa0;%1&#xa0;» laisse un jeton de plus, et seules les données en limitent le nombre.</translation>
    </message>
    <message>
        <source>Each round of the loop through &apos;%1&apos; leaves another token behind, without end.</source>
        <translation>Chaque tour de la boucle passant par «&#xa0;%1&#xa0;» laisse un jeton de plus, sans fin.</translation>
    </message>
    <message>
        <source>Each row starts a process. To start only some, select them by their numbers.</source>
        <translation>Chaque ligne démarre un processus. Pour n’en démarrer que certaines, sélectionnez-les par leur numéro.</translation>
    </message>
    <message>
        <source>Each step of the run is listed here. Click one to go back to it.</source>
        <translation>Chaque étape de l’exécution figure ici. Cliquez sur l’une d’elles pour y revenir.</translation>
    </message>
    <message>
        <source>Each token that is under way is listed here, with what it waits for.</source>
        <translation>Chaque jeton en cours figure ici, avec ce qu’il attend.</translation>
    </message>
    <message>
        <source>Each token that you send is listed here, with what every rule made of it.</source>
        <translation>Chaque jeton que vous envoyez figure ici, avec ce que chaque règle en a fait.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Edit for all of them</source>
        <translation>Modifier pour toutes</translation>
    </message>
    <message>
        <source>Edit scenario</source>
        <translation>Modifier le scénario</translation>
    </message>
    <message>
        <source>Edit the scenario</source>
        <translation>Modifier le scénario</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Les éléments sont imbriqués sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>Empty is true.</source>
        <translation>Vide vaut vrai.</translation>
    </message>
    <message>
        <source>Empty is true: it takes every record</source>
        <translation>Vide vaut vrai&#xa0;: elle prend tout</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Chiffrement</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>End event</source>
        <translation>Événement de fin</translation>
    </message>
    <message>
        <source>End for good</source>
        <translation>Terminer définitivement</translation>
    </message>
    <message>
        <source>End processes, and the jobs that they are running</source>
        <translation>Mettre fin à des processus, et aux jobs qu’ils exécutent</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Ended at %1</source>
        <translation>Terminé à %1</translation>
    </message>
    <message>
        <source>Ended at “%1”</source>
        <translation>Terminé à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Ended ones too</source>
        <translation>Terminés aussi</translation>
    </message>
    <message>
        <source>Ends the token. It can also raise an error, or stop all else.</source>
        <translation>Termine le jeton. Peut aussi lever une erreur, ou arrêter tout le reste.</translation>
    </message>
    <message>
        <source>Enters by</source>
        <translation>Entre par</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Error file</source>
        <translation>Fichier d’erreurs</translation>
    </message>
    <message>
        <source>Error handling</source>
        <translation>Gestion des erreurs</translation>
    </message>
    <message>
        <source>Error rows</source>
        <translation>Lignes en erreur</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>Escalade</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Event-based gateway</source>
        <translation>Passerelle événementielle</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Tous les</translation>
    </message>
    <message>
        <source>Every node is configured. This is what the checker finds.</source>
        <translation>Tous les nœuds sont configurés. Voici ce que trouve la vérification.</translation>
    </message>
    <message>
        <source>Every node must see it at the same path.</source>
        <translation>Chaque nœud de calcul doit le voir au même chemin.</translation>
    </message>
    <message>
        <source>Every path checked</source>
        <translation>Tous les chemins vérifiés</translation>
    </message>
    <message>
        <source>Every path from &apos;%1&apos; leads back into it, ever deeper, so the run never ends.</source>
        <translation>Tout chemin partant de «&#xa0;%1&#xa0;» y ramène, toujours plus profond&#xa0;: l’exécution ne finit jamais.</translation>
    </message>
    <message>
        <source>Every step can be taken back, exactly. F1 explains whatever is selected, and the File menu has more examples.</source>
        <translation>Chaque étape peut être défaite, à l’identique. F1 explique ce qui est sélectionné, et le menu Fichier propose d’autres exemples.</translation>
    </message>
    <message>
        <source>Every token goes to every output.</source>
        <translation>Chaque jeton va vers toutes les sorties.</translation>
    </message>
    <message>
        <source>Every token has a way out, and every rule can be reached.</source>
        <translation>Chaque jeton a une issue, et chaque règle est atteignable.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Exclut</translation>
    </message>
    <message>
        <source>Exclusive</source>
        <translation>Exclusive</translation>
    </message>
    <message>
        <source>Exclusive gateway</source>
        <translation>Passerelle exclusive</translation>
    </message>
    <message>
        <source>Exclusive split</source>
        <translation>Division exclusive</translation>
    </message>
    <message>
        <source>Existing profile</source>
        <translation>Profil existant</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Déplier</translation>
    </message>
    <message>
        <source>Expect what happens</source>
        <translation>Reprendre le résultat obtenu</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>Résultat attendu</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Il fallait %1, mais il y a %2.</translation>
    </message>
    <message>
        <source>Expected %1, but found &apos;%2&apos;.</source>
        <translation>Il fallait %1, mais il y a «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>Export the results of run %1</source>
        <translation>Exporter les résultats de l’exécution %1</translation>
    </message>
    <message>
        <source>Export the results of run %1…</source>
        <translation>Exporter les résultats de l’exécution %1…</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expression</translation>
    </message>
    <message>
        <source>Expression gateway</source>
        <translation>Passerelle à expressions</translation>
    </message>
    <message>
        <source>Expression of %1</source>
        <translation>Expression de %1</translation>
    </message>
    <message>
        <source>Expressions have done the work of more than %1 steps without a rest.</source>
        <translation>Les expressions ont fait le travail de plus de %1 étapes sans pause.</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extraire</translation>
    </message>
    <message>
        <source>Extract to sub-workflow</source>
        <translation>Extraire en sous-workflow</translation>
    </message>
    <message>
        <source>FAIL  %1</source>
        <translation>ÉCHEC %1</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Facteur</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Échouer</translation>
    </message>
    <message>
        <source>Fail here if inactive</source>
        <translation>Échouer ici si inactif</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>En échec</translation>
    </message>
    <message>
        <source>Failed at %1</source>
        <translation>En échec à %1</translation>
    </message>
    <message>
        <source>Failed with %1: %2</source>
        <translation>Échec avec %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Failed: %1. Stuck: %2. Still waiting: %3. %4</source>
        <translation>En échec&#xa0;: %1. Bloqués&#xa0;: %2. Encore en attente&#xa0;: %3. %4</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Échoue</translation>
    </message>
    <message>
        <source>Fails the node.</source>
        <translation>Fait échouer le nœud.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Field %1</source>
        <translation>Champ %1</translation>
    </message>
    <message>
        <source>Field &apos;%1&apos;: %2</source>
        <translation>Champ «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Field or $variable</source>
        <translation>Champ, $variable</translation>
    </message>
    <message>
        <source>Field to test</source>
        <translation>Champ à tester</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>Fields and more…</source>
        <translation>Champs et plus…</translation>
    </message>
    <message>
        <source>Fields that come with it, as JSON</source>
        <translation>Les champs qui l’accompagnent, en JSON</translation>
    </message>
    <message>
        <source>Fields that it may also have.</source>
        <translation>Les champs qu’elle peut avoir en plus.</translation>
    </message>
    <message>
        <source>Fields to change first, as JSON</source>
        <translation>Les champs à modifier d’abord, en JSON</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Fill colour</source>
        <translation>Couleur de fond</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Filter by record and node</source>
        <translation>Filtrer par enregistrement et par nœud</translation>
    </message>
    <message>
        <source>Find &amp;usages and rename…</source>
        <translation>Chercher les utilisations et &amp;renommer…</translation>
    </message>
    <message>
        <source>Find a command or node</source>
        <translation>Chercher une commande ou un nœud</translation>
    </message>
    <message>
        <source>Find cycle times, waits and workload</source>
        <translation>Calculer les temps de cycle, les attentes et la charge</translation>
    </message>
    <message>
        <source>Find usages (Alt+F7)</source>
        <translation>Chercher les utilisations (Alt+F7)</translation>
    </message>
    <message>
        <source>Find usages and rename</source>
        <translation>Chercher les utilisations et renommer</translation>
    </message>
    <message>
        <source>Find usages…</source>
        <translation>Chercher les utilisations…</translation>
    </message>
    <message>
        <source>Find what is wrong with a project</source>
        <translation>Trouver ce qui ne va pas dans un projet</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Finish interrupted runs, and fire the timers that are due</source>
        <translation>Terminer les exécutions interrompues, et déclencher les minuteurs échus</translation>
    </message>
    <message>
        <source>Finish the job</source>
        <translation>Terminer le job</translation>
    </message>
    <message>
        <source>Finish the runs that were interrupted, and fire the timers that are due</source>
        <translation>Terminer les exécutions interrompues, et déclencher les minuteurs échus</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Finished in order</source>
        <translation>Terminés dans l’ordre</translation>
    </message>
    <message>
        <source>Fire an event</source>
        <translation>Déclencher un événement</translation>
    </message>
    <message>
        <source>Fire every rule that matches.</source>
        <translation>Déclencher toutes les règles qui correspondent.</translation>
    </message>
    <message>
        <source>Fire timers as they come due</source>
        <translation>Déclencher les minuteurs à leur échéance</translation>
    </message>
    <message numerus="yes">
        <source>Fired, joining %n tokens</source>
        <translation>
            <numerusform>Déclenché, %n jeton réuni</numerusform>
            <numerusform>Déclenché, %n jetons réunis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fired, merging %n branches</source>
        <translation>
            <numerusform>Déclenché, %n branche fusionnée</numerusform>
            <numerusform>Déclenché, %n branches fusionnées</numerusform>
        </translation>
    </message>
    <message>
        <source>Fires as this comes true.</source>
        <translation>Se déclenche quand ceci devient vrai.</translation>
    </message>
    <message>
        <source>Firing timers as they come due. Ctrl+C stops.</source>
        <translation>Les minuteurs sont déclenchés à leur échéance. Ctrl+C arrête.</translation>
    </message>
    <message>
        <source>First branch wins</source>
        <translation>La première branche l’emporte</translation>
    </message>
    <message>
        <source>First matching</source>
        <translation>La première</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Premières lignes</translation>
    </message>
    <message>
        <source>First start event</source>
        <translation>Premier début</translation>
    </message>
    <message>
        <source>First write these fields, if any:</source>
        <translation>Écrire d’abord ces champs, le cas échéant&#xa0;:</translation>
    </message>
    <message>
        <source>Fits the wiring</source>
        <translation>Convient ici</translation>
    </message>
    <message>
        <source>Five short steps: add a gateway, configure it, and debug it.</source>
        <translation>Cinq courtes étapes&#xa0;: ajouter une passerelle, la configurer et la déboguer.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flux</translation>
    </message>
    <message>
        <source>Flow from %1 to %2</source>
        <translation>Flux de %1 vers %2</translation>
    </message>
    <message>
        <source>Flows enter the selection at both “%1” and “%2”. A sub-workflow has one way in.</source>
        <translation>Des flux entrent dans la sélection à «&#xa0;%1&#xa0;» et à «&#xa0;%2&#xa0;». Un sous-workflow n’a qu’une entrée.</translation>
    </message>
    <message>
        <source>Flows leave by it.</source>
        <translation>Les flux en partent.</translation>
    </message>
    <message>
        <source>Flows leave the selection for both “%1” and “%2”. A sub-workflow has one way out.</source>
        <translation>Des flux quittent la sélection vers «&#xa0;%1&#xa0;» et vers «&#xa0;%2&#xa0;». Un sous-workflow n’a qu’une sortie.</translation>
    </message>
    <message>
        <source>Fo&amp;rce its next visit…</source>
        <translation>&amp;Forcer sa prochaine visite…</translation>
    </message>
    <message>
        <source>Fold or unfold this panel</source>
        <translation>Replier ou déplier ce panneau</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>&amp;Comme le système</translation>
    </message>
    <message>
        <source>Follow: step only this record or call</source>
        <translation>Suivre&#xa0;: n’avancer que cet enregistrement ou cet appel</translation>
    </message>
    <message>
        <source>For Slurm, the path of sluice on the nodes. For Spark, that of spark-submit.</source>
        <translation>Pour Slurm, le chemin de sluice sur les nœuds de calcul. Pour Spark, celui de spark-submit.</translation>
    </message>
    <message>
        <source>For a CSV file that does not show it</source>
        <translation>Pour un fichier CSV qui ne le laisse pas voir</translation>
    </message>
    <message>
        <source>For a gateway: the id of the next node</source>
        <translation>Pour une passerelle&#xa0;: l’identifiant du nœud suivant</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Pour chaque</translation>
    </message>
    <message>
        <source>For process</source>
        <translation>Pour le processus</translation>
    </message>
    <message>
        <source>For random numbers; by default 1</source>
        <translation>Pour les nombres aléatoires&#xa0;; par défaut 1</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Forcer</translation>
    </message>
    <message>
        <source>Force “%1”</source>
        <translation>Forcer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Forced exits</source>
        <translation>Sorties forcées</translation>
    </message>
    <message>
        <source>Forget the processes that have ended</source>
        <translation>Oublier les processus terminés</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulaire</translation>
    </message>
    <message>
        <source>Form %1</source>
        <translation>Formulaire %1</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>From &apos;%1&apos;</source>
        <translation>De «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>From 0 to 1. It decides in a simulation that has no data.</source>
        <translation>De 0 à 1. Elle décide dans une simulation sans données.</translation>
    </message>
    <message>
        <source>From a CSV or JSON file…</source>
        <translation>D’un fichier CSV ou JSON…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>D’un fichier…</translation>
    </message>
    <message>
        <source>From an existing profile</source>
        <translation>D’un profil existant</translation>
    </message>
    <message>
        <source>From hit</source>
        <translation>Dès le passage</translation>
    </message>
    <message>
        <source>From hit %1</source>
        <translation>Dès le passage %1</translation>
    </message>
    <message>
        <source>From pasted JSON</source>
        <translation>D’un JSON collé</translation>
    </message>
    <message>
        <source>From the record.</source>
        <translation>À partir de l’enregistrement.</translation>
    </message>
    <message>
        <source>From the source row.</source>
        <translation>À partir de la ligne source.</translation>
    </message>
    <message>
        <source>From the wiring, the wizard proposes an exclusive split on the field “%1”. Keep it, and go on.</source>
        <translation>D’après les flux, l’assistant propose une division exclusive sur le champ «&#xa0;%1&#xa0;». Gardez-la, et continuez.</translation>
    </message>
    <message>
        <source>Further faults of the BPMN file: %1. “sluice convert” lists them all.</source>
        <translation>Autres défauts du fichier BPMN&#xa0;: %1. «&#xa0;sluice convert&#xa0;» les liste tous.</translation>
    </message>
    <message>
        <source>GET, POST, PUT…</source>
        <translation>GET, POST, PUT…</translation>
    </message>
    <message>
        <source>Gateway last changed: %1</source>
        <translation>Dernière modification de la passerelle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Gateway profile</source>
        <translation>Profil de passerelle</translation>
    </message>
    <message>
        <source>Gateways</source>
        <translation>Passerelles</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>Générique</translation>
    </message>
    <message>
        <source>Generic gateway</source>
        <translation>Passerelle générique</translation>
    </message>
    <message>
        <source>Give a team&apos;s size as TEAM=N, not as &apos;%1&apos;.</source>
        <translation>Indiquez la taille d’une équipe sous la forme ÉQUIPE=N, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Give either a file or a connection.</source>
        <translation>Indiquez soit un fichier, soit une connexion.</translation>
    </message>
    <message>
        <source>Give it a name first. Until then, routing rules call its form by this id.</source>
        <translation>Donnez-lui d’abord un nom. D’ici là, les règles de routage désignent son formulaire par cet identifiant.</translation>
    </message>
    <message>
        <source>Give it a second way out</source>
        <translation>Lui donner une seconde issue</translation>
    </message>
    <message>
        <source>Give tasks a duration, and manual tasks a team and a sample answer. The clock is virtual, and no job runs.</source>
        <translation>Donnez une durée aux tâches, ainsi qu’une équipe et une réponse d’exemple aux tâches manuelles. L’horloge est virtuelle, et aucun job ne s’exécute.</translation>
    </message>
    <message>
        <source>Give them types…</source>
        <translation>Définir leurs types…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Give up run %1</source>
        <translation>Abandonner l’exécution %1</translation>
    </message>
    <message>
        <source>Give up run %1…</source>
        <translation>Abandonner l’exécution %1…</translation>
    </message>
    <message>
        <source>Gives BPMN&apos;s loopCounter and nrOf… fields to each item.</source>
        <translation>Donne les champs BPMN loopCounter et nrOf… à chaque élément.</translation>
    </message>
    <message>
        <source>Gives each branch its own copy of the record, and merges what they wrote.</source>
        <translation>Donne à chaque branche sa copie de l’enregistrement, puis fusionne ce qu’elles ont écrit.</translation>
    </message>
    <message>
        <source>Gives each branch its own copy of the record.</source>
        <translation>Donne à chaque branche sa copie de l’enregistrement.</translation>
    </message>
    <message>
        <source>Gives the base URL and the credentials.</source>
        <translation>Fournit l’URL de base et les identifiants.</translation>
    </message>
    <message>
        <source>Go all ways</source>
        <translation>Prendre tous les chemins</translation>
    </message>
    <message>
        <source>Go on although the input file has been saved again</source>
        <translation>Reprendre bien que le fichier d’entrée ait été réenregistré</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Continuer sans elle</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Aller à %1</translation>
    </message>
    <message>
        <source>Go to step %L1</source>
        <translation>Aller à l’étape %L1</translation>
    </message>
    <message>
        <source>Go to the cause</source>
        <translation>Aller à la cause</translation>
    </message>
    <message>
        <source>Go to the drop</source>
        <translation>Aller à cette étape</translation>
    </message>
    <message>
        <source>Go to the step that last wrote this value</source>
        <translation>Aller à la dernière étape qui a écrit cette valeur</translation>
    </message>
    <message>
        <source>Goes on as long as this holds.</source>
        <translation>Continue tant que ceci est vrai.</translation>
    </message>
    <message>
        <source>Grey is the run before.</source>
        <translation>En gris, l’exécution précédente.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Guided &amp;tour</source>
        <translation>&amp;Visite guidée</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>HTTP service</source>
        <translation>Service HTTP</translation>
    </message>
    <message>
        <source>HTTP task</source>
        <translation>Tâche HTTP</translation>
    </message>
    <message>
        <source>Hadoop</source>
        <translation>Hadoop</translation>
    </message>
    <message>
        <source>Hadoop reports no row counts.</source>
        <translation>Hadoop ne donne aucun nombre de lignes.</translation>
    </message>
    <message>
        <source>Has Slurm run %1, with %2</source>
        <translation>Fait exécuter %1 par Slurm, avec %2</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>En-têtes</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>Masquer ce message</translation>
    </message>
    <message>
        <source>Histogram of cycle times</source>
        <translation>Histogramme des temps de cycle</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>History:</source>
        <translation>Historique&#xa0;:</translation>
    </message>
    <message>
        <source>Holds nodes that share boundary events, and leaves when all inside has ended.</source>
        <translation>Regroupe des nœuds qui partagent des événements de bordure, et se termine quand tout y est fini.</translation>
    </message>
    <message>
        <source>Holds the routing rules.</source>
        <translation>Contient les règles de routage.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>How many cores route records; by default 1</source>
        <translation>Le nombre de cœurs qui acheminent les enregistrements&#xa0;; par défaut 1</translation>
    </message>
    <message>
        <source>How many jobs may run at once; by default 8</source>
        <translation>Le nombre de jobs simultanés&#xa0;; par défaut 8</translation>
    </message>
    <message>
        <source>How many work at once.</source>
        <translation>Combien travaillent à la fois.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Id or text</source>
        <translation>Identifiant ou texte</translation>
    </message>
    <message>
        <source>If no other is</source>
        <translation>À défaut d’un autre</translation>
    </message>
    <message>
        <source>If this run is interrupted, it cannot be resumed. %1</source>
        <translation>Si cette exécution est interrompue, elle ne pourra pas reprendre. %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import JSON…</source>
        <translation>Importer du JSON…</translation>
    </message>
    <message>
        <source>Import routing rules</source>
        <translation>Importer des règles de routage</translation>
    </message>
    <message>
        <source>In %1, read-only</source>
        <translation>Dans %1, en lecture seule</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, %2 is never taken, since %3 comes first and takes its data.</source>
        <translation>Dans «&#xa0;%1&#xa0;», %2 ne sert jamais, car %3 passe avant et prend ses données.</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, %2 is never taken, since no data fits it.</source>
        <translation>Dans «&#xa0;%1&#xa0;», %2 ne sert jamais, car aucune donnée n’y correspond.</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, the default flow is never taken, since another always is.</source>
        <translation>Dans «&#xa0;%1&#xa0;», le flux par défaut n’est jamais pris, car un autre l’est toujours.</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, the output &apos;%2&apos; reads $%3, which only the later output &apos;%4&apos; assigns.</source>
        <translation>Dans «&#xa0;%1&#xa0;», la sortie «&#xa0;%2&#xa0;» lit $%3, que seule la sortie ultérieure «&#xa0;%4&#xa0;» affecte.</translation>
    </message>
    <message>
        <source>In a triggered scope: discards all else around that scope.</source>
        <translation>Dans un bloc déclenché&#xa0;: abandonne tout le reste autour de ce bloc.</translation>
    </message>
    <message>
        <source>In results</source>
        <translation>Dans les résultats</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>En séquence</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message>
        <source>In the groups</source>
        <translation>Dans les groupes</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>Dans le projet</translation>
    </message>
    <message>
        <source>In the target.</source>
        <translation>Dans la cible.</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>Dans ce projet</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>Inactif</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Incident</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Incidents</translation>
    </message>
    <message>
        <source>Inclusive</source>
        <translation>Inclusive</translation>
    </message>
    <message>
        <source>Inclusive gateway</source>
        <translation>Passerelle inclusive</translation>
    </message>
    <message>
        <source>Inclusive split</source>
        <translation>Division inclusive</translation>
    </message>
    <message>
        <source>Inline sub-workflow</source>
        <translation>Intégrer le sous-workflow</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Input %1 of %2</source>
        <translation>Entrée %1 de %2</translation>
    </message>
    <message>
        <source>Input %2, from &apos;%1&apos;</source>
        <translation>Entrée %2, de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Input connection points</source>
        <translation>Points d’entrée</translation>
    </message>
    <message>
        <source>Input file</source>
        <translation>Fichier d’entrée</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Inputs are 1 to 5, and outputs 11 to 15. Rules call them after the nodes that they connect to.</source>
        <translation>Les entrées vont de 1 à 5, les sorties de 11 à 15. Les règles les nomment d’après les nœuds auxquels elles sont reliées.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insérer</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Dans</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Interrupted runs: %L1</source>
        <translation>Exécutions interrompues&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Interrupting</source>
        <translation>Interruptif</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Entrer</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Invalide</translation>
    </message>
    <message>
        <source>It calls no workflow yet.</source>
        <translation>Le connecteur n’appelle encore aucun workflow.</translation>
    </message>
    <message>
        <source>It can run for each item, or in a loop, but not both.</source>
        <translation>Le nœud peut s’exécuter pour chaque élément ou en boucle, mais pas les deux.</translation>
    </message>
    <message>
        <source>It can run, but some runs cannot finish.</source>
        <translation>Il peut s’exécuter, mais certaines exécutions ne peuvent pas aboutir.</translation>
    </message>
    <message>
        <source>It can run. The check was cut short, so faults may remain.</source>
        <translation>Il peut s’exécuter. La vérification a été écourtée&#xa0;; il peut donc rester des défauts.</translation>
    </message>
    <message>
        <source>It cannot be locked.</source>
        <translation>Impossible de verrouiller le fichier.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>Impossible d’ouvrir le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It cannot go on</source>
        <translation>Impossible de continuer</translation>
    </message>
    <message>
        <source>It cannot run yet.</source>
        <translation>Il ne peut pas encore s’exécuter.</translation>
    </message>
    <message>
        <source>It could not be done to %L1 of them. The first: %2</source>
        <translation>Cela n’a pas été possible pour %L1 d’entre eux. Le premier&#xa0;: %2</translation>
    </message>
    <message>
        <source>It declares an entity, and Sluice reads none.</source>
        <translation>Le fichier déclare une entité, or Sluice n’en lit aucune.</translation>
    </message>
    <message>
        <source>It does not say how often it repeats in a way that Sluice can read, so it runs once.</source>
        <translation>Sluice ne sait pas lire combien de fois ce nœud se répète&#xa0;; il s’exécute donc une fois.</translation>
    </message>
    <message>
        <source>It does not wait for a person.</source>
        <translation>Il n’attend pas de personne.</translation>
    </message>
    <message>
        <source>It fires while this is busy.</source>
        <translation>Il se déclenche pendant l’activité de ce nœud.</translation>
    </message>
    <message>
        <source>It has changed since run %1 began. If its rows are still the same, and in the same order, resume with --accept-changed-input.</source>
        <translation>Le fichier a changé depuis le début de l’exécution %1. Si ses lignes sont les mêmes, dans le même ordre, reprenez avec --accept-changed-input.</translation>
    </message>
    <message>
        <source>It has changed since run %1 wrote it. Choose another file.</source>
        <translation>Il a changé depuis que l’exécution %1 l’a écrit. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>It has ended already.</source>
        <translation>Il est déjà terminé.</translation>
    </message>
    <message>
        <source>It has more than %1 tags, attributes or lines.</source>
        <translation>Il a plus de %1 balises, attributs ou lignes.</translation>
    </message>
    <message>
        <source>It has more than one default flow.</source>
        <translation>Il y a plus d’un flux par défaut.</translation>
    </message>
    <message>
        <source>It has no flows, and runs when its start event happens.</source>
        <translation>Il n’a pas de flux, et s’exécute quand son événement de début se produit.</translation>
    </message>
    <message>
        <source>It has no input %1.</source>
        <translation>Le nœud n’a pas d’entrée %1.</translation>
    </message>
    <message>
        <source>It has no lookup %1.</source>
        <translation>La passerelle n’a pas de recherche %1.</translation>
    </message>
    <message>
        <source>It has no output %1.</source>
        <translation>Le nœud n’a pas de sortie %1.</translation>
    </message>
    <message>
        <source>It has no profile yet.</source>
        <translation>La passerelle n’a pas encore de profil.</translation>
    </message>
    <message>
        <source>It has no such incident.</source>
        <translation>Il n’a pas un tel incident.</translation>
    </message>
    <message>
        <source>It has no time or condition that Sluice can read. It fires when you send it &apos;%1&apos;.</source>
        <translation>L’événement n’a ni heure ni condition que Sluice sache lire. Il se déclenche quand vous lui envoyez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It has no workflow “%1”.</source>
        <translation>Le projet n’a pas de workflow «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It has no workflow.</source>
        <translation>Le projet n’a pas de workflow.</translation>
    </message>
    <message>
        <source>It has the ports %1 to %2 on that side, not %3.</source>
        <translation>De ce côté, les ports vont de %1 à %2&#xa0;; il n’y a pas de %3.</translation>
    </message>
    <message>
        <source>It holds more than %1 values.</source>
        <translation>Il contient plus de %1 valeurs.</translation>
    </message>
    <message>
        <source>It holds no such run.</source>
        <translation>Il ne contient aucune exécution de ce genre.</translation>
    </message>
    <message>
        <source>It is UTF-16 text. Save it as UTF-8.</source>
        <translation>Ce texte est en UTF-16. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Le fichier dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>L’expression est trop imbriquée.</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>Ce n’est pas un fichier.</translation>
    </message>
    <message>
        <source>It is not well-formed XML: %1</source>
        <translation>Ce XML est mal formé&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Le fichier est en lecture seule.</translation>
    </message>
    <message>
        <source>It is ready to run, with warnings.</source>
        <translation>Il est prêt, avec des avertissements.</translation>
    </message>
    <message>
        <source>It is ready to run: the checker finds nothing.</source>
        <translation>Il est prêt&#xa0;: la vérification ne trouve rien.</translation>
    </message>
    <message>
        <source>It is sent as JSON.</source>
        <translation>Il est envoyé en JSON.</translation>
    </message>
    <message>
        <source>It keeps the records, all that you did, and the mocks. As a test, it expects what happens now.</source>
        <translation>Il garde les enregistrements, toutes vos actions et les bouchons. Comme test, il attend ce qui se passe maintenant.</translation>
    </message>
    <message>
        <source>It leaves by %1.</source>
        <translation>Il sort par %1.</translation>
    </message>
    <message>
        <source>It must be of the same kind as the run&apos;s output, %1.</source>
        <translation>Il doit être du même type que la sortie de l’exécution, %1.</translation>
    </message>
    <message>
        <source>It needs a condition.</source>
        <translation>Il faut une condition.</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Il faut un nom.</translation>
    </message>
    <message>
        <source>It passes.</source>
        <translation>Il réussit.</translation>
    </message>
    <message>
        <source>It ran away at &apos;%1&apos;. %2 That is too much to keep, so a restart begins the record again, with all its jobs.</source>
        <translation>Il s’est emballé à «&#xa0;%1&#xa0;». %2 C’est trop pour être conservé&#xa0;: une relance reprend donc l’enregistrement au début, avec tous ses jobs.</translation>
    </message>
    <message>
        <source>It ran away, and was put back to its start</source>
        <translation>Il s’est emballé et a été ramené à son début</translation>
    </message>
    <message>
        <source>It replaces the one of this name.</source>
        <translation>Il remplace celui du même nom.</translation>
    </message>
    <message>
        <source>It runs on the grid, and Slurm&apos;s sbatch was not found.</source>
        <translation>Il s’exécute sur la grille, et le sbatch de Slurm est introuvable.</translation>
    </message>
    <message>
        <source>It should hold a list of scenarios, in square brackets.</source>
        <translation>Le fichier doit contenir une liste de scénarios, entre crochets.</translation>
    </message>
    <message>
        <source>It stands at %1. No timer is set.</source>
        <translation>Elle indique %1. Aucun minuteur n’est armé.</translation>
    </message>
    <message>
        <source>It stands at %1. The next timer, of “%2”, is due in %3.</source>
        <translation>Elle indique %1. Le prochain minuteur, celui de «&#xa0;%2&#xa0;», échoit dans %3.</translation>
    </message>
    <message>
        <source>It took %1 s.</source>
        <translation>Cela a pris %1 s.</translation>
    </message>
    <message>
        <source>It waits at input %1 for the other tokens.</source>
        <translation>Il attend les autres jetons à l’entrée %1.</translation>
    </message>
    <message>
        <source>It waits at several nodes. Name one of: %1.</source>
        <translation>Il attend à plusieurs nœuds. Indiquez l’un de ceux-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>L’opération a été annulée.</translation>
    </message>
    <message>
        <source>It was forced, whatever its conditions say</source>
        <translation>Le chemin a été forcé, quoi que disent les conditions</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>L’exécution a été arrêtée.</translation>
    </message>
    <message>
        <source>It wrote no log. Can every node write to %1?</source>
        <translation>Il n’a écrit aucun journal. Tous les nœuds de calcul peuvent-ils écrire dans %1&#xa0;?</translation>
    </message>
    <message>
        <source>Item field</source>
        <translation>Champ de l’élément</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Its Join lies in another scope.</source>
        <translation>Son Join se trouve dans un autre bloc.</translation>
    </message>
    <message>
        <source>Its data mapping</source>
        <translation>Sa correspondance de données</translation>
    </message>
    <message>
        <source>Its driving input is &apos;%1&apos;, not %2.</source>
        <translation>Son entrée pilote est «&#xa0;%1&#xa0;», et non %2.</translation>
    </message>
    <message>
        <source>Its ends</source>
        <translation>Ses extrémités</translation>
    </message>
    <message>
        <source>Its entry number</source>
        <translation>Numéro de son passage</translation>
    </message>
    <message>
        <source>Its first start event</source>
        <translation>Son premier début</translation>
    </message>
    <message>
        <source>Its flow to &apos;%1&apos; crosses the edge of a scope.</source>
        <translation>Son flux vers «&#xa0;%1&#xa0;» traverse le bord d’un bloc.</translation>
    </message>
    <message>
        <source>Its id: 17, or 3:17 for the one of run 3</source>
        <translation>Son identifiant&#xa0;: 17, ou 3:17 pour celui de l’exécution 3</translation>
    </message>
    <message>
        <source>Its id; by default the first</source>
        <translation>Son identifiant&#xa0;; par défaut le premier</translation>
    </message>
    <message>
        <source>Its job failed</source>
        <translation>Son job a échoué</translation>
    </message>
    <message>
        <source>Its job succeeded</source>
        <translation>Son job a réussi</translation>
    </message>
    <message>
        <source>Its key</source>
        <translation>Sa clé</translation>
    </message>
    <message>
        <source>Its label.</source>
        <translation>Son libellé.</translation>
    </message>
    <message>
        <source>Its name on the server.</source>
        <translation>Son nom sur le serveur.</translation>
    </message>
    <message>
        <source>Its name or path. No shell is used.</source>
        <translation>Son nom ou son chemin. Aucun shell n’est utilisé.</translation>
    </message>
    <message>
        <source>Its name, on both sides.</source>
        <translation>Son nom, des deux côtés.</translation>
    </message>
    <message>
        <source>Its name. It is added to the project&apos;s fields.</source>
        <translation>Son nom. Il est ajouté aux champs du projet.</translation>
    </message>
    <message>
        <source>Its other records are not run, its output is not written, and its processes that have not ended are cancelled. This cannot be undone.</source>
        <translation>Ses autres enregistrements ne sont pas traités, sa sortie n’est pas écrite, et ses processus non terminés sont annulés. C’est irréversible.</translation>
    </message>
    <message>
        <source>Its parent, %1, is not a scope.</source>
        <translation>Son parent, %1, n’est pas un bloc.</translation>
    </message>
    <message>
        <source>Its records have more than %1 different fields. List the columns to keep.</source>
        <translation>Ses enregistrements ont plus de %1 champs différents. Listez les colonnes à garder.</translation>
    </message>
    <message>
        <source>Its repetition</source>
        <translation>Sa répétition</translation>
    </message>
    <message>
        <source>Its sluice:keys cannot be read: %1</source>
        <translation>Impossible de lire ses sluice:keys&#xa0;: %1</translation>
    </message>
    <message>
        <source>Its text cannot be converted between %1 and UTF-8.</source>
        <translation>Impossible de convertir le texte entre %1 et UTF-8.</translation>
    </message>
    <message>
        <source>Its timer started a process</source>
        <translation>Son minuteur a démarré un processus</translation>
    </message>
    <message>
        <source>Its trigger</source>
        <translation>Son déclencheur</translation>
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
        <translation>Jobs bouchonnés</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>Jobs simultanés</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Join</translation>
    </message>
    <message>
        <source>Jumped along its link</source>
        <translation>A suivi son lien</translation>
    </message>
    <message>
        <source>Keep input on error</source>
        <translation>Garder l’entrée en cas d’erreur</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Garder les miennes</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Clé %1</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Keys and tags</source>
        <translation>Clés et étiquettes</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Couloir</translation>
    </message>
    <message>
        <source>Lane: %1</source>
        <translation>Couloir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Last branch wins</source>
        <translation>La dernière branche l’emporte</translation>
    </message>
    <message>
        <source>Laying out %1…</source>
        <translation>Mise en page de %1…</translation>
    </message>
    <message>
        <source>Leave by the first true output only.</source>
        <translation>Ne sortir que par la première sortie vraie.</translation>
    </message>
    <message>
        <source>Leave it empty to take any.</source>
        <translation>Laissez vide pour tout accepter.</translation>
    </message>
    <message>
        <source>Leave out: %1</source>
        <translation>Omettre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Leave the nodes that failed, without their work</source>
        <translation>Quitter les nœuds en échec, sans faire leur travail</translation>
    </message>
    <message>
        <source>Leave the tour</source>
        <translation>Quitter la visite</translation>
    </message>
    <message>
        <source>Leaves by</source>
        <translation>Sort par</translation>
    </message>
    <message>
        <source>Left by %1</source>
        <translation>Sorti par %1</translation>
    </message>
    <message>
        <source>Let %1 pass</source>
        <translation>Laisser passer %1</translation>
    </message>
    <message>
        <source>Let the first branch&apos;s %1 win</source>
        <translation>Garder %1 de la première branche</translation>
    </message>
    <message>
        <source>Let the last branch&apos;s %1 win</source>
        <translation>Garder %1 de la dernière branche</translation>
    </message>
    <message>
        <source>Let “%1” act on the world?</source>
        <translation>Laisser «&#xa0;%1&#xa0;» agir sur l’extérieur&#xa0;?</translation>
    </message>
    <message>
        <source>Lets them go to another machine over plain http.</source>
        <translation>Les laisse partir vers une autre machine en simple http.</translation>
    </message>
    <message>
        <source>Li&amp;mits…</source>
        <translation>&amp;Limites…</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliothèques</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>Couleur du trait</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>List the flows, rules and outputs that no scenario takes</source>
        <translation>Lister les flux, règles et sorties qu’aucun scénario ne couvre</translation>
    </message>
    <message>
        <source>List the processes, and what each waits for</source>
        <translation>Lister les processus, et ce que chacun attend</translation>
    </message>
    <message>
        <source>Listening for its start event</source>
        <translation>Guette son événement de début</translation>
    </message>
    <message>
        <source>Lists and maps may be nested at most %1 deep.</source>
        <translation>Les listes et les objets s’imbriquent sur %1 niveaux au plus.</translation>
    </message>
    <message>
        <source>Lists and maps that are made from a row have no translation.</source>
        <translation>Les listes et les objets construits à partir d’une ligne n’ont pas de traduction.</translation>
    </message>
    <message>
        <source>Lists and objects are nested more than %1 deep.</source>
        <translation>Les listes et les objets sont imbriqués sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>Lists the node under its workflow.</source>
        <translation>Liste le nœud sous son workflow.</translation>
    </message>
    <message>
        <source>Live preview</source>
        <translation>Aperçu en direct</translation>
    </message>
    <message>
        <source>Live tokens of one process.</source>
        <translation>Les jetons vivants d’un processus.</translation>
    </message>
    <message>
        <source>Load a file…</source>
        <translation>Charger un fichier…</translation>
    </message>
    <message>
        <source>Load records</source>
        <translation>Charger des enregistrements</translation>
    </message>
    <message>
        <source>Longest mean waits</source>
        <translation>Attentes moyennes les plus longues</translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Lookup table</source>
        <translation>Table de recherche</translation>
    </message>
    <message>
        <source>Lookups</source>
        <translation>Recherches</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Lost branch</source>
        <translation>Branche perdue</translation>
    </message>
    <message>
        <source>Lower numbers run first.</source>
        <translation>Les plus petits numéros passent d’abord.</translation>
    </message>
    <message>
        <source>Made to fail</source>
        <translation>Mis en échec</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>E-mails</translation>
    </message>
    <message>
        <source>Mail server</source>
        <translation>Serveur de messagerie</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Make &amp;space</source>
        <translation>&amp;Faire de la place</translation>
    </message>
    <message>
        <source>Make &apos;%1&apos; exclusive</source>
        <translation>Rendre «&#xa0;%1&#xa0;» exclusive</translation>
    </message>
    <message>
        <source>Make &apos;%1&apos; inclusive</source>
        <translation>Rendre «&#xa0;%1&#xa0;» inclusive</translation>
    </message>
    <message>
        <source>Make &apos;%1&apos; parallel</source>
        <translation>Rendre «&#xa0;%1&#xa0;» parallèle</translation>
    </message>
    <message>
        <source>Make a task fail</source>
        <translation>Faire échouer une tâche</translation>
    </message>
    <message>
        <source>Make it fail</source>
        <translation>Faire échouer</translation>
    </message>
    <message>
        <source>Make its next &amp;job fail…</source>
        <translation>Faire échouer &amp;son prochain job…</translation>
    </message>
    <message>
        <source>Make space</source>
        <translation>Faire de la place</translation>
    </message>
    <message>
        <source>Make the next job of “%1” fail</source>
        <translation>Faire échouer le prochain job de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Make “%1” fail</source>
        <translation>Faire échouer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuelle</translation>
    </message>
    <message>
        <source>Manual</source>
        <comment>the book</comment>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Manual task</source>
        <translation>Tâche manuelle</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Mapping</translation>
    </message>
    <message>
        <source>Mapping task</source>
        <translation>Tâche de mapping</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Attente moyenne</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Mend the text…</source>
        <translation>Corriger le texte…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Merge on data</source>
        <translation>Fusion selon les données</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Message</source>
        <comment>of an error</comment>
        <translation>Message</translation>
    </message>
    <message>
        <source>Message to %1 in %2</source>
        <translation>Message vers %1 dans %2</translation>
    </message>
    <message>
        <source>Messages that nobody took: %1, such as %2.</source>
        <translation>Messages que personne n’a reçus&#xa0;: %1, par exemple %2.</translation>
    </message>
    <message>
        <source>Messages that were never taken: %1</source>
        <translation>Messages jamais reçus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Mind the call stack</source>
        <translation>Tenir compte de la pile d’appels</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Mini-carte</translation>
    </message>
    <message>
        <source>Mock</source>
        <translation>Bouchon</translation>
    </message>
    <message>
        <source>Mocks</source>
        <translation>Bouchons</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mois d’abord</translation>
    </message>
    <message>
        <source>Month first: 01/31/2030</source>
        <translation>Mois d’abord&#xa0;: 01/31/2030</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>More arguments for sbatch or spark-submit, one in each entry.</source>
        <translation>D’autres arguments pour sbatch ou spark-submit, un par entrée.</translation>
    </message>
    <message>
        <source>More than %1 items would run without a rest.</source>
        <translation>Plus de %1 éléments s’exécuteraient sans pause.</translation>
    </message>
    <message>
        <source>More than %1 operators are chained here.</source>
        <translation>Plus de %1 opérateurs sont enchaînés ici.</translation>
    </message>
    <message>
        <source>More than %1 processes were started without a rest.</source>
        <translation>Plus de %1 processus ont démarré sans pause.</translation>
    </message>
    <message>
        <source>More than %1 steps were taken without a rest.</source>
        <translation>Plus de %1 étapes se sont enchaînées sans pause.</translation>
    </message>
    <message>
        <source>More than one pair is called &apos;%1&apos;.</source>
        <translation>Plusieurs paires s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>More than this fails the job.</source>
        <translation>Au-delà, le job échoue.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the clock</comment>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Move flow</source>
        <translation>Déplacer le flux</translation>
    </message>
    <message>
        <source>Move lookup</source>
        <translation>Déplacer la recherche</translation>
    </message>
    <message>
        <source>Move or delete</source>
        <translation>Déplacer ou supprimer</translation>
    </message>
    <message>
        <source>Move output</source>
        <translation>Déplacer la sortie</translation>
    </message>
    <message>
        <source>Move the assignment up</source>
        <translation>Remonter l’affectation</translation>
    </message>
    <message>
        <source>Move the c&amp;lock…</source>
        <translation>Avancer l’&amp;horloge…</translation>
    </message>
    <message>
        <source>Move the clock</source>
        <translation>Avancer l’horloge</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Must be refused</source>
        <translation>Doit être refusée</translation>
    </message>
    <message>
        <source>Mute on &apos;%1&apos;</source>
        <translation>Ignorer sur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Muted · %1</source>
        <translation>Ignoré · %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indiquez une commande.</translation>
    </message>
    <message>
        <source>Name a field or a variable.</source>
        <translation>Indiquez un champ ou une variable.</translation>
    </message>
    <message>
        <source>Name a process, or choose several with --code, --run or --all.</source>
        <translation>Indiquez un processus, ou choisissez-en plusieurs avec --code, --run ou --all.</translation>
    </message>
    <message>
        <source>Name and &amp;description…</source>
        <translation>&amp;Nom et description…</translation>
    </message>
    <message>
        <source>Name and apply</source>
        <translation>Nommer et appliquer</translation>
    </message>
    <message>
        <source>Names and their values.</source>
        <translation>Des noms et leurs valeurs.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Exige</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>Nouvelle &amp;fenêtre</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>New or changed</source>
        <translation>Nouveau ou modifié</translation>
    </message>
    <message>
        <source>New process id</source>
        <translation>Nouvel identifiant de processus</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Nouveau profil</translation>
    </message>
    <message>
        <source>New profile with the wizard…</source>
        <translation>Nouveau profil avec l’assistant…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nouveau projet</translation>
    </message>
    <message>
        <source>New workflow</source>
        <translation>Nouveau workflow</translation>
    </message>
    <message>
        <source>New workflow “%1”</source>
        <translation>Nouveau workflow «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Next timer: %1</source>
        <translation>Prochaine échéance&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Suivant&#xa0;: %1</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>No Join is called &apos;%1&apos;.</source>
        <translation>Aucun Join ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No Split is called &apos;%1&apos;.</source>
        <translation>Aucun Split ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Sans condition</translation>
    </message>
    <message>
        <source>No condition holds, and there is no default flow.</source>
        <translation>Aucune condition n’est vraie, et il n’y a pas de flux par défaut.</translation>
    </message>
    <message>
        <source>No copy is being kept for recovery. %1</source>
        <translation>Aucune copie de récupération n’est conservée. %1</translation>
    </message>
    <message>
        <source>No event in the same scope catches the link &apos;%1&apos;.</source>
        <translation>Aucun événement du même bloc ne reçoit le lien «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Aucun constat</translation>
    </message>
    <message>
        <source>No findings. Every path was checked.</source>
        <translation>Aucun constat. Tous les chemins ont été vérifiés.</translation>
    </message>
    <message>
        <source>No flow can enter it.</source>
        <translation>Aucun flux ne peut y arriver.</translation>
    </message>
    <message>
        <source>No flow can lead to a boundary event.</source>
        <translation>Aucun flux ne peut mener à un événement de bordure.</translation>
    </message>
    <message>
        <source>No flow can lead to a start event.</source>
        <translation>Aucun flux ne peut mener à un événement de début.</translation>
    </message>
    <message>
        <source>No flow can lead to a table. Connect the table to an expression gateway.</source>
        <translation>Aucun flux ne peut mener à une table. Reliez la table à une passerelle à expressions.</translation>
    </message>
    <message>
        <source>No flow can leave an end event.</source>
        <translation>Aucun flux ne peut partir d’un événement de fin.</translation>
    </message>
    <message>
        <source>No flow can leave it.</source>
        <translation>Aucun flux ne peut en partir.</translation>
    </message>
    <message>
        <source>No flow from &apos;%1&apos; is taken, so it fails</source>
        <translation>Aucun flux partant de «&#xa0;%1&#xa0;» n’est pris, d’où un échec</translation>
    </message>
    <message>
        <source>No flow is connected yet. Rules can still name any port by its number.</source>
        <translation>Aucun flux n’est encore relié. Les règles peuvent tout de même désigner un port par son numéro.</translation>
    </message>
    <message>
        <source>No flow leads from &apos;%1&apos; to &apos;%2&apos;.</source>
        <translation>Aucun flux ne mène de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No flow leads into the selection.</source>
        <translation>Aucun flux n’entre dans la sélection.</translation>
    </message>
    <message>
        <source>No flow may cross a scope&apos;s edge, so move connected nodes together.</source>
        <translation>Aucun flux ne peut traverser le bord d’un bloc&#xa0;; déplacez donc ensemble les nœuds reliés.</translation>
    </message>
    <message>
        <source>No gateway uses this profile.</source>
        <translation>Aucune passerelle n’utilise ce profil.</translation>
    </message>
    <message>
        <source>No header was found.</source>
        <translation>Aucun en-tête n’a été trouvé.</translation>
    </message>
    <message>
        <source>No job is really done while debugging, and one without a mock succeeds. Applying plays the run again, from its beginning, with these answers.</source>
        <translation>Aucun job n’est réellement exécuté pendant le débogage, et un job sans bouchon réussit. Appliquer rejoue l’exécution depuis le début, avec ces réponses.</translation>
    </message>
    <message>
        <source>No lock file can be made beside the run store.</source>
        <translation>Impossible de créer un fichier de verrou à côté de la base d’exécutions.</translation>
    </message>
    <message>
        <source>No mail server is set, so mail is not sent. It is written to the outbox %1, as .eml files.</source>
        <translation>Aucun serveur de messagerie n’est défini&#xa0;: les e-mails ne sont pas envoyés, mais écrits dans la boîte d’envoi %1, en fichiers .eml.</translation>
    </message>
    <message>
        <source>No other gateway uses this profile.</source>
        <translation>Aucune autre passerelle n’utilise ce profil.</translation>
    </message>
    <message>
        <source>No path in the selection leads from “%1” to “%2”.</source>
        <translation>Aucun chemin de la sélection ne mène de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No path leads from “%1” out of the selection.</source>
        <translation>Aucun chemin ne mène de «&#xa0;%1&#xa0;» hors de la sélection.</translation>
    </message>
    <message>
        <source>No process fits.</source>
        <translation>Aucun processus ne correspond.</translation>
    </message>
    <message>
        <source>No process moved.</source>
        <translation>Aucun processus n’a avancé.</translation>
    </message>
    <message>
        <source>No record has come in yet.</source>
        <translation>Aucun enregistrement n’est encore arrivé.</translation>
    </message>
    <message>
        <source>No results</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>No rule matches the token on input %1.</source>
        <translation>Aucune règle ne correspond au jeton de l’entrée %1.</translation>
    </message>
    <message>
        <source>No rule of &apos;%1&apos; matches yet: one needs a token on another input.</source>
        <translation>Aucune règle de «&#xa0;%1&#xa0;» ne correspond encore&#xa0;: l’une attend un jeton sur une autre entrée.</translation>
    </message>
    <message>
        <source>No rule of &apos;%1&apos; matches, so it fails</source>
        <translation>Aucune règle de «&#xa0;%1&#xa0;» ne correspond, d’où un échec</translation>
    </message>
    <message>
        <source>No rule of &apos;%2&apos; matches a token on input %1, so it fails</source>
        <translation>Aucune règle de «&#xa0;%2&#xa0;» ne correspond à un jeton de l’entrée %1, d’où un échec</translation>
    </message>
    <message>
        <source>No section has all these words. The manual is in English.</source>
        <translation>Aucune section ne contient tous ces mots. Le manuel est en anglais.</translation>
    </message>
    <message>
        <source>No section, row or sample record provides %1.</source>
        <translation>Aucune section, aucune ligne et aucun enregistrement d’exemple ne fournit %1.</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Sans grille</translation>
    </message>
    <message>
        <source>No steps</source>
        <translation>Aucune étape</translation>
    </message>
    <message>
        <source>No table feeds the lookup &apos;%1&apos;.</source>
        <translation>Aucune table n’alimente la recherche «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No token can come to &apos;%1&apos;, or to what follows it.</source>
        <translation>Aucun jeton ne peut atteindre «&#xa0;%1&#xa0;», ni ce qui suit.</translation>
    </message>
    <message>
        <source>No token can come to &apos;%1&apos;.</source>
        <translation>Aucun jeton ne peut atteindre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No token goes from &apos;%1&apos; to &apos;%2&apos;.</source>
        <translation>Aucun jeton ne va de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Aucune valeur</translation>
    </message>
    <message>
        <source>No version of &apos;%1&apos; has the tag &apos;%2&apos;.</source>
        <translation>Aucune version de «&#xa0;%1&#xa0;» ne porte l’étiquette «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No workflow</source>
        <translation>Aucun workflow</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nœud</translation>
    </message>
    <message>
        <source>Node %1 of %2</source>
        <translation>Nœud %1 de %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Pas encore choisi</translation>
    </message>
    <message>
        <source>None: results are only shown</source>
        <translation>Aucun&#xa0;: les résultats sont seulement affichés</translation>
    </message>
    <message>
        <source>Not configured</source>
        <translation>Non configuré</translation>
    </message>
    <message>
        <source>Not ended</source>
        <translation>Non terminés</translation>
    </message>
    <message>
        <source>Not every path could be checked</source>
        <translation>Tous les chemins n’ont pas pu être vérifiés</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Non consigné</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Not shown, since your groups may not use them: %1.</source>
        <translation>Masqués, car vos groupes n’ont pas le droit de les utiliser&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not taken</source>
        <translation>Non pris</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Nothing can stand between a table and its gateway.</source>
        <translation>Rien ne peut se placer entre une table et sa passerelle.</translation>
    </message>
    <message>
        <source>Nothing has happened at %1 yet.</source>
        <translation>Rien ne s’est encore passé à %1.</translation>
    </message>
    <message>
        <source>Nothing is interrupted or due.</source>
        <translation>Rien n’est interrompu ni échu.</translation>
    </message>
    <message>
        <source>Nothing leaves &apos;%1&apos;, so the record is dropped</source>
        <translation>Rien ne sort de «&#xa0;%1&#xa0;»&#xa0;: l’enregistrement est écarté</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Nothing to put right. Problems appear here as you work.</source>
        <translation>Rien à corriger. Les problèmes apparaissent ici pendant que vous travaillez.</translation>
    </message>
    <message>
        <source>Nothing waits at &apos;%1&apos;.</source>
        <translation>Rien n’attend à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing waits for it yet, so the message is kept.</source>
        <translation>Rien ne l’attend encore&#xa0;; le message est donc conservé.</translation>
    </message>
    <message>
        <source>Nothing waits for the message &apos;%1&apos;.</source>
        <translation>Rien n’attend le message «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing was added, since there are more error rows (%1) than the %2 allowed. They are in %3. The first is %4</source>
        <translation>Rien n’a été ajouté, car il y a plus de lignes en erreur (%1) que permis (%2). Elles sont dans %3. La première&#xa0;: %4</translation>
    </message>
    <message>
        <source>Nothing was done</source>
        <translation>Rien n’a été fait</translation>
    </message>
    <message>
        <source>Nothing was done, since its jobs were not allowed.</source>
        <translation>Rien n’a été fait, car ses jobs n’ont pas été autorisés.</translation>
    </message>
    <message>
        <source>Nothing was found, but there were too many paths to check them all.</source>
        <translation>Rien n’a été trouvé, mais il y avait trop de chemins pour tous les vérifier.</translation>
    </message>
    <message>
        <source>Notification task</source>
        <translation>Tâche de notification</translation>
    </message>
    <message>
        <source>Notify</source>
        <translation>Notifier</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Actuellement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Now: %1.</source>
        <comment>counts of records</comment>
        <translation>Maintenant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Null</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Number %1 is asked for, but there are only %2.</source>
        <translation>Le numéro %1 est demandé, mais il n’y en a que %2.</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONS</translation>
    </message>
    <message>
        <source>Of the table.</source>
        <translation>De la table.</translation>
    </message>
    <message>
        <source>On an error, %1.</source>
        <translation>En cas d’erreur, %1.</translation>
    </message>
    <message>
        <source>On an error, the callee gets an entry in the queue manager; the caller has gone on, and never learns of it.</source>
        <translation>En cas d’erreur, l’appelé reçoit une entrée dans le gestionnaire de file&#xa0;; l’appelant a déjà continué et n’en sait jamais rien.</translation>
    </message>
    <message>
        <source>On an error, the caller takes its error branch, with %1 and the callee&apos;s variables.</source>
        <translation>En cas d’erreur, l’appelant prend sa branche d’erreur, avec %1 et les variables de l’appelé.</translation>
    </message>
    <message>
        <source>On breakpoint</source>
        <translation>Au point d’arrêt</translation>
    </message>
    <message>
        <source>On event</source>
        <translation>Sur événement</translation>
    </message>
    <message>
        <source>On the error %1, the caller takes its error branch, with %2; on one that no branch takes, %3.</source>
        <translation>Sur l’erreur %1, l’appelant prend sa branche d’erreur, avec %2&#xa0;; sur une erreur qu’aucune branche ne prend, %3.</translation>
    </message>
    <message>
        <source>On the first row: %1</source>
        <translation>Sur la première ligne&#xa0;: %1</translation>
    </message>
    <message>
        <source>On the sample record: %1</source>
        <translation>Sur l’enregistrement d’exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>One RoutingRules JSON text</source>
        <translation>Un texte JSON RoutingRules</translation>
    </message>
    <message>
        <source>One expression for each.</source>
        <translation>Une expression pour chacun.</translation>
    </message>
    <message>
        <source>One item at a time; each sees what earlier ones wrote.</source>
        <translation>Un élément à la fois&#xa0;; chacun voit ce que les précédents ont écrit.</translation>
    </message>
    <message>
        <source>One of two values. The other is not evaluated.</source>
        <translation>L’une de deux valeurs. L’autre n’est pas évaluée.</translation>
    </message>
    <message>
        <source>One record, as JSON</source>
        <translation>Un seul enregistrement, en JSON</translation>
    </message>
    <message>
        <source>One run can reach &apos;%1&apos; twice.</source>
        <translation>Une même exécution peut atteindre «&#xa0;%1&#xa0;» deux fois.</translation>
    </message>
    <message>
        <source>Only a node without flows can be put on a flow.</source>
        <translation>Seul un nœud sans flux peut être posé sur un flux.</translation>
    </message>
    <message>
        <source>Only a task, a connector or a scope can lead straight back to itself.</source>
        <translation>Seuls une tâche, un connecteur ou un bloc peuvent boucler directement sur eux-mêmes.</translation>
    </message>
    <message>
        <source>Only an error, a timer, a message or a signal can be caught on an edge.</source>
        <translation>Seuls une erreur, un minuteur, un message ou un signal peuvent être interceptés en bordure.</translation>
    </message>
    <message>
        <source>Only an expression gateway can hold these parts of “%1”:

%2</source>
        <translation>Seule une passerelle à expressions peut contenir ces parties de «&#xa0;%1&#xa0;»&#xa0;:

%2</translation>
    </message>
    <message>
        <source>Only expect</source>
        <translation>Seulement vérifier</translation>
    </message>
    <message>
        <source>Only good orders should be shipped. Drag “%1” from the gateways in the palette, and drop it on the arrow between “%2” and “%3”.</source>
        <translation>Seules les bonnes commandes doivent être expédiées. Faites glisser «&#xa0;%1&#xa0;» depuis les passerelles de la palette jusqu’à la flèche entre «&#xa0;%2&#xa0;» et «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Seulement si</translation>
    </message>
    <message>
        <source>Only if %1</source>
        <translation>Seulement si %1</translation>
    </message>
    <message>
        <source>Only its form</source>
        <translation>Son formulaire seul</translation>
    </message>
    <message>
        <source>Only nodes and workflows have access permissions.</source>
        <translation>Seuls les nœuds et les workflows ont des droits d’accès.</translation>
    </message>
    <message>
        <source>Only process %1</source>
        <translation>Seulement le processus %1</translation>
    </message>
    <message>
        <source>Only some groups may run “%1”, and its nodes would lose that guard.</source>
        <translation>Seuls certains groupes peuvent exécuter «&#xa0;%1&#xa0;», et ses nœuds perdraient cette protection.</translation>
    </message>
    <message>
        <source>Only those of this project file</source>
        <translation>Seulement ceux de ce fichier de projet</translation>
    </message>
    <message>
        <source>Only those of this run</source>
        <translation>Seulement ceux de cette exécution</translation>
    </message>
    <message>
        <source>Only those with an incident of this code</source>
        <translation>Seulement ceux qui ont un incident de ce code</translation>
    </message>
    <message>
        <source>Only those with this status</source>
        <translation>Seulement ceux qui ont ce statut</translation>
    </message>
    <message>
        <source>Only those with this text in an entry or in their input</source>
        <translation>Seulement ceux dont une entrée de la file ou les données reçues contiennent ce texte</translation>
    </message>
    <message>
        <source>Only to this process</source>
        <translation>Seulement à ce processus</translation>
    </message>
    <message>
        <source>Only what is mapped</source>
        <translation>Les correspondances</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Ouvrir &amp;un projet récent</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Ouvrir un projet</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>Ou&amp;vrir un exemple</translation>
    </message>
    <message>
        <source>Open called &amp;workflow</source>
        <translation>Ouvrir le &amp;workflow appelé</translation>
    </message>
    <message>
        <source>Open in a larger window (F4)</source>
        <translation>Ouvrir dans une fenêtre plus grande (F4)</translation>
    </message>
    <message>
        <source>Open in the debugger, at this step</source>
        <translation>Ouvrir dans le débogueur, à cette étape</translation>
    </message>
    <message>
        <source>Open its form</source>
        <translation>Ouvrir son formulaire</translation>
    </message>
    <message>
        <source>Open its history in the debugger</source>
        <translation>Ouvrir son historique dans le débogueur</translation>
    </message>
    <message>
        <source>Open routing rules</source>
        <translation>Ouvrir des règles de routage</translation>
    </message>
    <message>
        <source>Open this record in the debugger</source>
        <translation>Ouvrir cet enregistrement dans le débogueur</translation>
    </message>
    <message>
        <source>Open workflows</source>
        <translation>Workflows ouverts</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Opération</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatifs</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sinon</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Boîte d’envoi</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Outgoing flows</source>
        <translation>Flux sortants</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>Sortie %1</translation>
    </message>
    <message>
        <source>Output %1 &apos;%2&apos;</source>
        <translation>Sortie %1 «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Output %1 of %2</source>
        <translation>Sortie %1 de %2</translation>
    </message>
    <message>
        <source>Output file</source>
        <translation>Fichier de sortie</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Sorties</translation>
    </message>
    <message>
        <source>Outputs</source>
        <comment>of a job</comment>
        <translation>Sorties</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Override priority</source>
        <translation>Imposer la priorité</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>PT1H repeats hourly; R3/PT1H, three times.</source>
        <translation>PT1H se répète toutes les heures&#xa0;; R3/PT1H, trois fois.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallèle</translation>
    </message>
    <message>
        <source>Parallel gateway</source>
        <translation>Passerelle parallèle</translation>
    </message>
    <message>
        <source>Parallel merge</source>
        <translation>Fusion parallèle</translation>
    </message>
    <message>
        <source>Parallel split</source>
        <translation>Division parallèle</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Parent</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>Retenu</translation>
    </message>
    <message>
        <source>Parked at</source>
        <translation>Retenus à</translation>
    </message>
    <message>
        <source>Parked at %1</source>
        <translation>Retenu à %1</translation>
    </message>
    <message>
        <source>Parked, %1 of %2</source>
        <translation>Retenu, %1 sur %2</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Transmettre</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Password variable</source>
        <translation>Variable du mot de passe</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Paste cells from a spreadsheet; in an empty table, the first line names the columns. Double-click a heading to rename it.</source>
        <translation>Collez des cellules d’un tableur&#xa0;; dans une table vide, la première ligne nomme les colonnes. Double-cliquez sur un en-tête pour le renommer.</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Coller ici</translation>
    </message>
    <message>
        <source>Paste the value of PA GW RoutingRules, pretty or on one line.</source>
        <translation>Collez la valeur de PA GW RoutingRules, indentée ou sur une ligne.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Paths are checked once nothing is invalid</source>
        <translation>Chemins non vérifiés tant que c’est invalide</translation>
    </message>
    <message>
        <source>Paths count from the project’s folder, and the new one lacks: %1</source>
        <translation>Les chemins partent du dossier du projet, et il manque dans le nouveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused at %1</source>
        <translation>En pause à %1</translation>
    </message>
    <message>
        <source>Paused before an input: %1</source>
        <translation>En pause avant une entrée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>Play scenarios, with jobs mocked</source>
        <translation>Jouer les scénarios, avec des jobs bouchonnés</translation>
    </message>
    <message>
        <source>Playing the run again…</source>
        <translation>L’exécution est rejouée…</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Point&#xa0;: 1,234.5</translation>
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
        <translation>Ports</translation>
    </message>
    <message>
        <source>PostgreSQL cannot take text that holds a zero byte.</source>
        <translation>PostgreSQL n’accepte pas de texte contenant un octet nul.</translation>
    </message>
    <message>
        <source>PostgreSQL database</source>
        <translation>Base PostgreSQL</translation>
    </message>
    <message>
        <source>PostgreSQL says, on the connection &apos;%1&apos;: %2.</source>
        <translation>PostgreSQL indique, sur la connexion «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Pr&amp;operties</source>
        <translation>Pr&amp;opriétés</translation>
    </message>
    <message>
        <source>Pre&amp;vious tab</source>
        <translation>O&amp;nglet précédent</translation>
    </message>
    <message>
        <source>Prepare %1</source>
        <translation>Préparer %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Print a snapshot of each step</source>
        <translation>Afficher un instantané de chaque étape</translation>
    </message>
    <message>
        <source>Print it as JSON, with a scenario that plays it again</source>
        <translation>L’afficher en JSON, avec un scénario qui le rejoue</translation>
    </message>
    <message>
        <source>Print it as a profile parameter takes it</source>
        <translation>L’afficher tel qu’un paramètre de profil l’attend</translation>
    </message>
    <message>
        <source>Print the figures as JSON</source>
        <translation>Afficher les chiffres en JSON</translation>
    </message>
    <message>
        <source>Print the findings as JSON</source>
        <translation>Afficher les constats en JSON</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>Print them as JSON</source>
        <translation>Les afficher en JSON</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorité</translation>
    </message>
    <message>
        <source>Pro&amp;blems</source>
        <translation>Pro&amp;blèmes</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Processus</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>Processus %1</translation>
    </message>
    <message>
        <source>Process %1 has ended already.</source>
        <translation>Le processus %1 est déjà terminé.</translation>
    </message>
    <message>
        <source>Process %1 of &apos;%2&apos; in %3: %4</source>
        <translation>Processus %1 de «&#xa0;%2&#xa0;» dans %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>Process %1 was cancelled</source>
        <translation>Le processus %1 a été annulé</translation>
    </message>
    <message>
        <source>Process %1: %2</source>
        <translation>Processus %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Processes are running. Closing stops them, and cancels the jobs that are under way.</source>
        <translation>Des processus sont en cours. Fermer les arrête, et annule les jobs en cours.</translation>
    </message>
    <message>
        <source>Processes that wait or fail in a run stay here.</source>
        <translation>Les processus en attente ou en échec lors d’une exécution restent ici.</translation>
    </message>
    <message>
        <source>Processes: %1.</source>
        <translation>Processus&#xa0;: %1.</translation>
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
        <translation>Profil %1 › Règle %2</translation>
    </message>
    <message>
        <source>Profile name</source>
        <translation>Nom du profil</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profils</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programmes</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Projects and diagrams (*.sluice *.bpmn);;Sluice projects (*.sluice);;BPMN diagrams (*.bpmn *.xml);;All files (*)</source>
        <translation>Projets et diagrammes (*.sluice *.bpmn);;Projets Sluice (*.sluice);;Diagrammes BPMN (*.bpmn *.xml);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Projects that you open or save are listed here. You can also drop a file on this window.</source>
        <translation>Les projets que vous ouvrez ou enregistrez figurent ici. Vous pouvez aussi déposer un fichier sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Projects whose workflows can be called.</source>
        <translation>Les projets dont on peut appeler les workflows.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Properties…</source>
        <translation>Propriétés…</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriété</translation>
    </message>
    <message>
        <source>Pu&amp;blish a version</source>
        <translation>Publier &amp;une version</translation>
    </message>
    <message>
        <source>Publish a version</source>
        <translation>Publier une version</translation>
    </message>
    <message>
        <source>Publish and tag…</source>
        <translation>Publier et étiqueter…</translation>
    </message>
    <message>
        <source>Published versions get the new name too, so that they go on doing what they did.</source>
        <translation>Les versions publiées reçoivent aussi le nouveau nom, afin de continuer à faire la même chose.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>Queue manager</source>
        <translation>Gestionnaire de file</translation>
    </message>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATOIRE</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Graine aléatoire</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>R&amp;enommer</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Relire</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lecture de %1…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>Lit %1</translation>
    </message>
    <message>
        <source>Reads rows from a source, and adds them to a target.</source>
        <translation>Lit des lignes dans une source et les ajoute à une cible.</translation>
    </message>
    <message>
        <source>Reads the table %1 of %2</source>
        <translation>Lit la table %1 de %2</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Receive</source>
        <translation>Recevoir</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Relier ailleurs</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Record %1: _arrival must be seconds in all records, or an ISO 8601 date in all, not %2.</source>
        <translation>Enregistrement %1&#xa0;: _arrival doit être partout en secondes, ou partout une date ISO 8601, et non %2.</translation>
    </message>
    <message>
        <source>Record: %1</source>
        <translation>Enregistrement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Records (*.csv *.json *.jsonl *.ndjson)</source>
        <translation>Enregistrements (*.csv *.json *.jsonl *.ndjson)</translation>
    </message>
    <message>
        <source>Records (*.csv *.json *.jsonl);;All files (*)</source>
        <translation>Enregistrements (*.csv *.json *.jsonl);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Records (*.csv *.tsv *.json *.jsonl)</source>
        <translation>Enregistrements (*.csv *.tsv *.json *.jsonl)</translation>
    </message>
    <message>
        <source>Records for “%1”</source>
        <translation>Enregistrements pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Records from</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Records have moved since the run wrote %1. Export writes it again.</source>
        <translation>Des enregistrements ont avancé depuis que l’exécution a écrit %1. «&#xa0;Exporter&#xa0;» le réécrit.</translation>
    </message>
    <message>
        <source>Records that come in, such as the header of a CSV file, must use the new name.</source>
        <translation>Les enregistrements qui arrivent, comme l’en-tête d’un fichier CSV, doivent utiliser le nouveau nom.</translation>
    </message>
    <message>
        <source>Records to simulate</source>
        <translation>Enregistrements à simuler</translation>
    </message>
    <message>
        <source>Records, as .csv, .json or .jsonl</source>
        <translation>Les enregistrements, en .csv, .json ou .jsonl</translation>
    </message>
    <message>
        <source>Records: %1 (%2).</source>
        <translation>Enregistrements&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>Records: %1 (%2). Node visits: %3.</source>
        <translation>Enregistrements&#xa0;: %1 (%2). Visites de nœuds&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Records: %1. Processes: %4 (%2). Node visits: %3.</source>
        <translation>Enregistrements&#xa0;: %1. Processus&#xa0;: %4 (%2). Visites de nœuds&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refusée</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>Tout retirer</translation>
    </message>
    <message>
        <source>Remove all breakpoints</source>
        <translation>Retirer tous les points d’arrêt</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Retirer l’étape</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Retirer cette condition</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Retirer&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n records that had ended.</source>
        <translation>
            <numerusform>%n enregistrement terminé a été retiré.</numerusform>
            <numerusform>%n enregistrements terminés ont été retirés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Suppression&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>Rename column…</source>
        <translation>Renommer la colonne…</translation>
    </message>
    <message>
        <source>Rename everywhere</source>
        <translation>Renommer partout</translation>
    </message>
    <message>
        <source>Rename in this project</source>
        <translation>Renommer dans ce projet</translation>
    </message>
    <message>
        <source>Rename workflow</source>
        <translation>Renommer le workflow</translation>
    </message>
    <message>
        <source>Replayed up to step %1. %2</source>
        <translation>Rejoué jusqu’à l’étape %1. %2</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Référentiel</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatoire</translation>
    </message>
    <message>
        <source>Reset bends</source>
        <translation>Réinitialiser les coudes</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Restart a node</source>
        <translation>Relancer un nœud</translation>
    </message>
    <message>
        <source>Restarted</source>
        <translation>Relancé</translation>
    </message>
    <message>
        <source>Restore a version</source>
        <translation>Restaurer une version</translation>
    </message>
    <message>
        <source>Restore as the working copy</source>
        <translation>Restaurer comme copie de travail</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Résultat de %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Results and stored processes call it by this. Flows and scenarios follow a change.</source>
        <translation>Les résultats et les processus conservés l’appellent ainsi. Les flux et les scénarios suivent tout changement.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Resume this one</source>
        <translation>Reprendre celle-ci</translation>
    </message>
    <message>
        <source>Resume, in the Queue manager, finishes run %1.</source>
        <translation>«&#xa0;Reprendre&#xa0;», dans le gestionnaire de file, termine l’exécution %1.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Return all</source>
        <translation>Tout retourner</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Retours</translation>
    </message>
    <message>
        <source>Route records through a workflow</source>
        <translation>Acheminer des enregistrements dans un workflow</translation>
    </message>
    <message>
        <source>Routes each record by ordered expressions, which can look values up in tables.</source>
        <translation>Achemine chaque enregistrement selon des expressions ordonnées, qui peuvent chercher des valeurs dans des tables.</translation>
    </message>
    <message>
        <source>Routing rules</source>
        <translation>Règles de routage</translation>
    </message>
    <message>
        <source>Routing rules as JSON</source>
        <translation>Règles de routage en JSON</translation>
    </message>
    <message>
        <source>Routing rules for generic gateways.</source>
        <translation>Les règles de routage des passerelles génériques.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Rows cannot be added to a .json file. Use .jsonl or .csv.</source>
        <translation>On ne peut pas ajouter de lignes à un fichier .json. Utilisez .jsonl ou .csv.</translation>
    </message>
    <message>
        <source>Rows for an expression gateway to look up.</source>
        <translation>Des lignes où cherche une passerelle à expressions.</translation>
    </message>
    <message>
        <source>Rows in all: %1. Kept: %2. With errors: %3.</source>
        <translation>Lignes au total&#xa0;: %1. Gardées&#xa0;: %2. En erreur&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Rows kept in the project.</source>
        <translation>Des lignes conservées dans le projet.</translation>
    </message>
    <message>
        <source>Rows of a CSV file…</source>
        <translation>Lignes d’un fichier CSV…</translation>
    </message>
    <message>
        <source>Rows read so far: %1. Kept: %2. With errors: %3.</source>
        <translation>Lignes déjà lues&#xa0;: %1. Gardées&#xa0;: %2. En erreur&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Rows: %L1</source>
        <translation>Lignes&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Règle %1</translation>
    </message>
    <message>
        <source>Rule %1 &apos;%2&apos;</source>
        <translation>Règle %1 «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Rule %1 does not: %2.</source>
        <translation>La règle %1 ne se déclenche pas&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Rule %1 fires: %2.</source>
        <translation>La règle %1 se déclenche&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Rule %1 names input %2, which no flow enters.</source>
        <translation>La règle %1 désigne l’entrée %2, où n’arrive aucun flux.</translation>
    </message>
    <message>
        <source>Rule %1 names output %2, which no flow leaves.</source>
        <translation>La règle %1 désigne la sortie %2, d’où ne part aucun flux.</translation>
    </message>
    <message>
        <source>Rule %1 of &apos;%2&apos; looks for &apos;%3&apos; among the token&apos;s keys, but nothing before it sets a key. Was a field meant?</source>
        <translation>La règle %1 de «&#xa0;%2&#xa0;» cherche «&#xa0;%3&#xa0;» parmi les clés du jeton, mais rien ne définit de clé auparavant. S’agit-il d’un champ&#xa0;?</translation>
    </message>
    <message>
        <source>Rule %1 of &apos;%2&apos; never matches.</source>
        <translation>La règle %1 de «&#xa0;%2&#xa0;» ne correspond jamais.</translation>
    </message>
    <message>
        <source>Rule %1 of &apos;%2&apos; tests the key &apos;%3&apos;, which nothing before it sets.</source>
        <translation>La règle %1 de «&#xa0;%2&#xa0;» teste la clé «&#xa0;%3&#xa0;», que rien ne définit auparavant.</translation>
    </message>
    <message>
        <source>Rule %1 reads the field %2, which section %3 does not have.</source>
        <translation>La règle %1 lit le champ %2, absent de la section %3.</translation>
    </message>
    <message>
        <source>Rule %1 reads the form of &apos;%2&apos;, which is not the name of exactly one manual task.</source>
        <translation>La règle %1 lit le formulaire de «&#xa0;%2&#xa0;», qui n’est pas le nom d’une seule tâche manuelle.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a workflow</comment>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Run %1 can be resumed once this is mended:</source>
        <translation>L’exécution %1 pourra reprendre une fois ceci corrigé&#xa0;:</translation>
    </message>
    <message>
        <source>Run %1 has not finished.</source>
        <translation>L’exécution %1 n’est pas terminée.</translation>
    </message>
    <message>
        <source>Run %1 is given up. Its output is not written.</source>
        <translation>L’exécution %1 est abandonnée. Sa sortie n’est pas écrite.</translation>
    </message>
    <message numerus="yes">
        <source>Run %1 was interrupted after %n records. To go on: sluice queue resume%2</source>
        <translation>
            <numerusform>L’exécution %1 a été interrompue après %n enregistrement. Pour reprendre&#xa0;: sluice queue resume%2</numerusform>
            <numerusform>L’exécution %1 a été interrompue après %n enregistrements. Pour reprendre&#xa0;: sluice queue resume%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 was writing this file when it was interrupted, and its project or input was another. Finish it with &apos;sluice queue resume&apos;, or give it up with &apos;sluice queue cancel --run %1&apos;.</source>
        <translation>L’exécution %1 écrivait ce fichier quand elle a été interrompue, avec un autre projet ou une autre entrée. Terminez-la avec «&#xa0;sluice queue resume&#xa0;», ou abandonnez-la avec «&#xa0;sluice queue cancel --run %1&#xa0;».</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Exécution %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Run %1: &apos;%2&apos; of %3</source>
        <translation>Exécution %1&#xa0;: «&#xa0;%2&#xa0;» de %3</translation>
    </message>
    <message>
        <source>Run after the answer, which is out. Its author is out._by.</source>
        <translation>S’exécutent après la réponse, qui est out. Son auteur est out._by.</translation>
    </message>
    <message>
        <source>Run after the job, with out.exitCode, out.stdout and out.json.</source>
        <translation>S’exécutent après le job, avec out.exitCode, out.stdout et out.json.</translation>
    </message>
    <message>
        <source>Run after the job, with out.sourceRows, out.targetRows and out.errorRows.</source>
        <translation>S’exécutent après le job, avec out.sourceRows, out.targetRows et out.errorRows.</translation>
    </message>
    <message>
        <source>Run after the job, with out.status, out.text and out.json.</source>
        <translation>S’exécutent après le job, avec out.status, out.text et out.json.</translation>
    </message>
    <message>
        <source>Run after the mail is sent.</source>
        <translation>S’exécutent après l’envoi de l’e-mail.</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>Tout exécuter</translation>
    </message>
    <message>
        <source>Run all &amp;scenarios</source>
        <translation>Exécuter &amp;tous les scénarios</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Exécuter sur</translation>
    </message>
    <message>
        <source>Run store</source>
        <translation>Base d’exécutions</translation>
    </message>
    <message>
        <source>Run the workflow for real (%1)</source>
        <translation>Exécuter réellement le workflow (%1)</translation>
    </message>
    <message>
        <source>Run to this &amp;node</source>
        <translation>E&amp;xécuter jusqu’à ce nœud</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>Relancez avec --help pour en savoir plus.</translation>
    </message>
    <message>
        <source>Run “%1”</source>
        <translation>Exécuter «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Running what is inside</source>
        <translation>Exécute son contenu</translation>
    </message>
    <message>
        <source>Running. Records done: %L1.</source>
        <translation>En cours. Enregistrements traités&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Running. Records done: %L1. Jobs under way: %L2.</source>
        <translation>En cours. Enregistrements traités&#xa0;: %L1. Jobs en cours&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Exécution…</translation>
    </message>
    <message>
        <source>Runs %1, with the master %2</source>
        <translation>Exécute %1, avec le master %2</translation>
    </message>
    <message>
        <source>Runs a program, with the record on its standard input.</source>
        <translation>Exécute un programme, avec l’enregistrement sur son entrée standard.</translation>
    </message>
    <message>
        <source>Runs again and again, counting in loopCounter.</source>
        <translation>S’exécute encore et encore, en comptant dans loopCounter.</translation>
    </message>
    <message>
        <source>Runs once for each item.</source>
        <translation>S’exécute une fois par élément.</translation>
    </message>
    <message>
        <source>Runs “%1” on %2</source>
        <translation>Exécute «&#xa0;%1&#xa0;» sur %2</translation>
    </message>
    <message>
        <source>Runs, tests and checks Sluice workflows.</source>
        <translation>Exécute, teste et vérifie des workflows Sluice.</translation>
    </message>
    <message>
        <source>S&amp;top the run</source>
        <translation>&amp;Arrêter l’exécution</translation>
    </message>
    <message>
        <source>SQL that gives the rows.</source>
        <translation>Le SQL qui donne les lignes.</translation>
    </message>
    <message>
        <source>SQL, in place of a table. Each {{ value }} is sent as a parameter.</source>
        <translation>Du SQL, à la place d’une table. Chaque {{ valeur }} est envoyée comme paramètre.</translation>
    </message>
    <message>
        <source>SQLite database</source>
        <translation>Base SQLite</translation>
    </message>
    <message>
        <source>SQLite says: %1.</source>
        <translation>SQLite indique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>SQLite would drop digits of %1 in a column of this type. Round it, or give the column no type.</source>
        <translation>SQLite perdrait des chiffres de %1 dans une colonne de ce type. Arrondissez la valeur, ou ne donnez pas de type à la colonne.</translation>
    </message>
    <message>
        <source>STARTTLS</source>
        <translation>STARTTLS</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message>
        <source>Sample answer</source>
        <translation>Réponse d’exemple</translation>
    </message>
    <message>
        <source>Sample record</source>
        <translation>Enregistrement d’exemple</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Save as JSON…</source>
        <translation>Enregistrer en JSON…</translation>
    </message>
    <message>
        <source>Save as a copy</source>
        <translation>Enregistrer une copie</translation>
    </message>
    <message>
        <source>Save as a scenario named…</source>
        <translation>Enregistrer comme scénario sous…</translation>
    </message>
    <message>
        <source>Save as scenario</source>
        <translation>Enregistrer comme scénario</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Enregistrer à nouveau</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>Enregistrer le profil</translation>
    </message>
    <message>
        <source>Save routing rules</source>
        <translation>Enregistrer les règles de routage</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Save the figures</source>
        <translation>Enregistrer les chiffres</translation>
    </message>
    <message>
        <source>Save the profile. That gives the rules to the gateway.</source>
        <translation>Enregistrez le profil. La passerelle reçoit ainsi les règles.</translation>
    </message>
    <message>
        <source>Save the project first</source>
        <translation>Enregistrez d’abord le projet</translation>
    </message>
    <message>
        <source>Save the run as a scenario</source>
        <translation>Enregistrer l’exécution comme scénario</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Saved as the scenario “%1”.</source>
        <translation>Enregistré comme scénario «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message>
        <source>Saving replaces those changes with yours.</source>
        <translation>Enregistrer remplace ces modifications par les vôtres.</translation>
    </message>
    <message>
        <source>Say what the callee gets and gives back. A row can also set a module property, such as the version tag.</source>
        <translation>Indiquez ce que l’appelé reçoit et rend. Une ligne peut aussi définir une propriété du module, comme l’étiquette de version.</translation>
    </message>
    <message>
        <source>Say what this gateway does. It gives you rules to start from.</source>
        <translation>Indiquez ce que fait cette passerelle. Vous obtenez des règles de départ.</translation>
    </message>
    <message>
        <source>Say where each arriving token goes. Rules are tried from top to bottom.</source>
        <translation>Indiquez où va chaque jeton qui arrive. Les règles sont essayées de haut en bas.</translation>
    </message>
    <message>
        <source>Say whether the caller waits, and what becomes of an error.</source>
        <translation>Indiquez si l’appelant attend, et ce que devient une erreur.</translation>
    </message>
    <message>
        <source>Says what went wrong.</source>
        <translation>Dit ce qui s’est mal passé.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Scenario %1</source>
        <translation>Scénario %1</translation>
    </message>
    <message>
        <source>Scenario name</source>
        <translation>Nom du scénario</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search shapes</source>
        <translation>Rechercher une forme</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Seconds, or a duration such as PT90M, PT2H or P3D.</source>
        <translation>Des secondes, ou une durée comme PT90M, PT2H ou P3D.</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>Sections and &amp;fields…</source>
        <translation>&amp;Sections et champs…</translation>
    </message>
    <message>
        <source>Sections and fields</source>
        <translation>Sections et champs</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select a connector to inline.</source>
        <translation>Sélectionnez un connecteur à intégrer.</translation>
    </message>
    <message>
        <source>Select a node or a flow first.</source>
        <translation>Sélectionnez d’abord un nœud ou un flux.</translation>
    </message>
    <message>
        <source>Select a node or a flow to see its properties.</source>
        <translation>Sélectionnez un nœud ou un flux pour voir ses propriétés.</translation>
    </message>
    <message>
        <source>Select the nodes to extract. Start and end events stay where they are.</source>
        <translation>Sélectionnez les nœuds à extraire. Les événements de début et de fin restent où ils sont.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Send a &amp;message…</source>
        <translation>Envo&amp;yer un message…</translation>
    </message>
    <message>
        <source>Send a message</source>
        <translation>Envoyer un message</translation>
    </message>
    <message>
        <source>Send a message or signal</source>
        <translation>Envoyer un message ou un signal</translation>
    </message>
    <message>
        <source>Send a message to the oldest waiter, or a signal to all</source>
        <translation>Envoyer un message à celui qui attend depuis le plus longtemps, ou un signal à tous</translation>
    </message>
    <message>
        <source>Send a message…</source>
        <translation>Envoyer un message…</translation>
    </message>
    <message>
        <source>Send credentials without TLS</source>
        <translation>Envoyer les identifiants sans TLS</translation>
    </message>
    <message>
        <source>Send into %1</source>
        <translation>Envoyer dans %1</translation>
    </message>
    <message>
        <source>Send sample tokens</source>
        <translation>Envoyer des jetons d’essai</translation>
    </message>
    <message>
        <source>Send sample tokens into any input, and see which rule fires and why.</source>
        <translation>Envoyez des jetons d’essai dans une entrée, et voyez quelle règle se déclenche et pourquoi.</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>Envoyer à %1</translation>
    </message>
    <message>
        <source>Send “%1”</source>
        <translation>Envoyer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Sending a message</source>
        <translation>L’envoi d’un message</translation>
    </message>
    <message>
        <source>Sends a mail.</source>
        <translation>Envoie un e-mail.</translation>
    </message>
    <message>
        <source>Sends a message or a signal, or jumps along a link.</source>
        <translation>Envoie un message ou un signal, ou suit un lien.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Définir</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Settles what 01/02/2030 means.</source>
        <translation>Fixe le sens de 01/02/2030.</translation>
    </message>
    <message>
        <source>Settles what 1,234 means.</source>
        <translation>Fixe le sens de 1,234.</translation>
    </message>
    <message>
        <source>Several flows leave the selection for “%1”. Select that too.</source>
        <translation>Plusieurs flux quittent la sélection vers «&#xa0;%1&#xa0;». Sélectionnez aussi ce nœud.</translation>
    </message>
    <message>
        <source>Several runs have a process %1. Name the run too, as in %2 or %3.</source>
        <translation>Plusieurs exécutions ont un processus %1. Indiquez aussi l’exécution, comme dans %2 ou %3.</translation>
    </message>
    <message>
        <source>Several tokens can be at “%1” at once. It joins them only if they are in the same call.</source>
        <translation>Plusieurs jetons peuvent être à «&#xa0;%1&#xa0;» en même temps. Ils n’y sont réunis que s’ils sont dans le même appel.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Show &amp;coverage</source>
        <translation>Afficher &amp;la couverture</translation>
    </message>
    <message>
        <source>Show a process, its data, and who did what to it</source>
        <translation>Afficher un processus, ses données, et qui y a fait quoi</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Show in repository</source>
        <translation>Afficher dans le référentiel</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Show on canvas</source>
        <translation>Montrer sur le diagramme</translation>
    </message>
    <message>
        <source>Show only %1</source>
        <translation>N’afficher que %1</translation>
    </message>
    <message>
        <source>Show the choices</source>
        <translation>Afficher les choix</translation>
    </message>
    <message>
        <source>Show the jobs…</source>
        <translation>Afficher les jobs…</translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation>Afficher les problèmes</translation>
    </message>
    <message>
        <source>Show the scenarios</source>
        <translation>Afficher les scénarios</translation>
    </message>
    <message>
        <source>Show where it is</source>
        <translation>Montrer où il se trouve</translation>
    </message>
    <message>
        <source>Showing rule %1</source>
        <translation>Règle %1 affichée</translation>
    </message>
    <message>
        <source>Shows a document that tasks read or write.</source>
        <translation>Représente un document que des tâches lisent ou écrivent.</translation>
    </message>
    <message>
        <source>Shows a place where data outlasts the process.</source>
        <translation>Représente un lieu où les données survivent au processus.</translation>
    </message>
    <message>
        <source>Si&amp;mulate…</source>
        <translation>&amp;Simuler…</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simuler</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>Sits on</source>
        <translation>Posé sur</translation>
    </message>
    <message>
        <source>Sits on a task, connector or scope. It takes an error, a message or a signal, or is a timer for a timeout.</source>
        <translation>Se pose sur une tâche, un connecteur ou un bloc. Il intercepte une erreur, un message ou un signal, ou sert de minuteur pour un délai.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Sauter</translation>
    </message>
    <message>
        <source>Skip a node</source>
        <translation>Sauter un nœud</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Sauté</translation>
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
        <translation>Sluice ne peut pas exécuter ce nœud. Il est possible de le sauter.</translation>
    </message>
    <message>
        <source>Sluice ended with unsaved changes to “%1”. A copy was kept on %2.</source>
        <translation>Sluice s’est arrêté sans enregistrer les modifications de «&#xa0;%1&#xa0;». Une copie a été conservée le %2.</translation>
    </message>
    <message>
        <source>Slurm cluster</source>
        <translation>Cluster Slurm</translation>
    </message>
    <message>
        <source>Slurm job %1 ended as %2, without a result. %3</source>
        <translation>Le job Slurm %1 s’est terminé en %2, sans résultat. %3</translation>
    </message>
    <message>
        <source>Slurm job %1 passed its time limit.</source>
        <translation>Le job Slurm %1 a dépassé sa limite de temps.</translation>
    </message>
    <message>
        <source>Slurm job %1 was cancelled.</source>
        <translation>Le job Slurm %1 a été annulé.</translation>
    </message>
    <message>
        <source>Slurm&apos;s %1 failed: %2</source>
        <translation>La commande %1 de Slurm a échoué&#xa0;: %2</translation>
    </message>
    <message>
        <source>Snap to grid</source>
        <translation>Aligner sur la grille</translation>
    </message>
    <message>
        <source>Some GUIDs in these rules name no field of this project.</source>
        <translation>Certains GUID de ces règles ne désignent aucun champ de ce projet.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Spark cluster</source>
        <translation>Cluster Spark</translation>
    </message>
    <message>
        <source>Spark ended without a result.</source>
        <translation>Spark s’est terminé sans résultat.</translation>
    </message>
    <message>
        <source>Spark failed: %1</source>
        <translation>Spark a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Spark&apos;s result does not fit the rows that it was given.</source>
        <translation>Le résultat de Spark ne correspond pas aux lignes qu’il a reçues.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Split and Join</source>
        <translation>Split et Join</translation>
    </message>
    <message>
        <source>Split-Join</source>
        <translation>Split-Join</translation>
    </message>
    <message>
        <source>Splits and merges between five inputs and five outputs, by a profile&apos;s routing rules.</source>
        <translation>Divise et fusionne entre cinq entrées et cinq sorties, selon les règles de routage d’un profil.</translation>
    </message>
    <message>
        <source>Spread the records over so many Slurm jobs</source>
        <translation>Répartir les enregistrements sur ce nombre de jobs Slurm</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Représente</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message numerus="yes">
        <source>Start %Ln records</source>
        <translation>
            <numerusform>Démarrer %Ln enregistrement</numerusform>
            <numerusform>Démarrer %Ln enregistrements</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a&amp;gain</source>
        <translation>R&amp;ecommencer</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Démarrer à</translation>
    </message>
    <message>
        <source>Start event</source>
        <translation>Événement de début</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Start records</source>
        <translation>Démarrer des enregistrements</translation>
    </message>
    <message numerus="yes">
        <source>Started %n branches</source>
        <translation>
            <numerusform>A démarré %n branche</numerusform>
            <numerusform>A démarré %n branches</numerusform>
        </translation>
    </message>
    <message>
        <source>Started by %1</source>
        <translation>Démarré par %1</translation>
    </message>
    <message>
        <source>Starts with a copy of its rules.</source>
        <translation>Part d’une copie de ses règles.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Statements and assignments have no translation.</source>
        <translation>Les instructions et les affectations n’ont pas de traduction.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Stay, and go on firing timers</source>
        <translation>Rester actif, et continuer à déclencher les minuteurs</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Step %1 of the scenario was left out: %2</source>
        <translation>L’étape %1 du scénario a été omise&#xa0;: %2</translation>
    </message>
    <message>
        <source>Step %1 of the scenario “%2” checks %3 before these nodes are done. A sub-workflow hands its data over only at its end.</source>
        <translation>L’étape %1 du scénario «&#xa0;%2&#xa0;» vérifie %3 avant la fin de ces nœuds. Un sous-workflow ne rend ses données qu’à sa fin.</translation>
    </message>
    <message>
        <source>Step %1 of the scenario “%2” checks the order of parallel branches, which a call changes.</source>
        <translation>L’étape %1 du scénario «&#xa0;%2&#xa0;» vérifie l’ordre de branches parallèles, qu’un appel modifie.</translation>
    </message>
    <message>
        <source>Step %1 of the scenario “%2” depends on “%3” being a call.</source>
        <translation>L’étape %1 du scénario «&#xa0;%2&#xa0;» suppose que «&#xa0;%3&#xa0;» est un appel.</translation>
    </message>
    <message>
        <source>Step %1 of the scenario “%2” runs into a limit, and a call changes the count.</source>
        <translation>L’étape %1 du scénario «&#xa0;%2&#xa0;» atteint une limite, et un appel change le décompte.</translation>
    </message>
    <message>
        <source>Step %1 of the scenario “%2” sets data that a sub-workflow would not see.</source>
        <translation>L’étape %1 du scénario «&#xa0;%2&#xa0;» définit des données qu’un sous-workflow ne verrait pas.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>Étape %L1</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Rec&amp;uler d’une étape</translation>
    </message>
    <message>
        <source>Step &amp;into</source>
        <translation>Pas à pas dé&amp;taillé</translation>
    </message>
    <message>
        <source>Step &amp;over</source>
        <translation>&amp;Pas à pas principal</translation>
    </message>
    <message>
        <source>Step a token</source>
        <translation>Faire avancer un jeton</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Reculer d’une étape</translation>
    </message>
    <message>
        <source>Step for&amp;ward</source>
        <translation>A&amp;vancer d’une étape</translation>
    </message>
    <message>
        <source>Step o&amp;ut</source>
        <translation>Pas à pas s&amp;ortant</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Steps without a rest.</source>
        <translation>Les étapes sans pause.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Arrêter et fermer</translation>
    </message>
    <message>
        <source>Stop at the first rule that matches.</source>
        <translation>S’arrêter à la première règle qui correspond.</translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %n records. To go on: sluice queue resume%1</source>
        <translation>
            <numerusform>Arrêté après %n enregistrement. Pour reprendre&#xa0;: sluice queue resume%1</numerusform>
            <numerusform>Arrêté après %n enregistrements. Pour reprendre&#xa0;: sluice queue resume%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>Stopped. %1</source>
        <translation>Arrêté. %1</translation>
    </message>
    <message numerus="yes">
        <source>Stopping. Waiting for %n jobs to end.</source>
        <translation>
            <numerusform>Arrêt en cours. En attente de la fin de %n job.</numerusform>
            <numerusform>Arrêt en cours. En attente de la fin de %n jobs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
    <message>
        <source>Stops early when this holds. It can read _done and _total.</source>
        <translation>S’arrête plus tôt quand ceci est vrai. Peut lire _done et _total.</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Conservés</translation>
    </message>
    <message>
        <source>Stored processes</source>
        <translation>Processus conservés</translation>
    </message>
    <message>
        <source>Stored record</source>
        <translation>Enregistrement conservé</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Structure</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Stuck at &apos;%1&apos;</source>
        <translation>Bloqué à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Stuck at &apos;%1&apos;.</source>
        <translation>Bloqué à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Sub-workflow</source>
        <translation>Sous-workflow</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Succeeds</source>
        <translation>Réussit</translation>
    </message>
    <message>
        <source>Such as #1e88e5.</source>
        <translation>Par exemple #1e88e5.</translation>
    </message>
    <message>
        <source>Such as #bbdefb.</source>
        <translation>Par exemple #bbdefb.</translation>
    </message>
    <message>
        <source>Such as 2 hours</source>
        <translation>Par ex. 2 heures</translation>
    </message>
    <message>
        <source>Such as X-Api-Key. With none, it is sent as a bearer token.</source>
        <translation>Par exemple X-Api-Key. Sinon, il est envoyé comme jeton Bearer.</translation>
    </message>
    <message>
        <source>Such as yarn, or local[2].</source>
        <translation>Par exemple yarn, ou local[2].</translation>
    </message>
    <message>
        <source>Synchronous</source>
        <translation>Synchrone</translation>
    </message>
    <message>
        <source>T&amp;eams…</source>
        <translation>É&amp;quipes…</translation>
    </message>
    <message>
        <source>TEAM=N, for a second run to set beside the first</source>
        <translation>ÉQUIPE=N, pour une seconde exécution à comparer à la première</translation>
    </message>
    <message>
        <source>TEAM=N, in place of the project&apos;s</source>
        <translation>ÉQUIPE=N, à la place de la valeur du projet</translation>
    </message>
    <message>
        <source>TLS from the start</source>
        <translation>TLS dès le début</translation>
    </message>
    <message>
        <source>TLS, not verified</source>
        <translation>TLS, non vérifié</translation>
    </message>
    <message>
        <source>TLS, verified</source>
        <translation>TLS, vérifié</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Tag tokens</source>
        <translation>Étiqueter les jetons</translation>
    </message>
    <message>
        <source>Tagged tokens that leave together are paired up again at the next merge.</source>
        <translation>Les jetons étiquetés qui partent ensemble sont réappariés à la prochaine fusion.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Take fields from sample records</source>
        <translation>Reprendre les champs d’enregistrements d’exemple</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Suivre la visite</translation>
    </message>
    <message>
        <source>Taken when no condition holds.</source>
        <translation>Pris quand aucune condition n’est vraie.</translation>
    </message>
    <message>
        <source>Takes the error rows. By default, the node&apos;s id with .errors.csv.</source>
        <translation>Reçoit les lignes en erreur. Par défaut, l’identifiant du nœud suivi de .errors.csv.</translation>
    </message>
    <message>
        <source>Takes the first flow whose condition holds. With no conditions, it asks a person.</source>
        <translation>Prend le premier flux dont la condition est vraie. Sans conditions, elle interroge une personne.</translation>
    </message>
    <message>
        <source>Takes the text of a PA GW RoutingRules parameter.</source>
        <translation>Prend le texte d’un paramètre PA GW RoutingRules.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Target module</source>
        <translation>Module cible</translation>
    </message>
    <message>
        <source>Target workflow</source>
        <translation>Workflow cible</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Tasks take time</source>
        <translation>Les tâches prennent du temps</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Tell the path of this record, from 1, with the reasons</source>
        <translation>Décrire le chemin de cet enregistrement (à partir de 1), avec les raisons</translation>
    </message>
    <message>
        <source>Terminate</source>
        <translation>Tout arrêter</translation>
    </message>
    <message>
        <source>Test first</source>
        <translation>Tester d’abord</translation>
    </message>
    <message>
        <source>Tests the condition before the first run too.</source>
        <translation>Teste aussi la condition avant le premier tour.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Text, or {{ value }}</source>
        <translation>Texte, ou {{ valeur }}</translation>
    </message>
    <message>
        <source>Text, with values in {{ }}.</source>
        <translation>Du texte, avec des valeurs entre {{ }}.</translation>
    </message>
    <message>
        <source>That is the tour</source>
        <translation>La visite est terminée</translation>
    </message>
    <message>
        <source>That node is not in this project now. Debug shows it.</source>
        <translation>Ce nœud n’est plus dans ce projet. Le débogueur le montre.</translation>
    </message>
    <message>
        <source>The BPMN file, %1</source>
        <translation>Le fichier BPMN, %1</translation>
    </message>
    <message>
        <source>The Inspector, on the right, says why the token went where it did. Now press F7, or “Step back” under the diagram.</source>
        <translation>L’inspecteur, à droite, dit pourquoi le jeton a pris ce chemin. Appuyez maintenant sur F7, ou sur «&#xa0;Reculer d’une étape&#xa0;» sous le diagramme.</translation>
    </message>
    <message>
        <source>The Queue manager is still at work.</source>
        <translation>Le gestionnaire de file travaille encore.</translation>
    </message>
    <message>
        <source>The SQLite file for processes that wait or fail; by default your own</source>
        <translation>Le fichier SQLite des processus en attente ou en échec&#xa0;; par défaut le vôtre</translation>
    </message>
    <message>
        <source>The URL has &apos;.&apos; or &apos;..&apos; as a part of its path.</source>
        <translation>Le chemin de l’URL a «&#xa0;.&#xa0;» ou «&#xa0;..&#xa0;» pour segment.</translation>
    </message>
    <message>
        <source>The URL holds a password. Use a connection, which takes it from the environment.</source>
        <translation>L’URL contient un mot de passe. Utilisez une connexion, qui le prend dans l’environnement.</translation>
    </message>
    <message>
        <source>The answer is larger than %1 MB.</source>
        <translation>La réponse dépasse %1 Mo.</translation>
    </message>
    <message>
        <source>The answer is refused: %1</source>
        <translation>La réponse est refusée&#xa0;: %1</translation>
    </message>
    <message>
        <source>The answer lacks &apos;%1&apos;.</source>
        <translation>Il manque «&#xa0;%1&#xa0;» dans la réponse.</translation>
    </message>
    <message>
        <source>The answer should be refused, but it would be taken.</source>
        <translation>La réponse devrait être refusée, mais elle serait acceptée.</translation>
    </message>
    <message>
        <source>The answer, as JSON</source>
        <translation>La réponse, en JSON</translation>
    </message>
    <message>
        <source>The bottleneck is “%1”.</source>
        <translation>Le goulot d’étranglement est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The branches of “%1” are not joined within the selection.</source>
        <translation>Les branches de «&#xa0;%1&#xa0;» ne sont pas réunies dans la sélection.</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>L’appel</translation>
    </message>
    <message>
        <source>The call changes %1 only in its own copy. In its place, that would show here.</source>
        <translation>L’appel ne modifie %1 que dans sa propre copie. Une fois intégré, cela se verrait ici.</translation>
    </message>
    <message>
        <source>The callee is a process of its own.</source>
        <translation>L’appelé est un processus à part.</translation>
    </message>
    <message>
        <source>The callee runs at the caller&apos;s priority.</source>
        <translation>L’appelé s’exécute avec la priorité de l’appelant.</translation>
    </message>
    <message>
        <source>The caller waits until a failure in the callee is mended.</source>
        <translation>L’appelant attend qu’un échec de l’appelé soit corrigé.</translation>
    </message>
    <message>
        <source>The clipboard holds no part of a workflow.</source>
        <translation>Le presse-papiers ne contient aucune partie de workflow.</translation>
    </message>
    <message>
        <source>The clock moves only forwards, and not past the year 9999.</source>
        <translation>L’horloge ne fait qu’avancer, et pas au-delà de l’an 9999.</translation>
    </message>
    <message>
        <source>The clock was moved by %1</source>
        <translation>L’horloge a été avancée de %1</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; cannot run on Spark. %2</source>
        <translation>La colonne «&#xa0;%1&#xa0;» ne peut pas s’exécuter sur Spark. %2</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; does not hold UTF-8 text.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» ne contient pas de texte UTF-8.</translation>
    </message>
    <message>
        <source>The column _end has this for each record that ends here.</source>
        <translation>La colonne _end contient ceci pour chaque enregistrement qui se termine ici.</translation>
    </message>
    <message>
        <source>The column&apos;s name</source>
        <translation>Nom de la colonne</translation>
    </message>
    <message>
        <source>The comma in %1 may mark decimals or thousands. Say which with %2.</source>
        <translation>La virgule de %1 peut séparer les décimales ou les milliers. Précisez-le avec %2.</translation>
    </message>
    <message>
        <source>The condition %1 could not be translated, so a person chooses the way.</source>
        <translation>La condition %1 n’a pas pu être traduite&#xa0;; une personne choisit donc le chemin.</translation>
    </message>
    <message>
        <source>The condition to &apos;%1&apos;</source>
        <translation>La condition vers «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; cannot be opened: %2</source>
        <translation>Impossible d’ouvrir la connexion «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; has a faulty &quot;host&quot; or &quot;port&quot;.</source>
        <translation>La connexion «&#xa0;%1&#xa0;» a un &quot;host&quot; ou un &quot;port&quot; incorrect.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; has no encryption, so its password is not sent.</source>
        <translation>La connexion «&#xa0;%1&#xa0;» n’est pas chiffrée&#xa0;; son mot de passe n’est donc pas envoyé.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; is of the kind &apos;%2&apos;, and must be one of these: %3.</source>
        <translation>La connexion «&#xa0;%1&#xa0;» est de type «&#xa0;%2&#xa0;», alors qu’il faut l’un de ceux-ci&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; needs both &quot;user&quot; and &quot;passwordEnv&quot;, or neither.</source>
        <translation>La connexion «&#xa0;%1&#xa0;» exige à la fois &quot;user&quot; et &quot;passwordEnv&quot;, ou aucun des deux.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; needs the environment variable %2, which is not set.</source>
        <translation>La connexion «&#xa0;%1&#xa0;» exige la variable d’environnement %2, qui n’est pas définie.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; needs the path of its database file.</source>
        <translation>La connexion «&#xa0;%1&#xa0;» exige le chemin de son fichier de base de données.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos;: %2</source>
        <translation>La connexion «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>The count of For each</source>
        <translation>Le nombre de «&#xa0;Pour chaque&#xa0;»</translation>
    </message>
    <message>
        <source>The credentials of &apos;%1&apos; go only to the server of its base URL, and not to %2.</source>
        <translation>Les identifiants de «&#xa0;%1&#xa0;» ne vont qu’au serveur de son URL de base, et non à %2.</translation>
    </message>
    <message>
        <source>The credentials of &apos;%1&apos; would cross the network unencrypted. Use https, or set &quot;plainCredentials&quot;.</source>
        <translation>Les identifiants de «&#xa0;%1&#xa0;» traverseraient le réseau en clair. Utilisez https, ou activez &quot;plainCredentials&quot;.</translation>
    </message>
    <message>
        <source>The database file.</source>
        <translation>Le fichier de la base de données.</translation>
    </message>
    <message>
        <source>The date and time on the run&apos;s clock.</source>
        <translation>La date et l’heure à l’horloge de l’exécution.</translation>
    </message>
    <message>
        <source>The date is out of range.</source>
        <translation>La date est hors limites.</translation>
    </message>
    <message>
        <source>The date that ISO 8601 text spells.</source>
        <translation>La date que représente un texte ISO 8601.</translation>
    </message>
    <message>
        <source>The error rows need a file of their own.</source>
        <translation>Les lignes en erreur exigent leur propre fichier.</translation>
    </message>
    <message>
        <source>The error rows of &apos;%1&apos; are in %2.</source>
        <translation>Les lignes en erreur de «&#xa0;%1&#xa0;» sont dans %2.</translation>
    </message>
    <message>
        <source>The expression ends where %1 should follow.</source>
        <translation>L’expression s’arrête là où il faudrait %1.</translation>
    </message>
    <message>
        <source>The expression is nested more than %1 deep.</source>
        <translation>L’expression est imbriquée sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>The expressions of one node may make and search at most %1 MB of data.</source>
        <translation>Les expressions d’un nœud peuvent produire et parcourir au plus %1 Mo de données.</translation>
    </message>
    <message>
        <source>The fallback, if the value is null or missing.</source>
        <translation>La valeur de repli, si la valeur est null ou absente.</translation>
    </message>
    <message>
        <source>The field &apos;%1&apos; must be %2, not %3.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» doit être %2, et non %3.</translation>
    </message>
    <message>
        <source>The field that holds the item in each copy.</source>
        <translation>Le champ qui contient l’élément dans chaque copie.</translation>
    </message>
    <message>
        <source>The fields that an answer must have.</source>
        <translation>Les champs qu’une réponse doit avoir.</translation>
    </message>
    <message>
        <source>The file has more faults than are listed.</source>
        <translation>Le fichier comporte plus de défauts que ceux qui sont listés.</translation>
    </message>
    <message>
        <source>The file was changed by another program, and has been reloaded.</source>
        <translation>Le fichier a été modifié par un autre programme, et a été rechargé.</translation>
    </message>
    <message>
        <source>The files to read, and then the one to write</source>
        <translation>Les fichiers à lire, puis celui à écrire</translation>
    </message>
    <message>
        <source>The filter cannot run on Spark. %1</source>
        <translation>Le filtre ne peut pas s’exécuter sur Spark. %1</translation>
    </message>
    <message>
        <source>The first entries are in libraries, which keep the old name. Calls to them will go wrong until it is renamed there too.</source>
        <translation>Les premières entrées sont dans des bibliothèques, qui gardent l’ancien nom. Leurs appels seront faussés tant qu’il n’y sera pas changé aussi.</translation>
    </message>
    <message>
        <source>The first failure: %1</source>
        <translation>Le premier échec&#xa0;: %1</translation>
    </message>
    <message>
        <source>The first of the catch events behind it to happen takes the token.</source>
        <translation>Le premier des événements de réception suivants à se produire prend le jeton.</translation>
    </message>
    <message>
        <source>The first of them:</source>
        <translation>La première&#xa0;:</translation>
    </message>
    <message>
        <source>The first pause, such as PT10S.</source>
        <translation>La première pause, comme PT10S.</translation>
    </message>
    <message>
        <source>The first takes in this workflow. Each further one is a workflow that exchanges messages with it.</source>
        <translation>Le premier accueille ce workflow. Chacun des suivants est un workflow qui échange des messages avec lui.</translation>
    </message>
    <message>
        <source>The flow %1 names a node that does not exist: &apos;%2&apos;.</source>
        <translation>Le flux %1 désigne un nœud qui n’existe pas&#xa0;: «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The flow %1: %2</source>
        <translation>Le flux %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The flow &apos;%1&apos; names a node that does not exist: &apos;%2&apos;.</source>
        <translation>Le flux «&#xa0;%1&#xa0;» désigne un nœud qui n’existe pas&#xa0;: «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The flow from “%1” to “%2” would cross the edge of a scope.</source>
        <translation>Le flux de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;» traverserait le bord d’un bloc.</translation>
    </message>
    <message>
        <source>The flow to &apos;%1&apos; leaves by none of its outputs.</source>
        <translation>Le flux vers «&#xa0;%1&#xa0;» ne part d’aucune de ses sorties.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
    <message>
        <source>The folder that takes mail if there is no host.</source>
        <translation>Le dossier qui reçoit les e-mails s’il n’y a pas d’hôte.</translation>
    </message>
    <message>
        <source>The form has no field &apos;%1&apos;.</source>
        <translation>Le formulaire n’a pas de champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The format is %1, and this version of Sluice reads only %2. Use a later one.</source>
        <translation>Le format est %1, or cette version de Sluice ne lit que %2. Utilisez-en une plus récente.</translation>
    </message>
    <message>
        <source>The function %1 has no translation.</source>
        <translation>La fonction %1 n’a pas de traduction.</translation>
    </message>
    <message>
        <source>The greatest item, skipping nulls.</source>
        <translation>Le plus grand élément, sans les null.</translation>
    </message>
    <message>
        <source>The grid</source>
        <translation>La grille</translation>
    </message>
    <message>
        <source>The grid never began it</source>
        <translation>La grille ne l’a jamais commencé</translation>
    </message>
    <message>
        <source>The groups of whoever answers, separated by commas</source>
        <translation>Les groupes de la personne qui répond, séparés par des virgules</translation>
    </message>
    <message>
        <source>The header %1 would hold a line break, or another control character.</source>
        <translation>L’en-tête %1 contiendrait un saut de ligne, ou un autre caractère de contrôle.</translation>
    </message>
    <message numerus="yes">
        <source>The header has %n columns, and this row has %1.</source>
        <translation>
            <numerusform>L’en-tête a %n colonne, et cette ligne en a %1.</numerusform>
            <numerusform>L’en-tête a %n colonnes, et cette ligne en a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history is full, so the run goes no further.</source>
        <translation>L’historique est plein&#xa0;; l’exécution ne va pas plus loin.</translation>
    </message>
    <message>
        <source>The id &apos;%1&apos; is used more than once.</source>
        <translation>L’identifiant «&#xa0;%1&#xa0;» est utilisé plusieurs fois.</translation>
    </message>
    <message>
        <source>The id of the flow %1 is used twice.</source>
        <translation>L’identifiant du flux %1 est utilisé deux fois.</translation>
    </message>
    <message>
        <source>The id of the node, if there are several</source>
        <translation>L’identifiant du nœud, s’il y en a plusieurs</translation>
    </message>
    <message>
        <source>The id ties it to its element in the BPMN file, so it must stay.</source>
        <translation>L’identifiant le lie à son élément dans le fichier BPMN&#xa0;; il doit donc rester.</translation>
    </message>
    <message>
        <source>The items for which the condition holds.</source>
        <translation>Les éléments pour lesquels la condition est vraie.</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>Le job</translation>
    </message>
    <message>
        <source>The job failed.</source>
        <translation>Le job a échoué.</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>Le job a été annulé.</translation>
    </message>
    <message>
        <source>The job was given</source>
        <translation>Le job a reçu</translation>
    </message>
    <message>
        <source>The job was stopped half way, so part of it may have been done.</source>
        <translation>Le job a été arrêté à mi-chemin&#xa0;; il a donc pu être fait en partie.</translation>
    </message>
    <message>
        <source>The job was tried too often without a rest.</source>
        <translation>Le job a été tenté trop de fois sans pause.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; means nothing here.</source>
        <translation>La clé &quot;%1&quot; n’a pas de sens ici.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; means nothing here. These do: %2.</source>
        <translation>La clé &quot;%1&quot; n’a pas de sens ici. Les clés admises sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; stands twice.</source>
        <translation>La clé &quot;%1&quot; figure deux fois.</translation>
    </message>
    <message>
        <source>The key that the waiter must have</source>
        <translation>La clé que doit avoir celui qui attend</translation>
    </message>
    <message>
        <source>The language changes when you next start Sluice.</source>
        <translation>La langue changera au prochain démarrage de Sluice.</translation>
    </message>
    <message>
        <source>The last file is the one to write, and must end in .sluice or .bpmn.</source>
        <translation>Le dernier fichier est celui à écrire&#xa0;; il doit se terminer par .sluice ou .bpmn.</translation>
    </message>
    <message>
        <source>The last statement gives the result, so it cannot assign. Use &apos;==&apos; to compare.</source>
        <translation>La dernière instruction donne le résultat et ne peut donc rien affecter. Utilisez «&#xa0;==&#xa0;» pour comparer.</translation>
    </message>
    <message>
        <source>The least item, skipping nulls.</source>
        <translation>Le plus petit élément, sans les null.</translation>
    </message>
    <message>
        <source>The line &apos;%1&apos; lacks waypoints, so it finds its own way.</source>
        <translation>La ligne «&#xa0;%1&#xa0;» n’a pas de points de passage&#xa0;; elle est donc tracée automatiquement.</translation>
    </message>
    <message>
        <source>The link from “%1” to “%2” would be cut. Select both, or neither.</source>
        <translation>Le lien de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;» serait coupé. Sélectionnez les deux, ou aucun.</translation>
    </message>
    <message>
        <source>The list of For each</source>
        <translation>La liste de «&#xa0;Pour chaque&#xa0;»</translation>
    </message>
    <message>
        <source>The longest wait, such as PT30S.</source>
        <translation>L’attente maximale, comme PT30S.</translation>
    </message>
    <message>
        <source>The lookup &apos;%1&apos;</source>
        <translation>La recherche «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The lookup &apos;%1&apos; needs its own result.</source>
        <translation>La recherche «&#xa0;%1&#xa0;» a besoin de son propre résultat.</translation>
    </message>
    <message>
        <source>The lookup “%1”, which conditions can then no longer read</source>
        <translation>La recherche «&#xa0;%1&#xa0;», que les conditions ne pourront plus lire</translation>
    </message>
    <message>
        <source>The loop through &apos;%1&apos; has no way out, so a token that enters it never ends.</source>
        <translation>La boucle passant par «&#xa0;%1&#xa0;» est sans issue&#xa0;: un jeton qui y entre ne finit jamais.</translation>
    </message>
    <message>
        <source>The mail has no recipient.</source>
        <translation>L’e-mail n’a pas de destinataire.</translation>
    </message>
    <message>
        <source>The mail server&apos;s connection needs one address as its &quot;from&quot;.</source>
        <translation>La connexion au serveur de messagerie exige une seule adresse dans &quot;from&quot;.</translation>
    </message>
    <message>
        <source>The mail was not sent through %1. %2</source>
        <translation>L’e-mail n’a pas été envoyé par %1. %2</translation>
    </message>
    <message>
        <source>The mapping of “%1” both writes and reads %2.</source>
        <translation>La correspondance de «&#xa0;%1&#xa0;» écrit et lit à la fois %2.</translation>
    </message>
    <message>
        <source>The message &apos;%1&apos; came from record %2</source>
        <translation>Le message «&#xa0;%1&#xa0;» est venu de l’enregistrement %2</translation>
    </message>
    <message>
        <source>The message flow &apos;%1&apos; has a loose end.</source>
        <translation>Le flux de message «&#xa0;%1&#xa0;» a une extrémité libre.</translation>
    </message>
    <message>
        <source>The message or signal</source>
        <translation>Le message ou le signal</translation>
    </message>
    <message>
        <source>The most runs.</source>
        <translation>Le nombre maximal de tours.</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation>Le nom d’une image doit se terminer par .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>The name of the environment variable that holds a token or an API key.</source>
        <translation>Le nom de la variable d’environnement qui contient un jeton d’accès ou une clé d’API.</translation>
    </message>
    <message>
        <source>The name of the environment variable that holds the password.</source>
        <translation>Le nom de la variable d’environnement qui contient le mot de passe.</translation>
    </message>
    <message>
        <source>The name that a Split and its Join share.</source>
        <translation>Le nom que partagent un Split et son Join.</translation>
    </message>
    <message>
        <source>The new pool is a workflow of its own. Click in it to draw there.</source>
        <translation>Le nouveau pool est un workflow à part. Cliquez dedans pour y dessiner.</translation>
    </message>
    <message>
        <source>The next job of “%1” will fail.</source>
        <translation>Le prochain job de «&#xa0;%1&#xa0;» échouera.</translation>
    </message>
    <message>
        <source>The next token leaves by these flows, whatever the conditions say.</source>
        <translation>Le prochain jeton sort par ces flux, quoi que disent les conditions.</translation>
    </message>
    <message>
        <source>The next visit of “%1” is forced.</source>
        <translation>La prochaine visite de «&#xa0;%1&#xa0;» est forcée.</translation>
    </message>
    <message>
        <source>The node at which the run was paused is gone.</source>
        <translation>Le nœud où l’exécution était en pause a disparu.</translation>
    </message>
    <message>
        <source>The node that failed is left without doing its work.</source>
        <translation>Le nœud en échec est quitté sans faire son travail.</translation>
    </message>
    <message>
        <source>The node that failed is tried again, for real.</source>
        <translation>Le nœud en échec est réellement relancé.</translation>
    </message>
    <message>
        <source>The node that ran Slurm job %1 was lost.</source>
        <translation>Le nœud de calcul qui exécutait le job Slurm %1 a été perdu.</translation>
    </message>
    <message>
        <source>The number %1 is out of range.</source>
        <translation>Le nombre %1 est hors limites.</translation>
    </message>
    <message>
        <source>The number is out of range.</source>
        <translation>Le nombre est hors limites.</translation>
    </message>
    <message>
        <source>The number of characters.</source>
        <translation>Le nombre de caractères.</translation>
    </message>
    <message>
        <source>The number of items.</source>
        <translation>Le nombre d’éléments.</translation>
    </message>
    <message>
        <source>The number that the text spells.</source>
        <translation>Le nombre que le texte représente.</translation>
    </message>
    <message>
        <source>The number without its sign.</source>
        <translation>Le nombre sans son signe.</translation>
    </message>
    <message>
        <source>The number, rounded half away from zero.</source>
        <translation>Le nombre arrondi, les demis s’éloignant de zéro.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos;</source>
        <translation>La sortie «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; of &apos;%2&apos; is never true.</source>
        <translation>La sortie «&#xa0;%1&#xa0;» de «&#xa0;%2&#xa0;» n’est jamais vraie.</translation>
    </message>
    <message>
        <source>The output file was not written.</source>
        <translation>Le fichier de sortie n’a pas été écrit.</translation>
    </message>
    <message>
        <source>The output would replace the input or the project. Choose another file.</source>
        <translation>La sortie remplacerait l’entrée ou le projet. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>The output “%1”, which has no flow: %2</source>
        <translation>La sortie «&#xa0;%1&#xa0;», qui n’a pas de flux&#xa0;: %2</translation>
    </message>
    <message>
        <source>The pairs &apos;%1&apos; and &apos;%2&apos; cross.</source>
        <translation>Les paires «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» se croisent.</translation>
    </message>
    <message>
        <source>The parts between the separators, as a list.</source>
        <translation>Les parties entre les séparateurs, en liste.</translation>
    </message>
    <message>
        <source>The path stops at &apos;%1&apos;, short of an end event.</source>
        <translation>Le chemin s’arrête à «&#xa0;%1&#xa0;», sans atteindre d’événement de fin.</translation>
    </message>
    <message>
        <source>The pattern of matches must be written out, without flags, named classes or word boundaries.</source>
        <translation>Le motif de matches doit être écrit en toutes lettres, sans options, classes nommées ni limites de mots.</translation>
    </message>
    <message>
        <source>The picture of “%1” could not be begun.</source>
        <translation>Impossible de commencer l’image de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The process ends for good. This cannot be undone.</source>
        <translation>Le processus prend fin pour de bon. C’est irréversible.</translation>
    </message>
    <message>
        <source>The process would have more than %1 tokens.</source>
        <translation>Le processus aurait plus de %1 jetons.</translation>
    </message>
    <message>
        <source>The profile &apos;%1&apos; cannot be read: %2</source>
        <translation>Impossible de lire le profil «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>The program &apos;%1&apos; could not be started: %2</source>
        <translation>Impossible de démarrer le programme «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>The program &apos;%1&apos; was not found, or may not be run.</source>
        <translation>Le programme «&#xa0;%1&#xa0;» est introuvable, ou ne peut pas être exécuté.</translation>
    </message>
    <message>
        <source>The program crashed, or was killed. %1</source>
        <translation>Le programme a planté, ou a été tué. %1</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>Le programme s’est terminé avec le code %1.</translation>
    </message>
    <message>
        <source>The program ended with status %1. %2</source>
        <translation>Le programme s’est terminé avec le code %1. %2</translation>
    </message>
    <message>
        <source>The program passed its timeout of %1, and was ended. %2</source>
        <translation>Le programme a dépassé son délai de %1, et a été arrêté. %2</translation>
    </message>
    <message>
        <source>The program printed more than %1 MB, and was ended.</source>
        <translation>Le programme a affiché plus de %1 Mo, et a été arrêté.</translation>
    </message>
    <message>
        <source>The project changed in the meantime. Try again.</source>
        <translation>Le projet a changé entre-temps. Réessayez.</translation>
    </message>
    <message>
        <source>The project has changed since. Simulate again to compare.</source>
        <translation>Le projet a changé depuis. Relancez la simulation pour comparer.</translation>
    </message>
    <message>
        <source>The project has no connection &apos;%1&apos;.</source>
        <translation>Le projet n’a pas de connexion «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The project has no workflow.</source>
        <translation>Le projet n’a pas de workflow.</translation>
    </message>
    <message>
        <source>The project has none of this name yet.</source>
        <translation>Ce nom n’existe pas encore dans le projet.</translation>
    </message>
    <message>
        <source>The project was not saved. %1</source>
        <translation>Le projet n’a pas été enregistré. %1</translation>
    </message>
    <message>
        <source>The query must be one statement that gives rows and changes nothing.</source>
        <translation>La requête doit être une seule instruction, qui donne des lignes et ne modifie rien.</translation>
    </message>
    <message>
        <source>The rate of arrivals must be more than 0.</source>
        <translation>Le taux d’arrivée doit être supérieur à 0.</translation>
    </message>
    <message>
        <source>The record</source>
        <translation>L’enregistrement</translation>
    </message>
    <message>
        <source>The record has no field &apos;%1&apos;.</source>
        <translation>L’enregistrement n’a pas de champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The request cannot be made: %1</source>
        <translation>Impossible de faire la requête&#xa0;: %1</translation>
    </message>
    <message>
        <source>The results are in %1.</source>
        <translation>Les résultats sont dans %1.</translation>
    </message>
    <message>
        <source>The results so far were in this file, which is gone or cut short.</source>
        <translation>Les résultats obtenus étaient dans ce fichier, qui a disparu ou est tronqué.</translation>
    </message>
    <message>
        <source>The returns of “%1” both write and read %2.</source>
        <translation>Les retours de «&#xa0;%1&#xa0;» écrivent et lisent à la fois %2.</translation>
    </message>
    <message>
        <source>The row that writes “%1”</source>
        <translation>La ligne qui écrit «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The rules are kept as a PA GW profile, which any generic gateway can use.</source>
        <translation>Les règles sont conservées dans un profil PA GW, utilisable par toute passerelle générique.</translation>
    </message>
    <message>
        <source>The run could not go on.</source>
        <translation>L’exécution n’a pas pu continuer.</translation>
    </message>
    <message>
        <source>The run had no output file, so these are only the records that it stored.</source>
        <translation>L’exécution n’avait pas de fichier de sortie&#xa0;; ce ne sont donc que les enregistrements qu’elle a stockés.</translation>
    </message>
    <message>
        <source>The run is not paused.</source>
        <translation>L’exécution n’est pas en pause.</translation>
    </message>
    <message>
        <source>The run now takes another way from here.</source>
        <translation>L’exécution prend désormais un autre chemin à partir d’ici.</translation>
    </message>
    <message>
        <source>The run stays as it was before this change. %1</source>
        <translation>L’exécution reste telle qu’avant cette modification. %1</translation>
    </message>
    <message>
        <source>The run store has version %1, and this Sluice reads only version %2. Use a later one.</source>
        <translation>La base d’exécutions est en version %1, or ce Sluice ne lit que la version %2. Utilisez-en un plus récent.</translation>
    </message>
    <message>
        <source>The run store is damaged.</source>
        <translation>La base d’exécutions est endommagée.</translation>
    </message>
    <message>
        <source>The run was cut off during this job, so it may or may not have been done.</source>
        <translation>L’exécution a été coupée pendant ce job&#xa0;; on ne sait donc pas s’il a été fait.</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>L’exécution a été arrêtée.</translation>
    </message>
    <message>
        <source>The same run was interrupted before. It goes on, as run %1.</source>
        <translation>La même exécution a déjà été interrompue. Elle reprend, sous le numéro %1.</translation>
    </message>
    <message>
        <source>The scenario makes it fail.</source>
        <translation>Le scénario le fait échouer.</translation>
    </message>
    <message>
        <source>The scenario “%1” has a schedule of steps, and a call changes the steps.</source>
        <translation>Le scénario «&#xa0;%1&#xa0;» fixe l’ordre des étapes, et un appel change les étapes.</translation>
    </message>
    <message>
        <source>The scenario “%1” names “%2”, which may mean that node in a tagged version.</source>
        <translation>Le scénario «&#xa0;%1&#xa0;» désigne «&#xa0;%2&#xa0;», qui peut être ce nœud dans une version étiquetée.</translation>
    </message>
    <message>
        <source>The scenario “%1” names “%2”, which need not be a node of this call.</source>
        <translation>Le scénario «&#xa0;%1&#xa0;» désigne «&#xa0;%2&#xa0;», qui n’est pas forcément un nœud de cet appel.</translation>
    </message>
    <message>
        <source>The scenarios take %1 of %2 flows, rules and outputs.</source>
        <translation>Les scénarios couvrent %1 des %2 flux, règles et sorties.</translation>
    </message>
    <message>
        <source>The search was cut short, so there may be more to find.</source>
        <translation>L’exploration a été écourtée&#xa0;; il peut donc rester des constats.</translation>
    </message>
    <message>
        <source>The seconds that it takes. This counts only in simulation.</source>
        <translation>Les secondes nécessaires. Cela ne compte qu’en simulation.</translation>
    </message>
    <message>
        <source>The selected nodes differ here. A change applies to all.</source>
        <translation>Les nœuds sélectionnés diffèrent ici. Une modification s’applique à tous.</translation>
    </message>
    <message>
        <source>The sender&apos;s address.</source>
        <translation>L’adresse de l’expéditeur.</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>Le serveur a répondu avec le code %1.</translation>
    </message>
    <message>
        <source>The server answered with status %1. %2</source>
        <translation>Le serveur a répondu avec le code %1. %2</translation>
    </message>
    <message>
        <source>The server redirects from %1 to %2, which is not followed.</source>
        <translation>Le serveur redirige de %1 vers %2, ce qui n’est pas suivi.</translation>
    </message>
    <message>
        <source>The server redirects more than %1 times.</source>
        <translation>Le serveur redirige plus de %1 fois.</translation>
    </message>
    <message>
        <source>The server refused: %1</source>
        <translation>Le serveur a refusé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted (%1). A connection&apos;s &quot;caFile&quot; can name the authority that issued it.</source>
        <translation>Le certificat du serveur n’est pas reconnu (%1). Le &quot;caFile&quot; d’une connexion peut désigner l’autorité qui l’a émis.</translation>
    </message>
    <message>
        <source>The server&apos;s name or address.</source>
        <translation>Le nom ou l’adresse du serveur.</translation>
    </message>
    <message>
        <source>The setting “%1” of “%2” needs a connector.</source>
        <translation>Le réglage «&#xa0;%1&#xa0;» de «&#xa0;%2&#xa0;» exige un connecteur.</translation>
    </message>
    <message>
        <source>The table &apos;%1&apos; is read only in a run.</source>
        <translation>La table «&#xa0;%1&#xa0;» n’est lue que pendant une exécution.</translation>
    </message>
    <message>
        <source>The table has no such column, so no row can match.</source>
        <translation>La table n’a pas cette colonne&#xa0;; aucune ligne ne peut donc correspondre.</translation>
    </message>
    <message>
        <source>The table holds only the first %L1 records.</source>
        <translation>La table ne contient que les %L1 premiers enregistrements.</translation>
    </message>
    <message>
        <source>The tag &apos;%1&apos; names more than one version.</source>
        <translation>L’étiquette «&#xa0;%1&#xa0;» désigne plusieurs versions.</translation>
    </message>
    <message>
        <source>The task failed.</source>
        <translation>La tâche a échoué.</translation>
    </message>
    <message>
        <source>The text in capitals.</source>
        <translation>Le texte en majuscules.</translation>
    </message>
    <message>
        <source>The text in small letters.</source>
        <translation>Le texte en minuscules.</translation>
    </message>
    <message>
        <source>The text under the project&apos;s key &quot;bpmn&quot; is damaged: %1</source>
        <translation>Le texte sous la clé &quot;bpmn&quot; du projet est endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The text without spaces at its ends.</source>
        <translation>Le texte sans espaces aux extrémités.</translation>
    </message>
    <message>
        <source>The timeout must be a duration such as PT30S, not %1.</source>
        <translation>Le délai doit être une durée comme PT30S, et non %1.</translation>
    </message>
    <message>
        <source>The timer needs %1, not %2.</source>
        <translation>Le minuteur exige %1, et non %2.</translation>
    </message>
    <message>
        <source>The timer needs a duration or a date.</source>
        <translation>Le minuteur exige une durée ou une date.</translation>
    </message>
    <message>
        <source>The timer takes a duration or a date, not both.</source>
        <translation>Le minuteur prend une durée ou une date, pas les deux.</translation>
    </message>
    <message>
        <source>The token that came this way earlier has gone on.</source>
        <translation>Le jeton passé par ici plus tôt a poursuivi sa route.</translation>
    </message>
    <message>
        <source>The token&apos;s keys</source>
        <translation>Les clés du jeton</translation>
    </message>
    <message>
        <source>The tokens belong to one process, so they share the record. Each has its own keys.</source>
        <translation>Les jetons appartiennent à un même processus et partagent donc l’enregistrement. Chacun a ses propres clés.</translation>
    </message>
    <message>
        <source>The total of the items, skipping nulls.</source>
        <translation>La somme des éléments, sans les null.</translation>
    </message>
    <message>
        <source>The value %1 needs the name of a field.</source>
        <translation>La valeur %1 exige un nom de champ.</translation>
    </message>
    <message>
        <source>The value as text.</source>
        <translation>La valeur en texte.</translation>
    </message>
    <message>
        <source>The value of %1</source>
        <translation>La valeur de %1</translation>
    </message>
    <message>
        <source>The value of the first pair whose condition holds.</source>
        <translation>La valeur de la première paire dont la condition est vraie.</translation>
    </message>
    <message>
        <source>The values that its vendor&apos;s data mapping gives are not written.</source>
        <translation>Les valeurs que donne la correspondance de données de l’éditeur ne sont pas écrites.</translation>
    </message>
    <message>
        <source>The values that they start with.</source>
        <translation>Leurs valeurs de départ.</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Toute l’exécution</translation>
    </message>
    <message>
        <source>The whole units from one date to another; with no unit, seconds.</source>
        <translation>Les unités entières d’une date à l’autre&#xa0;; sans unité, des secondes.</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; cannot run.</source>
        <translation>Le workflow «&#xa0;%1&#xa0;» ne peut pas s’exécuter.</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; is not active.</source>
        <translation>Le workflow «&#xa0;%1&#xa0;» n’est pas actif.</translation>
    </message>
    <message>
        <source>The workflow cannot run: %1</source>
        <translation>Le workflow ne peut pas s’exécuter&#xa0;: %1</translation>
    </message>
    <message>
        <source>The workflow has no start event.</source>
        <translation>Le workflow n’a pas d’événement de début.</translation>
    </message>
    <message>
        <source>The workflow to call.</source>
        <translation>Le workflow à appeler.</translation>
    </message>
    <message>
        <source>The workflow to show or export. The first one by default.</source>
        <translation>Le workflow à afficher ou à exporter. Par défaut, le premier.</translation>
    </message>
    <message>
        <source>The workflow “%1” is not in this project.</source>
        <translation>Le workflow «&#xa0;%1&#xa0;» n’est pas dans ce projet.</translation>
    </message>
    <message>
        <source>Then expect</source>
        <translation>Résultat attendu</translation>
    </message>
    <message>
        <source>There are changes. To leave without them, click Cancel.</source>
        <translation>Il y a des modifications. Pour les abandonner, cliquez sur «&#xa0;Annuler&#xa0;».</translation>
    </message>
    <message>
        <source>There are no profiles. A profile holds the routing rules of generic gateways.</source>
        <translation>Il n’y a pas de profil. Un profil contient les règles de routage de passerelles génériques.</translation>
    </message>
    <message>
        <source>There are no tables. Drag one from the palette, and connect it to an expression gateway.</source>
        <translation>Il n’y a pas de table. Faites-en glisser une depuis la palette, puis reliez-la à une passerelle à expressions.</translation>
    </message>
    <message>
        <source>There are none. Libraries are added in the project&apos;s settings.</source>
        <translation>Il n’y en a pas. Les bibliothèques s’ajoutent dans les réglages du projet.</translation>
    </message>
    <message>
        <source>There are several runs. Choose one with --run; the latest is %1.</source>
        <translation>Il y a plusieurs exécutions. Choisissez-en une avec --run&#xa0;; la dernière est %1.</translation>
    </message>
    <message>
        <source>There is no column &apos;%1&apos;. The columns are: %2.</source>
        <translation>Il n’y a pas de colonne «&#xa0;%1&#xa0;». Les colonnes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Il n’y a pas de fichier %1.</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;.</source>
        <translation>Il n’y a pas de fonction «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no incident at &apos;%1&apos;.</source>
        <translation>Il n’y a pas d’incident à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no kind of node %1.</source>
        <translation>Il n’y a pas de type de nœud %1.</translation>
    </message>
    <message>
        <source>There is no node &apos;%1&apos;.</source>
        <translation>Il n’y a pas de nœud «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no node that it can lead to.</source>
        <translation>Il ne peut mener à aucun nœud.</translation>
    </message>
    <message>
        <source>There is no process %1.</source>
        <translation>Il n’y a pas de processus %1.</translation>
    </message>
    <message>
        <source>There is no profile &apos;%1&apos;.</source>
        <translation>Il n’y a pas de profil «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no record %1 to explain; the input has %2.</source>
        <translation>Il n’y a pas d’enregistrement %1 à expliquer&#xa0;; l’entrée en compte %2.</translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation>Il n’y a pas d’exécution %1.</translation>
    </message>
    <message>
        <source>There is no run store at %1. A run makes it when it first needs one.</source>
        <translation>Il n’y a pas de base d’exécutions à %1. Une exécution la crée dès qu’elle en a besoin.</translation>
    </message>
    <message>
        <source>There is no such date as %1.</source>
        <translation>La date %1 n’existe pas.</translation>
    </message>
    <message>
        <source>There is no such process.</source>
        <translation>Ce processus n’existe pas.</translation>
    </message>
    <message>
        <source>There is no such run store.</source>
        <translation>Cette base d’exécutions n’existe pas.</translation>
    </message>
    <message>
        <source>There is no team &apos;%1&apos;.</source>
        <translation>Il n’y a pas d’équipe «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no token at &apos;%1&apos;.</source>
        <translation>Il n’y a pas de jeton à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no variable $%1.</source>
        <translation>Il n’y a pas de variable $%1.</translation>
    </message>
    <message>
        <source>There is no workflow &apos;%1&apos;.</source>
        <translation>Il n’y a pas de workflow «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no workflow &apos;%1&apos;. A library is missing: %2</source>
        <translation>Il n’y a pas de workflow «&#xa0;%1&#xa0;». Il manque une bibliothèque&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is no workflow “%1” in this project or its libraries.</source>
        <translation>Il n’y a pas de workflow «&#xa0;%1&#xa0;» dans ce projet ni dans ses bibliothèques.</translation>
    </message>
    <message>
        <source>There is no workflow “%1” to draw.</source>
        <translation>Il n’y a pas de workflow «&#xa0;%1&#xa0;» à dessiner.</translation>
    </message>
    <message>
        <source>There is no workflow “%1”.</source>
        <translation>Il n’y a pas de workflow «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>Il n’y en a pas</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>La mémoire ne suffit pas pour cette image.</translation>
    </message>
    <message>
        <source>There is not enough memory to open %1.</source>
        <translation>La mémoire ne suffit pas pour ouvrir %1.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire ne suffit pas.</translation>
    </message>
    <message>
        <source>There was no answer within the timeout (%1).</source>
        <translation>Aucune réponse dans le délai (%1).</translation>
    </message>
    <message>
        <source>There was no answer: %1</source>
        <translation>Aucune réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>There were no records.</source>
        <translation>Il n’y avait aucun enregistrement.</translation>
    </message>
    <message>
        <source>These nodes set a routing key, which “%1” may test. Keys do not come back from a sub-workflow.</source>
        <translation>Ces nœuds définissent une clé de routage, que «&#xa0;%1&#xa0;» peut tester. Les clés ne reviennent pas d’un sous-workflow.</translation>
    </message>
    <message>
        <source>These read the callee, and write the caller. Nothing else then comes back.</source>
        <translation>Ils lisent chez l’appelé et écrivent chez l’appelant. Rien d’autre ne revient alors.</translation>
    </message>
    <message>
        <source>These read the caller, and write the callee.</source>
        <translation>Elles lisent chez l’appelant et écrivent chez l’appelé.</translation>
    </message>
    <message>
        <source>These tasks have not been given work, so they can only be mocked: %1. Give each something to write, or make it a command or HTTP task.</source>
        <translation>Ces tâches n’ont encore rien à faire et ne peuvent qu’être bouchonnées&#xa0;: %1. Donnez à chacune quelque chose à écrire, ou faites-en une tâche de commande ou HTTP.</translation>
    </message>
    <message>
        <source>They describe the record.</source>
        <translation>Elles décrivent l’enregistrement.</translation>
    </message>
    <message>
        <source>They mean the same.</source>
        <translation>Elles sont équivalentes.</translation>
    </message>
    <message>
        <source>They run as the token leaves, and can copy what a lookup found into the record.</source>
        <translation>Elles s’exécutent quand le jeton sort, et peuvent copier dans l’enregistrement ce qu’une recherche a trouvé.</translation>
    </message>
    <message>
        <source>They run from top to bottom; each sees what earlier ones wrote.</source>
        <translation>Elles s’exécutent de haut en bas&#xa0;; chacune voit ce que les précédentes ont écrit.</translation>
    </message>
    <message>
        <source>They stop a process that runs away.</source>
        <translation>Elles arrêtent un processus qui s’emballe.</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>Sinon, elles seront perdues.</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>Ce %1 n’est jamais fermé.</translation>
    </message>
    <message>
        <source>This cannot be pasted: %1</source>
        <translation>Impossible de coller ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>This changes the rules for all that use it: %1.</source>
        <translation>Cela change les règles pour toutes celles qui l’utilisent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This database is not a run store.</source>
        <translation>Cette base de données n’est pas une base d’exécutions.</translation>
    </message>
    <message>
        <source>This flow has a loose end.</source>
        <translation>Ce flux a une extrémité libre.</translation>
    </message>
    <message>
        <source>This is a copy of “%1” as it was when “%2” began. Nothing that you do here reaches the project or the process.</source>
        <translation>Ceci est une copie de «&#xa0;%1&#xa0;», tel qu’il était au début de «&#xa0;%2&#xa0;». Rien de ce que vous faites ici n’atteint le projet ni le processus.</translation>
    </message>
    <message>
        <source>This is a new profile.</source>
        <translation>C’est un nouveau profil.</translation>
    </message>
    <message>
        <source>This is no test: the workflow may do all of this for real, with your rights. Expressions and {{ }} are filled in as it runs. Allow it only if you trust the project and its records.</source>
        <translation>Ce n’est pas un test&#xa0;: le workflow peut réellement faire tout ceci, avec vos droits. Les expressions et les {{ }} sont remplies pendant l’exécution. Ne l’autorisez que si vous avez confiance dans le projet et ses enregistrements.</translation>
    </message>
    <message>
        <source>This is not BPMN 2.0: it begins with &lt;%1&gt;, and not with BPMN&apos;s &lt;definitions&gt;.</source>
        <translation>Ce n’est pas du BPMN 2.0&#xa0;: le fichier commence par &lt;%1&gt;, et non par le &lt;definitions&gt; de BPMN.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Ce texte n’est pas en UTF-8. Enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>This is not a Sluice project: it lacks &quot;format&quot;: &quot;%1&quot;.</source>
        <translation>Ce n’est pas un projet Sluice&#xa0;: il manque &quot;format&quot;: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Ce JSON n’est pas valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This kind of event</source>
        <translation>Ce type d’événement</translation>
    </message>
    <message>
        <source>This kind of node has no job to do.</source>
        <translation>Ce type de nœud n’a pas de job à exécuter.</translation>
    </message>
    <message>
        <source>This looks like a row of totals, but it does not hold the sums of the rows above. Remove it.</source>
        <translation>Cela ressemble à une ligne de totaux, mais elle ne contient pas les sommes des lignes au-dessus. Supprimez-la.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Cette machine</translation>
    </message>
    <message>
        <source>This name is already in use.</source>
        <translation>Ce nom est déjà utilisé.</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>Ce projet</translation>
    </message>
    <message>
        <source>This project has no workflow “%1”.</source>
        <translation>Ce projet n’a pas de workflow «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This replaces the rules of the profile of that name.</source>
        <translation>Cela remplace les règles du profil de ce nom.</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Cette exécution</translation>
    </message>
    <message>
        <source>This scope has no start event.</source>
        <translation>Ce bloc n’a pas d’événement de début.</translation>
    </message>
    <message>
        <source>This scope lies inside itself.</source>
        <translation>Ce bloc se contient lui-même.</translation>
    </message>
    <message>
        <source>This version does not know this kind of node. It is kept as it is.</source>
        <translation>Cette version ne connaît pas ce type de nœud. Il est conservé tel quel.</translation>
    </message>
    <message>
        <source>This version of &apos;%1&apos; lacks the node at which the call begins.</source>
        <translation>Cette version de «&#xa0;%1&#xa0;» n’a pas le nœud où commence l’appel.</translation>
    </message>
    <message>
        <source>This was not expected: %1</source>
        <translation>Ceci n’était pas attendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Those of the scenarios</source>
        <translation>Ceux des scénarios</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Émission</translation>
    </message>
    <message>
        <source>Throw event</source>
        <translation>Événement d’émission</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>Tidying stopped, since the diagram changed.</source>
        <translation>Le rangement s’est arrêté, car le diagramme a changé.</translation>
    </message>
    <message>
        <source>Tidying… Press Esc to stop.</source>
        <translation>Rangement… Appuyez sur Échap pour arrêter.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Délai</translation>
    </message>
    <message>
        <source>Timeout: timer on a task</source>
        <translation>Délai&#xa0;: minuteur sur une tâche</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Minuteur</translation>
    </message>
    <message>
        <source>Timers came due. Of the records that moved: %1.</source>
        <translation>Des minuteurs sont échus. Parmi les enregistrements qui ont avancé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Timers of the stored run %1 are due. They wait until you allow the jobs that may follow.</source>
        <translation>Des minuteurs de l’exécution stockée %1 sont échus. Ils attendent que vous autorisiez les jobs qui peuvent suivre.</translation>
    </message>
    <message>
        <source>Timers wait for Resume</source>
        <translation>Les minuteurs attendent «&#xa0;Reprendre&#xa0;»</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Nombre de fois</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>To</source>
        <comment>the later version</comment>
        <translation>À</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Vers %1</translation>
    </message>
    <message>
        <source>To %1, as a file in %2</source>
        <translation>À %1, sous forme de fichier dans %2</translation>
    </message>
    <message>
        <source>To %1, through %2</source>
        <translation>À %1, via %2</translation>
    </message>
    <message>
        <source>To &apos;%1&apos;</source>
        <translation>Vers «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>Token %1, into input %2. %3</source>
        <translation>Jeton %1, dans l’entrée %2. %3</translation>
    </message>
    <message>
        <source>Token header</source>
        <translation>En-tête du jeton</translation>
    </message>
    <message>
        <source>Token variable</source>
        <translation>Variable du jeton</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Tokens can be left at &apos;%1&apos;, with nothing to release them</source>
        <translation>Des jetons peuvent rester à «&#xa0;%1&#xa0;», sans rien pour les libérer</translation>
    </message>
    <message>
        <source>Tokens of a higher one step first.</source>
        <translation>Les jetons de priorité plus haute avancent d’abord.</translation>
    </message>
    <message>
        <source>Tokens take turns in the order in which they became ready. For another order, give each step a card with the tokens that move after it, and no others.</source>
        <translation>Les jetons avancent dans l’ordre où ils sont devenus prêts. Pour un autre ordre, donnez à chaque étape une carte avec les jetons qui avancent après elle, et aucun autre.</translation>
    </message>
    <message>
        <source>Too many inclusive gateways lie within one another, or begin loops in a row. Move some into a scope, or make them exclusive.</source>
        <translation>Trop de passerelles inclusives sont imbriquées ou ouvrent des boucles successives. Déplacez-en dans un bloc, ou rendez-les exclusives.</translation>
    </message>
    <message>
        <source>Too many rows had errors: %1.</source>
        <translation>Trop de lignes sont en erreur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Trace and console</source>
        <translation>Trace et console</translation>
    </message>
    <message>
        <source>Travelled</source>
        <translation>Parcouru</translation>
    </message>
    <message>
        <source>Tried from top to bottom.</source>
        <translation>Essayées de haut en bas.</translation>
    </message>
    <message>
        <source>Tried from top to bottom. Drag to reorder.</source>
        <translation>Essayés de haut en bas. Faites glisser pour réordonner.</translation>
    </message>
    <message>
        <source>Tries a failed job again.</source>
        <translation>Relance un job qui a échoué.</translation>
    </message>
    <message>
        <source>Tries after the first.</source>
        <translation>Les essais après le premier.</translation>
    </message>
    <message>
        <source>Triggered</source>
        <translation>Déclenché</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Vrai ou faux</translation>
    </message>
    <message>
        <source>Try %1 before %2</source>
        <translation>Essayer %1 avant %2</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Try one more worker in %1</source>
        <translation>Essayer un agent de plus dans %1</translation>
    </message>
    <message>
        <source>Try the nodes that failed again</source>
        <translation>Relancer les nœuds en échec</translation>
    </message>
    <message>
        <source>Turn snapping on or off</source>
        <translation>Activer ou désactiver l’alignement sur la grille</translation>
    </message>
    <message>
        <source>Turn them into fields</source>
        <translation>En faire des champs</translation>
    </message>
    <message>
        <source>Two columns are called &apos;%1&apos;.</source>
        <translation>Deux colonnes s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Two fields are called &apos;%1&apos;.</source>
        <translation>Deux champs s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Two inputs are called &apos;%1&apos;.</source>
        <translation>Deux entrées s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Two outputs are called &apos;%1&apos;.</source>
        <translation>Deux sorties s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Two profiles are called &apos;%1&apos;.</source>
        <translation>Deux profils s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Two rules have the SequenceId %1.</source>
        <translation>Deux règles ont le SequenceId %1.</translation>
    </message>
    <message>
        <source>Two tables feed the lookup &apos;%1&apos;.</source>
        <translation>Deux tables alimentent la recherche «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Two versions have the number %1.</source>
        <translation>Deux versions ont le numéro %1.</translation>
    </message>
    <message>
        <source>Two workflows have the id %1.</source>
        <translation>Deux workflows ont l’identifiant %1.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Type %1 as the value in rule 1. In rule 2, change “equals” to “is anything”, so that it takes every other order. Then go on.</source>
        <translation>Saisissez %1 comme valeur de la règle 1. Dans la règle 2, remplacez «&#xa0;vaut&#xa0;» par «&#xa0;est quelconque&#xa0;», pour qu’elle prenne toutes les autres commandes. Puis continuez.</translation>
    </message>
    <message>
        <source>Type %1 or anything else, and send a token in to see which rule fires. Then go on.</source>
        <translation>Saisissez %1 ou autre chose, et envoyez un jeton pour voir quelle règle se déclenche. Puis continuez.</translation>
    </message>
    <message>
        <source>Type a name and press Return</source>
        <translation>Saisissez un nom, puis Entrée</translation>
    </message>
    <message>
        <source>Type an expression, and press Return</source>
        <translation>Saisissez une expression, puis Entrée</translation>
    </message>
    <message>
        <source>Type records…</source>
        <translation>Saisir des enregistrements…</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Unknown node</source>
        <translation>Nœud inconnu</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Ne plus ignorer</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Jusqu’à</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Usages</source>
        <translation>Utilisations</translation>
    </message>
    <message>
        <source>Usages of</source>
        <translation>Utilisations de</translation>
    </message>
    <message>
        <source>Use &apos;==&apos; to compare. A single &apos;=&apos; only assigns a $variable.</source>
        <translation>Utilisez «&#xa0;==&#xa0;» pour comparer. Un seul «&#xa0;=&#xa0;» ne fait qu’affecter une $variable.</translation>
    </message>
    <message>
        <source>Use another store…</source>
        <translation>Utiliser une autre base…</translation>
    </message>
    <message>
        <source>Use my own store</source>
        <translation>Utiliser ma propre base</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>Utilisé par %1.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Utilisateur</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Values in {{ }} are URL-encoded.</source>
        <translation>Les valeurs entre {{ }} sont encodées pour l’URL.</translation>
    </message>
    <message>
        <source>Values that come in are converted.</source>
        <translation>Les valeurs qui arrivent sont converties.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Variable $%1 of %2</source>
        <translation>Variable $%1 de %2</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Variables mapping</source>
        <translation>Correspondances</translation>
    </message>
    <message>
        <source>Variables to change first, as JSON</source>
        <translation>Les variables à modifier d’abord, en JSON</translation>
    </message>
    <message>
        <source>Variables: %1</source>
        <translation>Variables&#xa0;: %1</translation>
    </message>
    <message>
        <source>Vendor JSON</source>
        <translation>JSON de l’éditeur</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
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
        <translation>Version %1, en lecture seule</translation>
    </message>
    <message>
        <source>Version tag</source>
        <translation>Étiquette de version</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Versions and t&amp;ags…</source>
        <translation>Versions &amp;et étiquettes…</translation>
    </message>
    <message>
        <source>Versions and tags…</source>
        <translation>Versions et étiquettes…</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Visite</translation>
    </message>
    <message>
        <source>Visit by visit, the flows by which a node leaves, whatever its conditions say. They decide a visit without flows, and all visits after the last.</source>
        <translation>Visite par visite, les flux par lesquels un nœud sort, quoi que disent ses conditions. Celles-ci décident d’une visite sans flux, et de toutes celles qui suivent la dernière.</translation>
    </message>
    <message>
        <source>Visited in order</source>
        <translation>Visités dans l’ordre</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>Visits: %1
Mean wait: %2
Longest wait: %3
Mean work: %4</source>
        <translation>Visites&#xa0;: %1
Attente moyenne&#xa0;: %2
Attente maximale&#xa0;: %3
Travail moyen&#xa0;: %4</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Waiting at</source>
        <translation>En attente à</translation>
    </message>
    <message>
        <source>Waiting at %1</source>
        <translation>En attente à %1</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Attend %1</translation>
    </message>
    <message>
        <source>Waiting for &apos;%1&apos;</source>
        <translation>Attend «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Waiting for a free worker</source>
        <translation>Attend un agent libre</translation>
    </message>
    <message>
        <source>Waiting for a person</source>
        <translation>Attend une personne</translation>
    </message>
    <message>
        <source>Waiting for a person to choose</source>
        <translation>Attend le choix d’une personne</translation>
    </message>
    <message>
        <source>Waiting for a timer</source>
        <translation>Attend un minuteur</translation>
    </message>
    <message>
        <source>Waiting for its event</source>
        <translation>Attend son événement</translation>
    </message>
    <message>
        <source>Waiting for its job</source>
        <translation>Attend son job</translation>
    </message>
    <message>
        <source>Waiting for the first event</source>
        <translation>Attend le premier événement</translation>
    </message>
    <message>
        <source>Waiting to try again</source>
        <translation>Attend de réessayer</translation>
    </message>
    <message>
        <source>Waits for a person&apos;s answer.</source>
        <translation>Attend la réponse d’une personne.</translation>
    </message>
    <message>
        <source>Waits for a timer, a message or a signal, or is where a link lands.</source>
        <translation>Attend un minuteur, un message ou un signal, ou sert d’arrivée à un lien.</translation>
    </message>
    <message>
        <source>Waits for a token on every incoming flow, then takes every outgoing one.</source>
        <translation>Attend un jeton sur chaque flux entrant, puis prend tous les flux sortants.</translation>
    </message>
    <message>
        <source>Waits for a token on every input, and tests a value of each.</source>
        <translation>Attend un jeton sur chaque entrée, et teste une valeur de chacun.</translation>
    </message>
    <message>
        <source>Waits for a token on every input, then sends one on.</source>
        <translation>Attend un jeton sur chaque entrée, puis en transmet un.</translation>
    </message>
    <message>
        <source>Waits for the branches of its Split, and merges what they wrote.</source>
        <translation>Attend les branches de son Split, et fusionne ce qu’elles ont écrit.</translation>
    </message>
    <message>
        <source>Waits for the tokens that can still come, then takes every flow whose condition holds.</source>
        <translation>Attend les jetons qui peuvent encore venir, puis prend tous les flux dont la condition est vraie.</translation>
    </message>
    <message>
        <source>Waits for you</source>
        <translation>Vous attend</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Espionner</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Espions</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Chemins</translation>
    </message>
    <message>
        <source>Web requests</source>
        <translation>Requêtes web</translation>
    </message>
    <message numerus="yes">
        <source>Well-formed, with %n rules.</source>
        <translation>
            <numerusform>Bien formé, avec %n règle.</numerusform>
            <numerusform>Bien formé, avec %n règles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Went to %1</source>
        <translation>Parti vers %1</translation>
    </message>
    <message>
        <source>What a boundary event can match.</source>
        <translation>Ce qu’un événement de bordure peut reconnaître.</translation>
    </message>
    <message>
        <source>What a simulated worker answers.</source>
        <translation>Ce que répond un agent simulé.</translation>
    </message>
    <message>
        <source>What comes with it is written to the record:</source>
        <translation>Ce qui l’accompagne est écrit dans l’enregistrement&#xa0;:</translation>
    </message>
    <message>
        <source>What expressions call it.</source>
        <translation>Son nom dans les expressions.</translation>
    </message>
    <message>
        <source>What expressions call the record.</source>
        <translation>Le nom de l’enregistrement dans les expressions.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>What happened, and why</source>
        <translation>Ce qui s’est passé, et pourquoi</translation>
    </message>
    <message>
        <source>What happens here.</source>
        <translation>Ce qui se passe ici.</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>Qu’est-ce que c’est&#xa0;?</translation>
    </message>
    <message>
        <source>What it connects to.</source>
        <translation>Ce à quoi elle se connecte.</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>À quoi il sert.</translation>
    </message>
    <message>
        <source>What it is known by.</source>
        <translation>Ce qui l’identifie.</translation>
    </message>
    <message>
        <source>What split gives can only be counted, picked from, or be a column&apos;s value.</source>
        <translation>Le résultat de split peut seulement être compté, indexé, ou servir de valeur à une colonne.</translation>
    </message>
    <message>
        <source>What the callee gets.</source>
        <translation>Ce que reçoit l’appelé.</translation>
    </message>
    <message>
        <source>What the checker finds in this workflow.</source>
        <translation>Ce que la vérification trouve dans ce workflow.</translation>
    </message>
    <message>
        <source>What the note says.</source>
        <translation>Ce que dit la note.</translation>
    </message>
    <message>
        <source>What they share</source>
        <translation>Ce qu’ils ont en commun</translation>
    </message>
    <message>
        <source>What to do when a branch ends before the Join.</source>
        <translation>Que faire quand une branche se termine avant le Join.</translation>
    </message>
    <message>
        <source>What to do when branches write one field. * stands for all other fields.</source>
        <translation>Que faire quand des branches écrivent le même champ. * désigne tous les autres champs.</translation>
    </message>
    <message>
        <source>What to test</source>
        <translation>Ce qui est testé</translation>
    </message>
    <message>
        <source>What to write.</source>
        <translation>Ce qu’il faut écrire.</translation>
    </message>
    <message>
        <source>What would run</source>
        <translation>Ce qui s’exécuterait</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>When any token arrives</source>
        <translation>Quand un jeton arrive</translation>
    </message>
    <message>
        <source>When it failed</source>
        <translation>Lors de l’échec</translation>
    </message>
    <message>
        <source>When it is taken.</source>
        <translation>Quand il est pris.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Where a record enters the workflow.</source>
        <translation>Là où un enregistrement entre dans le workflow.</translation>
    </message>
    <message>
        <source>Where a text editor finds the JSON Schema.</source>
        <translation>Où un éditeur de texte trouve le JSON Schema.</translation>
    </message>
    <message>
        <source>Where the answer goes.</source>
        <translation>Où va la réponse.</translation>
    </message>
    <message>
        <source>Where the rows come from.</source>
        <translation>D’où viennent les lignes.</translation>
    </message>
    <message>
        <source>Where to read it</source>
        <translation>Où le lire</translation>
    </message>
    <message>
        <source>Whether an item equals the value.</source>
        <translation>Si un élément est égal à la valeur.</translation>
    </message>
    <message>
        <source>Whether the caller waits for the result.</source>
        <translation>Si l’appelant attend le résultat.</translation>
    </message>
    <message>
        <source>Whether the part stands in the text.</source>
        <translation>Si la partie figure dans le texte.</translation>
    </message>
    <message>
        <source>Whether the text begins so.</source>
        <translation>Si le texte commence ainsi.</translation>
    </message>
    <message>
        <source>Whether the text ends so.</source>
        <translation>Si le texte finit ainsi.</translation>
    </message>
    <message>
        <source>Whether the whole text fits a regular expression.</source>
        <translation>Si tout le texte correspond à une expression régulière.</translation>
    </message>
    <message>
        <source>Which in line</source>
        <translation>Rang dans la file</translation>
    </message>
    <message>
        <source>Which of several at that node, from 1</source>
        <translation>Lequel, s’il y en a plusieurs à ce nœud, à partir de 1</translation>
    </message>
    <message>
        <source>Which rows to keep.</source>
        <translation>Les lignes à garder.</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Tant que</translation>
    </message>
    <message>
        <source>Who does it; by default your account</source>
        <translation>Qui le fait&#xa0;; par défaut votre compte</translation>
    </message>
    <message>
        <source>Who does the manual tasks.</source>
        <translation>Qui fait les tâches manuelles.</translation>
    </message>
    <message>
        <source>Who does the work.</source>
        <translation>Qui fait le travail.</translation>
    </message>
    <message>
        <source>Who logs in.</source>
        <translation>Qui se connecte.</translation>
    </message>
    <message>
        <source>Who may not answer cannot be told: %1</source>
        <translation>Impossible de savoir qui n’a pas le droit de répondre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Who may not answer.</source>
        <translation>Qui n’a pas le droit de répondre.</translation>
    </message>
    <message>
        <source>Who may pass. With none, it is open to all.</source>
        <translation>Qui peut passer. Sans groupe, l’accès est ouvert à tous.</translation>
    </message>
    <message>
        <source>Whole process</source>
        <translation>Processus entier</translation>
    </message>
    <message>
        <source>Why did this fail?</source>
        <translation>Pourquoi cet échec&#xa0;?</translation>
    </message>
    <message>
        <source>Why is this waiting?</source>
        <translation>Pourquoi cette attente&#xa0;?</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Why? Go to the step that wrote it</source>
        <translation>Pourquoi&#xa0;? Aller à l’étape qui l’a écrite</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>With none, no password is sent.</source>
        <translation>Sans chiffrement, aucun mot de passe n’est envoyé.</translation>
    </message>
    <message>
        <source>With none, rows are only counted.</source>
        <translation>Sans cible, les lignes sont seulement comptées.</translation>
    </message>
    <message>
        <source>With none, rows go as they are.</source>
        <translation>Sans colonnes, les lignes passent telles quelles.</translation>
    </message>
    <message>
        <source>With none, the flow is taken.</source>
        <translation>Sans condition, le flux est pris.</translation>
    </message>
    <message>
        <source>With the connection &apos;%1&apos;, give either a table or a query.</source>
        <translation>Avec la connexion «&#xa0;%1&#xa0;», indiquez soit une table, soit une requête.</translation>
    </message>
    <message>
        <source>Wizard…</source>
        <translation>Assistant…</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>Dossier de travail</translation>
    </message>
    <message>
        <source>Work on the processes that runs have left waiting or failed</source>
        <translation>Agir sur les processus que des exécutions ont laissés en attente ou en échec</translation>
    </message>
    <message>
        <source>Work that is yet to be given. Until the task writes something, it is only mocked.</source>
        <translation>Un travail qui reste à définir. Tant que la tâche n’écrit rien, elle est seulement bouchonnée.</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Agents</translation>
    </message>
    <message>
        <source>Workers: </source>
        <translation>Agents&#xa0;: </translation>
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
        <translation>Connecteur de workflow</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Workflows</translation>
    </message>
    <message>
        <source>Workflows have started one another more than %1 times without a rest.</source>
        <translation>Des workflows se sont lancés les uns les autres plus de %1 fois sans pause.</translation>
    </message>
    <message>
        <source>Working copy</source>
        <translation>Copie de travail</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Write a colour such as #1e88e5.</source>
        <translation>Saisissez une couleur comme #1e88e5.</translation>
    </message>
    <message>
        <source>Write a date such as 2030-01-31 or 2030-01-31T09:00.</source>
        <translation>Saisissez une date comme 2030-01-31 ou 2030-01-31T09:00.</translation>
    </message>
    <message>
        <source>Write a duration such as 14 days, 2 h 30 min or PT30S.</source>
        <translation>Écrivez une durée telle que 14 jours, 2 h 30 min ou PT30S.</translation>
    </message>
    <message>
        <source>Write a number, at least %1.</source>
        <translation>Saisissez un nombre, au moins %1.</translation>
    </message>
    <message>
        <source>Write a number.</source>
        <translation>Saisissez un nombre.</translation>
    </message>
    <message>
        <source>Write a picture to FILE (.png, .svg or .pdf), and open no window.</source>
        <translation>Écrire une image dans FILE (.png, .svg ou .pdf), sans ouvrir de fenêtre.</translation>
    </message>
    <message>
        <source>Write a repetition such as PT1H or R3/PT1H.</source>
        <translation>Saisissez une répétition comme PT1H ou R3/PT1H.</translation>
    </message>
    <message>
        <source>Write a run&apos;s results again, as they stand now</source>
        <translation>Réécrire les résultats d’une exécution, dans leur état actuel</translation>
    </message>
    <message>
        <source>Write a whole number, at least %1.</source>
        <translation>Saisissez un nombre entier, au moins %1.</translation>
    </message>
    <message>
        <source>Write a whole number.</source>
        <translation>Saisissez un nombre entier.</translation>
    </message>
    <message>
        <source>Write each value of the query as {{ value }}, outside any quotes.</source>
        <translation>Écrivez chaque valeur de la requête sous la forme {{ valeur }}, hors de tout guillemet.</translation>
    </message>
    <message>
        <source>Write it as %1(%2).</source>
        <translation>Écrivez %1(%2).</translation>
    </message>
    <message>
        <source>Write the name without its $.</source>
        <translation>Écrivez le nom sans son $.</translation>
    </message>
    <message>
        <source>Write the results again, as they stand now</source>
        <translation>Réécrire les résultats dans leur état actuel</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>Écrire dans</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Écritures</translation>
    </message>
    <message>
        <source>Writes fields, variables and keys.</source>
        <translation>Écrit des champs, des variables et des clés.</translation>
    </message>
    <message>
        <source>Writes to %1</source>
        <translation>Écrit dans %1</translation>
    </message>
    <message>
        <source>Writes to the table %1 of %2</source>
        <translation>Écrit dans la table %1 de %2</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>You are asked again if any of this changes.</source>
        <translation>La question sera reposée si quoi que ce soit change.</translation>
    </message>
    <message>
        <source>You will be asked before this project’s next live job.</source>
        <translation>Votre accord sera demandé avant le prochain job réel de ce projet.</translation>
    </message>
    <message>
        <source>Your groups</source>
        <translation>Vos groupes</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Zoom avant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom &amp;arrière</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>Ajuster à &amp;la fenêtre</translation>
    </message>
    <message>
        <source>[%1] %2</source>
        <translation>[%1] %2</translation>
    </message>
    <message numerus="yes">
        <source>[%Ln items]</source>
        <translation>
            <numerusform>[%Ln élément]</numerusform>
            <numerusform>[%Ln éléments]</numerusform>
        </translation>
    </message>
    <message>
        <source>a copy</source>
        <translation>une copie</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>une date</translation>
    </message>
    <message>
        <source>a date such as 2030-01-31T09:00</source>
        <translation>une date comme 2030-01-31T09:00</translation>
    </message>
    <message>
        <source>a duration such as &apos;P3D&apos;</source>
        <translation>une durée comme &apos;P3D&apos;</translation>
    </message>
    <message>
        <source>a duration such as PT2H</source>
        <translation>une durée comme PT2H</translation>
    </message>
    <message>
        <source>a duration such as PT2H or R3/PT2H</source>
        <translation>une durée comme PT2H ou R3/PT2H</translation>
    </message>
    <message>
        <source>a key is %1</source>
        <translation>une clé vaut %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>un objet</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>un nom</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>a number, true, false or a text</source>
        <translation>un nombre, true, false ou un texte</translation>
    </message>
    <message>
        <source>a token is %1</source>
        <translation>un jeton est %1</translation>
    </message>
    <message>
        <source>a token may never come from there</source>
        <translation>il se peut qu’aucun jeton n’en vienne</translation>
    </message>
    <message>
        <source>a unit such as &apos;days&apos;</source>
        <translation>une unité comme &apos;days&apos;</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>une valeur</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>always</source>
        <translation>toujours</translation>
    </message>
    <message>
        <source>an async call</source>
        <translation>un appel asynchrone</translation>
    </message>
    <message>
        <source>an error boundary matches, so the failure is caught and there is no incident</source>
        <translation>un événement de bordure d’erreur correspond&#xa0;: l’échec est intercepté, sans incident</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>un opérateur</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>another field…</source>
        <translation>autre champ…</translation>
    </message>
    <message>
        <source>any input</source>
        <translation>une entrée quelconque</translation>
    </message>
    <message>
        <source>any key</source>
        <translation>toute clé</translation>
    </message>
    <message>
        <source>any token</source>
        <translation>un jeton quelconque</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>n’importe qui</translation>
    </message>
    <message>
        <source>arrived at step %L1</source>
        <translation>arrivé à l’étape %L1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>at &apos;%1&apos;: %2</source>
        <translation>à «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>awaited</source>
        <translation>attendu</translation>
    </message>
    <message>
        <source>brings</source>
        <translation>apporte</translation>
    </message>
    <message>
        <source>brings a token and</source>
        <translation>apporte un jeton et que</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modifié</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>colonne %1</translation>
    </message>
    <message>
        <source>completed</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>écarté</translation>
    </message>
    <message>
        <source>due in %1</source>
        <translation>échoit dans %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>vaut</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>error handling is off and it does not mind the call stack, so the callee is cut loose and the caller goes on</source>
        <translation>la gestion des erreurs est désactivée et il ne tient pas compte de la pile d’appels&#xa0;: l’appelé est détaché, et l’appelant continue</translation>
    </message>
    <message>
        <source>error handling is on, so the connector gets an incident too and the failure goes on outward</source>
        <translation>la gestion des erreurs est activée&#xa0;: le connecteur a aussi un incident, et l’échec se propage vers l’extérieur</translation>
    </message>
    <message>
        <source>every connected output</source>
        <translation>toutes les sorties reliées</translation>
    </message>
    <message>
        <source>every input that it names has a token</source>
        <translation>chaque entrée qu’elle désigne a un jeton</translation>
    </message>
    <message>
        <source>every time</source>
        <translation>chaque fois</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>en échec</translation>
    </message>
    <message>
        <source>field</source>
        <translation>champ</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>from &apos;%1&apos;</source>
        <translation>de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>in the form of %1</source>
        <translation>dans le formulaire de %1</translation>
    </message>
    <message>
        <source>in the record</source>
        <translation>dans l’enregistrement</translation>
    </message>
    <message>
        <source>inactive</source>
        <translation>inactif</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrée</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>l’entrée %1</translation>
    </message>
    <message>
        <source>input %1 has no token for it</source>
        <translation>l’entrée %1 n’a pas de jeton pour elle</translation>
    </message>
    <message>
        <source>input %1 has no token yet</source>
        <translation>l’entrée %1 n’a pas encore de jeton</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>invalide</translation>
    </message>
    <message>
        <source>is anything</source>
        <translation>est quelconque</translation>
    </message>
    <message>
        <source>it ended before the Join</source>
        <translation>elle s’est terminée avant le Join</translation>
    </message>
    <message>
        <source>it is about another input</source>
        <translation>elle concerne une autre entrée</translation>
    </message>
    <message>
        <source>it is for another input</source>
        <translation>elle concerne une autre entrée</translation>
    </message>
    <message>
        <source>it minds the call stack, so the caller waits, with no incident of its own</source>
        <translation>il tient compte de la pile d’appels&#xa0;: l’appelant attend, sans incident propre</translation>
    </message>
    <message>
        <source>its key</source>
        <translation>sa clé</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>listContains needs a list that is written out, or is the same for all rows.</source>
        <translation>listContains exige une liste écrite en toutes lettres, ou identique pour toutes les lignes.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>no key is %1</source>
        <translation>aucune clé ne vaut %1</translation>
    </message>
    <message>
        <source>no table</source>
        <translation>aucune table</translation>
    </message>
    <message>
        <source>no token can come any more</source>
        <translation>plus aucun jeton ne peut venir</translation>
    </message>
    <message>
        <source>no token can come from there</source>
        <translation>aucun jeton ne peut en venir</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>non reliée</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>non atteint</translation>
    </message>
    <message>
        <source>nothing is left to come from there once &apos;%1&apos; sends %2 back to &apos;%3&apos;</source>
        <translation>plus rien ne peut en venir une fois que «&#xa0;%1&#xa0;» renvoie %2 vers «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>sur %L1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l’une des valeurs %1</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>sorties</translation>
    </message>
    <message>
        <source>pass  %1</source>
        <translation>ok    %1</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>la règle %1</translation>
    </message>
    <message>
        <source>send to</source>
        <translation>envoyer vers</translation>
    </message>
    <message>
        <source>separated by commas</source>
        <translation>séparés par des virgules</translation>
    </message>
    <message>
        <source>simulation.json</source>
        <translation>simulation.json</translation>
    </message>
    <message>
        <source>started by %1</source>
        <translation>démarré par %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>étape %1</translation>
    </message>
    <message>
        <source>step %L1</source>
        <translation>étape %L1</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>bloqué</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>par exemple %1</translation>
    </message>
    <message>
        <source>such as PT90M, PT2H or P3D</source>
        <translation>comme PT90M, PT2H ou P3D</translation>
    </message>
    <message>
        <source>tag %1</source>
        <translation>étiquette %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>the user&apos;s word for a record, as the object of a verb</comment>
        <translation>l’enregistrement (%1)</translation>
    </message>
    <message>
        <source>the callee gets an entry in the queue manager, and the caller goes on with $ISErrorString set</source>
        <translation>l’appelé reçoit une entrée dans le gestionnaire de file, et l’appelant continue avec $ISErrorString renseigné</translation>
    </message>
    <message>
        <source>the callee gets an entry in the queue manager, and the caller waits until that is resolved</source>
        <translation>l’appelé reçoit une entrée dans le gestionnaire de file, et l’appelant attend qu’elle soit résolue</translation>
    </message>
    <message>
        <source>the callee&apos;s record</source>
        <translation>l’enregistrement de l’appelé</translation>
    </message>
    <message>
        <source>the caller stops, and both it and the callee get an entry in the queue manager</source>
        <translation>l’appelant s’arrête, et l’appelé comme lui reçoivent une entrée dans le gestionnaire de file</translation>
    </message>
    <message>
        <source>the condition %1</source>
        <translation>la condition %1</translation>
    </message>
    <message>
        <source>the flow to &apos;%1&apos;</source>
        <translation>le flux vers «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the key %1</source>
        <translation>la clé %1</translation>
    </message>
    <message>
        <source>the key %1 is %2</source>
        <translation>la clé %1 vaut %2</translation>
    </message>
    <message>
        <source>the message &apos;%1&apos;</source>
        <translation>le message «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the message &apos;%1&apos; with the key %2</source>
        <translation>le message «&#xa0;%1&#xa0;» avec la clé %2</translation>
    </message>
    <message>
        <source>the output &apos;%1&apos;</source>
        <translation>la sortie «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the record</source>
        <translation>l’enregistrement</translation>
    </message>
    <message>
        <source>the record</source>
        <comment>as the object of a verb</comment>
        <translation>l’enregistrement</translation>
    </message>
    <message>
        <source>the record as it was before the call</source>
        <translation>l’enregistrement tel qu’il était avant l’appel</translation>
    </message>
    <message>
        <source>the signal &apos;%1&apos;</source>
        <translation>le signal «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the signal “%1”</source>
        <translation>le signal «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the token that is parked there has another tag from &apos;%1&apos;</source>
        <translation>le jeton qui y est retenu porte une autre étiquette de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the variables</source>
        <translation>les variables</translation>
    </message>
    <message>
        <source>this branch’s copy</source>
        <translation>copie de cette branche</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>vers %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>unknown field %1…</source>
        <translation>champ inconnu %1…</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valeur</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en attente</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>whichever waits longest</source>
        <translation>celui qui attend depuis le plus longtemps</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message numerus="yes">
        <source>{%Ln fields}</source>
        <translation>
            <numerusform>{%Ln champ}</numerusform>
            <numerusform>{%Ln champs}</numerusform>
        </translation>
    </message>
    <message>
        <source>×%L1</source>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” and “%2” are not in the same scope.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» ne sont pas dans le même bloc.</translation>
    </message>
    <message>
        <source>“%1” calls no workflow yet.</source>
        <translation>«&#xa0;%1&#xa0;» n’appelle encore aucun workflow.</translation>
    </message>
    <message>
        <source>“%1” can be triggered while “%2” runs, which needs a connector.</source>
        <translation>«&#xa0;%1&#xa0;» peut se déclencher pendant que «&#xa0;%2&#xa0;» s’exécute, ce qui demande un connecteur.</translation>
    </message>
    <message>
        <source>“%1” can run at the same time, and also uses %2. A sub-workflow works on a copy, so the result could differ.</source>
        <translation>«&#xa0;%1&#xa0;» peut s’exécuter en même temps et utilise aussi %2. Un sous-workflow travaille sur une copie&#xa0;; le résultat pourrait donc différer.</translation>
    </message>
    <message>
        <source>“%1” can stop these nodes halfway. What they wrote until then stays, but what a sub-workflow wrote is lost.</source>
        <translation>«&#xa0;%1&#xa0;» peut arrêter ces nœuds à mi-chemin. Ce qu’ils ont déjà écrit reste, mais ce qu’un sous-workflow a écrit est perdu.</translation>
    </message>
    <message>
        <source>“%1” cannot leave the node that it sits on. Select that too.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas quitter le nœud qui le porte. Sélectionnez aussi celui-ci.</translation>
    </message>
    <message>
        <source>“%1” comes out as %2.</source>
        <translation>«&#xa0;%1&#xa0;» donne %2.</translation>
    </message>
    <message>
        <source>“%1” does not wait for its callee, as it would for nodes in its place.</source>
        <translation>«&#xa0;%1&#xa0;» n’attend pas l’appelé, alors que des nœuds à sa place seraient attendus.</translation>
    </message>
    <message>
        <source>“%1” has its own $%2, and that name is also in use here. Rename one of them.</source>
        <translation>«&#xa0;%1&#xa0;» a sa propre $%2, et ce nom sert aussi ici. Renommez l’une des deux.</translation>
    </message>
    <message>
        <source>“%1” has no node at which this call can begin.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de nœud où cet appel puisse commencer.</translation>
    </message>
    <message>
        <source>“%1” in “%2” begins its call at “%3”, which would no longer be here.</source>
        <translation>«&#xa0;%1&#xa0;» dans «&#xa0;%2&#xa0;» commence son appel à «&#xa0;%3&#xa0;», qui ne serait plus ici.</translation>
    </message>
    <message>
        <source>“%1” in “%2” reacts to this workflow&apos;s own failures, but not to those of a sub-workflow.</source>
        <translation>«&#xa0;%1&#xa0;» dans «&#xa0;%2&#xa0;» réagit aux échecs de ce workflow, mais pas à ceux d’un sous-workflow.</translation>
    </message>
    <message>
        <source>“%1” is already in use.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà utilisé.</translation>
    </message>
    <message>
        <source>“%1” is not active, but its nodes would run here.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas actif, mais ses nœuds s’exécuteraient ici.</translation>
    </message>
    <message>
        <source>“%1” joins flows from outside the selection.</source>
        <translation>«&#xa0;%1&#xa0;» réunit des flux extérieurs à la sélection.</translation>
    </message>
    <message>
        <source>“%1” leads back to this workflow, so it would contain itself.</source>
        <translation>«&#xa0;%1&#xa0;» ramène à ce workflow, qui se contiendrait donc lui-même.</translation>
    </message>
    <message>
        <source>“%1” maps “%2”, which only a call can do.</source>
        <translation>«&#xa0;%1&#xa0;» affecte «&#xa0;%2&#xa0;», ce que seul un appel peut faire.</translation>
    </message>
    <message>
        <source>“%1” may drop the record, and the caller of a sub-workflow would go on even so. Give it a last output that is always true.</source>
        <translation>«&#xa0;%1&#xa0;» peut écarter l’enregistrement, et l’appelant d’un sous-workflow continuerait quand même. Donnez-lui une dernière sortie toujours vraie.</translation>
    </message>
    <message>
        <source>“%1” must stay with the events behind it.</source>
        <translation>«&#xa0;%1&#xa0;» doit rester avec les événements qui la suivent.</translation>
    </message>
    <message>
        <source>“%1” needs an answer.</source>
        <translation>«&#xa0;%1&#xa0;» demande une réponse.</translation>
    </message>
    <message>
        <source>“%1” reads %2, which the connector does not pass to it.</source>
        <translation>«&#xa0;%1&#xa0;» lit %2, que le connecteur ne lui transmet pas.</translation>
    </message>
    <message>
        <source>“%1” reads the form of “%2”, so the two must be in one workflow, with no other task of that name.</source>
        <translation>«&#xa0;%1&#xa0;» lit le formulaire de «&#xa0;%2&#xa0;»&#xa0;: les deux doivent être dans un même workflow, sans autre tâche de ce nom.</translation>
    </message>
    <message>
        <source>“%1” runs at another priority than this workflow.</source>
        <translation>«&#xa0;%1&#xa0;» s’exécute avec une autre priorité que ce workflow.</translation>
    </message>
    <message>
        <source>“%1” sets %2, which a later node or a scenario reads. It does not come back from a sub-workflow.</source>
        <translation>«&#xa0;%1&#xa0;» définit %2, que lit un nœud ultérieur ou un scénario. Cela ne revient pas d’un sous-workflow.</translation>
    </message>
    <message>
        <source>“%1” waits for a flow that this call cannot reach.</source>
        <translation>«&#xa0;%1&#xa0;» attend un flux que cet appel ne peut pas atteindre.</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, and you have unsaved changes.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié par un autre programme, et vous avez des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>“%1” was changed by another program.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié par un autre programme.</translation>
    </message>
    <message>
        <source>“%1” was deleted. Undo brings it back.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé. «&#xa0;Annuler&#xa0;» le rétablit.</translation>
    </message>
    <message>
        <source>“%1” was removed or renamed by another program.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé ou renommé par un autre programme.</translation>
    </message>
</context>
</TS>
