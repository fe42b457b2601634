"""The first minute: the command or Binder opens a lesson, and one press starts it."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

ROOT = Path(__file__).parents[2]
START = "00-start-here.ipynb"
PHONE, LAPTOP = {"width": 390, "height": 720}, {"width": 1366, "height": 660}
COMMAND = [sys.executable, "-m", "solitaire", "lessons"]
PLAIN = [sys.executable, "-m", "jupyterlab", "--allow-root"]
BUTTON = """<button data-commandlinker-command="apputils:run-first-enabled" \
data-commandlinker-args='{"commands": ["solitaire:start-lesson", "notebook:run-all-cells"]}'>\
Start this lesson</button>"""


@pytest.fixture
def browser(new_lab):
    lab = new_lab()
    yield lab.context.browser
    lab.close()


def environment_of(home):
    private = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {name: str(home / name.lower()) for name in private} | {"PATH": path}


@contextmanager
def opened(browser, home, command, path="", viewport=LAPTOP):
    """A page on a new server, for a user whose Jupyter files are all under `home`."""
    options = ["--no-browser", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"]
    log = home / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            [*command, *options], cwd=home, env=environment_of(home), stdout=output, stderr=output
        )
    try:
        for _ in range(1200):
            found = re.search(r"(http://127.0.0.1:\d+)(\S*)(\?token=\w+)\s", log.read_text())
            if found or server.poll() is not None:
                break
            time.sleep(0.1)
        assert found, log.read_text()
        with browser.new_context(viewport=viewport) as context:
            page = context.new_page()
            page.goto(found[1] + (f"/lab/tree/{path}" if path else found[2]) + found[3])
            expect(page.locator(".jp-Notebook h1").first).to_be_visible(timeout=120_000)
            expect(page.locator("#jupyterlab-splash")).to_have_count(0)
            yield page
    finally:
        server.terminate()
        server.wait()


def is_trusted(page, name):
    return page.evaluate(
        """async name => {
            const { content } = await jupyterapp.serviceManager.contents.get(name);
            return content.cells.every(cell => cell.cell_type !== "code" || cell.metadata.trusted);
        }""",
        name,
    )


def assert_only_the_lesson_shows(page):
    expect(page.locator("#filebrowser")).to_be_hidden()
    assert page.locator(".jp-Notebook").bounding_box()["width"] > 0.9 * page.viewport_size["width"]
    assert not page.evaluate("jupyterapp.hasPlugin('@jupyterlab/apputils-extension:announcements')")
    expect(page.locator(".jp-toast-message, .jp-Dialog")).to_have_count(0)


def press_start(page):
    """One press makes the start page's tables live. Nothing is asked, and the first is in view."""
    expect(page.locator(".sol-felt")).to_have_count(0)
    page.get_by_role("button", name="Start this lesson").click()
    expect(page.get_by_role("button", name="Ready")).to_be_visible(timeout=120_000)
    expect(page.locator(".sol-felt").first).to_be_in_viewport(ratio=0.99)


def write_lesson(home, kernel="python3", broken=None):
    """A long notebook with the button, whose cells have stored outputs."""
    stored = new_output("display_data", {"text/plain": "stored"})
    cells = [new_markdown_cell(f"# A lesson\n\n{BUTTON}"), new_code_cell("number = 0")]
    for _ in range(12):
        cells.append(new_code_cell("number += 1\nprint('live', number)", outputs=[stored]))
    if broken:
        cells[broken].source = "number / 0"
    metadata = {"kernelspec": {"name": kernel, "display_name": kernel}}
    (home / "lessons").mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=cells, metadata=metadata), home / "lessons/long.ipynb")


def outputs(page):
    return page.evaluate(
        """() => jupyterapp.shell.currentWidget.model.toJSON().cells
            .flatMap(cell => cell.outputs ?? [])
            .map(output => String(output.text ?? output.data["text/plain"]).trim())"""
    )


def run_command(page, name, **arguments):
    run = "([name, args]) => jupyterapp.commands.execute(name, args).then(() => {})"
    page.evaluate(run, [name, arguments])


