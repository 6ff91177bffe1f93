"""Guesses which new column may have replaced one that is gone. A guess is only ever offered to the user."""

from tab2xml.feed.match.trial import Trial


def likely_successors(trial: Trial) -> dict[int, int]:
    """For each delivered column that is gone, the likeliest of the page's columns that are not delivered."""
    assignment, known, found = trial.assignment, trial.memory.columns, trial.table.columns
    gone = [old for old in trial.delivered if old not in trial.links and known[old].position is not None]
    used = {
        link.column for old, link in trial.links.items() if old in trial.delivered or known[old].learned_at is not None
    }
    spare = [new for new, column in enumerate(found) if new not in used and column.position is not None]

    def likelihood(pair: tuple[int, int]) -> tuple[float, int]:
        old, new = pair
        distance = abs((known[old].position or 0) - (found[new].position or 0))
        return assignment.headers.wording(old, new) + (assignment.continuity(old, new) or 0), -distance

    pairs = [
        (a, b) for a, b in assignment.near_pairs(gone, spare) if assignment.old[a].numeric == assignment.new[b].numeric
    ]
    # A header that is ruled out is offered only if it is worded like the old one, as "Fee (EUR)" is like "Fee (USD)".
    pairs = [pair for pair in pairs if assignment.headers.wording(*pair) or not assignment.headers.objection(*pair)]
    successors, taken = {}, set()
    for old, new in sorted(pairs, key=likelihood, reverse=True):
        if old not in successors and new not in taken:
            successors[old] = new
            taken.add(new)
    return dict(sorted(successors.items()))
