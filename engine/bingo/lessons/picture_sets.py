"""Lessons for children who can't read yet."""

from engine.bingo.caller.settings import Calling
from engine.bingo.lessons.lesson import Lesson, answers


def _pictures(key: str, title: str, size: int, entries: str) -> Lesson:
    return Lesson(
        key, title, "Hear the word, and find its picture.", answers(entries), size, Calling.BY_EAR, show="picture"
    )


LESSONS = (
    _pictures(
        "wild-animals",
        "Wild animals",
        4,
        """🦁 lion, 🐸 frog, 🦊 fox, 🐘 elephant, 🦒 giraffe, 🦓 zebra, 🐒 monkey, 🐅 tiger, 🐼 panda, 🐨 koala,
        🦘 kangaroo, 🐊 crocodile, 🐍 snake, 🦉 owl, 🦇 bat, 🦔 hedgehog, 🦌 deer, 🐪 camel, 🦛 hippo, 🦏 rhino,
        🦜 parrot, 🦩 flamingo, 🐧 penguin, 🐿️ squirrel""",
    ),
    _pictures(
        "farm",
        "On the farm",
        3,
        """🐄 cow, 🐖 pig, 🚜 tractor, 🐑 sheep, 🐎 horse, 🐐 goat, 🐔 hen, 🦆 duck, 🐕 dog, 🐈 cat, 🐇 rabbit,
        🐁 mouse, 🐝 bee, 🥚 egg, 🌽 corn, 🌻 sunflower""",
    ),
    _pictures(
        "sea",
        "Under the sea",
        3,
        """🐙 octopus, 🐳 whale, 🦀 crab, 🐬 dolphin, 🦈 shark, 🐢 turtle, 🦭 seal, 🦞 lobster, 🪼 jellyfish, 🐚 shell,
        🪸 coral, ⚓ anchor, 🦑 squid, 🧜 mermaid""",
    ),
    _pictures(
        "fruit-and-vegetables",
        "Fruit and vegetables",
        4,
        """🍎 apple, 🍌 banana, 🥕 carrot, 🍊 orange, 🍋 lemon, 🍇 grapes, 🍓 strawberry, 🍒 cherries, 🍑 peach,
        🍐 pear, 🍍 pineapple, 🍉 watermelon, 🥝 kiwi, 🥥 coconut, 🫐 blueberries, 🥑 avocado, 🍅 tomato,
        🥔 potato, 🌽 corn, 🥦 broccoli, 🥒 cucumber, 🧅 onion, 🫛 peas, 🫑 pepper""",
    ),
    _pictures(
        "things-that-go",
        "Things that go",
        3,
        """🚗 car, 🚂 train, 🚀 rocket, 🚌 bus, 🚲 bicycle, ✈️ plane, 🚁 helicopter, ⛵ boat, 🚒 fire engine,
        🚑 ambulance, 🚜 tractor, 🏍️ motorbike, 🛴 scooter, 🛹 skateboard, 🛷 sled, 🛸 flying saucer""",
    ),
    _pictures(
        "clothes",
        "Getting dressed",
        3,
        """👕 T-shirt, 🧦 socks, 👒 hat, 👖 jeans, 👗 dress, 🧥 coat, 🧣 scarf, 🧤 gloves, 👟 shoe, 🩳 shorts,
        👓 glasses, 👔 tie, 🎒 backpack, ⌚ watch, ☂️ umbrella, 💍 ring""",
    ),
)
