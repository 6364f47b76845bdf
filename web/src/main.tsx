/** The page: its header, the view on show, and the links that lead to it. */
import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { linkBeforeReload, showLink } from "./address";
import { book } from "./book/screen";
import { Switch } from "./controls";
import { useTask } from "./core";
import { browserLanguage, portugueseVariety, t } from "./language";
import { maze } from "./maze/screen";
import { Alert, Progress } from "./notices";
import { rastros } from "./rastros/screen";
import { Refusal } from "./refusal";
import { isSame, migrate, replace, revision, update, useStore, workOf } from "./store";
import { wordsearch } from "./wordsearch/screen";
import { linkTo, type Part, readLink, type Screen, type View, type Work } from "./work";

const SCREENS = [rastros, wordsearch, maze, book];

/** What is kept of the page itself. An empty language or theme follows the browser. */
const PAGE: Part<{ screen: string; language: string; theme: string }> = {
  name: "page",
  defaults: { screen: "rastros", language: "", theme: "" },
  choices: { language: ["en", "pt"], theme: ["light", "dark"] },
};

/** The view that each screen was last in. */
const VIEWS: Part<Record<string, string>> = {
  name: "views",
  defaults: Object.fromEntries(SCREENS.map(({ name }) => [name, ""])),
};

/** Opens the links that reach the address bar, and keeps there the link to `view`. */
function useLinks(screen: Screen, view: View) {
  const task = useTask();
  const [isOpen, setOpen] = useState(false);
  /** What the last link took the place of, until the work changes again. */
  const [replaced, setReplaced] = useState<{ works: [Part, Work][]; at: number; view: View }>();

  const open = (text: string, isOwn: boolean) => {
    task.run(async (call) => {
      try {
        if (text === "") return;
        const screen = SCREENS.find(({ name }) => name === text.split("?")[0]);
        if (!screen) throw new Refusal({ kind: "link-screen" });
        if (text !== screen.name) {
          const { view, brought } = readLink(screen, text);
          const works: [Part, Work][] = [];
          const news = [...brought].filter(([part, work]) => !isSame(part, work, workOf(part)));
          for (const [part, work] of news) if (!isOwn && view.parts.includes(part)) await part.check?.(work, call);
          for (const [part, work] of news) {
            const old = workOf(part);
            if (replace(part, work)) works.push([part, old]);
          }
          update(VIEWS, { [screen.name]: view.name });
          setReplaced({ works, at: revision(), view });
        }
        update(PAGE, { screen: screen.name });
      } finally {
        setOpen(true);
      }
    });
  };
  useLayoutEffect(() => {
    const own = linkBeforeReload();
    open(own ?? location.hash.slice(1), own !== undefined);
    window.onhashchange = () => open(location.hash.slice(1), false);
  }, []);
  const link = linkTo(screen, view, workOf);
  useLayoutEffect(() => {
    if (isOpen && !task.busy) showLink(link);
  }, [link, isOpen, task.busy]);

  const cancel = () => {
    task.cancel();
    setOpen(true);
  };
  return {
    ...task,
    cancel,
    isOpen,
    replaced: replaced?.at === revision() && replaced.view === view ? replaced.works : [],
  };
}

/** The whole page. */
function Page() {
  useStore();
  const page = workOf(PAGE);
  const screen = SCREENS.find(({ name }) => name === page.screen) ?? rastros;
  const view = screen.views.find(({ name }) => name === workOf(VIEWS)[screen.name]) ?? screen.views[0];
  const links = useLinks(screen, view);

  const root = document.documentElement;
  root.lang = (page.language || browserLanguage()) === "pt" ? portugueseVariety() : "en";
  root.dataset.theme = page.theme;
  document.title = `${screen.title()} · ${t("Puzzles", "Passatempos")}`;

  const isDark = page.theme ? page.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const otherLanguage = t("pt", "en");
  return (
    <>
      <header>
        <nav aria-label={t("Puzzles", "Passatempos")}>
          {SCREENS.map(({ name, title }) => (
            <button
              key={name}
              aria-current={name === screen.name && "page"}
              onClick={() => {
                links.cancel();
                update(PAGE, { screen: name });
              }}
            >
              {title()}
            </button>
          ))}
        </nav>
        <div class="preferences">
          <button lang={otherLanguage} onClick={() => update(PAGE, { language: otherLanguage })}>
            {t("Português", "English")}
          </button>
          <button onClick={() => update(PAGE, { theme: isDark ? "light" : "dark" })}>
            {isDark ? t("Light", "Claro") : t("Dark", "Escuro")}
          </button>
        </div>
      </header>
      <main>
        <h1 class="unseen">{screen.title()}</h1>
        <Alert
          error={links.error}
          lead={t("That link cannot be opened.", "Não foi possível abrir esse link.")}
          dismiss={links.cancel}
        />
        {links.replaced.length > 0 && (
          <div class="notice" role="status">
            <p>{t("Your earlier work was put aside.", "O trabalho anterior ficou guardado.")}</p>
            <button onClick={() => links.replaced.map(([part, work]) => replace(part, work))}>
              {t("Bring it back", "Recuperar")}
            </button>
          </div>
        )}
        <Progress job={links} doing={t("Opening the link", "Abrindo o link")} />
        {links.isOpen && (
          <div class="screen" key={screen.name}>
            {screen.views.length > 1 && (
              <Switch
                label={t("What to do", "O que fazer")}
                value={view.name}
                set={(name) => update(VIEWS, { [screen.name]: name })}
                options={screen.views.map(({ name, title }) => [name, title()])}
              />
            )}
            <view.Body key={view.name} />
          </div>
        )}
      </main>
    </>
  );
}

for (const screen of SCREENS) {
  const view = migrate(screen);
  if (view) update(VIEWS, { [screen.name]: view });
}
render(<Page />, document.getElementById("page") ?? document.body);
