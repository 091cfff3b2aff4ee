<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>fyrd::ChecksPanel</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fyrd::HouseRulesDialog</name>
    <message numerus="yes">
        <source>%n troop(s) pasted.</source>
        <translation>
            <numerusform>%n troop pasted.</numerusform>
            <numerusform>%n troops pasted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fyrd::ImportDialog</name>
    <message numerus="yes">
        <source>the warband “%1”, of %n unit(s)</source>
        <translation>
            <numerusform>the warband “%1”, of %n unit</numerusform>
            <numerusform>the warband “%1”, of %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s)</source>
        <translation>
            <numerusform>%n troop</numerusform>
            <numerusform>%n troops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>%n rule</numerusform>
            <numerusform>%n rules</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fyrd::MainWindow</name>
    <message numerus="yes">
        <source>%n troop(s) imported.</source>
        <translation>
            <numerusform>%n troop imported.</numerusform>
            <numerusform>%n troops imported.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fyrd::ReviewView</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fyrd::Tr</name>
    <message numerus="yes">
        <source>and %n more unit(s)</source>
        <translation>
            <numerusform>and %n more unit</numerusform>
            <numerusform>and %n more units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table at full size: %n sheet(s), %1 across and %2 down</source>
        <translation>
            <numerusform>The table at full size: %n sheet, %1 across and %2 down</numerusform>
            <numerusform>The table at full size: %n sheets, %1 across and %2 down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Within %n round(s)</source>
        <translation>
            <numerusform>Within %n round</numerusform>
            <numerusform>Within %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has %n terrain feature(s); it needs at least 2.</source>
        <translation>
            <numerusform>The table has %n terrain feature; it needs at least 2.</numerusform>
            <numerusform>The table has %n terrain features; it needs at least 2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has %n relic(s); it needs exactly %1.</source>
        <translation>
            <numerusform>The table has %n relic; it needs exactly %1.</numerusform>
            <numerusform>The table has %n relics; it needs exactly %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n model(s); a unit has 3, 6, 9 or 12.</source>
        <translation>
            <numerusform>%1 has %n model; a unit has 3, 6, 9 or 12.</numerusform>
            <numerusform>%1 has %n models; a unit has 3, 6, 9 or 12.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the warband has %n conscript unit(s) of six or more; it needs %2.</source>
        <translation>
            <numerusform>%1: the warband has %n conscript unit of six or more; it needs %2.</numerusform>
            <numerusform>%1: the warband has %n conscript units of six or more; it needs %2.</numerusform>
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
        <source>the Company has %n Group(s); it needs 2 to 8.</source>
        <translation>
            <numerusform>the Company has %n Group; it needs 2 to 8.</numerusform>
            <numerusform>the Company has %n Groups; it needs 2 to 8.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the Company has %n Captain(s); it needs exactly 1.</source>
        <translation>
            <numerusform>the Company has %n Captain; it needs exactly 1.</numerusform>
            <numerusform>the Company has %n Captains; it needs exactly 1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are %n banner(s); one for each hero allows %1.</source>
        <translation>
            <numerusform>there is %n banner; one for each hero allows %1.</numerusform>
            <numerusform>there are %n banners; one for each hero allows %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n shot</numerusform>
            <numerusform>%n shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Within %n move(s), a blind appears %1 of the time, and one rolls to become a card %2.</source>
        <translation>
            <numerusform>Within %n move, a blind appears %1 of the time, and one rolls to become a card %2.</numerusform>
            <numerusform>Within %n moves, a blind appears %1 of the time, and one rolls to become a card %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s) played</source>
        <translation>
            <numerusform>%n battle played</numerusform>
            <numerusform>%n battles played</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Misses %n battle(s)</source>
        <translation>
            <numerusform>Misses %n battle</numerusform>
            <numerusform>Misses %n battles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are only %n page(s).</source>
        <translation>
            <numerusform>There is only %n page.</numerusform>
            <numerusform>There are only %n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n battle</numerusform>
            <numerusform>%n battles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lost %n model(s), leaving %4 (Defence %3).</source>
        <translation>
            <numerusform>%1 lost %n model, leaving %4 (Defence %3).</numerusform>
            <numerusform>%1 lost %n models, leaving %4 (Defence %3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lost %n model(s) to the river, leaving %4.</source>
        <translation>
            <numerusform>%1 lost %n model to the river, leaving %4.</numerusform>
            <numerusform>%1 lost %n models to the river, leaving %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) fought.</source>
        <translation>
            <numerusform>%n unit fought.</numerusform>
            <numerusform>%n units fought.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That scored %n point(s).</source>
        <translation>
            <numerusform>That scored %n point.</numerusform>
            <numerusform>That scored %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This scenario has %n error(s), such as: %1</source>
        <translation>
            <numerusform>This scenario has %n error: %1</numerusform>
            <numerusform>This scenario has %n errors, such as: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>that side has only %n model(s)</source>
        <translation>
            <numerusform>that side has only %n model</numerusform>
            <numerusform>that side has only %n models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is too little room in %1 for the %n unit(s) that must stand there.</source>
        <translation>
            <numerusform>There is too little room in %1 for the %n unit that must stand there.</numerusform>
            <numerusform>There is too little room in %1 for the %n units that must stand there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>by taking %n model(s) off the %1 edge</source>
        <translation>
            <numerusform>by taking %n model off the %1 edge</numerusform>
            <numerusform>by taking %n models off the %1 edge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>may not use the order(s) %1</source>
        <translation>
            <numerusform>may not use the order %1</numerusform>
            <numerusform>may not use the orders %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %n point(s) %2.</source>
        <translation>
            <numerusform>%1 scores %n point %2.</numerusform>
            <numerusform>%1 scores %n points %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (± %2 in %Ln battle(s))</source>
        <translation>
            <numerusform>%1 (± %2 in %Ln battle)</numerusform>
            <numerusform>%1 (± %2 in %Ln battles)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n left</source>
        <translation>
            <numerusform>%1, with %n left</numerusform>
            <numerusform>%1, with %n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One round, among %n unit(s).</source>
        <translation>
            <numerusform>One round, among %n unit.</numerusform>
            <numerusform>One round, among %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Defence check(s), failed on more than %1</source>
        <translation>
            <numerusform>%n Defence check, failed on more than %1</numerusform>
            <numerusform>%n Defence checks, failed on more than %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes %n die(s).</source>
        <translation>
            <numerusform>That takes %n die.</numerusform>
            <numerusform>That takes %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The output “outcome” can be %1, but the procedure has %n outcome(s).</source>
        <translation>
            <numerusform>The output “outcome” can be %1, but the procedure has %n outcome.</numerusform>
            <numerusform>The output “outcome” can be %1, but the procedure has %n outcomes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n model(s); the sizes allowed are %2.</source>
        <translation>
            <numerusform>%1 has %n model; the sizes allowed are %2.</numerusform>
            <numerusform>%1 has %n models; the sizes allowed are %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n article(s)</source>
        <translation>
            <numerusform>%n article</numerusform>
            <numerusform>%n articles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deployment zone has too little room for the %n unit(s) still to deploy. In a battle, those that don&apos;t fit take the nearest legal place.</source>
        <translation>
            <numerusform>The deployment zone has too little room for the %n unit still to deploy. In a battle, it takes the nearest legal place.</numerusform>
            <numerusform>The deployment zone has too little room for the %n units still to deploy. In a battle, those that don&apos;t fit take the nearest legal place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n unit(s) at %2.</source>
        <translation>
            <numerusform>%1 had %n unit at %2.</numerusform>
            <numerusform>%1 had %n units at %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 destroyed %n unit(s).</source>
        <translation>
            <numerusform>%1 destroyed %n unit.</numerusform>
            <numerusform>%1 destroyed %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n unit(s)</source>
        <translation>
            <numerusform>%1: %n unit</numerusform>
            <numerusform>%1: %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n model(s) count(s) for it</source>
        <translation>
            <numerusform>only %n model counts for it</numerusform>
            <numerusform>only %n models count for it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>by taking %n model(s) of %1 off the %2 edge</source>
        <translation>
            <numerusform>by taking %n model of %1 off the %2 edge</numerusform>
            <numerusform>by taking %n models of %1 off the %2 edge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After the last turn, a side that leads by %n point(s) or more wins. Otherwise %1.</source>
        <translation>
            <numerusform>After the last turn, a side that leads by %n point or more wins. Otherwise %1.</numerusform>
            <numerusform>After the last turn, a side that leads by %n points or more wins. Otherwise %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n of the attacker&apos;s units come(s) in one turn.</source>
        <translation>
            <numerusform>At most %n of the attacker&apos;s units comes in one turn.</numerusform>
            <numerusform>At most %n of the attacker&apos;s units come in one turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n of the defender&apos;s units come(s) in one turn.</source>
        <translation>
            <numerusform>At most %n of the defender&apos;s units comes in one turn.</numerusform>
            <numerusform>At most %n of the defender&apos;s units come in one turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n model(s) can count for it.</source>
        <translation>
            <numerusform>only %n model can count for it.</numerusform>
            <numerusform>only %n models can count for it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It must come %1 nearer: %n move(s), so turn %2 at the soonest, if the enemy stays put.</source>
        <translation>
            <numerusform>It must come %1 nearer: %n move, so turn %2 at the soonest, if the enemy stays put.</numerusform>
            <numerusform>It must come %1 nearer: %n moves, so turn %2 at the soonest, if the enemy stays put.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>play.%1.procedure is “%2”, which must have %n side(s)</source>
        <translation>
            <numerusform>play.%1.procedure is “%2”, which must have %n side</numerusform>
            <numerusform>play.%1.procedure is “%2”, which must have %n sides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scored %n hit(s) on %3 dice.</source>
        <translation>
            <numerusform>%1 scored %n hit on %3 dice.</numerusform>
            <numerusform>%1 scored %n hits on %3 dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s)</source>
        <translation>
            <numerusform>%n wound</numerusform>
            <numerusform>%n wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n model</numerusform>
            <numerusform>%n models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s) imported.</source>
        <translation>
            <numerusform>%n troop imported.</numerusform>
            <numerusform>%n troops imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) imported.</source>
        <translation>
            <numerusform>%n rule imported.</numerusform>
            <numerusform>%n rules imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n constraint(s) on what may be chosen, which Fyrd doesn&apos;t check.</source>
        <translation>
            <numerusform>“%1” has %n constraint on what may be chosen, which Fyrd doesn&apos;t check.</numerusform>
            <numerusform>“%1” has %n constraints on what may be chosen, which Fyrd doesn&apos;t check.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n modifier(s) to stats, costs or choices, which Fyrd doesn&apos;t apply.</source>
        <translation>
            <numerusform>“%1” has %n modifier to stats, costs or choices, which Fyrd doesn&apos;t apply.</numerusform>
            <numerusform>“%1” has %n modifiers to stats, costs or choices, which Fyrd doesn&apos;t apply.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) could not be followed. Import the game system and its catalogues together.</source>
        <translation>
            <numerusform>%n link could not be followed. Import the game system and its catalogues together.</numerusform>
            <numerusform>%n links could not be followed. Import the game system and its catalogues together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n face(s), from 1 to 6.</source>
        <translation>
            <numerusform>Give %n face, from 1 to 6.</numerusform>
            <numerusform>Give %n faces, from 1 to 6.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: roll %n die(dice). %2.</source>
        <translation>
            <numerusform>%1: roll %n die. %2.</numerusform>
            <numerusform>%1: roll %n dice. %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n slain.</source>
        <translation>
            <numerusform>%1: %n slain.</numerusform>
            <numerusform>%1: %n slain.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n wound(s).</source>
        <translation>
            <numerusform>%1 takes %n wound.</numerusform>
            <numerusform>%1 takes %n wounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: roll %n duel die(dice).</source>
        <translation>
            <numerusform>%1: roll %n duel die.</numerusform>
            <numerusform>%1: roll %n duel dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) to draw.</source>
        <translation>
            <numerusform>%n token to draw.</numerusform>
            <numerusform>%n tokens to draw.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: nobody so far, with %n test(s) to go.</source>
        <translation>
            <numerusform>%1: nobody so far, with %n test to go.</numerusform>
            <numerusform>%1: nobody so far, with %n tests to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Card %1 is turned over: %n red pip(s).</source>
        <translation>
            <numerusform>Card %1 is turned over: %n red pip.</numerusform>
            <numerusform>Card %1 is turned over: %n red pips.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Facing militia, %n band(s) strong</source>
        <translation>
            <numerusform>Facing militia, %n band strong</numerusform>
            <numerusform>Facing militia, %n bands strong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Militia hold the stockade, %n band(s) strong. Take them from the defender&apos;s force.</source>
        <translation>
            <numerusform>Militia hold the stockade, %n band strong. Take them from the defender&apos;s force.</numerusform>
            <numerusform>Militia hold the stockade, %n bands strong. Take them from the defender&apos;s force.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n Command Point(s).</source>
        <translation>
            <numerusform>%1 has %n Command Point.</numerusform>
            <numerusform>%1 has %n Command Points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That costs %n Command Point(s), which the High Chief doesn&apos;t have.</source>
        <translation>
            <numerusform>That costs %n Command Point, which the High Chief doesn&apos;t have.</numerusform>
            <numerusform>That costs %n Command Points, which the High Chief doesn&apos;t have.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An order to %1 costs %n Command Point(s).</source>
        <translation>
            <numerusform>An order to %1 costs %n Command Point.</numerusform>
            <numerusform>An order to %1 costs %n Command Points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lose %n model(s).</source>
        <translation>
            <numerusform>%1 lose %n model.</numerusform>
            <numerusform>%1 lose %n models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
</context>
</TS>
