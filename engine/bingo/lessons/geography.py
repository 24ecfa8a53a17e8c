"""Capitals. A country whose capital is disputed, or shared between cities, is left out."""

from engine.bingo.lessons.lesson import Lesson, answers

LESSONS = (
    Lesson(
        "capitals-europe",
        "Capitals of Europe",
        "A country is called: find its capital.",
        answers(
            """Tirana: Albania, Vienna: Austria, Brussels: Belgium, Sofia: Bulgaria, Zagreb: Croatia, Prague: Czechia,
            Copenhagen: Denmark, Tallinn: Estonia, Helsinki: Finland, Paris: France, Berlin: Germany, Athens: Greece,
            Budapest: Hungary, Reykjavík: Iceland, Dublin: Ireland, Rome: Italy, Riga: Latvia, Vilnius: Lithuania,
            Valletta: Malta, Oslo: Norway, Warsaw: Poland, Lisbon: Portugal, Bucharest: Romania, Belgrade: Serbia,
            Bratislava: Slovakia, Ljubljana: Slovenia, Madrid: Spain, Stockholm: Sweden, Kyiv: Ukraine,
            London: United Kingdom"""
        ),
    ),
    Lesson(
        "capitals-world",
        "Capitals of the world",
        "A country is called: find its capital.",
        answers(
            """Canberra: Australia, Ottawa: Canada, Tokyo: Japan, Buenos Aires: Argentina, Dhaka: Bangladesh,
            Brasília: Brazil, Santiago: Chile, Beijing: China, Bogotá: Colombia, Havana: Cuba, Quito: Ecuador,
            Cairo: Egypt, Addis Ababa: Ethiopia, Accra: Ghana, New Delhi: India, Tehran: Iran, Baghdad: Iraq,
            Kingston: Jamaica, Nairobi: Kenya, Rabat: Morocco, Kathmandu: Nepal, Wellington: New Zealand,
            Abuja: Nigeria, Islamabad: Pakistan, Lima: Peru, Manila: Philippines, Riyadh: Saudi Arabia,
            Dakar: Senegal, Seoul: South Korea, Bangkok: Thailand, Ankara: Türkiye, Hanoi: Vietnam"""
        ),
    ),
    Lesson(
        "capitals-us",
        "US state capitals",
        "A state is called: find its capital.",
        answers(
            """Montgomery: Alabama, Juneau: Alaska, Phoenix: Arizona, Little Rock: Arkansas, Sacramento: California,
            Denver: Colorado, Hartford: Connecticut, Dover: Delaware, Tallahassee: Florida, Atlanta: Georgia,
            Honolulu: Hawaii, Boise: Idaho, Springfield: Illinois, Indianapolis: Indiana, Des Moines: Iowa,
            Topeka: Kansas, Frankfort: Kentucky, Baton Rouge: Louisiana, Augusta: Maine, Annapolis: Maryland,
            Boston: Massachusetts, Lansing: Michigan, Saint Paul: Minnesota, Jackson: Mississippi,
            Jefferson City: Missouri, Helena: Montana, Lincoln: Nebraska, Carson City: Nevada, Concord: New Hampshire,
            Trenton: New Jersey, Santa Fe: New Mexico, Albany: New York, Raleigh: North Carolina,
            Bismarck: North Dakota, Columbus: Ohio, Oklahoma City: Oklahoma, Salem: Oregon, Harrisburg: Pennsylvania,
            Providence: Rhode Island, Columbia: South Carolina, Pierre: South Dakota, Nashville: Tennessee,
            Austin: Texas, Salt Lake City: Utah, Montpelier: Vermont, Richmond: Virginia, Olympia: Washington,
            Charleston: West Virginia, Madison: Wisconsin, Cheyenne: Wyoming"""
        ),
    ),
)