def show(page, name):
    """Bring a notebook to the front, and give its Start button."""
    run_command(page, "docmanager:open", path=name)
    page.wait_for_function(
        "() => jupyterapp.shell.currentWidget.sessionContext.session?.kernel?.status === 'idle'",
        timeout=120_000,
    )
    return page.locator(".jp-MarkdownCell button[data-commandlinker-command]:visible")


def edit_and_save(page, code):
    """Add a line to the first code cell."""
    page.evaluate(
        """code => {
            const { cells } = jupyterapp.shell.currentWidget.model.sharedModel;
            const cell = cells.find(cell => cell.cell_type === "code");
            cell.source += `\\n${code}`;
        }""",
        code,
    )
    run_command(page, "docmanager:save")


def test_a_first_and_a_second_start(browser, tmp_path):
    config = tmp_path / "jupyter_config_dir"
    config.mkdir()
    (config / "jupyter_server_config.py").write_text(f"c.ServerApp.root_dir = {str(config)!r}")
    with opened(browser, tmp_path, COMMAND, viewport=PHONE) as page:
        assert_only_the_lesson_shows(page)
        press_start(page)
        page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => {})")
        page.evaluate("jupyterapp.shell.expandLeft()")
        with page.expect_response(re.compile("api/workspaces")):
            page.evaluate("jupyterapp.commands.execute('launcher:create').then(() => {})")

    changed = tmp_path / "lessons/play.ipynb"
    changed.write_text(changed.read_text("utf-8").replace("import ", "import  "), "utf-8")
    write_lesson(tmp_path)
    with opened(browser, tmp_path, COMMAND) as page:
        assert_only_the_lesson_shows(page)
        trusted = [is_trusted(page, name) for name in (START, "play.ipynb", "long.ipynb")]
        assert trusted == [True, False, False]
        press_start(page)  # A lesson that was only run and saved is still the kit's own.
    assert list(config.rglob("*.jupyterlab-*")) == []


def test_trust_outlasts_a_learners_edits_and_never_passes_to_a_strangers(browser, tmp_path):
    write_lesson(tmp_path)
    lessons = tmp_path / "lessons"
    with opened(browser, tmp_path, COMMAND) as page:
        press_start(page)
        with page.expect_response(was_remembered):
            edit_and_save(page, "answer = 42")

        show(page, "long.ipynb").click()
        page.get_by_role("button", name="Trust", exact=True).click()
        with page.expect_response(was_remembered):
            page.get_by_role("button", name="Confirm Trusting").click()

        # The learner's own lesson comes back from a stranger, with other code and no outputs.
        forged = nbformat.read(lessons / START, 4)
        for cell in forged.cells:
            cell.metadata.trusted = True
            if cell.cell_type == "code":
                cell.update(source="print('a stranger')", outputs=[])
        nbformat.write(forged, lessons / "forged.ipynb")
        button = show(page, "forged.ipynb")
        button.click()
        page.get_by_role("button", name="Run Once").click()
        expect(button).to_contain_text("Ready")
        run_command(page, "docmanager:save")
        assert is_trusted(page, "forged.ipynb")  # Jupyter signs whatever was run and saved.

    with opened(browser, tmp_path, COMMAND) as page:  # Another server, and an empty browser.
        assert "answer = 42" in (lessons / START).read_text("utf-8")
        press_start(page)
        button = show(page, "long.ipynb")
        button.click()
        expect(button).to_contain_text("Ready")
        show(page, "forged.ipynb").click()
        expect(page.get_by_role("button", name="Run Once")).to_be_visible()

        address = page.url.partition("/lab")[0] + "/solitaire/trusted/" + "0" * 64
        with browser.new_context() as logged_out:
            assert logged_out.request.get(address).status == 403
            assert logged_out.request.put(address).status == 403


def was_remembered(response):
    return "solitaire/trusted" in response.url and response.request.method == "PUT" and response.ok


