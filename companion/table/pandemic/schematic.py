"""Our own map: each city roughly where it lies, but moved until every one has room for a finger."""

from assets.pandemic.world import CITIES

WIDTH, HEIGHT = 1000, 700
PLACES = {
    "San Francisco": (58, 150), "Chicago": (128, 62), "Montreal": (220, 48), "New York": (290, 122),
    "Washington": (255, 222), "Atlanta": (160, 200), "London": (362, 48), "Essen": (458, 40),
    "St. Petersburg": (572, 40), "Paris": (420, 148), "Milan": (508, 132), "Madrid": (345, 238),
    "Los Angeles": (56, 280), "Mexico City": (108, 378), "Miami": (208, 322), "Bogota": (192, 452),
    "Lima": (85, 520), "Santiago": (85, 638), "Buenos Aires": (200, 634), "Sao Paulo": (282, 535),
    "Lagos": (385, 455), "Khartoum": (500, 485), "Kinshasa": (405, 565), "Johannesburg": (505, 640),
    "Algiers": (422, 288), "Istanbul": (528, 228), "Moscow": (628, 132), "Cairo": (495, 368),
    "Baghdad": (588, 316), "Tehran": (668, 222), "Riyadh": (590, 432), "Karachi": (670, 362),
    "Delhi": (745, 272), "Mumbai": (676, 470), "Chennai": (735, 560), "Kolkata": (792, 368),
    "Beijing": (778, 58), "Seoul": (876, 44), "Tokyo": (948, 112), "Shanghai": (828, 172),
    "Osaka": (952, 212), "Taipei": (952, 312), "Hong Kong": (858, 288), "Manila": (955, 428),
    "Bangkok": (830, 462), "Ho Chi Minh City": (898, 540), "Jakarta": (812, 640), "Sydney": (948, 645),
}  # fmt: skip


def links() -> list[tuple[int, int, int, int, bool]]:
    """Both ends of each line, and whether it runs off the map's edge, across the Pacific."""
    drawn = []
    for name, city in CITIES.items():
        x, y = PLACES[name]
        for other in city.links:
            if abs(city.longitude - CITIES[other].longitude) > 180:
                drawn.append((x, y, 0 if x < WIDTH / 2 else WIDTH, y + (PLACES[other][1] - y) // 10, True))
            elif name < other:
                drawn.append((x, y, *PLACES[other], False))
    return drawn
