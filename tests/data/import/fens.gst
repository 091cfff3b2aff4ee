<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<gameSystem id="fens" name="Fen Wars" revision="1" battleScribeVersion="2.03" xmlns="http://www.battlescribe.net/schema/gameSystemSchema">
<costTypes><costType id="ct" name="pts"/></costTypes>
<profileTypes><profileType id="pt-unit" name="Figure"/><profileType id="pt-weapon" name="Weapon"/></profileTypes>
<sharedRules>
<rule id="wade" name="Waders"><description>Marsh costs them nothing.
They may not be &lt;b&gt;mounted&lt;/b&gt;, whatever {{troops}} or [this](http://example.invalid) says.</description></rule>
<rule id="up" name="../../Stubborn"><description>It ignores its first failed test.</description></rule>
</sharedRules>
<sharedProfiles>
<profile id="bow" name="Fen bow" typeId="pt-weapon" typeName="Weapon"><characteristics>
  <characteristic name="Range">18"</characteristic><characteristic name="Shots">1</characteristic>
</characteristics></profile>
</sharedProfiles>
</gameSystem>
