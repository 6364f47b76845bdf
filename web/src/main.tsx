/** The page: its header, the screen on show, and the work that outlives a reload. */
import { render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Alert, Progress } from "./controls";
import { useTask } from "./core";
import { browserLanguage, t } from "./language";
import { maze } from "./maze/screen";
import { Refusal } from "./refusal";
import { rastros } from "./rastros/screen";
import { wordsearch } from "./wordsearch/screen";
import { decode, encode, type Form, load, type Screen, store, type Update, type Work } from "./work";

/** What is kept of the page itself. An empty language or theme follows the browser. */
const PAGE: Form<{ screen: string; language: string; theme: string }> = {
  name: "page",
  defaults: { screen: "rastros", language: "", theme: "" },
  choices: { language: ["en", "pt"], theme: ["light", "dark"] },
  unshared: [],
};

/** Work that is stored whenever it changes. */
function useStored<W extends Work>(form: Form<W>): [W, Update<W>] {
  const [work, setWork] = useState(() => load(form));
  const update: Update<W> = (change) => {
    setWork((old) => {
      const changed = { ...old, ...change };
      store(form, changed);
      return changed;
    });
  };
  return [work, update];
}

/** A screen with its work. The page treats all three alike, so it forgets the work's type. */
function useScreen<W extends Work>(typed: Screen<W>) {
  const screen = typed as unknown as Screen<Work>;
  return { screen, kept: useStored(screen) };
}

/** The whole page. */
function Page() {
  const [page, updatePage] = useStored(PAGE);
  const all = [useScreen(rastros), useScreen(wordsearch), useScreen(maze)] as const;
  const shown = all.find(({ screen }) => screen.name === page.screen) ?? all[0];
  const [work, update] = shown.kept;
  const link = encode(shown.screen, work);
  const opening = useTask();
  const [isOpen, setOpen] = useState(false);

  const root = document.documentElement;
  root.lang = page.language || browserLanguage();
  root.dataset.theme = page.theme;
  document.title = `${shown.screen.title()} · ${t("Puzzles", "Passatempos")}`;

  /** Takes the work in the address bar, unless it is faulty or is what we have. */
  const openLink = () => {
    const text = location.hash.slice(1);
    opening.run(async (call) => {
      try {
        if (text === "") return;
        const asked = all.find(({ screen }) => screen.name === text.split("?")[0]);
        if (!asked) throw new Refusal({ kind: "link-screen" });
        const { screen, kept } = asked;
        if (text !== screen.name && text !== encode(screen, kept[0])) {
          const linked = decode(screen, text);
          await screen.check(linked, call);
          kept[1](linked);
        }
        updatePage({ screen: screen.name });
      } finally {
        setOpen(true);
      }
    });
  };
  useEffect(openLink, []);
  window.onhashchange = openLink;
  // Before the change is drawn: a reload would take an older address for a new link.
  useLayoutEffect(() => {
    try {
      if (isOpen && !opening.busy) history.replaceState(null, "", `#${link}`);
    } catch {
      // Safari limits how often the address may change. The next change catches up.
    }
  }, [link, isOpen, opening.busy]);

  const isDark = page.theme ? page.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const otherLanguage = t("pt", "en");
  const cancelOpening = () => {
    opening.cancel();
    setOpen(true);
  };
  return (
    <>
      <header>
        <nav aria-label={t("Puzzles", "Passatempos")}>
          {all.map(({ screen: { name, title } }) => (
            <button
              key={name}
              aria-current={name === shown.screen.name && "page"}
              onClick={() => {
                cancelOpening();
                updatePage({ screen: name });
              }}
            >
              {title()}
            </button>
          ))}
        </nav>
        <div class="preferences">
          <button
            lang={otherLanguage}
            onClick={() => {
              updatePage({ language: otherLanguage });
            }}
          >
            {t("Português", "English")}
          </button>
          <button
            onClick={() => {
              updatePage({ theme: isDark ? "light" : "dark" });
            }}
          >
            {isDark ? t("Light", "Claro") : t("Dark", "Escuro")}
          </button>
        </div>
      </header>
      <main>
        <h1 class="unseen">{shown.screen.title()}</h1>
        <Alert
          error={opening.error}
          lead={t("That link cannot be opened.", "Não foi possível abrir esse link.")}
          dismiss={cancelOpening}
        />
        <Progress job={{ ...opening, cancel: cancelOpening }} doing={t("Opening the link", "Abrindo o link")} />
        {isOpen && <shown.screen.View key={shown.screen.name} work={work} update={update} />}
      </main>
    </>
  );
}

render(<Page />, document.getElementById("page") ?? document.body);
