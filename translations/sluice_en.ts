<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Sluice</name>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (and %n more)</numerusform>
            <numerusform>%1 (and %n more)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more are stuck.</source>
        <translation>
            <numerusform>%1 and %Ln more are stuck.</numerusform>
            <numerusform>%1 and %Ln more are stuck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln records ended, in %2.</source>
        <translation>
            <numerusform>%1 of %Ln record ended, in %2.</numerusform>
            <numerusform>%1 of %Ln records ended, in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n jobs running</source>
        <translation>
            <numerusform>%1, %n job running</numerusform>
            <numerusform>%1, %n jobs running</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>%Ln deep</numerusform>
            <numerusform>%Ln deep</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more had a drop.</source>
        <translation>
            <numerusform>%Ln more had a drop.</numerusform>
            <numerusform>%Ln more had a drop.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln records</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln records in flight</source>
        <translation>
            <numerusform>%Ln record in flight</numerusform>
            <numerusform>%Ln records in flight</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scenarios fail</source>
        <translation>
            <numerusform>%Ln scenario fails</numerusform>
            <numerusform>%Ln scenarios fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n branches running</source>
        <translation>
            <numerusform>%n branch running</numerusform>
            <numerusform>%n branches running</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n cancelled</numerusform>
            <numerusform>%n cancelled</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n completed</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n completed</numerusform>
            <numerusform>%n completed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n differences. Where nodes are drawn does not count.</source>
        <translation>
            <numerusform>%n difference. Where nodes are drawn does not count.</numerusform>
            <numerusform>%n differences. Where nodes are drawn does not count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dropped</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n dropped</numerusform>
            <numerusform>%n dropped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n findings</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flows</source>
        <translation>
            <numerusform>%n flow</numerusform>
            <numerusform>%n flows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hours</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items to run</source>
        <translation>
            <numerusform>%n item to run</numerusform>
            <numerusform>%n items to run</numerusform>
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
            <numerusform>%n month</numerusform>
            <numerusform>%n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new fields.</source>
        <translation>
            <numerusform>%n new field.</numerusform>
            <numerusform>%n new fields.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its %1 branches ended before they reached it.</source>
        <translation>
            <numerusform>%n of its %1 branches ended before it reached it.</numerusform>
            <numerusform>%n of its %1 branches ended before they reached it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its %1 items have ended.</source>
        <translation>
            <numerusform>%n of its %1 items has ended.</numerusform>
            <numerusform>%n of its %1 items have ended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records came in</source>
        <translation>
            <numerusform>%n record came in</numerusform>
            <numerusform>%n records came in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records done, %1 % of the input read</source>
        <translation>
            <numerusform>%n record done, %1 % of the input read</numerusform>
            <numerusform>%n records done, %1 % of the input read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records have been pruned, so their rows are as the run left them.</source>
        <translation>
            <numerusform>%n record has been pruned, so its row is as the run left it.</numerusform>
            <numerusform>%n records have been pruned, so their rows are as the run left them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records stay in %1, as run %2. To see them: sluice queue list --run %2%3</source>
        <translation>
            <numerusform>%n record stays in %1, as run %2. To see it: sluice queue list --run %2%3</numerusform>
            <numerusform>%n records stay in %1, as run %2. To see them: sluice queue list --run %2%3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rules</source>
        <translation>
            <numerusform>%n rule</numerusform>
            <numerusform>%n rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n selected</numerusform>
            <numerusform>%n selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stuck</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n stuck</numerusform>
            <numerusform>%n stuck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n usages. Double-click one to go there.</source>
        <translation>
            <numerusform>%n usage. Double-click it to go there.</numerusform>
            <numerusform>%n usages. Double-click one to go there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <comment>processes</comment>
        <translation>
            <numerusform>%n waiting</numerusform>
            <numerusform>%n waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings are muted.</source>
        <translation>
            <numerusform>%n warning is muted.</numerusform>
            <numerusform>%n warnings are muted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weeks</source>
        <translation>
            <numerusform>%n week</numerusform>
            <numerusform>%n weeks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n year</numerusform>
            <numerusform>%n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; was checked firing up to %n times. If it fires more often, a join that it leads to may stick.</source>
        <translation>
            <numerusform>&apos;%1&apos; was checked firing %n time. If it fires more often, a join that it leads to may stick.</numerusform>
            <numerusform>&apos;%1&apos; was checked firing up to %n times. If it fires more often, a join that it leads to may stick.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; was checked with up to %n items. With more, a join that they lead to may stick.</source>
        <translation>
            <numerusform>&apos;%1&apos; was checked with %n item. With more, a join that they lead to may stick.</numerusform>
            <numerusform>&apos;%1&apos; was checked with up to %n items. With more, a join that they lead to may stick.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done to %n processes.</source>
        <translation>
            <numerusform>Done to %n process.</numerusform>
            <numerusform>Done to %n processes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fired, joining %n tokens</source>
        <translation>
            <numerusform>Fired, joining %n token</numerusform>
            <numerusform>Fired, joining %n tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fired, merging %n branches</source>
        <translation>
            <numerusform>Fired, merging %n branch</numerusform>
            <numerusform>Fired, merging %n branches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n records that had ended.</source>
        <translation>
            <numerusform>Removed %n record that had ended.</numerusform>
            <numerusform>Removed %n records that had ended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 was interrupted after %n records. To go on: sluice queue resume%2</source>
        <translation>
            <numerusform>Run %1 was interrupted after %n record. To go on: sluice queue resume%2</numerusform>
            <numerusform>Run %1 was interrupted after %n records. To go on: sluice queue resume%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start %Ln records</source>
        <translation>
            <numerusform>Start %Ln record</numerusform>
            <numerusform>Start %Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Started %n branches</source>
        <translation>
            <numerusform>Started %n branch</numerusform>
            <numerusform>Started %n branches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %n records. To go on: sluice queue resume%1</source>
        <translation>
            <numerusform>Stopped after %n record. To go on: sluice queue resume%1</numerusform>
            <numerusform>Stopped after %n records. To go on: sluice queue resume%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopping. Waiting for %n jobs to end.</source>
        <translation>
            <numerusform>Stopping. Waiting for %n job to end.</numerusform>
            <numerusform>Stopping. Waiting for %n jobs to end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The header has %n columns, and this row has %1.</source>
        <translation>
            <numerusform>The header has %n column, and this row has %1.</numerusform>
            <numerusform>The header has %n columns, and this row has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well-formed, with %n rules.</source>
        <translation>
            <numerusform>Well-formed, with %n rule.</numerusform>
            <numerusform>Well-formed, with %n rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[%Ln items]</source>
        <translation>
            <numerusform>[%Ln item]</numerusform>
            <numerusform>[%Ln items]</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{%Ln fields}</source>
        <translation>
            <numerusform>{%Ln field}</numerusform>
            <numerusform>{%Ln fields}</numerusform>
        </translation>
    </message>
</context>
</TS>
