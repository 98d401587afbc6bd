// The part of the DOM that the page uses. TypeScript's own DOM types would become global to all Node code.
interface PageEvent {
  readonly key: string;
  readonly target: PageElement;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  preventDefault(): void;
}

interface Listening {
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
}

interface PageElement extends Listening {
  hidden: boolean;
  open: boolean;
  tabIndex: number;
  textContent: string;
  readonly checked: boolean;
  readonly value: string;
  readonly dataset: Readonly<Record<string, string | undefined>>;
  readonly classList: { toggle(name: string, on: boolean): void };
  readonly previousElementSibling: PageElement | null;
  closest(selector: string): PageElement | null;
  querySelector(selector: string): PageElement | null;
  querySelectorAll(selector: string): Iterable<PageElement>;
  getAttribute(name: string): string | null;
  focus(): void;
  reset(): void;
}

interface PageWindow extends Listening {
  readonly document: PageElement;
  readonly navigator: { readonly clipboard: { writeText(text: string): Promise<void> } };
  getSelection(): { selectAllChildren(element: PageElement): void } | null;
  setTimeout(action: () => void, milliseconds: number): number;
}

/** Runs in the browser. The page holds this function's own text, so it may refer to nothing outside itself. */
export function enhance(page: PageWindow): void {
  const { document } = page;
  const one = (selector: string): PageElement | null => document.querySelector(selector);
  const all = (selector: string, within = document): PageElement[] => [...within.querySelectorAll(selector)];
  const textOf = (elements: PageElement[]): string =>
    elements.map((each) => each.textContent.toLowerCase()).join("\n");
  const say = (selector: string, text: string): void => {
    for (const each of all(selector)) each.textContent = text;
  };
  const links = all("#map a");
  const edges = all(".edge");
  const linkTo = new Map(links.map((link) => [link.getAttribute("href"), link]));
  const units = all(".unit").map((element) => ({
    element,
    text: textOf(all("h3, [data-text]", element)),
    folds: all("details", element),
    items: all("[data-item]", element).map((item) => ({
      item,
      text: textOf([item]),
      noise: item.closest("[data-kind=noise]") !== null,
    })),
  }));

  const filter = (): void => {
    const words = (one("#search")?.value ?? "").toLowerCase().split(/\s+/).filter(Boolean);
    const statuses = all("[name=status]:checked").map((box) => box.value);
    const rank = Number(one("#severity")?.value);
    const newOnly = one("#new-only")?.checked;
    const showNoise = one("#noise")?.checked;
    for (const { element, text, items, folds } of units) {
      const missing = words.filter((word) => !text.includes(word));
      for (const { item, text: own, noise } of items) {
        item.hidden =
          (noise && !showNoise) ||
          Number(item.dataset.rank ?? 0) < rank ||
          (newOnly && item.dataset.baseline !== "new") ||
          !missing.every((word) => own.includes(word));
      }
      for (const fold of folds) {
        fold.hidden = !fold.querySelector("[data-item]:not([hidden])");
        if (!fold.hidden && (missing.length > 0 || fold.dataset.kind === "noise")) fold.open = true;
      }
      // An unread unit may hold anything, so severity and "new only" never hide it.
      const { status = "" } = element.dataset;
      const whole = missing.length === 0 && (status === "unread" || (rank === 0 && !newOnly));
      element.hidden = !statuses.includes(status) || !(whole || items.some(({ item }) => !item.hidden));
      linkTo.get(`#${element.getAttribute("id")}`)?.classList.toggle("filtered", element.hidden);
    }
    const shown = units.filter(({ element }) => !element.hidden).length;
    const findings = all(".unit:not([hidden]) .finding:not([hidden])").length;
    say("#shown", `Units: ${shown} of ${units.length}. Findings: ${findings} of ${all(".finding").length}.`);
    for (const each of all("#nothing")) each.hidden = shown > 0;
  };
  const clear = (): void => {
    one("#filters")?.reset();
    filter();
  };

  const copy = async (button: PageElement): Promise<void> => {
    const command = button.previousElementSibling;
    if (!command) return;
    try {
      await page.navigator.clipboard.writeText(command.textContent);
      button.textContent = "Copied";
    } catch {
      // Pages served over plain HTTP have no clipboard.
      page.getSelection()?.selectAllChildren(command);
      button.textContent = "Selected";
    }
    say("#announce", button.textContent);
    page.setTimeout(() => {
      button.textContent = "Copy";
      say("#announce", "");
    }, 2000);
  };

  document.addEventListener("input", filter);
  document.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("click", ({ target }) => {
    const anchor = target.closest("a")?.getAttribute("href");
    if (anchor && one(anchor)?.hidden) clear();
    if (target.closest("[data-copy]")) void copy(target);
    if (target.closest("#clear")) {
      clear();
      one("#search")?.focus();
    }
  });

  // The map is one tab stop, however many units it has.
  const stopAt = (stop: PageElement | undefined): void => {
    for (const link of links) link.tabIndex = link === stop ? 0 : -1;
  };
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const at = links.indexOf(target);
    const moves: Record<string, number> = {
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      Home: 0,
      End: links.length - 1,
    };
    const step = at < 0 ? undefined : links[moves[key] ?? -1];
    if (step) stopAt(step);
    const next = key === "/" && !target.closest("#search") ? one("#search") : step;
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
  for (const type of ["focusin", "mouseover"]) {
    document.addEventListener(type, ({ target }) => {
      const anchor = target.closest(".node")?.getAttribute("href");
      for (const edge of edges)
        edge.classList.toggle("lit", Boolean(anchor && edge.dataset.ends?.includes(anchor)));
    });
  }

  page.addEventListener("beforeprint", () => {
    for (const fold of all("details")) fold.open = true;
  });
  for (const each of all(".scripted")) each.hidden = false;
  stopAt(links[0]);
  filter();
}