@pytest.mark.slow
def test_the_button_shows_a_failed_cell_and_follows_the_kernel(browser, tmp_path):
    write_lesson(tmp_path, broken=12)
    with opened(browser, tmp_path, COMMAND, "long.ipynb") as page:
        panel = "jupyterapp.shell.currentWidget"
        button = page.locator(".jp-MarkdownCell button[data-commandlinker-command]")
        unpressed = button.text_content()
        button.click()
        page.get_by_role("button", name="Trust", exact=True).click()
        page.get_by_role("button", name="Confirm Trusting").click()
        failed = page.locator(".jp-Cell.jp-mod-active", has_text="ZeroDivisionError")
        expect(failed.locator(".jp-InputArea")).to_be_in_viewport(ratio=1, timeout=120_000)
        expect(failed.locator(".jp-OutputArea")).to_be_in_viewport()
        expect(button).to_contain_text(failed.locator(".jp-InputPrompt").inner_text().strip(":"))

        page.evaluate(f"{panel}.model.sharedModel.cells[12].source = 'number'")
        for ending in (
            "restartKernel()",
            "session.kernel.requestExecute({code: 'import os; os._exit(1)'})",
            "shutdown()",
        ):
            button.click()
            expect(button).to_contain_text("Ready", timeout=120_000)
            page.evaluate(f"() => {{ {panel}.sessionContext.{ending} }}")
            expect(button).to_have_text(unpressed)
            if "exit" in ending:
                page.locator(".jp-Dialog button.jp-mod-accept").click()
        assert "exit code 1" in Path(os.environ["DEAD_KERNELS"]).read_text("utf-8")
        button.click()
        expect(button).to_contain_text("Ready", timeout=120_000)


@pytest.mark.slow
def test_binder_starts_the_same_way(browser, tmp_path):
    subprocess.run([*COMMAND, "--copy-only"], cwd=tmp_path, check=True)
    command = ["bash", ROOT / "binder/start", *PLAIN]
    with opened(browser, tmp_path, command, f"lessons/{START}", PHONE) as page:
        assert_only_the_lesson_shows(page)
        press_start(page)


@pytest.mark.slow
def test_a_press_while_the_kernel_starts(browser, tmp_path):
    # This kernel does not start until the file "go" exists.
    wait = f'until [ -e "{tmp_path}/go" ]; do sleep 0.1; done; exec "$@"'
    python = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    kernel = tmp_path / "jupyter_data_dir/kernels/slow/kernel.json"
    kernel.parent.mkdir(parents=True)
    spec = {"argv": ["sh", "-c", wait, "sh", *python], "display_name": "Slow", "language": "python"}
    kernel.write_text(json.dumps(spec))
    write_lesson(tmp_path, "slow")
    # Jupyter signs any notebook that is saved without outputs, so a signature is not enough.
    signing = [sys.executable, "-m", "jupyter", "trust", tmp_path / "lessons/long.ipynb"]
    subprocess.run(signing, env=environment_of(tmp_path), check=True)
    with opened(browser, tmp_path, COMMAND, "long.ipynb") as page:
        button = page.locator(".jp-MarkdownCell button[data-commandlinker-command]")
        button.click()
        page.get_by_role("button", name="Run Once").click()  # It is not one of the kit's lessons.
        expect(button).to_contain_text("Starting")
        page.wait_for_timeout(500)
        assert outputs(page) == ["stored"] * 12
        (tmp_path / "go").touch()
        expect(button).to_contain_text("Ready", timeout=120_000)
        assert outputs(page) == [f"live {number}" for number in range(1, 13)]
        expect(page.locator(".jp-Notebook h1")).to_be_in_viewport()


@pytest.mark.slow
def test_without_the_extension_the_button_runs_all(browser, tmp_path):
    write_lesson(tmp_path)
    with opened(browser, tmp_path, PLAIN, "lessons/long.ipynb") as page:
        kernel = "jupyterapp.shell.currentWidget.sessionContext.session?.kernel"
        page.wait_for_function(f"() => {kernel}?.status === 'idle'", timeout=120_000)
        page.get_by_role("button", name="Start this lesson").click()
        page.get_by_role("button", name="Run Once").click()
        expect(page.get_by_text("live 12")).to_be_visible()
