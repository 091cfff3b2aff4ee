<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>data.briefing</name>
    <message>
        <source>*A tale of the lands beyond the Wall, told by nobody who was there.*

Every autumn **Tribune Marcian** rides north to collect the tribute. There has been no emperor to send it to since his great-grandfather&apos;s day, and he is not certain what a tribune was, but the hill farms have always paid and the helmet still fits.

This year they paid with unusual cheerfulness. They pressed mead on his men, and a guide on him, and the guide knew a shorter way home. It runs through Wolf Gap, with a crag on one hand and black pines on the other, and the column has been strung out along it since noon.

A little while ago, the guide stepped behind a tree and did not come out.

**Brude the Patient** has watched his people&apos;s cattle go south for eleven years. He has spears behind the crag, javelins by the pines and a band of painted men who have been asked, several times, to keep quiet. He needs the Britons to walk fifty paces more.

Marcian reins in. Ahead, a low green mound stands beside the road, the only ground for a mile where men might form a line. High in the rocks, someone sounds a horn.</source>
        <translation>*Un relato de las tierras de más allá del Muro, contado por nadie que estuviera allí.*

Cada otoño, el **tribuno Marcian** cabalga al norte a cobrar el tributo. No hay emperador al que enviárselo desde tiempos de su bisabuelo, y no sabe muy bien qué era un tribuno, pero las granjas de las colinas siempre han pagado y el casco aún le vale.

Este año pagaron con una alegría insólita. Se empeñaron en dar hidromiel a sus hombres, y a él un guía, y el guía conocía un atajo para volver. Pasa por el Paso del Lobo, con un risco a un lado y pinos negros al otro, y la columna lleva estirada por él desde el mediodía.

Hace un rato, el guía se metió detrás de un árbol y no volvió a salir.

**Brude el Paciente** lleva once años viendo marchar al sur el ganado de su gente. Tiene lanzas tras el risco, jabalinas junto a los pinos y una cuadrilla de hombres pintados a los que se ha pedido, varias veces, que guarden silencio. Necesita que los britanos den cincuenta pasos más.

Marcian tira de las riendas. Más adelante, junto al camino, hay un montículo verde, el único sitio en una milla donde se podría formar una línea. En lo alto de las rocas, alguien toca un cuerno.</translation>
    </message>
    <message>
        <source>You are surrounded, but the Picts are split in two and you are not. Close up and fall on one half before the other arrives, or run for the mound and make them climb. Do neither by halves.</source>
        <translation>Estás rodeado, pero los pictos están partidos en dos y tú no. Cierra filas y cae sobre una mitad antes de que llegue la otra, o corre al montículo y oblígalos a subir. No hagas ninguna de las dos cosas a medias.</translation>
    </message>
    <message>
        <source>The column is long and its tail is weak. Strike from both sides at once, and send the riders to keep Marcian off the mound. The crag and the pines hide you, but they also divide you: stay where your orders can be heard.</source>
        <translation>La columna es larga y su cola, débil. Ataca por los dos lados a la vez y manda a los jinetes a impedir que Marcian llegue al montículo. El risco y los pinos te ocultan, pero también te dividen: quédate donde se oigan tus órdenes.</translation>
    </message>
    <message>
        <source>*A tale of the northern firths, invented for the long evenings.*

**Ealdorman Beornred** promised his king a foothold beyond the Black Water by harvest. At dawn he took one: a bald green knoll that the Picts call the Watcher, from which a man can see every boat on the river and every path off the moor. He crossed at low water with his household and as many farmers as could be shamed into following.

The rest of the army stopped for breakfast. By the time it had finished, the tide was in.

On the moor, **Talorc of the Nine Scars** has counted the Saxons twice, and can hardly believe his luck. His grandfathers are buried in that knoll. If he can sweep it clean before the ebb, no southerner will try the river again in his lifetime. If he cannot, there will be a ditch round it by nightfall and a hall on it by spring.

The straight way runs between the Grey Stones and the Moss, in full view of the Saxon bows. The ways round are longer, and the water has already begun to fall. Beornred plants his banner on the summit, looks once over his shoulder, and tells his men that it will not be long.</source>
        <translation>*Un relato de las rías del norte, inventado para las veladas largas.*

El **ealdorman Beornred** prometió a su rey poner pie al otro lado del Agua Negra antes de la cosecha. Al alba lo puso: en un otero verde y pelado que los pictos llaman el Vigía, desde el que se ven todas las barcas del río y todas las sendas que bajan del páramo. Cruzó con la bajamar, con los hombres de su casa y cuantos labriegos lo siguieron por vergüenza.

El resto del ejército se paró a desayunar. Cuando terminó, había subido la marea.

En el páramo, **Talorc de las Nueve Cicatrices** ha contado dos veces a los sajones y apenas puede creer su suerte. Sus abuelos están enterrados en ese otero. Si logra despejarlo antes del reflujo, ningún sureño volverá a probar suerte con el río mientras él viva. Si no, al anochecer habrá un foso alrededor, y en primavera, una casa señorial encima.

El camino recto pasa entre las Piedras Grises y la Turbera, a plena vista de los arcos sajones. Los rodeos son más largos, y el agua ya ha empezado a bajar. Beornred planta su estandarte en la cima, mira una vez por encima del hombro y dice a sus hombres que ya falta poco.</translation>
    </message>
    <message>
        <source>You have nine turns, and marching will use two of them. Do not go up the hill one band at a time: pin the Saxons in front, send the riders round, and charge together. The Painted Ones will not wait for the order.</source>
        <translation>Tienes nueve turnos, y la marcha se llevará dos. No subas la colina cuadrilla a cuadrilla: fija a los sajones de frente, haz que los jinetes los rodeen y carga con todos a la vez. Los Pintados no esperarán la orden.</translation>
    </message>
    <message>
        <source>There is nowhere to run, which simplifies matters. Keep the summit, form shieldwall early, and make the Picts fight your flank guards before they reach you. One unit on top at the end is all the king asked for.</source>
        <translation>No hay adonde huir, lo que simplifica las cosas. Conserva la cima, forma pronto el muro de escudos y obliga a los pictos a luchar con las guardias de tus flancos antes de llegar a ti. Una unidad en lo alto al final es todo lo que pidió el rey.</translation>
    </message>
    <message>
        <source>Salt pays for everything on this coast, and a year’s worth lies in one shed behind the sea wall. Three boats have grounded on the morning tide. The beacon is lit, and the watch has run down to meet them.</source>
        <translation>En esta costa todo se paga con sal, y la de un año entero está en un cobertizo tras el dique. Tres barcas han varado con la marea de la mañana. La almenara está encendida, y la guardia ha bajado corriendo a su encuentro.</translation>
    </message>
    <message>
        <source>*A tale of the southern downs, with no more truth in it than most.*

To seal the last peace, **Queen Morfudd** gave her son Idwal to be fostered among the Saxons. He was six. It was understood that he would come home at twelve, and that meanwhile nobody would steal any cows.

He is now fourteen, a great many cows have been stolen, and **Thegn Cynric** keeps finding reasons why the roads are unsafe. While the boy sleeps in the High Hall, the queen cannot raise a hand against it. But word has come that he is to be sent over the sea at the new moon, and she has decided to fetch him herself.

She has chosen her day well. Cynric and his men rode out at dawn to hunt a boar, which her foresters went to some trouble to provide, and the hall is guarded by a cook. The Britons have only to cross the mill brook, break one door and get away.

Unhappily, it was a slow boar. The hunters are on their way home already, with their spears still in their hands. And nobody has thought to ask Idwal, who likes it here, and has been promised a hawk.</source>
        <translation>*Un relato de las lomas del sur, sin más verdad que la mayoría.*

Para sellar la última paz, la **reina Morfudd** entregó a su hijo Idwal para que se criara entre los sajones. Tenía seis años. Se daba por entendido que volvería a los doce y que, mientras tanto, nadie robaría vacas.

Ya tiene catorce, se han robado muchísimas vacas y el **thegn Cynric** no deja de encontrar razones por las que los caminos no son seguros. Mientras el chico duerma en la Casa Alta, la reina no puede alzar la mano contra ella. Pero ha llegado la noticia de que lo enviarán al otro lado del mar con la luna nueva, y ha decidido ir a buscarlo en persona.

Ha elegido bien el día. Cynric y sus hombres salieron al alba a cazar un jabalí, que los guardabosques de la reina se tomaron ciertas molestias en proporcionar, y la casa la guarda un cocinero. Los britanos solo tienen que cruzar el arroyo del molino, derribar una puerta y escapar.

Por desgracia, era un jabalí lento. Los cazadores ya vienen de vuelta, con las lanzas aún en la mano. Y a nadie se le ha ocurrido preguntar a Idwal, que está a gusto aquí y al que han prometido un halcón.</translation>
    </message>
    <message>
        <source>You cannot take the boy until the Britons have brought him out, so bar the door or cut off their retreat. They must go back by the bridge or the ford, or risk wading. Your riders can cut them off, and Idwal will be in no hurry.</source>
        <translation>No puedes coger al chico hasta que los britanos lo hayan sacado, así que ciérrales la puerta o córtales la retirada. Tienen que volver por el puente o por el vado, o arriesgarse a cruzar por el agua. Tus jinetes pueden cortarles el paso, e Idwal no tendrá ninguna prisa.</translation>
    </message>
    <message>
        <source>Your horsemen can reach the hall first, but they cannot hold it alone. Get the boy, pass behind your spears, and keep one crossing open for the way home. He may not come quietly.</source>
        <translation>Tus jinetes pueden llegar los primeros a la casa, pero no defenderla solos. Coge al chico, pasa por detrás de tus lanzas y mantén abierto un paso para la vuelta. Puede que no venga de buen grado.</translation>
    </message>
    <message>
        <source>*A tale of the western shore. You will look for its saint in no calendar.*

The minster of Saint Eadwen owns eleven books, a silver bowl and a bell that is said to ring by itself when thieves are near. The brothers tell this to every pilgrim. Last summer they told it to a lame Irishman, who was most interested, and who asked to see the bowl twice.

His leg is much better now. **Fergal Two-Coats** has beached his curraghs below the fishpond and is coming up through the morning mist with sacks enough for everything, the bell included. He knows that the treasury is under the altar, that the slab takes six men to lift, and that the tide will not wait for him.

He does not know that **Thegn Aldhelm** stayed the night at the home farm, to quarrel with the abbot about eels. The thegn has a sore head, a handful of veterans and whichever ploughmen can find their shields. He has no love for the abbot, but his mother gave that bowl.

Between them lie a churchyard wall, a field of rye and a few hundred paces of wet grass. In the empty tower, something creaks.</source>
        <translation>*Un relato de la costa occidental. No hallarás a su santa en ningún calendario.*

El monasterio de Santa Eadwen posee once libros, un cuenco de plata y una campana que, según dicen, suena sola cuando hay ladrones cerca. Los hermanos se lo cuentan a todos los peregrinos. El verano pasado se lo contaron a un irlandés cojo, que mostró gran interés y pidió ver el cuenco dos veces.

Ya está mucho mejor de la pierna. **Fergal Dos Sayos** ha varado sus curraghs bajo el estanque y sube entre la niebla de la mañana con sacos para todo, campana incluida. Sabe que el tesoro está bajo el altar, que hacen falta seis hombres para levantar la losa y que la marea no lo esperará.

No sabe que el **thegn Aldhelm** ha pasado la noche en la granja del monasterio, para discutir de anguilas con el abad. El thegn tiene dolor de cabeza, un puñado de veteranos y los labriegos que consigan encontrar su escudo. No aprecia al abad, pero ese cuenco lo donó su madre.

Entre ellos hay una tapia de cementerio, un campo de centeno y unos cientos de pasos de hierba mojada. En la torre vacía, algo cruje.</translation>
    </message>
    <message>
        <source>You need not beat the Irish, only keep them from their work. The slab takes six men, so every raider who falls counts. The wall is a fine place to stand, but it is on the wrong side of the minster: sooner or later you must go round.</source>
        <translation>No necesitas vencer a los irlandeses, solo impedirles trabajar. La losa requiere seis hombres, así que cada saqueador que cae cuenta. La tapia es un buen sitio para resistir, pero está en el lado equivocado del monasterio: tarde o temprano tendrás que rodearlo.</translation>
    </message>
    <message>
        <source>Normandy, in the autumn of 1356. An English raiding column is making for the coast, slowed by its own plunder. Its rearguard has had one night to cut stakes and dig pits below a windmill, and at dawn the pursuit comes up the road.</source>
        <translation>Normandía, otoño de 1356. Una columna inglesa de saqueo se dirige a la costa, frenada por su propio botín. Su retaguardia ha tenido una noche para cortar estacas y cavar hoyos al pie de un molino de viento, y al alba los perseguidores aparecen por el camino.</translation>
    </message>
    <message>
        <source>The baggage needs eight turns to get clear. Hold the ridge, and let them come to you.</source>
        <translation>El bagaje necesita ocho turnos para ponerse a salvo. Defiende la loma y deja que vengan a ti.</translation>
    </message>
    <message>
        <source>Their plunder is just beyond the ridge. Your horsemen will not wait long for the crossbows to do their work.</source>
        <translation>Su botín está justo detrás de la loma. Tus jinetes no esperarán mucho a que las ballestas hagan su trabajo.</translation>
    </message>
    <message>
        <source>*A tale of the western march, which no chronicle records.*

For twenty years the Afon Wen has kept the peace. The Britons graze the north bank, the Saxons plough the south, and each spring they meet on the Old Bridge to trade wool for barley and complain about the price.

This spring the river flooded, and when the water fell it had found a new bed. Forty acres of good meadow that had gone to sleep British woke up Saxon. **Cadfan the Grey** sent a priest to ask for them back. **Wulfhere Longshanks** replied that he was not the man to argue with a river, and sowed them with barley.

Now the crop stands ripe, and Cadfan has come to reap it with every spear in his valley. Wulfhere means to cross first and settle the border for good.

There are two ways over. The bridge is narrow, and a few stubborn men could hold it all day. The ford will take a full rank, but it lies under the eaves of Alder Wood, where the birds have gone very quiet. Whoever puts his strength at one crossing must trust to luck at the other. The ravens, who do not mind which, are already gathering on the hill.</source>
        <translation>*Un relato de la marca occidental que ninguna crónica recoge.*

Durante veinte años, el Afon Wen ha mantenido la paz. Los britanos pastorean la orilla norte, los sajones aran la sur, y cada primavera se reúnen en el Puente Viejo para cambiar lana por cebada y quejarse del precio.

Esta primavera el río se desbordó y, cuando bajaron las aguas, había encontrado otro cauce. Cuarenta acres de buen prado que se habían acostado britanos amanecieron sajones. **Cadfan el Gris** mandó a un sacerdote a reclamarlos. **Wulfhere el Zanquilargo** respondió que él no era quién para discutir con un río, y los sembró de cebada.

Ahora la mies está madura, y Cadfan ha venido a segarla con todas las lanzas de su valle. Wulfhere piensa cruzar antes y fijar la frontera de una vez por todas.

Hay dos pasos. El puente es estrecho, y unos pocos hombres tercos podrían defenderlo todo el día. Por el vado cabe una fila entera, pero queda a la sombra del Bosque de los Alisos, donde los pájaros se han quedado muy callados. Quien ponga su fuerza en un paso tendrá que fiar el otro a la suerte. Los cuervos, a los que les da igual cuál, ya se reúnen en la colina.</translation>
    </message>
    <message>
        <source>That barley is growing on your father&apos;s grave. Let the Saxons come to you: the hunters in the wood can gall them all the way to the ford, and a column caught half across is half beaten. Keep the riders back until you know which crossing Wulfhere means.</source>
        <translation>Esa cebada crece sobre la tumba de tu padre. Deja que los sajones vengan a ti: los cazadores del bosque pueden hostigarlos hasta el vado, y una columna sorprendida a medio cruzar está medio vencida. Reserva a los jinetes hasta saber qué paso busca Wulfhere.</translation>
    </message>
    <message>
        <source>The river gave you that land and you mean to keep it. Get your bowmen on to Raven Hill, threaten both crossings, and throw your best men at whichever Cadfan leaves weak. Do not dawdle: there is black cloud over the hills.</source>
        <translation>El río te dio esa tierra y piensas quedártela. Sube a tus arqueros a la Colina de los Cuervos, amenaza los dos pasos y lanza a tus mejores hombres contra el que Cadfan deje débil. No te entretengas: hay nubes negras sobre las colinas.</translation>
    </message>
    <message>
        <source>*A tale of the western lochs. Its saint never lived, though both sides claim him.*

When old Saint Mochan felt his end coming, he walked into the hills with his crozier and walked out without it. It had calmed storms, cured cattle and once knocked down a king, and he thought that people had begun to rely on it.

That was sixty years ago. Last month the boy who carried his bag died at a great age, and with his last breath said that it lay under a heap of stones beside the Loch of the Herons. He said this to two nurses, one Irish and one Pictish. Both left before the funeral.

So **Domnall the Red** has marched up from the sea to bring the crozier home to the saint&apos;s people, and **Nechtan Crow-Feeder** has come down from the passes to keep it among the saint&apos;s converts. Each has brought a holy man to explain why the other is a thief.

They top the ridges on the same grey morning and see the same thing. There is the loch, and there are the herons. There are also three heaps of stones, a long way apart, and exactly alike.</source>
        <translation>*Un relato de los lagos del oeste. Su santo nunca existió, aunque los dos bandos lo reclaman.*

Cuando el viejo san Mochan sintió llegar su fin, se adentró en las colinas con su báculo y salió sin él. Había calmado tormentas, curado ganado y, una vez, derribado a un rey, y le parecía que la gente empezaba a depender de él.

De eso hace sesenta años. El mes pasado murió, muy anciano, el muchacho que le llevaba el zurrón, y con su último aliento dijo que el báculo estaba bajo un montón de piedras junto al Lago de las Garzas. Se lo dijo a dos cuidadoras, una irlandesa y otra picta. Las dos se fueron antes del entierro.

Así que **Domnall el Rojo** ha subido desde el mar para devolver el báculo al pueblo del santo, y **Nechtan Cebacuervos** ha bajado de los puertos para que se quede entre sus conversos. Cada uno trae a un hombre santo que explique por qué el otro es un ladrón.

Coronan las lomas la misma mañana gris y ven lo mismo. Ahí está el lago, y ahí, las garzas. Hay también tres montones de piedras, muy separados y exactamente iguales.</translation>
    </message>
    <message>
        <source>The loch cuts the field in two, and whoever goes west of it will be on his own. Your scouts are already in the rocks above the Far Cairn. If the Irish find the crozier first, so much the better: they will be slow, and you have horses.</source>
        <translation>El lago parte el campo en dos, y quien vaya por el oeste estará solo. Tus exploradores ya están en las rocas, sobre el Majano Lejano. Si los irlandeses encuentran antes el báculo, tanto mejor: irán despacio, y tú tienes caballos.</translation>
    </message>
    <message>
        <source>Three cairns, and too few men to be strong at all of them. Send the riders to look under one, and keep your swords near the middle. Finding the crozier is the easy half; have a fresh band ready to cover the walk home.</source>
        <translation>Tres majanos, y muy pocos hombres para ser fuerte en todos. Manda a los jinetes a mirar bajo uno y mantén tus espadas cerca del centro. Encontrar el báculo es la mitad fácil; ten lista una cuadrilla de refresco que cubra la vuelta.</translation>
    </message>
    <message>
        <source>In a 1776 that never was, Burgoyne has reached Albany before the winter. Gates has dug in on the heights above the town. Burgoyne means to hold him in front while Fraser goes round through the woods, and a detachment slips past to seize the warehouses.</source>
        <translation>En un 1776 que nunca existió, Burgoyne ha llegado a Albany antes del invierno. Gates se ha atrincherado en los altos que dominan la ciudad. Burgoyne pretende fijarlo de frente mientras Fraser lo rodea por el bosque y un destacamento se cuela para tomar los almacenes.</translation>
    </message>
    <message>
        <source>Fraser sets out on move six, by the numbered waypoints. You will not know where he is until he shows himself.</source>
        <translation>Fraser parte en el sexto turno y sigue los puntos de ruta numerados. No sabrás dónde está hasta que se deje ver.</translation>
    </message>
    <message>
        <source>Fort Patience has flour for four days. The only wagon trail crosses one ford and passes under two kopjes, and your orders add that the kraal beside it is to be burnt. Nobody can tell you whether the country ahead holds twenty regiments or none.</source>
        <translation>A Fort Patience le queda harina para cuatro días. El único camino de carros cruza un vado y pasa al pie de dos kopjes, y tus órdenes añaden que hay que quemar el kraal que hay junto a él. Nadie sabe decirte si más adelante hay veinte regimientos o ninguno.</translation>
    </message>
    <message>
        <source>Write down your order of march before the scouts move.</source>
        <translation>Anota tu orden de marcha antes de que muevan los exploradores.</translation>
    </message>
    <message>
        <source>Nobody is placed at the start. Blinds and cards bring the enemy on.</source>
        <translation>Al principio no se coloca a nadie. Los señuelos y las cartas hacen entrar al enemigo.</translation>
    </message>
    <message>
        <source>There is fever in the village, and the one woman who can cure it was driven out last spring. She lives by a barrow somewhere deep in Harrow Wood. A few of those who shouted loudest must now find her, with a woodsman to guide them, and ask her to come home.</source>
        <translation>Hay fiebre en la aldea, y a la única mujer capaz de curarla la echaron la primavera pasada. Vive junto a un túmulo, en lo profundo del bosque de Harrow. Algunos de los que más gritaron deben ahora encontrarla, con un leñador por guía, y pedirle que vuelva a casa.</translation>
    </message>
    <message>
        <source>You set out at dawn. Night falls after forty moves.</source>
        <translation>Partes al alba. La noche cae tras cuarenta turnos.</translation>
    </message>
    <message>
        <source>Two tribes have grazed this valley in alternate summers, and each now says that it is their year. The Boar people have hired swords from over the sea. On the hills to either side the druids wait by their altars, ready to bless whoever brings them a head.</source>
        <translation>Dos tribus han pastoreado este valle en veranos alternos, y ahora las dos dicen que este año les toca. El pueblo del Jabalí ha contratado espadas de ultramar. En las colinas de ambos lados, los druidas esperan junto a sus altares, dispuestos a bendecir a quien les lleve una cabeza.</translation>
    </message>
    <message>
        <source>*A tale of a siege that lasted one afternoon.*

**Niall Longhand** came to Pictland for cattle, and has spent the day inside a fence that was built to keep them in. There is no water. There are a great many Picts.

The boats are at the end of the old road, to the east. When the sun has gone, and before the moon is up, he means to open the gate and walk there.

**Drest mac Uurad** has posted men on the road, and has let the Irish see him do it.</source>
        <translation>*Historia de un asedio que duró una tarde.*

**Niall Manolarga** vino a tierra de pictos a por ganado, y ha pasado el día dentro de una cerca que se levantó para guardarlo. No hay agua. Hay muchísimos pictos.

Las barcas están al final de la calzada vieja, al este. Cuando se haya ido el sol, y antes de que salga la luna, piensa abrir la puerta e ir andando hasta ellas.

**Drest mac Uurad** ha apostado hombres en la calzada, y ha dejado que los irlandeses le vean hacerlo.</translation>
    </message>
    <message>
        <source>They must come to you. Stop the largest bands, and kill Niall if you can: without him the rest will sit down and wait to be sold.</source>
        <translation>Tienen que venir a ti. Detén a las cuadrillas más grandes, y mata a Niall si puedes: sin él, los demás se sentarán a esperar que los vendan.</translation>
    </message>
    <message>
        <source>You need not win a battle. You need nine men at the boats, and to stay alive yourself. The road is quicker, and they know it.</source>
        <translation>No necesitas ganar una batalla. Necesitas nueve hombres en las barcas, y seguir vivo. La calzada es más rápida, y ellos lo saben.</translation>
    </message>
    <message>
        <source>*A tale of the border, told differently on each bank.*

The beacon on Pen Cybi was lit at cock-crow, and **Gwrgan the Reeve** has done the sum. The prince&apos;s riders are half a day away. The Saxons are in the next field.

He has his own household, the men who were getting in the hay, and a ford with a hedge behind it. He also has Saint Cybi&apos;s church, which holds everything that the valley could not carry off, and most of its grandmothers.

**Ceolwulf the Red** wants the ford, because it is the way home with the cattle. He wants the church because he has been told what is in it. He has until the mist burns off to decide which he wants more.</source>
        <translation>*Una historia de la frontera, que se cuenta distinta en cada orilla.*

La almenara de Pen Cybi se encendió al canto del gallo, y **Gwrgan el Merino** ha echado la cuenta. Los jinetes del príncipe están a media jornada. Los sajones, en el campo de al lado.

Tiene a la gente de su casa, a los hombres que estaban recogiendo el heno y un vado con un seto detrás. Tiene también la iglesia de San Cybi, que guarda todo lo que el valle no pudo llevarse, y a casi todas sus abuelas.

**Ceolwulf el Rojo** quiere el vado, porque es el camino de vuelta con el ganado. Quiere la iglesia porque le han dicho lo que hay dentro. Tiene hasta que levante la bruma para decidir qué quiere más.</translation>
    </message>
    <message>
        <source>You cannot win alone, so do not try. Keep the hedge, make them pay for the ford, and have somebody left to stand by the church when the riders come.</source>
        <translation>No puedes ganar solo, así que no lo intentes. Guarda el seto, hazles pagar el vado, y conserva a alguien junto a la iglesia para cuando lleguen los jinetes.</translation>
    </message>
    <message>
        <source>Be quick. Every turn that you spend on the south bank brings their riders nearer. Your own horsemen crossed downstream in the night, and nobody has seen them.</source>
        <translation>Date prisa. Cada turno que pasas en la orilla sur acerca a sus jinetes. Los tuyos cruzaron río abajo durante la noche, y nadie los ha visto.</translation>
    </message>
    <message>
        <source>Reach the minster before the Saxons wake, set one crew to lifting the slab, and keep everyone else between it and the thegn. A crew of fewer than six is no use for lifting, so spend the small band first.</source>
        <translation>Llega al monasterio antes de que despierten los sajones, pon a una tripulación a levantar la losa y mantén a todos los demás entre ella y el thegn. Una tripulación de menos de seis no sirve para levantarla, así que gasta primero la cuadrilla pequeña.</translation>
    </message>
    <message>
        <source>The attacker must light two of three beacons to call in his fleet. The defender can&apos;t be strong at all of them.</source>
        <translation>El atacante debe encender dos de tres almenaras para llamar a su flota. El defensor no puede ser fuerte en todas.</translation>
    </message>
    <message>
        <source>Only a chieftain&apos;s death will settle this. Every unit that falls counts for something, but his counts for far more.</source>
        <translation>Solo la muerte de un caudillo zanjará esto. Cada unidad que cae cuenta algo, pero la suya cuenta mucho más.</translation>
    </message>
    <message>
        <source>The attacker must get through the defender&apos;s line and off the far edge. Each unit that does counts for more than one that falls.</source>
        <translation>El atacante debe atravesar la línea del defensor y salir por el borde opuesto. Cada unidad que lo logra cuenta más que una que cae.</translation>
    </message>
    <message>
        <source>The attacker comes with torches for a lord&apos;s hall. Some of its defenders are still in the fields, and come as they hear the horn.</source>
        <translation>El atacante viene con antorchas a por el salón de un señor. Algunos defensores siguen en los campos, y acuden al oír el cuerno.</translation>
    </message>
    <message>
        <source>Three herds graze between the warbands. The raiders must drive two of them off their own edge, and cattle will not be hurried.</source>
        <translation>Tres rebaños pastan entre las bandas. Los saqueadores deben sacar dos por su propio borde, y al ganado no se le mete prisa.</translation>
    </message>
    <message>
        <source>The defender&apos;s leader must bring a cart along the road to the burh. The attacker lies in wait to the south, and wants it for himself.</source>
        <translation>El caudillo defensor debe llevar un carro por el camino hasta el burgo. El atacante acecha al sur, y lo quiere para sí.</translation>
    </message>
    <message>
        <source>Two chieftains meet by chance at a hill, and their men come up a unit at a time. The hill scores every turn from the fourth.</source>
        <translation>Dos caudillos se topan junto a una colina, y sus hombres van llegando de unidad en unidad. La colina puntúa cada turno desde el cuarto.</translation>
    </message>
    <message>
        <source>A small warband is brought to bay on a hill, with the enemy on two sides. It has only to be standing when night falls, which may be a little late.</source>
        <translation>Una banda pequeña queda acorralada en una colina, con el enemigo a ambos lados. Le basta con seguir en pie al caer la noche, que puede tardar un poco.</translation>
    </message>
    <message>
        <source>The defender&apos;s chieftain must reach his ships beyond the north edge, whatever it costs the rest. The attacker closes in on both flanks.</source>
        <translation>El caudillo defensor debe llegar a sus naves, más allá del borde norte, cueste lo que cueste a los demás. El atacante se cierra por ambos flancos.</translation>
    </message>
    <message>
        <source>A hostage lies bound outside the defender&apos;s camp. The attacker must cut him loose, and bring him home before the whole camp is roused.</source>
        <translation>Un rehén yace atado junto al campamento del defensor. El atacante debe soltarlo y llevarlo a casa antes de que despierte todo el campamento.</translation>
    </message>
    <message>
        <source>The river is in spate, and can be passed only at the ford and the bridge. The attacker needs men on the far bank by the end of the day.</source>
        <translation>El río baja crecido, y solo se pasa por el vado y el puente. El atacante necesita hombres en la otra orilla al acabar el día.</translation>
    </message>
    <message>
        <source>Yesterday&apos;s battle has left three chests on the field. Each side wants to carry off more of them than the other, and nobody knows quite when the light will fail.</source>
        <translation>La batalla de ayer dejó tres cofres en el campo. Cada bando quiere llevarse más que el otro, y nadie sabe bien cuándo faltará la luz.</translation>
    </message>
    <message>
        <source>Three places lie across the middle of the field. From the third turn, each one scores every turn for whoever holds it.</source>
        <translation>Tres lugares cruzan el centro del campo. Desde el tercer turno, cada uno puntúa todos los turnos para quien lo mantenga.</translation>
    </message>
    <message>
        <source>Two Saxon crews have come up the valley at dawn for the cattle of a British lord. His hall stands just beyond the pasture, and would burn well. But smoke would bring out both villages.</source>
        <translation>Dos tripulaciones sajonas han subido por el valle al alba a por el ganado de un señor britano. Su salón se alza justo tras los pastos, y ardería bien. Pero el humo sacaría a las dos aldeas.</translation>
    </message>
    <message>
        <source>Cattle are slow. Catch the drovers and they must let the herd go, but do not leave the hall unguarded.</source>
        <translation>El ganado es lento. Alcanzad a los boyeros y tendrán que soltar el rebaño, pero no dejéis el salón sin guardia.</translation>
    </message>
    <message>
        <source>It is your hall. If it burns, the west village will come to you.</source>
        <translation>Es tu salón. Si arde, la aldea del oeste acudirá a ti.</translation>
    </message>
    <message>
        <source>The herds are in your charge. If the hall burns, the east village will come to you.</source>
        <translation>Los rebaños están a tu cargo. Si el salón arde, la aldea del este acudirá a ti.</translation>
    </message>
    <message>
        <source>Two herds will pay for the voyage. The hall is worth more than a herd, but only until the villagers come.</source>
        <translation>Dos rebaños pagarán la travesía. El salón vale más que un rebaño, pero solo hasta que lleguen los aldeanos.</translation>
    </message>
    <message>
        <source>You have the veterans. Go for the hall, and hold the Britons off the drovers.</source>
        <translation>Tienes a los veteranos. Ve a por el salón, y aparta a los britanos de los boyeros.</translation>
    </message>
    <message>
        <source>You came for cattle. Take the nearest herds, and turn for home at once.</source>
        <translation>Has venido a por ganado. Toma los rebaños más cercanos, y vuelve a casa enseguida.</translation>
    </message>
    <message>
        <source>The year’s salt is in the store. Form your wall early, and hold on until the horsemen have seen the beacon.</source>
        <translation>La sal del año está en el almacén. Forma pronto tu muro, y aguanta hasta que los jinetes vean la almenara.</translation>
    </message>
    <message>
        <source>The tide gives you twelve turns, and their horsemen will not be that long. A wall is slow: go round its ends.</source>
        <translation>La marea te da doce turnos, y sus jinetes no tardarán tanto. Un muro es lento: rodéalo por los extremos.</translation>
    </message>
    <message>
        <source>A merchantman broke her back on the sands in the night. Her crew has come along the shore to save the cargo, and the lord of the manor has come to claim it. Whoever holds the knoll can call in the fishing boats.</source>
        <translation>Un mercante se partió de noche en los bancos de arena. Su tripulación ha venido por la orilla a salvar la carga, y el señor del lugar, a reclamarla. Quien domine el otero podrá llamar a las barcas de pesca.</translation>
    </message>
    <message>
        <source>What the sea brings to your shore is yours. Your horsemen can be at the box first, but can they keep it?</source>
        <translation>Lo que el mar trae a tu costa es tuyo. Tus jinetes pueden llegar antes al arca, pero ¿podrán conservarla?</translation>
    </message>
    <message>
        <source>A year&apos;s wages are in that box. Send enough men for it, but don&apos;t leave them the knoll.</source>
        <translation>En esa arca va la paga de un año. Manda hombres suficientes a por ella, pero no les cedas el otero.</translation>
    </message>
</context>
<context>
    <name>data.chieftain</name>
    <message>
        <source>Pendragon</source>
        <translation>Pendragon</translation>
    </message>
    <message>
        <source>Thegn</source>
        <translation>Thegn</translation>
    </message>
    <message>
        <source>Arras</source>
        <translation>Arras</translation>
    </message>
    <message>
        <source>Gai urmahr</source>
        <translation>Gai urmahr</translation>
    </message>
</context>
<context>
    <name>data.credit</name>
    <message>
        <source>Brytenwalda is by Héctor Gondra, with additional rules by Thomas Gabel and additional text by Alberto Fuentevilla De Diego. Its rulebook is licensed Creative Commons BY-NC-SA. Fyrd restates its mechanics.</source>
        <translation>Brytenwalda es obra de Héctor Gondra, con reglas adicionales de Thomas Gabel y textos adicionales de Alberto Fuentevilla De Diego. Su reglamento tiene licencia Creative Commons BY-NC-SA. Fyrd reformula sus mecánicas.</translation>
    </message>
    <message>
        <source>Flagrant Coasts, a supplement to Flagrant Factions, is by Michael T. Lombardi. Fyrd restates its Soldiers page and the core mechanics that it needs.</source>
        <translation>Flagrant Coasts, un suplemento de Flagrant Factions, es obra de Michael T. Lombardi. Fyrd reformula su página Soldiers y las mecánicas básicas que esta necesita.</translation>
    </message>
    <message>
        <source>Medieval skirmish, 800-1450, is Mick Farnworth&apos;s fan supplement (draft 2, 2005) to Games Workshop&apos;s Lord of the Rings Strategy Battle Game, whose rulebook players need. Fyrd restates the supplement and the core mechanics that its odds need, and is affiliated with neither.</source>
        <translation>Escaramuza medieval, 800-1450, es el suplemento no oficial de Mick Farnworth (borrador 2, 2005) para el juego de batallas estratégicas de El Señor de los Anillos, de Games Workshop, cuyo reglamento necesitan los jugadores. Fyrd reformula el suplemento y las mecánicas básicas que requieren sus probabilidades, y no está vinculado a ninguno de los dos.</translation>
    </message>
    <message>
        <source>Raid battles restates “Battle Theory”, a house rule from the campaign wiki Pendragon: Chivalry is Magic, for the King Arthur Pendragon role-playing game.</source>
        <translation>Batallas de incursión reformula «Battle Theory», una regla de la casa de la wiki de campaña Pendragon: Chivalry is Magic, para el juego de rol King Arthur Pendragon.</translation>
    </message>
    <message>
        <source>These house rules come from four game reports on a solo wargaming blog whose author we could not identify. The tribal rules build on Jim Wallman&apos;s Valiant Britons.</source>
        <translation>Estas reglas de la casa proceden de cuatro crónicas de partidas de un blog de wargames en solitario cuyo autor no hemos podido identificar. Las reglas tribales parten de Valiant Britons, de Jim Wallman.</translation>
    </message>
</context>
<context>
    <name>data.currency</name>
    <message>
        <source>solidus</source>
        <translation>solidus</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
</context>
<context>
    <name>data.endings</name>
    <message>
        <source>An attacker who routs the defender, but has no unit of six or more left that isn&apos;t fleeing, only draws.</source>
        <translation>Un atacante que pone en fuga al defensor, pero no conserva ninguna unidad de seis o más que no huya, solo empata.</translation>
    </message>
    <message>
        <source>If time runs out, the side that is carrying the relic wins; or else the side that has destroyed more solidus.</source>
        <translation>Si se acaba el tiempo, gana el bando que lleva la reliquia; o, si no, el que ha destruido más solidus.</translation>
    </message>
    <message>
        <source>If time runs out, the side that has the victim wins; or else the side that has destroyed more solidus.</source>
        <translation>Si se acaba el tiempo, gana el bando que tiene a la víctima; o, si no, el que ha destruido más solidus.</translation>
    </message>
</context>
<context>
    <name>data.label</name>
    <message>
        <source>An unshaken Captain within 12″</source>
        <translation>Un Capitán sin conmocionar a 12″ o menos</translation>
    </message>
    <message>
        <source>Under half the points left</source>
        <translation>Queda menos de la mitad de los puntos</translation>
    </message>
    <message>
        <source>Courage 2</source>
        <translation>Valor 2</translation>
    </message>
    <message>
        <source>Courage 3</source>
        <translation>Valor 3</translation>
    </message>
    <message>
        <source>Courage 4</source>
        <translation>Valor 4</translation>
    </message>
    <message>
        <source>Courage 5</source>
        <translation>Valor 5</translation>
    </message>
    <message>
        <source>High Chief or German chief</source>
        <translation>Gran Jefe o jefe germano</translation>
    </message>
    <message>
        <source>A head taken</source>
        <translation>Una cabeza cortada</translation>
    </message>
    <message>
        <source>A druid&apos;s blessing</source>
        <translation>La bendición de un druida</translation>
    </message>
    <message>
        <source>An earlier refusal</source>
        <translation>Una negativa anterior</translation>
    </message>
    <message>
        <source>His High Chief within 10″</source>
        <translation>Su Gran Jefe a 10″ o menos</translation>
    </message>
    <message>
        <source>Against a collapsed rival</source>
        <translation>Contra un rival desplomado</translation>
    </message>
    <message>
        <source>Deep in the forest</source>
        <translation>En lo profundo del bosque</translation>
    </message>
    <message>
        <source>Near the barrow</source>
        <translation>Cerca del túmulo</translation>
    </message>
    <message>
        <source>Wolf Gap</source>
        <translation>Paso del Lobo</translation>
    </message>
    <message>
        <source>The road home</source>
        <translation>El camino a casa</translation>
    </message>
    <message>
        <source>Wolf Crag</source>
        <translation>Risco del Lobo</translation>
    </message>
    <message>
        <source>The Black Pines</source>
        <translation>Los Pinos Negros</translation>
    </message>
    <message>
        <source>The Green Mound</source>
        <translation>El Montículo Verde</translation>
    </message>
    <message>
        <source>Drover&apos;s Mire</source>
        <translation>Ciénaga del Boyero</translation>
    </message>
    <message>
        <source>The High Moor</source>
        <translation>El Páramo Alto</translation>
    </message>
    <message>
        <source>Saxon shore</source>
        <translation>Orilla sajona</translation>
    </message>
    <message>
        <source>The Watcher</source>
        <translation>El Vigía</translation>
    </message>
    <message>
        <source>The Black Water</source>
        <translation>El Agua Negra</translation>
    </message>
    <message>
        <source>The Grey Stones</source>
        <translation>Las Piedras Grises</translation>
    </message>
    <message>
        <source>The Rowans</source>
        <translation>Los Serbales</translation>
    </message>
    <message>
        <source>The Moss</source>
        <translation>La Turbera</translation>
    </message>
    <message>
        <source>The Narrow Sea</source>
        <translation>El Mar Angosto</translation>
    </message>
    <message>
        <source>Beacon hill</source>
        <translation>Colina de la almenara</translation>
    </message>
    <message>
        <source>Pinewood</source>
        <translation>Pinar</translation>
    </message>
    <message>
        <source>Salt marsh</source>
        <translation>Marisma</translation>
    </message>
    <message>
        <source>Gull rock</source>
        <translation>Roca de las gaviotas</translation>
    </message>
    <message>
        <source>Salt store</source>
        <translation>Almacén de sal</translation>
    </message>
    <message>
        <source>Sea wall</source>
        <translation>Dique</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dunas</translation>
    </message>
    <message>
        <source>Idwal</source>
        <translation>Idwal</translation>
    </message>
    <message>
        <source>The Downs</source>
        <translation>Las Lomas</translation>
    </message>
    <message>
        <source>Mill Meadow</source>
        <translation>Prado del Molino</translation>
    </message>
    <message>
        <source>The High Hall</source>
        <translation>La Casa Alta</translation>
    </message>
    <message>
        <source>Mill Brook</source>
        <translation>Arroyo del Molino</translation>
    </message>
    <message>
        <source>Boar&apos;s Chase</source>
        <translation>Coto del Jabalí</translation>
    </message>
    <message>
        <source>Hall Field</source>
        <translation>Campo de la Casa</translation>
    </message>
    <message>
        <source>Garth wall</source>
        <translation>Tapia del corral</translation>
    </message>
    <message>
        <source>To the home farm</source>
        <translation>A la granja</translation>
    </message>
    <message>
        <source>The Strand</source>
        <translation>El Arenal</translation>
    </message>
    <message>
        <source>Saint Eadwen&apos;s</source>
        <translation>Santa Eadwen</translation>
    </message>
    <message>
        <source>Churchyard wall</source>
        <translation>Tapia del cementerio</translation>
    </message>
    <message>
        <source>Abbot&apos;s Rye</source>
        <translation>Centeno del Abad</translation>
    </message>
    <message>
        <source>The Fishpond</source>
        <translation>El Estanque</translation>
    </message>
    <message>
        <source>The Yews</source>
        <translation>Los Tejos</translation>
    </message>
    <message>
        <source>Windmill ridge</source>
        <translation>Loma del molino</translation>
    </message>
    <message>
        <source>Abbot’s wood</source>
        <translation>Bosque del abad</translation>
    </message>
    <message>
        <source>The sump</source>
        <translation>La charca</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>Alder Ford</source>
        <translation>Vado de los Alisos</translation>
    </message>
    <message>
        <source>The Old Bridge</source>
        <translation>El Puente Viejo</translation>
    </message>
    <message>
        <source>Cadfan&apos;s Pastures</source>
        <translation>Pastos de Cadfan</translation>
    </message>
    <message>
        <source>Afon Wen</source>
        <translation>Afon Wen</translation>
    </message>
    <message>
        <source>Alder Wood</source>
        <translation>Bosque de los Alisos</translation>
    </message>
    <message>
        <source>Raven Hill</source>
        <translation>Colina de los Cuervos</translation>
    </message>
    <message>
        <source>The Stolen Acres</source>
        <translation>Los Acres Robados</translation>
    </message>
    <message>
        <source>Shore Cairn</source>
        <translation>Majano de la Orilla</translation>
    </message>
    <message>
        <source>Shepherd&apos;s Cairn</source>
        <translation>Majano del Pastor</translation>
    </message>
    <message>
        <source>Far Cairn</source>
        <translation>Majano Lejano</translation>
    </message>
    <message>
        <source>To the sea</source>
        <translation>Al mar</translation>
    </message>
    <message>
        <source>To the passes</source>
        <translation>A los puertos</translation>
    </message>
    <message>
        <source>Loch of the Herons</source>
        <translation>Lago de las Garzas</translation>
    </message>
    <message>
        <source>The Scaur</source>
        <translation>El Despeñadero</translation>
    </message>
    <message>
        <source>The Birches</source>
        <translation>Los Abedules</translation>
    </message>
    <message>
        <source>The Sedge</source>
        <translation>El Juncal</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>Hudson</source>
        <translation>Hudson</translation>
    </message>
    <message>
        <source>The heights</source>
        <translation>Los altos</translation>
    </message>
    <message>
        <source>Stockade</source>
        <translation>Empalizada</translation>
    </message>
    <message>
        <source>Warehouses</source>
        <translation>Almacenes</translation>
    </message>
    <message>
        <source>Slow river</source>
        <translation>Río lento</translation>
    </message>
    <message>
        <source>Dry donga</source>
        <translation>Donga seca</translation>
    </message>
    <message>
        <source>Table kopje</source>
        <translation>Kopje de la mesa</translation>
    </message>
    <message>
        <source>North kopje</source>
        <translation>Kopje norte</translation>
    </message>
    <message>
        <source>The kraal</source>
        <translation>El kraal</translation>
    </message>
    <message>
        <source>Her dog meets them here</source>
        <translation>Su perro les sale al encuentro aquí</translation>
    </message>
    <message>
        <source>Harrow Wood</source>
        <translation>Bosque de Harrow</translation>
    </message>
    <message>
        <source>Black pool</source>
        <translation>Poza negra</translation>
    </message>
    <message>
        <source>The barrow</source>
        <translation>El túmulo</translation>
    </message>
    <message>
        <source>Last farm</source>
        <translation>Última granja</translation>
    </message>
    <message>
        <source>West altar</source>
        <translation>Altar oeste</translation>
    </message>
    <message>
        <source>East altar</source>
        <translation>Altar este</translation>
    </message>
    <message>
        <source>Crow hill</source>
        <translation>Colina de la corneja</translation>
    </message>
    <message>
        <source>Hare hill</source>
        <translation>Colina de la liebre</translation>
    </message>
    <message>
        <source>The mire</source>
        <translation>La ciénaga</translation>
    </message>
    <message>
        <source>The guide is hiding here, with the Picts&apos; silver</source>
        <translation>El guía se esconde aquí, con la plata de los pictos</translation>
    </message>
    <message>
        <source>To the boats</source>
        <translation>A las barcas</translation>
    </message>
    <message>
        <source>The Old Road</source>
        <translation>La Calzada Vieja</translation>
    </message>
    <message>
        <source>The Pines</source>
        <translation>El Pinar</translation>
    </message>
    <message>
        <source>The Knoll</source>
        <translation>El Otero</translation>
    </message>
    <message>
        <source>The Tarn</source>
        <translation>La Laguna</translation>
    </message>
    <message>
        <source>The Cattle Pen</source>
        <translation>El Corral</translation>
    </message>
    <message>
        <source>The Picket</source>
        <translation>El Retén</translation>
    </message>
    <message>
        <source>The Hollow</source>
        <translation>La Hondonada</translation>
    </message>
    <message>
        <source>To the prince&apos;s hall</source>
        <translation>A la corte del príncipe</translation>
    </message>
    <message>
        <source>A cowherd has shown you where the river can be waded</source>
        <translation>Un vaquero te ha enseñado por dónde se puede vadear el río</translation>
    </message>
    <message>
        <source>Afon Cybi</source>
        <translation>Afon Cybi</translation>
    </message>
    <message>
        <source>Pen Cybi</source>
        <translation>Pen Cybi</translation>
    </message>
    <message>
        <source>The Alders</source>
        <translation>Los Alisos</translation>
    </message>
    <message>
        <source>The Mire</source>
        <translation>El Cenagal</translation>
    </message>
    <message>
        <source>Saint Cybi&apos;s</source>
        <translation>San Cybi</translation>
    </message>
    <message>
        <source>The Ford</source>
        <translation>El Vado</translation>
    </message>
    <message>
        <source>The North Bank</source>
        <translation>La Orilla Norte</translation>
    </message>
    <message>
        <source>The Meadows</source>
        <translation>Los Prados</translation>
    </message>
    <message>
        <source>The abbot has hidden the silver bowl in this well</source>
        <translation>El abad ha escondido el cuenco de plata en este pozo</translation>
    </message>
    <message>
        <source>Adders nest here, and the shepherds know it</source>
        <translation>Aquí anidan víboras, y los pastores lo saben</translation>
    </message>
    <message>
        <source>Each FS just lost</source>
        <translation>Cada punto de FC recién perdido</translation>
    </message>
    <message>
        <source>Each Group in its shieldwall</source>
        <translation>Cada Grupo de su muro de escudos</translation>
    </message>
    <message>
        <source>Courage 1</source>
        <translation>Valor 1</translation>
    </message>
    <message>
        <source>Courage 6</source>
        <translation>Valor 6</translation>
    </message>
    <message>
        <source>A head taken, doubled</source>
        <translation>Una cabeza cortada, que vale el doble</translation>
    </message>
    <message>
        <source>A druid&apos;s blessing, doubled</source>
        <translation>La bendición de un druida, que vale el doble</translation>
    </message>
    <message>
        <source>Each wound</source>
        <translation>Cada herida</translation>
    </message>
    <message>
        <source>Each push-back suffered in the last 8 moves</source>
        <translation>Cada empuje sufrido en los últimos 8 turnos</translation>
    </message>
    <message>
        <source>Each push-back dealt in the last 8 moves</source>
        <translation>Cada empuje dado en los últimos 8 turnos</translation>
    </message>
    <message>
        <source>Each unit routed</source>
        <translation>Cada unidad puesta en desbandada</translation>
    </message>
    <message>
        <source>Each wound dealt to a chief this move</source>
        <translation>Cada herida causada a un jefe en este turno</translation>
    </message>
    <message>
        <source>West Beacon</source>
        <translation>Almenara oeste</translation>
    </message>
    <message>
        <source>Middle Beacon</source>
        <translation>Almenara central</translation>
    </message>
    <message>
        <source>East Beacon</source>
        <translation>Almenara este</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>La línea</translation>
    </message>
    <message>
        <source>The Hall</source>
        <translation>El Salón</translation>
    </message>
    <message>
        <source>The column</source>
        <translation>La columna</translation>
    </message>
    <message>
        <source>The ambush</source>
        <translation>La emboscada</translation>
    </message>
    <message>
        <source>The Burh</source>
        <translation>El Burgo</translation>
    </message>
    <message>
        <source>The Hill</source>
        <translation>La Colina</translation>
    </message>
    <message>
        <source>The Last Hill</source>
        <translation>La Última Colina</translation>
    </message>
    <message>
        <source>At bay</source>
        <translation>Acorralados</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Los cazadores</translation>
    </message>
    <message>
        <source>The beaters</source>
        <translation>Los batidores</translation>
    </message>
    <message>
        <source>West flank</source>
        <translation>Flanco oeste</translation>
    </message>
    <message>
        <source>East flank</source>
        <translation>Flanco este</translation>
    </message>
    <message>
        <source>The hostage</source>
        <translation>El rehén</translation>
    </message>
    <message>
        <source>The Camp</source>
        <translation>El Campamento</translation>
    </message>
    <message>
        <source>The Far Bank</source>
        <translation>La Otra Orilla</translation>
    </message>
    <message>
        <source>The West Field</source>
        <translation>El Campo del Oeste</translation>
    </message>
    <message>
        <source>The Moot Stone</source>
        <translation>La Piedra del Concejo</translation>
    </message>
    <message>
        <source>The East Field</source>
        <translation>El Campo del Este</translation>
    </message>
    <message>
        <source>West Village</source>
        <translation>Aldea del Oeste</translation>
    </message>
    <message>
        <source>East Village</source>
        <translation>Aldea del Este</translation>
    </message>
    <message>
        <source>The strongbox</source>
        <translation>El arca</translation>
    </message>
    <message>
        <source>The Watch Knoll</source>
        <translation>El Otero del Vigía</translation>
    </message>
    <message>
        <source>West dunes</source>
        <translation>Dunas del oeste</translation>
    </message>
    <message>
        <source>East dunes</source>
        <translation>Dunas del este</translation>
    </message>
    <message>
        <source>Wreckers&apos; hut</source>
        <translation>Choza de los raqueros</translation>
    </message>
    <message>
        <source>Sheep fold</source>
        <translation>Aprisco</translation>
    </message>
    <message>
        <source>Old dyke</source>
        <translation>Dique viejo</translation>
    </message>
</context>
<context>
    <name>data.name</name>
    <message>
        <source>Brytenwalda</source>
        <translation>Brytenwalda</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colina</translation>
    </message>
    <message>
        <source>Rocky hill</source>
        <translation>Colina rocosa</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Pantano</translation>
    </message>
    <message>
        <source>Crops</source>
        <translation>Cultivos</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Edificio</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Acantilado</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Reliquia</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>Víctima</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Chieftain</source>
        <translation>Caudillo</translation>
    </message>
    <message>
        <source>Warrior</source>
        <translation>Guerrero</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Erudito</translation>
    </message>
    <message>
        <source>Romano-British</source>
        <translation>Britanorromanos</translation>
    </message>
    <message>
        <source>Saxons</source>
        <translation>Sajones</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irlandeses</translation>
    </message>
    <message>
        <source>Picts</source>
        <translation>Pictos</translation>
    </message>
    <message>
        <source>Pitched Battle</source>
        <translation>Batalla campal</translation>
    </message>
    <message>
        <source>Loot and Plunder</source>
        <translation>Saqueo y pillaje</translation>
    </message>
    <message>
        <source>Bridgehead</source>
        <translation>Cabeza de puente</translation>
    </message>
    <message>
        <source>Relic Raiders</source>
        <translation>Ladrones de reliquias</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Emboscada</translation>
    </message>
    <message>
        <source>Kidnapping</source>
        <translation>Secuestro</translation>
    </message>
    <message>
        <source>Free set-up</source>
        <translation>Partida libre</translation>
    </message>
    <message>
        <source>Melee adds</source>
        <translation>Al combatir suma</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>A shot tests</source>
        <translation>Chequeos por tiro</translation>
    </message>
    <message>
        <source>Every model</source>
        <translation>Cada miniatura</translation>
    </message>
    <message>
        <source>One model</source>
        <translation>Una miniatura</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Survivors of a unit of 3</source>
        <translation>Supervivientes de 3</translation>
    </message>
    <message>
        <source>Survivors of a unit of 6</source>
        <translation>Supervivientes de 6</translation>
    </message>
    <message>
        <source>Survivors of a unit of 9</source>
        <translation>Supervivientes de 9</translation>
    </message>
    <message>
        <source>Survivors of a unit of 12</source>
        <translation>Supervivientes de 12</translation>
    </message>
    <message>
        <source>Fallen hero</source>
        <translation>Héroe caído</translation>
    </message>
    <message>
        <source>Pursuit by a like unit</source>
        <translation>Persecución por una unidad del mismo tipo</translation>
    </message>
    <message>
        <source>Drowning</source>
        <translation>Ahogamiento</translation>
    </message>
    <message>
        <source>Conscript</source>
        <translation>Leva</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veterano</translation>
    </message>
    <message>
        <source>Temperance</source>
        <translation>Templanza</translation>
    </message>
    <message>
        <source>Scouts</source>
        <translation>Exploradores</translation>
    </message>
    <message>
        <source>Ferocity</source>
        <translation>Ferocidad</translation>
    </message>
    <message>
        <source>Brutality</source>
        <translation>Brutalidad</translation>
    </message>
    <message>
        <source>Impetuous</source>
        <translation>Impetuosos</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Escudos</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <translation>Lanceros</translation>
    </message>
    <message>
        <source>Pikemen</source>
        <translation>Piqueros</translation>
    </message>
    <message>
        <source>Assault missiles</source>
        <translation>Proyectiles de asalto</translation>
    </message>
    <message>
        <source>Throwing weapons</source>
        <translation>Armas arrojadizas</translation>
    </message>
    <message>
        <source>Bows</source>
        <translation>Arcos</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Caballería</translation>
    </message>
    <message>
        <source>Ardu</source>
        <translation>Ardu</translation>
    </message>
    <message>
        <source>Aulue</source>
        <translation>Aulue</translation>
    </message>
    <message>
        <source>Rherel</source>
        <translation>Rherel</translation>
    </message>
    <message>
        <source>Campwyr</source>
        <translation>Campwyr</translation>
    </message>
    <message>
        <source>Helwyr</source>
        <translation>Helwyr</translation>
    </message>
    <message>
        <source>Saethwyr</source>
        <translation>Saethwyr</translation>
    </message>
    <message>
        <source>Marca</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Gebur</source>
        <translation>Gebur</translation>
    </message>
    <message>
        <source>Geoguðe</source>
        <translation>Geoguðe</translation>
    </message>
    <message>
        <source>Duguðe</source>
        <translation>Duguðe</translation>
    </message>
    <message>
        <source>Gesiðas</source>
        <translation>Gesiðas</translation>
    </message>
    <message>
        <source>Langbogascēotendas</source>
        <translation>Langbogascēotendas</translation>
    </message>
    <message>
        <source>Mearc-þrēat</source>
        <translation>Mearc-þrēat</translation>
    </message>
    <message>
        <source>Ered-þrēat</source>
        <translation>Ered-þrēat</translation>
    </message>
    <message>
        <source>Ceitherne</source>
        <translation>Ceitherne</translation>
    </message>
    <message>
        <source>Cliarthairi Claiomh</source>
        <translation>Cliarthairi Claiomh</translation>
    </message>
    <message>
        <source>Cliarthairi Slea</source>
        <translation>Cliarthairi Slea</translation>
    </message>
    <message>
        <source>Cliathairi Gaemor</source>
        <translation>Cliathairi Gaemor</translation>
    </message>
    <message>
        <source>Deaisbard</source>
        <translation>Deaisbard</translation>
    </message>
    <message>
        <source>Fiagania</source>
        <translation>Fiagania</translation>
    </message>
    <message>
        <source>Guirran</source>
        <translation>Guirran</translation>
    </message>
    <message>
        <source>Dim</source>
        <translation>Dim</translation>
    </message>
    <message>
        <source>Gairlorm</source>
        <translation>Gairlorm</translation>
    </message>
    <message>
        <source>Gaimorlom</source>
        <translation>Gaimorlom</translation>
    </message>
    <message>
        <source>Aumue Boai</source>
        <translation>Aumue Boai</translation>
    </message>
    <message>
        <source>Chodaoer</source>
        <translation>Chodaoer</translation>
    </message>
    <message>
        <source>Elbharu</source>
        <translation>Elbharu</translation>
    </message>
    <message>
        <source>Myrchan</source>
        <translation>Myrchan</translation>
    </message>
    <message>
        <source>Skirmishers, small</source>
        <translation>Hostigadores, grupo pequeño</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Hostigadores</translation>
    </message>
    <message>
        <source>Footmen</source>
        <translation>Infantes</translation>
    </message>
    <message>
        <source>Armoured footmen</source>
        <translation>Infantes con armadura</translation>
    </message>
    <message>
        <source>Marines, small</source>
        <translation>Infantes de marina, grupo pequeño</translation>
    </message>
    <message>
        <source>Marines</source>
        <translation>Infantes de marina</translation>
    </message>
    <message>
        <source>Horsemen</source>
        <translation>Jinetes</translation>
    </message>
    <message>
        <source>Flagrant Coasts</source>
        <translation>Flagrant Coasts</translation>
    </message>
    <message>
        <source>Sea coast</source>
        <translation>Costa</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>Bajíos</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <translation>Terreno abrupto</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Crag</source>
        <translation>Risco</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Sendero</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitán</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Compañía</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escaramuza</translation>
    </message>
    <message>
        <source>Resolve test, on 4+</source>
        <translation>Chequeo de Determinación, a 4+</translation>
    </message>
    <message>
        <source>Resolve test, on 5+</source>
        <translation>Chequeo de Determinación, a 5+</translation>
    </message>
    <message>
        <source>Leather or padding</source>
        <translation>Cuero o acolchado</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>Cota de malla</translation>
    </message>
    <message>
        <source>Three-quarter plate</source>
        <translation>Armadura de tres cuartos</translation>
    </message>
    <message>
        <source>Full plate</source>
        <translation>Armadura completa</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Lanza</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lanza de caballería</translation>
    </message>
    <message>
        <source>Two-handed weapon</source>
        <translation>Arma a dos manos</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Pica</translation>
    </message>
    <message>
        <source>Halberd</source>
        <translation>Alabarda</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Arco largo</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Ballesta</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Staff sling</source>
        <translation>Fustíbalo</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Honda</translation>
    </message>
    <message>
        <source>Handgun</source>
        <translation>Cañón de mano</translation>
    </message>
    <message>
        <source>Javelins</source>
        <translation>Jabalinas</translation>
    </message>
    <message>
        <source>Grenade</source>
        <translation>Granada</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Housed horse</source>
        <translation>Caballo con gualdrapa</translation>
    </message>
    <message>
        <source>Plated horse</source>
        <translation>Caballo con barda</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Estandarte</translation>
    </message>
    <message>
        <source>Pavise</source>
        <translation>Pavés</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Estacas</translation>
    </message>
    <message>
        <source>Swiss elite</source>
        <translation>Élite suiza</translation>
    </message>
    <message>
        <source>Might 3</source>
        <translation>Poder 3</translation>
    </message>
    <message>
        <source>Might 4</source>
        <translation>Poder 4</translation>
    </message>
    <message>
        <source>Will 2</source>
        <translation>Voluntad 2</translation>
    </message>
    <message>
        <source>Will 3</source>
        <translation>Voluntad 3</translation>
    </message>
    <message>
        <source>Fate 2</source>
        <translation>Destino 2</translation>
    </message>
    <message>
        <source>Fate 3</source>
        <translation>Destino 3</translation>
    </message>
    <message>
        <source>Shoot 5+</source>
        <translation>Disparo 5+</translation>
    </message>
    <message>
        <source>Shoot 3+</source>
        <translation>Disparo 3+</translation>
    </message>
    <message>
        <source>Fight 5</source>
        <translation>Combate 5</translation>
    </message>
    <message>
        <source>Fight 6</source>
        <translation>Combate 6</translation>
    </message>
    <message>
        <source>Medieval skirmish</source>
        <translation>Escaramuza medieval</translation>
    </message>
    <message>
        <source>Pits</source>
        <translation>Hoyos</translation>
    </message>
    <message>
        <source>Pavises</source>
        <translation>Paveses</translation>
    </message>
    <message>
        <source>English, 1330-1450</source>
        <translation>Ingleses, 1330-1450</translation>
    </message>
    <message>
        <source>French, 1330-1450</source>
        <translation>Franceses, 1330-1450</translation>
    </message>
    <message>
        <source>Viking, 800-1100</source>
        <translation>Vikingos, 800-1100</translation>
    </message>
    <message>
        <source>Saxon, 800-1100</source>
        <translation>Sajones, 800-1100</translation>
    </message>
    <message>
        <source>Norman, 1000-1100</source>
        <translation>Normandos, 1000-1100</translation>
    </message>
    <message>
        <source>Frankish Crusader, 1000-1200</source>
        <translation>Cruzados francos, 1000-1200</translation>
    </message>
    <message>
        <source>Muslim, 1000-1400</source>
        <translation>Musulmanes, 1000-1400</translation>
    </message>
    <message>
        <source>Swiss, 1330-1450</source>
        <translation>Suizos, 1330-1450</translation>
    </message>
    <message>
        <source>Low Countries, 1330-1450</source>
        <translation>Países Bajos, 1330-1450</translation>
    </message>
    <message>
        <source>Any troops</source>
        <translation>Cualquier tropa</translation>
    </message>
    <message>
        <source>Courage test</source>
        <translation>Chequeo de Valor</translation>
    </message>
    <message>
        <source>An obstacle in the way</source>
        <translation>Un obstáculo en la trayectoria</translation>
    </message>
    <message>
        <source>A point of Fate</source>
        <translation>Un punto de Destino</translation>
    </message>
    <message>
        <source>Mounted men at arms</source>
        <translation>Hombres de armas a caballo</translation>
    </message>
    <message>
        <source>European heavy knight</source>
        <translation>Caballero pesado europeo</translation>
    </message>
    <message>
        <source>Heavy cavalry and knights</source>
        <translation>Caballería pesada y caballeros</translation>
    </message>
    <message>
        <source>Medium cavalry</source>
        <translation>Caballería media</translation>
    </message>
    <message>
        <source>Horse archers</source>
        <translation>Arqueros a caballo</translation>
    </message>
    <message>
        <source>Viking berserkers</source>
        <translation>Berserkers vikingos</translation>
    </message>
    <message>
        <source>Dismounted men at arms</source>
        <translation>Hombres de armas a pie</translation>
    </message>
    <message>
        <source>Early heavy infantry</source>
        <translation>Infantería pesada temprana</translation>
    </message>
    <message>
        <source>Late heavy infantry</source>
        <translation>Infantería pesada tardía</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Infantería ligera</translation>
    </message>
    <message>
        <source>Peasants and pilgrims</source>
        <translation>Campesinos y peregrinos</translation>
    </message>
    <message>
        <source>English and Welsh longbowmen</source>
        <translation>Arqueros ingleses y galeses de arco largo</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Arqueros</translation>
    </message>
    <message>
        <source>Crossbowmen</source>
        <translation>Ballesteros</translation>
    </message>
    <message>
        <source>Staff slingers</source>
        <translation>Honderos con fustíbalo</translation>
    </message>
    <message>
        <source>Slingers</source>
        <translation>Honderos</translation>
    </message>
    <message>
        <source>Handgunners</source>
        <translation>Espingarderos</translation>
    </message>
    <message>
        <source>Viking chieftain</source>
        <translation>Caudillo vikingo</translation>
    </message>
    <message>
        <source>Crusader knight, 1200</source>
        <translation>Caballero cruzado, 1200</translation>
    </message>
    <message>
        <source>Muslim knight, 1200</source>
        <translation>Caballero musulmán, 1200</translation>
    </message>
    <message>
        <source>European knight, 1300</source>
        <translation>Caballero europeo, 1300</translation>
    </message>
    <message>
        <source>European knight, 1450</source>
        <translation>Caballero europeo, 1450</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héroe</translation>
    </message>
    <message>
        <source>Elite warrior</source>
        <translation>Guerrero de élite</translation>
    </message>
    <message>
        <source>Standard warrior</source>
        <translation>Guerrero corriente</translation>
    </message>
    <message>
        <source>Peasant</source>
        <translation>Campesino</translation>
    </message>
    <message>
        <source>Huscarls</source>
        <translation>Huscarles</translation>
    </message>
    <message>
        <source>Norman or Frankish spearmen</source>
        <translation>Lanceros normandos o francos</translation>
    </message>
    <message>
        <source>Bondi</source>
        <translation>Bondi</translation>
    </message>
    <message>
        <source>Bondi or Fyrd in mail</source>
        <translation>Bondi o Fyrd con cota de malla</translation>
    </message>
    <message>
        <source>Turcoples</source>
        <translation>Turcópolos</translation>
    </message>
    <message>
        <source>Hobilars</source>
        <translation>Hobilars</translation>
    </message>
    <message>
        <source>Raid battles</source>
        <translation>Batallas de incursión</translation>
    </message>
    <message>
        <source>Size of the raid</source>
        <translation>Tamaño de la incursión</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Sucesos</translation>
    </message>
    <message>
        <source>Chief</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Warband</source>
        <translation>Banda</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infantería</translation>
    </message>
    <message>
        <source>Auxiliaries</source>
        <translation>Auxiliares</translation>
    </message>
    <message>
        <source>Militia</source>
        <translation>Milicia</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Carros</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>Rebaño</translation>
    </message>
    <message>
        <source>Travellers</source>
        <translation>Viajeros</translation>
    </message>
    <message>
        <source>Solo procedures</source>
        <translation>Juego en solitario</translation>
    </message>
    <message>
        <source>Kopje</source>
        <translation>Kopje</translation>
    </message>
    <message>
        <source>Donga</source>
        <translation>Donga</translation>
    </message>
    <message>
        <source>Kraal</source>
        <translation>Kraal</translation>
    </message>
    <message>
        <source>Scrub</source>
        <translation>Matorral</translation>
    </message>
    <message>
        <source>Earthworks</source>
        <translation>Parapetos</translation>
    </message>
    <message>
        <source>Stockade</source>
        <translation>Empalizada</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>Altar</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>Punto de ruta</translation>
    </message>
    <message>
        <source>Ambush point</source>
        <translation>Punto de emboscada</translation>
    </message>
    <message>
        <source>Tribal clash</source>
        <translation>Choque tribal</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Convoy</translation>
    </message>
    <message>
        <source>Albany, 1776</source>
        <translation>Albany, 1776</translation>
    </message>
    <message>
        <source>Lost in the forest</source>
        <translation>Perdidos en el bosque</translation>
    </message>
    <message>
        <source>A warband over 8″ away</source>
        <translation>Una banda a más de 8″</translation>
    </message>
    <message>
        <source>A chief out of command</source>
        <translation>Un jefe fuera de mando</translation>
    </message>
    <message>
        <source>Challenge test</source>
        <translation>Chequeo de desafío</translation>
    </message>
    <message>
        <source>The challenged chief</source>
        <translation>El jefe desafiado</translation>
    </message>
    <message>
        <source>A chief&apos;s stunt</source>
        <translation>El alarde de un jefe</translation>
    </message>
    <message>
        <source>Spider test</source>
        <translation>Chequeo de la araña</translation>
    </message>
    <message>
        <source>News reaches the column</source>
        <translation>Llegan noticias a la columna</translation>
    </message>
    <message>
        <source>Convoy incident</source>
        <translation>Incidente del convoy</translation>
    </message>
    <message>
        <source>At the stockade</source>
        <translation>En la empalizada</translation>
    </message>
    <message>
        <source>A round at the stockade</source>
        <translation>Una ronda en la empalizada</translation>
    </message>
    <message>
        <source>On the way to the warehouses</source>
        <translation>Camino de los almacenes</translation>
    </message>
    <message>
        <source>A card on the flank march</source>
        <translation>Una carta en la marcha de flanqueo</translation>
    </message>
    <message>
        <source>The path die</source>
        <translation>El dado del sendero</translation>
    </message>
    <message>
        <source>Left or right</source>
        <translation>Izquierda o derecha</translation>
    </message>
    <message>
        <source>Encounter in the forest</source>
        <translation>Encuentro en el bosque</translation>
    </message>
    <message>
        <source>The Tribune&apos;s Column</source>
        <translation>La columna del tribuno</translation>
    </message>
    <message>
        <source>Outriders</source>
        <translation>Batidores</translation>
    </message>
    <message>
        <source>Tribune Marcian</source>
        <translation>Tribuno Marcian</translation>
    </message>
    <message>
        <source>Gerent the Standard-Bearer</source>
        <translation>Gerent el Portaestandarte</translation>
    </message>
    <message>
        <source>The Last Cohort</source>
        <translation>La Última Cohorte</translation>
    </message>
    <message>
        <source>Wall Levy</source>
        <translation>Leva del Muro</translation>
    </message>
    <message>
        <source>The Drovers</source>
        <translation>Los Boyeros</translation>
    </message>
    <message>
        <source>Brude&apos;s Hillmen</source>
        <translation>Los montañeses de Brude</translation>
    </message>
    <message>
        <source>Brude the Patient</source>
        <translation>Brude el Paciente</translation>
    </message>
    <message>
        <source>Gartnait</source>
        <translation>Gartnait</translation>
    </message>
    <message>
        <source>Brude&apos;s Own</source>
        <translation>Los Fieles de Brude</translation>
    </message>
    <message>
        <source>The Quiet Men</source>
        <translation>Los Callados</translation>
    </message>
    <message>
        <source>Herdsmen</source>
        <translation>Pastores</translation>
    </message>
    <message>
        <source>Pine Martens</source>
        <translation>Las Martas</translation>
    </message>
    <message>
        <source>The Host of the Moor</source>
        <translation>La hueste del páramo</translation>
    </message>
    <message>
        <source>Talorc of the Nine Scars</source>
        <translation>Talorc de las Nueve Cicatrices</translation>
    </message>
    <message>
        <source>Talorc&apos;s Spears</source>
        <translation>Lanzas de Talorc</translation>
    </message>
    <message>
        <source>The Painted Ones</source>
        <translation>Los Pintados</translation>
    </message>
    <message>
        <source>Heather Men</source>
        <translation>Hombres del Brezal</translation>
    </message>
    <message>
        <source>Moor Riders</source>
        <translation>Jinetes del Páramo</translation>
    </message>
    <message>
        <source>Beornred&apos;s Vanguard</source>
        <translation>La vanguardia de Beornred</translation>
    </message>
    <message>
        <source>Ealdorman Beornred</source>
        <translation>Ealdorman Beornred</translation>
    </message>
    <message>
        <source>The Banner Guard</source>
        <translation>La Guardia del Estandarte</translation>
    </message>
    <message>
        <source>Sigeric the Reeve</source>
        <translation>Sigeric el Alguacil</translation>
    </message>
    <message>
        <source>The Willing Few</source>
        <translation>Los Pocos Dispuestos</translation>
    </message>
    <message>
        <source>Fowlers</source>
        <translation>Pajareros</translation>
    </message>
    <message>
        <source>The shore watch</source>
        <translation>La guardia de la costa</translation>
    </message>
    <message>
        <source>The boat crews</source>
        <translation>Las tripulaciones</translation>
    </message>
    <message>
        <source>Cynric&apos;s Hunting Party</source>
        <translation>La partida de caza de Cynric</translation>
    </message>
    <message>
        <source>Thegn Cynric</source>
        <translation>Thegn Cynric</translation>
    </message>
    <message>
        <source>Boar Spears</source>
        <translation>Lanzas Jabalineras</translation>
    </message>
    <message>
        <source>Hunwald</source>
        <translation>Hunwald</translation>
    </message>
    <message>
        <source>The Beaters</source>
        <translation>Los Ojeadores</translation>
    </message>
    <message>
        <source>Wiglaf the Harper</source>
        <translation>Wiglaf el Arpista</translation>
    </message>
    <message>
        <source>Dog Boys</source>
        <translation>Perreros</translation>
    </message>
    <message>
        <source>Huntsmen</source>
        <translation>Monteros</translation>
    </message>
    <message>
        <source>Cynric&apos;s Sons</source>
        <translation>Hijos de Cynric</translation>
    </message>
    <message>
        <source>The Queen&apos;s Riding</source>
        <translation>La cabalgada de la reina</translation>
    </message>
    <message>
        <source>Queen Morfudd</source>
        <translation>Reina Morfudd</translation>
    </message>
    <message>
        <source>Queen&apos;s Riders</source>
        <translation>Jinetes de la Reina</translation>
    </message>
    <message>
        <source>Elidir the Tall</source>
        <translation>Elidir el Alto</translation>
    </message>
    <message>
        <source>The Sworn</source>
        <translation>Los Juramentados</translation>
    </message>
    <message>
        <source>Down Spears</source>
        <translation>Lanzas de las Lomas</translation>
    </message>
    <message>
        <source>Father Peulan</source>
        <translation>Padre Peulan</translation>
    </message>
    <message>
        <source>Foresters</source>
        <translation>Guardabosques</translation>
    </message>
    <message>
        <source>Aldhelm&apos;s Household</source>
        <translation>La mesnada de Aldhelm</translation>
    </message>
    <message>
        <source>Thegn Aldhelm</source>
        <translation>Thegn Aldhelm</translation>
    </message>
    <message>
        <source>Hearth Troop</source>
        <translation>Guardia del Hogar</translation>
    </message>
    <message>
        <source>The Ploughmen</source>
        <translation>Los Labriegos</translation>
    </message>
    <message>
        <source>Abbot Tatwine</source>
        <translation>Abad Tatwine</translation>
    </message>
    <message>
        <source>Lay Brothers</source>
        <translation>Hermanos Legos</translation>
    </message>
    <message>
        <source>Fergal&apos;s Boat Crews</source>
        <translation>Las tripulaciones de Fergal</translation>
    </message>
    <message>
        <source>Fergal Two-Coats</source>
        <translation>Fergal Dos Sayos</translation>
    </message>
    <message>
        <source>The Sack Bearers</source>
        <translation>Los de los Sacos</translation>
    </message>
    <message>
        <source>Sea Wolves</source>
        <translation>Lobos de Mar</translation>
    </message>
    <message>
        <source>Mist Walkers</source>
        <translation>Caminantes de la Niebla</translation>
    </message>
    <message>
        <source>Billmen</source>
        <translation>Alabarderos</translation>
    </message>
    <message>
        <source>Genoese crossbowmen</source>
        <translation>Ballesteros genoveses</translation>
    </message>
    <message>
        <source>The rearguard</source>
        <translation>La retaguardia</translation>
    </message>
    <message>
        <source>Sir Hugh</source>
        <translation>Sir Hugh</translation>
    </message>
    <message>
        <source>Left archers</source>
        <translation>Arqueros de la izquierda</translation>
    </message>
    <message>
        <source>Right archers</source>
        <translation>Arqueros de la derecha</translation>
    </message>
    <message>
        <source>The pursuit</source>
        <translation>Los perseguidores</translation>
    </message>
    <message>
        <source>The Sire de Vaux</source>
        <translation>El señor de Vaux</translation>
    </message>
    <message>
        <source>Local levy</source>
        <translation>Leva local</translation>
    </message>
    <message>
        <source>The Men of Glyn Wen</source>
        <translation>Los hombres de Glyn Wen</translation>
    </message>
    <message>
        <source>Cadfan the Grey</source>
        <translation>Cadfan el Gris</translation>
    </message>
    <message>
        <source>Cadfan&apos;s Hearth</source>
        <translation>El Hogar de Cadfan</translation>
    </message>
    <message>
        <source>Valley Spears</source>
        <translation>Lanzas del Valle</translation>
    </message>
    <message>
        <source>The Red Cloaks</source>
        <translation>Los Mantos Rojos</translation>
    </message>
    <message>
        <source>Alder Hunters</source>
        <translation>Cazadores del Alisal</translation>
    </message>
    <message>
        <source>Wulfhere&apos;s Host</source>
        <translation>La hueste de Wulfhere</translation>
    </message>
    <message>
        <source>Wulfhere Longshanks</source>
        <translation>Wulfhere el Zanquilargo</translation>
    </message>
    <message>
        <source>The Boar Helms</source>
        <translation>Los Yelmos de Jabalí</translation>
    </message>
    <message>
        <source>Osric the Loud</source>
        <translation>Osric el Vocinglero</translation>
    </message>
    <message>
        <source>The Young Spears</source>
        <translation>Las Lanzas Jóvenes</translation>
    </message>
    <message>
        <source>Deor the Scop</source>
        <translation>Deor el Scop</translation>
    </message>
    <message>
        <source>The Old Guard</source>
        <translation>La Vieja Guardia</translation>
    </message>
    <message>
        <source>Fen Bowmen</source>
        <translation>Arqueros del Marjal</translation>
    </message>
    <message>
        <source>The Keepers of the Passes</source>
        <translation>Los guardianes de los puertos</translation>
    </message>
    <message>
        <source>Nechtan Crow-Feeder</source>
        <translation>Nechtan Cebacuervos</translation>
    </message>
    <message>
        <source>Brother Uurad</source>
        <translation>Hermano Uurad</translation>
    </message>
    <message>
        <source>The Long Spears</source>
        <translation>Las Lanzas Largas</translation>
    </message>
    <message>
        <source>Glen Levy</source>
        <translation>Leva de la Cañada</translation>
    </message>
    <message>
        <source>Pony Men</source>
        <translation>Los de los Ponis</translation>
    </message>
    <message>
        <source>Crag Runners</source>
        <translation>Corredores del Risco</translation>
    </message>
    <message>
        <source>The Kindred of Mochan</source>
        <translation>La estirpe de Mochan</translation>
    </message>
    <message>
        <source>Domnall the Red</source>
        <translation>Domnall el Rojo</translation>
    </message>
    <message>
        <source>Domnall&apos;s Oath-Men</source>
        <translation>Juramentados de Domnall</translation>
    </message>
    <message>
        <source>Abbot Ronan</source>
        <translation>Abad Ronan</translation>
    </message>
    <message>
        <source>Island Swords</source>
        <translation>Espadas de las Islas</translation>
    </message>
    <message>
        <source>Shore Riders</source>
        <translation>Jinetes de la Costa</translation>
    </message>
    <message>
        <source>Wood Kerns</source>
        <translation>Kerns del Bosque</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Gates</translation>
    </message>
    <message>
        <source>Left brigade</source>
        <translation>Brigada izquierda</translation>
    </message>
    <message>
        <source>Centre brigade</source>
        <translation>Brigada central</translation>
    </message>
    <message>
        <source>Right brigade</source>
        <translation>Brigada derecha</translation>
    </message>
    <message>
        <source>Burgoyne</source>
        <translation>Burgoyne</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Ala derecha</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Ala izquierda</translation>
    </message>
    <message>
        <source>Fraser’s flank march</source>
        <translation>Marcha de flanqueo de Fraser</translation>
    </message>
    <message>
        <source>Town detachment</source>
        <translation>Destacamento de la ciudad</translation>
    </message>
    <message>
        <source>The column</source>
        <translation>La columna</translation>
    </message>
    <message>
        <source>First company</source>
        <translation>Primera compañía</translation>
    </message>
    <message>
        <source>Second company</source>
        <translation>Segunda compañía</translation>
    </message>
    <message>
        <source>The hidden enemy</source>
        <translation>El enemigo oculto</translation>
    </message>
    <message>
        <source>The searchers</source>
        <translation>Los buscadores</translation>
    </message>
    <message>
        <source>Wat the woodsman</source>
        <translation>Wat el leñador</translation>
    </message>
    <message>
        <source>The Otter people</source>
        <translation>El pueblo de la Nutria</translation>
    </message>
    <message>
        <source>High Chief</source>
        <translation>Gran Jefe</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Compañeros</translation>
    </message>
    <message>
        <source>Second chief</source>
        <translation>Segundo jefe</translation>
    </message>
    <message>
        <source>Fanatics</source>
        <translation>Fanáticos</translation>
    </message>
    <message>
        <source>The Boar people</source>
        <translation>El pueblo del Jabalí</translation>
    </message>
    <message>
        <source>German chief</source>
        <translation>Jefe germano</translation>
    </message>
    <message>
        <source>Mercenaries</source>
        <translation>Mercenarios</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Calzada</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Sendero</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Seto</translation>
    </message>
    <message>
        <source>Long wall</source>
        <translation>Muro largo</translation>
    </message>
    <message>
        <source>Palisade</source>
        <translation>Empalizada</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Iglesia</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Campamento</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Your own scenario</source>
        <translation>Escenario propio</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Large counter</source>
        <translation>Ficha grande</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Infantería</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Peana</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Any other game</source>
        <translation>Cualquier otro juego</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Señuelo</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Líder</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Ejército</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Mesa libre</translation>
    </message>
    <message>
        <source>Strung out</source>
        <translation>En hilera</translation>
    </message>
    <message>
        <source>The old drill</source>
        <translation>La vieja instrucción</translation>
    </message>
    <message>
        <source>Before the moon</source>
        <translation>Antes de la luna</translation>
    </message>
    <message>
        <source>Good going</source>
        <translation>Buen camino</translation>
    </message>
    <message>
        <source>Out of the dark</source>
        <translation>Desde la oscuridad</translation>
    </message>
    <message>
        <source>Drest&apos;s Watch</source>
        <translation>La Guardia de Drest</translation>
    </message>
    <message>
        <source>Drest mac Uurad</source>
        <translation>Drest mac Uurad</translation>
    </message>
    <message>
        <source>Drest&apos;s Spears</source>
        <translation>Lanzas de Drest</translation>
    </message>
    <message>
        <source>The Herdsmen</source>
        <translation>Los Pastores</translation>
    </message>
    <message>
        <source>The Owls</source>
        <translation>Los Búhos</translation>
    </message>
    <message>
        <source>Niall&apos;s Crews</source>
        <translation>Las Tripulaciones de Niall</translation>
    </message>
    <message>
        <source>Niall Longhand</source>
        <translation>Niall Manolarga</translation>
    </message>
    <message>
        <source>The Longhands</source>
        <translation>Los Manolargas</translation>
    </message>
    <message>
        <source>The First Crew</source>
        <translation>La Primera Tripulación</translation>
    </message>
    <message>
        <source>The Second Crew</source>
        <translation>La Segunda Tripulación</translation>
    </message>
    <message>
        <source>The Cattle Boys</source>
        <translation>Los Vaqueros</translation>
    </message>
    <message>
        <source>The graves of the fathers</source>
        <translation>Las tumbas de los padres</translation>
    </message>
    <message>
        <source>The ebb: help is in sight</source>
        <translation>La bajamar: la ayuda está a la vista</translation>
    </message>
    <message>
        <source>River mist</source>
        <translation>Bruma del río</translation>
    </message>
    <message>
        <source>Holy ground</source>
        <translation>Suelo sagrado</translation>
    </message>
    <message>
        <source>The Men of the Valley</source>
        <translation>Los Hombres del Valle</translation>
    </message>
    <message>
        <source>Gwrgan the Reeve</source>
        <translation>Gwrgan el Merino</translation>
    </message>
    <message>
        <source>Gwrgan&apos;s Household</source>
        <translation>La Casa de Gwrgan</translation>
    </message>
    <message>
        <source>The Haymakers</source>
        <translation>Los Segadores</translation>
    </message>
    <message>
        <source>The Poachers</source>
        <translation>Los Furtivos</translation>
    </message>
    <message>
        <source>Prince Maelgwn</source>
        <translation>Príncipe Maelgwn</translation>
    </message>
    <message>
        <source>The Prince&apos;s Riders</source>
        <translation>Los Jinetes del Príncipe</translation>
    </message>
    <message>
        <source>The Teulu</source>
        <translation>El Teulu</translation>
    </message>
    <message>
        <source>Ceolwulf&apos;s Raiders</source>
        <translation>Los Saqueadores de Ceolwulf</translation>
    </message>
    <message>
        <source>Ceolwulf the Red</source>
        <translation>Ceolwulf el Rojo</translation>
    </message>
    <message>
        <source>The Red Shields</source>
        <translation>Los Escudos Rojos</translation>
    </message>
    <message>
        <source>The Younger Sons</source>
        <translation>Los Segundones</translation>
    </message>
    <message>
        <source>The Fowlers</source>
        <translation>Los Pajareros</translation>
    </message>
    <message>
        <source>The Night Riders</source>
        <translation>Los Jinetes de la Noche</translation>
    </message>
    <message>
        <source>Idwal drags his heels</source>
        <translation>Idwal arrastra los pies</translation>
    </message>
    <message>
        <source>Sea mist</source>
        <translation>Bruma marina</translation>
    </message>
    <message>
        <source>Up from the boats</source>
        <translation>Subiendo desde las barcas</translation>
    </message>
    <message>
        <source>The bell</source>
        <translation>La campana</translation>
    </message>
    <message>
        <source>Rain from the hills: sodden shields</source>
        <translation>Lluvia de los montes: escudos empapados</translation>
    </message>
    <message>
        <source>The saint&apos;s temper</source>
        <translation>El genio del santo</translation>
    </message>
    <message>
        <source>Creeping up</source>
        <translation>Acercándose con sigilo</translation>
    </message>
    <message>
        <source>The Whippers-In</source>
        <translation>Los Monteros</translation>
    </message>
    <message>
        <source>Light the west beacon</source>
        <translation>Encender la almenara oeste</translation>
    </message>
    <message>
        <source>Light the middle beacon</source>
        <translation>Encender la almenara central</translation>
    </message>
    <message>
        <source>Light the east beacon</source>
        <translation>Encender la almenara este</translation>
    </message>
    <message>
        <source>Call the fleet</source>
        <translation>Llamar a la flota</translation>
    </message>
    <message>
        <source>Slay their chieftain</source>
        <translation>Matar a su caudillo</translation>
    </message>
    <message>
        <source>Break through</source>
        <translation>Abrirse paso</translation>
    </message>
    <message>
        <source>Cut them down</source>
        <translation>Abatirlos</translation>
    </message>
    <message>
        <source>Fire the hall</source>
        <translation>Incendiar el salón</translation>
    </message>
    <message>
        <source>Drive off the herds</source>
        <translation>Llevarse los rebaños</translation>
    </message>
    <message>
        <source>Bring the cart home</source>
        <translation>Poner el carro a salvo</translation>
    </message>
    <message>
        <source>Seize the cart</source>
        <translation>Apoderarse del carro</translation>
    </message>
    <message>
        <source>Break them</source>
        <translation>Quebrarlos</translation>
    </message>
    <message>
        <source>Reach the ships</source>
        <translation>Llegar a las naves</translation>
    </message>
    <message>
        <source>Catch the chieftain</source>
        <translation>Atrapar al caudillo</translation>
    </message>
    <message>
        <source>Cut his bonds</source>
        <translation>Cortar sus ataduras</translation>
    </message>
    <message>
        <source>Bring him home</source>
        <translation>Llevarlo a casa</translation>
    </message>
    <message>
        <source>Gain the far bank</source>
        <translation>Ganar la otra orilla</translation>
    </message>
    <message>
        <source>Keep the far bank</source>
        <translation>Conservar la otra orilla</translation>
    </message>
    <message>
        <source>The Lord&apos;s Men</source>
        <translation>Los hombres del señor</translation>
    </message>
    <message>
        <source>The Reeve&apos;s Men</source>
        <translation>Los hombres del mayoral</translation>
    </message>
    <message>
        <source>Burn the hall</source>
        <translation>Quemar el salón</translation>
    </message>
    <message>
        <source>Break open the store</source>
        <translation>Forzar el almacén</translation>
    </message>
    <message>
        <source>The lord&apos;s men</source>
        <translation>Los hombres del señor</translation>
    </message>
    <message>
        <source>The ship&apos;s company</source>
        <translation>La dotación del barco</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>Colonos</translation>
    </message>
    <message>
        <source>Fishermen</source>
        <translation>Pescadores</translation>
    </message>
    <message>
        <source>Shepherds</source>
        <translation>Pastores</translation>
    </message>
    <message>
        <source>The master&apos;s men</source>
        <translation>Los hombres del patrón</translation>
    </message>
    <message>
        <source>Starboard watch</source>
        <translation>Guardia de estribor</translation>
    </message>
    <message>
        <source>Larboard watch</source>
        <translation>Guardia de babor</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Sendero</translation>
    </message>
    <message>
        <source>Cleared point</source>
        <translation>Punto despejado</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Carta boca abajo</translation>
    </message>
    <message>
        <source>Searched stretch</source>
        <translation>Tramo registrado</translation>
    </message>
    <message>
        <source>A unit of the hidden enemy</source>
        <translation>Una unidad del enemigo oculto</translation>
    </message>
</context>
<context>
    <name>data.scholar</name>
    <message>
        <source>Druid, bard or priest</source>
        <translation>Druida, bardo o sacerdote</translation>
    </message>
    <message>
        <source>Scop or Galdre</source>
        <translation>Scop o Galdre</translation>
    </message>
    <message>
        <source>Druid, witch or priest</source>
        <translation>Druida, bruja o sacerdote</translation>
    </message>
</context>
<context>
    <name>data.specialRules</name>
    <message>
        <source>The victim starts in the objective. An attacking unit that touches the building takes him. He moves with that unit, is dropped if it flees or dies, and joins any unit that touches him.</source>
        <translation>La víctima empieza en el objetivo. La unidad atacante que toque el edificio se la lleva. La víctima se mueve con esa unidad, queda suelta si esta huye o muere, y se une a cualquier unidad que la toque.</translation>
    </message>
    <message>
        <source>The stakes and pits are in place before the game, and both sides can see them.</source>
        <translation>Las estacas y los hoyos se colocan antes de la partida, y los dos bandos los ven.</translation>
    </message>
    <message>
        <source>Commanders act as their tokens are drawn. Each gun has 12 salvoes.</source>
        <translation>Los comandantes actúan según salen sus fichas. Cada cañón tiene 12 salvas.</translation>
    </message>
    <message>
        <source>Each ring marks 14&quot; round an ambush point. A unit inside one rolls for a threat every move, until the point is cleared.</source>
        <translation>Cada círculo marca 14&quot; alrededor de un punto de emboscada. Una unidad dentro de uno tira por amenaza cada turno, hasta que se despeje el punto.</translation>
    </message>
    <message>
        <source>Paths are drawn on the table as they are found. A move is a quarter of an hour.</source>
        <translation>Los senderos se dibujan en la mesa según se descubren. Un turno es un cuarto de hora.</translation>
    </message>
    <message>
        <source>Roll each chief’s starting Kudos, and let him try a stunt, before the first move. The sides then move in turn.</source>
        <translation>Antes del primer turno, tira el Prestigio inicial de cada jefe y deja que intente un alarde. Después, los bandos mueven alternativamente.</translation>
    </message>
    <message>
        <source>A unit in contact with a token searches it. The first token searched is the relic on 5-6 and the second on 4-6; the last always is. A unit drops the relic where it dies or begins to flee, and any unit may pick it up.</source>
        <translation>Una unidad en contacto con una ficha la registra. La primera ficha registrada es la reliquia con 5-6, y la segunda, con 4-6; la última lo es siempre. Una unidad suelta la reliquia donde muere o empieza a huir, y cualquier unidad puede recogerla.</translation>
    </message>
</context>
<context>
    <name>data.text</name>
    <message>
        <source>Pitched Battle</source>
        <translation>Batalla campal</translation>
    </message>
    <message>
        <source>Loot and Plunder</source>
        <translation>Saqueo y pillaje</translation>
    </message>
    <message>
        <source>Bridgehead</source>
        <translation>Cabeza de puente</translation>
    </message>
    <message>
        <source>Relic Raiders</source>
        <translation>Ladrones de reliquias</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Emboscada</translation>
    </message>
    <message>
        <source>Kidnapping</source>
        <translation>Secuestro</translation>
    </message>
    <message>
        <source>Nobody survives</source>
        <translation>No sobrevive nadie</translation>
    </message>
    <message>
        <source>1 survivor</source>
        <translation>1 superviviente</translation>
    </message>
    <message>
        <source>2 survivors</source>
        <translation>2 supervivientes</translation>
    </message>
    <message>
        <source>3 survivors</source>
        <translation>3 supervivientes</translation>
    </message>
    <message>
        <source>4 survivors</source>
        <translation>4 supervivientes</translation>
    </message>
    <message>
        <source>5 survivors</source>
        <translation>5 supervivientes</translation>
    </message>
    <message>
        <source>6 survivors</source>
        <translation>6 supervivientes</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Muerto</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Capturado</translation>
    </message>
    <message>
        <source>Misses two battles</source>
        <translation>Se pierde dos batallas</translation>
    </message>
    <message>
        <source>Misses one battle</source>
        <translation>Se pierde una batalla</translation>
    </message>
    <message>
        <source>Unhurt</source>
        <translation>Ileso</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destruida</translation>
    </message>
    <message>
        <source>It escapes, and the pursuer moves M</source>
        <translation>Escapa, y el perseguidor mueve M</translation>
    </message>
    <message>
        <source>One model drowns</source>
        <translation>Se ahoga una miniatura</translation>
    </message>
    <message>
        <source>Two models drown</source>
        <translation>Se ahogan dos miniaturas</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>En desbandada</translation>
    </message>
    <message>
        <source>Retreats half a move, Shaken</source>
        <translation>Retrocede medio movimiento, Conmocionado</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Aguanta</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallado</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superado</translation>
    </message>
    <message>
        <source>The shot is stopped</source>
        <translation>El disparo se detiene</translation>
    </message>
    <message>
        <source>The shot goes through</source>
        <translation>El disparo pasa</translation>
    </message>
    <message>
        <source>The wound stands</source>
        <translation>La herida se mantiene</translation>
    </message>
    <message>
        <source>The wound is cancelled</source>
        <translation>La herida se anula</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeña</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Bandits</source>
        <translation>Bandidos</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irlandeses</translation>
    </message>
    <message>
        <source>Picts</source>
        <translation>Pictos</translation>
    </message>
    <message>
        <source>Saxons</source>
        <translation>Sajones</translation>
    </message>
    <message>
        <source>Experienced Saxons</source>
        <translation>Sajones curtidos</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Caballeros</translation>
    </message>
    <message>
        <source>A legendary hero</source>
        <translation>Un héroe legendario</translation>
    </message>
    <message>
        <source>Strife in their camp</source>
        <translation>Discordia en su campamento</translation>
    </message>
    <message>
        <source>Excellent ground</source>
        <translation>Terreno excelente</translation>
    </message>
    <message>
        <source>Healing herbs</source>
        <translation>Hierbas curativas</translation>
    </message>
    <message>
        <source>Battle chant</source>
        <translation>Canto de guerra</translation>
    </message>
    <message>
        <source>Vengeance runs hot</source>
        <translation>Sed de venganza</translation>
    </message>
    <message>
        <source>Holy site</source>
        <translation>Lugar sagrado</translation>
    </message>
    <message>
        <source>Good omens</source>
        <translation>Buenos presagios</translation>
    </message>
    <message>
        <source>A heroic battle</source>
        <translation>Una batalla heroica</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Terrible weather</source>
        <translation>Tiempo pésimo</translation>
    </message>
    <message>
        <source>The bard is ill</source>
        <translation>El bardo está enfermo</translation>
    </message>
    <message>
        <source>Bad omens</source>
        <translation>Malos presagios</translation>
    </message>
    <message>
        <source>Raid before dawn</source>
        <translation>Incursión antes del alba</translation>
    </message>
    <message>
        <source>Waiting them out</source>
        <translation>Esperar a que se cansen</translation>
    </message>
    <message>
        <source>Avenge the peasants</source>
        <translation>Vengar a los campesinos</translation>
    </message>
    <message>
        <source>Malicious presence</source>
        <translation>Presencia maligna</translation>
    </message>
    <message>
        <source>Fleas</source>
        <translation>Pulgas</translation>
    </message>
    <message>
        <source>Betrayal</source>
        <translation>Traición</translation>
    </message>
    <message>
        <source>An infamous villain</source>
        <translation>Un villano infame</translation>
    </message>
    <message>
        <source>Ignores the order</source>
        <translation>Ignora la orden</translation>
    </message>
    <message>
        <source>Complies</source>
        <translation>Obedece</translation>
    </message>
    <message>
        <source>Holds and turns to threats; withdraws if flanked or left exposed</source>
        <translation>Aguanta y se encara a las amenazas; se retira si lo flanquean o queda expuesto</translation>
    </message>
    <message>
        <source>May shift to meet a threat</source>
        <translation>Puede desplazarse para afrontar una amenaza</translation>
    </message>
    <message>
        <source>May shift, or follow an enemy withdrawing within 24″</source>
        <translation>Puede desplazarse, o seguir a un enemigo que se retire a 24″ o menos</translation>
    </message>
    <message>
        <source>May advance on an enemy within 24″</source>
        <translation>Puede avanzar hacia un enemigo a 24″ o menos</translation>
    </message>
    <message>
        <source>May advance, or charge</source>
        <translation>Puede avanzar o cargar</translation>
    </message>
    <message>
        <source>Stays behind his men</source>
        <translation>Se queda tras sus hombres</translation>
    </message>
    <message>
        <source>Struts on their flank</source>
        <translation>Se pavonea en el flanco</translation>
    </message>
    <message>
        <source>Taunts in front</source>
        <translation>Provoca desde el frente</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Desafía</translation>
    </message>
    <message>
        <source>Refuses; his men withdraw 2″ next move</source>
        <translation>Se niega; sus hombres retroceden 2″ el próximo turno</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Lucha</translation>
    </message>
    <message>
        <source>He falls from the chariot pole: a crash wound, and 2 Kudos lost</source>
        <translation>Se cae de la lanza del carro: una herida por caída y 2 de Prestigio menos</translation>
    </message>
    <message>
        <source>His taunt falls flat: no Kudos</source>
        <translation>Su provocación no hace efecto: sin Prestigio</translation>
    </message>
    <message>
        <source>A fine boast: 1 Kudos</source>
        <translation>Una buena bravata: 1 de Prestigio</translation>
    </message>
    <message>
        <source>He runs the pole at a gallop: 3 Kudos</source>
        <translation>Recorre la lanza del carro al galope: 3 de Prestigio</translation>
    </message>
    <message>
        <source>A feat for the bards: 5 Kudos</source>
        <translation>Una hazaña para los bardos: 5 de Prestigio</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>De frente</translation>
    </message>
    <message>
        <source>60° right</source>
        <translation>60° a la derecha</translation>
    </message>
    <message>
        <source>120° right</source>
        <translation>120° a la derecha</translation>
    </message>
    <message>
        <source>Straight back</source>
        <translation>Hacia atrás</translation>
    </message>
    <message>
        <source>120° left</source>
        <translation>120° a la izquierda</translation>
    </message>
    <message>
        <source>60° left</source>
        <translation>60° a la izquierda</translation>
    </message>
    <message>
        <source>The order of march stands</source>
        <translation>Se mantiene el orden de marcha</translation>
    </message>
    <message>
        <source>The horse moves to the front</source>
        <translation>La caballería pasa al frente</translation>
    </message>
    <message>
        <source>The infantry moves to the front</source>
        <translation>La infantería pasa al frente</translation>
    </message>
    <message>
        <source>The wagons drop to the rear, and the column waits a move</source>
        <translation>Los carros pasan a la retaguardia, y la columna espera un turno</translation>
    </message>
    <message>
        <source>An axle breaks: abandon a wagon, or halt it for three moves</source>
        <translation>Se rompe un eje: abandona un carro o detenlo tres turnos</translation>
    </message>
    <message>
        <source>A wheel sticks: one wagon loses a move</source>
        <translation>Se atasca una rueda: un carro pierde un turno</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The oxen balk: the wagons move at half speed</source>
        <translation>Los bueyes se resisten: los carros van a media velocidad</translation>
    </message>
    <message>
        <source>A load spills: the trail is blocked for a move</source>
        <translation>Se cae una carga: el camino queda bloqueado un turno</translation>
    </message>
    <message>
        <source>No sentries</source>
        <translation>No hay centinelas</translation>
    </message>
    <message>
        <source>The sentries are asleep: lose a move</source>
        <translation>Los centinelas duermen: pierde un turno</translation>
    </message>
    <message>
        <source>Alert: lose a move, and word is sent</source>
        <translation>Alerta: pierde un turno, y se da aviso</translation>
    </message>
    <message>
        <source>Word is sent, and militia hold it</source>
        <translation>Se da aviso, y la milicia la defiende</translation>
    </message>
    <message>
        <source>The attack is thrown back for good</source>
        <translation>El ataque es rechazado definitivamente</translation>
    </message>
    <message>
        <source>No result: fight another round</source>
        <translation>Sin resultado: lucha otra ronda</translation>
    </message>
    <message>
        <source>A militia company breaks</source>
        <translation>Una compañía de milicia se desmoraliza</translation>
    </message>
    <message>
        <source>All the militia break</source>
        <translation>Toda la milicia se desmoraliza</translation>
    </message>
    <message>
        <source>A wrong turning: no progress this move</source>
        <translation>Calle equivocada: no avanza este turno</translation>
    </message>
    <message>
        <source>A crowd in the street: half progress</source>
        <translation>Gentío en la calle: avanza la mitad</translation>
    </message>
    <message>
        <source>No problem</source>
        <translation>Sin problemas</translation>
    </message>
    <message>
        <source>A ravine: lose a move</source>
        <translation>Un barranco: pierde un turno</translation>
    </message>
    <message>
        <source>Fallen timber: half speed for two moves</source>
        <translation>Troncos caídos: media velocidad durante dos turnos</translation>
    </message>
    <message>
        <source>A deer track: 4″ further</source>
        <translation>Una senda de ciervos: 4″ más</translation>
    </message>
    <message>
        <source>Local marksmen fire, then disperse</source>
        <translation>Unos tiradores locales disparan y se dispersan</translation>
    </message>
    <message>
        <source>An enemy company blocks the way</source>
        <translation>Una compañía enemiga cierra el paso</translation>
    </message>
    <message>
        <source>It goes straight on</source>
        <translation>Sigue recto</translation>
    </message>
    <message>
        <source>It curves</source>
        <translation>Se curva</translation>
    </message>
    <message>
        <source>It turns 90°</source>
        <translation>Gira 90°</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>No tiene salida</translation>
    </message>
    <message>
        <source>Special: test for an encounter, and roll again</source>
        <translation>Especial: comprueba si hay un encuentro y vuelve a tirar</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>Something large crashes away through the brush</source>
        <translation>Algo grande se aleja con estrépito entre la maleza</translation>
    </message>
    <message>
        <source>A charcoal burner points the way</source>
        <translation>Un carbonero indica el camino</translation>
    </message>
    <message>
        <source>A boar charges</source>
        <translation>Un jabalí embiste</translation>
    </message>
    <message>
        <source>A pit trap</source>
        <translation>Una trampa de foso</translation>
    </message>
    <message>
        <source>A spike trap</source>
        <translation>Una trampa de estacas</translation>
    </message>
    <message>
        <source>Outlaws bar the path</source>
        <translation>Unos forajidos cierran el paso</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Guerreros</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Hostigadores</translation>
    </message>
    <message>
        <source>Riders</source>
        <translation>Jinetes</translation>
    </message>
</context>
<context>
    <name>data.title</name>
    <message>
        <source>Basics</source>
        <translation>Fundamentos</translation>
    </message>
    <message>
        <source>Troops and heroes</source>
        <translation>Tropas y héroes</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Cargas</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Cuerpo a cuerpo</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Warbands</source>
        <translation>Bandas</translation>
    </message>
    <message>
        <source>Romano-British</source>
        <translation>Britanorromanos</translation>
    </message>
    <message>
        <source>Saxons</source>
        <translation>Sajones</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irlandeses</translation>
    </message>
    <message>
        <source>Picts</source>
        <translation>Pictos</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campañas</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Movement and terrain</source>
        <translation>Movimiento y terreno</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Lucha</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Determinación</translation>
    </message>
    <message>
        <source>Shieldwalls</source>
        <translation>Muros de escudos</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Building a force</source>
        <translation>Crear una fuerza</translation>
    </message>
    <message>
        <source>Mounted warriors</source>
        <translation>Guerreros a caballo</translation>
    </message>
    <message>
        <source>Foot warriors</source>
        <translation>Guerreros a pie</translation>
    </message>
    <message>
        <source>Missile troops</source>
        <translation>Tropas de proyectiles</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Ejércitos</translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation>Antes de la batalla</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La batalla</translation>
    </message>
    <message>
        <source>Aftermath</source>
        <translation>Tras la batalla</translation>
    </message>
    <message>
        <source>Tribal clash</source>
        <translation>Choque tribal</translation>
    </message>
    <message>
        <source>Convoy and hidden enemy</source>
        <translation>Convoy y enemigo oculto</translation>
    </message>
    <message>
        <source>Albany, 1776</source>
        <translation>Albany, 1776</translation>
    </message>
    <message>
        <source>Lost in the forest</source>
        <translation>Perdidos en el bosque</translation>
    </message>
    <message>
        <source>The Road Through Wolf Gap</source>
        <translation>El camino del Paso del Lobo</translation>
    </message>
    <message>
        <source>Hold Until the Ebb</source>
        <translation>Resistid hasta el reflujo</translation>
    </message>
    <message>
        <source>The Salt Pans</source>
        <translation>Las salinas</translation>
    </message>
    <message>
        <source>A Hostage for the High Hall</source>
        <translation>Un rehén para la Casa Alta</translation>
    </message>
    <message>
        <source>The Bell of Saint Eadwen</source>
        <translation>La campana de Santa Eadwen</translation>
    </message>
    <message>
        <source>The Mill Road</source>
        <translation>El camino del molino</translation>
    </message>
    <message>
        <source>Ravens over Alder Ford</source>
        <translation>Cuervos sobre el Vado de los Alisos</translation>
    </message>
    <message>
        <source>The Crozier in the Cairn</source>
        <translation>El báculo del majano</translation>
    </message>
    <message>
        <source>The Heights above Albany</source>
        <translation>Los altos de Albany</translation>
    </message>
    <message>
        <source>Wagons to Fort Patience</source>
        <translation>Carros a Fort Patience</translation>
    </message>
    <message>
        <source>The Healer of Harrow Wood</source>
        <translation>La curandera del bosque de Harrow</translation>
    </message>
    <message>
        <source>The Valley of Two Altars</source>
        <translation>El valle de los dos altares</translation>
    </message>
    <message>
        <source>Out Before Moonrise</source>
        <translation>Fuera antes de que salga la luna</translation>
    </message>
    <message>
        <source>Hold the Ford</source>
        <translation>Defended el vado</translation>
    </message>
    <message>
        <source>The Beacons</source>
        <translation>Las almenaras</translation>
    </message>
    <message>
        <source>Blood Feud</source>
        <translation>Deuda de sangre</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Ruptura</translation>
    </message>
    <message>
        <source>Burn the Hall</source>
        <translation>Quemad el salón</translation>
    </message>
    <message>
        <source>Cattle Raid</source>
        <translation>Robo de ganado</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Escolta</translation>
    </message>
    <message>
        <source>Gathering Storm</source>
        <translation>Se avecina la tormenta</translation>
    </message>
    <message>
        <source>Last Stand</source>
        <translation>Última resistencia</translation>
    </message>
    <message>
        <source>Rearguard</source>
        <translation>Retaguardia</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>Rescate</translation>
    </message>
    <message>
        <source>River Crossing</source>
        <translation>El paso del río</translation>
    </message>
    <message>
        <source>Spoils</source>
        <translation>Despojos</translation>
    </message>
    <message>
        <source>Three Places</source>
        <translation>Tres lugares</translation>
    </message>
    <message>
        <source>Hue and Cry</source>
        <translation>¡Al ladrón!</translation>
    </message>
    <message>
        <source>Wreckers&apos; Strand</source>
        <translation>La playa de los raqueros</translation>
    </message>
</context>
<context>
    <name>data.tokens</name>
    <message>
        <source>Forward!</source>
        <translation>¡Avanzad!</translation>
    </message>
    <message>
        <source>March on!</source>
        <translation>¡Marchad!</translation>
    </message>
    <message>
        <source>Charge!</source>
        <translation>¡Cargad!</translation>
    </message>
    <message>
        <source>Halt!</source>
        <translation>¡Alto!</translation>
    </message>
    <message>
        <source>Shieldwall!</source>
        <translation>¡Muro de escudos!</translation>
    </message>
    <message>
        <source>Fire!</source>
        <translation>¡Disparad!</translation>
    </message>
    <message>
        <source>Move and shoot!</source>
        <translation>¡Moved y disparad!</translation>
    </message>
    <message>
        <source>Move back!</source>
        <translation>¡Retroceded!</translation>
    </message>
</context>
<context>
    <name>data.victory</name>
    <message>
        <source>The battle ends when one side concedes, or when all its units are dead or fleeing. The other side wins.</source>
        <translation>La batalla termina cuando un bando se rinde, o cuando todas sus unidades están muertas o huyendo. Gana el otro bando.</translation>
    </message>
    <message>
        <source>The **attacker** wins by keeping a unit of six or more in contact with the objective for two full turns, halted and not in melee. If such a unit is in contact at the end but in melee, the game is a draw. Otherwise the **defender** wins.</source>
        <translation>El **atacante** gana si mantiene una unidad de seis o más miniaturas en contacto con el objetivo dos turnos completos, detenida y sin trabar. Si al final hay una unidad así en contacto, pero trabada, la partida acaba en empate. En otro caso gana el **defensor**.</translation>
    </message>
    <message>
        <source>The **attacker** wins if any of his units holds the objective after turn six. Otherwise the **defender** wins.</source>
        <translation>El **atacante** gana si alguna de sus unidades controla el objetivo tras el sexto turno. Si no, gana el **defensor**.</translation>
    </message>
    <message>
        <source>Carry the relic to your own edge to win. You also win if the enemy concedes, or all his units are dead or fleeing.</source>
        <translation>Lleva la reliquia hasta tu propio borde para ganar. También ganas si el enemigo se rinde, o si todas sus unidades están muertas o huyendo.</translation>
    </message>
    <message>
        <source>Escort the victim to your own edge to win. You also win if the enemy concedes, or all his units are dead or fleeing.</source>
        <translation>Escolta a la víctima hasta tu propio borde para ganar. También ganas si el enemigo se rinde, o si todas sus unidades están muertas o huyendo.</translation>
    </message>
    <message>
        <source>The side that breaks the other, or that holds the field when both agree to stop, wins.</source>
        <translation>Gana el bando que desmoralice al otro, o el que domine el campo cuando ambos acuerden parar.</translation>
    </message>
    <message>
        <source>The tribe that drives the other from the valley wins.</source>
        <translation>Gana la tribu que expulse a la otra del valle.</translation>
    </message>
    <message>
        <source>Burn the kraal, and bring the convoy off the north edge within 30 moves.</source>
        <translation>Quema el kraal y saca el convoy por el borde norte en 30 turnos como máximo.</translation>
    </message>
    <message>
        <source>The attacker wins by carrying the entrenchments.</source>
        <translation>El atacante gana si toma las trincheras.</translation>
    </message>
    <message>
        <source>Find the barrow, and talk the healer into coming back.</source>
        <translation>Encuentra el túmulo y convence a la curandera de que vuelva.</translation>
    </message>
    <message>
        <source>The **French** win if, after turn eight, they have more models on the ridge than the English. Otherwise the **English** win.</source>
        <translation>Los **franceses** ganan si, tras el octavo turno, tienen más miniaturas en la loma que los ingleses. Si no, ganan los **ingleses**.</translation>
    </message>
    <message>
        <source>The **attacker** wins by carrying the entrenchments. Taking the warehouses as well makes it decisive.</source>
        <translation>El **atacante** gana si toma las trincheras. Si toma además los almacenes, la victoria es decisiva.</translation>
    </message>
    <message>
        <source>Burn the kraal, and bring the wagons off the north edge within 30 moves.</source>
        <translation>Quema el kraal y saca los carros por el borde norte en 30 turnos como máximo.</translation>
    </message>
</context>
<context>
    <name>data.warrior</name>
    <message>
        <source>Teulu</source>
        <translation>Teulu</translation>
    </message>
    <message>
        <source>Dryten</source>
        <translation>Dryten</translation>
    </message>
    <message>
        <source>Curadha</source>
        <translation>Curadha</translation>
    </message>
    <message>
        <source>Caithdaoer</source>
        <translation>Caithdaoer</translation>
    </message>
</context>
<context>
    <name>fyrd::AftermathPage</name>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
</context>
<context>
    <name>fyrd::AftermathWizard</name>
    <message>
        <source>Aftermath</source>
        <translation>Posbatalla</translation>
    </message>
    <message>
        <source>The aftermath was not entered. Nothing in the campaign has changed.</source>
        <translation>No se ha anotado la posbatalla. Nada ha cambiado en la campaña.</translation>
    </message>
    <message>
        <source>Drop this aftermath, with its dice?</source>
        <translation>¿Descartar esta posbatalla y sus tiradas?</translation>
    </message>
</context>
<context>
    <name>fyrd::AidPanel</name>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Reiniciar</translation>
    </message>
</context>
<context>
    <name>fyrd::AimTool</name>
    <message>
        <source>Odds badge</source>
        <translation>Etiqueta de probabilidades</translation>
    </message>
    <message>
        <source>Click a unit, then point at an enemy. Click him, or the badge, for the full odds.</source>
        <translation>Haz clic en una unidad y apunta a un enemigo. Haz clic en él, o en la etiqueta, para ver todas las probabilidades.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>It is beaten itself: %1</source>
        <translation>Sale derrotada: %1</translation>
    </message>
    <message>
        <source>This game&apos;s odds don&apos;t come from the board. See the Odds page.</source>
        <translation>Las probabilidades de este juego no salen del tablero. Mira la página Probabilidades.</translation>
    </message>
    <message>
        <source>If it were in reach: %1</source>
        <translation>Si estuviera a su alcance: %1</translation>
    </message>
    <message>
        <source>If it could: %1</source>
        <translation>Si pudiera: %1</translation>
    </message>
    <message>
        <source>The order fails: %1</source>
        <translation>La orden falla: %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Before that, the order fails: %1</source>
        <translation>Antes de eso, la orden falla: %1</translation>
    </message>
    <message>
        <source>Click a unit, then point at an enemy. Click him, or an attack on the badge, to roll for it.</source>
        <translation>Haz clic en una unidad y apunta a un enemigo. Haz clic en él, o en un ataque de la etiqueta, para tirar los dados.</translation>
    </message>
</context>
<context>
    <name>fyrd::ArticleForm</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Palabras clave</translation>
    </message>
    <message>
        <source>Other words that should find it</source>
        <translation>Otras palabras con las que encontrarlo</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>None</source>
        <comment>of procedures</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Markdown: **bold**, *italic*, # headings, - lists, and [links](article-id). The first paragraph is the summary.</source>
        <translation>Markdown: **negrita**, *cursiva*, # títulos, - listas y [enlaces](id-del-artículo). El primer párrafo es el resumen.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>fyrd::ArticlePane</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Favorito</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>Tu nota</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>Artículo</translation>
    </message>
    <message>
        <source>Your own note on this rule. Searches find it too.</source>
        <translation>Tu nota sobre esta regla. También aparece en las búsquedas.</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Regla de la casa</translation>
    </message>
    <message>
        <source>Not kept: %1</source>
        <translation>No se ha guardado: %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
</context>
<context>
    <name>fyrd::BattleFields</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
</context>
<context>
    <name>fyrd::BattleLog</name>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Sumas</translation>
    </message>
</context>
<context>
    <name>fyrd::BattleMap</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué ocurrió</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step On</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Move the slider to follow the battle.</source>
        <translation>Mueve el deslizador para seguir la batalla.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuar</translation>
    </message>
</context>
<context>
    <name>fyrd::BattlePage</name>
    <message>
        <source>Play the open scenario</source>
        <translation>Jugar el escenario abierto</translation>
    </message>
    <message>
        <source>The last battle could not be taken up. %1</source>
        <translation>No se ha podido reanudar la última batalla. %1</translation>
    </message>
    <message>
        <source>The battle could not be saved. %1</source>
        <translation>No se ha podido guardar la batalla. %1</translation>
    </message>
    <message>
        <source>The battle could not be begun.</source>
        <translation>No se ha podido empezar la batalla.</translation>
    </message>
    <message>
        <source>An earlier battle was never finished.</source>
        <translation>Hay una batalla anterior sin terminar.</translation>
    </message>
    <message>
        <source>Fyrd keeps one unfinished battle at a time.</source>
        <translation>Fyrd lleva una sola batalla a la vez.</translation>
    </message>
    <message>
        <source>&amp;Take It Up</source>
        <translation>&amp;Retomarla</translation>
    </message>
    <message>
        <source>&amp;Begin the New One</source>
        <translation>&amp;Empezar la nueva</translation>
    </message>
    <message>
        <source>The battle could not be taken up.</source>
        <translation>No se pudo retomar la batalla.</translation>
    </message>
    <message>
        <source>Play with the Referee…</source>
        <translation>Jugar con árbitro…</translation>
    </message>
    <message>
        <source>Only Keep Count</source>
        <translation>Solo llevar la cuenta</translation>
    </message>
    <message>
        <source>The battle could not be opened.</source>
        <translation>No se pudo abrir la batalla.</translation>
    </message>
    <message>
        <source>The battle could not be kept, so it is still on.</source>
        <translation>No se pudo archivar la batalla, así que sigue en curso.</translation>
    </message>
    <message>
        <source>This battle has already been entered in a campaign.</source>
        <translation>Esta batalla ya se anotó en una campaña.</translation>
    </message>
    <message>
        <source>Entering it again counts its losses and booty again.</source>
        <translation>Si se anota de nuevo, sus bajas y su botín cuentan otra vez.</translation>
    </message>
    <message>
        <source>&amp;Enter It Again</source>
        <translation>&amp;Anotarla de nuevo</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Save a Copy of the Battle</source>
        <translation>Guardar una copia de la batalla</translation>
    </message>
    <message>
        <source>Fyrd battle (*.fyrd)</source>
        <translation>Batalla de Fyrd (*.fyrd)</translation>
    </message>
    <message>
        <source>The copy could not be saved.</source>
        <translation>No se pudo guardar la copia.</translation>
    </message>
    <message>
        <source>The battle&apos;s latest steps could not be saved.</source>
        <translation>No se pudieron guardar los últimos pasos de la batalla.</translation>
    </message>
    <message>
        <source>&amp;Save a Copy…</source>
        <translation>&amp;Guardar una copia…</translation>
    </message>
    <message>
        <source>&amp;Lose the Steps</source>
        <translation>&amp;Perder los pasos</translation>
    </message>
    <message>
        <source>Open a Copy…</source>
        <translation>Abrir una copia…</translation>
    </message>
    <message>
        <source>Open a Copy of a Battle</source>
        <translation>Abrir una copia de una batalla</translation>
    </message>
    <message>
        <source>Going back to that moment…</source>
        <translation>Volviendo a ese momento…</translation>
    </message>
    <message>
        <source>Play Solo</source>
        <translation>Jugar en solitario</translation>
    </message>
    <message>
        <source>You move your units on the map, and end the move. Fyrd then does the rest, with its own dice or yours.</source>
        <translation>Tú mueves tus unidades en el mapa y terminas el turno. Fyrd hace el resto, con sus dados o con los tuyos.</translation>
    </message>
    <message>
        <source>The referee knows the rules: it offers the legal orders, does the sums, and can take either side. Or Fyrd only keeps count, while you move and judge.</source>
        <translation>El árbitro conoce las reglas: ofrece las órdenes legales, hace las cuentas y puede llevar cualquier bando. O Fyrd solo lleva la cuenta, mientras tú mueves y juzgas.</translation>
    </message>
    <message>
        <source>You move and judge, and Fyrd keeps count.</source>
        <translation>Tú mueves y juzgas, y Fyrd lleva la cuenta.</translation>
    </message>
    <message>
        <source>The scenario&apos;s file isn&apos;t changed, and the battle is still here if you close Fyrd.</source>
        <translation>El archivo del escenario no cambia, y la batalla sigue aquí si cierras Fyrd.</translation>
    </message>
</context>
<context>
    <name>fyrd::BoardPage</name>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Draw an Outline</source>
        <translation>Dibujar un contorno</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Cinta métrica</translation>
    </message>
    <message>
        <source>Line of Sight</source>
        <translation>Línea de visión</translation>
    </message>
    <message>
        <source>Point for the Odds</source>
        <translation>Apuntar para ver probabilidades</translation>
    </message>
    <message>
        <source>Snap to the &amp;Grid</source>
        <translation>Ajustar a la c&amp;uadrícula</translation>
    </message>
    <message>
        <source>Snap &amp;Angles to 15°</source>
        <translation>Ajustar án&amp;gulos a 15°</translation>
    </message>
    <message>
        <source>Show the Unit&apos;s &amp;Reach</source>
        <translation>&amp;Mostrar el alcance de la unidad</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>Pulgada&amp;s</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>&amp;Fit the Board</source>
        <translation>&amp;Encajar el tablero</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Read Its Rule</source>
        <translation>Leer su regla</translation>
    </message>
    <message>
        <source>Keep in the Palette</source>
        <translation>Guardar en la paleta</translation>
    </message>
    <message>
        <source>Select %1</source>
        <translation>Seleccionar %1</translation>
    </message>
    <message>
        <source>Draw a River, Road or Wall</source>
        <translation>Dibujar un río, una calzada o un muro</translation>
    </message>
    <message>
        <source>Draw a Zone</source>
        <translation>Dibujar una zona</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Puts the rules away, and brings back the palette.</source>
        <translation>Guarda las reglas y devuelve la paleta.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Visión</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
</context>
<context>
    <name>fyrd::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>F2 turns on a pointer that the arrow keys move. Space clicks, and Shift+Space drags.</source>
        <translation>F2 activa un puntero que se mueve con las flechas. Espacio hace clic y Mayús+Espacio arrastra.</translation>
    </message>
</context>
<context>
    <name>fyrd::CampaignPage</name>
    <message>
        <source>Fyrd campaign (*.fyrdcamp)</source>
        <translation>Campaña de Fyrd (*.fyrdcamp)</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batallas</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Tesorería</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Keep a campaign</source>
        <translation>Llevar una campaña</translation>
    </message>
    <message>
        <source>Follow warbands from battle to battle: their treasuries, heroes, losses and skills. Every change is saved at once, and can be taken back.</source>
        <translation>Sigue a las bandas de batalla en batalla: su tesorería, sus héroes, sus bajas y sus habilidades. Cada cambio se guarda al momento y se puede deshacer.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Plan…</source>
        <translation>Planear…</translation>
    </message>
    <message>
        <source>Aftermath…</source>
        <translation>Posbatalla…</translation>
    </message>
    <message>
        <source>Puts this warband in the open scenario, in place of that side&apos;s.</source>
        <translation>Pone esta banda en el escenario abierto, en lugar de la de ese bando.</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Crónica</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>New Campaign</source>
        <translation>Nueva campaña</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>The campaign could not be made.</source>
        <translation>No se ha podido crear la campaña.</translation>
    </message>
    <message>
        <source>Open a Campaign</source>
        <translation>Abrir una campaña</translation>
    </message>
    <message>
        <source>The campaign could not be opened. Its file was left as it is.</source>
        <translation>No se ha podido abrir la campaña. Su archivo queda como estaba.</translation>
    </message>
    <message>
        <source>The change was not entered.</source>
        <translation>No se ha anotado el cambio.</translation>
    </message>
    <message>
        <source>Open this battle&apos;s campaign first. The battle is kept.</source>
        <translation>Abre primero la campaña de esta batalla. La batalla se conserva.</translation>
    </message>
    <message>
        <source>Add a warband</source>
        <translation>Añadir una banda</translation>
    </message>
    <message>
        <source>Plan a battle</source>
        <translation>Planear una batalla</translation>
    </message>
    <message>
        <source>Call off a battle</source>
        <translation>Anular una batalla</translation>
    </message>
    <message>
        <source>Rename the campaign</source>
        <translation>Renombrar la campaña</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Take back “%1”?</source>
        <translation>¿Deshacer «%1»?</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Nothing was taken back.</source>
        <translation>No se ha deshecho nada.</translation>
    </message>
    <message>
        <source>Export the Campaign Sheet</source>
        <translation>Exportar la hoja de campaña</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se ha exportado nada.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se ha exportado %1</translation>
    </message>
    <message>
        <source>Play…</source>
        <translation>Jugar…</translation>
    </message>
    <message>
        <source>Plays the planned battle with the referee. Fyrd can take the side of an absent player, or both.</source>
        <translation>Juega con árbitro la batalla prevista. Fyrd puede llevar el bando de un jugador ausente, o los dos.</translation>
    </message>
    <message>
        <source>An aftermath is entered in a campaign, and none is open.</source>
        <translation>La posbatalla se anota en una campaña, y no hay ninguna abierta.</translation>
    </message>
    <message>
        <source>&amp;New Campaign…</source>
        <translation>&amp;Nueva campaña…</translation>
    </message>
    <message>
        <source>&amp;Open One…</source>
        <translation>&amp;Abrir una…</translation>
    </message>
    <message>
        <source>Laying out the table…</source>
        <translation>Preparando la mesa…</translation>
    </message>
    <message>
        <source>The battle could not be begun.</source>
        <translation>No se pudo empezar la batalla.</translation>
    </message>
    <message>
        <source>New Campaign…</source>
        <translation>Nueva campaña…</translation>
    </message>
    <message>
        <source>Take Back…</source>
        <translation>Deshacer…</translation>
    </message>
    <message>
        <source>Campaign Sheet…</source>
        <translation>Hoja de campaña…</translation>
    </message>
    <message>
        <source>Call Off</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Add a Warband…</source>
        <translation>Añadir una banda…</translation>
    </message>
    <message>
        <source>Field as Attacker</source>
        <translation>Usar como atacante</translation>
    </message>
    <message>
        <source>Field as Defender</source>
        <translation>Usar como defensor</translation>
    </message>
</context>
<context>
    <name>fyrd::CaptivesPage</name>
    <message>
        <source>Captives</source>
        <translation>Cautivos</translation>
    </message>
    <message>
        <source>The players agree on a ransom. Without a deal, the captor may hold the hero or kill him.</source>
        <translation>Los jugadores acuerdan un rescate. Si no hay trato, el captor puede retener al héroe o matarlo.</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>Ransomed</source>
        <translation>Rescatado</translation>
    </message>
    <message>
        <source>Put to death</source>
        <translation>Ejecutado</translation>
    </message>
    <message>
        <source>Ransom for %1</source>
        <translation>Rescate por %1</translation>
    </message>
    <message>
        <source>%1, held by %2. %3 has %4.</source>
        <translation>%1, en poder de %2. Tesorería de %3: %4.</translation>
    </message>
    <message>
        <source>%1 asks %2.</source>
        <translation>%1 pide %2.</translation>
    </message>
    <message>
        <source>%1 offers %2.</source>
        <translation>%1 ofrece %2.</translation>
    </message>
</context>
<context>
    <name>fyrd::ChangeDialog</name>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
</context>
<context>
    <name>fyrd::ChecksPanel</name>
    <message>
        <source>The scenario breaks no rules.</source>
        <translation>El escenario no incumple ninguna regla.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Incidencias</translation>
    </message>
    <message>
        <source>Untick a rule to waive it. Waivers are saved and printed.</source>
        <translation>Desmarca una regla para omitirla. Las omisiones se guardan y se imprimen.</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Checks: %1</source>
        <translation>Comprobaciones: %1</translation>
    </message>
    <message>
        <source>Enforce</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Waive a rule</source>
        <translation>Omitir una regla</translation>
    </message>
    <message>
        <source>Enforce a rule</source>
        <translation>Aplicar una regla</translation>
    </message>
    <message>
        <source>In Force</source>
        <translation>Vigentes</translation>
    </message>
</context>
<context>
    <name>fyrd::CodeEditor</name>
    <message>
        <source>Dice program</source>
        <translation>Programa de dados</translation>
    </message>
</context>
<context>
    <name>fyrd::CommandTool</name>
    <message>
        <source>Click where it is to go.</source>
        <translation>Haz clic adonde debe ir.</translation>
    </message>
    <message>
        <source>Click the way that it is to face. The number keys set its front.</source>
        <translation>Haz clic hacia donde debe mirar. Las teclas numéricas fijan su frente.</translation>
    </message>
    <message>
        <source>Click the enemy.</source>
        <translation>Haz clic en el enemigo.</translation>
    </message>
    <message>
        <source>Click the enemy. Click a friend first to leave it out of the shot.</source>
        <translation>Haz clic en el enemigo. Antes, haz clic en una unidad amiga para excluirla del disparo.</translation>
    </message>
    <message>
        <source>Click where it is to go. Click an enemy first, unless it is to shoot at the nearest.</source>
        <translation>Haz clic adonde debe ir. Antes, haz clic en un enemigo, salvo que dispare al más cercano.</translation>
    </message>
</context>
<context>
    <name>fyrd::CompareView</name>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Pinned results</source>
        <translation>Resultados fijados</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Pin a result, then change the form. Double-click a pinned one to go back to it.</source>
        <translation>Fija un resultado y cambia el formulario. Haz doble clic en uno fijado para volver a él.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>En paralelo</translation>
    </message>
    <message>
        <source>As the form is now</source>
        <translation>Formulario actual</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>Fijado %1</translation>
    </message>
</context>
<context>
    <name>fyrd::ContentsTree</name>
    <message>
        <source>Bookmarks</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>With your notes</source>
        <translation>Con notas tuyas</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
</context>
<context>
    <name>fyrd::CountingView</name>
    <message>
        <source>End the Battle</source>
        <translation>Terminar la batalla</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Campo de batalla</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Alcances</translation>
    </message>
    <message>
        <source>Show the whole battlefield</source>
        <translation>Mostrar todo el campo de batalla</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Show the Secrets</source>
        <translation>Mostrar los secretos</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combatir</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Brings in something that the scenario didn&apos;t have.</source>
        <translation>Trae algo que el escenario no tenía.</translation>
    </message>
    <message>
        <source>A &amp;Blind</source>
        <translation>Un &amp;señuelo</translation>
    </message>
    <message>
        <source>Place a blind</source>
        <translation>Colocar un señuelo</translation>
    </message>
    <message>
        <source>A &amp;Unit…</source>
        <translation>Una &amp;unidad…</translation>
    </message>
    <message>
        <source>See the Report</source>
        <translation>Ver el informe</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
</context>
<context>
    <name>fyrd::DebriefPanel</name>
    <message>
        <source>In points of winning chance</source>
        <translation>En puntos de probabilidad de ganar</translation>
    </message>
    <message>
        <source>Luck in its own goes</source>
        <translation>Suerte en sus jugadas</translation>
    </message>
    <message>
        <source>Lost by its orders</source>
        <translation>Perdido por sus órdenes</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>The turning point</source>
        <translation>El momento decisivo</translation>
    </message>
    <message>
        <source>The costliest orders of %1</source>
        <translation>Las órdenes más costosas de %1</translation>
    </message>
    <message>
        <source>Fyrd knows nothing clearly better than any of them.</source>
        <translation>Fyrd no conoce nada claramente mejor que ninguna de ellas.</translation>
    </message>
    <message>
        <source>Winning chance</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>Judging the orders</source>
        <translation>Valorando las órdenes</translation>
    </message>
    <message>
        <source>Judging the orders: %p%</source>
        <translation>Valorando las órdenes: %p %</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Work Out the Debrief</source>
        <translation>Calcular el análisis</translation>
    </message>
</context>
<context>
    <name>fyrd::DicePage</name>
    <message>
        <source>Aids and tables</source>
        <translation>Ayudas y tablas</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same rolls.</source>
        <translation>La misma semilla da las mismas tiradas.</translation>
    </message>
    <message>
        <source>Save the Log</source>
        <translation>Guardar el registro</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Texto sin formato (*.txt)</translation>
    </message>
    <message>
        <source>The log could not be saved.</source>
        <translation>No se ha podido guardar el registro.</translation>
    </message>
    <message>
        <source>What you roll is logged here, until you clear it.</source>
        <translation>Lo que tires se anota aquí, hasta que lo borres.</translation>
    </message>
    <message>
        <source>This will be forgotten when Fyrd closes. %1</source>
        <translation>Esto se olvidará al cerrar Fyrd. %1</translation>
    </message>
    <message>
        <source>Save the Log…</source>
        <translation>Guardar el registro…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>fyrd::Document</name>
    <message>
        <source>Saved, the scenario would be larger than the limit of %1 MB.</source>
        <translation>Al guardarlo, el escenario superaría el límite de %1 MB.</translation>
    </message>
</context>
<context>
    <name>fyrd::DrawTool</name>
    <message>
        <source>Click round the outline, then on its first node. Backspace takes a click back; Enter finishes.</source>
        <translation>Haz clic a lo largo del contorno y después en su primer nodo. Retroceso deshace un clic; Intro termina.</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Dibujar %1</translation>
    </message>
    <message>
        <source>%1: click at each bend. Backspace takes a click back; Enter, or a click on the edge, finishes.</source>
        <translation>%1: haz clic en cada curva. Retroceso anula un clic; Intro, o un clic en el borde, termina.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
</context>
<context>
    <name>fyrd::EditActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Return to the Tra&amp;y</source>
        <translation>De&amp;volver a la bandeja</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Bloquear</translation>
    </message>
    <message>
        <source>U&amp;nlock</source>
        <translation>Desblo&amp;quear</translation>
    </message>
    <message>
        <source>Turn Le&amp;ft</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Turn R&amp;ight</source>
        <translation>&amp;Girar a la derecha</translation>
    </message>
    <message>
        <source>&amp;Mirror East to West</source>
        <translation>Re&amp;flejar de este a oeste</translation>
    </message>
    <message>
        <source>Mirror North to &amp;South</source>
        <translation>Reflejar de &amp;norte a sur</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>Traer al frente</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>Enviar al fondo</translation>
    </message>
    <message>
        <source>It is locked. Unlock it first.</source>
        <translation>El objeto está bloqueado. Desbloquéalo primero.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>The clipboard holds nothing from a board of this game.</source>
        <translation>El portapapeles no contiene nada de un tablero de este juego.</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>A&amp;grupar</translation>
    </message>
    <message>
        <source>Ung&amp;roup</source>
        <translation>Desag&amp;rupar</translation>
    </message>
    <message>
        <source>Align &amp;West Sides</source>
        <translation>Alinear los lados &amp;oeste</translation>
    </message>
    <message>
        <source>Align in a &amp;Column</source>
        <translation>Alinear en &amp;columna</translation>
    </message>
    <message>
        <source>Align &amp;East Sides</source>
        <translation>Alinear los lados &amp;este</translation>
    </message>
    <message>
        <source>Align &amp;North Sides</source>
        <translation>Alinear los lados &amp;norte</translation>
    </message>
    <message>
        <source>Align in a &amp;Row</source>
        <translation>Alinear en &amp;fila</translation>
    </message>
    <message>
        <source>Align &amp;South Sides</source>
        <translation>Alinear los lados &amp;sur</translation>
    </message>
    <message>
        <source>Space Evenly, West &amp;to East</source>
        <translation>Repartir de oes&amp;te a este</translation>
    </message>
    <message>
        <source>Space Evenly, North t&amp;o South</source>
        <translation>&amp;Repartir de norte a sur</translation>
    </message>
    <message>
        <source>Align and Distri&amp;bute</source>
        <translation>Alinear y distri&amp;buir</translation>
    </message>
</context>
<context>
    <name>fyrd::EditorView</name>
    <message>
        <source>Nudge</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
</context>
<context>
    <name>fyrd::EntryForm</name>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
</context>
<context>
    <name>fyrd::EvenDialog</name>
    <message>
        <source>Trying small changes…</source>
        <translation>Probando cambios pequeños…</translation>
    </message>
    <message>
        <source>Make It Even</source>
        <translation>Equilibrar</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>It can&apos;t be made even: %1</source>
        <translation>No se puede equilibrar: %1</translation>
    </message>
    <message>
        <source>As it is: %1</source>
        <translation>Tal como está: %1</translation>
    </message>
    <message>
        <source>Take This</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Make it even</source>
        <translation>Equilibrar</translation>
    </message>
    <message>
        <source>Each bar is from new battles between steady commanders.</source>
        <translation>Cada barra sale de batallas nuevas entre comandantes sensatos.</translation>
    </message>
    <message>
        <source>Asking cunning commanders…</source>
        <translation>Consultando a comandantes astutos…</translation>
    </message>
</context>
<context>
    <name>fyrd::ExportDialog</name>
    <message>
        <source>Its roster, with the rules of its talents and heroes.</source>
        <translation>Su lista, con las reglas de sus talentos y héroes.</translation>
    </message>
    <message>
        <source>Booklet</source>
        <translation>Cuadernillo</translation>
    </message>
    <message>
        <source>The story, the set-up sheet, the rosters, the odds and the rules for this table.</source>
        <translation>La historia, la hoja de preparación, las listas, las probabilidades y las reglas de esta mesa.</translation>
    </message>
    <message>
        <source>Set-up sheet</source>
        <translation>Hoja de preparación</translation>
    </message>
    <message>
        <source>One page from which to set the table with a tape measure.</source>
        <translation>Una página con la que montar la mesa con una cinta métrica.</translation>
    </message>
    <message>
        <source>Mat</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>The whole table at full size, on sheets to glue together.</source>
        <translation>Toda la mesa a tamaño real, en hojas para pegar.</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>Terrain, units, tokens and rulers at full size, to cut out.</source>
        <translation>Terreno, unidades, fichas y reglas de medir a tamaño real, para recortar.</translation>
    </message>
    <message>
        <source>Map as a picture</source>
        <translation>Mapa como imagen</translation>
    </message>
    <message>
        <source>The map alone, as PNG or SVG.</source>
        <translation>Solo el mapa, en PNG o SVG.</translation>
    </message>
    <message>
        <source>The attacker&apos;s warband</source>
        <translation>La banda del atacante</translation>
    </message>
    <message>
        <source>The defender&apos;s warband</source>
        <translation>La banda del defensor</translation>
    </message>
    <message>
        <source>Quick reference</source>
        <translation>Referencia rápida</translation>
    </message>
    <message>
        <source>The main rules, a few lines each, of the game that the Rules panel shows.</source>
        <translation>Las reglas principales, en pocas líneas, del juego que muestra el panel Reglas.</translation>
    </message>
    <message>
        <source>Chosen articles</source>
        <translation>Artículos elegidos</translation>
    </message>
    <message>
        <source>Save &amp;ink</source>
        <translation>Ahorrar &amp;tinta</translation>
    </message>
    <message>
        <source>Export or Print</source>
        <translation>Exportar o imprimir</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Qué imprimir</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>The umpire: everything</source>
        <translation>El árbitro: todo</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>El atacante</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>El defensor</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Para</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>P&amp;apel</translation>
    </message>
    <message>
        <source>Articles</source>
        <translation>Artículos</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Dibujando las páginas…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se ha exportado nada.</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Bare map</source>
        <translation>Mapa desnudo</translation>
    </message>
    <message>
        <source>The terrain alone as a PNG, from edge to edge, for a virtual tabletop or a printer of mats.</source>
        <translation>Solo el terreno, en PNG y de borde a borde, para una mesa virtual o para imprimir un tapete.</translation>
    </message>
    <message>
        <source>Both players: no secrets</source>
        <translation>Ambos jugadores: sin secretos</translation>
    </message>
    <message>
        <source>Every copy in one go</source>
        <translation>Todas las copias de una vez</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Pixels to the centimetre</source>
        <translation>Píxeles por centímetro</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>Pi&amp;xels a cm</source>
        <translation>Pí&amp;xeles por cm</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>The story and the terms</source>
        <translation>La historia y las condiciones</translation>
    </message>
    <message>
        <source>The set-up sheet</source>
        <translation>La hoja de preparación</translation>
    </message>
    <message>
        <source>The rosters</source>
        <translation>Las listas</translation>
    </message>
    <message>
        <source>The turn track</source>
        <translation>El marcador de turnos</translation>
    </message>
    <message>
        <source>The odds</source>
        <translation>Las probabilidades</translation>
    </message>
    <message>
        <source>Rules for this table</source>
        <translation>Reglas para esta mesa</translation>
    </message>
    <message>
        <source>The game in brief</source>
        <translation>El juego en breve</translation>
    </message>
    <message>
        <source>Copies of that name exist already. Replace them?</source>
        <translation>Ya existen copias con ese nombre. ¿Sustituirlas?</translation>
    </message>
    <message>
        <source>Tell the &amp;umpire whether it is fair</source>
        <translation>Decir al ár&amp;bitro si es justo</translation>
    </message>
    <message>
        <source>Playing the scenario…</source>
        <translation>Jugando el escenario…</translation>
    </message>
    <message>
        <source>The scenario can&apos;t be played.</source>
        <translation>No se puede jugar el escenario.</translation>
    </message>
    <message>
        <source>Booklet for phones</source>
        <translation>Cuadernillo para móviles</translation>
    </message>
    <message>
        <source>One HTML file to send to the players. It has the story, a map to pinch, casualty boxes to tap, the odds at any strength, and all the rules with a search. It works offline.</source>
        <translation>Un solo archivo HTML para enviar a los jugadores. Lleva la historia, un mapa que se amplía con los dedos, casillas de bajas, las probabilidades con cualquier número de efectivos y todas las reglas con un buscador. Funciona sin conexión.</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Every article and roll table of the game that the Rules panel shows, with contents.</source>
        <translation>Todos los artículos y tablas del juego que muestra el panel de reglas, con índice.</translation>
    </message>
    <message>
        <source>Rulebook for phones</source>
        <translation>Reglamento para móviles</translation>
    </message>
    <message>
        <source>One HTML file with every article of the game that the Rules panel shows, a search, and tables to roll on. It works offline.</source>
        <translation>Un solo archivo HTML con todos los artículos del juego que muestra el panel de reglas, un buscador y tablas en las que tirar. Funciona sin conexión.</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>Creando la página…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>Working out the odds: %1%</source>
        <translation>Calculando las probabilidades: %1 %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>fyrd::FairnessMap</name>
    <message>
        <source>What the map shows</source>
        <translation>Qué muestra el mapa</translation>
    </message>
    <message>
        <source>Where each side goes</source>
        <translation>Por dónde va cada bando</translation>
    </message>
    <message>
        <source>Where the attacker goes</source>
        <translation>Por dónde va el atacante</translation>
    </message>
    <message>
        <source>Where the defender goes</source>
        <translation>Por dónde va el defensor</translation>
    </message>
    <message>
        <source>Where men fall</source>
        <translation>Dónde caen los hombres</translation>
    </message>
    <message>
        <source>A typical win for the attacker</source>
        <translation>Una victoria típica del atacante</translation>
    </message>
    <message>
        <source>A typical win for the defender</source>
        <translation>Una victoria típica del defensor</translation>
    </message>
    <message>
        <source>The stronger the colour, the more often.</source>
        <translation>Cuanto más intenso el color, más a menudo.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>That side has won no battle.</source>
        <translation>Ese bando no ha ganado ninguna batalla.</translation>
    </message>
    <message>
        <source>%1, on turn %2.</source>
        <translation>%1, en el turno %2.</translation>
    </message>
</context>
<context>
    <name>fyrd::FairnessMeter</name>
    <message>
        <source>Fairness meter</source>
        <translation>Medidor de equilibrio</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>See Why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>Not ready to play</source>
        <translation>Aún no se puede jugar</translation>
    </message>
</context>
<context>
    <name>fyrd::FairnessPage</name>
    <message>
        <source>Make It &amp;Even…</source>
        <translation>E&amp;quilibrar…</translation>
    </message>
    <message>
        <source>&amp;Pin This Result</source>
        <translation>Fi&amp;jar este resultado</translation>
    </message>
    <message>
        <source>Keeps this result, to compare with the scenario after you have edited it.</source>
        <translation>Guarda este resultado para compararlo con el escenario cuando lo hayas editado.</translation>
    </message>
    <message>
        <source>Headline</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Pinned result</source>
        <translation>Resultado fijado</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>What this is</source>
        <translation>Qué es esto</translation>
    </message>
    <message>
        <source>The attacker&apos;s commander</source>
        <translation>Comandante del atacante</translation>
    </message>
    <message>
        <source>The defender&apos;s commander</source>
        <translation>Comandante del defensor</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>This can&apos;t be played: %1</source>
        <translation>Esto no se puede jugar: %1</translation>
    </message>
    <message>
        <source>Pinned, on the same seeds: %1</source>
        <translation>Fijado, con las mismas semillas: %1</translation>
    </message>
    <message>
        <source>Second opinions</source>
        <translation>Segundas opiniones</translation>
    </message>
    <message>
        <source>Seeking second opinions</source>
        <translation>Buscando segundas opiniones</translation>
    </message>
</context>
<context>
    <name>fyrd::FallenPage</name>
    <message>
        <source>%1 × %2 (%3)</source>
        <translation>%1 × %2 (%3)</translation>
    </message>
    <message>
        <source>Survivors: %1</source>
        <translation>Supervivientes: %1</translation>
    </message>
    <message>
        <source>%1, re-rolled</source>
        <translation>%1, repetición</translation>
    </message>
    <message>
        <source>Survivors and booty</source>
        <translation>Supervivientes y botín</translation>
    </message>
    <message>
        <source>Each destroyed unit rolls a die, and so does each of its heroes. Enter your own dice, or let Fyrd roll.</source>
        <translation>Se tira un dado por cada unidad destruida y otro por cada uno de sus héroes. Anota tus propios dados o deja que tire Fyrd.</translation>
    </message>
    <message>
        <source>&amp;Roll the Rest</source>
        <translation>&amp;Tirar el resto</translation>
    </message>
</context>
<context>
    <name>fyrd::FiguresPanel</name>
    <message>
        <source>On the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Why Fyrd gave its order: %1</source>
        <translation>Por qué dio Fyrd su orden: %1</translation>
    </message>
</context>
<context>
    <name>fyrd::FileCommands</name>
    <message>
        <source>Fyrd scenario (*.fyrd)</source>
        <translation>Escenario de Fyrd (*.fyrd)</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Ha fallado el guardado automático. %1</translation>
    </message>
    <message>
        <source>The file is no longer on the disk. Save to keep the scenario.</source>
        <translation>El archivo ya no está en el disco. Guarda para conservar el escenario.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>Generate a table</source>
        <translation>Generar una mesa</translation>
    </message>
    <message>
        <source>Generated from seed %1. Undo brings back what you had.</source>
        <translation>Generada con la semilla %1. Deshacer recupera lo que tenías.</translation>
    </message>
    <message>
        <source>Open a Scenario</source>
        <translation>Abrir un escenario</translation>
    </message>
    <message>
        <source>The scenario could not be opened.</source>
        <translation>No se ha podido abrir el escenario.</translation>
    </message>
    <message>
        <source>Save the Scenario</source>
        <translation>Guardar el escenario</translation>
    </message>
    <message>
        <source>The scenario was not saved. Your changes are still here.</source>
        <translation>El escenario no se ha guardado. Tus cambios siguen aquí.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>Fyrd stopped before “%1” was saved.</source>
        <translation>Fyrd se cerró antes de guardar «%1».</translation>
    </message>
    <message>
        <source>Something else has changed %1.</source>
        <translation>Otro programa ha modificado %1.</translation>
    </message>
    <message>
        <source>Reloading it drops your unsaved changes.</source>
        <translation>Si lo recargas, perderás los cambios sin guardar.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Conservar el mío</translation>
    </message>
    <message>
        <source>The scenario could not be reloaded.</source>
        <translation>No se ha podido recargar el escenario.</translation>
    </message>
    <message>
        <source>Fyrd stopped before some work was saved, and its copy can&apos;t be opened.</source>
        <translation>Fyrd se cerró antes de guardar un trabajo, y su copia no se puede abrir.</translation>
    </message>
    <message>
        <source>Mend the copy, or bring back the house rules that it needs, and start Fyrd again.</source>
        <translation>Repara la copia, o recupera las reglas de la casa que necesita, y vuelve a iniciar Fyrd.</translation>
    </message>
    <message>
        <source>%1 has changed since, so they will open as a separate scenario.</source>
        <translation>%1 ha cambiado desde entonces, así que se abrirán como un escenario aparte.</translation>
    </message>
    <message>
        <source>Generated from seed %1, as a new scenario. %2 is as you saved it.</source>
        <translation>Generada con la semilla %1, como escenario nuevo. %2 sigue como lo guardaste.</translation>
    </message>
</context>
<context>
    <name>fyrd::FindingsTabs</name>
    <message>
        <source>Endings</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>How good a game it is</source>
        <translation>Qué tal es la partida</translation>
    </message>
    <message>
        <source>Suspense</source>
        <translation>Emoción</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Match-ups</source>
        <translation>Emparejamientos</translation>
    </message>
</context>
<context>
    <name>fyrd::FinishedList</name>
    <message>
        <source>Finished battles</source>
        <translation>Batallas terminadas</translation>
    </message>
    <message>
        <source>It can&apos;t be read.</source>
        <translation>No se puede leer.</translation>
    </message>
</context>
<context>
    <name>fyrd::Form</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>fyrd::GalleryDialog</name>
    <message>
        <source>Scenario Gallery</source>
        <translation>Galería de escenarios</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
</context>
<context>
    <name>fyrd::GoalsPage</name>
    <message>
        <source>Anything else, in prose. It is printed, but Fyrd can&apos;t play it.</source>
        <translation>Cualquier otra cosa, en prosa. Se imprime, pero Fyrd no puede jugarla.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Reserves</source>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Reglas especiales</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Tal como se imprime</translation>
    </message>
</context>
<context>
    <name>fyrd::GuidePanel</name>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Choose the objective</source>
        <translation>Elegir el objetivo</translation>
    </message>
    <message>
        <source>Select one piece that the attacker has not swapped or removed.</source>
        <translation>Selecciona una pieza que el atacante no haya intercambiado ni retirado.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Build the Warband</source>
        <translation>Crear la banda</translation>
    </message>
    <message>
        <source>Swap the Two Selected</source>
        <translation>Intercambiar las dos elegidas</translation>
    </message>
    <message>
        <source>Remove the Selected</source>
        <translation>Retirar la elegida</translation>
    </message>
    <message>
        <source>Leave as Placed</source>
        <translation>Dejar como está</translation>
    </message>
    <message>
        <source>Make It the Objective</source>
        <translation>Marcar como objetivo</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>Paso siguiente</translation>
    </message>
</context>
<context>
    <name>fyrd::Header</name>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
</context>
<context>
    <name>fyrd::HitList</name>
    <message>
        <source>Search results</source>
        <translation>Resultados de la búsqueda</translation>
    </message>
</context>
<context>
    <name>fyrd::HouseRulesDialog</name>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Nuevo juego…</translation>
    </message>
    <message>
        <source>This file must be mended in a text editor first. %1</source>
        <translation>Antes hay que arreglar este archivo en un editor de texto. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s) pasted.</source>
        <translation>
            <numerusform>Se pegó %n tropa.</numerusform>
            <numerusform>Se pegaron %n tropas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Something else has changed these files, and they have been read again.</source>
        <translation>Algo ha cambiado estos archivos desde fuera, y se han leído de nuevo.</translation>
    </message>
    <message>
        <source>Something else has changed what you are editing: %1.</source>
        <translation>Algo ha cambiado desde fuera lo que estás editando: %1.</translation>
    </message>
    <message>
        <source>&amp;Overwrite It</source>
        <translation>&amp;Sobrescribirlo</translation>
    </message>
    <message>
        <source>&amp;Drop My Changes to It</source>
        <translation>&amp;Descartar mis cambios</translation>
    </message>
    <message>
        <source>The house rules were not saved.</source>
        <translation>No se guardaron las reglas de la casa.</translation>
    </message>
    <message>
        <source>Saved. It comes into play when you close this.</source>
        <translation>Guardado. Entra en juego al cerrar esta ventana.</translation>
    </message>
    <message>
        <source>Save the changes to these house rules?</source>
        <translation>¿Guardar los cambios de estas reglas de la casa?</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Ha fallado el guardado automático. %1</translation>
    </message>
    <message>
        <source>No roll can be added yet.</source>
        <translation>Aún no se puede añadir ninguna tirada.</translation>
    </message>
</context>
<context>
    <name>fyrd::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Into the game</source>
        <translation>En el juego</translation>
    </message>
    <message>
        <source>Choose a game to add to or update, or type the name of a new one.</source>
        <translation>Elige un juego que ampliar o actualizar, o escribe el nombre de uno nuevo.</translation>
    </message>
    <message>
        <source>Choose the column that holds the troops&apos; names.</source>
        <translation>Elige la columna con los nombres de las tropas.</translation>
    </message>
    <message numerus="yes">
        <source>the warband “%1”, of %n unit(s)</source>
        <translation>
            <numerusform>la banda «%1», de %n unidad</numerusform>
            <numerusform>la banda «%1», de %n unidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s)</source>
        <translation>
            <numerusform>%n tropa</numerusform>
            <numerusform>%n tropas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>%n regla</numerusform>
            <numerusform>%n reglas</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no troops or rules to import.</source>
        <translation>No hay tropas ni reglas que importar.</translation>
    </message>
    <message>
        <source>Found: %1.</source>
        <translation>Encontrado: %1.</translation>
    </message>
</context>
<context>
    <name>fyrd::InputForm</name>
    <message>
        <source>such as 6, 9</source>
        <translation>p. ej., 6, 9</translation>
    </message>
    <message>
        <source>%1: profile</source>
        <translation>%1: perfil</translation>
    </message>
</context>
<context>
    <name>fyrd::ItemsPanel</name>
    <message>
        <source>Items</source>
        <translation>Objetos</translation>
    </message>
</context>
<context>
    <name>fyrd::LayersMenu</name>
    <message>
        <source>Hide Labels</source>
        <translation>Ocultar los rótulos</translation>
    </message>
    <message>
        <source>Lock Labels</source>
        <translation>Bloquear los rótulos</translation>
    </message>
    <message>
        <source>Hide Markers</source>
        <translation>Ocultar los marcadores</translation>
    </message>
    <message>
        <source>Lock Markers</source>
        <translation>Bloquear los marcadores</translation>
    </message>
    <message>
        <source>Hide Units</source>
        <translation>Ocultar las unidades</translation>
    </message>
    <message>
        <source>Lock Units</source>
        <translation>Bloquear las unidades</translation>
    </message>
    <message>
        <source>Hide Zones</source>
        <translation>Ocultar las zonas</translation>
    </message>
    <message>
        <source>Lock Zones</source>
        <translation>Bloquear las zonas</translation>
    </message>
    <message>
        <source>Hide Terrain</source>
        <translation>Ocultar el terreno</translation>
    </message>
    <message>
        <source>Lock Terrain</source>
        <translation>Bloquear el terreno</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>Ca&amp;pas</translation>
    </message>
    <message>
        <source>&amp;Layers: some are hidden or locked</source>
        <translation>Ca&amp;pas: hay algunas ocultas o bloqueadas</translation>
    </message>
</context>
<context>
    <name>fyrd::ListPage</name>
    <message>
        <source>Name of a new one</source>
        <translation>Nombre del nuevo</translation>
    </message>
    <message>
        <source>Add It</source>
        <translation>Añadirlo</translation>
    </message>
    <message>
        <source>Only your own are listed. To replace one of Fyrd&apos;s, give yours its English name.</source>
        <translation>Solo aparecen los tuyos. Para sustituir uno de Fyrd, dale al tuyo su nombre en inglés.</translation>
    </message>
    <message>
        <source>Or copy rows of a spreadsheet, with headings such as these: %1.</source>
        <translation>O copia filas de una hoja de cálculo, con encabezados como estos: %1.</translation>
    </message>
    <message>
        <source>Paste Troops</source>
        <translation>Pegar tropas</translation>
    </message>
    <message>
        <source>Build a Roll…</source>
        <translation>Crear una tirada…</translation>
    </message>
    <message>
        <source>Describe an attack or a test in a few sentences, and Fyrd writes its dice program.</source>
        <translation>Describe un ataque o un chequeo en unas frases, y Fyrd escribirá su programa de dados.</translation>
    </message>
    <message>
        <source>Add some troops, and Fyrd can then write the dice programs for you.</source>
        <translation>Añade tropas, y Fyrd podrá escribir por ti los programas de dados.</translation>
    </message>
    <message>
        <source>Or write a program of your own.</source>
        <translation>O escribe tu propio programa.</translation>
    </message>
</context>
<context>
    <name>fyrd::LiveBattle</name>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirada</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>End the Battle</source>
        <translation>Terminar la batalla</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Roll for Me</source>
        <translation>Tira por mí</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Movimiento</translation>
    </message>
</context>
<context>
    <name>fyrd::LossesPage</name>
    <message>
        <source>Men left</source>
        <translation>Hombres restantes</translation>
    </message>
    <message>
        <source>How many of each unit were still alive at the end, on the table or fled? A unit with none was destroyed.</source>
        <translation>¿Cuántos hombres de cada unidad seguían vivos al final, en la mesa o huidos? Si no queda ninguno, la unidad ha sido destruida.</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> de %1</translation>
    </message>
</context>
<context>
    <name>fyrd::MainWindow</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se ha exportado %1</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>&amp;Generate a Table</source>
        <translation>&amp;Generar una mesa</translation>
    </message>
    <message>
        <source>Scenario Ga&amp;llery…</source>
        <translation>Ga&amp;lería de escenarios…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>G&amp;uardar</translation>
    </message>
    <message>
        <source>Export or &amp;Print…</source>
        <translation>Exportar o im&amp;primir…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>Set-up &amp;Guide</source>
        <translation>&amp;Guía de preparación</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>C&amp;olores</translation>
    </message>
    <message>
        <source>As the &amp;Desktop</source>
        <translation>Como el &amp;escritorio</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claros</translation>
    </message>
    <message>
        <source>Da&amp;rk</source>
        <translation>&amp;Oscuros</translation>
    </message>
    <message>
        <source>&amp;Search the Rules</source>
        <translation>&amp;Buscar reglas</translation>
    </message>
    <message>
        <source>&amp;Look-up Window</source>
        <translation>&amp;Ventana de consulta</translation>
    </message>
    <message>
        <source>Rules &amp;Panel</source>
        <translation>&amp;Panel de reglas</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>&amp;Rule for the Selection</source>
        <translation>&amp;Regla de la selección</translation>
    </message>
    <message>
        <source>Print the &amp;Quick Reference…</source>
        <translation>&amp;Imprimir la referencia rápida…</translation>
    </message>
    <message>
        <source>Print &amp;Articles…</source>
        <translation>Imprimir &amp;artículos…</translation>
    </message>
    <message>
        <source>&amp;House Rules Folder…</source>
        <translation>&amp;Carpeta de reglas de la casa…</translation>
    </message>
    <message>
        <source>Reload H&amp;ouse Rules</source>
        <translation>R&amp;ecargar las reglas de la casa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Fyrd</source>
        <translation>&amp;Acerca de Fyrd</translation>
    </message>
    <message>
        <source>Fyrd %1: rules, tables, odds and print for tabletop wargames.</source>
        <translation>Fyrd %1: reglas, mesas, probabilidades e impresión para wargames de miniaturas.</translation>
    </message>
    <message>
        <source>About Fyrd</source>
        <translation>Acerca de Fyrd</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>New &amp;Campaign…</source>
        <translation>Nu&amp;eva campaña…</translation>
    </message>
    <message>
        <source>Open a Ca&amp;mpaign…</source>
        <translation>Abrir una ca&amp;mpaña…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>This language is model-translated, and has not been checked by a native speaker.</source>
        <translation>Esta traducción es obra de un modelo de IA y no la ha revisado ningún hablante nativo.</translation>
    </message>
    <message>
        <source>The warband was not fielded.</source>
        <translation>No se ha puesto la banda en el escenario.</translation>
    </message>
    <message>
        <source>The open scenario is for another game.</source>
        <translation>El escenario abierto es de otro juego.</translation>
    </message>
    <message>
        <source>Field a warband</source>
        <translation>Usar una banda</translation>
    </message>
    <message>
        <source>%1 is now in “%2”. Deploy it on the Board, or go straight to the Battle.</source>
        <translation>La banda %1 ya está en «%2». Despliégala en el Tablero o pasa directamente a la Batalla.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It uses Qt, QCustomPlot, Clipper and md4c.</source>
        <translation>Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior. Usa Qt, QCustomPlot, Clipper y md4c.</translation>
    </message>
    <message>
        <source>Fairness M&amp;eter</source>
        <translation>Medidor de e&amp;quilibrio</translation>
    </message>
    <message>
        <source>&amp;Edit House Rules and Games…</source>
        <translation>&amp;Editar reglas de la casa y juegos…</translation>
    </message>
    <message>
        <source>Rulebook for &amp;Phones…</source>
        <translation>Reglamento para &amp;móviles…</translation>
    </message>
    <message>
        <source>&amp;Use My Copy of the Scenario&apos;s Game…</source>
        <translation>&amp;Usar mi copia del juego del escenario…</translation>
    </message>
    <message>
        <source>The Club&apos;s Cup&amp;board…</source>
        <translation>El armario del clu&amp;b…</translation>
    </message>
    <message>
        <source>Screen for the Roo&amp;m</source>
        <translation>Pantalla para la sa&amp;la</translation>
    </message>
    <message>
        <source>Are the Pri&amp;ces Right?</source>
        <translation>¿Son justos los pre&amp;cios?</translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s) imported.</source>
        <translation>
            <numerusform>%n tropa importada.</numerusform>
            <numerusform>%n tropas importadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Buscar una orden…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Your First &amp;Scenario</source>
        <translation>Tu primer &amp;escenario</translation>
    </message>
    <message>
        <source>&amp;Welcome…</source>
        <translation>Bien&amp;venida…</translation>
    </message>
    <message>
        <source>The warband is lined up at its edge.</source>
        <translation>La banda está alineada en su borde.</translation>
    </message>
</context>
<context>
    <name>fyrd::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Fyrd&apos;s Manual</source>
        <translation>Manual de Fyrd</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>El manual solo está en inglés.</translation>
    </message>
</context>
<context>
    <name>fyrd::MarkdownView</name>
    <message>
        <source>The rest is too long to show here. It is all printed.</source>
        <translation>El resto es demasiado largo para mostrarlo aquí. Se imprime entero.</translation>
    </message>
</context>
<context>
    <name>fyrd::MatchUpView</name>
    <message>
        <source>Match-ups</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>Paridad</translation>
    </message>
    <message>
        <source>At equal size</source>
        <translation>A igual tamaño</translation>
    </message>
    <message>
        <source>At equal cost</source>
        <translation>A igual coste</translation>
    </message>
    <message>
        <source>The first side&apos;s number of models sets the size. At equal cost, the cheaper troop has that many.</source>
        <translation>El número de miniaturas del primer bando fija el tamaño. A igual coste, ese es el número de la tropa más barata.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Todas las filas</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Todas las columnas</translation>
    </message>
</context>
<context>
    <name>fyrd::MeasureBox</name>
    <message>
        <source>What to plot</source>
        <translation>Qué representar</translation>
    </message>
</context>
<context>
    <name>fyrd::NewScenarioDialog</name>
    <message>
        <source>&amp;Generate terrain and both warbands</source>
        <translation>&amp;Generar el terreno y las dos bandas</translation>
    </message>
    <message>
        <source>New Scenario</source>
        <translation>Nuevo escenario</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>G&amp;ame</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Usual board</source>
        <translation>&amp;Tablero habitual</translation>
    </message>
    <message>
        <source>Width, depth</source>
        <translation>Ancho, fondo</translation>
    </message>
    <message>
        <source>&amp;Budget a side</source>
        <translation>&amp;Presupuesto por bando</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Unidad de longitud</translation>
    </message>
    <message>
        <source>Make it &amp;even, by playing it</source>
        <translation>E&amp;quilibrarlo, jugándolo</translation>
    </message>
    <message>
        <source>Bring the &amp;warbands that I have open</source>
        <translation>Traer las ba&amp;ndas que tengo abiertas</translation>
    </message>
    <message>
        <source>Set-up or mission</source>
        <translation>Escenario o misión</translation>
    </message>
    <message>
        <source>Budget a side</source>
        <translation>Presupuesto por bando</translation>
    </message>
</context>
<context>
    <name>fyrd::Notebook</name>
    <message>
        <source>%1 can&apos;t be changed: %2</source>
        <translation>No se puede modificar %1: %2</translation>
    </message>
</context>
<context>
    <name>fyrd::OddsPage</name>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Procedimiento</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reacciones</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Match-ups</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Keep this result, to compare others with it.</source>
        <translation>Conserva este resultado para compararlo con otros.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Not allowed. %1</source>
        <translation>No se permite. %1</translation>
    </message>
    <message>
        <source>Who fights</source>
        <translation>Quién lucha</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Invertir bandos</translation>
    </message>
</context>
<context>
    <name>fyrd::OrdersPanel</name>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>The selected unit</source>
        <translation>La unidad elegida</translation>
    </message>
    <message>
        <source>Why not</source>
        <translation>Por qué no</translation>
    </message>
    <message>
        <source>Nothing can be overridden in the middle of an activation. Finish it, or undo it.</source>
        <translation>No se puede corregir nada en mitad de una activación. Termínala o deshazla.</translation>
    </message>
    <message>
        <source>Other Side&apos;s Go</source>
        <translation>Ceder la vez</translation>
    </message>
    <message>
        <source>Lose a model</source>
        <translation>Perder una miniatura</translation>
    </message>
    <message>
        <source>Regain a model</source>
        <translation>Recobrar una</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destruida</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Front: %1</source>
        <translation>Frente: %1</translation>
    </message>
    <message>
        <source>Lose %1</source>
        <translation>Perder %1</translation>
    </message>
    <message>
        <source>Regain %1</source>
        <translation>Recuperar %1</translation>
    </message>
</context>
<context>
    <name>fyrd::OutcomesView</name>
    <message>
        <source>Outcomes</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Bajas</translation>
    </message>
    <message>
        <source>Further losses</source>
        <translation>Otras bajas</translation>
    </message>
    <message>
        <source>Losses shown</source>
        <translation>Bajas mostradas</translation>
    </message>
    <message>
        <source>Exactly so many losses</source>
        <translation>Exactamente tantas bajas</translation>
    </message>
    <message>
        <source>At least so many losses</source>
        <translation>Al menos tantas bajas</translation>
    </message>
    <message>
        <source>At most so many losses</source>
        <translation>Como máximo tantas bajas</translation>
    </message>
</context>
<context>
    <name>fyrd::OutlineTree</name>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
</context>
<context>
    <name>fyrd::OverrideTool</name>
    <message>
        <source>Drag a unit or a token anywhere; with Shift, a unit turns. To bring on a reserve, choose it and click the ground.</source>
        <translation>Arrastra una unidad o una ficha adonde quieras; con Mayús, la unidad gira. Para traer una reserva, elígela y haz clic en el terreno.</translation>
    </message>
</context>
<context>
    <name>fyrd::PagePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>fyrd::PairingsView</name>
    <message>
        <source>Match-ups</source>
        <translation>Emparejamientos</translation>
    </message>
    <message>
        <source>Who acts, and how</source>
        <translation>Quién actúa, y cómo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>None of that side&apos;s units can do this.</source>
        <translation>Ninguna unidad de ese bando puede hacer esto.</translation>
    </message>
    <message>
        <source>Exact chances. Each row acts against each column: %1.</source>
        <translation>Probabilidades exactas. Cada fila actúa contra cada columna: %1.</translation>
    </message>
</context>
<context>
    <name>fyrd::PalettePanel</name>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>The piece could not be kept.</source>
        <translation>No se ha podido guardar la pieza.</translation>
    </message>
    <message>
        <source>Remove from the Palette</source>
        <translation>Quitar de la paleta</translation>
    </message>
    <message>
        <source>The piece could not be removed.</source>
        <translation>No se ha podido quitar la pieza.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marcas</translation>
    </message>
</context>
<context>
    <name>fyrd::PlanBadge</name>
    <message>
        <source>If it could, as they stand</source>
        <translation>Si pudiera, tal como están</translation>
    </message>
    <message>
        <source>No enemy could attack it there.</source>
        <translation>Ningún enemigo podría atacarla ahí.</translation>
    </message>
    <message>
        <source>Odds badge</source>
        <translation>Etiqueta de probabilidades</translation>
    </message>
</context>
<context>
    <name>fyrd::Plot</name>
    <message>
        <source>Copy the &amp;Picture</source>
        <translation>Copiar la &amp;imagen</translation>
    </message>
    <message>
        <source>Copy the &amp;Numbers</source>
        <translation>Copiar los &amp;números</translation>
    </message>
    <message>
        <source>&amp;Save the Picture…</source>
        <translation>&amp;Guardar la imagen…</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save the Numbers as &amp;CSV…</source>
        <translation>Guardar los números como &amp;CSV…</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>Valores separados por comas (*.csv)</translation>
    </message>
    <message>
        <source>Copy or save this plot</source>
        <translation>Copiar o guardar este gráfico</translation>
    </message>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 contra %2: %3</translation>
    </message>
    <message>
        <source>Save the Plot</source>
        <translation>Guardar el gráfico</translation>
    </message>
    <message>
        <source>The plot could not be saved.</source>
        <translation>No se ha podido guardar el gráfico.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>fyrd::PricesDialog</name>
    <message>
        <source>Prices</source>
        <translation>Precios</translation>
    </message>
    <message>
        <source>Are the Prices Right? – %1</source>
        <translation>¿Son justos los precios? – %1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Facción</translation>
    </message>
    <message>
        <source>All troops</source>
        <translation>Todas las tropas</translation>
    </message>
    <message>
        <source>Playing random warbands…</source>
        <translation>Jugando con bandas al azar…</translation>
    </message>
    <message>
        <source>This takes about a minute for ten troops.</source>
        <translation>Tarda cerca de un minuto con diez tropas.</translation>
    </message>
    <message>
        <source>This can&apos;t be played: %1</source>
        <translation>Esto no se puede jugar: %1</translation>
    </message>
</context>
<context>
    <name>fyrd::ProgramPane</name>
    <message>
        <source>Trial</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>It can read %1.</source>
        <translation>Puede leer %1.</translation>
    </message>
</context>
<context>
    <name>fyrd::PromptPanel</name>
    <message>
        <source>Drag a ringed unit to move it, or choose it and click an enemy.</source>
        <translation>Arrastra una unidad resaltada para moverla, o elígela y haz clic en un enemigo.</translation>
    </message>
    <message>
        <source>Click on the shaded ground.</source>
        <translation>Haz clic en el terreno sombreado.</translation>
    </message>
    <message>
        <source>Type the faces, or how many failed and then Enter.</source>
        <translation>Escribe los resultados, o cuántos fallaron y luego Intro.</translation>
    </message>
    <message>
        <source>Type the face, or click it.</source>
        <translation>Escribe el resultado, o haz clic en él.</translation>
    </message>
    <message>
        <source>Waiting for</source>
        <translation>A la espera de</translation>
    </message>
    <message>
        <source>Particulars</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>The dice rolled</source>
        <translation>Los dados tirados</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>It is settled.</source>
        <translation>Queda resuelto.</translation>
    </message>
    <message>
        <source>Fyrd is thinking…</source>
        <translation>Fyrd está pensando…</translation>
    </message>
    <message>
        <source>Carry It Out</source>
        <translation>Cumplir la orden</translation>
    </message>
    <message>
        <source>Roll a die for something that is still secret.</source>
        <translation>Tira un dado por algo que aún es secreto.</translation>
    </message>
    <message>
        <source>The faces; or click how many failed</source>
        <translation>Los resultados; o haz clic en cuántos fallaron</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>De 1 a %1</translation>
    </message>
    <message>
        <source>Roll for Me</source>
        <translation>Tira por mí</translation>
    </message>
    <message>
        <source>Only numbers, please.</source>
        <translation>Solo números, por favor.</translation>
    </message>
    <message>
        <source>Move the figures, and Fyrd will go on.</source>
        <translation>Mueve las miniaturas, y Fyrd seguirá.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Enter lets Fyrd roll.</source>
        <translation>Con Intro tira Fyrd.</translation>
    </message>
    <message>
        <source>Fyrd suggests</source>
        <translation>Fyrd sugiere</translation>
    </message>
    <message>
        <source>Fyrd suggests: %1. Enter takes it.</source>
        <translation>Fyrd sugiere: %1. Intro lo acepta.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Each with your chance of winning the battle. Press a number to see it.</source>
        <translation>Cada una con tu probabilidad de ganar la batalla. Pulsa un número para verla.</translation>
    </message>
    <message>
        <source>Type the number, or click it.</source>
        <translation>Escribe el número o haz clic en él.</translation>
    </message>
    <message>
        <source>Click the result, or press its number.</source>
        <translation>Haz clic en el resultado o pulsa su número.</translation>
    </message>
    <message>
        <source>Type the faces.</source>
        <translation>Escribe las caras.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
</context>
<context>
    <name>fyrd::ReactionsView</name>
    <message>
        <source>Reactions</source>
        <translation>Reacciones</translation>
    </message>
    <message>
        <source>The opponent&apos;s legal choices, his best first</source>
        <translation>Las opciones válidas del rival, de mejor a peor para él</translation>
    </message>
</context>
<context>
    <name>fyrd::RefereeView</name>
    <message>
        <source>Keep It, and Look Back</source>
        <translation>Archivarla y repasarla</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Campo de batalla</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Sugerir</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Show the Secrets</source>
        <translation>Mostrar los secretos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Who Plays…</source>
        <translation>Quién juega…</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Alcances</translation>
    </message>
    <message>
        <source>Show the whole battlefield</source>
        <translation>Mostrar todo el campo de batalla</translation>
    </message>
    <message>
        <source>End the Battle</source>
        <translation>Terminar la batalla</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Victory and Special Rules</source>
        <translation>Victoria y reglas especiales</translation>
    </message>
    <message>
        <source>Go On Without the Referee</source>
        <translation>Seguir sin árbitro</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Amenazas</translation>
    </message>
    <message>
        <source>Screen for the Room</source>
        <translation>Pantalla para la sala</translation>
    </message>
</context>
<context>
    <name>fyrd::ReferencePanel</name>
    <message>
        <source>Search the rules</source>
        <translation>Buscar en las reglas</translation>
    </message>
    <message>
        <source>Search, or ask a question</source>
        <translation>Busca o haz una pregunta</translation>
    </message>
    <message>
        <source>Game to search</source>
        <translation>Juego en el que buscar</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Nothing found. Try other words or all games, or clear the search to see the contents.</source>
        <translation>No hay resultados. Prueba con otras palabras o en todos los juegos, o borra la búsqueda para ver el índice.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Nothing in the rules seems to answer that. These come nearest:</source>
        <translation>Nada en las reglas parece responder a eso. Esto es lo más cercano:</translation>
    </message>
</context>
<context>
    <name>fyrd::ResultPage</name>
    <message>
        <source>The result</source>
        <translation>El resultado</translation>
    </message>
    <message>
        <source>Nothing is entered in the campaign until the last step.</source>
        <translation>No se anota nada en la campaña hasta el último paso.</translation>
    </message>
    <message>
        <source>The &amp;attacker won</source>
        <translation>Ha &amp;ganado el atacante</translation>
    </message>
    <message>
        <source>The &amp;defender won</source>
        <translation>Ha ganado el &amp;defensor</translation>
    </message>
    <message>
        <source>It was a d&amp;raw</source>
        <translation>Ha habido &amp;empate</translation>
    </message>
    <message>
        <source>These units aren&apos;t on the campaign&apos;s books, so their losses are left out: %1.</source>
        <translation>Estas unidades no figuran en la campaña, así que sus bajas no se anotan: %1.</translation>
    </message>
</context>
<context>
    <name>fyrd::ResultsView</name>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Chance of</source>
        <translation>Probabilidad de</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Exactamente</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Al menos</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como mucho</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Probabilidades</translation>
    </message>
</context>
<context>
    <name>fyrd::ReviewView</name>
    <message>
        <source>Aftermath…</source>
        <translation>Posbatalla…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>About the battle</source>
        <translation>Sobre la batalla</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Informe…</translation>
    </message>
    <message>
        <source>Take It Up Again</source>
        <translation>Retomarla</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>All Battles</source>
        <translation>Todas las batallas</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>entered in a campaign</source>
        <translation>anotada en una campaña</translation>
    </message>
    <message>
        <source>Export the Battle Report</source>
        <translation>Exportar el informe de batalla</translation>
    </message>
    <message>
        <source>%1, report</source>
        <translation>%1, informe</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Drawing the report…</source>
        <translation>Dibujando el informe…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>Delete this battle for good?</source>
        <translation>¿Eliminar esta batalla para siempre?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>The battle could not be deleted.</source>
        <translation>No se pudo eliminar la batalla.</translation>
    </message>
    <message>
        <source>Show the Secrets</source>
        <translation>Mostrar los secretos</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Play On from Here…</source>
        <translation>Seguir desde aquí…</translation>
    </message>
    <message>
        <source>The better order is drawn in green. A ring is a unit that stays where it is.</source>
        <translation>La orden mejor se dibuja en verde. Un aro es una unidad que se queda donde está.</translation>
    </message>
</context>
<context>
    <name>fyrd::RollForm</name>
    <message>
        <source>%1, as a number</source>
        <translation>%1, como número</translation>
    </message>
    <message>
        <source>the number</source>
        <translation>el número</translation>
    </message>
    <message>
        <source>its %1</source>
        <translation>su %1</translation>
    </message>
    <message>
        <source>the enemy&apos;s %1</source>
        <translation>%1 del enemigo</translation>
    </message>
    <message>
        <source>re-rolling ones</source>
        <translation>repitiendo los unos</translation>
    </message>
    <message>
        <source>re-rolling failures</source>
        <translation>repitiendo los fallos</translation>
    </message>
    <message>
        <source>It shoots as far as %1</source>
        <translation>Dispara hasta %1</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>It rolls %1 dice %2</source>
        <translation>Tira %1 dados %2</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>For whom</source>
        <translation>Por quién</translation>
    </message>
    <message>
        <source>for the whole unit</source>
        <translation>por toda la unidad</translation>
    </message>
    <message>
        <source>for each model</source>
        <translation>por miniatura</translation>
    </message>
    <message>
        <source>A die has %1 sides</source>
        <translation>Un dado tiene %1 caras</translation>
    </message>
    <message>
        <source>Sides of a die</source>
        <translation>Caras del dado</translation>
    </message>
    <message>
        <source>Hits on</source>
        <translation>Impacta con</translation>
    </message>
    <message>
        <source>Hits again</source>
        <translation>Repite al impactar</translation>
    </message>
    <message>
        <source>Wounds on</source>
        <translation>Hiere con</translation>
    </message>
    <message>
        <source>any roll</source>
        <translation>cualquier tirada</translation>
    </message>
    <message>
        <source>Wounds again</source>
        <translation>Repite al herir</translation>
    </message>
    <message>
        <source>The enemy saves on %1</source>
        <translation>El enemigo salva con %1</translation>
    </message>
    <message>
        <source>Saves on</source>
        <translation>Salva con</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>llegada segura</translation>
    </message>
    <message>
        <source>It takes %1 of them to cause one loss</source>
        <translation>Hacen falta %1 para causar una baja</translation>
    </message>
    <message>
        <source>Hits to a loss</source>
        <translation>Impactos por baja</translation>
    </message>
    <message>
        <source>Against cover, it needs %1 more to hit</source>
        <translation>Contra cobertura, necesita %1 más para impactar</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Beyond half range, it needs %1 more</source>
        <translation>A más de medio alcance, necesita %1 más</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Largo alcance</translation>
    </message>
    <message>
        <source>At half strength, it rolls half the dice</source>
        <translation>A media fuerza, tira la mitad de los dados</translation>
    </message>
    <message>
        <source>The enemy strikes back in the same way</source>
        <translation>El enemigo devuelve los golpes del mismo modo</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>after losses</source>
        <translation>tras sufrir bajas</translation>
    </message>
    <message>
        <source>to obey an order</source>
        <translation>para obedecer una orden</translation>
    </message>
    <message>
        <source>to rally</source>
        <translation>para reagruparse</translation>
    </message>
    <message>
        <source>A unit tests %1</source>
        <translation>Una unidad chequea %1</translation>
    </message>
    <message>
        <source>It rolls %1 dice of %2 sides</source>
        <translation>Tira %1 dados de %2 caras</translation>
    </message>
    <message>
        <source>It passes %1 %2</source>
        <translation>Lo supera %1 %2</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Sentido</translation>
    </message>
    <message>
        <source>at or over</source>
        <translation>igualando o superando</translation>
    </message>
    <message>
        <source>at or under</source>
        <translation>sin pasar de</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Necesita</translation>
    </message>
    <message>
        <source>Each loss that it has just taken makes that one harder</source>
        <translation>Cada baja recién sufrida lo dificulta en uno</translation>
    </message>
    <message>
        <source>If it fails, it %1</source>
        <translation>Si falla, %1</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>is shaken</source>
        <translation>queda conmocionada</translation>
    </message>
    <message>
        <source>retreats, and is shaken</source>
        <translation>se retira, conmocionada</translation>
    </message>
    <message>
        <source>It routs if it fails by %1 or more (0 for never)</source>
        <translation>Huye si falla por %1 o más (0 para nunca)</translation>
    </message>
    <message>
        <source>Routs by</source>
        <translation>Huye por</translation>
    </message>
    <message>
        <source>Each side rolls %1 dice of %2 sides</source>
        <translation>Cada bando tira %1 dados de %2 caras</translation>
    </message>
    <message>
        <source>It adds %1</source>
        <translation>Suma %1</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonificación</translation>
    </message>
    <message>
        <source>The side with more models adds %1</source>
        <translation>El bando con más miniaturas suma %1</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Superioridad</translation>
    </message>
    <message>
        <source>A defender in cover adds %1</source>
        <translation>Un defensor a cubierto suma %1</translation>
    </message>
    <message>
        <source>The lower total takes %1</source>
        <translation>El total más bajo sufre %1</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Bajas</translation>
    </message>
    <message>
        <source>one loss</source>
        <translation>una baja</translation>
    </message>
    <message>
        <source>the difference in losses</source>
        <translation>la diferencia en bajas</translation>
    </message>
    <message>
        <source>with no re-roll</source>
        <translation>sin repetir</translation>
    </message>
    <message>
        <source>It hits on %1 %2</source>
        <translation>Impacta con %1 %2</translation>
    </message>
    <message>
        <source>A hit wounds on %1 %2</source>
        <translation>Un impacto hiere con %1 %2</translation>
    </message>
</context>
<context>
    <name>fyrd::RollTablePanel</name>
    <message>
        <source>Draw without replacement</source>
        <translation>Sacar sin reposición</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados reales</translation>
    </message>
    <message>
        <source>Let Fyrd roll</source>
        <translation>Que tire Fyrd</translation>
    </message>
    <message>
        <source>Untick it to put the rows back.</source>
        <translation>Desmárcalo para reponer las filas.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Other modifiers</source>
        <translation>Otros modificadores</translation>
    </message>
    <message>
        <source>The real dice showed</source>
        <translation>En los dados reales salió</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>ya salió</translation>
    </message>
    <message>
        <source>The original table is lost or in another rulebook, so this one is Fyrd&apos;s own. A house rule with the id “%1” replaces it.</source>
        <translation>La tabla original se ha perdido o está en otro reglamento, así que esta es de Fyrd. Una regla de la casa con el id «%1» la sustituye.</translation>
    </message>
</context>
<context>
    <name>fyrd::RoomScreen</name>
    <message>
        <source>Screen for the Room</source>
        <translation>Pantalla para la sala</translation>
    </message>
    <message>
        <source>The room&apos;s map</source>
        <translation>El mapa de la sala</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Whose go</source>
        <translation>A quién le toca</translation>
    </message>
    <message>
        <source>The last roll</source>
        <translation>La última tirada</translation>
    </message>
    <message>
        <source>What it did</source>
        <translation>Su efecto</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuar</translation>
    </message>
    <message>
        <source>True Scale</source>
        <translation>Escala real</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>Le toca a %1</translation>
    </message>
    <message>
        <source>%1 has the initiative</source>
        <translation>%1 tiene la iniciativa</translation>
    </message>
</context>
<context>
    <name>fyrd::RosterPanel</name>
    <message>
        <source>Roster</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Tesorería</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>No warbands yet</source>
        <translation>Aún no hay bandas</translation>
    </message>
    <message>
        <source>Add one from the open scenario or from a file, or start one with a purse.</source>
        <translation>Añade una del escenario abierto o de un archivo, o empieza una solo con dinero.</translation>
    </message>
</context>
<context>
    <name>fyrd::RoundsView</name>
    <message>
        <source>Round by round</source>
        <translation>Ronda a ronda</translation>
    </message>
</context>
<context>
    <name>fyrd::RulerTool</name>
    <message>
        <source>Drag to measure. From or to a unit, the ruler runs to its nearest edge.</source>
        <translation>Arrastra para medir. Desde o hasta una unidad, la cinta llega a su borde más cercano.</translation>
    </message>
</context>
<context>
    <name>fyrd::SavedBattle</name>
    <message>
        <source>Another Fyrd window has a battle open.</source>
        <translation>Otra ventana de Fyrd está siguiendo una batalla.</translation>
    </message>
    <message>
        <source>Its history is of another battle.</source>
        <translation>Su historial es de otra batalla.</translation>
    </message>
    <message>
        <source>The battle goes on from the table as it stands, with no referee and nothing to undo.</source>
        <translation>La batalla sigue desde la mesa tal como está, sin árbitro y sin nada que deshacer.</translation>
    </message>
    <message>
        <source>The battle goes on as it stands, but its earlier steps can&apos;t be undone.</source>
        <translation>La batalla sigue tal como está, pero sus pasos anteriores no se pueden deshacer.</translation>
    </message>
    <message>
        <source>An earlier Fyrd saved it, under rules that have since changed. Fyrd has had to guess whose go it is and who is in melee, which Override can put right. Places that were held in past turns are not scored.</source>
        <translation>La guardó un Fyrd anterior, con unas reglas que han cambiado desde entonces. Fyrd ha tenido que suponer a quién le toca y quién está en combate; puedes arreglarlo con Corregir. Los lugares ocupados en turnos pasados no puntúan.</translation>
    </message>
    <message>
        <source>The rules have changed since this battle was saved.</source>
        <translation>Las reglas han cambiado desde que se guardó esta batalla.</translation>
    </message>
    <message>
        <source>What has happened stands. The new rules apply from the next activation.</source>
        <translation>Lo ocurrido no cambia. Las reglas nuevas se aplican desde la próxima activación.</translation>
    </message>
    <message>
        <source>Go On Without the Referee</source>
        <translation>Seguir sin árbitro</translation>
    </message>
    <message>
        <source>That file holds a scenario, and no battle.</source>
        <translation>Ese archivo contiene un escenario, no una batalla.</translation>
    </message>
</context>
<context>
    <name>fyrd::ScaleRuler</name>
    <message>
        <source>The bar</source>
        <translation>La barra</translation>
    </message>
    <message>
        <source>The bar&apos;s length</source>
        <translation>Longitud de la barra</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Measure this bar where it is shown, and enter its length. The arrow keys then move the map.</source>
        <translation>Mide esta barra donde se proyecta y escribe su longitud. Después, las flechas mueven el mapa.</translation>
    </message>
</context>
<context>
    <name>fyrd::SelectTool</name>
    <message>
        <source>Shift+click adds to the selection, Alt+click picks what is beneath, Ctrl suspends snapping, Space+drag pans.</source>
        <translation>Mayús+clic añade a la selección, Alt+clic elige lo de debajo, Ctrl suspende el ajuste, Espacio+arrastrar desplaza.</translation>
    </message>
    <message>
        <source>Remove a node</source>
        <translation>Quitar un nodo</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Añadir un nodo</translation>
    </message>
    <message>
        <source>Type to write its text. Esc comes back to the board.</source>
        <translation>Escribe para darle su texto. Esc vuelve al tablero.</translation>
    </message>
    <message>
        <source>Drag a node to reshape. Double-click the outline to add a node, or a node to remove it.</source>
        <translation>Arrastra un nodo para cambiar la forma. Doble clic en el contorno añade un nodo, y en un nodo lo quita.</translation>
    </message>
    <message>
        <source>Put a label back</source>
        <translation>Devolver un rótulo a su sitio</translation>
    </message>
</context>
<context>
    <name>fyrd::ShareBar</name>
    <message>
        <source>Who wins</source>
        <translation>Quién gana</translation>
    </message>
</context>
<context>
    <name>fyrd::SidePanel</name>
    <message>
        <source>%1: losses</source>
        <translation>%1: bajas</translation>
    </message>
    <message>
        <source>%1: units</source>
        <translation>%1: unidades</translation>
    </message>
    <message>
        <source>Lost %1 of %2 %3 (%4%)</source>
        <translation>Bajas: %1 de %2 %3 (%4%)</translation>
    </message>
    <message>
        <source>Lost %1 %2</source>
        <translation>Bajas: %1 %2</translation>
    </message>
</context>
<context>
    <name>fyrd::SidePanels</name>
    <message>
        <source>Items</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
</context>
<context>
    <name>fyrd::SightTool</name>
    <message>
        <source>Drag from a unit or a spot to another, to see what blocks the view.</source>
        <translation>Arrastra de una unidad o un punto a otro para ver qué bloquea la visión.</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>A la vista</translation>
    </message>
    <message>
        <source>Blocked by %1</source>
        <translation>Visión bloqueada por %1</translation>
    </message>
</context>
<context>
    <name>fyrd::SpendingPage</name>
    <message>
        <source>Recruits and skills</source>
        <translation>Reclutas y habilidades</translation>
    </message>
    <message>
        <source>Spend the booty now, or keep it: you can also buy between battles.</source>
        <translation>Gasta el botín ahora o guárdalo: también puedes comprar entre batallas.</translation>
    </message>
    <message>
        <source>Undo the Last Purchase</source>
        <translation>Deshacer la última compra</translation>
    </message>
</context>
<context>
    <name>fyrd::StampTool</name>
    <message>
        <source>Click on the board to place it. Hold Shift to place several; Esc cancels.</source>
        <translation>Haz clic en el tablero para colocar. Mantén Mayús para colocar varios; Esc cancela.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
</context>
<context>
    <name>fyrd::StoryPage</name>
    <message>
        <source>Briefing</source>
        <translation>Situación</translation>
    </message>
    <message>
        <source>For the attacker</source>
        <translation>Para el atacante</translation>
    </message>
    <message>
        <source>For the defender</source>
        <translation>Para el defensor</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Markdown: **bold**, *italic*, “- ” for a list, and an empty line between paragraphs. A side&apos;s handout leaves out the other side&apos;s briefing.</source>
        <translation>Markdown: **negrita**, *cursiva*, «- » para una lista y una línea vacía entre párrafos. La copia de cada bando omite las instrucciones del otro.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>What this side alone is told</source>
        <translation>Lo que solo sabe este bando</translation>
    </message>
</context>
<context>
    <name>fyrd::SuccessionPage</name>
    <message>
        <source>A new leader</source>
        <translation>Un nuevo líder</translation>
    </message>
    <message>
        <source>A hero is promoted, and the warband pays for a new hero in his place.</source>
        <translation>Un héroe asciende, y la banda paga un héroe nuevo que ocupe su lugar.</translation>
    </message>
    <message>
        <source>Heir</source>
        <translation>Sucesor</translation>
    </message>
    <message>
        <source>The new hero&apos;s name</source>
        <translation>Nombre del nuevo héroe</translation>
    </message>
</context>
<context>
    <name>fyrd::SummaryPage</name>
    <message>
        <source>For the chronicle</source>
        <translation>Para la crónica</translation>
    </message>
    <message>
        <source>All this is entered as one step, which can be taken back.</source>
        <translation>Todo esto se anota como un solo paso, que se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>fyrd::SweepView</name>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>En función de</translation>
    </message>
    <message>
        <source>against</source>
        <translation>según</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>fyrd::TablePreview</name>
    <message>
        <source>Leave it out</source>
        <translation>Omitirla</translation>
    </message>
    <message>
        <source>A new stat</source>
        <translation>Atributo nuevo</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
</context>
<context>
    <name>fyrd::Tr</name>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>only one %1 may be given, but “%2” follows it</source>
        <translation>solo se puede indicar un %1, pero le sigue «%2»</translation>
    </message>
    <message>
        <source>--%1 is missing</source>
        <translation>falta --%1</translation>
    </message>
    <message>
        <source>--%1 is “%2”, but must be a whole number from %3 to %4</source>
        <translation>--%1 es «%2», pero debe ser un número entero de %3 a %4</translation>
    </message>
    <message>
        <source>--%1 is “%2”, but %3</source>
        <translation>--%1 es «%2», pero %3</translation>
    </message>
    <message>
        <source>The scenario breaks no rules.</source>
        <translation>El escenario no incumple ninguna regla.</translation>
    </message>
    <message>
        <source>Checks a scenario against the placement and warband rules.</source>
        <translation>Comprueba que un escenario cumple las reglas de colocación y de bandas.</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Muestra JSON.</translation>
    </message>
    <message>
        <source>Usage: fyrd [FILE]           Opens the window.</source>
        <translation>Uso:   fyrd [FILE]           Abre la ventana.</translation>
    </message>
    <message>
        <source>       fyrd COMMAND [--help]</source>
        <translation>       fyrd COMMAND [--help]</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>“%1” is not a command; “fyrd --help” lists them</source>
        <translation>«%1» no es un comando; «fyrd --help» los enumera</translation>
    </message>
    <message>
        <source>The file to write. Its extension chooses the format.</source>
        <translation>El archivo que se escribirá. Su extensión decide el formato.</translation>
    </message>
    <message>
        <source>The default is the locale&apos;s.</source>
        <translation>Por defecto, el de la configuración regional.</translation>
    </message>
    <message>
        <source>The default is booklet.</source>
        <translation>Por defecto, booklet.</translation>
    </message>
    <message>
        <source>Leaves areas white.</source>
        <translation>Deja las áreas en blanco.</translation>
    </message>
    <message>
        <source>“%1” is not an option</source>
        <translation>«%1» no es una opción</translation>
    </message>
    <message>
        <source>Makes a random legal scenario, with both warbands deployed.</source>
        <translation>Crea al azar un escenario válido, con las dos bandas desplegadas.</translation>
    </message>
    <message>
        <source>The same seed gives the same file.</source>
        <translation>La misma semilla da el mismo archivo.</translation>
    </message>
    <message>
        <source>What each side may spend.</source>
        <translation>Lo que puede gastar cada bando.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribirá.</translation>
    </message>
    <message>
        <source>procedure must be text, such as “%1”</source>
        <translation>procedure debe ser un texto, como «%1»</translation>
    </message>
    <message>
        <source>inputs must be an object</source>
        <translation>inputs debe ser un objeto</translation>
    </message>
    <message>
        <source>%1: can&apos;t be read (%2)</source>
        <translation>%1: no se puede leer (%2)</translation>
    </message>
    <message>
        <source>“%1” must be written KEY=VALUE</source>
        <translation>«%1» debe escribirse KEY=VALUE</translation>
    </message>
    <message>
        <source>SYSTEM/PROCEDURE is missing; “fyrd odds --list” lists them</source>
        <translation>falta SYSTEM/PROCEDURE; «fyrd odds --list» los enumera</translation>
    </message>
    <message>
        <source>--list and --batch each stand alone, without a procedure or --plot</source>
        <translation>--list y --batch se usan solos, sin procedimiento ni --plot</translation>
    </message>
    <message>
        <source>Works out exact odds.</source>
        <translation>Calcula probabilidades exactas.</translation>
    </message>
    <message>
        <source>Also saves a plot, as PNG or PDF.</source>
        <translation>Guarda además un gráfico, en PNG o PDF.</translation>
    </message>
    <message>
        <source>Answers one JSON request per line; “-” is standard input.</source>
        <translation>Responde a una petición JSON por línea; «-» es la entrada estándar.</translation>
    </message>
    <message>
        <source>Lists the procedures and their inputs.</source>
        <translation>Enumera los procedimientos y sus parámetros.</translation>
    </message>
    <message>
        <source>there is no table “%1”; “fyrd roll --list” lists them</source>
        <translation>no existe la tabla «%1»; «fyrd roll --list» las enumera</translation>
    </message>
    <message>
        <source>Rolls on a table.</source>
        <translation>Tira en una tabla.</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>La misma semilla da el mismo resultado.</translation>
    </message>
    <message>
        <source>Is added to the dice.</source>
        <translation>Se suma a los dados.</translation>
    </message>
    <message>
        <source>Lists the tables.</source>
        <translation>Enumera las tablas.</translation>
    </message>
    <message>
        <source>%1 (house rule)</source>
        <translation>%1 (regla de la casa)</translation>
    </message>
    <message>
        <source>Prints an article.</source>
        <translation>Muestra un artículo.</translation>
    </message>
    <message>
        <source>the words to search for are missing</source>
        <translation>faltan las palabras que buscar</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>No hay resultados.</translation>
    </message>
    <message>
        <source>Searches the rules, best hits first.</source>
        <translation>Busca en las reglas y muestra primero los mejores resultados.</translation>
    </message>
    <message>
        <source>Searches only this game.</source>
        <translation>Busca solo en este juego.</translation>
    </message>
    <message>
        <source>must have at least one row</source>
        <translation>debe tener al menos una fila</translation>
    </message>
    <message>
        <source>leaves a gap: nothing is rolled on %1</source>
        <translation>deja un hueco: no sale nada con %1</translation>
    </message>
    <message>
        <source>overlaps the row before it, on %1</source>
        <translation>se solapa con la fila anterior, en el %1</translation>
    </message>
    <message>
        <source>leaves a gap after it: nothing is rolled on %1</source>
        <translation>deja un hueco detrás: no sale nada con %1</translation>
    </message>
    <message>
        <source>%1D%2</source>
        <translation>%1D%2</translation>
    </message>
    <message>
        <source>%1 can&apos;t show %2.</source>
        <translation>En %1 no puede salir %2.</translation>
    </message>
    <message>
        <source>Every row within reach has been drawn.</source>
        <translation>Ya han salido todas las filas posibles.</translation>
    </message>
    <message>
        <source>That row has been drawn: roll again.</source>
        <translation>Esa fila ya ha salido: vuelve a tirar.</translation>
    </message>
    <message>
        <source>The table “%1” leads on without end.</source>
        <translation>La tabla «%1» remite a otras sin fin.</translation>
    </message>
    <message>
        <source>There is no table “%1” to go on to.</source>
        <translation>No existe la tabla «%1» en la que continuar.</translation>
    </message>
    <message>
        <source>%1, removed</source>
        <translation>%1, se retiró</translation>
    </message>
    <message>
        <source>%1 stood here</source>
        <translation>Aquí estaba: %1</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north, on a compass</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Move a node</source>
        <translation>Mover un nodo</translation>
    </message>
    <message>
        <source>Slide a crossing</source>
        <translation>Deslizar un paso</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>con bloqueo</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>se retiró</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>secreto</translation>
    </message>
    <message>
        <source>in the tray</source>
        <translation>en la bandeja</translation>
    </message>
    <message>
        <source>Waived: %1</source>
        <translation>Se omite: %1</translation>
    </message>
    <message>
        <source>%1: not yet deployed</source>
        <translation>%1: aún sin desplegar</translation>
    </message>
    <message>
        <source>%1: %2, blocks sight.</source>
        <translation>%1: %2, bloquea la visión.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: the club&apos;s own piece, %2.</source>
        <translation>%1: pieza propia del club, %2.</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Exactamente</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Al menos</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Bajas</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: no</translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation>no se permite</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>After round %1</source>
        <translation>Tras la ronda %1</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Ronda a ronda</translation>
    </message>
    <message>
        <source>%1 is “%2”, but must be %3</source>
        <translation>%1 es «%2», pero debe ser %3</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2, or %3</source>
        <translation>un número entero de %1 a %2, o %3</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>a comma list of: %1</source>
        <translation>una lista, separada por comas, de: %1</translation>
    </message>
    <message>
        <source>a comma list of up to %1 whole numbers from %2 to %3</source>
        <translation>una lista, separada por comas, de hasta %1 números enteros de %2 a %3</translation>
    </message>
    <message>
        <source>%1 must be text, a number, true or false</source>
        <translation>%1 debe ser un texto, un número, true o false</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>%1 de media</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>exactamente</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>al menos</translation>
    </message>
    <message>
        <source>%1 has no input “%2”; fyrd odds --list shows its inputs</source>
        <translation>%1 no tiene el parámetro «%2»; fyrd odds --list muestra los que tiene</translation>
    </message>
    <message>
        <source>Give %1 or %2, not both.</source>
        <translation>Indica %1 o %2, pero no ambos.</translation>
    </message>
    <message>
        <source>%1, on average</source>
        <translation>%1, de media</translation>
    </message>
    <message>
        <source>This scenario waives these rules:</source>
        <translation>Este escenario omite estas reglas:</translation>
    </message>
    <message>
        <source>Umpire only.</source>
        <translation>Solo para el árbitro.</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Situación</translation>
    </message>
    <message>
        <source>For the attacker</source>
        <translation>Para el atacante</translation>
    </message>
    <message>
        <source>For the defender</source>
        <translation>Para el defensor</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Reglas especiales</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Notes on the map</source>
        <translation>Notas del mapa</translation>
    </message>
    <message>
        <source>Turn track</source>
        <translation>Contador de turnos</translation>
    </message>
    <message numerus="yes">
        <source>and %n more unit(s)</source>
        <translation>
            <numerusform>y %n unidad más</numerusform>
            <numerusform>y %n unidades más</numerusform>
        </translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>The odds</source>
        <translation>Las probabilidades</translation>
    </message>
    <message>
        <source>Rules for this table</source>
        <translation>Reglas de esta mesa</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>The game in brief</source>
        <translation>El juego en breve</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>This warband has no units yet.</source>
        <translation>Esta banda aún no tiene unidades.</translation>
    </message>
    <message>
        <source>Talents and heroes</source>
        <translation>Talentos y héroes</translation>
    </message>
    <message>
        <source>%1: quick reference</source>
        <translation>%1: referencia rápida</translation>
    </message>
    <message>
        <source>Tick the articles to print.</source>
        <translation>Marca los artículos que quieras imprimir.</translation>
    </message>
    <message>
        <source>%1: rules</source>
        <translation>%1: reglas</translation>
    </message>
    <message>
        <source>Scale 1:%1</source>
        <translation>Escala 1:%1</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>no turn limit</source>
        <translation>sin límite de turnos</translation>
    </message>
    <message numerus="yes">
        <source>The table at full size: %n sheet(s), %1 across and %2 down</source>
        <translation>
            <numerusform>La mesa a tamaño real: %n hoja, %1 a lo ancho y %2 a lo alto</numerusform>
            <numerusform>La mesa a tamaño real: %n hojas, %1 a lo ancho y %2 a lo alto</numerusform>
        </translation>
    </message>
    <message>
        <source>Print at 100%, and measure the bar on one sheet.</source>
        <translation>Imprime al 100% y mide la barra de una hoja.</translation>
    </message>
    <message>
        <source>Trim each sheet along the top and the left of its picture.</source>
        <translation>Recorta cada hoja por arriba y por la izquierda de su imagen.</translation>
    </message>
    <message>
        <source>Starting from A1, lay each over its neighbours by 5 mm, so that the crosses meet, and glue it.</source>
        <translation>Empezando por A1, monta cada una 5 mm sobre sus vecinas, de modo que coincidan las cruces, y pégala.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Hoja %1</translation>
    </message>
    <message>
        <source>North is up · %1</source>
        <translation>El norte está arriba · %1</translation>
    </message>
    <message>
        <source>Exact chances. Any hatched part of a bar is the chance that the unit which acts is beaten; ★ counts heroes.</source>
        <translation>Probabilidades exactas. La parte rayada de una barra es la probabilidad de que la unidad que actúa salga derrotada; ★ cuenta los héroes.</translation>
    </message>
    <message>
        <source>Only the first %1 unlike units of each side are shown.</source>
        <translation>Solo se muestran las primeras %1 unidades distintas de cada bando.</translation>
    </message>
    <message>
        <source>from %1 by %2 to %3</source>
        <translation>desde %1, por %2, hasta %3</translation>
    </message>
    <message>
        <source>%1, %2 wide, at %3</source>
        <translation>%1, de %2 de ancho, en %3</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>bloquea la visión</translation>
    </message>
    <message>
        <source>, the objective</source>
        <translation>, el objetivo</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>%1 de ancho</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>%1 (secret)</source>
        <translation>%1 (secreto)</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>not deployed</source>
        <translation>sin desplegar</translation>
    </message>
    <message>
        <source>this would take more than the limit of %1 pages</source>
        <translation>esto superaría el límite de %1 páginas</translation>
    </message>
    <message>
        <source>The printer doesn&apos;t answer.</source>
        <translation>La impresora no responde.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hombres</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Bajas</translation>
    </message>
    <message>
        <source>Rulings in force. %1.</source>
        <translation>Interpretaciones vigentes. %1.</translation>
    </message>
    <message>
        <source>As on the map.</source>
        <translation>Como en el mapa.</translation>
    </message>
    <message>
        <source>He leaves the table as it is.</source>
        <translation>Deja la mesa como está.</translation>
    </message>
    <message>
        <source>The map shows the result.</source>
        <translation>El mapa muestra el resultado.</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Distances are in %1, from the two nearest edges to an item&apos;s centre: “12 W” is 12 from the west edge. Angles are clockwise. Attackers are drawn dark, defenders pale.</source>
        <translation>Las distancias están en %1, desde los dos bordes más cercanos hasta el centro de cada objeto: «12 O» es a 12 del borde oeste. Los ángulos van en sentido horario. Los atacantes se dibujan oscuros, y los defensores, claros.</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pulgadas</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>centímetros</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Parte %1</translation>
    </message>
    <message>
        <source>Templates, sheet %1 of %2</source>
        <translation>Plantillas, hoja %1 de %2</translation>
    </message>
    <message>
        <source>This bar is 100 mm long. If it isn&apos;t, print at 100%, not “fit to page”.</source>
        <translation>Esta barra mide 100 mm. Si no es así, imprime al 100%, sin «ajustar a la página».</translation>
    </message>
    <message>
        <source>line 1 must be “---”, followed by “title: …” and another “---”</source>
        <translation>la línea 1 debe ser «---», seguida de «title: …» y otro «---»</translation>
    </message>
    <message>
        <source>the “---” on line 1 is never closed</source>
        <translation>el «---» de la línea 1 no se cierra</translation>
    </message>
    <message>
        <source>line %1 must start with “title:”, “keywords:” or “odds:”</source>
        <translation>la línea %1 debe empezar por «title:», «keywords:» u «odds:»</translation>
    </message>
    <message>
        <source>has no “title:” line</source>
        <translation>no tiene una línea «title:»</translation>
    </message>
    <message>
        <source>ruling</source>
        <translation>interpretación</translation>
    </message>
    <message>
        <source>recovered</source>
        <translation>reconstruido</translation>
    </message>
    <message>
        <source>The query is longer than the limit of %1 characters.</source>
        <translation>La consulta supera el límite de %1 caracteres.</translation>
    </message>
    <message>
        <source>in</source>
        <translation>pulg</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Vado</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>must be “%1”: this is some other kind of file</source>
        <translation>debe ser «%1»: este archivo es de otro tipo</translation>
    </message>
    <message>
        <source>is %1, but this Fyrd reads up to version %2: the file needs a newer Fyrd</source>
        <translation>es %1, pero este Fyrd lee hasta la versión %2: el archivo necesita un Fyrd más reciente</translation>
    </message>
    <message>
        <source>has two troops with the same id</source>
        <translation>tiene dos tropas con el mismo id</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>debe estar entre %1 y %2</translation>
    </message>
    <message>
        <source>must be a list of two ids</source>
        <translation>debe ser una lista de dos id</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>no debe estar vacío</translation>
    </message>
    <message>
        <source>is “%1”, which another item already has</source>
        <translation>es «%1», que ya tiene otro objeto</translation>
    </message>
    <message>
        <source>is past the limit of %L1 items on a board</source>
        <translation>supera el límite de %L1 objetos en un tablero</translation>
    </message>
    <message>
        <source>is “%1”, which another force already has</source>
        <translation>es «%1», que ya tiene otra fuerza</translation>
    </message>
    <message>
        <source>has two kinds with the same id</source>
        <translation>tiene dos tipos con el mismo id</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sureste</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>suroeste</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>noreste</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>noroeste</translation>
    </message>
    <message>
        <source>open ground</source>
        <translation>terreno despejado</translation>
    </message>
    <message>
        <source>difficult</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>impasable</translation>
    </message>
    <message>
        <source>defensible</source>
        <translation>defendible</translation>
    </message>
    <message>
        <source>must be waded, but at a crossing</source>
        <translation>se cruza por el agua, salvo en un paso</translation>
    </message>
    <message>
        <source>can&apos;t be read (%1)</source>
        <translation>no se puede leer (%1)</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>%1: can&apos;t be written (%2)</source>
        <translation>%1: no se puede escribir (%2)</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>is not valid JSON in UTF-8: %1 on line %2</source>
        <translation>no es JSON válido en UTF-8: %1 en la línea %2</translation>
    </message>
    <message>
        <source>must be a JSON object</source>
        <translation>debe ser un objeto JSON</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>debe ser true o false</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>debe ser un texto</translation>
    </message>
    <message>
        <source>is longer than the limit of %L1 characters</source>
        <translation>supera el límite de %L1 caracteres</translation>
    </message>
    <message>
        <source>must be a list of texts</source>
        <translation>debe ser una lista de textos</translation>
    </message>
    <message>
        <source>must be a number above %1</source>
        <translation>debe ser un número mayor que %1</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>debe ser un número de %1 a %2</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>debe ser un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>must be two numbers, [x, y], each from %1 to %2</source>
        <translation>debe constar de dos números, [x, y], cada uno de %1 a %2</translation>
    </message>
    <message>
        <source>must have at least %1 points</source>
        <translation>debe tener al menos %1 puntos</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>debe ser uno de estos: %1</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>debe ser una lista</translation>
    </message>
    <message>
        <source>has more than the limit of %L1 entries</source>
        <translation>supera el límite de %L1 entradas</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>debe ser un objeto</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Proyectiles</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Inmovilizada</translation>
    </message>
    <message>
        <source>Fleeing</source>
        <translation>Huyendo</translation>
    </message>
    <message>
        <source>Shieldwall</source>
        <translation>Muro de escudos</translation>
    </message>
    <message>
        <source>no talents</source>
        <translation>ningún talento</translation>
    </message>
    <message>
        <source>%1 troops of the %2, with %3, at **%4** solidus a model.</source>
        <translation>Tropa de categoría %1 (%2), con %3, a **%4** solidus por miniatura.</translation>
    </message>
    <message>
        <source>club&apos;s own devising</source>
        <translation>creación del club</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Miniaturas</translation>
    </message>
    <message>
        <source>Solidus</source>
        <translation>Solidus</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Tropa</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talento</translation>
    </message>
    <message>
        <source>none in the lists</source>
        <translation>ninguna en las listas</translation>
    </message>
    <message>
        <source>Die hard</source>
        <translation>Duro de matar</translation>
    </message>
    <message>
        <source>May re-roll a 1 on the fallen heroes table.</source>
        <translation>Puede repetir un 1 en la tabla de héroes caídos.</translation>
    </message>
    <message>
        <source>Hard as steel</source>
        <translation>Duro como el acero</translation>
    </message>
    <message>
        <source>Re-rolls a 4 or 5 on the fallen heroes table.</source>
        <translation>Repite un 4 o un 5 en la tabla de héroes caídos.</translation>
    </message>
    <message>
        <source>Fame</source>
        <translation>Fama</translation>
    </message>
    <message>
        <source>Recruits cost 15% less.</source>
        <translation>Los reclutas cuestan un 15% menos.</translation>
    </message>
    <message>
        <source>Favor of the gods</source>
        <translation>Favor de los dioses</translation>
    </message>
    <message>
        <source>Re-rolls one Defence check a battle.</source>
        <translation>Repite un chequeo de Defensa por batalla.</translation>
    </message>
    <message>
        <source>Pathfinders</source>
        <translation>Rastreadores</translation>
    </message>
    <message>
        <source>May march through difficult terrain.</source>
        <translation>Puede marchar por terreno difícil.</translation>
    </message>
    <message>
        <source>Raiders</source>
        <translation>Incursores</translation>
    </message>
    <message>
        <source>One free March on! after deployment.</source>
        <translation>Un ¡Marchad! gratuito tras el despliegue.</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Audaces</translation>
    </message>
    <message>
        <source>Ignores its first failed Quality check.</source>
        <translation>Ignora su primer chequeo de Calidad fallido.</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Élite</translation>
    </message>
    <message>
        <source>+1 Combat.</source>
        <translation>+1 al Combate.</translation>
    </message>
    <message>
        <source>Relentless</source>
        <translation>Implacable</translation>
    </message>
    <message>
        <source>Once a battle, takes the initiative without rolling.</source>
        <translation>Una vez por batalla, toma la iniciativa sin tirar.</translation>
    </message>
    <message>
        <source>Strategist</source>
        <translation>Estratega</translation>
    </message>
    <message>
        <source>May re-roll for attacker and defender.</source>
        <translation>Puede repetir la tirada de atacante y defensor.</translation>
    </message>
    <message>
        <source>Battle standard</source>
        <translation>Estandarte de batalla</translation>
    </message>
    <message>
        <source>A command radius of 45 cm.</source>
        <translation>Radio de mando de 45 cm.</translation>
    </message>
    <message>
        <source>M</source>
        <comment>Movement</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>C</source>
        <comment>Combat</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Defence</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>Quality</comment>
        <translation>Cal</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Defence %1</source>
        <translation>Defensa %1</translation>
    </message>
    <message>
        <source>morale %1</source>
        <translation>moral %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 o menos</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Dice, with the scholar re-rolling 1 to 3</source>
        <translation>Dados; el erudito repite de 1 a 3</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>+D6 +D2</source>
        <translation>+D6 +D2</translation>
    </message>
    <message>
        <source>+D6</source>
        <translation>+D6</translation>
    </message>
    <message>
        <source>ignores one failed Quality check</source>
        <translation>ignora un chequeo de Calidad fallido</translation>
    </message>
    <message>
        <source>re-rolls one failed Defence check</source>
        <translation>repite un chequeo de Defensa fallido</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Defence checks</source>
        <translation>Chequeos de Defensa</translation>
    </message>
    <message>
        <source>Morale check</source>
        <translation>Chequeo de moral</translation>
    </message>
    <message>
        <source>Fighting models</source>
        <translation>Miniaturas que luchan</translation>
    </message>
    <message>
        <source>The order is obeyed</source>
        <translation>Se obedece la orden</translation>
    </message>
    <message>
        <source>The defender keeps its nerve</source>
        <translation>El defensor mantiene la calma</translation>
    </message>
    <message>
        <source>Its shot, at −1, fells someone</source>
        <translation>Su disparo, con −1, abate a alguien</translation>
    </message>
    <message>
        <source>The attacker wins the first round</source>
        <translation>El atacante gana la primera ronda</translation>
    </message>
    <message>
        <source>It is tied</source>
        <translation>Hay empate</translation>
    </message>
    <message>
        <source>The defender wins it</source>
        <translation>La gana el defensor</translation>
    </message>
    <message>
        <source>Beaten, the defender fails morale</source>
        <translation>Derrotado, el defensor falla la moral</translation>
    </message>
    <message>
        <source>Fleeing, the defender is run down</source>
        <translation>Al huir, el defensor es alcanzado</translation>
    </message>
    <message>
        <source>Beaten, the attacker fails morale</source>
        <translation>Derrotado, el atacante falla la moral</translation>
    </message>
    <message>
        <source>Fleeing, the attacker is run down</source>
        <translation>Al huir, el atacante es alcanzado</translation>
    </message>
    <message>
        <source>Linked unit, joining %1 of the time</source>
        <translation>Unidad combinada, que se suma el %1 de las veces</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>The shooters score higher</source>
        <translation>Los tiradores puntúan más</translation>
    </message>
    <message>
        <source>Someone falls</source>
        <translation>Cae alguien</translation>
    </message>
    <message>
        <source>After a loss, the target is pinned</source>
        <translation>Tras una baja, el blanco queda inmovilizado</translation>
    </message>
    <message>
        <source>%1, joining %2</source>
        <translation>%1, que se une a %2</translation>
    </message>
    <message>
        <source>The ally&apos;s fighting models</source>
        <translation>Miniaturas del aliado que luchan</translation>
    </message>
    <message>
        <source>The ally&apos;s heroes</source>
        <translation>Héroes del aliado</translation>
    </message>
    <message>
        <source>%1 +D2</source>
        <translation>%1 +D2</translation>
    </message>
    <message>
        <source>Four or more already fighting</source>
        <translation>Ya luchan cuatro o más</translation>
    </message>
    <message>
        <source>The two units win</source>
        <translation>Ganan las dos unidades</translation>
    </message>
    <message>
        <source>The defender wins</source>
        <translation>Gana el defensor</translation>
    </message>
    <message>
        <source>Quality check</source>
        <translation>Chequeo de Calidad</translation>
    </message>
    <message>
        <source>A hero</source>
        <translation>Un héroe</translation>
    </message>
    <message>
        <source>re-roll</source>
        <translation>repetición</translation>
    </message>
    <message>
        <source>Temperance</source>
        <translation>Templanza</translation>
    </message>
    <message>
        <source>It passes</source>
        <translation>Lo supera</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>A la carga</translation>
    </message>
    <message>
        <source>Cavalry charging</source>
        <translation>Caballería a la carga</translation>
    </message>
    <message>
        <source>Caught marching</source>
        <translation>Sorprendida en marcha</translation>
    </message>
    <message>
        <source>Ferocity</source>
        <translation>Ferocidad</translation>
    </message>
    <message>
        <source>Archers in melee</source>
        <translation>Arqueros en cuerpo a cuerpo</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>En alto</translation>
    </message>
    <message>
        <source>Behind a wall</source>
        <translation>Tras un muro</translation>
    </message>
    <message>
        <source>The enemy&apos;s Brutality</source>
        <translation>Brutalidad del enemigo</translation>
    </message>
    <message>
        <source>The enemy&apos;s assault missiles</source>
        <translation>Proyectiles de asalto del enemigo</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>To the finish</source>
        <translation>Hasta el final</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Aguantar</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Huir</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Shoot and flee</source>
        <translation>Disparar y huir</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reacción</translation>
    </message>
    <message>
        <source>The order needs a check</source>
        <translation>La orden requiere chequeo</translation>
    </message>
    <message>
        <source>Ally, already fighting</source>
        <translation>Aliado, ya trabado</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Tirador</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>The defender is driven off or destroyed</source>
        <translation>El defensor es ahuyentado o destruido</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>The target loses someone</source>
        <translation>El blanco sufre alguna baja</translation>
    </message>
    <message>
        <source>Linked units&apos; sizes</source>
        <translation>Tamaño de las combinadas</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Cuerpo a cuerpo</translation>
    </message>
    <message>
        <source>Multiple combat</source>
        <translation>Combate múltiple</translation>
    </message>
    <message>
        <source>Order check</source>
        <translation>Chequeo de orden</translation>
    </message>
    <message>
        <source>It is the first turn</source>
        <translation>Es el primer turno</translation>
    </message>
    <message>
        <source>River crossing</source>
        <translation>Cruce de un río</translation>
    </message>
    <message>
        <source>Nobody drowns</source>
        <translation>Nadie se ahoga</translation>
    </message>
    <message>
        <source>Rulings in force</source>
        <translation>Interpretaciones vigentes</translation>
    </message>
    <message>
        <source>Only one side can be uphill.</source>
        <translation>Solo un bando puede estar en alto.</translation>
    </message>
    <message>
        <source>Cavalry may not charge pikemen.</source>
        <translation>La caballería no puede cargar contra piqueros.</translation>
    </message>
    <message>
        <source>A unit that charges isn&apos;t holding a wall.</source>
        <translation>Una unidad que carga no defiende un muro.</translation>
    </message>
    <message>
        <source>A unit that charges isn&apos;t marching.</source>
        <translation>Una unidad que carga no está marchando.</translation>
    </message>
    <message>
        <source>Out of reach: the distance is %1 cm, and the charge reaches %2 cm.</source>
        <translation>Fuera de alcance: la distancia es de %1 cm, y la carga llega a %2 cm.</translation>
    </message>
    <message>
        <source>The defender has no missile weapons to shoot with.</source>
        <translation>El defensor no tiene armas de proyectiles con las que disparar.</translation>
    </message>
    <message>
        <source>Only cavalry may shoot and flee.</source>
        <translation>Solo la caballería puede disparar y huir.</translation>
    </message>
    <message>
        <source>Defender destroyed</source>
        <translation>Defensor destruido</translation>
    </message>
    <message>
        <source>Defender flees, is caught</source>
        <translation>El defensor huye y es alcanzado</translation>
    </message>
    <message>
        <source>Defender routed</source>
        <translation>Defensor en desbandada</translation>
    </message>
    <message>
        <source>Defender flees, escapes</source>
        <translation>El defensor huye y escapa</translation>
    </message>
    <message>
        <source>Still fighting</source>
        <translation>Siguen luchando</translation>
    </message>
    <message>
        <source>Order fails</source>
        <translation>La orden falla</translation>
    </message>
    <message>
        <source>Attacker routed</source>
        <translation>Atacante en desbandada</translation>
    </message>
    <message>
        <source>Attacker destroyed</source>
        <translation>Atacante destruido</translation>
    </message>
    <message>
        <source>Attacker&apos;s losses</source>
        <translation>Bajas del atacante</translation>
    </message>
    <message>
        <source>Defender&apos;s losses</source>
        <translation>Bajas del defensor</translation>
    </message>
    <message>
        <source>Fought to the finish</source>
        <translation>Luchando hasta el final</translation>
    </message>
    <message numerus="yes">
        <source>Within %n round(s)</source>
        <translation>
            <numerusform>En %n ronda</numerusform>
            <numerusform>En %n rondas o menos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, the attacker drives off or destroys the defender %2 of the time, and is routed or destroyed %3 of the time.</source>
        <translation>%1, el atacante ahuyenta o destruye al defensor el %2 de las veces, y acaba en desbandada o destruido el %3.</translation>
    </message>
    <message>
        <source>The shooter has no missile weapons.</source>
        <translation>El tirador no tiene armas de proyectiles.</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destruida</translation>
    </message>
    <message>
        <source>Losses, and pinned</source>
        <translation>Con bajas e inmovilizada</translation>
    </message>
    <message>
        <source>Losses, but steady</source>
        <translation>Con bajas, pero firme</translation>
    </message>
    <message>
        <source>Hit, but unharmed</source>
        <translation>Alcanzada, pero ilesa</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Target&apos;s losses</source>
        <translation>Bajas del blanco</translation>
    </message>
    <message>
        <source>The shot fells at least one model %1 of the time, and pins or destroys the target %2 of the time.</source>
        <translation>El disparo abate al menos una miniatura el %1 de las veces, e inmoviliza o destruye al blanco el %2.</translation>
    </message>
    <message>
        <source>A warband has only one chieftain.</source>
        <translation>Una banda solo tiene un caudillo.</translation>
    </message>
    <message>
        <source>A unit that is already in melee isn&apos;t marching.</source>
        <translation>Una unidad ya trabada no está marchando.</translation>
    </message>
    <message>
        <source>One of the two breaks</source>
        <translation>Una de las dos se desmoraliza</translation>
    </message>
    <message>
        <source>Both break</source>
        <translation>Las dos se desmoralizan</translation>
    </message>
    <message>
        <source>Ally&apos;s losses</source>
        <translation>Bajas del aliado</translation>
    </message>
    <message>
        <source>In the round of the charge, the two units rout or destroy the defender %1 of the time, and at least one of them breaks %2 of the time.</source>
        <translation>En la ronda de la carga, las dos unidades ponen en fuga o destruyen al defensor el %1 de las veces, y al menos una de ellas se desmoraliza el %2.</translation>
    </message>
    <message>
        <source>The first turn</source>
        <translation>El primer turno</translation>
    </message>
    <message>
        <source>The chieftain&apos;s own unit</source>
        <translation>La unidad del caudillo</translation>
    </message>
    <message>
        <source>no check</source>
        <translation>sin chequeo</translation>
    </message>
    <message>
        <source>The unit obeys its order %1 of the time.</source>
        <translation>La unidad obedece su orden el %1 de las veces.</translation>
    </message>
    <message>
        <source>Order obeyed</source>
        <translation>Orden obedecida</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Caballería</translation>
    </message>
    <message>
        <source>The unit wades across without loss %1 of the time.</source>
        <translation>La unidad cruza sin bajas el %1 de las veces.</translation>
    </message>
    <message>
        <source>All cross</source>
        <translation>Cruzan todos</translation>
    </message>
    <message>
        <source>Some drown</source>
        <translation>Se ahogan algunos</translation>
    </message>
    <message>
        <source>All drown</source>
        <translation>Se ahogan todos</translation>
    </message>
    <message>
        <source>Models drowned</source>
        <translation>Miniaturas ahogadas</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>A medida…</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Guerreros</translation>
    </message>
    <message>
        <source>Scholars</source>
        <translation>Eruditos</translation>
    </message>
    <message>
        <source>Chieftain</source>
        <translation>Caudillo</translation>
    </message>
    <message>
        <source>Marching</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>%1: a unit holds two heroes at most, the chieftain included.</source>
        <translation>%1: una unidad lleva dos héroes como máximo, incluido el caudillo.</translation>
    </message>
    <message>
        <source>%1: a shieldwall needs shields.</source>
        <translation>%1: un muro de escudos requiere escudos.</translation>
    </message>
    <message>
        <source>%1: a unit can&apos;t march in a shieldwall.</source>
        <translation>%1: una unidad no puede marchar en muro de escudos.</translation>
    </message>
    <message>
        <source>The defender has the %1 edge and the attacker the %2; the attacker&apos;s must be the %3.</source>
        <translation>El defensor tiene el borde %1 y el atacante, el %2; el del atacante debe ser el %3.</translation>
    </message>
    <message>
        <source>The forces deploy at the short edges (%1); they must use the long ones (%2).</source>
        <translation>Las fuerzas despliegan en los bordes cortos (%1); deben usar los largos (%2).</translation>
    </message>
    <message>
        <source>within %1 of the %2 edge</source>
        <translation>a %1 o menos del borde %2</translation>
    </message>
    <message>
        <source>%1, or in cover in its own half</source>
        <translation>%1, o en cobertura en su propia mitad</translation>
    </message>
    <message>
        <source>in the %1 quadrant</source>
        <translation>en el cuadrante %1</translation>
    </message>
    <message>
        <source>within %1 of the middle line</source>
        <translation>a %1 o menos de la línea central</translation>
    </message>
    <message>
        <source>within %1 of an edge parallel to the middle line</source>
        <translation>a %1 o menos de un borde paralelo a la línea central</translation>
    </message>
    <message>
        <source>%1 is %2 outside its zone; it must be wholly %3.</source>
        <translation>%1: se sale %2 de su zona; debe estar por completo %3.</translation>
    </message>
    <message>
        <source>%1 are Scouts, and should deploy in cover in their own half, such as %2.</source>
        <translation>%1: son Exploradores, y deberían desplegar en una cobertura de su propia mitad, como %2.</translation>
    </message>
    <message>
        <source>%1 stands in %2, away from a crossing.</source>
        <translation>%1: está en %2, fuera de un paso.</translation>
    </message>
    <message>
        <source>%1 stands in %2, but cavalry can&apos;t enter difficult terrain.</source>
        <translation>%1: está en %2, pero la caballería no puede entrar en terreno difícil.</translation>
    </message>
    <message>
        <source>%1 stands in %2, which is impassable.</source>
        <translation>%1: está en %2, que es terreno impasable.</translation>
    </message>
    <message>
        <source>%1 is %2 from %3; it must be at least %4 away.</source>
        <translation>%1: está a %2 de %3; debe estar al menos a %4.</translation>
    </message>
    <message>
        <source>An attacking unit must be within %1 of the wall.</source>
        <translation>Debe haber una unidad atacante a %1 o menos del muro.</translation>
    </message>
    <message>
        <source>An attacking unit must cover the hill&apos;s centre.</source>
        <translation>Una unidad atacante debe cubrir el centro de la colina.</translation>
    </message>
    <message>
        <source>%1 The nearest is %2 from it.</source>
        <translation>%1 La más cercana está a %2.</translation>
    </message>
    <message>
        <source>%1 and %2 overlap by %3; units may only touch.</source>
        <translation>%1 y %2 se solapan %3; las unidades solo pueden tocarse.</translation>
    </message>
    <message>
        <source>fought to the finish</source>
        <translation>luchando hasta el final</translation>
    </message>
    <message>
        <source>attacker uphill</source>
        <translation>atacante en alto</translation>
    </message>
    <message>
        <source>defender uphill</source>
        <translation>defensor en alto</translation>
    </message>
    <message>
        <source>across a wall</source>
        <translation>con un muro de por medio</translation>
    </message>
    <message>
        <source>Out of range: %1 away, and the weapons reach %2.</source>
        <translation>Fuera de alcance: está a %1, y las armas llegan a %2.</translation>
    </message>
    <message>
        <source>The target is in melee.</source>
        <translation>El blanco está trabado.</translation>
    </message>
    <message>
        <source>out of command, so only at the nearest enemy</source>
        <translation>fuera de mando, así que solo contra el enemigo más cercano</translation>
    </message>
    <message>
        <source>no order check in the first turn</source>
        <translation>sin chequeo de orden en el primer turno</translation>
    </message>
    <message>
        <source>the target is marching</source>
        <translation>el blanco está marchando</translation>
    </message>
    <message>
        <source>A fleeing unit takes no order but Halt.</source>
        <translation>Una unidad que huye no acepta más orden que ¡Alto!</translation>
    </message>
    <message>
        <source>A pinned unit can&apos;t move.</source>
        <translation>Una unidad inmovilizada no puede moverse.</translation>
    </message>
    <message>
        <source>No line of sight: blocked by %1.</source>
        <translation>Sin línea de visión: bloqueada por %1.</translation>
    </message>
    <message>
        <source>No unit charges through %1.</source>
        <translation>Ninguna unidad carga a través de %1.</translation>
    </message>
    <message>
        <source>Out of command: %1 from the chieftain, whose orders reach %2.</source>
        <translation>Fuera de mando: a %1 del caudillo, cuyas órdenes llegan a %2.</translation>
    </message>
    <message>
        <source>one shot, in range, at a unit that is not in a shieldwall</source>
        <translation>un disparo, dentro del alcance, contra una unidad que no está en muro de escudos</translation>
    </message>
    <message>
        <source>The budget is %1, but must be from %2, the price of the cheapest legal warband, to %3.</source>
        <translation>El presupuesto es %1, pero debe estar entre %2, el precio de la banda válida más barata, y %3.</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1: %2 contra %3</translation>
    </message>
    <message>
        <source>Warbands of %1 solidus don&apos;t fit on this board.</source>
        <translation>Las bandas de %1 solidus no caben en este tablero.</translation>
    </message>
    <message>
        <source>The defender musters</source>
        <translation>El defensor reúne su banda</translation>
    </message>
    <message>
        <source>The attacker musters</source>
        <translation>El atacante reúne su banda</translation>
    </message>
    <message>
        <source>Choose a warband within the budget, with one chieftain and at least two conscript units of six or more.</source>
        <translation>Elige una banda dentro del presupuesto, con un caudillo y al menos dos unidades de leva de seis o más miniaturas.</translation>
    </message>
    <message>
        <source>The defender places terrain</source>
        <translation>El defensor coloca terreno</translation>
    </message>
    <message>
        <source>Place up to four features, leaving at most one quadrant vacant. A river counts as one, and fills the quadrants of both its ends.</source>
        <translation>Coloca hasta cuatro elementos y deja como máximo un cuadrante vacío. Un río cuenta como uno, y ocupa los cuadrantes de sus dos extremos.</translation>
    </message>
    <message>
        <source>Place two to four features, anywhere.</source>
        <translation>Coloca de dos a cuatro elementos, donde quieras.</translation>
    </message>
    <message>
        <source>The attacker places terrain</source>
        <translation>El atacante coloca terreno</translation>
    </message>
    <message>
        <source>Place up to four features, anywhere.</source>
        <translation>Coloca hasta cuatro elementos, donde quieras.</translation>
    </message>
    <message>
        <source>The attacker swaps or removes</source>
        <translation>El atacante intercambia o retira</translation>
    </message>
    <message>
        <source>Swap two features, or remove one, or leave the table as it is.</source>
        <translation>Intercambia dos elementos, retira uno o deja la mesa como está.</translation>
    </message>
    <message>
        <source>The defender places the objective</source>
        <translation>El defensor coloca el objetivo</translation>
    </message>
    <message>
        <source>Put a building in the centre of the board. It doesn&apos;t count as a feature.</source>
        <translation>Pon un edificio en el centro del tablero. No cuenta como elemento.</translation>
    </message>
    <message>
        <source>The attacker places the objective</source>
        <translation>El atacante coloca el objetivo</translation>
    </message>
    <message>
        <source>Put a hill or a wall in any quadrant. It doesn&apos;t count as a feature.</source>
        <translation>Pon una colina o un muro en cualquier cuadrante. No cuenta como elemento.</translation>
    </message>
    <message>
        <source>Both place the relics</source>
        <translation>Ambos colocan las reliquias</translation>
    </message>
    <message>
        <source>The winner of a roll-off places two relics and the loser one, in turn, within %1 of the middle line and at least %2 apart.</source>
        <translation>Quien gane una tirada coloca dos reliquias y el perdedor, una, por turnos, a %1 o menos de la línea central y al menos a %2 entre sí.</translation>
    </message>
    <message>
        <source>Deploy within %1 of the middle line, and Scouts within %2.</source>
        <translation>Despliega a %1 o menos de la línea central, y los Exploradores, a %2 o menos.</translation>
    </message>
    <message>
        <source>Deploy each unit within %1 of either edge that is parallel to the middle line.</source>
        <translation>Despliega cada unidad a %1 o menos de cualquiera de los bordes paralelos a la línea central.</translation>
    </message>
    <message>
        <source>Deploy in the diagonally opposite quadrant, at least %1 from any attacker.</source>
        <translation>Despliega en el cuadrante opuesto en diagonal, al menos a %1 de cualquier atacante.</translation>
    </message>
    <message>
        <source>Deploy in the objective&apos;s quadrant, with one unit on the hill&apos;s centre or behind the wall.</source>
        <translation>Despliega en el cuadrante del objetivo, con una unidad en el centro de la colina o tras el muro.</translation>
    </message>
    <message>
        <source>Deploy all but the Scouts within %1 of the %2 edge.</source>
        <translation>Despliega todo, salvo los Exploradores, a %1 o menos del borde %2.</translation>
    </message>
    <message>
        <source>Deploy all but the Scouts within %1 of your own edge.</source>
        <translation>Despliega todo, salvo los Exploradores, a %1 o menos de tu propio borde.</translation>
    </message>
    <message>
        <source>The defender deploys</source>
        <translation>El defensor despliega</translation>
    </message>
    <message>
        <source>The attacker deploys</source>
        <translation>El atacante despliega</translation>
    </message>
    <message>
        <source>Put any Scouts in a hill, forest, marsh or crops in their own half; with none there, with their army.</source>
        <translation>Pon a los Exploradores en una colina, un bosque, un pantano o unos cultivos de su propia mitad; si no los hay, con su ejército.</translation>
    </message>
    <message>
        <source>The attacker&apos;s stay %1 from the objective.</source>
        <translation>Los del atacante se quedan a %1 del objetivo.</translation>
    </message>
    <message>
        <source>Scouts deploy</source>
        <translation>Despliegan los Exploradores</translation>
    </message>
    <message>
        <source>In an Ambush the attacker neither swaps nor removes terrain.</source>
        <translation>En una Emboscada, el atacante no intercambia ni retira terreno.</translation>
    </message>
    <message>
        <source>The attacker may swap two features or remove one, not both.</source>
        <translation>El atacante puede intercambiar dos elementos o retirar uno, pero no ambas cosas.</translation>
    </message>
    <message>
        <source>The attacker&apos;s action names “%1”, which is not a piece of terrain.</source>
        <translation>La acción del atacante nombra «%1», que no es una pieza de terreno.</translation>
    </message>
    <message>
        <source>The objective can&apos;t be swapped or removed.</source>
        <translation>El objetivo no se puede intercambiar ni retirar.</translation>
    </message>
    <message>
        <source>Relics</source>
        <translation>Reliquias</translation>
    </message>
    <message>
        <source>The number of terrain features</source>
        <translation>El número de elementos de escenografía</translation>
    </message>
    <message>
        <source>At most one vacant quadrant</source>
        <translation>Un cuadrante vacío como máximo</translation>
    </message>
    <message>
        <source>Everything wholly on the board</source>
        <translation>Todo por completo dentro del tablero</translation>
    </message>
    <message>
        <source>The largest size of a piece</source>
        <translation>El tamaño máximo de una pieza</translation>
    </message>
    <message>
        <source>No overlapping terrain</source>
        <translation>Terreno sin solapar</translation>
    </message>
    <message>
        <source>A river joins adjacent quadrants</source>
        <translation>Un río une cuadrantes adyacentes</translation>
    </message>
    <message>
        <source>The number and width of crossings</source>
        <translation>El número y el ancho de los pasos</translation>
    </message>
    <message>
        <source>The attacker&apos;s one swap or removal</source>
        <translation>Un solo intercambio o retirada del atacante</translation>
    </message>
    <message>
        <source>The objective&apos;s kind and place</source>
        <translation>El tipo y el lugar del objetivo</translation>
    </message>
    <message>
        <source>The relics&apos; number and places</source>
        <translation>El número y el lugar de las reliquias</translation>
    </message>
    <message>
        <source>Deployment at opposite edges</source>
        <translation>Despliegue en bordes opuestos</translation>
    </message>
    <message>
        <source>Units wholly in their zones</source>
        <translation>Unidades por completo en su zona</translation>
    </message>
    <message>
        <source>Scouts deploy in cover</source>
        <translation>Los Exploradores despliegan en cobertura</translation>
    </message>
    <message>
        <source>The distance from the enemy or the objective</source>
        <translation>La distancia al enemigo o al objetivo</translation>
    </message>
    <message>
        <source>The attacker starts on the objective</source>
        <translation>El atacante empieza en el objetivo</translation>
    </message>
    <message>
        <source>No overlapping units</source>
        <translation>Unidades sin solapar</translation>
    </message>
    <message>
        <source>No unit in terrain that it can&apos;t enter</source>
        <translation>Ninguna unidad en terreno que tenga vedado</translation>
    </message>
    <message>
        <source>Unit sizes and frontage</source>
        <translation>Tamaño y frente de las unidades</translation>
    </message>
    <message>
        <source>Exactly one chieftain</source>
        <translation>Exactamente un caudillo</translation>
    </message>
    <message>
        <source>The limits on heroes</source>
        <translation>Los límites de héroes</translation>
    </message>
    <message>
        <source>Two groups of conscripts</source>
        <translation>Dos grupos de leva</translation>
    </message>
    <message>
        <source>Troops of one faction</source>
        <translation>Tropas de una sola facción</translation>
    </message>
    <message>
        <source>Only known troops</source>
        <translation>Solo tropas conocidas</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>El presupuesto</translation>
    </message>
    <message>
        <source>There are %1 terrain features; at most %2 are allowed.</source>
        <translation>Hay %1 elementos de escenografía; se permiten %2 como máximo.</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n terrain feature(s); it needs at least 2.</source>
        <translation>
            <numerusform>La mesa tiene %n elemento de escenografía; necesita al menos 2.</numerusform>
            <numerusform>La mesa tiene %n elementos de escenografía; necesita al menos 2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 quadrants have no feature (%2); at most 1 may be vacant.</source>
        <translation>Hay %1 cuadrantes sin elementos (%2); solo puede quedar 1 vacío.</translation>
    </message>
    <message>
        <source>%1 measures %2; a piece should fit within %3.</source>
        <translation>%1: mide %2; una pieza debería caber en %3.</translation>
    </message>
    <message>
        <source>%1 ends %2 from the board&apos;s edge; both ends must be on it.</source>
        <translation>%1: acaba a %2 del borde del tablero; los dos extremos deben estar en él.</translation>
    </message>
    <message>
        <source>%1 enters in the %2 and leaves in the %3; it must leave by an adjacent quadrant.</source>
        <translation>%1: entra por el %2 y sale por el %3; debe salir por un cuadrante adyacente.</translation>
    </message>
    <message>
        <source>%1 has %2 crossings; it needs 1 or 2.</source>
        <translation>%1: tiene %2 pasos; necesita 1 o 2.</translation>
    </message>
    <message>
        <source>%1 has a crossing %2 wide; it must be %3 to %4.</source>
        <translation>%1: tiene un paso de %2 de ancho; debe medir de %3 a %4.</translation>
    </message>
    <message>
        <source>%1 and %2 overlap by %3; only a wall, building or forest may stand on a hill.</source>
        <translation>%1 y %2 se solapan %3; sobre una colina solo puede haber un muro, un edificio o un bosque.</translation>
    </message>
    <message>
        <source>a building in the centre</source>
        <translation>un edificio en el centro</translation>
    </message>
    <message>
        <source>a hill or a wall</source>
        <translation>una colina o un muro</translation>
    </message>
    <message>
        <source>%1 pieces are marked as the objective; there must be exactly 1, %2.</source>
        <translation>Hay %1 piezas marcadas como objetivo; debe haber exactamente 1: %2.</translation>
    </message>
    <message>
        <source>The objective must be %1.</source>
        <translation>El objetivo debe ser %1.</translation>
    </message>
    <message>
        <source>The objective is %1 from the board&apos;s centre; at most %2 is allowed.</source>
        <translation>El objetivo está a %1 del centro del tablero; el máximo es %2.</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n relic(s); it needs exactly %1.</source>
        <translation>
            <numerusform>La mesa tiene %n reliquia; necesita exactamente %1.</numerusform>
            <numerusform>La mesa tiene %n reliquias; necesita exactamente %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A relic is %1 from the middle line; at most %2 is allowed.</source>
        <translation>Una reliquia está a %1 de la línea central; el máximo es %2.</translation>
    </message>
    <message>
        <source>Two relics are %1 apart; they must be at least %2 apart.</source>
        <translation>Dos reliquias están a %1 entre sí; deben estar al menos a %2.</translation>
    </message>
    <message>
        <source>%1 reaches %2 past the board&apos;s edge; it must be wholly on the board.</source>
        <translation>%1: sobresale %2 del borde del tablero; debe estar por completo dentro.</translation>
    </message>
    <message>
        <source>The troop “%1” is in no list; the unit is kept, as infantry that costs nothing.</source>
        <translation>La tropa «%1» no está en ninguna lista; la unidad se conserva, como infantería sin coste.</translation>
    </message>
    <message>
        <source>%1 is from the list of the %2, but this warband is of the %3.</source>
        <translation>%1: es de la lista de los %2, pero esta banda es de los %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n model(s); a unit has 3, 6, 9 or 12.</source>
        <translation>
            <numerusform>%1: tiene %n miniatura; una unidad tiene 3, 6, 9 o 12.</numerusform>
            <numerusform>%1: tiene %n miniaturas; una unidad tiene 3, 6, 9 o 12.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a front of %2; at most %3 is allowed.</source>
        <translation>%1: tiene un frente de %2; el máximo es %3.</translation>
    </message>
    <message>
        <source>%1 holds %2 heroes; at most %3 may join a unit.</source>
        <translation>%1: lleva %2 héroes; a una unidad pueden unirse %3 como máximo.</translation>
    </message>
    <message>
        <source>%1 holds a mounted scholar; only the chieftain and warriors may ride.</source>
        <translation>%1: lleva un erudito a caballo; solo pueden montar el caudillo y los guerreros.</translation>
    </message>
    <message>
        <source>the warband has %1 chieftains; it needs exactly 1.</source>
        <translation>la banda tiene %1 caudillos; necesita exactamente 1.</translation>
    </message>
    <message>
        <source>the warband has %1 characters; at most %2 are allowed.</source>
        <translation>la banda tiene %1 personajes; se permiten %2 como máximo.</translation>
    </message>
    <message>
        <source>the warband has %1 warrior heroes; at most %2 are allowed.</source>
        <translation>la banda tiene %1 héroes guerreros; se permiten %2 como máximo.</translation>
    </message>
    <message>
        <source>the warband has %1 scholars; at most %2 are allowed.</source>
        <translation>la banda tiene %1 eruditos; se permiten %2 como máximo.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the warband has %n conscript unit(s) of six or more; it needs %2.</source>
        <translation>
            <numerusform>%1: la banda tiene %n unidad de leva de seis o más; necesita %2.</numerusform>
            <numerusform>%1: la banda tiene %n unidades de leva de seis o más; necesita %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>must have at least two entries</source>
        <translation>debe tener al menos dos entradas</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Proyectil</translation>
    </message>
    <message>
        <source>FS</source>
        <comment>Fighting Strength</comment>
        <translation>FC</translation>
    </message>
    <message>
        <source>R</source>
        <comment>Resolve</comment>
        <translation>Det</translation>
    </message>
    <message>
        <source>T</source>
        <comment>Toughness</comment>
        <translation>Res</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Two to eight Groups</source>
        <translation>De dos a ocho Grupos</translation>
    </message>
    <message>
        <source>Exactly one Captain</source>
        <translation>Exactamente un Capitán</translation>
    </message>
    <message>
        <source>A Group&apos;s number of models</source>
        <translation>El número de miniaturas de un Grupo</translation>
    </message>
    <message numerus="yes">
        <source>the Company has %n Group(s); it needs 2 to 8.</source>
        <translation>
            <numerusform>la Compañía tiene %n Grupo; necesita de 2 a 8.</numerusform>
            <numerusform>la Compañía tiene %n Grupos; necesita de 2 a 8.</numerusform>
        </translation>
    </message>
    <message>
        <source>a Group of %1 has %2 models, not %3.</source>
        <translation>un Grupo de %1 tiene %2 miniaturas, no %3.</translation>
    </message>
    <message numerus="yes">
        <source>the Company has %n Captain(s); it needs exactly 1.</source>
        <translation>
            <numerusform>la Compañía tiene %n Capitán; necesita exactamente 1.</numerusform>
            <numerusform>la Compañía tiene %n Capitanes; necesita exactamente 1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitán</translation>
    </message>
    <message>
        <source>The troop is in no list.</source>
        <translation>La tropa no está en ninguna lista.</translation>
    </message>
    <message>
        <source>%1 have at most %2 Fighting Strength.</source>
        <translation>%1: su Fuerza de Combate es %2 como máximo.</translation>
    </message>
    <message>
        <source>A shieldwall takes two or more Groups with the Shieldwall trait.</source>
        <translation>Un muro de escudos requiere dos o más Grupos con el rasgo Muro de escudos.</translation>
    </message>
    <message>
        <source>Close order is for a Defensive Group that is neither Shaken nor in cover.</source>
        <translation>El orden cerrado es para un Grupo Defensivo que no esté Conmocionado ni en cobertura.</translation>
    </message>
    <message>
        <source>The order is passed</source>
        <translation>Se supera la orden</translation>
    </message>
    <message>
        <source>%1, hitting on %2+</source>
        <translation>%1, que impactan con %2+</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>hits are re-rolled</source>
        <translation>se repiten los impactos</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Resistencia</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Determinación</translation>
    </message>
    <message>
        <source>%1+, at %2 less its losses</source>
        <translation>%1+, con %2 menos sus bajas</translation>
    </message>
    <message>
        <source>%1 have no missiles.</source>
        <translation>%1: no tienen proyectiles.</translation>
    </message>
    <message>
        <source>Target routed</source>
        <translation>Blanco en desbandada</translation>
    </message>
    <message>
        <source>Target retreats</source>
        <translation>El blanco retrocede</translation>
    </message>
    <message>
        <source>Target holds</source>
        <translation>El blanco aguanta</translation>
    </message>
    <message>
        <source>The target retreats or is routed %1 of the time.</source>
        <translation>El blanco retrocede o huye en desbandada el %1 de las veces.</translation>
    </message>
    <message>
        <source>Only a shieldwall can Envelop, and only a lone Group or a smaller wall.</source>
        <translation>Solo un muro de escudos puede Envolver, y solo a un Grupo aislado o a un muro menor.</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>aguanta</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>retrocede</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>en desbandada</translation>
    </message>
    <message>
        <source>Attacker %1, defender %2</source>
        <translation>Atacante %1, defensor %2</translation>
    </message>
    <message>
        <source>The attacker comes off better %1 of the time, and worse %2.</source>
        <translation>El atacante sale mejor parado el %1 de las veces, y peor, el %2.</translation>
    </message>
    <message>
        <source>Both sides must be shieldwalls, of two Groups or more.</source>
        <translation>Los dos bandos deben ser muros de escudos, de dos Grupos o más.</translation>
    </message>
    <message>
        <source>The defender&apos;s wall breaks</source>
        <translation>Se rompe el muro del defensor</translation>
    </message>
    <message>
        <source>Both hold</source>
        <translation>Ambos aguantan</translation>
    </message>
    <message>
        <source>The attacker&apos;s wall breaks</source>
        <translation>Se rompe el muro del atacante</translation>
    </message>
    <message>
        <source>Only the defender&apos;s wall breaks %1 of the time, and only the attacker&apos;s %2.</source>
        <translation>Se rompe solo el muro del defensor el %1 de las veces, y solo el del atacante, el %2.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Groups in wall</source>
        <translation>Grupos en el muro</translation>
    </message>
    <message>
        <source>Resolve bonus</source>
        <translation>Bonif. a Determinación</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Conmocionado</translation>
    </message>
    <message>
        <source>Close order</source>
        <translation>Orden cerrado</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>En cobertura</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>The attacker comes off better</source>
        <translation>El atacante sale mejor parado</translation>
    </message>
    <message>
        <source>Envelop</source>
        <translation>Envolver</translation>
    </message>
    <message>
        <source>The target retreats or is routed</source>
        <translation>El blanco retrocede o huye en desbandada</translation>
    </message>
    <message>
        <source>Wall against wall</source>
        <translation>Muro contra muro</translation>
    </message>
    <message>
        <source>Only the defender&apos;s wall breaks</source>
        <translation>Solo se rompe el muro del defensor</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>%1 is not an option for %2</source>
        <translation>%1 no es una opción para %2</translation>
    </message>
    <message>
        <source>%1 and %2 don&apos;t go together</source>
        <translation>%1 y %2 no son compatibles</translation>
    </message>
    <message>
        <source>men at arms can&apos;t combine a shield with a two-handed weapon</source>
        <translation>los hombres de armas no pueden combinar un escudo con un arma a dos manos</translation>
    </message>
    <message>
        <source>F</source>
        <comment>Fight and Shoot</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>S</source>
        <comment>Strength</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>A</source>
        <comment>Attacks</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>W</source>
        <comment>Wounds</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>C</source>
        <comment>Courage</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>MWF</source>
        <comment>Might, Will and Fate</comment>
        <translation>PVD</translation>
    </message>
    <message>
        <source>Duel dice</source>
        <translation>Dados de duelo</translation>
    </message>
    <message>
        <source>, at −1</source>
        <translation>, con −1</translation>
    </message>
    <message>
        <source>Fight, for ties</source>
        <translation>Combate, para desempatar</translation>
    </message>
    <message>
        <source>Wins the duel</source>
        <translation>Gana el duelo</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>Each wounds Defence %1</source>
        <translation>Cada uno hiere a Defensa %1</translation>
    </message>
    <message>
        <source>Having won, slays</source>
        <translation>Tras ganar, mata</translation>
    </message>
    <message>
        <source>%1: a model uses only one of a lance, a two-handed weapon and shielding.</source>
        <translation>%1: una miniatura solo puede usar una de estas opciones: lanza de caballería, arma a dos manos o escudarse.</translation>
    </message>
    <message>
        <source>%1: nobody can support a rider, a two-handed weapon or a model that is shielding.</source>
        <translation>%1: nadie puede apoyar a un jinete, a un arma a dos manos ni a una miniatura que se escuda.</translation>
    </message>
    <message>
        <source>Defender slain</source>
        <translation>Defensor muerto</translation>
    </message>
    <message>
        <source>Attacker wins, defender lives</source>
        <translation>Gana el atacante, el defensor vive</translation>
    </message>
    <message>
        <source>Defender wins, attacker lives</source>
        <translation>Gana el defensor, el atacante vive</translation>
    </message>
    <message>
        <source>Attacker slain</source>
        <translation>Atacante muerto</translation>
    </message>
    <message>
        <source>%1 (%2, for Defence %3)</source>
        <translation>%1 (%2, para Defensa %3)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>**Dates:** %1.</source>
        <translation>**Fechas:** %1.</translation>
    </message>
    <message>
        <source>**Has:** %1.</source>
        <translation>**Tiene:** %1.</translation>
    </message>
    <message>
        <source>**Options, with their points** [recovered]: %1.</source>
        <translation>**Opciones, con sus puntos** [recovered]: %1.</translation>
    </message>
    <message>
        <source>Only kit that a profile allows</source>
        <translation>Solo el equipo que permita el perfil</translation>
    </message>
    <message>
        <source>The highest Defence</source>
        <translation>La Defensa máxima</translation>
    </message>
    <message>
        <source>Might, Will and Fate total 4 to 7</source>
        <translation>Poder, Voluntad y Destino suman de 4 a 7</translation>
    </message>
    <message>
        <source>Troops of one army</source>
        <translation>Tropas de un solo ejército</translation>
    </message>
    <message>
        <source>At most a third with missiles</source>
        <translation>Como máximo un tercio con proyectiles</translation>
    </message>
    <message>
        <source>At most a fifth elite</source>
        <translation>Como máximo un quinto de élite</translation>
    </message>
    <message>
        <source>One banner for each hero</source>
        <translation>Un estandarte por héroe</translation>
    </message>
    <message>
        <source>the kit of a %1 gives Defence %2; the highest is %3.</source>
        <translation>el equipo de «%1» da Defensa %2; el máximo es %3.</translation>
    </message>
    <message>
        <source>a hero&apos;s Might, Will and Fate total %1; the most is 7.</source>
        <translation>el Poder, la Voluntad y el Destino de un héroe suman %1; el máximo es 7.</translation>
    </message>
    <message>
        <source>%1 are not in the list of %2.</source>
        <translation>la tropa «%1» no está en la lista «%2».</translation>
    </message>
    <message>
        <source>%1 of %2 models have missile weapons; at most %3 may.</source>
        <translation>%1 de %2 miniaturas llevan armas de proyectiles; el máximo es %3.</translation>
    </message>
    <message>
        <source>%1 of %2 models are elite; at most %3 may be.</source>
        <translation>%1 de %2 miniaturas son de élite; el máximo es %3.</translation>
    </message>
    <message numerus="yes">
        <source>there are %n banner(s); one for each hero allows %1.</source>
        <translation>
            <numerusform>hay %n estandarte; a uno por héroe, el máximo es %1.</numerusform>
            <numerusform>hay %n estandartes; a uno por héroe, el máximo es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move, charge</source>
        <translation>Mover, cargar</translation>
    </message>
    <message>
        <source>one model charging one</source>
        <translation>una miniatura carga contra otra</translation>
    </message>
    <message>
        <source>every model shooting once</source>
        <translation>cada miniatura dispara una vez</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>By numbers…</source>
        <translation>Por valores…</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Kit needs a troop to carry it.</source>
        <translation>El equipo necesita una tropa que lo lleve.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataques</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Heridas</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Apoyo</translation>
    </message>
    <message>
        <source>Two-handed</source>
        <translation>A dos manos</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lanza de caballería</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>A caballo</translation>
    </message>
    <message>
        <source>Shielding</source>
        <translation>Se escuda</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Estandarte</translation>
    </message>
    <message>
        <source>Trapped</source>
        <translation>Atrapado</translation>
    </message>
    <message>
        <source>%1 have no missile weapon.</source>
        <translation>%1: sin arma de proyectiles.</translation>
    </message>
    <message>
        <source>Only English and Welsh longbowmen shoot twice.</source>
        <translation>Solo los arqueros ingleses y galeses de arco largo disparan dos veces.</translation>
    </message>
    <message>
        <source>At least one wound %1 of the time, and %2 on average.</source>
        <translation>Al menos una herida el %1 de las veces, y %2 de media.</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Herido</translation>
    </message>
    <message>
        <source>Unharmed</source>
        <translation>Ileso</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n disparo</numerusform>
            <numerusform>%n disparos</numerusform>
        </translation>
    </message>
    <message>
        <source>Hits on %1+</source>
        <translation>Impacta con %1+</translation>
    </message>
    <message>
        <source>Passes what is in the way</source>
        <translation>Salva los obstáculos</translation>
    </message>
    <message>
        <source>Strength %1 wounds Defence %2</source>
        <translation>Fuerza %1 hiere a Defensa %2</translation>
    </message>
    <message>
        <source>Shooters felled by a mishap</source>
        <translation>Tiradores abatidos por un accidente</translation>
    </message>
    <message>
        <source>A mishap fells the shooter</source>
        <translation>Un accidente abate al tirador</translation>
    </message>
    <message>
        <source>A mishap fells a shooter %1 of the time.</source>
        <translation>Un accidente abate a un tirador el %1 de las veces.</translation>
    </message>
    <message>
        <source>The test is passed %1 of the time. Might and Will are left out.</source>
        <translation>El chequeo se supera el %1 de las veces. No se cuentan el Poder ni la Voluntad.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superado</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallado</translation>
    </message>
    <message>
        <source>Courage test</source>
        <translation>Chequeo de Valor</translation>
    </message>
    <message>
        <source>2D6 + %1 reaches 10</source>
        <translation>2D6 + %1 llega a 10</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>The attacker wins the duel</source>
        <translation>El atacante gana el duelo</translation>
    </message>
    <message>
        <source>The attacker charged</source>
        <translation>El atacante ha cargado</translation>
    </message>
    <message>
        <source>At least one wound</source>
        <translation>Al menos una herida</translation>
    </message>
    <message>
        <source>Shooters</source>
        <translation>Tiradores</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>Obstáculos</translation>
    </message>
    <message>
        <source>Two shots, behind stakes or pits</source>
        <translation>Dos disparos, tras estacas u hoyos</translation>
    </message>
    <message>
        <source>The test is passed</source>
        <translation>Se supera el chequeo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Miniatura</translation>
    </message>
    <message>
        <source>Courage</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Too far: %1 away, and it reaches %2.</source>
        <translation>Demasiado lejos: está a %1, y el alcance es de %2.</translation>
    </message>
    <message>
        <source>An event that comes up twice is re-rolled.</source>
        <translation>Si un suceso sale dos veces, se repite la tirada.</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Both fail</source>
        <translation>Ambos fallan</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Pierdes</translation>
    </message>
    <message>
        <source>Levy lost, in %</source>
        <translation>Bajas de la leva, en %</translation>
    </message>
    <message>
        <source>Lineage men lost, in %</source>
        <translation>Bajas de hombres del linaje, en %</translation>
    </message>
    <message>
        <source>Knights lost</source>
        <translation>Caballeros perdidos</translation>
    </message>
    <message>
        <source>The rolls</source>
        <translation>Las tiradas</translation>
    </message>
    <message>
        <source>Skill modifier, on average</source>
        <translation>Modificador de habilidad, de media</translation>
    </message>
    <message>
        <source>Your Battle, before it</source>
        <translation>Tu Batalla, sin modificar</translation>
    </message>
    <message>
        <source>The enemy&apos;s Battle</source>
        <translation>Batalla del enemigo</translation>
    </message>
    <message>
        <source>The raid</source>
        <translation>La incursión</translation>
    </message>
    <message>
        <source>You win %1 of the time and lose %2. The raid is worth %3 Glory.</source>
        <translation>Ganas el %1 de las veces y pierdes el %2. La incursión vale %3 de Gloria.</translation>
    </message>
    <message>
        <source>Raid battle</source>
        <translation>Batalla de incursión</translation>
    </message>
    <message>
        <source>Valorous</source>
        <translation>Valeroso</translation>
    </message>
    <message>
        <source>Prudent</source>
        <translation>Prudente</translation>
    </message>
    <message>
        <source>Horsemanship</source>
        <translation>Equitación</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Reckless</source>
        <translation>Temerario</translation>
    </message>
    <message>
        <source>Orate</source>
        <translation>Oratoria</translation>
    </message>
    <message>
        <source>Pious</source>
        <translation>Piadoso</translation>
    </message>
    <message>
        <source>Energetic</source>
        <translation>Enérgico</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Asedio</translation>
    </message>
    <message>
        <source>Vengeful</source>
        <translation>Vengativo</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeña</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Bandits</source>
        <translation>Bandidos</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irlandeses</translation>
    </message>
    <message>
        <source>Picts</source>
        <translation>Pictos</translation>
    </message>
    <message>
        <source>Saxons</source>
        <translation>Sajones</translation>
    </message>
    <message>
        <source>Experienced Saxons</source>
        <translation>Sajones curtidos</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Caballeros</translation>
    </message>
    <message>
        <source>A legendary hero</source>
        <translation>Un héroe legendario</translation>
    </message>
    <message>
        <source>Strife in their camp</source>
        <translation>Discordia en su campamento</translation>
    </message>
    <message>
        <source>Excellent ground</source>
        <translation>Terreno excelente</translation>
    </message>
    <message>
        <source>Healing herbs</source>
        <translation>Hierbas curativas</translation>
    </message>
    <message>
        <source>Battle chant</source>
        <translation>Canto de guerra</translation>
    </message>
    <message>
        <source>Vengeance runs hot</source>
        <translation>Sed de venganza</translation>
    </message>
    <message>
        <source>Holy site</source>
        <translation>Lugar sagrado</translation>
    </message>
    <message>
        <source>Good omens</source>
        <translation>Buenos presagios</translation>
    </message>
    <message>
        <source>A heroic battle</source>
        <translation>Una batalla heroica</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Terrible weather</source>
        <translation>Tiempo pésimo</translation>
    </message>
    <message>
        <source>The bard is ill</source>
        <translation>El bardo está enfermo</translation>
    </message>
    <message>
        <source>Bad omens</source>
        <translation>Malos presagios</translation>
    </message>
    <message>
        <source>Raid before dawn</source>
        <translation>Incursión antes del alba</translation>
    </message>
    <message>
        <source>Waiting them out</source>
        <translation>Esperar a que se cansen</translation>
    </message>
    <message>
        <source>Avenge the peasants</source>
        <translation>Vengar a los campesinos</translation>
    </message>
    <message>
        <source>Malicious presence</source>
        <translation>Presencia maligna</translation>
    </message>
    <message>
        <source>Fleas</source>
        <translation>Pulgas</translation>
    </message>
    <message>
        <source>Betrayal</source>
        <translation>Traición</translation>
    </message>
    <message>
        <source>An infamous villain</source>
        <translation>Un villano infame</translation>
    </message>
    <message>
        <source>your Battle</source>
        <translation>tu Batalla</translation>
    </message>
    <message>
        <source>enemy Battle</source>
        <translation>Batalla enemiga</translation>
    </message>
    <message>
        <source>Glory</source>
        <translation>Gloria</translation>
    </message>
    <message>
        <source>roll %1</source>
        <translation>tira %1</translation>
    </message>
    <message>
        <source>Glory × %1</source>
        <translation>Gloria × %1</translation>
    </message>
    <message>
        <source>casualties × %1</source>
        <translation>bajas × %1</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>sin efecto</translation>
    </message>
    <message>
        <source>Your force</source>
        <translation>Tu fuerza</translation>
    </message>
    <message>
        <source>Mercenary favours</source>
        <translation>Favores de mercenarios</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>Según haga falta</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Sucesos</translation>
    </message>
    <message>
        <source>Lineage men</source>
        <translation>Hombres del linaje</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Leva</translation>
    </message>
    <message>
        <source>Knights&apos; age</source>
        <translation>Edad de los caballeros</translation>
    </message>
    <message>
        <source>Young</source>
        <translation>Jóvenes</translation>
    </message>
    <message>
        <source>Middle-aged</source>
        <translation>Maduros</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Viejos</translation>
    </message>
    <message>
        <source>Favours</source>
        <translation>Favores</translation>
    </message>
    <message>
        <source>Casualties ×</source>
        <translation>Bajas ×</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>Your skills</source>
        <translation>Tus habilidades</translation>
    </message>
    <message>
        <source>a fumble</source>
        <translation>una pifia</translation>
    </message>
    <message>
        <source>a failure</source>
        <translation>un fallo</translation>
    </message>
    <message>
        <source>a success</source>
        <translation>un éxito</translation>
    </message>
    <message>
        <source>a critical</source>
        <translation>un crítico</translation>
    </message>
    <message>
        <source>%1 %2: rolled %3, %4.</source>
        <translation>%1 %2: sale %3, %4.</translation>
    </message>
    <message>
        <source>The raid is over. Save the log as PDF for its report.</source>
        <translation>La incursión ha terminado. Guarda el registro como PDF para tener su informe.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>1. Size</source>
        <translation>1. Tamaño</translation>
    </message>
    <message>
        <source>2. Enemy</source>
        <translation>2. Enemigo</translation>
    </message>
    <message>
        <source>3. Events</source>
        <translation>3. Sucesos</translation>
    </message>
    <message>
        <source>4. Battle skills</source>
        <translation>4. Habilidades de batalla</translation>
    </message>
    <message>
        <source>5. The battle</source>
        <translation>5. La batalla</translation>
    </message>
    <message>
        <source>6. Casualties</source>
        <translation>6. Bajas</translation>
    </message>
    <message>
        <source>Rolled %1: %2.</source>
        <translation>Sale %1: %2.</translation>
    </message>
    <message>
        <source>The skill modifier is %1.</source>
        <translation>El modificador de habilidad es %1.</translation>
    </message>
    <message>
        <source>You win.</source>
        <translation>Ganas.</translation>
    </message>
    <message>
        <source>You lose.</source>
        <translation>Pierdes.</translation>
    </message>
    <message>
        <source>It is a tie.</source>
        <translation>Hay empate.</translation>
    </message>
    <message>
        <source>Both fail.</source>
        <translation>Ambos fallan.</translation>
    </message>
    <message>
        <source>Your Battle</source>
        <translation>Tu Batalla</translation>
    </message>
    <message>
        <source>The raid is worth %1 Glory.</source>
        <translation>La incursión vale %1 de Gloria.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 lost (%4%).</source>
        <translation>%1: se pierden %2 de %3 (%4%).</translation>
    </message>
    <message>
        <source>Knights: %1 of %2 lost.</source>
        <translation>Caballeros: se pierden %1 de %2.</translation>
    </message>
    <message>
        <source>A whole raid</source>
        <translation>Una incursión completa</translation>
    </message>
    <message>
        <source>Roll the next step</source>
        <translation>Tirar el paso siguiente</translation>
    </message>
    <message>
        <source>Roll all the rest</source>
        <translation>Tirar todo lo demás</translation>
    </message>
    <message>
        <source>%1. It makes %2 yards.</source>
        <translation>%1. Avanza %2 yardas.</translation>
    </message>
    <message>
        <source>The warehouses are taken.</source>
        <translation>Se toman los almacenes.</translation>
    </message>
    <message>
        <source>%1 yards from the warehouses</source>
        <translation>está a %1 yardas de los almacenes</translation>
    </message>
    <message>
        <source>Token draw</source>
        <translation>Bolsa de fichas</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>The town force</source>
        <translation>La fuerza de la ciudad</translation>
    </message>
    <message>
        <source>The flank march</source>
        <translation>La marcha de flanqueo</translation>
    </message>
    <message>
        <source>%1: a 6, and the enemy is there.</source>
        <translation>%1: un 6, y el enemigo está ahí.</translation>
    </message>
    <message>
        <source>%1: nobody. It is clear.</source>
        <translation>%1: nadie. Punto despejado.</translation>
    </message>
    <message>
        <source>%1 must be cleared again.</source>
        <translation>%1: hay que volver a despejar el punto.</translation>
    </message>
    <message>
        <source>Blinds and the deck</source>
        <translation>Los señuelos y el mazo</translation>
    </message>
    <message>
        <source>Ambush points</source>
        <translation>Puntos de emboscada</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>The herd</source>
        <translation>El rebaño</translation>
    </message>
    <message>
        <source>The party walks %1″.</source>
        <translation>El grupo camina %1″.</translation>
    </message>
    <message>
        <source>It turns towards the goal.</source>
        <translation>Gira hacia la meta.</translation>
    </message>
    <message>
        <source>%1″ of it can be seen.</source>
        <translation>Se ve un tramo de %1″.</translation>
    </message>
    <message>
        <source>Night falls.</source>
        <translation>Cae la noche.</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 in, by daylight.</source>
        <translation>Han pasado %1, y es de día.</translation>
    </message>
    <message>
        <source>%1 in, and dark.</source>
        <translation>Han pasado %1, y es de noche.</translation>
    </message>
    <message>
        <source>The forest path</source>
        <translation>El sendero del bosque</translation>
    </message>
    <message>
        <source>List the choices with commas between, each followed by its weight.</source>
        <translation>Enumera las opciones separadas por comas, cada una seguida de su peso.</translation>
    </message>
    <message>
        <source>%1 (%2 chances in %3)</source>
        <translation>%1 (%2 posibilidades entre %3)</translation>
    </message>
    <message>
        <source>A choice without a weight counts as 1.</source>
        <translation>Una opción sin peso cuenta como 1.</translation>
    </message>
    <message>
        <source>Last decided: %1</source>
        <translation>Última decisión: %1</translation>
    </message>
    <message>
        <source>Ad hoc decision</source>
        <translation>Decisión improvisada</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>attack 3, wait 2, withdraw 1</source>
        <translation>atacar 3, esperar 2, retirarse 1</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decidir</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafío</translation>
    </message>
    <message>
        <source>High Chief or German</source>
        <translation>Gran Jefe o germano</translation>
    </message>
    <message>
        <source>Has taken a head</source>
        <translation>Ha cortado una cabeza</translation>
    </message>
    <message>
        <source>Druid&apos;s blessing</source>
        <translation>Bendición del druida</translation>
    </message>
    <message>
        <source>Other factors</source>
        <translation>Otros factores</translation>
    </message>
    <message>
        <source>High Chief within 10″</source>
        <translation>Gran Jefe a 10″ o menos</translation>
    </message>
    <message>
        <source>Refused earlier</source>
        <translation>Se negó antes</translation>
    </message>
    <message>
        <source>Units routed</source>
        <translation>Unidades en desbandada</translation>
    </message>
    <message>
        <source>Other, on tests</source>
        <translation>Otros, en chequeos</translation>
    </message>
    <message>
        <source>Fanatics</source>
        <translation>Fanáticos</translation>
    </message>
    <message>
        <source>Frightening foreigners</source>
        <translation>Extranjeros temibles</translation>
    </message>
    <message>
        <source>Hit in flank or rear</source>
        <translation>Atacada por flanco o retaguardia</translation>
    </message>
    <message>
        <source>Higher class</source>
        <translation>Clase superior</translation>
    </message>
    <message>
        <source>Mail, helmet, shield</source>
        <translation>Malla, casco, escudo</translation>
    </message>
    <message>
        <source>Chief skulks</source>
        <translation>El jefe se esconde</translation>
    </message>
    <message>
        <source>Chief&apos;s deed</source>
        <translation>Hazaña del jefe</translation>
    </message>
    <message>
        <source>Push-backs</source>
        <translation>Empujes</translation>
    </message>
    <message>
        <source>CP spent</source>
        <translation>PM gastados</translation>
    </message>
    <message>
        <source>Other, and depth</source>
        <translation>Otros, y fondo</translation>
    </message>
    <message>
        <source>Added to his die, less wounds</source>
        <translation>Se suma a su dado, menos las heridas</translation>
    </message>
    <message>
        <source>Defender killed</source>
        <translation>Defensor muerto</translation>
    </message>
    <message>
        <source>Defender collapses</source>
        <translation>El defensor se desploma</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Sin decidir</translation>
    </message>
    <message>
        <source>Attacker collapses</source>
        <translation>El atacante se desploma</translation>
    </message>
    <message>
        <source>Attacker killed</source>
        <translation>Atacante muerto</translation>
    </message>
    <message>
        <source>Attacker&apos;s new wounds</source>
        <translation>Nuevas heridas del atacante</translation>
    </message>
    <message>
        <source>Defender&apos;s new wounds</source>
        <translation>Nuevas heridas del defensor</translation>
    </message>
    <message>
        <source>In this move the defender falls %1 of the time, and the attacker %2.</source>
        <translation>En este turno, el defensor cae el %1 de las veces, y el atacante, el %2.</translation>
    </message>
    <message>
        <source>A chief with five wounds has already collapsed.</source>
        <translation>Un jefe con cinco heridas ya se ha desplomado.</translation>
    </message>
    <message>
        <source>Attacker wins</source>
        <translation>Gana el atacante</translation>
    </message>
    <message>
        <source>Neither wins</source>
        <translation>No gana ninguno</translation>
    </message>
    <message>
        <source>Defender wins</source>
        <translation>Gana el defensor</translation>
    </message>
    <message>
        <source>Wins a round by 3 or more</source>
        <translation>Gana una ronda por 3 o más</translation>
    </message>
    <message>
        <source>Within three rounds the attacker wins %1 of the time, and the defender %2.</source>
        <translation>En tres rondas o menos, el atacante gana el %1 de las veces, y el defensor, el %2.</translation>
    </message>
    <message>
        <source>Chiefs&apos; duel</source>
        <translation>Duelo de jefes</translation>
    </message>
    <message>
        <source>The defender is killed or collapses</source>
        <translation>El defensor muere o se desploma</translation>
    </message>
    <message>
        <source>Combat wounds</source>
        <translation>Heridas de combate</translation>
    </message>
    <message>
        <source>Crash wounds</source>
        <translation>Heridas por caída</translation>
    </message>
    <message>
        <source>Unit clash</source>
        <translation>Choque de unidades</translation>
    </message>
    <message>
        <source>The attacker wins</source>
        <translation>Gana el atacante</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Full ranks</source>
        <translation>Filas completas</translation>
    </message>
    <message>
        <source>Saves on</source>
        <translation>Salva con</translation>
    </message>
    <message numerus="yes">
        <source>Within %n move(s), a blind appears %1 of the time, and one rolls to become a card %2.</source>
        <translation>
            <numerusform>En %n turno, aparece un señuelo el %1 de las veces, y alguno saca la tirada para ser carta el %2.</numerusform>
            <numerusform>En %n turnos, aparece un señuelo el %1 de las veces, y alguno saca la tirada para ser carta el %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>All quiet</source>
        <translation>Todo en calma</translation>
    </message>
    <message>
        <source>Only blinds</source>
        <translation>Solo señuelos</translation>
    </message>
    <message>
        <source>A blind becomes a card</source>
        <translation>Un señuelo pasa a ser carta</translation>
    </message>
    <message>
        <source>Blinds placed</source>
        <translation>Señuelos colocados</translation>
    </message>
    <message>
        <source>Each move</source>
        <translation>Cada turno</translation>
    </message>
    <message>
        <source>A threat&apos;s die places a blind</source>
        <translation>Un dado de amenaza coloca un señuelo</translation>
    </message>
    <message>
        <source>The column, after its scouts</source>
        <translation>La columna, tras sus exploradores</translation>
    </message>
    <message>
        <source>Enemy seen off the table</source>
        <translation>Enemigo avistado fuera de la mesa</translation>
    </message>
    <message>
        <source>The flank march&apos;s smoke</source>
        <translation>El humo de la marcha de flanqueo</translation>
    </message>
    <message>
        <source>By the end of move %1, it has come %2 of the time.</source>
        <translation>Al final del turno %1, ha llegado el %2 de las veces.</translation>
    </message>
    <message>
        <source>Has come</source>
        <translation>Ha llegado</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Rolls, from move %1</source>
        <translation>Tiradas, desde el turno %1</translation>
    </message>
    <message>
        <source>Each succeeds</source>
        <translation>Éxito de cada una</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Emboscada</translation>
    </message>
    <message>
        <source>All stays quiet</source>
        <translation>Todo sigue en calma</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Dice each move</source>
        <translation>Dados por turno</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Llegada</translation>
    </message>
    <message>
        <source>It has come</source>
        <translation>Ha llegado</translation>
    </message>
    <message>
        <source>By move</source>
        <translation>Hasta el turno</translation>
    </message>
    <message>
        <source>Waiting for</source>
        <translation>A la espera de</translation>
    </message>
    <message>
        <source>system is “%1”, but %2</source>
        <translation>system es «%1», pero %2</translation>
    </message>
    <message>
        <source>%1 has no article “%2”</source>
        <translation>%1 no tiene el artículo «%2»</translation>
    </message>
    <message>
        <source>procedure is “%1”, but %2</source>
        <translation>procedure es «%1», pero %2</translation>
    </message>
    <message>
        <source>system is “%1”, which isn&apos;t played on a board</source>
        <translation>system es «%1», que no se juega en un tablero</translation>
    </message>
    <message>
        <source>%1 is “%2”, but %3</source>
        <translation>%1 es «%2», pero %3</translation>
    </message>
    <message>
        <source>is a warband for “%1”, not for %2</source>
        <translation>es una banda para «%1», no para %2</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation>%1 de %2 %3</translation>
    </message>
    <message>
        <source>%1 (%2, mounted)</source>
        <translation>%1 (%2, a caballo)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Hero %1</source>
        <translation>Héroe %1</translation>
    </message>
    <message>
        <source>Remove the hero</source>
        <translation>Quitar el héroe</translation>
    </message>
    <message>
        <source>Hero&apos;s name</source>
        <translation>Nombre del héroe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>X, Y</source>
        <translation>X, Y</translation>
    </message>
    <message>
        <source>Distance from the west edge</source>
        <translation>Distancia al borde oeste</translation>
    </message>
    <message>
        <source>Distance from the north edge</source>
        <translation>Distancia al borde norte</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Free outline</source>
        <translation>Contorno libre</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Remove the crossing</source>
        <translation>Quitar el paso</translation>
    </message>
    <message>
        <source>Width, at</source>
        <translation>Ancho, lugar</translation>
    </message>
    <message>
        <source>Crossing&apos;s width</source>
        <translation>Ancho del paso</translation>
    </message>
    <message>
        <source>Crossing&apos;s place</source>
        <translation>Lugar del paso</translation>
    </message>
    <message>
        <source>Add a crossing</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Curvo</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Not yet deployed: drag it from the palette.</source>
        <translation>Aún sin desplegar: arrástrala desde la paleta.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Board&apos;s width</source>
        <translation>Ancho del tablero</translation>
    </message>
    <message>
        <source>Board&apos;s depth</source>
        <translation>Fondo del tablero</translation>
    </message>
    <message>
        <source>Attacker&apos;s edge</source>
        <translation>Borde atacante</translation>
    </message>
    <message>
        <source>Defender&apos;s edge</source>
        <translation>Borde defensor</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n objeto</numerusform>
            <numerusform>%n objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>Terrain piece</source>
        <translation>Pieza de terreno</translation>
    </message>
    <message>
        <source>Attacking unit</source>
        <translation>Unidad atacante</translation>
    </message>
    <message>
        <source>Defending unit</source>
        <translation>Unidad defensora</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>%1: the name must end in .png, .pdf or .csv</source>
        <translation>%1: el nombre debe acabar en .png, .pdf o .csv</translation>
    </message>
    <message>
        <source>Fyrd warband (*.fyrdband)</source>
        <translation>Banda de Fyrd (*.fyrdband)</translation>
    </message>
    <message>
        <source>Save the Warband</source>
        <translation>Guardar la banda</translation>
    </message>
    <message>
        <source>The warband could not be saved.</source>
        <translation>No se ha podido guardar la banda.</translation>
    </message>
    <message>
        <source>Load a Warband</source>
        <translation>Abrir una banda</translation>
    </message>
    <message>
        <source>Load a warband</source>
        <translation>Abrir una banda</translation>
    </message>
    <message>
        <source>The warband could not be loaded.</source>
        <translation>No se ha podido abrir la banda.</translation>
    </message>
    <message>
        <source>the sheet&apos;s name must end in .pdf</source>
        <translation>el nombre de la hoja debe acabar en .pdf</translation>
    </message>
    <message>
        <source>Prints a campaign&apos;s standings and rosters.</source>
        <translation>Muestra la clasificación y las listas de una campaña.</translation>
    </message>
    <message>
        <source>Writes the campaign sheet as PDF instead.</source>
        <translation>En su lugar, escribe la hoja de campaña en PDF.</translation>
    </message>
    <message>
        <source>%1: every unit is dead or fleeing.</source>
        <translation>%1: todas las unidades están muertas o huyendo.</translation>
    </message>
    <message>
        <source>%1: losses have reached the agreed %2%.</source>
        <translation>%1: las bajas han alcanzado el %2% acordado.</translation>
    </message>
    <message>
        <source>This is the last turn.</source>
        <translation>Este es el último turno.</translation>
    </message>
    <message>
        <source>The last turn is over.</source>
        <translation>El último turno ha terminado.</translation>
    </message>
    <message>
        <source>a die is still to be rolled.</source>
        <translation>aún falta tirar un dado.</translation>
    </message>
    <message>
        <source>the table “%1” needs one D6, and an effect in each row.</source>
        <translation>la tabla «%1» necesita un solo D6 y un efecto en cada fila.</translation>
    </message>
    <message>
        <source>Say who won.</source>
        <translation>Indica quién ha ganado.</translation>
    </message>
    <message>
        <source>%1 attacks %2. %3.</source>
        <translation>%1 ataca a %2. %3.</translation>
    </message>
    <message>
        <source>%1 is fit again.</source>
        <translation>%1 vuelve a estar en condiciones de luchar.</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t have that many men.</source>
        <translation>%1: la unidad no tiene tantos hombres.</translation>
    </message>
    <message>
        <source>%1 loses %2 of %3.</source>
        <translation>la unidad %1 pierde %2 de %3.</translation>
    </message>
    <message>
        <source>%1 is destroyed. Survivors, on a %2: %3 of %4.</source>
        <translation>la unidad %1 es destruida. Supervivientes, con un %2: %3 de %4.</translation>
    </message>
    <message>
        <source>%1, re-rolled to %2 (%3)</source>
        <translation>%1 y, al repetir, un %2 (%3)</translation>
    </message>
    <message>
        <source>%1 falls, and rolls a %2: %3.</source>
        <translation>%1 cae y saca un %2: %3.</translation>
    </message>
    <message>
        <source>%1 is not a captive.</source>
        <translation>%1 no está en cautiverio.</translation>
    </message>
    <message>
        <source>ransoms %1 from %2, for %3.</source>
        <translation>paga a %2 un rescate de %3 por %1.</translation>
    </message>
    <message>
        <source>%1 is set free by %2.</source>
        <translation>%2 deja en libertad a %1.</translation>
    </message>
    <message>
        <source>%1 is put to death by %2.</source>
        <translation>%1 muere a manos de sus captores, %2.</translation>
    </message>
    <message>
        <source>%1 already has a leader.</source>
        <translation>La banda %1 ya tiene líder.</translation>
    </message>
    <message>
        <source>%1 is a captive.</source>
        <translation>%1 está en cautiverio.</translation>
    </message>
    <message>
        <source>%1 takes the lead.</source>
        <translation>%1 toma el mando.</translation>
    </message>
    <message>
        <source>hires %1, at %2.</source>
        <translation>contrata a %1 por %2.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>it is not a Fyrd campaign</source>
        <translation>no es una campaña de Fyrd</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>está dañado</translation>
    </message>
    <message>
        <source>%1 has no campaigns</source>
        <translation>%1 no tiene campañas</translation>
    </message>
    <message>
        <source>something else has changed it; open it again</source>
        <translation>se ha modificado desde otro sitio; vuelve a abrirlo</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>it is damaged: a row of “%1” makes no sense</source>
        <translation>está dañado: una fila de «%1» no tiene sentido</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Nada todavía.</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s) played</source>
        <translation>
            <numerusform>%n batalla jugada</numerusform>
            <numerusform>%n batallas jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batallas</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Crónica</translation>
    </message>
    <message>
        <source>Outsiders</source>
        <translation>Forasteros</translation>
    </message>
    <message>
        <source>The campaign already has a warband called “%1”.</source>
        <translation>La campaña ya tiene una banda llamada «%1».</translation>
    </message>
    <message>
        <source>joins the campaign, with %1 in its treasury.</source>
        <translation>se une a la campaña, con %1 en su tesorería.</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Hace falta un nombre.</translation>
    </message>
    <message>
        <source>dismisses %1.</source>
        <translation>licencia a %1.</translation>
    </message>
    <message>
        <source>%1 has battles in this campaign, so it stays on the books.</source>
        <translation>La banda %1 tiene batallas en esta campaña, así que no se puede quitar.</translation>
    </message>
    <message>
        <source>leaves the campaign.</source>
        <translation>abandona la campaña.</translation>
    </message>
    <message>
        <source>pays %1.</source>
        <translation>paga %1.</translation>
    </message>
    <message>
        <source>gains %1.</source>
        <translation>recibe %1.</translation>
    </message>
    <message>
        <source>A battle needs two different sides.</source>
        <translation>Una batalla necesita dos bandos distintos.</translation>
    </message>
    <message>
        <source>Only a planned battle can be cancelled.</source>
        <translation>Solo se puede anular una batalla planeada.</translation>
    </message>
    <message>
        <source>A unit has at most %1 men.</source>
        <translation>Una unidad tiene %1 hombres como máximo.</translation>
    </message>
    <message>
        <source>recruits %1 for %2, at %3.</source>
        <translation>recluta a %1 para %2, por %3.</translation>
    </message>
    <message>
        <source>%1 is not in this warband&apos;s list.</source>
        <translation>La tropa %1 no está en la lista de esta banda.</translation>
    </message>
    <message>
        <source>A new unit has from %1 to %2 men.</source>
        <translation>Una unidad nueva tiene de %1 a %2 hombres.</translation>
    </message>
    <message>
        <source>raises %1 × %2, at %3.</source>
        <translation>forma una unidad de %1 × %2, por %3.</translation>
    </message>
    <message>
        <source>%1: a warband has at most %2.</source>
        <translation>%1: una banda tiene %2 como máximo.</translation>
    </message>
    <message>
        <source>A warband has at most %1 characters.</source>
        <translation>Una banda tiene %1 personajes como máximo.</translation>
    </message>
    <message>
        <source>%1: this kind of hero may not ride.</source>
        <translation>%1: este tipo de héroe no puede montar.</translation>
    </message>
    <message>
        <source>At most %1 heroes may join a unit.</source>
        <translation>A una unidad pueden unirse %1 héroes como máximo.</translation>
    </message>
    <message>
        <source>That skill is not for %1.</source>
        <translation>Esa habilidad no es para %1.</translation>
    </message>
    <message>
        <source>%1 already has it.</source>
        <translation>%1: ya tiene esa habilidad.</translation>
    </message>
    <message>
        <source>%1 fell in the last battle, and can&apos;t gain a skill.</source>
        <translation>%1: cayó en la última batalla y no puede ganar habilidades.</translation>
    </message>
    <message>
        <source>%1 is for infantry only.</source>
        <translation>La habilidad %1 es solo para infantería.</translation>
    </message>
    <message>
        <source>buys the skill %1 for %2, at %3.</source>
        <translation>compra la habilidad %1 para %2, por %3.</translation>
    </message>
    <message>
        <source>That costs %1, and %2 has %3.</source>
        <translation>Cuesta %1, y la banda %2 tiene %3.</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>En poder de %1</translation>
    </message>
    <message numerus="yes">
        <source>Misses %n battle(s)</source>
        <translation>
            <numerusform>Se pierde %n batalla</numerusform>
            <numerusform>Se pierde %n batallas</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a unit</source>
        <translation>Sin unidad</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>%1; fell in the last battle</source>
        <translation>%1; cayó en la última batalla</translation>
    </message>
    <message>
        <source>Fell in the last battle</source>
        <translation>Cayó en la última batalla</translation>
    </message>
    <message>
        <source>Under strength</source>
        <translation>Incompleta</translation>
    </message>
    <message>
        <source>Warband</source>
        <translation>Banda</translation>
    </message>
    <message>
        <source>W</source>
        <comment>battles won</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>D</source>
        <comment>battles drawn</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>L</source>
        <comment>battles lost</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>Strength</source>
        <comment>what a warband is worth</comment>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Tesorería</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>%1, mounted</source>
        <translation>%1, a caballo</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Planeada</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>of a battle</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victoria de %1</translation>
    </message>
    <message>
        <source>Treasury: %1 %2</source>
        <translation>Tesorería: %1 %2</translation>
    </message>
    <message>
        <source>Strength (%1)</source>
        <translation>Fuerza (%1)</translation>
    </message>
    <message>
        <source>Battles played</source>
        <translation>Batallas jugadas</translation>
    </message>
    <message>
        <source>Treasury (%1)</source>
        <translation>Tesorería (%1)</translation>
    </message>
    <message>
        <source>The battle isn&apos;t between warbands of “%1”.</source>
        <translation>La batalla no enfrenta a bandas de «%1».</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>the steps of setting a table</comment>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>a about am an and any are as at be been but by can could did do does for from get gets happen happens has have he his how i if in into is it its me much must my need of on or our please rule rules should so that the their them then there they this to us was we were what when where which who why will with work works would you your</source>
        <extracomment>Words that a search ignores, without accents. Keep the English ones: not every article is translated.</extracomment>
        <translation>a about am an and any are as at be been but by can could did do does for from get gets happen happens has have he his how i if in into is it its me much must my need of on or our please rule rules should so that the their them then there they this to us was we were what when where which who why will with work works would you your al ante con de del desde durante e el en entre hacia hasta la las lo los o para por segun sobre u un una unas unos y pero si le les mi mis nos nuestra nuestras nuestro nuestros os se su sus te ti tu tus yo ella ellas ellos esa esas ese eso esos esta estas este esto estos algo algun alguna adonde como cual cuales cuando cuanta cuantas cuanto cuantos donde porque que quien quienes es son soy ser sea sean era eran fue sido estan estar estoy estaba ha han hay hace hacen hacer hago haces puede pueden puedo puedes podemos podria pasa pasan pasar ocurre funciona funcionan funcionar tiene tienen tener tengo tienes debe deben debo necesito regla reglas</translation>
    </message>
    <message>
        <source>another program has locked it</source>
        <translation>otro programa lo ha bloqueado</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>it can&apos;t be opened</source>
        <translation>no se puede abrir</translation>
    </message>
    <message>
        <source>it is not a database, but some other kind of file</source>
        <translation>no es una base de datos, sino un archivo de otro tipo</translation>
    </message>
    <message>
        <source>it was written by a newer Fyrd: its version is %1, and this one reads up to %2</source>
        <translation>lo ha escrito un Fyrd más reciente: su versión es la %1, y este lee hasta la %2</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language</comment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a distance</comment>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>More models</source>
        <translation>Más miniaturas</translation>
    </message>
    <message>
        <source>Add a warband</source>
        <translation>Añadir una banda</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>The open scenario: %1</source>
        <translation>El escenario abierto: %1</translation>
    </message>
    <message>
        <source>Nobody yet: %1</source>
        <translation>Aún sin tropas: %1</translation>
    </message>
    <message>
        <source>The whole warband</source>
        <translation>Toda la banda</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héroe</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Ransom</source>
        <translation>Rescate</translation>
    </message>
    <message>
        <source>Heir</source>
        <translation>Sucesor</translation>
    </message>
    <message>
        <source>The new hero&apos;s name</source>
        <translation>Nombre del nuevo héroe</translation>
    </message>
    <message>
        <source>Add, or take away</source>
        <translation>Sumar o restar</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Licenciar</translation>
    </message>
    <message>
        <source>A newcomer</source>
        <translation>Un recién llegado</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 MB</source>
        <translation>la línea supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>%1[%2] is left out, because %1[%3] has the id “%4” too</source>
        <translation>%1[%2] queda fuera, porque %1[%3] también tiene el id «%4»</translation>
    </message>
    <message>
        <source>%1 (house rules that are not in use: %2)</source>
        <translation>%1 (reglas de la casa que no están en uso: %2)</translation>
    </message>
    <message>
        <source>standard output can&apos;t be written (%1)</source>
        <translation>no se puede escribir en la salida estándar (%1)</translation>
    </message>
    <message>
        <source>%1 on average, worth %2 %3</source>
        <translation>%1 de media, que valen %2 %3</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>is not UTF-8 text; save it again as UTF-8</source>
        <translation>no es texto UTF-8; vuelve a guardarlo como UTF-8</translation>
    </message>
    <message>
        <source>A board holds at most %L1 items.</source>
        <translation>Un tablero admite como mucho %L1 elementos.</translation>
    </message>
    <message>
        <source>A text holds at most %L1 characters.</source>
        <translation>Un texto admite como mucho %L1 caracteres.</translation>
    </message>
    <message>
        <source>A river has at most %L1 crossings.</source>
        <translation>Un río tiene como mucho %L1 pasos.</translation>
    </message>
    <message>
        <source>A unit holds at most %L1 heroes.</source>
        <translation>Una unidad admite como mucho %L1 héroes.</translation>
    </message>
    <message>
        <source>A scenario holds at most %L1 custom troops, and as many kinds of terrain.</source>
        <translation>Un escenario admite como mucho %L1 tropas propias, y otros tantos tipos de terreno.</translation>
    </message>
    <message>
        <source>it is damaged (%1)</source>
        <translation>está dañado (%1)</translation>
    </message>
    <message>
        <source>the disk has failed, or is full</source>
        <translation>el disco ha fallado o está lleno</translation>
    </message>
    <message>
        <source>it is damaged: no Fyrd writes version %1</source>
        <translation>está dañado: ningún Fyrd escribe la versión %1</translation>
    </message>
    <message>
        <source>it is damaged: “%1” is not a plain table</source>
        <translation>está dañado: «%1» no es una tabla normal</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>The order fails %1 of the time.</source>
        <translation>La orden falla el %1 de las veces.</translation>
    </message>
    <message>
        <source>Fyrd doesn&apos;t know these keys, and has read the rest: %1</source>
        <translation>Fyrd no conoce estas claves, y ha leído el resto: %1</translation>
    </message>
    <message>
        <source>The outline of %1 is too tangled to follow, so all the ground within it counts. It may cross itself %2 times, and be %3 times as long as the way round it.</source>
        <translation>El contorno de %1 está demasiado enredado para seguirlo, así que cuenta todo el terreno que abarca. Puede cruzarse consigo mismo %2 veces, y medir %3 veces lo que mide rodearlo.</translation>
    </message>
    <message>
        <source>%1 names %2, but there is no such folder</source>
        <translation>%1 indica %2, pero esa carpeta no existe</translation>
    </message>
    <message>
        <source>is not read: an article&apos;s name ends in “.md”, and it lies directly in its game&apos;s “articles” folder</source>
        <translation>no se lee: el nombre de un artículo acaba en «.md», y está directamente en la carpeta «articles» de su juego</translation>
    </message>
    <message>
        <source>is not read: its game has no file of this name in this place</source>
        <translation>no se lee: su juego no tiene un archivo con este nombre en este lugar</translation>
    </message>
    <message>
        <source>%1 cost %2 when this was saved, and %3 now.</source>
        <translation>%1 costaba %2 cuando se guardó, y ahora cuesta %3.</translation>
    </message>
    <message>
        <source>The victorious militia have not yet joined Gates.</source>
        <translation>La milicia victoriosa aún no se ha unido a Gates.</translation>
    </message>
    <message>
        <source>The victorious militia join Gates by the first track, with a token of their own.</source>
        <translation>La milicia victoriosa se une a Gates por la primera senda, con su propia ficha.</translation>
    </message>
    <message>
        <source>The victorious militia join Gates by the second track, with a token of their own.</source>
        <translation>La milicia victoriosa se une a Gates por la segunda senda, con su propia ficha.</translation>
    </message>
    <message>
        <source>Blind %1 becomes a face-down card.</source>
        <translation>El señuelo %1 se convierte en una carta boca abajo.</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Prices have changed since this file was saved.</source>
        <translation>Los precios han cambiado desde que se guardó este archivo.</translation>
    </message>
    <message numerus="yes">
        <source>There are only %n page(s).</source>
        <translation>
            <numerusform>Solo hay %n página.</numerusform>
            <numerusform>Solo hay %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>These troops can&apos;t be given that order.</source>
        <translation>Estas tropas no pueden recibir esa orden.</translation>
    </message>
    <message>
        <source>The unit is already in melee.</source>
        <translation>La unidad ya está en cuerpo a cuerpo.</translation>
    </message>
    <message>
        <source>Only a unit in melee can move back.</source>
        <translation>Solo puede retroceder una unidad que esté en cuerpo a cuerpo.</translation>
    </message>
    <message>
        <source>It is too near its target to turn and face it.</source>
        <translation>Está demasiado cerca de su objetivo para girar hacia él.</translation>
    </message>
    <message>
        <source>There is no room for it where it would meet its target.</source>
        <translation>No cabe en el lugar donde alcanzaría a su objetivo.</translation>
    </message>
    <message>
        <source>Outlines that can be followed</source>
        <translation>Contornos que se puedan seguir</translation>
    </message>
    <message>
        <source>%1: the warband costs %2 %3; its budget is %4.</source>
        <translation>%1: la banda cuesta %2 %3; su presupuesto es de %4.</translation>
    </message>
    <message>
        <source>a battle report is a PDF, so its name must end in .pdf</source>
        <translation>el informe de una batalla es un PDF, así que su nombre debe acabar en .pdf</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n batalla</numerusform>
            <numerusform>%n batallas</numerusform>
        </translation>
    </message>
    <message>
        <source>Who commands the attacker: %1. The default is steady.</source>
        <translation>Quién manda al atacante: %1. Por defecto, steady.</translation>
    </message>
    <message>
        <source>Who commands the defender.</source>
        <translation>Quién manda al defensor.</translation>
    </message>
    <message>
        <source>The same seed gives the same battles.</source>
        <translation>La misma semilla da las mismas batallas.</translation>
    </message>
    <message>
        <source>Plays one battle, and tells its story.</source>
        <translation>Juega una batalla y la relata.</translation>
    </message>
    <message>
        <source>Writes a report, with a map of each turn.</source>
        <translation>Escribe un informe, con un mapa de cada turno.</translation>
    </message>
    <message>
        <source>Plays many battles, and sums them up.</source>
        <translation>Juega muchas batallas y las resume.</translation>
    </message>
    <message>
        <source>How many to play. The default is %1.</source>
        <translation>Cuántas jugar. Por defecto, %1.</translation>
    </message>
    <message>
        <source>The default is one for each core.</source>
        <translation>Por defecto, uno por núcleo.</translation>
    </message>
    <message>
        <source>%1: “Forward!”</source>
        <translation>%1: «¡Avanzad!»</translation>
    </message>
    <message>
        <source>%1: “March on!”</source>
        <translation>%1: «¡Marchad!»</translation>
    </message>
    <message>
        <source>%1: “Charge %2!”</source>
        <translation>%1: «¡Cargad contra %2!»</translation>
    </message>
    <message>
        <source>%1: “Halt!”</source>
        <translation>%1: «¡Alto!»</translation>
    </message>
    <message>
        <source>%1: “Shieldwall!”</source>
        <translation>%1: «¡Muro de escudos!»</translation>
    </message>
    <message>
        <source>%1: “Fire at %2!”</source>
        <translation>%1: «¡Disparad a %2!»</translation>
    </message>
    <message>
        <source>%1: “Move and shoot!”</source>
        <translation>%1: «¡Moved y disparad!»</translation>
    </message>
    <message>
        <source>%1: “Move back!”</source>
        <translation>%1: «¡Retroceded!»</translation>
    </message>
    <message>
        <source>%1 carried on with the last order.</source>
        <translation>%1 siguió con la última orden.</translation>
    </message>
    <message>
        <source>%1 stood.</source>
        <translation>%1 no se movió.</translation>
    </message>
    <message>
        <source>%1 stood, pinned down.</source>
        <translation>%1 no se movió, bajo los disparos.</translation>
    </message>
    <message>
        <source>%1 stood, out of command.</source>
        <translation>%1 no se movió, fuera del radio de mando.</translation>
    </message>
    <message>
        <source>%1 fought on.</source>
        <translation>%1 siguió luchando.</translation>
    </message>
    <message>
        <source>%1 ran on.</source>
        <translation>%1 siguió huyendo.</translation>
    </message>
    <message>
        <source>%1 stole a march.</source>
        <translation>%1 se adelantó con una marcha.</translation>
    </message>
    <message>
        <source>%1 obeyed</source>
        <translation>%1 obedeció</translation>
    </message>
    <message>
        <source>%1 did not obey</source>
        <translation>%1 no obedeció</translation>
    </message>
    <message>
        <source>%1 faced the greater numbers</source>
        <translation>%1 plantó cara a un enemigo más numeroso</translation>
    </message>
    <message>
        <source>%1 dared not face the greater numbers</source>
        <translation>%1 no osó plantar cara a un enemigo más numeroso</translation>
    </message>
    <message>
        <source>%1 did not flinch</source>
        <translation>%1 no se inmutó</translation>
    </message>
    <message>
        <source>The shooting pinned %1 down</source>
        <translation>Los disparos inmovilizaron a %1</translation>
    </message>
    <message>
        <source>%1 joined the shot</source>
        <translation>%1 se sumó al disparo</translation>
    </message>
    <message>
        <source>%1 failed to join the shot</source>
        <translation>%1 no logró sumarse al disparo</translation>
    </message>
    <message>
        <source>%1 resisted the urge to charge</source>
        <translation>%1 resistió el impulso de cargar</translation>
    </message>
    <message>
        <source>%1 could not be held back</source>
        <translation>No hubo forma de contener a %1</translation>
    </message>
    <message>
        <source>%1 waded in safely</source>
        <translation>%1 entró en el agua sin percances</translation>
    </message>
    <message>
        <source>%1 floundered in the river</source>
        <translation>%1 perdió pie en el río</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>%1 aguantó</translation>
    </message>
    <message>
        <source>%1 broke</source>
        <translation>%1 se desmoralizó</translation>
    </message>
    <message>
        <source>%1 let the enemy go</source>
        <translation>%1 dejó ir al enemigo</translation>
    </message>
    <message>
        <source>%1 moved %3.</source>
        <translation>%1 avanzó %3.</translation>
    </message>
    <message>
        <source>%1 marched %3.</source>
        <translation>%1 marchó %3.</translation>
    </message>
    <message>
        <source>%1 charged %3 at %2.</source>
        <translation>%1 cargó %3 contra %2.</translation>
    </message>
    <message>
        <source>%1 re-formed.</source>
        <translation>%1 cambió de formación.</translation>
    </message>
    <message>
        <source>%1 fled %3.</source>
        <translation>%1 huyó %3.</translation>
    </message>
    <message>
        <source>%1 pursued for %3.</source>
        <translation>%1 persiguió durante %3.</translation>
    </message>
    <message>
        <source>%1 gave ground.</source>
        <translation>%1 cedió terreno.</translation>
    </message>
    <message>
        <source>%1 followed up.</source>
        <translation>%1 siguió empujando.</translation>
    </message>
    <message>
        <source>%1 chose to stand.</source>
        <translation>%1 decidió aguantar.</translation>
    </message>
    <message>
        <source>%1 chose to flee.</source>
        <translation>%1 decidió huir.</translation>
    </message>
    <message>
        <source>%1 chose to stand and shoot.</source>
        <translation>%1 decidió aguantar y disparar.</translation>
    </message>
    <message>
        <source>%1 chose to shoot and flee.</source>
        <translation>%1 decidió disparar y huir.</translation>
    </message>
    <message>
        <source>%1 fell to the last man (Defence %3).</source>
        <translation>%1 cayó hasta el último hombre (Defensa %3).</translation>
    </message>
    <message>
        <source>%1 lost nobody (Defence %3).</source>
        <translation>%1 no sufrió bajas (Defensa %3).</translation>
    </message>
    <message numerus="yes">
        <source>%1 lost %n model(s), leaving %4 (Defence %3).</source>
        <translation>
            <numerusform>%1 perdió %n miniatura y se quedó con %4 (Defensa %3).</numerusform>
            <numerusform>%1 perdió %n miniaturas y se quedó con %4 (Defensa %3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lost %n model(s) to the river, leaving %4.</source>
        <translation>
            <numerusform>%1 perdió %n miniatura en el río y se quedó con %4.</numerusform>
            <numerusform>%1 perdió %n miniaturas en el río y se quedó con %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>The enemy caught %1, and none escaped.</source>
        <translation>El enemigo alcanzó a %1, y nadie escapó.</translation>
    </message>
    <message>
        <source>%1 left the field.</source>
        <translation>%1 abandonó el campo.</translation>
    </message>
    <message>
        <source>%1 locked shields.</source>
        <translation>%1 formó un muro de escudos.</translation>
    </message>
    <message>
        <source>%1 rallied.</source>
        <translation>%1 se reagrupó.</translation>
    </message>
    <message>
        <source>%1 took flight.</source>
        <translation>%1 se dio a la fuga.</translation>
    </message>
    <message>
        <source>%1 outran the pursuit.</source>
        <translation>%1 escapó de la persecución.</translation>
    </message>
    <message>
        <source>%1 searched, and found nothing.</source>
        <translation>%1 buscó y no encontró nada.</translation>
    </message>
    <message>
        <source>%1 searched, and found the relic.</source>
        <translation>%1 buscó y encontró la reliquia.</translation>
    </message>
    <message>
        <source>%1 spent the turn plundering.</source>
        <translation>%1 pasó el turno saqueando.</translation>
    </message>
    <message>
        <source>every enemy was dead or fleeing</source>
        <translation>todos los enemigos habían muerto o huían</translation>
    </message>
    <message>
        <source>both sides were dead or fleeing</source>
        <translation>ambos bandos habían muerto o huían</translation>
    </message>
    <message>
        <source>the agreed share of losses was reached</source>
        <translation>se alcanzó la proporción de bajas acordada</translation>
    </message>
    <message>
        <source>time ran out before the plundering was done</source>
        <translation>el tiempo se agotó antes de acabar el saqueo</translation>
    </message>
    <message>
        <source>time ran out, and the enemy had lost more</source>
        <translation>el tiempo se agotó, y el enemigo había perdido más</translation>
    </message>
    <message>
        <source>time ran out with the losses equal</source>
        <translation>el tiempo se agotó con las pérdidas igualadas</translation>
    </message>
    <message>
        <source>the building was plundered</source>
        <translation>el edificio fue saqueado</translation>
    </message>
    <message>
        <source>the bridgehead was held</source>
        <translation>se mantuvo la cabeza de puente</translation>
    </message>
    <message>
        <source>the bridgehead was not held</source>
        <translation>no se mantuvo la cabeza de puente</translation>
    </message>
    <message>
        <source>the relic was carried home</source>
        <translation>la reliquia llegó a casa</translation>
    </message>
    <message>
        <source>the victim was brought home</source>
        <translation>la víctima llegó a casa</translation>
    </message>
    <message>
        <source>%1 had the first move.</source>
        <translation>El primer movimiento fue para %1.</translation>
    </message>
    <message>
        <source>%1 won the initiative.</source>
        <translation>La iniciativa fue para %1.</translation>
    </message>
    <message>
        <source>%1 seized the initiative, being Relentless.</source>
        <translation>La iniciativa fue para %1, por Implacable.</translation>
    </message>
    <message>
        <source>(Quality %3, failed, but Bold).</source>
        <translation>(Calidad %3, fallado, pero son Audaces).</translation>
    </message>
    <message>
        <source>(Quality %3).</source>
        <translation>(Calidad %3).</translation>
    </message>
    <message>
        <source>%1 led a linked shot that hit %2, by %3 to %4.</source>
        <translation>%1 dirigió un disparo combinado que alcanzó a %2, por %3 a %4.</translation>
    </message>
    <message>
        <source>%1 led a linked shot that missed %2, by %3 to %4.</source>
        <translation>%1 dirigió un disparo combinado que no alcanzó a %2, por %3 a %4.</translation>
    </message>
    <message>
        <source>%1 shot at %2 and hit, by %3 to %4.</source>
        <translation>%1 disparó a %2 y acertó, por %3 a %4.</translation>
    </message>
    <message>
        <source>%1 shot at %2 and missed, by %3 to %4.</source>
        <translation>%1 disparó a %2 y falló, por %3 a %4.</translation>
    </message>
    <message>
        <source>%1 beat %2, by %3 to %4.</source>
        <translation>%1 venció a %2, por %3 a %4.</translation>
    </message>
    <message>
        <source>%1 lost the round to %2, by %3 to %4.</source>
        <translation>%1 perdió la ronda contra %2, por %3 a %4.</translation>
    </message>
    <message>
        <source>%1 and %2 tied at %3.</source>
        <translation>%1 y %2 empataron a %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) fought.</source>
        <translation>
            <numerusform>Luchó %n unidad.</numerusform>
            <numerusform>Lucharon %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won: %2.</source>
        <translation>Victoria para %1: %2.</translation>
    </message>
    <message>
        <source>A draw: %1.</source>
        <translation>Empate: %1.</translation>
    </message>
    <message>
        <source>the attacker has no units, so there is no battle to play</source>
        <translation>el atacante no tiene unidades, así que no hay batalla que jugar</translation>
    </message>
    <message>
        <source>the defender has no units, so there is no battle to play</source>
        <translation>el defensor no tiene unidades, así que no hay batalla que jugar</translation>
    </message>
    <message>
        <source>a battle may have %1 units at most, and this one has %2</source>
        <translation>una batalla admite %1 unidades como máximo, y esta tiene %2</translation>
    </message>
    <message>
        <source>The set-up&apos;s objective, which is not on the table. It is played as a Pitched Battle.</source>
        <translation>El objetivo del escenario, que no está en la mesa. Se juega como una Batalla campal.</translation>
    </message>
    <message>
        <source>The victory text, which is only prose. The set-up&apos;s own conditions decide.</source>
        <translation>El texto de victoria, que es solo texto. Deciden las condiciones propias del escenario.</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Al empezar</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Al acabar</translation>
    </message>
    <message>
        <source>%1, fleeing</source>
        <translation>%1, en fuga</translation>
    </message>
    <message>
        <source>Battle report</source>
        <translation>Informe de batalla</translation>
    </message>
    <message>
        <source>By the objective</source>
        <translation>Por el objetivo</translation>
    </message>
    <message>
        <source>By a rout</source>
        <translation>Por desbandada</translation>
    </message>
    <message>
        <source>By the agreed losses</source>
        <translation>Por las bajas acordadas</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>Por tiempo</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation>Antes de la batalla</translation>
    </message>
    <message>
        <source>%1 attacks %2, seed %3</source>
        <translation>%1 ataca a %2, semilla %3</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Mean loss</source>
        <translation>Bajas medias</translation>
    </message>
    <message>
        <source>Survives</source>
        <translation>Sobrevive</translation>
    </message>
    <message>
        <source>Half the battles are over by turn %1, and nine in ten by turn %2.</source>
        <translation>La mitad de las batallas ha acabado en el turno %1, y nueve de cada diez en el turno %2.</translation>
    </message>
    <message>
        <source>Not played:</source>
        <translation>No se juega:</translation>
    </message>
    <message>
        <source>Fyrd can&apos;t play battles of %1</source>
        <translation>Fyrd no puede jugar batallas de %1</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Huida</translation>
    </message>
    <message>
        <source>Unit lost</source>
        <translation>Unidad perdida</translation>
    </message>
    <message>
        <source>--%1 is “%2”, but must be a number from %3 to %4</source>
        <translation>--%1 es «%2», pero debe ser un número de %3 a %4</translation>
    </message>
    <message>
        <source>Those of the booklet to print, with commas: %1.</source>
        <translation>Las del cuadernillo que se imprimen, con comas: %1.</translation>
    </message>
    <message>
        <source>Rules the map in squares of this side, in the board&apos;s unit.</source>
        <translation>Cuadricula el mapa con cuadros de este lado, en la unidad del tablero.</translation>
    </message>
    <message>
        <source>Makes a PNG of the terrain alone, at so many pixels to the centimetre.</source>
        <translation>Crea un PNG solo del terreno, con tantos píxeles por centímetro.</translation>
    </message>
    <message>
        <source>the picture would be %L1 × %L2 pixels, and may have at most %L3 million, and %L4 along a side</source>
        <translation>la imagen tendría %L1 × %L2 píxeles, y puede tener como máximo %L3 millones, y %L4 por lado</translation>
    </message>
    <message>
        <source>Move a label</source>
        <translation>Mover un rótulo</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>zona</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>A named part of the board: to deploy in, arrive in or hold.</source>
        <translation>Una parte del tablero con nombre: para desplegar, llegar o mantenerla.</translation>
    </message>
    <message>
        <source>%1 arrived.</source>
        <translation>%1 llegó.</translation>
    </message>
    <message>
        <source>a winning goal was met</source>
        <translation>se cumplió una meta que da la victoria</translation>
    </message>
    <message>
        <source>both sides met a winning goal</source>
        <translation>ambos bandos cumplieron una meta que da la victoria</translation>
    </message>
    <message>
        <source>the points stood at %1 to %2</source>
        <translation>los puntos quedaron %1 a %2</translation>
    </message>
    <message>
        <source>%1 did not arrive (%3+ needed).</source>
        <translation>%1 no llegó (hacía falta %3+).</translation>
    </message>
    <message>
        <source>%1 found no room to arrive.</source>
        <translation>%1 no encontró sitio para llegar.</translation>
    </message>
    <message>
        <source>%1 left by the %3 edge.</source>
        <translation>%1 salió por el borde %3.</translation>
    </message>
    <message>
        <source>%1 held %2.</source>
        <translation>%1 mantuvo %2.</translation>
    </message>
    <message>
        <source>%1 destroyed %2.</source>
        <translation>%1 destruyó a %2.</translation>
    </message>
    <message>
        <source>%1 got enough men off the %2 edge.</source>
        <translation>%1 sacó a suficientes hombres por el borde %2.</translation>
    </message>
    <message numerus="yes">
        <source>That scored %n point(s).</source>
        <translation>
            <numerusform>Eso valió %n punto.</numerusform>
            <numerusform>Eso valió %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>under a special rule</source>
        <translation>con una regla especial</translation>
    </message>
    <message>
        <source>under “%1”</source>
        <translation>con «%1»</translation>
    </message>
    <message>
        <source>%1 Quality, counted above</source>
        <translation>%1 a la Calidad, ya contado</translation>
    </message>
    <message>
        <source>Combat ±</source>
        <translation>Combate ±</translation>
    </message>
    <message>
        <source>Defence ±</source>
        <translation>Defensa ±</translation>
    </message>
    <message>
        <source>Quality ±</source>
        <translation>Calidad ±</translation>
    </message>
    <message>
        <source>Morale ±</source>
        <translation>Moral ±</translation>
    </message>
    <message>
        <source>Movement ±</source>
        <translation>Movimiento ±</translation>
    </message>
    <message>
        <source>A special rule forbids that order.</source>
        <translation>Una regla especial prohíbe esa orden.</translation>
    </message>
    <message>
        <source>Out of sight: %1 away, and a special rule allows %2.</source>
        <translation>Fuera de la vista: está a %1, y una regla especial permite %2.</translation>
    </message>
    <message>
        <source>Lay out the terrain</source>
        <translation>Colocar el terreno</translation>
    </message>
    <message>
        <source>Place as much terrain as the story needs, anywhere.</source>
        <translation>Coloca tanto terreno como pida la historia, donde quieras.</translation>
    </message>
    <message>
        <source>Deploy as on the map.</source>
        <translation>Despliega como en el mapa.</translation>
    </message>
    <message>
        <source>Deploy wholly in %1.</source>
        <translation>Despliega por completo en %1.</translation>
    </message>
    <message>
        <source>In your own scenario the attacker neither swaps nor removes terrain.</source>
        <translation>En un escenario propio el atacante ni intercambia ni retira terreno.</translation>
    </message>
    <message>
        <source>A river, or anything else that winds, can be removed but not swapped.</source>
        <translation>Un río, o cualquier otra cosa que serpentee, se puede retirar pero no intercambiar.</translation>
    </message>
    <message>
        <source>A goal that can&apos;t be met: “%1”</source>
        <translation>Una meta que no se puede cumplir: «%1»</translation>
    </message>
    <message>
        <source>The special rules that are only prose.</source>
        <translation>Las reglas especiales que son solo texto.</translation>
    </message>
    <message>
        <source>The victory text, which is only prose. The goals decide.</source>
        <translation>El texto de victoria, que es solo texto. Deciden las metas.</translation>
    </message>
    <message>
        <source>Kept from the defender.</source>
        <translation>Oculto al defensor.</translation>
    </message>
    <message>
        <source>Kept from the attacker.</source>
        <translation>Oculto al atacante.</translation>
    </message>
    <message>
        <source>Reserves</source>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>what to do at the end of a turn</comment>
        <translation>Puntuar</translation>
    </message>
    <message>
        <source>the umpire&apos;s copy</source>
        <translation>copia del árbitro</translation>
    </message>
    <message>
        <source>the attacker&apos;s copy</source>
        <translation>copia del atacante</translation>
    </message>
    <message>
        <source>the defender&apos;s copy</source>
        <translation>copia del defensor</translation>
    </message>
    <message>
        <source>the players&apos; copy</source>
        <translation>copia de los jugadores</translation>
    </message>
    <message>
        <source>a bare map is a PNG picture, so its name must end in .png</source>
        <translation>un mapa desnudo es una imagen PNG, así que su nombre debe acabar en .png</translation>
    </message>
    <message>
        <source>Outlines show where the units start. Secrets are left off.</source>
        <translation>Los contornos muestran dónde empiezan las unidades. Los secretos se omiten.</translation>
    </message>
    <message>
        <source>These chances leave out the special rules.</source>
        <translation>Estas probabilidades no tienen en cuenta las reglas especiales.</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>the attacker deploys here</source>
        <translation>aquí despliega el atacante</translation>
    </message>
    <message>
        <source>the defender deploys here</source>
        <translation>aquí despliega el defensor</translation>
    </message>
    <message>
        <source>in reserve: %1</source>
        <translation>en reserva: %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>In reserve: %1</source>
        <translation>En reserva: %1</translation>
    </message>
    <message>
        <source>A square is %1.</source>
        <translation>Un cuadro mide %1.</translation>
    </message>
    <message>
        <source>A scenario holds at most %L1 zones, and as many goals and effects.</source>
        <translation>Un escenario admite como máximo %L1 zonas, y otras tantas metas y efectos.</translation>
    </message>
    <message>
        <source>has two entries with the same id</source>
        <translation>tiene dos entradas con el mismo id</translation>
    </message>
    <message>
        <source>may not be given for a goal that wins</source>
        <translation>no se puede dar en una meta que da la victoria</translation>
    </message>
    <message>
        <source>or “edge” must be given, and not both</source>
        <translation>o «edge» debe darse, pero no ambos</translation>
    </message>
    <message numerus="yes">
        <source>This scenario has %n error(s), such as: %1</source>
        <translation>
            <numerusform>Este escenario tiene %n error: %1</numerusform>
            <numerusform>Este escenario tiene %n errores, como: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>Zona %1</translation>
    </message>
    <message>
        <source>that side has no unit on the table by then</source>
        <translation>ese bando no tiene ninguna unidad en la mesa para entonces</translation>
    </message>
    <message>
        <source>the battle ends with turn %1</source>
        <translation>la batalla termina con el turno %1</translation>
    </message>
    <message>
        <source>no unit can stand there</source>
        <translation>ninguna unidad puede estar allí</translation>
    </message>
    <message>
        <source>that unit is on the same side</source>
        <translation>esa unidad es del mismo bando</translation>
    </message>
    <message>
        <source>that unit never arrives</source>
        <translation>esa unidad nunca llega</translation>
    </message>
    <message numerus="yes">
        <source>that side has only %n model(s)</source>
        <translation>
            <numerusform>ese bando solo tiene %n miniatura</numerusform>
            <numerusform>ese bando solo tiene %n miniaturas</numerusform>
        </translation>
    </message>
    <message>
        <source>A goal names something that is gone: “%1”</source>
        <translation>Una meta nombra algo que ya no existe: «%1»</translation>
    </message>
    <message>
        <source>A goal can&apos;t be met, since %1: “%2”</source>
        <translation>Una meta no se puede cumplir, porque %1: «%2»</translation>
    </message>
    <message>
        <source>An effect names something that is gone: “%1”</source>
        <translation>Un efecto nombra algo que ya no existe: «%1»</translation>
    </message>
    <message>
        <source>An effect forbids an order that this game doesn&apos;t have: “%1”</source>
        <translation>Un efecto prohíbe una orden que este juego no tiene: «%1»</translation>
    </message>
    <message>
        <source>An effect changes nothing: “%1”</source>
        <translation>Un efecto no cambia nada: «%1»</translation>
    </message>
    <message>
        <source>An effect has no turn in which to act: “%1”</source>
        <translation>Un efecto no tiene ningún turno en el que actuar: «%1»</translation>
    </message>
    <message>
        <source>An effect is for one side, but names a unit of the other: “%1”</source>
        <translation>Un efecto es para un bando, pero nombra una unidad del otro: «%1»</translation>
    </message>
    <message>
        <source>An effect needs something to carry, and the table has nothing: “%1”</source>
        <translation>Un efecto necesita algo que llevar, y en la mesa no hay nada: «%1»</translation>
    </message>
    <message numerus="yes">
        <source>There is too little room in %1 for the %n unit(s) that must stand there.</source>
        <translation>
            <numerusform>No hay sitio en %1 para la unidad que debe estar allí (%n).</numerusform>
            <numerusform>No hay sitio en %1 para las %n unidades que deben estar allí.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is outside its zone; it must be wholly in %2.</source>
        <translation>%1 está fuera de su zona; debe estar por completo en %2.</translation>
    </message>
    <message>
        <source>Reserves have lost their zone: “%1”</source>
        <translation>Unas reservas se han quedado sin zona: «%1»</translation>
    </message>
    <message>
        <source>Reserves come after the last turn: “%1”</source>
        <translation>Unas reservas llegan después del último turno: «%1»</translation>
    </message>
    <message>
        <source>Zones with room for their units</source>
        <translation>Zonas con sitio para sus unidades</translation>
    </message>
    <message>
        <source>Terms that name only what exists</source>
        <translation>Condiciones que solo nombran lo que existe</translation>
    </message>
    <message>
        <source>Goals that can be met</source>
        <translation>Metas que se pueden cumplir</translation>
    </message>
    <message>
        <source>a place that is not on the table</source>
        <translation>un lugar que no está en la mesa</translation>
    </message>
    <message>
        <source>a unit that is not on the table</source>
        <translation>una unidad que no está en la mesa</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>by destroying %1</source>
        <translation>si destruye a %1</translation>
    </message>
    <message numerus="yes">
        <source>by taking %n model(s) off the %1 edge</source>
        <translation>
            <numerusform>si saca %n miniatura por el borde %1</numerusform>
            <numerusform>si saca %n miniaturas por el borde %1</numerusform>
        </translation>
    </message>
    <message>
        <source>every unit</source>
        <translation>toda unidad</translation>
    </message>
    <message>
        <source>every attacking unit</source>
        <translation>toda unidad atacante</translation>
    </message>
    <message>
        <source>every defending unit</source>
        <translation>toda unidad defensora</translation>
    </message>
    <message>
        <source>each of %1</source>
        <translation>cada una de las unidades %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>in or touching %1</source>
        <translation>que esté en %1 o en contacto</translation>
    </message>
    <message>
        <source>with the victim</source>
        <translation>con la víctima</translation>
    </message>
    <message>
        <source>with the relic</source>
        <translation>con la reliquia</translation>
    </message>
    <message>
        <source>%1 Combat</source>
        <translation>%1 al Combate</translation>
    </message>
    <message>
        <source>%1 Defence</source>
        <translation>%1 a la Defensa</translation>
    </message>
    <message>
        <source>%1 Quality</source>
        <translation>%1 a la Calidad</translation>
    </message>
    <message>
        <source>%1 Quality for morale</source>
        <translation>%1 a la Calidad para la moral</translation>
    </message>
    <message>
        <source>%1 Movement</source>
        <translation>%1 al Movimiento</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>has %1</source>
        <translation>tiene %1</translation>
    </message>
    <message>
        <source>shoots and charges no farther than %1</source>
        <translation>dispara y carga a no más de %1</translation>
    </message>
    <message numerus="yes">
        <source>may not use the order(s) %1</source>
        <translation>
            <numerusform>no puede usar la orden %1</numerusform>
            <numerusform>no puede usar las órdenes %1</numerusform>
        </translation>
    </message>
    <message>
        <source>is unchanged</source>
        <translation>no cambia</translation>
    </message>
    <message>
        <source>From turn %1,</source>
        <translation>Desde el turno %1,</translation>
    </message>
    <message>
        <source>In turn %1,</source>
        <translation>En el turno %1,</translation>
    </message>
    <message>
        <source>In turns %1 to %2,</source>
        <translation>En los turnos %1 a %2,</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>El atacante</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>El defensor</translation>
    </message>
    <message>
        <source>%1 wins outright %2.</source>
        <translation>%1 gana en el acto %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %n point(s) %2.</source>
        <translation>
            <numerusform>%1 obtiene %n punto %2.</numerusform>
            <numerusform>%1 obtiene %n puntos %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>in turn %1</source>
        <translation>en el turno %1</translation>
    </message>
    <message>
        <source>on a roll of %1+, tried in each turn from turn %2</source>
        <translation>con una tirada de %1+, que se intenta en cada turno desde el %2</translation>
    </message>
    <message>
        <source>The attacker brings on %1 %2, %3.</source>
        <translation>El atacante hace entrar a %1 %2, %3.</translation>
    </message>
    <message>
        <source>The defender brings on %1 %2, %3.</source>
        <translation>El defensor hace entrar a %1 %2, %3.</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>turno %1</translation>
    </message>
    <message>
        <source>turn %1, on %2+</source>
        <translation>turno %1, con %2+</translation>
    </message>
    <message>
        <source>The other side is not told.</source>
        <translation>El otro bando no lo sabe.</translation>
    </message>
    <message>
        <source>After the last turn, the side with more points wins, and equal points draw.</source>
        <translation>Tras el último turno gana el bando con más puntos, y con los mismos hay empate.</translation>
    </message>
    <message>
        <source>A side loses at once if all its units are dead or fleeing.</source>
        <translation>Un bando pierde en el acto si todas sus unidades han muerto o huyen.</translation>
    </message>
    <message>
        <source>Deploys here</source>
        <translation>Despliega aquí</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Known to</source>
        <translation>Lo conoce</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todo el mundo</translation>
    </message>
    <message>
        <source>The umpire only</source>
        <translation>Solo el árbitro</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>En reserva</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Premio</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>obtiene</translation>
    </message>
    <message>
        <source>wins outright</source>
        <translation>gana en el acto</translation>
    </message>
    <message>
        <source>Remove the goal</source>
        <translation>Quitar la meta</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>last</source>
        <translation>último</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Effect&apos;s name</source>
        <translation>Nombre del efecto</translation>
    </message>
    <message>
        <source>Name, such as Sea mist</source>
        <translation>Nombre, como Bruma marina</translation>
    </message>
    <message>
        <source>Remove the effect</source>
        <translation>Quitar el efecto</translation>
    </message>
    <message>
        <source>From turn %1 to %2, %3 of %4</source>
        <translation>Del turno %1 a %2, %3 de %4</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Primer turno</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Último turno</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>final</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>ambos bandos</translation>
    </message>
    <message>
        <source>the attacker</source>
        <translation>los atacantes</translation>
    </message>
    <message>
        <source>the defender</source>
        <translation>los defensores</translation>
    </message>
    <message>
        <source>in %1 %2 has</source>
        <translation>en %1 %2 tiene</translation>
    </message>
    <message>
        <source>any place</source>
        <translation>cualquier lugar</translation>
    </message>
    <message>
        <source>%1 Combat, %2 Defence, %3 Quality, %4 for morale,</source>
        <translation>%1 Combate, %2 Defensa, %3 Calidad, %4 a la moral,</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Visión</translation>
    </message>
    <message>
        <source>any distance</source>
        <translation>cualquier distancia</translation>
    </message>
    <message>
        <source>%1 Movement, shoots and charges up to %2</source>
        <translation>%1 Movimiento, dispara y carga hasta %2</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>and is forbidden %1</source>
        <translation>y tiene prohibido %1</translation>
    </message>
    <message>
        <source>Forbidden orders</source>
        <translation>Órdenes prohibidas</translation>
    </message>
    <message>
        <source>no order</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>llegada segura</translation>
    </message>
    <message>
        <source>a roll of %1+</source>
        <translation>tirada de %1+</translation>
    </message>
    <message>
        <source>the %1 edge</source>
        <translation>el borde %1</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>Desde el turno</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>All of this side&apos;s reserves are left out of the other side&apos;s copy, and the players&apos;.</source>
        <translation>Todas las reservas de este bando se omiten en la copia del otro, y en la de los jugadores.</translation>
    </message>
    <message>
        <source>The attacker keeps %1 in reserve, %2</source>
        <translation>El atacante deja %1 en reserva, %2</translation>
    </message>
    <message>
        <source>The defender keeps %1 in reserve, %2</source>
        <translation>El defensor deja %1 en reserva, %2</translation>
    </message>
    <message>
        <source>Attacker&apos;s reserves</source>
        <translation>Reservas del atacante</translation>
    </message>
    <message>
        <source>Defender&apos;s reserves</source>
        <translation>Reservas del defensor</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>ninguna unidad</translation>
    </message>
    <message>
        <source>in secret</source>
        <translation>en secreto</translation>
    </message>
    <message>
        <source>arrives from turn %1 on %2 at %3</source>
        <translation>llega desde el turno %1 con %2 en %3</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>%1 Goals take the place of the set-up&apos;s objective.</source>
        <translation>%1 Las metas sustituyen al objetivo del escenario.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>%1 An effect is a special rule that Fyrd can play.</source>
        <translation>%1 Un efecto es una regla especial que Fyrd puede jugar.</translation>
    </message>
    <message>
        <source>Secret from the other side</source>
        <translation>Secreta para el otro bando</translation>
    </message>
    <message>
        <source>Finds small changes that would make a scenario even.</source>
        <translation>Busca cambios pequeños que equilibrarían un escenario.</translation>
    </message>
    <message>
        <source>The same seed gives the same changes.</source>
        <translation>La misma semilla da los mismos cambios.</translation>
    </message>
    <message>
        <source>Writes the scenario with the best change.</source>
        <translation>Escribe el escenario con el mejor cambio.</translation>
    </message>
    <message>
        <source>--fairness is only for the umpire&apos;s booklet</source>
        <translation>--fairness es solo para el cuadernillo del árbitro</translation>
    </message>
    <message>
        <source>Plays the scenario, and tells in the umpire&apos;s booklet how it went.</source>
        <translation>Juega el escenario y cuenta en el cuadernillo del árbitro cómo fue.</translation>
    </message>
    <message>
        <source>Plays it, and makes it even. A side&apos;s budget may then change.</source>
        <translation>Lo juega y lo equilibra. El presupuesto de un bando puede cambiar.</translation>
    </message>
    <message>
        <source>a scenario to be made even may have %1 units at most, and this one has %2</source>
        <translation>un escenario que se quiera equilibrar puede tener %1 unidades como mucho, y este tiene %2</translation>
    </message>
    <message>
        <source>no small change made any of %1 tables even; try another seed or budget</source>
        <translation>ningún cambio pequeño equilibró ninguna de %1 mesas; prueba otra semilla u otro presupuesto</translation>
    </message>
    <message>
        <source>It is even already.</source>
        <translation>Ya está equilibrado.</translation>
    </message>
    <message>
        <source>It is not even, and Fyrd found nothing that it may change.</source>
        <translation>No está equilibrado, y Fyrd no ha encontrado nada que pueda cambiar.</translation>
    </message>
    <message>
        <source>No small change is enough. This comes nearest:</source>
        <translation>Ningún cambio pequeño basta. Esto es lo que más se acerca:</translation>
    </message>
    <message>
        <source>This makes it even:</source>
        <translation>Esto lo equilibra:</translation>
    </message>
    <message>
        <source>Any of these makes it even:</source>
        <translation>Cualquiera de estas opciones lo equilibra:</translation>
    </message>
    <message>
        <source>As it is: %1</source>
        <translation>Tal como está: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the budget becomes %L1, not %L2.</source>
        <translation>el presupuesto pasa a ser %L1, no %L2.</translation>
    </message>
    <message>
        <source>deploy %1.</source>
        <translation>despliega %1.</translation>
    </message>
    <message>
        <source>Why battles end, and when</source>
        <translation>Por qué acaban las batallas, y cuándo</translation>
    </message>
    <message>
        <source>Attacker, in other ways</source>
        <translation>Atacante, de otras formas</translation>
    </message>
    <message>
        <source>Defender, in other ways</source>
        <translation>Defensor, de otras formas</translation>
    </message>
    <message>
        <source>add a unit of %1 %2.</source>
        <translation>añade una unidad de %1 %2.</translation>
    </message>
    <message>
        <source>make “%1” %2 models, not %3.</source>
        <translation>deja «%1» en %2 miniaturas, no %3.</translation>
    </message>
    <message>
        <source>take out “%1”.</source>
        <translation>quita «%1».</translation>
    </message>
    <message>
        <source>add a hero (%1) to “%2”.</source>
        <translation>añade un héroe (%1) a «%2».</translation>
    </message>
    <message>
        <source>take a hero (%1) out of “%2”.</source>
        <translation>quita un héroe (%1) de «%2».</translation>
    </message>
    <message>
        <source>Play %1 turns, not %2.</source>
        <translation>Juega %1 turnos, no %2.</translation>
    </message>
    <message>
        <source>bring “%1” on from turn %2, not %3.</source>
        <translation>haz llegar a «%1» desde el turno %2, no el %3.</translation>
    </message>
    <message>
        <source>change a goal&apos;s points from %1, so that it reads “%2”</source>
        <translation>cambia los puntos de una meta, que eran %1, para que diga «%2»</translation>
    </message>
    <message>
        <source>a relic token</source>
        <translation>una ficha de reliquia</translation>
    </message>
    <message>
        <source>by routing the enemy</source>
        <translation>al poner en fuga al enemigo</translation>
    </message>
    <message>
        <source>by inflicting the agreed losses</source>
        <translation>al causar las bajas acordadas</translation>
    </message>
    <message>
        <source>on points</source>
        <translation>por puntos</translation>
    </message>
    <message>
        <source>by keeping %1</source>
        <translation>al conservar %1</translation>
    </message>
    <message>
        <source>by plundering %1</source>
        <translation>al saquear %1</translation>
    </message>
    <message>
        <source>by taking %1</source>
        <translation>al tomar %1</translation>
    </message>
    <message>
        <source>by having lost less</source>
        <translation>por haber perdido menos</translation>
    </message>
    <message>
        <source>by carrying off the relic</source>
        <translation>al llevarse la reliquia</translation>
    </message>
    <message>
        <source>by carrying off the victim</source>
        <translation>al llevarse a la víctima</translation>
    </message>
    <message>
        <source>by rescuing the victim</source>
        <translation>al rescatar a la víctima</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>¿Es justo?</translation>
    </message>
    <message>
        <source>The attacker (%1)</source>
        <translation>El atacante (%1)</translation>
    </message>
    <message>
        <source>The defender (%1)</source>
        <translation>El defensor (%1)</translation>
    </message>
    <message>
        <source>every battle</source>
        <translation>todas las batallas</translation>
    </message>
    <message>
        <source>nearly every battle</source>
        <translation>casi todas las batallas</translation>
    </message>
    <message>
        <source>about %1 in 10</source>
        <translation>unas %1 de cada 10</translation>
    </message>
    <message>
        <source>on turn %1</source>
        <translation>en el turno %1</translation>
    </message>
    <message>
        <source>on turn %1 or %2</source>
        <translation>en el turno %1 o %2</translation>
    </message>
    <message>
        <source>on turns %1 to %2</source>
        <translation>en los turnos %1 a %2</translation>
    </message>
    <message>
        <source>mostly %1 %2</source>
        <translation>sobre todo %1 %2</translation>
    </message>
    <message>
        <source>%1 can&apos;t reach %2: the terrain leaves no way there.</source>
        <translation>%1 no puede llegar a %2: el terreno no deja paso.</translation>
    </message>
    <message>
        <source>%1 can&apos;t use %2 in time: the battle is too short.</source>
        <translation>%1 no puede aprovechar %2 a tiempo: la batalla es demasiado corta.</translation>
    </message>
    <message>
        <source>%1 can&apos;t reach %2 in time. It must be there by turn %3, and the march alone takes until turn %4.</source>
        <translation>%1 no puede llegar a %2 a tiempo. Debe estar allí en el turno %3, y solo la marcha dura hasta el turno %4.</translation>
    </message>
    <message>
        <source>%1 reaches %2 in time in only %3 of the battles.</source>
        <translation>%1 llega a %2 a tiempo solo en el %3 de las batallas.</translation>
    </message>
    <message>
        <source>“%1” is due on turn %2, after the last turn.</source>
        <translation>«%1» debe llegar en el turno %2, después del último.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Sensato</translation>
    </message>
    <message>
        <source>Cunning (slow)</source>
        <translation>Astuto (lento)</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Aguantar</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Embestir</translation>
    </message>
    <message>
        <source>Neither side has the better of it: %1 ends in a draw.</source>
        <translation>Ningún bando lleva ventaja: hay empate en %1.</translation>
    </message>
    <message>
        <source>%1 wins %2, %3.</source>
        <translation>%1 gana %2, %3.</translation>
    </message>
    <message>
        <source>Favours the attacker</source>
        <translation>Favorece al atacante</translation>
    </message>
    <message>
        <source>Favours the defender</source>
        <translation>Favorece al defensor</translation>
    </message>
    <message>
        <source>%1, draws %2</source>
        <translation>%1, empates %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 (± %2 in %Ln battle(s))</source>
        <translation>
            <numerusform>%1 (± %2 en %Ln batalla)</numerusform>
            <numerusform>%1 (± %2 en %Ln batallas)</numerusform>
        </translation>
    </message>
    <message>
        <source>Attacker, %1</source>
        <translation>Atacante, %1</translation>
    </message>
    <message>
        <source>Defender, %1</source>
        <translation>Defensor, %1</translation>
    </message>
    <message>
        <source>It is mostly decided by turn two: in %1 of the battles, the loser is by then beaten or has lost a third of the warband.</source>
        <translation>Suele quedar decidido en el turno dos: en el %1 de las batallas, para entonces el perdedor está vencido o ha perdido un tercio de la banda.</translation>
    </message>
    <message>
        <source>Played by a program (%1 attacks %2) under Fyrd&apos;s rulings. People will play otherwise.</source>
        <translation>Jugado por un programa (%1 ataca a %2) con las interpretaciones de Fyrd. Las personas jugarán de otro modo.</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>Slays</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Never fights</source>
        <translation>No llega a luchar</translation>
    </message>
    <message>
        <source>Playing the scenario to make it even…</source>
        <translation>Jugando el escenario para equilibrarlo…</translation>
    </message>
    <message>
        <source>No table could be generated.</source>
        <translation>No se ha podido generar ninguna mesa.</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>to rotate</comment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>%1 hardly ever reaches %2 in time.</source>
        <translation>%1 casi nunca llega a %2 a tiempo.</translation>
    </message>
    <message>
        <source>“%1”, due on turn %2, comes too late to matter: it plays a part in %3 of the battles.</source>
        <translation>«%1», que debe llegar en el turno %2, llega demasiado tarde: interviene en el %3 de las batallas.</translation>
    </message>
    <message>
        <source>must be a unit of the battle</source>
        <translation>debe ser una unidad de la batalla</translation>
    </message>
    <message>
        <source>must have every unit of the battle</source>
        <translation>debe tener todas las unidades de la batalla</translation>
    </message>
    <message>
        <source>is of a later Fyrd than this one</source>
        <translation>es de un Fyrd posterior a este</translation>
    </message>
    <message>
        <source>it is not a finished battle</source>
        <translation>no es una batalla terminada</translation>
    </message>
    <message>
        <source>its journal is of another battle</source>
        <translation>su diario es de otra batalla</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Un jugador</translation>
    </message>
    <message>
        <source>Fyrd (cunning)</source>
        <translation>Fyrd (astuto)</translation>
    </message>
    <message>
        <source>Fyrd (steady)</source>
        <translation>Fyrd (sensato)</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n left</source>
        <translation>
            <numerusform>%1, a la que queda %n</numerusform>
            <numerusform>%1, a la que quedan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won. %2</source>
        <translation>Ganó %1. %2</translation>
    </message>
    <message>
        <source>The players ended the battle in turn %1.</source>
        <translation>Los jugadores terminaron la batalla en el turno %1.</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (antes %2)</translation>
    </message>
    <message>
        <source>Open a scenario with that battle&apos;s set-up first.</source>
        <translation>Abre antes un escenario del mismo tipo que esa batalla.</translation>
    </message>
    <message>
        <source>The players made a change to %1.</source>
        <translation>Los jugadores corrigieron algo de %1.</translation>
    </message>
    <message>
        <source>The players moved a token.</source>
        <translation>Los jugadores movieron una ficha.</translation>
    </message>
    <message>
        <source>The players gave the go to the other side.</source>
        <translation>Los jugadores cedieron la vez al otro bando.</translation>
    </message>
    <message>
        <source>The players stopped the battle here.</source>
        <translation>Los jugadores detuvieron aquí la batalla.</translation>
    </message>
    <message>
        <source>It is better off out of this melee.</source>
        <translation>Le conviene salir de este cuerpo a cuerpo.</translation>
    </message>
    <message>
        <source>It would run off the table otherwise.</source>
        <translation>Si no, se saldría de la mesa.</translation>
    </message>
    <message>
        <source>It can be given no new order.</source>
        <translation>No puede recibir órdenes nuevas.</translation>
    </message>
    <message>
        <source>Activated</source>
        <translation>Activada</translation>
    </message>
    <message>
        <source>In melee</source>
        <translation>Trabada</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Portadora</translation>
    </message>
    <message>
        <source>That is off the table.</source>
        <translation>Eso queda fuera de la mesa.</translation>
    </message>
    <message>
        <source>Only a unit, or a token that nobody carries, can be moved.</source>
        <translation>Solo se puede mover una unidad, o una ficha que nadie lleve.</translation>
    </message>
    <message>
        <source>%1 can have from 0 to %2 models.</source>
        <translation>%1 puede tener de 0 a %2 miniaturas.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be changed in that way.</source>
        <translation>%1 no admite ese cambio.</translation>
    </message>
    <message>
        <source>Its side wins the round</source>
        <translation>Su bando gana la ronda</translation>
    </message>
    <message>
        <source>The enemy breaks or is destroyed</source>
        <translation>El enemigo huye o es destruido</translation>
    </message>
    <message>
        <source>It breaks or is destroyed itself</source>
        <translation>Huye o es destruida ella</translation>
    </message>
    <message numerus="yes">
        <source>One round, among %n unit(s).</source>
        <translation>
            <numerusform>Una ronda, con %n unidad.</numerusform>
            <numerusform>Una ronda, entre %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fugitives are caught, or driven off the table</source>
        <translation>Los fugitivos son alcanzados o echados de la mesa</translation>
    </message>
    <message>
        <source>The enemy is driven off or destroyed</source>
        <translation>El enemigo es rechazado o destruido</translation>
    </message>
    <message>
        <source>It is beaten itself</source>
        <translation>Es derrotada ella</translation>
    </message>
    <message>
        <source>It is destroyed</source>
        <translation>Es destruido</translation>
    </message>
    <message>
        <source>Before that, the order fails</source>
        <translation>Antes de eso, la orden falla</translation>
    </message>
    <message>
        <source>It is not on the table.</source>
        <translation>No está en la mesa.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>La batalla ha terminado.</translation>
    </message>
    <message>
        <source>Something else has to be settled first.</source>
        <translation>Antes hay que resolver otra cosa.</translation>
    </message>
    <message>
        <source>It has already acted in this turn.</source>
        <translation>Ya ha actuado en este turno.</translation>
    </message>
    <message>
        <source>It is the go of %1.</source>
        <translation>Le toca a %1.</translation>
    </message>
    <message>
        <source>Raiders may only march before the battle.</source>
        <translation>Los incursores solo pueden marchar antes de la batalla.</translation>
    </message>
    <message>
        <source>It was pinned after it had acted, and must stand for this turn.</source>
        <translation>Quedó inmovilizada tras actuar, y este turno debe quedarse quieta.</translation>
    </message>
    <message>
        <source>No friend can join its shot.</source>
        <translation>Ninguna unidad amiga puede unirse a su disparo.</translation>
    </message>
    <message>
        <source>It has no order that it can repeat.</source>
        <translation>No tiene ninguna orden que repetir.</translation>
    </message>
    <message>
        <source>Shoot, Then Move</source>
        <translation>Disparar y mover</translation>
    </message>
    <message>
        <source>Halt and Turn</source>
        <translation>Alto y girar</translation>
    </message>
    <message>
        <source>Linked Shot</source>
        <translation>Disparo conjunto</translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Run On</source>
        <translation>Seguir huyendo</translation>
    </message>
    <message>
        <source>Stand</source>
        <comment>given no order</comment>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>It has no enemy to go for.</source>
        <translation>No tiene enemigo al que atacar.</translation>
    </message>
    <message>
        <source>It can only move back from infantry, and needs the room to do so.</source>
        <translation>Solo puede retirarse ante infantería, y necesita sitio para ello.</translation>
    </message>
    <message>
        <source>It can&apos;t march from this ground, or has no room that way.</source>
        <translation>No puede marchar desde este terreno, o no tiene sitio por ahí.</translation>
    </message>
    <message>
        <source>The rules don&apos;t allow that order here.</source>
        <translation>Las reglas no permiten aquí esa orden.</translation>
    </message>
    <message>
        <source>north</source>
        <comment>a direction</comment>
        <translation>norte</translation>
    </message>
    <message>
        <source>north-east</source>
        <comment>a direction</comment>
        <translation>noreste</translation>
    </message>
    <message>
        <source>east</source>
        <comment>a direction</comment>
        <translation>este</translation>
    </message>
    <message>
        <source>south-east</source>
        <comment>a direction</comment>
        <translation>sureste</translation>
    </message>
    <message>
        <source>south</source>
        <comment>a direction</comment>
        <translation>sur</translation>
    </message>
    <message>
        <source>south-west</source>
        <comment>a direction</comment>
        <translation>suroeste</translation>
    </message>
    <message>
        <source>west</source>
        <comment>a direction</comment>
        <translation>oeste</translation>
    </message>
    <message>
        <source>north-west</source>
        <comment>a direction</comment>
        <translation>noroeste</translation>
    </message>
    <message>
        <source>to the %1</source>
        <translation>hacia el %1</translation>
    </message>
    <message>
        <source>towards %1</source>
        <translation>hacia %1</translation>
    </message>
    <message>
        <source>%1 from the %2 edge</source>
        <translation>a %1 del borde %2</translation>
    </message>
    <message>
        <source>It wades the river, and some may drown.</source>
        <translation>Vadea el río, y alguno puede ahogarse.</translation>
    </message>
    <message>
        <source>march %1 %2</source>
        <translation>marchad %1 %2</translation>
    </message>
    <message>
        <source>ride back %1 %2</source>
        <translation>retiraos %1 %2</translation>
    </message>
    <message>
        <source>go forward %1 %2</source>
        <translation>avanzad %1 %2</translation>
    </message>
    <message>
        <source>shoot at %1</source>
        <translation>disparad contra %1</translation>
    </message>
    <message>
        <source>shoot at %1, linked with %2</source>
        <translation>disparad contra %1, junto con %2</translation>
    </message>
    <message>
        <source>%1, with nobody to shoot at there</source>
        <translation>%1, sin nadie a quien disparar desde allí</translation>
    </message>
    <message>
        <source>%1, and then %2</source>
        <translation>%1, y luego %2</translation>
    </message>
    <message>
        <source>halt, and rally</source>
        <translation>alto, y reagrupaos</translation>
    </message>
    <message>
        <source>halt</source>
        <translation>alto</translation>
    </message>
    <message>
        <source>halt, with no room to turn that way</source>
        <translation>alto, sin sitio para girar hacia ahí</translation>
    </message>
    <message>
        <source>halt, and face %1 with a front of %2</source>
        <translation>alto, y mirad %1 con un frente de %2</translation>
    </message>
    <message>
        <source>fight on against %1</source>
        <translation>seguid luchando contra %1</translation>
    </message>
    <message>
        <source>run on</source>
        <translation>seguid huyendo</translation>
    </message>
    <message>
        <source>carry on, and %1</source>
        <translation>continuad, y %1</translation>
    </message>
    <message>
        <source>stand</source>
        <translation>quedaos donde estáis</translation>
    </message>
    <message>
        <source>charge %1, %2 away</source>
        <translation>cargad contra %1, a %2</translation>
    </message>
    <message>
        <source>form a shieldwall</source>
        <translation>formad un muro de escudos</translation>
    </message>
    <message>
        <source>%1: deploy here.</source>
        <translation>%1: desplegad aquí.</translation>
    </message>
    <message>
        <source>%1: arrive here.</source>
        <translation>%1: entrad por aquí.</translation>
    </message>
    <message>
        <source>to obey the order</source>
        <translation>para obedecer la orden</translation>
    </message>
    <message>
        <source>to face greater numbers</source>
        <translation>para hacer frente a un enemigo más numeroso</translation>
    </message>
    <message>
        <source>not to be pinned</source>
        <translation>para no quedar inmovilizada</translation>
    </message>
    <message>
        <source>to join the shot</source>
        <translation>para unirse al disparo</translation>
    </message>
    <message>
        <source>to resist the urge to charge</source>
        <translation>para resistir el impulso de cargar</translation>
    </message>
    <message>
        <source>to wade the river</source>
        <translation>para vadear el río</translation>
    </message>
    <message>
        <source>to hold</source>
        <translation>para aguantar</translation>
    </message>
    <message>
        <source>to let the enemy go</source>
        <translation>para dejar ir al enemigo</translation>
    </message>
    <message>
        <source>Stand</source>
        <comment>a reaction</comment>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Flee</source>
        <comment>a reaction</comment>
        <translation>Huir</translation>
    </message>
    <message>
        <source>Stand and Shoot</source>
        <translation>Aguantar y disparar</translation>
    </message>
    <message>
        <source>Shoot and Flee</source>
        <translation>Disparar y huir</translation>
    </message>
    <message>
        <source>a die, %1 or less %2</source>
        <translation>un dado, %1 o menos %2</translation>
    </message>
    <message numerus="yes">
        <source>%n Defence check(s), failed on more than %1</source>
        <translation>
            <numerusform>%n chequeo de Defensa, que falla con más de %1</numerusform>
            <numerusform>%n chequeos de Defensa, que fallan con más de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a die for how many drown</source>
        <translation>un dado para ver cuántos se ahogan</translation>
    </message>
    <message>
        <source>a die for the initiative</source>
        <translation>un dado de iniciativa</translation>
    </message>
    <message>
        <source>a die for the shot, added to %1</source>
        <translation>un dado para el disparo, que se suma a %1</translation>
    </message>
    <message>
        <source>a die against the shot, added to %1</source>
        <translation>un dado contra el disparo, que se suma a %1</translation>
    </message>
    <message>
        <source>a die for the melee, added to %1</source>
        <translation>un dado para el cuerpo a cuerpo, que se suma a %1</translation>
    </message>
    <message>
        <source>the chieftain&apos;s D2, added to %1</source>
        <translation>el D2 del caudillo, que se suma a %1</translation>
    </message>
    <message>
        <source>a die, %1 or less to run the enemy down</source>
        <translation>un dado, %1 o menos para alcanzar al enemigo</translation>
    </message>
    <message>
        <source>a die, %1 or more to arrive</source>
        <translation>un dado, %1 o más para llegar</translation>
    </message>
    <message>
        <source>a die, %1 or more to find the relic</source>
        <translation>un dado, %1 o más para hallar la reliquia</translation>
    </message>
    <message>
        <source>%1: activate a unit.</source>
        <translation>%1: activa una unidad.</translation>
    </message>
    <message>
        <source>%1: take the Raiders&apos; free march, or stand.</source>
        <translation>%1: haz la marcha gratuita de los incursores, o quédate.</translation>
    </message>
    <message>
        <source>%1: choose where to deploy.</source>
        <translation>%1: elige dónde desplegar.</translation>
    </message>
    <message>
        <source>%1: choose where to arrive.</source>
        <translation>%1: elige por dónde llegar.</translation>
    </message>
    <message>
        <source>%1: react to the charge of %2.</source>
        <translation>%1: reacciona a la carga de %2.</translation>
    </message>
    <message>
        <source>%1: spend Relentless, and take the initiative?</source>
        <translation>%1: ¿gastar Implacable y tomar la iniciativa?</translation>
    </message>
    <message>
        <source>Seize It</source>
        <translation>Tomarla</translation>
    </message>
    <message>
        <source>Roll for It</source>
        <translation>Tirar por ella</translation>
    </message>
    <message>
        <source>%1: the enemy has got away. How far does the charge go?</source>
        <translation>%1: el enemigo ha escapado. ¿Hasta dónde llega la carga?</translation>
    </message>
    <message>
        <source>All the Way</source>
        <translation>Hasta el final</translation>
    </message>
    <message>
        <source>Half Way</source>
        <translation>Hasta la mitad</translation>
    </message>
    <message>
        <source>%1: the scholar may roll that %2 again.</source>
        <translation>%1: el erudito puede repetir ese %2.</translation>
    </message>
    <message>
        <source>Roll Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>Conservarlo</translation>
    </message>
    <message>
        <source>%1: pursue the beaten enemy?</source>
        <translation>%1: ¿perseguir al enemigo vencido?</translation>
    </message>
    <message>
        <source>Pursue</source>
        <translation>Perseguir</translation>
    </message>
    <message>
        <source>Try to Hold Back</source>
        <translation>Intentar contenerse</translation>
    </message>
    <message>
        <source>%1: leave the table by the %2 edge?</source>
        <translation>%1: ¿salir de la mesa por el borde %2?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>%1: re-roll %2.</source>
        <translation>%1: repite %2.</translation>
    </message>
    <message>
        <source>%1: roll %2.</source>
        <translation>%1: tira %2.</translation>
    </message>
    <message>
        <source>A fight needs a unit of each side that still has models.</source>
        <translation>Un combate necesita una unidad de cada bando que aún tenga miniaturas.</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Ha salido</translation>
    </message>
    <message>
        <source>Plundering</source>
        <translation>Saqueando</translation>
    </message>
    <message>
        <source>Out of command</source>
        <translation>Fuera de mando</translation>
    </message>
    <message>
        <source>Points: attacker %1, defender %2.</source>
        <translation>Puntos: atacante %1, defensor %2.</translation>
    </message>
    <message>
        <source>Turns of plunder: %1 of %2.</source>
        <translation>Turnos de saqueo: %1 de %2.</translation>
    </message>
    <message>
        <source>If it ended now, %1 would win.</source>
        <translation>Si acabara ahora, ganaría %1.</translation>
    </message>
    <message>
        <source>If it ended now, it would be a draw.</source>
        <translation>Si acabara ahora, sería un empate.</translation>
    </message>
    <message>
        <source>rolled</source>
        <comment>after the dice&apos;s total, in a sum</comment>
        <translation>de los dados</translation>
    </message>
    <message>
        <source>At chargers</source>
        <translation>Contra una carga</translation>
    </message>
    <message>
        <source>Linked models</source>
        <translation>Miniaturas unidas</translation>
    </message>
    <message>
        <source>Models fighting</source>
        <translation>Miniaturas que luchan</translation>
    </message>
    <message>
        <source>Friends in the melee</source>
        <translation>Amigos en el combate</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n die(s).</source>
        <translation>
            <numerusform>Hace falta %n dado.</numerusform>
            <numerusform>Hacen falta %n dados.</numerusform>
        </translation>
    </message>
    <message>
        <source>That die shows from 1 to %1.</source>
        <translation>Ese dado va de 1 a %1.</translation>
    </message>
    <message>
        <source>a refereed battle may have %1 units at most, and this one has %2</source>
        <translation>una batalla con árbitro admite %1 unidades como máximo, y esta tiene %2</translation>
    </message>
    <message>
        <source>From 0 to %1 of them can fail.</source>
        <translation>Pueden fallar de 0 a %1.</translation>
    </message>
    <message>
        <source>the ford</source>
        <translation>el vado</translation>
    </message>
    <message>
        <source>the bridge</source>
        <translation>el puente</translation>
    </message>
    <message>
        <source>A unit can&apos;t march or charge in a shieldwall.</source>
        <translation>Una unidad no puede marchar ni cargar en muro de escudos.</translation>
    </message>
    <message>
        <source>Fight It Out</source>
        <translation>Resolver un combate</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Distance of a charge</source>
        <translation>Distancia de la carga</translation>
    </message>
    <message>
        <source>A Round of Melee</source>
        <translation>Una ronda de cuerpo a cuerpo</translation>
    </message>
    <message>
        <source>Enter It in the Battle</source>
        <translation>Anotarlo en la batalla</translation>
    </message>
    <message>
        <source>The enemy holds a &amp;wall</source>
        <translation>El enemigo defiende un &amp;muro</translation>
    </message>
    <message>
        <source>We roll, and &amp;type the dice</source>
        <translation>Tiramos nosotros y &amp;escribimos los dados</translation>
    </message>
    <message>
        <source>Who Plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Who rolls</source>
        <translation>Quién tira</translation>
    </message>
    <message>
        <source>Fyrd</source>
        <translation>Fyrd</translation>
    </message>
    <message>
        <source>We do, and type the dice</source>
        <translation>Nosotros, y escribimos los dados</translation>
    </message>
    <message>
        <source>Ends at losses of</source>
        <translation>Termina con bajas del</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>&amp;Ask me about pursuit and re-rolls too</source>
        <translation>&amp;Preguntarme también por persecuciones y repeticiones</translation>
    </message>
    <message>
        <source>Who fought?</source>
        <translation>¿Quién luchó?</translation>
    </message>
    <message>
        <source>A new warband, which joins the campaign</source>
        <translation>Una banda nueva, que se une a la campaña</translation>
    </message>
    <message>
        <source>Somebody outside the campaign</source>
        <translation>Alguien ajeno a la campaña</translation>
    </message>
    <message>
        <source>“%1” must be written NAME=NUMBER, with a whole number</source>
        <translation>«%1» debe escribirse NOMBRE=NÚMERO, con un número entero</translation>
    </message>
    <message>
        <source>FILE is missing; “-” is standard input</source>
        <translation>falta FILE; «-» es la entrada estándar</translation>
    </message>
    <message>
        <source>Runs a dice program, in AnyDice&apos;s language.</source>
        <translation>Ejecuta un programa de dados, en el lenguaje de AnyDice.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Se canceló.</translation>
    </message>
    <message>
        <source>This is too much work: a program may take %L1 steps. Try fewer dice, sides or repeats.</source>
        <translation>Es demasiado trabajo: un programa puede dar %L1 pasos. Prueba con menos dados, caras o repeticiones.</translation>
    </message>
    <message>
        <source>This is too large: a die, a pool or a sequence may have %L1 entries at most.</source>
        <translation>Es demasiado grande: un dado, un puñado o una secuencia admite %L1 elementos como máximo.</translation>
    </message>
    <message>
        <source>This needs too much memory: a program may use %1 MB.</source>
        <translation>Necesita demasiada memoria: un programa puede usar %1 MB.</translation>
    </message>
    <message>
        <source>A number here is too large: whole numbers go up to %L1, either side of 0.</source>
        <translation>Aquí hay un número demasiado grande: los enteros llegan a %L1, a cada lado del 0.</translation>
    </message>
    <message>
        <source>Functions call one another too deeply here. Lower the &quot;maximum function depth&quot;, or end the recursion.</source>
        <translation>Aquí las funciones se llaman a demasiada profundidad. Baja &quot;maximum function depth&quot; o pon fin a la recursión.</translation>
    </message>
    <message>
        <source>%1 has no value yet.</source>
        <translation>%1 aún no tiene valor.</translation>
    </message>
    <message>
        <source>This must be a number, but it is a die. To use what was rolled, pass the die to a function whose parameter is marked :n.</source>
        <translation>Esto debe ser un número, pero es un dado. Para usar lo que salió, pasa el dado a una función cuyo parámetro lleve :n.</translation>
    </message>
    <message>
        <source>There is no function [%1]. A function must be defined before it is used.</source>
        <translation>No existe la función [%1]. Hay que definirla antes de usarla.</translation>
    </message>
    <message>
        <source>A loop goes over a sequence, such as {1..6}.</source>
        <translation>Un bucle recorre una secuencia, como {1..6}.</translation>
    </message>
    <message>
        <source>This is too much to show: a program may have %L1 outputs, with %L2 values in all.</source>
        <translation>Es demasiado para mostrarlo: un programa puede tener %L1 salidas, con %L2 valores en total.</translation>
    </message>
    <message>
        <source>Plain rolls</source>
        <translation>Tiradas simples</translation>
    </message>
    <message>
        <source>One roll on each line is all that it takes.</source>
        <translation>Basta con una tirada en cada línea.</translation>
    </message>
    <message>
        <source>Keep the highest</source>
        <translation>Quedarse los más altos</translation>
    </message>
    <message>
        <source>Each output is worked out, and may have a name.</source>
        <translation>Se calcula cada salida, que puede llevar nombre.</translation>
    </message>
    <message>
        <source>Hit, wound and save</source>
        <translation>Impactar, herir y salvar</translation>
    </message>
    <message>
        <source>A comparison is 1 or 0, so a handful of them counts successes.</source>
        <translation>Una comparación vale 1 o 0, así que un puñado de ellas cuenta éxitos.</translation>
    </message>
    <message>
        <source>Re-roll the ones</source>
        <translation>Repetir los unos</translation>
    </message>
    <message>
        <source>A parameter marked :n is given each number that the die can roll.</source>
        <translation>Un parámetro con :n recibe cada número que puede sacar el dado.</translation>
    </message>
    <message>
        <source>Exploding sixes</source>
        <translation>Seises que explotan</translation>
    </message>
    <message>
        <source>A six is rolled again and added, so many times at most.</source>
        <translation>Un seis se tira de nuevo y se suma, como mucho tantas veces.</translation>
    </message>
    <message>
        <source>Pairs of dice, sorted</source>
        <translation>Parejas de dados, en orden</translation>
    </message>
    <message>
        <source>A parameter marked :s is given each roll of a pool, its highest die first.</source>
        <translation>Un parámetro con :s recibe cada tirada de un puñado, con el dado más alto primero.</translation>
    </message>
    <message>
        <source>How many dice?</source>
        <translation>¿Cuántos dados?</translation>
    </message>
    <message>
        <source>A loop makes an output for each size of pool.</source>
        <translation>Un bucle crea una salida por cada tamaño de puñado.</translation>
    </message>
    <message>
        <source>This is nested too deeply: brackets and blocks may go %1 deep.</source>
        <translation>Hay demasiado anidamiento: paréntesis y bloques admiten %1 niveles.</translation>
    </message>
    <message>
        <source>The place before @ must be a number or a sequence, not a die. Pass the die to a function, as a number.</source>
        <translation>La posición antes de @ debe ser un número o una secuencia, no un dado. Pasa el dado a una función, como número.</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>Esto divide por cero.</translation>
    </message>
    <message>
        <source>A value is missing here: a number, a die, a VARIABLE, a {sequence} or a [function].</source>
        <translation>Aquí falta un valor: un número, un dado, una VARIABLE, una {secuencia} o una [función].</translation>
    </message>
    <message>
        <source>Here should begin output, function:, if, loop, set, or a VARIABLE in capitals with a colon.</source>
        <translation>Aquí debería empezar output, function:, if, loop, set o una VARIABLE en mayúsculas con dos puntos.</translation>
    </message>
    <message>
        <source>Here should come another statement, or the } that ends the block.</source>
        <translation>Aquí debería venir otra instrucción, o la } que cierra el bloque.</translation>
    </message>
    <message>
        <source>A { is missing here, to begin the block.</source>
        <translation>Aquí falta una { que abra el bloque.</translation>
    </message>
    <message>
        <source>A ] is missing here, to end the function.</source>
        <translation>Aquí falta un ] que cierre la función.</translation>
    </message>
    <message>
        <source>A ) is missing here.</source>
        <translation>Aquí falta un ).</translation>
    </message>
    <message>
        <source>A comma is missing here, or the } that ends the sequence.</source>
        <translation>Aquí falta una coma, o la } que cierra la secuencia.</translation>
    </message>
    <message>
        <source>A colon is missing here. Variables are in capitals, and other words in small letters.</source>
        <translation>Aquí faltan dos puntos. Las variables van en mayúsculas, y las demás palabras en minúsculas.</translation>
    </message>
    <message>
        <source>A VARIABLE in capitals is missing here.</source>
        <translation>Aquí falta una VARIABLE en mayúsculas.</translation>
    </message>
    <message>
        <source>The word “over” is missing here.</source>
        <translation>Aquí falta la palabra «over».</translation>
    </message>
    <message>
        <source>The word “to” is missing here.</source>
        <translation>Aquí falta la palabra «to».</translation>
    </message>
    <message>
        <source>Some &quot;text in quotes&quot; is missing here.</source>
        <translation>Aquí falta un &quot;texto entre comillas&quot;.</translation>
    </message>
    <message>
        <source>The text has no closing quote.</source>
        <translation>Al texto le faltan las comillas de cierre.</translation>
    </message>
    <message>
        <source>This comment never ends. It needs a \ after it too.</source>
        <translation>Este comentario no termina. Necesita otra \ al final.</translation>
    </message>
    <message>
        <source>A parameter&apos;s type must be n (a number), d (dice) or s (a sequence).</source>
        <translation>El tipo de un parámetro debe ser n (número), d (dados) o s (secuencia).</translation>
    </message>
    <message>
        <source>This isn&apos;t part of a roll. For more than plain rolls, begin each with “output”.</source>
        <translation>Esto no es parte de una tirada. Para algo más que tiradas simples, empieza cada una con «output».</translation>
    </message>
    <message>
        <source>The order must be &quot;highest first&quot; or &quot;lowest first&quot;.</source>
        <translation>El orden debe ser &quot;highest first&quot; o &quot;lowest first&quot;.</translation>
    </message>
    <message>
        <source>There is no setting “%1”. There are &quot;position order&quot;, &quot;explode depth&quot; and &quot;maximum function depth&quot;.</source>
        <translation>No existe el ajuste «%1». Existen &quot;position order&quot;, &quot;explode depth&quot; y &quot;maximum function depth&quot;.</translation>
    </message>
    <message>
        <source>A depth is a number, without quotes.</source>
        <translation>Una profundidad es un número, sin comillas.</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>A program may have %L1 characters at most.</source>
        <translation>Un programa admite %L1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>nothing can come up</source>
        <translation>no puede salir nada</translation>
    </message>
    <message>
        <source>mean %1, deviation %2, from %3 to %4</source>
        <translation>media %1, desviación %2, de %3 a %4</translation>
    </message>
    <message>
        <source>There is nothing to plot.</source>
        <translation>No hay nada que representar.</translation>
    </message>
    <message>
        <source>A plot can show %1 outputs, with %L2 points in all.</source>
        <translation>Un gráfico puede mostrar %1 salidas, con %L2 puntos en total.</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>must be a word of the letters a to z, which may have digits, dots and hyphens after its first</source>
        <translation>debe ser una palabra de letras de la a a la z, que puede llevar cifras, puntos y guiones tras la primera</translation>
    </message>
    <message>
        <source>is that of one of the game&apos;s own procedures</source>
        <translation>es el de uno de los procedimientos del propio juego</translation>
    </message>
    <message>
        <source>must be the name of a file beside this one, without a folder</source>
        <translation>debe ser el nombre de un archivo junto a este, sin carpeta</translation>
    </message>
    <message>
        <source>needs a game with a board and troops</source>
        <translation>necesita un juego con tablero y tropas</translation>
    </message>
    <message>
        <source>must be a number, or the id of a stat</source>
        <translation>debe ser un número o el id de un atributo</translation>
    </message>
    <message>
        <source>has two that make the same variable</source>
        <translation>tiene dos que dan la misma variable</translation>
    </message>
    <message>
        <source>The output “%1” must have a name of its own, and values that lie within %L2 of one another. There may be %3 outputs.</source>
        <translation>La salida «%1» debe tener un nombre propio y valores que no disten más de %L2 entre sí. Puede haber %3 salidas.</translation>
    </message>
    <message numerus="yes">
        <source>The output “outcome” can be %1, but the procedure has %n outcome(s).</source>
        <translation>
            <numerusform>La salida «outcome» puede valer %1, pero el procedimiento tiene %n resultado.</numerusform>
            <numerusform>La salida «outcome» puede valer %1, pero el procedimiento tiene %n resultados.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program has no output named “outcome”.</source>
        <translation>El programa no tiene ninguna salida llamada «outcome».</translation>
    </message>
    <message>
        <source>None</source>
        <comment>of what is counted</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>At least one</source>
        <translation>Al menos uno</translation>
    </message>
    <message>
        <source>What the program is given</source>
        <translation>Lo que recibe el programa</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Éxito</translation>
    </message>
    <message>
        <source>is missing, so the procedure “%1” is left out</source>
        <translation>falta, así que se omite el procedimiento «%1»</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Facción</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Order to attack</source>
        <translation>Orden de atacar</translation>
    </message>
    <message>
        <source>Hits when attacking</source>
        <translation>Impacta al atacar</translation>
    </message>
    <message>
        <source>Hits when defending</source>
        <translation>Impacta al defender</translation>
    </message>
    <message>
        <source>Order to move</source>
        <translation>Orden de mover</translation>
    </message>
    <message>
        <source>Order to shoot</source>
        <translation>Orden de disparar</translation>
    </message>
    <message>
        <source>Hits when shooting</source>
        <translation>Impacta al disparar</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Fighting Strength</source>
        <translation>Fuerza de combate</translation>
    </message>
    <message>
        <source>Rolls half the dice</source>
        <translation>Tira la mitad de dados</translation>
    </message>
    <message>
        <source>the game has no board until it has boards, factions and setups, one of each at least</source>
        <translation>el juego no tiene tablero hasta que tenga boards, factions y setups, al menos uno de cada</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>must give at least one size of unit</source>
        <translation>debe dar al menos un tamaño de unidad</translation>
    </message>
    <message>
        <source>is not one of the game&apos;s stats</source>
        <translation>no es uno de los atributos del juego</translation>
    </message>
    <message>
        <source>Of one model</source>
        <translation>De una miniatura</translation>
    </message>
    <message>
        <source>The sizes allowed, such as 5, 10</source>
        <translation>Los tamaños permitidos, como 5, 10</translation>
    </message>
    <message>
        <source>Base width (%1)</source>
        <translation>Ancho de la peana (%1)</translation>
    </message>
    <message>
        <source>Base depth (%1)</source>
        <translation>Fondo de la peana (%1)</translation>
    </message>
    <message>
        <source>Round bases</source>
        <translation>Peanas redondas</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Dispara</translation>
    </message>
    <message>
        <source>Unit sizes</source>
        <translation>Tamaños de unidad</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n model(s); the sizes allowed are %2.</source>
        <translation>
            <numerusform>%1 tiene %n miniatura; los tamaños permitidos son %2.</numerusform>
            <numerusform>%1 tiene %n miniaturas; los tamaños permitidos son %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not in this faction&apos;s list.</source>
        <translation>%1 no está en la lista de esta facción.</translation>
    </message>
    <message>
        <source>The game has no troop “%1”.</source>
        <translation>El juego no tiene la tropa «%1».</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>Artículo</translation>
    </message>
    <message>
        <source>None</source>
        <comment>of articles</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Lengths are in</source>
        <translation>Longitudes en</translation>
    </message>
    <message>
        <source>Prices are in</source>
        <translation>Precios en</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Autoría</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Width (%1)</source>
        <translation>Ancho (%1)</translation>
    </message>
    <message>
        <source>Depth (%1)</source>
        <translation>Fondo (%1)</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>Hill, Rocks, Trees, Reeds, Furrows, Roof, Crag, Water, Stones, Stakes, Pits, Boards, Track, Gully, Bank, Bushes, Huts, Shallows, Road, Hedge, Palisade, Church, Tents</source>
        <translation>Colina, Rocas, Árboles, Juncos, Surcos, Tejado, Risco, Agua, Piedras, Estacas, Fosos, Tablones, Senda, Barranco, Terraplén, Matorrales, Chozas, Bajíos, Camino, Seto, Empalizada, Iglesia, Tiendas</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Se dibuja como</translation>
    </message>
    <message>
        <source>Going</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Bloquea la visión</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>A line, like a river</source>
        <translation>Una línea, como un río</translation>
    </message>
    <message>
        <source>Roll tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Sides of a die</source>
        <translation>Caras del dado</translation>
    </message>
    <message>
        <source>No row comes twice</source>
        <translation>Ninguna fila se repite</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>From</source>
        <comment>a roll</comment>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a roll</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Then roll on</source>
        <translation>Luego tirar en</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modificadores</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>No pasa nada</translation>
    </message>
    <message>
        <source>Very bad</source>
        <translation>Muy malo</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Malo</translation>
    </message>
    <message>
        <source>Neither good nor bad</source>
        <translation>Ni bueno ni malo</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bueno</translation>
    </message>
    <message>
        <source>Very good</source>
        <translation>Muy bueno</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>Procedimientos</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Bandos</translation>
    </message>
    <message>
        <source>A word for each unit in it, such as attacker, defender</source>
        <translation>Una palabra por cada unidad que interviene, como atacante, defensor</translation>
    </message>
    <message>
        <source>A distance, or the id of a stat; or empty, for any</source>
        <translation>Una distancia o el id de un atributo; vacío para cualquiera</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>For the first side</source>
        <translation>Para el primer bando</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Facciones</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Each output is shown with its chances. One named &quot;outcome&quot; picks a row of the outcomes.</source>
        <translation>Cada salida se muestra con sus probabilidades. Una llamada &quot;outcome&quot; elige una fila de los resultados.</translation>
    </message>
    <message>
        <source>false</source>
        <comment>in a spreadsheet</comment>
        <translation>falso</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Ejército</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Mesa abierta</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be the name of a game&apos;s file.</source>
        <translation>«%1» no puede ser el nombre de un archivo de un juego.</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nuevo juego</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>An empty game</source>
        <translation>Un juego vacío</translation>
    </message>
    <message>
        <source>An example, with troops and odds</source>
        <translation>Un ejemplo, con tropas y probabilidades</translation>
    </message>
    <message>
        <source>The game that the open scenario has brought</source>
        <translation>El juego que trae el escenario abierto</translation>
    </message>
    <message>
        <source>Only a function can give a result. Outside one, use “output”.</source>
        <translation>Solo una función puede dar un resultado. Fuera de ella, usa «output».</translation>
    </message>
    <message>
        <source>A function can&apos;t have an output. Give its value with “result:”.</source>
        <translation>Una función no puede tener una salida. Da su valor con «result:».</translation>
    </message>
    <message>
        <source>A function can&apos;t be defined inside another. Is a } missing above?</source>
        <translation>No se puede definir una función dentro de otra. ¿Falta una } más arriba?</translation>
    </message>
    <message>
        <source>a web page holds the booklet, so it takes no other --layout, and no --bare</source>
        <translation>una página web contiene el cuadernillo, así que no admite otro --layout ni --bare</translation>
    </message>
    <message>
        <source>Prints a scenario to PDF, to one HTML file for phones, or its map to PNG or SVG.</source>
        <translation>Imprime un escenario en PDF, en un solo archivo HTML para móviles, o su mapa en PNG o SVG.</translation>
    </message>
    <message>
        <source>the name must end in .html or .pdf</source>
        <translation>el nombre debe terminar en .html o .pdf</translation>
    </message>
    <message>
        <source>Writes all of a game&apos;s rules, as one HTML file for phones or as a PDF.</source>
        <translation>Escribe todas las reglas de un juego, en un solo archivo HTML para móviles o en PDF.</translation>
    </message>
    <message>
        <source>with the order&apos;s roll</source>
        <translation>con la tirada de la orden</translation>
    </message>
    <message>
        <source>%1 (Fyrd&apos;s own)</source>
        <translation>%1 (propia de Fyrd)</translation>
    </message>
    <message>
        <source>the name must end in .pdf for pages, in .html for a phone, or in .png or .svg for the map</source>
        <translation>el nombre debe terminar en .pdf para páginas, en .html para un móvil, o en .png o .svg para el mapa</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>%1, at full strength</source>
        <translation>%1, sin bajas</translation>
    </message>
    <message>
        <source>The attacker in this fight</source>
        <translation>El atacante en este combate</translation>
    </message>
    <message>
        <source>The defender in this fight</source>
        <translation>El defensor en este combate</translation>
    </message>
    <message>
        <source>The other way round</source>
        <translation>Al revés</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Taken as given: %1.</source>
        <translation>Se da por supuesto: %1.</translation>
    </message>
    <message>
        <source>The attacker is beaten</source>
        <translation>El atacante es derrotado</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>numbers of models</comment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>One of these units is destroyed.</source>
        <translation>Una de estas unidades está destruida.</translation>
    </message>
    <message>
        <source>This unit can do nothing to that one.</source>
        <translation>Esta unidad no puede hacerle nada a esa.</translation>
    </message>
    <message>
        <source>Search, or ask a question</source>
        <translation>Busca o haz una pregunta</translation>
    </message>
    <message>
        <source>Made with Fyrd.</source>
        <translation>Hecho con Fyrd.</translation>
    </message>
    <message>
        <source>No row comes up twice</source>
        <translation>Ninguna fila sale dos veces</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Tirar %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Tables</source>
        <comment>to roll on</comment>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>The map of the table</source>
        <translation>El mapa de la mesa</translation>
    </message>
    <message>
        <source>Pinch or tap twice to zoom.</source>
        <translation>Pellizca o toca dos veces para ampliar.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Clear the ticks</source>
        <translation>Borrar las marcas</translation>
    </message>
    <message>
        <source>Clear every casualty, and go back to the first turn?</source>
        <translation>¿Borrar todas las bajas y volver al primer turno?</translation>
    </message>
    <message>
        <source>a web page may have a story of %L1 paragraphs at most</source>
        <translation>una página web puede tener una historia de %L1 párrafos como máximo</translation>
    </message>
    <message>
        <source>a web page may have %L1 casualty boxes at most</source>
        <translation>una página web puede tener %L1 casillas de bajas como máximo</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>a short label on a phone</comment>
        <translation>Mesa</translation>
    </message>
    <message numerus="yes">
        <source>%n article(s)</source>
        <translation>
            <numerusform>%n artículo</numerusform>
            <numerusform>%n artículos</numerusform>
        </translation>
    </message>
    <message>
        <source>Usage: fyrd %1 %2 [options]</source>
        <translation>Uso: fyrd %1 %2 [opciones]</translation>
    </message>
    <message>
        <source>The result is exactly</source>
        <translation>El resultado es exactamente</translation>
    </message>
    <message>
        <source>The result is at least</source>
        <translation>El resultado es al menos</translation>
    </message>
    <message>
        <source>The result is at most</source>
        <translation>El resultado es como máximo</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Recruit Men</source>
        <translation>Reclutar hombres</translation>
    </message>
    <message>
        <source>Raise a Unit</source>
        <translation>Formar una unidad</translation>
    </message>
    <message>
        <source>Hire a Hero</source>
        <translation>Contratar un héroe</translation>
    </message>
    <message>
        <source>Buy a Skill</source>
        <translation>Comprar una habilidad</translation>
    </message>
    <message>
        <source>Join Another Unit</source>
        <translation>Unirse a otra unidad</translation>
    </message>
    <message>
        <source>Ransom the Captive</source>
        <translation>Rescatar al cautivo</translation>
    </message>
    <message>
        <source>Put the Captive to Death</source>
        <translation>Ejecutar al cautivo</translation>
    </message>
    <message>
        <source>Choose a New Leader</source>
        <translation>Elegir un nuevo líder</translation>
    </message>
    <message>
        <source>Adjust the Treasury</source>
        <translation>Ajustar la tesorería</translation>
    </message>
    <message>
        <source>Add a Hero</source>
        <translation>Añadir un héroe</translation>
    </message>
    <message>
        <source>Add a Goal</source>
        <translation>Añadir una meta</translation>
    </message>
    <message>
        <source>Add an Effect</source>
        <translation>Añadir un efecto</translation>
    </message>
    <message>
        <source>Each row acts against each column. Solid, and in bold: %1.</source>
        <translation>Cada fila actúa contra cada columna. En color liso y en negrita: %1.</translation>
    </message>
    <message>
        <source>Each row acts against each column. In bold: %1. After it: the unit which acts is beaten. ★ counts heroes.</source>
        <translation>Cada fila actúa contra cada columna. En negrita: %1. Detrás: la unidad que actúa es derrotada. ★ cuenta los héroes.</translation>
    </message>
    <message>
        <source>“%1” has no answer where its program fails. %2</source>
        <translation>«%1» no tiene respuesta donde falla su programa. %2</translation>
    </message>
    <message>
        <source>%1, in % (row against column; × means “%2”)</source>
        <translation>%1, en % (fila contra columna; × significa «%2»)</translation>
    </message>
    <message>
        <source>%1 (row against column; × means “%2”)</source>
        <translation>%1 (fila contra columna; × significa «%2»)</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>This is the players&apos; copy, which leaves out the secrets. For those, add --for umpire.</source>
        <translation>Esta es la copia de los jugadores, que omite los secretos. Para incluirlos, añade --for umpire.</translation>
    </message>
    <message>
        <source>Whose secrets the story and the report may tell. The default is players.</source>
        <translation>De quién son los secretos que pueden contar el relato y el informe. Por omisión, players.</translation>
    </message>
    <message>
        <source>With --fairness this is the umpire&apos;s copy, which holds every secret.</source>
        <translation>Con --fairness esta es la copia del árbitro, que contiene todos los secretos.</translation>
    </message>
    <message>
        <source>Each copy leaves out what its reader may not know. The default is players, and “all” writes a file for each reader.</source>
        <translation>Cada copia omite lo que su lector no debe saber. Por omisión es players, y «all» escribe un archivo para cada lector.</translation>
    </message>
    <message>
        <source>An earlier order for %1: %2</source>
        <translation>Una orden anterior para %1: %2</translation>
    </message>
    <message>
        <source>The players went on without the referee</source>
        <translation>Los jugadores siguieron sin árbitro</translation>
    </message>
    <message>
        <source>Fyrd is only keeping count of this battle.</source>
        <translation>Fyrd solo lleva la cuenta de esta batalla.</translation>
    </message>
    <message>
        <source>%1 came upon a token that was hidden.</source>
        <translation>%1 dio con una ficha que estaba oculta.</translation>
    </message>
    <message>
        <source>The rules have changed, so the activation that was under way ended here.</source>
        <translation>Las reglas han cambiado, así que la activación en curso terminó aquí.</translation>
    </message>
    <message numerus="yes">
        <source>The deployment zone has too little room for the %n unit(s) still to deploy. In a battle, those that don&apos;t fit take the nearest legal place.</source>
        <translation>
            <numerusform>En la zona de despliegue no hay sitio para la unidad (%n) que falta por desplegar. En una batalla, ocupa el lugar legal más cercano.</numerusform>
            <numerusform>En la zona de despliegue no hay sitio para las %n unidades que faltan por desplegar. En una batalla, las que no caben ocupan el lugar legal más cercano.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserves have no room at their edge, and would never come: “%1”</source>
        <translation>Las reservas no tienen sitio en su borde y nunca llegarían: «%1»</translation>
    </message>
    <message>
        <source>can&apos;t be given with a group</source>
        <translation>no puede darse junto con un grupo</translation>
    </message>
    <message>
        <source>One at most: %1</source>
        <translation>Uno como máximo: %1</translation>
    </message>
    <message>
        <source>After “legacy”, Fyrd reads only sums and products of rolls such as 4d6h3, 2d20l1 and 3d6m1. Write this one in today&apos;s language.</source>
        <translation>Tras «legacy», Fyrd solo lee sumas y productos de tiradas como 4d6h3, 2d20l1 y 3d6m1. Escribe esta en el lenguaje actual.</translation>
    </message>
    <message>
        <source>The character “%1” (U+%2) is not part of the language.</source>
        <translation>El carácter «%1» (U+%2) no forma parte del lenguaje.</translation>
    </message>
    <message>
        <source>The word “%1” can&apos;t stand here.</source>
        <translation>La palabra «%1» no puede ir aquí.</translation>
    </message>
    <message>
        <source>%1 (cut short)</source>
        <translation>%1 (truncado)</translation>
    </message>
    <message>
        <source>A result was cut short: a call past the &quot;maximum function depth&quot; gives the empty die. Set a greater depth to see whether that matters.</source>
        <translation>Un resultado se ha truncado: una llamada que supera &quot;maximum function depth&quot; da el dado vacío. Pon una profundidad mayor para ver si importa.</translation>
    </message>
    <message>
        <source>This needs a range, and “%1” has none.</source>
        <translation>Esto requiere alcance, y «%1» no tiene.</translation>
    </message>
    <message>
        <source>the target is fleeing, and is caught or driven off the table</source>
        <translation>el blanco está huyendo, y es alcanzado o sale de la mesa</translation>
    </message>
    <message>
        <source>the target is fleeing, and gets away</source>
        <translation>el blanco está huyendo, y escapa</translation>
    </message>
    <message>
        <source>one round, beside %1 alone</source>
        <translation>una ronda, solo junto a %1</translation>
    </message>
    <message>
        <source>the order obeyed, over 5 cm of open ground, the defender making its best reaction if it dares, and fought to the finish</source>
        <translation>con la orden obedecida, a 5 cm por terreno despejado, con la mejor reacción del defensor si se atreve y luchando hasta el final</translation>
    </message>
    <message>
        <source>%1 (%2 if not)</source>
        <translation>%1 (si no, %2)</translation>
    </message>
    <message>
        <source>Whichever is best</source>
        <translation>La que más le convenga</translation>
    </message>
    <message>
        <source>Fought to the finish.</source>
        <translation>Luchando hasta el final.</translation>
    </message>
    <message>
        <source>Out of reach: it would have to run %1, and a charge reaches %2.</source>
        <translation>Fuera de alcance: tendría que correr %1, y una carga llega a %2.</translation>
    </message>
    <message>
        <source>The scenario keeps to the game that it carries, because your copy lacks: %1</source>
        <translation>El escenario sigue con el juego que trae, porque a tu copia le falta: %1</translation>
    </message>
    <message>
        <source>the Captain&apos;s +1 to Resolve only for his own Group</source>
        <translation>con el +1 del Capitán a la Determinación solo para su propio Grupo</translation>
    </message>
    <message>
        <source>The target&apos;s best reaction: %1.</source>
        <translation>La mejor reacción del blanco: %1.</translation>
    </message>
    <message>
        <source>That reaction is under each bar. After a flight comes the chance if the target stays.</source>
        <translation>Esa reacción figura bajo cada barra. Tras una huida viene la probabilidad si el blanco se queda.</translation>
    </message>
    <message>
        <source>most often %1 (%2 of its wins)</source>
        <translation>las más de las veces %1 (el %2 de sus victorias)</translation>
    </message>
    <message>
        <source>Ticks are lost when you leave this page, since scripts are off. Open it in a browser.</source>
        <translation>Las marcas se pierden al salir de esta página, porque los scripts están desactivados. Ábrela en un navegador.</translation>
    </message>
    <message>
        <source>Ticks are lost when you leave or reload this page, since the browser won&apos;t store them.</source>
        <translation>Las marcas se pierden al salir de esta página o recargarla, porque el navegador no las guarda.</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Ninguno de estos</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabla: %1</translation>
    </message>
    <message>
        <source>Put the rows back</source>
        <translation>Devolver las filas</translation>
    </message>
    <message>
        <source>Draws are lost when you leave or reload this page, since the browser won&apos;t store them.</source>
        <translation>Las filas que han salido se olvidan al salir de esta página o recargarla, porque el navegador no las guarda.</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regla: %1</translation>
    </message>
    <message>
        <source>Your changes up to %1 were kept.</source>
        <translation>Se conservan tus cambios hasta el %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard Them</source>
        <translation>&amp;Descartarlos</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>Preguntar &amp;luego</translation>
    </message>
    <message>
        <source>Fyrd stopped before your house rules for “%1” were saved.</source>
        <translation>Fyrd se detuvo antes de guardar tus reglas de la casa para «%1».</translation>
    </message>
    <message>
        <source>Saving the scenario will then put your copy in place of the one that it carries. Its undo history starts afresh.</source>
        <translation>Al guardar el escenario, tu copia sustituirá a la que trae. Su historial de deshacer empieza de cero.</translation>
    </message>
    <message>
        <source>Your copy lacks: %1</source>
        <translation>A tu copia le falta: %1</translation>
    </message>
    <message>
        <source>Use your own copy of this scenario&apos;s game?</source>
        <translation>¿Usar tu propia copia del juego de este escenario?</translation>
    </message>
    <message>
        <source>&amp;Use Mine</source>
        <translation>&amp;Usar la mía</translation>
    </message>
    <message>
        <source>Articles</source>
        <translation>Artículos</translation>
    </message>
    <message>
        <source>%1 shot at will.</source>
        <translation>%1 disparó a discreción.</translation>
    </message>
    <message>
        <source>the defenders were routed, but too few attackers were left to plunder</source>
        <translation>los defensores fueron derrotados, pero quedaban demasiado pocos atacantes para saquear</translation>
    </message>
    <message>
        <source>time ran out with the relic in their hands</source>
        <translation>se acabó el tiempo con la reliquia en sus manos</translation>
    </message>
    <message>
        <source>time ran out with the victim in their hands</source>
        <translation>se acabó el tiempo con la víctima en sus manos</translation>
    </message>
    <message>
        <source>The distance decides</source>
        <translation>Decide la distancia</translation>
    </message>
    <message>
        <source>It gets away</source>
        <translation>Escapa</translation>
    </message>
    <message>
        <source>It is lost</source>
        <translation>Se pierde</translation>
    </message>
    <message>
        <source>If it flees</source>
        <translation>Si huye</translation>
    </message>
    <message>
        <source>If it shoots and flees</source>
        <translation>Si dispara y huye</translation>
    </message>
    <message>
        <source>Cavalry that charged in this turn</source>
        <translation>Caballería que ha cargado en este turno</translation>
    </message>
    <message>
        <source>It has no shot.</source>
        <translation>No tiene a quién disparar.</translation>
    </message>
    <message>
        <source>Shoot at Will</source>
        <translation>Disparar a discreción</translation>
    </message>
    <message>
        <source>%1, with no order</source>
        <translation>%1, sin orden</translation>
    </message>
    <message>
        <source>A set-up or a mission, such as pitched-battle or cattle-raid.</source>
        <translation>Un escenario o una misión, como pitched-battle o cattle-raid.</translation>
    </message>
    <message>
        <source>%1: a token that a unit can carry, drive or escort.</source>
        <translation>%1: una ficha que una unidad puede llevar, arrear o escoltar.</translation>
    </message>
    <message>
        <source>by the goal “%1”</source>
        <translation>por la meta «%1»</translation>
    </message>
    <message>
        <source>%1 took %3.</source>
        <translation>%1 tomó %3.</translation>
    </message>
    <message>
        <source>%1 let go of %3.</source>
        <translation>%1 soltó %3.</translation>
    </message>
    <message>
        <source>%1 chose to leave %3.</source>
        <translation>%1 decidió dejar %3.</translation>
    </message>
    <message>
        <source>%1 brought %3 in.</source>
        <translation>%1 entregó %3.</translation>
    </message>
    <message>
        <source>%1 lost the draw, and had to wait.</source>
        <translation>%1 perdió el sorteo, y tuvo que esperar.</translation>
    </message>
    <message>
        <source>%1 met the goal “%2”.</source>
        <translation>%1 cumplió la meta «%2».</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n unit(s) at %2.</source>
        <translation>
            <numerusform>%1 tenía %n unidad en %2.</numerusform>
            <numerusform>%1 tenía %n unidades en %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 destroyed %n unit(s).</source>
        <translation>
            <numerusform>%1 destruyó %n unidad.</numerusform>
            <numerusform>%1 destruyó %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cost the enemy %2% of his warband.</source>
        <translation>%1 le costó al enemigo el %2 % de su banda.</translation>
    </message>
    <message>
        <source>%1 got a unit off the %2 edge.</source>
        <translation>%1 sacó una unidad por el borde %2.</translation>
    </message>
    <message>
        <source>%1 had a token safe.</source>
        <translation>%1 puso una ficha a salvo.</translation>
    </message>
    <message>
        <source>%1 had done the task at %2.</source>
        <translation>%1 cumplió la tarea en %2.</translation>
    </message>
    <message>
        <source>%1 had met enough of their goals.</source>
        <translation>%1 cumplió suficientes metas.</translation>
    </message>
    <message>
        <source>the points stood at %1 to %2, which was too small a lead</source>
        <translation>los puntos quedaron %1 a %2, una ventaja demasiado corta</translation>
    </message>
    <message>
        <source>time ran out</source>
        <translation>se acabó el tiempo</translation>
    </message>
    <message>
        <source>%1 set to work at %3, and got it done.</source>
        <translation>%1 se puso manos a la obra en %3, y lo logró.</translation>
    </message>
    <message>
        <source>%1 set to work at %3, but failed (%4+ needed).</source>
        <translation>%1 se puso manos a la obra en %3, pero falló (hacía falta %4+).</translation>
    </message>
    <message>
        <source>The die gave one more turn (%1+ needed).</source>
        <translation>El dado concedió un turno más (hacía falta %1+).</translation>
    </message>
    <message>
        <source>The die gave no more turns (%1+ needed).</source>
        <translation>El dado no concedió más turnos (hacía falta %1+).</translation>
    </message>
    <message>
        <source>a token</source>
        <translation>una ficha</translation>
    </message>
    <message>
        <source>by holding out</source>
        <translation>al resistir</translation>
    </message>
    <message>
        <source>The token slows it, and is of no use to its side.</source>
        <translation>La ficha la frena, y no le sirve a su bando.</translation>
    </message>
    <message>
        <source>%1 must first finish its activation.</source>
        <translation>%1 debe terminar antes su activación.</translation>
    </message>
    <message>
        <source>Put Down</source>
        <translation>Dejar</translation>
    </message>
    <message>
        <source>It has nothing that it may put down.</source>
        <translation>No lleva nada que pueda dejar.</translation>
    </message>
    <message>
        <source>It does the task</source>
        <translation>Cumple la tarea</translation>
    </message>
    <message>
        <source>%1, and try the task at %2</source>
        <translation>%1, e intentar la tarea en %2</translation>
    </message>
    <message>
        <source>%1, and try “%2”</source>
        <translation>%1, e intentar «%2»</translation>
    </message>
    <message>
        <source>put down %1, and then act</source>
        <translation>dejar %1, y después actuar</translation>
    </message>
    <message>
        <source>a die for who comes first, the higher the better</source>
        <translation>un dado para ver quién llega antes, mejor cuanto más alto</translation>
    </message>
    <message>
        <source>a die, %1 or more to do the task</source>
        <translation>un dado, %1 o más para cumplir la tarea</translation>
    </message>
    <message>
        <source>a die, %1 or more for one more turn</source>
        <translation>un dado, %1 o más para un turno más</translation>
    </message>
    <message>
        <source>%1: go on with its activation.</source>
        <translation>%1: sigue con su activación.</translation>
    </message>
    <message>
        <source>%1: take %2?</source>
        <translation>%1: ¿tomar %2?</translation>
    </message>
    <message>
        <source>Take It</source>
        <translation>Tomar</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>No tomar</translation>
    </message>
    <message>
        <source>Met: %1.</source>
        <translation>Cumplidas: %1.</translation>
    </message>
    <message>
        <source>It can&apos;t march or charge with what it is carrying.</source>
        <translation>Con lo que lleva no puede marchar ni cargar.</translation>
    </message>
    <message>
        <source>The club&apos;s cupboard holds too little for two warbands and this set-up.</source>
        <translation>El armario del club no da para dos bandas y este escenario.</translation>
    </message>
    <message>
        <source>by having the relic at the end</source>
        <translation>por tener la reliquia al final</translation>
    </message>
    <message>
        <source>by having the victim at the end</source>
        <translation>por tener a la víctima al final</translation>
    </message>
    <message>
        <source>the relic</source>
        <translation>la reliquia</translation>
    </message>
    <message>
        <source>the victim</source>
        <translation>la víctima</translation>
    </message>
    <message>
        <source>the copy for %1</source>
        <translation>la copia de «%1»</translation>
    </message>
    <message>
        <source>One more on %1+</source>
        <translation>Uno más con %1+</translation>
    </message>
    <message>
        <source>deep: impassable, but at a crossing</source>
        <translation>profundo: infranqueable, salvo por un paso</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>%1 (the club lacks %2)</source>
        <translation>%1 (al club le faltan %2)</translation>
    </message>
    <message>
        <source>To pack:</source>
        <translation>Para llevar:</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n unit(s)</source>
        <translation>
            <numerusform>%1: %n unidad</numerusform>
            <numerusform>%1: %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Cumplida</translation>
    </message>
    <message>
        <source>must be a list of goals&apos; ids</source>
        <translation>debe ser una lista de ids de metas</translation>
    </message>
    <message>
        <source>or “edge” or “edges” must be given, and only one of them</source>
        <translation>o «edge» o «edges» debe indicarse, y solo uno de ellos</translation>
    </message>
    <message>
        <source>that side has none of those units on the table in time</source>
        <translation>ese bando no tiene ninguna de esas unidades en la mesa a tiempo</translation>
    </message>
    <message>
        <source>its last turn, %1, comes before its first</source>
        <translation>su último turno, el %1, va antes que el primero</translation>
    </message>
    <message numerus="yes">
        <source>only %n model(s) count(s) for it</source>
        <translation>
            <numerusform>solo cuenta %n miniatura</numerusform>
            <numerusform>solo cuentan %n miniaturas</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no such token that the side may take</source>
        <translation>no hay ninguna ficha así que el bando pueda tomar</translation>
    </message>
    <message>
        <source>it names too few goals</source>
        <translation>nombra muy pocas metas</translation>
    </message>
    <message>
        <source>goals wait for one another in a circle</source>
        <translation>hay metas que se esperan unas a otras en círculo</translation>
    </message>
    <message>
        <source>A goal scores nothing, and nothing waits for it: “%1”</source>
        <translation>Una meta no puntúa, y nada depende de ella: «%1»</translation>
    </message>
    <message>
        <source>at the end of the last turn</source>
        <translation>al final del último turno</translation>
    </message>
    <message>
        <source>at the end of turn %1</source>
        <translation>al final del turno %1</translation>
    </message>
    <message>
        <source>at the end of each turn from %1 to %2</source>
        <translation>al final de cada turno del %1 al %2</translation>
    </message>
    <message>
        <source>at the end of each turn</source>
        <translation>al final de cada turno</translation>
    </message>
    <message>
        <source>at the end of each turn from turn %1 on</source>
        <translation>al final de cada turno a partir del %1</translation>
    </message>
    <message>
        <source>by holding %1 %2</source>
        <translation>si mantiene %1 %2</translation>
    </message>
    <message>
        <source>by having a unit at %1 %2</source>
        <translation>si tiene una unidad en %1 %2</translation>
    </message>
    <message>
        <source>for each of its units at %1 %2</source>
        <translation>por cada unidad suya en %1 %2</translation>
    </message>
    <message>
        <source>when the enemy has lost %1% of its cost</source>
        <translation>cuando el enemigo haya perdido el %1 % de su coste</translation>
    </message>
    <message>
        <source>by destroying any enemy unit</source>
        <translation>si destruye cualquier unidad enemiga</translation>
    </message>
    <message>
        <source>for each enemy unit that it destroys</source>
        <translation>por cada unidad enemiga que destruya</translation>
    </message>
    <message numerus="yes">
        <source>by taking %n model(s) of %1 off the %2 edge</source>
        <translation>
            <numerusform>si saca %n miniatura de %1 por el borde %2</numerusform>
            <numerusform>si saca %n miniaturas de %1 por el borde %2</numerusform>
        </translation>
    </message>
    <message>
        <source>by taking any unit off the %1 edge</source>
        <translation>si saca cualquier unidad por el borde %1</translation>
    </message>
    <message>
        <source>for each unit that it takes off the %1 edge</source>
        <translation>por cada unidad que saque por el borde %1</translation>
    </message>
    <message>
        <source>by taking %1 off the %2 edge</source>
        <translation>si saca a %1 por el borde %2</translation>
    </message>
    <message>
        <source>by taking any of %1 off the %2 edge</source>
        <translation>si saca a cualquiera de %1 por el borde %2</translation>
    </message>
    <message>
        <source>for each of %1 that it takes off the %2 edge</source>
        <translation>por cada una de %1 que saque por el borde %2</translation>
    </message>
    <message>
        <source>by bringing any token to %1</source>
        <translation>si lleva cualquier ficha hasta %1</translation>
    </message>
    <message>
        <source>for each token that it brings to %1</source>
        <translation>por cada ficha que lleve hasta %1</translation>
    </message>
    <message>
        <source>by bringing %1 to %2</source>
        <translation>si lleva %1 hasta %2</translation>
    </message>
    <message>
        <source>by bringing any of %1 to %2</source>
        <translation>si lleva cualquiera de %1 hasta %2</translation>
    </message>
    <message>
        <source>for each of %1 that it brings to %2</source>
        <translation>por cada una de %1 que lleve hasta %2</translation>
    </message>
    <message>
        <source>one of its units</source>
        <translation>una de sus unidades</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>una de %1</translation>
    </message>
    <message>
        <source>when %1 spends an activation at %2, and rolls %3+</source>
        <translation>cuando %1 gaste una activación en %2 y saque %3+</translation>
    </message>
    <message>
        <source>when %1 spends an activation at %2</source>
        <translation>cuando %1 gaste una activación en %2</translation>
    </message>
    <message>
        <source>by meeting goals that are yet to be named</source>
        <translation>si cumple unas metas aún sin nombrar</translation>
    </message>
    <message>
        <source>by meeting %1</source>
        <translation>si cumple %1</translation>
    </message>
    <message>
        <source>by meeting any %1 of %2</source>
        <translation>si cumple %1 cualesquiera de %2</translation>
    </message>
    <message>
        <source>%1 meets this goal %2.</source>
        <translation>%1 cumple esta meta %2.</translation>
    </message>
    <message>
        <source>This counts only after %1.</source>
        <translation>Solo cuenta después de %1.</translation>
    </message>
    <message>
        <source>To hold a place, have a unit at it, and no enemy there.</source>
        <translation>Para mantener un lugar hay que tener allí una unidad, y ningún enemigo.</translation>
    </message>
    <message>
        <source>A unit that spends its activation on a goal must be out of melee, and do nothing else.</source>
        <translation>La unidad que gasta su activación en una meta debe estar fuera de combate, y no hacer nada más.</translation>
    </message>
    <message>
        <source>A unit that flees off the table counts as destroyed.</source>
        <translation>Una unidad que huye de la mesa cuenta como destruida.</translation>
    </message>
    <message>
        <source>A token is brought when its carrier ends an activation there, and is then taken off the table.</source>
        <translation>Una ficha se entrega cuando su portador termina allí una activación, y entonces se retira de la mesa.</translation>
    </message>
    <message>
        <source>it is a draw</source>
        <translation>hay empate</translation>
    </message>
    <message>
        <source>the attacker wins</source>
        <translation>gana el atacante</translation>
    </message>
    <message>
        <source>the defender wins</source>
        <translation>gana el defensor</translation>
    </message>
    <message>
        <source>After the last turn, roll a die once: on %1+ there is one more.</source>
        <translation>Tras el último turno, tira un dado una sola vez: con %1+ hay uno más.</translation>
    </message>
    <message numerus="yes">
        <source>After the last turn, a side that leads by %n point(s) or more wins. Otherwise %1.</source>
        <translation>
            <numerusform>Tras el último turno, gana el bando que lleve %n punto de ventaja o más. Si no, %1.</numerusform>
            <numerusform>Tras el último turno, gana el bando que lleve %n puntos de ventaja o más. Si no, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>After the last turn, the side with more points wins. If the points are equal, %1.</source>
        <translation>Tras el último turno, gana el bando con más puntos. A igualdad de puntos, %1.</translation>
    </message>
    <message>
        <source>If nobody has won after the last turn, %1.</source>
        <translation>Si nadie ha ganado tras el último turno, %1.</translation>
    </message>
    <message>
        <source>Cattle</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Captive</source>
        <translation>Cautivo</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>%1: this takes %2, and the club has %3.</source>
        <translation>%1: hacen falta %2, y el club tiene %3.</translation>
    </message>
    <message>
        <source>Reserves wait for a goal that is gone: “%1”</source>
        <translation>Unas reservas esperan una meta que ya no existe: «%1»</translation>
    </message>
    <message>
        <source>%1 starts with a unit that is gone.</source>
        <translation>%1 empieza con una unidad que ya no existe.</translation>
    </message>
    <message>
        <source>%1 starts on the ground, since its unit carries another token.</source>
        <translation>%1 empieza en el suelo, porque su unidad lleva otra ficha.</translation>
    </message>
    <message>
        <source>No goal or effect uses %1, so nobody has a reason to take any.</source>
        <translation>Ninguna meta ni efecto usa %1, así que nadie tiene motivo para tomar nada.</translation>
    </message>
    <message>
        <source>A unit is in the command “%1”, which its side doesn&apos;t have.</source>
        <translation>Una unidad está en el mando «%1», que su bando no tiene.</translation>
    </message>
    <message>
        <source>The command “%1” has no units.</source>
        <translation>El mando «%1» no tiene unidades.</translation>
    </message>
    <message>
        <source>Terms that come into play</source>
        <translation>Condiciones que entran en juego</translation>
    </message>
    <message>
        <source>No more than the club owns</source>
        <translation>No más de lo que tiene el club</translation>
    </message>
    <message>
        <source>a token that is not on the map</source>
        <translation>una ficha que no está en el mapa</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Meta %1</translation>
    </message>
    <message>
        <source>a goal that is not listed</source>
        <translation>una meta que no figura</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>with a token</source>
        <translation>con una ficha</translation>
    </message>
    <message>
        <source>in the turn after %1 is met</source>
        <translation>en el turno siguiente a cumplirse %1</translation>
    </message>
    <message>
        <source>on a roll of %1+, tried in each turn after %2 is met</source>
        <translation>con una tirada de %1+, que se intenta cada turno tras cumplirse %2</translation>
    </message>
    <message>
        <source>%1, but not before turn %2</source>
        <translation>%1, pero no antes del turno %2</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>either side may take it.</source>
        <translation>puede tomarla cualquier bando.</translation>
    </message>
    <message>
        <source>only the attacker may take it.</source>
        <translation>solo puede tomarla el atacante.</translation>
    </message>
    <message>
        <source>only the defender may take it.</source>
        <translation>solo puede tomarla el defensor.</translation>
    </message>
    <message>
        <source>Its carrier moves %1 at most, and can&apos;t march or charge.</source>
        <translation>Su portador mueve %1 como mucho, y no puede marchar ni cargar.</translation>
    </message>
    <message>
        <source>It starts with %1.</source>
        <translation>Empieza con %1.</translation>
    </message>
    <message>
        <source>after a goal</source>
        <translation>tras una meta</translation>
    </message>
    <message>
        <source>after a goal, on %1+</source>
        <translation>tras una meta, con %1+</translation>
    </message>
    <message numerus="yes">
        <source>At most %n of the attacker&apos;s units come(s) in one turn.</source>
        <translation>
            <numerusform>En un turno llega como mucho %n unidad del atacante.</numerusform>
            <numerusform>En un turno llegan como mucho %n unidades del atacante.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n of the defender&apos;s units come(s) in one turn.</source>
        <translation>
            <numerusform>En un turno llega como mucho %n unidad del defensor.</numerusform>
            <numerusform>En un turno llegan como mucho %n unidades del defensor.</numerusform>
        </translation>
    </message>
    <message>
        <source>If more are ready, draw lots.</source>
        <translation>Si hay más listas, se sortean.</translation>
    </message>
    <message>
        <source>A unit that ends its activation touching a loose token, out of melee, may pick it up. It carries one at most, and may put it down at the start of an activation. It drops it where it dies or begins to flee.</source>
        <translation>Una unidad que termina su activación tocando una ficha suelta, fuera de combate, puede recogerla. Lleva una como mucho, y puede dejarla al empezar una activación. La suelta donde muere o empieza a huir.</translation>
    </message>
    <message>
        <source>Command</source>
        <comment>one player&apos;s part of a force</comment>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Goal&apos;s name</source>
        <translation>Nombre de la meta</translation>
    </message>
    <message>
        <source>Goal %1, or a name such as Burn the hall</source>
        <translation>Meta %1, o un nombre como Quemar el salón</translation>
    </message>
    <message>
        <source>and it waits for %1</source>
        <translation>y espera a %1</translation>
    </message>
    <message>
        <source>Only after</source>
        <translation>Solo después de</translation>
    </message>
    <message>
        <source>no other goal</source>
        <translation>ninguna otra meta</translation>
    </message>
    <message>
        <source>Units that count</source>
        <translation>Unidades que cuentan</translation>
    </message>
    <message>
        <source>any unit</source>
        <translation>cualquier unidad</translation>
    </message>
    <message>
        <source>only meets this goal</source>
        <translation>solo cumple esta meta</translation>
    </message>
    <message>
        <source>%1 %2 %3 points</source>
        <translation>%1 %2 %3 puntos</translation>
    </message>
    <message>
        <source>by holding</source>
        <translation>si mantiene</translation>
    </message>
    <message>
        <source>for each unit at</source>
        <translation>por cada unidad en</translation>
    </message>
    <message>
        <source>by destroying</source>
        <translation>si destruye a</translation>
    </message>
    <message>
        <source>for each unit destroyed</source>
        <translation>por cada unidad destruida</translation>
    </message>
    <message>
        <source>by causing losses of</source>
        <translation>si causa bajas del</translation>
    </message>
    <message>
        <source>by taking</source>
        <translation>si saca</translation>
    </message>
    <message>
        <source>for each unit taken off</source>
        <translation>por unidad que saque por</translation>
    </message>
    <message>
        <source>for bringing</source>
        <translation>por llevar</translation>
    </message>
    <message>
        <source>by a task at</source>
        <translation>por una tarea en</translation>
    </message>
    <message>
        <source>by meeting</source>
        <translation>si cumple</translation>
    </message>
    <message>
        <source>%1 %2 per cent of the enemy&apos;s cost</source>
        <translation>%1 %2 por ciento del coste enemigo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>%1 %2 models of %3 off the %4 edge</source>
        <translation>%1 %2 miniaturas de %3 por el borde %4</translation>
    </message>
    <message>
        <source>%1 the %2 edge, counting %3</source>
        <translation>%1 el borde %2, contando %3</translation>
    </message>
    <message>
        <source>which takes an activation of %1 and %2</source>
        <translation>que pide una activación de %1 y %2</translation>
    </message>
    <message>
        <source>Roll for the task</source>
        <translation>Tirada de la tarea</translation>
    </message>
    <message>
        <source>How many goals</source>
        <translation>Cuántas metas</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 %2 de %3</translation>
    </message>
    <message>
        <source>Goals to meet</source>
        <translation>Metas que cumplir</translation>
    </message>
    <message>
        <source>which goals?</source>
        <translation>¿qué metas?</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>turn</source>
        <comment>at the end of turn 3</comment>
        <translation>el turno</translation>
    </message>
    <message>
        <source>each turn from</source>
        <translation>cada turno del</translation>
    </message>
    <message>
        <source>at the end of %1 %2</source>
        <translation>al acabar %1 %2</translation>
    </message>
    <message>
        <source>at the end of %1 %2 to %3</source>
        <translation>al acabar %1 %2 al %3</translation>
    </message>
    <message>
        <source>%1 %2 to %3</source>
        <translation>%1 %2 hasta %3</translation>
    </message>
    <message>
        <source>any token</source>
        <translation>cualquier ficha</translation>
    </message>
    <message>
        <source>Where to</source>
        <translation>Adónde</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Si no</translation>
    </message>
    <message>
        <source>the set-up decides</source>
        <translation>decide el escenario</translation>
    </message>
    <message>
        <source>If time runs out, %1</source>
        <translation>Si se acaba el tiempo, %1</translation>
    </message>
    <message>
        <source>At the end, a lead of %1 wins; otherwise %2</source>
        <translation>Al final gana una ventaja de %1; si no, %2</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>After the last turn, there is one more on %1</source>
        <translation>Tras el último turno hay uno más con %1</translation>
    </message>
    <message>
        <source>One more turn</source>
        <translation>Un turno más</translation>
    </message>
    <message>
        <source>Deep: passable only at a crossing</source>
        <translation>Profundo: solo se cruza por un paso</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Or at</source>
        <translation>O por</translation>
    </message>
    <message>
        <source>no other edge</source>
        <translation>ningún otro borde</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Espera a</translation>
    </message>
    <message>
        <source>no goal</source>
        <translation>ninguna meta</translation>
    </message>
    <message>
        <source>Arrivals in a turn</source>
        <translation>Llegadas por turno</translation>
    </message>
    <message>
        <source>and in one turn %1 of them may come</source>
        <translation>y en un turno pueden llegar %1</translation>
    </message>
    <message>
        <source>or, as its player likes, at %1</source>
        <translation>o, si su jugador quiere, por %1</translation>
    </message>
    <message>
        <source>Command&apos;s name</source>
        <translation>Nombre del mando</translation>
    </message>
    <message>
        <source>%1 %2 has %3</source>
        <translation>%1 %2 tiene a %3</translation>
    </message>
    <message>
        <source>Remove the command</source>
        <translation>Quitar el mando</translation>
    </message>
    <message>
        <source>Command&apos;s units</source>
        <translation>Unidades del mando</translation>
    </message>
    <message>
        <source>Command&apos;s briefing</source>
        <translation>Instrucciones del mando</translation>
    </message>
    <message>
        <source>What this player alone is told</source>
        <translation>Lo que solo sabe este jugador</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Mandos</translation>
    </message>
    <message>
        <source>%1 Each has a command, with its own leader and copy.</source>
        <translation>%1 Cada uno tiene un mando, con su líder y su copia.</translation>
    </message>
    <message>
        <source>Add a Command</source>
        <translation>Añadir un mando</translation>
    </message>
    <message>
        <source>Share Among Players</source>
        <translation>Repartir entre jugadores</translation>
    </message>
    <message>
        <source>It is shown as %1</source>
        <translation>Se dibuja como %1</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>%1 may take it</source>
        <translation>%1 puede tomarla</translation>
    </message>
    <message>
        <source>Taken by</source>
        <translation>La toma</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Cualquier bando</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>lo normal</translation>
    </message>
    <message>
        <source>Its carrier moves %1</source>
        <translation>Su portador mueve %1</translation>
    </message>
    <message>
        <source>It starts with %1</source>
        <translation>Empieza con %1</translation>
    </message>
    <message>
        <source>Carried by</source>
        <translation>La lleva</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nadie</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>sin contar</translation>
    </message>
    <message>
        <source>%1 in this scenario</source>
        <translation>%1 en este escenario</translation>
    </message>
    <message>
        <source>The Club&apos;s Cupboard</source>
        <translation>El armario del club</translation>
    </message>
    <message>
        <source>Say how many pieces and figures the club has for %1. The checks, the generator and Make It Even then keep within that. Fyrd takes it that there is enough of whatever is not counted.</source>
        <translation>Indica cuántas piezas y miniaturas tiene el club para %1. Las comprobaciones, el generador y Equilibrar se atendrán a ello. Fyrd supone que hay bastante de todo lo que no se cuenta.</translation>
    </message>
    <message>
        <source>The cupboard was not saved.</source>
        <translation>No se guardó el armario.</translation>
    </message>
    <message>
        <source>House rules are turned off, and the cupboard is kept among them.</source>
        <translation>Las reglas de la casa están desactivadas, y el armario se guarda entre ellas.</translation>
    </message>
    <message>
        <source>no die</source>
        <translation>ningún dado</translation>
    </message>
    <message>
        <source>no roll at all</source>
        <translation>ninguna tirada</translation>
    </message>
    <message>
        <source>With free, the commanders deploy every unit themselves.</source>
        <translation>Con free, los comandantes despliegan ellos mismos todas las unidades.</translation>
    </message>
    <message>
        <source>Fyrd (green)</source>
        <translation>Fyrd (novato)</translation>
    </message>
    <message>
        <source>The attacker&apos;s chance: %1%</source>
        <translation>Probabilidad del atacante: %1 %</translation>
    </message>
    <message>
        <source>Cunning commanders disagree: %1</source>
        <translation>Los comandantes astutos discrepan: %1</translation>
    </message>
    <message>
        <source>Cunning commanders agree: %1</source>
        <translation>Los comandantes astutos coinciden: %1</translation>
    </message>
    <message>
        <source>Cunning commanders so far: %1</source>
        <translation>Comandantes astutos, por ahora: %1</translation>
    </message>
    <message>
        <source>How often each goal is met</source>
        <translation>Con qué frecuencia se cumple cada meta</translation>
    </message>
    <message>
        <source>The spread of scores</source>
        <translation>Reparto de las puntuaciones</translation>
    </message>
    <message>
        <source>Lead in points</source>
        <translation>Ventaja en puntos</translation>
    </message>
    <message>
        <source>Lead in points, at most</source>
        <translation>Ventaja en puntos, como máximo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Igualados</translation>
    </message>
    <message>
        <source>The attacker&apos;s chance as each turn begins</source>
        <translation>Probabilidad del atacante al empezar cada turno</translation>
    </message>
    <message>
        <source>When the attacker wins</source>
        <translation>Cuando gana el atacante</translation>
    </message>
    <message>
        <source>When the defender wins</source>
        <translation>Cuando gana el defensor</translation>
    </message>
    <message>
        <source>the attacker, %1 to %2</source>
        <translation>al atacante, %1 contra %2</translation>
    </message>
    <message>
        <source>the defender, %1 to %2</source>
        <translation>al defensor, %1 contra %2</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>It hangs on the players: it is even between steady ones, but stronger play favours %1.</source>
        <translation>Depende de los jugadores: está equilibrado entre comandantes sensatos, pero un juego más fuerte favorece %1.</translation>
    </message>
    <message>
        <source>It hangs on the deployment: it is even as shown, but deploying freely favours %1.</source>
        <translation>Depende del despliegue: está equilibrado tal como se muestra, pero el despliegue libre favorece %1.</translation>
    </message>
    <message>
        <source>It is even.</source>
        <translation>Está equilibrado.</translation>
    </message>
    <message>
        <source>It looks even.</source>
        <translation>Parece equilibrado.</translation>
    </message>
    <message>
        <source>Looks even</source>
        <translation>Parece equilibrado</translation>
    </message>
    <message>
        <source>With free deployment: %1</source>
        <translation>Con despliegue libre: %1</translation>
    </message>
    <message>
        <source>Between cunning commanders: %1</source>
        <translation>Entre comandantes astutos: %1</translation>
    </message>
    <message>
        <source>Deploy as shown.</source>
        <translation>Desplegad tal como se muestra.</translation>
    </message>
    <message>
        <source>Let the players deploy for themselves: that is fairer than the map.</source>
        <translation>Deja que los jugadores desplieguen por su cuenta: es más justo que el mapa.</translation>
    </message>
    <message>
        <source>Deploy as shown, or let the players choose: it is fair either way.</source>
        <translation>Desplegad tal como se muestra, o a elección de los jugadores: es justo de las dos maneras.</translation>
    </message>
    <message>
        <source>The lead changes in %1 of the battles. On average a battle is settled after %2 of its %3 turns.</source>
        <translation>La ventaja cambia de bando en el %1 de las batallas. De media, una batalla queda decidida tras %2 de sus %3 turnos.</translation>
    </message>
    <message>
        <source>Skill counts for this much: a steady commander scores %1 against a green one.</source>
        <translation>Lo que cuenta la destreza: un comandante sensato logra un %1 contra uno novato.</translation>
    </message>
    <message>
        <source>%1 gets “%2” for nothing: in %3 of the battles it is met before the enemy could interfere.</source>
        <translation>%1 consigue «%2» gratis: en el %3 de las batallas se cumple antes de que el enemigo pueda intervenir.</translation>
    </message>
    <message>
        <source>%1 never meets “%2”: %3</source>
        <translation>%1 nunca cumple «%2»: %3</translation>
    </message>
    <message numerus="yes">
        <source>only %n model(s) can count for it.</source>
        <translation>
            <numerusform>solo puede contar %n miniatura.</numerusform>
            <numerusform>solo pueden contar %n miniaturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>no battle lasts until turn %1.</source>
        <translation>ninguna batalla dura hasta el turno %1.</translation>
    </message>
    <message>
        <source>it depends on “%1”, which is hardly ever met.</source>
        <translation>depende de «%1», que casi nunca se cumple.</translation>
    </message>
    <message>
        <source>every battle is over first.</source>
        <translation>todas las batallas terminan antes.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t come on: there is no room where it arrives.</source>
        <translation>«%1» no puede entrar: no hay sitio donde llega.</translation>
    </message>
    <message>
        <source>“%1” doesn&apos;t come: it waits on “%2”, which is hardly ever met.</source>
        <translation>«%1» no llega: espera a «%2», que casi nunca se cumple.</translation>
    </message>
    <message>
        <source>“%1” doesn&apos;t come: the battle is over first.</source>
        <translation>«%1» no llega: la batalla termina antes.</translation>
    </message>
    <message>
        <source>the terrain cuts it off from the enemy.</source>
        <translation>el terreno la aísla del enemigo.</translation>
    </message>
    <message>
        <source>it is too far from its leader to be given orders.</source>
        <translation>está demasiado lejos de su jefe para recibir órdenes.</translation>
    </message>
    <message>
        <source>the battle is over before it fights or reaches a goal.</source>
        <translation>la batalla termina antes de que luche o alcance una meta.</translation>
    </message>
    <message>
        <source>“%1” hardly ever matters: %2</source>
        <translation>«%1» casi nunca influye: %2</translation>
    </message>
    <message>
        <source>%1 can win by doing nothing: with no orders at all, it wins %2 of the battles.</source>
        <translation>%1 puede ganar sin hacer nada: sin dar ninguna orden, gana el %2 de las batallas.</translation>
    </message>
    <message>
        <source>“%1” waits on “%2”, and so plays a part in only %3 of the battles.</source>
        <translation>«%1» espera a «%2», y por eso solo interviene en el %3 de las batallas.</translation>
    </message>
    <message>
        <source>Only the orders that were given to the referee can be judged, and this battle has none.</source>
        <translation>Solo se pueden valorar las órdenes dadas al árbitro, y esta batalla no tiene ninguna.</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Turno %1 de %2</translation>
    </message>
    <message>
        <source>The chance that %1 wins</source>
        <translation>Probabilidad de que gane %1</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>%1 began with a chance of %2.</source>
        <translation>%1 empezó con una probabilidad del %2.</translation>
    </message>
    <message>
        <source>The dice were even-handed.</source>
        <translation>Los dados fueron imparciales.</translation>
    </message>
    <message>
        <source>The dice favoured %1, by %2 points.</source>
        <translation>Los dados favorecieron a %1, por %2 puntos.</translation>
    </message>
    <message>
        <source>The two sides played equally well.</source>
        <translation>Los dos bandos jugaron igual de bien.</translation>
    </message>
    <message>
        <source>%1 played better, by %2 points.</source>
        <translation>%1 jugó mejor, por %2 puntos.</translation>
    </message>
    <message>
        <source>Turn %1. %2 That took %3 from %4 to %5.</source>
        <translation>Turno %1. %2 Con eso, %3 pasó del %4 al %5.</translation>
    </message>
    <message>
        <source>Turn %1, %2 points. %3</source>
        <translation>Turno %1, %2 puntos. %3</translation>
    </message>
    <message>
        <source>Better was %1 %2</source>
        <translation>Era mejor %1 %2</translation>
    </message>
    <message>
        <source>In points of winning chance</source>
        <translation>En puntos de probabilidad de ganar</translation>
    </message>
    <message>
        <source>Luck in its own goes</source>
        <translation>Suerte en sus jugadas</translation>
    </message>
    <message>
        <source>Lost by its orders</source>
        <translation>Perdido por sus órdenes</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>The turning point</source>
        <translation>El momento decisivo</translation>
    </message>
    <message>
        <source>The costliest orders of %1</source>
        <translation>Las órdenes más costosas de %1</translation>
    </message>
    <message>
        <source>The better order is drawn in green. A ring is a unit that stays where it is.</source>
        <translation>La orden mejor se dibuja en verde. Un aro es una unidad que se queda donde está.</translation>
    </message>
    <message>
        <source>Take it off the table.</source>
        <translation>Retírala de la mesa.</translation>
    </message>
    <message>
        <source>Take off %1, leaving %2.</source>
        <translation>Retira %1 y deja %2.</translation>
    </message>
    <message>
        <source>Form a front of %1.</source>
        <translation>Forma un frente de %1.</translation>
    </message>
    <message>
        <source>Put its centre %1.</source>
        <translation>Pon su centro %1.</translation>
    </message>
    <message>
        <source>%1 won, in turn %2.</source>
        <translation>Ganó %1, en el turno %2.</translation>
    </message>
    <message>
        <source>The battle was drawn, in turn %1.</source>
        <translation>La batalla acabó en empate, en el turno %1.</translation>
    </message>
    <message>
        <source>Fyrd can&apos;t referee this game.</source>
        <translation>Fyrd no puede arbitrar este juego.</translation>
    </message>
    <message>
        <source>Its history is of another battle.</source>
        <translation>Su historial es de otra batalla.</translation>
    </message>
    <message>
        <source>Its history doesn&apos;t hold a moment to go on from.</source>
        <translation>Su historial no guarda ningún momento desde el que seguir.</translation>
    </message>
    <message>
        <source>%1 asks %2 for him.</source>
        <translation>%1 pide %2 por él.</translation>
    </message>
    <message>
        <source>%1 will pay %2 at most.</source>
        <translation>%1 pagará %2 como mucho.</translation>
    </message>
    <message>
        <source>%1 keeps him for a ransom.</source>
        <translation>%1 lo retiene para pedir rescate.</translation>
    </message>
    <message>
        <source>is now run by %1.</source>
        <translation>queda en manos de %1.</translation>
    </message>
    <message>
        <source>is now run by a player.</source>
        <translation>queda en manos de un jugador.</translation>
    </message>
    <message>
        <source>Run by %1</source>
        <translation>La lleva %1</translation>
    </message>
    <message>
        <source>On average it loses %1, and the enemy %2.</source>
        <translation>De media pierde %1, y el enemigo %2.</translation>
    </message>
    <message>
        <source>On average the target loses %1.</source>
        <translation>De media, el blanco pierde %1.</translation>
    </message>
    <message>
        <source>It is caught, or leaves the table.</source>
        <translation>La alcanzan, o sale de la mesa.</translation>
    </message>
    <message>
        <source>It gets away, and must then be rallied.</source>
        <translation>Escapa, y luego habrá que reagruparla.</translation>
    </message>
    <message>
        <source>It wins %1, and loses %2 men on average to the enemy&apos;s %3.</source>
        <translation>Gana el %1, y pierde de media %2 hombres frente a %3 del enemigo.</translation>
    </message>
    <message>
        <source>Its centre is then %1.</source>
        <translation>Su centro queda %1.</translation>
    </message>
    <message>
        <source>It can&apos;t get anywhere that way.</source>
        <translation>Por ahí no puede avanzar.</translation>
    </message>
    <message>
        <source>It piles in beside %1.</source>
        <translation>Se suma al combate junto a %1.</translation>
    </message>
    <message>
        <source>It catches %1 on the march.</source>
        <translation>Sorprende a %1 en marcha.</translation>
    </message>
    <message>
        <source>It strikes before %1 can.</source>
        <translation>Golpea antes de que pueda hacerlo %1.</translation>
    </message>
    <message>
        <source>It is at %1, and stays there.</source>
        <translation>Está en %1, y ahí se queda.</translation>
    </message>
    <message>
        <source>It is pinned, and can&apos;t move.</source>
        <translation>Está inmovilizada, y no puede moverse.</translation>
    </message>
    <message>
        <source>It stays out of reach, and lets %1 come on.</source>
        <translation>Se queda fuera de alcance y deja venir a %1.</translation>
    </message>
    <message>
        <source>No move would leave it better off.</source>
        <translation>Ningún movimiento la dejaría mejor.</translation>
    </message>
    <message>
        <source>%1 can shoot at it, and shields turn missiles.</source>
        <translation>%1 puede dispararle, y los escudos paran los proyectiles.</translation>
    </message>
    <message>
        <source>A shieldwall can&apos;t be pushed back.</source>
        <translation>A un muro de escudos no se le puede hacer retroceder.</translation>
    </message>
    <message>
        <source>From there it goes for %1.</source>
        <translation>Desde ahí va a por %1.</translation>
    </message>
    <message>
        <source>It keeps with the warband.</source>
        <translation>Se mantiene con la banda.</translation>
    </message>
    <message>
        <source>From there it makes for %1.</source>
        <translation>Desde ahí se dirige a %1.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 tiene %2.</translation>
    </message>
    <message>
        <source>%1 is at %2.</source>
        <translation>%1 está en %2.</translation>
    </message>
    <message>
        <source>Destroying %1 is a goal.</source>
        <translation>Destruir a %1 es una meta.</translation>
    </message>
    <message>
        <source>That brings it to %1.</source>
        <translation>Así llega a %1.</translation>
    </message>
    <message>
        <source>It gets out of the way of a charge by %1.</source>
        <translation>Se aparta de una carga de %1.</translation>
    </message>
    <message>
        <source>It gets out of shot of %1.</source>
        <translation>Sale del alcance de los disparos de %1.</translation>
    </message>
    <message>
        <source>That brings it back into command.</source>
        <translation>Así vuelve a estar bajo mando.</translation>
    </message>
    <message>
        <source>That brings %1 back into command.</source>
        <translation>Así %1 vuelve a estar bajo mando.</translation>
    </message>
    <message>
        <source>From there it can shoot at %1.</source>
        <translation>Desde ahí puede disparar a %1.</translation>
    </message>
    <message>
        <source>From there it can charge %1 next turn.</source>
        <translation>Desde ahí puede cargar contra %1 el próximo turno.</translation>
    </message>
    <message>
        <source>It closes on %1.</source>
        <translation>Se acerca a %1.</translation>
    </message>
    <message>
        <source>It takes %1 towards %2.</source>
        <translation>Lleva %1 hacia %2.</translation>
    </message>
    <message>
        <source>It makes for %1.</source>
        <translation>Se dirige a %1.</translation>
    </message>
    <message>
        <source>It goes to cover %1.</source>
        <translation>Va a cubrir %1.</translation>
    </message>
    <message>
        <source>It holds the wall.</source>
        <translation>Defiende el muro.</translation>
    </message>
    <message>
        <source>It has the higher ground there.</source>
        <translation>Ahí tiene el terreno más alto.</translation>
    </message>
    <message>
        <source>It draws back from %1.</source>
        <translation>Se aleja de %1.</translation>
    </message>
    <message>
        <source>It works its way round %1.</source>
        <translation>Va rodeando a %1.</translation>
    </message>
    <message>
        <source>It must break its shieldwall to march or charge.</source>
        <translation>Debe romper su muro de escudos para marchar o cargar.</translation>
    </message>
    <message>
        <source>A wider front brings more men into a fight.</source>
        <translation>Un frente más ancho mete más hombres en el combate.</translation>
    </message>
    <message>
        <source>A narrower front will get through the gap.</source>
        <translation>Un frente más estrecho cabrá por el paso.</translation>
    </message>
    <message>
        <source>%1 could charge it now, and would win %2.</source>
        <translation>%1 podría cargar contra ella ahora, y ganaría el %2.</translation>
    </message>
    <message>
        <source>%1 could charge it next turn, and would win %2.</source>
        <translation>%1 podría cargar contra ella el próximo turno, y ganaría el %2.</translation>
    </message>
    <message>
        <source>%1 could shoot at it now, and would fell someone %2.</source>
        <translation>%1 podría dispararle ahora, y abatiría a alguien el %2.</translation>
    </message>
    <message>
        <source>%1 could shoot at it next turn, and would fell someone %2.</source>
        <translation>%1 podría dispararle el próximo turno, y abatiría a alguien el %2.</translation>
    </message>
    <message>
        <source>It is near enough, and could try in turn %1.</source>
        <translation>Está lo bastante cerca, y podría intentarlo en el turno %1.</translation>
    </message>
    <message>
        <source>It is near enough.</source>
        <translation>Está lo bastante cerca.</translation>
    </message>
    <message>
        <source>The ground leaves it no way there.</source>
        <translation>El terreno no le deja ningún camino.</translation>
    </message>
    <message>
        <source>It must first move to where it has a clear line.</source>
        <translation>Antes debe moverse a donde tenga una línea despejada.</translation>
    </message>
    <message numerus="yes">
        <source>It must come %1 nearer: %n move(s), so turn %2 at the soonest, if the enemy stays put.</source>
        <translation>
            <numerusform>Debe acercarse %1: %n movimiento, así que el turno %2 como pronto, si el enemigo no se mueve.</numerusform>
            <numerusform>Debe acercarse %1: %n movimientos, así que el turno %2 como pronto, si el enemigo no se mueve.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2, facing %3</source>
        <translation>%1 y %2, mirando al %3</translation>
    </message>
    <message>
        <source>Enemy shots</source>
        <translation>Disparos enemigos</translation>
    </message>
    <message>
        <source>Enemy charges</source>
        <translation>Cargas enemigas</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>¿Quién ganó?</translation>
    </message>
    <message>
        <source>A Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>The attacker does, and Fyrd rolls for the defender</source>
        <translation>El atacante, y Fyrd tira por el defensor</translation>
    </message>
    <message>
        <source>The defender does, and Fyrd rolls for the attacker</source>
        <translation>El defensor, y Fyrd tira por el atacante</translation>
    </message>
    <message>
        <source>&amp;Say where to put the figures, and wait while I move them</source>
        <translation>&amp;Dime dónde poner las miniaturas y espera a que las mueva</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>La lleva</translation>
    </message>
    <message>
        <source>Fyrd fights the warband&apos;s battles, spends its treasury, and answers for its captives.</source>
        <translation>Fyrd libra las batallas de la banda, gasta su tesoro y responde por sus cautivos.</translation>
    </message>
    <message>
        <source>Who Runs It</source>
        <translation>Quién la lleva</translation>
    </message>
    <message>
        <source>These figures are rough: Fyrd did not foresee another %1 points that went to %2.</source>
        <translation>Estas cifras son aproximadas: Fyrd no previó otros %1 puntos que fueron para %2.</translation>
    </message>
    <message>
        <source>The game, if it isn&apos;t the main one.</source>
        <translation>El juego, si no es el principal.</translation>
    </message>
    <message>
        <source>Estimates what each troop of a game is worth.</source>
        <translation>Estima cuánto vale cada tropa de un juego.</translation>
    </message>
    <message>
        <source>Compares only the troops of one faction.</source>
        <translation>Compara solo las tropas de una facción.</translation>
    </message>
    <message>
        <source>The pairs of warbands to play, for each troop. The default is %1.</source>
        <translation>Las parejas de bandas que se juegan por cada tropa. Por omisión, %1.</translation>
    </message>
    <message>
        <source>%1, with %2 left</source>
        <translation>%1, a quien le quedan %2</translation>
    </message>
    <message>
        <source>%1 drew back %3.</source>
        <translation>%1 se replegó %3.</translation>
    </message>
    <message>
        <source>%1 ran %3.</source>
        <translation>%1 corrió %3.</translation>
    </message>
    <message>
        <source>%1 retreated %3.</source>
        <translation>%1 se retiró %3.</translation>
    </message>
    <message>
        <source>The game&apos;s dice can&apos;t give that here.</source>
        <translation>Los dados del juego no pueden dar eso aquí.</translation>
    </message>
    <message>
        <source>is not a key that Fyrd knows</source>
        <translation>no es una clave que Fyrd conozca</translation>
    </message>
    <message>
        <source>or “shoot” must be given</source>
        <translation>o «shoot» debe indicarse</translation>
    </message>
    <message>
        <source>Added to %1</source>
        <translation>Se suma a %1</translation>
    </message>
    <message>
        <source>2D6, %1 or more %2</source>
        <translation>2D6, %1 o más %2</translation>
    </message>
    <message>
        <source>%1 dice for %2 or more, roll the hits again for cover, and say how many are left</source>
        <translation>%1 dados a %2 o más, repite los impactos por la cobertura y di cuántos quedan</translation>
    </message>
    <message>
        <source>%1 dice for %2 or more, and say how many hit</source>
        <translation>%1 dados a %2 o más, y di cuántos impactan</translation>
    </message>
    <message>
        <source>2D6%1 for Resolve, %2 or more to hold</source>
        <translation>2D6%1 de Determinación, %2 o más para aguantar</translation>
    </message>
    <message>
        <source>a die for the blocked retreat, which it loses if that is under %1</source>
        <translation>un dado por la retirada bloqueada; pierde esa cantidad si es menor que %1</translation>
    </message>
    <message>
        <source>to give way</source>
        <translation>para ceder terreno</translation>
    </message>
    <message>
        <source>to meet the attack</source>
        <translation>para salir al encuentro</translation>
    </message>
    <message>
        <source>%1 FS against %2</source>
        <translation>%1 FC contra %2</translation>
    </message>
    <message>
        <source>without the special rules</source>
        <translation>sin las reglas especiales</translation>
    </message>
    <message>
        <source>Fyrd plays this game with no facing, flanks or lasting melees, and each Group keeps its shape.</source>
        <translation>Fyrd juega a este juego sin encaramiento, flancos ni combates duraderos, y cada Grupo conserva su forma.</translation>
    </message>
    <message>
        <source>or “price” may be given, but not both</source>
        <translation>o «price» puede indicarse, pero no ambos</translation>
    </message>
    <message>
        <source>Fyrd plays this game with no facing, flanks, reactions or lasting melees.</source>
        <translation>Fyrd juega a este juego sin encaramiento, flancos, reacciones ni combates duraderos.</translation>
    </message>
    <message>
        <source>for “%1”</source>
        <translation>por «%1»</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Supera</translation>
    </message>
    <message>
        <source>for “%1”, and say how many %2 are lost by %3</source>
        <translation>por «%1», y di cuántas %2 pierde %3</translation>
    </message>
    <message>
        <source>play.%1.procedure is “%2”, but the game has no such procedure that can be used</source>
        <translation>play.%1.procedure es «%2», pero el juego no tiene un procedimiento así que pueda usarse</translation>
    </message>
    <message numerus="yes">
        <source>play.%1.procedure is “%2”, which must have %n side(s)</source>
        <translation>
            <numerusform>play.%1.procedure es «%2», que debe tener %n bando</numerusform>
            <numerusform>play.%1.procedure es «%2», que debe tener %n bandos</numerusform>
        </translation>
    </message>
    <message>
        <source>play.shoot.procedure is “%1”, which must have a range</source>
        <translation>play.shoot.procedure es «%1», que debe tener un alcance</translation>
    </message>
    <message>
        <source>play.morale.procedure is “%1”, each of whose outcomes %2</source>
        <translation>play.morale.procedure es «%1», cada uno de cuyos resultados %2</translation>
    </message>
    <message>
        <source>the stat “%1” needs another id, since Fyrd gives each side an input of that name</source>
        <translation>el atributo «%1» necesita otro id, porque Fyrd da a cada bando una entrada con ese nombre</translation>
    </message>
    <message>
        <source>This was for %1.</source>
        <translation>Ocurrió con %1.</translation>
    </message>
    <message>
        <source>This was for %1, with %2.</source>
        <translation>Ocurrió con %1, con %2.</translation>
    </message>
    <message>
        <source>from 2 to %1 troops can be compared at once, and there are %2</source>
        <translation>se pueden comparar de 2 a %1 tropas a la vez, y hay %2</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justo</translation>
    </message>
    <message>
        <source>Too cheap</source>
        <translation>Demasiado barata</translation>
    </message>
    <message>
        <source>Too dear</source>
        <translation>Demasiado cara</translation>
    </message>
    <message>
        <source>This game has no prices. These would be fair, with an average unit at 100.</source>
        <translation>Este juego no tiene precios. Estos serían justos, con la unidad media a 100.</translation>
    </message>
    <message>
        <source>Every price is about right.</source>
        <translation>Todos los precios son más o menos justos.</translation>
    </message>
    <message>
        <source>From %L1 battles between steady commanders, with random warbands and no goals. The worths add up to what the prices do. The margins allow for luck, and not for how people play or for what Fyrd leaves out.</source>
        <translation>De %L1 batallas entre comandantes sensatos, con bandas al azar y sin metas. Los valores suman lo mismo que los precios. Los márgenes cubren la suerte, no cómo juega la gente ni lo que Fyrd omite.</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>What each troop is worth, against its price</source>
        <translation>Lo que vale cada tropa, frente a su precio</translation>
    </message>
    <message>
        <source>That left %1 shaken.</source>
        <translation>Eso conmocionó a %1.</translation>
    </message>
    <message>
        <source>%1 failed to rally.</source>
        <translation>%1 no logró reagruparse.</translation>
    </message>
    <message>
        <source>%1 took close order.</source>
        <translation>%1 formó en orden cerrado.</translation>
    </message>
    <message>
        <source>%1 left the shieldwall.</source>
        <translation>%1 dejó el muro de escudos.</translation>
    </message>
    <message>
        <source>%1 went to meet the attack.</source>
        <translation>%1 salió al encuentro.</translation>
    </message>
    <message>
        <source>%1 took the attack standing.</source>
        <translation>%1 recibió el ataque a pie firme.</translation>
    </message>
    <message>
        <source>%1 gave way.</source>
        <translation>%1 cedió terreno.</translation>
    </message>
    <message>
        <source>%1 failed to give way.</source>
        <translation>%1 no logró ceder terreno.</translation>
    </message>
    <message>
        <source>%1 wavered</source>
        <translation>%1 flaqueó</translation>
    </message>
    <message>
        <source>%1 fled the field.</source>
        <translation>%1 huyó del campo.</translation>
    </message>
    <message>
        <source>%1 reached the edge, and fled the field.</source>
        <translation>%1 llegó al borde y huyó del campo.</translation>
    </message>
    <message>
        <source>%1 came to no harm.</source>
        <translation>%1 no sufrió daño.</translation>
    </message>
    <message>
        <source>%1 lost %3, and fell to the last man.</source>
        <translation>%1 perdió %3 y cayó hasta el último hombre.</translation>
    </message>
    <message>
        <source>%1 lost %3 in the panic, leaving %4.</source>
        <translation>%1 perdió %3 en el pánico; quedan %4.</translation>
    </message>
    <message>
        <source>%1 lost %3 for want of room, leaving %4.</source>
        <translation>%1 perdió %3 por falta de sitio; quedan %4.</translation>
    </message>
    <message>
        <source>%1 lost %3, leaving %4.</source>
        <translation>%1 perdió %3; quedan %4.</translation>
    </message>
    <message>
        <source>%1 tried to rally.</source>
        <translation>%1 intentó reagruparse.</translation>
    </message>
    <message>
        <source>%1: “%3!”</source>
        <translation>%1: «¡%3!»</translation>
    </message>
    <message>
        <source>%1: “%3!” The target was %2.</source>
        <translation>%1: «¡%3!» El objetivo era %2.</translation>
    </message>
    <message>
        <source>%1 did not obey, which ended the side&apos;s turn.</source>
        <translation>%1 no obedeció, y con ello acabó el turno del bando.</translation>
    </message>
    <message>
        <source>%1 shot at %2.</source>
        <translation>%1 disparó a %2.</translation>
    </message>
    <message>
        <source>%1 fought %2.</source>
        <translation>%1 luchó contra %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 scored %n hit(s) on %3 dice.</source>
        <translation>
            <numerusform>%1 logró %n impacto con %3 dados.</numerusform>
            <numerusform>%1 logró %n impactos con %3 dados.</numerusform>
        </translation>
    </message>
    <message>
        <source>(%3, and %4 needed).</source>
        <translation>(%3, y necesitaba %4).</translation>
    </message>
    <message>
        <source>the enemy had no unit left</source>
        <translation>al enemigo no le quedaba ninguna unidad</translation>
    </message>
    <message>
        <source>neither side had a unit left</source>
        <translation>a ningún bando le quedaban unidades</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>an order</comment>
        <translation>Correr</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>an order</comment>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Move and Shoot</source>
        <translation>Mover y disparar</translation>
    </message>
    <message>
        <source>Close Order</source>
        <translation>Orden cerrado</translation>
    </message>
    <message>
        <source>Form Up</source>
        <translation>Formar</translation>
    </message>
    <message>
        <source>Break Ranks</source>
        <translation>Romper filas</translation>
    </message>
    <message>
        <source>What “%1” adds to stats, since only the first %2 effects can.</source>
        <translation>Lo que «%1» suma a los atributos, pues solo pueden hacerlo los primeros %2 efectos.</translation>
    </message>
    <message>
        <source>What “%1” adds to %2, which the game has no stat for.</source>
        <translation>Lo que «%1» suma a %2, que no es un atributo del juego.</translation>
    </message>
    <message>
        <source>the game has no troop “%1”</source>
        <translation>el juego no tiene la tropa «%1»</translation>
    </message>
    <message>
        <source>a unit may have %1 wounds at most, and “%2” has more</source>
        <translation>una unidad puede tener como mucho %1 heridas, y «%2» tiene más</translation>
    </message>
    <message>
        <source>or draw for the next activation, %1 chances to %2</source>
        <translation>o sortea la próxima activación, con %1 posibilidades contra %2</translation>
    </message>
    <message>
        <source>No troop can be had for that budget.</source>
        <translation>Ese presupuesto no alcanza para ninguna tropa.</translation>
    </message>
    <message>
        <source>Fyrd found no legal scenario with this board and budget. %1</source>
        <translation>Fyrd no encontró ningún escenario legal con este tablero y este presupuesto. %1</translation>
    </message>
    <message>
        <source>It does harm</source>
        <translation>Hace daño</translation>
    </message>
    <message>
        <source>The enemy is shaken</source>
        <translation>El enemigo queda conmocionado</translation>
    </message>
    <message>
        <source>The enemy is destroyed or routs</source>
        <translation>El enemigo es destruido o huye</translation>
    </message>
    <message>
        <source>It is shaken</source>
        <translation>Queda conmocionada</translation>
    </message>
    <message>
        <source>It is destroyed or routs</source>
        <translation>Es destruida o huye</translation>
    </message>
    <message>
        <source>On average the enemy loses %1, and it loses %2.</source>
        <translation>De media, el enemigo pierde %1, y ella %2.</translation>
    </message>
    <message>
        <source>On average the enemy loses %1.</source>
        <translation>De media, el enemigo pierde %1.</translation>
    </message>
    <message>
        <source>This is if the enemy doesn&apos;t give way.</source>
        <translation>Esto es si el enemigo no cede terreno.</translation>
    </message>
    <message>
        <source>The order fails, and ends the turn</source>
        <translation>La orden falla y acaba el turno</translation>
    </message>
    <message>
        <source>The order fails</source>
        <translation>La orden falla</translation>
    </message>
    <message>
        <source>%1 could charge it, and would do harm %2.</source>
        <translation>%1 podría cargar contra ella, y haría daño el %2.</translation>
    </message>
    <message>
        <source>%1 could shoot at it, and would do harm %2.</source>
        <translation>%1 podría dispararle, y haría daño el %2.</translation>
    </message>
    <message>
        <source>A special rule forbids that here.</source>
        <translation>Una regla especial lo prohíbe aquí.</translation>
    </message>
    <message>
        <source>It can&apos;t shoot.</source>
        <translation>No puede disparar.</translation>
    </message>
    <message>
        <source>It has no straight line to contact that it can afford.</source>
        <translation>No tiene una línea recta hasta el contacto que pueda recorrer.</translation>
    </message>
    <message>
        <source>It is shaken, and can only try to rally.</source>
        <translation>Está conmocionada, y solo puede intentar reagruparse.</translation>
    </message>
    <message>
        <source>It can&apos;t in cover, or in difficult ground.</source>
        <translation>No puede a cubierto ni en terreno difícil.</translation>
    </message>
    <message>
        <source>It has closed up already.</source>
        <translation>Ya ha cerrado filas.</translation>
    </message>
    <message>
        <source>It needs open ground, and a friend beside it who can form a wall too.</source>
        <translation>Necesita terreno abierto y, al lado, un amigo que también pueda formar un muro.</translation>
    </message>
    <message>
        <source>It is not in a shieldwall.</source>
        <translation>No está en un muro de escudos.</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Reagruparse</translation>
    </message>
    <message>
        <source>move the whole wall %1 %2</source>
        <translation>mover todo el muro %1 %2</translation>
    </message>
    <message>
        <source>run %1 %2</source>
        <translation>correr %1 %2</translation>
    </message>
    <message>
        <source>move %1 %2</source>
        <translation>mover %1 %2</translation>
    </message>
    <message>
        <source>envelop %1, %2 away</source>
        <translation>envolver a %1, a %2</translation>
    </message>
    <message>
        <source>take close order</source>
        <translation>formar en orden cerrado</translation>
    </message>
    <message>
        <source>leave the shieldwall, and then act</source>
        <translation>dejar el muro de escudos, y luego actuar</translation>
    </message>
    <message>
        <source>rally</source>
        <translation>reagruparse</translation>
    </message>
    <message>
        <source>It has less to fear there from %1.</source>
        <translation>Allí tiene menos que temer de %1.</translation>
    </message>
    <message>
        <source>From there it can attack %1.</source>
        <translation>Desde allí puede atacar a %1.</translation>
    </message>
    <message>
        <source>Nobody threatens the wall, and it is slow.</source>
        <translation>Nadie amenaza el muro, y es lento.</translation>
    </message>
    <message>
        <source>It braces itself against %1.</source>
        <translation>Se prepara contra %1.</translation>
    </message>
    <message>
        <source>It is harder to hurt that way.</source>
        <translation>Así es más difícil de herir.</translation>
    </message>
    <message>
        <source>%1: try to give way to %2, and shoot?</source>
        <translation>%1: ¿intentar ceder terreno ante %2 y disparar?</translation>
    </message>
    <message>
        <source>Give Way</source>
        <translation>Ceder terreno</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>a shieldwall</comment>
        <translation>Muro</translation>
    </message>
    <message>
        <source>at the end of any turn from %1 to %2</source>
        <translation>al final de cualquier turno del %1 al %2</translation>
    </message>
    <message>
        <source>at the end of any turn</source>
        <translation>al final de cualquier turno</translation>
    </message>
    <message>
        <source>at the end of any turn from turn %1 on</source>
        <translation>al final de cualquier turno a partir del %1</translation>
    </message>
    <message>
        <source>wounds</source>
        <translation>heridas</translation>
    </message>
    <message>
        <source>models</source>
        <translation>miniaturas</translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s)</source>
        <translation>
            <numerusform>%n herida</numerusform>
            <numerusform>%n heridas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n miniatura</numerusform>
            <numerusform>%n miniaturas</numerusform>
        </translation>
    </message>
    <message>
        <source>The enemy is in &amp;cover</source>
        <translation>El enemigo está a &amp;cubierto</translation>
    </message>
    <message>
        <source>shoots and charges up to %1</source>
        <translation>dispara y carga hasta %1</translation>
    </message>
    <message>
        <source>A unit is at a zone if its centre is in it, and at anything else if it touches it.</source>
        <translation>Una unidad está en una zona si su centro está dentro, y en cualquier otra cosa si la toca.</translation>
    </message>
    <message>
        <source>Shaken units don&apos;t count.</source>
        <translation>Las unidades conmocionadas no cuentan.</translation>
    </message>
    <message>
        <source>Fleeing units don&apos;t count.</source>
        <translation>Las unidades que huyen no cuentan.</translation>
    </message>
    <message>
        <source>A unit that spends its activation on a goal does nothing else.</source>
        <translation>Una unidad que dedica su activación a una meta no hace nada más.</translation>
    </message>
    <message>
        <source>give at least one FILE to import</source>
        <translation>indica al menos un FILE que importar</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be the name of a game&apos;s folder</source>
        <translation>«%1» no puede ser el nombre de la carpeta de un juego</translation>
    </message>
    <message>
        <source>house rules are turned off, so give a folder with -o</source>
        <translation>las reglas de la casa están desactivadas; indica una carpeta con -o</translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s) imported.</source>
        <translation>
            <numerusform>%n tropa importada.</numerusform>
            <numerusform>%n tropas importadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) imported.</source>
        <translation>
            <numerusform>%n regla importada.</numerusform>
            <numerusform>%n reglas importadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The warband is in %1</source>
        <translation>La banda está en %1</translation>
    </message>
    <message>
        <source>Makes or extends a game from BattleScribe files, or a table of troops.</source>
        <translation>Crea o amplía un juego a partir de archivos de BattleScribe o de una tabla de tropas.</translation>
    </message>
    <message>
        <source>The game to make or to extend.</source>
        <translation>El juego que crear o ampliar.</translation>
    </message>
    <message>
        <source>The house-rules folder, if it isn&apos;t yours.</source>
        <translation>La carpeta de reglas de la casa, si no es la tuya.</translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Sin tirada</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>A unit moves by its</source>
        <translation>Una unidad mueve según su</translation>
    </message>
    <message>
        <source>No stat yet</source>
        <translation>Aún sin atributo</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>A unit may move and shoot</source>
        <translation>Una unidad puede mover y disparar</translation>
    </message>
    <message>
        <source>Morale, after losses</source>
        <translation>Moral, tras las bajas</translation>
    </message>
    <message>
        <source>To rally</source>
        <translation>Para reagruparse</translation>
    </message>
    <message>
        <source>To obey an order</source>
        <translation>Para obedecer una orden</translation>
    </message>
    <message>
        <source>A failed order ends</source>
        <translation>Una orden fallida acaba</translation>
    </message>
    <message>
        <source>The side&apos;s turn</source>
        <translation>El turno del bando</translation>
    </message>
    <message>
        <source>That unit&apos;s go</source>
        <translation>La activación de esa unidad</translation>
    </message>
    <message>
        <source>The sides act</source>
        <translation>Los bandos actúan</translation>
    </message>
    <message>
        <source>One whole side after the other</source>
        <translation>Un bando entero y luego el otro</translation>
    </message>
    <message>
        <source>As drawn from a bag</source>
        <translation>Según salen de una bolsa</translation>
    </message>
    <message>
        <source>By turns, a unit each</source>
        <translation>Por turnos, una unidad cada uno</translation>
    </message>
    <message>
        <source>Each turn is begun by</source>
        <translation>Cada turno lo empieza</translation>
    </message>
    <message>
        <source>Whoever wins a roll</source>
        <translation>Quien gane una tirada</translation>
    </message>
    <message>
        <source>A model&apos;s wounds</source>
        <translation>Heridas de una miniatura</translation>
    </message>
    <message>
        <source>One each</source>
        <translation>Una cada una</translation>
    </message>
    <message>
        <source>Moves in a run</source>
        <translation>Movimientos al correr</translation>
    </message>
    <message>
        <source>Moves in a charge</source>
        <translation>Movimientos al cargar</translation>
    </message>
    <message>
        <source>Cost of difficult ground</source>
        <translation>Coste del terreno difícil</translation>
    </message>
    <message>
        <source>Gap from an enemy (%1)</source>
        <translation>Separación del enemigo (%1)</translation>
    </message>
    <message>
        <source>Depth of each side&apos;s zone (%1)</source>
        <translation>Fondo de la zona de cada bando (%1)</translation>
    </message>
    <message>
        <source>No zones</source>
        <translation>Sin zonas</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Líderes</translation>
    </message>
    <message>
        <source>Leads the warband</source>
        <translation>Manda la banda</translation>
    </message>
    <message>
        <source>%1: “%2” %3</source>
        <translation>%1: «%2» %3</translation>
    </message>
    <message>
        <source>Began with</source>
        <translation>Empezó con</translation>
    </message>
    <message>
        <source>A stat that a troop lacks is 0, and no roll makes that.</source>
        <translation>Un atributo que la tropa no tiene vale 0, y ninguna tirada lo logra.</translation>
    </message>
    <message>
        <source>The defender strikes at the same time.</source>
        <translation>El defensor golpea a la vez.</translation>
    </message>
    <message>
        <source>Just lost</source>
        <translation>Acaba de perder</translation>
    </message>
    <message>
        <source>The outcome depends on how far the roll falls short.</source>
        <translation>El resultado depende de por cuánto falle la tirada.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Aguanta</translation>
    </message>
    <message>
        <source>Retreats</source>
        <translation>Se retira</translation>
    </message>
    <message>
        <source>Routs</source>
        <translation>Huye</translation>
    </message>
    <message>
        <source>The defender is beaten</source>
        <translation>El defensor es vencido</translation>
    </message>
    <message>
        <source>The result is 1000 times the attacker&apos;s losses, plus the defender&apos;s.</source>
        <translation>El resultado es 1000 veces las bajas del atacante, más las del defensor.</translation>
    </message>
    <message>
        <source>The article “%1” has changed in the file, but your own version is kept.</source>
        <translation>El artículo «%1» ha cambiado en el archivo, pero se conserva tu versión.</translation>
    </message>
    <message>
        <source>the table has over %1 rows</source>
        <translation>la tabla tiene más de %1 filas</translation>
    </message>
    <message>
        <source>the table has over %1 columns</source>
        <translation>la tabla tiene más de %1 columnas</translation>
    </message>
    <message>
        <source>There are no troops or rules to import.</source>
        <translation>No hay tropas ni reglas que importar.</translation>
    </message>
    <message>
        <source>can&apos;t be imported: its name must be like %1</source>
        <translation>no se puede importar: su nombre debe ser como %1</translation>
    </message>
    <message>
        <source>the files hold more than the limit of %1 MB between them</source>
        <translation>los archivos superan entre todos el límite de %1 MB</translation>
    </message>
    <message>
        <source>Fyrd imports %1 troops and %2 rules at most. Take fewer files at once.</source>
        <translation>Fyrd importa como mucho %1 tropas y %2 reglas. Toma menos archivos a la vez.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t take these troops. Import them as a game of their own.</source>
        <translation>«%1» no admite estas tropas. Impórtalas como un juego aparte.</translation>
    </message>
    <message>
        <source>its elements are nested over %1 deep</source>
        <translation>sus elementos se anidan a más de %1 niveles</translation>
    </message>
    <message>
        <source>it has a document type, which no BattleScribe file has</source>
        <translation>tiene un tipo de documento, que ningún archivo de BattleScribe tiene</translation>
    </message>
    <message>
        <source>is not a BattleScribe game system, catalogue or roster</source>
        <translation>no es un sistema de juego, un catálogo ni una lista de BattleScribe</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 MB</source>
        <translation>descomprimido supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>is a damaged zip file</source>
        <translation>es un archivo zip dañado</translation>
    </message>
    <message>
        <source>holds over %1 BattleScribe files</source>
        <translation>contiene más de %1 archivos de BattleScribe</translation>
    </message>
    <message>
        <source>holds no BattleScribe game system, catalogue or roster</source>
        <translation>no contiene ningún sistema de juego, catálogo ni lista de BattleScribe</translation>
    </message>
    <message>
        <source>these files link to one another too often for Fyrd to follow</source>
        <translation>estos archivos se enlazan entre sí demasiadas veces para que Fyrd los siga</translation>
    </message>
    <message>
        <source>“%1” is no unit, so the warband lacks it and its cost of %2.</source>
        <translation>«%1» no es una unidad, así que a la banda le falta, con su coste de %2.</translation>
    </message>
    <message>
        <source>“%1” has several profiles. All its models are given that of “%2”.</source>
        <translation>«%1» tiene varios perfiles. Todas sus miniaturas reciben el de «%2».</translation>
    </message>
    <message>
        <source>“%1” has been cut to the limit of %2 models.</source>
        <translation>«%1» se ha recortado al límite de %2 miniaturas.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n constraint(s) on what may be chosen, which Fyrd doesn&apos;t check.</source>
        <translation>
            <numerusform>«%1» tiene %n restricción sobre lo que puede elegirse, que Fyrd no comprueba.</numerusform>
            <numerusform>«%1» tiene %n restricciones sobre lo que puede elegirse, que Fyrd no comprueba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n modifier(s) to stats, costs or choices, which Fyrd doesn&apos;t apply.</source>
        <translation>
            <numerusform>«%1» tiene %n modificador de atributos, costes u opciones, que Fyrd no aplica.</numerusform>
            <numerusform>«%1» tiene %n modificadores de atributos, costes u opciones, que Fyrd no aplica.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) could not be followed. Import the game system and its catalogues together.</source>
        <translation>
            <numerusform>No se pudo seguir %n enlace. Importa juntos el sistema de juego y sus catálogos.</numerusform>
            <numerusform>No se pudieron seguir %n enlaces. Importa juntos el sistema de juego y sus catálogos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the costs in “%1” were kept, and not those in: %2.</source>
        <translation>Solo se conservan los costes en «%1», y no los de: %2.</translation>
    </message>
    <message>
        <source>The stat “%1” was left out, since a game may have only %2.</source>
        <translation>Se omitió el atributo «%1», porque un juego solo puede tener %2.</translation>
    </message>
    <message>
        <source>%1: “%2” was left out of “%3”, which takes a number.</source>
        <translation>%1: se omitió «%2» en «%3», que pide un número.</translation>
    </message>
    <message>
        <source>%1: the price of %2 was rounded.</source>
        <translation>%1: se redondeó el precio de %2.</translation>
    </message>
    <message>
        <source>%1: the file now has “%2”, but your own “%3” is kept.</source>
        <translation>%1: el archivo dice ahora «%2», pero se conserva tu «%3».</translation>
    </message>
    <message>
        <source>“%1” was left out, since you have removed it.</source>
        <translation>Se omitió «%1», porque la has quitado.</translation>
    </message>
    <message>
        <source>unit, troop, troops, unit name, troop name, model name, troop type, unit type</source>
        <translation>unidad, tropa, tropas, nombre de la unidad, nombre de la tropa, tipo de tropa, tipo de unidad</translation>
    </message>
    <message>
        <source>cost, points, pts, pt, points cost, points value, points each, points per model, cost per model, pts model</source>
        <translation>coste, costo, puntos, pts, ptos, coste en puntos, puntos por miniatura, coste por miniatura</translation>
    </message>
    <message>
        <source>unit cost, unit points, points per unit, cost per unit, pts unit</source>
        <translation>coste de la unidad, puntos de la unidad, puntos por unidad, coste por unidad</translation>
    </message>
    <message>
        <source>size, unit size, figures, figs, number of models</source>
        <translation>tamaño, tamaño de la unidad, figuras, número de miniaturas</translation>
    </message>
    <message>
        <source>army, nation</source>
        <translation>ejército, nación</translation>
    </message>
    <message>
        <source>the table has no rows</source>
        <translation>la tabla no tiene filas</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>no column holds the troops&apos; names</source>
        <translation>ninguna columna contiene los nombres de las tropas</translation>
    </message>
    <message>
        <source>The column “%1” was left out.</source>
        <translation>Se omitió la columna «%1».</translation>
    </message>
    <message>
        <source>The row “%1” was left out, since it has no name.</source>
        <translation>Se omitió la fila «%1», porque no tiene nombre.</translation>
    </message>
    <message>
        <source>The row “%1” was left out, since it seems to be a heading.</source>
        <translation>Se omitió la fila «%1», porque parece un encabezado.</translation>
    </message>
    <message>
        <source>The titles of articles, with commas between them</source>
        <translation>Títulos de artículos, separados por comas</translation>
    </message>
    <message>
        <source>Unit&apos;s price</source>
        <translation>Precio de la unidad</translation>
    </message>
    <message>
        <source>In place of a model&apos;s</source>
        <translation>En lugar del de una miniatura</translation>
    </message>
    <message>
        <source>The import is done, but for this:</source>
        <translation>La importación ha terminado, salvo por esto:</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se ha importado nada.</translation>
    </message>
    <message>
        <source>House rules are turned off.</source>
        <translation>Las reglas de la casa están desactivadas.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>BattleScribe files and tables (%1)</source>
        <translation>Archivos de BattleScribe y tablas (%1)</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Leyendo los archivos…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>El portapapeles</translation>
    </message>
    <message>
        <source>2D6 test</source>
        <translation>Chequeo de 2D6</translation>
    </message>
    <message>
        <source>Roll under a stat</source>
        <translation>Tirada bajo un atributo</translation>
    </message>
    <message>
        <source>Opposed roll</source>
        <translation>Tirada enfrentada</translation>
    </message>
    <message>
        <source>Build a Roll</source>
        <translation>Crear una tirada</translation>
    </message>
    <message>
        <source>Kind of roll</source>
        <translation>Tipo de tirada</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activación</translation>
    </message>
    <message>
        <source>Aim</source>
        <comment>a stat</comment>
        <translation>Puntería</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>Nerve</source>
        <translation>Temple</translation>
    </message>
    <message>
        <source>A die for each model: hit, wound and save</source>
        <translation>Un dado por miniatura: impactar, herir y salvar</translation>
    </message>
    <message>
        <source>A handful of dice for each unit, and a failed order ends the turn</source>
        <translation>Un puñado de dados por unidad, y una orden fallida acaba el turno</translation>
    </message>
    <message>
        <source>Opposed rolls on ten-sided dice, with units drawn from a bag</source>
        <translation>Tiradas enfrentadas con dados de diez, y unidades sacadas de una bolsa</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <translation>Lanceros</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Arqueros</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Guardias</translation>
    </message>
    <message>
        <source>Horsemen</source>
        <translation>Jinetes</translation>
    </message>
    <message>
        <source>The row “%1” was left out, since it seems to be a sum.</source>
        <translation>Se omitió la fila «%1», porque parece una suma.</translation>
    </message>
    <message>
        <source>Has cunning commanders play each change too, which takes minutes.</source>
        <translation>Hace que comandantes astutos jueguen también cada cambio, lo que lleva minutos.</translation>
    </message>
    <message>
        <source>must be one of the steps</source>
        <translation>debe ser uno de los pasos</translation>
    </message>
    <message>
        <source>That can&apos;t be done now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
    <message>
        <source>Answer Fyrd&apos;s question first, or undo.</source>
        <translation>Responde antes a la pregunta de Fyrd, o deshaz.</translation>
    </message>
    <message numerus="yes">
        <source>Give %n face(s), from 1 to 6.</source>
        <translation>
            <numerusform>Indica %n cara, del 1 al 6.</numerusform>
            <numerusform>Indica %n caras, del 1 al 6.</numerusform>
        </translation>
    </message>
    <message>
        <source>That result can&apos;t come up.</source>
        <translation>Ese resultado no puede salir.</translation>
    </message>
    <message>
        <source>Choose one of the answers.</source>
        <translation>Elige una de las respuestas.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>The Battle page now runs this on the map. This is how it last stood here:</source>
        <translation>La página Batalla lleva ahora esto en el mapa. Así quedó aquí por última vez:</translation>
    </message>
    <message>
        <source>Take a model out</source>
        <translation>Sacar una miniatura</translation>
    </message>
    <message>
        <source>Might</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>Will</source>
        <translation>Voluntad</translation>
    </message>
    <message>
        <source>Might to spend</source>
        <translation>Poder disponible</translation>
    </message>
    <message>
        <source>The attacker wins %1 of duels, slays in %2 and is slain in %3.</source>
        <translation>El atacante gana el %1 de los duelos, mata en el %2 y muere en el %3.</translation>
    </message>
    <message>
        <source>Might is spent as well as it can be.</source>
        <translation>El Poder se gasta del mejor modo posible.</translation>
    </message>
    <message>
        <source>No Might is spent.</source>
        <translation>No se gasta Poder.</translation>
    </message>
    <message>
        <source>%1: spend %2 %3 %4?</source>
        <translation>%1: ¿gastar %2 de %3 %4?</translation>
    </message>
    <message>
        <source>%1 spends %2 %3 %4.</source>
        <translation>%1 gasta %2 de %3 %4.</translation>
    </message>
    <message>
        <source>%1, on %2+</source>
        <translation>%1, con %2+</translation>
    </message>
    <message numerus="yes">
        <source>%1: roll %n die(dice). %2.</source>
        <translation>
            <numerusform>%1: tira %n dado. %2.</numerusform>
            <numerusform>%1: tira %n dados. %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <translation>%1: %2 de %3.</translation>
    </message>
    <message>
        <source>to make a %1 a %2</source>
        <translation>para convertir un %1 en un %2</translation>
    </message>
    <message>
        <source>%1 can&apos;t wound such a Defence.</source>
        <translation>%1 no puede herir a tanta Defensa.</translation>
    </message>
    <message>
        <source>To wound</source>
        <translation>Para herir</translation>
    </message>
    <message>
        <source>To wound, the second die</source>
        <translation>Para herir, el segundo dado</translation>
    </message>
    <message>
        <source>against a wound</source>
        <translation>contra una herida</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n slain.</source>
        <translation>
            <numerusform>%1: %n muerto.</numerusform>
            <numerusform>%1: %n muertos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n wound(s).</source>
        <translation>
            <numerusform>%1 sufre %n herida.</numerusform>
            <numerusform>%1 sufre %n heridas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: unhurt.</source>
        <translation>%1: sin daño.</translation>
    </message>
    <message>
        <source>%1 fights %2.</source>
        <translation>%1 lucha contra %2.</translation>
    </message>
    <message>
        <source>%1 wins, and %2 is knocked down.</source>
        <translation>%1 gana, y %2 cae derribado.</translation>
    </message>
    <message>
        <source>%1 wins, and %2 backs away.</source>
        <translation>%1 gana, y %2 retrocede.</translation>
    </message>
    <message numerus="yes">
        <source>%1: roll %n duel die(dice).</source>
        <translation>
            <numerusform>%1: tira %n dado de duelo.</numerusform>
            <numerusform>%1: tira %n dados de duelo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scores %2, with Fight %3.</source>
        <translation>%1 saca %2, con Combate %3.</translation>
    </message>
    <message>
        <source>%1: roll the lowest die again, for the banner.</source>
        <translation>%1: repite el dado más bajo, por el estandarte.</translation>
    </message>
    <message>
        <source>With the banner, %1 scores %2.</source>
        <translation>Con el estandarte, %1 saca %2.</translation>
    </message>
    <message>
        <source>to draw level</source>
        <translation>para empatar</translation>
    </message>
    <message>
        <source>to win the duel</source>
        <translation>para ganar el duelo</translation>
    </message>
    <message>
        <source>It is a tie. Roll a die: %1 wins on 4+.</source>
        <translation>Hay empate. Tira un dado: %1 gana con 4+.</translation>
    </message>
    <message>
        <source>%1 shoot at %2.</source>
        <translation>%1 disparan a %2.</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Para impactar</translation>
    </message>
    <message>
        <source>To pass what is in the way</source>
        <translation>Para pasar lo que hay en medio</translation>
    </message>
    <message>
        <source>Mishaps, on a 1 to shoot: %1.</source>
        <translation>Percances, con un 1 al disparar: %1.</translation>
    </message>
    <message>
        <source>%1: roll two dice for Courage.</source>
        <translation>%1: tira dos dados de Valor.</translation>
    </message>
    <message>
        <source>%1 scores %2, with Courage %3.</source>
        <translation>%1 saca %2, con Valor %3.</translation>
    </message>
    <message>
        <source>on the test</source>
        <translation>en el chequeo</translation>
    </message>
    <message>
        <source>%1 passes the test.</source>
        <translation>%1 supera el chequeo.</translation>
    </message>
    <message>
        <source>%1 fails the test.</source>
        <translation>%1 falla el chequeo.</translation>
    </message>
    <message>
        <source>heroes spending their Might</source>
        <translation>los héroes gastan su Poder</translation>
    </message>
    <message>
        <source>Wounds taken</source>
        <translation>Heridas sufridas</translation>
    </message>
    <message>
        <source>Fate spent</source>
        <translation>Destino gastado</translation>
    </message>
    <message>
        <source>Test Courage</source>
        <translation>Chequear Valor</translation>
    </message>
    <message>
        <source>Near a banner</source>
        <translation>Junto a estandarte</translation>
    </message>
    <message>
        <source>%1: down to half, with %2 of %3 models left.</source>
        <translation>%1: a la mitad, con %2 de %3 miniaturas.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Uno</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>How many support %1?</source>
        <translation>¿Cuántos apoyan a %1?</translation>
    </message>
    <message>
        <source>Have they stood still behind their defences, to shoot twice?</source>
        <translation>¿Se han quedado quietos tras sus defensas, para disparar dos veces?</translation>
    </message>
    <message>
        <source>Draw one of %1 tokens. They are the units still to act, in the order of the lists, and then the blanks.</source>
        <translation>Saca una de %1 fichas. Son las unidades que faltan por actuar, en el orden de las listas, y luego las fichas en blanco.</translation>
    </message>
    <message>
        <source>A blank is drawn.</source>
        <translation>Sale una ficha en blanco.</translation>
    </message>
    <message>
        <source>The token of %1 is drawn.</source>
        <translation>Sale la ficha de %1.</translation>
    </message>
    <message>
        <source>Draw a Token</source>
        <translation>Sacar una ficha</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) to draw.</source>
        <translation>
            <numerusform>Queda %n ficha por sacar.</numerusform>
            <numerusform>Quedan %n fichas por sacar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Units that did nothing may now fire or rally.</source>
        <translation>Las unidades que no han hecho nada pueden disparar o reagruparse.</translation>
    </message>
    <message>
        <source>Somewhere on the flank</source>
        <translation>En algún lugar del flanco</translation>
    </message>
    <message>
        <source>Sets out on move six</source>
        <translation>Sale en el turno seis</translation>
    </message>
    <message>
        <source>The move ends.</source>
        <translation>Termina el turno.</translation>
    </message>
    <message>
        <source>An ambush point</source>
        <translation>Un punto de emboscada</translation>
    </message>
    <message>
        <source>The east edge</source>
        <translation>El borde este</translation>
    </message>
    <message>
        <source>The west edge</source>
        <translation>El borde oeste</translation>
    </message>
    <message>
        <source>%1 is clear, since %2 went through it.</source>
        <translation>%1 queda despejado, porque %2 lo ha atravesado.</translation>
    </message>
    <message>
        <source>%1: roll a die to test it.</source>
        <translation>%1: tira un dado para chequearlo.</translation>
    </message>
    <message numerus="yes">
        <source>%1: nobody so far, with %n test(s) to go.</source>
        <translation>
            <numerusform>%1: nadie por ahora, y falta %n chequeo.</numerusform>
            <numerusform>%1: nadie por ahora, y faltan %n chequeos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing threatens the column.</source>
        <translation>Nada amenaza a la columna.</translation>
    </message>
    <message>
        <source>Roll a die for each threat, in order: %1.</source>
        <translation>Tira un dado por cada amenaza, en orden: %1.</translation>
    </message>
    <message>
        <source>Threats: %1.</source>
        <translation>Amenazas: %1.</translation>
    </message>
    <message>
        <source>%1: %2 see an enemy beyond it, at blind %3. They may shoot at long range.</source>
        <translation>%1: %2 ven un enemigo más allá, en el señuelo %3. Pueden disparar a larga distancia.</translation>
    </message>
    <message>
        <source>%1: blind %2 is placed.</source>
        <translation>%1: se coloca el señuelo %2.</translation>
    </message>
    <message>
        <source>%1 is in range of %2. Does he take a challenge test?</source>
        <translation>%1 está al alcance de %2. ¿Hace un chequeo de desafío?</translation>
    </message>
    <message>
        <source>Added to his die</source>
        <translation>Se suma a su dado</translation>
    </message>
    <message>
        <source>He presses on</source>
        <translation>Sigue atacando</translation>
    </message>
    <message>
        <source>They break off</source>
        <translation>Se separan</translation>
    </message>
    <message>
        <source>%1 scores %2: %3.</source>
        <translation>%1 saca %2: %3.</translation>
    </message>
    <message>
        <source>%1: roll his die for the duel.</source>
        <translation>%1: tira su dado para el duelo.</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>%1 wounds %2, by %3 to %4.</source>
        <translation>%1 hiere a %2, por %3 a %4.</translation>
    </message>
    <message>
        <source>%1 drives %2 back, by %3 to %4.</source>
        <translation>%1 hace retroceder a %2, por %3 a %4.</translation>
    </message>
    <message>
        <source>%1 and %2 fight on, at %3 to %4.</source>
        <translation>%1 y %2 siguen luchando, con %3 a %4.</translation>
    </message>
    <message>
        <source>%1 has collapsed. Does %2 kill him?</source>
        <translation>%1 se ha desplomado. ¿Lo mata %2?</translation>
    </message>
    <message>
        <source>%1 has collapsed, and is spared.</source>
        <translation>%1 se ha desplomado, y le perdonan la vida.</translation>
    </message>
    <message>
        <source>%1 is killed, and %2 takes his head.</source>
        <translation>%1 muere, y %2 se lleva su cabeza.</translation>
    </message>
    <message>
        <source>%1 withdraw 2″, since their chief refused a challenge.</source>
        <translation>%1 se retiran 2″, porque su jefe rehusó un desafío.</translation>
    </message>
    <message>
        <source>Kudos</source>
        <translation>Prestigio</translation>
    </message>
    <message>
        <source>Command Points</source>
        <translation>Puntos de Mando</translation>
    </message>
    <message>
        <source>There is no news: no enemy is known to be within 36″ of where the column arrives.</source>
        <translation>No hay noticias: no se sabe de ningún enemigo a 36″ de donde llega la columna.</translation>
    </message>
    <message>
        <source>News reaches the column. %1.</source>
        <translation>Llegan noticias a la columna. %1.</translation>
    </message>
    <message>
        <source>Incident: %1.</source>
        <translation>Incidente: %1.</translation>
    </message>
    <message>
        <source>Roll a die for the column&apos;s arrival.</source>
        <translation>Tira un dado para la llegada de la columna.</translation>
    </message>
    <message>
        <source>The column arrives, in its order of march.</source>
        <translation>Llega la columna, en su orden de marcha.</translation>
    </message>
    <message>
        <source>The column has not yet come.</source>
        <translation>La columna aún no ha llegado.</translation>
    </message>
    <message>
        <source>%1 (burnt)</source>
        <translation>%1 (quemado)</translation>
    </message>
    <message>
        <source>%1 is burnt, by %2.</source>
        <translation>%1 arde, a manos de %2.</translation>
    </message>
    <message>
        <source>%1 leave by the far edge.</source>
        <translation>%1 salen por el borde opuesto.</translation>
    </message>
    <message>
        <source>The wagons are lost, and the convoy has failed.</source>
        <translation>Los carros se han perdido, y el convoy ha fracasado.</translation>
    </message>
    <message>
        <source>The convoy is through, in move %1, and its orders are carried out.</source>
        <translation>El convoy ha pasado, en el turno %1, y ha cumplido sus órdenes.</translation>
    </message>
    <message>
        <source>The last move is over, and the convoy has failed.</source>
        <translation>Ha terminado el último turno, y el convoy ha fracasado.</translation>
    </message>
    <message>
        <source>Send News to the Column</source>
        <translation>Avisar a la columna</translation>
    </message>
    <message>
        <source>Points to clear: %1 · Blinds: %2 · Cards: %3</source>
        <translation>Puntos por despejar: %1 · Señuelos: %2 · Cartas: %3</translation>
    </message>
    <message>
        <source>Safely across</source>
        <translation>A salvo</translation>
    </message>
    <message>
        <source>%1 sets out. Fyrd plots the march in secret.</source>
        <translation>%1 se pone en camino. Fyrd traza la marcha en secreto.</translation>
    </message>
    <message>
        <source>Gunfire gives away where %1 is.</source>
        <translation>Los disparos delatan dónde está %1.</translation>
    </message>
    <message>
        <source>Word comes of where %1 is.</source>
        <translation>Llega un mensaje de dónde está %1.</translation>
    </message>
    <message>
        <source>Roll a die for the smoke of %1.</source>
        <translation>Tira un dado para el humo de %1.</translation>
    </message>
    <message>
        <source>Smoke shows where %1 is.</source>
        <translation>El humo muestra dónde está %1.</translation>
    </message>
    <message>
        <source>No smoke is seen near the last waypoint.</source>
        <translation>No se ve humo cerca del último punto de ruta.</translation>
    </message>
    <message>
        <source>%1 marches %2, %3° off line.</source>
        <translation>%1 marcha %2, con %3° de desvío.</translation>
    </message>
    <message>
        <source>Nothing happens in the woods.</source>
        <translation>No pasa nada en el bosque.</translation>
    </message>
    <message>
        <source>He now has a token, and the log shows his march.</source>
        <translation>Ya tiene ficha, y el registro muestra su marcha.</translation>
    </message>
    <message>
        <source>Nobody is left of the party.</source>
        <translation>No queda nadie del grupo.</translation>
    </message>
    <message>
        <source>The party rests.</source>
        <translation>El grupo descansa.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Does the healer agree to come? Say so, or leave it to a 5 or 6.</source>
        <translation>¿Accede la curandera a venir? Dilo tú, o déjalo a un 5 o un 6.</translation>
    </message>
    <message>
        <source>Roll a die for the healer&apos;s answer.</source>
        <translation>Tira un dado para la respuesta de la curandera.</translation>
    </message>
    <message>
        <source>The healer agrees to come back.</source>
        <translation>La curandera accede a volver.</translation>
    </message>
    <message>
        <source>The party pleads, and the healer refuses.</source>
        <translation>El grupo suplica, y la curandera se niega.</translation>
    </message>
    <message>
        <source>%1: roll a die to search.</source>
        <translation>%1: tira un dado para buscar.</translation>
    </message>
    <message>
        <source>%1: no path along these 6″.</source>
        <translation>%1: no hay sendero en estas 6″.</translation>
    </message>
    <message>
        <source>Nobody searches. Move within 3″ of a new stretch of the forest&apos;s edge, or of a path&apos;s side.</source>
        <translation>Nadie busca. Acércate a 3″ de un tramo nuevo de la linde del bosque, o del lado de un sendero.</translation>
    </message>
    <message>
        <source>%1 finds a path.</source>
        <translation>%1 encuentra un sendero.</translation>
    </message>
    <message>
        <source>Roll three dice for how much of the path can be seen.</source>
        <translation>Tira tres dados para saber cuánto sendero se ve.</translation>
    </message>
    <message>
        <source>Roll a die for the party&apos;s pace.</source>
        <translation>Tira un dado para el paso del grupo.</translation>
    </message>
    <message>
        <source>It has found the barrow.</source>
        <translation>Ha encontrado el túmulo.</translation>
    </message>
    <message>
        <source>Roll a D12 for an encounter.</source>
        <translation>Tira un D12 por si hay un encuentro.</translation>
    </message>
    <message>
        <source>No encounter: the D12 shows %1.</source>
        <translation>Ningún encuentro: el D12 da %1.</translation>
    </message>
    <message>
        <source>Roll for which traveller it falls on.</source>
        <translation>Tira para ver a qué viajero le toca.</translation>
    </message>
    <message>
        <source>An encounter: the D12 shows %1. %2. It falls on %3; enter any loss yourself.</source>
        <translation>Un encuentro: el D12 da %1. %2. Le toca a %3; anota tú las bajas.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>Search the forest&apos;s edge.</source>
        <translation>Registra la linde del bosque.</translation>
    </message>
    <message>
        <source>A dead end: search the path&apos;s sides.</source>
        <translation>Sin salida: registra los lados del sendero.</translation>
    </message>
    <message>
        <source>%1: roll a die for its direction.</source>
        <translation>%1: tira un dado para su dirección.</translation>
    </message>
    <message>
        <source>%1 stampedes 6″ on a bearing of %2°.</source>
        <translation>%1 huye en estampida 6″ con rumbo %2°.</translation>
    </message>
    <message>
        <source>%1 wanders 3″ on a bearing of %2°.</source>
        <translation>%1 vaga 3″ con rumbo %2°.</translation>
    </message>
    <message>
        <source>Turn card %1 over. How many red pips has it?</source>
        <translation>Descubre la carta %1. ¿Cuántos símbolos rojos tiene?</translation>
    </message>
    <message>
        <source>Card %1 is turned over: no red pips, and nobody there.</source>
        <translation>Se descubre la carta %1: ningún símbolo rojo, y no hay nadie.</translation>
    </message>
    <message numerus="yes">
        <source>Card %1 is turned over: %n red pip(s).</source>
        <translation>
            <numerusform>Se descubre la carta %1: %n símbolo rojo.</numerusform>
            <numerusform>Se descubre la carta %1: %n símbolos rojos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 appear.</source>
        <translation>Aparecen %1.</translation>
    </message>
    <message>
        <source>%1 have had a reverse. Roll a die for what they do.</source>
        <translation>%1 han sufrido un revés. Tira un dado para ver qué hacen.</translation>
    </message>
    <message>
        <source>%1 press on despite their losses.</source>
        <translation>%1 siguen adelante pese a sus bajas.</translation>
    </message>
    <message>
        <source>%1 hold back after their losses.</source>
        <translation>%1 se detienen tras sus bajas.</translation>
    </message>
    <message>
        <source>%1 withdraw after their losses.</source>
        <translation>%1 se retiran tras sus bajas.</translation>
    </message>
    <message>
        <source>%1 advance on %2.</source>
        <translation>%1 avanzan hacia %2.</translation>
    </message>
    <message>
        <source>Card %1 moves towards %2.</source>
        <translation>La carta %1 avanza hacia %2.</translation>
    </message>
    <message>
        <source>Has your fire pinned the enemy beyond the edge, at blind %1?</source>
        <translation>¿Ha inmovilizado tu fuego al enemigo de más allá del borde, en el señuelo %1?</translation>
    </message>
    <message>
        <source>The enemy at blind %1 is pinned.</source>
        <translation>El enemigo del señuelo %1 está inmovilizado.</translation>
    </message>
    <message>
        <source>Roll a die for the enemy beyond the edge, at blind %1.</source>
        <translation>Tira un dado por el enemigo de más allá del borde, en el señuelo %1.</translation>
    </message>
    <message>
        <source>The enemy at blind %1 comes onto the table.</source>
        <translation>El enemigo del señuelo %1 entra en la mesa.</translation>
    </message>
    <message>
        <source>The enemy at blind %1 stays beyond the edge.</source>
        <translation>El enemigo del señuelo %1 sigue más allá del borde.</translation>
    </message>
    <message>
        <source>Roll a die for each blind, in order: %1.</source>
        <translation>Tira un dado por cada señuelo, en orden: %1.</translation>
    </message>
    <message>
        <source>Blind %1 will become a card next move.</source>
        <translation>El señuelo %1 será una carta el próximo turno.</translation>
    </message>
    <message>
        <source>No blind stirs.</source>
        <translation>Ningún señuelo se mueve.</translation>
    </message>
    <message>
        <source>End the Move</source>
        <translation>Terminar el turno</translation>
    </message>
    <message>
        <source>On its way to the town</source>
        <translation>De camino a la ciudad</translation>
    </message>
    <message numerus="yes">
        <source>Facing militia, %n band(s) strong</source>
        <translation>
            <numerusform>Frente a %n compañía de milicia</numerusform>
            <numerusform>Frente a %n compañías de milicia</numerusform>
        </translation>
    </message>
    <message>
        <source>Holds the warehouses</source>
        <translation>Tiene los almacenes</translation>
    </message>
    <message>
        <source>Thrown back</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>The defending general is told of the attack on the town.</source>
        <translation>Avisan al general defensor del ataque a la ciudad.</translation>
    </message>
    <message>
        <source>Roll a die for news of %1.</source>
        <translation>Tira un dado por si hay noticias de %1.</translation>
    </message>
    <message>
        <source>%1: no sign of it.</source>
        <translation>%1: ni rastro.</translation>
    </message>
    <message>
        <source>%1 reaches the stockade.</source>
        <translation>%1 llega a la empalizada.</translation>
    </message>
    <message>
        <source>Roll a die for the companies of militia.</source>
        <translation>Tira un dado para las compañías de milicia.</translation>
    </message>
    <message numerus="yes">
        <source>Militia hold the stockade, %n band(s) strong. Take them from the defender&apos;s force.</source>
        <translation>
            <numerusform>%n compañía de milicia defiende la empalizada. Quítala de la fuerza del defensor.</numerusform>
            <numerusform>%n compañías de milicia defienden la empalizada. Quítalas de la fuerza del defensor.</numerusform>
        </translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sin resultado</translation>
    </message>
    <message>
        <source>One breaks</source>
        <translation>Huye una</translation>
    </message>
    <message>
        <source>All break</source>
        <translation>Huyen todas</translation>
    </message>
    <message>
        <source>A round at the stockade is fought by another game&apos;s rules. Roll on Fyrd&apos;s table, or say how it went.</source>
        <translation>Una ronda en la empalizada se lucha con las reglas de otro juego. Tira en la tabla de Fyrd, o di cómo ha ido.</translation>
    </message>
    <message>
        <source>At the stockade: %1.</source>
        <translation>En la empalizada: %1.</translation>
    </message>
    <message>
        <source>%1: roll a die for its pace.</source>
        <translation>%1: tira un dado para su paso.</translation>
    </message>
    <message>
        <source>Roll a die for the victorious militia.</source>
        <translation>Tira un dado por la milicia victoriosa.</translation>
    </message>
    <message>
        <source>Roll a die for the track that they take.</source>
        <translation>Tira un dado para el camino que toman.</translation>
    </message>
    <message>
        <source>Town militia</source>
        <translation>Milicia de la ciudad</translation>
    </message>
    <message>
        <source>%1: roll two dice for his Kudos.</source>
        <translation>%1: tira dos dados para su Prestigio.</translation>
    </message>
    <message>
        <source>%1 starts with %2 Kudos.</source>
        <translation>%1 empieza con %2 de Prestigio.</translation>
    </message>
    <message>
        <source>%1: roll a die for his Command Points.</source>
        <translation>%1: tira un dado para sus Puntos de Mando.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Refused challenges</source>
        <translation>Desafíos rehusados</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n Command Point(s).</source>
        <translation>
            <numerusform>%1 tiene %n Punto de Mando.</numerusform>
            <numerusform>%1 tiene %n Puntos de Mando.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of command: %2.</source>
        <translation>%1 está fuera de mando: %2.</translation>
    </message>
    <message>
        <source>%1: roll a die for whether he does.</source>
        <translation>%1: tira un dado para ver si lo hace.</translation>
    </message>
    <message>
        <source>He does.</source>
        <translation>Lo hace.</translation>
    </message>
    <message>
        <source>He doesn&apos;t.</source>
        <translation>No lo hace.</translation>
    </message>
    <message>
        <source>%1 brings a head to the altar, and is blessed.</source>
        <translation>%1 lleva una cabeza al altar, y recibe la bendición.</translation>
    </message>
    <message numerus="yes">
        <source>That costs %n Command Point(s), which the High Chief doesn&apos;t have.</source>
        <translation>
            <numerusform>Eso cuesta %n Punto de Mando, que el Gran Jefe no tiene.</numerusform>
            <numerusform>Eso cuesta %n Puntos de Mando, que el Gran Jefe no tiene.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An order to %1 costs %n Command Point(s).</source>
        <translation>
            <numerusform>Una orden a %1 cuesta %n Punto de Mando.</numerusform>
            <numerusform>Una orden a %1 cuesta %n Puntos de Mando.</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll for Kudos</source>
        <translation>Tirar el Prestigio</translation>
    </message>
    <message>
        <source>Pay for an Order</source>
        <translation>Pagar una orden</translation>
    </message>
    <message>
        <source>Has a head</source>
        <translation>Tiene una cabeza</translation>
    </message>
    <message>
        <source>Blessed</source>
        <translation>Bendecido</translation>
    </message>
    <message>
        <source>Both doubled</source>
        <translation>Ambos dobles</translation>
    </message>
    <message>
        <source>Skulking</source>
        <translation>Escondido</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Desplomado</translation>
    </message>
    <message>
        <source>How many Command Points does %1 spend on %2?</source>
        <translation>¿Cuántos Puntos de Mando gasta %1 en %2?</translation>
    </message>
    <message>
        <source>%1: roll a die for each unit in contact.</source>
        <translation>%1: tira un dado por cada unidad en contacto.</translation>
    </message>
    <message>
        <source>%1 withdraw %2.</source>
        <translation>%1 se retiran %2.</translation>
    </message>
    <message>
        <source>%1: roll a die to pursue.</source>
        <translation>%1: tira un dado para perseguir.</translation>
    </message>
    <message>
        <source>%1 pursue.</source>
        <translation>%1 persiguen.</translation>
    </message>
    <message>
        <source>%1 don&apos;t pursue.</source>
        <translation>%1 no persiguen.</translation>
    </message>
    <message>
        <source>Roll two dice for each full rank of %1.</source>
        <translation>Tira dos dados por cada fila completa de %1.</translation>
    </message>
    <message>
        <source>Men at risk: %1.</source>
        <translation>Hombres en peligro: %1.</translation>
    </message>
    <message>
        <source>Roll a die for each man at risk: %1.</source>
        <translation>Tira un dado por cada hombre en peligro: %1.</translation>
    </message>
    <message>
        <source>Men hit: %1.</source>
        <translation>Hombres alcanzados: %1.</translation>
    </message>
    <message>
        <source>Roll a die for each man hit: %1. He saves on %2.</source>
        <translation>Tira un dado por cada hombre alcanzado: %1. Salva con %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lose %n model(s).</source>
        <translation>
            <numerusform>%1 pierden %n miniatura.</numerusform>
            <numerusform>%1 pierden %n miniaturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: roll a die. He dies on less than %2.</source>
        <translation>%1: tira un dado. Muere con menos de %2.</translation>
    </message>
    <message>
        <source>%1 dies in the pursuit.</source>
        <translation>%1 muere en la persecución.</translation>
    </message>
    <message>
        <source>%1 gets away.</source>
        <translation>%1 escapa.</translation>
    </message>
    <message>
        <source>Salvoes</source>
        <translation>Salvas</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Señuelo</translation>
    </message>
    <message>
        <source>This game leaves fighting to another ruleset. Choose one, or enter the losses by hand.</source>
        <translation>Este juego deja el combate a otro reglamento. Elige uno, o anota las bajas a mano.</translation>
    </message>
    <message>
        <source>This unit fights as</source>
        <translation>Esta unidad lucha como</translation>
    </message>
    <message>
        <source>The enemy fights as</source>
        <translation>El enemigo lucha como</translation>
    </message>
    <message>
        <source>There is no enemy on the table.</source>
        <translation>No hay ningún enemigo en la mesa.</translation>
    </message>
    <message>
        <source>A Unit Appears</source>
        <translation>Aparece una unidad</translation>
    </message>
    <message>
        <source>A unit appears</source>
        <translation>Aparece una unidad</translation>
    </message>
    <message>
        <source>Nothing in the rules seems to answer that. These come nearest:</source>
        <translation>Nada en las reglas parece responder a eso. Esto es lo más cercano:</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Esta página</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Buscar una orden</translation>
    </message>
    <message>
        <source>What do you want to do?</source>
        <translation>¿Qué quieres hacer?</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseñar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a place in the window</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>&amp;Warbands</source>
        <translation>&amp;Bandas</translation>
    </message>
    <message>
        <source>Goal&amp;s</source>
        <translation>Meta&amp;s</translation>
    </message>
    <message>
        <source>Stor&amp;y</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>Fair&amp;ness</source>
        <translation>E&amp;quilibrio</translation>
    </message>
    <message>
        <source>Fig&amp;hts</source>
        <translation>Co&amp;mbates</translation>
    </message>
    <message>
        <source>Any &amp;Dice</source>
        <translation>Otros &amp;dados</translation>
    </message>
    <message>
        <source>Battl&amp;e</source>
        <translation>Bata&amp;lla</translation>
    </message>
    <message>
        <source>Cam&amp;paign</source>
        <translation>Cam&amp;paña</translation>
    </message>
    <message>
        <source>Roll &amp;Tables</source>
        <translation>Tablas de ti&amp;radas</translation>
    </message>
    <message>
        <source>The enemy has no more regiments.</source>
        <translation>El enemigo no tiene más regimientos.</translation>
    </message>
    <message>
        <source>The fighting is another ruleset&apos;s: enter the losses, or use Fight It Out.</source>
        <translation>El combate es de otro reglamento: anota las bajas, o usa Resolver un combate.</translation>
    </message>
    <message>
        <source>%1 attack %2.</source>
        <translation>%1 atacan a %2.</translation>
    </message>
    <message>
        <source>%1: %2 CP.</source>
        <translation>%1: %2 PM.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>able actually all allowed already also anybody anyone anything anywhere because being both cant doesnt doing dont down each else even ever every everything exactly go going got had having her him im isnt itself ive just let like lot make many may might mine myself no not now off ok okay one only other out over own possible put really she some somebody someone something still stuff such supposed take than themselves these thing things those too up very want wants way whats whether while whose yet</source>
        <extracomment>Words that count for little in a search, without accents. Keep the English ones: not every article is translated.</extracomment>
        <translation>able actually all allowed already also anybody anyone anything anywhere because being both cant doesnt doing dont down each else even ever every everything exactly go going got had having her him im isnt itself ive just let like lot make many may might mine myself no not now off ok okay one only other out over own possible put really she some somebody someone something still stuff such supposed take than themselves these thing things those too up very want wants way whats whether while whose yet ahi alguien ambos aqui asi aun cada cosa cosas cualquier exactamente incluso mismo muy nada otra otras otro otros posible quiero realmente solo tambien todavia toda todas todo todos ya</translation>
    </message>
    <message>
        <source>Add a %1</source>
        <translation>Añadir: %1</translation>
    </message>
    <message>
        <source>Commands that match</source>
        <translation>Acciones que coinciden</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>sensato</translation>
    </message>
    <message>
        <source>cunning</source>
        <translation>astuto</translation>
    </message>
    <message>
        <source>green</source>
        <comment>a commander</comment>
        <translation>novato</translation>
    </message>
    <message>
        <source>random</source>
        <comment>a commander</comment>
        <translation>azar</translation>
    </message>
    <message>
        <source>hold</source>
        <comment>a commander</comment>
        <translation>aguantar</translation>
    </message>
    <message>
        <source>rush</source>
        <comment>a commander</comment>
        <translation>embestir</translation>
    </message>
    <message>
        <source>Cunning commanders lean to one side, but that may be luck: %1</source>
        <translation>Los comandantes astutos se inclinan hacia un bando, aunque puede ser suerte: %1</translation>
    </message>
    <message>
        <source>must hold %1 numbers</source>
        <translation>debe contener %1 números</translation>
    </message>
</context>
<context>
    <name>fyrd::TroopDialog</name>
    <message>
        <source>Custom Troop</source>
        <translation>Tropa nueva</translation>
    </message>
    <message>
        <source>Custom troop</source>
        <translation>Tropa nueva</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>T&amp;ier</source>
        <translation>&amp;Categoría</translation>
    </message>
    <message>
        <source>&amp;Talents</source>
        <translation>&amp;Talentos</translation>
    </message>
    <message>
        <source>%1 · %2 %3 a model</source>
        <translation>%1 · %2 %3 por miniatura</translation>
    </message>
</context>
<context>
    <name>fyrd::TurnBar</name>
    <message>
        <source>Seize</source>
        <translation>Tomar</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Ends at losses of</source>
        <translation>Límite de bajas</translation>
    </message>
    <message>
        <source>The share of a side&apos;s cost whose loss ends the battle, if you have agreed on one.</source>
        <translation>El porcentaje del coste de un bando cuya pérdida pone fin a la batalla, si habéis acordado uno.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Agree on the end</source>
        <translation>Acordar el final</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Turno siguiente</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>The attacker rolls a %1, and the defender a %2.</source>
        <translation>El atacante saca un %1 y el defensor, un %2.</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>Turno siguiente</translation>
    </message>
    <message>
        <source>Real Dice</source>
        <translation>Dados reales</translation>
    </message>
    <message>
        <source>You roll, and type the dice.</source>
        <translation>Tú tiras, y escribes los dados.</translation>
    </message>
</context>
<context>
    <name>fyrd::UnitPanel</name>
    <message>
        <source>The selected unit</source>
        <translation>La unidad seleccionada</translation>
    </message>
    <message>
        <source>Choose a unit, on the board or in a list, to give it an order or count its losses.</source>
        <translation>Elige una unidad, en el tablero o en una lista, para darle una orden o contar sus bajas.</translation>
    </message>
    <message>
        <source>Models left</source>
        <translation>Miniaturas restantes</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Lose a model</source>
        <translation>Perder una miniatura</translation>
    </message>
    <message>
        <source>Regain a model</source>
        <translation>Recuperar una miniatura</translation>
    </message>
    <message>
        <source>Activated</source>
        <translation>Activada</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destruida</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Spent in this battle</source>
        <translation>Gastado en esta batalla</translation>
    </message>
    <message>
        <source>Bring On</source>
        <translation>Hacer entrar</translation>
    </message>
    <message>
        <source>Fight It Out…</source>
        <translation>Resolver un combate…</translation>
    </message>
    <message>
        <source>Strength left</source>
        <translation>Fuerza restante</translation>
    </message>
    <message>
        <source>Lose %1</source>
        <translation>Perder %1</translation>
    </message>
    <message>
        <source>Regain %1</source>
        <translation>Recuperar %1</translation>
    </message>
    <message>
        <source>%1: one less</source>
        <translation>%1: uno menos</translation>
    </message>
    <message>
        <source>%1: one more</source>
        <translation>%1: uno más</translation>
    </message>
    <message>
        <source>Take One Out</source>
        <translation>Sacar una</translation>
    </message>
    <message>
        <source>Take a model out</source>
        <translation>Sacar una miniatura</translation>
    </message>
    <message>
        <source>Reveal a Unit…</source>
        <translation>Revelar una unidad…</translation>
    </message>
    <message>
        <source>Nobody Is There</source>
        <translation>No hay nadie</translation>
    </message>
    <message>
        <source>Take a blind away</source>
        <translation>Quitar un señuelo</translation>
    </message>
</context>
<context>
    <name>fyrd::UnitPickers</name>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>A unit of the scenario</source>
        <translation>Una unidad del escenario</translation>
    </message>
    <message>
        <source>Its enemy</source>
        <translation>Su enemigo</translation>
    </message>
</context>
<context>
    <name>fyrd::UnitsTable</name>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Models at the start</source>
        <translation>Miniaturas al empezar</translation>
    </message>
    <message>
        <source>The share of the battles that it survives</source>
        <translation>La proporción de batallas a las que sobrevive</translation>
    </message>
    <message>
        <source>Models that it loses in an average battle</source>
        <translation>Miniaturas que pierde en una batalla media</translation>
    </message>
    <message>
        <source>Enemy models that it destroys in an average battle</source>
        <translation>Miniaturas enemigas que destruye en una batalla media</translation>
    </message>
    <message>
        <source>The share of the battles in which it neither shoots nor is in a melee</source>
        <translation>La proporción de batallas en las que ni dispara ni lucha cuerpo a cuerpo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>fyrd::WarbandPage</name>
    <message>
        <source>Troops to choose from</source>
        <translation>Tropas disponibles</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Tropa</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>The warband is legal.</source>
        <translation>La banda es válida.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>List rules</source>
        <translation>Reglas de la lista</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Choose a unit to name it, size it or give it heroes.</source>
        <translation>Elige una unidad para darle nombre, tamaño o héroes.</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>La unidad</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texto sin formato</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>BBCode</source>
        <translation>BBCode</translation>
    </message>
    <message>
        <source>Copy as</source>
        <translation>Copiar como</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Reclutar</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Licenciar</translation>
    </message>
    <message>
        <source>Dismiss a unit</source>
        <translation>Licenciar una unidad</translation>
    </message>
    <message>
        <source>The warband</source>
        <translation>La banda</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Facción</translation>
    </message>
    <message>
        <source>Warband&apos;s name</source>
        <translation>Nombre de la banda</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>Design a troop</source>
        <translation>Diseñar una tropa</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>on the board</source>
        <translation>en el tablero</translation>
    </message>
    <message>
        <source>in the tray</source>
        <translation>en la bandeja</translation>
    </message>
    <message>
        <source>%1: %2 too many</source>
        <translation>%1: %2 de más</translation>
    </message>
    <message>
        <source>%1: %2 left</source>
        <translation>%1: quedan %2</translation>
    </message>
    <message>
        <source>Custom Troop…</source>
        <translation>Tropa nueva…</translation>
    </message>
</context>
<context>
    <name>fyrd::WelcomeDialog</name>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Welcome to Fyrd</source>
        <translation>Te damos la bienvenida a Fyrd</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>¿Qué quieres hacer?</translation>
    </message>
    <message>
        <source>Or start from</source>
        <translation>O empieza con</translation>
    </message>
    <message>
        <source>Design and print a scenario</source>
        <translation>Diseñar e imprimir un escenario</translation>
    </message>
    <message>
        <source>Lay out a table, learn whether it is fair, and print it.</source>
        <translation>Monta una mesa, mira si está equilibrada e imprímela.</translation>
    </message>
    <message>
        <source>Look up a rule</source>
        <translation>Consultar una regla</translation>
    </message>
    <message>
        <source>Ask in your own words. Ctrl+K does this from anywhere.</source>
        <translation>Pregunta con tus palabras. Ctrl+K lo hace desde cualquier sitio.</translation>
    </message>
    <message>
        <source>See the odds</source>
        <translation>Ver las probabilidades</translation>
    </message>
    <message>
        <source>The exact chances of a charge or a shot.</source>
        <translation>Las probabilidades exactas de una carga o de un disparo.</translation>
    </message>
    <message>
        <source>The gallery</source>
        <translation>La galería</translation>
    </message>
    <message>
        <source>Finished scenarios, ready to play or to change.</source>
        <translation>Escenarios terminados, listos para jugar o cambiar.</translation>
    </message>
    <message>
        <source>A mission</source>
        <translation>Una misión</translation>
    </message>
    <message>
        <source>A cattle raid, an escort and more, for any warbands.</source>
        <translation>Un robo de ganado, una escolta y más, para cualquier banda.</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Tu propio juego</translation>
    </message>
    <message>
        <source>Bring its troops from a spreadsheet, or from BattleScribe.</source>
        <translation>Trae sus tropas de una hoja de cálculo, o de BattleScribe.</translation>
    </message>
    <message>
        <source>&amp;Show Me How</source>
        <translation>&amp;Enséñame</translation>
    </message>
    <message>
        <source>Just &amp;Look Around</source>
        <translation>Solo quiero &amp;mirar</translation>
    </message>
</context>
<context>
    <name>fyrd::WhatIfTool</name>
    <message>
        <source>Click for the full odds of the first, or Shift+click for the second.</source>
        <translation>Clic para todas las probabilidades de la primera; Mayús+clic para las de la segunda.</translation>
    </message>
    <message>
        <source>Click for the full odds.</source>
        <translation>Haz clic para ver todas las probabilidades.</translation>
    </message>
    <message>
        <source>Click any unit, then point at any enemy. Click bare ground to choose again. No order is given.</source>
        <translation>Haz clic en una unidad y señala a un enemigo. Haz clic en el suelo para elegir otra. No se da ninguna orden.</translation>
    </message>
</context>
<context>
    <name>fyrd::Workbench</name>
    <message>
        <source>Programs</source>
        <translation>Programas</translation>
    </message>
    <message>
        <source>Type a roll, such as 10d6 or 3D6+2, or a program in AnyDice&apos;s language.</source>
        <translation>Escribe una tirada, como 10d6 o 3D6+2, o un programa en el lenguaje de AnyDice.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Working it out</source>
        <translation>Calculando</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Your programs</source>
        <translation>Tus programas</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Line %1, column %2:</source>
        <translation>Línea %1, columna %2:</translation>
    </message>
    <message>
        <source>It was cancelled. It runs again when you change it.</source>
        <translation>Se canceló. Se ejecuta de nuevo cuando lo cambies.</translation>
    </message>
    <message>
        <source>The program could not be added.</source>
        <translation>No se pudo añadir el programa.</translation>
    </message>
    <message>
        <source>Add a Program</source>
        <translation>Añadir un programa</translation>
    </message>
    <message>
        <source>Dice program (*.dice *.txt)</source>
        <translation>Programa de dados (*.dice *.txt)</translation>
    </message>
    <message>
        <source>Rename the Program</source>
        <translation>Renombrar el programa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The program could not be renamed.</source>
        <translation>No se pudo renombrar el programa.</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>¿Eliminar «%1» para siempre?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>The program could not be deleted.</source>
        <translation>No se pudo eliminar el programa.</translation>
    </message>
    <message>
        <source>The dice program “%1” could not be saved.</source>
        <translation>No se ha podido guardar el programa de dados «%1».</translation>
    </message>
    <message>
        <source>&amp;Save a Copy…</source>
        <translation>&amp;Guardar una copia…</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>Dice program (*.dice)</source>
        <translation>Programa de dados (*.dice)</translation>
    </message>
    <message>
        <source>The copy was not saved.</source>
        <translation>No se guardó la copia.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Something else has changed “%1”, and it has been read again.</source>
        <translation>Otro programa ha cambiado «%1», y se ha vuelto a leer.</translation>
    </message>
    <message>
        <source>Something else has changed “%1” too, so yours is now “%2”.</source>
        <translation>Otro programa también ha cambiado «%1», así que el tuyo es ahora «%2».</translation>
    </message>
    <message>
        <source>Not saved yet: %1. Fyrd keeps your typing, and goes on trying.</source>
        <translation>Aún sin guardar: %1. Fyrd conserva lo que has escrito y sigue intentándolo.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
</context>
<context>
    <name>fyrd::WorkingView</name>
    <message>
        <source>Working</source>
        <translation>Cálculo</translation>
    </message>
</context>
<context>
    <name>fyrd::Workspace</name>
    <message>
        <source>The folder could not be made.</source>
        <translation>No se ha podido crear la carpeta.</translation>
    </message>
    <message>
        <source>&amp;Show the Folder</source>
        <translation>&amp;Mostrar la carpeta</translation>
    </message>
    <message>
        <source>Nothing was reloaded, because the open scenario needs something that the house rules no longer have.</source>
        <translation>No se ha recargado nada, porque el escenario abierto necesita algo que ya no está en las reglas de la casa.</translation>
    </message>
    <message>
        <source>Some house rules are not in use. The rest are.</source>
        <translation>Algunas reglas de la casa no están en uso. Las demás, sí.</translation>
    </message>
    <message>
        <source>Your house rules are in this folder. To use an example, take “.example” off its name. After a change, choose Rules &gt; Reload House Rules.</source>
        <translation>Tus reglas de la casa están en esta carpeta. Para usar un ejemplo, quita «.example» de su nombre. Tras un cambio, elige Reglas &gt; Recargar las reglas de la casa.</translation>
    </message>
</context>
</TS>
