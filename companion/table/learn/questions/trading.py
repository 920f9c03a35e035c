"""Questions about contracts and buying."""

from assets.words import _
from companion.table.learn.questions.question import HouseRule, Question

QUESTIONS = {
    "contract": Question(
        _("How does a contract work?"),
        _(
            "For an action, take a stack of special rooms that has no price, and put two or more of your "
            "own cubes on it as the price. In a later turn you collect one tile for nothing more, unless "
            "rivals have bought them all at that price."
        ),
        "contract; make a contract; how do I get a special room; how many contracts can I have; room has "
        "no price; start a contract; why make a contract; cancel a contract; contract for a priced room; "
        "two contracts at once; contract or buy",
        "priced",
    ),
    "price": Question(
        _("What does a special room cost?"),
        _(
            "Whoever makes the contract sets the price: two or more patient cubes of any colours, never "
            "grey. There is no upper limit, and the price never changes afterwards."
        ),
        "price; minimum price; maximum price; put a price on a room; who sets the price; change the price; "
        "how many cubes on a contract; contract with one cube; how much does a room cost; how do I choose "
        "a price; price with grey cubes; price of different colours; offer one cube; outbid a contract; "
        "raise the price; must the price be one colour; how many cubes for a special room",
        "priced",
    ),
    "collect": Question(
        _("When do I collect the room from my contract?"),
        _(
            "In any later turn of yours, not only the next,† for no action and no more cubes. If a tile is "
            "left, it returns to the market with the price on it."
        ),
        "collect; when do I get my room; does collecting cost an action; forgot to collect my contract; "
        "get the contract room at once; buy my own contract; pay again for my contract; nobody buys my "
        "contract; cubes on my contract; is collecting free; when does my room arrive; contract expires; "
        "must I collect; finish my contract; what happens to the second tile; next turn after a contract",
        "priced",
    ),
    "buy": Question(
        _("How do I buy a special room?"),
        _(
            "For an action, pay the price on its stack, in exactly that number and those colours, and take "
            "a tile. The stack must have a price already, and may be in the market or held by a rival, "
            "but not by you."
        ),
        "buy; buy a room; pay with different colours; must I pay the same colours; buy from another "
        "player's contract; buy without a contract; get a new room; how many rooms can I buy in a turn; "
        "what can I buy; buy a room that nobody priced; exact price; pay with any colours; cost of buying; "
        "take a room that a rival holds; buy the second tile",
        "priced",
    ),
    "bought-from": Question(
        _("What if somebody buys from my contract?"),
        _(
            "You take a marker, if the supply has one, and they pay the box. If they took the last tile, "
            "you get the cubes of your price back, but no room."
        ),
        "somebody bought my room; rival steals my contract; do I get my cubes back; refund; rival buys the "
        "last tile; somebody bought the room that I have a contract on; when somebody else buys my "
        "contract; they took the room of my contract; bought before me; do I lose my contract; do I get "
        "paid when somebody buys; what does the contract holder get; lost my room",
        "marker",
    ),
    "box": Question(
        _("Where do the cubes that I pay go?"),
        _(
            "To the box, and never back into the bag. Only Security, which has a buyer pay the contract's "
            "holder, and the Gift Shop bring them back to a player."
        ),
        "box; spent cubes; do cubes go back in the bag; who do I pay; who gets the money; what happens to "
        "cubes that I spend; reuse cubes; refill the bag; discarded cubes",
    ),
    "extra": Question(
        _("How do I get another treatment room?"),
        _(
            "Buy it for an action and any two of your cubes, with no contract, and lay it at once. You "
            "can't buy two of one colour in a turn, and it is worth no point by itself."
        ),
        "extra treatment room; price of a treatment room; buy a treatment room; get more beds; buy a "
        "second red room; are treatment rooms worth points; extra room; how much is a treatment room; need "
        "a contract for a treatment room; another red room; two treatment rooms of one colour; how many "
        "treatment rooms can I have; coloured rooms in the market",
        "blue-extra",
    ),
    "duplicate": Question(
        _("Can I own two of the same special room?"),
        _("No, nobody may own two of one kind, even set aside.† Treatment rooms have no such limit."),
        "duplicate; buy the same room twice; two of the same room; buy both tiles; two special rooms of a "
        "kind; have two special rooms; buy a room that I already have; do abilities stack",
        "lab",
        house_rule=HouseRule(
            "duplicates",
            _("Yes, but you can't get both in one turn. Both score, and their abilities don't add up."),
        ),
    ),
    "trade": Question(
        _("Can we trade or give away cubes?"),
        _(
            "No action lets players trade cubes or rooms, or sell a room. Players deal with each other "
            "only through contracts."
        ),
        "trade; trade cubes with other players; sell a room; swap cubes; give my cubes to a friend; make a "
        "deal; steal cubes; change a cube's colour",
    ),
}
