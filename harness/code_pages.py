"""Short score sheets in Windows code pages, with names from the places that use each."""

from random import Random

from scoring.games.quarantine import QUARANTINE
from scoring.sheets.blank import blank_sheet

# Each group's code page, the language of its headers when they aren't English, and its names.
GROUPS = {
    "Hungarian": (
        "cp1250",
        "hu",
        "Győző Éva Ödön Szűcs Lőrinc Áron Gergő Zsófi Réka Dóra Bence Máté Ildikó Enikő Tünde Ágnes "
        "Ünige Anna",
    ),
    "Greek": (
        "cp1253",
        "el",
        "Χρήστος Άννα ΝΙΚΟΣ Ζωή Μαΐα Γιώργος Ελένη Μαρία Κώστας Δημήτρης ΣΟΦΙΑ Εύα Ηλίας Ιώ Άρης "
        "Νίκη Ana Ben",
    ),
    "Czech, Polish": (
        "cp1250",
        "en",
        "Jiří Zdeněk Tomáš Kateřina Lukáš Věra Ondřej Šárka Łukasz Michał Paweł Małgorzata Staś "
        "Żaneta Jan Ola",
    ),
    "Western": (
        "cp1252",
        "en",
        "Zoë José François João Søren Iñaki Simões Jürgen Chloé Björn Inês Hélène Åsa Niccolò "
        "Renée Tom Ana Ben",
    ),
}


def sheets(group, count):
    """Each as its text and its bytes. Two to four players, and at least one letter that isn't ASCII."""
    code_page, lang, names = GROUPS[group]
    rng, made = Random(group), []
    while len(made) < count:
        text = blank_sheet(QUARANTINE, "csv", rng.choice(["en", lang])).decode("utf-8-sig")
        for name in rng.sample(names.split(), rng.randint(2, 4)):
            text += ",".join([name, *(str(rng.randrange(10)) for _count in range(6)), "1"]) + "\r\n"
        text = text.replace(",", rng.choice(",;"))
        if not text.isascii():
            made.append((text, text.encode(code_page)))
    return made
