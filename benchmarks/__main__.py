"""Every figure with its baseline, in one run: `python -m benchmarks [NAME...]`."""

from importlib import import_module

import click

NAMES = (
    *("printing", "moves", "scoring_speed", "code_pages", "startup", "repaint", "history_page"),
    *(
        "taps",
        "bag_taps",
        "set_up_taps",
        "counting",
        "evening",
        "limits",
        "tables",
        "crashes",
        "backups",
        "playouts",
    ),
    *(
        "listing",
        "matches",
        "characters",
        "thinking",
        "imports",
        "round_trip",
        "tablet_edition",
        "photos",
        "rules_search",
    ),
)


def shown(value: float, unit: str) -> str:
    return f"{value:,.{0 if value >= 20 or value == int(value) else 1}f} {unit}"


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    """Print a Markdown table. Run it on an otherwise idle machine."""
    click.echo("| What | Measured | Against | Ratio | Aim |\n|---|---|---|---|---|")
    for name in names or NAMES:
        for figure in import_module(f"benchmarks.{name}").figures():
            ratio = figure.value / figure.baseline
            aim = "" if figure.target is None else f"{figure.target:g}{', missed' * (ratio > figure.target)}"
            against = f"{figure.baseline_name}: {shown(figure.baseline, figure.unit)}"
            click.echo(
                f"| {figure.name} | {shown(figure.value, figure.unit)} | {against} | {ratio:.2f} | {aim} |"
            )


if __name__ == "__main__":
    main()
