"""Kill the tablet edition's browser while taps are being written."""

from random import Random

from harness.crashes import Outcome

LONGEST_ROUND_MS = 400
# Taps through the table's own outbox, as fast as they are answered, and reports each confirmation.
_TAP_ON = """async (game) => {
    const base = document.querySelector("script[src]").src;
    const { host } = await import(new URL("page.js", base));
    const { Link } = await import(new URL("../../table/static/table/link.js", base));
    const link = new Link(host, game, "en", { stateArrived() {}, answered() {}, redrawSoon() {} });
    link.follow();
    while (!link.state || link.busy) await new Promise((resolve) => setTimeout(resolve, 10));
    const { moves } = await link.call("record");
    (async () => {
        for (let n = moves.length; ; n++) {
            const move = { do: "enter", seat: n % 2, column: "cubes", value: n % 97 };
            const answer = await link.send({ type: "play", move }, {}, {});
            if (!Object.keys(answer).length) console.debug(`confirmed ${n + 1}`);
        }
    })();
}"""


def crash(tablet, rounds, seed=0):
    """Each move follows from its place in the game, so a lost or doubled one shows."""
    rng, confirmed, unanswered, wrong = Random(seed), [0], 0, 0
    tablet.visit().call("create", body={"form": "score-only", "answers": {}, "id": "killed"})

    def hear(message):
        if message.text.startswith("confirmed"):
            confirmed.append(int(message.text.split()[1]))

    for _round in range(rounds):
        tablet.page.on("console", hear)
        with tablet.page.expect_console_message(lambda message: message.text.startswith("confirmed")):
            tablet.page.evaluate(_TAP_ON, "killed")
        tablet.page.wait_for_timeout(rng.uniform(0, LONGEST_ROUND_MS))
        tablet.kill()
        tablet.start()
        values = [move["value"] for move in tablet.visit().call("record", "killed")["moves"]]
        unanswered += len(values) > confirmed[-1]
        wrong += len(values) < confirmed[-1] or values != [n % 97 for n in range(len(values))]
    return Outcome(len(confirmed) - 1, unanswered, wrong)
