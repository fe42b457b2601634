// A cell's editor: CodeMirror, with only what a short piece of Python needs.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const LABEL = "Python code. Shift and Enter runs it. Escape and then Tab leaves it.";

// The rest of a wrapped line starts past its indent, or it would read as a line of its own.
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, at) => doc.line(at + 1));
  const marks = lines.map(({ text, from }) => {
    const hang = Math.min(16, text.search(/\S|$/) + 2);
    const style = `padding-left: calc(${hang}ch + 6px); text-indent: -${hang}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(marks);
});

export function newEditor(doc, { onRun, onChange }) {
  const run = () => {
    onRun();
    return true;
  };
  return new EditorView({
    doc,
    extensions: [
      keymap.of([
        ...["Shift-Enter", "Mod-Enter"].map((key) => ({ key, run })),
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      history(),
      lineNumbers(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      hangingIndent,
      EditorView.contentAttributes.of({ "aria-label": LABEL }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
    ],
  });
}
