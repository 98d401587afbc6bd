"use strict";
(() => {
  const byId = (id) => document.getElementById(id);
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const wordsOf = (text) => fold(text).split(/\s+/).filter(Boolean);
  const rowsOf = (list) => [...list.children].map((item) => ({ item, text: fold(item.textContent) }));

  // Hides the rows that lack a word, and gives the others.
  function narrow(rows, words) {
    return rows.filter(({ item, text }) => {
      const hidden = !words.every((word) => text.includes(word));
      if (item.hidden !== hidden) item.hidden = hidden;
      return !hidden;
    });
  }

  function setUpSearch(box) {
    const list = byId("modules");
    const rows = rowsOf(list).map((row) => {
      const link = row.item.querySelector("a");
      return { ...row, link, address: fold(link.textContent), name: fold(link.querySelector("b").textContent) };
    });
    const total = byId("count").textContent;
    let shown = rows;

    const score = ({ name, address }, word) =>
      name === word ? 8 : name.startsWith(word) ? 4 : name.includes(word) ? 2 : address.includes(word) ? 1 : 0;

    function search() {
      const words = wordsOf(box.value);
      shown = narrow(rows, words)
        .map((row) => ({ row, rank: words.reduce((sum, word) => sum + score(row, word), 0) }))
        .sort((a, b) => b.rank - a.rank)
        .map(({ row }) => row);
      // Only the rows that are out of place move.
      let next = list.firstElementChild;
      for (const { item } of shown) {
        while (next.hidden) next = next.nextElementSibling;
        if (item === next) next = next.nextElementSibling;
        else list.insertBefore(item, next);
      }
      byId("count").textContent = words.length > 0 ? shown.length + " of " + total : total;
      byId("no-match").hidden = shown.length > 0;
    }

    function typed() {
      search();
      const url = new URL(location.href);
      if (box.value) url.searchParams.set("q", box.value);
      else url.searchParams.delete("q");
      history.replaceState(null, "", url);
    }

    box.addEventListener("input", typed);
    document.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
      const inBox = event.target === box;
      const at = shown.findIndex(({ link }) => link === event.target);
      if (event.key === "/" && !inBox) {
        box.focus();
        box.select();
      } else if (event.key === "Escape") {
        box.value = "";
        box.focus();
        typed();
      } else if (event.key === "Enter" && inBox && box.value) shown[0]?.link.click();
      else if (event.key === "ArrowDown" && (inBox || at >= 0)) shown[at + 1]?.link.focus();
      else if (event.key === "ArrowUp" && at >= 0) (shown[at - 1]?.link ?? box).focus();
      else return;
      event.preventDefault();
    });
    box.parentElement.hidden = false;
    box.value = new URLSearchParams(location.search).get("q") ?? "";
    if (box.value) search();
  }

  function setUpFilter(filter) {
    const [box, status] = filter.children;
    const rows = rowsOf(filter.nextElementSibling);
    box.addEventListener("input", () => {
      const { length } = narrow(rows, wordsOf(box.value));
      status.textContent = box.value ? length + " of " + rows.length : "";
    });
    filter.hidden = false;
  }

  function setUpCopy(button) {
    const snippet = byId("snippet");
    let timer;
    button.addEventListener("click", async () => {
      let copied = true;
      try {
        await navigator.clipboard.writeText(snippet.textContent);
      } catch {
        // Plain HTTP has no clipboard API.
        getSelection().selectAllChildren(snippet);
        copied = document.execCommand("copy");
      }
      button.textContent = copied ? "Copied" : "Selected";
      clearTimeout(timer);
      timer = setTimeout(() => (button.textContent = "Copy"), 2000);
    });
    button.hidden = false;
  }

  if (byId("search")) setUpSearch(byId("search"));
  if (byId("copy")) setUpCopy(byId("copy"));
  document.querySelectorAll(".filter").forEach(setUpFilter);
  if (byId("own-host") && /^https?:$/.test(location.protocol)) {
    byId("own-host").textContent = location.host;
    byId("host-note").hidden = true;
  }
})();
