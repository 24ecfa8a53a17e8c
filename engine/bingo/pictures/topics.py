"""What a list may be about, and the words that show it. They were chosen by a language model.

A word belongs to the topic of each picture that it names, so only two kinds need to be listed: common words that have
no picture, and those that mean something else than their picture does.
"""

from typing import NamedTuple


class Topic(NamedTuple):
    """Its pictures, and its words in each language. `_` is a space, and `=` gives a word its picture in this topic."""

    kinds: str = ""
    """How Unicode's names for its subgroups of emoji begin."""
    pictures: str = ""
    """Those that Unicode files elsewhere, in `bare` spelling."""
    en: str = ""
    es: str = ""
    fr: str = ""
    de: str = ""


VERBS, SMALL_WORDS, ADJECTIVES, COLOURS, NUMBERS = "verbs", "small words", "adjectives", "colours", "numbers"
LOOK_ALIKES = "look-alikes"

TOPICS = {
    VERBS: Topic(
        pictures="🏃 🚶 🏊 💃 ✍ 😴 🛑 🍳",
        en="""am are ask ate bake bat be bear been began begin boil book boot bought bowl box break bring broke brought
        bug build buy call came can cap carry catch caught chop clean climb close come cook=🧑‍🍳 could crawl cry=😢 cut
        did die dig do does done dove drank draw dress drew drink drive drove duck eat fall feel fell felt find flew
        fly forget found fry gave get give go goes going gone got grew grow had hand has have hear heard help hide hit
        hold hop is jump keep kept kick knew know laugh learn leave let light like listen live look lose love=❤️ made
        make meet mix open paint=🎨 pay pick plant=🌱 play pour present pull push put ram ran rang read ride ring roast
        rock rode rose said sang sat saw say seal see seen sell send ship shop sing sit skip slept slide=🛝 smile=😀
        speak spoke stand stir stood store study swam take talk teach tell think thought threw throw tie toast told
        took train try understand use wake want was wash watch water wave wear went were will win wind wish work would
        wrote""",
        es="""abrir aprender beber bota busca buscar cantar cerrar comer como comprar dar decir dibujar es escuchar
        estar estudiar hablar hacer ir jugar lee leer leo llama llamar mirar poder poner querer reír río saber sal salir
        saltar ser soy tener tengo trabajar venir ver vivir volar voy""",
        fr="""aimer aller avoir boire bois chanter coche dessiner dire écouter est être faire finir garde jouer lire lis
        lit manger mettre montre ouvrir parler porte pouvoir prendre regarder rire sauter savoir souris suis travailler
        vais venir voir voler vouloir""",
        de="""baden bin blasen essen fahren fischen fliegen geben grillen haben hören ist kochen kommen kann lachen
        laden lernen lesen machen malen pflanzen regen reisen sagen schloss sehen sein singen sitzen spielen spinnen
        sprechen springen stehen stillen trinken wachen weinen wohnen""",
    ),
    SMALL_WORDS: Topic(
        en="""a about after again all always an and any around as at away because before both but by down every for
        from he her here him his how i if in into it its just many me much my never no not now of off on once only or
        our out over please she so some soon that the their them then there these they this those to too under up upon
        us very we well what when where which who why with yes you your""",
        es="""a al como con de del el ella en entre la las los me mi muy nada no para pero por que se si sin sobre su te
        tu un una y yo""",
        fr="""à au avec ce chez dans de des dès du elle en et il je la le les mais ne nous ou où par pas pour que qui
        sans sous sur tu une vers vous""",
        de="""aber als am an auch auf aus bei das der die du ein eine er es für ich im in mit nach nicht oder schon sie
        über und unter von wir zu""",
    ),
    ADJECTIVES: Topic(
        pictures="😀 😢 😠 😨 😮 🥱 🤒 🥵 🥶",
        en="""bad big bitter bright dark dry empty fast full funny good hard heavy high light little long loud low new
        old pretty quiet salty short slow small soft sour spicy strong sweet tall thin weak wet young""",
        es="alto bajo bonito bueno corto feo grande largo lento malo mono nuevo pequeño rápido viejo",
        fr="beau bon chouette court grand jeune lent long mauvais neuf nouveau petit rapide vague vieux",
        de="alt bar groß gut jung klein kurz lang langsam neu schlecht schnell schön taube",
    ),
    COLOURS: Topic(
        pictures="🔴 🟠 🟡 🟢 🔵 🟣 🟤 ⚫ ⚪ 🩷",
        en="""amber beige cherry chestnut chocolate coral cream crimson cyan gold gray grey indigo lemon lilac lime
        magenta maroon navy olive peach rose scarlet silver tan teal turquoise violet""",
        es="""amarilla=🟡 anaranjado=🟠 beige blanca=⚪ café=🟤 castaño celeste coral dorado gris lila negra=⚫ oro
        plata plateado púrpura=🟣 roja=🔴 rosado=🩷 turquesa violeta=🟣""",
        fr="argent argenté beige blanche=⚪ brun=🟤 citron corail doré gris mauve olive or saumon turquoise",
        de="beige bunt dunkelblau gold golden grau hellblau pink=🩷 silber türkis violett=🟣",
    ),
    NUMBERS: Topic(
        kinds="keycap",
        en="eleven twelve thirteen fourteen fifteen twenty thirty hundred",
        es="once doce trece catorce quince veinte treinta cien",
        fr="onze douze treize quatorze quinze vingt trente cent",
        de="elf zwölf dreizehn vierzehn fünfzehn zwanzig dreißig hundert",
    ),
    "animals": Topic(
        kinds="animal",
        en="calf cub emu foal kid kiwi moth ostrich robin sparrow wasp",
        es="pico sapo",
        fr="guêpe veau",
        de="Kalb Schnecke Wespe",
    ),
    "food": Topic(
        kinds="food drink",
        en="apricot cabbage chicken=🍗 fig grapefruit ham jam plum raspberry sausage sugar turkey yogurt",
        es="azúcar ciruela jamón mandarina=🍊 papa=🥔",
        fr="abricot framboise jambon prune sucre",
        de="Himbeere Pflaume Wurst Zucker",
    ),
    "tableware": Topic(kinds="dishware", en="fork glass glasses mug napkin pan pot saucer"),
    "plants": Topic(
        kinds="plant",
        en="branch bulb daffodil daisy lily petal root seed stem",
        es="margarita raíz semilla tallo",
        fr="graine marguerite racine tige",
        de="Samen Stängel Wurzel",
    ),
    "body": Topic(
        kinds="body-parts hand",
        en="""ankle arm back calf cheek chest chin elbow face finger hair head heart=🫀 knee nail neck palm shoulder
        skin stomach thumb toe wrist""",
        es="brazo cabeza cara codo corazón=🫀 cuello dedo espalda hombro muñeca pelo planta rodilla tobillo",
        fr="bras cheveux cou coude doigt dos épaule genou tête ventre",
        de="Arm Bauch Becken Finger Haare Hals Herz=🫀 Knie Kopf Pickel Pony Rücken Schulter",
    ),
    "family": Topic(
        pictures="👶 👵 👴 👩 👨 🧒 👦 👧",
        en="aunt brother cousin daughter sister son uncle",
        es="hermana hermano hija hijo madre mamá padre papá prima primo tía tío",
        fr="cousin fils frère mère oncle père sœur tante",
        de="Bruder Mutter Onkel Schwester Sohn Tante Tochter Vater",
    ),
    "jobs": Topic(
        kinds="person-role",
        en="baker builder coach dentist driver lawyer trainer vet waiter",
        es="abogado camarero dentista enfermera panadero profesor",
        fr="avocat boulanger dentiste facteur infirmière professeur",
        de="Bäcker Fischer Leiter Maler Schäfer Verkäufer",
    ),
    "clothes": Topic(
        kinds="clothing",
        en="belt hoodie jumper skirt sweater",
        es="camisa cinturón falda jersey mono pantalón",
        fr="basket=👟 casque ceinture chemise jupe pull",
        de="Fliege Gürtel Hemd Hose Jacke Pullover Rock",
    ),
    "home": Topic(
        kinds="household",
        en="bathroom bedroom cupboard desk floor fridge garage garden kitchen oven roof shelf sink table wall",
        es="armario baño cocina dormitorio jardín mesa planta salón",
        fr="armoire chambre cuisine glace=🪞 jardin pièce salon table",
        de="Bad Bank Birne=💡 Flur Garten Hahn Keller Küche Schlafzimmer Schloss=🔒 Schrank Tisch Wohnzimmer",
    ),
    "school": Topic(
        kinds="writing office book-paper",
        pictures="🎒 🏫",
        en="board chalk eraser glue marker pencil_case rubber sharpener",
        es="borrador estuche goma hoja=📄 pegamento pizarra sacapuntas",
        fr="cahier cartable colle craie feuille=📄 gomme tableau trousse",
        de="Blatt=📄 Heft Kleber Kreide Mäppchen Radiergummi Tafel",
    ),
    "tools": Topic(
        kinds="tool",
        en="bolt chisel drill file level nail nut pliers screw spade spanner=🔧",
        es="alicates clavo gato llave=🔧 sierra=🪚 taladro tornillo",
        fr="clé=🔧 clou perceuse pince vis",
        de="Bohrer Mutter Nagel Säge=🪚 Schraube Zange",
    ),
    "sports": Topic(
        kinds="sport person-sport",
        en="""bat boxing club coach cricket=🏏 diamond glove goal golf helmet hockey net pitch plate racket referee ring
        rugby=🏉 team tie trainer whistle wicket""",
        es="baloncesto=🏀 bate fútbol=⚽ natación=🏊 pelota raqueta vela=⛵",
        fr="balle batte football=⚽ natation=🏊 pêche=🎣 raquette voile=⛵",
        de="Handball Schläger",
    ),
    "computers": Topic(
        kinds="computer",
        en="""app apple browser bug cable chip cloud code cookie cpu cursor data desktop download file folder hardware
        icon internet key link memory menu modem monitor mouse=🖱️ network password python ram router scanner screen
        server shell software speaker tablet virus web webcam website wifi window worm""",
        es="altavoz archivo carpeta internet monitor nube pantalla ratón=🖱️ red tableta ventana",
        fr="cookie écran fenêtre fichier internet logiciel nuage puce souris=🖱️ tablette",
        de="Bildschirm Datei Fenster Internet Maus=🖱️ Monitor Passwort Tablet",
    ),
    "music": Topic(
        kinds="music",
        en="""bass blues cello chord clarinet cymbals harp horn jazz key keyboard=🎹 melody oboe organ pop rap recorder
        rhythm rock triangle trombone tuba xylophone""",
        es="arpa batería=🥁 clarinete do fa re sol teclado=🎹 triángulo",
        fr="batterie=🥁 clarinette clavier=🎹 harpe triangle",
        de="Becken Flügel=🎹 Harfe Klarinette Triangel",
    ),
    "shapes": Topic(
        pictures="⭕ 🟦 🔺",
        en="cone cube cylinder diamond=🔷 hexagon kite octagon oval pentagon rectangle rhombus sphere",
        es="cilindro cono cubo diamante=🔷 esfera óvalo pirámide rectángulo rombo",
        fr="cube cylindre losange ovale rectangle",
        de="Drachen Kegel Kugel Oval Raute Rechteck Würfel Zylinder",
    ),
    "landscape": Topic(
        kinds="place-geographic",
        en="bank cave cliff coast forest lake mouth ocean river sea valley",
        es="bosque lago mar pico río sierra valle",
        fr="forêt lac mer rivière vallée",
        de="Fluss Meer See Tal Wald",
    ),
    "weather": Topic(
        kinds="sky-weather",
        en="cloudy=☁️ drizzle frost hail shower sleet",
        es="cometa=☄️ granizo nublado=☁️",
        fr="grêle nuageux=☁️",
        de="Eis=🧊 Hagel wolkig=☁️",
    ),
    "places": Topic(
        en="""atlanta austin boston brazil canada chicago china denver egypt england france germany greece india italy
        japan london mexico paris phoenix spain turkey""",
        es="argentina bogotá caracas chile colombia cuba españa lima madrid méxico perú quito santiago",
    ),
    "maths": Topic(kinds="math", en="add equals fraction half product root square subtract sum times total"),
    "names": Topic(en="ava ben emma harry holly jack leo liam lucy mia noah olive oliver olivia rose sam sophie tom"),
    "grammar": Topic(en="adjective adverb future noun past present pronoun tense verb"),
    "zodiac": Topic(kinds="zodiac"),
    "illnesses": Topic(
        en="asthma cancer cough diabetes fever flu headache measles",
        es="asma cáncer diabetes fiebre gripe tos",
        fr="ampoule asthme cancer diabète fièvre grippe rhume toux",
        de="Asthma Fieber Grippe Husten Krebs Schnupfen",
    ),
    LOOK_ALIKES: Topic(  # These only look like a picture's name in the plural, or without its accents.
        en="news times",
        es="caña moña moño sabana",
        fr="cours pâte péché",
        de="Bar Eisen Lade Reise Sage",
    ),
}

_OF_PICTURE = {picture: name for name, topic in TOPICS.items() for picture in topic.pictures.split()}
_OF_KIND = {kind: name for name, topic in TOPICS.items() for kind in topic.kinds.split()}


def topic_of(picture: str, subgroup: str) -> str:
    """The topic of a picture in `bare` spelling, if it has one."""
    return _OF_PICTURE.get(picture) or next((name for kind, name in _OF_KIND.items() if subgroup.startswith(kind)), "")
