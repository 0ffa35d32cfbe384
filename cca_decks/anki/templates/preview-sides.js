// The parts of Anki's template language that our templates use.
function renderSide(template, fields, ordinal, isBack) {
  const section = /\{\{#(\w+)\}\}([^]*?)\{\{\/\1\}\}/g;
  const sections = (text) => text.replace(section, (_, name, inner) => (fields[name] ? sections(inner) : ""));
  return sections(template).replace(/\{\{(cloze:)?(\w+)\}\}/g, (_, cloze, name) =>
    cloze ? renderClozes(fields[name], ordinal + 1, isBack) : fields[name]);
}

function renderClozes(field, active, isBack) {
  const stack = [{ html: "" }];
  for (const [piece, number] of field.matchAll(/\{\{c(\d+)::|\}\}|::|[^{}:]+|[^]/g)) {
    const top = stack.at(-1);
    if (number) stack.push({ number: Number(number), html: "" });
    else if (piece === "::" && top.number) top.hint = "";
    else if (piece === "}}" && top.number) {
      stack.pop();
      const kind = top.number === active ? "cloze" : "cloze-inactive";
      const shown = top.number === active && !isBack ? `[${top.hint || "..."}]` : top.html;
      stack.at(-1).html += `<span class="${kind}" data-ordinal="${top.number}">${shown}</span>`;
    } else top["hint" in top ? "hint" : "html"] += piece;
  }
  return stack[0].html;
}
