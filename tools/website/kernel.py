"""The solver's kernel and the planner as WebAssembly, from the source that numba compiles.

numba turns each entry point into LLVM's code, llvmlite compiles that for the browser, and zig's
linker makes a shared library of it. solitaire/solver/kernel/browser.py loads that library.
"""

import os
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

from . import ROOT
from .output import digest

_SOURCES = ("solitaire/solver/kernel", "solitaire/players/planner")
_CACHE = ROOT / "build" / "kernel"
_TRIPLE = "wasm32-unknown-emscripten"
# Safari has had each of these since version 15.
_FEATURES = "+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"


def library() -> bytes:
    """It is compiled again only when its sources or the tools have changed."""
    paths = [path for folder in _SOURCES for path in sorted((ROOT / folder).rglob("*.py"))]
    tools = " ".join(map(version, ("numba", "llvmlite", "ziglang"))).encode()
    sources = b"".join(path.read_bytes() for path in (*paths, Path(__file__)))
    built = _CACHE / f"{digest(tools + sources)}.wasm"
    if not built.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_CACHE) as scratch:
            # In a process of its own, so that numba does not optimize for this machine first.
            subprocess.run(
                [sys.executable, "-m", "tools.website.kernel", scratch],
                cwd=ROOT,
                env=os.environ | {"NUMBA_OPT": "0", "NUMBA_CACHE_DIR": scratch},
                check=True,
            )
            Path(scratch, "kernel.wasm").replace(built)
    return built.read_bytes()


def _entry_points() -> list[Any]:
    """Each has been called once, so numba knows the types of its arguments."""
    from solitaire import POCKET, RUSSIAN, deal
    from solitaire.players.difficulty import warm_up_rating
    from solitaire.players.planner.casual import play_casually
    from solitaire.players.planner.general.running import search_any_openings, search_any_plans
    from solitaire.players.planner.running import search_openings, search_plans
    from solitaire.players.suggestions import warm_up_advice
    from solitaire.solver.kernel.relaxation import search_relaxed_game
    from solitaire.solver.kernel.search import advance
    from solitaire.solver.kernel.twins.search import advance_twins
    from solitaire.solver.solving import warm_up

    warm_up()
    warm_up_rating(RUSSIAN)
    for rules in (RUSSIAN, POCKET):
        warm_up_advice(deal(rules, 1))
    return [
        *(advance, search_relaxed_game, advance_twins),
        *(search_plans, search_openings, search_any_plans, search_any_openings, play_casually),
    ]


def _as_object(entry_point: Any) -> bytes:
    from llvmlite import binding as llvm

    ((signature, result),) = entry_point.overloads.items()
    name = entry_point.py_func.__name__
    module = llvm.parse_assembly(entry_point.inspect_llvm(signature))
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    module.triple, module.data_layout = "", ""
    module.link_in(
        llvm.parse_assembly(_caller(name, module.get_function(result.fndesc.mangled_name)))
    )
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    # What is internal and unused is dropped, such as numba's own way in from Python.
    for each in (*module.functions, *module.global_variables):
        if not each.is_declaration and each.name != name:
            each.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    return machine.emit_object(module)


def _caller(name: str, function: Any) -> str:
    """A function that takes all the arguments in one array. ctypes is slow with many of them."""
    kinds = [str(argument.type) for argument in function.arguments]
    loads = "\n".join(
        f"%at{n} = getelementptr i64, ptr %all, i32 {n}\n%a{n} = load {kind}, ptr %at{n}"
        for n, kind in enumerate(kinds)
    )
    arguments = ", ".join(f"{kind} %a{n}" for n, kind in enumerate(kinds))
    return f"""
        declare i32 @"{function.name}"({", ".join(kinds)})
        define i32 @{name}(ptr %all) {{
            {loads}
            %status = call i32 @"{function.name}"({arguments})
            ret i32 %status
        }}"""


def _compile_into(folder: Path) -> None:
    from llvmlite import binding as llvm

    entry_points = _entry_points()
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    link = [sys.executable, "-m", "ziglang", "wasm-ld", "--shared", "--experimental-pic"]
    for each in entry_points:
        path = folder / f"{each.py_func.__name__}.o"
        path.write_bytes(_as_object(each))
        link += [f"--export={path.stem}", str(path)]
    subprocess.run([*link, "--strip-all", "-o", folder / "kernel.wasm"], check=True)


if __name__ == "__main__":
    _compile_into(Path(sys.argv[1]))
