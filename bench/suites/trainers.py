"""A sampled turn against a game's trainer, beside one against `random`."""

from harness import ROOT, Context, Section, Table, duration, execute

EXAMPLES = ROOT / "examples" / "pokemon"
GAMES = {"platinum": "Platinum's trainer", "black": "the stand-in, in Black"}


def run(context: Context) -> Section:
    example = context.example("counterpick-pokemon", "trainer_speed")

    def row(game: str) -> list[str]:
        runs = execute([example, game, EXAMPLES / "box.txt", EXAMPLES / "cynthia.txt"]).json()
        trainer, random = (runs[it]["seconds"] / runs[it]["turns"] for it in ("game", "random"))
        return [GAMES[game], duration(trainer), duration(random), f"{trainer / random:.2f}×"]

    return Section(
        "The games' trainers",
        [
            """The first six of the example box against Cynthia, in 4,000 battles on one thread. The
            trainer has a boss's usual flags and four Full Restores. Our side picks its moves at
            random, so that the trainer is the only costly choice. A turn's time includes both
            sides' choices and the replacements.""",
            Table(
                ["rival", "a turn", "a turn against `random`", "ratio"], [row(it) for it in GAMES]
            ),
        ],
    )
