"""From drop to picture: the board against redrawing a matplotlib figure into an Output.

    python -m tests.benchmarks.board_speed

Both show the same moves of one game, in one notebook, taking turns. The clock runs in the browser,
from the drop to the first frame that holds the new picture. The board's cards then glide on.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import expect

import solitaire as sol
from tests.browser.lab import Lab, chromium, server

MOVES = 40

REDRAWN = """
import ipywidgets
import matplotlib.pyplot as plt

game = sol.lessons.game("A Russian win")
game.go_to(0)
output, button = ipywidgets.Output(), ipywidgets.Button(description="Redraw")

def redraw(_):
    game.redo()
    with output:
        output.clear_output(wait=True)
        figure, ax = plt.subplots(figsize=(7, 5.5), dpi=200)
        sol.draw(game.position, ax)
        plt.show()

button.on_click(redraw)
ipywidgets.VBox([button, output])
"""

STOPWATCH = """selector => {
    const old = document.querySelector(selector);
    const mark = element => element?.dataset.serial ?? element?.src;
    const before = mark(old);
    window.took = new Promise(done => addEventListener("pointerup", event => {
        const look = () => {
            const now = document.querySelector(selector);
            const ready = now && mark(now) !== before && (now.complete ?? true);
            // A timer set from a frame's callback fires once that frame is painted.
            if (ready) setTimeout(() => done(performance.now() - event.timeStamp));
            else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
    }, {once: true, capture: true}));
}"""


def main():
    game, ours, redrawn = sol.lessons.game("A Russian win"), [], []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with server(folder) as address, chromium() as browser:
            lab = Lab(browser, address, folder, viewport={"width": 1100, "height": 2400})
            lab.run(f'sol.play("russian", {game.number}, autoplay=False)', REDRAWN)
            board, button = lab.board(), lab.page.get_by_role("button", name="Redraw")
            expect(button).to_be_visible()
            for move in game.moves[:MOVES]:
                pile = move.card.suit if move.goes_home else move.to
                board.drag(move.card.code, pile, drop=False)
                lab.page.evaluate(STOPWATCH, ".sol-felt")
                lab.page.mouse.up()
                ours.append(lab.page.evaluate("took"))
                board.settle()
                lab.page.evaluate(STOPWATCH, ".widget-output img")
                button.click()
                redrawn.append(lab.page.evaluate("took"))
            expect(board.box.locator(".sol-chip")).to_have_count(MOVES + 1)
            lab.close()
    print(f"| A move on the board | {statistics.median(ours):.0f} ms |")
    print(f"| The same move, redrawn with pyplot | {statistics.median(redrawn):.0f} ms |")


if __name__ == "__main__":
    main()
