"""First words in Spanish, French and German. The word is called, and the card has its picture or its figure."""

from collections.abc import Iterator

from engine.bingo.caller.settings import Calling
from engine.bingo.lessons.lesson import Lesson, paired

_LANGUAGES = {"es": "Spanish", "fr": "French", "de": "German"}
_TITLES = {
    "animals": ("Los animales", "Les animaux", "Die Tiere"),
    "food": ("La comida", "La nourriture", "Das Essen"),
    "home and school": ("En casa y en clase", "À la maison et à l'école", "Zu Hause und in der Schule"),
    "numbers": ("Los números", "Les nombres", "Die Zahlen"),
}
_TOPICS = {
    "animals": """
        🐕, el perro, le chien, der Hund
        🐈, el gato, le chat, die Katze
        🐎, el caballo, le cheval, das Pferd
        🐄, la vaca, la vache, die Kuh
        🐖, el cerdo, le cochon, das Schwein
        🐑, la oveja, le mouton, das Schaf
        🐐, la cabra, la chèvre, die Ziege
        🐇, el conejo, le lapin, das Kaninchen
        🐁, el ratón, la souris, die Maus
        🦆, el pato, le canard, die Ente
        🐔, la gallina, la poule, das Huhn
        🐟, el pez, le poisson, der Fisch
        🐸, la rana, la grenouille, der Frosch
        🐢, la tortuga, la tortue, die Schildkröte
        🐍, la serpiente, le serpent, die Schlange
        🦁, el león, le lion, der Löwe
        🐻, el oso, l'ours, der Bär
        🦊, el zorro, le renard, der Fuchs
        🐒, el mono, le singe, der Affe
        🐘, el elefante, l'éléphant, der Elefant
        🦒, la jirafa, la girafe, die Giraffe
        🦉, el búho, le hibou, die Eule
        🐝, la abeja, l'abeille, die Biene
        🦋, la mariposa, le papillon, der Schmetterling
        🕷️, la araña, l'araignée, die Spinne
        🐌, el caracol, l'escargot, die Schnecke""",
    "food": """
        🍎, la manzana, la pomme, der Apfel
        🧀, el queso, le fromage, der Käse
        🍞, el pan, le pain, das Brot
        🍌, el plátano, la banane, die Banane
        🍊, la naranja, l'orange, die Orange
        🍋, el limón, le citron, die Zitrone
        🍓, la fresa, la fraise, die Erdbeere
        🍇, las uvas, le raisin, die Trauben
        🍐, la pera, la poire, die Birne
        🍒, las cerezas, les cerises, die Kirschen
        🍉, la sandía, la pastèque, die Wassermelone
        🍍, la piña, l'ananas, die Ananas
        🍅, el tomate, la tomate, die Tomate
        🥕, la zanahoria, la carotte, die Karotte
        🥔, la patata, la pomme de terre, die Kartoffel
        🧅, la cebolla, l'oignon, die Zwiebel
        🥚, el huevo, l'œuf, das Ei
        🥛, la leche, le lait, die Milch
        🧈, la mantequilla, le beurre, die Butter
        🍚, el arroz, le riz, der Reis
        🍗, el pollo, le poulet, das Hähnchen
        🍦, el helado, la glace, das Eis
        🍰, el pastel, le gâteau, der Kuchen
        🍯, la miel, le miel, der Honig
        ☕, el café, le café, der Kaffee
        🧂, la sal, le sel, das Salz""",
    "home and school": """
        📖, el libro, le livre, das Buch
        ✏️, el lápiz, le crayon, der Bleistift
        🏠, la casa, la maison, das Haus
        🏫, la escuela, l'école, die Schule
        🚪, la puerta, la porte, die Tür
        🪟, la ventana, la fenêtre, das Fenster
        🪑, la silla, la chaise, der Stuhl
        🛏️, la cama, le lit, das Bett
        🛋️, el sofá, le canapé, das Sofa
        🛁, la bañera, la baignoire, die Badewanne
        🚿, la ducha, la douche, die Dusche
        🧼, el jabón, le savon, die Seife
        🪞, el espejo, le miroir, der Spiegel
        🔑, la llave, la clé, der Schlüssel
        ⏰, el despertador, le réveil, der Wecker
        📺, la televisión, la télévision, der Fernseher
        ☎️, el teléfono, le téléphone, das Telefon
        💻, el ordenador, l'ordinateur, der Computer
        🥄, la cuchara, la cuillère, der Löffel
        🔪, el cuchillo, le couteau, das Messer
        🧹, la escoba, le balai, der Besen
        ✂️, las tijeras, les ciseaux, die Schere
        📏, la regla, la règle, das Lineal
        🎒, la mochila, le sac à dos, der Rucksack
        👓, las gafas, les lunettes, die Brille
        ⚽, el balón, le ballon, der Ball""",
    "numbers": """
        1, uno, un, eins
        2, dos, deux, zwei
        3, tres, trois, drei
        4, cuatro, quatre, vier
        5, cinco, cinq, fünf
        6, seis, six, sechs
        7, siete, sept, sieben
        8, ocho, huit, acht
        9, nueve, neuf, neun
        10, diez, dix, zehn
        11, once, onze, elf
        12, doce, douze, zwölf
        13, trece, treize, dreizehn
        14, catorce, quatorze, vierzehn
        15, quince, quinze, fünfzehn
        16, dieciséis, seize, sechzehn
        17, diecisiete, dix-sept, siebzehn
        18, dieciocho, dix-huit, achtzehn
        19, diecinueve, dix-neuf, neunzehn
        20, veinte, vingt, zwanzig
        30, treinta, trente, dreißig
        40, cuarenta, quarante, vierzig
        50, cincuenta, cinquante, fünfzig
        60, sesenta, soixante, sechzig
        70, setenta, soixante-dix, siebzig
        80, ochenta, quatre-vingts, achtzig
        90, noventa, quatre-vingt-dix, neunzig
        100, cien, cent, hundert""",
}


def _lessons() -> Iterator[Lesson]:
    for column, (code, language) in enumerate(_LANGUAGES.items(), 1):
        for topic, table in _TOPICS.items():
            rows = [line.strip().split(", ") for line in table.strip().splitlines()]
            yield Lesson(
                f"{language} {topic}".lower().replace(" ", "-"),
                f"{language}: {topic}",
                f"Hear the word in {language}, and find what it means.",
                paired((row[0], row[column]) for row in rows),
                size=4,
                calling=Calling.SPOKEN,
                language=code,
                title_for_class=_TITLES[topic][column - 1],
            )


LESSONS = tuple(_lessons())
