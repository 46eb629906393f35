// Paints the puzzle that is about to open, from a link or from the saved game,
// while the wasm loads. The page already holds the first screen's puzzle.
// Anything unexpected leaves that in place: the app reports it once it is live.
try {
  const stored = (key) => {
    try {
      return sessionStorage.getItem(key) ?? localStorage.getItem(key);
    } catch {
      return null;
    }
  };
  const root = document.documentElement;
  root.dataset.theme = JSON.parse(stored("pencilmark.settings"))?.theme ?? "";
  root.toggleAttribute("data-elsewhere", /^#\/./.test(location.hash));

  const line = location.hash.startsWith("#p=")
    ? new URLSearchParams(location.hash.slice(1)).get("p").trim()
    : JSON.parse(stored("pencilmark.game." + stored("pencilmark.current")))?.puzzle;
  const [, width, height, cells] = /^(?:(\d+)x(\d+):)?([.\w]{4,625})$/.exec(line ?? "");
  const columns = +width || Math.sqrt(cells.length), rows = +height || columns;
  if ((width || [4, 6, 8, 9, 12, 16, 25].includes(columns)) && columns * rows === cells.length) {
    let boxRows = width ? 0 : Math.floor(Math.sqrt(columns));
    while (columns % boxRows) boxRows--;
    const symbol = (c) => (".0".includes(c) ? "" : width ? parseInt(c, 36) : c.toUpperCase());
    const element = (className, role, ...children) => {
      const e = Object.assign(document.createElement("div"), { className, role });
      e.append(...children);
      return e;
    };

    const shape = `--columns:${columns};--rows:${rows}`, padRows = width ? 2 : Math.max(2, Math.ceil((columns + 1) / 7));
    document.querySelector(".play").setAttribute("style", `${shape};--pad-rows:${padRows}`);
    document.querySelector(".board").setAttribute("style", shape);
    document.querySelector(".board").classList.toggle("large", columns > 12);
    document.querySelector(".brand p").textContent = "\u00a0";
    if (columns !== 9 || width) document.querySelectorAll(".pad, .switches, .idle").forEach((e) => e.replaceChildren());

    const grid = document.querySelector(".grid");
    grid.className = width ? "grid hitori" : "grid sudoku";
    Object.assign(grid.dataset, { boxRows, boxColumns: boxRows && columns / boxRows });
    grid.replaceChildren(...Array.from({ length: rows }, (_, r) =>
      element("line", "row", ...[...cells.slice(r * columns, (r + 1) * columns)].map((c) => element("cell given", "gridcell", symbol(c))))));
  }
} catch {}
