"""Games for grown-ups. The first three need no caller: a player marks what they hear, see or find out."""

from engine.bingo.caller.settings import Calling
from engine.bingo.lessons.lesson import Lesson, answers

LESSONS = (
    Lesson(
        "meeting",
        "In a meeting",
        "Mark each phrase as somebody says it.",
        answers(
            """You’re on mute, Can you see my screen?, Next slide please, Circle back, Take it offline, Quick win,
            Deep dive, Going forward, Touch base, Action items, On the same page, Low-hanging fruit, Big picture,
            Hard stop, Bandwidth, Good question, Who just joined?, Let’s park that, Moving parts, In the loop,
            Sorry I’m late, Next steps, You go first, Ballpark figure, Best practice, End of the day, Heads up,
            Just to add to that, Out of scope, Any other business?, You froze, Lessons learned, Road map,
            Follow up, Can everyone hear me?, Five minutes back"""
        ),
    ),
    Lesson(
        "road-trip",
        "Road trip",
        "Mark each picture as you spot it from the car.",
        answers(
            """🚜 tractor, 🚦 traffic lights, 🐄 cow, 🚌 bus, 🚚 truck, 🏍️ motorbike, 🚲 bicycle, 🚓 police car,
            🚑 ambulance, 🚕 taxi, 🚂 train, ✈️ plane, ⛵ boat, ⛽ fuel pump, 🛑 stop sign, 🚧 roadworks, 🌉 bridge,
            ⛪ church, 🏭 factory, 🏗️ crane, 🏨 hotel, 🐑 sheep, 🐎 horse, 🐕 dog, 🐦 bird, 🌲 pine tree,
            🌷 flower, ☁️ cloud, 🚩 flag, 🅿️ parking"""
        ),
        size=4,
        show="both",
    ),
    Lesson(
        "getting-to-know-you",
        "Find someone who…",
        "Getting to know each other: mark a square when you meet its match.",
        answers(
            """Is left-handed, Has a dog, Has a cat, Plays an instrument, Speaks three languages, Bakes bread,
            Has run a race, Grows vegetables, Sings in the shower, Gets up early, Dislikes chocolate, Can juggle,
            Has slept in a tent, Can knit, Has been on TV, Walked here today, Is an eldest child, Reads every day,
            Has lived abroad, Loves spicy food, Has ridden a horse, Does crosswords, Has met someone famous,
            Was born in summer, Can whistle a tune, Collects something, Has won a prize, Swims in cold water,
            Never drinks coffee, Has acted on stage, Knows a card trick, Has planted a tree, Is afraid of heights,
            Keeps a diary, Has been on a ferry, Can change a tyre"""
        ),
    ),
    Lesson(
        "baby-shower",
        "Baby shower",
        "Call the words, or mark each gift as it is opened.",
        answers(
            """Bibs, Rattle, Teddy bear, Blanket, Booties, Bottles, Picture book, Bath toy, Hooded towel, Wipes,
            Sleepsuit, Night light, Teething ring, Socks, Mittens, Hat, Cardigan, Mobile, Play mat, Changing bag,
            Baby monitor, Thermometer, Hairbrush, Photo album, Music box, Sling, Building blocks, Sippy cup, Spoon,
            Lotion, Shampoo, Sheets, Gift card, High chair, Car seat, Something handmade"""
        ),
    ),
    Lesson(
        "winter-holidays",
        "Winter holidays",
        "Pictures of the season, for all ages at once.",
        answers(
            """⛄ snowman, 🎁 present, 🕯️ candle, ❄️ snowflake, 🛷 sled, ⛸️ ice skate, 🎿 skis, 🧣 scarf, 🧤 gloves,
            🧦 stockings, 🧥 coat, 🥾 boot, 🎄 Christmas tree, 🎅 Santa, 🦌 reindeer, 🔔 bell, ⭐ star, 🕎 menorah,
            🏮 lantern, 🎆 fireworks, 🎉 party popper, 🎀 ribbon, 💌 card, 🎶 songs, 🔥 fire, 🪵 logs,
            ☕ hot chocolate, 🍪 cookie, 🥧 pie, 🌰 chestnut, 🍊 orange, 🍲 stew, 🐧 penguin, 🧸 teddy bear,
            🧩 jigsaw, 🌙 long night"""
        ),
        calling=Calling.SPOKEN,
        show="both",
    ),
    Lesson(
        "remember-when",
        "Remember when?",
        "Things of the 1950s to the 1980s. Stop for the stories.",
        answers(
            """Jukebox: A coin made it play your song in the café,
            Typewriter: A bell rang at the end of each line,
            Hula hoop: You kept it spinning round your waist,
            Milkman: He left bottles on the doorstep at dawn,
            Telegram: An urgent message paid for by the word,
            Cassette: You wound it back in with a pencil,
            Walkman: It let you take your tapes for a stroll,
            Lava lamp: Blobs of warm wax rose and fell in it,
            Flares: Trousers that were widest at the ankle,
            Beehive: A tall hairdo named after an insect’s home,
            The Beatles: Four lads from Liverpool,
            Elvis: The King of rock and roll,
            ABBA: Four Swedes who won with Waterloo,
            The Twist: Chubby Checker’s dance,
            Moon landing: One small step in July 1969,
            Rubik’s Cube: A puzzle with six colours to turn,
            Pac-Man: He ate dots and ran from ghosts,
            Polaroid: Its photo appeared while you watched,
            Mangle: Two rollers that squeezed the washing,
            Phone box: You stood inside it to ring home,
            Drive-in: You watched the film from your car,
            Glitter ball: It turned and sparkled over the disco,
            Carbon paper: It made a copy as you wrote,
            Floppy disk: A thin square that held a computer’s files,
            Miniskirt: Mary Quant made this hemline famous,
            Slide rule: It did your sums before the calculator,
            Concorde: The airliner with the drooping nose,
            Fondue: Everyone dipped bread in one pot of cheese"""
        ),
        size=4,
        calling=Calling.SPOKEN,
    ),
)
